//! Reads a crate into one token tree that means the same inside a bundle as it did under Cargo.
//!
//! Module files and includes are inlined, `cfg`s are settled, and paths are pointed at the
//! crate's module. The solution's own crate gets the least of this, and keeps its comments.

mod attributes;
mod derive;
mod files;
mod modules;
mod paths;

use std::cell::Cell;
use std::path::PathBuf;

use anyhow::Result;
use rustc_hash::FxHashSet;

pub use self::attributes::is_never;
use super::budget::{Budget, Work};
use super::crates::{Crate, CrateId, Crates, SOLUTION};
use super::sources::Sources;
use crate::base::syntax::item::{self, Item};
use crate::base::syntax::token::{Token, TokenKind, TokenRun, Tokens};
use crate::build::ScriptOutput;

/// What all crates of one bundle share.
pub struct Setting<'a> {
    pub crates: &'a Crates,
    /// The name of the module that holds each crate.
    pub modules: Vec<&'static str>,
    /// The `cfg` names that the judge sets.
    pub cfg: &'a [String],
    pub platform: &'a Platform,
    pub budget: &'a Budget,
    /// The names of the items at the top of the solution.
    pub solution_names: FxHashSet<&'static str>,
}

/// How much is assumed of the judge's machine. The rest is left to the judge's compiler.
pub struct Platform {
    pub os: Option<&'static str>,
    /// Whether other people's crates see a 64-bit, little-endian processor of no particular make.
    /// They then take their portable code, which is smaller, and the same here as on the judge.
    pub is_plain: bool,
    /// Set once one of them has asked about the processor.
    pub was_asked: Cell<bool>,
}

/// What a run of tokens is part of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Code,
    /// A macro's arguments or matcher, where adding or removing a token could change what matches.
    Arguments,
    /// The rules of a `macro_rules!`: matchers and bodies in turn.
    Rules,
}

#[derive(Clone)]
struct Place {
    within: Within,
    /// How many modules lie between here and the crate's root.
    depth: usize,
    /// How many files are open, to stop one that includes itself.
    files: usize,
    /// How many macro calls were written out to get here.
    expansions: usize,
    /// Where `mod name;` looks for its file.
    folder: PathBuf,
    /// What `#[path]` is relative to.
    path_base: PathBuf,
    in_macro: bool,
    in_exported_macro: bool,
    local_inner_macros: bool,
}

impl Place {
    fn with(&self, within: Within) -> Place {
        Place {
            within,
            ..self.clone()
        }
    }
}

/// How far a run has been read. Each handler of what begins `rest` adds to `done` and says how many
/// tokens it took, or leaves them to be copied.
struct At<'a> {
    rest: Tokens,
    done: &'a mut Vec<Token>,
    place: &'a Place,
}

struct Loader<'a> {
    setting: &'a Setting<'a>,
    sources: &'a mut Sources,
    krate: CrateId,
    script: ScriptOutput,
    prelude: Prelude,
    /// The macros so far that declare a module in another file.
    declaring: Vec<Item>,
}

/// What `extern crate` lets all of a crate's modules see without an import.
#[derive(Default)]
pub struct Prelude {
    /// The crates under `#[macro_use]`, each with the list of macros that it names, if any.
    pub macro_use: Vec<(CrateId, Option<Tokens>)>,
    pub aliases: Vec<(&'static str, CrateId)>,
    /// The names that it gives to `alloc`, `core` or `std`. All of them are part of `std`.
    pub standard: Vec<&'static str>,
}

/// Loads the crate whose root file is `file`, and returns its items as a group.
pub fn load(
    setting: &Setting,
    sources: &mut Sources,
    krate: CrateId,
    file: Token,
) -> Result<(Token, Prelude)> {
    let folder = sources
        .path(file.origin)
        .parent()
        .expect("a file lies in a folder")
        .to_owned();
    let place = Place {
        within: Within::Code,
        depth: 0,
        files: 1,
        expansions: 0,
        path_base: folder.clone(),
        folder,
        in_macro: false,
        in_exported_macro: false,
        local_inner_macros: false,
    };
    let mut loader = Loader {
        setting,
        sources,
        krate,
        script: setting.crates.script(krate)?,
        prelude: Prelude::default(),
        declaring: Vec::new(),
    };
    // A library's own `#![no_std]` and the like have no meaning in a module.
    let start = if krate == SOLUTION {
        0
    } else {
        item::inner_attributes_end(file.inner)
    };
    let body = file.with_inner(loader.run(&file.inner[start..], &place)?);
    Ok((body, loader.prelude))
}

impl Loader<'_> {
    fn own(&self) -> &Crate {
        &self.setting.crates.list[self.krate]
    }

    fn is_solution(&self) -> bool {
        self.krate == SOLUTION
    }

    fn run(&mut self, mut tokens: Tokens, place: &Place) -> Result<Vec<Token>> {
        self.setting
            .budget
            .spend(self.krate, Work::Token, tokens.len());
        self.setting.budget.check()?;
        let mut done = Vec::with_capacity(tokens.len());
        while !tokens.is_empty() {
            tokens = &tokens[self.step(tokens, &mut done, place)?..];
        }
        Ok(done)
    }

    /// Moves what begins `rest` to `done`, and returns how many tokens that was.
    fn step(&mut self, rest: Tokens, done: &mut Vec<Token>, place: &Place) -> Result<usize> {
        let token = rest[0];
        let at = At { rest, done, place };
        let handled = match token.text {
            _ if token.kind == TokenKind::Doc => self.attributes(at)?,
            "#" => self.attributes(at)?,
            "cfg" | "cfg_attr" | "feature" => self.predicate(at),
            "mod" => self.module(at)?,
            "include" | "include_str" | "include_bytes" | "env" | "option_env" => {
                self.include(at)?
            }
            "macro_rules" => self.macro_rules(at)?,
            "use" => self.use_statement(at)?,
            "extern" => self.extern_crate(at),
            "pub" => self.visibility(at),
            _ if !place.in_macro && self.declarer(rest).is_some() => self.declaring_call(at)?,
            _ => self.path_start(at),
        };
        if let Some(length) = handled {
            return Ok(length);
        }
        if !token.is_group() {
            done.push(token);
            return Ok(1);
        }
        let callee = done
            .len()
            .checked_sub(2)
            .and_then(|index| done.ident(index));
        let is_call = done.follows(done.len(), "!")
            && callee.is_some_and(|name| !["if", "while", "return", "match", "in"].contains(&name));
        let within = match place.within {
            Within::Rules if done.follows(done.len(), "=>") => Within::Code,
            Within::Rules => {
                done.push(token);
                return Ok(1);
            }
            _ if is_call => Within::Arguments,
            within => within,
        };
        let inner = match within == place.within {
            true => self.run(token.inner, place)?,
            false => self.run(token.inner, &place.with(within))?,
        };
        done.push(token.with_inner(inner));
        Ok(1)
    }

    fn macro_rules(&mut self, At { rest, done, place }: At) -> Result<Option<usize>> {
        let Some(body) = rest.group(3).filter(|_| rest.has(1, "!")) else {
            return Ok(None);
        };
        self.note_macro(rest);
        let export = trailing_attribute(done, "macro_export");
        let rules = Place {
            within: Within::Rules,
            in_macro: true,
            in_exported_macro: place.in_exported_macro || export.is_some(),
            local_inner_macros: export.is_some_and(|export| export.len() > 1),
            ..place.clone()
        };
        done.extend(&rest[..3]);
        done.push(body.with_inner(self.run(body.inner, &rules)?));
        Ok(Some(4))
    }
}

/// Where the attributes and visibility that end `done` begin: the start of the item being read.
fn item_start(done: &[Token]) -> usize {
    let mut at = done.len();
    if done.follows(at, "pub") {
        at -= 1;
    } else if done.follows(at, "(") && done.follows(at - 1, "pub") {
        at -= 2;
    }
    loop {
        if done.follows(at, "[") && done.follows(at - 1, "#") {
            at -= 2;
        } else if at > 0 && item::attributes_end(&done[at - 1..at]) == 1 {
            at -= 1;
        } else {
            return at;
        }
    }
}

/// An attribute of the item being read.
fn trailing_attribute(done: &[Token], name: &str) -> Option<Tokens> {
    let attributes = done[item_start(done)..]
        .iter()
        .filter(|token| token.is("["));
    attributes
        .map(|token| token.inner)
        .find(|attribute| attribute.has(0, name))
}

/// Removes an attribute from the item being read, and returns it. The comments before it go to
/// what follows, which may be the item's `keyword`.
fn take_attribute(done: &mut Vec<Token>, name: &str, keyword: &mut Token) -> Option<Tokens> {
    let is_it = |&index: &usize| done[index].is("[") && done[index].inner.has(0, name);
    let index = (item_start(done)..done.len()).find(is_it)?;
    let (lead, attribute) = (done[index - 1].lead, done[index].inner);
    done.drain(index - 1..=index);
    let next = done.get_mut(index - 1).unwrap_or(keyword);
    next.lead = format!("{lead}{}", next.lead.trim_start()).leak();
    Some(attribute)
}
