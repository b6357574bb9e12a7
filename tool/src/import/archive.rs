//! Unpacking a zip that nobody has vouched for.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

/// The most that an archive may unpack to, and that one problem's cases may hold.
pub const MAX_BYTES: u64 = 2 << 30;
/// The most entries in an archive, and cases in a problem.
pub const MAX_ENTRIES: usize = 50_000;
const MAX_DEPTH: usize = 16;

/// Writes the archive's plain files below `to`, and takes their size from `room`.
///
/// Returns a warning if it left out links.
pub fn unpack(archive: &Path, to: &Path, room: &mut u64) -> Result<Option<String>> {
    let links = unpack_files(archive, to, room)
        .with_context(|| format!("cannot unpack {}", archive.display()))?;
    Ok(links.first().map(|link| {
        format!(
            "the archive's links were left out: {} in all, such as {link:?}",
            links.len()
        )
    }))
}

fn unpack_files(archive: &Path, to: &Path, room: &mut u64) -> Result<Vec<String>> {
    let max_bytes = *room;
    let mut zip = ZipArchive::new(BufReader::new(File::open(archive)?))
        .context("it is not a whole zip file; download it again")?;
    ensure!(
        zip.len() <= MAX_ENTRIES,
        "it has more than {MAX_ENTRIES} entries; unpack it yourself and import the part you need"
    );
    let too_large = || {
        format!(
            "it holds more than {} MiB; unpack it yourself and import the part you need",
            max_bytes >> 20
        )
    };
    let declared = zip.decompressed_size().unwrap_or(0);
    ensure!(declared <= max_bytes.into(), too_large());

    let mut links = Vec::new();
    for index in 0..zip.len() {
        let entry = (zip.by_index(index))
            .context("an entry is unreadable; unpack it yourself and import the folder")?;
        let name = entry.name().to_owned();
        let path = relative_path(&name)?;
        if entry.is_symlink() {
            links.push(name);
        } else if !entry.is_dir() && !path.starts_with("__MACOSX") {
            // The declared sizes may lie, so what is written is counted too.
            let written = write_new(&to.join(path), entry.take(*room + 1))
                .with_context(|| format!("cannot extract {name:?}"))?;
            *room = room.checked_sub(written).with_context(too_large)?;
        }
    }
    Ok(links)
}

/// An entry's name as a path that stays below the folder it is joined to, on any system.
fn relative_path(name: &str) -> Result<PathBuf> {
    // Some Windows tools separate with backslashes.
    let parts: Vec<&str> = (name.split(['/', '\\']))
        .filter(|part| !matches!(*part, "" | "."))
        .collect();
    // Windows ignores the dots and spaces that end a name.
    let climbs = |part: &&str| part.trim_end_matches(['.', ' ']).is_empty();
    let is_absolute = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
    ensure!(
        !is_absolute && !parts.iter().any(climbs),
        "its entry {name:?} leads out of the archive; get a copy from a source that you trust"
    );
    ensure!(
        parts.len() <= MAX_DEPTH,
        "an entry lies more than {MAX_DEPTH} folders deep; unpack it yourself and import the part you need"
    );
    // After a colon Windows would see a drive's path or a file's hidden stream.
    Ok(parts.iter().map(|part| part.replace(':', "_")).collect())
}

fn write_new(path: &Path, mut contents: impl Read) -> io::Result<u64> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    io::copy(&mut contents, &mut File::create_new(path)?)
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use super::*;

    #[test]
    fn an_entry_that_lies_about_its_size_is_cut_off() {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("1.in", zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(&[b'0'; 1 << 20]).unwrap();
        let mut bytes = zip.finish().unwrap().into_inner();
        let directory = memchr::memmem::find(&bytes, b"PK\x01\x02").unwrap();
        for size in [22, directory + 24] {
            bytes[size..size + 4].copy_from_slice(&10u32.to_le_bytes());
        }
        let folder = tempfile::tempdir().unwrap();
        let archive = folder.path().join("tests.zip");
        fs::write(&archive, bytes).unwrap();

        assert!(unpack(&archive, folder.path(), &mut 1000).is_err());
        assert!(fs::metadata(folder.path().join("1.in")).unwrap().len() <= 1001);
    }
}
