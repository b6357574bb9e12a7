//! Reading a problem's statement, by rules.
//!
//! `page` brings any spelling to one notation and cuts it into sections. `format` proposes formats,
//! and `limits` gathers facts. The samples test both: whatever they contradict is dropped, and what
//! is left over is listed as unread. All wording lies in the tables of `phrases/`.

mod format;
#[cfg(test)]
mod fuzz;
mod judging;
mod limits;
mod math;
mod page;
mod phrases;
mod rename;

use anyhow::Result;

pub use self::judging::Judging;
pub use self::page::{Page, Sample};
use crate::input::from_sketch::Sketch;
use crate::input::model::limits::Entries;

/// What a statement says.
#[derive(Clone, Debug)]
pub struct Statement {
    pub page: Page,
    pub judging: Judging,
    /// It reads every sample, line by line.
    pub format: Option<Sketch>,
    /// One for each name of `format`, and every sample meets them.
    pub limits: Entries,
    /// The constraints that `limits` does not keep to, in the statement's words.
    pub unread: Vec<String>,
}

/// Fails if `text` is no statement.
pub fn read(text: &str) -> Result<Statement> {
    let page = Page::read(text)?;
    let judging = Judging::read(&page);
    // Only a sample that is a whole input can test a format.
    let is_testable = !page.samples.is_empty() && !judging.is_interactive && page.is_searchable();
    let gaps = page.gaps.iter().map(|&gap| gap.to_owned());
    let Some(proposal) = is_testable.then(|| format::find(&page)).flatten() else {
        return Ok(Statement {
            unread: gaps.chain(limits::all_unread(&page)).collect(),
            page,
            judging,
            format: None,
            limits: Entries::default(),
        });
    };
    let (format, limits, mut unread) = limits::read(&page, &proposal);
    if proposal.is_guess {
        unread.insert(
            0,
            "the input's format, which is partly a guess from the samples".into(),
        );
    }
    Ok(Statement {
        unread: gaps.chain(unread).collect(),
        page,
        judging,
        format: Some(format),
        limits,
    })
}
