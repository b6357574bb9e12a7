//! The recipes that have been counted at one scale.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use super::Reading;
use super::records::Records;
use crate::input::generate::Recipe;

pub struct Trial {
    pub recipe: Recipe,
    pub scale: f64,
    pub reading: Reading,
}

impl Trial {
    /// The steps at full size, if each counter keeps growing as it did since `smaller`.
    pub fn forecast(&self, smaller: Option<&Self>) -> f64 {
        let Some(smaller) = smaller.filter(|it| it.scale < self.scale) else {
            return self.reading.steps as f64 / self.scale;
        };
        let counters = self.reading.counters.iter().zip(&smaller.reading.counters);
        let forecasts = counters.map(|(&now, &before)| {
            // A count of a few tells nothing about growth.
            let growth = (now as f64 + 8.0) / (before as f64 + 8.0);
            let exponent = growth.log(self.scale / smaller.scale).max(0.0);
            now as f64 / self.scale.powf(exponent)
        });
        forecasts.sum()
    }
}

#[derive(Default)]
pub struct Stage {
    /// The share of a largest input's values that its inputs have.
    pub share: f64,
    pub trials: Vec<Trial>,
    pub records: Records,
    /// A recipe has no trial if it makes no input, or the same as another.
    places: HashMap<Recipe, Option<usize>>,
    texts: HashSet<u64>,
    hasher: RandomState,
}

impl Stage {
    pub fn new(share: f64) -> Self {
        Self {
            share,
            ..Self::default()
        }
    }

    pub fn knows(&self, recipe: &Recipe) -> bool {
        self.places.contains_key(recipe)
    }

    pub fn knows_text(&self, text: &[u8]) -> bool {
        self.texts.contains(&self.hasher.hash_one(text))
    }

    pub fn pass_over(&mut self, recipe: &Recipe) {
        self.places.insert(recipe.clone(), None);
    }

    pub fn add(&mut self, trial: Trial, text: &[u8]) {
        let place = self.trials.len();
        self.texts.insert(self.hasher.hash_one(text));
        self.places.insert(trial.recipe.clone(), Some(place));
        self.records.offer(place, &trial.reading);
        self.trials.push(trial);
    }

    pub fn trial(&self, recipe: &Recipe) -> Option<&Trial> {
        Some(&self.trials[(*self.places.get(recipe)?)?])
    }

    /// The holders of records, the one with the most steps first.
    pub fn leaders(&self, most: usize) -> Vec<Recipe> {
        let holders = self.records.holders().into_iter().take(most);
        holders.map(|at| self.trials[at].recipe.clone()).collect()
    }
}
