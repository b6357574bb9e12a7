//! The names of a format: where each stands, what the samples hold for it, and how a statement may spell it.

use super::clause::{Clause, quantity};
use crate::import::statement::format::Proposal;
use crate::import::statement::math::{self, Math};
use crate::import::statement::page::Page;
use crate::import::statement::phrases;
use crate::input::from_sketch::{Field, Stroke};
use crate::input::model::format::{Count, Expression, FormatItem, ValueKind};
use crate::input::model::limits::list;
use crate::input::model::text;
use crate::input::model::value::Value;

/// One name of the format.
#[derive(Debug, Default)]
pub struct Column {
    pub spelling: String,
    /// For each place that it stands in, the loops and arms around it.
    places: Vec<Vec<usize>>,
    /// How many values it has on its line, if it is an array.
    pub length: Option<Expression>,
    /// The innermost loop around it, by its place in [`Columns::loops`].
    pub home: Option<usize>,
    pub is_count: bool,
    pub is_text: bool,
    pub is_called_real: bool,
    /// The statement's name for the length of its string, if the input does not give that.
    pub length_name: Option<String>,
    /// What the samples hold.
    pub tokens: Vec<String>,
}

#[derive(Debug)]
pub struct Loop {
    pub count: Count,
    /// The columns of its only line, if it has only one.
    pub line: Vec<usize>,
}

/// In the order that they are first read.
#[derive(Debug, Default)]
pub struct Columns {
    pub all: Vec<Column>,
    pub loops: Vec<Loop>,
    pub has_choice: bool,
    /// Whether the statement speaks of edges that lead one way.
    pub is_directed: bool,
    scopes: usize,
}

impl Column {
    pub fn is_real(&self) -> bool {
        !self.is_text && (self.is_called_real || self.tokens.iter().any(|it| it.contains('.')))
    }

    pub fn is_repeated(&self) -> bool {
        self.length.is_some() || self.home.is_some()
    }
}

impl std::ops::Index<usize> for Columns {
    type Output = Column;

    fn index(&self, at: usize) -> &Column {
        &self.all[at]
    }
}

impl Columns {
    pub fn new(proposal: &Proposal, page: &Page) -> Self {
        let mut columns = Self::default();
        let mut paragraphs = page.legend.iter().chain(&page.input);
        columns.is_directed = paragraphs.any(|it| phrases::find("directed", it).is_some());
        columns.declare(&proposal.sketch.0, &[], None);
        let counts = proposal.sketch.counts();
        let kind = |name: &str| (!counts.contains(&name)).then_some(ValueKind::Text);
        let format = proposal.sketch.format(kind);
        for input in page
            .samples
            .iter()
            .flat_map(|it| text::parse(&format, &it.input))
        {
            columns.look(&format.items, &input);
        }
        let is_number = |token: &String| match token.split_once('.') {
            Some((whole, _)) => {
                token.parse::<f64>().is_ok() && whole.ends_with(|c: char| c.is_ascii_digit())
            }
            None => token.parse().is_ok_and(|it: i128| it.to_string() == *token),
        };
        for column in &mut columns.all {
            column.is_count = counts.contains(&column.spelling.as_str());
            column.is_text = proposal.lengths.contains_key(&column.spelling)
                || !column.tokens.iter().all(is_number);
        }
        columns
    }

    fn declare(&mut self, strokes: &[Stroke], path: &[usize], home: Option<usize>) {
        for stroke in strokes {
            match stroke {
                Stroke::Line(fields) => self.fields(fields, path, home),
                Stroke::Either(arms) => {
                    self.has_choice = true;
                    for (_, fields) in arms {
                        self.scopes += 1;
                        self.fields(fields, &[path, &[self.scopes]].concat(), home);
                    }
                }
                Stroke::Repeat(count, body) => {
                    let (own, count, line) = (self.loops.len(), count.clone(), Vec::new());
                    self.loops.push(Loop { count, line });
                    self.scopes += 1;
                    self.declare(body, &[path, &[self.scopes]].concat(), Some(own));
                    if let [Stroke::Line(fields)] = &body[..] {
                        self.loops[own].line = fields
                            .iter()
                            .filter_map(|it| self.spelt(&it.name))
                            .collect();
                    }
                }
            }
        }
    }

    fn fields(&mut self, fields: &[Field], path: &[usize], home: Option<usize>) {
        for Field { name, length } in fields {
            let at = self.spelt(name).unwrap_or_else(|| {
                self.all.push(Column {
                    spelling: name.clone(),
                    length: length.clone(),
                    home,
                    ..Column::default()
                });
                self.all.len() - 1
            });
            self.all[at].places.push(path.to_vec());
        }
    }

    fn look(&mut self, items: &[FormatItem], values: &[Value]) {
        for (at, (item, value)) in items.iter().zip(values).enumerate() {
            match item {
                FormatItem::Variable(variable) => {
                    if let Some(at) = self.spelt(&variable.name) {
                        gather(value, &mut self.all[at].tokens);
                    }
                }
                FormatItem::Repeat { body, .. } => {
                    list(value)
                        .iter()
                        .for_each(|round| self.look(body, list(round)));
                }
                FormatItem::Choice { arms, .. } => {
                    if let Some(arm) = text::chosen(arms, &values[at - 1]) {
                        self.look(&arm.body, list(value));
                    }
                }
            }
        }
    }

    /// Takes in what the clauses say of the columns' kinds, and tells whether any of it is news.
    pub fn learn(&mut self, clauses: &[&Clause]) -> bool {
        let mut is_news = false;
        for clause in clauses {
            is_news |= match **clause {
                Clause::Text(at) | Clause::Letters(at, _) if !self.is_number(at, clauses) => {
                    !std::mem::replace(&mut self.all[at].is_text, true)
                }
                Clause::Real(at) if !self[at].is_count => {
                    !std::mem::replace(&mut self.all[at].is_called_real, true)
                }
                Clause::LengthName(at, ref name) => {
                    self.all[at].length_name.replace(name.clone()).is_none()
                }
                _ => false,
            };
        }
        is_news
    }

    /// Whether the column is a count, or has a bound that the samples meet as numbers.
    fn is_number(&self, at: usize, clauses: &[&Clause]) -> bool {
        let is_within = |most: i128| {
            self[at]
                .tokens
                .iter()
                .all(|it| it.parse().is_ok_and(|it: i128| it <= most))
        };
        let is_bound = |it: &&Clause| matches!(it, Clause::AtMost(own, Expression::Number(most)) if *own == quantity(at) && is_within(*most));
        let is_huge =
            |it: &&Clause| matches!(it, Clause::Key(own, key, _) if *own == at && key == "first");
        self[at].is_count || clauses.iter().any(is_bound) && !clauses.iter().any(is_huge)
    }

    /// How many values the column has in a row: on its line, or else in its loop.
    pub fn count(&self, at: usize) -> Option<&Expression> {
        let times = self[at]
            .home
            .and_then(|home| match &self.loops[home].count {
                Count::Times(times) => Some(times),
                _ => None,
            });
        self[at].length.as_ref().or(times)
    }

    pub fn spelt(&self, spelling: &str) -> Option<usize> {
        self.all.iter().position(|it| it.spelling == spelling)
    }

    /// The names that a formula may have, without their subscripts.
    pub fn known(&self) -> Vec<&str> {
        let stems = self
            .all
            .iter()
            .filter_map(|it| it.spelling.split('_').next());
        stems.chain(["it", "next", "all"]).collect()
    }

    /// Whether a counted loop has just this name, and so is an array of it.
    pub fn is_alone(&self, at: usize) -> bool {
        let home = self[at].home.map(|home| &self.loops[home]);
        home.is_some_and(|it| it.line == [at] && matches!(it.count, Count::Times(_)))
    }

    /// Whether the limit of `user` may name `used`.
    pub fn sees(&self, user: usize, used: usize) -> bool {
        let is_around =
            |place: &Vec<usize>| self[used].places.iter().any(|it| place.starts_with(it));
        let is_whole = !self[used].is_text && !self[used].is_real();
        used < user
            && is_whole
            && self[used].length.is_none()
            && self[user].places.iter().all(is_around)
    }

    /// The columns of which a name means every value: `x_i` may mean both `x_1` and `x_2`.
    pub fn resolve(&self, name: &str, indices: &[String]) -> Vec<usize> {
        let whole = math::spelling(name, indices);
        let by_last = math::spelling(name, &indices[indices.len().saturating_sub(1)..]);
        if let Some(at) = self.spelt(&whole).or_else(|| self.spelt(&by_last)) {
            return vec![at];
        } else if !indices.iter().all(|index| self.is_index(index)) {
            return Vec::new();
        } else if let Some(at) = self.spelt(name) {
            return vec![at];
        }
        let having = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
            let stem = |at: &usize| self[*at].spelling.split('_').next().is_some_and(test);
            (0..self.all.len()).filter(stem).collect()
        };
        match having(&|stem| stem == name) {
            none if none.is_empty() && !"ijIJ".contains(name) => {
                having(&|stem| stem.eq_ignore_ascii_case(name))
            }
            some => some,
        }
    }

    /// Whether a subscript stands for any element.
    pub fn is_index(&self, index: &str) -> bool {
        let letter = index.trim_end_matches('\'');
        letter.len() == 1
            && letter.starts_with(|c: char| c.is_ascii_lowercase())
            && ("ij".contains(letter) || !self.spelt(letter).is_some_and(|at| self[at].is_count))
    }

    /// The columns that a list of names means, such as `a_1,a_2,…,a_n`, or none if it is no such list.
    pub fn listed(&self, terms: &[Math]) -> Vec<usize> {
        let mut found = Vec::new();
        for term in terms {
            let own = match term {
                Math::Dots => continue,
                Math::Tuple(terms) => self.listed(terms),
                Math::Name(name, indices) => match self.resolve(name, indices) {
                    none if none.is_empty() => self.resolve(name, &[]),
                    some => some,
                },
                _ => Vec::new(),
            };
            if own.is_empty() {
                return own;
            }
            found.extend(own);
            found.dedup();
        }
        found
    }

    /// The first two columns of each loop that could list a graph's edges.
    pub fn edges(&self) -> impl Iterator<Item = (&Loop, [usize; 2])> {
        let is_vertex =
            |at: usize| !self[at].is_text && !self[at].is_real() && self[at].length.is_none();
        self.loops.iter().filter_map(move |it| match it.line[..] {
            [from, to, ..] if is_vertex(from) && is_vertex(to) && !self[from].is_count => {
                Some((it, [from, to]))
            }
            _ => None,
        })
    }
}

fn gather(value: &Value, tokens: &mut Vec<String>) {
    match value {
        Value::List(values) => values.iter().for_each(|it| gather(it, tokens)),
        Value::Integer(number) => tokens.push(number.to_string()),
        Value::Float(number) => tokens.push(number.to_string()),
        Value::Text(text) => tokens.push(text.clone()),
    }
}
