//! Saving a case under a name that no file has yet.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::base::files;

/// Writes `PREFIX1.in`, or the next free number, and its `.out` if an output is expected.
///
/// Returns the input's path. Each file appears whole, and none is ever replaced.
pub fn save(folder: &Path, prefix: &str, input: &[u8], expected: Option<&[u8]>) -> Result<PathBuf> {
    // Any file takes its stem: a stray `custom1.ans` would become the new case's answer.
    let taken: HashSet<String> = files::list(folder)?
        .iter()
        .filter_map(|path| Some(path.file_stem()?.to_string_lossy().to_lowercase()))
        .collect();
    let free = (1..)
        .map(|number| format!("{prefix}{number}"))
        .filter(|name| !taken.contains(&name.to_lowercase()));
    let save = || -> io::Result<PathBuf> {
        let mut input = files::stage(folder, input)?;
        let expected = expected
            .map(|bytes| files::stage(folder, bytes))
            .transpose()?;
        for name in free {
            // The input claims the name, which another process may have been quicker to do.
            let path = folder.join(format!("{name}.in"));
            match input.persist_noclobber(&path) {
                Err(lost) if lost.error.kind() == ErrorKind::AlreadyExists => input = lost.file,
                claimed => {
                    claimed?;
                    if let Some(expected) = expected {
                        expected.persist_noclobber(path.with_extension("out"))?;
                    }
                    return Ok(path);
                }
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    };
    save().with_context(|| format!("cannot save a case in {}", folder.display()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn cases_saved_at_once_each_keep_their_own_answer() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        std::thread::scope(|scope| {
            for text in ["a", "b", "c", "d", "e", "f"].map(str::as_bytes) {
                scope.spawn(move || {
                    let input = save(folder, "stress", text, Some(text)).unwrap();
                    assert_eq!(fs::read(&input).unwrap(), text);
                    assert_eq!(fs::read(input.with_extension("out")).unwrap(), text);
                });
            }
        });
        assert_eq!(fs::read_dir(folder).unwrap().count(), 12);
    }
}
