//! The edition that a file is compiled in.
//!
//! A solution takes its judge's. Cargo gives a package one edition, so any other than the
//! workspace's is built in a [side package](super::side).

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use super::Built;
use crate::base::files;
use crate::base::syntax::chain::has_let_chain;
use crate::workspace::Workspace;
use crate::workspace::judges::{Judges, Profile};
use crate::workspace::problem::Problem;

/// The editions that one file is tried in, until it compiles.
#[derive(Clone, Debug)]
pub struct Editions {
    years: Vec<u16>,
    /// The judge's name, if it does not offer the last of them.
    refuser: Option<String>,
}

/// The edition in the workspace's `Cargo.toml`.
pub fn of_workspace(workspace: &Workspace) -> Result<u16> {
    let manifest = workspace.manifest()?;
    let year =
        |owner: &toml_edit::Item| owner.get("package")?.get("edition")?.as_str()?.parse().ok();
    let inherited = || year(manifest.get("workspace")?);
    Ok(year(manifest.as_item()).or_else(inherited).unwrap_or(2021))
}

fn needs_2024(source: &Path) -> bool {
    files::read_text(source).is_ok_and(|text| has_let_chain(&text))
}

impl Editions {
    /// The judge's, and then `own`, the workspace's: what Cargo compiles must not stop working.
    pub fn of_problem(judges: Option<&Judges>, problem: &Problem, own: u16) -> Self {
        // Settings that cannot be read are reported by whoever judges with them.
        let judge = || judges?.for_problem(&problem.id, &problem.spec().ok()?).ok();
        let judge: Option<&Profile> = judge().filter(|it| it.offers_editions);
        let mut years = judge.map_or(vec![own], |it| it.editions.clone());
        if years.len() > 1 && needs_2024(&problem.source) {
            years.sort_by_key(|&year| year != 2024);
        }
        let refuser = judge.filter(|_| !years.contains(&own));
        years.extend(refuser.map(|_| own));
        Self {
            years,
            refuser: refuser.map(|it| it.name.clone()),
        }
    }

    /// Those of the problem that `source` solves. No judge compiles any other file, such as a
    /// checker, so it may be written in the workspace's edition or in the newest.
    pub fn of_file(workspace: &Workspace, source: &Path) -> Result<Self> {
        let (own, source) = (of_workspace(workspace)?, std::path::absolute(source)?);
        let homes = [workspace.root().join("problems"), workspace.practice_dir()];
        if homes.iter().any(|home| source.starts_with(home))
            && let Ok(problem) = workspace.resolve(&source.to_string_lossy())
        {
            let judges = workspace.judges().ok();
            return Ok(Self::of_problem(judges.as_ref(), &problem, own));
        }
        let mut years = match needs_2024(&source) {
            true => vec![2024, own],
            false => vec![own, 2024],
        };
        years.dedup();
        Ok(Self {
            years,
            refuser: None,
        })
    }

    /// What to say of a solution that compiled in the edition at `index`, after `errors` in the first.
    fn objection(&self, index: usize, errors: &[String]) -> Option<String> {
        let (own, offered) = self.years.split_last()?;
        let judge = self.refuser.as_ref().filter(|_| index == offered.len())?;
        Some(format!(
            "it compiles as edition {own} but not as {}, so {judge} would reject it\n{}",
            offered[0],
            errors.first()?.trim_end()
        ))
    }
}

/// What became of one file.
pub struct Compiled {
    /// The errors are those of the first edition.
    pub built: Built,
    /// Why the judge would not compile what compiled here.
    pub objection: Option<String>,
}

/// Builds each file in the first of its editions that takes it.
///
/// `build` gets an edition and the indices of some files, and gives their results in that order.
pub fn build_each(
    files: &[Editions],
    mut build: impl FnMut(u16, &[usize]) -> Result<Vec<Built>>,
) -> Result<Vec<Compiled>> {
    let untried = |_| Compiled {
        built: Err(Vec::new()),
        objection: None,
    };
    let mut results: Vec<Compiled> = files.iter().map(untried).collect();
    for round in 0..files.iter().map(|it| it.years.len()).max().unwrap_or(0) {
        let mut groups = BTreeMap::<u16, Vec<usize>>::new();
        for (at, file) in files.iter().enumerate() {
            if let Some(&year) = file.years.get(round).filter(|_| results[at].built.is_err()) {
                groups.entry(year).or_default().push(at);
            }
        }
        for (year, group) in groups {
            for (&at, built) in group.iter().zip(build(year, &group)?) {
                if round == 0 || built.is_ok() {
                    let errors = std::mem::replace(&mut results[at].built, built).err();
                    results[at].objection = files[at].objection(round, &errors.unwrap_or_default());
                }
            }
        }
    }
    Ok(results)
}
