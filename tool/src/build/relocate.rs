//! Lets a copy of a source file find, from another folder, the files that the original names.

use std::ops::Range;
use std::path::Path;

use crate::base::syntax::edit::{Edits, apply, end, start};
use crate::base::syntax::item::{self, ItemKind};
use crate::base::syntax::token::{self, Token, TokenRun};

/// `source`, with its modules and includes looked for in `folder`. Every line stays where it is.
pub fn relocate(source: &str, folder: &Path) -> String {
    let Ok(file) = token::lex(source.to_owned().leak(), 0) else {
        return source.to_owned();
    };
    let mut edits = Vec::new();
    // A module inside one of these is looked for in its parent's folder.
    let items = item::split(&file.inner[item::inner_attributes_end(file.inner)..]);
    for module in items.iter().filter(|item| item.kind == ItemKind::Module) {
        if let Some(attribute) = module.attribute("path") {
            edits.extend(attribute.last().and_then(|path| anchored(path, folder)));
            continue;
        }
        let inside = folder.join(module.name);
        let flat = inside.with_extension("rs");
        let path = match module.body() {
            Some(_) => inside,
            None if flat.is_file() => flat,
            None => inside.join("mod.rs"),
        };
        let at = start(&module.tokens[0]);
        edits.push((at..at, format!("#[path = {}] ", literal(&path))));
    }
    anchor_includes(file.inner, folder, &mut edits);
    edits.sort_by_key(|(range, _)| range.start);
    apply(source, edits)
}

fn anchor_includes(tokens: &[Token], folder: &Path, edits: &mut Edits) {
    for (at, token) in tokens.iter().enumerate() {
        if matches!(token.text, "include" | "include_str" | "include_bytes")
            && tokens.has(at + 1, "!")
            && let Some(path) = tokens.group(at + 2).and_then(|group| group.inner.first())
        {
            edits.extend(anchored(path, folder));
        }
        anchor_includes(token.inner, folder, edits);
    }
}

fn anchored(path: &Token, folder: &Path) -> Option<(Range<usize>, String)> {
    let whole = folder.join(path.string()?);
    Some((start(path)..end(path), literal(&whole)))
}

fn literal(path: &Path) -> String {
    format!("{:?}", path.to_string_lossy())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn modules_and_includes_point_at_the_original_folder() {
        let source = r#"//! Header.
/// A module.
pub mod a;
#[path = "../b.rs"] mod b;
mod c { mod d; const E: &str = include_str!(r"e.txt"); }
include!("/f.rs");"#;
        let moved = r#"//! Header.
#[path = "/x\"y/a/mod.rs"] /// A module.
pub mod a;
#[path = "/x\"y/../b.rs"] mod b;
#[path = "/x\"y/c"] mod c { mod d; const E: &str = include_str!("/x\"y/e.txt"); }
include!("/f.rs");"#;
        assert_eq!(relocate(source, Path::new("/x\"y")), moved);
    }
}
