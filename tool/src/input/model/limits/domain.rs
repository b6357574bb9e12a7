//! The numbers that one value may take, once the earlier values are known.

/// No limit goes further from zero, so that the size of any range fits an `i128`.
pub const LARGEST: i128 = 4 * 10_i128.pow(37);

/// An ordered set of whole numbers. A number's rank is how many of them are smaller.
#[derive(Clone, Debug)]
pub struct Domain {
    /// The first and last number of each run. Runs ascend and do not overlap.
    runs: Vec<(i128, i128)>,
    step: i128,
}

impl Domain {
    /// Every `step`th number of each span, from `floor` to `ceiling`. Only one span may have a step.
    pub fn new(
        spans: impl IntoIterator<Item = (i128, i128)>,
        step: i128,
        floor: i128,
        ceiling: i128,
    ) -> Self {
        let (floor, ceiling) = (floor.max(-LARGEST), ceiling.min(LARGEST));
        let clipped = spans.into_iter().filter_map(|(low, high)| {
            let (mut first, mut last) = (low.max(floor), high.min(ceiling));
            if step > 1 && first <= last {
                first += (low.rem_euclid(step) - first).rem_euclid(step);
                last -= (last - first).rem_euclid(step);
            }
            (first <= last).then_some((first, last))
        });
        let mut runs: Vec<_> = clipped.collect();
        runs.sort_unstable();
        runs.dedup_by(|next, run| {
            let overlaps = next.0 <= run.1;
            if overlaps {
                run.1 = run.1.max(next.1);
            }
            overlaps
        });
        Self { runs, step }
    }

    pub fn between(low: i128, high: i128) -> Self {
        Self::new([(low, high)], 1, low, high)
    }

    /// The part from `low` to `high`.
    pub fn within(&self, low: i128, high: i128) -> Self {
        Self::new(self.runs.iter().copied(), self.step, low, high)
    }

    /// The even numbers, unless the set has a step of its own.
    pub fn evens(self) -> Self {
        if self.step > 1 {
            return self;
        }
        let spans = self.runs.iter().map(|run| (run.0 + (run.0 & 1), run.1));
        Self::new(spans, 2, -LARGEST, LARGEST)
    }

    pub fn remove(&mut self, number: i128) {
        if self.contains(number) {
            let at = self.runs.partition_point(|run| run.1 < number);
            let (first, last) = self.runs[at];
            let parts = [(first, number - self.step), (number + self.step, last)];
            self.runs
                .splice(at..=at, parts.into_iter().filter(|run| run.0 <= run.1));
        }
    }

    pub fn contains(&self, number: i128) -> bool {
        self.runs.iter().any(|&(first, last)| {
            (first..=last).contains(&number)
                && (self.step == 1 || (number - first) % self.step == 0)
        })
    }

    pub fn count(&self) -> i128 {
        self.runs.iter().map(|&run| self.size(run)).sum()
    }

    pub fn first(&self) -> Option<i128> {
        self.runs.first().map(|run| run.0)
    }

    pub fn last(&self) -> Option<i128> {
        self.runs.last().map(|run| run.1)
    }

    /// The number of that rank, or the nearest end. An empty set gives 0.
    pub fn nth(&self, rank: i128) -> i128 {
        let mut rank = rank.max(0);
        for &run in &self.runs {
            if rank < self.size(run) {
                return run.0 + rank * self.step;
            }
            rank -= self.size(run);
        }
        self.last().unwrap_or(0)
    }

    /// How many are smaller than `number`, which need not be in the set.
    pub fn rank(&self, number: i128) -> i128 {
        let below = self.runs.iter().filter(|run| run.0 < number);
        below
            .map(|&(first, last)| self.size((first, last.min(number - 1))))
            .sum()
    }

    fn size(&self, (first, last): (i128, i128)) -> i128 {
        match self.step {
            1 => last - first + 1,
            step => (last - first) / step + 1,
        }
    }
}
