//! `serve`, over a real socket on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use crate::run::{BINARY, seesaw};

struct Server {
    process: Child,
    host: String,
}

impl Server {
    fn start() -> Self {
        let mut command = Command::new(BINARY);
        command
            .args(["serve", "--port", "0", "--no-open"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let (mut process, mut address) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap())
            .read_line(&mut address)
            .unwrap();
        Self {
            process,
            host: address
                .trim()
                .trim_start_matches("http://")
                .trim_end_matches('/')
                .to_owned(),
        }
    }

    /// The response to these bytes, in which HOST stands for the server's own name.
    fn send(&self, request: &str) -> String {
        let (mut stream, mut response) = (TcpStream::connect(&self.host).unwrap(), String::new());
        stream
            .write_all(request.replace("HOST", &self.host).as_bytes())
            .unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn status(&self, head: &str) -> u16 {
        self.send(&format!("{head}\r\n\r\n"))[9..12]
            .parse()
            .unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn it_serves_the_page_and_the_engine_on_loopback() {
    let server = Server::start();
    assert!(server.host.starts_with("127.0.0.1:"));
    assert!(
        server
            .send("GET /?from=mail HTTP/1.1\r\nHost: HOST\r\n\r\n")
            .contains("default-src 'none'")
    );
    assert!(
        server
            .send("HEAD /js/main.js HTTP/1.1\r\nHost: localhost\r\n\r\n")
            .ends_with("nosniff\r\n\r\n")
    );
    let body = r#"{"ask":"grade","hand":"314652"}"#;
    let head = format!(
        "POST /request HTTP/1.1\r\nHost: HOST\r\nOrigin: http://HOST\r\nContent-Length: {}",
        body.len()
    );
    assert!(
        server
            .send(&format!("{head}\r\n\r\n{body}"))
            .contains(r#""par":6"#)
    );
}

#[test]
fn it_turns_away_what_is_foreign_or_too_large_and_carries_on() {
    let server = Server::start();
    let _silent = TcpStream::connect(&server.host).unwrap();
    let long_header = format!(
        "GET / HTTP/1.1\r\nHost: HOST\r\nCookie: {}",
        "x".repeat(200_000)
    );
    for (head, status) in [
        ("GET / HTTP/1.1\r\nHost: other.invalid", 403),
        ("GET / HTTP/1.1\r\nHost: localhost.other.invalid:80", 403),
        ("GET / HTTP/1.0", 403),
        (
            "POST /request HTTP/1.1\r\nHost: HOST\r\nOrigin: http://other.invalid\r\nContent-Length: 0",
            403,
        ),
        (
            "POST /request HTTP/1.1\r\nHost: HOST\r\nContent-Length: 1048577",
            413,
        ),
        (
            "POST /request HTTP/1.1\r\nHost: HOST\r\nContent-Length: 99999999999999999999999",
            413,
        ),
        (
            "POST /request HTTP/1.1\r\nHost: HOST\r\nTransfer-Encoding: chunked",
            411,
        ),
        ("GET /../Cargo.toml HTTP/1.1\r\nHost: HOST", 404),
        ("DELETE / HTTP/1.1\r\nHost: HOST", 405),
        ("hello", 400),
        (&long_header, 431),
        ("GET / HTTP/1.1\r\nHost: HOST", 200),
    ] {
        assert_eq!(server.status(head), status, "{head:.80}");
    }
}

#[test]
fn a_port_that_is_taken_is_named() {
    let server = Server::start();
    let port = server.host.rsplit(':').next().unwrap();
    seesaw(&format!("serve --no-open --port {port}"))
        .refused(&format!("cannot listen on port {port}"));
}
