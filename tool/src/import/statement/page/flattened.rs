//! Text whose powers and subscripts a copy has dropped into the line: `105`, `A1 A2 … AN`.

use super::html::script;
use super::notation::DOUBT;

/// Words that look like a letter with a subscript.
const WORDS: &str = "am an as at be by do go he hi if in is it me my no of ok on or so to up us we";

/// Marks each number that may be a power, so that no limit is read from it.
pub fn doubted(formula: &str) -> String {
    let (mut done, mut rest) = (String::new(), formula);
    while let Some(at) = rest.find(|c: char| c.is_ascii_digit()) {
        done += &rest[..at];
        let end = rest[at..]
            .find(|c: char| !c.is_ascii_digit())
            .map_or(rest.len(), |it| at + it);
        let (number, after) = (&rest[at..end], &rest[end..]);
        let is_power = match number.parse::<u64>() {
            Ok(102..=109 | 1010..=1019 | 215 | 216 | 230..=232 | 260..=264) => true,
            Ok(10) => after
                .strip_prefix(['-', ' '])
                .is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit())),
            _ => number
                .strip_prefix("10100")
                .is_some_and(|it| it.bytes().all(|c| c == b'0')),
        };
        let is_whole = !done.ends_with(['.', '^', '_', '{']) && !after.starts_with('^');
        // `n(n-1)2` and `k≤n2` were fractions, or powers.
        let is_stacked = done.ends_with(')')
            || number == "2"
                && done.ends_with(['n', 'N', 'm', 'M'])
                && formula.contains(['≤', '<'])
                && !formula.contains(&format!("{}1", &done[done.len() - 1..]));
        done += number;
        done.extend((is_power && is_whole || is_stacked).then_some(DOUBT));
        rest = after;
    }
    done + rest
}

/// The letters that `text` shows with subscripts: as `ai`, or as both `A1` and `AN`.
pub fn arrays(text: &str) -> String {
    let words: Vec<&[u8]> = (text.split(|c: char| !c.is_alphanumeric() || c >= '\u{3000}'))
        .map(str::as_bytes)
        .filter(|it| it.len() == 2)
        .collect();
    let is_array = |letter: &u8| {
        let indices = || words.iter().filter(|it| it[0] == *letter).map(|it| it[1]);
        indices().any(|it| it == b'i') && !b"Hh".contains(letter)
            || indices().any(|it| it == b'1')
                && indices().any(|it| it.is_ascii_uppercase() || b"nmkqi".contains(&it))
    };
    (b'A'..=b'Z')
        .chain(b'a'..=b'z')
        .filter(is_array)
        .map(char::from)
        .collect()
}

/// Gives the `arrays` their subscripts back.
pub fn subscripted(line: &str, arrays: &str) -> String {
    let is_letter = |c: char| c.is_alphabetic() && c < '\u{3000}';
    let is_picture = !line.contains(['≤', '<', '=', '≠', '>', '≥', '≦'])
        && line.split(' ').all(|it| {
            it.bytes().filter(u8::is_ascii_lowercase).count() < 4
                && it.chars().all(|c| c < '\u{3000}')
        });
    let (mut done, mut rest, mut in_word) = (String::new(), line, false);
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        let follows_dots = done.trim_end_matches([' ', ',', '+']).ends_with(['…', '⋯'])
            || done.trim_end_matches([' ', ',', '+']).ends_with("..");
        done.push(letter);
        let is_array = !in_word && arrays.contains(letter);
        in_word = is_letter(letter);
        let Some(mut end) = index(rest).filter(|_| is_array) else {
            continue;
        };
        let word = format!("{letter}{}", &rest[..end]).to_lowercase();
        let is_sure = is_picture || follows_dots;
        let is_word = WORDS.split(' ').any(|it| it == word) && rest.starts_with(char::is_lowercase);
        if is_word && !follows_dots && !done.trim_end_matches(letter).ends_with(['≤', '<']) {
            continue;
        }
        let mut is_doubtful = false;
        while let Some(sign) = rest[end..].chars().next().filter(|it| ",+-−".contains(*it))
            && let after = &rest[end + sign.len_utf8()..]
            && let Some(more) = index(after)
        {
            // `ai+1` is the next element, or one more than this one.
            if !(is_sure && (sign != ',' || is_picture)
                || sign == ',' && after.starts_with(['i', 'j']))
            {
                is_doubtful = sign != ',';
                break;
            }
            end += sign.len_utf8() + more;
        }
        done += &script('_', &rest[..end]);
        done.extend(is_doubtful.then_some(DOUBT));
        (rest, in_word) = (&rest[end..], false);
    }
    done
}

/// The length of the number or the one letter that begins `text`.
fn index(text: &str) -> Option<usize> {
    let run = |test: fn(&char) -> bool| text.chars().take_while(test).count();
    let (digits, letters) = (
        run(char::is_ascii_digit),
        run(|c| c.is_alphanumeric() && *c < '\u{3000}'),
    );
    match (digits, letters) {
        (1..=2, _) => Some(digits),
        (0, 1) if text.as_bytes()[0].is_ascii() => Some(1),
        _ => None,
    }
}
