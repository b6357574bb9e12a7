use std::path::Path;

use crate::input::model::format::{Count, Expression, Format, FormatItem, ValueKind};

fn read(code: &str) -> Result<String, String> {
    let code = match code.contains("fn main") {
        true => code.to_owned(),
        false => format!("fn main() {{ {code} }}"),
    };
    let format = Format::of_code(&code, Path::new("a.rs")).map_err(|error| error.to_string())?;
    Ok(items(&format.items))
}

/// A format in short: `t, t*{n, a:[int;n]}`, where a name alone is an integer.
fn items(list: &[FormatItem]) -> String {
    let item = |item: &FormatItem| match item {
        FormatItem::Variable(variable) => format!("{}:{}", variable.name, kind(&variable.kind)),
        FormatItem::Repeat { count, body } => match count {
            Count::Times(times) => format!("{}*{{{}}}", expression(times), items(body)),
            other => format!("{other:?}{{{}}}", items(body)),
        },
        FormatItem::Choice { on, arms } => arms.iter().fold(format!("{on}?"), |text, arm| {
            format!("{text}<{}>{{{}}}", arm.values.join("|"), items(&arm.body))
        }),
    };
    let all: Vec<_> = list.iter().map(item).collect();
    all.join(", ").replace(":int", "")
}

fn kind(of: &ValueKind) -> String {
    match of {
        ValueKind::Integer(_) => "int".into(),
        ValueKind::Tuple(fields) => {
            format!("({})", Vec::from_iter(fields.iter().map(kind)).join(","))
        }
        ValueKind::Array { length, element } => match length {
            Some(length) => format!("[{};{}]", kind(element), expression(length)),
            None => format!("[{}]", kind(element)),
        },
        other => format!("{other:?}"),
    }
}

fn expression(of: &Expression) -> String {
    match of {
        Expression::Number(number) => number.to_string(),
        Expression::Variable(name) => name.clone(),
        Expression::Binary(left, operator, right) => {
            format!("({} {operator:?} {})", expression(left), expression(right))
        }
    }
}

/// Each line of `table` is code, ` ==> ` and its format.
fn assert_formats(table: &str) {
    for line in table.trim().lines() {
        let (code, format) = line.split_once(" ==> ").unwrap();
        assert_eq!(read(code).as_deref(), Ok(format), "{code}");
    }
}

#[test]
fn declarations_are_read_as_proconio_takes_them() {
    assert_formats(
        r#"
        input! { mut n: usize, x: f64, c: char, s: String, t: Chars, u: Bytes, } ==> n, x:Float, c:Char, s:Text, t:Text, u:Text
        proconio::input!(a: [[proconio::marker::Isize1]; 2], b: (u8, [char],)); ==> a:[[int];2], b:(int,[Char])
        input! { (h, (mut w, _)): (usize, (usize, i8)), g: [[u8; w]; h] } ==> h, w, _, g:[[int;w];h]
        input! { n: usize, (n, a): (usize, [u8; n]), b: [u8; n] } ==> n, n_2, a:[int;n], b:[int;n_2]
        input! { _: u8, _: u8, r#type: u8, from: u8 } input! { from: u8 } ==> _, _2, type, from, from_2
        let mut s = Input::stdin(); input! { from &mut s, n: U64 } ==> n
        let n = read_value!(usize); let (a, b): (u8, u8) = read_value!((u8, u8)); f(read_value!([u8; n])); ==> n, a, b, value:[int;n]
        type W = i64; #[derive_readable] struct E { pub to: Usize1, w: W } input! { e: [E; 2] } ==> e:[(int,int);2]
        #[proconio::derive_readable] struct P(f64, pub char); input! { p: P } ==> p:(Float,Char)
        /* input! { a: u8 } */ let s = "input! { b: u8 }"; fn unused() { input! { c: u8 } } input! { d: u8 } ==> d
        "#,
    );
}

#[test]
fn lengths_are_in_terms_of_the_input() {
    assert_formats(
        "
        const N: usize = 2 * M; const M: usize = 0x1_0usize; input! { a: [u8; N + 1] } ==> a:[int;33]
        input! { n: u32, a: [u8; 2 * n as usize - 1] } ==> n, a:[int;((2 Multiply n) Subtract 1)]
        input! { n: usize } let m = n - 1; let n = m; input! { a: [u8; n] } ==> n, a:[int;(n Subtract 1)]
        input! { n: Usize1, a: [u8; n], b: [u8; n + 1] } ==> n, a:[int;(n Subtract 1)], b:[int;n]
        input! { n: usize, a: [u8; 1 << n + 1], b: [u8; n.min(3)] } ==> n, a:[int;(2 Power (n Add 1))], b:[int;(n Min 3)]
        input! { n: usize } { input! { n: usize } } input! { a: [u8; n] } ==> n, n_2, a:[int;n]
        input! { mut n: usize, a: [u8; n] } n += 1; ==> n, a:[int;n]
        ",
    );
}

#[test]
fn loops_and_calls_are_followed() {
    assert_formats(
        "
        input! { t: u32 } for _ in 0..t { input! { n: usize, a: [u8; n] } } ==> t, t*{n, a:[int;n]}
        input! { t: u32 } 'a: for i in 1..=t { input! { x: u8 } for _ in 0..x { continue 'a } } ==> t, t*{x}
        input! { t: u32 } for _ in (1..t).rev() { input! { x: u8 } if x > 3 { return } } ==> t, (t Subtract 1)*{x}
        input! { mut t: u32 } while t > 0 { t -= 1; input! { x: u8 } if x > 3 { continue } } ==> t, t*{x}
        input! { mut t: u32 } while t != 0 { input! { x: u8 } t -= 1 } ==> t, t*{x}
        input! { t: u32 } let mut i = 1; while i <= t { input! { x: u8 } i += 1; } ==> t, t*{x}
        for _ in 0..read_value!(usize) { input! { x: u8 } } ==> count, count*{x}
        input! { n: u8 } let v: Vec<_> = (0..n).map(|_| { input! { x: u8 } x }).collect(); ==> n, n*{x}
        fn solve() { input! { n: u8 } if n < 2 { return } } fn main() { input! { t: u8 } for _ in 0..t { solve(); } } ==> t, t*{n}
        fn f(k: usize) -> u8 { input! { a: [u8; k] } a[0] } fn main() { input! { t: usize } (0..t).for_each(|_| println!(\"{}\", f(t))); } ==> t, t*{a:[int;t]}
        impl G { fn new() -> G { input! { n: u8 } G(Vec::new()) } } fn main() { let v = Vec::new(); let g = G::new(); } ==> n
        fn run() { input! { n: u8 } } fn main() { Builder::new().stack_size(1 << 28).spawn(run).unwrap(); } ==> n
        thread::spawn(move || { input! { mut t: u8 } while t > 0 { t -= 1; input! { x: u8 } } }).join(); ==> t, t*{x}
        while !is_stdin_empty() { input! { x: u8 } } ==> ToEnd{x}
        loop { if proconio::is_stdin_empty() { break; } input! { x: u8 } } ==> ToEnd{x}
        let mut s = Input::stdin(); while !s.is_empty() { input! { from &mut s, x: u8 } } ==> ToEnd{x}
        for case in 0.. { input! { k: usize, a: [u8; k] } if k == 0 { break; } } ==> ToZero{k, a:[int;k]}
        loop { input! { w: u8, h: u8 } if w == 0 && h == 0 { return } input! { x: u8 } } ==> Until([\"0\", \"0\"]){w, h, w?<>{x}}
        ",
    );
}

#[test]
fn a_query_is_a_choice_on_its_type() {
    assert_formats(
        r#"
        input! { t: u8 } match t { 1 | 2 => { input! { x: u8 } } 3..=4 => f::<A, B>(), _ => unreachable!(), } ==> t, t?<1|2>{x}<3|4>{}
        input! { t: Usize1 } match t { 0 => { input! { x: u8 } }, _ => { input! { x: u8 } } } ==> t, t?<1>{x}<>{x_2}
        input! { s: String } match s.as_str() { "push" => v.push(read_value!(u8)), _ => {} } ==> s:Text, s?<push>{value}<>{}
        match read_value!(char) { '+' => { input! { x: u8 } } _ => panic!() } ==> kind:Char, kind?<+>{x}
        input! { t: u8 } if t == 1 { input! { x: u8 } } else if 2 == t || t == 1 { } else { input! { y: u8 } } ==> t, t?<1>{x}<2>{}<>{y}
        input! { t: u8 } if t != 0 { input! { x: u8 } } input! { y: u8 } ==> t, t?<0>{}<>{x}, y
        for _ in 0..2 { input! { t: u8 } if t == 1 { input! { x: u8 } continue; } input! { y: u8 } } ==> 2*{t, t?<1>{x}<>{y}}
        "#,
    );
}

#[test]
fn what_cannot_be_known_is_refused_at_its_line() {
    // Each `@` starts the second line, which is the one to blame.
    let table = r#"
        input! { n: usize, @ p: Point }
        input! { @ a: with Cells(3) }
        input! { s: Chars, @ a: [u8; s.len()] }
        input! { n: usize, @ a: [u8; n as u8 as usize] }
        input! { mut n: usize } n -= 1; @ input! { a: [u8; n] }
        input! { mut n: usize } chmin!(n, 3); @ input! { a: [u8; n] }
        input! { mut n: usize } if f() { n <<= 1 } @ input! { a: [u8; n] }
        input! { mut n: usize, mut m: usize } swap(&mut n, &mut m); @ input! { a: [u8; n] }
        input! { mut n: usize, mut m: usize } (n, m) = (m, n); @ input! { a: [u8; n] }
        input! { mut n: usize } for _ in 0..3 { @ input! { a: [u8; n] } n += 1 }
        input! { n: usize } let (n, m) = f(); @ input! { a: [u8; n] }
        input! { n: usize } for n in 0..n { @ input! { a: [u8; n] } }
        input! { n: usize } @ if n > 3 { input! { x: u8 } }
        input! { n: usize } @ if match n { _ => true } { input! { x: u8 } }
        input! { n: usize } @ for _ in 0..if n > 1 { 1 } else { 2 } { input! { x: u8 } }
        input! { n: usize } match n { @ 1 if f() => { input! { x: u8 } } _ => {} }
        input! { n: usize } if n > 3 { @ return; } input! { x: u8 }
        for _ in 0..9 { input! { x: i8 } if x < 0 { @ break } }
        input! { mut t: u8 } @ while t > 0 { input! { x: u8 } t -= 2; }
        input! { mut t: u8 } @ while t > 0 { input! { x: u8 } if x > 0 { continue } t -= 1; }
        loop { input! { x: i8 } @ if x == -1 { break } }
        loop { input! { x: i8, y: i8 } @ if y == 0 { break } }
        @ while !queue.is_empty() { input! { x: u8 } }
        while !is_stdin_empty() { input! { x: u8 } } @ input! { y: u8 }
        let f = || @ { input! { x: u8 } }; f(); f();
        let v = (0..3) @ .map(|_| read_value!(u8)).take(1).collect();
        let b = f() && @ read_value!(u8) > 0;
        @ debug_assert!(read_value!(u8) > 0);
        @ #[cfg(debug_assertions)] input! { x: u8 }
        input! { n: u8 } @ stdin().read_line(&mut s);
        let s = OnceSource::from("1"); stdin(); input! { @ from s, n: u8 }
        macro_rules! get { () => { read_value!(u8) } } input! { n: u8 } @ get!();
        @ macro_rules! input { () => {} } input! { n: u8 }
        impl S { fn go(&self) { input! { n: u8 } } } fn main() { @ s.go() }
        fn f() { input! { n: u8 } } fn main() { @ let g = f; g(); }
        @ fn f() { input! { n: u8 } f() } fn main() { f() }
        @ fn main() { println!("1") }
        input! { n: u8 } @ (
    "#;
    for code in table.trim().lines() {
        let code = code.replace('@', "\n").replace("\n (", "\n )");
        let error = read(&code).expect_err(&code);
        assert!(error.starts_with("a.rs:2: "), "{code}\n{error}");
        assert!(error.contains("gen.rs"), "{error}");
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    let deep = format!("input! {{ a: {}u8{} }}", "[".repeat(70), "]".repeat(70));
    assert!(read(&deep).unwrap_err().contains("more than 64 deep"));
    let doubling = |line: &str, last: &str| {
        let level = |at: u32| {
            line.replace('#', &at.to_string())
                .replace('@', &(at + 1).to_string())
        };
        read(&((0..30).map(level).collect::<String>() + last)).unwrap_err()
    };
    let types = doubling("type T# = (T@, T@);", "type T30 = u8; input! { a: T0 }");
    assert!(types.contains("2000 parts"), "{types}");
    let calls = doubling(
        "fn f#() { f@(); f@() }",
        "fn f30() { input! { a: u8 } } f0()",
    );
    assert!(calls.contains("2000 parts"), "{calls}");
    let sums = doubling(
        "const C#: u8 = C@ - C@;",
        "const C30: u8 = 1; input! { a: [u8; C0] }",
    );
    assert!(sums.contains("the length `C0`"), "{sums}");
}

/// `watch` reads a file as it is being typed.
#[test]
fn a_missing_token_causes_no_panic() {
    let code = "fn f ( k : u8 ) { let n = read_value ! ( u8 ) ; 'a : while k > 0 { k -= 1 ; \
        input ! { mut t : u8 , ( a , b ) : ( u8 , [ u8 ; n . min ( 2 ) ] ) } \
        if t == 1 { continue ; } match t { 2 => { f ( 1 ) } _ => { } } } } type T = u8 ; \
        fn main ( ) { ( 0 .. 2 ) . for_each ( | _ | { input ! { x : T } } ) ; \
        loop { input ! { z : u8 } if z == 0 { break ; } else { } f ( z ) ; } }";
    let words: Vec<_> = code.split(' ').collect();
    let mut refused = 0;
    for start in 0..words.len() {
        for end in start..words.len().min(start + 6) {
            refused +=
                usize::from(read(&[&words[..start], &words[end..]].concat().join(" ")).is_err());
        }
    }
    assert!(refused > 0);
}
