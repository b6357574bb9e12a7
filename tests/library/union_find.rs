use algo::union_find::UnionFind;
use itertools::iproduct;

use crate::{rng::Rng, DEEP};

#[test]
fn sets_match_relabelling() {
    let mut rng = Rng(7);
    for n in 1..25 {
        let mut sets = UnionFind::new(n);
        let mut labels: Vec<_> = (0..n).collect();
        for _ in 0..2 * n {
            let (a, b) = (rng.below(n), rng.below(n));
            let (old, new) = (labels[a], labels[b]);
            assert_eq!(sets.merge(a, b), old != new);
            labels
                .iter_mut()
                .filter(|label| **label == old)
                .for_each(|label| *label = new);
            assert_eq!(
                sets.size(a),
                labels.iter().filter(|&&label| label == new).count()
            );
            assert_eq!(labels[sets.leader(a)], new);
            for (a, b) in iproduct!(0..n, 0..n) {
                assert_eq!(sets.same(a, b), labels[a] == labels[b]);
            }
        }
    }
}

#[test]
fn a_long_chain_becomes_one_set() {
    let mut sets = UnionFind::new(DEEP);
    assert!((1..DEEP).all(|item| sets.merge(item, 0)));
    assert_eq!(sets.size(0), DEEP);
}
