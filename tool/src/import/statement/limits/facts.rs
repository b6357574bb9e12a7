//! What the meanings of the phrase tables say of the columns.
//!
//! A fact is a formula, or a word, its subjects, and perhaps `: ARGUMENT`. Subjects are a list of names,
//! or a word that [`Reading::subjects`] knows. With `?` after the word, the fact need not apply.
//!
//! | Word | The subjects |
//! |---|---|
//! | one of [`PROMISES`] | have that structure; a graph's needs no subjects |
//! | `rising` | are `increasing`, or `sorted` if a sample repeats a value |
//! | `rows`, `points` | differ, taken together, from round to round; a point is two columns at most |
//! | `no_loops`, `reachable` | need no subjects: an edge's ends differ; each vertex leads to each |
//! | `string`, `real` | are strings, though of digits; are real numbers, though whole in the samples |
//! | `counts` | include the count of a loop, or else the format has missed one |
//! | `letters` | have the alphabet that the rest of the sentence gives |
//! | `one_of` | are each one of the argument's values, or of the sentence's literals |
//! | `either` | are one column named twice, which is one of the argument's values |
//! | `also` | may be the argument, beside their range |
//! | `remainder` | leave the argument's second number when divided by its first |
//! | `count` | have each literal of the argument as often as its first word says |
//! | `first`, `last`, `leading` | begin or end with the argument; have no leading zero |
//! | `decimals` | have that many digits after the point |
//! | `set` | get the keys of the argument, which is JSON |

use std::collections::HashSet;
use std::ops::Range;

use serde_json::{Map, json};

use super::clause::{Clause, quantity};
use super::sentence::Reading;
use crate::import::statement::page::notation::marked;
use crate::import::statement::phrases;
use crate::input::model::format::{Count, Expression, Operator};

#[rustfmt::skip]
const PROMISES: [&str; 15] = [
    "distinct", "sorted", "increasing", "descending", "decreasing", "permutation", "symmetric", "balanced", "prime",
    "tree", "simple", "connected", "directed", "dag", "parents",
];
const NUMERALS: [&str; 7] = ["zero", "one", "two", "three", "four", "five", "six"];

fn promise(word: &str) -> Option<&'static str> {
    PROMISES.into_iter().find(|it| *it == word)
}

fn is_one_less(count: &Expression) -> bool {
    matches!(count, Expression::Binary(_, Operator::Subtract, one) if **one == Expression::Number(1))
}

impl Reading<'_> {
    pub(super) fn fact(&mut self, fact: &str, span: &Range<usize>) -> Option<()> {
        let (head, argument) = fact.split_once(": ").unwrap_or((fact, ""));
        if head.contains(['≤', '<', '=', '≠', '>', '≥', '∈']) {
            return self.formula(fact, span);
        }
        let (word, who) = head.split_once(' ').unwrap_or((head, ""));
        if who.is_empty() {
            return self.graph(word);
        } else if let Some(word) = word.strip_suffix('?') {
            return self.about(word, who, argument, span).or(Some(()));
        }
        self.about(word, who, argument, span)
    }

    /// The subjects that `word` can be said of.
    fn suited(&self, word: &str, who: &str, argument: &str, span: &Range<usize>) -> Vec<usize> {
        let columns = self.columns;
        let is_number = |at: usize| !columns[at].is_text;
        let is_many = |at: usize| columns[at].is_repeated() && !columns[at].is_count;
        match word {
            "string" | "letters" | "first" | "last" => self.string_subjects(who, span),
            "count" | "balanced" => self.subjects(who, span, |at| columns[at].is_text),
            "one_of" if argument.is_empty() => self.string_subjects(who, span),
            "one_of" | "set" | "real" => self.subjects(who, span, |at| !columns[at].is_count),
            "decimals" => self.subjects("all", span, |at| columns[at].is_real()),
            "remainder" | "prime" => self.subjects(who, span, is_number),
            "leading" | "counts" => self.subjects(who, span, |_| true),
            "distinct" if who == "it" => self.subjects(who, span, |_| true),
            _ if who == "each" => self.subjects(who, span, |at| {
                is_many(at) && (columns[at].length.is_some() || columns.is_alone(at))
            }),
            _ => self.subjects(who, span, is_many),
        }
    }

    fn about(&mut self, word: &str, who: &str, argument: &str, span: &Range<usize>) -> Option<()> {
        let columns = self.columns;
        let subjects = self.suited(word, who, argument, span);
        let literals = match word {
            "letters" | "one_of" if argument.is_empty() => self.literals(),
            _ => argument.split(',').map(|it| it.replace(' ', "")).collect(),
        };
        let first = *subjects.first()?;
        let is_spelt = |it: &Clause| matches!(it, Clause::Letters(at, _) if *at == first);
        match word {
            "counts" => {
                return subjects
                    .iter()
                    .any(|&at| columns[at].is_count)
                    .then_some(());
            }
            "letters" | "one_of" if literals.is_empty() => {
                return self.clauses.iter().any(is_spelt).then_some(());
            }
            // Each case has values of its own, and together they are wider than any.
            "letters" | "one_of" if self.has_condition => return None,
            "rows" | "points" => return self.rows(&subjects, word == "points"),
            "distinct" if subjects.len() > 1 && who != "each" => return self.apart(&subjects),
            "either" if subjects.len() > 1 => return None,
            _ => {}
        }
        for at in subjects {
            let tokens = &columns[at].tokens;
            let key = |key: &str, value| Clause::Key(at, key.to_owned(), value);
            self.clauses.push(match word {
                "string" => Clause::Text(at),
                "real" => Clause::Real(at),
                "one_of" | "either" if tokens.iter().all(|it| literals.contains(it)) => {
                    Clause::OneOf(at, literals.clone())
                }
                // The samples contradict it, or else these are the letters of longer strings.
                "one_of"
                    if !argument.is_empty()
                        && tokens
                            .iter()
                            .any(|it| !it.chars().all(|c| literals.contains(&c.to_string()))) =>
                {
                    return None;
                }
                "letters" | "one_of" => Clause::Letters(at, literals.clone()),
                "also" => Clause::Also(first, literals[0].parse().ok()?),
                "remainder" => Clause::Remainder(
                    at,
                    literals[0].parse().ok()?,
                    literals.get(1)?.parse().ok()?,
                ),
                "count" => {
                    let (times, letters) = argument.split_once(' ')?;
                    let each = marked(letters, '`')
                        .into_iter()
                        .map(|it| (it.1, json!(times)));
                    key("count", Map::from_iter(each).into())
                }
                "first" | "last" => key(word, json!(argument)),
                "leading" if columns[at].is_text => key("first", json!("1-9")),
                "leading" if columns[at].length.is_some() => {
                    Clause::Edge(at, "first", false, Expression::Number(1))
                }
                "leading" => continue,
                "decimals" => {
                    let spelt = NUMERALS.iter().position(|it| *it == argument);
                    key("decimals", json!(spelt.or(argument.parse().ok())?))
                }
                "set" => {
                    let keys: Map<_, _> = serde_json::from_str(argument).ok()?;
                    self.clauses
                        .extend(keys.into_iter().map(|(name, value)| key(&name, value)));
                    continue;
                }
                "rising" if tokens.windows(2).any(|it| it[0] == it[1]) => {
                    Clause::Is(vec![at], "sorted")
                }
                "rising" => Clause::Is(vec![at], "increasing"),
                _ => Clause::Is(vec![at], promise(word)?),
            });
        }
        Some(())
    }

    fn rows(&mut self, subjects: &[usize], is_point: bool) -> Option<()> {
        let (columns, first) = (self.columns, subjects[0]);
        let mut own = match subjects {
            [_] if columns[first].length.is_some() => subjects.to_vec(),
            [_] => columns.loops[columns[first].home?].line.clone(),
            _ => subjects.to_vec(),
        };
        if is_point {
            let line = columns[first]
                .home
                .map_or(&own, |home| &columns.loops[home].line);
            let is_axis = |at: &usize| columns[*at].spelling.starts_with(['x', 'y', 'X', 'Y']);
            let axes: Vec<usize> = line.iter().copied().filter(is_axis).collect();
            own = if axes.is_empty() { own } else { axes };
            own.truncate(2);
        }
        own.first()?;
        self.clauses.push(Clause::Is(own, "distinct"));
        Some(())
    }

    /// Several single values differ. That all the values of several lists do is more than a limit can say.
    fn apart(&mut self, subjects: &[usize]) -> Option<()> {
        let says_all = self.sentence.to_lowercase().contains("all ");
        let is_of_lists = self.sentence.contains('…')
            || self.sentence.contains("_i") && says_all
            // "All weights differ" is about one of the last line's names, and does not say which.
            || !self.sentence.contains('$') && says_all;
        for (index, &at) in subjects.iter().enumerate() {
            let column = &self.columns[at];
            if column.is_text || column.length.is_some() || is_of_lists && column.home.is_some() {
                return None;
            }
            let earlier = subjects[..index].iter();
            self.clauses
                .extend(earlier.map(|&it| Clause::Except(it.max(at), quantity(it.min(at)))));
        }
        Some(())
    }

    /// Takes the classes of letters and the literal texts out of the sentence.
    fn literals(&mut self) -> Vec<String> {
        let hits = phrases::take("letters", &mut self.rest);
        let mut found: Vec<String> = hits
            .iter()
            .flat_map(|it| it.meaning.split(' '))
            .map(Into::into)
            .collect();
        let is_digit = |it: &(_, String)| {
            it.1.split(',')
                .all(|it| it.trim().parse::<i8>().is_ok_and(|it| it < 10))
        };
        for (span, text) in marked(&self.rest, '`') {
            found.push(text);
            phrases::blank(&mut self.rest, span);
        }
        let digits = marked(&self.rest, '$').into_iter().filter(is_digit);
        for (span, text) in digits.filter(|_| found.is_empty()).collect::<Vec<_>>() {
            found.extend(text.split(',').map(|it| it.trim().to_owned()));
            phrases::blank(&mut self.rest, span);
        }
        found.retain(|it| !it.is_empty() && !it.contains(' '));
        found
    }

    fn graph(&mut self, word: &str) -> Option<()> {
        let columns = self.columns;
        let word = match word {
            "reachable" if columns.is_directed => return None,
            "reachable" => "connected",
            _ => word,
        };
        let suits =
            |count: &Count| word != "tree" || matches!(count, Count::Times(it) if is_one_less(it));
        let edges = columns.edges().filter(|(it, _)| suits(&it.count));
        // Later loops of pairs are queries, but for a second tree.
        let edges: Vec<_> = edges.take(if word == "tree" { 2 } else { 1 }).collect();
        for &(_, [from, to]) in &edges {
            self.clauses.push(match word {
                "no_loops" => Clause::Except(to, quantity(from)),
                _ => Clause::Is(vec![from, to], promise(word)?),
            });
            // Whether `1 2` and `2 1` may both occur is seldom said, so a sample must show it.
            let pairs: HashSet<_> = columns[from]
                .tokens
                .iter()
                .zip(&columns[to].tokens)
                .collect();
            if word == "simple"
                && columns.is_directed
                && pairs.iter().any(|&(u, v)| pairs.contains(&(v, u)))
            {
                self.clauses.push(Clause::Is(vec![from, to], "directed"));
            }
        }
        if edges.is_empty() && word == "tree" {
            let at =
                (0..columns.all.len()).find(|&at| columns.count(at).is_some_and(is_one_less))?;
            self.clauses.push(Clause::Is(vec![at], "parents"));
            return Some(());
        }
        edges.first().map(drop)
    }
}
