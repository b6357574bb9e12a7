//! `bonsai listen` and `bonsai watch --listen`, always on a port that the system chose for them.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};

use serde_json::json;

use crate::support::{ECHO, Sandbox};
use crate::watch::Running;

pub const HEAD: &str = "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n";

pub fn start(sandbox: &Sandbox, command: &[&str]) -> (Running, u16) {
    let running = Running::start(sandbox, &[command, &["--port", "0"]].concat());
    let said = running.until("on port ");
    let port = said.split_whitespace().last().unwrap().parse().unwrap();
    (running, port)
}

fn connect(port: u16) -> TcpStream {
    TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap()
}

/// The status of the answer.
fn send(port: u16, request: &str) -> u16 {
    let mut stream = connect(port);
    stream.write_all(request.as_bytes()).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(!answer.contains("Access-Control"), "{answer}");
    answer.split(' ').nth(1).unwrap().parse().unwrap()
}

pub fn post(port: u16, head: &str, body: &str) -> u16 {
    let length = body.len();
    send(
        port,
        &format!("{head}Content-Length: {length}\r\n\r\n{body}"),
    )
}

/// The payload for `boj_NUMBER`.
fn problem(number: u32, batch: &str, size: usize) -> String {
    json!({
        "name": format!("Problem {number}"),
        "url": format!("https://www.acmicpc.net/problem/{number}"),
        "tests": [{"input": format!("{number}\n"), "output": format!("{number}\n")}],
        "batch": {"id": batch, "size": size},
    })
    .to_string()
}

#[test]
fn a_contest_is_summed_up_in_order_and_bad_payloads_are_outlived() {
    let sandbox = Sandbox::new();
    let (listen, port) = start(&sandbox, &["listen"]);
    for body in ["", "[1, 2", r#"{"name": 3}"#] {
        assert_eq!(post(port, HEAD, body), 200);
        listen.until("error: this is not a problem");
    }
    post(port, HEAD, &problem(1, "cut short", 4));
    for number in [30, 10, 20] {
        assert_eq!(post(port, HEAD, &problem(number, "whole", 3)), 200);
    }
    listen.until("only 1 of 4 problems");
    listen.until("3 problems: boj_30 boj_10 boj_20");
    listen.until("bonsai test boj_30");
    assert_eq!(sandbox.read("testcases/boj_20/sample1.in"), "20\n");
}

#[test]
fn only_what_no_web_page_can_send_is_taken() {
    let sandbox = Sandbox::new();
    let (listen, port) = start(&sandbox, &["listen"]);
    let with = |header: &str| format!("{HEAD}{header}\r\n");
    for (head, status) in [
        (with("Origin: https://example.com"), 403),
        (with("origin: http://localhost:8000"), 403),
        (with("Origin: null"), 403),
        (with("Origin: https://chrome-extension"), 403),
        (HEAD.replace("localhost", "localhost.example.com:80"), 403),
        (HEAD.replace("Host: localhost\r\n", ""), 403),
        (HEAD.replace("application/json", "text/plain"), 415),
        (
            HEAD.replace("app", "text/plain; application/json; app"),
            415,
        ),
        (HEAD.replace("Content-Type", "Accept"), 415),
        (HEAD.replace("POST", "OPTIONS"), 405),
        (HEAD.replace("POST", "GET"), 405),
        (with("Host: example.com"), 400),
        (with(&format!("Cookie: {}", "a".repeat(70_000))), 431),
        ("\u{1}\r\n".to_owned(), 400),
    ] {
        assert_eq!(
            post(port, &head, &problem(1, "a", 1)),
            status,
            "{head:.200}"
        );
    }
    assert_eq!(send(port, &with("Content-Length: 16777217\r\n")), 413);
    assert_eq!(send(port, &with("Transfer-Encoding: chunked\r\n")), 411);
    listen.until("refused a request: it comes from a web page");

    for (number, head) in (2..).zip([
        with("Origin: chrome-extension://cjnmckjndlpiamhfimnnjmnckgghkjbl"),
        with("Origin: moz-extension://0f3c").replace("localhost", "[::1]:1"),
        HEAD.replace("json", "JSON; charset=utf-8"),
    ]) {
        assert_eq!(post(port, &head, &problem(number, "a", 1)), 200, "{head}");
        listen.until(&format!("Created problems/boj_{number}.rs"));
    }
    assert!(!sandbox.path("problems/boj_1.rs").exists());
}

#[test]
fn stalled_clients_shut_nobody_out() {
    let sandbox = Sandbox::new();
    let (listen, port) = start(&sandbox, &["listen"]);
    let mut stalled: Vec<_> = (0..40).map(|_| connect(port)).collect();
    let mut newest = stalled.pop().unwrap();
    let body = problem(2, "b", 1);
    write!(newest, "{HEAD}Content-Length: {}\r\n\r\n", body.len()).unwrap();

    assert_eq!(post(port, HEAD, &problem(1, "a", 1)), 200);
    // That it can still finish shows that the other request did not wait for it to time out.
    newest.write_all(body.as_bytes()).unwrap();
    listen.until("Created problems/boj_1.rs");
    listen.until("Created problems/boj_2.rs");
}

#[test]
fn a_named_port_that_is_taken_is_an_error() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port();
    Sandbox::new()
        .run(&format!("listen --port {port}"))
        .status(2)
        .stderr_has(&format!("port {port}"));
}

#[test]
fn watch_settles_on_the_first_problem_of_a_contest() {
    let sandbox = Sandbox::new();
    let (watch, port) = start(&sandbox, &["watch", "--listen"]);
    watch.until("Watching");
    for number in [20, 30, 10] {
        post(port, HEAD, &problem(number, "contest", 3));
    }
    let mut seen = watch.until("Watching");
    assert!(seen.contains("Judging problems/boj_20.rs"), "{seen}");
    sandbox.write("problems/boj_10.rs", ECHO);
    seen += &watch.until("AC");
    assert_eq!(seen.matches("Judging").count(), 2, "{seen}");
}
