//! Prints a selection: the solution as it was written, then each crate in its authors' layout,
//! without comments and indented by tabs.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::cargo::Package;
use super::catalog::Catalog;
use super::crates::CrateId;
use super::select::Selection;
use crate::base::files;
use crate::base::syntax::token::{Origin, Token, TokenKind, TokenRun};

/// One of these follows the solution. They tell a bundle from a user's file, so they must not change.
const LIBRARY: &str =
    "\n// Library code follows: the parts of each crate that the solution uses.\n";
const NO_LIBRARY: &str = "\n// Bundled by Bonsai: the solution uses no library code.\n";

/// Whether [`print`] wrote this text, and nothing was added below.
pub fn is_printed(text: &str) -> bool {
    let text = format!("{}\n", text.trim_end());
    text.ends_with(NO_LIBRARY) || text.contains(LIBRARY) && text.ends_with("\n}\n")
}

/// A change to one token of a library.
#[derive(Clone, Default)]
pub struct Patch {
    pub insert: String,
    pub remove: bool,
}

pub type Patches = FxHashMap<Origin, Patch>;

#[derive(Default)]
pub struct Printed {
    pub text: String,
    /// Where each token starts in the text, in order.
    pub tokens: Vec<(usize, Origin)>,
    /// Where the solution ends.
    pub solution_end: usize,
    pub parts: Vec<Part>,
}

/// The room that one crate takes.
pub struct Part {
    pub krate: CrateId,
    pub bytes: usize,
    /// The path and size of its largest module.
    pub largest: Option<(String, usize)>,
}

impl Printed {
    /// The tokens that start within these bytes.
    pub fn within(&self, start: usize, end: usize) -> &[(usize, Origin)] {
        let index = |offset| self.tokens.partition_point(|&(other, _)| other < offset);
        &self.tokens[index(start)..index(end)]
    }

    /// The token that covers, or last precedes, a byte.
    pub fn at(&self, offset: usize) -> Option<(usize, Origin)> {
        self.within(0, offset + 1).last().copied()
    }
}

/// How library code is laid out.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// With no layout at all.
    pub is_compact: bool,
    /// Without `#[inline]` hints, and with no indentation for modules.
    pub is_tight: bool,
}

struct Printer<'a> {
    out: Printed,
    patches: &'a Patches,
    style: Style,
    /// The indentation of the current line.
    level: usize,
}

pub fn print(catalog: &Catalog, selection: &Selection, patches: &Patches, style: Style) -> Printed {
    let mut printer = Printer {
        out: Printed::default(),
        patches,
        style,
        level: 0,
    };
    printer.verbatim(selection.solution.inner);
    printer.out.text += selection.solution.trail;
    if !printer.out.text.ends_with('\n') {
        printer.out.text.push('\n');
    }
    printer.out.solution_end = printer.out.text.len();
    printer.out.text += if selection.crates.is_empty() {
        NO_LIBRARY
    } else {
        LIBRARY
    };
    for (krate, body) in &selection.crates {
        printer.library(
            *krate,
            catalog.setting.crates.package(*krate),
            catalog.setting.modules[*krate],
            body,
        );
    }
    printer.out
}

impl Printer<'_> {
    fn token(&mut self, token: &Token) {
        self.out.tokens.push((self.out.text.len(), token.origin));
        self.out.text += token.text;
    }

    fn verbatim(&mut self, tokens: &[Token]) {
        for token in tokens {
            self.out.text += token.lead;
            self.token(token);
            if token.is_group() {
                self.verbatim(token.inner);
                self.out.text.extend([token.trail, token.closing()]);
            }
        }
    }

    fn library(&mut self, krate: CrateId, package: &Package, name: &str, body: &Token) {
        let start = self.out.text.len();
        // Cargo silences a dependency's lints. This one is an error from edition 2024 on.
        let has_static_mut = body
            .inner
            .anywhere(&|run, at| run.has(at, "mut") && run.follows(at, "static"));
        let lints = if has_static_mut {
            "warnings, static_mut_refs"
        } else {
            "warnings"
        };
        self.out.text += &format!("\n{}#[allow({lints})]\npub mod {name} {{", notice(package));
        self.level = 0;
        let modules = self.laid_out(body.inner, true);
        self.out.text += "\n}\n";
        let largest = modules.into_iter().max_by_key(|&(_, bytes)| bytes);
        self.out.parts.push(Part {
            krate,
            bytes: self.out.text.len() - start,
            largest: largest.map(|(module, bytes)| (format!("{name}::{module}"), bytes)),
        });
    }

    /// Prints a group's contents, and returns the size of each module among them.
    fn laid_out(&mut self, tokens: &[Token], is_module: bool) -> Vec<(&'static str, usize)> {
        let (outer, mut margin, mut modules) = (self.level, None, Vec::new());
        let mut removed_lead = None;
        let step = usize::from(!(is_module && self.style.is_tight));
        let tokens = &*self.without_hints(tokens);
        for (at, token) in tokens.iter().enumerate() {
            let lead = removed_lead.take().unwrap_or(token.lead);
            let previous = at.checked_sub(1).map(|before| &tokens[before]);
            let is_new = self
                .out
                .tokens
                .last()
                .is_none_or(|&(_, origin)| origin != token.origin);
            let patch = self.patches.get(&token.origin).filter(|_| is_new);
            if patch.is_some_and(|patch| patch.remove && patch.insert.is_empty()) {
                removed_lead = Some(lead);
                continue;
            }
            if self.style.is_compact {
                self.out.text += previous.map_or("", |previous| separator(previous, lead, token));
            } else if let Some((_, indent)) = lead.rsplit_once('\n') {
                // A line that is indented further than its statement's first one continues it.
                let column = indent
                    .chars()
                    .map(|letter| if letter == '\t' { 4 } else { 1 })
                    .sum::<usize>();
                let starts = previous.is_none_or(|previous| previous.is(";") || previous.is("{"));
                let left = margin
                    .filter(|_| !starts)
                    .map_or(column, |margin: usize| margin.min(column));
                margin = Some(left);
                self.new_line(outer + step + usize::from(column > left));
            } else if !lead.is_empty() {
                self.out.text.push(' ');
            }
            self.out.text += patch.map_or("", |patch| &patch.insert);
            if patch.is_some_and(|patch| patch.remove) {
                continue;
            }
            let (start, is_module) = (self.out.text.len(), at >= 2 && tokens.has(at - 2, "mod"));
            self.token(token);
            if token.is_group() {
                self.close(token, is_module);
            }
            if is_module {
                modules.push((tokens[at - 1].text, self.out.text.len() - start));
            }
        }
        modules
    }

    /// The tokens without the `#[inline]`s before functions, if the style is tight.
    fn without_hints<'t>(&self, tokens: &'t [Token]) -> Cow<'t, [Token]> {
        let mut tokens = Cow::Borrowed(tokens);
        let is_hint = |it: &[Token]| {
            let is_before_function = || it[2..].iter().take(5).any(|it| it.is("fn"));
            it[0].is("#") && it[1].is("[") && it[1].inner.has(0, "inline") && is_before_function()
        };
        let mut at = 0;
        while self.style.is_tight && at + 2 < tokens.len() {
            if is_hint(&tokens[at..]) && !tokens[at + 1].inner.mentions("never") {
                let lead = tokens[at].lead;
                tokens.to_mut().drain(at..at + 2);
                tokens.to_mut()[at].lead = lead;
            }
            at += 1;
        }
        tokens
    }

    fn close(&mut self, group: &Token, is_module: bool) {
        let level = self.level;
        self.laid_out(group.inner, is_module);
        if group
            .inner
            .last()
            .is_some_and(|last| last.kind == TokenKind::Doc)
        {
            self.out.text.push('\n');
        } else if !self.style.is_compact && group.trail.contains('\n') && !group.inner.is_empty() {
            self.new_line(level);
        } else if !self.style.is_compact && group.trail == " " {
            self.out.text.push(' ');
        }
        self.out.text += group.closing();
    }

    fn new_line(&mut self, level: usize) {
        self.level = level;
        self.out.text.push('\n');
        self.out.text.extend(std::iter::repeat_n('\t', level));
    }
}

/// The least that keeps two tokens apart if they were apart.
fn separator(previous: &Token, lead: &str, next: &Token) -> &'static str {
    let is_word = |token: &Token| {
        matches!(
            token.kind,
            TokenKind::Ident | TokenKind::Literal | TokenKind::Lifetime
        )
    };
    let is_inert = |token: &Token| token.is_group() || token.is(",") || token.is(";");
    match (is_word(previous), is_word(next)) {
        _ if previous.kind == TokenKind::Doc => "\n",
        (true, true) if !lead.is_empty() => " ",
        _ if lead.is_empty() || is_inert(previous) || is_inert(next) => "",
        // `a #` would be a reserved prefix, and `1 .x` a float.
        (true, false) if !next.is("#") && previous.kind != TokenKind::Literal => "",
        (false, true) if !previous.is("#") && !previous.is(".") => "",
        _ => " ",
    }
}

/// A crate's name, version and licence, with the copyright lines of its licence files or else its
/// manifest's authors.
fn notice(package: &Package) -> String {
    let mut title = format!("{} {}", package.name, package.version);
    if let Some(license) = &package.license {
        title += &format!(", under {license}");
    }
    if let Some(address) = &package.repository {
        title += &format!(" ({address})");
    }
    let mut lines = vec![title];
    for file in files::list(package.folder()).unwrap_or_default() {
        let name = files::name(&file).to_uppercase();
        if !["LICENSE", "LICENCE", "COPYING"]
            .iter()
            .any(|prefix| name.starts_with(prefix))
        {
            continue;
        }
        for line in files::read_text(&file)
            .unwrap_or_default()
            .lines()
            .map(str::trim)
        {
            let is_template = line.contains(['[', '{']);
            if line.starts_with("Copyright ")
                && !is_template
                && !lines.iter().any(|known| known == line)
            {
                lines.push(line.to_owned());
            }
        }
    }
    if lines.len() == 1 && !package.authors.is_empty() {
        lines.push(format!("By {}", package.authors.join(", ")));
    }
    lines
        .iter()
        .map(|line| format!("// {}\n", line.replace(char::is_control, " ")))
        .collect()
}
