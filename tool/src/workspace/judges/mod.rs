//! The online judges: built-in profiles, the user's changes, and which judge a problem belongs to.

mod conditions;
mod profile;
mod submit;

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;

pub use self::conditions::Conditions;
pub use self::profile::{InstalledCrate, Os, Overrides, Profile};
pub use self::submit::{judge_at, may_submit_at, submit_page};
use crate::base::names;
use crate::workspace::problem::Spec;

/// The profile that serves any judge without one of its own.
pub const PORTABLE: &str = "portable";

/// Every judge that a workspace knows.
#[derive(Clone, Debug)]
pub struct Judges {
    profiles: BTreeMap<String, Profile>,
    default: String,
}

impl Judges {
    /// The judges of `judges.toml` alone.
    pub fn built_in() -> Self {
        #[derive(Deserialize)]
        struct File {
            portable: Profile,
            judges: BTreeMap<String, Overrides>,
        }
        let file: File =
            toml_edit::de::from_str(include_str!("judges.toml")).expect("judges.toml is valid");
        let portable = Profile {
            name: PORTABLE.to_owned(),
            ..file.portable
        };
        let mut judges = Self {
            profiles: BTreeMap::from([(PORTABLE.to_owned(), portable)]),
            default: PORTABLE.to_owned(),
        };
        judges.apply(file.judges);
        judges
    }

    /// The built-in judges as a `bonsai.toml` changes them.
    pub fn new(default: Option<&str>, tables: BTreeMap<String, Overrides>) -> Result<Self> {
        let mut judges = Self::built_in();
        judges.apply(tables);
        if let Some(name) = default {
            judges.default = judges.get(name).context("bonsai.toml")?.name.clone();
        }
        Ok(judges)
    }

    fn apply(&mut self, tables: BTreeMap<String, Overrides>) {
        let portable = self.profiles[PORTABLE].clone();
        for (name, overrides) in tables {
            let name = name.to_lowercase();
            let base = self.profiles.remove(&name).unwrap_or_else(|| Profile {
                prefixes: vec![name.clone()],
                ..portable.clone()
            });
            self.profiles
                .insert(name.clone(), overrides.apply(&name, base));
        }
    }

    /// Every profile, by name.
    pub fn iter(&self) -> impl Iterator<Item = &Profile> {
        self.profiles.values()
    }

    /// The judge of this name, in any letter case.
    pub fn get(&self, name: &str) -> Result<&Profile> {
        self.profiles.get(&name.to_lowercase()).ok_or_else(|| {
            let known: Vec<&str> = self.profiles.keys().map(String::as_str).collect();
            let owner = self
                .by_prefix(&format!("{name}_"))
                .map(|profile| profile.name.as_str());
            match owner.or_else(|| names::nearest(name, known.iter().copied())) {
                Some(nearest) => anyhow!("unknown judge `{name}`; did you mean `{nearest}`?"),
                None => anyhow!(
                    "unknown judge `{name}`; use one of {}, or add it to bonsai.toml",
                    known.join(", ")
                ),
            }
        })
    }

    /// The judge that `bonsai.toml` names, else `portable`.
    pub fn default_judge(&self) -> &Profile {
        &self.profiles[&self.default]
    }

    /// The judge that `problem.toml` names, else the one with the id's prefix, else the default.
    pub fn for_problem(&self, id: &str, spec: &Spec) -> Result<&Profile> {
        match (&spec.judge, &spec.path) {
            (Some(name), Some(path)) => self.get(name).with_context(|| path.display().to_string()),
            (Some(name), None) => self.get(name),
            (None, _) => Ok(self.by_prefix(id).unwrap_or_else(|| self.default_judge())),
        }
    }

    /// The judge with the longest prefix that `id` has.
    pub fn by_prefix(&self, id: &str) -> Option<&Profile> {
        let id = id.to_lowercase();
        self.iter()
            .flat_map(|profile| profile.prefixes.iter().map(move |prefix| (prefix, profile)))
            .filter(|(prefix, _)| {
                id.starts_with(&format!("{}_", prefix.trim_end_matches('_').to_lowercase()))
            })
            .max_by_key(|(prefix, _)| prefix.len())
            .map(|(_, profile)| profile)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::config::Config;
    use crate::workspace::problem::Mode;

    fn judges(config: &str) -> Judges {
        let config: Config = toml_edit::de::from_str(config).unwrap();
        config.into_judges().unwrap()
    }

    #[test]
    fn each_built_in_judge_has_its_prefix_and_comparison() {
        let judges = Judges::built_in();
        for (id, name, mode) in [
            ("boj_9663", "boj", Mode::Lines),
            ("atcoder_abc054_c", "atcoder", Mode::Tokens),
            ("cf_1234_a", "codeforces", Mode::Tokens),
            ("cses_1624", "cses", Mode::Tokens),
            ("lc_scc", "library-checker", Mode::Tokens),
            ("kattis_hello", "kattis", Mode::Tokens),
            ("aoj_alds1_13_a", "aoj", Mode::Lines),
            ("lcm", "portable", Mode::Lines),
        ] {
            let profile = judges.for_problem(id, &Spec::default()).unwrap();
            assert_eq!((profile.name.as_str(), profile.compare), (name, mode));
        }
        assert_eq!(
            judges.get("atcoder").unwrap().crates["proconio"].features,
            ["derive"]
        );
    }

    #[test]
    fn the_problem_outranks_its_prefix_which_outranks_the_default() {
        let judges = judges("judge = 'AtCoder'");
        let named = Spec {
            judge: Some("cses".into()),
            ..Spec::default()
        };
        assert_eq!(judges.for_problem("boj_1", &named).unwrap().name, "cses");
        assert_eq!(
            judges.for_problem("boj_1", &Spec::default()).unwrap().name,
            "boj"
        );
        assert_eq!(
            judges.for_problem("mine", &Spec::default()).unwrap().name,
            "atcoder"
        );
    }

    #[test]
    fn an_override_changes_only_its_keys_and_a_new_judge_starts_from_portable() {
        let judges = judges("[judges.boj]\nrustc = '1.90'\n[judges.dmoj]\neditions = [2021]");
        let boj = judges.get("boj").unwrap();
        assert_eq!((boj.rustc.minor, boj.source_limit_bytes), (90, 512_000));
        let dmoj = judges.for_problem("dmoj_a", &Spec::default()).unwrap();
        assert_eq!(
            (&dmoj.editions[..], dmoj.source_limit_bytes),
            (&[2021][..], 64_000)
        );
    }
}
