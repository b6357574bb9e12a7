//! `bonsai import` on folders of tests under other names, and on DMOJ's problems.

use bonsai::workspace::problem::Mode;

use crate::import::spec;
use crate::import_formats::{cases, ids, with_folder, zipped};
use crate::support::Sandbox;

/// Judges `cat`, which passes just the cases whose answer is their input.
#[cfg(unix)]
fn judge(sandbox: &Sandbox, arguments: &str, verdicts: &str) {
    let run = sandbox.run(&format!("test {arguments} --cmd cat --json"));
    run.verdicts(verdicts);
}

#[cfg(unix)]
#[test]
fn tests_under_other_names_are_imported_and_judged_in_place() {
    for [a, b, c, d] in [
        ["in1.txt", "out1.txt", "in2.txt", "out2.txt"],
        ["1.in", "1.sol", "2.in", "2.sol"],
        ["t.in.1", "t.out.1", "t.in.2", "t.out.2"],
        [
            "input/input0.txt",
            "output/output0.txt",
            "input/input1.txt",
            "output/output1.txt",
        ],
    ] {
        let sandbox = with_folder("sum", &[(a, "1\r\n"), (b, "1"), (c, "2\n"), (d, "3\n")]);
        sandbox.run("import sum").status(0);
        judge(&sandbox, "sum", "AC WA");
        judge(&sandbox, "sum --cases sum", "AC WA");
    }
}

#[test]
fn cases_from_another_workspace_keep_their_limits_and_comparison() {
    let settings = "time_limit_ms = 700\ncompare = 'float'\ntolerance = 1e-4\nchecker = 'c.rs'\n";
    let files = [("1.in", "1"), ("1.out", "1"), ("problem.toml", settings)];
    let sandbox = with_folder("sum", &files);
    sandbox
        .run("import sum")
        .status(0)
        .stderr_has("its checker");
    let spec = spec(&sandbox, "sum");
    assert_eq!(spec.time_limit_ms.unwrap().get(), 700);
    assert_eq!((spec.tolerance, spec.checker), (Some(1e-4), None));
}

#[test]
fn an_extra_answer_of_a_compete_suite_that_has_no_input_is_named() {
    let suite = "type: Batch\nextend: [{type: Text, path: ./a}]\n";
    let sandbox = with_folder("p", &[("a.yml", suite), ("a/out/big.txt", "1")]);
    let run = sandbox.run("import p/a.yml").status(0);
    run.stderr_has("no input were left out: 1 in all, such as big");
}

#[test]
fn what_pasting_left_in_json_or_yaml_is_named() {
    for (name, text, cause) in [
        ("a.json", "```json\n{}\n```", "line 1: a Markdown fence"),
        (
            "a.json",
            "{\n\u{a0}\"name\": 1}",
            "line 2: a no-break space",
        ),
        ("a.json", "{“name”: 1}", "line 1: a curly quote"),
        ("a.yml", "```\ntype: Batch\n```", "line 1: a Markdown fence"),
        (
            "a.yml",
            "type:\u{a0}Batch\ncases: []",
            "line 1: a no-break space",
        ),
    ] {
        let run = Sandbox::new()
            .file(name, text)
            .run(&format!("import {name}"));
        run.status(2).stderr_has(name).stderr_has(cause);
    }
}

const LISTED: &str = "\u{feff}archive: data.zip\r
checker: {name: floats, args: {precision: 3}}\r
pretest_test_cases:\r
- {in: pre.in, out: pre.out, points: 0}\r
test_cases:\r
- points: 10\r
  out: shared\r
  batched:\r
  - {in: t.1.in}\r
  - {in: t.2.in, out: other}\r
- {generator: gen.cpp, points: 5}\r
";

#[test]
fn a_dmoj_problem_brings_the_cases_that_it_lists_from_its_archive() {
    let data = zipped(&[
        ("pre.in", "1.0005"),
        ("pre.out", "1"),
        ("t.1.in", "2"),
        ("shared", "2"),
        ("t.2.in", "3.01"),
        ("other", "3"),
        ("unlisted.in", "4"),
    ]);
    let mut outer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in [("init.yml", LISTED.as_bytes()), ("data.zip", &data)] {
        let options = zip::write::SimpleFileOptions::default();
        outer.start_file(name, options).unwrap();
        std::io::Write::write_all(&mut outer, bytes).unwrap();
    }
    let outer = outer.finish().unwrap().into_inner();
    for path in ["set/sum", "set/sum/init.yml", "set", "sum.zip"] {
        let sandbox = with_folder("set/sum", &[("init.yml", LISTED)])
            .file("set/sum/data.zip", &data)
            .file("sum.zip", &outer);
        let run = sandbox.run(&format!("import {path}")).status(0);
        run.stderr_has("its generator makes were left out: 1");
        assert_eq!(cases(&sandbox, "dmoj_sum"), ["pre", "t.1", "t.2"]);
        #[cfg(unix)]
        judge(&sandbox, "dmoj_sum", "AC AC WA");
    }
}

#[test]
fn a_dmoj_problem_with_no_list_is_paired_by_name() {
    let data = zipped(&[
        ("a.1.in", "1"),
        ("a.1.out", "1"),
        ("a.in.2", "2"),
        ("a.out.2", "2"),
    ]);
    let sandbox =
        with_folder("a", &[("init.yml", "points: 5\rarchive: a.zip")]).file("a/a.zip", data);
    sandbox.run("import a").status(0);
    assert_eq!(cases(&sandbox, "dmoj_a"), ["a.1", "a.2"]);
    assert_eq!(spec(&sandbox, "dmoj_a").compare, Some(Mode::Lines));
}

#[test]
fn a_dmoj_problem_that_lacks_a_file_or_reaches_out_is_refused() {
    for (keys, cause) in [
        ("archive: gone.zip", "\"gone.zip\" is not in its folder"),
        ("test_cases: [{in: 9.in}]", "\"9.in\" is not among"),
        ("test_cases: [{in: ../Cargo.toml}]", "is not among"),
        ("test_cases: [1.in]", "a case must be like"),
    ] {
        let sandbox = with_folder("a", &[("init.yml", keys), ("1.in", "1")]);
        let run = sandbox.run("import a").status(2);
        run.stderr_has("init.yml").stderr_has(cause);
        assert_eq!(ids(&sandbox).len(), 0);
    }
}
