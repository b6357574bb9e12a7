//! The search for a slowest input. Counts choose what to try, and the ordinary build judges it.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::climb::{Climb, SMALL};
use super::edits::Edits;
use super::meter::{self, Meter};
use super::scaling::Scaling;
use crate::base::files;
use crate::input::generate::{Recipe, Recipes};
use crate::input::model::limits::Limits;
use crate::input::model::text;
use crate::judging::{self, Crash, Outcome, Settings, Verdict};
use crate::run::{Exit, Program};
use crate::stress::{Inputs, Request};

/// The share of the time after which climbing stops, so that its last finds get their verdicts.
const CLIMBING: f64 = 0.9;
const GENERATOR_SEEDS: u64 = 200;
/// A generator that gives no new input for this many seeds has no more.
const GENERATOR_REPEATS: u64 = 10;

/// What to search, and for how long.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub meter: &'a Meter,
    pub ordinary: &'a Program,
    pub settings: &'a Settings,
    pub inputs: &'a Inputs,
    pub seed: u64,
    /// No run starts after this long, unless none has been judged.
    pub time: Duration,
    /// A busy machine may take up to this many times as long, to do the work of that time.
    pub patience: u32,
}

#[derive(Clone, Debug)]
pub struct Slowest {
    pub text: Vec<u8>,
    /// Of the ordinary build: `Unchecked` at best, since the output is not judged.
    pub outcome: Outcome,
    /// A few words on the input, such as "n a large prime".
    pub description: String,
    /// An input from a generator, or an edited one, has none.
    pub scaling: Option<Scaling>,
    /// How many inputs the search tried in all.
    pub tried: u64,
}

/// How far a search has come. It is told before each run.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    pub elapsed: Duration,
    pub tried: u64,
    pub slowest: Option<&'a Slowest>,
}

/// The first input that breaks a limit of time, memory, stack or output. Failing that, one on which
/// the solution crashes, or else the one that came nearest to a limit.
pub fn search(search: Search, mut tell: impl FnMut(Progress)) -> Result<Slowest> {
    let mut judge = Judge {
        search,
        tell: &mut tell,
        start: Instant::now(),
        earlier_work: search.meter.work(),
        own_work: Duration::ZERO,
        tried: 0,
        texts: HashSet::new(),
        hasher: RandomState::new(),
        slowest: None,
    };
    if let Inputs::Limits(limits) = search.inputs {
        judge.recipes(limits)?;
    }
    if judge.slowest.is_none() {
        judge.seeds()?;
    }
    let mut slowest = judge.slowest.context("no input was made")?;
    slowest.tried = judge.tried;
    if let Some(scaling) = &mut slowest.scaling {
        scaling.aim(search.meter)?;
    }
    Ok(slowest)
}

struct Judge<'a> {
    search: Search<'a>,
    tell: &'a mut dyn FnMut(Progress),
    start: Instant,
    /// The meter's before the search, and that of the runs of the ordinary build.
    earlier_work: Duration,
    own_work: Duration,
    tried: u64,
    /// Hashes of the inputs that have been judged.
    texts: HashSet<u64>,
    hasher: RandomState,
    slowest: Option<Slowest>,
}

impl Judge<'_> {
    fn is_over(&self, share_of_time: f64) -> bool {
        (self.slowest.as_ref()).is_some_and(|it| breaks_a_limit(&it.outcome))
            || self.spent() >= self.search.time.mul_f64(share_of_time)
    }

    fn spent(&self) -> Duration {
        let work = self.search.meter.work() - self.earlier_work + self.own_work;
        let elapsed = self.start.elapsed();
        work.clamp(elapsed / self.search.patience, elapsed)
    }

    fn announce(&mut self) {
        self.tried += 1;
        (self.tell)(Progress {
            elapsed: self.start.elapsed(),
            tried: self.tried,
            slowest: self.slowest.as_ref(),
        });
    }

    fn may_climb(&mut self) -> bool {
        let may = !self.is_over(CLIMBING);
        if may {
            self.announce();
        }
        may
    }

    fn may_judge(&self) -> bool {
        self.slowest.is_none() || !self.is_over(1.0)
    }

    fn recipes(&mut self, limits: &Limits) -> Result<()> {
        let Search { meter, seed, .. } = self.search;
        let time_limit = self.search.settings.time_limit;
        let recipes = Recipes::new(limits, seed);
        let mut climb = Climb::new(meter, &recipes, time_limit, seed);
        let mut edits = Edits::new(meter, &recipes, self.search.settings, seed);
        let is_small = recipes.most_values() <= SMALL && meter.counts();
        let (mut has_recipes, mut has_edits) = (true, is_small);
        while (has_recipes || has_edits) && !self.is_over(CLIMBING) {
            if has_recipes {
                let finalists = climb.advance(&mut || self.may_climb())?;
                has_recipes = finalists.is_some();
                for recipe in finalists.unwrap_or_default() {
                    self.recipe(&recipes, recipe)?;
                }
            }
            if has_edits && (climb.is_past_opening() || !has_recipes) {
                let leaders = climb.leaders();
                let starts = leaders.iter().filter_map(|it| recipes.make(it, 1.0));
                let starts = starts.map(|made| made.input).collect();
                if let Some(text) = edits.advance(starts, &mut || self.may_climb())?
                    && self.may_judge()
                {
                    self.judge(text, "values tuned one by one".to_owned(), None)?;
                }
                has_edits = !edits.is_spent();
            }
        }
        Ok(())
    }

    fn recipe(&mut self, recipes: &Recipes, recipe: Recipe) -> Result<()> {
        if let Some(made) = self
            .may_judge()
            .then(|| recipes.make(&recipe, 1.0))
            .flatten()
        {
            let text = text::write(recipes.limits().format(), &made.input).into_bytes();
            let description = recipes.describe(&recipe);
            let scaling = made.size.map(|full| Scaling {
                recipes: recipes.clone(),
                recipe,
                full,
            });
            self.judge(text, description, scaling)?;
        }
        Ok(())
    }

    /// The largest inputs of a generator, or of limits that no recipe meets.
    fn seeds(&mut self) -> Result<()> {
        let inputs = self.search.inputs;
        let shapes = inputs.worst_cases();
        let mut repeats = 0;
        for step in 0..GENERATOR_SEEDS {
            if !self.may_judge() || repeats == GENERATOR_REPEATS {
                break;
            }
            let (seed, shape) = (
                self.search.seed.wrapping_add(step),
                step as usize % shapes.len(),
            );
            let text = inputs.make(seed, Request::Largest(shape))?.text;
            let is_new = self.judge(
                text,
                format!("{} with the seed {seed}", shapes[shape]),
                None,
            )?;
            repeats = if is_new { 0 } else { repeats + 1 };
        }
        Ok(())
    }

    /// Whether the input was new.
    fn judge(
        &mut self,
        text: Vec<u8>,
        description: String,
        scaling: Option<Scaling>,
    ) -> Result<bool> {
        if !self.texts.insert(self.hasher.hash_one(&text)) {
            return Ok(false);
        }
        self.announce();
        let file = NamedTempFile::new().with_context(files::no_room)?;
        std::fs::write(&file, &text).with_context(files::no_room)?;
        let settings = Settings {
            checker: None,
            ..self.search.settings.clone()
        };
        let run = || judging::judge_files(self.search.ordinary, file.path(), None, &settings);
        let mut outcome = run()?;
        // Of many runs one may be unlucky, so a narrow miss must happen twice.
        if outcome.verdict == Verdict::TimeLimitExceeded && outcome.exit != Exit::TimedOut {
            outcome = run()?;
        }
        self.own_work += meter::work(&text, &outcome.usage);
        let gravity = |outcome| gravity(outcome, &settings);
        if (self.slowest.as_ref()).is_none_or(|it| gravity(&outcome) > gravity(&it.outcome)) {
            self.slowest = Some(Slowest {
                text,
                outcome,
                description,
                scaling,
                tried: self.tried,
            });
        }
        Ok(true)
    }
}

fn breaks_a_limit(outcome: &Outcome) -> bool {
    match outcome.verdict {
        Verdict::RuntimeError => matches!(
            Crash::read(&outcome.evidence.stderr),
            Some(Crash::StackOverflow | Crash::ThreadOverflow)
        ),
        verdict => verdict.is_failure(),
    }
}

/// Orders outcomes. Memory counts only near its limit, since every run takes some.
fn gravity(outcome: &Outcome, settings: &Settings) -> (bool, bool, f64) {
    let time = outcome.usage.time().div_duration_f64(settings.time_limit);
    let memory = (outcome.usage.memory_kb * 1024) as f64 / settings.memory_limit_bytes as f64;
    let share = if memory > 0.75 {
        time.max(memory)
    } else {
        time
    };
    (breaks_a_limit(outcome), outcome.verdict.is_failure(), share)
}
