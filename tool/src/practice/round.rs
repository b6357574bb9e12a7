//! The steps of a round, and what each adds to the history.

use anyhow::Result;

use super::check::{self, Ending};
use super::exam::News;
use super::history::{Event, History, Logbook};
use super::{Date, Progress};
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// An attempt that exists, on some day.
pub struct Sitting<'a> {
    workspace: &'a Workspace,
    pub attempt: Problem,
    pub today: Date,
}

impl<'a> Sitting<'a> {
    /// `named` is an attempt, or the problem whose current attempt is meant.
    pub fn new(workspace: &'a Workspace, named: Problem, today: Date) -> Result<Self> {
        let attempt = match workspace.is_attempt(&named) {
            true => named,
            false => workspace.begun_attempt(&named.id)?,
        };
        Ok(Self {
            workspace,
            attempt,
            today,
        })
    }

    /// Takes one more hint. Gives all the hints, and how many of them may be seen.
    pub fn hint(&self) -> Result<(Vec<String>, usize)> {
        let (id, hints) = (&self.attempt.id, self.attempt.spec()?.hints);
        let logbook = Logbook::open(self.workspace)?;
        let progress = logbook.progress(id);
        // Once the round is over there is nothing left to spoil.
        let given = if progress.is_between_rounds() || progress.hints() >= hints.len() {
            hints.len()
        } else {
            logbook.record(self.today, id, Event::Hint)?.hints()
        };
        Ok((hints, given))
    }

    /// Judges the attempt, and gives the event to [`record`](Self::record) if it compiled.
    pub fn check(&self, news: impl FnMut(News)) -> Result<(Ending, Option<Event>)> {
        // A round keeps its inputs, so checking again cannot get a bug through by luck.
        let progress = History::read(self.workspace)?.progress(&self.attempt.id);
        let seed = u64::from(progress.rounds()) + 1;
        let ending = check::check(self.workspace, &self.attempt, seed, news)?;
        let event = match &ending {
            Ending::NotCompiled(_) => None,
            Ending::Failed(_) => Some(Event::Fail),
            Ending::Accepted(it) if it.times.is_slow() => Some(Event::Slow),
            Ending::Accepted(_) => Some(Event::Pass),
        };
        Ok((ending, event))
    }

    /// Adds `event` to the attempt's round. `None` means that this round had ended already.
    pub fn record(&self, event: Event) -> Result<Option<Progress>> {
        let (id, logbook) = (&self.attempt.id, Logbook::open(self.workspace)?);
        let is_kept = self.attempt != self.workspace.attempt(id);
        if is_kept || logbook.progress(id).is_between_rounds() {
            return Ok(None);
        }
        logbook.record(self.today, id, event).map(Some)
    }
}
