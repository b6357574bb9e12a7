//! A trace as one HTML file, which needs no network.
//!
//! The files in `scripts/` are JavaScript modules, so that each is checked on its own. A page opened
//! from disk may not import, so they are joined into one module, where they share their top-level names.

use super::{Comparison, Trace};

/// Each comes after those that it imports.
const SCRIPTS: &[&str] = &[
    include_str!("scripts/dom.js"),
    include_str!("scripts/tree.js"),
    include_str!("scripts/comparison.js"),
    include_str!("scripts/savings.js"),
    include_str!("scripts/saved.js"),
    include_str!("scripts/notices.js"),
    include_str!("scripts/folds.js"),
    include_str!("scripts/layout.js"),
    include_str!("scripts/drawing.js"),
    include_str!("scripts/legend.js"),
    include_str!("scripts/gestures.js"),
    include_str!("scripts/camera.js"),
    include_str!("scripts/overview.js"),
    include_str!("scripts/tree-view.js"),
    include_str!("scripts/icicle.js"),
    include_str!("scripts/board.js"),
    include_str!("scripts/state.js"),
    include_str!("scripts/values.js"),
    include_str!("scripts/stack.js"),
    include_str!("scripts/summary.js"),
    include_str!("scripts/shapes.js"),
    include_str!("scripts/walks.js"),
    include_str!("scripts/export.js"),
    include_str!("scripts/search.js"),
    include_str!("scripts/player.js"),
    include_str!("scripts/main.js"),
];

/// The page that explores `trace`, with its `comparison` to another.
pub fn render(trace: &Trace, comparison: Option<&Comparison>) -> String {
    let other = comparison.map(|comparison| &comparison.other);
    let traces = serde_json::to_string(&(trace, other, comparison)).expect("a trace is plain data");
    format!(
        include_str!("page.html"),
        page_style = include_str!("page.css"),
        drawing_style = include_str!("drawing.css"),
        // Only a `<` can end a script element or open a comment in it, and JSON has it only in strings.
        traces = traces.replace('<', "\\u003c"),
        script = String::from_iter(SCRIPTS.iter().copied().map(without_imports)),
    )
}

/// What follows the imports at the top of a script.
fn without_imports(script: &str) -> &str {
    script
        .rsplit_once(".js\";")
        .map_or(script, |(_, rest)| rest)
}
