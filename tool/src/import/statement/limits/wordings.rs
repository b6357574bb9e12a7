//! Baekjoon's setters word one limit in many ways.

use serde_json::json;

use crate::import::statement::{Statement, read};

fn korean(legend: &str, input: &str, sample: &str) -> Statement {
    let text = format!(
        "도토리\n\n문제\n\n{legend}\n\n입력\n\n{input}\n\n출력\n\n답을 출력한다.\n\n예제 입력 1\n\n{sample}\n\n예제 출력 1\n\n1\n"
    );
    read(&text).unwrap()
}

#[track_caller]
fn assert_range(statement: &Statement, name: &str, range: &str) {
    assert_eq!(statement.unread, [""; 0]);
    let limit = statement.limits.0.iter().find(|it| it.0 == name);
    assert_eq!(limit.map(|it| &it.1), Some(&json!(range)));
}

const PAIRS: &str = "첫째 줄에 N과 M이 주어진다. (2 ≤ N ≤ 90, 1 ≤ M ≤ 90) 다음 M개의 줄에";

#[test]
fn a_range_is_read_in_any_of_its_wordings() {
    for (sentence, range) in [
        ("N은 최대 80입니다.", "1..=80"),
        ("N은 20만 이하의 자연수다.", "1..=2*10^5"),
        ("N은 최소 3, 최대 50이다.", "3..=50"),
        ("N은 5 이상, 90 이하임이 보장됩니다.", "5..=90"),
        ("N의 범위는 2~60이다.", "2..=60"),
    ] {
        let input = format!("첫째 줄에 N이 주어진다. {sentence}");
        assert_range(&korean("세어 보자.", &input, "7"), "n", range);
    }
}

#[test]
fn a_value_for_each_thing_is_an_array_though_no_count_is_named() {
    let input =
        "첫째 줄에 N이 주어진다. (N ≤ 9) 둘째 줄에 각 나무의 키가 주어진다. 키는 70 이하이다.";
    let read = korean("세어 보자.", input, "3\n4 6 5");
    assert_range(&read, "a", "1..=70");
    assert_eq!(read.format.unwrap().to_string(), "n\na[n]\n");
}

#[test]
fn each_noun_of_a_list_gets_the_bound() {
    let input = format!("{PAIRS} 무게 W와 가치 V가 주어진다. 무게와 가치는 70 이하의 자연수이다.");
    let read = korean("세어 보자.", &input, "3 2\n1 2\n9 3");
    assert_range(&read, "w", "1..=70");
    assert_range(&read, "v", "1..=70");
}

#[test]
fn ends_with_no_stated_range_are_vertices_where_words_and_samples_allow() {
    let edges = format!("{PAIRS} 간선이 잇는 두 정점 u, v가 주어진다.");
    assert_range(&korean("세어 보자.", &edges, "3 2\n1 2\n3 2"), "u", "1..=n");
    let from_zero = korean("정점은 0번부터 센다.", &edges, "3 2\n1 2\n2 1");
    assert_range(&from_zero, "u", "0..=n-1");
    let points = format!("{PAIRS} 두 도시의 좌표 u, v가 주어진다.");
    for (input, sample) in [(&edges, "3 2\n1 2\n4 2"), (&points, "3 2\n1 2\n3 2")] {
        assert_ne!(korean("세어 보자.", input, sample).unread, [""; 0]);
    }
}

#[test]
fn a_legend_that_keeps_things_apart_is_not_passed_over() {
    let input = format!("{PAIRS} a, b가 주어진다. (1 ≤ a, b ≤ 9)");
    for legend in [
        "모든 나무의 키는 서로 다르다.",
        "모든 나무의 번호는 서로 다르며, 한 줄로 서 있다.",
        "모든 나무는 서로 다른 키를 가진다.",
        "There is at most one oak at each height.",
        "There can be at most one oak on each hill.",
    ] {
        assert_eq!(korean(legend, &input, "3 2\n1 2\n3 4").unread, [legend]);
    }
}
