//! Finding test cases, and reading them as a judge would store them.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs::{Encoding, UTF_8};

use crate::{files, names};

/// One input, and the output expected for it if that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

/// What a folder of cases holds.
#[derive(Clone, Debug, Default)]
pub struct Found {
    /// In natural order.
    pub cases: Vec<Case>,
    /// Expected outputs that have no input.
    pub strays: Vec<PathBuf>,
}

/// Pairs each `NAME.in` in a folder with its `NAME.out`. A missing folder has no cases.
pub fn discover(folder: &Path) -> Result<Found> {
    let paths = files::list(folder)?;
    let ending_in = |extension: &'static str| {
        paths.iter().filter_map(move |path| {
            let name = path.file_stem()?.to_string_lossy().into_owned();
            (path.extension()?.eq_ignore_ascii_case(extension) && !path.is_dir())
                .then(|| (name, path.clone()))
        })
    };
    let mut outputs: HashMap<String, PathBuf> = ending_in("out").collect();
    let mut cases: Vec<Case> = ending_in("in")
        .map(|(name, input)| Case {
            expected: outputs.remove(&name),
            name,
            input,
        })
        .collect();
    cases.sort_by(|a, b| names::natural_order(&a.name, &b.name));
    let mut strays: Vec<PathBuf> = outputs.into_values().collect();
    strays.sort();
    Ok(Found { cases, strays })
}

/// Opens a case file in [`normalise`]d form. A file that is already so is not copied.
pub fn open(path: &Path) -> Result<File> {
    let open = || -> io::Result<File> {
        let mut file = File::open(path)?;
        if !is_normal(&file)? {
            let mut bytes = Vec::new();
            file.rewind()?;
            file.read_to_end(&mut bytes)?;
            file = tempfile::tempfile()?;
            file.write_all(&normalise(&bytes))?;
        }
        file.rewind()?;
        Ok(file)
    };
    open().with_context(|| format!("cannot read {}", path.display()))
}

/// Drops a byte-order mark, turns UTF-16 into UTF-8, and ends every line with LF.
///
/// Other bytes stay as they are, valid UTF-8 or not, since a judge compares bytes.
pub fn normalise(bytes: &[u8]) -> Vec<u8> {
    let decoded;
    let bytes = match Encoding::for_bom(bytes) {
        None => bytes,
        Some((encoding, mark)) if encoding == UTF_8 => &bytes[mark..],
        Some((encoding, _)) => {
            decoded = encoding.decode(bytes).0;
            decoded.as_bytes()
        }
    };
    let mut text = Vec::with_capacity(bytes.len() + 1);
    for (index, piece) in bytes.split(|&byte| byte == b'\r').enumerate() {
        if index > 0 && !piece.starts_with(b"\n") {
            text.push(b'\n');
        }
        text.extend_from_slice(piece);
    }
    if text.last().is_some_and(|&byte| byte != b'\n') {
        text.push(b'\n');
    }
    text
}

fn is_normal(file: &File) -> io::Result<bool> {
    let mut reader = BufReader::with_capacity(1 << 16, file);
    if Encoding::for_bom(reader.fill_buf()?).is_some() {
        return Ok(false);
    }
    let mut ends_a_line = true;
    loop {
        match reader.fill_buf()? {
            [] => return Ok(ends_a_line),
            chunk if chunk.contains(&b'\r') => return Ok(false),
            chunk => {
                ends_a_line = chunk.ends_with(b"\n");
                let length = chunk.len();
                reader.consume(length);
            }
        }
    }
}
