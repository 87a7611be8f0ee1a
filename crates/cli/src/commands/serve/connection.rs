//! One request and its response on a connection, bounded in bytes and in time.

use std::convert::Infallible;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{self, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};

use super::engine::Engine;
use super::response::Refusal;
use super::routes;

/// The most bytes before the body. Other programs on localhost may have left many cookies.
const MAX_HEAD_BYTES: usize = 64 << 10;
/// How long a client has to send its request, and again to take the response.
const TRANSFER_TIME: Duration = Duration::from_secs(5);

/// Answers one request, and closes the connection. A client that has gone is no error.
pub async fn serve(mut stream: TcpStream, engine: &Engine) {
    let deadline = Instant::now() + TRANSFER_TIME;
    let response = respond(&mut stream, engine, deadline).await;
    timeout(TRANSFER_TIME, stream.write_all(&response))
        .await
        .ok();
    // Closing with bytes unread would reset the connection before the client has read a refusal.
    stream.shutdown().await.ok();
    timeout_at(deadline, io::copy(&mut stream, &mut io::sink()))
        .await
        .ok();
}

/// Reads a request, which must arrive by the deadline, and returns the bytes of the response.
///
/// hyper writes into a buffer, and not to the stream, for two reasons. It puts no time limit on
/// writing. And when it cannot read a request's head, it answers with no reason, or not at all.
async fn respond(stream: &mut TcpStream, engine: &Engine, deadline: Instant) -> Vec<u8> {
    let mut response = Vec::new();
    let transport = TokioIo::new(io::join(stream, &mut response));
    let service = service_fn(|request| async move {
        Ok::<_, Infallible>(routes::respond(request, engine, deadline).await)
    });
    let outcome = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TRANSFER_TIME)
        .max_header_size(MAX_HEAD_BYTES)
        .keep_alive(false)
        .half_close(true)
        .title_case_headers(true)
        .auto_date_header(false)
        .serve_connection(transport, service)
        .await;
    match outcome {
        Ok(()) => response,
        Err(error) => refusal_for(&error).to_bytes(),
    }
}

/// Why hyper could not read a request.
fn refusal_for(error: &hyper::Error) -> Refusal {
    if error.is_timeout() {
        Refusal::Unfinished
    } else if error.is_parse_too_large() {
        Refusal::HeadTooLong
    } else {
        Refusal::NotHttp
    }
}
