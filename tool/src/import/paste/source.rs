//! Where a statement's text comes from.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

use crate::base::{clipboard, files};
use crate::import::statement::{Statement, read};

/// Enough of a text to tell that it is past the reader's limit, in any encoding.
const MOST_BYTES: u64 = 9 << 20;

/// Reads the file `from`, or standard input for `-`, or else the clipboard.
pub fn fetch(from: Option<&Path>) -> Result<Statement> {
    let Some(path) = from else {
        let mut readings = clipboard::paste()?.into_iter().map(|text| read(&text));
        let first = readings.next().expect("it holds something");
        let found = first.or_else(|error| readings.next().unwrap_or(Err(error)));
        return found.context("the clipboard");
    };
    let (name, source): (_, io::Result<Box<dyn Read>>) = match path == Path::new("-") {
        true => ("standard input".to_owned(), Ok(Box::new(io::stdin()))),
        false => (
            path.display().to_string(),
            File::open(path).map(|it| Box::new(it) as _),
        ),
    };
    let mut bytes = Vec::new();
    (source.and_then(|it| it.take(MOST_BYTES).read_to_end(&mut bytes)))
        .with_context(|| format!("cannot read {name}"))?;
    read(&files::decode(&bytes)).context(name)
}
