//! What one passage could mean.

use super::cost::{self, Cost};
use super::cues::{Passage, Prose};
use super::draft::Draft;
use super::mention::Mention;
use crate::input::from_sketch::{Field, Stroke};
use crate::input::model::format::{Count, Expression};

/// The most single values of a line that have the statement's names, and ours.
const MAX_NAMED: usize = 12;
const MAX_UNNAMED: usize = 6;

pub struct Form {
    pub stroke: Stroke,
    pub cost: Cost,
    /// How many of the fresh mentions it reads.
    pub taken: usize,
}

struct Forms<'a> {
    draft: &'a Draft<'a>,
    passage: &'a Passage,
    fresh: &'a [Mention],
    free_names: Vec<String>,
    likely_counts: Vec<(Expression, Cost)>,
    /// How many tokens the next line has, if that is the same in all samples.
    width: Option<usize>,
}

/// The forms, the cheapest first.
pub fn of(
    draft: &Draft,
    prose: &Prose,
    passage: &Passage,
    fresh: &[Mention],
    arms: &[(String, Vec<Field>)],
) -> Vec<Form> {
    let mut widths = Vec::from_iter(
        draft
            .cursors
            .iter()
            .filter_map(|it| it.lines.first().map(Vec::len)),
    );
    widths.dedup();
    if widths.is_empty() && passage.is_bare() {
        return Vec::new();
    }
    let forms = Forms {
        draft,
        passage,
        fresh,
        free_names: draft.free_names(prose, passage),
        likely_counts: draft.likely_counts(),
        width: widths.first().copied().filter(|_| widths.len() == 1),
    };
    let (counts, mut all) = (forms.counts_of_lines(), Vec::new());
    let mut bodies = forms.lines(true);
    if !arms.is_empty() {
        bodies.insert(
            0,
            Form {
                stroke: Stroke::Either(arms.to_vec()),
                cost: cost::FREE,
                taken: fresh.len(),
            },
        );
    }
    for Form {
        stroke,
        cost,
        taken,
    } in forms.lines(false)
    {
        let other = match passage.is_counted_by_name() {
            true => cost::IGNORED_COUNT,
            false => cost::OTHER_NUMBER_OF_LINES.when(passage.is_loop),
        };
        all.push(Form {
            stroke,
            cost: cost + other,
            taken,
        });
    }
    for body in bodies {
        all.extend(counts.iter().map(|(count, cost)| Form {
            stroke: Stroke::Repeat(Count::Times(count.clone()), vec![body.stroke.clone()]),
            cost: body.cost + *cost,
            taken: body.taken,
        }));
    }
    all.sort_by_key(|form| form.cost.points);
    all
}

fn single(name: String) -> Field {
    Field { name, length: None }
}

/// A line of `before` and then an array.
fn ending_in(before: &[Field], name: &str, length: Expression) -> Stroke {
    let (name, length) = (name.to_owned(), Some(length));
    Stroke::Line([before, &[Field { name, length }]].concat())
}

impl Forms<'_> {
    fn counts_of_lines(&self) -> Vec<(Expression, Cost)> {
        let (draft, passage) = (self.draft, self.passage);
        let count = |[first, last]: &[String; 2]| draft.count(first, last, &[]);
        let stated = passage.lines.as_ref().and_then(count);
        let other = cost::IGNORED_COUNT.when(passage.lines.is_some());
        let of_runs = self.fresh.iter().flat_map(|it| &it.run).filter_map(count);
        let of_values = self.stated_lengths(&[]).into_iter().chain(of_runs);
        let of_values =
            of_values.map(|it| (it, other + cost::VALUES_AS_LINES.when(!passage.is_loop)));
        let other = other + cost::OTHER_NUMBER_OF_LINES.when(!passage.is_loop);
        let likely = self
            .likely_counts
            .iter()
            .map(|(it, cost)| (it.clone(), *cost + other));
        let mut counts: Vec<(Expression, Cost)> = Vec::new();
        for (count, cost) in stated
            .map(|it| (it, cost::FREE))
            .into_iter()
            .chain(of_values)
            .chain(likely)
        {
            if counts.iter().all(|it| it.0 != count) {
                counts.push((count, cost));
            }
        }
        counts
    }

    /// The passage's counts of values that are too many to name one by one.
    fn stated_lengths(&self, before: &[Field]) -> Vec<Expression> {
        let counts = self
            .passage
            .values
            .iter()
            .filter_map(|it| self.draft.count("1", it, before));
        let few = if self.fresh.len() == 1 {
            3
        } else {
            MAX_UNNAMED as i128
        };
        counts
            .filter(|it| !matches!(it, Expression::Number(number) if *number <= few))
            .collect()
    }

    /// The lengths that an array after `before` could have.
    fn lengths(&self, before: &[Field], in_loop: bool, unstated: Cost) -> Vec<(Expression, Cost)> {
        let stated = self.stated_lengths(before);
        let unstated = unstated + cost::IGNORED_COUNT.when(!stated.is_empty() && !in_loop);
        let is_fixed = self
            .width
            .is_some_and(|it| self.passage.values.contains(&it.to_string()));
        let unstated = unstated + cost::OTHER_WIDTH.when(is_fixed);
        let own = before.last().filter(|it| it.length.is_none());
        let likely = match own {
            Some(own) => vec![(Expression::Variable(own.name.clone()), cost::GUESSED_COUNT)],
            None if before.is_empty() => self.likely_counts.clone(),
            None => Vec::new(),
        };
        let likely = likely.into_iter().filter(|it| !stated.contains(&it.0));
        let likely = Vec::from_iter(likely.map(|(it, cost)| (it, cost + unstated)));
        stated
            .into_iter()
            .map(|it| (it, cost::FREE))
            .chain(likely)
            .collect()
    }

    /// What it costs that a line is `width` single values.
    fn cost_of_width(&self, width: usize, in_loop: bool) -> Cost {
        let stated = self
            .passage
            .values
            .first()
            .filter(|it| it.parse::<u32>().is_ok() || !in_loop);
        let is_stated = self.passage.values.contains(&width.to_string());
        cost::OTHER_WIDTH.when(stated.is_some() && !is_stated && !self.passage.has_string)
    }

    fn lines(&self, in_loop: bool) -> Vec<Form> {
        let (mut lines, mut fields) = (Vec::new(), Vec::new());
        // Each name in turn is one value or an array, and the line may end after any of them.
        for (at, mention) in self.fresh.iter().enumerate().take(MAX_NAMED) {
            let taken = at + 1;
            let is_element = mention.is_element(in_loop.into());
            let run = mention
                .run
                .as_ref()
                .and_then(|[first, last]| self.draft.count(first, last, &fields));
            let unstated = cost::BARE_ARRAY.when(!is_element && mention.run.is_none())
                + cost::IGNORED_COUNT.when(run.is_some());
            for (length, cost) in self.lengths(&fields, in_loop, unstated) {
                if run.as_ref() != Some(&length) {
                    let cost = cost + cost::BARE_ARRAY.when(run.is_some());
                    lines.push(Form {
                        stroke: ending_in(&fields, &mention.name, length),
                        cost,
                        taken,
                    });
                }
            }
            let length =
                run.filter(|_| self.width != Some(1) || !in_loop && !self.passage.has_string);
            fields.push(Field {
                name: mention.spelling(),
                length,
            });
            let cost = match fields.iter().all(|it| it.length.is_none()) {
                true if is_element && !in_loop && !self.passage.has_string => cost::LONE_ELEMENT,
                true => self.cost_of_width(taken, in_loop),
                false => cost::FREE,
            };
            lines.push(Form {
                stroke: Stroke::Line(fields.clone()),
                cost,
                taken,
            });
        }
        self.add_unnamed(&fields, in_loop, &mut lines);
        if !fields.is_empty() && self.fresh.iter().all(|it| !it.is_given) {
            let from = lines.len();
            self.add_unnamed(&[], in_loop, &mut lines);
            lines[from..]
                .iter_mut()
                .for_each(|it| it.cost = it.cost + cost::UNUSED_NAME);
        }
        lines
    }

    /// The lines that have values with no name after the `named` ones.
    fn add_unnamed(&self, named: &[Field], in_loop: bool, lines: &mut Vec<Form>) {
        let (taken, Some(name)) = (named.len(), self.free_names.first()) else {
            return;
        };
        for (length, cost) in self.lengths(named, in_loop, cost::FREE) {
            lines.push(Form {
                stroke: ending_in(named, name, length),
                cost,
                taken,
            });
        }
        let Some(width) = self
            .width
            .filter(|it| (taken + 1..=MAX_UNNAMED).contains(it))
        else {
            return;
        };
        let is_stated = self.passage.values.contains(&width.to_string())
            || width == 1 && (in_loop || self.passage.has_string);
        let cost = cost::GUESSED_WIDTH.when(!is_stated)
            + cost::PARTLY_NAMED.when(taken > 0)
            + cost::OTHER_WIDTH.when(self.passage.is_grid && in_loop && !is_stated)
            + self.cost_of_width(width, in_loop);
        let more = self
            .free_names
            .iter()
            .take(width - taken)
            .cloned()
            .map(single);
        lines.push(Form {
            stroke: Stroke::Line(named.iter().cloned().chain(more).collect()),
            cost,
            taken,
        });
    }
}
