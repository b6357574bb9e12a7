//! The `.prob` files of cph, the VS Code extension: a Companion payload with a few more keys.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::place::{self, Place};
use super::{Contents, Incoming, companion};
use crate::base::files;
use crate::workspace::problem::Referee;

/// Reads one `.prob` file, and its solution if that is a Rust file beside the `.cph` folder.
pub fn read(path: &Path) -> Result<Incoming> {
    let text = place::read_text(path)?;
    let invalid = || format!("{} is not a problem as cph saves it", path.display());
    let keys: Value = serde_json::from_str(&text).with_context(invalid)?;
    let mut incoming = companion::read(text.as_bytes()).with_context(invalid)?;

    // cph saves a box that was left blank as an empty text.
    let is_blank = |text: &Contents| matches!(text, Contents::Bytes(bytes) if bytes.is_empty());
    for case in &mut incoming.cases {
        case.expected.take_if(|text| is_blank(text));
    }
    (incoming.cases).retain(|case| case.expected.is_some() || !is_blank(&case.input));

    // The path may come from another machine, so only its last part counts.
    let source = keys["srcPath"].as_str().unwrap_or_default();
    let source = Path::new(source.rsplit(['/', '\\']).next().unwrap_or_default());
    // A local problem has its source's path for an address.
    if !(incoming.url.as_ref()).is_some_and(|url| url.starts_with("http")) {
        (incoming.url, incoming.group) = (None, None);
        incoming.suggested_id = Some(files::stem(source)).filter(|stem| !stem.is_empty());
    }
    let folder = path.parent().filter(|folder| files::name(folder) == ".cph");
    match folder.and_then(Path::parent) {
        Some(home) if files::extension(source) == "rs" && home.join(source).exists() => {
            incoming.solution = Place::new(home)?.text(&home.join(source))?;
        }
        _ if source.as_os_str().is_empty() => {}
        _ => incoming.warn(format!(
            "the solution {source:?} was left out, since it is no Rust file beside the .cph folder"
        )),
    }
    if keys["customCheckerPath"]
        .as_str()
        .is_some_and(|path| !path.trim().is_empty())
    {
        incoming.spec.needs.push(Referee::Checker);
        incoming.warn(
            "its custom checker was not imported, and no case passes without one; port it and set \
             `checker = \"PATH\"` in problem.toml (docs/checkers.md)",
        );
    }
    Ok(incoming)
}
