//! Byte shuffles that move masks between 8 lanes and memory, for AVX2 and NEON.

/// In a shuffle, these bytes select nothing.
pub const NOTHING: u16 = 0x8080;

pub static PUSH: [[u16; 8]; 256] = shuffles(true);
pub static POP: [[u16; 8]; 256] = shuffles(false);

/// For each set of 8 lanes, the shuffle that packs them at the start, or fills them from the end.
const fn shuffles(push: bool) -> [[u16; 8]; 256] {
    const fn bytes_of(lane: usize) -> u16 {
        0x0100 + 0x0202 * lane as u16
    }
    let (mut table, mut i) = ([[NOTHING; 8]; 256], 0_usize);
    while i < 256 * 8 {
        let (set, lane) = (i / 8, i % 8);
        let rank = (set % (1 << lane)).count_ones() as usize;
        match (set >> lane & 1, push) {
            (1, true) => table[set][rank] = bytes_of(lane),
            (1, false) => table[set][lane] = bytes_of(7 - rank),
            _ => {}
        }
        i += 1;
    }
    table
}
