//! Whether two traces can be compared, and what one saves on the other.

use serde::Serialize;

use super::input::STANDARD_INPUT;
use super::model::{Ended, Trace};

/// `page/scripts/model.d.ts` has it too.
#[derive(Debug, Serialize)]
pub struct Comparison {
    #[serde(skip)]
    pub other: Trace,
    /// Of the trace and of the other. They differ.
    pub names: [String; 2],
    /// Why no saving may be claimed.
    pub obstacle: Option<String>,
    /// What the saving takes for granted.
    pub caveat: Option<String>,
    pub saving: Option<Saving>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Saving {
    /// Which of the two checks fewer nodes.
    pub by: usize,
    pub nodes: u64,
    /// Of the larger count. It is rounded down, so that 100% is never claimed for less.
    pub percent: f64,
}

impl Comparison {
    /// `origin` tells `other` from a trace of the same name, as its file does.
    pub fn new(trace: &Trace, other: Trace, origin: &str) -> Self {
        let mut names = [trace, &other].map(|it| format!("{} on {}", it.problem, it.input));
        if names[0] == names[1] {
            names[0] += " (new run)";
            names[1] += &format!(" ({origin})");
        }
        let obstacle = obstacle(trace, &other).map(|why| format!("No verdict: {why}."));
        let [a, b] = [trace.counts.nodes, other.counts.nodes];
        let saving = (obstacle.is_none() && a != b).then(|| Saving {
            by: usize::from(b < a),
            nodes: a.abs_diff(b),
            percent: (1000.0 * a.abs_diff(b) as f64 / a.max(b) as f64).floor() / 10.0,
        });
        let caveat = (saving.is_some() && other.input_digest.is_none()).then(|| {
            "That holds only if both had the same input, which the saved trace is too old to tell.".to_owned()
        });
        Self {
            other,
            names,
            obstacle,
            caveat,
            saving,
        }
    }
}

fn obstacle(a: &Trace, b: &Trace) -> Option<&'static str> {
    let inputs_differ = match (&a.input_digest, &b.input_digest) {
        (Some(a), Some(b)) => a != b,
        _ => a.input != b.input && a.input != STANDARD_INPUT && b.input != STANDARD_INPUT,
    };
    Some(match [a, b].map(|it| it.ended == Ended::Finished) {
        _ if inputs_differ => "the inputs differ",
        [false, false] => "neither run finished, so the counts only tell how far each got",
        [false, true] | [true, false] => {
            "one run did not finish, so its counts only tell how far it got"
        }
        _ if a.kind != b.kind => "the two traces count different things",
        _ if !are_related(a, b) => {
            "these are different problems, and neither their outputs nor their solutions agree"
        }
        _ => return None,
    })
}

/// Two solutions of one problem have different ids, so what they found must speak for them.
fn are_related(a: &Trace, b: &Trace) -> bool {
    let is_variant = |a: &Trace, b: &Trace| {
        let ending = a.problem.strip_prefix(&b.problem);
        ending.is_some_and(|ending| ending.is_empty() || ending.starts_with('_'))
    };
    is_variant(a, b)
        || is_variant(b, a)
        || a.output_digest.is_some() && a.output_digest == b.output_digest
        || a.counts.solutions > 0 && a.counts.solutions == b.counts.solutions
}

#[cfg(test)]
mod tests {
    use super::super::model::{Counts, Kind};
    use super::*;
    use crate::base::fingerprint::Fingerprint;

    /// Of a run of 30 nodes with one of 40, which `change` has been applied to.
    fn compared(change: impl Fn(&mut Trace)) -> Comparison {
        let [trace, mut other] = [30, 40].map(|nodes| Trace {
            problem: "boj_1".into(),
            input: "sample1".into(),
            input_digest: Some(Fingerprint::of("4")),
            output_digest: Some(Fingerprint::of("2")),
            counts: Counts {
                nodes,
                ..Counts::default()
            },
            ..Trace::default()
        });
        change(&mut other);
        Comparison::new(&trace, other, "old.json")
    }

    type Change = fn(&mut Trace);

    #[test]
    fn runs_that_are_not_alike_get_a_reason_and_no_saving() {
        let cases: [(Change, &str); 5] = [
            (
                |it| it.input_digest = Some(Fingerprint::of("5")),
                "inputs differ",
            ),
            (
                |it| (it.input_digest, it.input) = (None, "sample2".into()),
                "inputs differ",
            ),
            (|it| it.ended = Ended::TimedOut, "did not finish"),
            (|it| it.kind = Kind::Calls, "different things"),
            (
                |it| (it.problem, it.output_digest) = ("boj_12".into(), None),
                "different problems",
            ),
        ];
        for (change, reason) in cases {
            let comparison = compared(change);
            assert!(comparison.obstacle.unwrap().contains(reason), "{reason}");
            assert_eq!(comparison.saving, None);
        }
    }

    #[test]
    fn one_input_by_any_name_and_any_solution_of_the_problem_get_a_saving() {
        let cases: [(Change, bool); 4] = [
            (|it| it.input = "copy.txt".into(), false),
            (|it| it.problem = "brute".into(), false),
            (
                |it| (it.problem, it.output_digest) = ("boj_1_slow".into(), None),
                false,
            ),
            (
                |it| (it.input_digest, it.input) = (None, STANDARD_INPUT.into()),
                true,
            ),
        ];
        for (change, has_caveat) in cases {
            let comparison = compared(change);
            assert_eq!(
                comparison.saving,
                Some(Saving {
                    by: 0,
                    nodes: 10,
                    percent: 25.0
                })
            );
            assert_eq!(comparison.caveat.is_some(), has_caveat);
        }
    }

    #[test]
    fn runs_of_one_name_are_told_apart() {
        let names = ["boj_1 on sample1 (new run)", "boj_1 on sample1 (old.json)"];
        assert_eq!(compared(|_| ()).names, names);
    }
}
