//! How a statement says that output is judged.
//!
//! A sentence says what a topic of the phrase tables is about if the first row to match it does
//! not mean `no`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::page::{Page, sentences};
use super::phrases;

/// The most sentences of a section that are read, from its end, where a legend sets its task.
const MAX_SENTENCES: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Judging {
    /// The error that a number may have.
    pub tolerance: Option<f64>,
    pub ignore_case: bool,
    /// Whether an output that differs from the sample's may be right.
    pub several_answers: bool,
    pub is_interactive: bool,
}

fn says(topic: &str, sentence: &str) -> bool {
    phrases::find(topic, sentence).is_some_and(|hit| hit.meaning != "no")
}

impl Judging {
    pub fn read(page: &Page) -> Self {
        let [output, legend, notes] = [&page.output, &page.legend, &page.notes].map(|section| {
            let mut all = sentences(section);
            all.split_off(all.len().saturating_sub(MAX_SENTENCES))
        });
        let any = |topic, sentences: &[&str]| sentences.iter().any(|it| says(topic, it));
        // These name the output, so they hold wherever they stand.
        let mut task = legend.clone();
        task.retain(|it| says("printing", it));
        task.extend(&output);

        let tolerance = (output.iter().chain(&legend).chain(&notes))
            .find_map(|it| small_number(it).filter(|_| says("tolerance", it)));
        let ignore_case = any("anycase", &task);
        // These two let another output pass as well, and the comparison already allows for them.
        let is_loose = tolerance.is_some() || ignore_case;
        let opening = sentences(&page.legend).into_iter().take(3);
        let framing: Vec<&str> = opening
            .chain(output.iter().copied())
            .chain([page.badges.as_str()])
            .collect();
        Self {
            tolerance,
            ignore_case,
            several_answers: any("several", &task)
                || any("severalout", &output)
                || any("construction", &legend) && !any("unique", &output)
                || !is_loose && (any("severalnote", &notes) || says("special", &page.badges)),
            is_interactive: any("interactive", &framing)
                || !page.interaction.is_empty()
                    && (page.output.is_empty()
                        || any("interactive", &sentences(&page.interaction))),
        }
    }
}

/// The first number below 1. Beside the word "error", a flattened `10-6` can only be a power.
fn small_number(sentence: &str) -> Option<f64> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:(\d(?:\.\d+)?)(?:\*10|[eE])|\b10)\??\^?[{(]?-(\d\d?)\b|\b0\.\d+")
            .expect("the pattern is sound")
    });
    if !sentence.contains(['-', '−']) && !sentence.contains("0.") {
        return None;
    }
    let mut text = sentence.replace('$', "").replace('−', "-");
    for sign in ["-", "*", "^", "{"] {
        text = text
            .replace(&format!(" {sign}"), sign)
            .replace(&format!("{sign} "), sign);
    }
    let found = NUMBER.captures(&text)?;
    let number = match found.get(2) {
        Some(power) => format!(
            "{}e-{}",
            found.get(1).map_or("1", |it| it.as_str()),
            power.as_str()
        ),
        None => found[0].to_owned(),
    };
    number.parse().ok().filter(|&it| it > 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(output: &str) -> Judging {
        let text = format!(
            "Sums\n\nProblem\n\nAdd them.\n\nInput\n\nTwo numbers.\n\nOutput\n\n{output}\n"
        );
        Judging::read(&Page::read(&text).unwrap())
    }

    #[test]
    fn a_tolerance_comes_with_its_value() {
        for (output, tolerance) in [
            ("An absolute or relative error of $10^{- 6}$ is fine.", 1e-6),
            ("Keep the absolute error under 10−9.", 1e-9),
            ("An error of at most 0.001 is allowed.", 1e-3),
            (r"The relative error may be $5 \cdot 10^{-4}$.", 5e-4),
            ("誤差は $10^{-7}$ まで許されます。", 1e-7),
            ("오차는 1e-5까지 괜찮다.", 1e-5),
        ] {
            assert_eq!(of(output).tolerance, Some(tolerance), "{output}");
        }
    }

    #[test]
    fn several_answers_are_known_in_each_language() {
        for output in [
            "When two routes tie, print any of them.",
            "List the towns in any order.",
            "If more than one plan works, any one will be accepted.",
            "道が複数あるときは、どれを出力してもかまいません。",
            "길이 여러 개라면 아무거나 출력해도 된다.",
        ] {
            assert!(of(output).several_answers, "{output}");
        }
    }

    #[test]
    fn words_that_only_sound_loose_change_nothing() {
        for output in [
            "Print the mean with 6 decimals, such as 0.500000.",
            "If there are several routes, print the shortest of them.",
            "Do not print any blank lines.",
            "Print the best score after playing the cards in any order.",
            "If a digit is wrong, print `error`.",
            "複数あるときは、辞書順で最小のものを出力してください。",
            "답이 여러 개인 경우 그 중 가장 작은 것을 출력한다.",
            "소수점 아래 셋째 자리까지 출력한다.",
        ] {
            assert_eq!(of(output), Judging::default(), "{output}");
        }
    }

    #[test]
    fn letter_case_and_interaction_are_noticed() {
        let loose = of("Print `YES` or `NO`. You may write the answer in any case.");
        assert!(loose.ignore_case && !loose.several_answers);
        assert!(of("Flush the output after each question.").is_interactive);
        assert!(of("これはインタラクティブな問題です。").is_interactive);
    }
}
