//! `seesaw serve`: the page's files, from inside the binary, and the library's one request function.

mod http;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use include_dir::{Dir, include_dir};
use seesaw_swap::{Job, request};

use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::{interrupt, progress};
use http::{Head, Response};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

/// The browser keeps saved games by port, so the default is a fixed one.
const DEFAULT_PORT: u16 = 8642;
/// The connections served at once. A browser opens six.
const CONNECTIONS: usize = 16;
/// The longest that one request may compute.
const WORK: Duration = Duration::from_secs(10);

/// Open the game in a browser
///
/// The server listens on this computer alone, and the page loads nothing from elsewhere. The browser keeps
/// your games and your streak, apart for each port.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw serve
  seesaw serve --port 9000 --no-open")]
pub struct Args {
    /// The port to listen on; 0 takes any that is free [default: 8642, or any if that is taken]
    #[arg(long, short, value_name = "P")]
    port: Option<u16>,
    /// Print the address, and do not open a browser
    #[arg(long)]
    no_open: bool,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let wanted = self.port.unwrap_or(DEFAULT_PORT);
        let failed = |error| Failure::invalid(format!("cannot listen on port {wanted}: {error}"));
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, wanted)) {
            Err(error) if self.port.is_none() && error.kind() == ErrorKind::AddrInUse => {
                progress::note(format_args!(
                    "port {wanted} is taken; games saved there will not show here"
                ));
                TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
            }
            bound => bound,
        }
        .map_err(failed)?;
        let address = format!("http://{}/", listener.local_addr().map_err(failed)?);
        // From here on, Ctrl-C ends the process.
        interrupt::flag();
        writeln!(out, "{address}")?;
        out.flush()?;
        progress::note("The game is at that address. Ctrl-C stops the server.");
        if !self.no_open && open::that_detached(&address).is_err() {
            progress::note("No browser could be started; open the address in one yourself.");
        }
        let job = Job::new().with_threads(1);
        let accept = || loop {
            match listener.accept() {
                Ok((stream, _)) => serve(&stream, &job),
                // Out of file handles, say: wait for some to close.
                Err(_) => thread::sleep(Duration::from_millis(50)),
            }
        };
        thread::scope(|scope| {
            for _ in 1..CONNECTIONS {
                scope.spawn(accept);
            }
            accept()
        })
    }
}

fn serve(stream: &TcpStream, job: &Job) {
    let mut connection = http::Connection::new(stream);
    let response = connection.head().and_then(|head| {
        require_local(&head)?;
        let response = match (head.method.as_str(), head.path.as_str()) {
            ("POST", "/request") => ask(&connection.body(&head, request::MAX_BYTES)?, job),
            ("GET" | "HEAD", path) => file(path),
            _ => Response::refusal(405, "the server takes GET, and POST to /request"),
        };
        Ok(response)
    });
    connection.send(&response.unwrap_or_else(|refusal| refusal));
}

/// Turns away other sites' pages: those whose name has been pointed at this computer, by the Host header,
/// and the rest by the Origin header. Any port will do, as it may be forwarded.
fn require_local(head: &Head) -> Result<(), Response> {
    let host = head.header("host").unwrap_or_default();
    let port = |text: &str| text.parse::<u16>().is_ok();
    let name = host
        .rsplit_once(':')
        .filter(|(_, rest)| port(rest))
        .map_or(host, |(name, _)| name);
    if !["localhost", "127.0.0.1", "[::1]"]
        .iter()
        .any(|local| name.eq_ignore_ascii_case(local))
    {
        return Err(Response::refusal(
            403,
            "the Host header must name localhost or 127.0.0.1",
        ));
    }
    if head
        .header("origin")
        .is_some_and(|origin| origin.strip_prefix("http://") != Some(host))
    {
        return Err(Response::refusal(
            403,
            "requests must come from the game's own page",
        ));
    }
    Ok(())
}

fn file(path: &str) -> Response {
    let name = if path == "/" {
        "index.html"
    } else {
        path.trim_start_matches('/')
    };
    let Some(file) = PAGE.get_file(name) else {
        return Response::refusal(404, "there is no such file");
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    Response::ok(kind, file.contents())
}

/// Answers on a thread of its own, which is told to stop when its time is up.
fn ask(body: &[u8], job: &Job) -> Response {
    let job = &job.clone().with_cancel_flag(Arc::default());
    let (finished, wait) = mpsc::channel::<()>();
    let reply = thread::scope(|scope| {
        let worker = scope.spawn(move || {
            let _dropped_when_done = finished;
            request::answer(&String::from_utf8_lossy(body), job)
        });
        wait.recv_timeout(WORK).ok();
        job.cancel();
        worker.join()
    });
    match reply {
        Ok(reply) => Response::ok("application/json", reply.as_bytes()),
        Err(_) => Response::refusal(500, "the engine failed"),
    }
}
