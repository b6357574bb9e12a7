//! A loop whose variables each have their own limit, and promise something over all its rounds.

use anyhow::{Result, ensure};
use serde_json::Value as Json;

use super::table::{Table, inner, strings, table};
use super::{Reader, about, keep_from_closing};
use crate::input::model::format::{Count, Expression, FormatItem, ValueKind, Variable};
use crate::input::model::limits::cells::Cells;
use crate::input::model::limits::entries::is_only_promise;
use crate::input::model::limits::needs::needs;
use crate::input::model::limits::outlook::{minus, plus};
use crate::input::model::limits::promises;
use crate::input::model::limits::rule::{
    Array, Column, Integers, Length, Rule, RuleNode, Structure, names,
};
use crate::input::model::limits::scope::Scope;

/// The variables of a body that has nothing else.
pub(super) fn variables(body: &[FormatItem]) -> Option<Vec<&Variable>> {
    let variables = body.iter().map(|item| match item {
        FormatItem::Variable(variable) => Some(variable),
        _ => None,
    });
    variables.collect()
}

/// A key, where its variables stand in a round, and what they promise.
type Promised<'a> = (&'a str, Vec<usize>, Table);

impl<'a> Reader<'a> {
    /// The entries such as `"u, v" = { is = "tree" }` that are about variables of this body.
    pub(super) fn subsets(&self, body: &[FormatItem]) -> Vec<Promised<'a>> {
        let fields = variables(body).unwrap_or_default();
        let entries = self
            .entries
            .iter()
            .filter(|(key, limit)| key.contains(',') && is_only_promise(limit));
        let subsets = entries.filter_map(|(key, limit)| {
            let place = |name: &str| fields.iter().position(|field| field.name == name.trim());
            let places = key.split(',').map(place).collect::<Option<_>>()?;
            Some((key.as_str(), places, limit.as_object()?.clone()))
        });
        subsets.collect()
    }

    /// The loop as an array of tuples, if any of its variables promise something.
    pub(super) fn columns(
        &mut self,
        count: &Count,
        length: &Length,
        body: &'a [FormatItem],
    ) -> Result<Option<RuleNode>> {
        let fields = variables(body).unwrap_or_default();
        let (mut promised, mut limits) = (self.subsets(body), Vec::new());
        for (at, Variable { name, kind, .. }) in fields.iter().enumerate() {
            let mut limit = self.entry(name).cloned().unwrap_or_default();
            let is_column = match kind {
                ValueKind::Integer(_) | ValueKind::Char | ValueKind::Float => true,
                // Beside its alphabet, `is` is about a string's letters.
                ValueKind::Text => limit.get("each").is_some() || limit.get("words").is_some(),
                ValueKind::Tuple(_) | ValueKind::Array { .. } => false,
            };
            if is_column {
                let mut own = table(&limit).map_err(about(name))?;
                let whole = promises::take(&mut own, kind);
                if !whole.is_empty() {
                    promised.push((name, vec![at], whole));
                    limit = inner(own);
                }
            }
            limits.push(limit);
        }
        if promised.is_empty() {
            return Ok(None);
        }
        let (index, times) = (self.index(0), self.count(length));
        let around = self.planner.frame.clone();
        self.planner.enter(&times, &index);
        let rules = self.fields(count, &fields, &limits)?;
        self.planner.frame = around;

        let mut columns = Vec::new();
        for (name, places, mut whole) in promised {
            let element = Rule::Tuple(places.iter().map(|&at| rules[at].clone()).collect());
            // They mean the same here, and a graph is quick to make even when it is complete.
            let is_distinct = whole
                .get("is")
                .and_then(strings)
                .is_some_and(|is| is == ["distinct"]);
            if is_distinct && is_rising_pair(&element, &index) {
                whole.insert("is".into(), "simple".into());
            }
            let array = promises::fit(self, whole, length.clone(), index.clone(), element);
            let array = array.map_err(about(name))?;
            for slack in needs(&array, &times) {
                if !is_about_a_round(&slack, &fields) {
                    self.planner.require(slack);
                }
            }
            let (name, is_apart) = (name.to_owned(), false);
            columns.push(Column {
                name,
                places,
                array,
                is_apart,
            });
        }
        set_apart(&mut columns, &fields)?;
        let array = Array {
            length: length.clone(),
            index,
            element: Rule::Tuple(rules),
            structure: Structure::Columns(columns),
            cells: Cells::default(),
            except: Vec::new(),
        };
        let name = Vec::from_iter(fields.iter().map(|field| field.name.as_str())).join(",");
        let rule = Rule::Array(array.into());
        Ok(Some(RuleNode::Variable { name, rule }))
    }

    fn fields(
        &mut self,
        count: &Count,
        fields: &[&Variable],
        limits: &[Json],
    ) -> Result<Vec<Rule>> {
        let mut rules = Vec::new();
        for (Variable { name, kind, .. }, limit) in fields.iter().zip(limits) {
            let mut rule = self.rule(kind, limit, 0).map_err(about(name))?;
            if let Rule::Integer(integers) = &mut rule {
                integers.name = Some(name.clone());
                self.planner.declare(integers, false);
            }
            rules.push(rule);
        }
        keep_from_closing(count, &mut rules);
        Ok(rules)
    }
}

/// Whether a tuple is any two numbers of one range, the lower first.
fn is_rising_pair(tuple: &Rule, index: &str) -> bool {
    let [Rule::Integer(u), Rule::Integer(v)] = tuple.fields() else {
        return false;
    };
    let ([(_, u_high)], [(v_low, v_high)], Some(name)) = (&u.spans[..], &v.spans[..], &u.name)
    else {
        return false;
    };
    let is_plain = |set: &&Integers| {
        set.step == 1
            && set.except.is_empty()
            && set.products.is_empty()
            && !set.is_prime
            && set.total.is_none()
            && !set.names().contains(&index)
    };
    let one = Expression::Number(1);
    [u, v].iter().all(is_plain)
        && *v_low == plus(Expression::Variable(name.clone()), one.clone())
        && (u_high == v_high || *u_high == minus(v_high.clone(), one))
}

fn is_about_a_round(slack: &Expression, fields: &[&Variable]) -> bool {
    let names = names(slack);
    fields
        .iter()
        .any(|field| names.contains(&field.name.as_str()))
}

/// Puts first the columns that are hardest to make, and marks those that can be made on their own.
fn set_apart(columns: &mut [Column], fields: &[&Variable]) -> Result<()> {
    // Rounds can be drawn again until they differ, and sorted afterwards.
    let ease = |column: &Column| match column.array.structure {
        Structure::Sequence(it) if !it.permutation && column.array.cells.is_free() => {
            2 - u8::from(it.distinct)
        }
        _ => 0,
    };
    columns.sort_by_key(|column| (ease(column), column.places.len()));
    let mut taken = Vec::new();
    for column in columns {
        let mut own = column.array.element.fields().iter().enumerate();
        let leans = own.any(|(at, rule)| {
            let named = match rule {
                Rule::Integer(set) => set.names(),
                Rule::Char(_) | Rule::Word(_) => Vec::new(),
                _ => return ease(column) > 0 && rule_may_lean(rule),
            };
            let mut others = (0..fields.len()).filter(|other| !column.places[..at].contains(other));
            others.any(|other| named.contains(&fields[other].name.as_str()))
        });
        column.is_apart = !leans && !column.places.iter().any(|at| taken.contains(at));
        ensure!(
            column.is_apart || ease(column) > 0,
            "`{}` under [input]: this promise needs variables whose limits name no other of their loop, and that no other such promise has; keep fewer, or write a gen.rs",
            column.name
        );
        if column.is_apart {
            taken.extend(column.places.clone());
        }
    }
    Ok(())
}

/// Whether the limit of a float, a string or an array may name a variable.
fn rule_may_lean(rule: &Rule) -> bool {
    match rule {
        Rule::Float(floats) => floats.ends(&Scope::default()).is_none(),
        Rule::Text(text) => {
            matches!(&text.length, Length::Free(length) if !length.names().is_empty())
        }
        _ => true,
    }
}
