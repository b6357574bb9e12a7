//! The file that holds a profile's input.

use std::path::PathBuf;

use anyhow::Result;

use crate::base::files;
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// Writes `input` in place of the problem's last one, and says where.
pub fn store(workspace: &Workspace, problem: &Problem, input: &[u8]) -> Result<PathBuf> {
    let folder = workspace.target_dir().join("profiles");
    let path = folder.join(format!("{}.in", problem.id));
    files::write_atomic(&path, input)?;
    Ok(path)
}
