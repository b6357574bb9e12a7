//! Inputs with the reference's answers. Each is made once, however many programs are put to it.

use std::collections::HashMap;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::base::files;
use crate::input::generate::{Recipe, Recipes};
use crate::input::model::text;
use crate::judging::Settings;
use crate::stress::{Inputs, Reference, Request};
use crate::workspace::Workspace;
use crate::workspace::cases::Case;

/// An input and its answer.
#[derive(Clone, Debug)]
pub struct Paper {
    pub case: Case,
    /// The reference's CPU time.
    pub reference: Duration,
}

/// What came of asking for a paper.
#[derive(Clone, Debug)]
pub struct Drawn {
    /// `None` if there is no such input, or the reference breaks the limits on it.
    pub paper: Option<Paper>,
    pub bytes: usize,
    /// About what that took the first time; see [`cost`].
    pub cost: Duration,
}

/// About how long the unoptimised tool takes to make an input, and to store it.
pub fn making(bytes: usize) -> Duration {
    Duration::from_nanos(500_000 + 200 * bytes as u64)
}

/// How many times as long as it should some work may take, before the clock counts.
pub const PATIENCE: u32 = 8;

/// What some work counts for in a budget. By the clock, a busy machine would try fewer inputs, so the
/// clock counts only when it is far beyond what was `expected`, as with a generator that is slow to start.
pub fn cost(expected: Duration, elapsed: Duration) -> Duration {
    expected.max(elapsed / PATIENCE)
}

pub struct Papers<'a> {
    workspace: &'a Workspace,
    reference: Reference,
    settings: Settings,
    folder: TempDir,
    by_key: HashMap<String, Drawn>,
    by_text: HashMap<u64, Option<Paper>>,
    hasher: RandomState,
}

impl<'a> Papers<'a> {
    pub fn new(workspace: &'a Workspace, reference: Reference, settings: Settings) -> Result<Self> {
        Ok(Self {
            workspace,
            reference,
            settings,
            folder: tempfile::tempdir().with_context(files::no_room)?,
            by_key: HashMap::new(),
            by_text: HashMap::new(),
            hasher: RandomState::new(),
        })
    }

    pub fn generate(&mut self, inputs: &Inputs, seed: u64, request: Request) -> Result<Drawn> {
        let make = || Ok(Some(inputs.make(seed, request)?.text));
        self.draw(format!("{seed} {request:?}"), make)
    }

    /// The paper of a recipe, scaled down if it would have more than about `most` values.
    pub fn cook(&mut self, recipes: &Recipes, recipe: &Recipe, most: f64) -> Result<Drawn> {
        let make = || {
            let scale = recipes.scale_for(recipe, most / recipes.values(recipe)?);
            let input = recipes.make(recipe, scale)?.input;
            Some(text::write(recipes.limits().format(), &input).into_bytes())
        };
        self.draw(format!("{recipe:?} {most}"), || Ok(make()))
    }

    /// The paper that `key` stands for, whose input `make` gives. Equal inputs share their files.
    fn draw(
        &mut self,
        key: String,
        make: impl FnOnce() -> Result<Option<Vec<u8>>>,
    ) -> Result<Drawn> {
        if let Some(drawn) = self.by_key.get(&key) {
            return Ok(drawn.clone());
        }
        let start = Instant::now();
        let text = make()?;
        let paper = text.as_ref().map_or(Ok(None), |text| self.of(text))?;
        let bytes = text.map_or(0, |text| text.len());
        let answering = paper.as_ref().map_or(Duration::ZERO, |it| it.reference);
        let cost = cost(making(bytes) + answering, start.elapsed());
        let drawn = Drawn { paper, bytes, cost };
        self.by_key.insert(key, drawn.clone());
        Ok(drawn)
    }

    /// `None` if the reference breaks the limits on `text`.
    pub fn of(&mut self, text: &[u8]) -> Result<Option<Paper>> {
        let hash = self.hasher.hash_one(text);
        if let Some(paper) = self.by_text.get(&hash) {
            return Ok(paper.clone());
        }
        let path = |ending| self.folder.path().join(format!("{hash:016x}.{ending}"));
        let (input, expected) = (path("in"), path("out"));
        fs::write(&input, text).with_context(files::no_room)?;
        let answer = (self.reference).answer(self.workspace, &input, &self.settings.quota())?;
        let mut paper = None;
        if let Some(answer) = answer.filter(|it| it.cpu <= self.settings.time_limit) {
            fs::write(&expected, answer.text).with_context(files::no_room)?;
            let case = Case {
                name: String::new(),
                input,
                expected: Some(expected),
            };
            let reference = answer.cpu;
            paper = Some(Paper { case, reference });
        }
        self.by_text.insert(hash, paper.clone());
        Ok(paper)
    }
}
