//! Traces of the library's traversals and graph searches.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Sandbox, repository};

/// A workspace with these shipped problems, and the first sample of each.
fn shipped(ids: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with_crates();
    for id in ids {
        let cases = ["problem.toml", "sample1.in", "sample1.out"];
        let cases = cases.map(|name| format!("testcases/{id}/{name}"));
        for path in cases.into_iter().chain([format!("problems/{id}.rs")]) {
            sandbox.write(&path, fs::read(repository().join(&path)).unwrap());
        }
    }
    sandbox
}

fn trace(sandbox: &Sandbox, arguments: &str, status: i32) -> Value {
    let run = sandbox.run(&format!("trace {arguments} --format json"));
    run.status(status).json().remove(0)
}

/// The vertices of each order of the only walk, as the problem numbers them.
fn orders(trace: &Value) -> Vec<Vec<u64>> {
    assert_eq!(trace["walks"].as_array().unwrap().len(), 1);
    let first = trace["first_vertex"].as_u64().unwrap_or(0);
    let vertices = |order: &Value| {
        let visits = order["visits"].as_array().unwrap().iter();
        visits
            .map(|visit| visit["vertex"].as_u64().unwrap() + first)
            .collect()
    };
    let orders = trace["walks"][0]["orders"].as_array().unwrap();
    orders.iter().map(vertices).collect()
}

/// The numbers on each line of the expected output.
fn expected(sandbox: &Sandbox, id: &str) -> Vec<Vec<u64>> {
    let text = sandbox.read(&format!("testcases/{id}/sample1.out"));
    let numbers = |line: &str| {
        line.split(' ')
            .filter_map(|word| word.parse().ok())
            .collect()
    };
    text.lines().map(numbers).collect()
}

#[test]
fn the_four_orders_of_a_tree_share_one_walk() {
    let sandbox = shipped(&["classic_traversals"]);
    let small = trace(&sandbox, "traversals", 0);
    assert_eq!(orders(&small), expected(&sandbox, "classic_traversals"));
    assert_eq!(
        json!([small["kind"], small["nodes"], small["capped"]]),
        json!(["walks", 24, false])
    );
    assert_eq!(
        small["walks"][0]["orders"][1]["visits"][0],
        json!({"vertex": 3, "from": 1})
    );
    sandbox.run("trace traversals").stdout_has(
        "
        1
    ┌───┴─┐
    2     3
  ┌─┴─┐   └─┐
  4   5     6

preorder     1 2 4 5 3 6
",
    );
    (sandbox.run("trace traversals --format dot"))
        .stdout_has("label=\"level order: 1 2 3 4 5 6\"")
        .stdout_has(r#"w2_0 [label="1\n#6""#);

    let links: String = (2..=1_000_000)
        .map(|child| format!("{child} 0\n"))
        .collect();
    sandbox.write("chain", format!("1000000\n{links}0 0\n"));
    let chain = trace(&sandbox, "traversals --input chain", 0);
    assert_eq!(
        json!([chain["nodes"], chain["capped"]]),
        json!([4_000_000, true])
    );
    assert_eq!(
        orders(&chain)[1],
        Vec::from_iter((999_001..=1_000_000).rev())
    );
    assert!(chain.to_string().len() < 300_000);
    (sandbox.run("trace traversals --input chain"))
        .stdout_has("the lower levels are not drawn")
        .stdout_has("… (1,000,000 visits)");
}

#[test]
fn searches_of_graphs_and_grids_visit_as_the_samples_say() {
    let sandbox = shipped(&["boj_1260", "boj_2178", "classic_dfs"]);
    let both = trace(&sandbox, "1260", 0);
    assert_eq!(orders(&both), expected(&sandbox, "boj_1260"));
    assert_eq!(both["walks"][0]["shape"]["directed"], false);

    let goal = trace(&sandbox, "classic_dfs", 0);
    assert_eq!(orders(&goal), [expected(&sandbox, "classic_dfs").concat()]);
    // Vertex 4 is pushed by 3 and then by 5, whose copy is popped first.
    (sandbox.run("trace classic_dfs"))
        .stdout_has("  3 → 4 5\n")
        .stdout_has("  ├─ 3\n  │  └─ 5\n  │     └─ 4\n  └─ 2\n");

    let maze = &trace(&sandbox, "2178", 0)["walks"][0];
    assert_eq!(
        maze["shape"],
        json!({"kind": "grid", "rows": 4, "columns": 5})
    );
    let visits = maze["orders"][0]["visits"].as_array().unwrap();
    let visit = |vertex: &Value| visits.iter().find(|visit| visit["vertex"] == *vertex);
    let path = std::iter::successors(visit(&json!(19)), |at| visit(&at["from"]));
    assert_eq!(expected(&sandbox, "boj_2178"), [[path.count() as u64]]);
}

const MANY: &str = r#"
use algo::graph::{bfs, Graph};

fn main() {
    let weighted = Graph::undirected_weighted(3, &[(0, 1, 9), (0, 2, 1), (2, 1, 1), (1, 1, 1)]);
    weighted.dijkstra([0]);
    proconio::input! { searches: usize }
    for _ in 0..searches {
        weighted.bfs([0]);
    }
    bfs(10, [0], |vertex| if vertex < 3 { [vertex + 1] } else { panic!("too far") });
}
"#;

#[test]
fn many_searches_are_counted_and_a_panic_keeps_the_visits_so_far() {
    let sandbox = Sandbox::with_crates()
        .solution("many", MANY)
        .file("none", "0")
        .file("lots", "50000");
    let few = trace(&sandbox, "many --input none", 1);
    assert_eq!(json!([few["ended"], few["nodes"]]), json!(["panicked", 7]));
    let [weighted, closure] = [0, 1].map(|index| &few["walks"][index]);
    assert_eq!(
        weighted["shape"]["edges"],
        json!([[0, 1], [0, 2], [1, 2], [1, 1]])
    );
    assert_eq!(
        weighted["orders"][0]["visits"][2],
        json!({"vertex": 1, "from": 2})
    );
    assert_eq!(closure["shape"]["edges"], json!([[0, 1], [1, 2], [2, 3]]));
    assert_eq!(
        json!([weighted["by_closure"], closure["by_closure"]]),
        json!([null, true])
    );
    (sandbox.run("trace many --input none")).stdout_has("A closure gave the edges");

    let lots = trace(&sandbox, "many --input lots", 1);
    assert_eq!(
        json!([lots["nodes"], lots["capped"]]),
        json!([150_007, true])
    );
    assert_eq!(orders(&lots).len(), 12);
    (sandbox.run("trace many --input lots"))
        .stdout_has("Not drawn: 49990 more orders")
        .stdout_has("Vertices count from 0.");
}

#[test]
fn vertices_have_the_problems_own_names() {
    let source = "fn main() {
        proconio::input! { n: usize, mut lines: [(char, char, char); n] }
        lines.sort_unstable();
        let node = |letter: char| (letter != '.').then(|| letter as usize - 'A' as usize);
        let tree = algo::tree::BinaryTree::new(lines.iter().map(|&(_, l, r)| (node(l), node(r))));
        let _ = [tree.preorder(), tree.inorder(), tree.postorder()].map(Iterator::count);
    }";
    let sandbox = shipped(&["boj_1991"]).solution("boj_1991", source);
    let text = sandbox.run("trace 1991").status(0).stdout;
    let expected = sandbox.read("testcases/boj_1991/sample1.out");
    for (name, order) in ["preorder", "inorder", "postorder"]
        .iter()
        .zip(expected.lines())
    {
        assert!(
            text.replace(' ', "").contains(&format!("{name}{order}\n")),
            "{text}"
        );
    }
    assert!(!text.contains("count from 0"));
}

#[test]
fn mazes_of_one_size_keep_their_own_walls() {
    let source = "fn main() { for wall in [(1, 1), (0, 1), (1, 1)] {
        algo::grid::Grid::new(3, 3).distances([(0, 0)], |cell| cell != wall);
    } }";
    let sandbox = Sandbox::with_crates()
        .solution("mazes", source)
        .case("mazes/1", "", "");
    let walks = &trace(&sandbox, "mazes", 0)["walks"];
    let orders = |walk: &Value| walk["orders"].as_array().unwrap().len();
    assert_eq!(
        Vec::from_iter(walks.as_array().unwrap().iter().map(orders)),
        [2, 1]
    );
}

#[test]
fn no_hook_reaches_a_bundle() {
    let source = r#"
fn main() {
    let graph = algo::graph::Graph::directed_weighted(1, &[(0, 0, 1)]);
    let _ = (graph.dfs([0]).count(), graph.bfs([0]), graph.dijkstra([0]), graph.find_goal(0, 0));
    algo::grid::Grid::new(1, 1).distances([(0, 0)], |_| true);
    println!("{}", algo::tree::BinaryTree::new([(None, None)]).inorder().count());
}"#;
    let sandbox = Sandbox::with_crates()
        .solution("boj_1", source)
        .case("boj_1/one", "", "1\n");
    let bundle = sandbox
        .run("bundle boj_1 -o -")
        .status(0)
        .stdout_has("fn find_goal")
        .stdout;
    for word in ["observe", "watch", "cfg", "level order"] {
        assert!(!bundle.contains(word), "{word} is in\n{bundle}");
    }
}
