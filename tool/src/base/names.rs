//! Ordering names as people do, and guessing which one was meant.

/// A key that orders runs of digits by their value, so that `2` comes before `10`.
pub fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in (name.as_bytes()).chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        // Shorter numbers come first, and all of them before any word.
        let zeros = run.iter().take_while(|&&digit| digit == b'0').count();
        key.push(match run[0].is_ascii_digit() {
            true => 1 + (run.len() - zeros).min(253) as u8,
            false => u8::MAX,
        });
        key.extend_from_slice(&run[zeros..]);
        key.push(0);
    }
    [&key, &[0][..], name.as_bytes()].concat()
}

/// The candidate most like `name`, if any is close enough to be a slip of the hand.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    candidates
        .into_iter()
        .map(|candidate| (strsim::jaro(&name, &candidate.to_lowercase()), candidate))
        .filter(|&(likeness, _)| likeness > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

/// The question that offers the [`nearest`] name, or `otherwise` if none is near.
pub(crate) fn hint(name: &str, known: &[&str], otherwise: String) -> String {
    nearest(name, known.iter().copied()).map_or(otherwise, |near| format!("did you mean `{near}`?"))
}

/// Each name in backticks, with commas between them.
pub(crate) fn listed(names: &[impl AsRef<str>]) -> String {
    let quoted = names.iter().map(|name| format!("`{}`", name.as_ref()));
    quoted.collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value_at_any_length() {
        let sorted = [
            "1",
            "02",
            "2",
            "10",
            "99999999999999999999999",
            "a",
            "a2",
            "a10",
            "b1",
        ];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| natural_key(name));
        assert_eq!(names, sorted);
    }

    #[test]
    fn only_a_close_name_is_suggested() {
        let keys = ["title", "time_limit_ms", "memory_limit_mb"];
        assert_eq!(nearest("Time_Limit", keys), Some("time_limit_ms"));
        assert_eq!(nearest("zzz", keys), None);
    }
}
