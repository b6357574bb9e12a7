//! How a solution's time grows, from runs that are each over within a second.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::fit::{self, COUNTABLE, Law, MEASURABLE, Point};
use super::{Meter, Slowest};
use crate::base::files;
use crate::judging::{Settings, Verdict};
use crate::run::{self, Exit, Program, Quota};

/// No run gets more CPU time, and none is counted beyond these steps.
const RUN_TIME: Duration = Duration::from_millis(700);
const BUDGET: u64 = 100_000_000;
/// No new size is tried after this long.
const PATIENCE: Duration = Duration::from_secs(12);
/// A run this short is made three times, and the quickest counts.
const SHORT: f64 = 0.04;
/// Sizes are added between the others, up to `REFINEMENTS`, until this many can be measured.
const WANTED: usize = 4;
const REFINEMENTS: usize = 7;

#[derive(Clone, Debug)]
pub struct Growth {
    pub law: Law,
    /// Whether the law is that of the counted steps, and so free of noise.
    pub counted: bool,
    /// The runs that finished, in order of size.
    pub points: Vec<Point>,
    /// What the main size is called, and its value at the full scale.
    pub name: String,
    pub size: u64,
    /// The CPU time there: by the law, unless the last point has that size.
    pub seconds: f64,
}

impl Growth {
    pub fn exponent(&self) -> Option<f64> {
        match self.law {
            Law::Power(exponent) => Some(exponent),
            Law::Exponential(_) => None,
        }
    }
}

impl Slowest {
    /// The [`growth`] along its recipe, if it has one and does not crash the solution.
    pub fn growth(
        &self,
        ordinary: &Program,
        meter: &Meter,
        settings: &Settings,
    ) -> Result<Option<Growth>> {
        let size = |size| u64::try_from(size).unwrap_or(0);
        let scaling = self
            .scaling
            .as_ref()
            .filter(|_| self.outcome.verdict != Verdict::RuntimeError);
        let Some(scaling) = scaling else {
            return Ok(None);
        };
        let (name, full) = (&scaling.full.0, size(scaling.full.1));
        let make = |scale| {
            if scale < 1.0 {
                scaling.at(scale).map(|it| (it.text, size(it.size)))
            } else {
                // To make the largest input again may take many seconds.
                Some((self.text.clone(), full))
            }
        };
        let growth = growth(ordinary, meter, settings, (name, full), make)?;
        Ok(growth.and_then(|it| self.bear_out(it)))
    }

    /// Holds a prediction to the run at the full size. A law that is far too low is no law.
    fn bear_out(&self, mut growth: Growth) -> Option<Growth> {
        let (predicted, seconds) = (growth.seconds, self.outcome.usage.cpu.as_secs_f64());
        growth.seconds = predicted.max(seconds);
        if self.outcome.exit == Exit::Code(0) {
            growth.seconds = seconds;
            growth.points.retain(|it| it.size < growth.size);
            growth.points.push(Point {
                size: growth.size,
                input_bytes: self.text.len(),
                seconds,
                steps: None,
            });
        }
        (seconds < SHORT || seconds < 4.0 * predicted).then_some(growth)
    }
}

/// Runs the inputs that `make` gives, with their main size, for scales up to 1.
///
/// At that scale the main size, which is called `name`, is `size`. `None` if too few sizes could be measured.
pub fn growth(
    ordinary: &Program,
    meter: &Meter,
    settings: &Settings,
    (name, size): (&str, u64),
    mut make: impl FnMut(f64) -> Option<(Vec<u8>, u64)>,
) -> Result<Option<Growth>> {
    let mut ladder = Ladder {
        ordinary,
        meter,
        quota: Quota {
            cpu: RUN_TIME,
            wall: RUN_TIME,
            ..settings.quota()
        },
        rungs: Vec::new(),
    };
    let began = Instant::now();
    for halvings in (0..size.max(2).ilog2()).rev() {
        let scale = 0.5_f64.powi(halvings as i32);
        if began.elapsed() > PATIENCE || !ladder.add(scale, make(scale))? {
            break;
        }
    }
    for _ in 0..REFINEMENTS {
        let gap = ladder.gap_in_time().or_else(|| ladder.gap_in_steps());
        let Some(scale) = gap.filter(|_| began.elapsed() < PATIENCE) else {
            break;
        };
        ladder.add(scale, make(scale))?;
    }
    let points = ladder.points();
    let (Some((law, counted)), Some(last)) = (fit::fit(&points), points.last()) else {
        return Ok(None);
    };
    let start = fit::start(&points);
    Ok(Some(Growth {
        seconds: start + (last.seconds - start) * law.factor(last.size, size),
        law,
        counted,
        points,
        name: name.to_owned(),
        size,
    }))
}

struct Ladder<'a> {
    ordinary: &'a Program,
    meter: &'a Meter,
    quota: Quota,
    /// In order of scale.
    rungs: Vec<Rung>,
}

#[derive(Clone, Copy)]
struct Rung {
    scale: f64,
    size: u64,
    /// If the run finished.
    point: Option<Point>,
}

impl Ladder<'_> {
    /// Says whether a larger input is worth a try.
    fn add(&mut self, scale: f64, input: Option<(Vec<u8>, u64)>) -> Result<bool> {
        let Some((text, size)) = input.filter(|input| input.1 > 0) else {
            return Ok(true);
        };
        let mut rung = Rung {
            scale,
            size,
            point: None,
        };
        let mut goes_on = true;
        if let Some(same) = self.rungs.iter().find(|it| it.size == size) {
            rung.point = same.point;
        } else {
            match self.time(&text)? {
                Ok(seconds) => {
                    rung.point = Some(Point {
                        size,
                        input_bytes: text.len(),
                        seconds,
                        steps: self.steps(&text, size)?,
                    });
                }
                // A crash on a tiny input says nothing of the larger ones.
                Err(exit) => goes_on = matches!(exit, Exit::Code(_) | Exit::Signal(_)),
            }
        }
        let place = self.rungs.partition_point(|it| it.scale < scale);
        self.rungs.insert(place, rung);
        Ok(goes_on)
    }

    fn time(&self, text: &[u8]) -> Result<Result<f64, Exit>> {
        let mut least = f64::MAX;
        for _ in 0..3 {
            let run = run::run(self.ordinary, files::unnamed(text)?, &self.quota)?;
            if run.exit != Exit::Code(0) {
                return Ok(Err(run.exit));
            }
            least = least.min(run.usage.cpu.as_secs_f64());
            if least > SHORT {
                break;
            }
        }
        Ok(Ok(least))
    }

    fn steps(&self, text: &[u8], size: u64) -> Result<Option<u64>> {
        let is_too_long = |it: &Point| it.size < size && it.steps.is_none();
        if !self.meter.counts() || self.points().iter().any(is_too_long) {
            return Ok(None);
        }
        let reading = self.meter.count_within(text, BUDGET, RUN_TIME)?;
        Ok((reading.exit == Exit::Code(0) && !reading.over_budget).then_some(reading.steps))
    }

    fn points(&self) -> Vec<Point> {
        let mut points: Vec<Point> = self.rungs.iter().filter_map(|it| it.point).collect();
        points.sort_by_key(|it| it.size);
        points.dedup_by_key(|it| it.size);
        points
    }

    /// The middle of the widest gap that may hide a measurable run, while more are wanted.
    fn gap_in_time(&self) -> Option<f64> {
        let points = self.points();
        let floor = fit::start(&points) + MEASURABLE;
        if points.iter().filter(|it| it.seconds >= floor).count() >= WANTED {
            return None;
        }
        let width = |pair: &[Rung]| {
            let high = pair[1]
                .point
                .map_or(2.0 * RUN_TIME.as_secs_f64(), |it| it.seconds);
            let has_room = pair[1].size > pair[0].size + 1 && high > 1.5 * floor;
            let low = pair[0].point.filter(|_| has_room)?.seconds.max(floor);
            Some((high / low, (pair[0].scale * pair[1].scale).sqrt()))
        };
        let gaps = self.rungs.windows(2).filter_map(width);
        Some(gaps.max_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    /// The same for runs that are too short to time: the last gap below one with enough steps.
    fn gap_in_steps(&self) -> Option<f64> {
        let is_countable = |it: &Point| it.steps.is_some_and(|steps| steps as f64 >= COUNTABLE);
        let has_room = |pair: &&[Rung]| {
            pair[1].size > pair[0].size + 1 && pair[1].point.as_ref().is_some_and(is_countable)
        };
        let pair = self.rungs.windows(2).rfind(has_room)?;
        let is_wanted = self.points().into_iter().filter(is_countable).count() < WANTED;
        is_wanted.then(|| (pair[0].scale * pair[1].scale).sqrt())
    }
}
