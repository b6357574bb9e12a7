//! Reads `count`, `first`, `last` and `path`.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value as Json;

use super::Reader;
use super::table::{Table, spelled};
use crate::input::model::limits::Scope;
use crate::input::model::limits::cells::{self, Cells, Tally};
use crate::input::model::limits::path::Path;
use crate::input::model::limits::rule::{Array, Integers, Rule};

/// What every cell is.
#[derive(Clone, Copy)]
struct Cell<'r> {
    each: &'r Integers,
    is_letter: bool,
}

impl Cell<'_> {
    /// One letter or number of the cells, which stands under `key`.
    fn value(self, key: &str, text: &str, help: &'static str) -> Result<i128> {
        let value = match self.is_letter {
            true => text.parse::<char>().ok().map(|letter| letter as i128),
            false => text.parse().ok(),
        };
        let value = value.context(help)?;
        ensure!(
            self.may_be(value),
            "`{key}` has `{text}`, which is outside {}; add it there",
            self.each.text
        );
        Ok(value)
    }

    fn may_be(self, value: i128) -> bool {
        !self.each.names().is_empty() || self.each.domain(&Scope::default()).contains(value)
    }
}

impl Reader<'_> {
    pub fn cells(&mut self, promised: &Table, array: &Array) -> Result<Cells> {
        ensure!(
            !promised.contains_key("path") || array.grid_row().is_some(),
            "`path` needs a grid whose rows are equally long, such as `repeat h: row` with length = \"w\""
        );
        let rule = cells::cell(&array.element);
        let each = rule.and_then(Rule::integers).context(
            "`count`, `first` and `last` need a string, a grid, or an array of numbers or characters",
        )?;
        let is_letter = matches!(rule, Some(Rule::Char(_)));
        let cell = Cell { each, is_letter };
        let mut cells = Cells::default();
        for (end, key) in cells.ends.iter_mut().zip(["first", "last"]) {
            let limit = promised.get(key);
            *end = limit.map(|limit| self.some_of(cell, limit)).transpose()?;
        }
        if let Some(counts) = promised.get("count") {
            let help =
                "`count` takes single letters or numbers, such as { S = 1, \"#\" = \"1..\" }";
            for (key, limit) in counts.as_object().context(help)? {
                let value = cell.value("count", key, help)?;
                cells.counts.push(self.tally(value, limit)?);
            }
        }
        if let Some(limit) = promised.get("path") {
            let path = self.path(cell, limit)?;
            for mark in path.marks.into_iter().flatten() {
                if !cells.counts.iter().any(|tally| tally.value == mark) {
                    cells.counts.push(self.tally(mark, &1.into())?);
                }
            }
            cells.path = Some(path);
        }
        Ok(cells)
    }

    /// An alphabet or a limit, as the cells have.
    fn some_of(&mut self, cell: Cell, limit: &Json) -> Result<Integers> {
        match cell.is_letter {
            true => self.alphabet(&spelled(limit)?.into()),
            false => self.integers(limit, &(cell.each.floor..=cell.each.ceiling)),
        }
    }

    fn tally(&mut self, value: i128, limit: &Json) -> Result<Tally> {
        let text = spelled(limit)?.trim().to_owned();
        let low = if text.starts_with("..") { "0" } else { "" };
        let high = if text.ends_with("..") { "=10^18" } else { "" };
        let times = self.integers(&format!("{low}{text}{high}").into(), &(0..=i128::MAX))?;
        let times = Integers { text, ..times };
        Ok(Tally { value, times })
    }

    fn path(&mut self, cell: Cell, limit: &Json) -> Result<Path> {
        let help = "`path` takes the open cells, such as \".\", or { through = \".\", from = \"S\", to = \"G\" }";
        let mut table = match limit {
            Json::Object(table) => table.clone(),
            _ => Table::from_iter([("through".into(), limit.clone())]),
        };
        let through = self.some_of(cell, &table.remove("through").context(help)?)?;
        let open = through.domain(&Scope::default());
        ensure!(
            [open.first(), open.last()]
                .into_iter()
                .flatten()
                .all(|it| cell.may_be(it)),
            "`path` has `{}`, which is outside {}; add it there",
            through.text,
            cell.each.text
        );
        let mut marks = [None; 2];
        for (mark, key) in marks.iter_mut().zip(["from", "to"]) {
            if let Some(limit) = table.remove(key) {
                *mark = Some(cell.value(key, &spelled(&limit)?, help)?);
            }
        }
        if let Some(key) = table.keys().next() {
            bail!("there is no key `{key}`; {help}");
        }
        ensure!(
            marks[0].is_none() || marks[0] != marks[1],
            "`from` and `to` are the same; give each end its own mark"
        );
        Ok(Path { through, marks })
    }
}
