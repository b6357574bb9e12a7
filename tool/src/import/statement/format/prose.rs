//! Building a format from prose: each passage offers the forms that it could mean, the samples rule
//! out most, and of the rest the one that strays least from the words wins.

use super::cues::{Mention, Passage, passages};
use super::cursor::Cursor;
use super::{Proposal, fits, queries, span};
use crate::import::statement::math;
use crate::import::statement::page::Page;
use crate::import::statement::phrases;
use crate::input::from_sketch::{Field, Sketch, Stroke};
use crate::input::model::format::{Count, Expression, Operator};
use crate::input::model::limits::rule::{binary, names};

/// How far a format may stray from the words, in the costs below.
const MAX_COST: u32 = 5;
const MAX_STEPS: u32 = 4000;
/// The most single values of a line that get names of our own.
const MAX_UNNAMED: usize = 8;

/// A format so far.
#[derive(Clone, Default)]
struct Draft<'a> {
    proposal: Proposal,
    cursors: Vec<Cursor<'a>>,
    /// Every name so far, and whether later counts may use it.
    names: Vec<(String, bool)>,
    /// Where the strokes of a test case begin.
    case: Option<usize>,
}

/// One form of a passage, what it costs, and the mentions that it leaves for another line.
struct Form {
    stroke: Stroke,
    cost: u32,
    left: Vec<Mention>,
}

struct Search<'a> {
    page: &'a Page,
    arms: Vec<(String, Vec<Field>)>,
    /// The letters that stand as subscripts, and so are no values.
    subscripts: Vec<String>,
    has_cases: bool,
    steps: u32,
}

pub fn find(page: &Page) -> Option<Proposal> {
    let tokens = |line| Vec::from_iter(str::split_whitespace(line));
    let samples = page.samples.iter().map(|it| {
        it.input
            .lines()
            .map(tokens)
            .filter(|it| !it.is_empty())
            .collect()
    });
    let samples: Vec<Vec<_>> = samples.collect();
    let passages = passages(page);
    let mentions = passages.iter().flat_map(|it| &it.mentions);
    let mut search = Search {
        page,
        arms: queries::arms(page),
        subscripts: mentions
            .flat_map(|it| it.indices.clone())
            .filter(|it| ["i", "j"].contains(&&**it))
            .collect(),
        has_cases: page
            .input
            .iter()
            .any(|line| phrases::find("cases", line).is_some()),
        steps: 0,
    };
    let start = Draft {
        cursors: samples.iter().map(|lines| Cursor::new(lines)).collect(),
        ..Draft::default()
    };
    (0..=MAX_COST).find_map(|budget| search.go(&start, &passages, budget))
}

fn single(name: String) -> Field {
    Field { name, length: None }
}

fn array(name: &str, length: Expression) -> Field {
    let (name, length) = (name.to_owned(), Some(length));
    Field { name, length }
}

fn times(count: Expression, stroke: Stroke) -> Stroke {
    Stroke::Repeat(Count::Times(count), vec![stroke])
}

impl Draft<'_> {
    fn counts(&self) -> Vec<&str> {
        self.names
            .iter()
            .filter(|it| it.1)
            .map(|it| it.0.as_str())
            .collect()
    }

    /// A count as the statement spells it, in which `own` names may stand too. Letter case may differ.
    fn count(&self, first: &str, last: &str, own: &[Field]) -> Option<Expression> {
        let mut known = self.counts();
        known.extend(
            own.iter()
                .filter(|it| it.length.is_none())
                .map(|it| it.name.as_str()),
        );
        let spellings = [last.to_owned(), last.to_uppercase(), last.to_lowercase()];
        let mut counts = spellings
            .iter()
            .filter_map(|last| span(first, last, &known));
        counts.find(|count| names(count).iter().all(|name| known.contains(name)))
    }

    /// The counts that the words do not give: an earlier value, the latest first, and then its likes.
    fn likely_counts(&self) -> Vec<(Expression, u32)> {
        let in_case = self
            .counts()
            .into_iter()
            .skip(usize::from(self.case.is_some_and(|at| at > 0)));
        let plain: Vec<_> = in_case
            .map(|name| Expression::Variable(name.into()))
            .collect();
        let likes = [
            (Operator::Subtract, 1),
            (Operator::Add, 1),
            (Operator::Multiply, 2),
        ];
        let likes = likes.iter().flat_map(|&(sign, by)| {
            plain
                .iter()
                .map(move |it| (binary(it.clone(), sign, Expression::Number(by)), 2))
        });
        plain
            .iter()
            .map(|it| (it.clone(), 1))
            .chain(likes)
            .collect()
    }

    /// Names that the statement does not use.
    fn unnamed(&self, passage: &Passage) -> impl Iterator<Item = String> {
        let letters = if self.names.is_empty() {
            "nmkabcdefgh"
        } else {
            "abcdefghpqrsuvwxyz"
        };
        let is_taken = |name: &str, other: &str| other.eq_ignore_ascii_case(name);
        let is_free = move |name: &String| {
            !self.names.iter().any(|it| is_taken(name, &it.0))
                && !passage.mentions.iter().any(|it| is_taken(name, &it.name))
        };
        letters.chars().map(String::from).filter(is_free)
    }

    fn with(&self, stroke: &Stroke, passage: &Passage) -> Option<Self> {
        let mut next = self.clone();
        next.cursors
            .iter_mut()
            .try_for_each(|cursor| cursor.pass(stroke))?;
        let (fields, is_lasting) = match stroke {
            Stroke::Line(fields) => (fields.clone(), true),
            Stroke::Repeat(_, body) => match &body[0] {
                Stroke::Line(fields) => (fields.clone(), false),
                _ => (Vec::new(), false),
            },
            Stroke::Either(_) => (Vec::new(), false),
        };
        for Field { name, length } in fields {
            let own = |it: &&Mention| name.split('_').next() == Some(&it.name);
            let runs = passage.mentions.iter().filter(own).flat_map(|it| &it.run);
            next.proposal
                .first_index
                .extend(runs.filter_map(|run| Some((name.clone(), run[0].parse().ok()?))));
            if !passage.mentions.iter().any(|it| own(&it) && !it.is_weak) {
                next.proposal.unnamed.push((passage.sentence, name.clone()));
            }
            next.names.push((name, is_lasting && length.is_none()));
        }
        next.proposal.sketch.0.push(stroke.clone());
        Some(next)
    }
}

impl Search<'_> {
    fn go(&mut self, draft: &Draft, passages: &[Passage], budget: u32) -> Option<Proposal> {
        self.steps += 1;
        if self.steps > MAX_STEPS {
            return None;
        }
        let Some((passage, later)) = passages.split_first() else {
            // What the words leave out may still be plain from the samples.
            let more = [Passage::default()].map(|it| Passage {
                sentence: usize::MAX,
                ..it
            });
            let has_more = draft.cursors.iter().all(|it| !it.lines.is_empty());
            return self
                .finish(draft, budget)
                .or_else(|| self.go(draft, &more, budget.checked_sub(2).filter(|_| has_more)?));
        };
        let mut draft = draft.clone();
        if passage.starts_case && draft.case.is_none() && !draft.names.is_empty() {
            draft.case = Some(draft.proposal.sketch.0.len());
        }
        let fresh = self.fresh(&draft, passage);
        let is_counted = |count: &String| count.parse::<u32>().is_err();
        let says_much =
            fresh.iter().any(|it| !it.is_weak) || passage.lines.iter().flatten().any(is_counted);
        let skip = if says_much { 2 } else { 0 };
        let mut forms = self.forms(&draft, passage, &fresh);
        forms.retain(|form| form.cost <= budget);
        forms.sort_by_key(|form| form.cost);
        // A remark about a line that was described before is far more common than a line with no name.
        if skip == 0
            && let Some(found) = self.go(&draft, later, budget)
        {
            return Some(found);
        }
        for Form { stroke, cost, left } in forms {
            let Some(next) = draft.with(&stroke, passage) else {
                continue;
            };
            let rest = Passage {
                sentence: passage.sentence,
                values: passage.values.clone(),
                mentions: left,
                ..Passage::default()
            };
            let has_rest =
                !rest.mentions.is_empty() || !rest.values.is_empty() && passage.lines.is_none();
            let found = self.go(&next, later, budget - cost).or_else(|| {
                self.go(
                    &next,
                    &[&[rest], later].concat(),
                    (budget - cost).checked_sub(1).filter(|_| has_rest)?,
                )
            });
            if found.is_some() {
                return found;
            }
        }
        self.go(
            &draft,
            later,
            budget.checked_sub(skip).filter(|_| skip > 0)?,
        )
    }

    /// Closes the loop of test cases, in each way that there is.
    fn finish(&self, draft: &Draft, budget: u32) -> Option<Proposal> {
        let strokes = &draft.proposal.sketch.0;
        let mut ways = Vec::new();
        if draft.case.is_none_or(|at| at == strokes.len()) {
            ways.push(strokes.clone());
        }
        let cases = draft.case.filter(|&at| at < strokes.len());
        for at in cases
            .into_iter()
            .chain(Some(1).filter(|_| self.has_cases && strokes.len() > 1))
        {
            let (head, body) = strokes.split_at(at);
            if let [Stroke::Line(first), ..] = head {
                let count = Count::Times(Expression::Variable(first[0].name.clone()));
                let way = [head, &[Stroke::Repeat(count, body.to_vec())]].concat();
                // With one case in each sample, both ways fit, and the words must decide.
                ways.insert(
                    if first.len() == 1 && !super::counts(body).contains(&&*first[0].name) {
                        0
                    } else {
                        ways.len()
                    },
                    way,
                );
            }
        }
        if budget > 0
            && !strokes.is_empty()
            && self
                .page
                .input
                .iter()
                .any(|it| phrases::find("ending", it).is_some())
        {
            let last = self.page.samples[0]
                .input
                .trim_end()
                .lines()
                .last()
                .unwrap_or_default();
            let closing: Vec<String> = last.split_whitespace().map(Into::into).collect();
            let is_told = self
                .page
                .input
                .iter()
                .any(|it| phrases::find("closing", it).is_some());
            let count = if is_told && !closing.is_empty() {
                Count::Until(closing)
            } else {
                Count::ToEnd
            };
            ways.insert(0, vec![Stroke::Repeat(count, strokes.clone())]);
        }
        let sketch = ways
            .into_iter()
            .map(Sketch)
            .find(|sketch| fits(sketch, self.page))?;
        Some(Proposal {
            sketch,
            ..draft.proposal.clone()
        })
    }

    /// The passage's mentions that name nothing so far, once each.
    fn fresh(&self, draft: &Draft, passage: &Passage) -> Vec<Mention> {
        let mut fresh: Vec<Mention> = Vec::new();
        for mention in &passage.mentions {
            let name = spelling(mention);
            let is_known = draft.names.iter().any(|it| {
                it.0 == name || it.0 == mention.name && it.1 == mention.indices.is_empty()
            });
            let is_known = is_known
                || mention.is_weak
                    && draft
                        .names
                        .iter()
                        .any(|it| it.0.eq_ignore_ascii_case(&mention.name));
            let twin = fresh.iter_mut().find(|it| {
                it.name == mention.name
                    && (spelling(it) == name
                        || it.run.is_some()
                        || mention.run.is_some()
                        || mention.is_weak)
            });
            match twin {
                Some(twin) if mention.run.is_some() && twin.run.is_none() => {
                    twin.run = mention.run.clone()
                }
                None if !is_known && !self.subscripts.contains(&name) => {
                    fresh.push(mention.clone())
                }
                _ => {}
            }
        }
        fresh
    }

    fn forms(&self, draft: &Draft, passage: &Passage, fresh: &[Mention]) -> Vec<Form> {
        let stated = passage
            .lines
            .iter()
            .flatten()
            .filter_map(|it| draft.count("1", it, &[]));
        let of_values = passage
            .values
            .iter()
            .filter_map(|it| draft.count("1", it, &[]));
        let of_runs = fresh
            .iter()
            .flat_map(|it| &it.run)
            .filter_map(|[first, last]| draft.count(first, last, &[]));
        let is_loop = u32::from(passage.lines.is_some());
        let mut counts: Vec<_> = stated
            .map(|it| (it, 0))
            .chain(of_values.chain(of_runs).map(|it| (it, 1)))
            .collect();
        counts.extend(draft.likely_counts().into_iter().map(|(it, cost)| {
            (
                it,
                cost + 1 - is_loop + u32::from(passage.lines.clone().flatten().is_some()),
            )
        }));
        let mut forms = Vec::new();
        for (count, cost) in &counts {
            if !self.arms.is_empty() {
                let stroke = times(count.clone(), Stroke::Either(self.arms.clone()));
                forms.push(Form {
                    stroke,
                    cost: *cost,
                    left: Vec::new(),
                });
            }
        }
        for in_loop in [false, true] {
            for (fields, cost, left) in self.lines(draft, passage, fresh, in_loop) {
                let line = Stroke::Line(fields);
                match in_loop {
                    false => forms.push(Form {
                        stroke: line,
                        cost: cost + is_loop,
                        left,
                    }),
                    true => forms.extend(counts.iter().map(|(count, more)| Form {
                        stroke: times(count.clone(), line.clone()),
                        cost: cost + more,
                        left: left.clone(),
                    })),
                }
            }
        }
        forms
    }

    /// What the next line could hold.
    fn lines(
        &self,
        draft: &Draft,
        passage: &Passage,
        fresh: &[Mention],
        in_loop: bool,
    ) -> Vec<(Vec<Field>, u32, Vec<Mention>)> {
        let mut widths: Vec<usize> = draft
            .cursors
            .iter()
            .filter_map(|it| it.lines.first().map(Vec::len))
            .collect();
        widths.sort_unstable();
        widths.dedup();
        let mut lines = Vec::new();
        let left = |taken: usize| fresh[taken.min(fresh.len())..].to_vec();
        let is_element =
            |it: &Mention| it.indices.len() > usize::from(in_loop) && spelling(it) == it.name;
        // Each name in turn is one value or a run, and the line may end after any of them.
        let mut fields = Vec::new();
        for (at, mention) in fresh.iter().enumerate().take(12) {
            let stated = passage
                .values
                .iter()
                .filter(|it| it.parse::<u32>().is_err() || fresh.len() == 1);
            let stated = stated
                .filter_map(|it| draft.count("1", it, &fields))
                .map(|it| (it, 0));
            let likely = draft
                .likely_counts()
                .into_iter()
                .map(|(it, cost)| (it, cost + u32::from(!is_element(mention))));
            let run = mention
                .run
                .iter()
                .filter_map(|[first, last]| draft.count(first, last, &fields))
                .next();
            let lengths: Vec<_> = stated.chain(likely.filter(|_| at == 0)).collect();
            for (length, cost) in lengths
                .into_iter()
                .filter(|it| it.0 != Expression::Number(1))
            {
                let pair = [&fields[..], &[array(&mention.name, length)]].concat();
                lines.push((pair, cost + u32::from(run.is_some()), left(at + 1)));
            }
            if let Some(length) = run.filter(|_| !in_loop || widths != [1]) {
                fields.push(array(&spelling(mention), length));
            } else {
                fields.push(single(spelling(mention)));
            }
            let is_doubtful = is_element(mention) && mention.run.is_none() && !in_loop
                || !in_loop
                    && at == 0
                    && fresh.len() == 1
                    && passage.values.iter().any(|it| it.parse::<u32>().is_err());
            lines.push((fields.clone(), 2 * u32::from(is_doubtful), left(at + 1)));
        }
        let mut unnamed = draft.unnamed(passage);
        if let Some(name) = unnamed.next() {
            let own = [fields.clone(), Vec::new()];
            for (before, extra) in own
                .iter()
                .zip([0, 1])
                .take(1 + usize::from(!fields.is_empty()))
            {
                let stated = passage
                    .values
                    .iter()
                    .filter_map(|it| draft.count("1", it, before));
                let stated = stated
                    .filter(|it| !matches!(it, Expression::Number(..=4)))
                    .map(|it| (it, 0));
                for (length, cost) in stated.chain(
                    draft
                        .likely_counts()
                        .into_iter()
                        .filter(|_| before.is_empty()),
                ) {
                    lines.push((
                        [before, &[array(&name, length)][..]].concat(),
                        cost + extra,
                        Vec::new(),
                    ));
                }
            }
            if let [width] = widths[..]
                && (fields.len() + 1..=MAX_UNNAMED).contains(&width)
            {
                let more = [name]
                    .into_iter()
                    .chain(unnamed)
                    .take(width - fields.len())
                    .map(single);
                let is_counted =
                    passage.values.contains(&width.to_string()) || width == 1 && in_loop;
                lines.push((
                    fields.iter().cloned().chain(more).collect(),
                    if is_counted {
                        0
                    } else {
                        1 + u32::from(width > 1 && !in_loop && !draft.names.is_empty())
                    },
                    Vec::new(),
                ));
            }
        }
        lines
    }
}

/// `u` for `u_i`, but `x_1` for `x_1` and for `x_{i,1}`.
fn spelling(mention: &Mention) -> String {
    let is_fixed = |index: &&String| {
        index.parse::<u32>().is_ok()
            || index.len() > 1 && index.bytes().all(|c| c.is_ascii_alphabetic())
            || ["x", "y", "s", "t", "a", "b"].contains(&index.as_str())
    };
    let fixed: Vec<String> = mention.indices.iter().filter(is_fixed).cloned().collect();
    math::spelling(
        &mention.name,
        if mention.run.is_some() { &[] } else { &fixed },
    )
}
