//! Traces in files: reading one, and knowing one from a file that must stay.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::model::{FORMAT, Trace};
use crate::base::files;
use crate::base::shell::BONSAI;

impl Trace {
    /// Reads what `bonsai trace --format json` wrote, and checks that its tree is one.
    pub fn read(path: &Path) -> Result<Self> {
        let shown = path.display();
        let no_trace =
            || format!("{shown} is not a trace; save one with `{BONSAI} trace ID -o FILE.json`");
        let trace: Self = serde_json::from_str(&files::read_text(path)?).with_context(no_trace)?;
        ensure!(
            trace.format == FORMAT,
            "{shown} is in format {}, and this bonsai reads format {FORMAT}; trace it again",
            trace.format
        );
        trace.check_order().with_context(no_trace)?;
        Ok(trace)
    }

    fn check_order(&self) -> Result<()> {
        let mut path = Vec::new();
        for (index, node) in self.tree.iter().enumerate() {
            while path.pop_if(|last| Some(*last) != node.parent).is_some() {}
            ensure!(
                path.last() == node.parent.as_ref(),
                "node {index} is not in visiting order"
            );
            path.push(index);
        }
        Ok(())
    }
}

/// Only an earlier trace, or an empty file, may be replaced.
///
/// `starts` are the first words of a trace in the formats other than JSON and the page.
pub fn check_replaceable(path: &Path, starts: &[&str]) -> Result<()> {
    /// A page names its maker within this many bytes.
    const HEAD_BYTES: u64 = 1024;
    let json = format!("{{\"format\":{FORMAT},\"problem\":");
    let is_trace = |head: &str| {
        starts.iter().any(|start| head.starts_with(start))
            || head.starts_with(&json)
            || head.starts_with("<!doctype html>") && head.contains("<title>Bonsai")
    };
    ensure!(
        files::is_replaceable(path, HEAD_BYTES, is_trace)?,
        "{} exists and is not a trace; give -o another name, or delete that file",
        path.display()
    );
    Ok(())
}
