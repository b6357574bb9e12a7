//! Which entry of the table belongs to which variable.

use anyhow::{Result, bail, ensure};
use serde_json::Value as Json;

use super::columns::variables;
use super::{ROUNDS, Reader, strings};
use crate::base::names::{listed, nearest};
use crate::input::model::format::{Count, Format, FormatItem, ValueKind, Variable};
use crate::input::model::limits::Missing;
use crate::input::model::limits::entries::is_only_promise;
use crate::input::model::limits::outlook::Planner;
use crate::input::model::limits::promises::PRIME;

impl<'a> Reader<'a> {
    /// Makes sure that each entry has a variable, and each variable an entry.
    pub fn new(format: &'a Format, entries: &'a [(String, Json)]) -> Result<Self> {
        let mut reader = Self {
            entries,
            variables: Vec::new(),
            labels: Vec::new(),
            decimals: Vec::new(),
            planner: Planner::new(),
        };
        let (mut keys, mut missing) = (Vec::new(), Vec::new());
        reader.survey(&format.items, &mut keys, &mut missing);
        if let Some((key, _)) = entries
            .iter()
            .find(|entry| !keys.contains(&squeeze(&entry.0)))
        {
            let wanted = missing.iter().map(String::as_str);
            let known = keys.iter().map(String::as_str);
            let hint = match nearest(key, wanted).or_else(|| nearest(key, known)) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("the keys are {}", listed(&keys)),
            };
            let wanted = match format.is_stated {
                true => "a name in `format`",
                false => "a variable that the solution reads",
            };
            bail!("`{key}` under [input] is not {wanted}; {hint}");
        }
        ensure!(missing.is_empty(), Missing { variables: missing });
        Ok(reader)
    }

    fn survey(
        &mut self,
        items: &'a [FormatItem],
        keys: &mut Vec<String>,
        missing: &mut Vec<String>,
    ) {
        for item in items {
            match item {
                FormatItem::Variable(Variable { name, .. }) => {
                    self.variables.push(name);
                    if !keys.contains(name) {
                        keys.push(name.clone());
                        missing.extend(self.entry(name).is_none().then(|| name.clone()));
                    }
                }
                FormatItem::Repeat { count, body } => {
                    if !matches!(count, Count::Times(_)) {
                        keys.push(ROUNDS.into());
                    }
                    match self.joint(body) {
                        Some((key, fields)) => {
                            self.variables
                                .extend(fields.iter().map(|field| field.name.as_str()));
                            keys.push(key);
                        }
                        None => {
                            self.survey(body, keys, missing);
                            keys.extend(self.subsets(body).into_iter().map(|it| squeeze(it.0)));
                        }
                    }
                }
                FormatItem::Choice { arms, .. } => {
                    for arm in arms {
                        self.survey(&arm.body, keys, missing);
                    }
                }
            }
        }
    }

    pub(super) fn entry(&self, key: &str) -> Option<&'a Json> {
        let found = self.entries.iter().find(|entry| squeeze(&entry.0) == key);
        found.map(|entry| &entry.1)
    }

    /// The key and the variables of a loop whose body has one entry, such as `"u, v"`.
    pub(super) fn joint(&self, body: &'a [FormatItem]) -> Option<(String, Vec<&'a Variable>)> {
        let fields = variables(body)?;
        let names: Vec<_> = fields.iter().map(|field| field.name.as_str()).collect();
        let key = names.join(",");
        let entry = self.entry(&key).filter(|entry| !is_only_promise(entry))?;
        // A lone number has no structure of its own, so a promise about it is about all rounds.
        let is_joint = match &fields[..] {
            [only] => {
                matches!(
                    only.kind,
                    ValueKind::Integer(_) | ValueKind::Char | ValueKind::Float
                ) && entry
                    .get("is")
                    .is_some_and(|is| strings(is).is_none_or(|words| words != [PRIME]))
            }
            _ => true,
        };
        is_joint.then_some((key, fields))
    }
}

fn squeeze(key: &str) -> String {
    key.replace(' ', "")
}
