//! Building a format from prose. Each passage offers the forms that it could mean, the samples rule
//! out most, and of the rest the format that strays least from the words wins.

mod cost;
mod cues;
mod cursor;
mod draft;
mod ends;
mod forms;
mod mention;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use self::cost::Cost;
use self::cues::{Passage, Prose};
use self::draft::Draft;
use self::ends::Ends;
use self::forms::Form;
use super::{Proposal, queries};
use crate::import::statement::page::Page;
use crate::input::from_sketch::{Field, Stroke};
use crate::input::model::format::{Count, Expression};

const MAX_STEPS: usize = 250;

/// A draft, and how far into the prose it has come.
#[derive(Clone)]
struct Place<'a> {
    draft: Draft<'a>,
    /// What the last passage has left for another line.
    rest: Option<Passage>,
    /// The next passage. One past the last, the draft is a whole format.
    next: usize,
}

struct Search<'a> {
    prose: Prose,
    arms: Vec<(String, Vec<Field>)>,
    ends: Ends<'a>,
}

pub fn find(page: &Page) -> Option<Proposal> {
    let lines = |input| {
        let tokens = str::lines(input).map(|line| Vec::from_iter(line.split_whitespace()));
        Vec::from_iter(tokens.filter(|it| !it.is_empty()))
    };
    let samples = Vec::from_iter(page.samples.iter().map(|it| lines(&it.input)));
    let search = Search {
        prose: Prose::read(page)?,
        arms: queries::arms(page),
        ends: Ends::new(page, &samples),
    };
    search.best(Draft::new(&samples))
}

impl<'a> Search<'a> {
    /// Takes the cheapest draft first, and of equals the one that made the earlier choices.
    fn best(&self, draft: Draft<'a>) -> Option<Proposal> {
        let (rest, next) = (None, 0);
        let mut open = BTreeMap::from([((0, Vec::new()), Place { draft, rest, next })]);
        let (mut best, mut most) = (None::<Draft>, cost::MAX);
        for _ in 0..MAX_STEPS {
            let Some(((_, choices), place)) = open.pop_first().filter(|it| it.0.0 <= most) else {
                break;
            };
            if place.next <= self.prose.passages.len() {
                for (choice, next) in self.steps(place, most).into_iter().enumerate() {
                    open.insert(
                        (next.draft.cost.points, [&choices[..], &[choice]].concat()),
                        next,
                    );
                }
            } else if let Some(best) = &mut best {
                let [one, other] = [&*best, &place.draft].map(|it| shape(&it.proposal.sketch.0));
                if one.zip(other).is_some_and(|(one, other)| one != other) {
                    if place.draft.cost.points == best.cost.points {
                        return None;
                    }
                    best.cost.doubts += 1;
                    break;
                }
            } else {
                // Where the words left something to the samples, see whether they allow a rival.
                let points = place.draft.cost.points;
                most = points + cost::RIVAL_MARGIN;
                best = Some(place.draft);
                if points == 0 {
                    break;
                }
            }
        }
        let best = best.filter(|it| it.cost.doubts <= cost::MAX_DOUBTS)?;
        Some(Proposal {
            is_guess: best.cost.doubts > 0,
            ..best.proposal
        })
    }

    /// Every way to go on from `place` for at most `most` points in all.
    fn steps(&self, place: Place<'a>, most: u32) -> Vec<Place<'a>> {
        let Place {
            mut draft,
            rest,
            next,
        } = place;
        let left = most.saturating_sub(draft.cost.points);
        let mut steps = Vec::new();
        let mut add = |draft: Draft<'a>, cost: Cost, rest, next| {
            if cost.points <= left {
                steps.push(Place {
                    draft: Draft {
                        cost: draft.cost + cost,
                        ..draft
                    },
                    rest,
                    next,
                });
            }
        };
        let unspoken = Passage {
            sentence: usize::MAX,
            ..Passage::default()
        };
        let (passage, after, base) = match (&rest, self.prose.passages.get(next)) {
            (Some(rest), _) => (rest, next, cost::FREE),
            (None, Some(passage)) => (passage, next + 1, cost::FREE),
            (None, None) => {
                for (sketch, cost) in self.ends.formats(&draft) {
                    let mut whole = draft.clone();
                    whole.proposal.counts_cases =
                        matches!(sketch.0.last(), Some(Stroke::Repeat(Count::Times(_), _)))
                            && sketch != draft.proposal.sketch;
                    whole.proposal.sketch = sketch;
                    add(whole, cost, None, next + 1);
                }
                (&unspoken, next, cost::UNSPOKEN_LINE)
            }
        };
        if passage.starts_case && draft.case.is_none() && !draft.names.is_empty() {
            draft.case = Some(draft.proposal.sketch.0.len());
        }
        let fresh = draft.fresh(passage);
        // First, since a remark on an earlier line is far more common than a line with no name.
        if after > next {
            let says_much = fresh.iter().any(|it| it.is_given) || passage.is_counted_by_name();
            add(
                draft.clone(),
                if says_much {
                    cost::SKIPPED_PASSAGE
                } else {
                    cost::FREE
                },
                None,
                after,
            );
        }
        let forms = forms::of(&draft, &self.prose, passage, &fresh, &self.arms);
        for Form {
            stroke,
            cost,
            taken,
        } in forms
        {
            let cost = cost + base;
            let Some(next) = (cost.points <= left)
                .then(|| draft.with(&stroke, passage))
                .flatten()
            else {
                continue;
            };
            let unused = &fresh[taken..];
            let has_given = unused.iter().any(|it| it.is_given);
            add(
                next.clone(),
                cost + cost::UNUSED_NAME.when(has_given),
                None,
                after,
            );
            if !unused.is_empty() || !passage.values.is_empty() && !passage.is_loop {
                let rest = Passage {
                    sentence: passage.sentence,
                    values: passage.values.clone(),
                    mentions: unused.to_vec(),
                    ..Passage::default()
                };
                add(next, cost + cost::SPLIT_PASSAGE, Some(rest), after);
            }
        }
        steps
    }
}

/// What a format reads, whatever its names. Queries have none: a list of forms outweighs any rival.
fn shape(strokes: &[Stroke]) -> Option<String> {
    let each = strokes.iter().map(|stroke| match stroke {
        Stroke::Line(fields) => {
            let fields = fields.iter().map(|field| match &field.length {
                None => ".".to_owned(),
                Some(Expression::Number(count)) => ".".repeat(usize::try_from(*count).unwrap_or(0)),
                Some(length) => format!("[{length}]"),
            });
            Some(fields.collect::<String>() + "\n")
        }
        Stroke::Repeat(Count::Times(Expression::Number(count)), body) => {
            Some(shape(body)?.repeat(usize::try_from(*count).ok()?))
        }
        Stroke::Repeat(count, body) => Some(format!("{count:?}({})", shape(body)?)),
        Stroke::Either(_) => None,
    });
    each.collect()
}
