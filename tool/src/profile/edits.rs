//! Climbs by editing a small input itself. What defeats a pruned search follows no recipe.

use anyhow::Result;

use super::Meter;
use super::allowance::{Allowance, was_stopped};
use super::records::{Measure, Records};
use crate::base::random::Random;
use crate::input::generate::Recipes;
use crate::input::model::limits::Limits;
use crate::input::model::text;
use crate::input::model::value::Input;
use crate::input::shrink::vary;
use crate::judging::Settings;

const RUNS_IN_A_ROUND: usize = 600;
/// It gives up after this many runs for each value with no gain in steps, or after the most.
const PATIENCE: usize = 100;
const MOST_PATIENCE: usize = 1500;

pub struct Edits<'a> {
    meter: &'a Meter,
    limits: &'a Limits,
    allowance: Allowance,
    memory_limit_bytes: u64,
    random: Random,
    /// Those that broke a record.
    kept: Vec<Input>,
    records: Records,
    /// The latest with the most steps, so that the climb drifts across level ground.
    best: Option<(Input, u64)>,
    runs_since_gain: usize,
    patience: usize,
}

impl<'a> Edits<'a> {
    pub fn new(meter: &'a Meter, recipes: &'a Recipes, settings: &Settings, seed: u64) -> Self {
        Self {
            meter,
            limits: recipes.limits(),
            allowance: Allowance::new(settings.time_limit),
            memory_limit_bytes: settings.memory_limit_bytes,
            random: Random::new(seed),
            kept: Vec::new(),
            records: Records::default(),
            best: None,
            runs_since_gain: 0,
            patience: MOST_PATIENCE.min(PATIENCE * recipes.most_values() as usize),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.runs_since_gain >= self.patience
    }

    /// Takes in `starts`, and climbs for a round or until `go` says no. It gives an edited input
    /// that deserves a verdict, if there is a new one.
    pub fn advance(
        &mut self,
        starts: Vec<Input>,
        go: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Vec<u8>>> {
        for start in starts {
            if !self.kept.contains(&start) && go() {
                self.offer(&start)?;
            }
        }
        let before = self.records.holder(Measure::Steps);
        for _ in 0..RUNS_IN_A_ROUND {
            if self.is_spent() || !go() {
                break;
            }
            match self.child() {
                Some(child) if !self.offer(&child)? => return Ok(Some(self.text(&child))),
                Some(_) => {}
                None => self.runs_since_gain += self.patience / 10,
            }
        }
        let holder = self.records.holder(Measure::Steps);
        Ok((holder.filter(|_| holder != before)).map(|at| self.text(&self.kept[at])))
    }

    fn child(&mut self) -> Option<Input> {
        let mut parent = &self.best.as_ref()?.0;
        if self.random.one_in(4) {
            parent = &self.kept[self.random.choose(&self.records.holders())];
        }
        vary(self.limits, parent, &mut self.random)
    }

    /// Whether the run kept within the allowance.
    fn offer(&mut self, input: &Input) -> Result<bool> {
        let text = self.text(input);
        let reading = self.allowance.count(self.meter, &text)?;
        if self.records.offer(self.kept.len(), &reading) || self.kept.is_empty() {
            self.kept.push(input.clone());
        }
        let most = self.best.as_ref().map_or(0, |best| best.1);
        self.runs_since_gain = match reading.steps > most {
            true => 0,
            false => self.runs_since_gain + 1,
        };
        if reading.steps >= most {
            self.best = Some((input.clone(), reading.steps));
        }
        // The copy has more memory than the ordinary build, so it is not stopped where that is.
        Ok(!was_stopped(&reading) && reading.usage.memory_kb * 1024 <= self.memory_limit_bytes)
    }

    fn text(&self, input: &Input) -> Vec<u8> {
        text::write(self.limits.format(), input).into_bytes()
    }
}
