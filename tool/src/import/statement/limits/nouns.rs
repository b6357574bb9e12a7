//! Putting names for the nouns that a sentence bounds, as in "온도는 100 이하이다".
//!
//! A row of `[subject]` matches such a noun, with the words that qualify it, and means:
//!
//! | Meaning | The noun stands for |
//! |---|---|
//! | `noun WORDS` | the values that the input section brought in with those words |
//! | `all`, `all COUNT` | every number, if there are that many |
//! | `each` | the elements of the only list, if there is just one |
//! | `list` | the elements of the only list, or if it is plural of all |
//! | `ends` | the ends of the edges, if there are any |
//! | `as TEXT` | a name that ran into the formula before it; the text parts them |
//! | nothing | whatever came up last, so it is left as it is |
//!
//! Where the condition of `all`, `each` or `ends` fails, the noun is left as it is too.
//! A `[generic]` noun needs the word before it to tell it from others, a `[plural]` phrase may stand
//! for several values, and `[apposition]` may part a noun from the names after it. `[joint]` parts
//! the nouns of a list.

use super::columns::Columns;
use crate::import::statement::format::Proposal;
use crate::import::statement::math;
use crate::import::statement::phrases;

/// Stands for a noun that no value was found for. `[doubt]` has it.
const UNKNOWN: &str = "?";

pub struct Nouns<'a> {
    pub columns: &'a Columns,
    pub proposal: &'a Proposal,
    /// The input section's sentences, up to the one that is being read.
    pub earlier: &'a [&'a str],
}

impl Nouns<'_> {
    pub fn named(&self, sentence: &str) -> String {
        let mut text = sentence.to_owned();
        let numbers =
            Vec::from_iter((0..self.columns.all.len()).filter(|&at| !self.columns[at].is_text));
        let mut hits = phrases::take("subject", &mut text.clone());
        // A later row may have matched the blanks that an earlier one left.
        hits.dedup_by(|hit, earlier| hit.span.start < earlier.span.end);
        hits.retain(|hit| sentence.get(hit.span.clone()).is_some());
        for hit in hits.into_iter().rev() {
            let columns = match hit.meaning.split_once(' ').unwrap_or((&hit.meaning, "")) {
                ("noun", words) => self.all_meant(words, sentence, hit.span.start),
                ("all", "") => numbers.clone(),
                ("all", count) if count.parse() == Ok(numbers.len()) => numbers.clone(),
                ("each", _) if self.lists("").len() == 1 => self.lists(""),
                ("as", other) => {
                    text.replace_range(hit.span, other);
                    continue;
                }
                ("list", _) => self.lists(&sentence[hit.span.clone()]),
                ("ends", _) => match self.columns.edges().next() {
                    Some((_, ends)) => ends.to_vec(),
                    None => continue,
                },
                _ => continue,
            };
            let names =
                Vec::from_iter(columns.iter().map(|&at| self.columns[at].spelling.as_str()));
            // The words that qualify the noun may be a promise of their own.
            let is_clear =
                !names.is_empty() && phrases::find("alarm", &text[hit.span.clone()]).is_none();
            let formula = if is_clear {
                names.join(",")
            } else {
                UNKNOWN.to_owned()
            };
            text.replace_range(hit.span, &format!(" ${formula}$"));
        }
        text
    }

    fn lists(&self, phrase: &str) -> Vec<usize> {
        let columns = self.columns;
        let is_list = |&at: &usize| {
            !columns[at].is_count && (columns[at].length.is_some() || columns.is_alone(at))
        };
        let lists = Vec::from_iter((0..columns.all.len()).filter(is_list));
        if lists.len() == 1 || phrases::find("plural", phrase).is_some() {
            lists
        } else {
            Vec::new()
        }
    }

    /// The columns of each noun of a list, or else of the phrase as one noun.
    fn all_meant(&self, phrase: &str, sentence: &str, start: usize) -> Vec<usize> {
        let parted = phrases::replaced("joint", phrase);
        let nouns = Vec::from_iter(parted.split(','));
        let each = nouns
            .iter()
            .map(|it| self.meant(it, nouns.len(), sentence, start));
        let each = Vec::from_iter(each);
        if nouns.len() > 1 && each.iter().any(Vec::is_empty) {
            return self.meant(phrase, 1, sentence, start);
        }
        let mut found = each.concat();
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The columns of the latest sentence that has the noun, or for a plural phrase of all that do.
    /// It is one of `listed` nouns.
    fn meant(&self, phrase: &str, listed: usize, sentence: &str, start: usize) -> Vec<usize> {
        let words = Vec::from_iter(phrase.split_whitespace());
        let is_plural = phrases::find("plural", phrase).is_some();
        let ending = |count: usize| words[words.len().saturating_sub(count)..].join(" ");
        let fewest = 1 + usize::from(phrases::find("generic", &ending(1)).is_some());
        for noun in (fewest..=words.len().min(2)).rev().map(ending) {
            let mut found = Vec::new();
            for (index, &text) in self.earlier.iter().enumerate().rev() {
                let text = if text == sentence {
                    &text[..start]
                } else {
                    text
                };
                if let Some((before, after)) = text.rsplit_once(&noun) {
                    found.extend(self.beside(index, before, after, (!is_plural).then_some(listed)));
                }
                if !found.is_empty() && !is_plural {
                    break;
                }
            }
            if !found.is_empty() {
                return found;
            }
        }
        Vec::new()
    }

    /// The names next to a noun of that sentence, or else the sentence's values that have none, if
    /// there are `count` of them.
    fn beside(
        &self,
        sentence: usize,
        before: &str,
        after: &str,
        count: Option<usize>,
    ) -> Vec<usize> {
        let following = phrases::find("apposition", after).map(|it| it.meaning);
        let leading = before
            .strip_suffix('$')
            .and_then(|it| it.rsplit('$').next());
        let chains = (following.as_deref().or(leading))
            .and_then(|it| math::chains(it, &self.columns.known()));
        if let Some([only]) = chains.as_deref()
            && only.relations.is_empty()
        {
            return self.columns.listed(&only.sides[0]);
        }
        let unnamed = self.proposal.unnamed.iter().filter(|it| it.0 == sentence);
        let unnamed = Vec::from_iter(unnamed.filter_map(|it| self.columns.spelt(&it.1)));
        if count.is_none_or(|it| it == unnamed.len()) {
            unnamed
        } else {
            Vec::new()
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use crate::import::statement::{Statement, read};

    fn pebbles(more: &str) -> Statement {
        let input = "첫째 줄에 조약돌의 수 N이 주어진다. N은 70 이하의 자연수이다. 둘째 줄에 각 조약돌의 무게가 N개 주어진다.";
        read(&format!("조약돌\n\n문제\n\n세어 보자.\n\n입력\n\n{input} {more}\n\n출력\n\n답을 출력한다.\n\n예제 입력 1\n\n3\n4 6 5\n\n예제 출력 1\n\n1\n")).unwrap()
    }

    fn limit(statement: &Statement, name: &str) -> Json {
        statement
            .limits
            .0
            .iter()
            .find(|it| it.0 == name)
            .unwrap()
            .1
            .clone()
    }

    #[test]
    fn a_noun_bounds_the_values_that_came_in_with_it() {
        for (sentence, range) in [
            ("무게는 2보다 크거나 같고, 900보다 작거나 같다.", "2..=900"),
            ("이 값은 0 이상 50 미만이다.", "0..=49"),
            (
                "각각의 배열 원소는 절댓값이 8을 넘지 않는 정수이다.",
                "-8..=8",
            ),
            ("무게는 9보다 작거나 같은 자연수 또는 0이다.", "0..=9"),
        ] {
            let read = pebbles(sentence);
            assert_eq!(
                (limit(&read, "n"), limit(&read, "a")),
                (json!("1..=70"), json!(range)),
                "{sentence}"
            );
            assert_eq!(read.unread, [""; 0], "{sentence}");
        }
    }

    #[test]
    fn a_promise_that_no_limit_keeps_is_unread() {
        for sentence in [
            "해변의 길이는 0보다 크다.",
            "무게의 합은 100을 넘지 않는다.",
            "답이 존재하는 경우만 입력으로 주어진다.",
            "가장 무거운 조약돌은 하나뿐이다.",
            "이웃한 조약돌은 무게의 차이가 작다.",
        ] {
            let read = pebbles(&format!("무게는 9 이하이다. {sentence}"));
            assert_eq!(limit(&read, "a"), json!("1..=9"), "{sentence}");
            assert_eq!(read.unread, [sentence]);
        }
    }

    #[test]
    fn japanese_constraints_give_an_alphabet_a_length_and_a_permutation() {
        let text = "# 小石\n\n## 制約\n\n- $N$ は $2$ 以上 $30$ 以下の整数\n- $S$ は `o`, `x` からなる長さ $N$ の文字列\n- $P$ は $(1,2,\\ldots,N)$ の順列\n- 答えは存在する\n\n## 入力\n\n入力は以下の形式で標準入力から与えられる。\n\n```\n$N$\n$S$\n$P_1$ $P_2$ $\\ldots$ $P_N$\n```\n\n## 入力例 1\n\n```\n3\noxo\n2 3 1\n```\n\n## 出力例 1\n\n```\n1\n```\n";
        let read = read(text).unwrap();
        assert_eq!(limit(&read, "n"), json!("2..=30"));
        assert_eq!(limit(&read, "s"), json!({"alphabet": "ox", "length": "n"}));
        assert_eq!(
            limit(&read, "p"),
            json!({"each": "1..=n", "is": "permutation"})
        );
        assert_eq!(read.unread, ["答えは存在する"]);
    }
}
