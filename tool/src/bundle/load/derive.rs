//! Writes out proconio's two procedural macros, which a judge without proconio cannot run.

use anyhow::Result;

use super::{At, Loader};
use crate::base::syntax::item::{self, Item, ItemKind};
use crate::base::syntax::token::{Token, TokenRun, Tokens};

/// As with the real macro, only the function's own `print!` and `println!` are buffered, and the
/// buffer is flushed when the function ends.
const FASTOUT: [&str; 3] = [
    "let mut __stdout = ::std::io::BufWriter::new(::std::io::stdout().lock());",
    "#[allow(unused_macros)] macro_rules! print { ($($t:tt)*) => {{ use ::std::io::Write as _; ::std::write!(__stdout, $($t)*).unwrap(); }} }",
    "#[allow(unused_macros)] macro_rules! println { ($($t:tt)*) => {{ use ::std::io::Write as _; ::std::writeln!(__stdout, $($t)*).unwrap(); }} }",
];

impl Loader<'_> {
    /// Handles an item that begins `rest`, if it carries `#[fastout]` or `#[derive_readable]`.
    pub(super) fn derive(&mut self, At { rest, done, place }: At) -> Result<Option<usize>> {
        let name = |token: &Token| conditional(token.inner).1.last().map_or("", Token::name);
        let attributes = &rest[..item::attributes_end(rest)];
        let is_derive = |token: &Token| matches!(name(token), "fastout" | "derive_readable");
        let Some(index) = attributes.iter().position(is_derive) else {
            return Ok(None);
        };
        let (Some(proconio), Some(item)) = (self.inlined_proconio(), item::first(rest)) else {
            return Ok(None);
        };
        let condition = conditional(rest[index].inner).0;
        let mut tokens = match (name(&rest[index]), item.kind) {
            // A macro's body cannot define macros that have repetitions.
            ("fastout", ItemKind::Function) if !place.in_macro => fastout(&item, condition),
            ("derive_readable", ItemKind::Struct) if condition.is_none() => {
                derive_readable(&item, &format!("::{proconio}::source"))
            }
            _ => return Ok(None),
        };
        let lead = tokens[index - 1].lead;
        tokens.drain(index - 1..=index);
        let next = &mut tokens[index - 1];
        next.lead = format!("{lead}{}", next.lead.trim_start()).leak();
        done.extend(self.run(tokens.leak(), place)?);
        Ok(Some(item.tokens.len()))
    }

    /// What this crate calls proconio, unless the judge has it.
    fn inlined_proconio(&self) -> Option<&str> {
        let crates = self.setting.crates;
        let is_it = |id: usize| crates.package(id).name == "proconio" && !crates.list[id].provided;
        let mut dependencies = crates.list[self.krate].dependencies.iter();
        dependencies
            .find(|&(_, &id)| is_it(id))
            .map(|(name, _)| name.as_str())
    }
}

fn indentation(item: &Item) -> &'static str {
    item.tokens[0]
        .lead
        .rsplit_once('\n')
        .map_or("", |(_, indent)| indent)
}

/// Splits `cfg_attr(condition, attribute)`. Any other attribute has no condition.
fn conditional(attribute: Tokens) -> (Option<Tokens>, Tokens) {
    if let [name, list] = attribute
        && name.is("cfg_attr")
        && let [condition, attribute] = item::split_list(list.inner)[..]
    {
        return (Some(condition), attribute);
    }
    (None, attribute)
}

fn fastout(function: &Item, condition: Option<Tokens>) -> Vec<Token> {
    let Some(body) = function.body() else {
        return function.tokens.to_vec();
    };
    let cfg = condition.map_or(String::new(), |holds| {
        format!("#[cfg({})] ", holds.source())
    });
    let start = format!("\n{}    ", indentation(function));
    let statements = FASTOUT.map(|line| format!("{start}{cfg}{line}")).concat();
    let code = format!("{start}// #[fastout], written out:{statements}");
    let (attributes, statements) = body.inner.split_at(item::inner_attributes_end(body.inner));
    let inner = [attributes, &body.replacement(&code), statements].concat();
    [function.header(), &[body.with_inner(inner)]].concat()
}

/// Gives each field the type that reading it yields, and reads the fields in order.
fn derive_readable(definition: &Item, source: &str) -> Vec<Token> {
    let mut tokens = definition.tokens.to_vec();
    let mut value = definition.name.to_owned();
    if let Some(fields) = tokens
        .iter_mut()
        .skip(definition.keyword)
        .rfind(|token| token.is_group())
    {
        let (mut inner, mut reads) = (Vec::new(), Vec::new());
        for field in item::split_list(fields.inner) {
            let mut start = item::attributes_end(field);
            start += item::visibility_end(&field[start..]);
            let named = if fields.is("{") { 2 } else { 0 };
            let Some((head, kind @ [first, ..])) = field.split_at_checked(start + named) else {
                continue;
            };
            let bare = [&[first.with_lead("")], &kind[1..]].concat();
            let reader = format!("<{} as {source}::Readable>", bare.source());
            let label = head
                .get(start)
                .map_or(String::new(), |name| format!("{}: ", name.text));
            reads.push(format!("{label}{reader}::read(source)"));
            inner.extend(head);
            inner.extend(first.replacement(&format!("{}{reader}::Output,", first.lead)));
        }
        value += &format!("{}{}{}", fields.text, reads.join(", "), fields.closing());
        *fields = fields.with_inner(inner);
    }
    let lines = [
        String::new(),
        format!("impl {source}::Readable for {} {{", definition.name),
        "    type Output = Self;".to_owned(),
        format!(
            "    fn read<R: ::std::io::BufRead, S: {source}::Source<R>>(source: &mut S) -> Self {{"
        ),
        format!("        {value}"),
        "    }".to_owned(),
        "}".to_owned(),
    ];
    let code = lines.join(&format!("\n{}", indentation(definition)));
    tokens.extend(definition.tokens[definition.keyword].replacement(&code));
    tokens
}
