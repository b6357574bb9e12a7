//! Finds where each item starts and ends, and what it is called.

use super::token::{Token, TokenKind, TokenRun, Tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Module,
    Use,
    ExternCrate,
    Function,
    /// A `const` or a `static`.
    Value,
    /// A `struct` or a `union`.
    Struct,
    Enum,
    Alias,
    Trait,
    Impl,
    MacroRules,
    /// One rule of a `macro_rules!`.
    Arm,
    MacroCall,
    /// A `const _: () = { … };` that holds impls, or braces within one. Only [`statements`] and
    /// [`as_block`] give this kind.
    Block,
    /// An `extern` block, an inner attribute, or code that does not parse.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub kind: ItemKind,
    /// Empty when the item has no name.
    pub name: &'static str,
    pub tokens: Tokens,
    /// Where the attributes end.
    pub visibility: usize,
    /// Where `fn`, `impl`, a macro's path and so on start.
    pub keyword: usize,
}

impl Item {
    pub fn bare(kind: ItemKind, tokens: Tokens) -> Item {
        Item {
            kind,
            name: "",
            tokens,
            visibility: 0,
            keyword: 0,
        }
    }

    /// The contents of each outer attribute's brackets.
    pub fn attributes(&self) -> impl Iterator<Item = Tokens> + use<> {
        self.tokens[..self.visibility]
            .iter()
            .filter(|token| token.is("["))
            .map(|token| token.inner)
    }

    pub fn attribute(&self, name: &str) -> Option<Tokens> {
        self.attributes().find(|attribute| attribute.has(0, name))
    }

    /// The group that ends the item: a body in braces, or a macro's arguments.
    pub fn body(&self) -> Option<&'static Token> {
        self.tokens
            .iter()
            .rfind(|token| !token.is(";"))
            .filter(|token| token.is_group())
    }

    /// What its body holds, if it has one.
    pub fn contents(&self) -> Tokens {
        self.body().map_or(&[], |body| body.inner)
    }

    /// The path of the macro that it calls.
    pub fn callee(&self) -> Vec<&'static str> {
        path(&self.tokens[self.keyword..]).0
    }

    /// Everything before the last token.
    pub fn header(&self) -> Tokens {
        &self.tokens[..self.tokens.len().saturating_sub(1)]
    }

    /// Everything between the keyword and the last token: a `use` tree, or what an `impl` is for.
    pub fn subject(&self) -> Tokens {
        &self.header()[self.keyword + 1..]
    }

    /// The rules of a `macro_rules!`, each with its `;`.
    pub fn arms(&self) -> impl Iterator<Item = Tokens> + use<> {
        self.contents().split_inclusive(|token| token.is(";"))
    }

    /// An enum's variants.
    pub fn variants(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.contents()
            .split(|token| token.is(","))
            .filter_map(|variant| variant.ident(attributes_end(variant)))
    }
}

/// The number of tokens in the outer attributes that begin `tokens`.
pub fn attributes_end(tokens: &[Token]) -> usize {
    let mut at = 0;
    loop {
        if tokens
            .get(at)
            .is_some_and(|token| token.kind == TokenKind::Doc && !is_inner_doc(token))
        {
            at += 1;
        } else if tokens.has(at, "#") && tokens.has(at + 1, "[") {
            at += 2;
        } else {
            return at;
        }
    }
}

/// The number of tokens in the inner attributes that begin `tokens`.
pub fn inner_attributes_end(tokens: &[Token]) -> usize {
    let mut at = 0;
    loop {
        if tokens.get(at).is_some_and(is_inner_doc) {
            at += 1;
        } else if tokens.has(at, "#") && tokens.has(at + 1, "!") && tokens.has(at + 2, "[") {
            at += 3;
        } else {
            return at;
        }
    }
}

fn is_inner_doc(token: &Token) -> bool {
    token.kind == TokenKind::Doc && token.text[2..].starts_with('!')
}

/// The number of tokens in the visibility that begins `tokens`.
pub fn visibility_end(tokens: &[Token]) -> usize {
    let restricted = tokens.has(1, "(")
        && matches!(
            tokens[1].inner.ident(0),
            Some("crate" | "super" | "self" | "in")
        );
    if tokens.has(0, "pub") {
        1 + usize::from(restricted)
    } else {
        0
    }
}

/// The number of tokens in the `<…>` that begins `tokens`.
pub fn generics_end(tokens: &[Token]) -> usize {
    if !tokens.has(0, "<") {
        return 0;
    }
    outside_generics(tokens).next().unwrap_or(tokens.len())
}

/// The indices of the tokens that are not within `<…>`, in a type or a signature.
pub fn outside_generics(tokens: &[Token]) -> impl Iterator<Item = usize> {
    let mut depth = 0_usize;
    (0..tokens.len()).filter(move |&index| match tokens[index].text {
        "<" => {
            depth += 1;
            false
        }
        ">" => {
            depth = depth.saturating_sub(1);
            false
        }
        _ => depth == 0,
    })
}

/// Splits a list of types, fields or generic parameters at its commas.
pub fn split_list(tokens: &[Token]) -> Vec<&[Token]> {
    let commas = outside_generics(tokens).filter(|&index| tokens.has(index, ","));
    let mut start = 0;
    let parts = commas.chain([tokens.len()]).map(|end| {
        let part = &tokens[start..end];
        start = end + 1;
        part
    });
    parts.filter(|part| !part.is_empty()).collect()
}

/// The segments of the path that begins `tokens`, without generics, and its number of tokens.
pub fn path(tokens: &[Token]) -> (Vec<&'static str>, usize) {
    let mut segments = Vec::new();
    let mut at = 0;
    if tokens.has(0, "::") {
        segments.push("::");
        at = 1;
    } else if tokens.has(0, "$") && tokens.has(1, "crate") {
        at = 1;
    }
    while let Some(segment) = tokens.ident(at) {
        segments.push(segment);
        at += 1;
        if !tokens.has(at, "::") || tokens.ident(at + 1).is_none() {
            break;
        }
        at += 1;
    }
    (segments, at)
}

/// The item that begins `tokens`, if one does.
pub fn first(tokens: Tokens) -> Option<Item> {
    let visibility = attributes_end(tokens);
    let mut at = visibility + visibility_end(&tokens[visibility..]);
    let mut foreign = false;
    loop {
        match tokens.get(at)?.text {
            "default" | "async" | "unsafe" | "auto" if tokens.ident(at + 1).is_some() => at += 1,
            "const"
                if matches!(
                    tokens.ident(at + 1),
                    Some("fn" | "unsafe" | "async" | "extern")
                ) =>
            {
                at += 1;
            }
            "extern" if !tokens.has(at + 1, "crate") => {
                foreign = true;
                at += 1 + usize::from(tokens.get(at + 1)?.kind == TokenKind::Literal);
            }
            _ => break,
        }
    }
    let rest = &tokens[at..];
    let semicolon = || rest.index_of(";");
    let body =
        || outside_generics(rest).find(|&index| rest.has(index, "{") || rest.has(index, ";"));
    let arguments = |index: usize| match rest.group(index)?.text {
        "{" => Some(index),
        _ => rest.has(index + 1, ";").then_some(index + 1),
    };
    let named = rest.ident(1).is_some() || rest.has(1, "$");
    let (kind, name, last) = match rest[0].text {
        "{" if foreign => (ItemKind::Other, None, 0),
        "use" => (ItemKind::Use, None, semicolon()?),
        "extern" => (ItemKind::ExternCrate, rest.ident(2), semicolon()?),
        "const" | "static" if named => (
            ItemKind::Value,
            rest.ident(1 + usize::from(rest.has(1, "mut"))),
            semicolon()?,
        ),
        "type" => (ItemKind::Alias, rest.ident(1), semicolon()?),
        "mod" => (ItemKind::Module, rest.ident(1), body()?),
        "fn" if named => (ItemKind::Function, rest.ident(1), body()?),
        "struct" | "union" if named => (ItemKind::Struct, rest.ident(1), body()?),
        "enum" => (ItemKind::Enum, rest.ident(1), body()?),
        "trait" => (ItemKind::Trait, rest.ident(1), body()?),
        "impl" => (ItemKind::Impl, None, body()?),
        "macro_rules" if rest.has(1, "!") => (ItemKind::MacroRules, rest.ident(2), arguments(3)?),
        _ => {
            let (segments, end) = path(rest);
            if segments.is_empty() || !rest.has(end, "!") {
                return None;
            }
            (ItemKind::MacroCall, None, arguments(end + 1)?)
        }
    };
    let tokens = &tokens[..=at + last];
    Some(Item {
        kind,
        name: name.unwrap_or(""),
        tokens,
        visibility,
        keyword: at,
    })
}

/// Cuts a module's, a trait's or an impl's body into items. No token is lost.
pub fn split(mut tokens: Tokens) -> Vec<Item> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let inner = inner_attributes_end(tokens);
        let item = if inner > 0 {
            Item::bare(ItemKind::Other, &tokens[..inner])
        } else if tokens.has(0, ";") || tokens[0].kind == TokenKind::Refusal {
            Item::bare(ItemKind::Other, &tokens[..1])
        } else {
            first(tokens).unwrap_or(Item::bare(ItemKind::Other, tokens))
        };
        tokens = &tokens[item.tokens.len()..];
        items.push(item);
    }
    items
}

/// The same item as a [`ItemKind::Block`], if it is a nameless constant that may hold impls.
pub fn as_block(item: Item) -> Item {
    let is_unit = |token: &Token| token.is("(") && token.inner.is_empty();
    let is_block = match &item.tokens[item.keyword..] {
        [_, _, _, unit, _, body, _] => is_unit(unit) && body.is("{"),
        [_, _, _, unit, _, word, body, _] => is_unit(unit) && word.is("unsafe") && body.is("{"),
        _ => false,
    };
    match item.kind == ItemKind::Value && item.name == "_" && is_block {
        true => Item {
            kind: ItemKind::Block,
            ..item
        },
        false => item,
    }
}

/// Cuts a block into impls, macros, their calls and inner blocks. All else, whose names are not
/// seen outside, is [`ItemKind::Other`]. No token is lost.
pub fn statements(mut tokens: Tokens) -> Vec<Item> {
    use ItemKind::{Block, Impl, MacroCall, MacroRules, Other};
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let (start, callee) = (attributes_end(tokens), path(tokens).1);
        let item = match first(tokens).map(as_block) {
            Some(item) if matches!(item.kind, Block | Impl | MacroCall | MacroRules) => item,
            Some(item) => Item::bare(Other, item.tokens),
            None if tokens.has(start, "{") => Item {
                visibility: start,
                keyword: start,
                ..Item::bare(Block, &tokens[..=start])
            },
            None if tokens.len() == callee + 2 && tokens.has(callee, "!") => {
                Item::bare(MacroCall, tokens)
            }
            None => {
                let end = tokens.index_of(";").map_or(tokens.len(), |last| last + 1);
                Item::bare(Other, &tokens[..end])
            }
        };
        tokens = &tokens[item.tokens.len()..];
        items.push(item);
    }
    items
}

#[cfg(test)]
mod tests {
    use super::super::token::tokens;
    use super::*;

    #[test]
    fn items_end_where_the_language_says() {
        let code = r#"
            #![allow(unused)]
            #[inline] pub(crate) const unsafe extern "C" fn f() -> A<{ 1 + 2 }> { 0 }
            static mut S: P = P { x: 1 };
            struct T<F: Fn() -> u8>(F);
            a::b!(x);
            macro_rules! m { () => {} }
            impl<T> U for T where T: V {}"#;
        let found: Vec<_> = split(tokens(code))
            .iter()
            .map(|item| (item.kind, item.name))
            .collect();
        let expected = [
            (ItemKind::Other, ""),
            (ItemKind::Function, "f"),
            (ItemKind::Value, "S"),
            (ItemKind::Struct, "T"),
            (ItemKind::MacroCall, ""),
            (ItemKind::MacroRules, "m"),
            (ItemKind::Impl, ""),
        ];
        assert_eq!(found, expected);
    }
}
