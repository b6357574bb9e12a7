//! `bonsai import` of Competitive Companion payloads: ids, importing again, and staying whole.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use bonsai::import;
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Spec;
use serde_json::{Value, json};

use crate::support::{ECHO, Finished, Sandbox, bonsai, shared_data};

pub fn payload(title: &str, url: &str, samples: &[(&str, &str)]) -> Value {
    let test = |(input, output): &(&str, &str)| json!({"input": input, "output": output});
    let tests: Vec<Value> = samples.iter().map(test).collect();
    json!({"name": title, "url": url, "timeLimit": 1500, "memoryLimit": 64, "tests": tests})
}

/// A payload for `boj_1`.
pub fn boj(samples: &[(&str, &str)]) -> Value {
    payload("Sum", "https://www.acmicpc.net/problem/1", samples)
}

pub fn import(sandbox: &Sandbox, payload: &Value) -> Finished {
    sandbox.write("payload.json", payload.to_string());
    sandbox.run("import payload.json").status(0)
}

pub fn spec(sandbox: &Sandbox, id: &str) -> Spec {
    Spec::read(&sandbox.path("testcases").join(id))
        .unwrap()
        .unwrap()
}

/// The text of every file below a folder, by its path from there.
pub fn contents(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (PathBuf::from(entry.file_name()), entry.path());
        if path.is_dir() {
            all.extend(
                contents(&path)
                    .into_iter()
                    .map(|(below, text)| (name.join(below), text)),
            );
        } else {
            all.insert(name, fs::read_to_string(path).unwrap());
        }
    }
    all
}

#[test]
fn every_real_payload_imports_with_no_sample_lost_again_and_in_any_order() {
    let Some(data) = shared_data() else { return };
    let mut payloads = Vec::from_iter(contents(&data.join("companion")));
    payloads.retain(|(path, _)| path.extension().is_some_and(|end| end == "json"));
    assert_eq!(payloads.len(), 284);
    let import_all = |sandbox: &Sandbox, payloads: &[(PathBuf, String)]| -> Vec<String> {
        let workspace = Workspace::find(&sandbox.path("")).unwrap();
        let store = |(_, text): &(_, String)| {
            let incoming = import::companion::read(text.as_bytes()).unwrap();
            import::store(&workspace, incoming, None).unwrap().id
        };
        payloads.iter().map(store).collect()
    };

    let sandbox = Sandbox::new();
    let ids = import_all(&sandbox, &payloads);
    let manifest = sandbox.read("Cargo.toml");
    let mut titles = BTreeMap::new();
    for ((path, text), id) in payloads.iter().zip(&ids) {
        let payload: Value = serde_json::from_str(text).unwrap();
        assert!(
            id.len() <= 40 && manifest.contains(&format!("problems/{id}.rs")),
            "{id}"
        );
        let kept = contents(&sandbox.path("testcases").join(id));
        let end = if payload["interactive"] == true {
            ".transcript"
        } else {
            ""
        };
        for test in payload["tests"].as_array().unwrap() {
            let holds_it = |(input, text): (&PathBuf, &String)| {
                let output = input
                    .to_str()
                    .unwrap()
                    .replace(&format!(".in{end}"), &format!(".out{end}"));
                test["input"] == **text
                    && kept.get(Path::new(&output)).map(String::as_str) == test["output"].as_str()
            };
            assert!(kept.iter().any(holds_it), "{path:?} in {id}");
        }
        // The one problem that comes under two titles is in English and in Russian.
        let title = titles.entry(id).or_insert(payload["name"].clone());
        assert!(*title == payload["name"] || id == "cf_810_d", "{id}");
        assert!(spec(&sandbox, id).url.is_some());
    }

    let before = contents(&sandbox.path(""));
    payloads.reverse();
    assert!(import_all(&sandbox, &payloads).iter().rev().eq(&ids));
    assert!(contents(&sandbox.path("")) == before);

    // An id depends on the order only where two problems would like the same one.
    let reversed = import_all(&Sandbox::new(), &payloads);
    let pairs: BTreeSet<_> = ids.iter().zip(reversed.iter().rev()).collect();
    assert_eq!(pairs.len(), titles.len());
    let judges = ["aoj", "atcoder", "boj", "cf", "cses", "kattis", "lc"];
    for (a, b) in pairs.iter().filter(|(a, b)| a != b) {
        assert!(!judges.contains(&a.split('_').next().unwrap()), "{a}");
        let (plain, longer) = if a.len() < b.len() { (a, b) } else { (b, a) };
        assert!(
            longer.starts_with(*plain) && ids.contains(plain),
            "{a} and {b}"
        );
    }
}

#[test]
fn problems_with_one_url_or_no_ascii_get_ids_of_their_own_and_keep_their_titles() {
    let sandbox = Sandbox::new();
    let contest = "https://example.org/contest/7";
    let mut ids = BTreeSet::new();
    for url in [contest, ""] {
        for title in ["旅行者", "旧词", "\"A/B\"", "a/b", "A/B"] {
            let payload = payload(title, url, &[(title, "")]);
            let first = import(&sandbox, &payload).stdout;
            let id = first.split(['/', '.']).nth(1).unwrap().to_owned();
            assert_eq!(spec(&sandbox, &id).title.unwrap(), title);
            assert_eq!(sandbox.read(&format!("testcases/{id}/sample1.in")), title);
            import(&sandbox, &payload).stdout_has(&format!("{id} is here already"));
            assert!(id.is_ascii() && ids.insert(id.to_lowercase()), "{id}");
        }
    }
}

#[test]
fn an_import_finds_the_problem_that_was_started_renamed_or_named_by_hand() {
    let sandbox = Sandbox::new().solution("BOJ_1", ECHO);
    import(&sandbox, &boj(&[("1\n", "1\n")])).stdout_has("Added sample1 to testcases/BOJ_1");

    sandbox.run("new https://dmoj.ca/problem/x/").status(0);
    let dmoj = payload("X", "https://dmoj.ca/problem/x", &[("1\n", "2\n")]);
    import(&sandbox, &dmoj).stdout_has("Updated testcases/dmoj_x/problem.toml");
    assert_eq!(spec(&sandbox, "dmoj_x").time_limit_ms.unwrap().get(), 1500);

    for (old, new) in [
        ("problems/dmoj_x.rs", "problems/x.rs"),
        ("testcases/dmoj_x", "testcases/x"),
    ] {
        fs::rename(sandbox.path(old), sandbox.path(new)).unwrap();
    }
    sandbox.write("testcases/x/problem.toml", "title = 'Mine'");
    import(&sandbox, &dmoj).stdout_has("x is here already");
    let clash = sandbox.run("import payload.json --id BOJ_1");
    clash.status(2).stderr_has("`BOJ_1` is another problem");
}

#[test]
fn importing_again_adds_what_is_new_and_keeps_every_edit() {
    let sandbox = Sandbox::new();
    let old = [("1\n", "a\n"), ("2\n", "b\n"), ("3\n", "c\n")];
    import(&sandbox, &boj(&old));
    sandbox.write("problems/boj_1.rs", "mine");
    sandbox.write("testcases/boj_1/problem.toml", "time_limit_ms = 9\n");
    sandbox.write("testcases/boj_1/sample1.in", "edited");
    sandbox.write("testcases/boj_1/sample2.out", "edited");
    for side in ["in", "out"] {
        let path = |name| sandbox.path(&format!("testcases/boj_1/{name}.{side}"));
        fs::rename(path("sample3"), path("renamed")).unwrap();
    }
    let before = contents(&sandbox.path("testcases/boj_1"));

    import(&sandbox, &boj(&[("0\n", "z\n"), old[0], old[1], old[2]]))
        .stdout_has("Added sample1_2 to")
        .stderr_has("the import has time_limit_ms = 1500");
    let mut changed = contents(&sandbox.path("testcases/boj_1"));
    changed
        .retain(|path, text| before.get(path) != Some(text) && path != Path::new(".import.json"));
    assert_eq!(Vec::from_iter(changed.values()), ["0\n", "z\n"]);
    assert_eq!(sandbox.read("problems/boj_1.rs"), "mine");
}

#[test]
fn a_case_made_by_hand_is_not_doubled_contradicted_or_given_a_wrong_answer() {
    let sandbox = Sandbox::new()
        .case("boj_1/same", "1\r\n", "a")
        .case("boj_1/other", "2\n", "mine\n")
        .file("testcases/boj_1/sample3.in", "unanswered\n");
    import(
        &sandbox,
        &boj(&[("1\n", "a\n"), ("2\n", "b\n"), ("3\n", "c\n")]),
    )
    .stdout_has("Added sample3_2 to")
    .stderr_has("other has the input of the incoming sample2 and another answer");
    assert!(!sandbox.path("testcases/boj_1/sample3.out").exists());
}

#[test]
fn a_killed_import_leaves_no_input_without_its_answer_and_the_next_one_finishes() {
    let numbers: Vec<String> = (1..=200).map(|number| format!("{number}\n")).collect();
    let samples: Vec<(&str, &str)> = numbers.iter().map(|text| (&**text, &**text)).collect();
    let sandbox = Sandbox::new().file("payload.json", boj(&samples).to_string());
    let found = || bonsai::workspace::cases::discover(&sandbox.path("testcases/boj_1")).unwrap();
    for file in [".import.json", "sample3.out", "sample50.in"] {
        let mut command = bonsai(&sandbox.path(""));
        command
            .args(["import", "payload.json"])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let awaited = sandbox.path("testcases/boj_1").join(file);
        while !awaited.exists() && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(found().cases.iter().all(|case| case.expected.is_some()));
    }
    sandbox.run("import payload.json").status(0);
    let Ok(cases) = <[_; 200]>::try_from(found().cases) else {
        panic!("a case is lost or doubled")
    };
    for (case, text) in cases.into_iter().zip(numbers) {
        for path in [case.input, case.expected.unwrap()] {
            assert_eq!(fs::read_to_string(path).unwrap(), text);
        }
    }
}

#[test]
fn imports_at_once_give_each_problem_one_id_and_one_binary() {
    let sandbox = Sandbox::new();
    let titles = ["一", "二", "三", "四", "五", "六"];
    for title in titles {
        let payload = payload(title, "https://example.org/1", &[(title, title)]);
        sandbox.write(&format!("{title}.json"), payload.to_string());
    }
    std::thread::scope(|scope| {
        for title in titles.iter().chain(&titles) {
            let sandbox = &sandbox;
            scope.spawn(move || sandbox.run(&format!("import {title}.json")).status(0));
        }
    });
    let problems = Workspace::find(&sandbox.path(""))
        .unwrap()
        .problems()
        .unwrap();
    assert_eq!(problems.len(), titles.len());
    for problem in problems {
        let id = &problem.id;
        assert_eq!(contents(&problem.cases_dir).len(), 4);
        assert_eq!(
            sandbox.read(&format!("testcases/{id}/sample1.in")),
            spec(&sandbox, id).title.unwrap()
        );
        assert!(
            sandbox
                .read("Cargo.toml")
                .contains(&format!("problems/{id}.rs"))
        );
    }
}

#[test]
fn a_limit_of_zero_or_an_absurd_one_gets_the_default_and_a_warning() {
    for (time, memory) in [(0, 0), (-1, 2), (1_i64 << 40, 262_144)] {
        let (sandbox, mut payload) = (Sandbox::new(), boj(&[]));
        (payload["timeLimit"], payload["memoryLimit"]) = (time.into(), memory.into());
        import(&sandbox, &payload)
            .stderr_has(&format!("{time} ms is unlikely"))
            .stderr_has(&format!("{memory} MB is unlikely"));
        let spec = spec(&sandbox, "boj_1");
        assert_eq!((spec.time_limit_ms, spec.memory_limit_mb), (None, None));
    }
}

#[test]
fn samples_keep_their_spaces_and_html_in_one_is_pointed_out() {
    let sandbox = Sandbox::new();
    let samples = [
        ("  *\n * *\n", " a<b && c>d; <><\n"),
        ("1<br />2\n", ""),
        ("", "a &lt; b\n"),
    ];
    let run = import(&sandbox, &boj(&samples))
        .stderr_has("sample2 has `<br")
        .stderr_has("sample3 has `&lt;`");
    assert!(!run.stderr.contains("sample1"));
    assert_eq!(sandbox.read("testcases/boj_1/sample1.in"), samples[0].0);
    assert_eq!(sandbox.read("testcases/boj_1/sample1.out"), samples[0].1);
}

#[test]
fn file_streams_and_transcripts_get_warnings_and_the_rest_is_imported() {
    let (sandbox, mut files) = (Sandbox::new(), boj(&[("1\n", "2\n")]));
    files["input"] = json!({"type": "regex", "pattern": "a.*\u{1b}[2J"});
    files["output"] = json!({"type": "file", "fileName": "sum.out"});
    import(&sandbox, &files)
        .stdout_has("Added sample1")
        .stderr_has("`a.*\\u{1b}[2J` for input")
        .stderr_has("`sum.out` for output");

    let mut dialogue = payload("Guess", "https://boj.kr/2", &[("<\n", "? 5\n")]);
    dialogue["interactive"] = true.into();
    import(&sandbox, &dialogue).stderr_has("a sample is a transcript");
    assert!(
        sandbox
            .read("problems/boj_2.rs")
            .contains("input_interactive!")
    );
    assert_eq!(
        sandbox.read("testcases/boj_2/sample1.out.transcript"),
        "? 5\n"
    );
    let found = bonsai::workspace::cases::discover(&sandbox.path("testcases/boj_2")).unwrap();
    assert!(found.cases.is_empty() && found.strays.is_empty());
}

#[test]
fn any_field_of_a_payload_but_a_samples_input_may_be_null_or_missing() {
    let mut whole = boj(&[("1\n", "2\n")]);
    let more = json!({
        "group": "BOJ", "interactive": false, "testType": "single",
        "input": {"type": "stdin", "fileName": "a", "pattern": "b"},
        "output": {"type": "stdout", "fileName": "c"},
        "languages": {"java": {"mainClass": "Main"}}, "batch": {"id": "x", "size": 1},
    });
    (whole.as_object_mut().unwrap()).extend(more.as_object().unwrap().clone());
    for parent in ["", "/input", "/output", "/batch", "/languages"] {
        for key in whole.pointer(parent).unwrap().as_object().unwrap().keys() {
            for is_null in [true, false] {
                let mut payload = whole.clone();
                let keys = payload
                    .pointer_mut(parent)
                    .unwrap()
                    .as_object_mut()
                    .unwrap();
                keys.remove(key);
                keys.extend(is_null.then(|| (key.clone(), Value::Null)));
                let read = import::companion::read(payload.to_string().as_bytes()).unwrap();
                assert_eq!(read.cases.len(), usize::from(key != "tests"), "{payload}");
                assert_eq!(read.warnings.len(), usize::from(key == "type"), "{payload}");
            }
        }
    }
    whole["input"] = json!({"type": "file", "fileName": null});
    import(&Sandbox::new(), &whole)
        .stdout_has("Added sample1")
        .stderr_has("uses a file for input");
}

#[test]
fn a_file_that_is_no_payload_is_named_and_changes_nothing() {
    let whole = boj(&[("1\n", "2\n")]).to_string();
    for text in [
        "",
        "{}",
        r#"{"name": "a package"}"#,
        "7",
        &whole[..whole.len() - 1],
        &"[".repeat(100_000),
    ] {
        let sandbox = Sandbox::new().file("bad.json", text);
        sandbox
            .run("import bad.json")
            .status(2)
            .stderr_has("bad.json");
        assert!(!sandbox.path("testcases").exists());
    }
}

#[test]
fn folders_of_one_name_are_one_problem_only_if_they_share_a_case() {
    let sandbox = Sandbox::new();
    let workspace = Workspace::find(&sandbox.path("")).unwrap();
    let store = |inputs: &[&str]| {
        let case = |input: &&str| import::IncomingCase {
            name: "1".to_owned(),
            input: input.to_string().into(),
            expected: None,
        };
        let incoming = import::Incoming {
            suggested_id: Some("tests".to_owned()),
            cases: inputs.iter().map(case).collect(),
            ..Default::default()
        };
        import::store(&workspace, incoming, None).unwrap().id
    };
    let (first, second) = (store(&["a"]), store(&["b"]));
    assert_ne!(first, second);
    assert_eq!([store(&["a", "c"]), store(&["d", "b"])], [first, second]);
}
