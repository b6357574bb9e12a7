//! What a problem's URL says about it.

use std::fmt;

use crate::workspace::judges::judge_at;

/// Query keys that choose how a page looks, not which problem it has.
const COSMETIC: [&str; 5] = ["lang", "language", "locale", "mobile", "tab"];

/// A URL, less what varies between two links to one page.
#[derive(Debug, PartialEq, Eq)]
pub struct Address<'a> {
    host: String,
    path: Vec<&'a str>,
    query: Vec<(&'a str, &'a str)>,
    fragment: &'a str,
}

impl<'a> Address<'a> {
    pub fn new(url: &'a str) -> Self {
        let cut = |text: &'a str, at| text.split_once(at).unwrap_or((text, ""));
        let (rest, fragment) = cut(url.trim(), '#');
        let (rest, query) = cut(rest, '?');
        let (host, path) = cut(rest.split_once("://").map_or(rest, |(_, rest)| rest), '/');
        let mut query: Vec<_> = query.split('&').map(|pair| cut(pair, '=')).collect();
        query.retain(|(key, _)| !key.is_empty() && !COSMETIC.contains(key));
        Self {
            host: host.to_lowercase().trim_start_matches("www.").to_owned(),
            path: path.split('/').filter(|part| !part.is_empty()).collect(),
            query,
            fragment,
        }
    }

    /// The prefix of the built-in judge that this site is.
    pub fn judge(&self) -> Option<&'static str> {
        judge_at(&self.host).map(|(_, prefix)| prefix)
    }

    /// A built-in judge's own name for the problem, after its prefix: `cf/1234/a`.
    ///
    /// `title` picks the problem from a page that has a whole contest.
    pub fn official_name(&self, title: Option<&str>) -> Option<String> {
        let judge = self.judge()?;
        let is_number = |text: &str| text.parse::<u32>().is_ok();
        let name = match (judge, &self.path[..]) {
            ("boj", [number] | ["problem" | "submit", number]) if is_number(number) => {
                (*number).to_owned()
            }
            (
                "cf",
                [.., "contest" | "gym", contest, "problem", index]
                | ["problemset", "problem" | "gymProblem", contest, index]
                | ["problemsets", _, "problem", contest, index],
            )
            | ("boj", ["contest", "problem" | "submit", contest, index])
            | ("cses", [contest, "task", index])
                if is_number(contest) =>
            {
                format!("{contest}/{index}")
            }
            ("cf", [.., "contest" | "gym", contest, "problems"]) => {
                let (index, _) = title?.split_once(". ")?;
                format!("{contest}/{index}")
            }
            ("aoj", [.., "description.jsp"]) => {
                let (_, name) = self.query.iter().find(|(key, _)| *key == "id")?;
                (*name).to_owned()
            }
            ("aoj", ["problems", name] | ["courses", _, _, _, _, name])
            | ("atcoder", [.., "tasks", name])
            | ("cses", ["problemset", "task" | "view" | "submit", name])
            | ("lc", ["problem", name])
            | ("kattis", ["problems", name]) => (*name).to_owned(),
            ("aoj", ["challenges", .., name]) if is_number(name) => (*name).to_owned(),
            // In a contest, a letter or two may be the problem's place there.
            ("kattis", [.., "problems", name]) if name.len() > 2 => (*name).to_owned(),
            _ => return None,
        };
        Some(format!("{judge}/{}", name.to_lowercase()))
    }

    /// The judge's prefix, or the word of the host's name that stands out.
    pub fn site(&self) -> &str {
        const COMMON: [&str; 7] = ["ac", "co", "com", "edu", "github", "net", "org"];
        let mut labels = self.host.rsplit('.').skip(1);
        self.judge()
            .or_else(|| labels.find(|label| !COMMON.contains(label)))
            .unwrap_or(&self.host)
    }

    /// What follows the host, less the parts that most sites have.
    pub fn details(&self) -> impl DoubleEndedIterator<Item = &'a str> {
        const COMMON: &str = "contest contests p problem problema probleme problems problemset \
                              showproblem task tasks viewproblem2";
        let is_script = |part: &str| {
            [".aspx", ".jsp", ".php", ".rb"]
                .iter()
                .any(|end| part.ends_with(end))
        };
        let values =
            (self.query.iter()).map(|&(key, value)| if value.is_empty() { key } else { value });
        (self.path.iter().copied())
            .chain(values)
            .chain(self.fragment.split('/'))
            .filter(move |part| {
                !part.is_empty()
                    && !part.contains(['%', '='])
                    && !is_script(part)
                    && !COMMON
                        .split(' ')
                        .any(|word| word.eq_ignore_ascii_case(part))
            })
            .map(|part| part.trim_end_matches(".html"))
    }
}

impl fmt::Display for Address<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.host, self.path.join("/"))?;
        for (key, value) in &self.query {
            write!(out, "&{key}={value}")?;
        }
        write!(out, "#{}", self.fragment)
    }
}

/// The page of the problem with this id, on the judges where the id settles that.
pub fn url_of(id: &str) -> Option<String> {
    let (judge, number) = id.split_once('_')?;
    let number: u32 = number.parse().ok()?;
    match judge {
        "boj" => Some(format!("https://www.acmicpc.net/problem/{number}")),
        "cses" => Some(format!("https://cses.fi/problemset/task/{number}")),
        _ => None,
    }
}
