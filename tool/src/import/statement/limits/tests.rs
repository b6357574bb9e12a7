use serde_json::{Value as Json, json};

use crate::import::statement::{Statement, read};

/// A statement with a picture of the input and a list of constraints. `/` parts the lines of each.
fn listed(picture: &str, constraints: &str, sample: &str) -> Statement {
    let picture = picture.split(" / ").map(|line| format!("${line}$\n"));
    let input = format!(
        "{}\n## Constraints\n\n- {}",
        String::from_iter(picture),
        constraints.replace(" / ", "\n- ")
    );
    told("Count the acorns.", &input, sample)
}

fn told(legend: &str, input: &str, sample: &str) -> Statement {
    let sample = sample.replace(" / ", "\n");
    let text = format!(
        "# Acorns\n\n{legend}\n\n## Input\n\n{input}\n\n## Output\n\nPrint the count.\n\n\
         ## Sample Input 1\n\n```\n{sample}\n```\n\n## Sample Output 1\n\n```\n1\n```\n"
    );
    read(&text).unwrap()
}

#[track_caller]
fn assert_limit(statement: &Statement, name: &str, expected: Json) {
    assert_eq!(statement.unread, [""; 0]);
    let limit = statement.limits.0.iter().find(|it| it.0 == name);
    assert_eq!(limit.map(|it| &it.1), Some(&expected));
}

#[track_caller]
fn assert_unread(statement: &Statement, words: &str) {
    let unread = &statement.unread;
    assert!(unread.iter().any(|it| it.contains(words)), "{unread:?}");
}

const ARRAY: &str = "The first line contains an integer $n$ ($1 ≤ n ≤ 100$).\n\n\
    The second line contains $n$ integers $a_1, a_2, …, a_n$ ($1 ≤ a_i ≤ 100$).";
const ROADS: &str = "The first line contains two integers $n$ and $m$ ($2 ≤ n ≤ 50$, $1 ≤ m ≤ 99$).\n\n\
    Each of the next $m$ lines contains two integers $u$ and $v$ ($1 ≤ u, v ≤ n$).";

#[test]
fn a_chain_bounds_each_name_by_earlier_ones() {
    let read = listed("N L R", "$1 ≤ L < R ≤ N ≤ 200000$", "5 2 3");
    assert_limit(&read, "n", json!("2..=2*10^5"));
    assert_limit(&read, "l", json!("1..=n-1"));
    assert_limit(&read, "r", json!("l+1..=n"));
}

#[test]
fn a_bound_that_another_implies_is_left_out() {
    let read = listed("A B", "$-10^9 ≤ A, B < 2^{30}$ / $A ≤ B$", "1 2");
    assert_limit(&read, "b", json!("a..=2^30-1"));
}

#[test]
fn a_product_has_a_bound_of_its_own() {
    let read = listed("H W", "$1 ≤ H, W$ / $HW ≤ 5000$", "2 3");
    assert_limit(
        &read,
        "w",
        json!({"each": "1..=5000", "product": ["h", "5000"]}),
    );
}

#[test]
fn an_element_may_be_bounded_by_its_subscript() {
    let read = listed(
        "N / A_1 A_2 … A_N",
        "$1 ≤ N ≤ 9$ / $1 ≤ i ≤ A_i ≤ N$",
        "3 / 2 2 3",
    );
    let limit = read.limits.0.iter().find(|it| it.0 == "a");
    assert_eq!(limit.unwrap().1, json!("i+1..=n"));
}

#[test]
fn elements_named_one_by_one_bound_their_array() {
    let read = listed("H_1 H_2 H_3", "$2 ≤ H_1, H_2, H_3 ≤ 9$", "4 5 6");
    assert_limit(&read, "h", json!("2..=9"));
}

#[test]
fn an_ordered_run_keeps_its_order_and_its_first_value() {
    let read = listed(
        "N / X_1 … X_N",
        "$2 ≤ N ≤ 9$ / $0 = X_1 < X_2 < … < X_N ≤ 50$",
        "3 / 0 4 7",
    );
    assert_limit(
        &read,
        "x",
        json!({"each": "0..=50", "first": "0", "is": "increasing"}),
    );
}

#[test]
fn a_value_may_stand_beside_a_range() {
    let read = listed(
        "N / P_1 … P_N",
        "$2 ≤ N ≤ 9$ / $P_i = -1$ or $1 ≤ P_i ≤ N$",
        "3 / -1 3 1",
    );
    assert_limit(&read, "p", json!("-1, 1..=n"));
}

#[test]
fn a_sum_over_test_cases_is_a_total() {
    let input = "The first line contains an integer $t$ ($1 ≤ t ≤ 500$) — the number of test cases.\n\n\
        The only line of each test case contains an integer $n$ ($1 ≤ n ≤ 1000$).\n\n";
    for words in [
        "It is guaranteed that the sum of the values $n$ over all test cases in the test does not exceed $3000$.",
        "The total sum of $n$ across all tests is at most $3000$.",
    ] {
        let read = told("", &format!("{input}{words}"), "2 / 5 / 7");
        assert_limit(&read, "n", json!({"each": "1..=1000", "total": "3000"}));
    }
}

#[test]
fn one_sentence_may_give_two_totals() {
    let input = "The first line contains an integer $t$ ($1 ≤ t ≤ 50$) — the number of test cases.\n\n\
        Each test case is a line with two integers $n$ and $m$ ($1 ≤ n, m ≤ 90$).\n\n\
        The sums of $n$ and $m$ over all test cases do not exceed $300$.";
    let read = told("", input, "2 / 5 1 / 7 2");
    assert_limit(&read, "n", json!({"each": "1..=90", "total": "300"}));
    assert_limit(&read, "m", json!({"each": "1..=90", "total": "300"}));
}

#[test]
fn strings_get_a_length_and_an_alphabet() {
    let read = listed(
        "N / S / T",
        "$1 ≤ N ≤ 9$ / $|S| = |T| = N$ / $S$ and $T$ consist of `0` and `1`.",
        "3 / 101 / 110",
    );
    assert_limit(&read, "s", json!({"alphabet": "01", "length": "n"}));
    let read = listed(
        "S",
        "$2 ≤ n ≤ 40$ / $S$ is a string of length $n$ consisting of digits.",
        "123",
    );
    assert_limit(&read, "s", json!({"alphabet": "0-9", "length": "2..=40"}));
}

#[test]
fn letters_that_are_listed_narrow_their_class() {
    let read = listed(
        "S",
        "$1 ≤ |S| ≤ 9$ / $S$ consists of uppercase letters 'N' and 'E'.",
        "NEN",
    );
    assert_limit(&read, "s", json!({"alphabet": "NE", "length": "1..=9"}));
}

#[test]
fn a_huge_number_is_a_string_of_digits() {
    let read = listed("K", "$1 ≤ K < 10^{500}$", "42");
    assert_limit(
        &read,
        "k",
        json!({"alphabet": "0-9", "first": "1-9", "length": "1..=500"}),
    );
}

#[test]
fn a_letter_may_be_counted() {
    let read = listed(
        "S",
        "$2 ≤ |S| ≤ 9$ / $S$ consists of `.` and `@`. / $S$ contains exactly one `@`.",
        ".@.",
    );
    assert_limit(
        &read,
        "s",
        json!({"alphabet": ".@", "count": {"@": "1"}, "length": "2..=9"}),
    );
}

#[test]
fn a_real_number_is_one_though_the_samples_are_whole() {
    let read = listed(
        "X",
        "$0 ≤ X ≤ 5$ / $X$ is a real number given with at most two decimal places.",
        "3",
    );
    assert_limit(&read, "x", json!({"each": "0.0..=5.0", "decimals": 2}));
}

#[test]
fn a_list_may_be_distinct_or_a_permutation() {
    let read = told(
        "",
        &format!("{ARRAY} All the weights are pairwise different."),
        "3 / 9 4 7",
    );
    assert_limit(&read, "a", json!({"each": "1..=100", "is": "distinct"}));
    let read = told("A squirrel keeps a permutation.", ARRAY, "3 / 2 3 1");
    assert_limit(&read, "a", json!({"each": "1..=n", "is": "permutation"}));
}

#[test]
fn a_graph_is_read_in_the_words_of_its_story() {
    let words =
        "Every town is reachable from any other. There is at most one road between any two towns.";
    let read = told("", &format!("{ROADS} {words}"), "3 2 / 1 2 / 2 3");
    assert_limit(&read, "u, v", json!({"is": ["connected", "simple"]}));
    let read = listed(
        "N / A_1 B_1 / ⋮ / A_{N-1} B_{N-1}",
        "$2 ≤ N ≤ 9$ / $1 ≤ A_i, B_i ≤ N$",
        "3 / 1 2 / 3 2",
    );
    assert_limit(&read, "a, b", json!({"is": "tree"}));
}

#[test]
fn queries_listed_in_a_sentence_have_their_own_limits() {
    let input = "$Q$\n$query_1$\n$⋮$\n$query_Q$\n\nA query is `1 x` or `2 k`.\n\n## Constraints\n\n\
        - $1 ≤ Q ≤ 9$\n- In a query of the first kind, $0 ≤ x ≤ 7$.\n- $1 ≤ k ≤ Q$";
    let read = told("", input, "2 / 1 5 / 2 1");
    assert_limit(&read, "x", json!("0..=7"));
    assert_limit(&read, "k", json!("1..=q"));
}

#[test]
fn what_limits_cannot_keep_is_unread() {
    for words in [
        "It is guaranteed that some heap can be split.",
        "Some acorn outweighs the rest together.",
        "The total weight is even.",
    ] {
        assert_unread(&told("", &format!("{ARRAY} {words}"), "2 / 2 8"), words);
    }
    assert_unread(
        &told("No three oaks are in a line.", ARRAY, "2 / 2 8"),
        "No three",
    );
}

#[test]
fn a_limit_that_a_sample_breaks_is_unread() {
    let read = listed("N K", "$1 ≤ N ≤ 9$ / $1 ≤ K ≤ 9$ / $K ≤ N$", "3 5");
    assert_eq!(read.unread, ["K ≤ N"]);
}

#[test]
fn a_flood_of_inequalities_is_cut_short_and_listed() {
    let flood = ["$A,B,C,D,E ≤ P,Q,R,S,T$ / $P,Q,R,S,T ≤ A,B,C,D,E$"; 20].join(" / ");
    let read = listed("A B C D E P Q R S T", &flood, &["3"; 10].join(" "));
    assert_unread(&read, "A,B,C,D,E ≤ P,Q,R,S,T");
}

#[test]
fn words_that_allow_or_describe_are_no_constraints() {
    let words = "Two weights may coincide. It can be shown that an answer always exists.";
    assert_limit(
        &told("", &format!("{ARRAY} {words}"), "2 / 2 8"),
        "a",
        json!("1..=100"),
    );
}

#[test]
fn a_promise_among_the_words_that_describe_the_lines_is_unread() {
    for promise in [
        "The last number of the line is the largest one.",
        "Each value may occur one time.",
        "The line ends with $3$.",
    ] {
        let read = told("Count.", &format!("{ARRAY} {promise}"), "3 / 1 2 3");
        assert_eq!(read.unread, [promise.replace('$', "")]);
    }
    for promise in [
        "Any town can be reached from the mill.",
        "All tolls are different.",
        "The first query is always of the first type.",
    ] {
        let read = told("Count.", &format!("{ROADS} {promise}"), "3 2 / 1 2 / 2 3");
        assert_eq!(read.unread, [promise]);
    }
}

#[test]
fn a_promise_of_the_legend_is_unread_and_a_wish_is_not() {
    let unread = |legend| told(legend, ROADS, "3 2 / 1 2 / 2 3").unread;
    for promise in [
        "The fences are built in such a way that a goat stays in.",
        "No two fences cross.",
        "No two fences have the same height.",
    ] {
        assert_eq!(unread(promise), [promise]);
    }
    assert_eq!(unread("Pick some so that no two fences cross."), [""; 0]);
}

#[test]
fn the_legend_may_relate_two_names() {
    let legend = "There are fences from $u$ to $v$ ($u < v$).";
    let read = told(legend, ROADS, "3 2 / 1 2 / 2 3");
    assert_limit(&read, "v", json!("max(1,u+1)..=n"));
}

#[test]
fn samples_show_a_permutation_only_within_the_stated_range() {
    let (legend, sample) = ("Match the socks.", "6 / 2 1 4 3 6 5");
    assert_limit(&told(legend, ARRAY, sample), "a", json!("1..=100"));
    let places = ARRAY.replace("a_i ≤ 100", "a_i ≤ n");
    let expected = json!({"each": "1..=n", "is": "permutation"});
    assert_limit(&told(legend, &places, sample), "a", expected);
}

#[test]
fn a_permutation_with_a_rule_for_each_place_is_not_whole() {
    let constraints = "$2 ≤ N ≤ 9$ / $P$ is a permutation of $(1, …, N)$. / $P_i ≠ i$";
    assert_unread(&listed("N / P_1 … P_N", constraints, "3 / 2 3 1"), "for p");
}
