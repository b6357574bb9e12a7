//! The shipped solutions, on the judges' own samples and the classic exercises' cases.

use std::io::Write;

use bonsai::workspace::Workspace;

use crate::support::{Finished, bonsai, repository};

#[test]
fn every_shipped_problem_passes_the_shared_cases() {
    let data = repository().join("../shared/data");
    if !data.is_dir() {
        // Written directly, since the test harness hides what `eprintln!` prints.
        writeln!(std::io::stderr(), "skipped: {} is absent", data.display()).unwrap();
        return;
    }
    let workspace = Workspace::find(repository()).unwrap();
    let problems = workspace.problems().unwrap();
    // One build of everything uses all cores, where the runs below would build one by one.
    bonsai::build::build(&workspace, &problems, |_| {}).unwrap();

    let mut judged = 0;
    for problem in &problems {
        let folders = ["samples", "classic"].map(|kind| data.join(kind).join(&problem.id));
        for folder in folders.iter().filter(|folder| folder.is_dir()) {
            let mut command = bonsai(repository());
            command.env("CARGO_TARGET_DIR", workspace.target_dir());
            Finished::of(command.args(["test", &problem.id, "--cases"]).arg(folder)).status(0);
            judged += 1;
        }
    }
    assert!(judged > 0, "no problem has cases in {}", data.display());
}
