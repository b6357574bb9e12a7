//! Command lines as the user types them: in a POSIX shell, or on Windows in PowerShell.

/// What the user types to start this program: `cargo bonsai` in a clone, and `bonsai` once installed.
pub const BONSAI: &str = env!("BONSAI_COMMAND");

/// `word` as one argument.
pub fn quote(word: &str) -> String {
    if cfg!(windows) {
        quote_for_windows(word)
    } else {
        shlex::try_quote(word).unwrap_or_default().into_owned()
    }
}

/// The line that runs `command` on the file `input`.
pub fn fed(command: &str, input: &str) -> String {
    let input = quote(input);
    if cfg!(windows) {
        // PowerShell has no `<`.
        format!("Get-Content -LiteralPath {input} | {command}")
    } else {
        format!("{command} < {input}")
    }
}

/// The words of a command line; `None` if a quote or an escape is not finished.
pub fn split(line: &str) -> Option<Vec<String>> {
    if cfg!(windows) {
        split_for_windows(line)
    } else {
        shlex::split(line)
    }
}

/// Double quotes serve the Command Prompt too, but PowerShell looks inside them.
fn quote_for_windows(word: &str) -> String {
    // PowerShell takes the curly quotes for straight ones.
    const SINGLE: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
    let is_plain = |c: char| c.is_alphanumeric() || r"_-./\:".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if word.contains(['$', '`', '"', '“', '”', '„']) || word.ends_with('\\') {
        let doubled = |c| std::iter::repeat_n(c, 1 + usize::from(SINGLE.contains(&c)));
        format!("'{}'", String::from_iter(word.chars().flat_map(doubled)))
    } else {
        format!("\"{word}\"")
    }
}

/// A backslash is part of a path, and so is an apostrophe inside a word.
fn split_for_windows(line: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut open) = (Vec::new(), None::<String>, None);
    for c in line.chars() {
        match open {
            Some(quote) if c == quote => open = None,
            None if c == '"' || c == '\'' && word.is_none() => {
                open = Some(c);
                word.get_or_insert_default();
            }
            None if c.is_ascii_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    open.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_line_keeps_backslashes_and_groups_by_either_quote() {
        for (line, words) in [
            (r"python  .\a.py", &["python", r".\a.py"][..]),
            (r#""C:\my cp\a.exe" "" -x"#, &[r"C:\my cp\a.exe", "", "-x"]),
            (
                r"py 'C:\대회 준비\' \\pc\a",
                &["py", r"C:\대회 준비\", r"\\pc\a"],
            ),
            (r#"C:\O'Neil\a --in="b c""#, &[r"C:\O'Neil\a", "--in=b c"]),
        ] {
            assert_eq!(split_for_windows(line).unwrap(), words);
        }
        assert_eq!(split_for_windows("a \"b"), None);
    }

    #[test]
    fn a_word_stays_text_in_powershell() {
        for (word, quoted) in [
            (r"대회\a.in", r"대회\a.in"),
            ("", "\"\""),
            ("a b;c's", "\"a b;c's\""),
            ("$a's’", "'$a''s’’'"),
            (r"a b\", r"'a b\'"),
        ] {
            assert_eq!(quote_for_windows(word), quoted);
        }
    }
}
