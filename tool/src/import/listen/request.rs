//! Reading one HTTP request, and telling the extension's from one that a web page could make.

use std::fmt;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Instant;

/// Browsers send `localhost`'s cookies to every port, so a head can be long.
const MOST_HEAD_BYTES: usize = 64 << 10;
const MOST_HEADERS: usize = 64;
const MOST_BODY_MB: u64 = 16;

/// Why a request was turned away. It holds nothing that the sender wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Malformed,
    NotPost,
    WebOrigin,
    ForeignHost,
    NotJson,
    NoLength,
    LongHead,
    LongBody,
    Incomplete,
}

impl Refusal {
    pub(super) fn status(self) -> &'static str {
        match self {
            Self::Malformed | Self::Incomplete => "400 Bad Request",
            Self::WebOrigin | Self::ForeignHost => "403 Forbidden",
            Self::NotPost => "405 Method Not Allowed",
            Self::NoLength => "411 Length Required",
            Self::LongBody => "413 Content Too Large",
            Self::NotJson => "415 Unsupported Media Type",
            Self::LongHead => "431 Request Header Fields Too Large",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Malformed => write!(out, "it is not HTTP"),
            Self::NotPost => write!(out, "it is not a POST"),
            Self::WebOrigin => write!(out, "it comes from a web page, not from an extension"),
            Self::ForeignHost => write!(out, "it is not addressed to localhost"),
            Self::NotJson => write!(out, "its Content-Type is not application/json"),
            Self::NoLength => write!(out, "it has no Content-Length"),
            Self::LongHead => write!(out, "its headers are too long"),
            Self::LongBody => write!(out, "it is larger than {MOST_BODY_MB} MiB"),
            Self::Incomplete => write!(out, "it did not arrive whole in time; send it again"),
        }
    }
}

/// A stream on which all reading ends at a deadline.
pub struct Connection<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Connection<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() {
            return Err(ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}

impl<'a> Connection<'a> {
    pub fn new(stream: &'a TcpStream, deadline: Instant) -> Self {
        Self { stream, deadline }
    }

    /// The body, or `None` if nothing was sent, as when a browser connects ahead of need.
    pub fn read_request(&mut self) -> Result<Option<Vec<u8>>, Refusal> {
        let mut bytes = Vec::new();
        let (head_length, body_length) = loop {
            let mut chunk = [0; 4096];
            match self.read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) if bytes.is_empty() => return Ok(None),
                Ok(0) | Err(_) => return Err(Refusal::Incomplete),
                Ok(length) => bytes.extend(&chunk[..length]),
            }
            let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
            let mut head = httparse::Request::new(&mut headers);
            match head.parse(&bytes[..bytes.len().min(MOST_HEAD_BYTES)]) {
                Ok(httparse::Status::Complete(length)) => break (length, admit(&head)?),
                Ok(_) if bytes.len() < MOST_HEAD_BYTES => {}
                Ok(_) | Err(httparse::Error::TooManyHeaders) => return Err(Refusal::LongHead),
                Err(_) => return Err(Refusal::Malformed),
            }
        };
        let mut body = Vec::new();
        let mut rest = bytes[head_length..].chain(self).take(body_length);
        match rest.read_to_end(&mut body) {
            Ok(_) if rest.limit() == 0 => Ok(Some(body)),
            _ => Err(Refusal::Incomplete),
        }
    }

    /// Errors are ignored: a client that has left needs no answer.
    pub fn answer(mut self, status: &str) {
        let answer = format!(
            "HTTP/1.1 {status}\r\nAllow: POST\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
        );
        let _ = self.stream.write_all(answer.as_bytes());
        // Closing with bytes unread would reset the connection, and could lose the answer.
        let _ = self.stream.shutdown(Shutdown::Write);
        let _ = io::copy(&mut self, &mut io::sink());
    }
}

/// The length of the body, if the request may be read.
///
/// A page can send JSON to another origin only after a preflight, which is refused. It can rebind
/// its own name to this machine, but `Host` then shows that name.
fn admit(head: &httparse::Request) -> Result<u64, Refusal> {
    let header = |name: &str| {
        let headers = head.headers.iter();
        let mut found = headers.filter(|header| header.name.eq_ignore_ascii_case(name));
        match (found.next(), found.next()) {
            (first, None) => {
                Ok(first.map(|header| String::from_utf8_lossy(header.value).to_ascii_lowercase()))
            }
            _ => Err(Refusal::Malformed),
        }
    };
    if header("origin")?.is_some_and(|origin| !is_extension(&origin)) {
        return Err(Refusal::WebOrigin);
    }
    if !header("host")?.is_some_and(|host| is_loopback(&host)) {
        return Err(Refusal::ForeignHost);
    }
    if head.method != Some("POST") {
        return Err(Refusal::NotPost);
    }
    let kind = header("content-type")?.unwrap_or_default();
    if kind.split(';').next().map(str::trim) != Some("application/json") {
        return Err(Refusal::NotJson);
    }
    match header("content-length")?.and_then(|length| length.parse::<u64>().ok()) {
        None => Err(Refusal::NoLength),
        Some(length) if length > MOST_BODY_MB << 20 => Err(Refusal::LongBody),
        Some(length) => Ok(length),
    }
}

fn is_extension(origin: &str) -> bool {
    matches!(
        origin.split_once("://"),
        Some((
            "chrome-extension" | "moz-extension" | "safari-web-extension",
            _
        ))
    )
}

fn is_loopback(host: &str) -> bool {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    matches!(name, "localhost" | "127.0.0.1" | "[::1]")
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv4Addr, TcpListener};
    use std::thread;
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_steady_trickle_does_not_put_off_the_deadline() {
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let mut client = TcpStream::connect(socket.local_addr().unwrap()).unwrap();
        client.write_all(b"POST /").unwrap();
        thread::spawn(move || {
            while client.write_all(b"a").is_ok() {
                thread::sleep(Duration::from_millis(1));
            }
        });
        let (stream, _) = socket.accept().unwrap();
        let mut connection = Connection::new(&stream, Instant::now() + Duration::from_secs(1));
        assert_eq!(connection.read_request(), Err(Refusal::Incomplete));
    }
}
