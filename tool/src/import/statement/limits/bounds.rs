//! Solving inequalities for each column's range, in terms of what is read before it.

use std::cell::Cell;

use super::clause::{Clause, SUBSCRIPT};
use super::columns::Columns;
use crate::input::model::format::Expression::{self, Binary, Number, Variable};
use crate::input::model::format::Operator::{
    self, Add, Divide, Max, Min, Multiply, Power, Subtract,
};
use crate::input::model::limits::rule::{binary, names};

/// How many inequalities in a row a bound may be drawn through.
const MAX_STEPS: usize = 4;

/// How many columns may be looked at for one bound.
const MAX_VISITS: usize = 16;

pub struct Bounds<'a> {
    columns: &'a Columns,
    /// For each column, whether each inequality bounds it from above, and by what.
    ends: Vec<Vec<(bool, Expression)>>,
    visits: Cell<usize>,
}

/// Whether `expression` names only what the limit of `user` may.
pub fn is_visible(columns: &Columns, user: usize, expression: &Expression) -> bool {
    names(expression).iter().all(|name| match name.parse() {
        Ok(used) => columns.sees(user, used),
        Err(_) => columns[user].is_repeated(),
    })
}

/// Whether the range of the last column in `left ≤ right` can say all of it.
pub fn is_exact(columns: &Columns, left: &Expression, right: &Expression) -> bool {
    let named = [names(left), names(right)].concat();
    let Some(last) = named.iter().filter_map(|name| name.parse().ok()).max() else {
        return !named.contains(&SUBSCRIPT);
    };
    solve(last, left, right).is_some_and(|(_, end)| is_visible(columns, last, &end))
}

/// Whether `left ≤ right` bounds a column from above, and by what. Factors are taken to be positive.
fn solve(column: usize, left: &Expression, right: &Expression) -> Option<(bool, Expression)> {
    let name = column.to_string();
    let uses = |side: &Expression| names(side).iter().filter(|it| **it == name).count();
    let (mut is_high, mut own, mut end) = match (uses(left), uses(right)) {
        (1, 0) => (true, left, right.clone()),
        (0, 1) => (false, right, left.clone()),
        _ => return None,
    };
    while let Binary(first, operator, second) = own {
        let is_first = uses(first) == 1;
        let other = (**if is_first { second } else { first }).clone();
        end = match (operator, is_first, is_high) {
            (Add, ..) => simply(end, Subtract, other),
            (Subtract, true, _) => simply(end, Add, other),
            (Subtract, false, _) => {
                is_high = !is_high;
                simply(other, Subtract, end)
            }
            (Multiply, _, true) => simply(end, Divide, other),
            (Multiply, _, false) => simply(
                simply(simply(end, Subtract, Number(1)), Divide, other),
                Add,
                Number(1),
            ),
            (Divide, true, _) => simply(end, Multiply, other),
            _ => return None,
        };
        own = if is_first { first } else { second };
    }
    Some((is_high, end))
}

/// As [`binary`], with the numbers of a sum gathered.
pub fn simply(left: Expression, operator: Operator, right: Expression) -> Expression {
    match (left, operator, right) {
        (left, Add | Subtract, Number(0)) | (left, Multiply | Divide, Number(1)) => left,
        (left, Min | Max, right) if left == right => left,
        (number @ Number(_), Add, name @ Variable(_)) => simply(name, Add, number),
        (Binary(zero, Subtract, name), Add, one @ Number(1..)) if *zero == Number(0) => {
            binary(one, Subtract, *name)
        }
        (Binary(rest, inner @ (Add | Subtract), one), Add | Subtract, Number(other))
            if matches!(*one, Number(_)) =>
        {
            let signed = |operator, number: i128| {
                if operator == Add {
                    number
                } else {
                    number.saturating_neg()
                }
            };
            let sum = signed(inner, one.evaluate(&|_| None).unwrap_or(0))
                .saturating_add(signed(operator, other));
            simply(
                *rest,
                if sum < 0 { Subtract } else { Add },
                Number(sum.saturating_abs()),
            )
        }
        (left, operator, right) => binary(left, operator, right),
    }
}

impl<'a> Bounds<'a> {
    pub fn new(columns: &'a Columns, clauses: &[&Clause]) -> Self {
        let mut ends = vec![Vec::new(); columns.all.len()];
        for clause in clauses {
            if let Clause::AtMost(left, right) = clause {
                let named = [names(left), names(right)].concat();
                for at in named.iter().filter_map(|name| name.parse::<usize>().ok()) {
                    ends[at].extend(solve(at, left, right));
                }
            }
        }
        let visits = Cell::new(0);
        Self {
            columns,
            ends,
            visits,
        }
    }

    /// The high or low end of a column's range, if the clauses give one.
    pub fn end(&self, column: usize, is_high: bool) -> Option<Expression> {
        self.visits.set(0);
        self.seen_by(column, column, is_high, &mut Vec::new())
    }

    /// The same in terms that `user` may name. Only where no clause says it outright is it drawn
    /// through a later column, as that of `l` is in `l≤r≤n`.
    fn seen_by(
        &self,
        user: usize,
        column: usize,
        is_high: bool,
        through: &mut Vec<usize>,
    ) -> Option<Expression> {
        let visits = self.visits.replace(self.visits.get() + 1);
        if through.contains(&column) || through.len() > MAX_STEPS || visits > MAX_VISITS {
            return None;
        }
        let ends = self.ends[column]
            .iter()
            .filter(|end| end.0 == is_high)
            .map(|end| end.1.clone());
        let (mut direct, drawn): (Vec<_>, Vec<_>) =
            ends.partition(|end| is_visible(self.columns, user, end));
        if direct.is_empty() {
            through.push(column);
            direct.extend(
                drawn
                    .iter()
                    .filter_map(|end| self.widened(user, end, is_high, through)),
            );
            through.pop();
        }
        let operator = if is_high { Min } else { Max };
        while let Some(at) = direct
            .iter()
            .position(|it| matches!(it, Binary(_, own, _) if *own == operator))
            && let Binary(left, _, right) = direct.remove(at)
        {
            direct.splice(at..at, [*left, *right]);
        }
        direct.sort_by_key(|end| !matches!(end, Number(_)));
        direct.dedup();
        // `a≤b` needs no `0≤b` beside it, where `0≤a` is known.
        if user == column && direct.len() > 1 {
            let all = direct.clone();
            direct.retain(|end| {
                let Number(number) = *end else { return true };
                let is_share =
                    |it: &Expression| matches!(it, Binary(whole, Divide, _) if **whole == *end);
                if is_high && all.iter().any(is_share) {
                    return false;
                }
                let mut others = all.iter().filter(|it| matches!(it, Variable(_)));
                !others.any(|it| match self.widened(0, it, is_high, &mut vec![column]) {
                    Some(Number(most)) if is_high => most <= number,
                    Some(Number(least)) => least >= number,
                    _ => false,
                })
            });
        }
        direct
            .into_iter()
            .reduce(|one, other| simply(one, operator, other))
    }

    /// The most or the least that `expression` can be, in terms that `user` may name.
    fn widened(
        &self,
        user: usize,
        expression: &Expression,
        is_high: bool,
        through: &mut Vec<usize>,
    ) -> Option<Expression> {
        match expression {
            Variable(name) if name == SUBSCRIPT && user == 0 => None,
            _ if is_visible(self.columns, user, expression) => Some(expression.clone()),
            Variable(name) => self.seen_by(user, name.parse().ok()?, is_high, through),
            Binary(
                left,
                operator @ (Add | Subtract | Multiply | Divide | Power | Min | Max),
                right,
            ) => {
                let turns = matches!(operator, Subtract | Divide);
                let left = self.widened(user, left, is_high, through)?;
                Some(simply(
                    left,
                    *operator,
                    self.widened(user, right, is_high != turns, through)?,
                ))
            }
            _ => None,
        }
    }
}
