//! The kernel for any processor: one lane, in an ordinary integer.

use super::expand::{Lanes, COLUMNS};

#[derive(Clone, Copy)]
pub struct Portable;

impl Lanes for Portable {
    const WIDTH: usize = 1;
    type Row = u16;
    type Column = usize;
    type Table = [u16; COLUMNS];
    /// All ones if the lane is vacant. Masking with it spares a branch that cannot be predicted.
    type Plan = u16;

    #[inline(never)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn table(self, masks: [u16; COLUMNS]) -> Self::Table {
        masks.map(|mask| !mask)
    }

    #[inline(always)]
    fn zero(self) -> u16 {
        0
    }

    #[inline(always)]
    fn min(self, a: u16, b: u16) -> u16 {
        a.min(b)
    }

    #[inline(always)]
    fn or(self, a: u16, b: u16) -> u16 {
        a | b
    }

    #[inline(always)]
    fn take_lowest(self, row: u16) -> (usize, u16) {
        (
            row.trailing_zeros() as usize % COLUMNS,
            row & row.wrapping_sub(1),
        )
    }

    #[inline(always)]
    fn remove(self, row: u16, table: &Self::Table, column: usize) -> u16 {
        row & table[column]
    }

    #[inline(always)]
    fn check(self, least: u16, next: u16, others: u16, rest: usize) -> (u32, u16) {
        let (own, found) = (next & !others, (next | others).count_ones() as usize);
        let promising = (least.min(next) != 0) & (found > rest);
        (promising.into(), own | (next * u16::from(own == 0)))
    }

    #[inline(always)]
    fn occupied(self, row: u16) -> u32 {
        u32::from(row != 0)
    }

    #[inline(always)]
    fn plan_pop(self, vacant: u32) -> u16 {
        (vacant as u16).wrapping_neg()
    }

    #[inline(always)]
    fn pop(self, vacant: u16, row: u16, top: &[u16]) -> u16 {
        row ^ (row ^ top[0]) & vacant
    }

    #[inline(always)]
    fn plan_push(self, _chosen: u32) -> u16 {
        0
    }

    #[inline(always)]
    fn push(self, _plan: u16, row: u16, free: &mut [u16]) {
        free[0] = row;
    }
}
