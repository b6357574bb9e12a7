//! The files that went into a bundle, so that a token can be traced back to its line.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::Rejection;
use crate::base::files;
use crate::base::syntax::token::{self, Origin, Token};

/// The largest source file that is read, in bytes.
const MAX_FILE: u64 = 16 << 20;

/// A place in a source file, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// Relative to the workspace, for a file inside it.
    pub path: PathBuf,
    pub line: usize,
    pub column: usize,
    /// The whole line.
    pub text: String,
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}:{}", self.path.display(), self.line, self.column)
    }
}

#[derive(Clone)]
struct File {
    path: PathBuf,
    text: &'static str,
    is_generated: bool,
}

#[derive(Clone)]
pub struct Sources {
    workspace: PathBuf,
    files: Vec<File>,
    /// What `include_str!` and `include_bytes!` read.
    data: Vec<PathBuf>,
}

impl Sources {
    pub fn new(workspace: &Path) -> Sources {
        Sources {
            workspace: workspace.to_owned(),
            files: Vec::new(),
            data: Vec::new(),
        }
    }

    /// Lexes a file as one group in braces. As in rustc, CRLF counts as LF, also inside strings.
    pub fn read(&mut self, path: &Path, is_generated: bool) -> Result<Token> {
        check_size(path)?;
        let text: &'static str = files::read_text(path)?.leak();
        let file = self.files.len() as u32;
        self.files.push(File {
            path: path.to_owned(),
            text,
            is_generated,
        });
        token::lex(text, file).map_err(|error| {
            let place = self.locate(Origin {
                file,
                offset: error.offset as u32,
            });
            Rejection(format!("{place}: {}", error.message)).into()
        })
    }

    /// Notes a file that is about to be included as a literal.
    pub fn add_data(&mut self, path: &Path) -> Result<()> {
        self.data.push(path.to_owned());
        check_size(path)
    }

    pub fn path(&self, origin: Origin) -> &Path {
        &self.files[origin.file as usize].path
    }

    pub fn contains(&self, canonical: &Path) -> bool {
        let mut paths = self.files.iter().map(|file| &file.path).chain(&self.data);
        paths.any(|path| path.canonicalize().is_ok_and(|path| path == canonical))
    }

    /// Whether a build script wrote the file.
    pub fn is_generated(&self, origin: Origin) -> bool {
        self.files[origin.file as usize].is_generated
    }

    pub fn locate(&self, origin: Origin) -> Location {
        let file = &self.files[origin.file as usize];
        let before = &file.text[..origin.offset as usize];
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Location {
            path: file
                .path
                .strip_prefix(&self.workspace)
                .unwrap_or(&file.path)
                .to_owned(),
            line: before.matches('\n').count() + 1,
            column: before[start..].chars().count() + 1,
            text: file.text[start..].lines().next().unwrap_or("").to_owned(),
        }
    }
}

fn check_size(path: &Path) -> Result<()> {
    if path.metadata().is_ok_and(|file| file.len() > MAX_FILE) {
        bail!(
            "{} is over {} MiB, more than any judge takes",
            path.display(),
            MAX_FILE >> 20
        );
    }
    Ok(())
}
