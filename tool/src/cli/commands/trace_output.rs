//! Where `bonsai trace` writes, and in which format.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use bonsai::base::files;
use bonsai::trace::{Comparison, Trace, check_replaceable, page};
use bonsai::workspace::Workspace;

use crate::cli::report;
use crate::cli::report::trace::{self as text, dot};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Medium {
    Text,
    Json,
    Dot,
    Html,
}

#[derive(clap::Args)]
pub struct OutputArguments {
    /// What to write [default: by the extension of FILE, else text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Medium>,
    /// Write to this file, or `-` for standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub struct Destination {
    pub format: Medium,
    /// `None` is standard output.
    path: Option<PathBuf>,
}

impl OutputArguments {
    /// Settles the output before any work is done.
    pub fn choose(&self, workspace: &Workspace, id: &str) -> Result<Destination> {
        let path = self.output.clone().filter(|path| path != Path::new("-"));
        let extension = path.as_deref().map(files::extension);
        let format = match (self.format, extension.as_deref()) {
            (_, Some("rs")) => bail!("a trace is no Rust file; give -o another name"),
            (Some(format), _) => format,
            (_, None | Some("" | "txt")) => Medium::Text,
            (_, Some("json")) => Medium::Json,
            (_, Some("dot" | "gv")) => Medium::Dot,
            (_, Some("html" | "htm")) => Medium::Html,
            (_, Some(other)) => bail!(
                "`.{other}` names no format; end the name in .txt, .json, .dot or .html, or give --format"
            ),
        };
        if let Some(path) = &path {
            check_replaceable(path, &[text::TITLE, dot::START])?;
        }
        // Nobody reads a page in a terminal.
        let page = || workspace.target_dir().join(format!("traces/{id}.html"));
        let path = path.or_else(|| (format == Medium::Html && self.output.is_none()).then(page));
        Ok(Destination { format, path })
    }
}

impl Medium {
    /// The most nodes to draw, unless the user says otherwise.
    pub fn max_nodes(self) -> usize {
        match self {
            Self::Text | Self::Dot => 200,
            _ => 100_000,
        }
    }

    pub fn can_compare(self) -> bool {
        !matches!(self, Self::Json | Self::Dot)
    }
}

impl Destination {
    pub fn write(&self, trace: &Trace, comparison: Option<&Comparison>) -> Result<()> {
        let mut bytes = Vec::new();
        match self.format {
            Medium::Text if self.path.is_none() => {
                text::write(&mut bytes, trace, comparison)?;
                return Ok(anstream::stdout().write_all(&bytes)?);
            }
            Medium::Text => {
                text::write(&mut bytes, trace, comparison)?;
                bytes = anstream::adapter::strip_bytes(&bytes).into_vec();
            }
            Medium::Json => {
                serde_json::to_writer(&mut bytes, trace)?;
                bytes.push(b'\n');
            }
            Medium::Dot => dot::write(&mut bytes, trace)?,
            Medium::Html => bytes = page::render(trace, comparison).into_bytes(),
        }
        let mut log = anstream::stderr();
        match &self.path {
            Some(path) => {
                files::write_atomic(path, bytes)?;
                writeln!(
                    log,
                    "Wrote {}: {}",
                    report::shown(path),
                    text::summary(trace)
                )?;
            }
            None => io::stdout().write_all(&bytes)?,
        }
        text::write_notes(&mut log, trace)?;
        Ok(text::write_ending(&mut log, trace)?)
    }
}
