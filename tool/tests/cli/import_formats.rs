//! `bonsai import` on the files of other tools, and on packages that are not to be trusted.

use std::io::{Cursor, Write};

use bonsai::workspace::problem::{Mode, Spec};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Sandbox, shared_data};

type Files<'a> = &'a [(&'a str, &'a str)];

const ECHO: &str =
    "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }\n";

pub fn with_folder(folder: &str, files: Files) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, text) in files {
        sandbox.write(&format!("{folder}/{name}"), text);
    }
    sandbox
}

fn zip_writer(files: Files) -> ZipWriter<Cursor<Vec<u8>>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip
}

pub fn zipped(files: Files) -> Vec<u8> {
    zip_writer(files).finish().unwrap().into_inner()
}

fn spec(sandbox: &Sandbox, id: &str) -> Spec {
    Spec::read(&sandbox.path(&format!("testcases/{id}")))
        .unwrap()
        .unwrap_or_default()
}

/// The time and memory limits, with 0 for none.
fn limits(spec: &Spec) -> [u32; 2] {
    [spec.time_limit_ms, spec.memory_limit_mb].map(|limit| limit.map_or(0, u32::from))
}

pub fn cases(sandbox: &Sandbox, id: &str) -> Vec<String> {
    let found =
        bonsai::workspace::cases::discover(&sandbox.path(&format!("testcases/{id}"))).unwrap();
    found.cases.into_iter().map(|case| case.name).collect()
}

pub fn ids(sandbox: &Sandbox) -> Vec<String> {
    let paths = bonsai::base::files::list(&sandbox.path("problems")).unwrap();
    (paths.iter())
        .map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned())
        .collect()
}

const PROB: &str = r#"{"name":"Local: echo","url":"C:\\cp\\echo.rs","group":"local","local":true,
    "timeLimit":3000,"memoryLimit":512,"srcPath":"C:\\cp\\echo.rs","customCheckerPath":"check.py",
    "tests":[{"id":1,"input":" 1\r\n","output":" 1"},{"id":2,"input":"2","output":""},{"id":3,"input":"","output":""}]}"#;

#[test]
fn a_cph_problem_comes_with_its_solution_after_the_folder_has_moved() {
    let sandbox = with_folder("cp", &[(".cph/.echo.rs_0f.prob", PROB), ("echo.rs", ECHO)]);
    (sandbox.run("import cp/.cph/.echo.rs_0f.prob").status(0))
        .stderr_has("custom checker was not imported");
    sandbox.run("import cp").status(0);
    assert_eq!(ids(&sandbox), ["echo"]);
    assert_eq!(sandbox.read("problems/echo.rs"), ECHO);
    assert_eq!(limits(&spec(&sandbox, "echo")), [3000, 512]);
    (sandbox.run("test echo --json")).verdicts("UNCHECKED UNCHECKED");
    sandbox.write("testcases/echo/problem.toml", "");
    sandbox.run("test echo --json").verdicts("AC UNCHECKED");
}

#[test]
fn a_cph_solution_is_not_taken_from_elsewhere_or_from_an_archive() {
    let sandbox = with_folder("cp", &[(".cph/a.prob", &PROB.replace(r"C:\\cp\\", "../"))])
        .file("echo.rs", ECHO)
        .file(
            "cp.zip",
            zipped(&[(".cph/a.prob", PROB), ("echo.rs", ECHO)]),
        );
    sandbox
        .run("import cp --id a")
        .status(0)
        .stderr_has("was left out");
    sandbox
        .run("import cp.zip --id b")
        .status(0)
        .stderr_has("not taken from an archive");
    assert_ne!(sandbox.read("problems/a.rs"), ECHO);
    assert_ne!(sandbox.read("problems/b.rs"), ECHO);
}

const SUITE: &str = "---
type: Batch
timelimit: 2s 500ms
match:
  Float: { relative_error: 1e-8, absolute_error: 1e-8 }
cases:
  - name: sample1
    in: |2
        #.
      ..#
    out: &same 007
  - { name: sample2, in: 1.50, out: *same }
extend:
  - { type: Text, path: ./a, in: /in/*.txt, out: /out/*.txt }
";

#[test]
fn a_compete_suite_keeps_its_texts_however_it_was_saved() {
    for suite in [
        SUITE.to_owned(),
        format!("\u{feff}{}", SUITE.trim_end().replace('\n', "\r\n")),
    ] {
        let files = [
            ("a.yml", &*suite),
            ("a/in/big.txt", "9\n"),
            ("a/out/big.txt", "8\n"),
        ];
        let sandbox = with_folder("from", &files);
        sandbox.run("import from/a.yml").status(0);
        sandbox.run("import from").status(0);
        assert_eq!(ids(&sandbox), ["a"]);
        assert_eq!(cases(&sandbox, "a"), ["big", "sample1", "sample2"]);
        for (file, text) in [
            ("sample1.in", "  #.\n..#"),
            ("sample2.in", "1.50"),
            ("sample2.out", "007"),
            ("big.out", "8"),
        ] {
            assert_eq!(
                sandbox.read(&format!("testcases/a/{file}")).trim_end(),
                text
            );
        }
        let spec = spec(&sandbox, "a");
        assert_eq!((limits(&spec), spec.tolerance), ([2500, 0], Some(1e-8)));
    }
}

#[test]
fn a_compete_suite_neither_reads_elsewhere_nor_sets_up_its_checker() {
    let suite =
        "type: Batch\nmatch: { Checker: { cmd: touch ran, shell: Bash } }\ncases: [{ in: x }]
extend: [{ type: Text, path: ../other }, { type: Text, path: ., in: /../other/in/*.txt }]";
    let sandbox = with_folder("from", &[("a.yml", suite)]).file("other/in/private.txt", "1");
    (sandbox.run("import from/a.yml").status(0))
        .stderr_has("other/in was left out")
        .stderr_has("checker = \"PATH\"");
    assert_eq!(cases(&sandbox, "a"), ["sample1"]);
    assert_eq!(spec(&sandbox, "a").checker, None);
}

#[test]
fn a_compete_workspace_comes_in_with_its_solutions() {
    let manifest = r#"[package]
name = "abc300"
[package.metadata.cargo-compete.bin]
abc300-a = { alias = "a", problem = "https://atcoder.jp/contests/abc300/tasks/abc300_a" }
b = { name = "abc300-b", problem = { url = "https://atcoder.jp/contests/abc300/tasks/abc300_b" } }
[[bin]]
name = "abc300-a"
path = "src/bin/a.rs"
[[bin]]
name = "abc300-b"
path = "src/bin/b.rs"
[dependencies]
ac-library-rs = "0.1"
num = "0.4"
rand = "0.8"
mine = { path = "../mine" }
"#;
    let needy = "use ac_library::Dsu; // rand::random\nfn main() { num::abs(mine::f()); }\n";
    let sandbox = with_folder(
        "old",
        &[
            (
                "compete.toml",
                "test-suite = '{{ manifest_dir }}/t/{{ bin_alias | kebabcase }}.yml'",
            ),
            ("abc300/Cargo.toml", manifest),
            ("abc300/src/bin/a.rs", ECHO),
            ("abc300/src/bin/b.rs", needy),
            (
                "abc300/t/a.yml",
                "type: Batch\nmatch: Lines\ncases: [{ in: 1, out: 1 }]",
            ),
            ("abc300/t/b.yml", "type: Interactive\ntimelimit: 3s"),
        ],
    );
    sandbox.run("import old/abc300/t/a.yml").status(0);
    assert_eq!(ids(&sandbox), ["atcoder_abc300_a"]);
    for path in ["old", "old/abc300"] {
        (sandbox.run(&format!("import {path}")).status(0))
            .stderr_has("`bonsai add ac-library-rs num`")
            .stderr_has("uses `mine`");
    }
    assert_eq!(ids(&sandbox), ["atcoder_abc300_a", "atcoder_abc300_b"]);
    assert_eq!(sandbox.read("problems/atcoder_abc300_b.rs"), needy);
    assert_eq!(sandbox.read("old/abc300/src/bin/b.rs"), needy);
    assert_eq!(limits(&spec(&sandbox, "atcoder_abc300_b")), [3000, 0]);
    sandbox.run("test abc300_a --json").verdicts("AC");
}

#[test]
fn bad_yaml_is_refused_with_its_cause() {
    let bomb: String = (1..30)
        .map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1))
        .collect();
    for (yaml, cause) in [
        (format!("a0: &a0 x\n{bomb}"), "aliases written out"),
        (
            format!("a:\n{}x", "- ".repeat(100_000)),
            "nests more than 32 deep",
        ),
        ("a: &a [*a]".into(), "holds itself"),
        ("type: Batch\ntype: Batch".into(), "twice"),
        ("type: Batch\ntimelimit: 2".into(), "like `2s`"),
        (
            "type: Batch\ncases: [{ out: 1 }]".into(),
            "case 1 has no `in`",
        ),
        ("on: push".into(), "`type: Batch`"),
    ] {
        let sandbox = Sandbox::new().file("a.yml", yaml);
        sandbox
            .run("import a.yml")
            .status(2)
            .stderr_has("a.yml")
            .stderr_has(cause);
        assert!(ids(&sandbox).is_empty());
    }
}

#[test]
fn bare_tests_are_named_after_their_folder_and_never_mixed() {
    let sandbox = with_folder(
        "sum",
        &[
            ("test/sample-1.in", "1"),
            ("test/sample-1.out", "1"),
            ("a.out", ""),
        ],
    )
    .file(
        "a/tests.zip",
        zipped(&[("1.in", "1"), ("1.out", "1"), ("__MACOSX/1.in", "")]),
    )
    .file(
        "b/tests.zip",
        zipped(&[(r"in\1.txt", "2"), (r"out\1.txt", "2")]),
    );
    for path in [
        "sum",
        "sum/test",
        "a/tests.zip",
        "b/tests.zip",
        "a/tests.zip",
    ] {
        sandbox.run(&format!("import {path}")).status(0);
    }
    let all: Vec<_> = ids(&sandbox).iter().map(|id| cases(&sandbox, id)).collect();
    assert_eq!(all, [["sample-1"], ["1"], ["1"]]);
    sandbox.run("import b/tests.zip --id sum").status(0);
    assert_eq!(cases(&sandbox, "sum"), ["1", "sample-1"]);
}

#[test]
fn library_checkers_own_tests_come_in_whole() {
    let Some(data) = shared_data() else { return };
    let folder = data.join("library-checker/chromatic_number");
    let sandbox = Sandbox::new();
    sandbox
        .run(&format!("import '{}'", folder.display()))
        .status(0);
    let originals = bonsai::workspace::cases::discover(&folder).unwrap().cases;
    assert_eq!(cases(&sandbox, "chromatic_number").len(), originals.len());
    for case in originals {
        for (end, path) in [("in", case.input), ("out", case.expected.unwrap())] {
            let copy = sandbox.read(&format!("testcases/chromatic_number/{}.{end}", case.name));
            assert_eq!(copy, std::fs::read_to_string(path).unwrap());
        }
    }
}

#[test]
fn library_checker_and_polygon_packages_bring_their_limits() {
    let xml = r#"<problem revision="3" short-name="area"><names><name language="english" value="A &amp; B"/></names>
<judging input-file="" output-file=""><testset name="tests"><time-limit>1500</time-limit>
<memory-limit>268435456</memory-limit><test-count>2</test-count></testset></judging>
<assets><checker name="std::rcmp4.cpp" type="testlib"></checker></assets></problem>"#;
    let sandbox = with_folder(
        "all",
        &[
            ("graph/scc/info.toml", "title = 'SCC'\ntimelimit = 5.0"),
            ("graph/scc/checker.cpp", ""),
            ("graph/scc/gen/example_00.in", "1"),
            ("graph/scc/in/example_00.in", "1"),
            ("graph/scc/out/example_00.out", "1"),
            ("p/problem.xml", xml),
            ("p/tests/01", "1"),
            ("p/tests/01.a", "1"),
        ],
    );
    (sandbox.run("import all").status(0))
        .stderr_has("its checker was not imported")
        .stderr_has("only 1 of its 2");
    assert_eq!(cases(&sandbox, "lc_scc"), ["example_00"]);
    assert_eq!(limits(&spec(&sandbox, "lc_scc")), [5000, 1024]);
    assert_eq!(cases(&sandbox, "area"), ["01"]);
    let area = spec(&sandbox, "area");
    assert_eq!(
        (limits(&area), area.tolerance, area.title),
        ([1500, 256], Some(1e-4), Some("A & B".into()))
    );
}

#[test]
fn a_kattis_package_keeps_its_groups_apart_and_is_judged_by_its_flags() {
    let files = [
        (
            "problem.yaml",
            "problem_format_version: 2025-09\nname: { sv: Eko, en: Echo }\nlimits: { time_limit: 1.5, memory: 256 }",
        ),
        (
            "data/test_group.yaml",
            "output_validator_args: [float_tolerance, 1e-3]",
        ),
        ("data/sample/1.in", "yes 1.0001"),
        ("data/sample/1.ans", "YES 1"),
        ("data/sample/1.out", "for show"),
        ("data/secret/a/1.in", "1.01"),
        ("data/secret/a/1.ans", "1"),
        ("data/secret/b/1.in", "2"),
        ("data/secret/b/1.ans", "2"),
        ("data/secret/b/1.files/extra.in", "2"),
        ("data/invalid_input/1.in", "x"),
        ("submissions/accepted/a.rs", "compile_error!();"),
    ];
    let sandbox = Sandbox::new().file("echo.kpp", zipped(&files));
    sandbox.run("import echo.kpp").status(0);
    assert_eq!(
        cases(&sandbox, "kattis_echo"),
        ["sample/1", "secret/a/1", "secret/b/1"]
    );
    let spec = spec(&sandbox, "kattis_echo");
    assert_eq!(
        (limits(&spec), spec.title),
        ([1500, 256], Some("Echo".into()))
    );
    sandbox.write("problems/kattis_echo.rs", ECHO);
    sandbox.run("test echo --json").verdicts("AC WA AC");
}

#[test]
fn kattis_flags_that_do_not_carry_over_become_stricter_with_a_warning() {
    use Mode::{Exact, Float, Tokens};
    for (flags, secret, expected, warning) in [
        ("", "", (Tokens, true, None), ""),
        (
            "case_sensitive space_change_sensitive",
            "",
            (Exact, false, None),
            "",
        ),
        (
            "float_absolute_tolerance 1",
            "",
            (Float, true, Some(0.125)),
            "only absolute",
        ),
        (
            "float_relative_tolerance 0.5",
            "",
            (Float, true, Some(0.25)),
            "only relative",
        ),
        (
            "float_relative_tolerance 1 float_absolute_tolerance 2",
            "",
            (Float, true, Some(1.0)),
            "differ",
        ),
        (
            "float_tolerance 1 space_change_sensitive",
            "",
            (Exact, true, None),
            "exact spacing",
        ),
        (
            "",
            "case_sensitive float_tolerance 1",
            (Tokens, false, None),
            "strictest",
        ),
    ] {
        let sandbox = with_folder(
            "p",
            &[
                ("problem.yaml", &format!("validator_flags: {flags}")),
                (".timelimit", "2\r\n"),
                ("data/sample/1.in", "1"),
                ("data/sample/1.ans", "-8 x 0.5"),
                (
                    "data/secret/testdata.yaml",
                    &format!("output_validator_flags: {secret}"),
                ),
                ("data/secret/1.in", "2"),
                ("data/secret/1.ans", "2"),
            ],
        );
        sandbox.run("import p").status(0).stderr_has(warning);
        let spec = spec(&sandbox, "kattis_p");
        assert_eq!(
            (
                spec.compare.unwrap(),
                spec.ignore_case.unwrap(),
                spec.tolerance
            ),
            expected,
            "{flags}"
        );
        assert_eq!(limits(&spec), [2000, 1024]);
    }
}

#[test]
fn a_packages_programs_are_neither_copied_nor_set_up() {
    for (yaml, key) in [
        ("validation: custom\nvalidator_flags: its own", "checker"),
        ("problem_format_version: 2025-09", "checker"),
        ("validation: custom interactive", "interactor"),
        (
            "problem_format_version: 2025-09\ntype: [pass-fail, interactive]",
            "interactor",
        ),
    ] {
        let files = [
            ("p/problem.yaml", yaml),
            ("p/output_validator/run", "#!/bin/sh"),
            ("p/data/sample/problem.toml", "checker = 'run'"),
            ("p/data/sample/1.in", "1"),
            ("p/data/sample/1.ans", "1"),
        ];
        let sandbox = Sandbox::new().file("x.zip", zipped(&files));
        sandbox
            .run("import x.zip")
            .status(0)
            .stderr_has(&format!("`{key} = \"PATH\"` and `protocol = \"kattis\"`"));
        let spec = spec(&sandbox, "kattis_p");
        assert_eq!((spec.checker, spec.interactor), (None, None));
        assert_eq!(cases(&sandbox, "kattis_p"), ["sample/1"]);
        assert_eq!(
            bonsai::base::files::list(&sandbox.path("testcases/kattis_p/sample"))
                .unwrap()
                .len(),
            2
        );
    }
}

#[test]
fn an_archive_that_leads_out_or_passes_a_limit_is_refused() {
    let sandbox = Sandbox::new();
    let refuses = |bytes: &[u8], cause: &str| {
        sandbox.write("x.zip", bytes);
        sandbox
            .run("import x.zip")
            .status(2)
            .stderr_has("x.zip")
            .stderr_has(cause);
        assert!(ids(&sandbox).is_empty() && !sandbox.path("2.in").exists());
    };
    let absolute = sandbox.path("2.in");
    for name in [
        "../2.in",
        r"a\..\..\2.in",
        "C:2.in",
        ".. /2.in",
        absolute.to_str().unwrap(),
    ] {
        refuses(&zipped(&[("1.in", "1"), (name, "2")]), "leads out");
    }
    refuses(
        &zipped(&[(&("a/".repeat(17) + "1.in"), "1")]),
        "folders deep",
    );

    let mut many = zip_writer(&[]);
    for number in 0..=50_000 {
        many.add_directory(number.to_string(), SimpleFileOptions::default())
            .unwrap();
    }
    refuses(
        &many.finish().unwrap().into_inner(),
        "more than 50000 entries",
    );

    let mut huge = zipped(&[("1.in", "1")]);
    refuses(&huge[..huge.len() / 2], "not a whole zip");
    let size = memchr::memmem::find(&huge, b"PK\x01\x02").unwrap() + 24;
    huge[size..size + 4].copy_from_slice(&(3u32 << 30).to_le_bytes());
    refuses(&huge, "more than 2048 MiB");
}

#[cfg(unix)]
#[test]
fn links_bring_in_nothing_from_elsewhere() {
    let sandbox = with_folder("t", &[("1.in", "1"), (".git/config", "private")])
        .file("other/9.in", "private");
    let link = |target, name| std::os::unix::fs::symlink(target, sandbox.path(name)).unwrap();
    link("1.in", "t/2.in");
    link("../other/9.in", "t/3.in");
    link("../other", "t/more");
    link(".git/config", "t/4.in");
    sandbox
        .run("import t")
        .status(0)
        .stderr_has("3.in was left out");
    assert_eq!(cases(&sandbox, "t"), ["1", "2"]);

    link("../other/9.in", "t/problem.yaml");
    sandbox
        .run("import t")
        .status(2)
        .stderr_has("problem.yaml leads to no plain file");

    let mut zip = zip_writer(&[("1.in", "1")]);
    let other = sandbox.path("other");
    zip.add_symlink(
        "more",
        other.to_str().unwrap(),
        SimpleFileOptions::default(),
    )
    .unwrap();
    zip.start_file("more/2.in", SimpleFileOptions::default())
        .unwrap();
    sandbox.write("z.zip", zip.finish().unwrap().into_inner());
    sandbox
        .run("import z.zip")
        .status(0)
        .stderr_has("links were left out");
    assert_eq!(cases(&sandbox, "z"), ["1", "more/2"]);
    assert!(!other.join("2.in").exists());
}

#[test]
fn an_unknown_path_gets_the_list_of_what_is_accepted() {
    let sandbox = with_folder("notes", &[("2024", "x"), ("a.txt", "x")]);
    for path in ["notes", "notes/a.txt"] {
        sandbox
            .run(&format!("import {path}"))
            .status(2)
            .stderr_has(path)
            .stderr_has("Kattis, Polygon");
    }
    sandbox
        .run("import .")
        .status(2)
        .stderr_has("a whole workspace");
}
