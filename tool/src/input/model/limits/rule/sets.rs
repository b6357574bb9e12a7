//! The sets of whole and of real numbers that one value may come from.

use super::arithmetic::{combine, names};
use crate::input::model::format::{Expression, Operator};
use crate::input::model::limits::{Domain, Scope};

/// Both ends of a range.
pub type Span = (Expression, Expression);

/// A set of whole numbers that may depend on earlier values.
#[derive(Clone, Debug)]
pub struct Integers {
    /// Its place among all the sets of the same limits.
    pub id: usize,
    /// As the user wrote it.
    pub text: String,
    /// What later limits call the value.
    pub name: Option<String>,
    /// One or more ranges, each with both its ends.
    pub spans: Vec<Span>,
    pub step: i128,
    pub except: Vec<Expression>,
    pub closing: Option<Box<Closing>>,
    /// The least that the type can read.
    pub floor: i128,
    /// The most that the type can read.
    pub ceiling: i128,
    /// The most that all such values of one input may add up to.
    pub total: Option<i128>,
    pub products: Vec<Product>,
    /// Whether only the primes of [`Self::domain`] are meant.
    pub is_prime: bool,
}

/// The number that would make its round the closing line of the loop.
#[derive(Clone, Debug)]
pub struct Closing {
    /// The round's earlier variables, and what the closing line has for each.
    pub earlier: Vec<(String, i128)>,
    pub number: i128,
}

/// A bound on a number times some earlier ones.
#[derive(Clone, Debug)]
pub struct Product {
    /// Shares its numbering with [`Integers::id`].
    pub id: usize,
    pub factor: Expression,
    pub most: i128,
    /// Whether the bound is on the sum of all such products in one input.
    pub is_total: bool,
    /// About the least that one product can be.
    pub least: i128,
}

impl Product {
    pub fn of(&self, number: i128, scope: &Scope) -> i128 {
        let factor = scope.evaluate(&self.factor);
        factor.unwrap_or(i128::MAX).saturating_mul(number)
    }
}

impl Integers {
    /// The numbers after the values in `scope`. There are none if the arithmetic fails.
    pub fn domain(&self, scope: &Scope) -> Domain {
        let spans = self
            .spans
            .iter()
            .filter_map(|(low, high)| Some((scope.evaluate(low)?, scope.evaluate(high)?)));
        let mut ceiling = self.ceiling;
        for product in &self.products {
            if let factor @ 1.. = product.of(1, scope) {
                ceiling = ceiling.min(product.most / factor);
            }
        }
        let mut domain = Domain::new(spans, self.step, self.floor, ceiling);
        for number in self.except.iter().filter_map(|e| scope.evaluate(e)) {
            domain.remove(number);
        }
        if let Some(closing) = &self.closing
            && (closing.earlier.iter()).all(|(name, number)| scope.number(name) == Some(*number))
        {
            domain.remove(closing.number);
        }
        domain
    }

    pub fn low(&self) -> Expression {
        let lows = self.spans.iter().map(|span| span.0.clone());
        combine(lows, Operator::Min)
    }

    pub fn high(&self) -> Expression {
        let highs = self.spans.iter().map(|span| span.1.clone());
        combine(highs, Operator::Max)
    }

    /// The variables that the set depends on.
    pub fn names(&self) -> Vec<&str> {
        let ends = self.spans.iter().flat_map(|(low, high)| [low, high]);
        let factors = self.products.iter().map(|product| &product.factor);
        let all = ends.chain(&self.except).chain(factors);
        all.flat_map(names).collect()
    }

    /// Whether all such values of one input draw on one sum.
    pub fn is_shared(&self) -> bool {
        self.total.is_some() || self.products.iter().any(|product| product.is_total)
    }
}

#[derive(Clone, Debug)]
pub struct Floats {
    /// Shares its numbering with [`Integers::id`].
    pub id: usize,
    pub text: String,
    pub low: Real,
    pub high: Real,
    pub includes_high: bool,
    /// The most digits after the point.
    pub decimals: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Real {
    Number(f64),
    Whole(Expression),
}

impl Floats {
    /// Both ends, unless the arithmetic fails.
    pub fn ends(&self, scope: &Scope) -> Option<(f64, f64)> {
        let evaluate = |end: &Real| match end {
            Real::Number(number) => Some(*number),
            Real::Whole(expression) => Some(scope.evaluate(expression)? as f64),
        };
        evaluate(&self.low).zip(evaluate(&self.high))
    }

    /// The numbers of the range that are whole once multiplied by `scale`, so multiplied.
    pub fn units(&self, scale: f64, scope: &Scope) -> Option<Domain> {
        let (low, high) = self.ends(scope)?;
        let [low, high] = [(low, 1), (high, -1)].map(|(end, inwards)| {
            let unit = (end * scale).round();
            match self.contains(unit / scale, scope) {
                true => unit as i128,
                false => (unit as i128).saturating_add(inwards),
            }
        });
        (low <= high).then(|| Domain::between(low, high))
    }

    /// What makes every allowed number whole, if the decimals are limited.
    pub fn scale(&self) -> Option<f64> {
        Some(10_u64.pow(self.decimals? as u32) as f64)
    }

    /// The number as it reads back once it is written.
    pub fn written(&self, number: f64) -> f64 {
        let text = self.decimals.map(|digits| format!("{number:.digits$}"));
        text.and_then(|text| text.parse().ok()).unwrap_or(number)
    }

    pub fn contains(&self, number: f64, scope: &Scope) -> bool {
        self.ends(scope).is_some_and(|(low, high)| {
            low <= number && (number < high || self.includes_high && number == high)
        })
    }
}
