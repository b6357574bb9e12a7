//! Passes that bring the plainer values to the front.

use super::outline::{Draft, Outline, Series, Slot};
use super::removal::first_owner;
use super::{Search, Step};

/// How many of the first labels or letters a later one may trade names with.
const FIRST_NAMES: i128 = 8;

fn oddness(best: &Outline, series: &Series, at: usize) -> Vec<(i128, bool)> {
    let slots = &best.slots[series.elements[at].clone()];
    slots.iter().map(Slot::oddness).collect()
}

/// A series put in a new order: with the arrays that run beside it, and alone.
fn reordered(best: &Outline, series: &Series, order: &[usize]) -> [Draft; 2] {
    let reorder = |draft: &mut Draft, series| {
        let elements = draft.elements(series);
        *elements = order.iter().map(|&at| elements[at].clone()).collect();
    };
    let [mut together, mut alone] = [best.draft.clone(), best.draft.clone()];
    reorder(&mut alone, series);
    for other in best.series.iter().rev() {
        let is_beside = other.length == series.length && other.counters == series.counters;
        if is_beside && other.elements.len() == order.len() {
            reorder(&mut together, other);
        }
    }
    [together, alone]
}

/// Sorts each series, or failing that, swaps neighbouring elements.
pub fn sort(search: &mut Search) -> Step {
    search.for_each(
        |best| best.series.len(),
        |search, best, at| {
            let series = &best.series[at];
            let mut order: Vec<_> = (0..series.elements.len()).collect();
            order.sort_by_cached_key(|&element| oddness(best, series, element));
            if order.is_sorted() || search.attempt_any(reordered(best, series, &order))? {
                return Ok(());
            }
            search.for_each(
                |best| {
                    best.series
                        .get(at)
                        .map_or(0, |series| series.elements.len())
                },
                |search, best, later| {
                    let series = &best.series[at];
                    if later > 0 && oddness(best, series, later) < oddness(best, series, later - 1)
                    {
                        let mut order: Vec<_> = (0..series.elements.len()).collect();
                        order.swap(later - 1, later);
                        search.attempt_any(reordered(best, series, &order))?;
                    }
                    Ok(())
                },
            )
        },
    )
}

/// Has two vertices, letters or values trade names throughout the input.
pub fn rename(search: &mut Search) -> Step {
    search.for_each(
        |best| best.slots.len(),
        |search, best, at| {
            let slot = &best.slots[at];
            let plainer = (0..slot.offset().min(FIRST_NAMES)).filter(|_| !slot.is_length);
            let drafts = plainer.map(|offset| exchanged(best, slot, slot.at(offset)));
            search.attempt_any(drafts).map(drop)
        },
    )
}

fn exchanged(best: &Outline, slot: &Slot, plainer: i128) -> Draft {
    let kind = |slot: &Slot| match slot.label {
        Some(label) => (Some(label.counter), None),
        None => (None, slot.limit.filter(|_| !slot.is_letter)),
    };
    let mut draft = best.draft.clone();
    for other in best.slots.iter().filter(|other| kind(other) == kind(slot)) {
        if other.value == slot.value {
            draft.set(other, plainer);
        } else if other.value == plainer {
            draft.set(other, slot.value);
        }
    }
    // What the arrays say of the two vertices must trade places too.
    let Some(label) = slot.label else {
        return draft;
    };
    let owned = best.series.iter().rev();
    for series in owned.filter(|series| series.is_counted_by(label.counter) && !series.is_graph()) {
        let first = label.first + first_owner(series, best.slots[label.counter].value) as i128;
        let place = |name: i128| usize::try_from(name - first).ok();
        if let (Some(one), Some(other)) = (place(slot.value), place(plainer))
            && one.max(other) < series.elements.len()
        {
            draft.elements(series).swap(one, other);
        }
    }
    draft
}

/// Swaps two values that follow each other, such as the ends of an edge.
pub fn swap_neighbours(search: &mut Search) -> Step {
    search.for_each(
        |best| best.slots.len().saturating_sub(1),
        |search, best, at| {
            let (slot, next) = (&best.slots[at], &best.slots[at + 1]);
            if slot.offset() != 0 && slot.value != next.value {
                let mut draft = best.with(&[at], |_| next.value);
                draft.set(next, slot.value);
                search.attempt(draft)?;
            }
            Ok(())
        },
    )
}
