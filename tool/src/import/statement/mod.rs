//! Reading a problem's statement, by rules.
//!
//! `page` brings any spelling to one notation and cuts it into sections. `format` proposes formats,
//! and `limits` gathers facts. The samples test both: whatever they contradict is dropped, and what
//! is left over is listed as unread. All wording lies in the tables of `phrases/`.

mod format;
mod limits;
mod math;
mod page;
mod phrases;
mod rename;

use anyhow::Result;

pub use self::page::{Page, Sample};
use crate::input::from_sketch::Sketch;
use crate::input::model::limits::Entries;

/// What a statement says.
#[derive(Clone, Debug)]
pub struct Statement {
    pub page: Page,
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
    let Some(proposal) = format::find(&page) else {
        return Ok(Statement {
            unread: limits::all_unread(&page),
            page,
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
        page,
        format: Some(format),
        limits,
        unread,
    })
}
