//! The recipes that a search starts from, and the steps that it takes.

use std::collections::HashSet;

use super::super::form::Form;
use super::family::Family;
use super::knobs::{Kind, Knob, Setting};
use super::{Recipe, Recipes};
use crate::base::random::Random;
use crate::input::model::limits::SizeRole;

fn is_graph(knob: &Knob) -> bool {
    matches!(knob.kind, Kind::Structure | Kind::Pairs)
}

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
        if self.knobs.iter().any(is_graph) {
            themes.extend(self.end_to_end().filter(|it| !themes.contains(it)));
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

    /// Random values, with the first few sizes at their least and most in every combination.
    /// The first has all at their most.
    pub fn lopsided(&self) -> Vec<Recipe> {
        self.at_both_ends(vec![self.plain()], Kind::Size)
    }

    /// The start at the first vertex and the goal at the last, where the forms expect them.
    fn end_to_end(&self) -> Option<Recipe> {
        let is_end = |knob: &Knob| match knob.kind {
            Kind::Number => knob.is_wide,
            // A start passes for a size when the goal's limit names it.
            Kind::Size => knob.follows && self.limits.outlooks()[knob.id].role == SizeRole::Small,
            _ => false,
        };
        let mut ends = [Family::Lowest, Family::Highest].into_iter();
        let recipe = self.with(&self.plain(), |knob| {
            is_end(knob).then(|| ends.next())?.map(Setting::Family)
        });
        self.knobs.iter().any(is_end).then_some(recipe)
    }

    /// A chain of the highest values with a start and a goal at its ends, if the input has all that.
    /// With no graph, the first series that earlier numbers bound may be parents, so it is highest.
    pub fn longest_path(&self) -> Option<Recipe> {
        if !self.knobs.iter().any(is_graph) {
            let parents = (self.knobs.iter()).find(|it| it.kind == Kind::Series && it.follows)?;
            let highest = Setting::Family(Family::Highest);
            return Some(self.with(&self.plain(), |it| (it.id == parents.id).then_some(highest)));
        }
        Some(self.with(&self.end_to_end()?, |knob| match knob.kind {
            _ if is_graph(knob) => Some(Setting::Form(Some(Form::Chain))),
            Kind::Series => Some(Setting::Family(Family::Highest)),
            _ => None,
        }))
    }

    /// One series rising and the other falling, if there are just two: then each value is as far
    /// from its like as it can be.
    pub fn opposed(&self) -> Option<Recipe> {
        let series = Vec::from_iter(self.knobs.iter().filter(|it| it.kind == Kind::Series));
        let [first, second] = series[..] else {
            return None;
        };
        Some(self.with(&self.plain(), |knob| match knob.id {
            _ if knob.kind != Kind::Series => None,
            id if id == first.id => Some(Setting::Family(Family::Ascending)),
            id => (id == second.id).then_some(Setting::Family(Family::Descending)),
        }))
    }

    /// A chain in each other way of writing it down. Many a solution is quick from one end alone.
    pub fn turned_chains(&self) -> Vec<Recipe> {
        let mut chains = Vec::new();
        for listed in &self.knobs {
            let others = listed.options.iter().skip(1);
            for &listing in others.filter(|it| matches!(it, Setting::Listing(_))) {
                chains.push(self.with(&self.plain(), |knob| match knob.kind {
                    _ if knob.id != listed.id => None,
                    Kind::Detail => Some(listing),
                    _ => Some(Setting::Form(Some(Form::Chain))),
                }));
            }
        }
        chains
    }

    /// [`Self::lopsided`], with the lone numbers and then all other values at their ends too; then the themes.
    pub fn corners(&self) -> Vec<Recipe> {
        let mut corners = Vec::new();
        for recipe in self.at_both_ends(self.lopsided(), Kind::Number) {
            corners.extend(
                [Family::Random, Family::Highest, Family::Lowest].map(|family| {
                    let setting = Setting::Family(family);
                    self.with(&recipe, |knob| {
                        (knob.kind == Kind::Series).then_some(setting)
                    })
                }),
            );
        }
        corners.extend(self.themes());
        corners.extend(self.neighbours(&self.plain()));
        let mut seen = HashSet::new();
        corners.retain(|corner| seen.insert(corner.clone()));
        corners
    }

    /// `recipes`, in which the knobs of `kind` are at their most, and again with each at its least.
    fn at_both_ends(&self, mut recipes: Vec<Recipe>, kind: Kind) -> Vec<Recipe> {
        const MOST_KNOBS: usize = 3;
        let knobs = (self.knobs.iter()).filter(|it| it.kind == kind && it.options.len() > 1);
        for lowered in knobs.take(MOST_KNOBS) {
            let lowest =
                |knob: &Knob| (knob.id == lowered.id).then_some(Setting::Family(Family::Lowest));
            recipes.extend(Vec::from_iter(
                recipes.iter().map(|it| self.with(it, lowest)),
            ));
        }
        recipes
    }

    /// The recipe with each size in turn at half its range.
    pub fn halved(&self, recipe: &Recipe) -> Vec<Recipe> {
        self.with_each_size(recipe, Family::Quarters(2))
    }

    /// The recipe with each size in turn one below its largest.
    pub fn shortened(&self, recipe: &Recipe) -> Vec<Recipe> {
        self.with_each_size(recipe, Family::BelowHighest)
    }

    /// The recipe with each size in turn as low as the edges of a sparse graph.
    pub fn thinned(&self, recipe: &Recipe) -> Vec<Recipe> {
        self.with_each_size(recipe, Family::Sparse)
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
