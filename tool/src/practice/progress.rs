//! The schedule: what a problem's rounds so far say about its next one.

use super::Date;
use super::history::Event;

/// The least and the most days from a clean round to the next.
const FIRST_CLEAN_WAIT: u32 = 4;
const LONGEST_WAIT: u32 = 365;

/// How a round went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    GaveUp,
    /// Solved after a failed check.
    Failed,
    Hinted,
    Slow,
    Clean,
}

impl Grade {
    pub fn name(self) -> &'static str {
        match self {
            Self::GaveUp => "gave-up",
            Self::Failed => "failed",
            Self::Hinted => "hinted",
            Self::Slow => "slow",
            Self::Clean => "clean",
        }
    }
}

/// Where a problem stands on some day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    New,
    /// A round is under way.
    Started,
    Due(Date),
    Waiting(Date),
}

/// One problem's history, summed up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    open: Option<Round>,
    last: Option<Finished>,
    rounds: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Round {
    hints: usize,
    has_failed: bool,
}

#[derive(Clone, Copy, Debug)]
struct Finished {
    date: Date,
    grade: Grade,
    wait: u32,
}

impl Progress {
    pub fn state(&self, today: Date) -> Readiness {
        match self.due() {
            _ if self.open.is_some() => Readiness::Started,
            None => Readiness::New,
            Some(date) if date <= today => Readiness::Due(date),
            Some(date) => Readiness::Waiting(date),
        }
    }

    /// Whether a round has ended, and no other has begun since.
    pub fn is_between_rounds(&self) -> bool {
        self.open.is_none() && self.last.is_some()
    }

    /// How many hints the round under way has had.
    pub fn hints(&self) -> usize {
        self.open.map_or(0, |round| round.hints)
    }

    /// How many rounds have ended.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// How the last of them went.
    pub fn grade(&self) -> Option<Grade> {
        self.last.map(|last| last.grade)
    }

    /// When it brings the problem back.
    pub fn due(&self) -> Option<Date> {
        self.last.map(|last| last.date.plus(last.wait))
    }

    pub(super) fn apply(&mut self, date: Date, event: Event) {
        if self.is_between_rounds() && event != Event::Start {
            return;
        }
        let round = self.open.get_or_insert_default();
        let grade = match event {
            Event::Start => return,
            Event::Hint => return round.hints += 1,
            Event::Fail => return round.has_failed = true,
            Event::GiveUp => Grade::GaveUp,
            _ if round.has_failed => Grade::Failed,
            _ if round.hints > 0 => Grade::Hinted,
            Event::Slow => Grade::Slow,
            Event::Pass => Grade::Clean,
        };
        let wait = match grade {
            Grade::GaveUp | Grade::Failed => 1,
            Grade::Hinted | Grade::Slow => 2,
            // Doubling the days that really passed keeps cramming from pushing a problem away.
            Grade::Clean => (self.last)
                .map_or(0, |last| last.wait.max(2 * date.days_since(last.date)))
                .clamp(FIRST_CLEAN_WAIT, LONGEST_WAIT),
        };
        *self = Self {
            open: None,
            last: Some(Finished { date, grade, wait }),
            rounds: self.rounds + 1,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::Event::*;
    use super::*;

    /// The wait after each round, when each is done on the day that it is due.
    fn waits(rounds: &[&[Event]]) -> Vec<u32> {
        let (mut progress, mut today) = (Progress::default(), "2030-01-01".parse().unwrap());
        let play = |round: &&[Event]| {
            for &event in [Start].iter().chain(*round) {
                progress.apply(today, event);
            }
            let done = std::mem::replace(&mut today, progress.due().unwrap());
            today.days_since(done)
        };
        rounds.iter().map(play).collect()
    }

    #[test]
    fn clean_rounds_come_back_ever_later() {
        let clean: &[Event] = &[Pass];
        assert_eq!(waits(&[clean; 9]), [4, 8, 16, 32, 64, 128, 256, 365, 365]);
    }

    #[test]
    fn any_stumble_brings_a_problem_back_soon() {
        for (round, wait) in [
            (&[GiveUp][..], 1),
            (&[Hint, Fail, Pass], 1),
            (&[Hint, Pass], 2),
            (&[Slow], 2),
        ] {
            assert_eq!(waits(&[&[Pass], &[Pass], round, &[Pass]]), [4, 8, wait, 4]);
        }
    }

    #[test]
    fn repeating_a_problem_at_once_earns_nothing() {
        let (mut progress, today) = (Progress::default(), "2030-01-01".parse().unwrap());
        for event in [Start, Pass, Start, Pass, Start, Pass] {
            progress.apply(today, event);
        }
        assert_eq!(progress.state(today), Readiness::Waiting(today.plus(4)));
    }
}
