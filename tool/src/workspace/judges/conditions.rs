//! The `cfg`s by which a solution is another program on the judge than it is here.

use std::env;

use anyhow::Result;

use super::{PORTABLE, Profile};
use crate::base::files;
use crate::base::shell::BONSAI;
use crate::base::syntax::token::{self, Token, TokenRun};
use crate::workspace::Workspace;
use crate::workspace::problem::{Problem, Spec};

/// The names that a solution's own file asks `cfg` about.
pub struct Conditions(Vec<&'static str>);

impl Conditions {
    /// A file that cannot be read asks nothing; the compiler reports it.
    pub fn of(problem: &Problem) -> Self {
        let text = files::read_text(&problem.source).ok();
        let text = text.filter(|text| text.contains("cfg"));
        let mut names = Vec::new();
        if let Some(file) = text.and_then(|text| token::lex(text.leak(), 0).ok()) {
            collect(file.inner, false, &mut names);
        }
        Self(names)
    }

    /// Says where the workspace's build and the judge's differ, if the solution can tell.
    pub fn unlike_judge(
        &self,
        workspace: &Workspace,
        id: &str,
        spec: &Spec,
    ) -> Result<Vec<String>> {
        if self.0.is_empty() {
            return Ok(Vec::new());
        }
        let (judges, local) = (workspace.judges()?, set_here(workspace));
        let judge = judges.for_problem(id, spec)?;
        let differs = |name: &&str| {
            let [here, there] = [&local, &judge.cfg]
                .map(|set| set.iter().any(|it| it.split('=').next() == Some(name)));
            let (state, opposite) = if here { ("on", "off") } else { ("off", "on") };
            (here != there).then(|| {
                format!(
                    "cfg({name}) is {state} here and {opposite} for {}; `{BONSAI} bundle {id}` judges the code that you submit",
                    judge.name
                )
            })
        };
        let differences = self.0.iter().filter_map(differs);
        Ok(differences.chain(self.unlike_system(judge)).collect())
    }

    /// Says so if the solution has code for the judge's system alone, which no build here runs.
    pub fn unlike_system(&self, judge: &Profile) -> Option<String> {
        let (here, there) = (env::consts::OS, judge.os.name());
        let is_other_family = (here == "windows") != (there == "windows");
        let name = self.0.iter().find(|name| match **name {
            "windows" | "unix" | "target_family" => is_other_family,
            "target_os" => here != there,
            _ => false,
        })?;
        (judge.name != PORTABLE).then(|| {
            format!(
                "{} runs on {there}, so cfg({name}) may choose code there that is not run here",
                judge.name
            )
        })
    }
}

fn collect(run: &[Token], is_predicate: bool, names: &mut Vec<&'static str>) {
    for (at, token) in run.iter().enumerate() {
        let call = at - usize::from(run.follows(at, "!"));
        if run.follows(at, "cfg_attr") {
            let end = token.inner.index_of(",").unwrap_or(0);
            collect(&token.inner[..end], true, names);
        } else if token.is_group() {
            collect(token.inner, is_predicate || run.follows(call, "cfg"), names);
        } else if is_predicate && token.is_ident() && !names.contains(&token.name()) {
            names.push(token.name());
        }
    }
}

/// The names that the user turns on for a release build, by the usual ways to do so.
fn set_here(workspace: &Workspace) -> Vec<String> {
    let read = |name| {
        let text = files::read_text(&workspace.root().join(name)).ok()?;
        text.parse::<toml_edit::DocumentMut>().ok()
    };
    let configured = || {
        let config = read(".cargo/config.toml")?;
        Some(config.get("build")?.get("rustflags")?.to_string())
    };
    let flags = env::var("RUSTFLAGS").ok().or_else(configured);
    let flags = flags.unwrap_or_default();
    let words = flags.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let pairs = words.windows(2).filter(|pair| pair[0] == "--cfg");
    let mut names: Vec<_> = pairs.map(|pair| pair[1].to_owned()).collect();
    let asserts = read("Cargo.toml").and_then(|manifest| {
        let release = manifest.get("profile")?.get("release")?;
        release.get("debug-assertions")?.as_bool()
    });
    if asserts == Some(true) {
        names.push("debug_assertions".to_owned());
    }
    names
}
