//! One program sitting an exam: the inputs of each stage, and its marks on them.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::exam::{Marks, Miss, News, Stage};
use super::papers::{self, Paper, Papers};
use crate::input::generate::{Recipe, Recipes};
use crate::judging::{self, Settings, Verdict};
use crate::run::Program;
use crate::stress::{self, Fault, Inputs, Schedule};

const SMALL_ROUNDS: u64 = 500;
/// What each stage may spend, beside the program's own runs.
const SMALL_TIME: Duration = Duration::from_millis(1500);
const CORNER_TIME: Duration = Duration::from_millis(1000);
const LARGEST_TIME: Duration = Duration::from_millis(4000);
const JUDGING: Duration = Duration::from_millis(1);
/// The most telling shapes, for when there is no time for all. The corners have had the others, smaller.
const FIRST_SHAPES: [&str; 5] = ["chain", "winding", "random", "star", "open"];
const BYTES_PER_VALUE: f64 = 5.0;
/// A corner with more values than this is scaled down.
const CORNER_VALUES: f64 = 5000.0;
/// A small input that takes either program longer than this, or has more bytes, caps the size.
const LONG_RUN: Duration = Duration::from_millis(100);
const LONG_BYTES: usize = 64 << 10;

pub struct Desk<'a> {
    program: &'a Program,
    settings: &'a Settings,
    stage: Stage,
    seen: HashSet<PathBuf>,
    pub marks: Marks,
}

impl<'a> Desk<'a> {
    pub fn new(program: &'a Program, settings: &'a Settings) -> Self {
        Self {
            program,
            settings,
            stage: Stage::Cases,
            seen: HashSet::new(),
            marks: Marks::default(),
        }
    }

    fn has_failed(&self) -> bool {
        self.marks.miss.is_some()
    }

    pub fn stage<N: FnMut(News)>(
        &mut self,
        stage: Stage,
        news: &mut N,
        work: impl FnOnce(&mut Self, &mut N) -> Result<()>,
    ) -> Result<()> {
        if self.has_failed() {
            return Ok(());
        }
        news(News::Began(stage));
        self.stage = stage;
        let before = self.marks.passed;
        work(self, news)?;
        if !self.has_failed() {
            news(News::Passed(stage, self.marks.passed - before));
        }
        Ok(())
    }

    /// Judges a paper that is new to the program. Gives its CPU time, and what judging cost beyond its run.
    pub fn put(&mut self, paper: &Paper, name: &str) -> Result<(Duration, Duration)> {
        if self.has_failed() || !self.seen.insert(paper.case.input.clone()) {
            return Ok(Default::default());
        }
        let start = Instant::now();
        let mut outcome = judging::judge_case(self.program, &paper.case, self.settings)?;
        if let Some(fault) = Fault::of_referee(&outcome, None) {
            bail!(fault);
        }
        let (cpu, marks) = (outcome.usage.cpu, &mut self.marks);
        let cost = papers::cost(JUDGING, start.elapsed().saturating_sub(outcome.usage.wall));
        // An input that was picked to be this program's worst is no fair ground for a race.
        if self.stage != Stage::Slowest {
            marks.times.reference = marks.times.reference.max(paper.reference);
            if cpu > marks.times.attempt {
                (marks.times.attempt, marks.hardest) = (cpu, Some(paper.clone()));
            }
        }
        if outcome.verdict.is_failure() {
            outcome.case.name = name.to_owned();
            marks.miss = Some(Miss {
                stage: self.stage,
                outcome,
                origin: None,
            });
        } else if outcome.verdict == Verdict::Accepted {
            marks.passed += 1;
            if self.stage >= Stage::Largest {
                marks.large.push((paper.clone(), cpu));
            }
        }
        Ok((cpu, cost))
    }

    pub fn small(&mut self, papers: &mut Papers, inputs: &Inputs, seed: u64) -> Result<()> {
        let (mut schedule, mut spent) = (Schedule::new(seed), Duration::ZERO);
        for round in 0..SMALL_ROUNDS {
            let (seed, size) = schedule.round(round);
            let request = schedule.request(size);
            let drawn = papers.generate(inputs, seed, request)?;
            let mut longest = Duration::MAX;
            if let Some(paper) = &drawn.paper {
                let (cpu, cost) = self.put(paper, "small")?;
                (longest, spent) = (cpu.max(paper.reference), spent + cost);
            }
            spent += drawn.cost;
            if let Some(miss) = &mut self.marks.miss {
                miss.origin = Some((seed, request));
            }
            if self.has_failed() || spent > SMALL_TIME {
                break;
            }
            let has_limits = inputs.generator().is_none();
            if (longest > LONG_RUN || drawn.bytes > LONG_BYTES)
                && !(has_limits && schedule.blame_values(size))
            {
                schedule.stay_below(size);
            }
        }
        Ok(())
    }

    pub fn corners(&mut self, papers: &mut Papers, inputs: &Inputs, seed: u64) -> Result<()> {
        let Inputs::Limits(limits) = inputs else {
            return Ok(());
        };
        let (recipes, mut spent) = (Recipes::new(limits, seed), Duration::ZERO);
        for recipe in recipes.corners() {
            let drawn = papers.cook(&recipes, &recipe, CORNER_VALUES)?;
            spent += drawn.cost;
            if let Some(paper) = &drawn.paper {
                // A slow program would take too long over so many large inputs.
                let (cpu, cost) = self.put(paper, &recipes.describe(&recipe))?;
                spent += cost + cpu / 4;
            }
            if self.has_failed() || spent > CORNER_TIME {
                break;
            }
        }
        Ok(())
    }

    pub fn largest(
        &mut self,
        papers: &mut Papers,
        inputs: &Inputs,
        seed: u64,
        news: &mut impl FnMut(News),
    ) -> Result<()> {
        let mut shapes = Vec::from_iter(stress::largest_inputs(inputs, seed));
        shapes.sort_by_key(|it| {
            FIRST_SHAPES
                .iter()
                .position(|name| *name == it.0)
                .unwrap_or(usize::MAX)
        });
        let (mut spent, mut last) = (Duration::ZERO, Duration::ZERO);
        let recipes = match inputs {
            Inputs::Limits(limits) => Some(Recipes::new(limits, seed)),
            Inputs::Generator(..) => None,
        };
        if let Some((recipes, recipe)) = recipes
            .as_ref()
            .and_then(|it| Some((it, it.longest_path()?)))
        {
            last = self.in_full(papers, recipes, &recipe)?;
            spent += last;
        }
        if let Some(recipes) = &recipes
            && let Some(recipe) = recipes.opposed()
        {
            self.in_full(papers, recipes, &recipe)?;
        }
        for (shape, seed, request) in shapes {
            if self.has_failed() || spent + last > LARGEST_TIME && recipes.is_some() {
                break;
            }
            let drawn = papers.generate(inputs, seed, request)?;
            match drawn.paper {
                Some(paper) => last = drawn.cost + self.put(&paper, shape)?.1,
                None => news(News::Skipped(shape)),
            }
            spent += last;
        }
        let Some(recipes) = recipes else {
            return Ok(());
        };
        for recipe in (recipes.lopsided()[1..].iter()).chain(&recipes.turned_chains()) {
            let bytes = recipes.values(recipe).unwrap_or(0.0) * BYTES_PER_VALUE;
            if !self.has_failed() && spent + papers::making(bytes as usize) <= LARGEST_TIME {
                spent += self.in_full(papers, &recipes, recipe)?;
            }
        }
        Ok(())
    }

    /// Judges a recipe at its full size, and gives the cost.
    fn in_full(
        &mut self,
        papers: &mut Papers,
        recipes: &Recipes,
        recipe: &Recipe,
    ) -> Result<Duration> {
        let drawn = papers.cook(recipes, recipe, f64::MAX)?;
        Ok(match drawn.paper {
            Some(paper) => drawn.cost + self.put(&paper, &recipes.describe(recipe))?.1,
            None => drawn.cost,
        })
    }

    /// A busy machine stretches even CPU time, so it takes more than one run to be slow.
    pub fn finish(mut self) -> Result<Marks> {
        let marks = &mut self.marks;
        for _ in 0..2 {
            if let (Some(paper), None, true) = (&marks.hardest, &marks.miss, marks.times.is_slow())
            {
                let again = judging::judge_case(self.program, &paper.case, self.settings)?;
                marks.times.attempt = marks.times.attempt.min(again.usage.cpu);
            }
        }
        Ok(self.marks)
    }
}
