//! From clauses to the `[input]` table. What they leave open is guessed from the samples.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value as Json, json};

use super::bounds::{self, Bounds, simply};
use super::clause::{Clause, SUBSCRIPT};
use super::columns::Columns;
use crate::import::statement::format::Proposal;
use crate::import::statement::rename::Names;
use crate::input::model::format::Count;
use crate::input::model::format::Expression::{self, Binary, Number, Variable};
use crate::input::model::format::Operator::{Add, Max, Multiply, Power, Remainder, Subtract};
use crate::input::model::limits::Entries;

pub struct Writer<'a> {
    pub columns: &'a Columns,
    pub proposal: &'a Proposal,
    pub names: &'a Names,
    pub clauses: &'a [&'a Clause],
    /// The columns whose limit had to be guessed.
    pub guessed: BTreeSet<usize>,
}

/// Whether a limit can say all of `clause`.
pub fn is_kept(columns: &Columns, clause: &Clause) -> bool {
    match clause {
        Clause::AtMost(left, right) => bounds::is_exact(columns, left, right),
        Clause::Except(at, value) | Clause::Formula(at, _, value) => {
            bounds::is_visible(columns, *at, value)
        }
        // `is` would be about whole rows, where the statement means their cells.
        Clause::Is(all, word)
            if all.len() == 1 && columns.is_alone(all[0]) && columns[all[0]].length.is_some() =>
        {
            matches!(*word, "symmetric" | "prime")
        }
        Clause::Is(all, _) if all.len() > 1 => {
            let is_field = |&at: &usize| {
                columns[at].length.is_none() && columns[at].home == columns[all[0]].home
            };
            columns[all[0]].home.is_some() && all.iter().all(is_field)
        }
        _ => true,
    }
}

/// `2*10^5` for 200000.
fn short(number: i128) -> Expression {
    let zeros = (0..38)
        .take_while(|&power| number % 10_i128.pow(power + 1) == 0)
        .count() as u32;
    if zeros < 4 || number <= 0 || number / 10_i128.pow(zeros) > 99 {
        return Number(number);
    }
    let power = Binary(Box::new(Number(10)), Power, Box::new(Number(zeros.into())));
    match number / 10_i128.pow(zeros) {
        1 => power,
        factor => Binary(Box::new(Number(factor)), Multiply, Box::new(power)),
    }
}

impl Writer<'_> {
    pub fn entries(&mut self) -> Entries {
        let mut entries: Vec<_> = (0..self.columns.all.len())
            .map(|at| (self.name(at), self.limit(at)))
            .collect();
        let mut shared = BTreeMap::<_, BTreeSet<_>>::new();
        for clause in self.clauses {
            if let Clause::Is(all, word) = clause
                && all.len() > 1
                && is_kept(self.columns, clause)
            {
                shared.entry(all).or_default().insert(*word);
            }
        }
        for (all, mut words) in shared {
            // A graph's words say more than `distinct`, and a tree's more than those.
            if words.iter().any(|word| ["simple", "tree"].contains(word)) {
                words.remove("distinct");
            }
            if words.contains("tree") {
                words.retain(|word| *word == "tree");
            }
            let key = Vec::from_iter(all.iter().map(|&at| self.name(at))).join(", ");
            entries.push((key, json!({ "is": one_or_many(words) })));
        }
        Entries(entries)
    }

    fn name(&self, at: usize) -> String {
        self.names.get(&self.columns[at].spelling)
    }

    /// As the limit of column `user` spells it.
    fn spelt(&self, user: usize, expression: &Expression) -> String {
        match expression {
            Number(number @ ..0) => format!("-{}", short(number.saturating_neg())),
            _ => self.renamed(user, expression).to_string(),
        }
    }

    fn renamed(&self, user: usize, expression: &Expression) -> Expression {
        match expression {
            Number(number) => short(*number),
            Variable(name) if name == SUBSCRIPT => {
                let first = self.proposal.first_index.get(&self.columns[user].spelling);
                simply(
                    Variable("i".into()),
                    Add,
                    Number(first.copied().unwrap_or(1)),
                )
            }
            Variable(name) => Variable(self.name(name.parse().expect("a column's number"))),
            Binary(left, operator, right) => match (self.renamed(user, left), &**right) {
                (left @ Binary(..), Number(small @ -9..=9)) => {
                    simply(left, *operator, Number(*small))
                }
                (left, _) => Binary(
                    Box::new(left),
                    *operator,
                    Box::new(self.renamed(user, right)),
                ),
            },
        }
    }

    fn limit(&mut self, at: usize) -> Json {
        let (mut table, mut words) = (Map::new(), BTreeSet::new());
        let (mut values, mut letters) = (None::<Vec<String>>, Vec::new());
        for &clause in self.clauses.iter().filter(|it| is_kept(self.columns, it)) {
            match clause {
                Clause::OneOf(own, these) if *own == at => {
                    values.get_or_insert_default().extend(these.clone())
                }
                Clause::Letters(own, these) if *own == at => letters.extend(these.clone()),
                Clause::Is(own, word) if own[..] == [at] => _ = words.insert(*word),
                Clause::Formula(own, key, value) if *own == at => {
                    _ = table.insert((*key).into(), self.spelt(at, value).into())
                }
                Clause::Key(own, key, value) if *own == at => self.add_key(&mut table, key, value),
                _ => {}
            }
        }
        let column = &self.columns[at];
        if let Some(mut values) = values {
            let mut seen = BTreeSet::new();
            values.retain(|value| seen.insert(value.clone()));
            match column.is_text {
                true if values.iter().all(|it| it.chars().count() == 1) => {
                    table.insert("alphabet".into(), alphabet(&values).into())
                }
                true => table.insert("words".into(), values.into()),
                false => table.insert("each".into(), values.join(", ").into()),
            };
        } else if column.is_text {
            self.string(at, letters, &mut table);
        } else {
            let range = if column.is_real() {
                self.reals(at)
            } else {
                self.integers(at, words.contains("permutation"))
            };
            table.insert("each".into(), range.into());
        }
        if words.contains("permutation") {
            words.remove("distinct");
        }
        if !words.is_empty() {
            table.insert("is".into(), one_or_many(words));
        }
        match table.get("each") {
            Some(range) if table.len() == 1 => range.clone(),
            _ => table.into(),
        }
    }

    fn add_key(&self, table: &mut Map<String, Json>, key: &str, value: &Json) {
        match (table.entry(key).or_insert(value.clone()), value) {
            (Json::Object(old), Json::Object(more)) => old.extend(more.clone()),
            (Json::Array(pair), Json::Array(own)) if key.ends_with("product") => {
                pair[0] = self.names.get(own[0].as_str().unwrap_or_default()).into();
            }
            _ => {}
        }
    }

    fn bounds(&self) -> Bounds<'_> {
        Bounds {
            columns: self.columns,
            clauses: self.clauses,
        }
    }

    /// Both ends, of a value or a length. A missing low end is 1 if the samples allow it.
    fn ends(
        &mut self,
        at: usize,
        seen: impl Iterator<Item = i128> + Clone,
    ) -> (Expression, Expression) {
        let total = self.clauses.iter().find_map(|clause| match clause {
            Clause::Formula(own, "total" | "sum", total)
                if *own == at && is_kept(self.columns, clause) =>
            {
                Some(total.clone())
            }
            _ => None,
        });
        let (low, high) = (
            self.bounds().end(at, false),
            self.bounds().end(at, true).or(total),
        );
        let least = seen.clone().min().unwrap_or(1).min(1);
        if high.is_none() || low.is_none() && least < 0 {
            self.guessed.insert(at);
        }
        let low = low.unwrap_or(Number(least));
        let most = seen.max().unwrap_or(10);
        (
            low.clone(),
            high.unwrap_or_else(|| simply(Number(most), Max, low)),
        )
    }

    fn range(&self, at: usize, low: &Expression, high: &Expression) -> String {
        match low == high {
            true => self.spelt(at, low),
            false => format!("{}..={}", self.spelt(at, low), self.spelt(at, high)),
        }
    }

    fn integers(&mut self, at: usize, is_permutation: bool) -> String {
        let column = &self.columns[at];
        let seen = column
            .tokens
            .iter()
            .filter_map(|token| token.parse::<i128>().ok());
        let times = column
            .home
            .and_then(|home| match &self.columns.loops[home].count {
                Count::Times(times) => Some(times),
                _ => None,
            });
        if let Some(count) = column.length.as_ref().or(times).filter(|_| is_permutation) {
            let count = self.names.expression(count);
            return if seen.min() == Some(0) {
                format!("0..{count}")
            } else {
                format!("1..={count}")
            };
        }
        let (mut low, high) = self.ends(at, seen);
        let (mut step, mut except) = (String::new(), BTreeSet::new());
        for &clause in self.clauses.iter().filter(|it| is_kept(self.columns, it)) {
            match (clause, &low) {
                (Clause::Except(own, value), _) if *own == at => {
                    _ = except.insert(self.spelt(at, value))
                }
                (Clause::Remainder(own, divisor @ 2.., left), _)
                    if *own == at && step.is_empty() =>
                {
                    // The first number from `low` on that leaves that much.
                    let short = simply(
                        Number(left + divisor * 1_000_000_007),
                        Subtract,
                        low.clone(),
                    );
                    low = simply(low, Add, simply(short, Remainder, Number(*divisor)));
                    step = format!(" step {divisor}");
                }
                _ => {}
            }
        }
        let range = self.range(at, &low, &high) + &step;
        match except.is_empty() {
            true => range,
            false => format!("{range} except {}", Vec::from_iter(except).join(", ")),
        }
    }

    fn reals(&mut self, at: usize) -> String {
        let seen = self.columns[at]
            .tokens
            .iter()
            .filter_map(|token| token.parse::<f64>().ok());
        let (least, most) = seen.fold((0.0, 1.0), |(low, high): (f64, f64), it| {
            (low.min(it), high.max(it))
        });
        let ends = [(false, least.floor()), (true, most.ceil())].map(|(is_high, guess)| {
            let stated = self.clauses.iter().find_map(|clause| match clause {
                Clause::RealEnd(own, side, end) if (*own, *side) == (at, is_high) => {
                    Some(end.clone())
                }
                _ => None,
            });
            let drawn = || {
                self.bounds()
                    .end(at, is_high)
                    .map(|end| self.spelt(at, &end))
            };
            stated.or_else(drawn).ok_or(format!("{guess:?}"))
        });
        if ends.iter().any(Result::is_err) {
            self.guessed.insert(at);
        }
        ends.map(|end| end.unwrap_or_else(|guess| guess))
            .join("..=")
    }

    fn string(&mut self, at: usize, mut letters: Vec<String>, table: &mut Map<String, Json>) {
        let column = &self.columns[at];
        if letters.is_empty() {
            self.guessed.insert(at);
            letters.extend(
                column
                    .tokens
                    .iter()
                    .flat_map(|token| token.chars())
                    .map(String::from),
            );
            letters.extend(column.tokens.is_empty().then(|| "a-z".to_owned()));
        }
        table.insert("alphabet".into(), alphabet(&letters).into());
        let lengths = column
            .tokens
            .iter()
            .map(|token| token.chars().count() as i128);
        let is_letter = lengths.clone().max() == Some(1) && self.bounds().end(at, true).is_none();
        let length = match self.proposal.lengths.get(&column.spelling) {
            Some(length) => self.names.expression(length).to_string(),
            None if is_letter => return,
            None => {
                let (low, high) = self.ends(at, lengths);
                let low = if low == Number(0) { Number(1) } else { low };
                self.range(at, &low, &high)
            }
        };
        table.insert("length".into(), length.into());
    }
}

fn one_or_many(words: BTreeSet<&str>) -> Json {
    match words.len() {
        1 => json!(words.first()),
        _ => json!(words),
    }
}

/// Ranges such as `a-z` come first, and a `-` of its own last, where it makes no range.
fn alphabet(parts: &[String]) -> String {
    let is_range = |part: &&String| matches!(part.as_bytes(), [low, b'-', high] if low < high && low.is_ascii_alphanumeric());
    let (mut ranges, others): (Vec<_>, Vec<_>) = parts.iter().partition(is_range);
    let mut seen = BTreeSet::new();
    ranges.retain(|range| seen.insert(*range));
    let is_covered = |c: &char| {
        ranges
            .iter()
            .any(|it| (it.as_bytes()[0] as char..=it.as_bytes()[2] as char).contains(c))
    };
    let mut letters: Vec<char> = others
        .iter()
        .flat_map(|part| part.chars())
        .filter(|c| !is_covered(c))
        .collect();
    let mut seen = BTreeSet::new();
    letters.retain(|letter| seen.insert(*letter));
    letters.sort_by_key(|&letter| letter == '-');
    ranges
        .into_iter()
        .flat_map(|it| it.chars())
        .chain(letters)
        .collect()
}
