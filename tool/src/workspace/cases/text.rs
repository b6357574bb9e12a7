//! Reading a case file as a judge would store it, in constant memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::base::files;

const BUFFER_BYTES: usize = 64 << 10;

/// Opens a case file in [`normalise`]d form. A file that is already so is not copied.
pub fn open(path: &Path) -> Result<File> {
    let cannot_read = || format!("cannot read {}", path.display());
    let mut file = File::open(path).with_context(cannot_read)?;
    if !is_normal(&file).with_context(cannot_read)? {
        file = normalised(file).with_context(files::no_room)?;
    }
    file.rewind().with_context(cannot_read)?;
    Ok(file)
}

fn normalised(mut file: File) -> io::Result<File> {
    file.rewind()?;
    let mut copy = BufWriter::with_capacity(BUFFER_BYTES, tempfile::tempfile()?);
    copy_normalised(file, &mut copy)?;
    Ok(copy.into_inner()?)
}

/// Drops a byte-order mark, turns UTF-16 into UTF-8, and ends every line with LF.
///
/// Other bytes stay as they are, valid UTF-8 or not, since a judge compares bytes.
pub fn normalise(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(bytes.len() + 1);
    copy_normalised(bytes, &mut text).expect("copying in memory cannot fail");
    text
}

fn copy_normalised(from: impl Read, to: &mut impl Write) -> io::Result<()> {
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(from);
    let mut reader = BufReader::with_capacity(BUFFER_BYTES, decoded);
    let mut last = b'\n';
    loop {
        let block = reader.fill_buf()?;
        if block.is_empty() {
            break;
        }
        // Each CR is written as LF, so an LF that follows it is left out, in the next block too.
        let mut start = usize::from(last == b'\r' && block[0] == b'\n');
        for end in memchr::memchr_iter(b'\r', block) {
            to.write_all(&block[start..end])?;
            to.write_all(b"\n")?;
            start = end + 1 + usize::from(block.get(end + 1) == Some(&b'\n'));
        }
        to.write_all(&block[start..])?;
        let length = block.len();
        last = block[length - 1];
        reader.consume(length);
    }
    match last {
        b'\r' | b'\n' => Ok(()),
        _ => to.write_all(b"\n"),
    }
}

fn is_normal(file: &File) -> io::Result<bool> {
    let mut reader = BufReader::with_capacity(BUFFER_BYTES, file);
    let mut block = reader.fill_buf()?;
    if Encoding::for_bom(block).is_some() {
        return Ok(false);
    }
    let mut ends_a_line = true;
    while !block.is_empty() {
        if memchr::memchr(b'\r', block).is_some() {
            return Ok(false);
        }
        ends_a_line = block.ends_with(b"\n");
        let length = block.len();
        reader.consume(length);
        block = reader.fill_buf()?;
    }
    Ok(ends_a_line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_become_lf_wherever_a_block_ends() {
        let saved = b"first\r\n\r\nb\rc\n\r\r\n\xe9";
        for cut in 0..=saved.len() {
            let mut text = Vec::new();
            copy_normalised(saved[..cut].chain(&saved[cut..]), &mut text).unwrap();
            assert_eq!(text, b"first\n\nb\nc\n\n\n\xe9\n", "cut at {cut}");
        }
    }

    #[test]
    fn a_mark_is_dropped_from_the_shortest_files_too() {
        for (saved, clean) in [
            (&b""[..], &b""[..]),
            (b"1", b"1\n"),
            (b"\xef\xbb\xbf", b""),
            (b"\xef\xbb\xbf\xe9", b"\xe9\n"),
            (b"\xff\xfe", b""),
            (b"\xff\xfe1\0", b"1\n"),
            (b"\xfe\xff\x001\0\r\0\n", b"1\n"),
        ] {
            assert_eq!(normalise(saved), clean, "{saved:?}");
        }
    }
}
