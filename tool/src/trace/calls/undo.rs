//! Finds a missed undo in the states of the first calls.
//!
//! Much state is rightly kept: a memo table, a counter, the best so far, what a flood fill has seen.
//! So a change alone is no fault, and one is reported only on the evidence of [`Sign`].

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::labels;
use super::states::{Call, Part, States};
use crate::trace::model::{Layout, Value};

/// Only so many of the first calls are sure to be recorded with all their callees.
const EARLY_CALLS: u64 = 5000;

pub struct Missed {
    pub call: u64,
    pub name: String,
    /// As `board[1][2]`.
    cell: String,
    /// As `changed from 0 to 1`.
    change: String,
    sign: Sign,
}

#[derive(Clone, Copy)]
enum Sign {
    /// Other calls take back all that they write to the value. This one does not, a later call
    /// sees that, and no caller tidies up.
    OthersRestore,
    /// Two callees in a row get the same arguments, so the value is what tells them their choice,
    /// and the second still sees the choice of the first.
    ChoicesPileUp,
}

impl Missed {
    pub fn message(&self, call: &str) -> String {
        let Self { cell, change, .. } = self;
        match self.sign {
            Sign::OthersRestore => format!(
                "{call} returned with `{cell}` {change}, and a later call saw that. \
                 Other calls restore what they change. Is an undo missing?"
            ),
            Sign::ChoicesPileUp => format!(
                "{call} went on to its next choice with `{cell}` still {change} \
                 by the one before. Is an undo missing?"
            ),
        }
    }
}

/// A row and a column.
type Cell = (usize, usize);
/// The old and the new text of each cell that differs. One past the end of its row has none.
type Changes<'a> = BTreeMap<Cell, [Option<&'a str>; 2]>;

/// What one call did to one place.
struct Work<'a> {
    number: u64,
    /// The value at the call's start.
    found: usize,
    /// The callees that were given the place.
    callees: Vec<u64>,
    /// What the call itself wrote before each of those, and after the last.
    writes: Vec<Rc<Changes<'a>>>,
    /// All those writes together, without the cells that end as they began.
    net: Changes<'a>,
    callees_restore: bool,
}

/// The first sign at each place.
pub fn missed(states: &States) -> Vec<Missed> {
    let mut search = Search {
        states,
        changes: HashMap::new(),
    };
    // By the root too, since a later search may keep other data at the same address.
    let mut places: BTreeMap<(u64, u64), Vec<Work>> = BTreeMap::new();
    let mut roots = HashMap::new();
    for (&number, call) in states.calls.range(..EARLY_CALLS) {
        roots.insert(number, roots.get(&call.caller).copied().unwrap_or(number));
    }
    // A call that was still open when the early ones ended may lack some of its callees.
    let open: HashSet<u64> = search.path(EARLY_CALLS).map(|(number, _)| number).collect();
    let early = states.calls.range(..EARLY_CALLS);
    for (&number, call) in early.filter(|(number, _)| !open.contains(number)) {
        for &left in call.left.iter().flatten() {
            let work = search.work(number, left);
            places
                .entry((roots[&number], left.place))
                .or_default()
                .extend(work);
        }
    }
    let mut all: Vec<Missed> = (places.iter())
        .filter_map(|(&(_, place), works)| {
            search
                .unrestored(place, works)
                .or_else(|| search.piled_up(place, works))
        })
        .collect();
    all.sort_by(|a, b| (a.call, &a.name).cmp(&(b.call, &b.name)));
    let mut names = HashSet::new();
    all.retain(|missed| names.insert(missed.name.clone()));
    all
}

struct Search<'a> {
    states: &'a States<'a>,
    changes: HashMap<[usize; 2], Rc<Changes<'a>>>,
}

impl<'a> Search<'a> {
    fn call(&self, number: u64) -> &'a Call<'a> {
        &self.states.calls[&number]
    }

    fn cell(&self, value: usize, (row, column): Cell) -> Option<&'a str> {
        Some(rows(&self.states.values[value]).get(row)?.get(column)?)
    }

    /// `None` if either value is not whole.
    fn changes(&mut self, pair: [usize; 2]) -> Option<Rc<Changes<'a>>> {
        let values = pair.map(|index| &self.states.values[index]);
        if values.iter().any(|value| value.cut) {
            return None;
        }
        let compare = || {
            let (both, mut changes) = (values.map(rows), Changes::new());
            for row in 0..both[0].len().max(both[1].len()) {
                let [old, new] = both
                    .each_ref()
                    .map(|rows| rows.get(row).copied().unwrap_or_default());
                for column in 0..old.len().max(new.len()) {
                    let texts = [old.get(column), new.get(column)].map(|it| it.map(String::as_str));
                    if texts[0] != texts[1] {
                        changes.insert((row, column), texts);
                    }
                }
            }
            Rc::new(changes)
        };
        Some(self.changes.entry(pair).or_insert_with(compare).clone())
    }

    fn work(&mut self, number: u64, left: Part) -> Option<Work<'a>> {
        let call = self.call(number);
        let found = at(&call.found, left.place)?;
        let (mut callees, mut writes, mut callees_restore) = (Vec::new(), Vec::new(), true);
        let mut now = found;
        for &number in &call.callees {
            let callee = self.call(number);
            let Some(given) = at(&callee.found, left.place) else {
                continue;
            };
            callees.push(number);
            writes.push(self.changes([now, given])?);
            now = at(callee.left.as_ref()?, left.place).unwrap_or(given);
            callees_restore &= self.changes([given, now])?.is_empty();
        }
        writes.push(self.changes([now, left.value])?);
        let mut net = Changes::new();
        for (&cell, &[old, new]) in writes.iter().flat_map(|changes| changes.iter()) {
            net.entry(cell).or_insert([old, new])[1] = new;
        }
        net.retain(|_, [old, new]| old != new);
        Some(Work {
            number,
            found,
            callees,
            writes,
            net,
            callees_restore,
        })
    }

    /// The call and its callers, outwards.
    fn path(&self, number: u64) -> impl Iterator<Item = (u64, &'a Call<'a>)> + use<'a> {
        let calls = &self.states.calls;
        let entry = |number: u64| Some((number, calls.get(&number)?));
        std::iter::successors(entry(number), move |(_, call)| entry(call.caller))
    }

    fn unrestored(&self, place: u64, works: &[Work<'a>]) -> Option<Missed> {
        // An undo comes after the last callee, and brings back what the whole search began with.
        // A cell that is merely overwritten may end as it was found, too.
        let first = works.first()?.found;
        let restores = |work: &Work| {
            let mut last = work
                .writes
                .last()
                .into_iter()
                .flat_map(|changes| changes.iter());
            work.net.is_empty() && last.any(|(&cell, [_, new])| *new == self.cell(first, cell))
        };
        if !works.iter().any(restores) {
            return None;
        }
        works
            .iter()
            .filter(|work| work.callees_restore)
            .find_map(|work| {
                let (&cell, &[old, new]) = work.net.first_key_value()?;
                let (before, next) = self.path(work.number).find_map(|(number, call)| {
                    let siblings = &self.states.calls.get(&call.caller)?.callees;
                    Some((
                        call,
                        siblings.get(siblings.partition_point(|&it| it <= number))?,
                    ))
                })?;
                // A caller pops what was left on a stack in place of its own, which then stays.
                let is_shifted =
                    old.is_none() && at(before.left.as_ref()?, place) != at(&before.found, place);
                let is_seen =
                    is_shifted || self.cell(at(&self.call(*next).found, place)?, cell) == new;
                let is_tidied = self.path(work.number).any(|(_, call)| {
                    let left = call.left.as_ref().and_then(|left| at(left, place));
                    left.is_some() && left == at(&call.found, place)
                });
                (is_seen && !is_tidied)
                    .then(|| self.report(work, cell, [old, new], Sign::OthersRestore))
            })
    }

    fn piled_up(&self, place: u64, works: &[Work<'a>]) -> Option<Missed> {
        let writes = works.iter().flat_map(|work| &work.writes);
        let written: HashSet<_> = writes
            .flat_map(|it| it.values().map(|[_, new]| new))
            .collect();
        let is_row = matches!(
            self.states.values[works.first()?.found].layout,
            Layout::Row { .. }
        );
        // A choice is pushed, or marked. A table of counts or results gets many different texts.
        let is_choice = |[old, new]: [Option<&str>; 2], next: [Option<&str>; 2]| match old {
            None => is_row && next[0].is_none(),
            Some(_) => new.is_some() && written.len() <= 2 && [old, new] == next,
        };
        let arguments = |number: u64| {
            let call = self.call(number);
            let is_fixed =
                |part: &&Part| call.left.iter().all(|left| at(left, part.place).is_none());
            let values = call.found.iter().filter(is_fixed).map(|part| part.value);
            (labels::function(call.label), Vec::from_iter(values))
        };
        works.iter().find_map(|work| {
            let mut pairs = work.callees.windows(2).zip(work.writes.windows(2));
            pairs.find_map(|(callees, writes)| {
                let second = at(&self.call(callees[1]).found, place)?;
                let (&cell, &change) = writes[0].iter().find(|&(&cell, &change)| {
                    // An undo is a write too, but it does not start from what the call found.
                    self.cell(work.found, cell) == change[0]
                        && self.cell(second, cell) == change[1]
                        && work.net.contains_key(&cell)
                        && writes[1].values().any(|&next| is_choice(change, next))
                })?;
                // The two missing children of a leaf are alike too, and are no choices.
                let goes_on = callees.iter().any(|&it| !self.call(it).callees.is_empty());
                let is_alike = arguments(callees[0]) == arguments(callees[1]);
                (goes_on && is_alike).then(|| self.report(work, cell, change, Sign::ChoicesPileUp))
            })
        })
    }

    fn report(
        &self,
        work: &Work,
        (row, column): Cell,
        change: [Option<&str>; 2],
        sign: Sign,
    ) -> Missed {
        let Value { name, layout, .. } = &self.states.values[work.found];
        let (cell, flags) = match layout {
            Layout::Grid { flags, .. } => (format!("{name}[{row}][{column}]"), *flags),
            Layout::Row { flags, .. } => (format!("{name}[{column}]"), *flags),
            Layout::Text { .. } => (name.clone(), false),
        };
        let shown = |text: &str| match text {
            _ if flags => (text == "1").to_string(),
            "" => "None".to_owned(),
            _ => text.to_owned(),
        };
        let change = match change.map(|text| text.map(shown)) {
            [Some(old), Some(new)] => format!("changed from `{old}` to `{new}`"),
            [None, _] => "added".to_owned(),
            [_, None] => "removed".to_owned(),
        };
        Missed {
            call: work.number,
            name: name.clone(),
            cell,
            change,
            sign,
        }
    }
}

/// The value at `place`.
fn at(parts: &[Part], place: u64) -> Option<usize> {
    parts
        .iter()
        .find(|part| part.place == place)
        .map(|part| part.value)
}

/// Any value as rows of cells.
fn rows(value: &Value) -> Vec<&[String]> {
    match &value.layout {
        Layout::Grid { rows, .. } => rows.iter().map(Vec::as_slice).collect(),
        Layout::Row { cells, .. } => vec![cells],
        Layout::Text { text } => vec![std::slice::from_ref(text)],
    }
}
