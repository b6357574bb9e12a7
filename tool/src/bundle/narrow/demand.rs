//! Reads, in what rustc says, which impls a program may need.

use std::collections::BTreeSet;

use crate::bundle::rustc::{Diagnostic, FILE};

/// A call for the impls of some traits, for the types that some words can spell.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Demand {
    /// Traits, or their members.
    pub names: BTreeSet<String>,
    pub words: BTreeSet<String>,
}

/// The function on a line of `-Zprint-mono-items`, without the numbers that depend on layout.
pub fn instance(line: &str) -> Option<String> {
    let name = line.strip_prefix("MONO_ITEM fn ")?.split(" @@").next()?;
    let is_place = |letter: char| letter.is_ascii_digit() || letter == ':' || letter == ' ';
    let parts = name.split(FILE).flat_map(|part| part.split('#'));
    Some(
        parts
            .map(|part| part.trim_start_matches(is_place))
            .collect(),
    )
}

pub fn of_instances(instances: &BTreeSet<String>) -> BTreeSet<Demand> {
    instances.iter().filter_map(|it| of_instance(it)).collect()
}

/// Reads `<Type as Trait>::member` or `module::<impl Trait for Type>::member`.
fn of_instance(name: &str) -> Option<Demand> {
    let name = name.replace("->", " ");
    let rest = &name[name.find('<')? + 1..];
    let (mut depth, mut outer) = (1, String::new());
    let end = rest.find(|letter| {
        depth += i32::from(letter == '<') - i32::from(letter == '>');
        outer.extend((depth == 1 && letter != '>').then_some(letter));
        depth == 0
    })?;
    let path = match outer.strip_prefix("impl ") {
        Some(header) => header.split_once(" for ")?.0,
        None => outer.rsplit_once(" as ")?.1,
    };
    Some(Demand {
        names: BTreeSet::from([path.rsplit("::").next()?.to_owned()]),
        words: words(&rest[..end]).collect(),
    })
}

/// Any word that an error quotes may be the trait that is missing, or part of its type.
pub fn of_error(error: &Diagnostic) -> Demand {
    // Other notes list the impls that exist, or the code that asked.
    let tells_what_lacks = |note: &&str| {
        let phrases = [
            "is not implemented",
            "not satisfied",
            "might be missing",
            "must implement",
        ];
        note.lines()
            .take(1)
            .any(|line| phrases.iter().any(|it| line.contains(it)))
    };
    let notes = error
        .children
        .iter()
        .map(|note| &*note.message)
        .filter(tells_what_lacks);
    let notes = notes.flat_map(|note| note.lines().filter(|line| !line.starts_with("but ")));
    let labels = error.primary().filter_map(|span| span.label.as_deref());
    let lines = notes.chain(labels).chain([&*error.message]);
    let quoted = lines.flat_map(|line| line.split('`').skip(1).step_by(2));
    let fallback = |code: &str| code.replace("{integer}", "i32").replace("{float}", "f64");
    let words: BTreeSet<_> = quoted
        .flat_map(|code| Vec::from_iter(words(&fallback(code))))
        .collect();
    Demand {
        names: words.clone(),
        words,
    }
}

fn words(code: &str) -> impl Iterator<Item = String> {
    let names = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let all = names.chain(code.matches(['&', '*', '(', '[']).chain(code.matches("()")));
    all.filter(|word| !word.is_empty()).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_instance_names_its_own_impl_and_not_its_arguments() {
        let read = |name| {
            let Demand { names, words } = of_instance(name)?;
            Some([names, words].map(|it| Vec::from_iter(it).join(" ")))
        };
        let qualified = read("<&A<fn() -> u8> as m::Add<i8>>::add::<B>");
        assert_eq!(qualified.unwrap(), ["Add", "& ( () A Add as fn i8 m u8"]);
        let elsewhere = read("m::<impl n::From<u8> for A>::from");
        assert_eq!(elsewhere.unwrap(), ["From", "A From for impl n u8"]);
        assert_eq!(read("m::<impl A>::new"), None);
        assert_eq!(read("m::f::<<A as B>::C>"), None);
    }

    #[test]
    fn a_closure_is_the_same_on_any_line() {
        let at = |place| {
            instance(&format!(
                "MONO_ITEM fn f::<{{closure@main.rs:{place}}}, u8> @@ cgu.{place}"
            ))
        };
        assert_eq!(at("8:54: 8:62").unwrap(), "f::<{closure@}, u8>");
        assert_eq!(at("8:54: 8:62"), at("10:1: 11:2"));
    }
}
