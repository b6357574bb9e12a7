//! Reads a [`Format`] from a solution's source, by following `main` as it would run.
//!
//! Whatever could make the program read something else is refused, with its line.

mod arithmetic;
mod choices;
mod definitions;
mod flow;
mod kinds;
mod loops;
mod statements;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::path::Path;

use anyhow::anyhow;

use self::definitions::Definitions;
use self::statements::Jump;
use crate::base::files;
use crate::base::syntax::brute;
use crate::base::syntax::token::{self, Lines, Token, TokenRun};
use crate::input::model::format::{Expression, Format, FormatItem};
use crate::input::model::text::Layout;

/// How deep loops, branches, calls, types and arithmetic may nest, all counted together.
const MAX_DEPTH: usize = 64;
/// The most types and calls that are followed. Both can double at each level.
const MAX_STEPS: usize = 2_000;

impl Format {
    /// What the solution in `source` reads. An error names the line that stands in the way.
    pub fn read(source: &Path) -> anyhow::Result<Self> {
        Self::of_code(&files::read_text(source)?, source)
    }

    /// As [`Self::read`], for the text of the file at `path`.
    pub fn of_code(code: &str, path: &Path) -> anyhow::Result<Self> {
        let lines = Lines::new(code);
        let items = Reader::read(code.to_owned().leak(), &lines).map_err(|refusal| {
            anyhow!(
                "{}:{}: cannot tell the input's shape: {}; a `format` in problem.toml or a gen.rs beside the cases serves instead",
                path.display(),
                lines.of(refusal.offset),
                refusal.reason
            )
        })?;
        Ok(Self {
            layout: Layout::usual(&items),
            items,
            is_stated: false,
        })
    }
}

/// The text of the `input!` or its like that `main` begins with.
pub fn opening_read(code: &str) -> Option<&str> {
    let definitions = Definitions::of(&token::lex(code.to_owned().leak(), 0).ok()?).ok()?;
    let body = definitions.functions("main").first()?.item.body()?.inner;
    definitions::reading_macro(body, 0)?;
    let start = body[0].origin.offset as usize - body[0].lead.len();
    Some(
        code.get(start..start + body[..3].source().len())?
            .trim_start(),
    )
}

struct Refusal {
    offset: usize,
    reason: String,
}

type Result<T> = std::result::Result<T, Refusal>;

fn refuse<T>(at: &Token, reason: impl Into<String>) -> Result<T> {
    Err(Refusal {
        offset: at.origin.offset as usize,
        reason: reason.into(),
    })
}

/// What is known of one of the program's variables.
#[derive(Clone)]
enum Meaning {
    Number(Expression),
    /// The string or character that the format has under this name.
    Text(String),
    Unknown,
}

struct Binding {
    name: &'static str,
    meaning: Meaning,
    mutable: bool,
}

struct Reader<'a> {
    lines: &'a Lines,
    definitions: &'a Definitions,
    /// The variables in scope, the innermost last.
    scope: Vec<Binding>,
    /// What the innermost loop or arm has read so far.
    items: Vec<FormatItem>,
    /// The names that the format has given out.
    names: HashSet<String>,
    /// The jumps that may have skipped the code at hand.
    jumps: Vec<Jump>,
    /// Whether a loop has read to the end of the input.
    ended: bool,
    depth: usize,
    steps: usize,
}

impl Reader<'_> {
    fn read(code: &'static str, lines: &Lines) -> Result<Vec<FormatItem>> {
        let file = token::lex(code, 0).map_err(|error| Refusal {
            offset: error.offset,
            reason: error.message,
        })?;
        let file = brute::without(file);
        let mut reader = Reader {
            lines,
            definitions: &Definitions::of(&file)?,
            scope: Vec::new(),
            items: Vec::new(),
            names: HashSet::new(),
            jumps: Vec::new(),
            ended: false,
            depth: 0,
            steps: 0,
        };
        reader.main(&file)?;
        Ok(reader.items)
    }

    /// Does `work` one level deeper.
    fn nested<T>(&mut self, at: &Token, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.steps += 1;
        if self.depth == MAX_DEPTH {
            return refuse(at, format!("it nests more than {MAX_DEPTH} deep"));
        } else if self.steps > MAX_STEPS {
            return refuse(at, format!("it has more than {MAX_STEPS} parts"));
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    /// Does `work` for a round or an arm, and gives what it read. Its jumps are left to the caller.
    fn apart<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(T, Vec<FormatItem>)> {
        let (outer, jumps) = (std::mem::take(&mut self.items), self.jumps.len());
        let result = work(self)?;
        self.jumps.truncate(jumps);
        Ok((result, std::mem::replace(&mut self.items, outer)))
    }

    fn binding(&self, name: &str) -> Option<&Binding> {
        self.scope.iter().rfind(|binding| binding.name == name)
    }
}
