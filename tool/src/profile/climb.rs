//! Climbs over recipes at sizes where a run is quick, and names those that deserve a full-size run.

use std::time::Duration;

use anyhow::Result;

use super::Meter;
use super::allowance::{Allowance, was_stopped};
use super::records::Measure;
use super::stage::{Stage, Trial};
use crate::base::random::Random;
use crate::input::generate::{Recipe, Recipes};
use crate::input::model::text;

/// The values in an input of the small stage, which counts guide.
pub const SMALL: f64 = 1500.0;
/// The middle one has a tenth of the largest input's, within these bounds. Work inside std that
/// is quadratic enough to time out then stands out in the CPU time.
const MIDDLE: [f64; 2] = [20_000.0, 150_000.0];
/// If a recipe takes more steps at the small stage, that stage gets smaller still.
const QUICK_STEPS: u64 = 3_000_000;
/// The rounds that follow a fixed course, from the likeliest recipes on.
const OPENING: usize = 3;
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
    /// Whether a smaller small stage may yet be quicker.
    may_lower: bool,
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
        let middle = (values / 10.0).clamp(MIDDLE[0], MIDDLE[1]);
        let mut shares = [SMALL, middle].map(|it| (it / values).min(1.0)).to_vec();
        shares.dedup();
        Self {
            meter,
            recipes,
            allowance: Allowance::new(time_limit),
            random: Random::new(seed),
            stages: shares.into_iter().map(Stage::new).collect(),
            may_lower: true,
            round: 0,
            named: Vec::new(),
        }
    }

    /// Climbs for one more round, or until `go` says no, and names recipes that it has not before,
    /// the likeliest first. It gives `None` once a whole round finds nothing to try.
    pub fn advance(&mut self, go: Go) -> Result<Option<Vec<Recipe>>> {
        let before = self.trials();
        let mut finalists = match self.climb(go) {
            Ok(()) if self.round > OPENING && self.trials() == before => return Ok(None),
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

    /// Whether the likeliest recipes have all been tried.
    pub fn is_past_opening(&self) -> bool {
        self.round > OPENING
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
        let (plain, themes) = (recipes.plain(), recipes.themes());
        self.try_small(&themes, usize::MAX, go)?;
        self.try_small(&recipes.turned_chains(), usize::MAX, go)?;
        // The plain recipe may make no input, as when many test cases have no `total`.
        self.try_small(&recipes.resized(&plain), usize::MAX, go)?;
        if round > 0 {
            for theme in &themes {
                self.try_small(&recipes.halved(theme), usize::MAX, go)?;
            }
            for leader in self.stages[0].leaders(LEADERS) {
                self.try_small(&recipes.resized(&leader), usize::MAX, go)?;
            }
        }
        // A pruned search is at its worst when there is no answer, which parity often decides.
        // And only few edges leave a graph its form.
        if round > 1 && recipes.most_values() <= SMALL {
            for theme in &themes {
                self.try_small(&recipes.shortened(theme), usize::MAX, go)?;
                self.try_small(&recipes.thinned(theme), usize::MAX, go)?;
            }
        }
        if round >= OPENING {
            self.wander(&themes, go)?;
        }

        let top = self.stages.len() - 1;
        let leaders = self.stages[0].leaders(if round == 0 { 2 } else { LEADERS });
        self.try_new(top, &themes[..1], 1, go)?;
        self.try_new(top, &leaders, LEADERS, go)?;
        // Only the larger stage shows the time inside std, so it needs a climb of its own.
        if round > 0 {
            self.try_new(top, &recipes.resized(&plain), 4, go)?;
        }
        if round > 1 {
            self.try_new(top, &themes, 16, go)?;
        }
        for measure in [Measure::Time, Measure::Memory, Measure::Steps] {
            let leader = self.holder(top, measure).filter(|_| round >= OPENING);
            if let Some(leader) = leader.map(|it| it.recipe.clone()) {
                self.try_new(top, &recipes.resized(&leader), 3, go)?;
                self.try_new(top, &recipes.neighbours(&leader), 6, go)?;
            }
        }
        Ok(())
    }

    /// Tries neighbours of the leaders, and crosses of them.
    fn wander(&mut self, themes: &[Recipe], go: Go) -> Step {
        for turn in 0..4 {
            let leaders = self.stages[0].leaders(LEADERS);
            // Every other turn is the best one's.
            let place = turn % 2 * (self.round + turn / 2);
            if let Some(leader) = leaders.get(place % leaders.len().max(1)) {
                self.try_small(&self.recipes.neighbours(leader), 40, go)?;
            }
        }
        for _ in 0..80 {
            let mut parents = self.stages[0].leaders(LEADERS);
            parents.push(themes[self.random.index(themes.len())].clone());
            let [one, other] = [(); 2].map(|()| &parents[self.random.index(parents.len())]);
            let child = self.recipes.cross(one, other, &mut self.random);
            self.try_small(&[child], 1, go)?;
        }
        Ok(())
    }

    fn try_small(&mut self, recipes: &[Recipe], most: usize, go: Go) -> Step {
        let unknown = Vec::from_iter(recipes.iter().filter(|it| !self.stages[0].knows(it)));
        for recipe in unknown.into_iter().take(most) {
            self.lower().map_err(Halt::Error)?;
            self.try_new(0, std::slice::from_ref(recipe), 1, go)?;
        }
        Ok(())
    }

    /// Lowers the small stage if its leader is slow and that helps, as with an exponential search.
    fn lower(&mut self) -> Result<()> {
        let leader = self.holder(0, Measure::Steps);
        let slow = leader.filter(|it| self.may_lower && it.reading.steps > QUICK_STEPS);
        let Some(recipe) = slow.map(|it| it.recipe.clone()) else {
            return Ok(());
        };
        for factor in [0.75, 0.5, 0.3, 0.15] {
            let share = self.stages[0].share * factor;
            if let Some((_, text)) = self.make(&recipe, share)
                && !self.meter.count(&text, QUICK_STEPS / 4)?.over_budget
            {
                if self.stages.len() > 1 {
                    self.stages.remove(0);
                }
                self.stages.insert(0, Stage::new(share));
                return Ok(());
            }
        }
        self.may_lower = false;
        Ok(())
    }

    /// The scale for a share of the values, and the input.
    fn make(&self, recipe: &Recipe, share: f64) -> Option<(f64, Vec<u8>)> {
        self.recipes.values(recipe)?;
        let scale = self.recipes.scale_for(recipe, share);
        let input = self.recipes.make(recipe, scale)?.input;
        let text = text::write(self.recipes.limits().format(), &input);
        Some((scale, text.into_bytes()))
    }

    /// Counts the first `most` recipes that the stage has not seen.
    fn try_new(&mut self, at: usize, recipes: &[Recipe], mut most: usize, go: Go) -> Step {
        for recipe in recipes {
            if most == 0 || self.stages[at].knows(recipe) {
                continue;
            }
            if !go() {
                return Err(Halt::Late);
            }
            most -= 1;
            let made = self.make(recipe, self.stages[at].share);
            let stage = &mut self.stages[at];
            let Some((scale, text)) = made.filter(|it| !stage.knows_text(&it.1)) else {
                stage.pass_over(recipe);
                continue;
            };
            let reading = (self.allowance.count(self.meter, &text)).map_err(Halt::Error)?;
            let is_costly = was_stopped(&reading);
            let trial = Trial {
                recipe: recipe.clone(),
                scale,
                reading,
            };
            stage.add(trial, &text);
            if is_costly {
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
                .find(|it| self.round > OPENING + 1 && !self.named.contains(&it.recipe)),
        ];
        let finalists = finalists.into_iter().flatten();
        finalists.map(|trial| trial.recipe.clone()).collect()
    }
}
