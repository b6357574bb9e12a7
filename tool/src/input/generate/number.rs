//! Chooses one number: a size by how large the input is to be, and any other by its style.

use super::maker::{Made, Maker, conflict};
use super::style::Style;
use super::{MOST_VALUES, Size, Variant};
use crate::input::model::limits::rule::{Floats, Integers};
use crate::input::model::limits::{Domain, Outlook, SizeRole, primes};

/// A range of more numbers than this is no alphabet.
const WIDE: i128 = 256;

impl<'a> Maker<'a> {
    pub fn integer(&mut self, set: &'a Integers) -> Made<i128> {
        match set.is_shared() {
            true => self.size_of(set),
            false => self.choose(set, self.limits.outlooks()[set.id].role),
        }
    }

    pub fn size_of(&mut self, set: &'a Integers) -> Made<i128> {
        self.choose(set, SizeRole::Length)
    }

    pub fn domain(&self, set: &Integers) -> Made<Domain> {
        let mut domain = set.domain(&self.scope);
        if let Some(reach) = self.reach.filter(|_| domain.count() > WIDE) {
            let centre = domain.nth(domain.rank(0));
            domain = domain.within(centre - reach, centre + reach);
        }
        match domain.first() {
            Some(_) => Ok(domain),
            None => conflict(format!(
                "has no value in {}{}",
                set.text,
                self.scope.when(set.names())
            )),
        }
    }

    fn choose(&mut self, set: &'a Integers, role: SizeRole) -> Made<i128> {
        let outlook = &self.limits.outlooks()[set.id];
        let mut domain = self.narrow(self.domain(set)?, outlook);
        if outlook.is_even {
            domain = domain.evens();
            if domain.first().is_none() {
                return conflict(format!("has no even length in {}", set.text));
            }
        }
        domain = self.within_products(set, domain);
        if let Some(total) = set.total {
            domain = self.share(&domain, total - self.sums[set.id])?;
        }
        let style = self.styles[set.id];
        let is_lone = self.place.is_none();
        let is_factor = !set.products.is_empty() || !outlook.factors.is_empty();
        let role = match self.size {
            Size::Max(variant) if is_factor && variant != Variant::Smallest => SizeRole::Length,
            _ => role,
        };
        let planned = self.planned(set.id, &domain);
        let mut number = match (self.size, role) {
            _ if planned.is_some() => planned.unwrap_or_default(),
            (Size::Max(_), SizeRole::Plain) if is_lone && style != Style::Lowest => {
                domain.nth(i128::MAX)
            }
            (Size::Max(_), SizeRole::Small) if !is_lone => self.pick(style, &domain),
            (_, SizeRole::Plain) => self.pick(style, &domain),
            // The values of the usual size may all be taken.
            (Size::Max(_), _) if self.is_searching => self.pick(style, &domain),
            (Size::Upto(extra), _) if self.is_searching => {
                self.small(&domain, extra.saturating_add(4))
            }
            (Size::Max(variant), _) => self.largest(&domain, outlook, variant),
            // A range this wide counts nothing, so its own ends are worth a try.
            (_, SizeRole::Small | SizeRole::Bound)
                if domain.count() > MOST_VALUES as i128 && self.random.one_in(4) =>
            {
                self.pick(style, &domain)
            }
            (Size::Upto(extra), _) => self.small(&domain, extra),
        };
        if set.is_prime {
            let known = self
                .last_prime
                .filter(|it| it.0 == number && domain.contains(it.1));
            let Some(prime) = known
                .map(|it| it.1)
                .or_else(|| primes::near(&domain, number))
            else {
                return conflict(format!("has no prime in {}", set.text));
            };
            self.last_prime = Some((number, prime));
            number = prime;
        }
        for product in set.products.iter().filter(|product| product.is_total) {
            let sum = &mut self.sums[product.id];
            *sum = sum.saturating_add(product.of(number, &self.scope));
        }
        if set.total.is_some() {
            self.sums[set.id] += number;
        }
        if !outlook.name.is_empty() {
            self.scope.bind(&outlook.name, number);
        }
        Ok(number)
    }

    pub fn pick(&mut self, style: Style, domain: &Domain) -> i128 {
        match self.place {
            _ if self.is_searching => Style::Uniform.pick(domain, (0, 1), &mut self.random),
            place => style.pick(domain, place.unwrap_or((0, 1)), &mut self.random),
        }
    }

    /// Each few failed attempts allow one more, in case nothing this small exists.
    fn small(&mut self, domain: &Domain, extra: u64) -> i128 {
        let most = (i128::from(extra) + i128::from(self.attempt / 8)).min(domain.count() - 1);
        let is_full = self.random.one_in(3);
        domain.nth(if is_full {
            most
        } else {
            self.random.below(most + 1)
        })
    }

    /// Once two attempts have failed, it tries ever smaller sizes.
    fn largest(&mut self, domain: &Domain, outlook: &Outlook, variant: Variant) -> i128 {
        let mut rank = domain.count() - 1;
        if let Some(rounds) = outlook.full_rounds
            && (variant != Variant::Many || rank > MOST_VALUES as i128)
        {
            rank = domain.rank(rounds.max(1)).min(rank);
        }
        if self.attempt >= 2 && !self.random.one_in(3) {
            rank >>= (self.attempt / 2).min(126);
            rank += self.random.below(self.attempt.into()) / 2;
        }
        domain.nth(rank)
    }

    /// Leaves the later rounds their least, or for a largest input their equal part, of `left`.
    fn share(&self, domain: &Domain, left: i128) -> Made<Domain> {
        let least = domain.nth(0);
        if left < least {
            return conflict("cannot stay within its `total`".into());
        }
        let most = match self.size {
            Size::Upto(_) => left.saturating_sub(least.saturating_mul(self.later)),
            Size::Max(_) => left / self.later.saturating_add(1),
        };
        Ok(domain.within(least, most.max(least)))
    }

    /// Cuts off the end that breaks a need. One that breaks at both ends is left to fail later.
    fn narrow(&self, mut domain: Domain, outlook: &Outlook) -> Domain {
        for need in &outlook.needs {
            let holds = |rank| {
                let own = domain.nth(rank);
                let number = |name: &str| {
                    if name == outlook.name {
                        Some(own)
                    } else {
                        self.scope.number(name)
                    }
                };
                need.evaluate(&number).is_none_or(|slack| slack >= 0)
            };
            let last = domain.count() - 1;
            let (kept, mut bad) = match (holds(0), holds(last)) {
                (true, false) => (0, last),
                (false, true) => (last, 0),
                _ => continue,
            };
            let mut good = kept;
            // Most often only the very end is bad.
            let mut probe = bad + (good - bad).signum();
            while (good - bad).abs() > 1 {
                *if holds(probe) { &mut good } else { &mut bad } = probe;
                probe = good.midpoint(bad);
            }
            domain = domain.within(domain.nth(kept.min(good)), domain.nth(kept.max(good)));
        }
        domain
    }

    pub fn float(&mut self, floats: &Floats) -> Made<f64> {
        let ends = floats
            .ends(&self.scope)
            .filter(|&(low, _)| floats.contains(low, &self.scope));
        let Some((low, high)) = ends else {
            return conflict(format!("has no value in {}", floats.text));
        };
        let style = match (self.size, self.place, self.styles[floats.id]) {
            (Size::Max(_), None, style) if style != Style::Lowest => Style::Highest,
            (.., style) => style,
        };
        if let Some(scale) = floats.scale() {
            let Some(units) = floats.units(scale, &self.scope) else {
                return conflict(format!(
                    "has no value in {} with so few decimals",
                    floats.text
                ));
            };
            return Ok(floats.written(self.pick(style, &units) as f64 / scale));
        }
        match style {
            Style::Lowest if !self.is_searching => return Ok(low),
            Style::Highest if !self.is_searching && floats.includes_high => return Ok(high),
            _ => {}
        }
        let mut scale = match self.size {
            Size::Upto(_) => self.random.choose(&[1.0, 1e1, 1e3, 1e6]),
            Size::Max(_) => 1e6,
        };
        if (high - low) * scale < 1.0 {
            scale = 1e6;
        }
        let mut units =
            Domain::between((low * scale).ceil() as i128, (high * scale).floor() as i128);
        if !floats.includes_high {
            units.remove((high * scale).ceil() as i128);
        }
        let number = self.pick(style, &units) as f64 / scale;
        Ok(if floats.contains(number, &self.scope) {
            number
        } else {
            low
        })
    }
}
