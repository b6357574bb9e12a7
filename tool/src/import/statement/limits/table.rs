//! From clauses to the `[input]` table.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value as Json, json};

use super::bounds::{self, Bounds, simply};
use super::clause::{Clause, SUBSCRIPT};
use super::columns::Columns;
use super::spelling::{alphabet, short};
use crate::import::statement::format::Proposal;
use crate::import::statement::rename::Names;
use crate::input::model::format::Expression::{self, Binary, Number, Variable};
use crate::input::model::format::Operator::Add;
use crate::input::model::limits::Entries;

pub struct Writer<'a> {
    pub columns: &'a Columns,
    pub proposal: &'a Proposal,
    pub names: &'a Names,
    pub clauses: &'a [&'a Clause],
    pub bounds: Bounds<'a>,
    /// The columns whose limit had to be guessed.
    pub guessed: BTreeSet<usize>,
}

/// Whether a limit can say all of `clause`.
pub fn is_kept(columns: &Columns, clause: &Clause) -> bool {
    match clause {
        Clause::AtMost(left, right) => bounds::is_exact(columns, left, right),
        Clause::Except(at, value)
        | Clause::Formula(at, _, value)
        | Clause::Edge(at, _, _, value) => bounds::is_visible(columns, *at, value),
        Clause::Letters(at, _) => columns[*at].is_text,
        // `is` would be about whole rows, where the statement means their cells.
        Clause::Is(all, word)
            if all.len() == 1 && columns.is_alone(all[0]) && columns[all[0]].length.is_some() =>
        {
            matches!(*word, "symmetric" | "prime" | "permutation")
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
            if words.len() > 1 && words.remove("distinct") {
                words.insert("simple");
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
    pub(super) fn spelt(&self, user: usize, expression: &Expression) -> String {
        match expression {
            Number(number @ ..0) => format!("-{}", short(number.saturating_neg())),
            _ => {
                let text = self.renamed(user, expression).to_string();
                text.strip_prefix("0-")
                    .map(|rest| format!("-{rest}"))
                    .unwrap_or(text)
            }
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
                    let values = values.get_or_insert_with(|| these.clone());
                    // A value of a sample is legal, so the sentences then tell of different cases.
                    let tokens = &self.columns[at].tokens;
                    values.extend(these.iter().filter(|it| tokens.contains(it)).cloned());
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
            self.add_edges(at, &mut table);
        }
        if words.contains("increasing") {
            words.remove("sorted");
        }
        if ["permutation", "increasing", "decreasing"]
            .iter()
            .any(|it| words.contains(it))
        {
            words.remove("distinct");
        }
        let column = &self.columns[at];
        let is_of_rows =
            self.columns.is_alone(at) && column.length.is_some() && words.contains("permutation");
        // Beside `length`, `is` would be about each string's letters.
        if column.is_text && self.columns.is_alone(at) && words.contains("distinct") {
            table = Map::from_iter([("each".into(), table.into())]);
        }
        if !words.is_empty() {
            table.insert("is".into(), one_or_many(words));
        }
        if is_of_rows {
            return json!({ "each": table });
        }
        match table.get("each") {
            Some(range) if table.len() == 1 => range.clone(),
            _ => table.into(),
        }
    }

    /// The ranges of the first and last elements, where they are narrower than the others'.
    fn add_edges(&self, at: usize, table: &mut Map<String, Json>) {
        for key in ["first", "last"] {
            let stated = [false, true].map(|side| {
                self.clauses.iter().find_map(|clause| match clause {
                    Clause::Edge(own, which, is_high, end)
                        if (*own, *which, *is_high) == (at, key, side)
                            && is_kept(self.columns, clause) =>
                    {
                        Some(end.clone())
                    }
                    _ => None,
                })
            });
            let end = |side: bool| {
                stated[usize::from(side)]
                    .clone()
                    .or_else(|| self.bounds.end(at, side))
            };
            if stated.iter().any(Option::is_some)
                && let (Some(low), Some(high)) = (end(false), end(true))
            {
                table.insert(key.into(), self.range(at, &low, &high).into());
            }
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
}

fn one_or_many(words: BTreeSet<&str>) -> Json {
    match words.len() {
        1 => json!(words.first()),
        _ => json!(words),
    }
}
