//! `bonsai watch`, while files are saved around it.

use std::io::{self, BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use crate::support::{ECHO, Sandbox, bonsai, shows};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A command that runs until it is stopped.
pub struct Running {
    process: Child,
    lines: Receiver<String>,
}

impl Running {
    pub fn start(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        let process = bonsai(&sandbox.path(""))
            .args(arguments)
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn()
            .unwrap();
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(reader).lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        Self { process, lines }
    }

    /// Waits for a run that prints `text`, and for its end.
    #[track_caller]
    fn shows(&self, text: &str) {
        self.until(text);
        self.until("Watching");
    }

    /// The new output, up to the first line that has `text`.
    #[track_caller]
    pub fn until(&self, text: &str) -> String {
        let mut seen = String::new();
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            seen.extend([&line, "\n"]);
            if shows(&line, text) {
                return seen;
            }
        }
        panic!("wanted {text}\n--- output\n{seen}");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn it_follows_saves_and_outlives_every_mistake() {
    let sandbox = Sandbox::new().case("a/1", "1", "1").case("b/1", "1", "2");
    let watch = Running::start(&sandbox, &["watch"]);
    watch.shows("no solution");
    sandbox.write("problems/a.rs", "fn main() { missing }");
    watch.shows("problems/a.rs:1:13");

    sandbox.write("problems/.a.rs.tmp", ECHO);
    fs::rename(
        sandbox.path("problems/.a.rs.tmp"),
        sandbox.path("problems/a.rs"),
    )
    .unwrap();
    watch.shows("AC");
    sandbox.write("testcases/a/problem.toml", "time_limit_ms =");
    watch.shows("problem.toml:1");

    sandbox.write("problems/b.rs", ECHO);
    watch.shows("WA");
    sandbox.write("testcases/b/1.out", "1\n");
    watch.shows("AC");
    fs::remove_file(sandbox.path("problems/b.rs")).unwrap();
    watch.shows("b.rs is gone");
}

#[cfg(target_os = "linux")]
#[test]
fn neither_a_newer_save_nor_an_interrupt_leaves_a_run_behind() {
    const STUCK: &str = r#"fn main() {
        std::fs::write("pid.tmp", std::process::id().to_string()).unwrap();
        std::fs::rename("pid.tmp", "pid").unwrap();
        std::thread::sleep(std::time::Duration::from_secs(200));
    }"#;
    let eventually = |holds: &dyn Fn() -> bool| {
        let start = std::time::Instant::now();
        while !holds() {
            assert!(start.elapsed() < PATIENCE);
            thread::sleep(Duration::from_millis(10));
        }
    };
    let sandbox = Sandbox::new()
        .solution("a", STUCK)
        .case("a/1", "1", "1")
        .file("testcases/a/problem.toml", "time_limit_ms = 200000");
    let started = || {
        eventually(&|| sandbox.path("pid").exists());
        let process = std::path::Path::new("/proc").join(sandbox.read("pid"));
        fs::remove_file(sandbox.path("pid")).unwrap();
        assert!(process.exists());
        process
    };

    let watch = Running::start(&sandbox, &["watch", "a"]);
    let stale = started();
    sandbox.write("problems/a.rs", ECHO);
    watch.shows("AC");
    assert!(!stale.exists());

    sandbox.write("problems/a.rs", STUCK);
    let interrupted = started();
    // SAFETY: no memory is involved, and the process is this test's unreaped child.
    unsafe { libc::kill(watch.process.id() as libc::pid_t, libc::SIGINT) };
    eventually(&|| !interrupted.exists());
}
