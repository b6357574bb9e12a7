//! The values that one number or character may take.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value as Json;

use super::Reader;
use super::table::{Table, spelled};
use crate::base::names::{hint, listed};
use crate::input::model::format::Expression::Number;
use crate::input::model::format::Operator;
use crate::input::model::limits::outlook::{self, Factor, SizeRole, minus, times};
use crate::input::model::limits::rule::{Floats, Integers, Product, Real, binary, names};
use crate::input::model::limits::{LARGEST, Scope, syntax};

impl Reader<'_> {
    /// A set of numbers that a type with this range is to read.
    pub fn integers(&mut self, limit: &Json, range: &RangeInclusive<i128>) -> Result<Integers> {
        let text = spelled(limit)?;
        let ranges = syntax::ranges(&text)?;
        let integers = Integers {
            id: self.planner.next_id(),
            text: text.clone(),
            name: ranges.name,
            spans: ranges.spans,
            step: ranges.step,
            except: ranges.except,
            floor: *range.start(),
            ceiling: *range.end(),
            closing: None,
            total: None,
            products: Vec::new(),
            is_prime: false,
        };
        self.resolve(integers.names())?;
        self.planner.vet(&integers)?;
        for span in &integers.spans {
            if let (Number(low), Number(high)) = span {
                ensure!(
                    low <= high,
                    "`{text}` is empty; put the low end first, and write `..=` to include the high one"
                );
            }
            if let Number(low) = span.0 {
                ensure!(
                    low >= integers.floor,
                    "`{text}` reaches {low}, but its type in `input!` starts at {}; change the type or raise the limit",
                    integers.floor
                );
            }
        }
        ensure!(
            !integers.names().is_empty() || integers.domain(&Scope::default()).count() > 0,
            "`{text}` leaves no value; widen the range"
        );
        self.planner
            .require(minus(outlook::count(&integers), Number(1)));
        self.planner
            .require(minus(integers.high(), Number(integers.floor.max(-LARGEST))));
        Ok(integers)
    }

    pub(super) fn with_total(
        &mut self,
        mut integers: Integers,
        table: &mut Table,
    ) -> Result<Integers> {
        if let Some(total) = table.remove("total") {
            let Ok(Number(total @ 0..)) = syntax::expression(&spelled(&total)?) else {
                bail!("`total` is the most that the sum may be: one number, such as \"2*10^5\"");
            };
            ensure!(
                !matches!(integers.low(), Number(..0)),
                "`total` is for sizes, which are not negative; remove it"
            );
            self.planner.share((integers.low(), integers.high()), total);
            integers.total = Some(total);
        }
        for (key, is_total) in [("product", false), ("total_product", true)] {
            if let Some(limit) = table.remove(key) {
                let product = self.product(&integers, key, &limit, is_total)?;
                integers.text += &format!(" with a `{key}` of at most {}", product.most);
                integers.products.push(product);
            }
        }
        Ok(integers)
    }

    fn product(
        &mut self,
        own: &Integers,
        key: &str,
        limit: &Json,
        is_total: bool,
    ) -> Result<Product> {
        let help = || {
            format!(
                "`{key}` takes an earlier variable and the most that the product may be, such as [\"n\", \"10^6\"]"
            )
        };
        let parts = limit
            .as_array()
            .filter(|parts| (2..=8).contains(&parts.len()));
        let parts = parts
            .with_context(help)?
            .iter()
            .map(|part| syntax::expression(&spelled(part)?));
        let mut parts = parts.collect::<Result<Vec<_>>>()?;
        let Some(Number(most @ 0..=LARGEST)) = parts.pop() else {
            bail!(help());
        };
        let factor = parts.into_iter().reduce(times).with_context(help)?;
        self.resolve(names(&factor))?;
        ensure!(
            !matches!(own.low(), Number(..0)) && self.planner.extremes(&factor).0 >= 0,
            "`{key}` is for numbers that are not negative; remove it"
        );
        let [low, high] = [own.low(), own.high()].map(|end| times(factor.clone(), end));
        let least = self.planner.extremes(&low).0;
        ensure!(
            least <= most,
            "the product is at least {least}, above its `{key}`; raise that"
        );
        self.planner.require(minus(Number(most), low.clone()));
        if is_total {
            let bounds = own.products.iter().map(|product| Number(product.most));
            let high = bounds.fold(high, |high, most| binary(high, Operator::Min, most));
            self.planner.share((low, high), most);
        }
        let id = self.planner.next_id();
        let product = Product {
            id,
            factor,
            most,
            is_total,
            least,
        };
        let names = names(&product.factor);
        let part = Factor {
            product: product.clone(),
            degree: names.len() as u32 + 1,
            partner: self.planner.extremes(&own.high()).1,
        };
        for name in names {
            if let Some(outlook) = self.planner.outlook(name) {
                outlook.factors.push(part.clone());
            }
        }
        Ok(product)
    }

    pub(super) fn floats(&mut self, limit: &Json, decimals: Option<Json>) -> Result<Floats> {
        let decimals = decimals.map(|decimals| {
            let digits = spelled(&decimals)?
                .parse()
                .ok()
                .filter(|&digits| digits <= 18);
            digits.context("`decimals` is a number from 0 to 18")
        });
        let decimals = decimals.transpose()?;
        self.decimals.push(decimals);
        let text = spelled(limit)?;
        let (low, high, includes_high) = syntax::reals(&text)?;
        let mut is_constant = true;
        for end in [&low, &high] {
            if let Real::Whole(end) = end {
                self.resolve(names(end))?;
                is_constant &= names(end).is_empty();
            }
        }
        let floats = Floats {
            id: self.planner.next_id(),
            text,
            low,
            high,
            includes_high,
            decimals,
        };
        let scope = Scope::default();
        ensure!(
            !is_constant
                || floats
                    .ends(&scope)
                    .is_some_and(|(low, _)| floats.contains(low, &scope)),
            "`{}` is empty or overflows; write a range such as \"0.0..=1e9\"",
            floats.text
        );
        Ok(floats)
    }

    pub(super) fn alphabet(&mut self, letters: &Json) -> Result<Integers> {
        let text = letters
            .as_str()
            .context("an alphabet is a string, such as \"a-z\"")?;
        let point = |letter| Number(u32::from(letter).into());
        let spans = syntax::alphabet(text)?.into_iter();
        Ok(Integers {
            id: self.planner.next_id(),
            text: text.into(),
            name: None,
            spans: spans
                .map(|(first, last): (char, char)| (point(first), point(last)))
                .collect(),
            step: 1,
            except: Vec::new(),
            floor: 0,
            ceiling: i128::MAX,
            closing: None,
            total: None,
            products: Vec::new(),
            is_prime: false,
        })
    }

    /// Makes sure that a limit names only earlier numbers.
    fn resolve(&mut self, names: Vec<&str>) -> Result<()> {
        let known: Vec<_> = self
            .planner
            .names()
            .filter(|name| !name.starts_with('#'))
            .collect();
        if let Some(name) = names.iter().find(|name| !known.contains(name)) {
            ensure!(
                !self.variables.contains(name),
                "`{name}` is not a whole number that is read before it; a limit may name only those, so put the bound on the later variable"
            );
            ensure!(
                !known.is_empty(),
                "there is no variable `{name}`; write a number"
            );
            let hint = hint(name, &known, format!("it may name {}", listed(&known)));
            bail!("there is no variable `{name}`; {hint}");
        }
        self.planner.cast(names, SizeRole::Bound);
        Ok(())
    }
}
