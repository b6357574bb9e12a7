//! Putting names for the nouns that a sentence bounds, as in "온도는 100 이하이다".
//!
//! A row of `[subject]` matches such a noun, with the words that qualify it, and means:
//!
//! | Meaning | The noun stands for |
//! |---|---|
//! | `noun WORDS` | the values that the input section brought in with those words |
//! | `all` | every number |
//! | `list` | the elements of the only list, if there is just one |
//! | `ends` | the ends of the edges, if there are any |
//! | nothing | whatever came up last, so it is left as it is |
//!
//! A `[generic]` noun needs the word before it to tell it from others, a `[plural]` phrase may stand
//! for several values, and `[apposition]` may part a noun from the names after it.

use super::columns::Columns;
use crate::import::statement::format::Proposal;
use crate::import::statement::math;
use crate::import::statement::phrases;

/// Stands for a noun that no value was found for. `[doubt]` has it.
const UNKNOWN: &str = "?";

pub struct Nouns<'a> {
    pub columns: &'a Columns,
    pub proposal: &'a Proposal,
    /// The input section's sentences, up to the one that is being read.
    pub earlier: &'a [&'a str],
}

impl Nouns<'_> {
    pub fn named(&self, sentence: &str) -> String {
        let mut text = sentence.to_owned();
        for hit in phrases::take("subject", &mut text.clone())
            .into_iter()
            .rev()
        {
            let columns = match hit.meaning.split_once(' ').unwrap_or((&hit.meaning, "")) {
                ("noun", words) => self.meant(words, sentence, hit.span.start),
                ("all", _) => Vec::from_iter(
                    (0..self.columns.all.len()).filter(|&at| !self.columns[at].is_text),
                ),
                ("list", _) => self.only_list(),
                ("ends", _) => match self.columns.edges().next() {
                    Some((_, ends)) => ends.to_vec(),
                    None => continue,
                },
                _ => continue,
            };
            let names =
                Vec::from_iter(columns.iter().map(|&at| self.columns[at].spelling.as_str()));
            // The words that qualify the noun may be a promise of their own.
            let is_clear =
                !names.is_empty() && phrases::find("alarm", &text[hit.span.clone()]).is_none();
            let formula = if is_clear {
                names.join(",")
            } else {
                UNKNOWN.to_owned()
            };
            text.replace_range(hit.span, &format!(" ${formula}$"));
        }
        text
    }

    fn only_list(&self) -> Vec<usize> {
        let columns = self.columns;
        let is_list = |&at: &usize| {
            !columns[at].is_count && (columns[at].length.is_some() || columns.is_alone(at))
        };
        let lists = Vec::from_iter((0..columns.all.len()).filter(is_list));
        if lists.len() == 1 { lists } else { Vec::new() }
    }

    /// The columns of the latest sentence that has the noun, or for a plural phrase of all that do.
    fn meant(&self, phrase: &str, sentence: &str, start: usize) -> Vec<usize> {
        let words = Vec::from_iter(phrase.split_whitespace());
        let is_plural = phrases::find("plural", phrase).is_some();
        let ending = |count: usize| words[words.len().saturating_sub(count)..].join(" ");
        let fewest = 1 + usize::from(phrases::find("generic", &ending(1)).is_some());
        for noun in (fewest..=words.len().min(2)).rev().map(ending) {
            let mut found = Vec::new();
            for (index, &text) in self.earlier.iter().enumerate().rev() {
                let text = if text == sentence {
                    &text[..start]
                } else {
                    text
                };
                if let Some((before, after)) = text.rsplit_once(&noun) {
                    found.extend(self.beside(index, before, after, is_plural));
                }
                if !found.is_empty() && !is_plural {
                    break;
                }
            }
            if !found.is_empty() {
                return found;
            }
        }
        Vec::new()
    }

    /// The names next to a noun of that sentence, or else the sentence's values that have none.
    fn beside(&self, sentence: usize, before: &str, after: &str, is_plural: bool) -> Vec<usize> {
        let following = phrases::find("apposition", after).map(|it| it.meaning);
        let leading = before
            .strip_suffix('$')
            .and_then(|it| it.rsplit('$').next());
        let chains = (following.as_deref().or(leading))
            .and_then(|it| math::chains(it, &self.columns.known()));
        if let Some([only]) = chains.as_deref()
            && only.relations.is_empty()
        {
            return self.columns.listed(&only.sides[0]);
        }
        let unnamed = self.proposal.unnamed.iter().filter(|it| it.0 == sentence);
        let unnamed = Vec::from_iter(unnamed.filter_map(|it| self.columns.spelt(&it.1)));
        if is_plural || unnamed.len() == 1 {
            unnamed
        } else {
            Vec::new()
        }
    }
}
