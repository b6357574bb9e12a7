use std::io::Write;

use algo::queens::{construct, count, is_valid, placements, Counter, Kernel, Progress, MAX_N};
use itertools::Itertools;

fn no_pair_attacks(columns: &[usize]) -> bool {
    let mut pairs = columns.iter().enumerate().tuple_combinations();
    pairs.all(|((r1, &c1), (r2, &c2))| c1 != c2 && c1.abs_diff(c2) != r2 - r1)
}

#[test]
fn placements_are_the_peaceful_permutations_in_order() {
    for n in 0..=8 {
        let expected = (0..n).permutations(n).filter(|p| no_pair_attacks(p));
        assert_eq!(placements(n).collect_vec(), expected.collect_vec());
    }
}

#[test]
fn counts_match_the_known_sequence() {
    // OEIS A000170.
    let known = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200];
    assert_eq!((0..known.len()).map(count).collect_vec(), known);
}

/// Three bitmasks and nothing else.
fn plain_search(free: u32, left: u32, right: u32) -> u64 {
    let (mut safe, mut found) = (free & !(left | right), u64::from(free == 0));
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe ^= queen;
        found += plain_search(free ^ queen, (left | queen) >> 1, (right | queen) << 1);
    }
    found
}

fn plain_count(n: usize) -> u64 {
    plain_search((1 << n) - 1, 0, 0)
}

// Boards from 14 to 16 need an optimised build, so `tool/tests/cli/queens.rs` has them.
#[test]
fn every_kernel_agrees_with_a_plain_search() {
    let kernels = Kernel::available();
    for name in ["avx512", "avx2"] {
        if cfg!(target_arch = "x86_64") && kernels.iter().all(|kernel| kernel.name() != name) {
            // The test harness would hide `eprintln!`.
            let notice = format!("skipped: the {name} kernel is absent\n");
            std::io::stderr().write_all(notice.as_bytes()).unwrap();
        }
    }
    assert_eq!(kernels[0].name() == "neon", cfg!(target_arch = "aarch64"));
    assert_eq!(kernels.last().unwrap().name(), "portable");
    for n in 0..=13 {
        let expected = plain_count(n);
        for &kernel in &kernels {
            let found = Counter::new(n).kernel(kernel).run(|_| ());
            assert_eq!(found, expected, "n = {n}, {}", kernel.name());
        }
    }
}

#[test]
fn every_kernel_agrees_with_the_portable_one_on_every_job() {
    let mut kernels = Kernel::available();
    let portable = kernels.pop().unwrap();
    for n in 0..=12 {
        let mut jobs = 0;
        let whole = Counter::new(n).run(|_| jobs += 1);
        let mut sum = 0;
        // With as many shards as jobs, each shard is one job.
        for index in 1..=jobs {
            let job = |kernel| {
                let shard = Counter::new(n).kernel(kernel).shard(index, jobs);
                shard.run(|progress| assert_eq!(progress.total, 1))
            };
            let expected = job(portable);
            for &kernel in &kernels {
                let name = kernel.name();
                assert_eq!(job(kernel), expected, "n = {n}, job {index}, {name}");
            }
            sum += expected;
        }
        assert_eq!(sum, whole, "n = {n}");
    }
}

#[test]
fn shards_add_up_even_when_they_outnumber_the_jobs() {
    let mut idle = 0;
    for (n, shards) in [0, 1, 2, 5, 6, 9, 10]
        .into_iter()
        .cartesian_product([1, 2, 3, 7, 40])
    {
        let mut sum = 0;
        for index in 1..=shards {
            let mut jobs = 0;
            sum += Counter::new(n).shard(index, shards).run(|_| jobs += 1);
            idle += usize::from(n > 2 && jobs == 0);
        }
        assert_eq!(sum, plain_count(n), "n = {n}, {shards} shards");
    }
    assert!(idle > 0);
}

#[test]
fn any_number_of_threads_gives_the_same_count_and_reports_each_job_once() {
    for (n, threads) in [2, 10, 11]
        .into_iter()
        .cartesian_product([0, 1, 2, 3, 8, 1000])
    {
        let mut reports = Vec::new();
        let found = Counter::new(n)
            .threads(threads)
            .run(|progress| reports.push(progress));
        assert_eq!(found, plain_count(n), "n = {n}, {threads} threads");
        let total = reports.len();
        assert_eq!(
            reports,
            (1..=total)
                .map(|done| Progress { done, total })
                .collect_vec()
        );
    }
}

#[test]
#[should_panic(expected = "there is no 0/4")]
fn shard_zero_is_refused() {
    let _ = Counter::new(8).shard(0, 4);
}

#[test]
#[should_panic(expected = "queens::count takes n up to")]
fn a_board_past_the_limit_is_refused() {
    count(MAX_N + 1);
}

#[test]
fn validity_agrees_with_checking_every_pair() {
    for n in 1..=5 {
        for columns in (0..n).map(|_| 0..=n).multi_cartesian_product() {
            let expected = !columns.contains(&n) && no_pair_attacks(&columns);
            assert_eq!(is_valid(&columns), expected, "{columns:?}");
        }
    }
    assert!(!is_valid(&[usize::MAX]));
}

#[test]
fn construction_solves_every_board_but_two_and_three() {
    for n in (0..200).chain(99_994..100_000) {
        let Some(columns) = construct(n) else {
            assert!(n == 2 || n == 3, "no placement of {n}");
            continue;
        };
        assert_eq!(columns.len(), n);
        assert!(is_valid(&columns), "n = {n}");
        assert!(n >= 200 || no_pair_attacks(&columns), "n = {n}");
    }
}
