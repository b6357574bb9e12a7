//! `cfg` predicates, of which some parts may be left for the judge's compiler to decide.

use super::token::{Token, TokenRun};

/// Says whether `key` or `key = "value"` is set; `None` leaves it open.
pub type Decide<'a> = &'a dyn Fn(&str, Option<&str>) -> Option<bool>;

/// The predicate's value, unless it hangs on something that is left open.
pub fn evaluate(predicate: &[Token], decide: Decide) -> Option<bool> {
    let key = predicate.ident(0)?;
    match predicate {
        [_] if matches!(key, "true" | "false") => Some(key == "true"),
        [_] => decide(key, None),
        [_, sign, value] if sign.is("=") => decide(key, Some(&value.string()?)),
        [_, list] if list.is("(") => {
            let parts = list.inner.comma_separated();
            let values: Vec<_> = parts.map(|part| evaluate(part, decide)).collect();
            let settled_by = |value: bool| match values.contains(&Some(value)) {
                true => Some(value),
                false => (!values.contains(&None)).then_some(!value),
            };
            match key {
                "all" => settled_by(false),
                "any" => settled_by(true),
                "not" => values.first().copied().flatten().map(|value| !value),
                _ => None,
            }
        }
        _ => None,
    }
}

/// A list of predicates, with `all()` for each part that is true and `any()` for each false one.
pub fn simplify(list: &[Token], decide: Decide) -> Vec<Token> {
    let mut simple = Vec::new();
    for part in list.split_inclusive(|token| token.is(",")) {
        let (predicate, comma) =
            part.split_at(part.len() - usize::from(part.follows(part.len(), ",")));
        match (evaluate(predicate, decide), predicate) {
            (Some(value), _) => {
                simple.extend(predicate[0].replacement(if value { "all()" } else { "any()" }));
            }
            (None, [key, list]) if list.is("(") && key.is_ident() => {
                simple.extend([*key, list.with_inner(simplify(list.inner, decide))]);
            }
            (None, _) => simple.extend(predicate),
        }
        simple.extend(comma);
    }
    simple
}

#[cfg(test)]
mod tests {
    use super::super::token::tokens;
    use super::*;

    fn decide(key: &str, value: Option<&str>) -> Option<bool> {
        (key != "open").then_some(value == Some("on"))
    }

    #[test]
    fn an_open_part_matters_only_when_nothing_settles_the_whole() {
        let value = |code| evaluate(tokens(code), &decide);
        assert_eq!(value(r#"any(open, feature = "on")"#), Some(true));
        assert_eq!(value("all(open, test)"), Some(false));
        assert_eq!(value("all(open, not(test),)"), None);
    }

    #[test]
    fn simplifying_keeps_the_open_parts() {
        let simple = simplify(tokens(r#"all(open, feature = "on", not(open))"#), &decide);
        assert_eq!(simple.source(), "all(open, all(), not(open))");
    }
}
