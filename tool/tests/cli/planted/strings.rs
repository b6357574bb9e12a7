//! Bugs in solutions that read strings, grids and matrices.

use super::Planted;
use super::Smallest::{AsLongAs, Exactly};

pub const BUGS: &[Planted] = &[
    // The counts must be equal, which takes two brackets, and `()` is balanced.
    Planted {
        id: "brackets_only_counted",
        limits: r#"s = { alphabet = "()", length = "1..=100" }"#,
        reads: "input! { s: String }",
        solution: r#"println!("{}", s.matches('(').count() * 2 == s.len());"#,
        brute: r#"
            println!("{}", (0..s.len()).fold(s, |s, _| s.replace("()", "")).is_empty());"#,
        verdict: "WA",
        smallest: Exactly(")("),
    },
    // The last run is never counted, and must be longer than 1 to matter.
    Planted {
        id: "last_run",
        limits: r#"
            n = "1..=100"
            s = { alphabet = "a-z", length = "n" }"#,
        reads: "input! { n: usize, s: Bytes }",
        solution: r#"
            let (mut best, mut start) = (1, 0);
            for i in 1..n {
                if s[i] != s[start] {
                    best = best.max(i - start);
                    start = i;
                }
            }
            println!("{best}");"#,
        brute: r#"
            let has_run = |&k: &usize| s.windows(k).any(|w| w.iter().all(|&c| c == w[0]));
            println!("{}", (1..=n).filter(has_run).count());"#,
        verdict: "WA",
        smallest: Exactly("2 aa"),
    },
    // A match is missed only after a false start. That takes a pattern of two letters, and a letter
    // before the match.
    Planted {
        id: "no_backing_up",
        limits: r#"
            s = { alphabet = "a-z", length = "1..=100" }
            t = { alphabet = "a-z", length = "1..=100" }"#,
        reads: "input! { s: String, t: String }",
        solution: r#"
            let mut matched = 0;
            for c in s.bytes() {
                if matched < t.len() {
                    matched = if c == t.as_bytes()[matched] { matched + 1 } else { 0 };
                }
            }
            println!("{}", matched == t.len());"#,
        brute: r#"println!("{}", s.contains(&t));"#,
        verdict: "WA",
        smallest: Exactly("aab ab"),
    },
    // Going only right and down is enough in a single row or column. In 2 × 2, an island that lacks
    // the top left corner counts twice.
    Planted {
        id: "flood_goes_two_ways",
        limits: r#"
            h = "1..=20"
            w = "1..=20"
            grid = { alphabet = ".#", length = "w" }"#,
        reads: "input! { h: usize, w: usize, mut grid: [Chars; h] }",
        solution: r#"
            fn sink(grid: &mut [Vec<char>], r: usize, c: usize) -> bool {
                let land = r < grid.len() && c < grid[r].len() && grid[r][c] == '#';
                if land {
                    grid[r][c] = '.';
                    sink(grid, r + 1, c);
                    sink(grid, r, c + 1);
                }
                land
            }
            println!("{}", (0..h * w).filter(|i| sink(&mut grid, i / w, i % w)).count());"#,
        brute: r#"
            let mut islands: Vec<Vec<usize>> = Vec::new();
            for i in (0..h * w).filter(|i| grid[i / w][i % w] == '#') {
                let touches = |&j: &usize| (i / w).abs_diff(j / w) + (i % w).abs_diff(j % w) == 1;
                let (near, far): (Vec<_>, _) = islands.into_iter().partition(|s| s.iter().any(touches));
                islands = far;
                islands.push([near.concat(), vec![i]].concat());
            }
            println!("{}", islands.len());"#,
        verdict: "WA",
        smallest: Exactly("2 2 .# ##"),
    },
    // A single row or column leaves no choice, and in 2 × 2 the paths differ in just the cell that
    // greed looks at. So it takes 2 × 3.
    Planted {
        id: "greedy_path",
        limits: r#"
            h = "1..=7"
            w = "1..=7"
            a = "0..=100""#,
        reads: "input! { h: usize, w: usize, a: [[u32; w]; h] }",
        solution: r#"
            let (mut r, mut c, mut sum) = (0, 0, a[0][0]);
            for _ in 2..h + w {
                if c + 1 == w || r + 1 < h && a[r + 1][c] < a[r][c + 1] { r += 1 } else { c += 1 }
                sum += a[r][c];
            }
            println!("{sum}");"#,
        brute: r#"
            fn cheapest(a: &[Vec<u32>], r: usize, c: usize) -> u32 {
                let up = (r > 0).then(|| cheapest(a, r - 1, c));
                let left = (c > 0).then(|| cheapest(a, r, c - 1));
                a[r][c] + up.into_iter().chain(left).min().unwrap_or(0)
            }
            println!("{}", cheapest(&a, h - 1, w - 1));"#,
        verdict: "WA",
        smallest: AsLongAs("2 3 0 0 1 0 0 0"),
    },
];
