//! The runner on Windows, where a program and its children are a job object.
//!
//! The size of the main thread's stack is in the executable, where `stack.rs` sets it.

use std::fs::File;
use std::os::windows::fs::FileExt;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::time::{Duration, Instant};
use std::{io, process, ptr};

use windows_sys::Win32::Foundation::{self as status, HANDLE, NTSTATUS};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_SUSPENDED, WaitForSingleObject};

use super::{Exit, Program, Quota, Usage};
use crate::run::supervise::Sample;

pub const NULL_DEVICE: &str = "NUL";

// The documented way to resume needs the main thread's handle, which std does not give out.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// The reading end and the writing end of a new pipe.
pub fn pipe() -> io::Result<(File, File)> {
    let (reader, writer) = io::pipe()?;
    Ok((
        OwnedHandle::from(reader).into(),
        OwnedHandle::from(writer).into(),
    ))
}

pub fn write_at(file: &File, bytes: &[u8], offset: u64) -> io::Result<()> {
    file.seek_write(bytes, offset).map(drop)
}

/// Not asked: beside the cost of a start here, trying the disk after every run is cheap.
pub fn free_bytes(_: &File) -> Option<u64> {
    None
}

/// Windows sets no limit.
pub fn largest_file() -> Option<u64> {
    None
}

/// The stack that a main thread gets when its quota is `wanted`; `None` if a quota has no say.
pub fn stack_granted(_wanted: u64) -> Option<u64> {
    None
}

/// Windows has no signals: a crash ends a program with one of these statuses.
pub fn signal_name(code: NTSTATUS) -> Option<&'static str> {
    Some(match code {
        status::STATUS_ACCESS_VIOLATION => "a bad memory access",
        status::STATUS_ILLEGAL_INSTRUCTION => "an illegal instruction",
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => "a division by zero",
        status::STATUS_STACK_BUFFER_OVERRUN => "an abort",
        status::STATUS_STACK_OVERFLOW => "a stack overflow",
        _ => return None,
    })
}

/// Makes Ctrl-C end the running programs too. Their jobs see to that however this process ends.
pub fn stop_children_on_interrupt() {}

/// A running program. Dropping it closes its job, which kills it.
pub struct Child {
    process: process::Child,
    job: OwnedHandle,
    start: Instant,
}

impl Child {
    pub fn spawn(program: &Program, streams: [&File; 3], _: &Quota) -> io::Result<Self> {
        let job = new_job()?;
        // Suspended, it cannot start a child before it is in the job.
        let mut command = program.command_on(streams)?;
        let mut process = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let handle = process.as_raw_handle();
        // SAFETY: both handles are open, and no memory is involved.
        let resumed = unsafe {
            check(AssignProcessToJobObject(job.as_raw_handle(), handle)).and_then(|()| {
                match NtResumeProcess(handle) {
                    0.. => Ok(()),
                    code => Err(io::Error::other(format!("status {code:#x} on resuming"))),
                }
            })
        };
        resumed.inspect_err(|_| drop(process.kill()))?;
        Ok(Self {
            process,
            job,
            start: Instant::now(),
        })
    }

    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        // SAFETY: the handle is open, and no memory is involved.
        match unsafe { WaitForSingleObject(self.process.as_raw_handle(), time.as_millis() as _) } {
            status::WAIT_OBJECT_0 => Ok(true),
            status::WAIT_TIMEOUT => Ok(false),
            _ => Err(io::Error::last_os_error()),
        }
    }

    /// The CPU time of the whole job, and the peak working set of the program itself.
    pub fn sample(&self) -> Sample {
        let mut times = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: the handles are open, and each record has the kind and the size that is stated.
        // It stays zero on failure.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                JobObjectBasicAccountingInformation,
                (&raw mut times).cast(),
                size_of_val(&times) as u32,
                ptr::null_mut(),
            );
            let size = size_of_val(&memory) as u32;
            K32GetProcessMemoryInfo(self.process.as_raw_handle(), &mut memory, size);
        }
        Sample {
            cpu: Duration::from_nanos(100 * (times.TotalUserTime + times.TotalKernelTime) as u64),
            memory_kb: memory.PeakWorkingSetSize as u64 / 1024,
            ..Sample::default()
        }
    }

    /// Kills whatever still runs, and collects the result.
    pub fn finish(mut self) -> io::Result<(Exit, Usage)> {
        let wall = self.start.elapsed();
        // SAFETY: the handle is open, and no memory is involved.
        check(unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) })?;
        let code = self.process.wait()?.code();
        let exit = match code.expect("every exit has a code on Windows") {
            code if signal_name(code).is_some() => Exit::Signal(code),
            code => Exit::Code(code),
        };
        let Sample { cpu, memory_kb, .. } = self.sample();
        let usage = Usage {
            wall,
            cpu,
            memory_kb,
            ..Usage::default()
        };
        Ok((exit, usage))
    }
}

/// A job whose programs die with its handle, and show no dialog when they crash.
fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: null asks for the defaults, and the result is null or a handle that nothing else owns.
    let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let mut quota = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    quota.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    // SAFETY: the handle is open, and the record has the kind and the size that is stated.
    check(unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            (&raw const quota).cast(),
            size_of_val(&quota) as u32,
        )
    })?;
    Ok(job)
}

fn check(succeeded: windows_sys::core::BOOL) -> io::Result<()> {
    match succeeded {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
