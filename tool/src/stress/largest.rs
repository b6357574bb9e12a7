//! The solution's time and memory on the largest inputs.

use std::io;

use anyhow::Result;

use super::{Inputs, Request, Rig};
use crate::judging::Outcome;
use crate::judging::diagnosis::Overflow;

/// A generator has one way to make a largest input, so it is tried with this many seeds.
const GENERATOR_SEEDS: u64 = 3;

/// One run of the ordinary build on a largest input.
#[derive(Clone, Debug)]
pub struct Timing {
    /// One of [`Inputs::worst_cases`].
    pub shape: &'static str,
    pub seed: u64,
    pub input_bytes: usize,
    /// `Unchecked` at best, since the output is not judged.
    pub outcome: Outcome,
    /// What a second run, with overflow checks, stopped at.
    pub overflow: Option<Overflow>,
}

/// The largest inputs to try: the name of each one's shape, its seed and its request.
pub fn largest_inputs(
    inputs: &Inputs,
    seed: u64,
) -> impl Iterator<Item = (&'static str, u64, Request)> {
    let seeds = match inputs {
        Inputs::Generator(..) => GENERATOR_SEEDS,
        Inputs::Limits(_) => 1,
    };
    let shapes = inputs.worst_cases().into_iter().enumerate();
    shapes.flat_map(move |(index, shape)| {
        (0..seeds).map(move |step| (shape, seed.wrapping_add(step), Request::Largest(index)))
    })
}

/// The runs on all of the largest inputs.
pub struct Timings(pub Vec<Timing>);

impl Timings {
    pub fn first_failure(&self) -> Option<&Timing> {
        self.0.iter().find(|it| it.outcome.verdict.is_failure())
    }

    pub fn first_overflow(&self) -> Option<(&Timing, &Overflow)> {
        (self.0.iter()).find_map(|it| Some((it, it.overflow.as_ref()?)))
    }
}

/// Runs the solution on each worst case, and tells of each run as it ends.
pub fn time_largest(
    rig: &mut Rig,
    inputs: &Inputs,
    seed: u64,
    mut tell: impl FnMut(&Timing) -> io::Result<()>,
) -> Result<Timings> {
    let mut all = Vec::new();
    for (shape, seed, request) in largest_inputs(inputs, seed) {
        let text = inputs.make(seed, request)?.text;
        let (outcome, overflow) = rig.time(&text)?;
        let timing = Timing {
            shape,
            seed,
            input_bytes: text.len(),
            outcome,
            overflow,
        };
        tell(&timing)?;
        all.push(timing);
    }
    Ok(Timings(all))
}
