//! A new workspace's Makefile, made from the repository's so that the two offer the same targets.

/// `help` and the rules that call `cargo bonsai`, calling the installed `bonsai` instead.
pub fn everyday(makefile: &str) -> String {
    let makefile = makefile.replace("\r\n", "\n");
    let rules: Vec<String> = makefile
        .split("\n\n")
        .filter(|rule| rule.starts_with("help:") || rule.contains("\t@cargo bonsai "))
        .map(|rule| {
            rule.trim_end()
                .replace("@cargo bonsai ", "bonsai ")
                .replace(": tool ##", ": ##")
        })
        .collect();
    let targets: Vec<&str> = rules
        .iter()
        .filter_map(|rule| rule.lines().find(|line| !line.starts_with('#')))
        .filter_map(|line| Some(line.split_once(':')?.0))
        .collect();
    format!(
        "# Thin names for the everyday commands of `bonsai`.\n\
         # The shell reads P and the other variables from the environment, so that they stay text.\n\n\
         .PHONY: {}\n.DEFAULT_GOAL := help\n\n{}\n",
        targets.join(" "),
        rules.join("\n\n")
    )
}
