//! Writes out the calls of macros that declare a module in another file, as in `mod $name;`.
//!
//! Which file that is depends on the call: on its arguments, and on where it stands.

use anyhow::Result;

use super::{At, Loader, Place};
use crate::base::syntax::expand;
use crate::base::syntax::item::{self, Item};
use crate::base::syntax::token::{Token, TokenKind, TokenRun, Tokens};

/// rustc's own limit on nested macro calls.
const MAX_DEPTH: usize = 128;

impl Loader<'_> {
    /// Remembers the `macro_rules!` that begins `rest`, if it declares such a module.
    pub(super) fn note_macro(&mut self, rest: Tokens) {
        let Some(definition) = item::first(rest) else {
            return;
        };
        let declares = definition.contents().anywhere(&|run, at| {
            let end = at + 2 + usize::from(run.has(at + 1, "$"));
            run.has(at, "mod") && run.has(end, ";") || self.declarer(&run[at..]).is_some()
        });
        self.declaring.retain(|it| it.name != definition.name);
        self.declaring.extend(declares.then_some(definition));
    }

    /// The macro, if `rest` begins with a call of one of those.
    pub(super) fn declarer(&self, rest: &[Token]) -> Option<&Item> {
        let is_called = |it: &&Item| rest.has(1, "!") && rest.ident(0) == Some(it.name);
        self.declaring.iter().find(is_called)
    }

    pub(super) fn declaring_call(&mut self, At { rest, done, place }: At) -> Result<Option<usize>> {
        let call = self.declarer(rest).zip(rest.group(2));
        let made = call.and_then(|(definition, list)| expand::expand(definition, list.inner));
        let Some(made) = made.filter(|_| place.expansions < MAX_DEPTH) else {
            return Ok(None);
        };
        let mut lead = rest[0].lead;
        while done.follows(done.len(), "::") && done.len() > 1 {
            lead = done[done.len() - 2].lead;
            done.truncate(done.len() - 2);
        }
        let mut made = spaced(&made);
        made.iter_mut().take(1).for_each(|first| first.lead = lead);
        let inside = Place {
            expansions: place.expansions + 1,
            ..place.clone()
        };
        done.extend(self.run(made.leak(), &inside)?);
        Ok(Some(3 + usize::from(rest.has(3, ";"))))
    }
}

/// Keeps apart the words that an expansion has put side by side.
fn spaced(tokens: &[Token]) -> Vec<Token> {
    let is_word = |token: &Token| !matches!(token.kind, TokenKind::Punct | TokenKind::Group);
    let space = |(at, token): (usize, &Token)| {
        let is_glued =
            at > 0 && token.lead.is_empty() && is_word(token) && is_word(&tokens[at - 1]);
        let lead = if is_glued { " " } else { token.lead };
        token.with_lead(lead).with_inner(spaced(token.inner))
    };
    tokens.iter().enumerate().map(space).collect()
}
