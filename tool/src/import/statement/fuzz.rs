//! Statements that are cut, shuffled and spliced are read or refused, and never cause a panic.

use super::page::tests::{COPIED, HTML, KOREAN, MARKDOWN};
use crate::base::random::Random;

const PROSE: &str = "A. Roads\ntime limit per test1 second\nCount the roads.\nInput\n\
    The first line has $t$ ($1 \\le t \\le 10$), the number of test cases.\n\
    The first line of each test case has $n$ and $m$ ($2 \\le n \\le 10^5$, $1 \\le m \\le \\frac{n(n-1)}{2}$).\n\
    Each of the next $m$ lines has $u_i$ and $v_i$ ($1 \\le u_i, v_i \\le n$, $u_i \\ne v_i$).\n\
    Output\nPrint any road.\nExample\nInputCopy\n1\n3 2\n1 2\n2 3\nOutputCopy\n1 2\n";

#[rustfmt::skip]
const SPLINTERS: [&str; 20] = [
    "$", "`", "```", "\\", "{", "}", "(", "|", "_", "^", "\n", " ", "≤", "…", "0", "-", "99999999999999999999999999999999999999999", "<", "é", "\u{200b}",
];

fn mangled(text: &str, random: &mut Random) -> String {
    let mut pieces: Vec<&str> = match random.index(3) {
        0 => text.split_inclusive('\n').collect(),
        1 => text.split_inclusive([' ', '\n']).collect(),
        _ => text.split_inclusive(|_| true).collect(),
    };
    for _ in 0..=random.index(6) {
        let start = random.index(pieces.len() + 1);
        let end = pieces.len().min(start + random.index(12));
        match random.index(8) {
            0 => pieces.truncate(start),
            1 | 2 => drop(pieces.drain(start..end)),
            3 | 4 => random.shuffle(&mut pieces[start..end]),
            5 => drop(pieces.splice(start..start, pieces[start..end].to_vec())),
            _ => pieces.insert(start, random.choose(&SPLINTERS)),
        }
    }
    pieces.concat()
}

#[test]
fn a_mangled_statement_causes_no_panic() {
    let mut formats = 0;
    for seed in 0..250 {
        let mut random = Random::new(seed);
        let text = random.choose(&[MARKDOWN, HTML, COPIED, KOREAN, PROSE]);
        let text = mangled(text, &mut random);
        let read = std::panic::catch_unwind(|| super::read(&text));
        let read = read.unwrap_or_else(|_| panic!("seed {seed} panics:\n{text}"));
        formats += usize::from(read.is_ok_and(|it| it.format.is_some()));
    }
    assert!(
        formats > 25,
        "only {formats} statements got as far as a format"
    );
}
