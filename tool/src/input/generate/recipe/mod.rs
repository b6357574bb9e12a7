//! Recipes: a few choices that make an input of one kind, at any scale up to the limits.

mod arithmetic;
mod family;
mod knobs;
mod plan;
#[cfg(test)]
mod tests;
mod themes;

use self::family::Family;
pub(super) use self::knobs::Listing;
use self::knobs::{Kind, Knob, Setting};
use self::plan::Part;
pub(super) use self::plan::Plan;
use super::maker::Maker;
use super::style::Style;
use super::{MOST_VALUES, Size, Variant};
use crate::base::random::Random;
use crate::input::model::limits::{Limits, SizeRole};
use crate::input::model::value::Input;

const ATTEMPTS: u64 = 2;
/// Sizes within this factor of the main one shrink in step with it.
const PEERS: f64 = 16.0;

/// All the recipes of some limits.
#[derive(Clone, Debug)]
pub struct Recipes {
    limits: Limits,
    knobs: Vec<Knob>,
    seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// An option of each knob.
    choices: Vec<usize>,
    /// The knob of a number that a scale lowers, in place of the sizes.
    along: Option<usize>,
}

/// An input that meets its limits.
pub struct Scaled {
    pub input: Input,
    /// The name and the value of the main size, if there is any.
    pub size: Option<(String, i128)>,
}

impl Recipes {
    pub fn new(limits: &Limits, seed: u64) -> Self {
        Self {
            limits: limits.clone(),
            knobs: knobs::knobs(limits),
            seed,
        }
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The input whose main size is `scale` times its largest, unless the recipe breaks a limit.
    pub fn make(&self, recipe: &Recipe, scale: f64) -> Option<Scaled> {
        let (full, _) = self.rehearse(recipe, &[])?;
        let (main, caps) = (self.main(recipe, &full), self.caps(recipe, &full, scale));
        (0..ATTEMPTS).find_map(|attempt| {
            let mut maker = self.maker(recipe, &caps, attempt);
            let input = maker.nodes(self.limits.nodes()).ok()?;
            self.limits.check(&input).ok()?;
            let parts = maker.plan?.parts;
            let size = main.and_then(|knob| {
                let ((top, value), cap) = (parts[knob.id].first?, parts[knob.id].cap);
                let is_many = knob.kind == Kind::Series;
                Some((
                    knob.name.clone(),
                    if is_many { cap.unwrap_or(top) } else { value },
                ))
            });
            Some(Scaled { input, size })
        })
    }

    /// About how many values the largest input has, unless that is too many to make.
    pub fn values(&self, recipe: &Recipe) -> Option<f64> {
        Some(self.rehearse(recipe, &[])?.1).filter(|&values| values <= MOST_VALUES as f64)
    }

    /// The same for whichever sizes give the most.
    pub fn most_values(&self) -> f64 {
        let plain = self.plain();
        let mut all = self.resized(&plain);
        all.push(plain);
        (all.iter().filter_map(|recipe| self.values(recipe))).fold(1.0, f64::max)
    }

    /// The scale at which the input has about this share of the values of the largest.
    pub fn scale_for(&self, recipe: &Recipe, share: f64) -> f64 {
        let Some((full, values)) = self.rehearse(recipe, &[]).filter(|_| share < 1.0) else {
            return 1.0;
        };
        let (mut low, mut high) = (share, 1.0);
        while high > 1.1 * low {
            let middle = (low * high).sqrt();
            match self.rehearse(recipe, &self.caps(recipe, &full, middle)) {
                Some((_, made)) if made <= share * values => low = middle,
                _ => high = middle,
            }
        }
        low
    }

    /// The same recipe with each number of a wide range as its main size.
    pub fn along_numbers(&self, recipe: &Recipe) -> Vec<Recipe> {
        let knobs = self.knobs.iter().enumerate();
        let wide = knobs.filter(|(_, knob)| knob.is_wide && !knob.follows);
        wide.map(|(at, _)| Recipe {
            along: Some(at),
            ..recipe.clone()
        })
        .collect()
    }

    /// What sets it apart from random values at the largest sizes.
    pub fn describe(&self, recipe: &Recipe) -> String {
        let chosen = self.knobs.iter().zip(&recipe.choices);
        let unusual = chosen.filter(|(_, choice)| **choice > 0);
        let words = Vec::from_iter(unusual.map(|(knob, &at)| knob.words(knob.options[at])));
        match words.is_empty() {
            true if self.knobs.iter().all(|knob| knob.kind == Kind::Size) => {
                "the largest sizes".to_owned()
            }
            true => "random values at the largest sizes".to_owned(),
            false => words.join(", "),
        }
    }

    fn maker(&self, recipe: &Recipe, caps: &[(usize, i128)], attempt: u64) -> Maker<'_> {
        let random = Random::new(self.seed.wrapping_add(attempt));
        let mut maker = Maker::new(&self.limits, random, Size::Max(Variant::Random), 0);
        let mut parts = vec![Part::default(); self.limits.outlooks().len() + 1];
        for (knob, &choice) in self.knobs.iter().zip(&recipe.choices) {
            let part = &mut parts[knob.id];
            part.rare.extend(&knob.rare);
            match knob.options[choice] {
                Setting::Family(family) => part.family = Some(family),
                Setting::Form(form) => part.form = form,
                Setting::Listing(listing) => part.listing = listing,
                Setting::Variant(Variant::Random) => {}
                Setting::Variant(variant) => maker.size = Size::Max(variant),
            }
        }
        // Floats know only styles.
        for (style, part) in maker.styles.iter_mut().zip(&parts) {
            *style = match part.family {
                Some(Family::Lowest) => Style::Lowest,
                Some(Family::Highest) => Style::Highest,
                Some(Family::Ascending) => Style::Ascending,
                Some(Family::Descending) => Style::Descending,
                _ => Style::Uniform,
            };
        }
        for &(id, cap) in caps {
            parts[id].cap = Some(cap);
        }
        maker.plan = Some(Plan {
            parts,
            form: None,
            listing: Listing::default(),
        });
        maker
    }

    fn rehearse(&self, recipe: &Recipe, caps: &[(usize, i128)]) -> Option<(Vec<Part>, f64)> {
        let mut maker = self.maker(recipe, caps, 0);
        let values = maker.rehearse(self.limits.nodes()).ok()?;
        Some((maker.plan?.parts, values))
    }

    /// The first size that is about as large as the greatest length; with no sizes, a number.
    fn main(&self, recipe: &Recipe, full: &[Part]) -> Option<&Knob> {
        if let Some(at) = recipe.along {
            return Some(&self.knobs[at]);
        }
        let value = |knob: &Knob| full[knob.id].first.map_or(0, |first| first.1);
        let free = || (self.knobs.iter()).filter(|knob| !knob.follows && value(knob) > 1);
        let sizes = || free().filter(|knob| knob.kind == Kind::Size);
        let is_length = |knob: &&Knob| {
            let role = self.limits.outlooks()[knob.id].role;
            matches!(role, SizeRole::Length | SizeRole::Plain)
        };
        let greatest = (sizes().filter(is_length).map(value).max()).or(sizes().map(value).max());
        match greatest {
            Some(most) => sizes().find(|knob| (most / 3..=most * 3).contains(&value(knob))),
            None => free().find(|knob| knob.is_wide),
        }
    }

    /// The lowered end of each range that the scale touches. A size far below the main one stays
    /// as it is while it can, so that growth is told in terms of the main one.
    fn caps(&self, recipe: &Recipe, full: &[Part], scale: f64) -> Vec<(usize, i128)> {
        let first = |knob: &Knob| full[knob.id].first.map(|it| (it.0 as f64, it.1 as f64));
        let main = self.main(recipe, full).filter(|_| scale < 1.0);
        let Some((main, (_, largest))) = main.and_then(|main| Some((main, first(main)?))) else {
            return Vec::new();
        };
        let cap = |knob: &Knob| {
            let (top, value) = first(knob).filter(|_| !knob.follows)?;
            let is_peer = (largest / PEERS..=largest * PEERS).contains(&value);
            let factor = match knob.kind {
                _ if knob.id == main.id => scale,
                Kind::Size | Kind::Number if is_peer => scale,
                _ if main.kind != Kind::Size => return None,
                Kind::Size if value > largest => scale,
                Kind::Size => (scale * largest / value.max(1.0)).min(1.0),
                _ => return None,
            };
            // Work often hangs on whether a size is odd, so the cap is odd if the limit is.
            let cap = ((top * factor).round() as i128).max(1);
            Some((knob.id, cap + ((full[knob.id].first?.0 - cap) & 1)))
        };
        self.knobs.iter().filter_map(cap).collect()
    }
}
