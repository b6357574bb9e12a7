//! SplitMix64, so that a seed gives the same input on every platform and in every release.

pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// A number in `0..count`, or 0 if there is none.
    pub fn below(&mut self, count: i128) -> i128 {
        let (count, bits) = (count.max(1) as u128, u128::from(self.bits()));
        match count >> 64 {
            0 => ((bits * count) >> 64) as i128,
            _ => ((bits << 64 | u128::from(self.bits())) % count) as i128,
        }
    }

    pub fn index(&mut self, count: usize) -> usize {
        self.below(count as i128) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.index(count) == 0
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// `size` different numbers of `0..count`, in any order. There must be that many.
    pub fn sample(&mut self, size: usize, count: i128) -> Vec<i128> {
        if count <= 4 * size as i128 {
            let mut all: Vec<_> = (0..count).collect();
            self.shuffle(&mut all);
            all.truncate(size);
            return all;
        }
        let mut seen = std::collections::HashSet::new();
        let draws = std::iter::repeat_with(|| self.below(count));
        draws
            .filter(|&number| seen.insert(number))
            .take(size)
            .collect()
    }
}
