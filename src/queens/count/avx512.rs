//! The kernel for AVX-512 with VBMI2 and BITALG, as on Ice Lake and Zen 4: 32 lanes.
//!
//! SAFETY: an intrinsic needs its instructions, and an `Avx512` exists only once they are
//! detected. Each use that needs more than that says so.

use std::arch::x86_64::*;

use super::expand::Lanes;
use super::layout::COLUMNS;

#[derive(Clone, Copy)]
pub struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }

    #[inline(always)]
    fn load(self, masks: &[u16]) -> __m512i {
        // SAFETY: the slice has 64 bytes, and the load needs no alignment.
        unsafe { _mm512_loadu_epi16(masks[..32].as_ptr().cast()) }
    }
}

/// 0, 1, … 31.
const RISING: [u16; 32] = {
    let (mut lanes, mut i) = ([0; 32], 0);
    while i < 32 {
        lanes[i] = i as u16;
        i += 1;
    }
    lanes
};

impl Lanes for Avx512 {
    const WIDTH: usize = 32;
    const BATCH: usize = 2048;
    const DELAY: usize = 1;
    type Row = __m512i;
    type Column = __m512i;
    type Table = [u16; 32];
    /// The lanes to change, and where each takes its mask from.
    type Plan = (u32, __m512i);

    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512bw,avx512vbmi2,avx512bitalg,popcnt")]
        unsafe fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found these features.
        unsafe { enabled(work) }
    }

    fn table(self, masks: [u16; COLUMNS]) -> [u16; 32] {
        std::array::from_fn(|column| masks[column % COLUMNS])
    }

    #[inline(always)]
    fn zero(self) -> __m512i {
        unsafe { _mm512_setzero_si512() }
    }

    #[inline(always)]
    fn min(self, a: __m512i, b: __m512i) -> __m512i {
        unsafe { _mm512_min_epu16(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn take_lowest(self, row: __m512i) -> (__m512i, __m512i) {
        unsafe {
            let less = _mm512_sub_epi16(row, _mm512_set1_epi16(1));
            let trailing_zeros = _mm512_popcnt_epi16(_mm512_andnot_si512(row, less));
            (trailing_zeros, _mm512_and_si512(row, less))
        }
    }

    #[inline(always)]
    fn remove(self, row: __m512i, table: &[u16; 32], column: __m512i) -> __m512i {
        unsafe { _mm512_andnot_si512(_mm512_permutexvar_epi16(column, self.load(table)), row) }
    }

    #[inline(always)]
    fn check(self, least: __m512i, next: __m512i, others: __m512i, rest: usize) -> (u32, __m512i) {
        unsafe {
            let found = _mm512_popcnt_epi16(others);
            let enough = _mm512_cmpge_epi16_mask(found, _mm512_set1_epi16(rest as i16));
            // All ones if the rest need every column they offer, and zero if they can spare one.
            let tight = _mm512_sub_epi16(found, _mm512_set1_epi16(rest as i16 + 1));
            let next = _mm512_andnot_si512(_mm512_and_si512(tight, others), next);
            let least = self.min(least, next);
            (_mm512_mask_test_epi16_mask(enough, least, least), next)
        }
    }

    #[inline(always)]
    fn occupied(self, row: __m512i) -> u32 {
        unsafe { _mm512_test_epi16_mask(row, row) }
    }

    #[inline(always)]
    fn plan_pop(self, vacant: u32) -> Self::Plan {
        unsafe {
            let falling = _mm512_sub_epi16(_mm512_set1_epi16(31), self.load(&RISING));
            (vacant, _mm512_mask_expand_epi16(falling, vacant, falling))
        }
    }

    #[inline(always)]
    fn pop(self, (vacant, from): Self::Plan, row: __m512i, top: &[u16]) -> __m512i {
        unsafe { _mm512_mask_permutexvar_epi16(row, vacant, from, self.load(top)) }
    }

    #[inline(always)]
    fn plan_push(self, chosen: u32) -> Self::Plan {
        let rising = self.load(&RISING);
        unsafe { (chosen, _mm512_mask_compress_epi16(rising, chosen, rising)) }
    }

    #[inline(always)]
    fn push(self, (_, from): Self::Plan, row: __m512i, free: &mut [u16]) {
        let free = free[..32].as_mut_ptr();
        // SAFETY: the slice has 64 bytes, and the store needs no alignment.
        unsafe { _mm512_storeu_epi16(free.cast(), _mm512_permutexvar_epi16(from, row)) }
    }
}
