//! The values that one number or character may take.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value as Json;

use super::Reader;
use super::table::{Table, spelled};
use crate::base::names::{hint, listed};
use crate::input::model::format::Expression::Number;
use crate::input::model::limits::outlook::{self, SizeRole, minus};
use crate::input::model::limits::rule::{Floats, Integers, Real, names};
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
            total: None,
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
            self.planner.share(&integers, total);
            integers.total = Some(total);
        }
        Ok(integers)
    }

    pub(super) fn floats(&mut self, limit: &Json) -> Result<Floats> {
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
            total: None,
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
