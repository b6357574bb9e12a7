//! The law that runs at several sizes follow.

/// Less CPU time than this, in seconds beyond the program's start, is mostly noise.
pub const MEASURABLE: f64 = 0.002;
/// Fewer steps than this are mostly the constant ones.
pub const COUNTABLE: f64 = 200.0;
/// A law is fitted to the largest runs, which cost at least this share of the last.
const TOP: f64 = 1.0 / 30.0;
/// Caches make time grow this much faster than steps, and reading this much slower.
const TIME_OVER_STEPS: std::ops::RangeInclusive<f64> = -0.7..=0.5;
/// Steps that would take longer than this each, in seconds, are not where the time goes.
const SLOWEST_STEP: f64 = 2e-6;

/// One run.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub size: u64,
    pub input_bytes: usize,
    /// The ordinary build's CPU time.
    pub seconds: f64,
    pub steps: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Law {
    /// With this exponent.
    Power(f64),
    /// With this factor for each step of the size.
    Exponential(f64),
}

impl Law {
    /// How many times as long the size `to` takes as `from`.
    pub fn factor(self, from: u64, to: u64) -> f64 {
        match self {
            Self::Power(exponent) => (to as f64 / from as f64).powf(exponent),
            Self::Exponential(base) => base.powf(to as f64 - from as f64),
        }
    }
}

/// The law of `points`, which are in order of size, and whether it comes from their steps.
///
/// Steps have no noise, so they decide wherever the times bear them out.
pub fn fit(points: &[Point]) -> Option<(Law, bool)> {
    let start = start(points);
    let timed = |it: &Point| Some(it.seconds - start).filter(|&time| time >= MEASURABLE);
    let counted = |it: &Point| Some(it.steps? as f64).filter(|&steps| steps >= COUNTABLE);
    let by_time = law(&series(points, timed));
    let last_counted = points
        .iter()
        .rev()
        .find_map(|it| Some((counted(it)?, it.seconds - start)));
    let are_enough = last_counted.is_some_and(|(steps, time)| steps * SLOWEST_STEP >= time);
    match (law(&series(points, counted)), by_time) {
        (Some(Law::Power(steps)), Some(Law::Power(time)))
            if are_enough && TIME_OVER_STEPS.contains(&(time - steps)) =>
        {
            Some((Law::Power(steps), true))
        }
        (Some(steps @ Law::Exponential(_)), _) | (Some(steps), None) => Some((steps, true)),
        (_, Some(Law::Power(time))) => {
            Some((Law::Power(without_reading(points, start, time)), false))
        }
        (_, time) => Some((time?, false)),
    }
}

/// What the program takes whatever the input.
pub fn start(points: &[Point]) -> f64 {
    points.iter().map(|it| it.seconds).fold(f64::MAX, f64::min)
}

fn series(points: &[Point], cost: impl Fn(&Point) -> Option<f64>) -> Vec<(f64, f64)> {
    let pair = |it: &Point| Some((it.size as f64, cost(it)?));
    points.iter().filter_map(pair).collect()
}

fn law(all: &[(f64, f64)]) -> Option<Law> {
    let (last_size, last_cost) = *all.last()?;
    let is_top =
        |&(size, cost): &(f64, f64)| cost >= last_cost * TOP && size >= last_size * TOP * TOP;
    let first = all.iter().position(is_top)?;
    let top = &all[first.min(all.len().checked_sub(3)?)..];
    let (exponent, _) = line(top, f64::ln);
    // A high power bends the other way on a log-log plot.
    let is_exponential = exponent > 4.5 && line(all, |size| size).1 < line(all, f64::ln).1;
    Some(if is_exponential || exponent > 12.0 {
        Law::Exponential(line(top, |size| size).0.exp())
    } else {
        Law::Power(exponent.max(0.0))
    })
}

/// The slope of log cost against `axis` of the size, by least squares, and the squares that are left.
fn line(pairs: &[(f64, f64)], axis: fn(f64) -> f64) -> (f64, f64) {
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        let terms = pairs.iter().map(|&(size, cost)| of(axis(size), cost.ln()));
        terms.sum::<f64>() / pairs.len() as f64
    };
    let (x0, y0) = (mean(&|x, _| x), mean(&|_, y| y));
    let slope = mean(&|x, y| (x - x0) * (y - y0)) / mean(&|x, _| (x - x0).powi(2));
    (slope, mean(&|x, y| (y - y0 - slope * (x - x0)).powi(2)))
}

/// The exponent k for which a·bytes + b·sizeᵏ fits the times best, where time outgrows the input.
///
/// Reading hides the work at small sizes, so the `plain` slope is too low.
fn without_reading(points: &[Point], start: f64, plain: f64) -> f64 {
    let points: Vec<Point> = (points.iter().copied())
        .filter(|it| it.seconds - start >= MEASURABLE)
        .collect();
    let bytes = series(&points, |it| Some(it.input_bytes.max(1) as f64));
    let reading = line(&bytes, f64::ln).0;
    if plain < reading + 0.35 || reading < 0.5 {
        return plain;
    }
    let misfit = |exponent: f64| {
        // Each row is divided by its time, so that errors are relative.
        let rows = points.iter().map(|it| {
            let time = it.seconds - start;
            let work = (it.size as f64).powf(exponent);
            (it.input_bytes as f64 / time, work / time)
        });
        let sum = |of: &dyn Fn(f64, f64) -> f64| rows.clone().map(|(u, v)| of(u, v)).sum::<f64>();
        let (uu, uv, vv) = (sum(&|u, _| u * u), sum(&|u, v| u * v), sum(&|_, v| v * v));
        let (u1, v1) = (sum(&|u, _| u), sum(&|_, v| v));
        let a = ((u1 * vv - v1 * uv) / (uu * vv - uv * uv)).max(0.0);
        // Nothing reads more slowly than this, in seconds a byte; the rest is noise.
        let a = a.min(20e-9);
        let b = (v1 - a * uv) / vv;
        sum(&|u, v| (a * u + b * v - 1.0).powi(2))
    };
    // Caches bend the times in the same way, so only the next whole power gets the benefit.
    let whole = (plain - 0.1).ceil();
    if misfit(whole) < misfit(plain) {
        whole
    } else {
        plain
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Cost = fn(f64) -> f64;

    /// Runs of a program that reads 7 bytes an element, with a tenth of noise in its time.
    fn runs(sizes: impl Iterator<Item = u64>, steps: Cost, seconds: Cost) -> Vec<Point> {
        let point = |(size, noise): (u64, f64)| Point {
            size,
            input_bytes: 7 * size as usize,
            seconds: 0.001 + noise * (50e-9 * size as f64 + seconds(size as f64)),
            steps: Some(steps(size as f64) as u64),
        };
        sizes
            .zip([1.0, 1.1, 0.95].into_iter().cycle())
            .map(point)
            .collect()
    }

    fn exponent(largest: u32, steps: Cost, seconds: Cost) -> f64 {
        match fit(&runs((2..=largest).map(|it| 1 << it), steps, seconds)) {
            Some((Law::Power(exponent), _)) => exponent,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn powers_are_found_whether_or_not_the_steps_show_the_work() {
        let laws: [(f64, u32, Cost, Cost); 5] = [
            (1.0, 20, |n| n, |n| 1e-9 * n),
            (1.0, 20, |n| n * n.log2(), |n| 5e-9 * n * n.log2()),
            (2.0, 15, |n| n * n / 2.0, |n| 1e-9 * n * n),
            (3.0, 10, |n| n * n * n / 6.0, |n| 1e-9 * n * n * n),
            // Reading takes longer than the work at all but the two largest sizes.
            (2.0, 20, |n| n * n, |n| 2e-13 * n * n),
        ];
        for (right, largest, steps, seconds) in laws {
            for steps in [steps, |_| 1.0] {
                let found = exponent(largest, steps, seconds);
                assert!((found - right).abs() < 0.25, "{found} for {right}");
            }
        }
    }

    #[test]
    fn time_decides_where_the_steps_tell_another_story() {
        assert!((exponent(15, |n| n, |n| 1e-9 * n * n) - 2.0).abs() < 0.25);
        assert!((exponent(20, |n| n * n, |_| 0.0) - 1.0).abs() < 0.25);
    }

    #[test]
    fn an_exponential_is_told_from_a_high_power() {
        let doubling = runs((4..=28).step_by(2), f64::exp2, |n| 1e-9 * n.exp2());
        let Some((Law::Exponential(base), _)) = fit(&doubling) else {
            panic!()
        };
        assert!((base - 2.0).abs() < 0.01);
        assert!((exponent(6, |n| n.powi(5), |n| 1e-9 * n.powi(5)) - 5.0).abs() < 0.25);
    }

    #[test]
    fn too_little_to_measure_has_no_law() {
        assert_eq!(fit(&runs(1..9, |n| n, |_| 0.0)), None);
        assert_eq!(fit(&[]), None);
    }
}
