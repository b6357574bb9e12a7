use super::*;

pub const MARKDOWN: &str = "# B. Piles\n\nTime Limit: 2.5 sec / Memory Limit: 262144 KB\n\n\
    ## Problem Statement\n\nAdd **all** the piles.\n\n\
    ## Constraints\n\n- $1 \\le N \\le 2 \\times 10^5$\n- $0 &lt; A_i \\le 10^9$\n\n\
    ## Input\n\n> $N$\n>\n> $A_1$ $\\ldots$ $A_N$\n\n## Output\n\nPrint the sum.\n\n\
    ## Sample Input 1\n\n```\n2\n1 2\n```\n\n## Sample Output 1\n\n```\n3\n```\n\nOne and two make three.\n";

pub const HTML: &str = r#"<meta property="og:url" content="https://atcoder.jp/contests/x1/tasks/x1_b">
    <span class="h2">B - Piles <a class="btn">Editorial</a></span>
    <p>Time Limit: 2500 ms / Memory Limit: 256 MiB</p>
    <span class="lang-ja"><h3>入力例 1</h3><pre>9</pre><h3>出力例 1</h3><pre>9</pre></span>
    <span class="lang-en"><h3>Problem Statement</h3><p>Add <b>all</b> the piles.
    <p style="display: none">Or not.</p>
    <h3>Constraints</h3><ul><li><var>1 \le N \le 2 \times 10^5</var><li><var>0 &lt; A_i \le 10^9</var></ul>
    <h3>Input</h3><pre><var>N</var>
    <var>A_1</var> <var>\ldots</var> <var>A_N</var></pre><h3>Output</h3><p>Print the sum.</p>
    <h3>Sample Input 1 <span class="btn-copy">Copy</span></h3>
    <pre><div class="test-example-line">2</div><div class="test-example-line">1 2</div></pre>
    <h3>Sample Output 1</h3><pre>3<br></pre><p>One and two make three.</p></span>"#;

/// As Chromium copies a page that KaTeX has drawn.
pub const COPIED: &str = "Top\nTasks\nB - Piles Editorial\nTime Limit: 2.5 sec / Memory Limit: 256 MiB\n\n\
    Problem Statement\nAdd all the piles.\n\nConstraints\n\
    1\n≤\nN\n≤\n2\n×\n10\n5\n1≤N≤2×10 \n5\n \n\
    0\n<\nA\ni\n≤\n10\n9\n0<A \ni\n\u{200b}\n ≤10 \n9\n \n\
    Input\nN\nN\nA\n1\nA \n1\n\u{200b}\n  \n…\n… \nA\nN\nA \nN\n\u{200b}\n \nOutput\nPrint the sum.\n\n\
    Sample Input 1Copy\nCopy\n2\n1 2\nSample Output 1Copy\nCopy\n3\n\
    1\n1 and two make three.\n\nRule\nGlossary";

pub const KOREAN: &str = "문제\n대회\n99999번\n제출\n돌 더미 성공스페셜 저지\n\
    시간 제한\t메모리 제한\t제출\n0.5 초 (추가 시간 없음)\t128 MB\t7\n문제\n돌을 센다.\n\n\
    입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 105)\n\n둘째 줄에 A1, A2, ..., AN이 주어진다. (1 ≤ Ai ≤ 100)\n\n\
    출력\n합을 출력한다.\n\n예제 입력 1 \n2\n1 2\n예제 출력 1 \n3\n하나와 둘을 더한다.\n\n출처\n어느 대회";

fn tight(lines: &[String]) -> String {
    lines.join("\n").replace(' ', "")
}

/// The notation of a paragraph on a page with these headings.
fn spelt(headings: [&str; 3], paragraph: &str) -> String {
    let [legend, input, output] = headings;
    let text = format!("{legend}\nSum $2^n$.\n{input}\n{paragraph}\n{output}\nThe sum.");
    Page::read(&text).unwrap().input.join("\n")
}

#[test]
fn every_spelling_gives_the_same_page() {
    let windows = format!("\u{feff}{}", MARKDOWN.replace('\n', "\r\n"));
    for text in [MARKDOWN, HTML, COPIED, &windows] {
        let page = Page::read(text).unwrap();
        assert_eq!(page.title.as_deref(), Some("Piles"));
        assert_eq!(
            (page.time_limit_ms, page.memory_limit_mb),
            (Some(2500), Some(256))
        );
        assert_eq!(page.legend, ["Add all the piles."]);
        assert_eq!(tight(&page.constraints), "$1≤N≤2*10^5$\n$0<A_i≤10^9$");
        assert_eq!(page.input, ["$N$", "$A_1$ $…$ $A_N$"]);
        let (input, output) = ("2\n1 2\n".to_owned(), "3\n".to_owned());
        assert_eq!(page.samples, [Sample { input, output }]);
    }
}

#[test]
fn a_page_shows_where_it_is_from() {
    let page = Page::read(HTML).unwrap();
    assert_eq!(
        page.url.unwrap(),
        "https://atcoder.jp/contests/x1/tasks/x1_b"
    );
    let page = Page::read(KOREAN).unwrap();
    assert_eq!(page.url.unwrap(), "https://www.acmicpc.net/problem/99999");
    assert_eq!(page.judge.unwrap(), "boj");
    assert_eq!(page.title.unwrap(), "돌 더미");
    assert_eq!(
        (page.time_limit_ms, page.memory_limit_mb),
        (Some(500), Some(128))
    );
    assert_eq!(page.samples[0].output, "3\n");
}

#[test]
fn a_flattened_power_is_unread_and_flattened_subscripts_give_a_format() {
    let statement = crate::import::statement::read(KOREAN).unwrap();
    assert_eq!(statement.format.unwrap().to_string(), "n\na[n]\n");
    assert!(statement.unread.iter().any(|it| it.contains("105?")));
    assert_eq!(
        flattened::doubted("2*105+109+7,100,10^18"),
        "2*105?+109?+7,100,10^18"
    );
}

#[test]
fn a_drawn_formula_is_read_once() {
    let mathml = "<math><msup><mn>10</mn><mn>5</mn></msup></math>";
    let escaped = mathml.replace('<', "&lt;");
    let code = |code| format!(r#"<mjx-c class="mjx-c{code}"></mjx-c>"#);
    for drawn in [
        format!(r#"<span class="katex">{mathml}<span class="katex-html">105</span></span>"#),
        r#"<math><mn>105</mn><annotation encoding="application/x-tex">10^5</annotation></math>"#
            .to_owned(),
        format!(r#"<span data-mathml="{escaped}">105</span><script type="math/tex">10^5</script>"#),
        format!(
            "<mjx-container><mjx-math><mjx-msup><mjx-mn>{}{}</mjx-mn><mjx-script>{}</mjx-script></mjx-msup></mjx-math></mjx-container>",
            code(31),
            code(30),
            code(35)
        ),
        r#"<span class="tex-span">10<sup>5</sup></span>"#.to_owned(),
        "$$$10^5$$$".to_owned(),
    ] {
        let headings = ["<h3>Problem</h3>", "<h3>Input</h3>", "<h3>Output</h3>"];
        assert_eq!(spelt(headings, &format!("Up to {drawn}.")), "Up to $10^5$.");
    }
}

#[test]
fn mathjax_as_text_is_settled_or_in_doubt() {
    let spelt = |text| spelt(["Problem", "Input", "Output"], text);
    assert_eq!(
        spelt("Read \nn\n (\nn\n≤\n10\n5\n)."),
        "Read $n$ ($n≤10^5$)."
    );
    assert_eq!(spelt("Read n\n (n≤105\n)."), "Read $n$ ($n≤105?$).");
    assert_eq!(spelt("So m≤n(n−1)2\n."), "So $m≤n(n-1)2?$.");
    assert_eq!(spelt("So k≤n2, or k≤10 5."), "So $k≤n2?$, or $k≤10? 5$.");
    let holes = COPIED.replace("Add all", "Add \n of \n of");
    assert_eq!(Page::read(&holes).unwrap().gaps.len(), 1);
}

#[test]
fn marks_of_looks_are_dropped() {
    let spelt = |text| spelt(["## Problem", "## Input", "## Output"], text);
    assert_eq!(
        spelt(r"*Only* $\color{red}{a₁}≤10⁵$<br>next"),
        "Only $a_1≤10^5$\nnext"
    );
    assert_eq!(
        spelt(r"It costs \$5, or $k$$(k>1)$."),
        "It costs ＄5, or $k$$(k>1)$."
    );
}

#[test]
fn plain_text_keeps_its_words_whole() {
    let spelt = |text| spelt(["Problem", "Input", "Output"], text);
    assert_eq!(
        spelt("Read N, length and a list (1 ≤ N ≤ 1,000)."),
        "Read $N$, length and a list ($1 ≤ N ≤ 1000$)."
    );
    assert_eq!(
        spelt("Podaj długość słowa, i.e. 'x'."),
        "Podaj długość słowa, i.e. `x`."
    );
}

#[test]
fn a_letter_is_an_article_only_before_a_word() {
    let spelt = |text| spelt(["Problem", "Input", "Output"], text);
    assert_eq!(spelt("A B C"), "$A$ $B$ $C$");
    assert_eq!(spelt("A line has a and b."), "A line has $a$ and $b$.");
}

#[test]
fn samples_keep_every_byte() {
    let text = "Sample Input 1\n\nSample Output 1\n\n  * \n\n***\n\nSample Input 2\n\nNote\noutput\n\nSample Output 2\n\nRule\n";
    let samples = Page::read(text).unwrap().samples;
    let texts: Vec<_> = samples
        .iter()
        .flat_map(|it| [&it.input, &it.output])
        .collect();
    assert_eq!(texts, ["", "  * \n\n***\n", "Note\noutput\n", "Rule\n"]);
}

#[test]
fn what_is_no_statement_or_past_a_limit_is_refused() {
    for (text, cause) in [
        (String::new(), "no problem statement"),
        ("fn main() {}\nInput\n".to_owned(), "no problem statement"),
        ("<p>Sign in</p>".to_owned(), "no problem statement"),
        ("x".repeat(MAX_BYTES + 1), "4 MiB"),
        ("<div>".repeat(5000), "nested"),
    ] {
        assert!(
            Page::read(&text).unwrap_err().to_string().contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn a_statement_needs_no_samples() {
    let text = "Guess\n\nThis is an interactive problem.\n\nInteraction\n\nAsk, and flush.";
    let statement = crate::import::statement::read(text).unwrap();
    assert!(statement.judging.is_interactive && statement.format.is_none());
}

#[test]
fn a_long_paragraph_after_the_limits_is_part_of_the_legend() {
    let long = "Add the piles. ".repeat(30);
    let page = Page::read(&MARKDOWN.replace("## Problem Statement", &long)).unwrap();
    assert_eq!(page.legend, [long.trim(), "Add all the piles."]);
}

#[test]
fn a_picture_inside_a_constraint_is_a_gap() {
    let gaps = |more| {
        let text = MARKDOWN.replace("\n\n## Input", &format!("{more}\n\n## Input"));
        Page::read(&text).unwrap().gaps
    };
    assert_eq!(gaps(", ![](a.png)"), ["a formula that is only a picture"]);
    assert_eq!(gaps("\n\n![](a.png)"), [""; 0]);
}
