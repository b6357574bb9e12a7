//! What the comments of a `problem.toml` admit about its `format` and limits.

use std::ops::Range;

use anyhow::Result;
use toml_edit::visit::Visit;
use toml_edit::{Document, Formatted};

use super::problem::Spec;
use crate::base::files;
use crate::input::from_samples::GUESS_MARK;

/// How the comment begins that holds a constraint which no limit states.
pub const UNREAD_MARK: &str = "# Unread:";

/// Why an input within the limits may still be illegal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caveats {
    pub guessed: bool,
    pub unread: Vec<String>,
}

impl Spec {
    pub fn caveats(&self) -> Result<Caveats> {
        match &self.path {
            Some(path) => Caveats::of(&files::read_text(path)?),
            None => Ok(Caveats::default()),
        }
    }
}

impl Caveats {
    fn of(toml: &str) -> Result<Self> {
        let mut strings = Strings::default();
        strings.visit_table(Document::parse(toml)?.as_table());
        let (mut caveats, mut offset) = (Self::default(), 0);
        for line in toml.split_inclusive('\n') {
            if !strings.0.iter().any(|span| span.contains(&offset)) {
                caveats.guessed |= line.trim().starts_with(GUESS_MARK);
                let unread = line.trim().strip_prefix(UNREAD_MARK);
                caveats.unread.extend(unread.map(|it| it.trim().to_owned()));
            }
            offset += line.len();
        }
        Ok(caveats)
    }
}

/// Where the strings stand, in which a `#` begins no comment.
#[derive(Default)]
struct Strings(Vec<Range<usize>>);

impl Visit<'_> for Strings {
    fn visit_string(&mut self, string: &Formatted<String>) {
        self.0.extend(string.span());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_are_caveats() {
        let task = format!("task = '''\n{GUESS_MARK}\n# Unread: no\n'''\n");
        assert_eq!(Caveats::of(&task).unwrap(), Caveats::default());
        let toml = format!("{task}[input]\n  {GUESS_MARK}: x\nn = 1\n# Unread: n is prime ");
        let caveats = Caveats::of(&toml).unwrap();
        assert!(caveats.guessed);
        assert_eq!(caveats.unread, ["n is prime"]);
    }
}
