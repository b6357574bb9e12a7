//! Reading a trace that was saved as JSON.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::model::{FORMAT, Trace};
use crate::base::files;

impl Trace {
    /// Reads what `bonsai trace --format json` wrote, and checks that its tree is one.
    pub fn read(path: &Path) -> Result<Self> {
        let shown = path.display();
        let no_trace =
            || format!("{shown} is not a trace; save one with `bonsai trace ID -o FILE.json`");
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
