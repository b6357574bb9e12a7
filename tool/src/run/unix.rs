//! The runner's system calls on Linux and macOS.

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::time::Duration;
use std::{io, mem, thread};

use libc::{c_int, pid_t};

use super::{Exit, Limits, Usage};

/// The most programs that may run at once.
pub const MAX_RUNNING: usize = 256;

/// The running process groups, 0 in a free slot. A signal handler can take no lock, hence atomics.
static GROUPS: [AtomicI32; MAX_RUNNING] = [const { AtomicI32::new(0) }; MAX_RUNNING];

/// Makes Ctrl-C and its kin kill the running programs before they end this process.
///
/// The programs have process groups of their own, so the terminal's signals miss them.
pub fn stop_children_on_interrupt() {
    extern "C" fn handle(signal: c_int) {
        GROUPS
            .iter()
            .map(|slot| slot.load(SeqCst))
            .filter(|&group| group != 0)
            .for_each(kill_group);
        // SAFETY: both calls are allowed in a signal handler.
        unsafe {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
        // SAFETY: `handle` uses only atomics and calls that are allowed in a signal handler.
        unsafe {
            if libc::signal(signal, handle as *const () as libc::sighandler_t) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN); // As under `nohup`.
            }
        }
    }
}

/// A program that leads its own process group.
pub struct Child {
    pid: pid_t,
    slot: Option<&'static AtomicI32>,
}

impl Child {
    pub fn spawn(mut command: Command, limits: &Limits) -> io::Result<Self> {
        // The cap on CPU time is out of reach unless this process dies without killing the child.
        static CORES: std::sync::LazyLock<u64> = std::sync::LazyLock::new(|| {
            thread::available_parallelism().map_or(1, |cores| cores.get() as u64)
        });
        let cpu_seconds = (limits.wall.as_secs() + 2).saturating_mul(*CORES);
        let soft_limits = [
            (libc::RLIMIT_STACK, limits.stack_bytes),
            (libc::RLIMIT_CPU, cpu_seconds),
            (libc::RLIMIT_CORE, 0),
        ];
        // SAFETY: between fork and exec, this only makes system calls on its own stack data.
        unsafe {
            command.process_group(0).pre_exec(move || {
                for (resource, value) in soft_limits {
                    let mut limit: libc::rlimit = mem::zeroed();
                    if libc::getrlimit(resource, &mut limit) == 0 {
                        limit.rlim_cur = limit.rlim_max.min(value as libc::rlim_t);
                        libc::setrlimit(resource, &limit);
                    }
                }
                Ok(())
            });
        }
        let pid = command.spawn()?.id() as pid_t;
        let slot = GROUPS
            .iter()
            .find(|slot| slot.compare_exchange(0, pid, SeqCst, SeqCst).is_ok());
        Ok(Self { pid, slot })
    }

    /// Kills the whole group.
    pub fn kill(&self) {
        kill_group(self.pid);
    }

    /// Waits for the program's end without reaping it, so that its id cannot pass to another group.
    pub fn wait(&self) -> io::Result<()> {
        // SAFETY: `siginfo_t` is plain data, and outlives the call.
        retry(|| unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            libc::waitid(
                libc::P_PID,
                self.pid as libc::id_t,
                &mut info,
                libc::WEXITED | libc::WNOWAIT,
            )
        })
    }

    /// Kills what is left of the group, and reaps the program.
    pub fn finish(self, wall: Duration) -> io::Result<(Exit, Usage)> {
        let pid = self.pid;
        drop(self);
        let mut status = 0;
        // SAFETY: `rusage` is plain data, for which zeroes are valid.
        let mut used: libc::rusage = unsafe { mem::zeroed() };
        // SAFETY: both pointers are to live locals.
        retry(|| unsafe { libc::wait4(pid, &mut status, 0, &mut used) })?;

        let exit = if libc::WIFSIGNALED(status) {
            Exit::Signal(libc::WTERMSIG(status))
        } else {
            Exit::Code(libc::WEXITSTATUS(status))
        };
        let duration =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let units_per_kb = if cfg!(target_os = "macos") { 1024 } else { 1 };
        let cpu = duration(used.ru_utime) + duration(used.ru_stime);
        Ok((
            exit,
            Usage {
                wall,
                cpu,
                memory_kb: used.ru_maxrss as u64 / units_per_kb,
            },
        ))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.kill();
        if let Some(slot) = self.slot {
            slot.store(0, SeqCst);
        }
    }
}

pub fn signal_name(signal: c_int) -> Option<&'static str> {
    Some(match signal {
        libc::SIGABRT => "SIGABRT (aborted)",
        libc::SIGBUS => "SIGBUS (bad memory access)",
        libc::SIGFPE => "SIGFPE (arithmetic fault)",
        libc::SIGILL => "SIGILL (illegal instruction)",
        libc::SIGKILL => "SIGKILL (perhaps out of memory)",
        libc::SIGSEGV => "SIGSEGV (bad memory access)",
        _ => return None,
    })
}

/// Kills a group, and its leader even if that has moved to another.
fn kill_group(leader: pid_t) {
    // SAFETY: no memory is involved, and the leader is not yet reaped, so the id is still its own.
    unsafe {
        libc::kill(-leader, libc::SIGKILL);
        libc::kill(leader, libc::SIGKILL);
    }
}

fn retry(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}
