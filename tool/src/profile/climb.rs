//! Climbs over recipes at sizes where a run is quick, and names those that deserve a full-size run.

use std::time::Duration;

use anyhow::Result;

use super::Meter;
use super::allowance::Allowance;
use super::records::Measure;
use super::stage::{Stage, Trial};
use crate::base::random::Random;
use crate::input::generate::{Recipe, Recipes};
use crate::input::model::text;
use crate::run::Exit;

/// The values in an input of the small stage, which counts guide.
pub const SMALL: f64 = 1500.0;
/// And of the middle one, at which quadratic work inside std stands out in the CPU time.
const MIDDLE: f64 = 24_000.0;
/// If the plain recipe takes more steps at the small stage, that stage gets smaller still.
const QUICK_STEPS: u64 = 3_000_000;
const LEADERS: usize = 8;
/// A shallower recursion overflows no stack at any size.
const DEEP: u64 = 200;

pub struct Climb<'a> {
    meter: &'a Meter,
    recipes: &'a Recipes,
    allowance: Allowance,
    random: Random,
    /// The small one, and the middle one unless the small one is at full size.
    stages: Vec<Stage>,
    is_settled: bool,
    round: usize,
    named: Vec<Recipe>,
}

enum Halt {
    /// It took more than the allowance.
    Costly(Recipe),
    Late,
    Error(anyhow::Error),
}

type Step = Result<(), Halt>;
/// Is asked before each run whether to go on.
type Go<'a> = &'a mut dyn FnMut() -> bool;

impl<'a> Climb<'a> {
    pub fn new(meter: &'a Meter, recipes: &'a Recipes, time_limit: Duration, seed: u64) -> Self {
        let values = recipes.most_values();
        let mut shares = [SMALL, MIDDLE].map(|it| (it / values).min(1.0)).to_vec();
        shares.dedup();
        Self {
            meter,
            recipes,
            allowance: Allowance::new(time_limit),
            random: Random::new(seed),
            stages: shares.into_iter().map(Stage::new).collect(),
            is_settled: false,
            round: 0,
            named: Vec::new(),
        }
    }

    /// Climbs for one more round, or until `go` says no, and names recipes that it has not before,
    /// the likeliest first. It gives `None` once a whole round finds nothing to try.
    pub fn advance(&mut self, go: Go) -> Result<Option<Vec<Recipe>>> {
        let before = self.trials();
        let mut finalists = match self.climb(go) {
            Ok(()) if self.round > 1 && self.trials() == before => return Ok(None),
            Ok(()) | Err(Halt::Late) => {
                self.round += 1;
                self.finalists()
            }
            Err(Halt::Costly(recipe)) => vec![recipe],
            Err(Halt::Error(error)) => return Err(error),
        };
        finalists.retain(|recipe| {
            let is_new = !self.named.contains(recipe);
            self.named.extend(is_new.then(|| recipe.clone()));
            is_new
        });
        Ok(Some(finalists))
    }

    /// How many rounds are over.
    pub fn rounds(&self) -> usize {
        self.round
    }

    /// The recipes that hold records at the largest stage.
    pub fn leaders(&self) -> Vec<Recipe> {
        self.stages[self.stages.len() - 1].leaders(LEADERS)
    }

    fn trials(&self) -> usize {
        self.stages.iter().map(|stage| stage.trials.len()).sum()
    }

    fn climb(&mut self, go: Go) -> Step {
        let (recipes, round) = (self.recipes, self.round);
        self.settle(go)?;
        let themes = recipes.themes();
        self.try_new(0, &themes, usize::MAX, go)?;
        let starts = match round {
            1 => themes.clone(),
            _ => self.stages[0].leaders(LEADERS),
        };
        // The plain recipe may make no input, as when many test cases have no `total`.
        for start in [recipes.plain()].iter().chain(&starts) {
            self.try_new(0, &recipes.resized(start), usize::MAX, go)?;
        }
        for turn in 0..if round == 0 { 3 } else { 6 } {
            let leaders = self.stages[0].leaders(LEADERS);
            // Every other turn is the best one's.
            let place = turn % 2 * (1 + round + turn / 2);
            if let Some(leader) = leaders.get(place % leaders.len().max(1)) {
                self.try_new(0, &recipes.neighbours(leader), 30, go)?;
            }
        }
        for _ in 0..if round == 0 { 20 } else { 100 } {
            let mut parents = self.stages[0].leaders(LEADERS);
            parents.push(themes[self.random.index(themes.len())].clone());
            let [one, other] = [(); 2].map(|()| &parents[self.random.index(parents.len())]);
            let child = recipes.cross(one, other, &mut self.random);
            self.try_new(0, &[child], 1, go)?;
        }

        let top = self.stages.len() - 1;
        self.try_new(top, &[recipes.plain()], 1, go)?;
        self.try_new(top, &self.stages[0].leaders(LEADERS), LEADERS, go)?;
        if round > 0 {
            self.try_new(top, &themes, 24, go)?;
            for measure in [Measure::Time, Measure::Memory] {
                if let Some(leader) = self.holder(top, measure).map(|it| it.recipe.clone()) {
                    self.try_new(top, &recipes.resized(&leader), 4, go)?;
                    self.try_new(top, &recipes.neighbours(&leader), 8, go)?;
                }
            }
        }
        Ok(())
    }

    /// Lowers the small stage while it is slow and that helps, as it does for an exponential search.
    fn settle(&mut self, go: Go) -> Step {
        let plain = [self.recipes.plain()];
        let steps = |stage: &Stage| stage.trial(&plain[0]).map_or(0, |it| it.reading.steps);
        self.try_new(0, &plain, 1, go)?;
        while !self.is_settled && steps(&self.stages[0]) > QUICK_STEPS {
            self.stages
                .insert(0, Stage::new(self.stages[0].share * 0.6));
            let step = self.try_new(0, &plain, 1, go);
            if step.is_err() || steps(&self.stages[0]) > steps(&self.stages[1]) / 4 * 3 {
                self.stages.remove(0);
                self.is_settled = true;
                return step;
            }
            self.stages.truncate(2);
        }
        self.is_settled = true;
        Ok(())
    }

    /// Counts the first `most` recipes that the stage has not seen.
    fn try_new(&mut self, at: usize, recipes: &[Recipe], mut most: usize, go: Go) -> Step {
        for recipe in recipes {
            let stage = &mut self.stages[at];
            if most == 0 || stage.knows(recipe) {
                continue;
            }
            if !go() {
                return Err(Halt::Late);
            }
            most -= 1;
            let scale = self.recipes.scale_for(recipe, stage.share);
            let made = (self.recipes.values(recipe)).and_then(|_| self.recipes.make(recipe, scale));
            let text = made.map(|it| text::write(self.recipes.limits().format(), &it.input));
            let Some(text) = text.filter(|text| !stage.knows_text(text.as_bytes())) else {
                stage.pass_over(recipe);
                continue;
            };
            let counted = self.allowance.count(self.meter, text.as_bytes());
            let Some(reading) = counted.map_err(Halt::Error)? else {
                return Err(Halt::Costly(recipe.clone()));
            };
            let is_stopped = matches!(
                reading.exit,
                Exit::TimedOut | Exit::TooMuchMemory | Exit::TooMuchOutput
            );
            let trial = Trial {
                recipe: recipe.clone(),
                scale,
                reading,
            };
            stage.add(trial, text.as_bytes());
            if is_stopped {
                return Err(Halt::Costly(recipe.clone()));
            }
        }
        Ok(())
    }

    fn holder(&self, stage: usize, measure: Measure) -> Option<&Trial> {
        let stage = &self.stages[stage];
        Some(&stage.trials[stage.records.holder(measure)?])
    }

    fn finalists(&self) -> Vec<Recipe> {
        let top = self.stages.iter().rposition(|it| !it.trials.is_empty());
        let top = top.unwrap_or(0);
        let forecast = |trial: &Trial| trial.forecast(self.stages[0].trial(&trial.recipe));
        let mut ranked: Vec<_> = self.stages[top].trials.iter().collect();
        ranked.sort_by(|a, b| forecast(b).total_cmp(&forecast(a)));
        let finalists = [
            ranked.first().copied(),
            self.holder(top, Measure::Time),
            (self.holder(top, Measure::Depth)).filter(|it| it.reading.depth > DEEP),
            self.holder(top, Measure::Memory),
            // Steps differ in cost, so the runners-up get their turns.
            (ranked.iter().skip(1).copied())
                .find(|it| self.round > 1 && !self.named.contains(&it.recipe)),
        ];
        let finalists = finalists.into_iter().flatten();
        finalists.map(|trial| trial.recipe.clone()).collect()
    }
}
