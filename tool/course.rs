//! Which problems and cases are the project's own, in a checkout that also holds a contestant's.
//!
//! `build.rs` hands out only these, and the tests and benchmarks answer only for these.

/// The ids of the shipped problems.
pub fn ids() -> impl Iterator<Item = &'static str> {
    let lines = include_str!("course.txt").lines();
    lines.filter(|line| !line.starts_with('#'))
}

/// Whether this is an editor's leftover, or a case that `bonsai case` or `bonsai stress` saved.
pub fn is_personal(name: &str) -> bool {
    let is_saved_as = |prefix| {
        name.strip_prefix(prefix)
            .is_some_and(|rest: &str| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    name.starts_with(['.', '#'])
        || name.ends_with('~')
        || ["custom", "stress"].into_iter().any(is_saved_as)
}
