//! A program and an input for a debugger, under names that one launch setting can hold.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::base::files;
use crate::run::Program;
use crate::workspace::Workspace;

pub struct Debuggee {
    pub program: PathBuf,
    pub input: PathBuf,
}

impl Debuggee {
    /// Removes the last program, so that a launch after a failed build cannot show old code.
    pub fn clear(workspace: &Workspace) -> Self {
        let folder = workspace.target_dir().join("debugger");
        let program = folder.join(format!("solution{}", env::consts::EXE_SUFFIX));
        // If it cannot be removed, `place` cannot replace it either, and says so.
        _ = fs::remove_file(&program);
        Self {
            program,
            input: folder.join("input"),
        }
    }

    pub fn place(&self, program: &Program, input: &[u8]) -> Result<()> {
        files::write_atomic(&self.input, input)?;
        fs::copy(&program.path, &self.program).with_context(|| {
            let path = self.program.display();
            format!("cannot write {path}; close any debugger that has it open")
        })?;
        Ok(())
    }
}
