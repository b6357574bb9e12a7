//! Keeps the rounds of a loop from being taken for its closing line.

use crate::input::model::format::Count;
use crate::input::model::format::Expression::Number;
use crate::input::model::limits::Scope;
use crate::input::model::limits::rule::{Closing, Rule};

/// A round begins with values of these rules.
pub fn keep_from_closing<'r>(count: &Count, rules: impl IntoIterator<Item = &'r mut Rule>) {
    let tokens = match count {
        Count::ToZero => &["0".to_owned()][..],
        Count::Until(closing) => closing,
        Count::Times(_) | Count::ToEnd => return,
    };
    let mut values = Vec::new();
    rules
        .into_iter()
        .for_each(|rule| flatten(rule, &mut values));
    let mut leading = leading_numbers(&values, tokens);
    let at = last_with_a_choice(&values, &leading);
    let Some((rule, token)) = values.into_iter().zip(tokens).nth(at) else {
        return;
    };
    match rule {
        Rule::Integer(set) if at > 0 => {
            let number = leading[at].1;
            leading.truncate(at);
            set.closing = Some(Box::new(Closing {
                earlier: leading,
                number,
            }));
        }
        Rule::Integer(set) => set.except.extend(token.parse().map(Number)),
        Rule::Char(set) => {
            let point = token.parse::<char>().map(u32::from);
            set.except.extend(point.map(|point| Number(point.into())));
        }
        Rule::Text(text) => text.except.push(token.clone()),
        Rule::Word(words) if words.len() > 1 => words.retain(|word| word != token),
        _ => {}
    }
}

fn flatten<'r>(rule: &'r mut Rule, values: &mut Vec<&'r mut Rule>) {
    match rule {
        Rule::Tuple(fields) => fields.iter_mut().for_each(|it| flatten(it, values)),
        _ => values.push(rule),
    }
}

/// The named numbers that begin a round, each with what the closing line has in its place.
fn leading_numbers(values: &[&mut Rule], tokens: &[String]) -> Vec<(String, i128)> {
    let numbers = values.iter().zip(tokens).map_while(|pair| match pair {
        (Rule::Integer(set), token) => Some((set.name.clone()?, token.parse().ok()?)),
        _ => None,
    });
    numbers.collect()
}

/// The last of those numbers that can differ from the closing line when the earlier ones do not.
/// With `0 0` and `m = "0..=n"`, that is `n`.
fn last_with_a_choice(values: &[&mut Rule], leading: &[(String, i128)]) -> usize {
    let (mut scope, mut last) = (Scope::default(), 0);
    for (at, (name, number)) in leading.iter().enumerate() {
        let has_choice = values[at].integers().is_some_and(|set| {
            let mut others = set.domain(&scope);
            others.remove(*number);
            others.count() > 0 || set.names().iter().any(|it| scope.number(it).is_none())
        });
        if has_choice {
            last = at;
        }
        scope.bind(name, *number);
    }
    last
}
