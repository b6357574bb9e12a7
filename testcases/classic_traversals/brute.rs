//! Sorts the nodes by their routes from the root, spelt with `a` for left and `z` for right.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { children: [(usize, usize)] }
    let mut routes = vec![(String::new(), 1)];
    for index in 0..children.len() {
        let (route, node) = routes[index].clone();
        let (left, right) = children[node - 1];
        let below = [(route.clone() + "a", left), (route + "z", right)];
        routes.extend(below.into_iter().filter(|&(_, child)| child != 0));
    }
    // A last mark puts a node before, between or after its subtrees.
    for mark in ['!', 'm', '~'] {
        routes.sort_by_key(|(route, _)| format!("{route}{mark}"));
        println!("{}", routes.iter().map(|(_, node)| node).join(" "));
    }
    routes.sort_by_key(|(route, _)| (route.len(), route.clone()));
    println!("{}", routes.iter().map(|(_, node)| node).join(" "));
}
