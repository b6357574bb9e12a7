//! What a valid `problem.toml` lacks, or can hardly mean.

use anyhow::{Result, bail};

use super::{Mode, Referee, Spec};
use crate::base::files;

/// The least tolerance that is taken for a power of ten which has lost its minus sign.
const SLIPPED_TOLERANCE: f64 = 10.0;

impl Spec {
    /// What the problem needs and does not name.
    pub fn unattached(&self) -> Option<Referee> {
        let named = [
            (Referee::Interactor, &self.interactor),
            (Referee::Checker, &self.checker),
        ];
        (named.into_iter())
            .find(|(referee, path)| path.is_none() && self.needs.contains(referee))
            .map(|(referee, _)| referee)
    }

    /// Says what is [`Self::unattached`], and what to do about it.
    pub fn unattached_advice(&self) -> Option<String> {
        let (referee, file) = (self.unattached()?, files::shown(self.file()));
        Some(format!(
            "{file}: no case can pass, since the problem's {referee} is not attached; import its package \
             with --attach, or set `{referee} = \"PATH\"`; to compare outputs as text, delete `needs`"
        ))
    }

    /// Warnings of settings that are valid, but hardly what was meant.
    pub fn doubts(&self) -> Vec<String> {
        let mut doubts = Vec::new();
        if self.is_compared() && self.tolerance.is_some() && self.tolerance_in_use().is_none() {
            doubts.push("`tolerance` counts only with compare = \"float\"".to_owned());
        }
        doubts.extend(
            self.tolerance_in_use()
                .filter(|&it| it >= 1.0)
                .map(too_wide),
        );
        if let Some(time) = self.time_limit_ms.filter(|time| time.get() <= 10) {
            doubts.push(format!("the time limit is {time} ms, not {time} s"));
        }
        if let Some(memory) = self.memory_limit_mb.filter(|size| size.get() >= 1 << 16) {
            doubts.push(format!(
                "the memory limit is {memory} MiB, not {memory} KiB"
            ));
        }
        let file = files::shown(self.file());
        let doubts = doubts.into_iter().map(|doubt| format!("{file}: {doubt}"));
        doubts
            .chain(self.unattached_advice())
            .chain(self.path.as_deref().and_then(files::missaved_twin))
            .collect()
    }

    /// Refuses a tolerance under which a pass would mean nothing.
    pub fn refuse_slipped_tolerance(&self) -> Result<()> {
        match self.tolerance_in_use() {
            Some(tolerance @ SLIPPED_TOLERANCE..) => {
                bail!("{}: {}", files::shown(self.file()), too_wide(tolerance))
            }
            _ => Ok(()),
        }
    }

    fn is_compared(&self) -> bool {
        self.checker.is_none() && self.interactor.is_none()
    }

    fn tolerance_in_use(&self) -> Option<f64> {
        let is_float = self.compare.is_none_or(|mode| mode == Mode::Float);
        self.tolerance.filter(|_| is_float && self.is_compared())
    }
}

fn too_wide(tolerance: f64) -> String {
    format!(
        "a tolerance of {tolerance} lets 0 pass for any number; one in a million is written 1e-6"
    )
}
