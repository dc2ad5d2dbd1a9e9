//! Every view of every game agrees with the solver, at the start and in mid-game.

use std::collections::HashSet;

use candygame::{ErrorKind, Method, Player, Position, Row, Rules, Solver, Winner};
use candygame_views::explain::Explanation;
use candygame_views::table::{Order, StepKind, Table};
use candygame_views::tree::{Options, Tree};
use candygame_views::{moves, puzzles};
use fastrand::Rng;
use serde::Serialize;
use serde_json::Value;

fn games() -> impl Iterator<Item = Rules> {
    Rules::examples().into_iter().flat_map(|rules| [format!("{rules}+low").parse().unwrap(), rules])
}

fn start(game: &str, row: impl Into<Row>) -> Position {
    Position::new(&game.parse().unwrap(), &row.into())
}

/// Every position of one random game on each of some short rows.
fn positions() -> Vec<Position> {
    let mut rng = Rng::with_seed(1);
    let mut positions = Vec::new();
    for rules in games() {
        for length in 0..=6 {
            let row: Vec<i64> = (0..length).map(|_| rng.i64(-4..=9)).collect();
            let next = |position: &Position| {
                rng.choice(position.moves()).map(|played| position.play(played).unwrap())
            };
            positions.extend(std::iter::successors(Some(Position::new(&rules, &row.into())), next));
        }
    }
    positions
}

fn json(value: impl Serialize) -> Value {
    serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> i128 {
    value.as_i64().unwrap().into()
}

fn lead(position: &Position) -> i128 {
    let (first, second) = position.scores();
    let to_come = position.solve().unwrap().margin() - (first - second);
    if position.turn() == Player::First { to_come } else { -to_come }
}

/// Checks a cell or a node, and gives each of its moves' targets with the position there.
fn checked_targets(entry: &Value, position: &Position) -> Vec<(Option<usize>, Position)> {
    assert_eq!(number(&entry["lead"]), lead(position), "{position:?}");
    assert_eq!(entry["start"], position.remaining().next().unwrap_or(0));
    assert_eq!(entry["length"], position.remaining().len());
    let rated = Solver::new().rate_moves(position).unwrap();
    assert_eq!(list(&entry["moves"]).len(), if entry["cut"] == true { 0 } else { rated.len() });
    let target = |(shown, rated): (&Value, candygame::RatedMove)| {
        assert_eq!(shown["move"], rated.played().to_string());
        assert_eq!((number(&shown["gain"]), &shown["best"]), (rated.gain(), &rated.is_best().into()));
        (shown["to"].as_u64().map(|to| to as usize), position.play(rated.played()).unwrap())
    };
    list(&entry["moves"]).iter().zip(rated).map(target).collect()
}

fn assert_perfect(position: &Position, line: &Value) {
    let line: Vec<&str> = list(line).iter().map(|played| played.as_str().unwrap()).collect();
    let line = moves::parse(position, &line.join(",")).unwrap();
    assert!(Solver::new().review(position, &line).unwrap().iter().all(|reviewed| reviewed.loss() == 0));
    assert!(moves::played(position, &line).unwrap().is_over());
}

#[test]
fn tables_hold_the_solvers_leads() {
    for position in positions() {
        let table = Table::new(&position).unwrap();
        let shown = json(table.json(None));
        let cells = list(&shown["cells"]);
        let mut waiting = vec![(cells.len().checked_sub(1), position.clone())];
        let mut seen = HashSet::new();
        while let Some((cell, reached)) = waiting.pop() {
            assert_eq!(cell.is_none(), reached.is_over());
            if let Some(cell) = cell.filter(|&cell| seen.insert(cell)) {
                waiting.extend(checked_targets(&cells[cell], &reached));
            }
        }
        assert_eq!(seen.len(), cells.len());
        assert_eq!(
            table.grid().cells.iter().flatten().flatten().count(),
            cells.len(),
            "two cells share a place"
        );
        assert_eq!(table.svg(None).matches(r#"class="value""#).count(), cells.len());
        assert_perfect(&position, &shown["line"]);
    }
}

#[test]
fn steps_fill_each_cell_once_and_read_only_filled_ones() {
    for position in positions() {
        let table = Table::new(&position).unwrap();
        for order in [Order::BottomUp, Order::TopDown] {
            let mut filled = HashSet::new();
            for step in table.steps(order) {
                assert_eq!(filled.contains(&step.cell), step.kind == StepKind::MemoHit);
                if step.kind == StepKind::Fill {
                    assert!(table.reads(step.cell).all(|read| filled.contains(&read)));
                    filled.insert(step.cell);
                }
            }
            assert_eq!(filled.len(), table.grid().names.len());
            assert!(table.text_with_steps(order).unwrap().ends_with(&table.text()));
        }
    }
}

#[test]
fn trees_hold_the_solvers_values_wherever_they_are_cut() {
    for position in positions() {
        for (depth, merge) in [(0, false), (2, false), (2, true), (9, false), (9, true)] {
            let tree = Tree::new(&position, Options { depth: Some(depth), merge, blank: false }).unwrap();
            let shown = json(tree.json());
            let nodes = list(&shown["nodes"]);
            let mut waiting = vec![(Some(0), position.clone())];
            while let Some((Some(index), reached)) = waiting.pop() {
                if !merge {
                    assert_eq!(number(&nodes[index]["margin"]), reached.solve().unwrap().margin());
                }
                waiting.extend(checked_targets(&nodes[index], &reached));
            }
            assert_eq!(tree.svg().matches(r#"<g class="node"#).count(), nodes.len());
            if !tree.is_cut() {
                let method = if merge { Method::TopDown } else { Method::Minimax };
                assert_eq!(
                    Solver::new().method(method).solve(&position).unwrap().positions(),
                    Some(nodes.len() as u64)
                );
                assert_perfect(&position, &shown["line"]);
            }
        }
    }
}

#[test]
fn amounts_are_exact_past_64_bits_and_in_decimals() {
    for (row, amount) in
        [(Row::from([i64::MAX; 3]), "27670116110564327421"), (Row::with_scale(vec![5; 3], 2), "0.15")]
    {
        let position = start("front", row);
        let (table, tree) =
            (Table::new(&position).unwrap(), Tree::new(&position, Options::default()).unwrap());
        let explanation = Explanation::new(&Solver::new(), &position, None).unwrap();
        let views = [
            table.text(),
            table.svg(None),
            serde_json::to_string(&table.json(None)).unwrap(),
            tree.text(),
            tree.svg(),
            tree.dot(),
            serde_json::to_string(&tree.json()).unwrap(),
            explanation.text().unwrap(),
            serde_json::to_string(&explanation.json()).unwrap(),
        ];
        for view in views {
            assert!(view.contains(amount), "{view}");
        }
    }
}

#[test]
fn views_that_are_too_large_are_refused_with_advice() {
    let deep =
        |depth| Tree::new(&start("ends", [1; 30]), Options { depth: Some(depth), ..Options::default() });
    let refusals = [
        (Table::new(&start("ends", [1; 41])).err(), "at most 40"),
        (Tree::new(&start("ends", [1; 2001]), Options::default()).err(), "at most 2,000"),
        (Tree::new(&start("ends:any", [1; 1500]), Options::default()).err(), "try a shorter row"),
        (deep(usize::MAX).err(), "a depth of at most 9"),
    ];
    for (error, advice) in refusals {
        let error = error.unwrap();
        assert!(error.kind() == ErrorKind::Limit && error.to_string().contains(advice), "{error}");
    }
    assert!(deep(9).is_ok() && deep(10).is_err());
}

#[test]
fn puzzles_have_one_best_move_which_greedy_mostly_misses() {
    for rules in games() {
        let found = puzzles::search(&rules, 8, None, 3, |_| ()).unwrap();
        let mut failures = 0;
        for puzzle in &found {
            let start = puzzle.start();
            assert_eq!(
                Solver::new().method(Method::TopDown).solve(start).unwrap().best_moves(),
                [puzzle.best()]
            );
            let fails = start.greedy_move() != Some(puzzle.best());
            assert_eq!(json(puzzle.json())["greedy_fails"], fails);
            failures += usize::from(fails);
        }
        assert_eq!(failures, 6, "{rules}");
        assert_eq!(found.iter().map(|puzzle| puzzle.start().row()).collect::<HashSet<_>>().len(), 8);
    }
}

#[test]
fn a_dealt_row_can_be_won() {
    let winner = |rules: &Rules, player| {
        candygame::solve(rules, &puzzles::deal(rules, player, 5).unwrap()).unwrap().winner()
    };
    for rules in games() {
        assert_eq!(winner(&rules, Player::First), Winner::First, "{rules}");
    }
    // Not every game lets the second player win.
    for game in ["front", "ends", "ends+low", "ends+greedy", "front:growing"] {
        assert_eq!(winner(&game.parse().unwrap(), Player::Second), Winner::Second, "{game}");
    }
}
