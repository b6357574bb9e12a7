//! Settles `cfg`s, and drops the attributes that only speak to rustdoc or to lints.

use anyhow::Result;

use super::{At, Loader, Within};
use crate::base::syntax::token::{Token, TokenKind, TokenRun, Tokens};
use crate::base::syntax::{cfg, item};

const WITHOUT_EFFECT: [&str; 11] = [
    "doc",
    "allow",
    "expect",
    "warn",
    "deny",
    "forbid",
    "must_use",
    "deprecated",
    "rustfmt",
    "clippy",
    "diagnostic",
];

impl Loader<'_> {
    /// Whether a `cfg` is set when the judge compiles this crate.
    fn decide(&self, key: &str, value: Option<&str>) -> Option<bool> {
        let written = value.map_or(key.to_owned(), |value| format!("{key}={value:?}"));
        let features = &self.own().features;
        if self.script.cfgs.contains(&written) || key == "feature" && features.contains(value?) {
            return Some(true);
        }
        if self.is_solution() {
            // Anything else is the same under plain rustc, so the user's text can stay.
            return None;
        }
        let platform = self.setting.platform;
        let is_windows = platform.os.map(|os| os == "windows");
        let on_plain = |holds: bool| {
            self.setting.crates.package(self.krate).source.as_ref()?;
            platform.was_asked.set(true);
            platform.is_plain.then_some(holds)
        };
        match (key, value) {
            ("windows", None) | ("target_family", Some("windows")) => is_windows,
            ("unix", None) | ("target_family", Some("unix")) => is_windows.map(|yes| !yes),
            ("target_os", _) => platform.os.map(|os| value == Some(os)),
            ("target_arch" | "target_feature", _) => on_plain(false),
            ("target_pointer_width", _) => on_plain(value == Some("64")),
            ("target_endian", _) => on_plain(value == Some("little")),
            ("target_has_atomic", _) => on_plain(value != Some("128")),
            _ if key.starts_with("target_") || key == "panic" => None,
            _ => Some(self.setting.cfg.contains(&written)),
        }
    }

    /// Settles `cfg(…)` and `cfg!(…)` in place, as it must be in a macro's arguments.
    pub(super) fn predicate(&self, At { rest, done, place }: At) -> Option<usize> {
        let decide = |key: &str, value: Option<&str>| self.decide(key, value);
        if rest.has(0, "feature") {
            // A bare predicate for a macro to wrap, unless it is a format string's named argument.
            let is_format = done
                .iter()
                .any(|token| token.string().is_some_and(|text| text.contains('{')));
            let declared = &self.setting.crates.package(self.krate).features;
            let is_bare = place.within == Within::Arguments && rest.has(1, "=") && !is_format;
            rest.get(2)?
                .string()
                .filter(|name| is_bare && declared.contains_key(name))?;
            done.extend(cfg::simplify(&rest[..3], &decide));
            return Some(3);
        }
        let at = 1 + usize::from(rest.has(1, "!"));
        let is_attribute = place.within == Within::Arguments;
        let list = rest.group(at).filter(|_| at == 2 || is_attribute)?;
        let end = list.inner.index_of(",").unwrap_or(list.inner.len());
        let simple = [
            &cfg::simplify(&list.inner[..end], &decide),
            &list.inner[end..],
        ]
        .concat();
        done.extend(&rest[..at]);
        done.push(list.with_inner(simple));
        Some(at + 1)
    }

    /// Handles a run of attributes, and the item or statement that they switch off.
    pub(super) fn attributes(&mut self, At { rest, done, place }: At) -> Result<Option<usize>> {
        let outer = item::attributes_end(rest);
        let end = outer.max(item::inner_attributes_end(rest));
        if end == 0 || place.within != Within::Code {
            return Ok(None);
        }
        if let Some(length) = self.derive(At { rest, done, place })? {
            return Ok(Some(length));
        }
        let (start, mut is_off) = (done.len(), false);
        let is_last = |token: &Token| token.is("[") || token.kind == TokenKind::Doc;
        for attribute in rest[..end].split_inclusive(is_last) {
            let (brackets, signs) = attribute.split_last().expect("no part of a split is empty");
            let contents = match (self.is_solution(), brackets.kind) {
                (true, TokenKind::Doc) => {
                    done.push(*brackets);
                    continue;
                }
                (false, TokenKind::Doc) => continue,
                (true, _) if outer == 0 && place.depth == 0 => vec![as_warning(brackets.inner)],
                (true, _) => vec![brackets.inner],
                (false, _) => self.effective(brackets.inner),
            };
            for content in contents {
                let content = self.run(content, &place.with(Within::Arguments))?;
                is_off |= is_never(&content);
                done.extend(signs);
                done.push(brackets.with_inner(content));
            }
        }
        if !is_off {
            return Ok(Some(end));
        }
        let at_boundary = start == 0 || [";", "{"].contains(&done[start - 1].text);
        let length = if outer == 0 {
            Some(rest.len())
        } else if let Some(length) = field_length(&rest[end..]) {
            Some(end + length)
        } else {
            statement_end(rest).filter(|_| at_boundary)
        };
        match length {
            Some(length) if self.is_solution() => done.extend(&rest[end..length]),
            Some(_) => done.truncate(start),
            // Anything else, such as an arm, stays for the compiler to drop.
            None => {}
        }
        Ok(length.or(Some(end)))
    }

    /// The attributes that are left of this one, once `cfg_attr` is settled.
    fn effective(&self, content: Tokens) -> Vec<Tokens> {
        let holds = |predicate| cfg::evaluate(predicate, &|key, value| self.decide(key, value));
        let has_variables = content.mentions("$");
        match content.ident(0) {
            _ if has_variables => vec![content],
            Some(name) if WITHOUT_EFFECT.contains(&name) => Vec::new(),
            Some("cfg") if content.group(1).and_then(|list| holds(list.inner)) == Some(true) => {
                Vec::new()
            }
            Some("cfg_attr") if content.len() == 2 => {
                let mut parts = content[1].inner.comma_separated();
                match parts.next().and_then(holds) {
                    Some(true) => parts.flat_map(|part| self.effective(part)).collect(),
                    Some(false) => Vec::new(),
                    None => vec![content],
                }
            }
            _ => vec![content],
        }
    }
}

/// Weakens a crate-wide `deny` or `forbid`, which in a bundle would bind the libraries too.
fn as_warning(attribute: Tokens) -> Tokens {
    match attribute {
        [level, lints] if level.is("deny") || level.is("forbid") => {
            [level.replacement("warn"), vec![*lints]].concat().leak()
        }
        _ => attribute,
    }
}

/// Whether a loaded attribute is a `cfg` that no judge sets. Features that are on are settled by
/// then, so any that is still named is off.
pub fn is_never(attribute: &[Token]) -> bool {
    let decide = |key: &str, _: Option<&str>| matches!(key, "test" | "feature").then_some(false);
    matches!(attribute, [name, list] if name.is("cfg") && cfg::evaluate(list.inner, &decide) == Some(false))
}

/// The number of tokens in the item, `let` or block that begins `tokens`, attributes included.
fn statement_end(tokens: Tokens) -> Option<usize> {
    let start = item::attributes_end(tokens);
    match tokens.get(start)?.text {
        "let" => tokens.index_of(";").map(|last| last + 1),
        "{" if ![",", ".", "?"]
            .iter()
            .any(|sign| tokens.has(start + 1, sign)) =>
        {
            Some(start + 1)
        }
        _ => item::first(tokens)
            .map(|item| item.tokens.len())
            .or_else(|| Some(start + plain_until(&tokens[start..], ";")?)),
    }
}

/// The length of `name: path,` or `name: call(…),`.
fn field_length(tokens: Tokens) -> Option<usize> {
    tokens.ident(0).filter(|_| tokens.has(1, ":"))?;
    Some(2 + plain_until(&tokens[2..], ",")?)
}

/// The length of a path or a chain of calls, with the `sign` that must end it.
fn plain_until(tokens: Tokens, sign: &str) -> Option<usize> {
    let is_plain = |token: &Token| token.is_ident() || ["::", ".", "("].contains(&token.text);
    let last = tokens.iter().position(|token| !is_plain(token))?;
    tokens.has(last, sign).then_some(last + 1)
}
