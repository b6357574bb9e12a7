//! Makes a string whose brackets match.

use super::form::Form;
use super::maker::{Made, Maker, conflict};
use crate::input::model::limits::rule::Integers;

impl Maker<'_> {
    pub fn brackets(
        &mut self,
        alphabet: &Integers,
        length: usize,
        pairs: &[(i128, i128)],
    ) -> Made<Vec<i128>> {
        let mut others = self.domain(alphabet)?;
        for &(open, close) in pairs {
            others.remove(open);
            others.remove(close);
        }
        let mut unopened = length / 2;
        if others.count() > 0 {
            unopened = self.random.index(unopened + 1);
        } else if length % 2 == 1 {
            return conflict(format!("cannot be balanced at the odd length {length}"));
        }
        self.made += length;
        let (form, _) = self.form();
        let (mut letters, mut awaited) = (Vec::with_capacity(length), Vec::new());
        for left in (1..=length).rev() {
            let (depth, brackets) = (awaited.len(), 2 * unopened + awaited.len());
            if brackets < left && self.random.index(left) >= brackets {
                letters.push(others.nth(self.random.below(others.count())));
                continue;
            }
            let opens = match form {
                _ if depth == 0 || unopened == 0 => depth == 0,
                Form::Chain => true,
                Form::Star => false,
                // The share of the ways to finish that open here, so that all strings are as likely.
                _ => {
                    let ways = brackets as i128 * (depth as i128 + 1);
                    self.random.below(ways) < unopened as i128 * (depth as i128 + 2)
                }
            };
            if opens {
                let (open, close) = self.random.choose(pairs);
                letters.push(open);
                awaited.push(close);
                unopened -= 1;
            } else {
                letters.extend(awaited.pop());
            }
        }
        Ok(letters)
    }
}
