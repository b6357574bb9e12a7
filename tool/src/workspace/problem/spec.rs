//! Reading a `problem.toml`.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Mode, Protocol, Referee};
use crate::base::files;
use crate::input::model::format::Format;
use crate::input::model::limits::{Entries, Limits};

/// A `problem.toml` as written. Judging fills in the defaults.
///
/// Its fields are the one list of that file's keys. An import writes those that are serialised.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spec {
    pub title: Option<String>,
    pub url: Option<String>,
    pub judge: Option<String>,
    /// Topics. The first is the problem's rung on the ladder of practice.
    #[serde(skip_serializing)]
    pub tags: Vec<String>,
    /// From 1, the easiest, to 5.
    #[serde(deserialize_with = "difficulty")]
    pub difficulty: Option<u8>,
    /// The statement, with no word on how to solve it.
    pub task: Option<String>,
    /// From the gentlest to the one that gives the idea away.
    #[serde(skip_serializing)]
    pub hints: Vec<String>,
    #[serde(deserialize_with = "limit")]
    pub time_limit_ms: Option<NonZeroU32>,
    #[serde(deserialize_with = "limit")]
    pub memory_limit_mb: Option<NonZeroU32>,
    #[serde(deserialize_with = "limit")]
    pub output_limit_mb: Option<NonZeroU32>,
    pub compare: Option<Mode>,
    #[serde(deserialize_with = "tolerance")]
    pub tolerance: Option<f64>,
    pub ignore_case: Option<bool>,
    /// Whether an output may be right though it is not the expected one.
    pub several_answers: Option<bool>,
    /// The programs without which no case can pass, whether or not they are named below.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<Referee>,
    /// A source file or an executable, from the folder of this file.
    pub checker: Option<PathBuf>,
    /// Given as `checker` is.
    pub interactor: Option<PathBuf>,
    #[serde(skip_serializing_if = "Protocol::is_default")]
    pub protocol: Protocol,
    /// Arguments for the checker or the interactor, after those of the protocol.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub validator_flags: Vec<String>,
    /// The number that a trace shows for the library's vertex 0.
    pub first_vertex: Option<u32>,
    /// What a trace calls the vertices instead, from 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub vertex_names: Vec<String>,
    /// The input, line by line.
    pub format: Option<String>,
    #[serde(skip_serializing)]
    pub input: Entries,
    /// The file that this was read from.
    #[serde(skip)]
    pub path: Option<PathBuf>,
}

impl Spec {
    /// Reads the `problem.toml` in a folder of cases, if it has one.
    pub fn read(cases_dir: &Path) -> Result<Option<Self>> {
        let Some(path) = files::find(cases_dir, &["problem.toml"])? else {
            return Ok(None);
        };
        let Some(mut spec): Option<Self> = files::read_toml(&path)? else {
            return Ok(None);
        };
        ensure!(
            spec.protocol == Protocol::Testlib
                || spec.checker.is_none()
                || spec.interactor.is_none(),
            "{}: a Kattis interactor gives the verdict itself; remove `checker`",
            path.display()
        );
        spec.path = Some(path);
        // These change no verdict, and a variable may well have such a name.
        spec.refuse_misplaced(&["title", "url", "tags", "first_vertex", "format"])?;
        Ok(Some(spec))
    }

    /// Whether the solution talks with an interactor, be one attached or not.
    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some() || self.needs.contains(&Referee::Interactor)
    }

    /// Refuses a setting that was added at the end of the file, and so under `[input]`.
    fn refuse_misplaced(&self, but: &[&str]) -> Result<()> {
        let mut settings = self.input.0.iter().filter(|entry| is_setting(entry));
        if let Some((key, _)) = settings.find(|(key, _)| !but.contains(&key.as_str())) {
            bail!(
                "{}: `{key}` comes after `[input]`, which makes it a variable; move it above that line",
                self.file().display()
            );
        }
        Ok(())
    }

    /// The file that this was read from, or else the name that it would have.
    pub fn file(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("problem.toml"))
    }

    /// The limits under `[input]`, fitted to `format`.
    pub fn limits(&self, format: &Format) -> Result<Limits> {
        Limits::new(format, &self.input, self.file())
            .or_else(|error| self.refuse_misplaced(&[]).and(Err(error)))
    }
}

/// Whether an entry of `[input]` has a setting's name, and does not look like a limit.
fn is_setting((key, value): &(String, serde_json::Value)) -> bool {
    let text = value.to_string().replace('\\', "/");
    let is_limit = value.is_object() || text.contains("..") && !text.contains("../");
    let read = Spec::deserialize(serde_json::json!({ key: value }));
    !is_limit
        && (key != "needs" || read.is_ok())
        && key != "input"
        && !read.is_err_and(|it| it.to_string().starts_with("unknown field"))
}

fn limit<'de, D: Deserializer<'de>>(value: D) -> Result<Option<NonZeroU32>, D::Error> {
    NonZeroU32::deserialize(value).map(Some).map_err(|_| {
        D::Error::custom("a limit is a whole number from 1 to 4294967295, with no unit or quotes")
    })
}

fn difficulty<'de, D: Deserializer<'de>>(value: D) -> Result<Option<u8>, D::Error> {
    match u8::deserialize(value) {
        Ok(level @ 1..=5) => Ok(Some(level)),
        _ => Err(D::Error::custom(
            "a difficulty is a whole number from 1 to 5, with no quotes",
        )),
    }
}

fn tolerance<'de, D: Deserializer<'de>>(value: D) -> Result<Option<f64>, D::Error> {
    match f64::deserialize(value) {
        Ok(number) if number.is_finite() && number >= 0.0 => Ok(Some(number)),
        _ => Err(D::Error::custom(
            "a tolerance is a number that is not negative, such as 1e-6, with no quotes",
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_input_table_keeps_its_order() {
        let spec: Spec = toml_edit::de::from_str("[input]\nn = '1..=9'\nk = '1..=n'").unwrap();
        assert_eq!(
            spec.input.0,
            [("n".into(), "1..=9".into()), ("k".into(), "1..=n".into())]
        );
    }

    #[test]
    fn a_setting_is_told_from_a_variable_of_its_name() {
        for (entry, expected) in [
            ("title = 'Queens'", true),
            ("url = 'https://example.com/1'", true),
            ("tags = ['pruning']", true),
            ("first_vertex = 1", true),
            ("first_vertex = '1..=n'", false),
            ("tags = ['1..=n/2', '0..n']", false),
            ("input = { each = '1..=9' }", false),
            ("time_limit_ms = '500'", true),
            ("n = 5", false),
        ] {
            let spec: Spec = toml_edit::de::from_str(&format!("[input]\n{entry}")).unwrap();
            assert_eq!(is_setting(&spec.input.0[0]), expected, "{entry}");
        }
    }

    #[test]
    fn a_difficulty_is_from_one_to_five() {
        let read = |value| toml_edit::de::from_str::<Spec>(&format!("difficulty = {value}"));
        assert_eq!(read("5").unwrap().difficulty, Some(5));
        for value in ["0", "6", "-1", "2.5", "'easy'"] {
            assert!(read(value).unwrap_err().to_string().contains("1 to 5"));
        }
    }
}
