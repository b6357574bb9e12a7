//! Telling problems apart, and giving each an id of its own.

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::record::{Fingerprint, ImportRecord};
use crate::workspace::id::is_device;
use crate::workspace::{Workspace, check_id};

/// The length past which an id that is made up here is cut.
const SHORT: usize = 32;
/// The most bytes in any id, so that Cargo's file names stay within a file system's limit.
pub const LONGEST: usize = 100;

/// What says which problem this is.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Identity {
    pub url: Option<String>,
    pub title: Option<String>,
    pub group: Option<String>,
    pub suggested_id: Option<String>,
}

impl Identity {
    /// Of a problem in the workspace: as it was imported, else as its `problem.toml` says.
    pub fn of(workspace: &Workspace, id: &str) -> Self {
        // A broken file of one problem must not stop the import of another.
        let problem = workspace.problem(id);
        let recorded = ImportRecord::read(&problem.cases_dir)
            .unwrap_or_default()
            .origin;
        if recorded.url.is_some() {
            return recorded;
        }
        let spec = problem.spec().unwrap_or_default();
        if spec.url.is_none() && recorded != Self::default() {
            return recorded;
        }
        Self {
            url: spec.url,
            title: spec.title,
            ..Self::default()
        }
    }

    /// Takes from a later import of the same problem what the earlier ones did not say.
    pub fn complete(&mut self, later: &Self) {
        if *self == Self::default() || self.url.is_none() && later.url.is_some() {
            self.clone_from(later);
        } else if self.title.is_none() && later.url.is_some() {
            self.title.clone_from(&later.title);
        }
    }

    fn address(&self) -> Option<Address<'_>> {
        self.url.as_deref().map(Address::new)
    }

    fn official_name(&self) -> Option<String> {
        self.address()?.official_name(self.title.as_deref())
    }

    /// The id that the judge's own name for the problem gives, on a judge that is built in.
    pub fn official_id(&self) -> Option<String> {
        Some(slug(&self.official_name()?, LONGEST))
    }

    /// Texts to look a problem up by. Two identities that are the same share one.
    pub fn keys(&self) -> impl Iterator<Item = String> + use<> {
        let place = (self.address()).map_or_else(|| format!("{self:?}"), |it| it.to_string());
        self.official_name().into_iter().chain([place])
    }

    pub fn is_same(&self, other: &Self) -> bool {
        if let (Some(name), Some(other)) = (self.official_name(), other.official_name()) {
            return name == other;
        }
        match (self.address(), other.address()) {
            // One page may have several problems. `bonsai new URL` knows no title.
            (Some(a), Some(b)) => {
                a == b
                    && (self.title == other.title || self.title.is_none() || other.title.is_none())
            }
            _ => self == other && *self != Self::default(),
        }
    }

    /// Ids for this problem, best first and without end.
    pub fn candidates(&self) -> impl Iterator<Item = String> {
        let title = self.title.as_deref().unwrap_or_default();
        let suggested = self.suggested_id.as_deref().map(|id| slug(id, LONGEST / 2));
        let best = match (self.official_name(), suggested, self.address()) {
            (Some(name), ..) => slug(&name, LONGEST / 2),
            (_, Some(id), _) if !id.is_empty() => id,
            (.., Some(address)) => from_address(&address, title),
            _ => slug(title, SHORT),
        };
        let best = match best {
            id if id.is_empty() => "problem".to_owned(),
            id if check_id(&id).is_err() || is_device(&id) => format!("problem_{id}"),
            id => id,
        };
        let titled = slug(&format!("{best} {}", slug(title, 12)), LONGEST);
        let place = self.address().map(|address| address.to_string());
        let place = place.or_else(|| self.group.clone()).unwrap_or_default();
        let key = format!("{place}\n{title}");
        [best.clone(), titled]
            .into_iter()
            .chain((0..).map(move |attempt| {
                let fingerprint = Fingerprint::of(format!("{attempt}\n{key}"));
                format!("{best}_{}", &fingerprint.as_str()[..4])
            }))
    }
}

/// The site, then as much of the end of the address as is short; failing that, the title.
fn from_address(address: &Address, title: &str) -> String {
    let site = slug(address.site(), 16);
    let room = SHORT - site.len() - 1;
    let mut details = address.details().rev();
    let mut name = slug(details.next().unwrap_or(title), room);
    // A letter or a small number is only a place in a contest, so the contest is named too.
    if let Some(contest) = details.next() {
        let has_digit = contest.contains(|c: char| c.is_ascii_digit());
        if name.len() <= 2 || has_digit && name.len() <= 4 {
            name = format!("{} {name}", slug(contest, room - name.len() - 1));
        }
    }
    slug(&format!("{site} {name}"), SHORT)
}

/// The ASCII letters and digits of `text` in lower case, with `_` between words, cut to `length`.
fn slug(text: &str, length: usize) -> String {
    let words: Vec<&str> = text
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let mut slug = words.join("_").to_ascii_lowercase();
    if slug.len() > length {
        slug.truncate(slug[..=length].rfind('_').unwrap_or(length));
    }
    slug
}

#[cfg(test)]
mod tests {
    use super::*;

    fn origin(url: &str) -> Identity {
        Identity {
            url: Some(url.to_owned()),
            ..Identity::default()
        }
    }

    #[test]
    fn every_address_of_a_problem_gives_its_one_id() {
        for row in [
            "boj_9663 https://www.acmicpc.net/problem/9663 http://boj.kr/9663 ACMICPC.net/problem/9663/#a",
            "cf_1234_a codeforces.com/contest/1234/problem/A?locale=ru m1.codeforces.com/problemset/problem/1234/a \
             codeforces.com/group/x/contest/1234/problem/A codeforc.es/contest/1234/problem/A",
            "boj_1238_2 www.acmicpc.net/contest/problem/1238/2",
            "cf_101991_e2 codeforces.com/gym/101991/problem/E2 codeforces.com/problemset/gymProblem/101991/E2",
            "atcoder_arc058_a atcoder.jp/contests/abc042/tasks/arc058_a?lang=en arc058.contest.atcoder.jp/tasks/arc058_a",
            "cses_1624 cses.fi/problemset/task/1624/ cses.fi/problemset/view/1624",
            "cses_241_a cses.fi/241/task/A",
            "aoj_alds1_13_a judge.u-aizu.ac.jp/onlinejudge/description.jsp?lang=ja&id=ALDS1_13_A \
             onlinejudge.u-aizu.ac.jp/problems/ALDS1_13_A onlinejudge.u-aizu.ac.jp/courses/lesson/1/ALDS1/13/ALDS1_13_A",
            "lc_scc judge.yosupo.jp/problem/scc old.yosupo.jp/problem/scc",
            "kattis_hello open.kattis.com/problems/hello?tab=metadata open.kattis.com/contests/x/problems/hello",
            "dmoj_aplusb https://dmoj.ca/problem/aplusb http://www.dmoj.ca/problem/aplusb/?lang=fr",
            "vjudge_480959_b vjudge.net/contest/480959#problem/B",
            "poj_1000 poj.org/problem?id=1000",
        ] {
            let words: Vec<&str> = row.split(' ').collect();
            for url in &words[1..] {
                assert_eq!(origin(url).candidates().next().unwrap(), words[0]);
                assert!(origin(url).is_same(&origin(words[1])), "{url}");
            }
        }
    }

    #[test]
    fn addresses_that_give_one_id_may_still_be_two_problems() {
        for (a, b) in [
            (
                "open.kattis.com/problems/a.b",
                "open.kattis.com/problems/a-b",
            ),
            (
                "a.kattis.com/contests/x/problems/A",
                "b.kattis.com/contests/x/problems/A",
            ),
            ("example.org/p/ab1", "example.org/p/AB1"),
        ] {
            assert_eq!(origin(a).candidates().next(), origin(b).candidates().next());
            assert!(!origin(a).is_same(&origin(b)), "{a}");
        }
    }

    #[test]
    fn any_text_gives_usable_ids() {
        let long = "x".repeat(999);
        for text in [
            "",
            "日本語",
            "build",
            "CON",
            "../..",
            "-",
            "://",
            "?#",
            &long,
        ] {
            let given = || Some(text.to_owned());
            for origin in [
                origin(text),
                origin(&format!("{text}.org/{text}/{text}/1")),
                Identity {
                    title: given(),
                    ..Identity::default()
                },
                Identity {
                    suggested_id: given(),
                    ..Identity::default()
                },
            ] {
                for id in origin.candidates().take(4) {
                    assert!(
                        check_id(&id).is_ok() && !is_device(&id) && id.len() <= LONGEST,
                        "{id}"
                    );
                }
            }
        }
    }
}
