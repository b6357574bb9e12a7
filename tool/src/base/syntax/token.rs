//! Token trees that remember their layout and where they came from.
//!
//! Text and groups live until the process ends, as a compiler's symbols do. That makes a token
//! `Copy`, and costs some megabytes once per command.

use rustc_lexer::TokenKind as Lexed;

/// The deepest nesting of brackets that a source file may have.
const MAX_NESTING: usize = 200;

pub type Tokens = &'static [Token];

/// A place in one of the files that were read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Origin {
    pub file: u32,
    pub offset: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Ident,
    Lifetime,
    Literal,
    Punct,
    /// A documentation comment, which the language treats as an attribute.
    Doc,
    /// A bracketed run of tokens; the text is the opening bracket.
    Group,
    /// Stands for code that cannot be bundled; the text says why.
    Refusal,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub text: &'static str,
    /// The white space and plain comments before the token.
    pub lead: &'static str,
    pub origin: Origin,
    /// A group's contents.
    pub inner: Tokens,
    /// The white space and plain comments before a group's closing bracket.
    pub trail: &'static str,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    pub fn is_ident(&self) -> bool {
        self.kind == TokenKind::Ident
    }

    pub fn is_group(&self) -> bool {
        self.kind == TokenKind::Group
    }

    /// An identifier without its `r#`.
    pub fn name(&self) -> &'static str {
        self.text.strip_prefix("r#").unwrap_or(self.text)
    }

    pub fn closing(&self) -> &'static str {
        match self.text {
            "(" => ")",
            "[" => "]",
            _ => "}",
        }
    }

    pub fn with_inner(self, inner: Vec<Token>) -> Token {
        Token {
            inner: inner.leak(),
            ..self
        }
    }

    pub fn with_lead(self, lead: &'static str) -> Token {
        Token { lead, ..self }
    }

    /// Lexes `code`, to stand in this token's place.
    pub fn replacement(&self, code: &str) -> Vec<Token> {
        let file = lex(code.to_owned().leak(), 0).expect("generated code has balanced brackets");
        let mut tokens = moved(file.inner, self.origin);
        if let Some(first) = tokens.first_mut().filter(|first| first.lead.is_empty()) {
            first.lead = self.lead;
        }
        tokens
    }

    /// The value of a string literal.
    pub fn string(&self) -> Option<String> {
        if self.kind != TokenKind::Literal {
            return None;
        }
        let (prefix, rest) = self.text.split_once('"')?;
        let (body, _) = rest.rsplit_once('"')?;
        if !prefix.is_empty() {
            return prefix.starts_with('r').then(|| body.to_owned());
        }
        let mut value = String::new();
        rustc_lexer::unescape::unescape_str(body, &mut |_, letter| value.extend(letter.ok()));
        Some(value)
    }
}

fn moved(tokens: &[Token], origin: Origin) -> Vec<Token> {
    let place = |token: &Token| Token { origin, ..*token }.with_inner(moved(token.inner, origin));
    tokens.iter().map(place).collect()
}

/// Look-ups that are simply false past either end of a run.
pub trait TokenRun {
    fn has(&self, index: usize, text: &str) -> bool;
    fn ident(&self, index: usize) -> Option<&'static str>;
    fn group(&self, index: usize) -> Option<&Token>;
    /// Whether the token before `index` is `text`.
    fn follows(&self, index: usize, text: &str) -> bool {
        index > 0 && self.has(index - 1, text)
    }
    /// Whether `test` holds for any run and index, at any depth.
    fn anywhere(&self, test: &impl Fn(&[Token], usize) -> bool) -> bool;
    /// Whether any token is `text`, at any depth.
    fn mentions(&self, text: &str) -> bool {
        self.anywhere(&|run, at| run.has(at, text))
    }
    fn index_of(&self, text: &str) -> Option<usize>;
    /// What stands between the commas, even those within `<…>`. No part is empty.
    fn comma_separated(&self) -> impl Iterator<Item = &[Token]>;
    /// The source text, with its layout and comments.
    fn source(&self) -> String;
}

impl TokenRun for [Token] {
    fn has(&self, index: usize, text: &str) -> bool {
        self.get(index).is_some_and(|token| token.is(text))
    }

    fn ident(&self, index: usize) -> Option<&'static str> {
        self.get(index)
            .filter(|token| token.is_ident())
            .map(Token::name)
    }

    fn group(&self, index: usize) -> Option<&Token> {
        self.get(index).filter(|token| token.is_group())
    }

    fn anywhere(&self, test: &impl Fn(&[Token], usize) -> bool) -> bool {
        (0..self.len()).any(|index| test(self, index) || self[index].inner.anywhere(test))
    }

    fn index_of(&self, text: &str) -> Option<usize> {
        self.iter().position(|token| token.is(text))
    }

    fn comma_separated(&self) -> impl Iterator<Item = &[Token]> {
        let parts = self.split(|token| token.is(","));
        parts.filter(|part| !part.is_empty())
    }

    fn source(&self) -> String {
        let mut text = String::new();
        for token in self {
            text.extend([token.lead, token.text]);
            if token.is_group() {
                text.extend([&token.inner.source(), token.trail, token.closing()]);
            }
        }
        text
    }
}

/// Where each line of a text ends.
pub struct Lines(Vec<usize>);

impl Lines {
    pub fn new(text: &str) -> Self {
        Self(memchr::memchr_iter(b'\n', text.as_bytes()).collect())
    }

    /// The line that holds a byte, from 1.
    pub fn of(&self, offset: usize) -> usize {
        1 + self.0.partition_point(|&end| end < offset)
    }
}

/// Why a file is not a token tree, and at which byte.
#[derive(Debug)]
pub struct LexError {
    pub offset: usize,
    pub message: String,
}

/// Lexes a whole file, as one group in braces.
pub fn lex(text: &'static str, file: u32) -> Result<Token, LexError> {
    let token = |kind, lead: usize, start: usize, end: usize| Token {
        kind,
        text: &text[start..end],
        lead: &text[lead..start],
        origin: Origin {
            file,
            offset: start as u32,
        },
        inner: &[],
        trail: "",
    };
    let error = |offset, message: String| Err(LexError { offset, message });
    let mut open: Vec<(Token, Vec<Token>)> = Vec::new();
    let mut run = Vec::new();
    let mut at = match text {
        "" => 0,
        _ => rustc_lexer::strip_shebang(text).unwrap_or(0),
    };
    let mut lead = at;
    while at < text.len() {
        let (start, rest) = (at, &text[at..]);
        let lexed = rustc_lexer::first_token(rest);
        at += lexed.len;
        let kind = match lexed.kind {
            Lexed::LineComment | Lexed::BlockComment { .. } if is_doc(rest) => TokenKind::Doc,
            Lexed::Whitespace | Lexed::LineComment | Lexed::BlockComment { .. } => continue,
            Lexed::Ident | Lexed::RawIdent => TokenKind::Ident,
            Lexed::Lifetime { .. } => TokenKind::Lifetime,
            Lexed::Literal { .. } => TokenKind::Literal,
            Lexed::OpenParen | Lexed::OpenBracket | Lexed::OpenBrace => {
                if open.len() == MAX_NESTING {
                    return error(start, format!("brackets nest more than {MAX_NESTING} deep"));
                }
                open.push((
                    token(TokenKind::Group, lead, start, at),
                    std::mem::take(&mut run),
                ));
                lead = at;
                continue;
            }
            Lexed::CloseParen | Lexed::CloseBracket | Lexed::CloseBrace => {
                let closing = &text[start..at];
                let Some((group, outer)) = open.pop_if(|(group, _)| group.closing() == closing)
                else {
                    return error(start, format!("this `{closing}` closes nothing"));
                };
                let inner = std::mem::replace(&mut run, outer);
                run.push(
                    Token {
                        trail: &text[lead..start],
                        ..group
                    }
                    .with_inner(inner),
                );
                lead = at;
                continue;
            }
            _ => {
                // These count as one token. Those with an angle bracket stay apart, for generics.
                at += match rest.as_bytes() {
                    [b'.', b'.', b'=' | b'.', ..] => 2,
                    [b':', b':', ..] | [b'-' | b'=', b'>', ..] | [b'.', b'.', ..] => 1,
                    [b'&', b'&', ..] | [b'|', b'|', ..] => 1,
                    [first, b'=', ..] if b"=!+-*/%^&|".contains(first) => 1,
                    _ => 0,
                };
                TokenKind::Punct
            }
        };
        run.push(token(kind, lead, start, at));
        lead = at;
    }
    if let Some((group, _)) = open.pop() {
        return error(
            group.origin.offset as usize,
            format!("this `{}` is never closed", group.text),
        );
    }
    Ok(Token {
        text: "{",
        trail: &text[lead..],
        ..token(TokenKind::Group, 0, 0, 0)
    }
    .with_inner(run))
}

fn is_doc(comment: &str) -> bool {
    match &comment.as_bytes()[1..] {
        [b'/', b'/', b'/', ..] | [b'*', b'*', b'*' | b'/', ..] => false,
        rest => matches!(rest, [b'/', b'/' | b'!', ..] | [b'*', b'*' | b'!', ..]),
    }
}

#[cfg(test)]
pub fn tokens(code: &str) -> Tokens {
    lex(code.to_owned().leak(), 0).unwrap().inner
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_give_back_their_source() {
        let code =
            "/// Doc.\nfn f<'a>(x: &'a str) { // why\n  g(r#\"a\n b\"#, '}', 1..=2) /* c */ }";
        assert_eq!(tokens(code).source(), code);
    }

    #[test]
    fn unbalanced_brackets_are_placed() {
        assert_eq!(lex("fn f( { }", 0).unwrap_err().offset, 4);
        assert_eq!(lex("( ]", 0).unwrap_err().offset, 2);
    }

    #[test]
    fn deep_nesting_is_refused() {
        assert!(
            lex("(".repeat(100_000).leak(), 0)
                .unwrap_err()
                .message
                .contains("nest")
        );
    }

    #[test]
    fn string_literals_have_values() {
        assert_eq!(tokens(r#""a\\b\n""#)[0].string().unwrap(), "a\\b\n");
        assert_eq!(tokens(r##"r#"a\"b"#"##)[0].string().unwrap(), "a\\\"b");
    }
}
