//! The difference between two texts, line by line.

/// Past this many pairs of lines, all between the common start and end counts as replaced.
const MAX_PAIRS: usize = 4_000_000;
/// How many unchanged lines stand around a change.
const CONTEXT: usize = 2;

/// Each line of either text, after `-` if only `old` has it, `+` if only `new`, and else a space.
pub fn lines<'a>(old: &'a str, new: &'a str) -> Vec<(char, &'a str)> {
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.lines()));
    let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    let (a, b) = (&old[start..old.len() - end], &new[start..new.len() - end]);

    // How many lines `a[i..]` and `b[j..]` have in common.
    let rows = if a.len() * b.len() > MAX_PAIRS {
        0
    } else {
        a.len()
    };
    let mut common = vec![vec![0_u32; b.len() + 1]; rows + 1];
    for (i, j) in (0..rows)
        .rev()
        .flat_map(|i| (0..b.len()).rev().map(move |j| (i, j)))
    {
        common[i][j] = match a[i] == b[j] {
            true => common[i + 1][j + 1] + 1,
            false => common[i + 1][j].max(common[i][j + 1]),
        };
    }
    let mut all = Vec::from_iter(old[..start].iter().map(|&line| (' ', line)));
    let (mut i, mut j) = (0, 0);
    while i < rows && j < b.len() {
        let (sign, line) = match a[i] == b[j] {
            true => (' ', a[i]),
            false if common[i + 1][j] >= common[i][j + 1] => ('-', a[i]),
            false => ('+', b[j]),
        };
        all.push((sign, line));
        (i, j) = (i + usize::from(sign != '+'), j + usize::from(sign != '-'));
    }
    all.extend(a[i..].iter().map(|&line| ('-', line)));
    all.extend(b[j..].iter().map(|&line| ('+', line)));
    all.extend(old[old.len() - end..].iter().map(|&line| (' ', line)));
    all
}

/// The changed lines with a few around them. Each run of those follows its line number in `old`.
pub fn excerpt(old: &str, new: &str) -> Vec<String> {
    let lines = lines(old, new);
    let (mut shown, mut number, mut is_in_run) = (Vec::new(), 1, false);
    for (at, (sign, line)) in lines.iter().enumerate() {
        let near = &lines[at.saturating_sub(CONTEXT)..lines.len().min(at + CONTEXT + 1)];
        let is_shown = near.iter().any(|it| it.0 != ' ');
        if is_shown && !is_in_run {
            shown.push(format!("@@ line {number}"));
        }
        shown.extend(is_shown.then(|| format!("{sign}{line}")));
        (is_in_run, number) = (is_shown, number + usize::from(*sign != '+'));
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    fn longest_common(a: &[&str], b: &[&str]) -> usize {
        match (a, b) {
            ([x, a @ ..], [y, b @ ..]) if x == y => 1 + longest_common(a, b),
            ([_, c @ ..], [_, d @ ..]) => longest_common(c, b).max(longest_common(a, d)),
            _ => 0,
        }
    }

    #[test]
    fn any_two_short_texts_come_back_with_the_fewest_changes() {
        let text = |code: usize| {
            let digits = (0..code.ilog2()).map(|at| ["a", "b"][code >> at & 1]);
            Vec::from_iter(digits)
        };
        for (a, b) in (1..64).flat_map(|a| (1..64).map(move |b| (text(a), text(b)))) {
            let (old, new) = (a.join("\n"), b.join("\n"));
            let found = lines(&old, &new);
            let without =
                |sign| Vec::from_iter(found.iter().filter(|it| it.0 != sign).map(|it| it.1));
            let kept = found.iter().filter(|it| it.0 == ' ').count();
            assert_eq!(kept, longest_common(&a, &b));
            assert_eq!((without('+'), without('-')), (a, b));
        }
    }

    #[test]
    fn an_excerpt_numbers_the_old_lines() {
        let shown = excerpt("1\n2\n3\n4\n5\n6\n7\n8\n", "0\n1\n2\n3\n4\n5\n6\n8\n").join("|");
        assert_eq!(shown, "@@ line 1|+0| 1| 2|@@ line 5| 5| 6|-7| 8");
    }
}
