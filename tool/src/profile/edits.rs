//! Climbs by editing a small input itself. What defeats a pruned search follows no recipe.

use std::time::Duration;

use anyhow::Result;

use super::Meter;
use super::allowance::Allowance;
use super::records::{Measure, Records};
use crate::base::random::Random;
use crate::input::model::limits::Limits;
use crate::input::model::text;
use crate::input::model::value::Input;
use crate::input::shrink::vary;

const RUNS_IN_A_ROUND: usize = 500;
/// It gives up after this many runs with no gain in steps.
const PATIENCE: usize = 1500;

pub struct Edits<'a> {
    meter: &'a Meter,
    limits: &'a Limits,
    allowance: Allowance,
    random: Random,
    /// Those that broke a record.
    kept: Vec<Input>,
    records: Records,
    /// The latest with the most steps, so that the climb drifts across level ground.
    best: Option<(Input, u64)>,
    runs_since_gain: usize,
}

impl<'a> Edits<'a> {
    pub fn new(meter: &'a Meter, limits: &'a Limits, time_limit: Duration, seed: u64) -> Self {
        Self {
            meter,
            limits,
            allowance: Allowance::new(time_limit),
            random: Random::new(seed),
            kept: Vec::new(),
            records: Records::default(),
            best: None,
            runs_since_gain: 0,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.runs_since_gain >= PATIENCE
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
                // One that takes more than the allowance has had its verdict as a recipe.
                while !self.offer(&start)? && go() {}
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
                None => self.runs_since_gain += PATIENCE / 10,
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
        let Some(reading) = self.allowance.count(self.meter, &text)? else {
            return Ok(false);
        };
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
        Ok(true)
    }

    fn text(&self, input: &Input) -> Vec<u8> {
        text::write(self.limits.format(), input).into_bytes()
    }
}
