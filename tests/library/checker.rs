use algo::checker::{require_maximum, require_minimum, Fault, Tokens};

#[test]
fn any_spacing_separates_tokens() {
    let mut output = Tokens::solution(&b" -3\r\n\r\nword\t2 0 \n"[..]);
    assert_eq!(output.integer(-3..0), Ok(-3));
    assert_eq!(output.read(), Ok("word".to_owned()));
    assert_eq!(output.distinct(2, 0..3), Ok(vec![2, 0]));
    assert_eq!(output.end(), Ok(()));
}

#[test]
fn a_bad_token_is_the_fault_of_its_writer() {
    let texts: [&[u8]; 9] = [
        b"",
        b"x",
        b"+1",
        b"01",
        b"-0",
        b"-1",
        b"9",
        b"\xff",
        &[b'1'; 99],
    ];
    for text in texts {
        let output = Tokens::solution(text).integer(0..9_usize);
        assert!(matches!(output, Err(Fault::Wrong(_))), "{text:?}");
        let input = Tokens::jury("the input", text).integer(0..9_usize);
        assert!(matches!(input, Err(Fault::Jury(_))), "{text:?}");
    }
}

#[test]
fn a_fault_names_its_token() {
    let wrong = |reason: &str| Fault::Wrong(format!("token 2 of the output: {reason}"));
    let mut output = Tokens::solution(&b"1 1"[..]);
    assert_eq!(
        output.distinct(usize::MAX, 0..5),
        Err(wrong("1 appears twice"))
    );
    let mut output = Tokens::solution(&b"1 2"[..]);
    assert_eq!(output.read_many(1), Ok(vec![1]));
    assert_eq!(
        output.end(),
        Err(wrong("expected nothing more, found \"2\""))
    );
}

#[test]
fn beating_the_jury_is_the_jurys_fault() {
    assert_eq!(require_minimum(2, 2).and(require_maximum(2, 2)), Ok(()));
    assert!(matches!(require_minimum(3, 2), Err(Fault::Wrong(_))));
    assert!(matches!(require_maximum(1, 2), Err(Fault::Wrong(_))));
    assert!(matches!(require_minimum(1, 2), Err(Fault::Jury(_))));
    assert!(matches!(require_maximum(3, 2), Err(Fault::Jury(_))));
}
