//! A file as shared memory, which the system keeps however the program ends.

use std::ffi::c_void;
use std::fs::File;
use std::io;

use super::journal::Number;

/// The whole of `file`, which must be open to read and write, for as long as the program runs.
pub fn map(file: &File) -> io::Result<&'static [Number]> {
    let bytes = file.metadata()?.len() as usize;
    let start = view(file, bytes).ok_or_else(io::Error::last_os_error)?;
    // SAFETY: the view starts on a page, has this length, and is never unmapped. Any bits are a
    // valid number, and the tool does not touch the file until the program has ended.
    Ok(unsafe { std::slice::from_raw_parts(start.cast(), bytes / 8) })
}

// Edition 2024 wants `unsafe extern`, which Rust 1.70 lacks,
// but Cargo alone compiles this module, with the edition of the library's manifest.
#[cfg(unix)]
fn view(file: &File, bytes: usize) -> Option<*mut c_void> {
    use std::os::fd::AsRawFd;

    const READ_AND_WRITE: i32 = 3;
    const SHARED: i32 = 1;
    extern "C" {
        fn mmap(
            at: usize,
            bytes: usize,
            how: i32,
            kind: i32,
            file: i32,
            from: isize,
        ) -> *mut c_void;
    }
    // SAFETY: the system chooses the address, so no memory in use is replaced.
    let start = unsafe { mmap(0, bytes, READ_AND_WRITE, SHARED, file.as_raw_fd(), 0) };
    (start as isize != -1).then_some(start)
}

#[cfg(windows)]
fn view(file: &File, bytes: usize) -> Option<*mut c_void> {
    use std::os::windows::io::{AsRawHandle, RawHandle};

    const PAGE_READWRITE: u32 = 4;
    const FILE_MAP_WRITE: u32 = 2;
    #[link(name = "kernel32")]
    extern "system" {
        fn CreateFileMappingW(
            file: RawHandle,
            security: usize,
            protection: u32,
            size_high: u32,
            size_low: u32,
            name: usize,
        ) -> RawHandle;
        fn MapViewOfFile(
            mapping: RawHandle,
            access: u32,
            offset_high: u32,
            offset_low: u32,
            bytes: usize,
        ) -> *mut c_void;
    }
    // SAFETY: the file is open, and the second call fails cleanly if the first one did.
    let start = unsafe {
        let mapping = CreateFileMappingW(file.as_raw_handle(), 0, PAGE_READWRITE, 0, 0, 0);
        MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, bytes)
    };
    (!start.is_null()).then_some(start)
}
