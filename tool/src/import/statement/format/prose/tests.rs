use crate::import::statement::{Statement, read};

fn english(input: &str, samples: &[&str]) -> Statement {
    let samples = samples.iter().enumerate().map(|(at, sample)| {
        let number = at + 1;
        format!("## Sample Input {number}\n\n```\n{sample}\n```\n\n## Sample Output {number}\n\n```\n1\n```\n\n")
    });
    let samples = String::from_iter(samples);
    read(&format!("# Pebbles\n\nCount the pebbles.\n\n## Input\n\n{input}\n\n## Output\n\nPrint the count.\n\n{samples}")).unwrap()
}

fn korean(input: &str, sample: &str) -> Statement {
    read(&format!("조약돌\n\n문제\n\n조약돌을 세어 보자.\n\n입력\n\n{input}\n\n출력\n\n답을 출력한다.\n\n예제 입력 1\n\n{sample}\n\n예제 출력 1\n\n1\n")).unwrap()
}

fn format(statement: &Statement) -> String {
    statement
        .format
        .as_ref()
        .map(ToString::to_string)
        .unwrap_or_default()
}

fn is_guess(statement: &Statement) -> bool {
    statement
        .unread
        .iter()
        .any(|it| it.contains("partly a guess"))
}

#[test]
fn test_cases_are_kept_when_the_sample_has_only_one() {
    let read = english(
        "The first line holds $t$, the number of test cases. The first line of each test case holds $n$. The second line holds $n$ integers $a_1, \\ldots, a_n$.",
        &["1\n3\n5 6 7"],
    );
    assert_eq!(format(&read), "t\nrepeat t:\n  n\n  a[n]\n");
    assert!(!is_guess(&read));
}

#[test]
fn a_first_test_case_may_have_an_empty_loop() {
    let read = english(
        "The first line holds $t$. The first line of each test case holds $n$. Each of the next $n-1$ lines holds two integers $u$ and $v$.",
        &["2\n1\n2\n1 2"],
    );
    assert_eq!(format(&read), "t\nrepeat t:\n  n\n  repeat n-1: u v\n");
}

#[test]
fn a_stated_count_beats_one_that_coincides() {
    let read = korean(
        "첫째 줄에 N, P, Q가 주어진다. 둘째 줄부터 N+1번째 줄까지 무게 w가 주어진다. N+2번째 줄부터 N+P+Q+1번째 줄까지 두 정수 a, b가 주어진다.",
        "2 1 1\n7\n8\n1 2\n2 1",
    );
    assert_eq!(format(&read), "n p q\nrepeat n: w\nrepeat p+q: a b\n");
    assert!(!is_guess(&read));
}

#[test]
fn a_count_that_the_samples_leave_open_gives_no_format() {
    let input = "The first line holds two integers $n$ and $m$. The second line lists the weights.";
    assert_eq!(english(input, &["7 7\n1 2 3 4 5 6 7"]).format, None);
    let settled = english(input, &["7 7\n1 2 3 4 5 6 7", "2 9\n4 4"]);
    assert_eq!(format(&settled), "n m\na[n]\n");
    assert!(!is_guess(&settled));
}

#[test]
fn names_in_a_description_are_no_values() {
    let read = korean(
        "첫째 줄에 배열 B의 크기 N이 주어진다. 둘째 줄에 배열 B의 원소 B_i가 주어진다.",
        "3\n4 5 6",
    );
    assert_eq!(format(&read), "n\nb[n]\n");
    let read = english(
        "The first line holds $n$. Each of the next $n$ lines holds a string. Cell $(i, j)$ is dark if its letter is `x`.",
        &["2\nxo\nox"],
    );
    assert_eq!(format(&read), "n\nrepeat n: s\n");
}

#[test]
fn a_line_of_text_with_spaces_has_no_format() {
    let read = english(
        "The only line holds a string $s$ of letters and spaces.",
        &["red pebble"],
    );
    assert_eq!(read.format, None);
    let read = korean(
        "첫째 줄에 소문자와 공백으로 이루어진 문자열 S가 주어진다.",
        "red pebble",
    );
    assert_eq!(read.format, None);
}

#[test]
fn a_closing_line_ends_the_test_cases() {
    let read = korean(
        "입력은 여러 개의 테스트 케이스로 이루어져 있다. 각 테스트 케이스에는 두 정수 A, B가 주어진다. 입력의 끝에는 0이 두 개 주어진다.",
        "3 4\n5 6\n0 0",
    );
    assert_eq!(format(&read), "repeat until 0 0: a b\n");
}

#[test]
fn listed_queries_become_a_choice() {
    let read = english(
        "The first line holds $q$. Each of the next $q$ lines is one of these:\n\n- `1 x`: add a pebble.\n- `2 l r`: count some.",
        &["2\n1 5\n2 1 9"],
    );
    assert_eq!(format(&read), "q\nrepeat q: either 1 x | 2 l r\n");
}

#[test]
fn a_line_that_no_words_describe_is_a_guess() {
    let read = english("The first line holds $n$.", &["2\n5 6", "3\n7 8 9"]);
    assert_eq!(format(&read), "n\na[n]\n");
    assert!(is_guess(&read));
}

#[test]
fn the_rows_of_a_matrix_are_arrays_however_small_the_sample() {
    let read = english(
        "The first line holds $n$. The next $n$ lines hold the matrix.",
        &["2\n1 2\n3 4"],
    );
    assert_eq!(format(&read), "n\nrepeat n: a[n]\n");
}

#[test]
fn a_command_that_no_sample_uses_is_still_a_choice() {
    let read = korean(
        "첫째 줄에 N이 주어진다. 다음 N개의 줄에 명령이 주어진다.\n\nput X: 돌을 놓는다.\n\ntake: 돌을 집는다.\n\nshake: 섞는다.",
        "2\nput 3\ntake",
    );
    assert_eq!(format(&read), "n\nrepeat n: either put x | take | shake\n");
}
