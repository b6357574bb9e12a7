//! The first version of a brute force, a generator, a checker or an interactor.
//!
//! Each compiles, and ends in a `todo!`. A helper that panics is a fault of the set-up, so one that
//! is left as it is can neither pass nor fail a solution.

mod reading;
mod variables;
mod writing;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use self::reading::Reader;
use crate::base::files::{self, shown};
use crate::base::syntax::token::{self, TokenRun};
use crate::build::{self, Role};
use crate::input::from_samples;
use crate::input::model::format::Format;
use crate::input::to_rust::{Reading, indented};
use crate::workspace::problem::{Problem, Protocol, Spec};
use crate::workspace::{Workspace, cases, init};

/// Where the code that reads or writes the input comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The `format` in `problem.toml`.
    Format,
    /// The solution's `input!`s.
    Solution,
    /// A guess from the samples.
    Samples,
    Nothing,
}

pub struct Scaffold {
    pub path: PathBuf,
    pub basis: Basis,
    /// The `problem.toml` that now names it, if that had to change.
    pub settings: Option<PathBuf>,
}

/// Writes the helper beside the problem's cases, unless the problem has one in any language.
pub fn create(workspace: &Workspace, problem: &Problem, role: Role) -> Result<Scaffold> {
    let (spec, name) = (problem.spec()?, format!("{}.rs", role.stem()));
    let path = problem.cases_dir.join(&name);
    let named = match role {
        Role::Checker => Some(&spec.checker),
        Role::Interactor => Some(&spec.interactor),
        Role::BruteForce | Role::Generator => problem.refuse_interactive().map(|()| None)?,
    };
    let other = named
        .and_then(Option::as_ref)
        .filter(|it| **it != Path::new(&name));
    let other = other.map(|it| problem.cases_dir.join(it));
    let refusal = |it: &Path| format!("{} has its {role} already: {}", problem.id, shown(it));
    if let Some(existing) = role.find(&problem.cases_dir)?.or(other) {
        bail!(refusal(&existing));
    }
    ensure!(
        named.is_none() || spec.protocol == Protocol::Testlib,
        "the new {role} would follow testlib's conventions; remove `protocol` from {}",
        shown(spec.file())
    );
    let (text, basis) = text(workspace, problem, &spec, role)?;
    let settings = (spec.path.clone()).unwrap_or_else(|| problem.cases_dir.join("problem.toml"));
    let is_unnamed = named.is_some_and(Option::is_none);
    let naming = is_unnamed.then(|| with_setting(&settings, &format!("{role} = {name:?}")));
    let naming = naming.transpose()?;
    ensure!(files::write_new(&path, text.as_bytes())?, refusal(&path));
    if let Some(text) = &naming {
        files::write_atomic(&settings, text)?;
    }
    Ok(Scaffold {
        path,
        basis,
        settings: naming.map(|_| settings),
    })
}

/// The text of a `problem.toml` with one more line, at the top, where no table can claim it.
fn with_setting(path: &Path, line: &str) -> Result<String> {
    let old = match path.exists() {
        true => fs::read_to_string(path)
            .with_context(|| format!("cannot read {}; save it as UTF-8", shown(path)))?,
        false => String::new(),
    };
    let body = old.trim_start_matches('\u{feff}');
    let newline = files::newline_of(body);
    Ok([&old[..old.len() - body.len()], line, newline, body].concat())
}

/// The helper's source.
pub fn text(
    workspace: &Workspace,
    problem: &Problem,
    spec: &Spec,
    role: Role,
) -> Result<(String, Basis)> {
    let (format, basis) = format(problem, spec, role)?;
    let (format, library) = (format.as_ref(), build::library_name(workspace)?);
    let todo = |task: &str| format!("todo!(\"{}.rs is unfinished: {task}\")", role.stem());
    let reading =
        |reader| format.map_or(String::new(), |it| reading::code(it, &spec.input, reader));
    let text = match role {
        Role::BruteForce => {
            let mut code = match spec.sketch()? {
                Some(sketch) => Reading::new(&sketch, &spec.input),
                None => Reading {
                    main: reading(Reader::Proconio),
                    solve: None,
                },
            };
            let imports = match &code.markers()[..] {
                [] => "input".to_owned(),
                [only] => format!("{{input, marker::{only}}}"),
                both => format!("{{input, marker::{{{}}}}}", both.join(", ")),
            };
            *code.solve.as_mut().unwrap_or(&mut code.main) += &todo("print the answer");
            format!(
                "//! Slow and plainly right: `bonsai stress` takes its answers for the truth.\n\n\
                 use proconio::{imports};\n\n{}",
                code.functions()
            )
        }
        Role::Generator => {
            let code = format.map_or(String::new(), |it| writing::code(it, &spec.input));
            let code = code + &todo("make the input keep every limit, then delete this line");
            let (home, copy) = match has_module(workspace, "generator") {
                true => (format!("{library}::"), String::new()),
                false => (String::new(), generator_module()),
            };
            format!(
                "//! Prints one input for `bonsai stress`, which gives it a seed and a size.\n\n\
                 use {home}generator::{{line, Generator}};\n\n\
                 fn main() {{\n    let mut random = Generator::from_arguments();\n{}}}\n{copy}",
                indented(&code)
            )
        }
        Role::Checker | Role::Interactor => {
            ensure!(
                has_module(workspace, "checker"),
                "a new {role} needs the module `checker` of Bonsai's library in src/; `bonsai init` writes it"
            );
            let (purpose, imports, call, example, task) = match role {
                Role::Checker => (
                    "Judges an output, where several are right.",
                    "check, require",
                    "check(|input, output, answer|",
                    "// let found: i64 = output.read()?;\n\
                     // require(found == answer.read()?, \"not the best\")?;\n",
                    "judge the output, and end with Ok(())",
                ),
                _ => (
                    "Plays the judge. `input` is a case's `.in`, which the solution does not see.",
                    "interact, require, send",
                    "interact(|input, solution|",
                    "// send(100);\n// let guess = solution.integer(1..=100)?;\n\
                     // require(guess == 42, \"a wrong guess\")?;\n",
                    "talk to the solution, and end with Ok(())",
                ),
            };
            let body = indented(&(reading(Reader::Checker) + example + &todo(task)));
            let fault = if body.contains("Checked<") {
                ", Checked"
            } else {
                ""
            };
            format!(
                "//! {purpose}\n\nuse {library}::checker::{{{imports}{fault}}};\n\nfn main() {{\n{}}}\n",
                indented(&format!("{call} {{\n{body}}})"))
            )
        }
    };
    Ok((text, basis))
}

fn format(problem: &Problem, spec: &Spec, role: Role) -> Result<(Option<Format>, Basis)> {
    let cases = cases::discover(&problem.cases_dir)?.cases;
    let known = || spec.input_format(&problem.source, &cases);
    if spec.format.is_some() {
        return Ok((Some(known()?), Basis::Format));
    }
    // In a dialogue, the solution reads something else than the case.
    let reads_the_case = role != Role::Interactor && !spec.is_interactive();
    if let Some(format) = reads_the_case.then(known).and_then(Result::ok) {
        return Ok((Some(format), Basis::Solution));
    }
    let samples = cases::sample_texts(&cases);
    let samples = Vec::from_iter(samples.iter().map(String::as_str));
    let Some(sketch) = from_samples::sketch(&samples) else {
        return Ok((None, Basis::Nothing));
    };
    let kinds = from_samples::kinds(&sketch, &samples);
    let format = sketch.format(|name| kinds.get(name).cloned());
    Ok((Some(format), Basis::Samples))
}

/// Whether the workspace's library declares this module.
fn has_module(workspace: &Workspace, name: &str) -> bool {
    let text = files::read_text(&workspace.root().join("src/lib.rs")).unwrap_or_default();
    token::lex(text.leak(), 0).is_ok_and(|file| {
        (0..file.inner.len()).any(|at| file.inner.has(at, "mod") && file.inner.has(at + 1, name))
    })
}

/// The library's `generator`, for a workspace that is older than that.
fn generator_module() -> String {
    let mut files = init::files();
    let source = files.remove("src/generator.rs").unwrap_or_default();
    let source = files::decode(&source);
    let code = source.split("#[cfg(test)]").next().unwrap_or_default();
    let lines = code.lines().filter(|line| !line.starts_with("//!"));
    format!(
        "\n/// A copy of the library's module, which `bonsai upgrade` would bring.\n\
         #[allow(dead_code)]\nmod generator {{\n{}}}\n",
        indented(Vec::from_iter(lines).join("\n").trim()).replace("    \n", "\n")
    )
}
