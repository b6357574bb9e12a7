use std::ops::ControlFlow;

use algo::exact_cover::ExactCover;

use crate::rng::Rng;

fn members(set: usize) -> impl Iterator<Item = usize> {
    (0..16).filter(move |member| set >> member & 1 == 1)
}

#[test]
fn the_covers_are_those_among_all_sets_of_rows() {
    let mut rng = Rng(16);
    let mut with_several = 0;
    for _ in 0..1000 {
        let (primary, secondary) = (rng.below(6), rng.below(3));
        let columns = primary + secondary;
        let rows: Vec<_> = (0..rng.below(10))
            .map(|_| rng.below(1 << columns) & rng.below(1 << columns))
            .collect();
        let is_cover = |&set: &usize| {
            let meeting = |column| {
                members(set)
                    .filter(|&row| rows[row] >> column & 1 == 1)
                    .count()
            };
            members(set).all(|row| rows[row] % (1 << primary) != 0)
                && (0..primary).all(|column| meeting(column) == 1)
                && (primary..columns).all(|column| meeting(column) <= 1)
        };
        let expected: Vec<_> = (0..1 << rows.len()).filter(is_cover).collect();
        with_several += usize::from(expected.len() > 1);

        let mut problem = ExactCover::new(primary, secondary);
        for (row, &columns) in rows.iter().enumerate() {
            problem.add_row(1 << row, members(columns));
        }
        // A search that stops early comes first, since it too must put every link back.
        match problem.first() {
            Some(cover) => assert!(expected.contains(&cover.iter().sum())),
            None => assert!(expected.is_empty()),
        }
        let mut found: Vec<usize> = Vec::new();
        problem.solve::<()>(|cover| {
            found.push(cover.iter().sum());
            ControlFlow::Continue(())
        });
        found.sort_unstable();
        assert_eq!(found, expected, "{primary} primary, {rows:?}");
        assert_eq!(problem.count(), expected.len() as u64);
    }
    assert!(with_several > 100, "{with_several}");
}

#[test]
fn a_break_ends_the_search() {
    let mut problem = ExactCover::new(2, 0);
    (0..6).for_each(|row| problem.add_row(row, [row % 2]));
    let mut visits = 0;
    let value = problem.solve(|_| {
        visits += 1;
        match visits {
            2 => ControlFlow::Break("enough"),
            _ => ControlFlow::Continue(()),
        }
    });
    assert_eq!((value, visits), (Some("enough"), 2));
}

#[test]
#[should_panic(expected = "there is no column 3")]
fn a_column_past_the_last_is_refused() {
    ExactCover::new(2, 1).add_row((), [3]);
}

#[test]
#[should_panic(expected = "names column 0 twice")]
fn a_column_named_twice_is_refused() {
    ExactCover::new(2, 1).add_row((), [0, 1, 0]);
}
