//! Messages, with open files attached, between this process and a launcher.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::mem;
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::run::unix::retry;
use crate::run::{Exit, Quota, Usage};

#[derive(Serialize, Deserialize)]
pub enum Launch {
    /// Comes with the three standard streams, and runs the job in one of the launcher's slots.
    /// `None` repeats the job that is there, and is quicker to read.
    Start(usize, Option<Job>),
    Stop,
}

/// The jobs that a launcher remembers: enough for the programs that take turns in a stress test.
pub type Slots = [Option<Job>; 4];

/// Paths are `OsString`s, which need not be UTF-8.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub path: OsString,
    pub args: Vec<OsString>,
    pub env: Vec<(OsString, OsString)>,
    pub folder: OsString,
    pub quota: Quota,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// Sent once, when the launcher is up. A start gets no reply, which would cost a wake-up.
    Ready,
    Failed(i32),
    Ended(Exit, Usage),
}

/// Each message is its length in eight bytes, then JSON.
pub struct Channel(pub UnixStream);

/// A control message, laid out as the kernel wants it.
#[repr(C)]
struct Attachment {
    header: libc::cmsghdr,
    files: [RawFd; 3],
}

impl Channel {
    pub fn send(&self, message: &impl Serialize, files: &[&File]) -> io::Result<()> {
        let mut bytes = vec![0; 8];
        serde_json::to_writer(&mut bytes, message)?;
        let length = bytes.len() as u64 - 8;
        bytes[..8].copy_from_slice(&length.to_ne_bytes());
        let mut sent = 0;
        with_header(&mut bytes, |header, attachment| {
            for (slot, file) in attachment.files.iter_mut().zip(files) {
                *slot = file.as_raw_fd();
            }
            attachment.header.cmsg_level = libc::SOL_SOCKET;
            attachment.header.cmsg_type = libc::SCM_RIGHTS;
            attachment.header.cmsg_len =
                (size_of::<libc::cmsghdr>() + files.len() * size_of::<RawFd>()) as _;
            header.msg_controllen = attachment.header.cmsg_len;
            header.msg_control = (&raw mut *attachment).cast();
            retry(|| {
                // SAFETY: the header points to live buffers of the sizes that it states.
                sent = unsafe { libc::sendmsg(self.as_raw_fd(), header, libc::MSG_NOSIGNAL) };
                sent as _
            })
        })?;
        (&self.0).write_all(&bytes[sent as usize..])
    }

    pub fn receive<T: DeserializeOwned>(&self) -> io::Result<(T, Vec<File>)> {
        let mut length = [0; 8];
        let mut received = 0;
        let files = with_header(&mut length, |header, attachment| {
            header.msg_control = (&raw mut *attachment).cast();
            retry(|| {
                // SAFETY: the header points to live buffers of the sizes that it states.
                received =
                    unsafe { libc::recvmsg(self.as_raw_fd(), header, libc::MSG_CMSG_CLOEXEC) };
                received as _
            })?;
            let count =
                usize::saturating_sub(attachment.header.cmsg_len as _, size_of::<libc::cmsghdr>())
                    / size_of::<RawFd>();
            // SAFETY: the kernel has just opened these descriptors for this process.
            let own = |&file| unsafe { File::from_raw_fd(file) };
            io::Result::Ok(attachment.files[..count].iter().map(own).collect())
        })?;
        (&self.0).read_exact(&mut length[received as usize..])?;
        let mut bytes = vec![0; u64::from_ne_bytes(length) as usize];
        (&self.0).read_exact(&mut bytes)?;
        Ok((serde_json::from_slice(&bytes)?, files))
    }
}

impl AsRawFd for Channel {
    fn as_raw_fd(&self) -> RawFd {
        self.0.as_raw_fd()
    }
}

/// Lends out a message header for `bytes`, and an empty attachment for it to point to.
fn with_header<T>(
    bytes: &mut [u8],
    call: impl FnOnce(&mut libc::msghdr, &mut Attachment) -> T,
) -> T {
    let mut data = libc::iovec {
        iov_base: bytes.as_mut_ptr().cast(),
        iov_len: bytes.len(),
    };
    // SAFETY: both are plain data, for which zeroes are valid.
    let (mut header, mut attachment): (libc::msghdr, Attachment) = unsafe { mem::zeroed() };
    header.msg_iov = &raw mut data;
    header.msg_iovlen = 1;
    header.msg_controllen = size_of::<Attachment>() as _;
    call(&mut header, &mut attachment)
}

/// Waits until one of `sources` can be read or is closed, and tells which.
pub fn readable<const N: usize>(
    sources: [&dyn AsRawFd; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let mut polled = sources.map(|source| libc::pollfd {
        fd: source.as_raw_fd(),
        events: libc::POLLIN,
        revents: 0,
    });
    let timeout = timeout
        .as_micros()
        .div_ceil(1000)
        .try_into()
        .unwrap_or(libc::c_int::MAX);
    // SAFETY: the array holds `N` entries.
    retry(|| unsafe { libc::poll(polled.as_mut_ptr(), N as _, timeout) })?;
    Ok(polled.map(|source| source.revents != 0))
}
