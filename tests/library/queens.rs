use algo::queens::{construct, count, is_valid, placements, MAX_N};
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
