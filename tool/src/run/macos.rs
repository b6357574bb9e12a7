//! The runner on macOS, where a program and its children are a process group.

use std::fs::File;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{io, mem, ptr};

use libc::{c_int, pid_t};

use super::unix::{self, has_ended, kill_group, reap, retry, set_inherited_quota};
pub use super::unix::{
    NULL_DEVICE, free_bytes, largest_file, signal_name, stack_granted, write_at,
};
use super::{Exit, MAX_RUNNING, Program, Quota, Usage};
use crate::run::supervise::Sample;

/// The groups that run now, where a signal handler can read them. An interactive case has two.
static GROUPS: [AtomicI32; 2 * MAX_RUNNING] = [const { AtomicI32::new(0) }; 2 * MAX_RUNNING];

/// A new pipe is inheritable for a moment here, so no program may start meanwhile.
static STARTING: Mutex<()> = Mutex::new(());

/// The reading end and the writing end of a new pipe.
pub fn pipe() -> io::Result<(File, File)> {
    let _alone = STARTING.lock();
    unix::pipe()
}

/// Makes Ctrl-C, and the other signals that ask for an end, end the running programs too.
pub fn stop_children_on_interrupt() {
    extern "C" fn handle(signal: c_int) {
        let groups = GROUPS.iter().map(|slot| slot.load(SeqCst));
        groups.filter(|&group| group != 0).for_each(kill_group);
        // SAFETY: both calls are allowed in a signal handler.
        unsafe {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
        // SAFETY: the handler only reads atomics and sends signals.
        unsafe {
            // What `nohup` has turned off stays off.
            if libc::signal(signal, handle as *const () as libc::sighandler_t) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

/// A running program. Dropping it kills its group.
pub struct Child {
    pid: pid_t,
    start: Instant,
    events: OwnedFd,
    /// Its place in `GROUPS`, until it is reaped.
    slot: Option<&'static AtomicI32>,
}

impl Child {
    pub fn spawn(program: &Program, streams: [&File; 3], quota: &Quota) -> io::Result<Self> {
        let mut command = program.command_on(streams)?;
        let quota = *quota;
        let prepare = move || {
            set_inherited_quota(&quota);
            Ok(())
        };
        // SAFETY: `prepare` neither allocates nor locks.
        unsafe { command.process_group(0).pre_exec(prepare) };
        // SAFETY: a result other than -1 is a new descriptor, which nothing else owns.
        let events = unsafe {
            match libc::kqueue() {
                -1 => return Err(io::Error::last_os_error()),
                queue => OwnedFd::from_raw_fd(queue),
            }
        };
        let _alone = STARTING.lock();
        let slot = GROUPS.iter().find(|slot| slot.load(SeqCst) == 0);
        let slot = slot.ok_or_else(|| io::Error::other("too many programs are running"))?;
        let pid = command.spawn()?.id() as pid_t;
        slot.store(pid, SeqCst);
        Ok(Self {
            pid,
            start: Instant::now(),
            events,
            slot: Some(slot),
        })
    }

    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        let wanted = libc::kevent {
            ident: self.pid as _,
            filter: libc::EVFILT_PROC,
            flags: libc::EV_ADD,
            fflags: libc::NOTE_EXIT,
            data: 0,
            udata: ptr::null_mut(),
        };
        let timeout = libc::timespec {
            tv_sec: time.as_secs() as _,
            tv_nsec: time.subsec_nanos().into(),
        };
        let (queue, mut event) = (self.events.as_raw_fd(), wanted);
        let mut count = 0;
        retry(|| {
            // SAFETY: the pointers are to live locals, and each list has one entry.
            count = unsafe { libc::kevent(queue, &wanted, 1, &mut event, 1, &timeout) };
            count
        })?;
        // Asking about a program that has already ended gives an error in place of the event.
        Ok(count == 1 && event.flags & libc::EV_ERROR == 0 || has_ended(self.pid)?)
    }

    /// The sum over the group.
    pub fn sample(&self) -> Sample {
        let mut members: [pid_t; 1024] = [0; _];
        let size = size_of_val(&members) as c_int;
        // SAFETY: the buffer has the size that is stated.
        unsafe { libc::proc_listpgrppids(self.pid, members.as_mut_ptr().cast(), size) };
        let mut sample = Sample::default();
        for pid in members.into_iter().take_while(|&pid| pid != 0) {
            // SAFETY: the record is plain data, of the version that is asked for. It stays zero
            // if the process has gone.
            let used = unsafe {
                let mut used: libc::rusage_info_v0 = mem::zeroed();
                libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V0, (&raw mut used).cast());
                used
            };
            sample.cpu += from_ticks(used.ri_user_time + used.ri_system_time);
            // Unlike the resident size, this includes what the system has compressed.
            sample.memory_kb += used.ri_phys_footprint / 1024;
        }
        sample
    }

    /// Kills whatever still runs, and collects the result.
    pub fn finish(mut self) -> io::Result<(Exit, Usage)> {
        self.stop().expect("only finishing or dropping stops it")
    }

    fn stop(&mut self) -> Option<io::Result<(Exit, Usage)>> {
        let slot = self.slot.take()?;
        let wall = self.start.elapsed();
        kill_group(self.pid);
        slot.store(0, SeqCst);
        Some(reap(self.pid, wall))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The kernel counts time in ticks, which are nanoseconds only on Intel processors.
fn from_ticks(ticks: u64) -> Duration {
    // SAFETY: this is the system's signature; its record is a numerator and a denominator.
    unsafe extern "C" {
        safe fn mach_timebase_info(ratio: &mut [u32; 2]) -> c_int;
    }
    let mut ratio = [1, 1];
    mach_timebase_info(&mut ratio);
    Duration::from_nanos(ticks) * ratio[0] / ratio[1]
}
