//! Follows a function's statements.

use super::definitions::reading_macro;
use super::{Reader, Result, refuse};
use crate::bundle::syntax::token::Token;

impl Reader<'_> {
    pub(super) fn main(&mut self, file: &Token) -> Result<()> {
        let body = self.definitions.functions("main").first();
        let Some(body) = body.and_then(|main| main.item.body()) else {
            return refuse(file, "there is no `main`");
        };
        for (at, token) in body.inner.iter().enumerate() {
            match reading_macro(body.inner, at) {
                Some(group) => self.input(group)?,
                None if self.definitions.reads(token.inner) => {
                    return refuse(token, "this block reads input");
                }
                None => {}
            }
        }
        Ok(())
    }
}
