//! A format so far, which every sample begins with.

use super::cost::{self, Cost};
use super::cues::{Passage, Prose};
use super::cursor::Cursor;
use super::mention::Mention;
use crate::import::statement::format::{Proposal, span};
use crate::input::from_sketch::{Field, Stroke};
use crate::input::model::format::{Expression, Operator};
use crate::input::model::limits::rule::{binary, names};

#[derive(Clone, Default)]
pub struct Draft<'a> {
    pub proposal: Proposal,
    pub cost: Cost,
    pub cursors: Vec<Cursor<'a>>,
    /// Every name so far, and whether later counts may use it.
    pub names: Vec<(String, bool)>,
    /// Where the strokes of a test case begin.
    pub case: Option<usize>,
}

impl<'a> Draft<'a> {
    pub fn new(samples: &'a [Vec<Vec<&'a str>>]) -> Self {
        let cursors = samples.iter().map(|lines| Cursor::new(lines)).collect();
        Self {
            cursors,
            ..Self::default()
        }
    }

    fn counts(&self) -> impl Iterator<Item = &str> {
        self.names.iter().filter(|it| it.1).map(|it| it.0.as_str())
    }

    /// A count as the statement spells it, in which `own` names may stand too. Letter case may differ.
    pub fn count(&self, first: &str, last: &str, own: &[Field]) -> Option<Expression> {
        let own = own.iter().filter(|it| it.length.is_none());
        let known = Vec::from_iter(self.counts().chain(own.map(|it| it.name.as_str())));
        let spellings = [last.to_owned(), last.to_uppercase(), last.to_lowercase()];
        let mut counts = spellings
            .iter()
            .filter_map(|last| span(first, last, &known));
        counts.find(|count| names(count).iter().all(|name| known.contains(name)))
    }

    /// What a count that the words do not give could be: the latest values first.
    pub fn likely_counts(&self) -> Vec<(Expression, Cost)> {
        let in_case = Vec::from_iter(self.counts().skip(usize::from(self.case.is_some())));
        let plain = in_case
            .iter()
            .rev()
            .map(|&name| Expression::Variable(name.into()));
        let formulas = [
            (Operator::Subtract, 1),
            (Operator::Add, 1),
            (Operator::Multiply, 2),
        ];
        let formulas = formulas.into_iter().flat_map(|(sign, by)| {
            plain.clone().map(move |it| {
                (
                    binary(it, sign, Expression::Number(by)),
                    cost::GUESSED_FORMULA,
                )
            })
        });
        plain
            .clone()
            .map(|it| (it, cost::GUESSED_COUNT))
            .chain(formulas)
            .collect()
    }

    /// Names that the statement does not use, so that no limit of another value falls on them.
    pub fn free_names(&self, prose: &Prose, passage: &Passage) -> Vec<String> {
        let first = match (passage.has_string, passage.is_loop, self.names.is_empty()) {
            (true, ..) => "stw",
            (_, false, true) if prose.passages.iter().any(|it| it.starts_case) => "t",
            (_, false, true) => "nmk",
            _ => "",
        };
        let mut free: Vec<String> = Vec::new();
        for name in first
            .chars()
            .chain("abcdefghpqruvwxyz".chars())
            .map(String::from)
        {
            let mut taken = (self.names.iter().map(|it| &it.0).chain(&free))
                .chain(prose.names.iter().map(|it| &it.name));
            if !taken.any(|it| it.eq_ignore_ascii_case(&name)) {
                free.push(name);
            }
        }
        free
    }

    /// The passage's mentions that name nothing so far, once each.
    pub fn fresh(&self, passage: &Passage) -> Vec<Mention> {
        let mut fresh: Vec<Mention> = Vec::new();
        for mention in &passage.mentions {
            let name = mention.spelling();
            let is_bare = mention.indices.is_empty() && mention.run.is_none();
            let is_known = self.names.iter().any(|(known, is_single)| {
                *known == name
                    || *known == mention.name && *is_single == mention.indices.is_empty()
                    || !mention.is_given
                        && (is_bare || !is_single)
                        && known.eq_ignore_ascii_case(&mention.name)
            });
            let twin = fresh.iter_mut().find(|it| {
                let has_run = it.run.is_some() || mention.run.is_some();
                let is_about_all = !mention.is_given && name == mention.name;
                it.name == mention.name && (it.spelling() == name || has_run || is_about_all)
            });
            match twin {
                Some(twin) if twin.run.is_none() && mention.run.is_some() => {
                    twin.run = mention.run.clone()
                }
                Some(twin)
                    if twin.run.is_none() && twin.indices.is_empty() && name == twin.name =>
                {
                    twin.indices = mention.indices.clone();
                }
                None if !is_known => fresh.push(mention.clone()),
                _ => {}
            }
        }
        fresh
    }

    /// With `stroke` added, if every sample has it next.
    pub fn with(&self, stroke: &Stroke, passage: &Passage) -> Option<Self> {
        let passed = self.cursors.iter().map(|cursor| {
            let mut cursor = cursor.clone();
            cursor.pass(stroke).map(|()| cursor)
        });
        let mut next = Self {
            cursors: passed.collect::<Option<_>>()?,
            proposal: self.proposal.clone(),
            names: self.names.clone(),
            ..*self
        };
        let (fields, is_lasting) = match stroke {
            Stroke::Line(fields) => (&fields[..], true),
            Stroke::Repeat(_, body) => match &body[..] {
                [Stroke::Line(fields)] => (&fields[..], false),
                _ => (&[][..], false),
            },
            Stroke::Either(_) => (&[][..], false),
        };
        if let Stroke::Repeat(_, body) = stroke
            && let [Stroke::Either(arms)] = &body[..]
            && passage.mentions.is_empty()
        {
            let names = arms
                .iter()
                .flat_map(|arm| &arm.1)
                .map(|it| (passage.sentence, it.name.clone()));
            next.proposal.unnamed.extend(names);
        }
        for Field { name, length } in fields {
            let own = passage
                .mentions
                .iter()
                .filter(|it| name.split('_').next() == Some(&it.name));
            let firsts = own
                .clone()
                .flat_map(|it| &it.run)
                .filter_map(|run| run[0].parse().ok());
            next.proposal
                .first_index
                .extend(firsts.map(|first| (name.clone(), first)));
            if !own.clone().any(|it| it.is_given) {
                next.proposal.unnamed.push((passage.sentence, name.clone()));
            }
            next.names
                .push((name.clone(), is_lasting && length.is_none()));
        }
        next.proposal.sketch.0.push(stroke.clone());
        Some(next)
    }
}
