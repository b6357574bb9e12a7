//! Passes that move values towards zero, their bound or the first letter.

use std::collections::BTreeSet;

use super::outline::{Draft, Outline, Slot};
use super::{Search, Step, halves, stretches};
use crate::input::model::value::Value;

/// How many of the following slots a slot trades with.
const PARTNERS: usize = 8;
/// How many of the plainest values are tried one by one, since bisection may pass them by.
const SMALL: i128 = 4;

/// Visits groups of slots, until an edit changes the number of slots and so renumbers them.
fn for_groups(
    search: &mut Search,
    groups: impl IntoIterator<Item = Vec<usize>>,
    visit: impl Fn(&mut Search, &Outline, &[usize]) -> Step,
) -> Step {
    let slots = search.best.slots.len();
    for group in groups {
        let best = search.best();
        if best.slots.len() != slots {
            break;
        }
        visit(search, &best, &group)?;
    }
    Ok(())
}

/// Gives the plainest value to all the slots of a limit, then to halves of them, and so on.
pub fn flatten(search: &mut Search) -> Step {
    let groups = search.best.groups(|slot| slot.limit);
    let parts = groups.iter().flat_map(|group| {
        let parts = halves(group.len()).flat_map(|size| stretches(group.len(), size));
        parts.map(|part| group[part].to_vec())
    });
    for_groups(search, parts, |search, best, part| {
        if part.iter().any(|&at| best.slots[at].offset() != 0) {
            search.attempt(best.with(part, |slot| slot.plainest))?;
        }
        Ok(())
    })
}

/// The slots that may be compared with each other: all numbers, all letters, and those of one limit.
fn kindred(best: &Outline) -> Vec<Vec<usize>> {
    let kinds = best.groups(|slot| (slot.is_letter, slot.label.map(|label| label.counter)));
    [kinds, best.groups(|slot| slot.limit)].concat()
}

/// Replaces values by their ranks, which keeps their order, or else scales them down.
pub fn compress(search: &mut Search) -> Step {
    for_groups(search, kindred(&search.best), |search, best, group| {
        let offsets = group.iter().map(|&at| best.slots[at].offset());
        let offsets = Vec::from_iter(offsets.collect::<BTreeSet<_>>());
        let below = |offset| offsets.partition_point(|&other| other < offset) as i128;
        let rank = |slot: &Slot| below(slot.offset()) - below(0);
        let with = |offset: &dyn Fn(&Slot) -> i128| best.with(group, |slot| slot.at(offset(slot)));
        let keeping_signs = |slot: &Slot| match slot.offset() {
            1.. => below(slot.offset()) - below(1) + 1,
            _ => rank(slot),
        };
        let ranked = [with(&rank), with(&keeping_signs)];
        let scaled = [1000, 10, 3, 2].into_iter();
        let scaled = scaled.map(|divisor| best.with(group, |slot| slot.value / divisor));
        search
            .attempt_any(ranked.into_iter().chain(scaled))
            .map(drop)
    })
}

/// Lowers kindred values by one amount, and then equal ones.
pub fn lower_together(search: &mut Search) -> Step {
    let best = search.best();
    let equal = best.groups(|slot| (slot.is_letter, slot.value));
    let equal_in_limit = best.groups(|slot| (slot.limit, slot.value));
    let groups = [kindred(&best), equal, equal_in_limit].concat();
    let groups = groups.into_iter().filter(|group| group.len() > 1);
    for_groups(search, groups, lower)
}

pub fn lower_each(search: &mut Search) -> Step {
    let singles = (0..search.best.slots.len()).map(|at| vec![at]);
    for_groups(search, singles, lower)
}

/// Moves those of the slots that are not yet plainest towards it, all by the same amount.
fn lower(search: &mut Search, best: &Outline, slots: &[usize]) -> Step {
    let distances = slots.iter().map(|&at| best.slots[at].offset().abs());
    let Some(most) = distances.filter(|&distance| distance > 0).min() else {
        return Ok(());
    };
    let by = |amount: i128| {
        best.with(slots, |slot| {
            slot.at(slot.offset() - slot.offset().signum() * amount)
        })
    };
    let to_small = (0..SMALL.min(most)).map(|left| by(most - left));
    if !search.attempt_any(to_small)? && !slide(search, most, by)? {
        let positive = best.with(slots, |slot| slot.value.abs());
        // The failure may depend on a value's parity.
        search.attempt_any([by(most.min(2)), by(most / 4 * 2), positive])?;
    }
    Ok(())
}

/// Looks for the largest amount up to `most` by which an edit keeps the failure.
fn slide(search: &mut Search, most: i128, by: impl Fn(i128) -> Draft) -> Step<bool> {
    if search.attempt(by(most))? {
        return Ok(true);
    }
    if !search.attempt(by(1))? {
        return Ok(false);
    }
    let (mut good, mut bad) = (1, most);
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        match search.attempt(by(middle))? {
            true => good = middle,
            false => bad = middle,
        }
    }
    Ok(true)
}

/// Lowers a value while a later one changes to keep their sum, or their difference.
pub fn trade(search: &mut Search) -> Step {
    let count = search.best.slots.len();
    let pairs =
        (0..count).flat_map(|at| (at + 1..count).take(PARTNERS).map(move |to| vec![at, to]));
    for_groups(search, pairs, |search, best, pair| {
        let (slot, partner) = (&best.slots[pair[0]], &best.slots[pair[1]]);
        let step = -slot.offset().signum();
        for partner_step in [-step, step] {
            let below = partner.domain.rank(partner.value);
            let room = if partner_step < 0 {
                below
            } else {
                partner.domain.count() - 1 - below
            };
            let most = room.min(slot.offset().abs());
            let by = |amount| {
                let mut draft =
                    best.with(&pair[..1], |slot| slot.at(slot.offset() + step * amount));
                draft.set(
                    partner,
                    partner.at(partner.offset() + partner_step * amount),
                );
                draft
            };
            if most > 0 && !partner.is_length && slide(search, most, by)? {
                break;
            }
        }
        Ok(())
    })
}

/// Makes floats whole, or at least shorter.
pub fn round_floats(search: &mut Search) -> Step {
    search.for_each(
        |best| best.floats.len(),
        |search, best, at| {
            let (path, float) = &best.floats[at];
            let rounded = (0..6).flat_map(|decimals| {
                let scale = 10_f64.powi(decimals);
                let scaled = float * scale;
                [
                    scaled / 2.0,
                    scaled - scaled.signum(),
                    scaled,
                    scaled + scaled.signum(),
                ]
                .map(|scaled| scaled.trunc() / scale)
            });
            let drafts = [0.0, 1.0, -1.0].into_iter().chain(rounded).map(|float| {
                let mut draft = best.draft.clone();
                *draft.at(path) = Value::Float(float);
                draft
            });
            search.attempt_any(drafts).map(drop)
        },
    )
}
