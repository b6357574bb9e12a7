//! What a recipe may choose, under some limits.

use super::super::form::Form;
use super::super::{Variant, graph, variants};
use super::family::Family;
use crate::input::model::format::{Expression, Operator};
use crate::input::model::limits::rule::{
    Array, Integers, Length, Rule, RuleNode, Structure, names,
};
use crate::input::model::limits::{Limits, Scope, SizeRole, cells};

/// A range of more numbers than this is no alphabet, and no choice of a query's kind.
const NARROW: i128 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Family(Family),
    /// With none, each end of an edge follows its own family.
    Form(Option<Form>),
    Listing(Listing),
    /// How a product is split between its factors, or how a map is drawn.
    Variant(Variant),
}

/// How a graph is written down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listing {
    #[default]
    InOrder,
    LabelsReversed,
    LinesReversed,
    EndsSwapped,
    Shuffled,
    /// Of a binary tree: with left and right exchanged.
    Mirrored,
}

impl Listing {
    const OF_EDGES: &[Self] = &[
        Self::InOrder,
        Self::LabelsReversed,
        Self::LinesReversed,
        Self::EndsSwapped,
        Self::Shuffled,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A number that counts things.
    Size,
    /// Any other that is read once.
    Number,
    /// Numbers, letters or words that are read many times.
    Series,
    /// A form that the limits ask for.
    Structure,
    /// A form for pairs that may be edges, or may be queries.
    Pairs,
    Detail,
}

/// One choice.
#[derive(Clone, Debug)]
pub struct Knob {
    pub name: String,
    pub kind: Kind,
    /// The set of numbers that it is about. Words have the one after the last.
    pub id: usize,
    /// The first is the usual one.
    pub options: Vec<Setting>,
    /// Whether earlier numbers alone bound it, so that it shrinks with them.
    pub follows: bool,
    /// Whether it holds numbers of a wide range.
    pub is_wide: bool,
    /// Values that may occur only a few times, as the start of a maze does.
    pub rare: Vec<i128>,
}

pub fn knobs(limits: &Limits) -> Vec<Knob> {
    let mut survey = Survey {
        limits,
        knobs: Vec::new(),
    };
    survey.nodes(limits.nodes(), 0);
    if limits.outlooks().iter().any(|it| !it.factors.is_empty()) {
        let splits = [Variant::Random, Variant::Tall, Variant::Wide];
        survey.add("", Kind::Detail, 0, splits.map(Setting::Variant));
    }
    if variants(limits).contains(&Variant::Open) {
        let maps = [Variant::Random, Variant::Open, Variant::Winding];
        survey.add("", Kind::Structure, 0, maps.map(Setting::Variant));
    }
    survey.knobs
}

/// The id under which an array's form is kept.
pub fn first_id(rule: &Rule) -> Option<usize> {
    let rule = rule.fields().first().unwrap_or(rule);
    rule.integers().map(|set| set.id)
}

struct Survey<'a> {
    limits: &'a Limits,
    knobs: Vec<Knob>,
}

impl Survey<'_> {
    fn add(
        &mut self,
        name: &str,
        kind: Kind,
        id: usize,
        options: impl IntoIterator<Item = Setting>,
    ) -> &mut Knob {
        let at = self.knobs.len();
        self.knobs.push(Knob {
            name: name.to_owned(),
            kind,
            id,
            options: options.into_iter().collect(),
            follows: false,
            is_wide: false,
            rare: Vec::new(),
        });
        &mut self.knobs[at]
    }

    fn families(&mut self, name: &str, kind: Kind, id: usize, lists: &[&[Family]]) -> &mut Knob {
        let options = lists.concat().into_iter().map(Setting::Family);
        self.add(name, kind, id, options)
    }

    /// `depth` counts the arrays and loops around.
    fn nodes(&mut self, nodes: &[RuleNode], depth: usize) {
        for node in nodes {
            match node {
                RuleNode::Variable { name, rule } => self.rule(name, rule, depth),
                RuleNode::Repeat { count, body, .. } => {
                    self.length("the number of rounds", count);
                    self.nodes(body, depth + 1);
                }
                RuleNode::Choice { arms, .. } => {
                    arms.iter().for_each(|arm| self.nodes(&arm.1, depth))
                }
            }
        }
    }

    fn length(&mut self, name: &str, length: &Length) {
        if let Length::Free(set) = length {
            self.size(name, set);
        }
    }

    fn size(&mut self, name: &str, set: &Integers) {
        let families = if is_fixed(set) {
            1
        } else {
            Family::SIZES.len()
        };
        let families = &Family::SIZES[..families];
        self.families(name, Kind::Size, set.id, &[families]).follows = follows(&set.high());
    }

    fn rule(&mut self, name: &str, rule: &Rule, depth: usize) {
        match rule {
            Rule::Integer(set) => self.integers(set.name.as_deref().unwrap_or(name), set, depth),
            Rule::Char(set) => {
                self.families(
                    name,
                    Kind::Series,
                    set.id,
                    &[Family::SERIES, Family::LETTERS],
                );
            }
            Rule::Float(floats) => {
                self.families(name, Kind::Series, floats.id, &[&Family::SERIES[..5]]);
            }
            Rule::Word(_) => {
                let id = self.limits.outlooks().len();
                if self.knobs.iter().all(|knob| knob.id != id) {
                    self.families(name, Kind::Series, id, &[Family::SERIES]);
                }
            }
            Rule::Tuple(fields) => self.fields(name, fields, 0, depth),
            Rule::Text(array) | Rule::Array(array) => self.array(name, array, depth),
        }
    }

    fn fields(&mut self, name: &str, fields: &[Rule], first: usize, depth: usize) {
        for (at, field) in fields.iter().enumerate().skip(first) {
            self.rule(&format!("{name}.{at}"), field, depth);
        }
    }

    fn integers(&mut self, name: &str, set: &Integers, depth: usize) {
        let role = self.limits.outlooks()[set.id].role;
        if role >= SizeRole::Bound || set.is_shared() || role == SizeRole::Small && depth == 0 {
            return self.size(name, set);
        }
        let is_wide = !set.names().is_empty() || set.domain(&Scope::default()).count() > NARROW;
        let (kind, lists): (_, &[_]) = match (depth, is_wide) {
            _ if is_fixed(set) => return,
            (0, _) => (Kind::Number, &[Family::NUMBERS, Family::ARITHMETIC]),
            (_, false) => (Kind::Series, &[Family::SERIES]),
            _ => (
                Kind::Series,
                &[Family::SERIES, Family::WIDE_SERIES, Family::ARITHMETIC],
            ),
        };
        let knob = self.families(name, kind, set.id, lists);
        (knob.follows, knob.is_wide) = (follows(&set.high()), is_wide);
    }

    fn array(&mut self, name: &str, array: &Array, depth: usize) {
        use Form::*;
        const TREES: &[Form] = &[Random, Chain, Star, Broom, Caterpillar, Balanced];
        const OTHERS: &[Form] = &[Dense, Ring, Lattice, Ladder, Funnel, Shortcuts, Triangles];
        self.length(&format!("the length of {name}"), &array.length);
        let fields = array.element.fields();
        match &array.structure {
            Structure::Graph(promised) => {
                let others = if promised.tree { &[] } else { OTHERS };
                self.forms(name, array, Kind::Structure, &[TREES, others].concat());
                self.listings(name, array, Listing::OF_EDGES);
                self.fields(name, fields, 2, depth + 1);
            }
            Structure::Parents => self.forms(name, array, Kind::Structure, TREES),
            Structure::Balanced(_) => self.forms(name, array, Kind::Structure, &TREES[..3]),
            Structure::BinaryTree { .. }
            | Structure::Traversal { .. }
            | Structure::SearchTree(_) => {
                let forms = [Random, Chain, Ring, Caterpillar, Balanced];
                self.forms(name, array, Kind::Structure, &forms);
                self.listings(name, array, &[Listing::InOrder, Listing::Mirrored]);
            }
            Structure::Columns(columns) => {
                let apart = || columns.iter().filter(|column| column.is_apart);
                apart().for_each(|column| self.array(&column.name, &column.array, depth));
                for (at, field) in fields.iter().enumerate() {
                    if !apart().any(|column| column.places.contains(&at)) {
                        self.rule(name, field, depth + 1);
                    }
                }
            }
            structure => {
                if matches!(structure, Structure::Sequence(it) if *it == Default::default())
                    && graph::looks_like_edges(array)
                {
                    self.forms(name, array, Kind::Pairs, &[&TREES[1..], OTHERS].concat());
                    self.listings(name, array, Listing::OF_EDGES);
                }
                self.rule(name, &array.element, depth + 1);
                self.cells(array);
            }
        }
    }

    fn forms(&mut self, name: &str, array: &Array, kind: Kind, forms: &[Form]) {
        if let Some(id) = first_id(&array.element) {
            let none = (kind == Kind::Pairs).then_some(None);
            let forms = none.into_iter().chain(forms.iter().copied().map(Some));
            self.add(name, kind, id, forms.map(Setting::Form));
        }
    }

    fn listings(&mut self, name: &str, array: &Array, listings: &[Listing]) {
        if let Some(id) = first_id(&array.element) {
            let options = listings.iter().copied().map(Setting::Listing);
            self.add(name, Kind::Detail, id, options);
        }
    }

    /// Adds what only the whole of a grid tells about its cells.
    fn cells(&mut self, array: &Array) {
        let id = cells::cell(&array.element).and_then(first_id);
        let is_cell = |knob: &&mut Knob| Some(knob.id) == id && knob.kind == Kind::Series;
        let Some(knob) = self.knobs.iter_mut().find(is_cell) else {
            return;
        };
        if matches!(array.element, Rule::Text(_) | Rule::Array(_)) {
            (knob.options).extend(Family::GRIDS.iter().copied().map(Setting::Family));
        }
        let tallies = array.cells.counts.iter();
        let rare = tallies.filter(|it| matches!(it.times.high(), Expression::Number(..=NARROW)));
        knob.rare.extend(rare.map(|tally| tally.value));
    }
}

fn is_fixed(set: &Integers) -> bool {
    matches!(&set.spans[..], [(low, high)] if low == high)
}

fn follows(high: &Expression) -> bool {
    match high {
        Expression::Binary(left, Operator::Min, right) => follows(left) && follows(right),
        _ => !names(high).is_empty(),
    }
}

impl Knob {
    /// A few words on one of its options.
    pub fn words(&self, setting: Setting) -> String {
        let words = match setting {
            Setting::Variant(variant) => return format!("the {variant} shape"),
            Setting::Family(Family::Lowest | Family::Highest | Family::Quarters(_))
                if self.options.contains(&Setting::Family(Family::SharedStart)) =>
            {
                "all one letter"
            }
            Setting::Family(family) => &family.words(),
            Setting::Form(form) => form.map_or("random", Form::words),
            Setting::Listing(Listing::InOrder) => "in order",
            Setting::Listing(Listing::LabelsReversed) => "numbered backwards",
            Setting::Listing(Listing::LinesReversed) => "listed backwards",
            Setting::Listing(Listing::EndsSwapped) => "with each edge turned round",
            Setting::Listing(Listing::Shuffled) => "shuffled",
            Setting::Listing(Listing::Mirrored) => "leaning right",
        };
        format!("{} {words}", self.name)
    }
}
