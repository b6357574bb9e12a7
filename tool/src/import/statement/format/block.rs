//! Reading a picture of the input, as AtCoder draws one: `N`, then `A_1 A_2 … A_N`, then `⋮`.

use super::{Proposal, queries, span};
use crate::import::statement::math;
use crate::import::statement::page::Page;
use crate::import::statement::page::notation::{argument, marked};
use crate::input::from_sketch::{Field, Sketch, Stroke};
use crate::input::model::format::{Count, Expression};

/// One thing on a line of the picture.
#[derive(Clone, Debug, PartialEq)]
enum Atom {
    Name(Item),
    Literal(String),
    Dots,
}

#[derive(Clone, Debug, PartialEq)]
struct Item {
    name: String,
    indices: Vec<String>,
    /// The first and last subscript of a run along the line, which is no longer among `indices`.
    run: Option<[String; 2]>,
    /// Whether it touches what comes before it.
    is_joined: bool,
}

type Row = Vec<Atom>;

pub fn proposals(page: &Page) -> Vec<Proposal> {
    // A matrix that begins with `a_{11}` has no commas in its subscripts.
    let is_terse = page
        .input
        .iter()
        .any(|line| line.starts_with('$') && line.contains("_{11}"));
    let rows: Vec<Option<Row>> = page.input.iter().map(|line| row(line, is_terse)).collect();
    let blocks = rows.split(Option::is_none).filter(|it| !it.is_empty());
    let blocks: Vec<Vec<Row>> = blocks
        .map(|it| it.iter().flatten().cloned().collect())
        .collect();
    let mut all = Vec::new();
    let listed = blocks.first().cloned().zip(listed_queries(page));
    let pictures = [
        Some(blocks),
        listed.map(|(first, queries)| vec![first, queries]),
    ];
    let ways = pictures
        .iter()
        .flatten()
        .flat_map(|it| [None, Some(true), Some(false)].map(|joins| (it, joins)));
    for (blocks, joins) in ways {
        let mut reader = Reader {
            proposal: Proposal::default(),
            known: Vec::new(),
            joins,
        };
        if let Some(strokes) = reader.whole(blocks) {
            reader.proposal.sketch = Sketch(strokes);
            all.push(reader.proposal);
        }
    }
    all
}

/// The forms of a query, where the picture leaves them to a sentence or a list.
fn listed_queries(page: &Page) -> Option<Vec<Row>> {
    let literals = marked(&page.input.join(" "), '`')
        .into_iter()
        .map(|it| it.1);
    let mut forms: Vec<String> = literals
        .filter(|it| it.starts_with(|c: char| c.is_ascii_digit()))
        .collect();
    if forms.len() < 2 {
        let spelt = |(first, fields): (String, Vec<Field>)| {
            fields
                .iter()
                .fold(first, |line, field| format!("{line} {}", field.name))
        };
        forms = queries::arms(page).into_iter().map(spelt).collect();
    }
    let rows = forms.iter().map(|form| row(&format!("${form}$"), false));
    rows.collect::<Option<Vec<Row>>>()
        .filter(|rows| rows.len() > 1)
}

/// The line's atoms, unless it has prose.
fn row(line: &str, is_terse: bool) -> Option<Row> {
    let is_prose = |part: &str| {
        part.chars()
            .any(|c| !" .:…⋮".contains(c) && !c.is_ascii_digit())
    };
    let is_bare = line.split(' ').all(|word| word.len() == 1);
    let text = if is_bare {
        format!("${line}$")
    } else {
        line.replace('`', "$")
    };
    if text.split('$').step_by(2).any(is_prose) {
        return None;
    }
    let text = text.replace("...", "…").replace("..", "…").replace('$', "");
    let (mut atoms, mut rest) = (Row::new(), text.as_str());
    while let Some(first) = rest.trim_start().chars().next() {
        let is_joined = !rest.starts_with(' ') && !atoms.is_empty();
        rest = rest.trim_start();
        if !first.is_ascii_alphabetic() {
            let is_dots = "…⋮:.".contains(first);
            let end = rest.find(' ').filter(|_| !is_dots);
            let token;
            (token, rest) = rest.split_at(end.unwrap_or(if is_dots {
                first.len_utf8()
            } else {
                rest.len()
            }));
            match is_dots {
                true if atoms.last() == Some(&Atom::Dots) => {}
                true => atoms.push(Atom::Dots),
                false => atoms.push(Atom::Literal(token.to_owned())),
            }
            continue;
        }
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '\'');
        let (name, mut indices);
        ((name, rest), indices) = (rest.split_at(end.unwrap_or(rest.len())), Vec::new());
        if let Some(after) = rest.strip_prefix('_') {
            let inner;
            (inner, rest) = argument(after);
            indices = match inner.len() {
                2 if is_terse => inner.chars().map(String::from).collect(),
                _ => math::subscripts(inner),
            };
        }
        atoms.push(Atom::Name(Item {
            name: name.to_owned(),
            indices,
            run: None,
            is_joined,
        }));
    }
    Some(with_runs(atoms)).filter(|atoms| !atoms.is_empty())
}

/// Makes one item of `A_1 A_2 … A_N`.
fn with_runs(atoms: Row) -> Row {
    let (mut done, mut rest) = (Row::new(), &atoms[..]);
    while let Some(first) = rest.first() {
        let is_alike = |atom: &&Atom| match (first, atom) {
            (Atom::Name(first), Atom::Name(item)) => {
                item.name == first.name
                    && !item.indices.is_empty()
                    && item.indices.len() == first.indices.len()
            }
            (_, atom) => **atom == Atom::Dots,
        };
        let run = &rest[..rest.iter().take_while(is_alike).count().max(1)];
        if let [Atom::Name(first), .., Atom::Name(last)] = run
            && (run.contains(&Atom::Dots) || run.len() > 2 || last.is_joined)
            && let Some(at) =
                (0..first.indices.len()).rfind(|&at| first.indices[at] != last.indices[at])
        {
            let mut indices = first.indices.clone();
            let ends = [indices.remove(at), last.indices[at].clone()];
            let is_joined = run[1..]
                .iter()
                .any(|it| matches!(it, Atom::Name(it) if it.is_joined));
            done.push(Atom::Name(Item {
                name: first.name.clone(),
                indices,
                run: Some(ends),
                is_joined,
            }));
            rest = &rest[run.len()..];
        } else {
            done.push(first.clone());
            rest = &rest[1..];
        }
    }
    done
}

fn items(row: &Row) -> impl Iterator<Item = &Item> {
    row.iter().filter_map(|atom| match atom {
        Atom::Name(item) => Some(item),
        _ => None,
    })
}

fn is_dots(row: &Row) -> bool {
    row.iter().all(|atom| *atom == Atom::Dots)
}

/// Whether two rows are the same but for their subscripts.
fn is_alike(one: &Row, other: &Row) -> bool {
    let names = |row| items(row).map(|it| (&it.name, it.indices.len()));
    names(one).eq(names(other)) && items(one).any(|it| !it.indices.is_empty())
}

struct Reader {
    proposal: Proposal,
    /// The single values so far.
    known: Vec<String>,
    /// Whether a run is a string, if the picture's spacing is not to be trusted.
    joins: Option<bool>,
}

impl Reader {
    /// The first block, in which a name such as `query_i` stands for the later ones.
    fn whole(&mut self, blocks: &[Vec<Row>]) -> Option<Vec<Stroke>> {
        let (first, later) = blocks.split_first()?;
        let mut strokes = self.strokes(first, false)?;
        if later.is_empty() {
            return Some(strokes);
        }
        let rows = later.concat();
        let arm = |row: &Row| match &row[0] {
            Atom::Literal(first) => Some((first.clone(), self.fields(&row[1..].to_vec(), true)?)),
            _ => None,
        };
        let body = match rows.iter().map(arm).collect() {
            Some(arms) => vec![Stroke::Either(arms)],
            None => self.strokes(&later[0], false)?,
        };
        let stands_in = |stroke: &&mut Stroke| match stroke {
            Stroke::Repeat(_, body) => {
                matches!(&body[..], [Stroke::Line(it)] if it.len() == 1 && it[0].name.len() > 1)
            }
            _ => false,
        };
        match (strokes.iter_mut().rfind(stands_in), &first[..]) {
            (Some(Stroke::Repeat(_, own)), _) => *own = body,
            (_, [only]) => {
                let times = Expression::Variable(items(only).next()?.name.clone());
                strokes.push(Stroke::Repeat(Count::Times(times), body));
            }
            _ => {}
        }
        Some(strokes)
    }

    fn strokes(&mut self, mut rows: &[Row], in_loop: bool) -> Option<Vec<Stroke>> {
        let mut strokes = Vec::new();
        while let Some(first) = rows.first() {
            let (stroke, taken) = match self.repeat(rows) {
                Some(found) => found,
                None => (Stroke::Line(self.fields(first, in_loop)?), 1),
            };
            strokes.push(stroke);
            rows = &rows[taken..];
        }
        Some(strokes)
    }

    /// The loop that `rows` begin with, and how many of them it takes.
    fn repeat(&mut self, rows: &[Row]) -> Option<(Stroke, usize)> {
        let period = (1..=3.min(rows.len())).find(|&period| {
            let next = rows[period..].iter().find(|row| !is_dots(row));
            !rows[..period].iter().any(is_dots) && next.is_some_and(|row| is_alike(&rows[0], row))
        })?;
        let (mut taken, mut last) = (0, 0);
        while let Some(gap) = rows[taken..].iter().position(|row| !is_dots(row))
            && let Some(round) = rows.get(taken + gap..taken + gap + period)
            && round
                .iter()
                .zip(rows)
                .all(|(row, first)| is_alike(row, first))
        {
            (last, taken) = (taken + gap, taken + gap + period);
        }
        let pairs = items(&rows[0]).zip(items(&rows[last]));
        let (from, to) = pairs
            .flat_map(|(first, last)| first.indices.iter().zip(&last.indices))
            .find(|(first, last)| first != last)?;
        let times = self.count(from, to)?;
        for item in rows[..period].iter().flat_map(items) {
            self.proposal
                .first_index
                .extend(from.parse().map(|first| (item.name.clone(), first)));
        }
        let body = rows[..period]
            .iter()
            .map(|row| self.fields(row, true).map(Stroke::Line));
        Some((
            Stroke::Repeat(Count::Times(times), body.collect::<Option<_>>()?),
            taken,
        ))
    }

    fn count(&self, first: &str, last: &str) -> Option<Expression> {
        span(
            first,
            last,
            &Vec::from_iter(self.known.iter().map(String::as_str)),
        )
    }

    fn fields(&mut self, row: &Row, in_loop: bool) -> Option<Vec<Field>> {
        let mut fields: Vec<Field> = Vec::new();
        for atom in row {
            let Atom::Name(item) = atom else { return None };
            let twins = items(row).filter(|it| it.name == item.name).count();
            let name = match (in_loop, twins) {
                (true, 1) => item.name.clone(),
                (true, _) => math::spelling(
                    &item.name,
                    &item.indices[item.indices.len().saturating_sub(1)..],
                ),
                (false, _) => math::spelling(&item.name, &item.indices),
            };
            let mut length = None;
            if let Some([first, last]) = &item.run {
                let count = self.count(first, last)?;
                if self.joins.unwrap_or(item.is_joined) {
                    self.proposal.lengths.insert(name.clone(), count);
                } else {
                    self.proposal
                        .first_index
                        .extend(first.parse().map(|first| (name.clone(), first)));
                    length = Some(count);
                }
            } else {
                self.known.push(name.clone());
            }
            fields.push(Field { name, length });
        }
        Some(fields)
    }
}
