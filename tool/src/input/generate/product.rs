//! Keeps numbers within a `product`, and spreads it over its factors.

use super::maker::Maker;
use super::{Size, Variant};
use crate::input::model::limits::rule::{Integers, Product};
use crate::input::model::limits::{Domain, Factor};

impl Maker<'_> {
    /// What this round may use, if the later ones are to have their least or their equal part.
    fn budget(&self, product: &Product) -> i128 {
        let left = product.most - self.sums[product.id];
        match self.size {
            _ if !product.is_total => product.most,
            Size::Upto(_) => left.saturating_sub(product.least.saturating_mul(self.later)),
            Size::Max(_) => left / self.later.saturating_add(1),
        }
    }

    /// The part of a number's domain that suits the products that it is in.
    pub fn within_products(&mut self, set: &Integers, mut domain: Domain) -> Domain {
        let least = domain.nth(0);
        for product in &set.products {
            let most = self.budget(product) / product.of(1, &self.scope).max(1);
            domain = domain.within(least, most.max(least));
        }
        for Factor {
            product,
            degree,
            partner,
        } in &self.limits.outlooks()[set.id].factors
        {
            let budget = self.budget(product).max(0);
            let tall = budget / (product.least / least.max(1)).max(1);
            let wide = root(budget / partner.max(&1), degree - 1);
            let square = root(budget, *degree).max(wide);
            let most = match self.size {
                Size::Max(Variant::Tall) => tall,
                Size::Max(Variant::Wide) => wide,
                Size::Max(_) => square,
                Size::Upto(_) => self.random.choose(&[tall, square, square]),
            };
            domain = domain.within(least, most.min(tall).max(least));
        }
        domain
    }
}

/// Rounded down.
fn root(number: i128, degree: u32) -> i128 {
    let fits = |root: i128| {
        root.checked_pow(degree)
            .is_some_and(|power| power <= number)
    };
    let bits = (0..=number.max(1).ilog2() / degree).rev();
    bits.fold(0, |root, bit| {
        if fits(root | 1 << bit) {
            root | 1 << bit
        } else {
            root
        }
    })
}
