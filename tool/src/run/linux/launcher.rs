//! The launcher: a second copy of the running executable that never reaches `main`.

use std::fs::File;
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::{FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, parent_id};
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{env, ptr};

use libc::{c_int, pid_t};

use super::channel::{Channel, Job, Launch, Reply, Slots, readable};
use super::procfs;
use crate::run::unix::{has_ended, kill_group, reap, set_inherited_quota};
use crate::run::{Exit, Program};

/// The variable that makes an executable a launcher.
const MARK: &str = "BONSAI_LAUNCHER";

/// Under this memory limit, a launcher's own size could decide a verdict or a warning.
const TIGHT_MEMORY_BYTES: u64 = 64 << 20;
/// After this many quick runs in a row, the cost of a start matters more than an exact small peak.
const LONG_SERIES: u64 = 200;
/// The CPU time below which a run is quick.
const QUICK: Duration = Duration::from_millis(10);
/// How often a program that is past its wall limit has the launcher look at the owner.
const OVERTIME_INTERVAL: Duration = Duration::from_millis(100);

/// Runs before `main`, so that any executable with this library in it can be a launcher.
#[used]
#[unsafe(link_section = ".init_array")]
static ENTRY: extern "C" fn() = enter;

pub struct Launcher {
    process: process::Child,
    pub channel: Channel,
    /// A copy of the process's own.
    slots: Slots,
    /// The slot that was filled last.
    newest: usize,
}

impl Launcher {
    pub fn start() -> io::Result<Self> {
        std::hint::black_box(&ENTRY); // Keeps the linker from leaving it out.
        let (ours, theirs) = UnixStream::pair()?;
        // In a group of its own, it survives a Ctrl-C for long enough to clean up.
        let process = Command::new("/proc/self/exe")
            .arg0("launcher")
            .env(MARK, "1")
            .env_remove("RUST_BACKTRACE")
            .process_group(0)
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let channel = Channel(ours);
        let launcher = Self {
            process,
            channel,
            slots: Slots::default(),
            newest: 0,
        };
        // Its own start must not count against a program's time.
        launcher.channel.receive::<Reply>()?;
        Ok(launcher)
    }

    pub fn launch(&mut self, job: Job, streams: [&File; 3]) -> io::Result<()> {
        let known = (self.slots.iter()).position(|slot| slot.as_ref() == Some(&job));
        let request = if let Some(slot) = known {
            Launch::Start(slot, None)
        } else {
            self.newest = (self.newest + 1) % self.slots.len();
            self.slots[self.newest] = Some(job.clone());
            Launch::Start(self.newest, Some(job))
        };
        self.channel.send(&request, &streams)
    }

    pub fn is_alive(&mut self) -> bool {
        matches!(self.process.try_wait(), Ok(None))
    }

    pub fn pid(&self) -> pid_t {
        self.process.id() as pid_t
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        let _ = self.channel.0.shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}

extern "C" fn enter() {
    if env::var_os(MARK).is_none() {
        return;
    }
    // SAFETY: there is no other thread, and nothing else uses the socket on standard input.
    unsafe {
        env::remove_var(MARK);
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
        // Serving ends only when the other side has gone, so there is no one to tell why.
        let _ = serve(&Channel(UnixStream::from_raw_fd(0)));
        kill_children();
        libc::_exit(0);
    }
}

fn serve(channel: &Channel) -> io::Result<()> {
    let mut child_ended = notice_signals()?;
    channel.send(&Reply::Ready, &[])?;
    let mut slots = Slots::default();
    let mut quick_runs = 0;
    loop {
        // A `Stop` here crossed with the end of its program.
        let (Launch::Start(slot, job), files) = channel.receive()? else {
            continue;
        };
        slots[slot] = job.or(slots[slot].take());
        let Job {
            path,
            args,
            env,
            folder,
            quota,
        } = slots[slot].clone().ok_or(io::ErrorKind::InvalidData)?;
        let program = Program {
            args,
            env,
            folder: Some(folder.into()),
            ..Program::new(path)
        };
        let [stdin, stdout, stderr] =
            <[File; 3]>::try_from(files).map_err(|_| io::ErrorKind::InvalidData)?;
        let exact = quick_runs < LONG_SERIES || quota.memory_bytes < TIGHT_MEMORY_BYTES;
        let forks = exact && !is_of_unknown_kind(&program);
        set_inherited_quota(&quota);
        let start = Instant::now();
        let mut command = program.command();
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        if forks {
            // A hook makes std fork. That is slower than its usual start, in which the child has
            // all of the launcher's pages for a moment, and keeps their size as its peak.
            // SAFETY: the hook does nothing.
            unsafe { command.pre_exec(|| Ok(())) };
        }
        let spawned = command.process_group(0).spawn();
        // It holds the streams open.
        drop(command);
        let pid = match spawned {
            Ok(child) => child.id() as pid_t,
            Err(error) => {
                channel.send(
                    &Reply::Failed(error.raw_os_error().unwrap_or(libc::EINVAL)),
                    &[],
                )?;
                continue;
            }
        };
        let mut unwatched = false;
        while !unwatched {
            let left = (quota.wall.checked_sub(start.elapsed())).unwrap_or(OVERTIME_INTERVAL);
            let [told, signalled] = readable([channel, &child_ended], left)?;
            if signalled {
                let _ = child_ended.read(&mut [0; 256])?;
            }
            // Anything on the channel, be it `Stop` or its end, stops the program.
            if told || has_ended(pid)? {
                break;
            }
            // Ctrl-Z suspends the owner but not the program, so the wall limit is then kept here.
            unwatched = start.elapsed() > quota.wall && procfs::is_suspended(parent_id() as pid_t);
        }
        let wall = start.elapsed();
        kill_group(pid);
        let (exit, usage) = reap(pid, wall)?;
        quick_runs = if usage.cpu < QUICK { quick_runs + 1 } else { 0 };
        let exit = if unwatched { Exit::TimedOut } else { exit };
        kill_children();
        channel.send(&Reply::Ended(exit, usage), &[])?;
    }
}

/// Whether the file is neither a binary nor a `#!` script. After a fork, the C library would hand
/// such a file to `sh`, and its failure to start would pass for a crash.
fn is_of_unknown_kind(program: &Program) -> bool {
    let path = (program.folder.clone().unwrap_or_default()).join(&program.path);
    let mut start = [0; 4];
    path.is_file()
        && (File::open(path).and_then(|mut file| file.read(&mut start))).is_ok()
        && !matches!(&start, b"\x7fELF" | [b'#', b'!', ..])
}

/// A socket that can be read whenever a child has ended.
///
/// Signals that ask for an end are survived: the launcher ends with its owner, after cleaning up.
/// They are handled, since a program would inherit their being ignored.
fn notice_signals() -> io::Result<UnixStream> {
    static WRITER: AtomicI32 = AtomicI32::new(-1);
    extern "C" fn handle(_: c_int) {
        // SAFETY: `send` is allowed in a signal handler, and the byte outlives it.
        unsafe {
            libc::send(
                WRITER.load(Relaxed),
                [0u8].as_ptr().cast(),
                1,
                libc::MSG_DONTWAIT,
            )
        };
    }
    let (reader, writer) = UnixStream::pair()?;
    WRITER.store(std::os::fd::IntoRawFd::into_raw_fd(writer), Relaxed);
    for signal in [libc::SIGCHLD, libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: see `handle`.
        unsafe { libc::signal(signal, handle as *const () as libc::sighandler_t) };
    }
    Ok(reader)
}

/// Kills and reaps children until there are none. Each one's orphans become children in turn.
fn kill_children() {
    // SAFETY: a null status is allowed.
    let wait = |options| unsafe { libc::waitpid(-1, ptr::null_mut(), options) };
    loop {
        match wait(libc::WNOHANG) {
            -1 => return,
            0 => {
                procfs::children(process::id() as pid_t)
                    .into_iter()
                    .for_each(kill_group);
                std::thread::sleep(Duration::from_micros(200));
            }
            _ => {}
        }
    }
}
