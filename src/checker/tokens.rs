//! Reading words and numbers, and blaming the right party for a bad one.

use std::any::type_name;
use std::collections::HashSet;
use std::fmt::Debug;
use std::io::{BufReader, Bytes, Read};
use std::iter::Peekable;
use std::ops::RangeBounds;
use std::str::FromStr;

use super::{Checked, Fault};

/// A stream of tokens, separated by any ASCII white space. Nothing in it causes a panic.
///
/// ```
/// use algo::checker::{Fault, Tokens};
///
/// let mut output = Tokens::solution("YES 7".as_bytes());
/// assert_eq!(output.read::<String>().unwrap(), "YES");
/// assert!(matches!(output.integer(1..=6), Err(Fault::Wrong(_))));
/// ```
pub struct Tokens {
    name: &'static str,
    blame: fn(String) -> Fault,
    bytes: Peekable<Bytes<BufReader<Box<dyn Read>>>>,
    taken: usize,
}

impl Tokens {
    /// A solution's output, where a bad token is a wrong answer.
    pub fn solution(source: impl Read + 'static) -> Self {
        Self::new("the output", Fault::Wrong, Box::new(source))
    }

    /// The jury's data, which messages call `name`.
    pub fn jury(name: &'static str, source: impl Read + 'static) -> Self {
        Self::new(name, Fault::Jury, Box::new(source))
    }

    fn new(name: &'static str, blame: fn(String) -> Fault, source: Box<dyn Read>) -> Self {
        let bytes = BufReader::new(source).bytes().peekable();
        Self {
            name,
            blame,
            bytes,
            taken: 0,
        }
    }

    /// The next token, as `str::parse` reads it.
    pub fn read<T: FromStr>(&mut self) -> Checked<T> {
        let kind = || {
            type_name::<T>()
                .rsplit("::")
                .next()
                .unwrap_or_default()
                .to_owned()
        };
        self.take(kind, |token| token.parse().ok())
    }

    /// The next `count` tokens.
    pub fn read_many<T: FromStr>(&mut self, count: usize) -> Checked<Vec<T>> {
        (0..count).map(|_| self.read()).collect()
    }

    /// An integer in `range`. Like testlib, it refuses `+1`, `01` and `-0`.
    pub fn integer<T>(&mut self, range: impl RangeBounds<T> + Debug) -> Checked<T>
    where
        T: TryFrom<i128> + PartialOrd,
    {
        let parse = |token: &str| {
            let wide = token
                .parse()
                .ok()
                .filter(|n: &i128| n.to_string() == token)?;
            T::try_from(wide).ok().filter(|n| range.contains(n))
        };
        self.take(|| format!("an integer in {range:?}"), parse)
    }

    /// `count` different integers in `range`.
    pub fn distinct<R>(&mut self, count: usize, range: R) -> Checked<Vec<usize>>
    where
        R: RangeBounds<usize> + Debug + Clone,
    {
        let mut seen = HashSet::new();
        let next = |_| match self.integer(range.clone())? {
            value if seen.insert(value) => Ok(value),
            value => Err(self.fault(format!("{value} appears twice"))),
        };
        (0..count).map(next).collect()
    }

    /// Whether no token is left.
    pub fn at_end(&mut self) -> bool {
        while self.byte_if(u8::is_ascii_whitespace).is_some() {}
        self.bytes.peek().is_none()
    }

    /// A fault, unless no token is left.
    pub fn end(&mut self) -> Checked {
        if self.at_end() {
            return Ok(());
        }
        self.take(|| "nothing more".to_owned(), |_| None)
    }

    fn take<T>(
        &mut self,
        wanted: impl Fn() -> String,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Checked<T> {
        self.taken += 1;
        if self.at_end() {
            return Err(self.fault(format!("expected {}, found the end", wanted())));
        }
        let token = std::iter::from_fn(|| self.byte_if(|byte| !byte.is_ascii_whitespace()));
        let token: Vec<u8> = token.collect();
        if let Some(Err(error)) = self.bytes.peek() {
            return Err(Fault::Jury(format!("cannot read {}: {error}", self.name)));
        }
        let token = String::from_utf8_lossy(&token);
        parse(&token).ok_or_else(|| {
            let start: String = token.chars().take(40).collect();
            self.fault(format!("expected {}, found {start:?}", wanted()))
        })
    }

    fn byte_if(&mut self, test: impl Fn(&u8) -> bool) -> Option<u8> {
        self.bytes
            .next_if(|byte| byte.as_ref().is_ok_and(test))?
            .ok()
    }

    fn fault(&self, reason: String) -> Fault {
        (self.blame)(format!("token {} of {}: {reason}", self.taken, self.name))
    }
}
