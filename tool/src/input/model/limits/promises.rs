//! Reads what an array promises as a whole.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value as Json;

use super::cells::Cells;
use super::graphs::LONGEST_TRIP;
use super::read::{Reader, Table, spelled, strings, take_words};
use super::rule::{Array, Graph, Integers, Length, Rule, Sequence, Structure, TreeOrder};
use super::scope::Scope;
use super::syntax::{expression, ranges};
use crate::base::names::{hint, listed};
use crate::input::model::format::Expression::{self, Number};
use crate::input::model::format::ValueKind;

const ORDERS: [(&str, TreeOrder); 3] = [
    ("preorder", TreeOrder::Pre),
    ("inorder", TreeOrder::In),
    ("postorder", TreeOrder::Post),
];

const SEARCH_ORDERS: [(&str, TreeOrder); 2] = [
    ("search preorder", TreeOrder::Pre),
    ("search postorder", TreeOrder::Post),
];

/// Promises that go together, as words of `is` or as keys.
const FAMILIES: [&[&str]; 11] = [
    &[
        "distinct",
        "sorted",
        "increasing",
        "permutation",
        "first",
        "last",
    ],
    &["tree", "connected", "simple", "directed", "dag", "degree"],
    &["binary tree", "any root"],
    &["parents"],
    &[
        "preorder",
        "inorder",
        "postorder",
        "distinct",
        "permutation",
    ],
    &["symmetric", "diagonal", ROUND_TRIP],
    &["sum"],
    &[
        "distinct",
        "descending",
        "decreasing",
        "permutation",
        "first",
        "last",
    ],
    &CELL_KEYS,
    &[SEARCH_ORDERS[0].0, "distinct"],
    &[SEARCH_ORDERS[1].0, "distinct"],
];
const ROUND_TRIP: &str = "round trip";
const BALANCED: &str = "balanced";
pub const PRIME: &str = "prime";
const CELL_KEYS: [&str; 4] = ["count", "first", "last", "path"];
/// The other promises that are keys only, and no words of `is`.
const VALUE_KEYS: [&str; 3] = ["sum", "diagonal", "degree"];
const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];

/// Takes what is about an array of these elements as a whole, and leaves what is about each.
pub fn take(table: &mut Table, element: &ValueKind) -> Table {
    let mut keys = vec!["is", "preorder", "inorder", "postorder"];
    keys.extend(VALUE_KEYS);
    // Strings of many lengths make no grid.
    let lengths = table
        .get("length")
        .and_then(|length| ranges(length.as_str()?).ok());
    let is_ragged =
        lengths.is_some_and(|it| !matches!(&it.spans[..], [(low, high)] if low == high));
    if !(is_ragged && *element == ValueKind::Text) {
        keys.extend(CELL_KEYS);
    }
    let mut whole: Table = keys
        .iter()
        .filter_map(|key| table.remove_entry(*key))
        .collect();
    let for_each = take_words(&mut whole, |word| {
        word == PRIME || word == BALANCED && *element != ValueKind::Char
    });
    if !for_each.is_empty() {
        table.insert("is".into(), for_each.into());
    }
    whole
}

/// The brackets of an alphabet. If it has none and two letters, the first opens.
fn pairs(alphabet: &Integers) -> Vec<(i128, i128)> {
    let letters = alphabet.domain(&Scope::default());
    let known = BRACKETS.iter().map(|pair| (pair.0 as i128, pair.1 as i128));
    let known =
        Vec::from_iter(known.filter(|pair| letters.contains(pair.0) && letters.contains(pair.1)));
    match alphabet.spans.first() {
        Some(&(Number(open), _)) if known.is_empty() && letters.count() == 2 => {
            vec![(open, letters.nth(1 - letters.rank(open)))]
        }
        _ => known,
    }
}

/// Notes that a string of brackets alone has an even length.
fn pair_up(reader: &mut Reader, length: &Length) {
    let named = match length {
        Length::Given(length) => length,
        Length::Free(lengths) => {
            reader.planner.outlooks[lengths.id].is_even = true;
            match &lengths.spans[..] {
                [(low, high)] if low == high => low,
                _ => return,
            }
        }
    };
    if let Expression::Variable(name) = named
        && let Some(outlook) = reader.planner.outlook(name)
    {
        outlook.is_even = true;
    }
}

/// The array with its promises, if its elements can keep them.
pub fn fit(
    reader: &mut Reader,
    mut promised: Table,
    length: Length,
    index: String,
    element: Rule,
) -> Result<Array> {
    let words = promised
        .remove("is")
        .map_or(Some(Vec::new()), |is| strings(&is));
    let words = words.context("`is` takes a word or a list, such as [\"distinct\", \"sorted\"]")?;
    ensure_known(&words)?;
    let all: Vec<&str> = words
        .iter()
        .chain(promised.keys())
        .map(String::as_str)
        .collect();
    ensure!(
        all == [BALANCED]
            || FAMILIES
                .iter()
                .any(|family| all.iter().all(|word| family.contains(word))),
        "{} do not go together; keep fewer, or write a gen.rs",
        listed(&all)
    );
    let has = |word: &str| all.contains(&word);
    let mut array = Array {
        length,
        index,
        element,
        structure: Structure::Sequence(Sequence::default()),
        cells: Cells::default(),
        except: Vec::new(),
    };
    if CELL_KEYS.iter().any(|key| has(key)) {
        array.cells = reader.cells(&promised, &array)?;
    }
    let one_range = |integers: &Integers| {
        integers.spans.len() == 1
            && integers.step == 1
            && !integers.is_prime
            && !integers.names().contains(&array.index.as_str())
    };
    let scalar = array.scalar().and_then(Rule::integers);
    let is_plain = matches!(array.scalar(), Some(Rule::Integer(each)) if one_range(each) && each.except.is_empty());
    array.structure = if ORDERS.iter().any(|order| has(order.0)) {
        ensure!(
            scalar.is_some(),
            "a traversal is an array of numbers or characters; remove `is`"
        );
        traversal(&words, &promised, &reader.labels)?
    } else if let Some((word, order)) = SEARCH_ORDERS.into_iter().find(|order| has(order.0)) {
        ensure!(
            scalar.is_some_and(
                |each| !each.is_prime && !each.names().contains(&array.index.as_str())
            ),
            "a `{word}` is an array of numbers or characters with one range for all, such as each = \"1..=10^9\""
        );
        Structure::SearchTree(order)
    } else if let Some(sum) = promised.get("sum") {
        ensure!(
            is_plain,
            "`sum` needs an array of numbers with one plain range, such as each = \"0..=n\""
        );
        Structure::Sum(reader.integers(sum, &(i128::MIN..=i128::MAX))?)
    } else if has(BALANCED) {
        let help =
            "`balanced` needs a string whose alphabet has pairs of brackets, such as \"()[]\"";
        let Some(Rule::Char(alphabet)) = array.scalar() else {
            bail!(help);
        };
        let pairs = pairs(alphabet);
        ensure!(!pairs.is_empty(), help);
        if alphabet.domain(&Scope::default()).count() == 2 * pairs.len() as i128 {
            pair_up(reader, &array.length);
        }
        Structure::Balanced(pairs)
    } else if has("parents") {
        ensure!(
            is_plain,
            "`parents` needs an array of numbers whose range is the vertices, such as each = \"1..=n\""
        );
        Structure::Parents
    } else if has("symmetric") || has("diagonal") || has(ROUND_TRIP) {
        matrix(reader, &array, &promised, &all)?
    } else if has("binary tree") || has("any root") {
        let fields = array.element.fields();
        ensure!(
            has("binary tree")
                && matches!(fields.len(), 2 | 3)
                && fields.iter().all(|field| field.integers().is_some()),
            "write is = \"binary tree\" on rows of (left, right) or (node, left, right)"
        );
        Structure::BinaryTree {
            any_root: has("any root"),
        }
    } else if FAMILIES[1].iter().any(|word| has(word)) {
        ensure!(
            array
                .ends()
                .is_some_and(|ends| ends.into_iter().all(one_range)),
            "{} needs tuples whose first two fields are an edge's ends, each with one range such as \"1..=n\"",
            listed(&all)
        );
        ensure!(
            !(has("tree") && has("directed")),
            "a `tree` has no direction; for edges that lead down, write each = [\"1..=i+1\", \"i+2\"] with no `is`"
        );
        Structure::Graph(Graph {
            tree: has("tree"),
            connected: has("connected") || has("tree"),
            simple: has("simple") || has("tree"),
            directed: has("directed") || has("dag"),
            acyclic: has("dag"),
            degree: promised.get("degree").map(degree).transpose()?,
        })
    } else {
        ensure!(
            !has("permutation")
                || scalar.is_some_and(
                    |each| !each.is_prime && !each.names().contains(&array.index.as_str())
                ),
            "a `permutation` is an array of numbers or characters with one range for all, such as each = \"1..=n\""
        );
        let descending = has("descending") || has("decreasing");
        Structure::Sequence(Sequence {
            distinct: ["distinct", "permutation", "increasing", "decreasing"]
                .into_iter()
                .any(has),
            sorted: has("sorted") || has("increasing") || descending,
            descending,
            permutation: has("permutation"),
        })
    };
    Ok(array)
}

fn matrix(reader: &mut Reader, array: &Array, promised: &Table, all: &[&str]) -> Result<Structure> {
    let cell = match &array.element {
        Rule::Array(row) if matches!(row.length, Length::Given(_)) => Some(&row.element),
        _ => None,
    };
    let Some(Rule::Integer(cell)) = cell else {
        bail!(
            "{} needs a square matrix of numbers, such as [[u32; n]; n]",
            listed(all)
        );
    };
    let diagonal = promised
        .get("diagonal")
        .map(|limit| reader.integers(limit, &(cell.floor..=cell.ceiling)));
    let round_trip = all.contains(&ROUND_TRIP);
    let rows = match &array.length {
        Length::Given(rows) => rows.clone(),
        Length::Free(rows) => rows.high(),
    };
    ensure!(
        !round_trip || reader.planner.extremes(&rows).1 <= LONGEST_TRIP as i128,
        "a `round trip` has at most {LONGEST_TRIP} rows; lower the limit, or write a gen.rs"
    );
    Ok(Structure::Matrix {
        symmetric: all.contains(&"symmetric"),
        round_trip,
        diagonal: diagonal.transpose()?,
    })
}

fn degree(limit: &Json) -> Result<usize> {
    match expression(&spelled(limit)?) {
        Ok(Number(most @ 1..=1_000_000_000)) => Ok(most as usize),
        _ => bail!("`degree` is the most edges that a vertex has: one number, such as 10"),
    }
}

fn ensure_known(words: &[String]) -> Result<()> {
    let mut known = FAMILIES.concat();
    known.retain(|word| !VALUE_KEYS.contains(word) && !CELL_KEYS.contains(word));
    known.extend([BALANCED, PRIME]);
    known.sort_unstable();
    known.dedup();
    if let Some(word) = words.iter().find(|word| !known.contains(&word.as_str())) {
        let hint = hint(word, &known, format!("`is` takes {}", listed(&known)));
        bail!("there is no structure `{word}`; {hint}");
    }
    Ok(())
}

fn traversal(words: &[String], keys: &Table, labels: &[String]) -> Result<Structure> {
    let own: Vec<_> = ORDERS
        .iter()
        .filter(|order| words.iter().any(|word| word == order.0))
        .collect();
    let other: Vec<_> = ORDERS
        .iter()
        .filter_map(|order| Some((order.1, keys.get(order.0)?.as_str()?)))
        .collect();
    let (order, earlier_order, earlier) = match (&own[..], &other[..]) {
        ([(_, own)], [(other, name)]) if (*own == TreeOrder::In) != (*other == TreeOrder::In) => {
            (*own, *other, *name)
        }
        _ => bail!(
            "pair an inorder with a preorder or a postorder, on the later array: is = \"inorder\", preorder = \"NAME\""
        ),
    };
    ensure!(
        labels.iter().any(|label| label == earlier),
        "`{earlier}` must be an earlier array that is \"distinct\" or a \"permutation\""
    );
    Ok(Structure::Traversal {
        order,
        earlier: earlier.into(),
        earlier_order,
    })
}
