//! What an id may be, and how it follows from a file's path.

use anyhow::{Result, bail};

/// The tag of the second solution that `stress` takes for a brute force.
pub const SLOW: &str = "slow";

/// What Cargo's build folder holds beside the solutions' executables.
pub const RESERVED: [&str; 5] = ["bonsai", "build", "deps", "examples", "incremental"];

/// Checks that `id` can name a Cargo binary and a folder.
pub fn check_id(id: &str) -> Result<()> {
    if !id.chars().all(is_allowed) {
        bail!("an id may have only letters, digits, `_` and `-`");
    }
    if id.is_empty() || id.starts_with('-') {
        bail!("an id must start with a letter, a digit or `_`");
    }
    if RESERVED.contains(&id) {
        bail!("the name `{id}` is taken in Cargo's build folder");
    }
    Ok(())
}

fn is_allowed(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '-'
}

/// Whether Windows takes a file or folder of this name, with any extension, for a device.
pub fn is_device(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    let is_digit = |it: char| it.is_ascii_digit() || "¹²³".contains(it);
    ["aux", "con", "nul", "prn"].contains(&stem)
        || port.is_some_and(|number| number.strip_prefix(is_digit) == Some(""))
}

/// The problem's id, and the tag of a second solution: `slow` in `cf_1702_c.slow`.
pub fn split(id: &str) -> (&str, Option<&str>) {
    // `a.rs.rs` is a slip in saving.
    let is_tag = |tag: &str| {
        !tag.is_empty() && tag.chars().all(is_allowed) && !tag.eq_ignore_ascii_case("rs")
    };
    match id.split_once('.') {
        Some((problem, tag)) if is_tag(tag) => (problem, Some(tag)),
        _ => (id, None),
    }
}

/// The id of a file or a folder of cases, by its path from `problems/` or `testcases/`.
pub(crate) fn of_path(path: &str) -> String {
    path.strip_suffix(".rs").unwrap_or(path).replace('/', "_")
}

/// The name of a solution's Cargo target, which cannot have a dot.
pub(super) fn binary(id: &str) -> String {
    id.replace('.', "--")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_known_in_any_case_and_with_any_ending() {
        for name in ["con", "NUL.rs", "Aux.slow.rs", "com1", "LPT9.in", "com²"] {
            assert!(is_device(name), "{name}");
        }
        for name in ["", "com", "com10", "con_a", "a.con", "console"] {
            assert!(!is_device(name), "{name}");
        }
    }

    #[test]
    fn only_one_plain_word_is_a_tag() {
        assert_eq!(split("a_1.slow"), ("a_1", Some("slow")));
        for id in ["a", "a.", "a.rs", "a.b.c", "a.old copy"] {
            assert_eq!(split(id), (id, None));
        }
    }
}
