//! Rewrites a solution so that it counts its steps, or tells which statement it is in.
//!
//! Text is only added, and every line stays where it is. The runtime goes at the end of the file,
//! so the copy needs nothing of the workspace's library.

use super::grammar;
use crate::base::syntax::edit::{Edits, apply, end, start};
use crate::base::syntax::item::{self, Item, ItemKind};
use crate::base::syntax::token::{self, Lines, Token, TokenRun, Tokens};

/// A module without its closing brace, before which its constants go.
const RUNTIME: &str = include_str!("runtime.rs.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    /// A site is a loop, a closure or a function, and tallies its steps.
    Count,
    /// A site is a statement, and tallies the samples that found it running.
    Sample,
}

/// What to do with macros' arguments and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Macros {
    Enter,
    Skip,
}

#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub line: usize,
    /// With any blocks inside it, though those have sites of their own.
    pub code: Tokens,
    pub function: Option<Item>,
    /// Where the innermost loop around it starts, in that function.
    pub in_loop: Option<usize>,
}

/// The copy's text and its sites. `None` if the source has no `fn main` to start the runtime in.
pub fn instrument(source: &str, probe: Probe, macros: Macros) -> Option<(String, Vec<Site>)> {
    let file = token::lex(source.to_owned().leak(), 0).ok()?;
    let items = item::split(file.inner);
    let mut walk = Walk {
        probe,
        macros,
        lines: Lines::new(source),
        edits: Vec::new(),
        sites: Vec::new(),
        place: Place::default(),
    };
    for item in &items {
        if item.kind == ItemKind::Function && item.name == "main" {
            walk.open(item.body()?, "let _bonsai_main = crate::__bonsai::start();");
        }
    }
    if walk.edits.is_empty() {
        return None;
    }
    items.iter().for_each(|item| walk.item(*item));
    walk.edits.sort_by_key(|(range, _)| range.start);
    let (text, sites) = (apply(source, walk.edits), walk.sites.len());
    let pause = if probe == Probe::Sample { 200 } else { 10_000 };
    let constants = format!("const SITES: usize = {sites}; const PAUSE_MICROS: u64 = {pause};");
    Some((format!("{text}\n{RUNTIME}{constants}\n}}\n"), walk.sites))
}

struct Walk {
    probe: Probe,
    macros: Macros,
    lines: Lines,
    edits: Edits,
    sites: Vec<Site>,
    place: Place,
}

#[derive(Clone, Copy, Default)]
struct Place {
    function: Option<Item>,
    in_loop: Option<usize>,
    /// The site of the innermost statement, when sampling.
    statement: usize,
    /// Whether that statement has nothing left to do after any of its blocks.
    only_branches: bool,
}

impl Walk {
    fn insert(&mut self, at: usize, text: &str) {
        self.edits.push((at..at, format!(" {text} ")));
    }

    fn open(&mut self, block: &Token, text: &str) {
        let attributes = &block.inner[..item::inner_attributes_end(block.inner)];
        self.insert(attributes.last().map_or(start(block) + 1, end), text);
    }

    fn site(&mut self, code: Tokens) -> usize {
        self.sites.push(Site {
            line: self.lines.of(start(&code[0])),
            code,
            function: self.place.function,
            in_loop: self.place.in_loop,
        });
        self.sites.len() - 1
    }

    /// The statement that makes `code` the one that runs.
    fn mark(&mut self, code: Tokens) -> String {
        self.place.statement = self.site(code);
        format!("crate::__bonsai::at({});", self.place.statement)
    }

    /// The statement with which a loop's round or a closure's call starts.
    fn step(&mut self, code: Tokens) -> String {
        format!("crate::__bonsai::step({});", self.site(code))
    }

    fn item(&mut self, item: Item) {
        let Some(body) = item.body() else { return };
        let outer = std::mem::take(&mut self.place);
        let is_const = item.tokens[..item.keyword].index_of("const").is_some();
        match item.kind {
            ItemKind::Function if body.is("{") && !is_const => {
                self.place.function = Some(item);
                let entry = match self.probe {
                    Probe::Count => format!("call({})", self.site(&item.tokens[item.keyword..])),
                    Probe::Sample => "caller()".to_owned(),
                };
                self.open(body, &format!("let _bonsai = crate::__bonsai::{entry};"));
                self.block(body);
            }
            ItemKind::Module | ItemKind::Impl | ItemKind::Trait => {
                (item::split(body.inner).into_iter()).for_each(|item| self.item(item));
            }
            // A macro's time belongs to the line that calls it, but its loops are steps.
            ItemKind::MacroRules if (self.probe, self.macros) == (Probe::Count, Macros::Enter) => {
                for arm in item.arms() {
                    arm.group(2).inspect(|rule| self.block(rule));
                }
            }
            _ => {}
        }
        self.place = outer;
    }

    fn block(&mut self, block: &Token) {
        let outer = self.place;
        let mut run = &block.inner[item::inner_attributes_end(block.inner)..];
        while !run.is_empty() {
            let length = match item::first(run).filter(|it| it.kind != ItemKind::MacroCall) {
                Some(item) => {
                    self.item(item);
                    item.tokens.len()
                }
                None if run.has(0, ";") => 1,
                None => {
                    let length = grammar::statement_end(run);
                    self.statement(&run[..length]);
                    length
                }
            };
            run = &run[length..];
        }
        self.place = outer;
    }

    fn statement(&mut self, whole: Tokens) {
        let code = &whole[item::attributes_end(whole)..];
        if self.probe == Probe::Sample && !code.is_empty() {
            // One mark before a tight loop leaves the optimiser free to vectorise it.
            if let Some(only) = only_statement(code) {
                let outer = self.place.in_loop.replace(start(&code[0]));
                let mark = self.mark(only);
                self.place.in_loop = outer;
                return self.insert(start(&whole[0]), &mark);
            }
            let mark = self.mark(code);
            self.insert(start(&whole[0]), &mark);
        }
        self.place.only_branches = grammar::block_like_end(code, 0) == Some(code.len());
        self.expression(code);
    }

    /// A block in an expression, which hands the time back to its statement at the end.
    fn inner_block(&mut self, block: &Token, goes_on: bool) {
        if self.probe == Probe::Sample && goes_on {
            let back = format!("crate::__bonsai::Back({})", self.place.statement);
            self.open(block, &format!("let _bonsai = {back};"));
        }
        self.block(block);
    }

    fn expression(&mut self, run: Tokens) {
        let mut at = 0;
        while at < run.len() {
            at = self.part(run, at).unwrap_or(at + 1);
        }
    }

    /// The same, for a part of a statement that goes on afterwards.
    fn operand(&mut self, run: Tokens) {
        let outer = self.place;
        self.place.only_branches = false;
        self.expression(run);
        self.place = outer;
    }

    /// Edits what starts at `at`, and says where that ends if it is longer than a token.
    fn part(&mut self, run: Tokens, at: usize) -> Option<usize> {
        let token = &run[at];
        let is_macro = run.follows(at, "!") && at > 1 && grammar::follows_operand(run, at - 1);
        match token.text {
            "let" => return Some(grammar::after_pattern(run, at)),
            "::" => return Some(at + 1 + item::generics_end(&run[at + 1..])),
            "const" => return Some(at + 2),
            "if" | "while" | "for" | "loop" | "match" => return self.control(run, at),
            "|" | "||" => return self.closure(run, at),
            "(" | "[" | "{" if is_macro => {
                let is_code = !token.is("{") && !run.follows(at - 1, "matches");
                if is_code && self.macros == Macros::Enter {
                    self.operand(token.inner);
                }
            }
            "(" if run.follows(at, "exit") && token.inner.comma_separated().count() == 1 => {
                self.insert(start(token) + 1, "crate::__bonsai::leaving(");
                self.operand(token.inner);
                self.insert(end(token) - 1, ")");
            }
            // An array's length is a constant.
            "[" => self.operand(token.inner.split(|it| it.is(";")).next()?),
            "{" if run.follows(at, "else") || !is_struct(run, at) => {
                self.inner_block(token, !self.place.only_branches);
            }
            "(" | "{" => self.operand(token.inner),
            _ => {}
        }
        None
    }

    fn control(&mut self, run: Tokens, at: usize) -> Option<usize> {
        let end_of_head = grammar::body(run, at)?;
        let (head, body, outer) = (&run[at..end_of_head], &run[end_of_head], self.place);
        let values = &head[head.index_of("in").unwrap_or(0) + 1..];
        if self.probe == Probe::Sample && run.follows(at, "else") && !values.mentions("let") {
            self.place.only_branches = false;
            self.marked(values, "");
        } else {
            if head.has(0, "while") {
                self.place.in_loop = Some(start(&head[0]));
            }
            self.operand(values);
        }
        self.place = outer;
        match head[0].text {
            "if" => self.inner_block(body, !outer.only_branches),
            "match" => self.arms(body.inner),
            _ => {
                if self.probe == Probe::Count {
                    let step = self.step(head);
                    self.open(body, &step);
                }
                self.place.in_loop = Some(start(&head[0]));
                let is_free = head.has(0, "loop") || grammar::is_over_range(head);
                self.inner_block(body, !(is_free && outer.only_branches));
            }
        }
        self.place = outer;
        Some(end_of_head + 1)
    }

    fn arms(&mut self, run: Tokens) {
        let mut at = 0;
        while let Some(arrow) = grammar::find(run, at, "=>") {
            at = grammar::block_like_end(run, arrow + 1)
                .filter(|&end| run.has(arrow + 1, "{") || run.get(end).is_none_or(is_pattern_start))
                .unwrap_or_else(|| grammar::expression_end(run, arrow + 1));
            let value = &run[arrow + 1..at];
            let is_block = value.len() == 1 && value.has(0, "{");
            if self.probe == Probe::Sample && self.place.only_branches && !is_block {
                let outer = self.place;
                self.place.only_branches = false;
                self.marked(value, "");
                self.place = outer;
            } else if is_block {
                self.expression(value);
            } else {
                self.operand(value);
            }
        }
    }

    /// Makes a block of an expression, with `entry` at its start, and a mark when sampling.
    fn marked(&mut self, code: Tokens, entry: &str) {
        let [first, ..] = code else { return };
        let mark = match self.probe {
            Probe::Count => String::new(),
            Probe::Sample => self.mark(code),
        };
        self.insert(start(first), &format!("{{ {entry} {mark}"));
        self.operand(code);
        self.insert(end(&code[code.len() - 1]), "}");
    }

    fn closure(&mut self, run: Tokens, at: usize) -> Option<usize> {
        let mut from = grammar::after_parameters(run, at)?;
        let to = if run.has(from, "->") {
            from = grammar::find(run, from, "{")?;
            from + 1
        } else {
            grammar::expression_end(run, from)
        };
        let (body, outer) = (&run[from..to], self.place);
        let last = body.last()?;
        let entry = match self.probe {
            Probe::Count => self.step(&run[at..to]),
            Probe::Sample => "let _bonsai = crate::__bonsai::caller();".to_owned(),
        };
        let is_named = run.follows(at, "=") || run.follows(at, "move");
        let line = self.sites.get(outer.statement).map(|site| site.line);
        if body.len() == 1 && last.is("{") {
            self.open(last, &entry);
            self.block(last);
        } else if self.probe == Probe::Count || is_named || line != Some(self.lines.of(end(last))) {
            self.marked(body, &entry);
        }
        self.place = outer;
        Some(to)
    }
}

/// Whether the braces at `at` hold the fields of a struct.
fn is_struct(run: &[Token], at: usize) -> bool {
    grammar::follows_operand(run, at) && !run[at - 1].is_group()
}

/// Whether `token`, after an `if` or a `match` in an arm, cannot go on with that expression.
fn is_pattern_start(token: &Token) -> bool {
    token.kind != token::TokenKind::Punct && !token.is("as") || token.is(",")
}

/// The body of a loop over a range, if that is a single statement with no block.
fn only_statement(code: Tokens) -> Option<Tokens> {
    let (body, head) = code.split_last()?;
    let inner = body.inner;
    let is_single = !inner.is_empty() && grammar::statement_end(inner) + 1 >= inner.len();
    let is_flat = !["{", "exit"].iter().any(|it| inner.mentions(it));
    (body.is("{") && grammar::is_over_range(head) && is_single && is_flat).then_some(inner)
}
