//! The recipes that a search starts from, and the steps that it takes.

use std::collections::HashSet;

use super::family::Family;
use super::knobs::{Kind, Knob, Setting};
use super::{Recipe, Recipes};
use crate::base::random::Random;

impl Recipes {
    /// Random values at the largest sizes.
    pub fn plain(&self) -> Recipe {
        Recipe {
            choices: vec![0; self.knobs.len()],
            along: None,
        }
    }

    /// Recipes in which all values agree, since a slow case often needs several to.
    pub fn themes(&self) -> Vec<Recipe> {
        let plain = self.plain();
        let mut themes = vec![plain.clone()];
        let is_value = |knob: &Knob| matches!(knob.kind, Kind::Number | Kind::Series);
        // The ends of a range or a path, as far apart as they can be, and as near.
        for ends in [[0, 1], [1, 0]] {
            let mut ends = ends.into_iter().cycle();
            themes.push(self.with(&plain, |knob| {
                let end = ends.by_ref().take(usize::from(knob.is_wide)).next()?;
                Some(Setting::Family([Family::Lowest, Family::Highest][end]))
            }));
        }
        let bases = themes.clone();
        for knob in self.knobs.iter().filter(|knob| knob.kind != Kind::Size) {
            for &setting in &knob.options {
                let set = |base, is_set: &dyn Fn(&Knob) -> bool| {
                    self.with(base, |other| is_set(other).then_some(setting))
                };
                match knob.kind {
                    Kind::Structure | Kind::Pairs => {
                        let is_it = |other: &Knob| other.id == knob.id;
                        themes.extend(bases.iter().map(|base| set(base, &is_it)));
                    }
                    Kind::Series => themes.push(set(&plain, &|other| other.kind == Kind::Series)),
                    Kind::Number => themes.push(set(&plain, &is_value)),
                    Kind::Size | Kind::Detail => {}
                }
            }
        }
        let mut seen = HashSet::new();
        themes.retain(|theme| seen.insert(theme.clone()));
        themes
    }

    /// The recipe with each size in turn at half its range.
    pub fn halved(&self, recipe: &Recipe) -> Vec<Recipe> {
        self.with_each_size(recipe, Family::Quarters(2))
    }

    /// The recipe with each size in turn one below its largest.
    pub fn shortened(&self, recipe: &Recipe) -> Vec<Recipe> {
        self.with_each_size(recipe, Family::BelowHighest)
    }

    /// The halved ones, and then with each at its least.
    pub fn resized(&self, recipe: &Recipe) -> Vec<Recipe> {
        [
            self.halved(recipe),
            self.with_each_size(recipe, Family::Lowest),
        ]
        .concat()
    }

    fn with_each_size(&self, recipe: &Recipe, family: Family) -> Vec<Recipe> {
        let sizes = (self.knobs.iter()).filter(|it| matches!(it.kind, Kind::Size | Kind::Number));
        let setting = Setting::Family(family);
        let with = |size: &Knob| self.with(recipe, |knob| (knob.id == size.id).then_some(setting));
        sizes.map(with).collect()
    }

    /// Every recipe that differs in one choice. The earlier options of all knobs come first.
    pub fn neighbours(&self, recipe: &Recipe) -> Vec<Recipe> {
        let most = self.knobs.iter().map(|knob| knob.options.len()).max();
        let mut neighbours = Vec::new();
        for option in 0..most.unwrap_or(0) {
            for (at, knob) in self.knobs.iter().enumerate() {
                if option < knob.options.len() && option != recipe.choices[at] {
                    let mut neighbour = recipe.clone();
                    neighbour.choices[at] = option;
                    neighbours.push(neighbour);
                }
            }
        }
        neighbours
    }

    /// Changes a few choices, at random or to those of `other`.
    pub fn cross(&self, recipe: &Recipe, other: &Recipe, random: &mut Random) -> Recipe {
        let mut child = recipe.clone();
        for _ in 0..(1 + random.index(3)).min(self.knobs.len()) {
            let at = random.index(self.knobs.len());
            let options = self.knobs[at].options.len();
            child.choices[at] = match random.index(4) {
                0 => other.choices[at],
                // The earlier options are the likelier ones.
                1 => random.index(options.min(5)),
                _ => random.index(options),
            };
        }
        child
    }

    /// Gives each knob the setting that `choose` has for it, if that is among its options.
    fn with(&self, recipe: &Recipe, mut choose: impl FnMut(&Knob) -> Option<Setting>) -> Recipe {
        let mut recipe = recipe.clone();
        for (knob, choice) in self.knobs.iter().zip(&mut recipe.choices) {
            let setting = choose(knob);
            let found = knob.options.iter().position(|&it| Some(it) == setting);
            *choice = found.unwrap_or(*choice);
        }
        recipe
    }
}
