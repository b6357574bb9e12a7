//! The address of the page where a problem's solution is handed in.

use super::{PORTABLE, Profile};

/// The built-in judges, and how the name of each one's host ends.
const HOSTS: [(&str, &str); 7] = [
    ("aoj", "u-aizu.ac.jp"),
    ("atcoder", "atcoder.jp"),
    ("boj", "acmicpc.net"),
    ("codeforces", "codeforces.com"),
    ("cses", "cses.fi"),
    ("kattis", "kattis.com"),
    ("library-checker", "yosupo.jp"),
];

/// Whether a bundle for `judge` is meant for a [`submit_page`], where `own` is the problem's judge.
pub fn may_submit_at(page: &str, judge: &Profile, own: &Profile) -> bool {
    match HOSTS.iter().find(|(name, _)| *name == judge.name) {
        Some((_, host)) => page.split('/').nth(2).is_some_and(|it| it.ends_with(host)),
        None => judge.name == PORTABLE || judge.name == own.name,
    }
}

/// From the problem's address, or else from an id that follows its judge's numbering.
pub fn submit_page(id: &str, url: Option<&str>) -> Option<String> {
    url.map_or_else(|| from_id(id), from_url)
}

fn from_url(url: &str) -> Option<String> {
    let path = url.split_once("://")?.1.split(['?', '#']).next()?;
    let parts: Vec<&str> = path
        .trim_start_matches("www.")
        .trim_end_matches('/')
        .split('/')
        .collect();
    Some(match parts[..] {
        ["acmicpc.net", "problem", number] => format!("https://acmicpc.net/submit/{number}"),
        ["cses.fi", "problemset", "task", number] => {
            format!("https://cses.fi/problemset/submit/{number}/")
        }
        ["atcoder.jp", "contests", contest, "tasks", task] => {
            format!("https://atcoder.jp/contests/{contest}/submit?taskScreenName={task}")
        }
        [
            "codeforces.com",
            kind @ ("contest" | "gym"),
            contest,
            "problem",
            index,
        ] => {
            format!("https://codeforces.com/{kind}/{contest}/submit/{index}")
        }
        ["codeforces.com", "problemset", "problem", contest, index] => {
            format!("https://codeforces.com/contest/{contest}/submit/{index}")
        }
        [host, .., "problems", _] if host.ends_with(".kattis.com") => {
            format!("https://{}/submit", parts.join("/"))
        }
        // These have the form on the problem's own page.
        [
            "judge.yosupo.jp" | "onlinejudge.u-aizu.ac.jp" | "judge.u-aizu.ac.jp",
            ..,
        ] => url.to_owned(),
        _ => return None,
    })
}

fn from_id(id: &str) -> Option<String> {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    from_url(&match id.split('_').collect::<Vec<_>>()[..] {
        ["boj", number] if is_number(number) => format!("https://acmicpc.net/problem/{number}"),
        ["cses", number] if is_number(number) => {
            format!("https://cses.fi/problemset/task/{number}")
        }
        ["atcoder", contest, task] => {
            format!("https://atcoder.jp/contests/{contest}/tasks/{contest}_{task}")
        }
        ["cf", contest, index] if is_number(contest) => {
            format!(
                "https://codeforces.com/contest/{contest}/problem/{}",
                index.to_uppercase()
            )
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_follows_from_the_address_or_the_id() {
        let boj = Some("https://acmicpc.net/submit/9663".to_owned());
        assert_eq!(
            submit_page("x", Some("https://www.acmicpc.net/problem/9663")),
            boj
        );
        assert_eq!(submit_page("boj_9663", None), boj);
        assert_eq!(
            submit_page("cf_4_a", None).unwrap(),
            "https://codeforces.com/contest/4/submit/A"
        );
        let kattis = submit_page("x", Some("https://open.kattis.com/problems/hello?tab=a"));
        assert_eq!(
            kattis.unwrap(),
            "https://open.kattis.com/problems/hello/submit"
        );
        assert_eq!(submit_page("boj_mine", None), None);
        assert_eq!(submit_page("boj_1", Some("https://example.org/1")), None);
    }
}
