//! The kernel for AVX2: 16 lanes.
//!
//! Its one shuffle moves bytes, and only within each half of a vector. So a table is split into
//! low and high bytes, and each half of a vector is pushed and popped by itself.
//!
//! SAFETY: an intrinsic needs its instructions, and an `Avx2` exists only once they are detected.
//! Each use that needs more than that says so.

use std::arch::x86_64::*;

use super::expand::Lanes;
use super::layout::COLUMNS;
use super::shuffles::{NOTHING, POP, PUSH};

/// A de Bruijn sequence: times each single bit, its top four bits are a different number.
const HASH: u16 = 0x09AF;

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }

    #[inline(always)]
    fn load(self, low: &[u16], high: &[u16]) -> __m256i {
        // SAFETY: each slice has 16 bytes, and the load needs no alignment.
        unsafe { _mm256_loadu2_m128i(high[..8].as_ptr().cast(), low[..8].as_ptr().cast()) }
    }

    #[inline(always)]
    fn plan(self, shuffles: &[[u16; 8]; 256], lanes: u32) -> (__m256i, usize) {
        let [low, high, ..] = lanes.to_le_bytes();
        let shuffle = self.load(&shuffles[usize::from(low)], &shuffles[usize::from(high)]);
        (shuffle, low.count_ones() as usize)
    }

    /// A bit for each lane of a comparison's result.
    #[inline(always)]
    fn bits(self, truths: __m256i) -> u32 {
        // Packing gives each half's bits twice over. That is quicker than bringing the halves together.
        let doubled = unsafe { _mm256_movemask_epi8(_mm256_packs_epi16(truths, truths)) };
        doubled as u32 >> 8 & 0xFFFF
    }
}

impl Lanes for Avx2 {
    const WIDTH: usize = 16;
    const BATCH: usize = 1024;
    const DELAY: usize = 4;
    type Row = __m256i;
    /// The column's hash, as shuffles that fetch a low byte and a high byte.
    type Column = [__m256i; 2];
    /// The low bytes and the high bytes by hash, once for each half.
    type Table = [__m256i; 2];
    /// A shuffle, and how many lanes of the low half it moves.
    type Plan = (__m256i, usize);

    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt")]
        unsafe fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found these features.
        unsafe { enabled(work) }
    }

    fn table(self, masks: [u16; COLUMNS]) -> Self::Table {
        [0, 8].map(|shift| {
            let mut bytes = [0; 8];
            for (column, mask) in masks.iter().enumerate() {
                let hash = usize::from(HASH << column >> 12);
                bytes[hash / 2] |= (mask >> shift & 0xFF) << (hash % 2 * 8);
            }
            self.load(&bytes, &bytes)
        })
    }

    #[inline(always)]
    fn zero(self) -> __m256i {
        unsafe { _mm256_setzero_si256() }
    }

    #[inline(always)]
    fn min(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_min_epu16(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_or_si256(a, b) }
    }

    #[inline(always)]
    fn take_lowest(self, row: __m256i) -> (Self::Column, __m256i) {
        unsafe {
            let less = _mm256_sub_epi16(row, _mm256_set1_epi16(1));
            let lowest = _mm256_andnot_si256(less, row);
            let product = _mm256_mullo_epi16(lowest, _mm256_set1_epi16(HASH as i16));
            let hash = _mm256_srli_epi16::<12>(product);
            let low = self.or(hash, _mm256_set1_epi16((NOTHING << 8) as i16));
            let high = self.or(
                _mm256_slli_epi16::<8>(hash),
                _mm256_set1_epi16((NOTHING >> 8) as i16),
            );
            ([low, high], _mm256_and_si256(row, less))
        }
    }

    #[inline(always)]
    fn remove(self, row: __m256i, table: &Self::Table, column: Self::Column) -> __m256i {
        unsafe {
            let low = _mm256_shuffle_epi8(table[0], column[0]);
            let high = _mm256_shuffle_epi8(table[1], column[1]);
            _mm256_andnot_si256(self.or(low, high), row)
        }
    }

    #[inline(always)]
    fn check(self, least: __m256i, next: __m256i, others: __m256i, rest: usize) -> (u32, __m256i) {
        /// The number of bits in each number below 16, a byte each.
        const COUNTS: [u16; 8] = [
            0x0100, 0x0201, 0x0201, 0x0302, 0x0201, 0x0302, 0x0302, 0x0403,
        ];
        unsafe {
            let (counts, nibbles) = (self.load(&COUNTS, &COUNTS), _mm256_set1_epi8(15));
            let low = _mm256_and_si256(others, nibbles);
            let high = _mm256_and_si256(_mm256_srli_epi16::<4>(others), nibbles);
            let by_byte = _mm256_add_epi8(
                _mm256_shuffle_epi8(counts, low),
                _mm256_shuffle_epi8(counts, high),
            );
            let found = _mm256_maddubs_epi16(by_byte, _mm256_set1_epi8(1));
            // All ones if the rest need every column they offer, and zero if they can spare one.
            let tight = _mm256_sub_epi16(found, _mm256_set1_epi16(rest as i16 + 1));
            let next = _mm256_andnot_si256(_mm256_and_si256(tight, others), next);
            let enough = _mm256_subs_epu16(found, _mm256_set1_epi16(rest as i16 - 1));
            (self.occupied(self.min(self.min(least, next), enough)), next)
        }
    }

    #[inline(always)]
    fn occupied(self, row: __m256i) -> u32 {
        self.bits(unsafe { _mm256_cmpeq_epi16(row, self.zero()) }) ^ 0xFFFF
    }

    #[inline(always)]
    fn plan_pop(self, vacant: u32) -> Self::Plan {
        self.plan(&POP, vacant)
    }

    #[inline(always)]
    fn pop(self, (shuffle, taken): Self::Plan, row: __m256i, top: &[u16]) -> __m256i {
        let halves = self.load(&top[8..], &top[8 - taken..]);
        unsafe { _mm256_blendv_epi8(_mm256_shuffle_epi8(halves, shuffle), row, shuffle) }
    }

    #[inline(always)]
    fn plan_push(self, chosen: u32) -> Self::Plan {
        self.plan(&PUSH, chosen)
    }

    #[inline(always)]
    fn push(self, (shuffle, taken): Self::Plan, row: __m256i, free: &mut [u16]) {
        // SAFETY: each slice has 16 bytes, and the stores need no alignment.
        unsafe {
            let packed = _mm256_shuffle_epi8(row, shuffle);
            let (low, high) = (
                _mm256_castsi256_si128(packed),
                _mm256_extracti128_si256::<1>(packed),
            );
            _mm_storeu_si128(free[..8].as_mut_ptr().cast(), low);
            _mm_storeu_si128(free[taken..][..8].as_mut_ptr().cast(), high);
        }
    }
}
