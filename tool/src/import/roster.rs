//! The ids that a workspace has given out, and which of them an incoming problem gets.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::IncomingCase;
use super::id::{Identity, LONGEST};
use super::record::{Fingerprint, ImportRecord};
use crate::base::files;
use crate::workspace::id::{self, is_device};
use crate::workspace::{Workspace, check_id};

/// Read once for a whole import, so that a problem costs the same however many came before it.
/// It is true for as long as the workspace is locked.
pub struct Roster<'a> {
    workspace: &'a Workspace,
    /// The ids that have a solution or a folder of cases, by their spelling in lower case.
    taken: BTreeMap<String, String>,
    /// The folders of `testcases/` that hold other problems, in lower case. They cannot be ids.
    shelves: HashSet<String>,
    /// The ids that are not in `by_key` yet. Most imports of a known problem never need them read.
    unread: Vec<String>,
    by_key: HashMap<String, Vec<String>>,
}

impl<'a> Roster<'a> {
    pub fn read(workspace: &'a Workspace) -> Result<Self> {
        let (mut folders, sources) = (workspace.case_folders()?, workspace.sources()?);
        let tops = folders.iter().filter_map(|name| name.split_once('/'));
        let shelves = tops.map(|(top, _)| top.to_lowercase()).collect();
        folders.retain(|name| !is_unused(&workspace.cases_path(name)));
        let names = folders.iter().chain(&sources).map(|name| id::of_path(name));
        let taken: BTreeMap<_, _> = names.map(|id| (id.to_lowercase(), id)).collect();
        Ok(Self {
            workspace,
            unread: taken.values().cloned().collect(),
            taken,
            shelves,
            by_key: HashMap::new(),
        })
    }

    /// Takes in a problem that has just been stored.
    pub fn note(&mut self, id: &str) {
        self.taken.insert(id.to_lowercase(), id.to_owned());
        self.unread.push(id.to_owned());
    }

    /// The id under which the workspace has this problem, or else a free one.
    pub fn choose(&mut self, origin: &Identity, cases: &[IncomingCase]) -> Result<String> {
        let workspace = self.workspace;
        // Many folders are called `a` or `tests`, so with only a name to go by, a case must agree too.
        let has_only_name =
            origin.url.is_none() && origin.title.is_none() && origin.group.is_none();
        let witnesses = if has_only_name { cases } else { &[] };
        let inputs: HashSet<Fingerprint> = (witnesses.iter())
            .map(|case| Fingerprint::of_case_file(&case.input))
            .collect::<Result<_>>()?;
        let is_here = |id: &str| {
            let shares_case = |record: ImportRecord| {
                (record.cases.values()).any(|case| inputs.contains(&case.input))
            };
            origin.is_same(&Identity::of(workspace, id))
                && (inputs.is_empty()
                    || ImportRecord::read(&workspace.problem(id).cases_dir).is_ok_and(shares_case))
        };
        let mut free = String::new();
        for (rank, candidate) in origin.candidates().enumerate() {
            if self.shelves.contains(&candidate) {
                continue;
            }
            let Some(id) = self.taken.get(&candidate) else {
                free = candidate;
                break;
            };
            let owner = Identity::of(workspace, id);
            // What the user named `boj_1000`, be it a solution or a folder of tests, is that problem.
            let is_named_for_it = match (&origin.url, &owner.url) {
                (Some(_), Some(_)) => false,
                (Some(_), None) => origin.official_id().is_some(),
                (None, Some(_)) => owner.official_id() == Some(candidate),
                (None, None) => is_unused(&workspace.problem(id).cases_dir),
            };
            if rank == 0 && is_named_for_it || is_here(id) {
                return Ok(id.clone());
            }
        }
        let mut alike = self.alike(origin).into_iter();
        let elsewhere = alike.find(|id| check_id(id).is_ok() && is_here(id));
        Ok(elsewhere.unwrap_or(free))
    }

    /// Checks that the id which the user chose is usable, and is not another problem's.
    pub fn check(&self, origin: &Identity, id: &str) -> Result<()> {
        check_id(id).with_context(|| format!("{id:?} cannot be an id"))?;
        self.check_spelling(id)?;
        if !self.taken.contains_key(&id.to_lowercase()) {
            return Ok(());
        }
        let owner = Identity::of(self.workspace, id);
        ensure!(
            origin.url.is_none() || owner.url.is_none() || origin.is_same(&owner),
            "`{id}` is another problem, from {:?}; choose another id",
            owner.url.unwrap_or_default()
        );
        Ok(())
    }

    /// Checks that every system can have files of this name, beside those that are there.
    pub fn check_spelling(&self, id: &str) -> Result<()> {
        ensure!(
            id.len() <= LONGEST,
            "an id may have {LONGEST} bytes at most"
        );
        ensure!(
            !is_device(id),
            "Windows reserves the name `{id}`; choose another id"
        );
        ensure!(
            !id::RESERVED.contains(&&*id.to_lowercase()),
            "where case is ignored, `{id}` is taken in Cargo's build folder; choose another id"
        );
        ensure!(
            !self.shelves.contains(&id.to_lowercase()),
            "testcases/{id} is a folder of other problems; choose another id"
        );
        let Some(existing) = self.taken.get(&id.to_lowercase()) else {
            return Ok(());
        };
        ensure!(
            existing == id,
            "`{id}` and `{existing}` are one name on some file systems; use `{existing}` or another id"
        );
        Ok(())
    }

    /// The ids that may be this problem's, in order.
    fn alike(&mut self, origin: &Identity) -> Vec<String> {
        for id in self.unread.drain(..) {
            for key in Identity::of(self.workspace, &id).keys() {
                self.by_key.entry(key).or_default().push(id.clone());
            }
        }
        let lists = origin.keys().filter_map(|key| self.by_key.get(&key));
        let mut ids: Vec<String> = lists.flatten().cloned().collect();
        ids.sort_by_cached_key(|id| id.to_lowercase());
        ids
    }
}

/// Whether a folder of cases is missing, or as an import leaves it when killed before its first file.
fn is_unused(folder: &Path) -> bool {
    !ImportRecord::path(folder).exists() && files::list(folder).is_ok_and(|paths| paths.is_empty())
}
