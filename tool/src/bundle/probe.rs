//! Learns from rustc's lints what syntax cannot tell.
//!
//! In the program that it checks, every library function is marked deprecated, so each use is
//! reported with its place. Other lints name the unused macro arms and imports, and spell out
//! the patterns that edition 2024 would reject.

use std::ffi::OsString;

use rustc_hash::{FxHashMap, FxHashSet};

use super::catalog::{Catalog, NodeId};
use super::print::{Patches, Printed};
use super::reach::Observed;
use super::rustc::{self, Diagnostic, DiagnosticSpan};
use super::select::{MARK, Selection};
use crate::base::syntax::item::ItemKind;
use crate::workspace::judges::Profile;

/// Lints whose suggestions every edition and compiler accepts.
const ALWAYS_FIXED: [&str; 1] = ["rust_2024_incompatible_pat"];
/// Lints whose suggestions need Rust 1.82.
const FIXED_SINCE_1_82: [&str; 3] = [
    "missing_unsafe_on_extern",
    "unsafe_attr_outside_unsafe",
    "impl_trait_overcaptures",
];
/// Errors in a crate of an older edition: a trait object without `dyn`, and a `...` pattern.
const OLD_SYNTAX: [&str; 2] = ["E0782", "E0783"];

/// In edition 2024, what those lints find is an error with no code. These words tell it, in the
/// message or in a note's link.
const ERRORS_OF_2024: [&str; 3] = [
    "match-ergonomics",
    "#binding-modes",
    "unsafe attribute used without unsafe",
];
/// One more, which comes with no suggestion.
const SAFE_EXTERN: &str = "extern blocks must be unsafe";

pub fn arguments(judge: &Profile) -> Vec<OsString> {
    let mut lints = vec!["deprecated", "unused_macro_rules", "unused_imports"];
    if judge.editions.contains(&2024) {
        lints.extend(ALWAYS_FIXED);
        lints.extend(FIXED_SINCE_1_82.iter().filter(|_| judge.rustc.minor >= 82));
    }
    rustc::arguments(
        rustc::CHECK
            .into_iter()
            .chain(lints.into_iter().flat_map(|lint| ["--force-warn", lint])),
    )
}

pub fn usage(
    catalog: &Catalog,
    selection: &Selection,
    printed: &Printed,
    said: &[Diagnostic],
) -> Observed {
    let owner = |span: &DiagnosticSpan| {
        selection
            .owners
            .get(&printed.at(span.byte_start)?.1)
            .copied()
    };
    let imports: FxHashMap<_, _> = catalog
        .imports
        .iter()
        .enumerate()
        .map(|(id, import)| (import.leaf.origin, id))
        .collect();
    let mut usage = Observed::default();
    for diagnostic in said {
        for span in diagnostic.primary() {
            match diagnostic.code() {
                "deprecated" => {
                    let callee = diagnostic
                        .message
                        .rsplit_once(MARK)
                        .and_then(|(_, id)| id.parse::<NodeId>().ok());
                    // Code from a macro belongs to the item in which the outermost call stands.
                    let caller = span
                        .calls()
                        .last()
                        .and_then(owner)
                        .filter(|&id| catalog.kind(id) != ItemKind::Use);
                    if let Some((caller, callee)) = caller.zip(callee) {
                        usage.calls.entry(caller).or_default().insert(callee);
                        usage.called.insert(callee);
                    }
                }
                "unused_macro_rules" if span.calls().count() == 1 => {
                    usage.unused_arms.extend(owner(span))
                }
                "unused_imports" if span.calls().count() == 1 => {
                    let tokens = printed.within(span.byte_start, span.byte_end);
                    usage
                        .unused_imports
                        .extend(tokens.iter().filter_map(|(_, origin)| imports.get(origin)));
                }
                _ => {}
            }
        }
    }
    usage
}

/// Adds rustc's suggestions for library code of another edition. The solution is left alone.
pub fn add_patches(patches: &mut Patches, printed: &Printed, said: &[Diagnostic]) {
    let is_fixed = |diagnostic: &&Diagnostic| {
        [&ALWAYS_FIXED[..], &FIXED_SINCE_1_82, &OLD_SYNTAX]
            .concat()
            .contains(&diagnostic.code())
            || (diagnostic.children.iter().chain([*diagnostic])).any(|it| {
                ERRORS_OF_2024
                    .iter()
                    .any(|words| it.message.contains(words))
            })
    };
    let suggests = |help: &&Diagnostic| {
        help.spans
            .iter()
            .any(|span| span.suggested_replacement.is_some())
    };
    let fixes = said
        .iter()
        .filter(is_fixed)
        .filter(|diagnostic| diagnostic.message != SAFE_EXTERN)
        .filter_map(|diagnostic| diagnostic.children.iter().find(suggests));
    let blocks = said.iter().filter(|it| it.message == SAFE_EXTERN);
    for span in blocks.flat_map(Diagnostic::primary) {
        if let Some((_, origin)) = printed.at(span.byte_start)
            && span.byte_start >= printed.solution_end
        {
            patches.entry(origin).or_default().insert = "unsafe ".to_owned();
        }
    }
    let mut seen = FxHashSet::default();
    for span in fixes
        .flat_map(|help| &help.spans)
        .filter(|span| span.byte_start >= printed.solution_end)
    {
        let Some(text) = &span.suggested_replacement else {
            continue;
        };
        let Some((_, next)) = printed.within(span.byte_start, usize::MAX).first() else {
            continue;
        };
        // A macro's body is reported once for each call.
        if seen.insert((span.byte_start, text)) {
            patches.entry(*next).or_default().insert += text;
        }
        for (_, origin) in printed.within(span.byte_start, span.byte_end) {
            patches.entry(*origin).or_default().remove = true;
        }
    }
}

/// The names that errors mention, one of which may be an item that was dropped by mistake.
pub fn missing_names(said: &[Diagnostic]) -> impl Iterator<Item = String> {
    let quoted = said
        .iter()
        .filter(|said| said.is_error())
        .flat_map(|error| error.message.split('`').skip(1).step_by(2));
    let words = quoted
        .flat_map(|code| code.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    words
        .filter(|word| !word.is_empty() && *word != "_")
        .map(str::to_owned)
}
