//! Calling a checker or an interactor, by testlib's conventions or by Kattis's.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::PathBuf;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::trial::tail;
use super::{Settings, Verdict};
use crate::base::files;
use crate::build::Role;
use crate::run::{self, Exit, Interaction, Program, Run};
use crate::workspace::problem::Protocol;

/// What a checker or an interactor made of a run.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub by: Role,
    pub verdict: Verdict,
    pub exit: Exit,
    /// The end of what it gave as its reason; it may be empty.
    pub message: String,
}

/// The files of one case, under names that a referee can open.
///
/// They are copies, so a referee sees what the solution saw, and cannot harm the user's cases.
pub struct Desk<'a> {
    folder: TempDir,
    settings: &'a Settings,
}

impl<'a> Desk<'a> {
    /// A missing answer becomes an empty file, since both conventions require one.
    pub fn new(settings: &'a Settings, input: &File, answer: Option<&File>) -> Result<Self> {
        let folder = TempDir::new().with_context(files::no_room)?;
        let desk = Self { folder, settings };
        for (name, file) in [("input", Some(input)), ("answer", answer), ("output", None)] {
            desk.put(name, file).with_context(files::no_room)?;
        }
        fs::create_dir(desk.path("feedback")).with_context(files::no_room)?;
        Ok(desk)
    }

    /// Has the checker rule on `output`, or else on what an interactor wrote, if anything.
    pub fn check(&self, checker: &Program, output: Option<&File>) -> Result<Ruling> {
        if output.is_some() {
            self.put("output", output).with_context(files::no_room)?;
        }
        let stdin = match self.settings.protocol {
            Protocol::Testlib => None,
            Protocol::Kattis => Some(File::open(self.path("output"))?),
        };
        let run = run::run(&self.call(checker), stdin, &self.settings.referee_quota())
            .context("the checker gave no ruling")?;
        self.ruling(Role::Checker, &run)
    }

    /// Runs a solution against the interactor.
    pub fn interact(
        &self,
        solution: &Program,
        interactor: &Program,
    ) -> Result<(Interaction, Ruling)> {
        let interaction = run::interact(
            solution,
            &self.settings.quota(),
            &self.call(interactor),
            &self.settings.referee_quota(),
            self.accepting(),
        )?;
        let ruling = self.ruling(Role::Interactor, &interaction.interactor)?;
        Ok((interaction, ruling))
    }

    /// How a referee ends when it accepts.
    fn accepting(&self) -> Exit {
        Exit::Code(match self.settings.protocol {
            Protocol::Testlib => 0,
            Protocol::Kattis => 42,
        })
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn put(&self, name: &str, contents: Option<&File>) -> io::Result<()> {
        let mut copy = File::create(self.path(name))?;
        if let Some(mut contents) = contents {
            contents.rewind()?;
            io::copy(&mut contents, &mut copy)?;
        }
        Ok(())
    }

    fn call(&self, referee: &Program) -> Program {
        let paths = match self.settings.protocol {
            Protocol::Testlib => ["input", "output", "answer"].map(|name| self.path(name)),
            // Joining nothing adds the separator that the folder's path must end in.
            Protocol::Kattis => [
                self.path("input"),
                self.path("answer"),
                self.path("feedback").join(""),
            ],
        };
        let mut call = referee.clone();
        call.args.extend(paths.map(PathBuf::into_os_string));
        (call.args).extend(self.settings.validator_flags.iter().map(Into::into));
        call
    }

    fn ruling(&self, by: Role, run: &Run) -> Result<Ruling> {
        let mut message = String::new();
        for name in ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"] {
            if let Ok(file) = File::open(self.path("feedback").join(name)) {
                message += &(tail(&file)?.trim_end().to_owned() + "\n");
            }
        }
        message += &tail(&run.stderr)?;
        if by == Role::Checker && message.trim().is_empty() {
            message = tail(&run.stdout)?;
        }
        let verdict = match (self.settings.protocol, run.exit) {
            (_, exit) if exit == self.accepting() => Verdict::Accepted,
            // 7 awards points, and nothing says that they are all the points.
            (Protocol::Testlib, Exit::Code(1 | 7)) | (Protocol::Kattis, Exit::Code(43)) => {
                Verdict::WrongAnswer
            }
            (Protocol::Testlib, Exit::Code(2 | 4 | 8)) => Verdict::PresentationError,
            _ => Verdict::JudgeError,
        };
        Ok(Ruling {
            by,
            verdict,
            exit: run.exit,
            message: message.trim().to_owned(),
        })
    }
}
