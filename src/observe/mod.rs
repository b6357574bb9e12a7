//! What the marks do under `bonsai trace`. Only the `trace` feature compiles this module.
//!
//! The tool is its one user. The copy that `--fn` builds calls `journal`, `tree::enter` and
//! `Node`, in a workspace of any release. The design is in Bonsai's
//! `docs/development/recorder.md`.

pub mod journal;
mod mapping;
pub mod state;
pub mod tree;
pub(crate) mod walks;

use std::fmt::{self, Arguments, Debug, Write};

use journal::Subject;
pub use tree::Node;

/// The most bytes of a label that are kept.
pub const LABEL_BYTES: usize = 200;

/// Whether `search` and `branch` make the nodes.
fn follows_marks() -> bool {
    journal::subject() == Some(Subject::Marks)
}

/// Stands in for [`crate::backtrack::search`].
pub fn search<T>(mut root: impl FnMut() -> T) -> T {
    let _node = follows_marks().then(tree::root);
    root()
}

/// Stands in for [`crate::backtrack::branch`]: the node to search below, if there is one.
#[inline(never)]
pub fn branch(choice: &dyn Debug, promising: bool) -> Option<Node> {
    if !follows_marks() {
        return promising.then(Node::unrecorded);
    }
    tree::branch(format_args!("{choice:?}"), promising)
}

/// Adds `value` to `text`, cut short with `…` after `limit` bytes, where formatting also stops.
pub fn write_short(text: &mut String, value: Arguments, limit: usize) {
    struct Short<'a> {
        text: &'a mut String,
        room: usize,
    }
    impl Write for Short<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            if piece.len() <= self.room {
                self.room -= piece.len();
                return self.text.write_str(piece);
            }
            let end = (0..=self.room).rfind(|&end| piece.is_char_boundary(end));
            self.text.push_str(&piece[..end.unwrap_or(0)]);
            self.room = 0;
            Err(fmt::Error)
        }
    }
    if fmt::write(&mut Short { text, room: limit }, value).is_err() {
        text.push('…');
    }
}
