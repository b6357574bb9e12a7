//! The kernel for any processor, in loops that the compiler can vectorise.
//!
//! Plain Rust has no shuffle to look up or move several boards at once. So a word holds two rows
//! of one board, which share a lookup, and a board never moves: a list names the promising ones.
//! It prunes as the vector kernels do, and by the batch, so that no branch depends on a board.

use super::layout::{Layout, COLUMNS};

/// The boards whose children are made together.
const BATCH: usize = 256;
/// The most children of a batch.
const ROOM: usize = BATCH * COLUMNS;
const WORDS: usize = COLUMNS / 2;
/// Keeps the words of one board from competing for one place in the cache.
const STRIDE: usize = ROOM + 80;

/// A board's masks, from the last row backwards, so that filling a row moves no other.
type Words = [u32; WORDS];
/// For a queen in each column, the squares of the later rows that stay safe.
type Safe = [Words; COLUMNS];

/// Boards with equally many rows left.
pub struct Level {
    /// The boards, word by word.
    words: Vec<[u32; STRIDE]>,
    /// Each board's candidates in its next row, or none if it is a dead end.
    next: [u16; ROOM],
    /// For each promising board, its place, above 16 bits for the candidates not yet tried.
    list: [u32; ROOM],
}

/// The ways to complete the boards. `levels` is working memory.
#[inline]
pub fn complete(layout: &Layout, levels: &mut Vec<Level>) -> u64 {
    let depth = layout.rows.len();
    for later in levels.len()..depth {
        levels.push(Level {
            words: vec![[0; STRIDE]; later / 2 + 1],
            next: [0; ROOM],
            list: [0; ROOM],
        });
    }
    let safe = |left| {
        std::array::from_fn(|column| {
            let safe = |distance: usize| !layout.attacks[distance][column];
            pack(layout.distances(left).map(safe), left - 1)
        })
    };
    let safe: Vec<Safe> = (1..=depth).map(safe).collect();
    let mut found = 0;
    for boards in layout.boards.chunks(ROOM) {
        for (place, masks) in boards.iter().enumerate() {
            let words = pack(masks.iter().copied(), depth);
            for (word, stored) in words.into_iter().zip(&mut levels[depth - 1].words) {
                stored[place] = word;
            }
        }
        found += descend(&mut levels[..depth], &safe, boards.len());
    }
    found
}

/// Packs the first `count` masks.
fn pack(masks: impl Iterator<Item = u16>, count: usize) -> Words {
    let mut words = Words::default();
    for (row, mask) in (0..count).rev().zip(masks) {
        words[row / 2] |= u32::from(mask) << (row % 2 * 16);
    }
    words
}

/// The completions of the first `len` boards of the last level. They have a row left for each level.
#[inline]
fn descend(levels: &mut [Level], safe: &[Safe], len: usize) -> u64 {
    let later = levels.len() - 1;
    macro_rules! for_later {
        ($step:ident) => {
            for_later!($step: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
        };
        ($step:ident: $($later:literal)*) => {
            [$($step::<$later>),*][later - 1]
        };
    }
    let (below, [level]) = levels.split_at_mut(later) else {
        unreachable!()
    };
    if later == 0 {
        let filled = level.words[0][..len].iter().filter(|&&row| row != 0);
        return filled.count() as u64;
    }
    let (len, mut found) = (for_later!(check)(level, len), 0);
    for list in level.list[..len].chunks_mut(BATCH) {
        let children = &mut below[later - 1].words;
        let len = for_later!(expand)(list, &level.words, &safe[later], children);
        found += descend(below, safe, len);
    }
    found
}

/// Lists the promising ones of the first `len` boards, which have a next row and `LATER` more,
/// and counts them.
fn check<const LATER: usize>(level: &mut Level, len: usize) -> usize {
    let Level { words, next, list } = level;
    let (words, next) = (&words[..=LATER / 2], &mut next[..len]);
    for (place, next) in next.iter_mut().enumerate() {
        let row = |row: usize| (words[row / 2][place] >> (row % 2 * 16)) as u16;
        let (mut others, mut dead) = (0, false);
        for later in 0..LATER {
            others |= row(later);
            dead |= row(later) == 0;
        }
        let found = others.count_ones() as u16;
        let all_if = |truth| u16::from(truth).wrapping_neg();
        // If the later rows need every column they offer, the next row must take another.
        let taken = others & all_if(found == LATER as u16);
        *next = row(LATER) & !(taken | all_if(dead | (found < LATER as u16)));
    }
    let mut kept = 0;
    for (place, &next) in next.iter().enumerate() {
        list[kept % ROOM] = (place as u32) << 16 | u32::from(next);
        kept += usize::from(next != 0);
    }
    kept
}

/// Writes every child of the listed `parents`, and counts them. A child has `LATER` rows left.
///
/// Each pass tries one candidate of each parent, and keeps the parents that have more.
fn expand<const LATER: usize>(
    mut list: &mut [u32],
    parents: &[[u32; STRIDE]],
    safe: &Safe,
    children: &mut [[u32; STRIDE]],
) -> usize {
    let words = (LATER + 1) / 2;
    let (parents, children, mut len) = (&parents[..words], &mut children[..words], 0);
    while !list.is_empty() {
        let mut kept = 0;
        for index in 0..list.len() {
            let entry = list[index];
            let place = (entry >> 16) as usize % ROOM;
            let safe = &safe[entry.trailing_zeros() as usize % COLUMNS];
            for word in 0..words {
                children[word][len + index] = parents[word][place] & safe[word];
            }
            let untried = entry & (entry - 1);
            list[kept] = untried;
            kept += usize::from(untried as u16 != 0);
        }
        len += list.len();
        list = &mut list[..kept];
    }
    len
}
