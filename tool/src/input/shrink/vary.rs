//! Small random edits of an input, which keep its sizes and its limits.

use super::outline::Outline;
use super::repair::repair;
use crate::base::random::Random;
use crate::input::model::limits::Limits;
use crate::input::model::value::Input;

const ATTEMPTS: usize = 20;

/// Another input with a few values changed, unless the limits seem to allow none.
pub fn vary(limits: &Limits, input: &Input, random: &mut Random) -> Option<Input> {
    let outline = Outline::new(limits, input.clone());
    let groups = outline.groups(|slot| slot.limit);
    let places = groups
        .iter()
        .flat_map(|group| (0..group.len()).map(move |at| (group, at)));
    let places: Vec<_> = places.collect();
    (0..ATTEMPTS)
        .take_while(|_| !places.is_empty())
        .find_map(|_| {
            let mut draft = outline.draft.clone();
            let edits = random.choose(&[1, 1, 1, 2, 2, 4, 8]);
            for _ in 0..edits {
                let (group, at) = random.choose(&places);
                let [slot, other] = [group[at], random.choose(group)].map(|at| &outline.slots[at]);
                let (domain, count) = (&slot.domain, slot.domain.count());
                let value = match random.index(6) {
                    0 => domain.nth(random.choose(&[0, count])),
                    1 => domain.nth(domain.rank(slot.value) + random.choose(&[-1, 1])),
                    2 => other.value,
                    3 => {
                        draft.set(other, slot.value);
                        other.value
                    }
                    _ => domain.nth(random.below(count)),
                };
                draft.set(slot, value);
            }
            repair(limits, &draft).filter(|varied| varied != input && limits.check(varied).is_ok())
        })
}
