//! One HTTP request and its response on a connection, with every read bounded in bytes and in time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

/// The most bytes before the body. Other programs on localhost may have left many cookies.
const MAX_HEAD: usize = 64 << 10;
const MAX_HEADERS: usize = 100;
/// How long a client has to send its request, and to take the response.
const PATIENCE: Duration = Duration::from_secs(5);

const POLICY: &str = "Cache-Control: no-cache\r\nConnection: close\r\n\
    Content-Security-Policy: frame-ancestors 'none'\r\nX-Content-Type-Options: nosniff";

/// A request without its body.
pub struct Head {
    pub method: String,
    /// Without the query.
    pub path: String,
    headers: Vec<(String, String)>,
}

impl Head {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }
}

pub struct Response {
    status: u16,
    kind: &'static str,
    body: Vec<u8>,
}

impl Response {
    pub fn ok(kind: &'static str, body: &[u8]) -> Self {
        Self {
            status: 200,
            kind,
            body: body.to_vec(),
        }
    }

    pub fn refusal(status: u16, reason: &str) -> Self {
        Self {
            status,
            kind: "text/plain; charset=utf-8",
            body: format!("{reason}\n").into_bytes(),
        }
    }
}

/// A stream whose reads all end by one moment, however slowly the bytes come.
struct Timed<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A timeout of zero is an error, which is what is wanted once the time is up.
        self.stream.set_read_timeout(Some(
            self.deadline.saturating_duration_since(Instant::now()),
        ))?;
        self.stream.read(buffer)
    }
}

pub struct Connection<'a> {
    reader: BufReader<Timed<'a>>,
    head_only: bool,
}

impl<'a> Connection<'a> {
    pub fn new(stream: &'a TcpStream) -> Self {
        Self {
            reader: BufReader::new(Timed {
                stream,
                deadline: Instant::now() + PATIENCE,
            }),
            head_only: false,
        }
    }

    pub fn head(&mut self) -> Result<Head, Response> {
        let (mut bytes, mut reader) = (Vec::new(), (&mut self.reader).take(MAX_HEAD as u64));
        while !bytes.ends_with(b"\n\r\n") && !bytes.ends_with(b"\n\n") {
            if reader.read_until(b'\n', &mut bytes).map_err(unfinished)? == 0 {
                break;
            }
        }
        let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes) {
            Ok(httparse::Status::Complete(_)) => {}
            _ if bytes.len() == MAX_HEAD => {
                return Err(Response::refusal(431, "the headers are too long"));
            }
            _ => return Err(Response::refusal(400, "that is not an HTTP request")),
        }
        let owned = |header: &httparse::Header| {
            (
                header.name.to_owned(),
                String::from_utf8_lossy(header.value).into_owned(),
            )
        };
        self.head_only = request.method == Some("HEAD");
        Ok(Head {
            method: request.method.unwrap_or_default().to_owned(),
            path: request
                .path
                .and_then(|path| path.split('?').next())
                .unwrap_or_default()
                .to_owned(),
            headers: request.headers.iter().map(owned).collect(),
        })
    }

    pub fn body(&mut self, head: &Head, most: usize) -> Result<Vec<u8>, Response> {
        let length = head
            .header("content-length")
            .and_then(|length| length.parse::<u128>().ok());
        let length =
            length.ok_or_else(|| Response::refusal(411, "a request needs a Content-Length"))?;
        if length > most as u128 {
            return Err(Response::refusal(
                413,
                &format!("a request has at most {most} bytes"),
            ));
        }
        let mut body = vec![0; length as usize];
        self.reader.read_exact(&mut body).map_err(unfinished)?;
        Ok(body)
    }

    /// Sends the response and closes. A client that has gone is no concern of ours.
    pub fn send(mut self, Response { status, kind, body }: &Response) {
        let (mut stream, length) = (self.reader.get_ref().stream, body.len());
        let head = format!(
            "HTTP/1.1 {status} \r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n{POLICY}\r\n\r\n"
        );
        stream.set_write_timeout(Some(PATIENCE)).ok();
        stream
            .write_all(&[head.as_bytes(), if self.head_only { &[] } else { body }].concat())
            .ok();
        // Closing with bytes unread would reset the connection before the client has read a refusal.
        stream.shutdown(Shutdown::Write).ok();
        io::copy(&mut self.reader, &mut io::sink()).ok();
    }
}

fn unfinished(_: io::Error) -> Response {
    Response::refusal(408, "the request did not arrive in full")
}
