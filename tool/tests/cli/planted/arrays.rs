//! Bugs in solutions that read arrays.

use super::Planted;
use super::Smallest::{AsLongAs, Exactly};

pub const BUGS: &[Planted] = &[
    // The empty stretch wins when every element is negative, and one element is enough.
    Planted {
        id: "all_negative",
        limits: r#"
            n = "1..=100"
            a = "-1000..=1000""#,
        reads: "input! { n: usize, a: [i64; n] }",
        solution: r#"
            let (mut best, mut sum) = (0, 0);
            for x in a {
                sum = x.max(sum + x);
                best = sum.max(best);
            }
            println!("{best}");"#,
        brute: r#"
            let sums = (1..=n).flat_map(|k| a.windows(k)).map(|w| w.iter().sum::<i64>());
            println!("{}", sums.max().unwrap());"#,
        verdict: "WA",
        smallest: Exactly("1 -1"),
    },
    // Two elements reach 2·10⁹ at most, which is below 2³¹. The first of three is lowest when the
    // others are 10⁹.
    Planted {
        id: "sum_overflows",
        limits: r#"
            n = "1..=2*10^5"
            a = "1..=10^9""#,
        reads: "input! { n: usize, a: [i32; n] }",
        solution: r#"println!("{}", a.iter().sum::<i32>());"#,
        brute: r#"println!("{}", a.iter().map(|&x| x as i64).sum::<i64>());"#,
        verdict: "WA",
        smallest: Exactly("3 147483648 1000000000 1000000000"),
    },
    // The first largest element is wanted, and a tie takes two.
    Planted {
        id: "last_of_a_tie",
        limits: r#"
            n = "1..=100"
            a = "1..=10^9""#,
        reads: "input! { n: usize, a: [u32; n] }",
        solution: r#"println!("{}", (0..n).max_by_key(|&i| a[i]).unwrap());"#,
        brute: r#"
            println!("{}", a.iter().position(|x| a.iter().all(|y| y <= x)).unwrap());"#,
        verdict: "WA",
        smallest: Exactly("2 1 1"),
    },
    // The widest gap between neighbours panics only when there are no neighbours.
    Planted {
        id: "single_element",
        limits: r#"
            n = "1..=100"
            a = { each = "1..=10^9", is = ["distinct", "sorted"] }"#,
        reads: "input! { n: usize, a: [u32; n] }",
        solution: r#"println!("{}", a.windows(2).map(|w| w[1] - w[0]).max().unwrap());"#,
        brute: r#"println!("{}", (1..n).fold(0, |gap, i| gap.max(a[i] - a[i - 1])));"#,
        verdict: "RE",
        smallest: Exactly("1 1"),
    },
    // The last window is skipped unless it is also the first, so it takes two windows, the second
    // with the larger sum.
    Planted {
        id: "last_window",
        limits: r#"
            n = "1..=100"
            k = "1..=n"
            a = "1..=10^6""#,
        reads: "input! { n: usize, k: usize, a: [u64; n] }",
        solution: r#"
            let mut sum: u64 = a[..k].iter().sum();
            let mut best = sum;
            for i in k..n - 1 {
                sum = sum + a[i] - a[i - k];
                best = best.max(sum);
            }
            println!("{best}");"#,
        brute: r#"
            println!("{}", a.windows(k).map(|w| w.iter().sum::<u64>()).max().unwrap());"#,
        verdict: "WA",
        smallest: Exactly("2 1 1 2"),
    },
    // The search never answers n, which is right when x is above every element.
    Planted {
        id: "search_stops_short",
        limits: r#"
            n = "1..=100"
            a = { each = "1..=10^9", is = "sorted" }
            x = "1..=10^9""#,
        reads: "input! { n: usize, a: [u32; n], x: u32 }",
        solution: r#"
            let (mut low, mut high) = (0, n - 1);
            while low < high {
                let middle = (low + high) / 2;
                if a[middle] < x { low = middle + 1 } else { high = middle }
            }
            println!("{low}");"#,
        brute: r#"println!("{}", a.iter().filter(|&&y| y < x).count());"#,
        verdict: "WA",
        smallest: Exactly("1 1 2"),
    },
    // With one element the sum is never used after the missing undo. With 1 and 1, the sums come
    // out as 0 1 2 3, not 0 1 1 2.
    Planted {
        id: "missed_undo",
        limits: r#"
            n = "1..=12"
            s = "1..=100"
            a = "1..=20""#,
        reads: "input! { n: usize, s: u32, a: [u32; n] }",
        solution: r#"
            fn count(a: &[u32], sum: &mut u32, s: u32) -> u32 {
                if a.is_empty() { return (*sum == s) as u32; }
                let without = count(&a[1..], sum, s);
                *sum += a[0];
                without + count(&a[1..], sum, s)
            }
            println!("{}", count(&a, &mut 0, s));"#,
        brute: r#"
            let sum = |set: u32| (0..n).map(|i| (set >> i & 1) * a[i]).sum::<u32>();
            println!("{}", (0..1 << n).filter(|&set| sum(set) == s).count());"#,
        verdict: "WA",
        smallest: AsLongAs("2 1 1 1"),
    },
    // Of weights a ≥ b ≥ c ≥ d, the best split is a against the rest or a and d against b and c,
    // and greed picks the better. So it takes five.
    Planted {
        id: "greedy_piles",
        limits: r#"
            n = "1..=12"
            a = "1..=100""#,
        reads: "input! { n: usize, mut a: [i32; n] }",
        solution: r#"
            a.sort();
            println!("{}", a.iter().rev().fold(0, |gap: i32, x| (gap - x).abs()));"#,
        brute: r#"
            let gap = |set: i32| (0..n).map(|i| ((set >> i & 1) * 2 - 1) * a[i]).sum::<i32>();
            println!("{}", (0..1 << n).map(|set| gap(set).abs()).min().unwrap());"#,
        verdict: "WA",
        smallest: AsLongAs("5 2 2 2 3 3"),
    },
    // A cycle of k takes k − 1 swaps. That is half of k, rounded up, until k is 4.
    Planted {
        id: "long_cycle",
        limits: r#"
            n = "1..=100"
            p = { each = "1..=n", is = "permutation" }"#,
        reads: "input! { n: usize, mut p: [Usize1; n] }",
        solution: r#"println!("{}", ((0..n).filter(|&i| p[i] != i).count() + 1) / 2);"#,
        brute: r#"
            let mut swaps = 0;
            while let Some(i) = (0..n).find(|&i| p[i] != i) {
                let home = p[i];
                p.swap(i, home);
                swaps += 1;
            }
            println!("{swaps}");"#,
        verdict: "WA",
        smallest: AsLongAs("4 2 3 4 1"),
    },
    // The knapsack's loop runs forwards, so one item that fits twice is enough.
    Planted {
        id: "item_used_twice",
        limits: r#"
            n = "1..=12"
            room = "1..=1000"
            weight = "1..=room"
            worth = "1..=10^9""#,
        reads: "
            input! { n: usize, room: usize, weight: [usize; n], worth: [usize; n] }",
        solution: r#"
            let mut best = vec![0; room + 1];
            for i in 0..n {
                for used in weight[i]..=room {
                    best[used] = best[used].max(best[used - weight[i]] + worth[i]);
                }
            }
            println!("{}", best[room]);"#,
        brute: r#"
            let sum = |of: &[usize], set: usize| (0..n).map(|i| (set >> i & 1) * of[i]).sum::<usize>();
            let fitting = (0..1 << n).filter(|&set| sum(&weight, set) <= room);
            println!("{}", fitting.map(|set| sum(&worth, set)).max().unwrap());"#,
        verdict: "WA",
        smallest: Exactly("1 2 1 1"),
    },
    // One meeting must end just as another starts.
    Planted {
        id: "touching_intervals",
        limits: r#"
            n = "1..=100"
            meetings = ["0..=10^6", "1..=10^6"]"#,
        reads: "input! { n: usize, mut meetings: [(u32, u32); n] }",
        solution: r#"
            meetings.sort();
            println!("{}", meetings.windows(2).any(|w| w[0].0 + w[0].1 >= w[1].0));"#,
        brute: r#"
            let during = |t: u32| meetings.iter().filter(|m| (m.0..m.0 + m.1).contains(&t)).count();
            println!("{}", meetings.iter().any(|m| during(m.0) > 1));"#,
        verdict: "WA",
        smallest: Exactly("2 0 1 1 1"),
    },
];
