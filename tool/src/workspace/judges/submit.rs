//! The address of the page where a problem's solution is handed in.
//!
//! A form that does not know the problem in its address offers the contest's first instead. So
//! where there is any doubt, there is no address.

use super::{PORTABLE, Profile};

/// The name and the id prefix of the built-in judge at `host`, which is in lower case.
pub fn judge_at(host: &str) -> Option<(&'static str, &'static str)> {
    Some(match host.rsplit('.').collect::<Vec<_>>()[..] {
        ["net", "acmicpc"] | ["kr", "boj"] => ("boj", "boj"),
        ["com" | "net" | "ru", "codeforces", ..] | ["es", "codeforc", ..] => ("codeforces", "cf"),
        ["jp", "atcoder", ..] => ("atcoder", "atcoder"),
        ["fi", "cses"] => ("cses", "cses"),
        ["jp", "ac", "u-aizu", ..] => ("aoj", "aoj"),
        ["jp", "yosupo", ..] => ("library-checker", "lc"),
        ["com", "kattis", ..] => ("kattis", "kattis"),
        _ => return None,
    })
}

/// Whether a bundle for `judge` is meant for a [`submit_page`], where `own` is the problem's judge.
pub fn may_submit_at(page: &str, judge: &Profile, own: &Profile) -> bool {
    let host = page.split('/').nth(2).unwrap_or_default().to_lowercase();
    let there = judge_at(host.trim_start_matches("www.")).map(|(name, _)| name);
    match super::Judges::built_in().get(&judge.name) {
        Ok(_) => judge.name == PORTABLE || there == Some(&judge.name),
        Err(_) => judge.name == own.name,
    }
}

/// From the problem's address, or else from an id that follows its judge's numbering.
pub fn submit_page(id: &str, url: Option<&str>) -> Option<String> {
    let id = id.to_lowercase();
    let named = page_of(&id).and_then(|url| Form::of(&url, &id));
    let Some(url) = url else {
        return named.map(|form| form.address);
    };
    let form = Form::of(url.trim(), &id)?;
    // A `problem.toml` that was copied from another problem has that one's address.
    let is_doubtful = named.is_some_and(|named| form.id.is_some() && form.id != named.id);
    (!is_doubtful).then_some(form.address)
}

struct Form {
    address: String,
    /// The problem's usual id, if its address tells that.
    id: Option<String>,
}

impl Form {
    /// For the problem at `url`. `own_id` picks it from a page that has a whole contest.
    fn of(url: &str, own_id: &str) -> Option<Self> {
        let whole = url.split_once("://").map_or(url, |(_, rest)| rest);
        let (host, path) = whole.split(['?', '#']).next()?.split_once('/')?;
        let host = host.to_lowercase();
        let host = host.trim_start_matches("www.");
        let path: Vec<&str> = path.split('/').filter(|it| !it.is_empty()).collect();
        let (_, judge) = judge_at(host)?;
        let form = |address: String, name: &[&str]| {
            let id = format!("{judge}_{}", name.join("_")).replace('-', "_");
            Some(Self {
                address: format!("https://{address}"),
                id: (!name.is_empty()).then(|| id.to_lowercase()),
            })
        };
        // A mirror has its own login, and is used when the main site is down.
        let codeforces = |above: &[&str], kind: &str, contest: &str, index: &str| {
            let index = index.to_uppercase();
            let parts = [&[host], above, &[kind, contest, "submit", &index]].concat();
            form(parts.join("/"), &[contest, &index]).filter(|_| is_number(contest))
        };
        match (judge, &path[..]) {
            ("boj", [number] | ["problem" | "submit", number]) if is_number(number) => {
                form(format!("acmicpc.net/submit/{number}"), &[number])
            }
            ("boj", ["contest", "problem" | "submit", contest, place]) => form(
                format!("acmicpc.net/contest/submit/{contest}/{place}"),
                &[contest, place],
            ),
            ("cses", ["problemset", "task" | "view" | "submit", number]) => {
                form(format!("cses.fi/problemset/submit/{number}/"), &[number])
            }
            ("cses", [contest, "task" | "submit", index]) => form(
                format!("cses.fi/{contest}/submit/{index}"),
                &[contest, index],
            ),
            ("atcoder", ["contests", contest, "tasks", task]) => form(
                format!("atcoder.jp/contests/{contest}/submit?taskScreenName={task}"),
                &[task],
            ),
            (
                "cf",
                [
                    above @ ..,
                    kind @ ("contest" | "gym"),
                    contest,
                    "problem",
                    index,
                ],
            ) => codeforces(above, kind, contest, index),
            ("cf", [above @ .., kind @ ("contest" | "gym"), contest, "problems"]) => {
                let index = own_id.strip_prefix(&format!("cf_{contest}_"));
                codeforces(above, kind, contest, index.filter(|it| is_index(it))?)
            }
            ("cf", ["problemset", "problem" | "gymProblem", contest, index]) => {
                codeforces(&[], codeforces_kind(contest)?, contest, index)
            }
            ("kattis", [.., "problems", _]) => {
                form(format!("{host}/{}/submit", path.join("/")), &[])
            }
            // These have the form on the problem's own page.
            ("lc" | "aoj", [_, ..]) => form(whole.to_owned(), &[]),
            _ => None,
        }
    }
}

/// The page of the problem with this id, where the id leaves no doubt.
fn page_of(id: &str) -> Option<String> {
    Some(match id.split('_').collect::<Vec<_>>()[..] {
        ["boj", number] => format!("acmicpc.net/problem/{number}"),
        ["cses", number] if is_number(number) => format!("cses.fi/problemset/task/{number}"),
        ["cses", contest, index] if is_number(contest) && is_letter(index) => {
            format!("cses.fi/{contest}/task/{}", index.to_uppercase())
        }
        ["atcoder", contest, task] if is_named_by_place(contest, task) => {
            format!("atcoder.jp/contests/{contest}/tasks/{contest}_{task}")
        }
        ["cf", contest, index] if is_index(index) => {
            format!("codeforces.com/problemset/problem/{contest}/{index}")
        }
        _ => return None,
    })
}

/// Gyms are numbered from 100000. The number before is the acm.sgu.ru archive, which is no contest.
fn codeforces_kind(contest: &str) -> Option<&'static str> {
    match contest.parse::<u32>().ok()? {
        ..99_999 => Some("contest"),
        99_999 => None,
        _ => Some("gym"),
    }
}

/// Whether AtCoder calls the problem at this letter `CONTEST_LETTER`. Its first contests numbered
/// their tasks, and then a beginners' and a regular contest shared some: C of ARC 058 is `arc058_a`.
fn is_named_by_place(contest: &str, letter: &str) -> bool {
    let series = contest.trim_end_matches(|it: char| it.is_ascii_digit());
    let number = &contest[series.len()..];
    is_letter(letter)
        && match (series, number.parse::<u32>()) {
            ("abc" | "arc" | "agc" | "ahc", _) if number.len() != 3 => false,
            ("abc", Ok(42..=111)) => letter < "c",
            ("abc", Ok(20..)) | ("arc", Ok(35..=57 | 104..)) | ("agc" | "ahc", Ok(_)) => true,
            _ => ["dp", "practice2", "typical90"].contains(&contest),
        }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

fn is_letter(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'z'])
}

/// A place in a Codeforces contest, such as `c` or `e2`.
fn is_index(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'z'] | [b'a'..=b'z', b'1'..=b'9'])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::judges::Judges;

    /// Each row has an id, the problem's address and its form; `-` is none.
    fn check(rows: &str) {
        for row in rows.lines() {
            let mut words = row.split_whitespace();
            let id = words.next().unwrap();
            let mut link = || {
                words
                    .next()
                    .filter(|it| *it != "-")
                    .map(|it| format!("https://{it}"))
            };
            assert_eq!(submit_page(id, link().as_deref()), link(), "{row}");
        }
    }

    #[test]
    fn the_page_follows_from_the_address() {
        check(
            "x www.acmicpc.net/problem/9663 acmicpc.net/submit/9663
             boj_1238_2 www.acmicpc.net/contest/problem/1238/2 acmicpc.net/contest/submit/1238/2
             cses_241_a cses.fi/241/task/A cses.fi/241/submit/A
             x cses.fi/problemset/task/1094/ cses.fi/problemset/submit/1094/
             x open.kattis.com/problems/hello?tab=a open.kattis.com/problems/hello/submit
             atcoder_arc058_a atcoder.jp/contests/abc042/tasks/arc058_a atcoder.jp/contests/abc042/submit?taskScreenName=arc058_a
             cf_219856_a codeforces.com/group/MWSDmqGsZm/contest/219856/problem/A?locale=en codeforces.com/group/MWSDmqGsZm/contest/219856/submit/A
             x codeforces.com/gym/101991/problem/E2 codeforces.com/gym/101991/submit/E2
             x codeforces.com/problemset/gymProblem/101991/E codeforces.com/gym/101991/submit/E
             x codeforc.es/problemset/problem/118/a codeforc.es/contest/118/submit/A
             x M1.Codeforces.com/contest/1702/problem/C m1.codeforces.com/contest/1702/submit/C
             cf_1_b codeforces.com/contest/1/problems codeforces.com/contest/1/submit/B",
        );
    }

    #[test]
    fn the_page_follows_from_an_id_that_leaves_no_doubt() {
        check(
            "boj_9663 - acmicpc.net/submit/9663
             CF_4_A - codeforces.com/contest/4/submit/A
             cf_100524_b - codeforces.com/gym/100524/submit/B
             cses_241_c - cses.fi/241/submit/C
             atcoder_abc300_d - atcoder.jp/contests/abc300/submit?taskScreenName=abc300_d",
        );
    }

    #[test]
    fn there_is_no_page_where_it_could_be_another_problems() {
        check(
            "boj_mine - -
             boj_1238_2 - -
             cf_1702_notes - -
             cf_99999_a - -
             atcoder_abc042_c - -
             atcoder_arc058_c - -
             atcoder_abc001_b - -
             atcoder_abc54_b - -
             atcoder_abc300_ex - -
             boj_1 example.org/1 -
             boj_1001 www.acmicpc.net/problem/1000 -
             cf_4_b codeforces.com/contest/4/problem/A -
             cf_2_b codeforces.com/contest/1/problems -
             cf_4_a notcodeforces.com/contest/4/problem/A -
             cf_99999_123 codeforces.com/problemsets/acmsguru/problem/99999/123 -",
        );
    }

    #[test]
    fn a_mirror_takes_its_judges_bundles_and_no_others() {
        let judges = Judges::built_in();
        let [own, other, portable] =
            ["codeforces", "boj", PORTABLE].map(|it| judges.get(it).unwrap());
        let page = "https://codeforc.es/contest/4/submit/A";
        let takes = [own, other, portable].map(|judge| may_submit_at(page, judge, own));
        assert_eq!(takes, [true, false, true]);
    }
}
