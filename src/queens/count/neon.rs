//! The kernel for 64-bit Arm: 16 lanes, in two registers.
//!
//! Getting a bit for each lane out of a vector is slow there, so two halves share that wait.
//!
//! SAFETY: an intrinsic needs its instructions, and a `Neon` exists only once they are detected.
//! Each use that needs more than that says so.

use std::arch::aarch64::*;

use super::expand::Lanes;
use super::layout::COLUMNS;
use super::shuffles::{POP, PUSH};

/// Each lane's bit.
const BITS: [[u16; 8]; 2] = [
    [1, 2, 4, 8, 16, 32, 64, 128],
    [256, 512, 1024, 2048, 4096, 8192, 16384, 32768],
];

#[derive(Clone, Copy)]
pub struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        // The shuffles take a mask's low byte to be its first.
        let found = std::arch::is_aarch64_feature_detected!("neon");
        (found && cfg!(target_endian = "little")).then_some(Self(()))
    }

    #[inline(always)]
    fn load(self, masks: &[u16]) -> uint16x8_t {
        // SAFETY: the slice has 8 masks.
        unsafe { vld1q_u16(masks[..8].as_ptr()) }
    }

    #[inline(always)]
    fn bytes(self, masks: &[u16]) -> uint8x16_t {
        unsafe { vreinterpretq_u8_u16(self.load(masks)) }
    }

    #[inline(always)]
    fn plan(self, shuffles: &[[u16; 8]; 256], lanes: u32) -> ([uint8x16_t; 2], usize) {
        let [low, high, ..] = lanes.to_le_bytes();
        let shuffle = |set| self.bytes(&shuffles[usize::from(set)]);
        ([shuffle(low), shuffle(high)], low.count_ones() as usize)
    }
}

#[inline(always)]
fn halves<T>(half: impl Fn(usize) -> T) -> [T; 2] {
    [half(0), half(1)]
}

impl Lanes for Neon {
    const WIDTH: usize = 16;
    const BATCH: usize = 1024;
    const DELAY: usize = 4;
    type Row = [uint16x8_t; 2];
    /// Where the column's two bytes are in a table.
    type Column = [uint8x16_t; 2];
    /// The masks from the last column backwards, since a column is found by its leading zeros.
    type Table = [u16; COLUMNS];
    /// A shuffle for each half, and how many lanes of the low half it moves.
    type Plan = ([uint8x16_t; 2], usize);

    /// Every system that has `std` on this processor is compiled with NEON.
    #[inline(never)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn table(self, mut masks: [u16; COLUMNS]) -> Self::Table {
        masks.reverse();
        masks
    }

    #[inline(always)]
    fn zero(self) -> Self::Row {
        [unsafe { vdupq_n_u16(0) }; 2]
    }

    #[inline(always)]
    fn min(self, a: Self::Row, b: Self::Row) -> Self::Row {
        halves(|half| unsafe { vminq_u16(a[half], b[half]) })
    }

    #[inline(always)]
    fn or(self, a: Self::Row, b: Self::Row) -> Self::Row {
        halves(|half| unsafe { vorrq_u16(a[half], b[half]) })
    }

    #[inline(always)]
    fn take_lowest(self, row: Self::Row) -> (Self::Column, Self::Row) {
        unsafe {
            let less = halves(|half| vsubq_u16(row[half], vdupq_n_u16(1)));
            let column = halves(|half| {
                let zeros = vclzq_u16(vbicq_u16(row[half], less[half]));
                vreinterpretq_u8_u16(vmlaq_n_u16(vdupq_n_u16(0x0100), zeros, 0x0202))
            });
            (column, halves(|half| vandq_u16(row[half], less[half])))
        }
    }

    #[inline(always)]
    fn remove(self, row: Self::Row, table: &Self::Table, column: Self::Column) -> Self::Row {
        let table = uint8x16x2_t(self.bytes(table), self.bytes(&table[8..]));
        halves(|half| unsafe {
            let attacked = vreinterpretq_u16_u8(vqtbl2q_u8(table, column[half]));
            vbicq_u16(row[half], attacked)
        })
    }

    #[inline(always)]
    fn check(
        self,
        least: Self::Row,
        next: Self::Row,
        others: Self::Row,
        rest: usize,
    ) -> (u32, Self::Row) {
        unsafe {
            let rest = vdupq_n_u16(rest as u16);
            let found = halves(|half| vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u16(others[half]))));
            let next = halves(|half| {
                // All ones if the rest need every column they offer.
                let tight = vceqq_u16(found[half], rest);
                vbicq_u16(next[half], vandq_u16(tight, others[half]))
            });
            let enough = halves(|half| vcgeq_u16(found[half], rest));
            (self.occupied(self.min(self.min(least, next), enough)), next)
        }
    }

    #[inline(always)]
    fn occupied(self, row: Self::Row) -> u32 {
        unsafe {
            let [low, high] =
                halves(|half| vandq_u16(vtstq_u16(row[half], row[half]), self.load(&BITS[half])));
            vaddvq_u16(vorrq_u16(low, high)).into()
        }
    }

    #[inline(always)]
    fn plan_pop(self, vacant: u32) -> Self::Plan {
        self.plan(&POP, vacant)
    }

    #[inline(always)]
    fn pop(self, (shuffles, taken): Self::Plan, row: Self::Row, top: &[u16]) -> Self::Row {
        let stored = [self.bytes(&top[8..]), self.bytes(&top[8 - taken..])];
        halves(|half| unsafe {
            let row = vreinterpretq_u8_u16(row[half]);
            vreinterpretq_u16_u8(vqtbx1q_u8(row, stored[half], shuffles[half]))
        })
    }

    #[inline(always)]
    fn plan_push(self, chosen: u32) -> Self::Plan {
        self.plan(&PUSH, chosen)
    }

    #[inline(always)]
    fn push(self, (shuffles, taken): Self::Plan, row: Self::Row, free: &mut [u16]) {
        // SAFETY: each slice has 16 bytes, and the stores need no alignment.
        unsafe {
            let [low, high] =
                halves(|half| vqtbl1q_u8(vreinterpretq_u8_u16(row[half]), shuffles[half]));
            vst1q_u8(free[..8].as_mut_ptr().cast(), low);
            vst1q_u8(free[taken..][..8].as_mut_ptr().cast(), high);
        }
    }
}
