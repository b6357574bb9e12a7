//! The main thread's stack, on the systems that read its size from the executable.
//!
//! Windows has no other way to set it, and macOS's `RLIMIT_STACK` ends at 64 MiB. The size belongs
//! to a run, not to a build, so a program that was compiled here runs as a copy whose header holds
//! what `/STACK` or `-stack_size` would have had the linker write. Windows locks the file of a
//! running program; that is then the copy, and the next build is free to replace the original.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::UNIX_EPOCH;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::{Program, platform};
use crate::base::files;

/// On macOS, the most that Apple's linker allows on Arm. On Windows it must fit the address space
/// several times over, since the system's own threads reserve as much.
const MOST_BYTES: u64 = if cfg!(target_os = "macos") {
    512 << 20
} else if cfg!(target_pointer_width = "32") {
    256 << 20
} else {
    64 << 30
};

impl Program {
    fn runs_as_copy(&self) -> bool {
        self.is_compiled && !cfg!(target_os = "linux")
    }

    /// The stack that its main thread gets when the quota is `wanted`; `None` if a quota has no say.
    pub fn stack_granted(&self, wanted: u64) -> Option<u64> {
        if self.runs_as_copy() {
            Some(wanted.min(MOST_BYTES))
        } else {
            platform::stack_granted(wanted)
        }
    }

    /// What to start in its place so that it has that stack, if anything.
    pub(super) fn with_stack(&self, wanted: u64) -> Result<Option<Self>> {
        if !self.runs_as_copy() {
            return Ok(None);
        }
        let path = copy_with_stack(&self.path, wanted.min(MOST_BYTES))
            .with_context(|| format!("cannot set the stack of {}", self.path.display()))?;
        Ok(Some(Self {
            path,
            ..self.clone()
        }))
    }
}

/// Finds or makes the copy. It lies beside the original, where a backtrace looks for the lines.
fn copy_with_stack(original: &Path, bytes: u64) -> Result<PathBuf> {
    static COPYING: Mutex<()> = Mutex::new(());

    let mut image = fs::read(original)?;
    // A date alone may be too coarse to tell two builds apart.
    let date = fs::metadata(original)?.modified()?;
    let mut build = flate2::Crc::new();
    build.update(&image);
    let seconds = date.duration_since(UNIX_EPOCH).map_or(0, |it| it.as_secs());
    let of_program = format!("{}.run-", files::stem(original));
    let of_build = format!("{of_program}{seconds:x}-{:08x}-", build.sum());
    let copy = original.with_file_name(format!("{of_build}{bytes:x}{}", env::consts::EXE_SUFFIX));

    let _alone = COPYING.lock();
    if copy.is_file() {
        return Ok(copy);
    }
    let folder = original.parent().context("it lies in no folder")?;
    for old in fs::read_dir(folder)?.flatten().map(|entry| entry.path()) {
        let name = files::name(&old);
        if name.starts_with(&of_program) && !name.starts_with(&of_build) {
            // One that still runs is left for the next time.
            fs::remove_file(old).ok();
        }
    }
    let field = pe_field(&image)
        .or_else(|| mach_o_field(&image))
        .context("it is no executable of Windows or macOS")?;
    let width = field.len();
    image[field].copy_from_slice(&bytes.to_le_bytes()[..width]);
    // Closed before it has its name, since Windows starts no file that is open for writing.
    let staged = files::stage(folder, &image[..])?.into_temp_path();
    fs::set_permissions(&staged, fs::metadata(original)?.permissions())?;
    if cfg!(target_os = "macos") {
        sign(&staged)?;
    }
    match staged.persist_noclobber(&copy) {
        Err(lost) if !copy.is_file() => Err(lost.error.into()),
        _ => Ok(copy),
    }
}

/// Apple silicon runs only signed code, and the linker's signature covers the header.
fn sign(path: &Path) -> Result<()> {
    let output = Command::new("/usr/bin/codesign")
        .args(["--force", "--sign", "-"])
        .arg(path)
        .output()
        .context("cannot run codesign")?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "codesign failed: {}", said.trim());
    Ok(())
}

fn word(image: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*image.get(at..)?.first_chunk()?) as usize)
}

/// Where a Windows executable keeps `SizeOfStackReserve`.
fn pe_field(image: &[u8]) -> Option<Range<usize>> {
    let header = word(image, 0x3c).filter(|_| image.starts_with(b"MZ"))?;
    let optional = image.get(header..)?.strip_prefix(b"PE\0\0")?.get(20..)?;
    let width = match optional.first_chunk()? {
        [0x0b, 1] => 4,
        [0x0b, 2] => 8,
        _ => return None,
    };
    let at = header + 24 + 72;
    (at + width <= image.len()).then_some(at..at + width)
}

/// Where a macOS executable keeps the `stacksize` of its `LC_MAIN` command.
fn mach_o_field(image: &[u8]) -> Option<Range<usize>> {
    const MH_MAGIC_64: usize = 0xfeed_facf;
    const LC_MAIN: usize = 0x8000_0028;
    let commands = word(image, 16).filter(|_| word(image, 0) == Some(MH_MAGIC_64))?;
    let mut at = 32;
    for _ in 0..commands {
        if word(image, at)? == LC_MAIN {
            return (at + 24 <= image.len()).then_some(at + 16..at + 24);
        }
        at += word(image, at + 4).filter(|&size| size > 0)?;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn image(parts: &[(usize, &[u8])]) -> Vec<u8> {
        let mut image = vec![0; 256];
        for (at, bytes) in parts {
            image[*at..][..bytes.len()].copy_from_slice(bytes);
        }
        image
    }

    fn pe(kind: u8) -> Vec<u8> {
        let magic = [0x0b, kind];
        image(&[(0, b"MZ"), (60, &[128]), (128, b"PE"), (152, &magic)])
    }

    #[test]
    fn the_field_is_found_in_a_whole_header_only() {
        let mach_o = image(&[
            (0, b"\xcf\xfa\xed\xfe"),
            (16, &[2]),
            (32, &[0x19, 0, 0, 0, 72]),
            (104, &[0x28, 0, 0, 0x80, 24]),
        ]);
        for (image, field) in [(pe(1), 224..228), (pe(2), 224..232), (mach_o, 120..128)] {
            for end in 0..image.len() {
                let found = pe_field(&image[..end]).or(mach_o_field(&image[..end]));
                assert_eq!(found, (end >= field.end).then(|| field.clone()));
            }
        }
    }

    // There `codesign` refuses a made-up header.
    #[cfg(not(target_os = "macos"))]
    #[test]
    fn each_size_has_a_copy_until_the_next_build() {
        let folder = tempfile::tempdir().unwrap();
        let original = folder.path().join("a.exe");
        fs::write(&original, pe(2)).unwrap();
        let copy = |bytes| copy_with_stack(&original, bytes).unwrap();
        let [small, large] = [8 << 20, 4 << 30].map(copy);
        assert_eq!(copy(8 << 20), small);
        assert_eq!(fs::read(&small).unwrap()[224..229], [0, 0, 0x80, 0, 0]);
        assert_eq!(fs::read(&large).unwrap()[224..229], [0, 0, 0, 0, 1]);
        assert_eq!(fs::read(&original).unwrap(), pe(2));

        let mut rebuilt = pe(2);
        rebuilt[255] = 1;
        fs::write(&original, rebuilt).unwrap();
        assert_eq!(fs::read(copy(8 << 20)).unwrap()[255], 1);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
