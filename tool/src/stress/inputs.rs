//! Where inputs come from: the problem's limits, or its generator.

use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use super::Fault;
use crate::base::files;
use crate::build::Role;
use crate::input::generate::{Size, generate, generate_modest, variants};
use crate::input::model::limits::Limits;
use crate::input::model::text;
use crate::input::model::value::Input;
use crate::judging;
use crate::run::{self, Exit, Program, Quota};
use crate::workspace::caveats::Caveats;
use crate::workspace::problem::Problem;
use crate::workspace::{Workspace, cases, guess};

const GENERATOR_QUOTA: Quota = Quota {
    cpu: Duration::from_secs(10),
    wall: Duration::from_secs(10),
    memory_bytes: 2 << 30,
    output_bytes: 256 << 20,
    stack_bytes: 256 << 20,
};

/// A maker of inputs.
#[derive(Debug)]
pub enum Inputs {
    /// A program that prints an input, given a seed and then a size or `max`; and its file's name.
    Generator(Program, String),
    Limits(Limits),
}

/// Which input to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// One whose lengths keep to this size, as far as the limits allow.
    Upto(u64),
    /// The same with small numbers, for a program whose time grows with a value.
    Modest(u64),
    /// A largest one, by its place in [`Inputs::worst_cases`].
    Largest(usize),
}

/// One input.
#[derive(Clone, Debug)]
pub struct Generated {
    /// As a judge would store it.
    pub text: Vec<u8>,
    /// What the text spells, if it was made from limits.
    pub values: Option<Input>,
}

impl Inputs {
    /// The problem's `gen.rs`, or else its limits, for its `format` or the `input!`s of `reader`.
    ///
    /// The error may be a [`guess::Offer`].
    pub fn for_problem(workspace: &Workspace, problem: &Problem, reader: &Path) -> Result<Self> {
        if let Some(source) = Role::Generator.find(&problem.cases_dir)? {
            return Role::Generator
                .build(Some(workspace), &source)
                .map(|program| Self::Generator(program, files::name(&source)));
        }
        guess::limits(workspace, problem, reader).map(Self::Limits)
    }

    /// Why the problem's inputs may be illegal. A generator answers for its own.
    pub fn caveats(&self, problem: &Problem) -> Result<Caveats> {
        match self {
            Self::Generator(..) => Ok(Caveats::default()),
            Self::Limits(_) => problem.spec()?.caveats(),
        }
    }

    /// The name of the generator's file, if there is one.
    pub fn generator(&self) -> Option<&str> {
        match self {
            Self::Generator(_, name) => Some(name),
            _ => None,
        }
    }

    /// The names of the largest inputs' shapes; there is at least one.
    pub fn worst_cases(&self) -> Vec<&'static str> {
        match self {
            Self::Generator(_, name) => vec![match &*files::extension(name.as_ref()) {
                "py" => "gen.py",
                "cpp" => "gen.cpp",
                _ => "gen.rs",
            }],
            Self::Limits(limits) => variants(limits).iter().map(|it| it.name()).collect(),
        }
    }

    /// The request for the worst case of this name, or else for the first.
    pub fn largest(&self, shape: Option<&str>) -> Result<Request> {
        let names = self.worst_cases();
        let name = shape.unwrap_or(names[0]);
        let index = names.iter().position(|known| *known == name);
        let unknown = || format!("--shape: `{name}` is none of {}", names.join(", "));
        index.map(Request::Largest).with_context(unknown)
    }

    /// The same seed and request give the same input.
    pub fn make(&self, seed: u64, request: Request) -> Result<Generated> {
        match self {
            Self::Generator(program, name) => Ok(Generated {
                text: run_generator(program, name, seed, request)?,
                values: None,
            }),
            Self::Limits(limits) => {
                let values = match request {
                    Request::Upto(size) => generate(limits, seed, Size::Upto(size))?,
                    Request::Modest(size) => generate_modest(limits, seed, size)?,
                    Request::Largest(index) => {
                        let variant = *variants(limits).get(index).context("no such worst case")?;
                        generate(limits, seed, Size::Max(variant))?
                    }
                };
                Ok(Generated {
                    text: text::write(limits.format(), &values).into_bytes(),
                    values: Some(values),
                })
            }
        }
    }
}

fn run_generator(program: &Program, name: &str, seed: u64, request: Request) -> Result<Vec<u8>> {
    let size = match request {
        Request::Upto(size) | Request::Modest(size) => size.to_string(),
        Request::Largest(_) => "max".to_owned(),
    };
    let mut call = program.clone();
    call.args.extend([seed.to_string().into(), (&size).into()]);
    let mut run = run::run(&call, None, &GENERATOR_QUOTA)?;
    let mut text = Vec::new();
    let failure = if run.exit == Exit::Code(0) {
        run.stdout.read_to_end(&mut text)?;
        if !text.is_empty() {
            return Ok(cases::normalise(&text));
        }
        "printed nothing".to_owned()
    } else {
        run.exit.to_string()
    };
    Err(Fault {
        summary: format!("{name} failed with the arguments `{seed} {size}`: {failure}"),
        input: None,
        stderr: judging::tail(&run.stderr)?,
    }
    .into())
}
