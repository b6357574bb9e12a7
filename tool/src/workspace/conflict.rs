//! Git's conflict markers in `Cargo.toml`, which two branches leave when each adds a problem.

use anyhow::{Result, bail};

use super::manifest::target_name;

/// `text` with our side of each conflict, provided that they all lie in the list of solutions.
///
/// That list follows from the files, so the other side's entries come back with the next update.
pub fn settled(text: &str) -> Result<String> {
    let mut kept = String::new();
    let mut lines = text.split_inclusive('\n').zip(1..);
    while let Some((line, number)) = lines.next() {
        if !line.starts_with("<<<<<<<") {
            kept += line;
            continue;
        }
        let mut sides = vec![Vec::new()];
        let is_closed = lines.by_ref().any(|(line, _)| {
            match line.get(..7) {
                Some(">>>>>>>") => return true,
                Some("=======" | "|||||||") => sides.push(Vec::new()),
                _ => sides.last_mut().expect("there is a side").push(line),
            }
            false
        });
        if !is_closed || !sides.iter().all(|side| only_lists_solutions(side)) {
            bail!(
                "line {number} starts a Git merge conflict; keep the lines that you want, and delete the markers"
            );
        }
        kept.extend(sides.swap_remove(0));
    }
    Ok(kept)
}

fn only_lists_solutions(side: &[&str]) -> bool {
    let lines = side.iter().map(|line| line.trim());
    let keys: Vec<_> = lines.filter(|it| !["", "[[bin]]"].contains(it)).collect();
    keys.chunks(2).all(|pair| {
        let file = pair
            .get(1)
            .and_then(|key| key.strip_prefix("path = \"problems/"));
        let file = file.and_then(|rest| rest.strip_suffix('"'));
        file.is_some_and(|file| pair[0] == format!("name = \"{}\"", target_name(file)))
    })
}
