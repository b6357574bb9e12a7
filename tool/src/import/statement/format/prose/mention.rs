//! The names in a formula of the prose.

use crate::import::statement::math::{self, Math};

#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    pub name: String,
    pub indices: Vec<String>,
    /// The first and last subscript of `a_1,…,a_n`.
    pub run: Option<[String; 2]>,
    /// Whether the line is said to hold it, where a relation or a remark only speaks of it.
    pub is_given: bool,
}

impl Mention {
    /// `u` for `u_i`, but `x_1` for `x_1` and for `x_{i,1}`.
    pub fn spelling(&self) -> String {
        let is_fixed = |index: &&String| {
            index.parse::<u32>().is_ok()
                || index.len() > 1 && index.bytes().all(|c| c.is_ascii_alphabetic())
                || ["x", "y", "s", "t", "a", "b"].contains(&index.as_str())
        };
        let fixed = self
            .indices
            .iter()
            .filter(is_fixed)
            .filter(|_| self.run.is_none());
        math::spelling(&self.name, &Vec::from_iter(fixed.cloned()))
    }

    /// Whether it has more running subscripts than the `loops` around it account for.
    pub fn is_element(&self, loops: usize) -> bool {
        self.indices.len() > loops && self.spelling() == self.name
    }
}

/// The names of a formula, in order.
pub fn all_in(formula: &str) -> Vec<Mention> {
    let spaced = formula.replace(' ', ",");
    let is_list = formula
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || " _{}…".contains(c));
    let mut found = Vec::new();
    for chain in math::chains(if is_list { &spaced } else { formula }, &[]).unwrap_or_default() {
        for side in &chain.sides {
            add(side, chain.relations.is_empty(), &mut found);
        }
    }
    found
}

fn add(terms: &[Math], is_given: bool, found: &mut Vec<Mention>) {
    if let [Math::Name(name, first), .., Math::Name(other, last)] = terms
        && name == other
        && terms.contains(&Math::Dots)
        && let Some(at) = (0..first.len().min(last.len())).rfind(|&at| first[at] != last[at])
    {
        let mut indices = first.clone();
        let run = Some([indices.remove(at), last[at].clone()]);
        return found.push(Mention {
            name: name.clone(),
            indices,
            run,
            is_given,
        });
    }
    for term in terms {
        match (term, term.name()) {
            (Math::Tuple(terms), _) => add(terms, is_given, found),
            (_, Some((name, indices))) => found.push(Mention {
                name: name.to_owned(),
                indices: indices.to_vec(),
                run: None,
                is_given: is_given && !matches!(term, Math::Bars(_)),
            }),
            _ => {}
        }
    }
}
