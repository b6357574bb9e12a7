//! `count`, `first`, `last` and `path`: promises on all the letters or numbers of an array.

use super::domain::Domain;
use super::path::Path;
use super::rule::{Array, Integers, Rule, Structure};
use super::scope::Scope;
use crate::input::model::value::Value;

/// Stands in a cell that has lost its value.
const HOLE: i128 = i128::MIN;

#[derive(Clone, Debug, Default)]
pub struct Cells {
    pub counts: Vec<Tally>,
    /// The limits of the first cell and of the last.
    pub ends: [Option<Integers>; 2],
    pub path: Option<Path>,
}

/// How often one letter or number occurs.
#[derive(Clone, Debug)]
pub struct Tally {
    pub value: i128,
    pub times: Integers,
}

/// The rule of every cell, if they all have one.
pub fn cell(rule: &Rule) -> Option<&Rule> {
    match rule {
        Rule::Integer(_) | Rule::Char(_) => Some(rule),
        Rule::Text(row) | Rule::Array(row) => cell(&row.element),
        Rule::Tuple(fields) if fields.len() == 1 => cell(&fields[0]),
        _ => None,
    }
}

/// Adds the cells of `values`, row after row.
pub fn gather(values: &[Value], cells: &mut Vec<i128>) {
    for value in values {
        match value {
            Value::Integer(number) => cells.push(*number),
            Value::Text(text) => cells.extend(text.chars().map(|letter| letter as i128)),
            Value::List(values) => gather(values, cells),
            Value::Float(_) => {}
        }
    }
}

fn letter(cell: i128) -> char {
    char::from_u32(cell as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// The reverse of [`gather`].
pub fn scatter(values: &mut [Value], cells: &mut impl Iterator<Item = i128>) {
    for value in values {
        match value {
            Value::Integer(number) => *number = cells.next().unwrap_or(*number),
            Value::Text(text) => *text = cells.take(text.chars().count()).map(letter).collect(),
            Value::List(values) => scatter(values, cells),
            Value::Float(_) => {}
        }
    }
}

impl Cells {
    pub fn is_free(&self) -> bool {
        self.counts.is_empty() && self.ends.iter().all(Option::is_none) && self.path.is_none()
    }
}

fn occurrences(cells: &[i128], value: i128) -> i128 {
    cells.iter().filter(|&&cell| cell == value).count() as i128
}

/// The error is a sentence without its subject.
pub(super) fn check(array: &Array, values: &[Value], scope: &Scope) -> Result<(), String> {
    if array.cells.is_free() {
        return Ok(());
    }
    let mut cells = Vec::new();
    gather(values, &mut cells);
    let spelled = |value| match cell(&array.element) {
        Some(Rule::Char(_)) => format!("{:?}", letter(value)),
        _ => value.to_string(),
    };
    let ends = [("starts", cells.first()), ("ends", cells.last())];
    for (limit, (verb, end)) in array.cells.ends.iter().zip(ends) {
        if let (Some(limit), Some(&end)) = (limit, end)
            && !limit.domain(scope).contains(end)
        {
            let (end, when) = (spelled(end), scope.when(limit.names()));
            return Err(format!("{verb} with {end}, outside {}{when}", limit.text));
        }
    }
    for Tally { value, times } in &array.cells.counts {
        let found = occurrences(&cells, *value);
        if !times.domain(scope).contains(found) {
            let (value, when) = (spelled(*value), scope.when(times.names()));
            return Err(format!(
                "has {found} of {value}, outside {}{when}",
                times.text
            ));
        }
    }
    if let Some(path) = &array.cells.path {
        let walls = path.walls(
            &cells,
            values.len(),
            &path.through.domain(scope),
            &mut |_| 0,
        );
        if walls.is_none_or(|walls| !walls.is_empty()) {
            let [from, to] = path.marks.map(|mark| mark.map(spelled));
            let from = from.unwrap_or("its first cell".into());
            let to = to.unwrap_or("its last cell".into());
            return Err(format!(
                "has no path of `{}` from {from} to {to}",
                path.through.text
            ));
        }
    }
    Ok(())
}

/// Changes few cells so that the promises hold, if it finds a way. `pick` chooses a number below
/// its argument, and with 0 the change is the least.
pub fn fit(
    array: &Array,
    values: &mut [Value],
    scope: &Scope,
    pick: &mut dyn FnMut(usize) -> usize,
) {
    let each = cell(&array.element).and_then(Rule::integers);
    let Some(each) = each.filter(|_| !array.cells.is_free()) else {
        return;
    };
    let mut cells = Vec::new();
    gather(values, &mut cells);
    let Some(last) = cells.len().checked_sub(1) else {
        return;
    };
    let domain = each.domain(scope);
    let [has_first, has_last] = array.cells.ends.each_ref().map(Option::is_some);
    let open =
        usize::from(has_first)..cells.len() - usize::from(has_last && (last > 0 || !has_first));
    let is_distinct = matches!(array.structure, Structure::Sequence(it) if it.distinct);
    for (limit, at) in array.cells.ends.iter().zip([0, last]) {
        let Some(limit) = limit else { continue };
        let mut allowed = limit
            .domain(scope)
            .within(domain.nth(0), domain.nth(i128::MAX));
        if at == last
            && last == 0
            && let Some(first) = &array.cells.ends[0]
        {
            let first = first.domain(scope);
            allowed = allowed.within(first.nth(0), first.nth(i128::MAX));
        }
        if !allowed.contains(cells[at]) && allowed.count() > 0 {
            let new = allowed.nth(pick(allowed.count().min(1 << 30) as usize) as i128);
            match cells.iter().position(|&cell| is_distinct && cell == new) {
                Some(other) => cells.swap(at, other),
                None => cells[at] = new,
            }
        }
    }
    let counts = array.cells.counts.iter().map(|tally| Count {
        value: tally.value,
        found: occurrences(&cells, tally.value),
        allowed: tally.times.domain(scope).within(0, cells.len() as i128),
    });
    let mut counts: Vec<_> = counts.collect();
    let mut fillers = domain;
    for count in &counts {
        if !count.allowed.contains(cells.len() as i128) {
            fillers.remove(count.value);
        }
    }
    recount(&mut cells[open], &mut counts, &fillers, pick);
    if let Some(path) = &array.cells.path {
        let open = path.through.domain(scope);
        for wall in path
            .walls(&cells, values.len(), &open, pick)
            .unwrap_or_default()
        {
            cells[wall] = open.nth(pick(open.count().clamp(1, 1 << 30) as usize) as i128);
        }
    }
    scatter(values, &mut cells.into_iter());
}

struct Count {
    value: i128,
    found: i128,
    allowed: Domain,
}

/// Any number of cells may have one of the `fillers`.
fn recount(
    cells: &mut [i128],
    counts: &mut [Count],
    fillers: &Domain,
    pick: &mut dyn FnMut(usize) -> usize,
) {
    let mut lost = 0;
    for count in counts.iter_mut() {
        let below = count.allowed.rank(count.found);
        if count.allowed.contains(count.found) || below == 0 {
            continue;
        }
        let fewer = if fillers.count() > 0 {
            pick(2) * pick(below as usize)
        } else {
            0
        };
        let excess = count.found - count.allowed.nth(below - 1 - fewer as i128);
        let mut left = occurrences(cells, count.value);
        let mut staying = (left - excess).max(0) as usize;
        for cell in cells.iter_mut().filter(|cell| **cell == count.value) {
            if staying > 0 && pick(left as usize) < staying {
                staying -= 1;
            } else {
                (*cell, lost) = (HOLE, count.value);
                count.found -= 1;
            }
            left -= 1;
        }
    }
    // A hole takes after the other cells, so that an open grid stays open.
    let kept = Vec::from_iter(
        cells
            .iter()
            .copied()
            .filter(|&cell| cell != HOLE && fillers.contains(cell)),
    );
    // With nothing else to fill them, the holes must go first.
    for only_holes in [fillers.count() == 0, false] {
        for own in 0..counts.len() {
            if counts[own].allowed.contains(counts[own].found) {
                continue;
            }
            let mut places: Vec<_> = (0..cells.len()).collect();
            while !counts[own].allowed.contains(counts[own].found) && !places.is_empty() {
                let cell = &mut cells[places.swap_remove(places.len() - 1 - pick(places.len()))];
                if *cell == counts[own].value || only_holes && *cell != HOLE {
                    continue;
                }
                match counts.iter_mut().find(|other| other.value == *cell) {
                    Some(other) if other.allowed.contains(other.found - 1) => other.found -= 1,
                    Some(_) => continue,
                    None => {}
                }
                *cell = counts[own].value;
                counts[own].found += 1;
            }
        }
    }
    let nearest = fillers.first().map(|_| fillers.nth(fillers.rank(lost)));
    for cell in cells.iter_mut().filter(|cell| **cell == HOLE) {
        let filler = if kept.is_empty() {
            nearest
        } else {
            Some(kept[pick(kept.len())])
        };
        *cell = filler.unwrap_or_else(|| {
            let roomy = counts
                .iter_mut()
                .find(|it| it.allowed.contains(it.found + 1));
            roomy.map_or(lost, |count| {
                count.found += 1;
                count.value
            })
        });
    }
}
