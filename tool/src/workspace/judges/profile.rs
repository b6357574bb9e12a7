//! The facts about one judge, and how TOML spells them.

use std::collections::BTreeMap;

use semver::Version;
use serde::de::{Error, MapAccess, Visitor, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer};

use crate::workspace::problem::Mode;

/// What a judge does with a submission.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    #[serde(skip)]
    pub name: String,
    /// An id that starts with one of these and an underscore belongs to this judge.
    pub prefixes: Vec<String>,
    /// The judge's compiler. An edition that is too new for it stands for current rustc.
    #[serde(deserialize_with = "version")]
    pub rustc: Version,
    /// The years of its editions, the usual one first. Never empty.
    pub editions: Vec<u16>,
    /// Whether a submission may choose among them. If not, they are those that an unknown judge
    /// might use, and a bundle must compile in each.
    #[serde(skip)]
    pub offers_editions: bool,
    /// The installed crates, by package name.
    pub crates: BTreeMap<String, InstalledCrate>,
    pub source_limit_bytes: u64,
    /// The main thread's stack, in MiB.
    pub stack_mb: u32,
    pub compare: Mode,
    pub ignore_case: bool,
    pub os: Os,
    /// The names that the judge passes with `--cfg`.
    pub cfg: Vec<String>,
    pub forbids_obfuscation: bool,
    /// Where these facts come from.
    pub source: String,
    /// When they were last known to hold.
    pub date: String,
}

impl Profile {
    /// The judge's crate of this name, in any spelling that Cargo takes.
    pub fn installed(&self, name: &str) -> Option<(&String, &InstalledCrate)> {
        let spelling = |name: &str| name.to_lowercase().replace('_', "-");
        self.crates
            .iter()
            .find(|it| spelling(it.0) == spelling(name))
    }

    /// Cargo's arguments to add a crate, with the judge's version and features if it has the crate.
    pub fn cargo_add(&self, request: &str, features: &[String]) -> Vec<String> {
        let (package, known) = match self.installed(request) {
            Some((name, it)) => (format!("{name}@={}", it.version), &it.features[..]),
            None => (request.to_owned(), &[][..]),
        };
        let mut arguments = vec!["add".to_owned()];
        arguments.extend(
            known
                .iter()
                .chain(features)
                .map(|it| format!("--features={it}")),
        );
        arguments.extend(["--".to_owned(), package]);
        arguments
    }
}

/// The system that a judge runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Os {
    Linux,
    Macos,
    Windows,
}

impl Os {
    /// The value of `cfg(target_os)`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linux => "linux",
            Self::Macos => "macos",
            Self::Windows => "windows",
        }
    }
}

/// A crate that a judge provides: `"0.14.0"`, or `{ version = "0.5.0", features = ["derive"] }`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstalledCrate {
    pub version: Version,
    /// The features known to be on, besides the crate's default ones.
    pub features: Vec<String>,
}

/// A `[judges.NAME]` table. Each key that it has replaces the [`Profile`]'s.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Overrides {
    prefixes: Option<Vec<String>>,
    #[serde(deserialize_with = "some_version")]
    rustc: Option<Version>,
    #[serde(deserialize_with = "some_editions")]
    editions: Option<Vec<u16>>,
    crates: Option<BTreeMap<String, InstalledCrate>>,
    source_limit_bytes: Option<u64>,
    stack_mb: Option<std::num::NonZeroU32>,
    compare: Option<Mode>,
    ignore_case: Option<bool>,
    os: Option<Os>,
    cfg: Option<Vec<String>>,
    forbids_obfuscation: Option<bool>,
    source: Option<String>,
    date: Option<String>,
}

impl Overrides {
    pub(super) fn apply(self, name: &str, base: Profile) -> Profile {
        Profile {
            name: name.to_owned(),
            prefixes: self.prefixes.unwrap_or(base.prefixes),
            rustc: self.rustc.unwrap_or(base.rustc),
            offers_editions: self.editions.is_some() || base.offers_editions,
            editions: self.editions.unwrap_or(base.editions),
            crates: self.crates.unwrap_or(base.crates),
            source_limit_bytes: self.source_limit_bytes.unwrap_or(base.source_limit_bytes),
            stack_mb: self.stack_mb.map_or(base.stack_mb, u32::from),
            compare: self.compare.unwrap_or(base.compare),
            ignore_case: self.ignore_case.unwrap_or(base.ignore_case),
            os: self.os.unwrap_or(base.os),
            cfg: self.cfg.unwrap_or(base.cfg),
            forbids_obfuscation: self.forbids_obfuscation.unwrap_or(base.forbids_obfuscation),
            source: self.source.unwrap_or(base.source),
            date: self.date.unwrap_or(base.date),
        }
    }
}

/// Takes `1.70` as well as `1.70.0`, since that is how judges list their compilers.
fn parse_version<E: Error>(text: &str) -> Result<Version, E> {
    Version::parse(text)
        .or_else(|_| Version::parse(&format!("{text}.0")))
        .map_err(|_| E::custom(format!("`{text}` is not a version such as \"1.70.0\"")))
}

fn version<'de, D: Deserializer<'de>>(input: D) -> Result<Version, D::Error> {
    parse_version(&String::deserialize(input)?)
}

fn some_version<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Version>, D::Error> {
    version(input).map(Some)
}

fn some_editions<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Vec<u16>>, D::Error> {
    let years = Vec::<u16>::deserialize(input)?;
    if years.is_empty()
        || !years
            .iter()
            .all(|year| [2015, 2018, 2021, 2024].contains(year))
    {
        return Err(Error::custom(
            "list one or more of the editions 2015, 2018, 2021 and 2024",
        ));
    }
    Ok(Some(years))
}

impl<'de> Deserialize<'de> for InstalledCrate {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Table {
            #[serde(deserialize_with = "version")]
            version: Version,
            #[serde(default)]
            features: Vec<String>,
        }

        struct VersionOrTable;

        impl<'de> Visitor<'de> for VersionOrTable {
            type Value = InstalledCrate;

            fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str("a version in quotes, or a table with `version` and `features`")
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<InstalledCrate, E> {
                Ok(InstalledCrate {
                    version: parse_version(text)?,
                    features: Vec::new(),
                })
            }

            fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<InstalledCrate, M::Error> {
                let Table { version, features } =
                    Table::deserialize(MapAccessDeserializer::new(map))?;
                Ok(InstalledCrate { version, features })
            }
        }

        input.deserialize_any(VersionOrTable)
    }
}
