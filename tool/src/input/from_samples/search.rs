//! Searches for the sketches that read every sample, the cheapest first.
//!
//! A draft grows a stroke at a time, in all the samples at once. It may open one loop of test
//! cases, which then runs to the end: its body is drafted on the first round, and tried on all.

use std::collections::{BTreeMap, HashMap};

use super::kinds::{counts, is_numeric};
use super::naming::named;
use super::reading::{Cursor, Line, lines};
use super::strokes::{self, Cost};
use crate::input::from_sketch::{Field, Sketch, Stroke};
use crate::input::model::format::{Count, Expression, Operator};

/// The search ends after looking at about this many lines and tokens, or with this many sketches.
const MOST_WORK: usize = 300_000;
const MOST_DRAFTS: usize = 1_000;
const MOST_SKETCHES: usize = 12;
const MOST_STROKES: usize = 8;
/// How much dearer the second sketch must be, for the first to be worth offering.
const LEAD: Cost = 6;
/// So many doubts are too many for an offer.
const MOST_DOUBT: Cost = 40;
/// How much dearer than the first a sketch may be, to be listed at all.
const REACH: Cost = 80;

/// Formats that read every sample line by line, the likeliest first.
pub fn sketches(samples: &[&str]) -> Vec<Sketch> {
    let found = search(samples, REACH).into_iter();
    found.map(|it| named(it.sketch, samples)).collect()
}

/// The likeliest format, unless it is far-fetched or another is about as likely.
pub fn sketch(samples: &[&str]) -> Option<Sketch> {
    let mut found = search(samples, LEAD).into_iter();
    let best = found.next().filter(|best| best.doubt < MOST_DOUBT)?;
    let leads = found.next().is_none_or(|it| it.cost >= best.cost + LEAD);
    leads.then(|| named(best.sketch, samples))
}

struct Found {
    sketch: Sketch,
    cost: Cost,
    /// The part of the cost that stands for weak evidence, and not for size.
    doubt: Cost,
}

#[derive(Clone)]
struct Draft<'a> {
    strokes: Vec<Stroke>,
    /// The open loop, and how many strokes come before it.
    cases: Option<(Count, usize)>,
    cursors: Vec<Cursor<'a>>,
}

/// Finds those that cost at most `reach` more than the cheapest.
fn search(samples: &[&str], reach: Cost) -> Vec<Found> {
    let mut samples: Vec<_> = samples.iter().map(|sample| lines(sample)).collect();
    samples.retain(|sample| !sample.is_empty());
    samples.sort();
    samples.dedup();
    let size: usize = samples.iter().flatten().map(|line| 1 + line.len()).sum();
    if size == 0 {
        return Vec::new();
    }
    let start = Draft {
        strokes: Vec::new(),
        cases: None,
        cursors: samples.iter().map(|sample| Cursor::new(sample)).collect(),
    };
    let (mut drafts, mut made) = (BTreeMap::from([((0, 0), start)]), 0);
    let mut found: Vec<Found> = Vec::new();
    for _ in 0..(MOST_WORK / size).clamp(2 * MOST_STROKES, MOST_DRAFTS) {
        let Some(((cost, _), draft)) = drafts.pop_first() else {
            break;
        };
        if found.iter().any(|it| it.cost + reach < cost) {
            break;
        }
        found.extend(draft.finished(&samples, cost));
        if found.len() == MOST_SKETCHES {
            break;
        }
        for (step, longer) in draft.longer() {
            made += 1;
            drafts.insert((cost + step, made), longer);
            if drafts.len() > MOST_DRAFTS {
                drafts.pop_last();
            }
        }
    }
    found.sort_by_key(|it| it.cost);
    found
}

impl<'a> Draft<'a> {
    fn longer(&self) -> Vec<(Cost, Self)> {
        if self.strokes.len() == MOST_STROKES {
            return Vec::new();
        }
        let mut longer = Vec::new();
        for (cost, stroke) in strokes::next(&self.cursors, &format!("v{}", self.strokes.len())) {
            let mut draft = self.clone();
            let only = std::slice::from_ref(&stroke);
            if (draft.cursors.iter_mut()).all(|it| it.read(only, &mut |_, _, _| {}).is_some()) {
                draft.strokes.push(stroke);
                longer.push((cost, draft));
            }
        }
        if self.cases.is_none() && self.strokes.len() < 3 {
            for (cost, count) in self.loops() {
                let mut draft = self.clone();
                draft.cases = Some((count.clone(), self.strokes.len()));
                if let Some(line) = self.queries(&count) {
                    let mut whole = draft.clone();
                    whole.strokes.push(line.1);
                    longer.push((cost + line.0, whole));
                }
                // The number of test cases is no size within one.
                if matches!(&self.strokes[..], [Stroke::Line(only)] if only.len() == 1) {
                    draft.cursors.iter_mut().for_each(|it| it.numbers.clear());
                }
                longer.push((cost, draft));
            }
        }
        longer
    }

    /// The `either` of a loop with no count, which its first round alone does not show.
    fn queries(&self, count: &Count) -> Option<(Cost, Stroke)> {
        let closing = match count {
            Count::Times(_) => return None,
            Count::ToEnd => 0,
            _ => 1,
        };
        let rows = self.cursors.iter().flat_map(|cursor| {
            let rows = cursor.rest[..cursor.rest.len() - closing].iter();
            rows.map(move |row| (row, cursor))
        });
        let lines = strokes::lines(&Vec::from_iter(rows), &[], "query", true);
        (lines.into_iter()).find(|line| {
            matches!(line.1, Stroke::Either(_)) && !strokes::is_numbered_choice(&line.1)
        })
    }

    /// The loops that may take the rest of every sample.
    fn loops(&self) -> Vec<(Cost, Count)> {
        let mut loops = Vec::new();
        for (cost, count) in strokes::counts(&Vec::from_iter(&self.cursors)) {
            let runs_twice = self.cursors.iter().any(|it| it.count(&count) > Some(1));
            if cost == 0 && runs_twice {
                loops.push((5, Count::Times(count)));
            }
        }
        let last = self.cursors[0].rest.last();
        let is_shared = self.cursors.iter().all(|it| it.rest.last() == last);
        let is_long = self.cursors.iter().any(|it| it.rest.len() > 2);
        if let Some(line) = last.filter(|line| is_shared && is_long && is_closing(line)) {
            let closing = line.iter().map(|token| token.to_string()).collect();
            let cost = if self.strokes.is_empty() { 20 } else { 40 };
            loops.push((cost, Count::Until(closing)));
        }
        let lengths = |it: &Cursor| it.rest.len();
        let vary = (self.cursors.iter()).any(|it| lengths(it) != lengths(&self.cursors[0]));
        if self.strokes.is_empty() && is_long && (vary || self.cursors.len() == 1) {
            // Its first line may well be a heading that holds a count, which must not lose.
            let heading = 10 * self.cursors[0].rest[0].len().min(9) as Cost;
            loops.push((55 + heading, Count::ToEnd));
        }
        loops
    }

    /// The sketch, if it reads every sample to its end.
    fn finished(&self, samples: &[Vec<Line>], cost: Cost) -> Option<Found> {
        let mut strokes = self.strokes.clone();
        if let Some((count, before)) = &self.cases {
            let body = strokes.split_off(*before);
            // A counted loop of one line is a stroke like any other.
            let is_counted = matches!(count, Count::Times(_));
            if body.is_empty() || is_counted && body.len() == 1 {
                return None;
            }
            strokes.push(Stroke::Repeat(count.clone(), body));
        } else if self.cursors.iter().any(|it| !it.rest.is_empty()) {
            return None;
        }
        let mut tallies: HashMap<String, Tally> = HashMap::new();
        for sample in samples {
            let mut cursor = Cursor::new(sample);
            cursor.read(&strokes, &mut |field, tokens, _| {
                let tally = tallies.entry(field.name.clone()).or_default();
                let numbers = tokens.iter().filter(|token| is_numeric(token)).count();
                tally.numbers += numbers;
                tally.words += tokens.len() - numbers;
            })?;
            cursor.rest.is_empty().then_some(())?;
        }
        let is_mixed = tallies.values().any(|it| it.numbers > 0 && it.words > 0);
        let doubt = MOST_DOUBT * Cost::from(is_mixed) + doubt(&strokes, samples.len());
        Some(Found {
            cost: cost + doubt + neglect(&strokes),
            doubt: doubt + oddity(&strokes, samples.len()),
            sketch: Sketch(strokes),
        })
    }
}

/// A line of plain values fits whatever a lone sample has there, so each counts against it.
fn doubt(strokes: &[Stroke], samples: usize) -> Cost {
    let counts = counts(strokes);
    let is_idle = |stroke: &&Stroke| match stroke {
        Stroke::Line(fields) => {
            (fields.iter()).all(|it| it.length.is_none() && !counts.contains(&it.name))
        }
        _ => false,
    };
    let inner = match strokes.last() {
        Some(Stroke::Repeat(Count::ToEnd | Count::Until(_), body)) if body.len() > 1 => &body[..],
        _ => &[],
    };
    let idle = strokes.iter().chain(inner).filter(is_idle).count() as Cost;
    idle * if samples == 1 { 14 } else { 4 }
}

/// A first value that counts nothing, while a later one counts twice, may be meant for one of those.
fn neglect(strokes: &[Stroke]) -> Cost {
    let Some(Stroke::Line(heading)) = strokes.first() else {
        return 0;
    };
    let counts = counts(strokes);
    let uses = |field: &Field| counts.iter().filter(|it| **it == field.name).count();
    12 * Cost::from(uses(&heading[0]) == 0 && heading.iter().any(|it| uses(it) > 1))
}

/// An unusual count may fit by chance, unless many samples or test cases bear it out.
fn oddity(strokes: &[Stroke], samples: usize) -> Cost {
    let of_count = |count: &Expression| match count {
        Expression::Variable(_) => 0,
        Expression::Binary(_, Operator::Subtract, _) => 20,
        _ => 44,
    };
    let of_stroke = |stroke: &Stroke| match stroke {
        Stroke::Line(fields) => fields.iter().flat_map(|it| &it.length).map(of_count).sum(),
        Stroke::Either(_) => 0,
        Stroke::Repeat(Count::Times(count), body) => of_count(count) + oddity(body, body.len()),
        Stroke::Repeat(_, body) => oddity(body, body.len()),
    };
    strokes.iter().map(of_stroke).sum::<Cost>() / samples as Cost
}

#[derive(Default)]
struct Tally {
    numbers: usize,
    words: usize,
}

fn is_closing(line: &Line) -> bool {
    const CLOSING: [&str; 6] = ["0", "-1", "#", ".", "*", "end"];
    let is_known = CLOSING.iter().any(|it| it.eq_ignore_ascii_case(line[0]));
    is_known && line.len() < 10 && line.iter().all(|token| *token == line[0])
}
