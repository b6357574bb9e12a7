//! A package's own checker and interactor. They are code from elsewhere, so they come in only when
//! the user asks; until then `problem.toml` says that the problem needs them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::Incoming;
use super::place::Place;
use crate::base::files;
use crate::build;
use crate::workspace::problem::{Protocol, Referee, Spec};

const HEADERS: [&str; 3] = ["h", "hh", "hpp"];

/// A checker or an interactor that [`Incoming::attach`] can bring in.
#[derive(Clone, Debug)]
pub struct Offer {
    referee: Referee,
    protocol: Protocol,
    sources: Sources,
    /// The warning that holds while it is left out.
    warning: String,
}

/// The files of one program, and the arguments that it gets after the usual ones.
#[derive(Clone, Debug)]
pub struct Sources {
    main: PathBuf,
    others: Vec<PathBuf>,
    pub flags: Vec<String>,
}

impl Sources {
    /// The file `main`, with the headers or Python modules that lie beside it.
    pub fn of_file(place: &Place, main: &Path) -> Result<Self> {
        let name = place.name(main);
        ensure!(place.holds(main), "the package lacks {name}");
        ensure!(
            build::is_source(main),
            "{name} is not in Rust, C, C++ or Python"
        );
        let endings = match &*files::extension(main) {
            "py" => &["py"][..],
            "rs" => &["rs"],
            _ => &HEADERS,
        };
        let mut others = files::list(main.parent().unwrap_or(main))?;
        others.retain(|path| endings.contains(&&*files::extension(path)) && path != main);
        others.retain(|path| path.is_file() && place.holds(path));
        Ok(Self {
            main: main.to_owned(),
            others,
            flags: Vec::new(),
        })
    }

    /// The one program in `folder`, or in the one folder that it holds, as Kattis lays it out.
    pub fn of_folder(place: &Place, folder: &Path) -> Result<Self> {
        let name = place.name(folder);
        ensure!(place.holds(folder), "the package lacks {name}");
        let mut paths = files::list(folder)?;
        paths.retain(|path| files::name(path) != "__pycache__");
        if let [only] = &paths[..]
            && only.is_dir()
            && !only.is_symlink()
        {
            return Self::of_folder(place, only);
        }
        let is_script = |path: &PathBuf| ["build", "run"].contains(&&*files::name(path));
        ensure!(
            !paths.iter().any(is_script),
            "{name} is built or run by a script of its own"
        );
        paths.retain(|path| build::is_source(path));
        let is_entry =
            |path: &&PathBuf| ["main.py", "__main__.py", "main.rs"].contains(&&*files::name(path));
        match (&paths[..], paths.iter().find(is_entry)) {
            ([main], _) | (_, Some(main)) => Self::of_file(place, main),
            _ => bail!("{name} is not one program in one Rust, C, C++ or Python file"),
        }
    }

    /// Adds a header that lies elsewhere, if it is there.
    pub fn with_header(mut self, folder: &Path, name: &str) -> Self {
        let header = folder.join(name);
        if Place::new(folder).is_ok_and(|place| place.holds(&header)) {
            self.others.push(header);
        }
        self
    }
}

impl Incoming {
    /// Notes that only the package's `referee` can judge the problem. `what` names it in a warning.
    pub(super) fn require(
        &mut self,
        referee: Referee,
        protocol: Protocol,
        what: &str,
        sources: Result<Sources>,
    ) {
        self.spec.needs.push(referee);
        let lead = format!("{what} was not imported, and no case passes without one");
        let by_hand = format!(
            "set `{referee} = \"PATH\"` and `protocol = \"{protocol}\"` in problem.toml (docs/checkers.md)"
        );
        match sources {
            Ok(sources) => {
                let warning =
                    format!("{lead}; if you trust it, import with --attach, or {by_hand}");
                self.offer(referee, protocol, sources, warning);
            }
            Err(why) => self.warn(format!(
                "{lead}; --attach cannot bring it, since {why:#}; provide one, and {by_hand}"
            )),
        }
    }

    /// Requires the programs that `spec`, the `problem.toml` in `folder`, names or needs.
    pub(super) fn require_as_in(&mut self, place: &Place, folder: &Path, spec: &Spec) {
        for (referee, path) in [
            (Referee::Interactor, &spec.interactor),
            (Referee::Checker, &spec.checker),
        ] {
            if path.is_some() || spec.needs.contains(&referee) {
                let sources = (path.as_ref().context("its problem.toml names none"))
                    .and_then(|path| Sources::of_file(place, &folder.join(path)))
                    .map(|sources| Sources {
                        flags: spec.validator_flags.clone(),
                        ..sources
                    });
                self.require(referee, spec.protocol, &format!("its {referee}"), sources);
            }
        }
    }

    /// Gives `warning`, unless the user has these sources attached.
    pub(super) fn offer(
        &mut self,
        referee: Referee,
        protocol: Protocol,
        sources: Sources,
        warning: String,
    ) {
        self.warn(warning.clone());
        self.offers.push(Offer {
            referee,
            protocol,
            sources,
            warning,
        });
    }

    /// Brings the package's checker and interactor along, so that judging will run them.
    pub fn attach(&mut self) -> Result<()> {
        for offer in std::mem::take(&mut self.offers) {
            self.warnings.retain(|warning| *warning != offer.warning);
            let (referee, sources) = (offer.referee, offer.sources);
            let name = |path: &Path| PathBuf::from(format!("{referee}/{}", files::name(path)));
            for path in sources.others.iter().chain([&sources.main]) {
                let text = super::place::read_text(path)
                    .with_context(|| format!("cannot attach the {referee}"))?;
                self.attached.push((name(path), text));
            }
            match referee {
                Referee::Checker => self.spec.checker = Some(name(&sources.main)),
                Referee::Interactor => self.spec.interactor = Some(name(&sources.main)),
            }
            (self.spec.protocol, self.spec.validator_flags) = (offer.protocol, sources.flags);
        }
        Ok(())
    }
}
