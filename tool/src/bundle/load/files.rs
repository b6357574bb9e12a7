//! Inlines what a crate keeps in other files or in Cargo's environment.

use std::io::read_to_string;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{At, Loader, Place, take_attribute, trailing_attribute};
use crate::base::syntax::item;
use crate::base::syntax::token::{Token, TokenKind, TokenRun, Tokens};
use crate::bundle::Rejection;

/// The longest chain of files in which each includes the next.
const MAX_FILE_DEPTH: usize = 32;

impl Loader<'_> {
    /// Handles `mod name;` and `mod name { … }`.
    pub(super) fn module(&mut self, At { rest, done, place }: At) -> Result<Option<usize>> {
        let (Some(name), Some(end)) = (rest.ident(1), rest.get(2)) else {
            return Ok(None);
        };
        // In a macro's rules, the file depends on where the macro is called.
        if !end.is("{") && (!end.is(";") || place.in_macro) {
            return Ok(None);
        }
        let path =
            trailing_attribute(done, "path").and_then(|attribute| attribute.get(2)?.string());
        let explicit = path.map(|path| place.path_base.join(path));
        let mut inside = Place {
            depth: place.depth + 1,
            folder: place.folder.join(name),
            ..place.clone()
        };
        let body = if end.is("{") {
            inside.folder = explicit.unwrap_or(inside.folder);
            inside.path_base = inside.folder.clone();
            *end
        } else {
            let usual = [
                inside.folder.with_extension("rs"),
                inside.folder.join("mod.rs"),
            ];
            let candidates = explicit.as_ref().map_or(&usual[..], std::slice::from_ref);
            let Some(file) = candidates.iter().find(|file| file.is_file()) else {
                // Under a `cfg` that is off this does no harm; otherwise rustc names the module.
                return Ok(None);
            };
            inside.path_base = file.parent().expect("a file lies in a folder").to_owned();
            if explicit.is_some() {
                inside.folder = inside.path_base.clone();
            }
            inside.within = super::Within::Code;
            inside.files += 1;
            framed(self.read(file, &rest[0], place)?)
        };
        let mut keyword = rest[0];
        take_attribute(done, "path", &mut keyword);
        done.extend([keyword, rest[1]]);
        done.push(body.with_inner(self.run(body.inner, &inside)?));
        Ok(Some(3))
    }

    fn read(&mut self, file: &Path, from: &Token, place: &Place) -> Result<Token> {
        let at = self.sources.locate(from.origin);
        ensure!(
            place.files < MAX_FILE_DEPTH,
            Rejection(format!(
                "{at}: files nest more than {MAX_FILE_DEPTH} deep; does one include itself?"
            ))
        );
        self.sources.read(
            file,
            self.is_generated(file) || self.sources.is_generated(from.origin),
        )
    }

    fn is_generated(&self, file: &Path) -> bool {
        self.script.out_dir.is_absolute() && file.starts_with(&self.script.out_dir)
    }

    /// Handles `include!`, `include_str!`, `include_bytes!`, `env!` and `option_env!`.
    pub(super) fn include(&mut self, At { rest, done, place }: At) -> Result<Option<usize>> {
        let Some(arguments) = rest.group(2).filter(|_| rest.has(1, "!")) else {
            return Ok(None);
        };
        let Some(argument) = self.constant(arguments.inner) else {
            return Ok(None);
        };
        let mut call = rest[0];
        let code = match (call.text, self.variable(&argument)) {
            ("env", Some(value)) if argument != "OUT_DIR" => format!("{value:?}"),
            ("option_env", Some(value)) => format!("Some({value:?})"),
            ("option_env", None) => return Ok(None),
            ("env", _) => {
                done.push(refusal(
                    call,
                    &format!("it reads `{argument}` while compiling"),
                ));
                return Ok(Some(3));
            }
            _ => String::new(),
        };
        // The macro may have been named as `std::include!`.
        while done.follows(done.len(), "::") {
            let prefix = 1 + usize::from(
                done.len() > 1 && matches!(done[done.len() - 2].text, "std" | "core"),
            );
            call.lead = done[done.len() - prefix].lead;
            done.truncate(done.len() - prefix);
        }
        if !code.is_empty() {
            done.extend(call.replacement(&code));
            return Ok(Some(3));
        }
        let file = self.sources.path(call.origin).with_file_name(argument);
        if !file.is_file() {
            done.push(refusal(
                call,
                &format!("it includes {}, which is missing", file.display()),
            ));
        } else if call.is("include") {
            let body = framed(self.read(&file, &call, place)?);
            let mut inside = place.clone();
            inside.files += 1;
            let mut tokens = self.run(body.inner, &inside)?;
            if holds_items(body.inner) {
                done.append(&mut tokens);
                return Ok(Some(3 + usize::from(rest.has(3, ";"))));
            }
            done.push(
                Token {
                    text: "(",
                    lead: call.lead,
                    ..body
                }
                .with_inner(tokens),
            );
        } else if self.is_generated(&file) {
            done.push(refusal(
                call,
                "it includes a file that its build script generates",
            ));
        } else {
            self.sources.add_data(&file)?;
            let unreadable = || format!("cannot read {}", file.display());
            let bytes = std::fs::read(&file).with_context(unreadable)?;
            let literal = match call.text {
                "include_str" => {
                    format!("{:?}", read_to_string(&bytes[..]).with_context(unreadable)?)
                }
                _ => format!("b\"{}\"", bytes.escape_ascii()),
            };
            done.extend(call.replacement(&literal));
        }
        Ok(Some(3))
    }

    /// The value of a string literal, or of `concat!` and `env!` over such.
    fn constant(&self, tokens: &[Token]) -> Option<String> {
        match tokens.split(|token| token.is(",")).next()? {
            [literal] => literal.string(),
            [.., name, _, list] if name.is("env") => self.variable(&self.constant(list.inner)?),
            [.., name, _, list] if name.is("concat") => {
                let parts = list.inner.comma_separated();
                parts.map(|part| self.constant(part)).collect()
            }
            _ => None,
        }
    }

    /// An environment variable that Cargo or the build script sets for this crate.
    fn variable(&self, name: &str) -> Option<String> {
        let package = self.setting.crates.package(self.krate);
        let krate = self.own();
        let target = match self.is_solution() {
            true => krate.root.file_stem()?.to_str()?,
            false => &krate.name,
        };
        Some(match name {
            "CARGO_BIN_NAME" if self.is_solution() => target.to_owned(),
            "CARGO_CRATE_NAME" => target.replace('-', "_"),
            "CARGO_PKG_NAME" => package.name.clone(),
            "CARGO_PKG_VERSION" => package.version.to_string(),
            "CARGO_MANIFEST_DIR" => package.folder().display().to_string(),
            "OUT_DIR" => self.script.out_dir.display().to_string(),
            _ => {
                let (_, value) = self.script.env.iter().find(|(key, _)| key == name)?;
                value.clone()
            }
        })
    }
}

fn refusal(call: Token, reason: &str) -> Token {
    Token {
        kind: TokenKind::Refusal,
        text: reason.to_owned().leak(),
        ..call
    }
}

/// Puts a file's tokens on lines of their own between its brackets.
fn framed(file: Token) -> Token {
    let mut inner = file.inner.to_vec();
    if let Some(first) = inner.first_mut() {
        first.lead = format!("\n{}", first.lead).leak();
    }
    let trail = if file.trail.ends_with('\n') {
        file.trail
    } else {
        format!("{}\n", file.trail).leak()
    };
    Token {
        lead: " ",
        trail,
        ..file
    }
    .with_inner(inner)
}

/// Whether an included file is a list of items, as opposed to one expression.
fn holds_items(tokens: Tokens) -> bool {
    tokens.is_empty() || item::first(tokens).is_some()
}
