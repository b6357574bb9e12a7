//! The text of a limit: ranges, their arithmetic, and alphabets.

use anyhow::{Context, Result, bail, ensure};

use super::outlook::minus;
use super::rule::{Real, Span, binary};
use crate::input::model::format::{Expression, Operator};

/// Also bounds how deep a limit's arithmetic nests.
const LONGEST: usize = 300;

/// What statements write between the ends of a range. The first is also a minus.
const DASHES: [char; 4] = ['-', '–', '~', '～'];

/// Such as `v: 1..=n, 100 except u`.
pub struct Ranges {
    pub name: Option<String>,
    pub spans: Vec<Span>,
    pub step: i128,
    pub except: Vec<Expression>,
}

pub fn ranges(text: &str) -> Result<Ranges> {
    let (name, rest) = match text.split_once(':') {
        Some((name, rest)) if name.trim().chars().all(is_word) => (Some(name.trim().into()), rest),
        _ => (None, text),
    };
    let mut parser = Parser::new(rest)?;
    let spans = parser.list(Parser::span)?;
    let mut step = 1;
    if parser.eat_word("step") {
        step = match parser.sum()? {
            Expression::Number(step @ 1..=1_000_000_000_000_000_000) if spans.len() == 1 => step,
            _ => bail!("`step` follows one range and takes a positive number: `2..=20 step 2`"),
        };
    }
    let mut except = Vec::new();
    if parser.eat_word("except") {
        except = parser.list(Parser::sum)?;
    }
    parser.end()?;
    Ok(Ranges {
        name,
        spans,
        step,
        except,
    })
}

pub fn expression(text: &str) -> Result<Expression> {
    let mut parser = Parser::new(text)?;
    let expression = parser.sum()?;
    parser.end()?;
    Ok(expression)
}

/// Both ends of a range of floats, and whether it includes the high one.
pub fn reals(text: &str) -> Result<(Real, Real, bool)> {
    let real = |text: &str| match text.trim().replace('_', "").parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(Real::Number(number)),
        _ => expression(text).map(Real::Whole),
    };
    let (low, high, includes_high) = match text.split_once("..") {
        Some((low, high)) => (low, high.trim_start_matches('='), high.starts_with('=')),
        None => {
            let number = |text: &str| text.trim().replace('_', "").parse::<f64>().ok();
            let mut parts = text
                .match_indices(DASHES)
                .map(|(at, dash)| (&text[..at], dash, &text[at + dash.len()..]));
            let range = parts.find(|&(low, dash, high)| {
                let is_bare = |end: &str| dash != "-" || !end.trim().starts_with('-');
                is_bare(low)
                    && number(low)
                        .zip(number(high))
                        .is_some_and(|(low, high)| low < high)
            });
            range.map_or((text, text, true), |(low, _, high)| (low, high, true))
        }
    };
    Ok((real(low)?, real(high)?, includes_high))
}

/// The ranges of code points in an alphabet such as `a-z.#`.
pub fn alphabet(text: &str) -> Result<Vec<(char, char)>> {
    ensure_short(text)?;
    let letters: Vec<char> = text.chars().collect();
    ensure!(
        !letters.is_empty(),
        "the alphabet is empty; write one such as `a-z`"
    );
    let mut rest = &letters[..];
    let mut spans = Vec::new();
    while let [first, after @ ..] = rest {
        let (last, after) = match after {
            ['-', last, after @ ..] => (last, after),
            _ => (first, after),
        };
        ensure!(
            first <= last,
            "`{first}-{last}` runs backwards; for a `-` itself, put it first or last"
        );
        // Surrogates are no characters, so a range may not cross them.
        let is_unbroken = (*first < '\u{E000}') == (*last < '\u{E000}');
        ensure!(
            is_unbroken && !(*first..=*last).any(|c| c.is_whitespace() || c.is_control()),
            "`input!` cannot read every character of `{}`; write an alphabet with no spaces, such as `a-z.#`",
            text.escape_debug()
        );
        spans.push((*first, *last));
        rest = after;
    }
    Ok(spans)
}

fn ensure_short(text: &str) -> Result<()> {
    ensure!(
        text.chars().count() <= LONGEST,
        "a limit may have at most {LONGEST} characters; shorten it, or write a gen.rs"
    );
    Ok(())
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Result<Self> {
        ensure_short(text)?;
        let text = text.trim();
        Ok(Self { text, rest: text })
    }

    fn eat(&mut self, token: &str) -> bool {
        let rest = self.rest.strip_prefix(token);
        self.rest = rest.map_or(self.rest, str::trim_start);
        rest.is_some()
    }

    fn word(&self) -> &'a str {
        &self.rest[..self.rest.find(|c| !is_word(c)).unwrap_or(self.rest.len())]
    }

    fn eat_word(&mut self, word: &str) -> bool {
        self.word() == word && self.eat(word)
    }

    fn unexpected(&self) -> anyhow::Error {
        let place = match self.rest {
            "" => "ends too early".into(),
            rest => format!("cannot be read from `{rest}`"),
        };
        anyhow::anyhow!(
            "`{}` {place}; write a range such as `1..=100` or `1..=2*10^5`",
            self.text
        )
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        ensure!(self.eat(token), self.unexpected());
        Ok(())
    }

    fn end(&self) -> Result<()> {
        ensure!(self.rest.is_empty(), self.unexpected());
        Ok(())
    }

    fn list<T>(&mut self, item: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            // `1..=200,000` would otherwise be the numbers to 200, and 0.
            let word = self.word();
            ensure!(
                !(word.len() == 3 && word.starts_with('0')),
                "a comma parts the values of a set; write a long number as `200_000`"
            );
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn dash(&mut self, dashes: &[char]) -> bool {
        dashes.iter().any(|dash| self.eat(&dash.to_string()))
    }

    /// Two bare numbers with the smaller first, as in `1-100`, which nobody means as a difference.
    fn hyphenated(&mut self) -> Option<Span> {
        let low = self.number().ok()?;
        let high = self.eat("-").then(|| self.number().ok())??;
        let is_whole = self.rest.is_empty()
            || self.rest.starts_with(',')
            || ["step", "except"].contains(&self.word());
        let ascends = low.evaluate(&|_| None) < high.evaluate(&|_| None);
        (is_whole && ascends).then_some((low, high))
    }

    fn span(&mut self) -> Result<Span> {
        let start = self.rest;
        if let Some(span) = self.hyphenated() {
            return Ok(span);
        }
        self.rest = start;
        let low = self.sum()?;
        let high = if self.eat("..=") || self.dash(&DASHES[1..]) {
            self.sum()?
        } else if self.eat("..") {
            minus(self.sum()?, Expression::Number(1))
        } else {
            low.clone()
        };
        Ok((low, high))
    }

    fn chain(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Result<Expression>,
    ) -> Result<Expression> {
        let mut left = operand(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|entry| self.eat(entry.0)) {
            left = binary(left, operator, operand(self)?);
        }
        Ok(left)
    }

    fn sum(&mut self) -> Result<Expression> {
        let operators = [("+", Operator::Add), ("-", Operator::Subtract)];
        self.chain(&operators, Self::product)
    }

    fn product(&mut self) -> Result<Expression> {
        let operators = [
            ("*", Operator::Multiply),
            ("/", Operator::Divide),
            ("%", Operator::Remainder),
        ];
        self.chain(&operators, Self::power)
    }

    fn power(&mut self) -> Result<Expression> {
        if self.eat("-") {
            return Ok(minus(Expression::Number(0), self.power()?));
        }
        let base = self.atom()?;
        if self.eat("^") {
            return Ok(binary(base, Operator::Power, self.power()?));
        }
        Ok(base)
    }

    fn atom(&mut self) -> Result<Expression> {
        if self.eat("(") {
            let inner = self.sum()?;
            self.expect(")")?;
            return Ok(inner);
        }
        let word = self.word();
        ensure!(!word.is_empty(), self.unexpected());
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            return self.number();
        }
        self.eat(word);
        let operator = match word {
            "min" if self.eat("(") => Operator::Min,
            "max" if self.eat("(") => Operator::Max,
            _ => return Ok(Expression::Variable(word.into())),
        };
        let mut result = self.sum()?;
        while self.eat(",") {
            result = binary(result, operator, self.sum()?);
        }
        self.expect(")")?;
        Ok(result)
    }

    /// Such as `200_000`, `1e9` or `2.5e5`.
    fn number(&mut self) -> Result<Expression> {
        let end = self.rest.find(|c| !is_word(c) && c != '.');
        let token = &self.rest[..end.unwrap_or(self.rest.len())];
        let token = token.split("..").next().unwrap_or(token);
        let plain = token.replace('_', "").to_lowercase();
        let (digits, exponent) = plain.split_once('e').unwrap_or((&plain, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let value = || {
            let zeros = exponent
                .parse::<u32>()
                .ok()?
                .checked_sub(fraction.len() as u32)?;
            let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
            digits.checked_mul(10_i128.checked_pow(zeros)?)
        };
        let value = value().with_context(|| {
            format!("`{token}` is not a whole number of at most 38 digits; write one such as `200_000`, `2e5` or `2*n`")
        })?;
        self.eat(token);
        Ok(Expression::Number(value))
    }
}
