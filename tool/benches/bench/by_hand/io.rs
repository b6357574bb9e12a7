//! The baseline of the `io` benchmark, a program of its own: its argument names the problem.
//!
//! It trusts its input wholly, checks nothing, and calls the system for 64 KiB at a time.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::FromRawFd;

use algo::graph::Graph;

const BLOCK: usize = 1 << 16;
/// More than a number and its separator, plus the eight bytes touched at once.
const SLACK: usize = 64;
const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

struct Scanner {
    file: File,
    bytes: Vec<u8>,
    at: usize,
    end: usize,
}

impl Scanner {
    #[cold]
    fn refill(&mut self) {
        self.bytes.copy_within(self.at..self.end, 0);
        (self.at, self.end) = (0, self.end - self.at);
        self.end += self.file.read(&mut self.bytes[self.end..BLOCK]).unwrap();
    }

    /// A number, which exactly one space or newline must follow.
    #[inline(always)]
    fn number(&mut self) -> u64 {
        if self.end - self.at < SLACK {
            self.refill();
        }
        let mut value = 0;
        loop {
            // SAFETY: the benchmark's numbers end by `BLOCK`, and `SLACK` bytes follow that.
            let word = unsafe {
                self.bytes
                    .as_ptr()
                    .add(self.at)
                    .cast::<u64>()
                    .read_unaligned()
            };
            let word = u64::from_le(word);
            let separators = !word & 0x1010_1010_1010_1010;
            if separators == 0 {
                value = value * 100_000_000 + eight_digits(word);
                self.at += 8;
                continue;
            }
            let length = separators.trailing_zeros() as usize / 8;
            self.at += length + 1;
            return value * POWERS[length] + eight_digits(word << 8 << (56 - 8 * length));
        }
    }
}

#[inline(always)]
fn eight_digits(mut word: u64) -> u64 {
    word = (word & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(2561) >> 8;
    word = (word & 0x00ff_00ff_00ff_00ff).wrapping_mul(6_553_601) >> 16;
    (word & 0x0000_ffff_0000_ffff).wrapping_mul(42_949_672_960_001) >> 32
}

struct Printer {
    file: File,
    bytes: Vec<u8>,
    end: usize,
    /// The text of 0000 to 9999.
    table: Vec<u32>,
}

impl Printer {
    #[cold]
    fn flush(&mut self) {
        self.file.write_all(&self.bytes[..self.end]).unwrap();
        self.end = 0;
    }

    #[inline(always)]
    fn put(&mut self, word: u64, length: usize) {
        // SAFETY: a number starts by `BLOCK`, and `SLACK` bytes follow that.
        unsafe {
            self.bytes
                .as_mut_ptr()
                .add(self.end)
                .cast::<u64>()
                .write_unaligned(word.to_le())
        };
        self.end += length;
    }

    #[inline(always)]
    fn group(&mut self, value: u64, leading: bool) {
        let four = |value: u64| u64::from(self.table[value as usize]);
        let word = four(value / 10_000) | four(value % 10_000) << 32;
        let zeros = (word & 0x0f0f_0f0f_0f0f_0f0f | 1 << 56).trailing_zeros() as usize / 8;
        let skip = if leading { zeros } else { 0 };
        self.put(word >> (8 * skip), 8 - skip);
    }

    #[inline(always)]
    fn number(&mut self, value: u64, separator: u8) {
        const E8: u64 = 100_000_000;
        if self.end > BLOCK {
            self.flush();
        }
        if value >= E8 * E8 {
            self.group(value / (E8 * E8), true);
            self.group(value / E8 % E8, false);
            self.group(value % E8, false);
        } else if value >= E8 {
            self.group(value / E8, true);
            self.group(value % E8, false);
        } else {
            self.group(value, true);
        }
        self.put(separator.into(), 1);
    }
}

fn many_aplusb(input: &mut Scanner, output: &mut Printer) {
    for _ in 0..input.number() {
        output.number(input.number() + input.number(), b'\n');
    }
}

/// The search is the solution's own, so that only reading and writing differ.
fn shortest_path(input: &mut Scanner, output: &mut Printer) {
    let [n, m, s, t] = [(); 4].map(|()| input.number() as usize);
    let edges: Vec<_> = (0..m)
        .map(|_| {
            (
                input.number() as usize,
                input.number() as usize,
                input.number(),
            )
        })
        .collect();
    let paths = Graph::directed_weighted(n, &edges).dijkstra([s]);
    let Some((distance, path)) = paths.distance(t).zip(paths.path_to(t)) else {
        return println!("-1");
    };
    output.number(distance, b' ');
    output.number(path.len() as u64 - 1, b'\n');
    for step in path.windows(2) {
        output.number(step[0] as u64, b' ');
        output.number(step[1] as u64, b'\n');
    }
}

fn main() {
    // SAFETY: standard input and output are open, and nothing else closes them.
    let [stdin, stdout] = [0, 1].map(|fd| unsafe { File::from_raw_fd(fd) });
    let text = |n: u32| [1000, 100, 10, 1].map(|unit| b'0' + (n / unit % 10) as u8);
    let mut input = Scanner {
        file: stdin,
        bytes: vec![0; BLOCK + SLACK],
        at: 0,
        end: 0,
    };
    let mut output = Printer {
        file: stdout,
        bytes: vec![0; BLOCK + SLACK],
        end: 0,
        table: (0..10_000).map(|n| u32::from_le_bytes(text(n))).collect(),
    };
    match std::env::args().nth(1).as_deref() {
        Some("lc_many_aplusb") => many_aplusb(&mut input, &mut output),
        Some("lc_shortest_path") => shortest_path(&mut input, &mut output),
        other => panic!("no baseline for {other:?}"),
    }
    output.flush();
}
