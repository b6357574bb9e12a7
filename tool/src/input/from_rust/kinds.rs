//! The arguments of `input!` and `read_value!`, as proconio 0.5.0 takes them.

use super::arithmetic::binary;
use super::{Binding, Meaning, Reader, Result, refuse};
use crate::base::syntax::item::{self, ItemKind};
use crate::base::syntax::token::{Token, TokenRun};
use crate::input::model::format::{Expression, FormatItem, Operator, ValueKind, Variable};

/// A [`ValueKind`], with what the program makes of it.
enum Type {
    Plain(ValueKind),
    /// `Usize1` or `Isize1`, which the program sees one less than the input spells.
    OneLess(ValueKind),
    Tuple(Vec<Type>),
}

impl Type {
    fn kind(self) -> ValueKind {
        match self {
            Self::Plain(kind) | Self::OneLess(kind) => kind,
            Self::Tuple(fields) => ValueKind::Tuple(fields.into_iter().map(Self::kind).collect()),
        }
    }
}

impl Reader<'_> {
    /// Reads the variables in the brackets of an `input!`.
    pub(super) fn input(&mut self, group: &Token) -> Result<()> {
        for declaration in self.after_source(group)?.comma_separated() {
            let colon = 1 + usize::from(declaration.has(0, "mut"));
            if !declaration.has(colon, ":") {
                return refuse(&declaration[0], "this is not `name: Type`");
            }
            let read = self.type_of(&declaration[colon], &declaration[colon + 1..])?;
            self.declare(&declaration[..colon], read)?;
        }
        Ok(())
    }

    /// Reads the type in the brackets of a `read_value!`, into the variables of `pattern`.
    pub(super) fn read_value(&mut self, group: &Token, pattern: &[Token]) -> Result<()> {
        let read = self.type_of(group, self.after_source(group)?)?;
        self.declare(pattern, read)
    }

    /// Reads a `read_value!` that the program does not name.
    pub(super) fn read_unnamed(&mut self, group: &Token, name: &str) -> Result<Meaning> {
        let read = self.type_of(group, self.after_source(group)?)?;
        Ok(self.variable(group, name, read))
    }

    fn after_source(&self, group: &Token) -> Result<&'static [Token]> {
        let tokens = group.inner;
        if !tokens.has(0, "from") || tokens.has(1, ":") {
            return Ok(tokens);
        }
        let comma = tokens.index_of(",");
        match comma.filter(|&comma| self.definitions.may_be_stdin(&tokens[1..comma])) {
            Some(comma) => Ok(&tokens[comma + 1..]),
            None => refuse(&tokens[0], "this source is not standard input"),
        }
    }

    fn declare(&mut self, pattern: &[Token], read: Type) -> Result<()> {
        match (pattern, read) {
            ([name] | [_, name], read) if name.is_ident() => {
                let meaning = self.variable(name, name.name(), read);
                self.scope.push(Binding {
                    name: name.name(),
                    meaning,
                    mutable: pattern.len() == 2,
                });
                Ok(())
            }
            ([group], Type::Tuple(fields))
                if group.is("(") && item::split_list(group.inner).len() == fields.len() =>
            {
                let mut parts = item::split_list(group.inner).into_iter().zip(fields);
                parts.try_for_each(|(part, field)| self.declare(part, field))
            }
            _ => refuse(&pattern[0], "this pattern is not a name or a tuple of them"),
        }
    }

    /// Adds a variable to the format. A name that is taken gets a number: `x_2`.
    fn variable(&mut self, at: &Token, written: &str, read: Type) -> Meaning {
        let stem = written.trim_end_matches('_');
        let mut name = written.to_owned();
        for number in 2.. {
            if self.names.insert(name.clone()) {
                break;
            }
            name = format!("{stem}_{number}");
        }
        let spelled = Expression::Variable(name.clone());
        let meaning = match read {
            Type::Plain(ValueKind::Integer(_)) => Meaning::Number(spelled),
            Type::OneLess(_) => {
                Meaning::Number(binary(spelled, Operator::Subtract, Expression::Number(1)))
            }
            Type::Plain(ValueKind::Char | ValueKind::Text) => Meaning::Text(name.clone()),
            _ => Meaning::Unknown,
        };
        self.items.push(FormatItem::Variable(Variable {
            name,
            kind: read.kind(),
            line: self.lines.of(at.origin.offset as usize),
        }));
        meaning
    }

    fn type_of(&mut self, before: &Token, tokens: &[Token]) -> Result<Type> {
        self.nested(before, |reader| match tokens {
            [group] if group.is("[") => reader.array(group),
            [group] if group.is("(") => reader.tuple(group, item::split_list(group.inner)),
            [] => refuse(before, "a type is missing"),
            _ => reader.named(tokens),
        })
    }

    fn tuple(&mut self, at: &Token, fields: Vec<&[Token]>) -> Result<Type> {
        let fields = fields.into_iter().map(|field| self.type_of(at, field));
        fields.collect::<Result<_>>().map(Type::Tuple)
    }

    fn array(&mut self, group: &Token) -> Result<Type> {
        let mut parts = group.inner.splitn(2, |token| token.is(";"));
        let element = self.type_of(group, parts.next().unwrap_or_default())?;
        let length = parts.next().map(|length| match self.number(length) {
            Some(length) => Ok(length),
            None => refuse(
                group,
                format!(
                    "the length `{}` is not plain arithmetic on numbers read earlier",
                    length.source().trim()
                ),
            ),
        });
        Ok(Type::Plain(ValueKind::Array {
            length: length.transpose()?,
            element: element.kind().into(),
        }))
    }

    fn named(&mut self, tokens: &[Token]) -> Result<Type> {
        let (path, end) = item::path(tokens);
        let name = path.last().filter(|_| end == tokens.len()).unwrap_or(&"");
        let known = match self.definitions.types(name) {
            [] => built_in(name),
            [alias] if alias.kind == ItemKind::Alias && alias.subject().has(1, "=") => {
                Some(self.type_of(&tokens[0], &alias.subject()[2..])?)
            }
            [record] if record.kind == ItemKind::Struct && is_readable(record) => {
                let fields = item::split_list(record.contents())
                    .into_iter()
                    .map(field_type);
                Some(self.tuple(&tokens[0], fields.collect())?)
            }
            _ => None,
        };
        let reason = || format!("`{}` is not a known type", tokens.source().trim());
        known.map_or_else(|| refuse(&tokens[0], reason()), Ok)
    }
}

fn is_readable(record: &item::Item) -> bool {
    let mut attributes = record.attributes();
    attributes.any(|attribute| item::path(attribute).0.last() == Some(&"derive_readable"))
}

fn field_type(field: &[Token]) -> &[Token] {
    let field = &field[item::attributes_end(field)..];
    let field = &field[item::visibility_end(field)..];
    &field[if field.has(1, ":") { 2 } else { 0 }..]
}

fn built_in(name: &str) -> Option<Type> {
    let signed =
        |bits: u32| ValueKind::Integer(i128::MIN >> (128 - bits)..=i128::MAX >> (128 - bits));
    let unsigned = |bits: u32| ValueKind::Integer(0..=i128::MAX >> 127_u32.saturating_sub(bits));
    Some(Type::Plain(match name {
        "Usize1" => return Some(Type::OneLess(ValueKind::Integer(1..=u64::MAX.into()))),
        "Isize1" => {
            let range = (i64::MIN + 1).into()..=i64::MAX.into();
            return Some(Type::OneLess(ValueKind::Integer(range)));
        }
        "usize" | "U64" => unsigned(64),
        "isize" => signed(64),
        "u8" | "u16" | "u32" | "u64" | "u128" => unsigned(name[1..].parse().ok()?),
        "i8" | "i16" | "i32" | "i64" | "i128" => signed(name[1..].parse().ok()?),
        "f32" | "f64" => ValueKind::Float,
        "char" => ValueKind::Char,
        "String" | "Chars" | "Bytes" => ValueKind::Text,
        _ => return None,
    }))
}
