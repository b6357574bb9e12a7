//! Passes that make an input shorter.

use std::ops::Range;

use super::outline::{Draft, Outline, Slot};
use super::repair::repair;
use super::{Search, Step, halves, removal, stretches};

/// An input with more slots than this is too long for trying every pair of edits.
const FEW_SLOTS: usize = 32;
/// How many types of query are tried.
const MOST_TYPES: i128 = 32;

/// Drops elements, rows, vertices, queries and test cases, with the variable that counts them.
pub fn drop_counted(search: &mut Search) -> Step {
    search.for_each(
        |best| best.slots.len(),
        |search, _, counter| {
            let count = |best: &Outline| things(best, counter);
            by_halves(search, count, |search, best, gone| {
                let slot = &best.slots[counter];
                let is_allowed = slot.domain.contains(slot.value - gone.len() as i128);
                Ok(is_allowed && search.attempt_any(removal::without(best, counter, gone))?)
            })
        },
    )
}

/// How many things a slot counts, or 0 if they are too many to try, as coordinates may be.
fn things(best: &Outline, counter: usize) -> usize {
    let slot = best.slots.get(counter).filter(|slot| slot.is_counter);
    let count = slot.and_then(|slot| usize::try_from(slot.value).ok());
    let most = 2 * (best.slots.len() + best.floats.len()) + 8;
    count.filter(|&count| count <= most).unwrap_or(0)
}

/// Drops from strings, arrays and loops whose length no variable gives.
pub fn drop_free(search: &mut Search) -> Step {
    search.for_each(
        |best| best.series.len(),
        |search, _, at| {
            let count = |best: &Outline| free_length(best, at);
            by_halves(search, count, |search, best, gone| {
                search.attempt(cut(best, at, gone))
            })
        },
    )
}

fn free_length(best: &Outline, at: usize) -> usize {
    let series = best.series.get(at).filter(|series| series.length.is_none());
    series.map_or(0, |series| series.elements.len())
}

fn cut(best: &Outline, series: usize, gone: Range<usize>) -> Draft {
    let mut draft = best.draft.clone();
    draft.elements(&best.series[series]).drain(gone);
    draft
}

/// Offers ever shorter stretches of `count` things to `remove`. Short ones are offered at every place.
fn by_halves(
    search: &mut Search,
    count: impl Fn(&Outline) -> usize,
    remove: impl Fn(&mut Search, &Outline, Range<usize>) -> Step<bool>,
) -> Step {
    for size in halves(count(&search.best)) {
        let all = count(&search.best);
        let places: Vec<_> = match size {
            2 => (2..=all).rev().map(|end| end - 2..end).collect(),
            _ => stretches(all, size).collect(),
        };
        for gone in places {
            let best = search.best();
            if gone.end <= count(&best) {
                remove(search, &best, gone)?;
            }
        }
    }
    Ok(())
}

/// Pours the values of each limit into the last ones, which keeps their sum and leaves elements to drop.
pub fn pour(search: &mut Search) -> Step {
    let best = search.best();
    for group in best.groups(|slot| slot.limit) {
        let mut draft = best.draft.clone();
        let slots = group.iter().map(|&at| &best.slots[at]);
        let mut spare = slots
            .clone()
            .map(Slot::offset)
            .fold(0, i128::saturating_add);
        for slot in slots.rev() {
            let below = slot.domain.rank(slot.plainest);
            let offset = spare.min(slot.domain.count() - 1 - below).max(-below);
            draft.set(slot, slot.at(offset));
            spare -= offset;
        }
        search.attempt(draft)?;
    }
    Ok(())
}

/// Turns a query into one of another type, which may have fewer values.
pub fn switch_type(search: &mut Search) -> Step {
    search.for_each(
        |best| best.choosers.len(),
        |search, best, at| {
            let slot = best.choosers[at];
            let types = 0..best.slots[slot].domain.count().min(MOST_TYPES);
            let drafts = types.map(|rank| best.with(&[slot], |slot| slot.domain.nth(rank)));
            search.attempt_any(drafts).map(drop)
        },
    )
}

/// Drops one thing and changes one value at once, where neither edit keeps the failure alone.
pub fn drop_and_adjust(search: &mut Search) -> Step {
    let best = search.best();
    if best.slots.len() > FEW_SLOTS {
        return Ok(());
    }
    let mut drafts = Vec::new();
    for counter in 0..best.slots.len() {
        for at in 0..things(&best, counter) {
            drafts.extend(removal::without(&best, counter, at..at + 1));
        }
    }
    for series in 0..best.series.len() {
        drafts.extend((0..free_length(&best, series)).map(|at| cut(&best, series, at..at + 1)));
    }
    for draft in drafts {
        let input = repair(search.limits, &draft);
        let Some(input) = input.filter(|input| search.limits.check(input).is_ok()) else {
            continue;
        };
        let shorter = Outline::new(search.limits, input);
        if shorter.slots.len() >= best.slots.len() {
            continue;
        }
        for (at, slot) in shorter.slots.iter().enumerate() {
            let near = [slot.at(slot.offset() - 1), slot.at(slot.offset() + 1)];
            let values = near
                .into_iter()
                .chain([slot.plainest])
                .chain(slot.domain.last());
            let drafts = values.map(|value| shorter.with(&[at], |_| value));
            if !slot.is_length && search.attempt_any(drafts)? {
                return Ok(());
            }
        }
    }
    Ok(())
}
