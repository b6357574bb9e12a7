//! How much of its time limit each solution needs, on the search's input and on hand-made ones.

mod boards;
mod library_checker;
mod searches;
mod states;
mod structures;

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use bonsai::judging::Settings;
use bonsai::profile::search;
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;
use tempfile::NamedTempFile;

use crate::course;
use crate::measure::{compiled, cpu_time, milliseconds};
use crate::profile::{SEED, SHORT_TIME, is_chosen};
use crate::slow::Subject;
use crate::table::{self, Column};

/// The share of its limit that a solution may use, which leaves room for a slower judge.
const ALLOWED_SHARE: f64 = 0.25;
const RUNS: usize = 3;

/// A problem's hand-made inputs, each with the name of its shape.
pub fn inputs(id: &str) -> Vec<(&'static str, String)> {
    [
        boards::inputs(id),
        library_checker::inputs(id),
        searches::inputs(id),
        states::inputs(id),
        structures::inputs(id),
    ]
    .concat()
}

/// An input, and the solution's CPU time on it.
struct Timed {
    shape: String,
    text: Vec<u8>,
    time: Duration,
}

/// A problem's slowest inputs.
struct Measured {
    id: String,
    limit: Duration,
    /// An interactive problem is not searched.
    searched: Option<Timed>,
    by_hand: Option<Timed>,
}

impl Measured {
    fn share(&self) -> f64 {
        let both = self.searched.iter().chain(&self.by_hand);
        let time = both.map(|it| it.time).max().unwrap_or_default();
        time.div_duration_f64(self.limit)
    }

    fn cells(&self) -> [String; 6] {
        let time = |it: &Option<Timed>| it.as_ref().map(|it| milliseconds(it.time));
        let ratio = (self.searched.as_ref().zip(self.by_hand.as_ref()))
            .map(|(found, made)| format!("{:.2}", found.time.div_duration_f64(made.time)));
        let flag = if self.share() > ALLOWED_SHARE {
            "over: "
        } else {
            ""
        };
        let shape = self.searched.as_ref().map(|it| it.shape.as_str());
        [
            self.id.clone(),
            time(&self.searched).unwrap_or_default(),
            time(&self.by_hand).unwrap_or_default(),
            ratio.unwrap_or_default(),
            format!("{flag}{:.1}%", self.share() * 100.0),
            shape.unwrap_or("none: it is interactive").to_owned(),
        ]
    }
}

pub fn run(workspace: &Workspace) -> Result<()> {
    let (mut results, mut failed) = (Vec::new(), Vec::new());
    for id in course::ids().filter(|id| is_chosen(id)) {
        match measure(workspace, &workspace.problem(id)) {
            Ok(measured) => {
                eprintln!("{}", measured.cells().join("  "));
                results.push(measured);
            }
            Err(error) => {
                eprintln!("{id}: {error:#}");
                failed.push(id);
            }
        }
    }

    results.sort_by(|a, b| b.share().total_cmp(&a.share()));
    let [problem, shape] = ["Problem", "The search's input"].map(Column::Left);
    let [searched, by_hand, ratio, share] =
        ["Searched", "By hand", "Ratio", "Of the limit"].map(Column::Right);
    let columns = [problem, searched, by_hand, ratio, share, shape];
    table::print(columns, results.iter().map(Measured::cells));
    let within = results
        .iter()
        .filter(|result| result.share() <= ALLOWED_SHARE);
    println!(
        "\n{} of {} solutions stay within {}% of their limit.",
        within.count(),
        results.len() + failed.len(),
        ALLOWED_SHARE * 100.0
    );
    ensure!(failed.is_empty(), "these failed: {}", failed.join(", "));
    Ok(())
}

fn measure(workspace: &Workspace, problem: &Problem) -> Result<Measured> {
    let settings = Settings::without_referees(workspace, problem)?;
    let (program, found) = if problem.spec()?.interactor.is_some() {
        (compiled(workspace, &problem.source)?, None)
    } else {
        let subject = Subject::build(workspace, problem)?;
        let found = search(subject.search(SEED, SHORT_TIME), |_| ())?;
        let verdict = found.outcome.verdict;
        ensure!(
            !verdict.is_failure(),
            "{} on {}",
            verdict.code(),
            found.description
        );
        (subject.ordinary, Some((found.description, found.text)))
    };

    let file = NamedTempFile::new()?;
    let timed = |(shape, text): (String, Vec<u8>)| -> Result<Timed> {
        fs::write(&file, &text)?;
        let time = cpu_time(&program, file.path(), &settings.quota())
            .with_context(|| format!("it fails on the input \"{shape}\""))?;
        Ok(Timed { shape, text, time })
    };
    let made = inputs(&problem.id).into_iter();
    let made = made.map(|(shape, text)| timed((shape.to_owned(), text.into_bytes())));
    let made = made.collect::<Result<Vec<_>>>()?;
    let mut by_hand = made.into_iter().max_by_key(|it| it.time);
    let mut searched = found.map(timed).transpose()?;
    ensure!(searched.is_some() || by_hand.is_some(), "it has no input");
    // In turns, so that a busy spell slows both.
    for _ in 1..RUNS {
        for input in by_hand.iter_mut().chain(&mut searched) {
            fs::write(&file, &input.text)?;
            let time = cpu_time(&program, file.path(), &settings.quota())?;
            input.time = input.time.min(time);
        }
    }
    Ok(Measured {
        id: problem.id.clone(),
        limit: settings.time_limit,
        searched,
        by_hand,
    })
}

/// A seeded generator (SplitMix64), so that every run measures the same inputs.
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number in `0..n`.
    pub fn below(&mut self, n: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) % n as u64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
