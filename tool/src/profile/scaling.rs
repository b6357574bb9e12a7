//! The slowest recipe, at other sizes.

use std::time::Duration;

use anyhow::Result;

use super::Meter;
use super::climb::SMALL;
use crate::input::generate::{Recipe, Recipes};
use crate::input::model::text;

#[derive(Clone, Debug)]
pub struct Scaling {
    pub(super) recipes: Recipes,
    pub(super) recipe: Recipe,
    /// What the main size is called, such as `n` or `the length of s`, and its value in full.
    pub(super) full: (String, i128),
}

/// A recipe's input at one scale.
#[derive(Clone, Debug)]
pub struct Specimen {
    pub text: Vec<u8>,
    pub size: i128,
}

impl Scaling {
    /// The input whose main size is about `scale` times its largest, for a scale up to 1.
    ///
    /// `None` if it has no size, or the limits allow none so small.
    pub fn at(&self, scale: f64) -> Option<Specimen> {
        let made = self.recipes.make(&self.recipe, scale)?;
        let (_, size) = made.size?;
        let text = text::write(self.recipes.limits().format(), &made.input).into_bytes();
        Some(Specimen { text, size })
    }

    /// Makes a number the main size if the work follows that, and hardly the lengths: as it does
    /// with a few test cases of one large number each.
    pub(super) fn aim(&mut self, meter: &Meter) -> Result<()> {
        const BUDGET: u64 = 50_000_000;
        if self
            .recipes
            .values(&self.recipe)
            .is_none_or(|it| it > SMALL)
        {
            return Ok(());
        }
        let steps = |scaling: &Self, scale| -> Result<Option<u64>> {
            let cpu = Duration::from_millis(300);
            let count = |it: Specimen| Ok(meter.count_within(&it.text, BUDGET, cpu)?.steps);
            scaling.at(scale).map(count).transpose()
        };
        let (Some(full), Some(quarter)) = (steps(self, 1.0)?, steps(self, 0.25)?) else {
            return Ok(());
        };
        let mut least = if quarter > full / 6 { full / 30 } else { 0 };
        for recipe in self.recipes.along_numbers(&self.recipe) {
            let Some(full) = self.recipes.make(&recipe, 1.0).and_then(|made| made.size) else {
                continue;
            };
            let size = full.1.max(1);
            let other = Self {
                recipes: self.recipes.clone(),
                recipe,
                full,
            };
            if let Some(steps) = steps(&other, (size as f64).powf(-0.75))?
                && steps < least
            {
                (least, *self) = (steps, other);
            }
        }
        Ok(())
    }
}
