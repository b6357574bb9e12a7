//! Receiving what the Competitive Companion extension sends to `localhost`.
//!
//! Each connection has a thread that reads, queues and answers, so no answer waits for an import.

mod inbox;
mod request;

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

pub use inbox::Inbox;
pub use request::Refusal;

/// The ports to which the extension sends JSON unasked. cph's, the most likely to be wanted, is last.
pub const EXTENSION_PORTS: [u16; 7] = [10043, 10042, 10045, 4244, 6174, 1327, 27121];

/// For a whole request, however slowly its bytes come.
const REQUEST_TIME: Duration = Duration::from_secs(5);
/// For each address. One more closes the oldest, so that idle clients cannot shut others out.
const MOST_CONNECTIONS: usize = 16;
/// Requests that have been answered and not yet taken.
const MOST_WAITING: usize = 512;
/// After a failed `accept`, whose cause (no file handles left) takes a moment to pass.
const RECOVERY: Duration = Duration::from_millis(20);

/// The body of a request, or why it was turned away.
type Delivery = Result<Vec<u8>, Refusal>;

/// A port on the loopback addresses, served until the program ends.
struct Listener {
    port: u16,
    /// In the order of their answers.
    deliveries: Receiver<Delivery>,
}

impl Listener {
    /// Listens on the first of `ports` that is free. Port 0 stands for any free one.
    fn start(ports: &[u16]) -> Result<Self> {
        let mut failures = Vec::new();
        for &port in ports {
            match bind(port) {
                Ok((port, sockets)) => {
                    let (queue, deliveries) = mpsc::sync_channel(MOST_WAITING);
                    for socket in sockets {
                        let queue = queue.clone();
                        thread::spawn(move || accept(&socket, &queue));
                    }
                    return Ok(Self { port, deliveries });
                }
                Err(error) => failures.push(format!("port {port}: {error}")),
            }
        }
        bail!(
            "cannot listen; choose a free port with --port, and add it to the custom ports in the \
             extension's options\n  {}",
            failures.join("\n  ")
        )
    }

    fn port(&self) -> u16 {
        self.port
    }
}

/// `localhost` may mean either address, so a port that is in use on one of them is taken.
fn bind(wanted: u16) -> io::Result<(u16, Vec<TcpListener>)> {
    let v4 = TcpListener::bind((Ipv4Addr::LOCALHOST, wanted))?;
    let port = v4.local_addr()?.port();
    match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
        Ok(v6) => Ok((port, vec![v4, v6])),
        Err(error) if error.kind() != ErrorKind::AddrInUse => Ok((port, vec![v4])),
        // `v4` is still held, so the next choice differs.
        Err(_) if wanted == 0 => bind(0),
        Err(error) => Err(error),
    }
}

fn accept(socket: &TcpListener, queue: &SyncSender<Delivery>) {
    let mut open = VecDeque::<Weak<TcpStream>>::new();
    for stream in socket.incoming() {
        let Ok(stream) = stream.map(Arc::new) else {
            thread::sleep(RECOVERY);
            continue;
        };
        open.retain(|stream| stream.strong_count() > 0);
        if open.len() == MOST_CONNECTIONS
            && let Some(oldest) = open.pop_front().and_then(|stream| stream.upgrade())
        {
            let _ = oldest.shutdown(Shutdown::Both);
        }
        open.push_back(Arc::downgrade(&stream));
        let queue = queue.clone();
        thread::spawn(move || serve(&stream, &queue));
    }
}

fn serve(stream: &TcpStream, queue: &SyncSender<Delivery>) {
    let mut connection = request::Connection::new(stream, Instant::now() + REQUEST_TIME);
    let Some(delivery) = connection.read_request().transpose() else {
        return;
    };
    let status = delivery
        .as_ref()
        .map_or_else(|why| why.status(), |_| "200 OK");
    // The extension sends a contest's next problem on the answer, so queueing first keeps the order.
    connection.answer(match queue.try_send(delivery) {
        Ok(()) => status,
        Err(_) => "503 Service Unavailable",
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_that_is_taken_on_either_address_is_passed_over() {
        let v4 = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let v6 = TcpListener::bind((Ipv6Addr::LOCALHOST, 0)).ok();
        let port = |socket: &TcpListener| socket.local_addr().unwrap().port();
        let taken: Vec<_> = [&v4].into_iter().chain(&v6).map(port).collect();

        let error = Listener::start(&taken).err().unwrap().to_string();
        assert!(error.contains(&format!("port {}", taken[0])), "{error}");
        assert!(error.contains("--port"), "{error}");

        let listener = Listener::start(&[&taken[..], &[0]].concat()).unwrap();
        assert!(!taken.contains(&listener.port()));
        TcpStream::connect((Ipv4Addr::LOCALHOST, listener.port())).unwrap();
        if v6.is_some() {
            TcpStream::connect((Ipv6Addr::LOCALHOST, listener.port())).unwrap();
        }
    }
}
