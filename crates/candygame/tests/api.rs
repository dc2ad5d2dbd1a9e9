//! Uses every public item with its type written out. A change that breaks this file breaks users.

use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;

use candygame::{
    Amount, Error, ErrorKind, Line, Method, Move, Place, Player, Position, PositionKey, Progress, RatedMove,
    Reader, ReviewedMove, Row, Rules, Side, Solution, Solver, Winner,
};

fn start(game: &str, row: &str) -> Result<Position, Error> {
    Ok(Position::new(&game.parse::<Rules>()?, &row.parse::<Row>()?))
}

/// Counts distinct values, and pins the traits that value types have.
fn distinct<T: Clone + Debug + Eq + Hash + Send + Sync + 'static>(values: &[T]) -> usize {
    values.iter().cloned().collect::<HashSet<T>>().len()
}

fn shared<T: Clone + Debug + Default + Send + Sync + 'static>() -> T {
    T::default()
}

#[test]
fn rules_and_rows() -> Result<(), Error> {
    let (examples, low): (Vec<Rules>, Rules) = (Rules::examples(), "ends+low".parse()?);
    let (summary, is_low, limit): (String, bool, usize) = (low.summary(), low.lower_wins(), low.max_length());
    assert!(distinct(&examples) >= 11 && summary.contains("lower") && is_low && limit >= 1_000_000_000);

    let rows = [
        Row::from(vec![15_i64]),
        Row::from(&[15_i64][..]),
        Row::from([15_i64]),
        Row::with_scale(vec![15], 1),
        shared(),
    ];
    let (values, scale, len, amount): (&[i64], u32, usize, Amount) =
        (rows[3].values(), rows[3].scale(), rows[3].len(), rows[3].amount(15_i64));
    assert_eq!((distinct(&rows), values, scale, len, rows[4].is_empty()), (3, &[15][..], 1, 1, true));
    assert_eq!(format!("{amount:+} {:>5}", Amount::new(-5_i128, 2_u32)), "+1.5 -0.05");
    Ok(())
}

#[test]
fn solutions() -> Result<(), Error> {
    let solution: Solution = candygame::solve(&"ends".parse()?, &"0.1 0.3 0.2 0.6".parse()?)?;
    let result: (i128, (i128, i128), Winner, bool) =
        (solution.margin(), solution.scores(), solution.winner(), solution.first_wins());
    assert_eq!(result, (6, (9, 3), Winner::First, true));
    let about: (&Rules, usize, u32, Option<u64>) =
        (solution.rules(), solution.length(), solution.scale(), solution.positions());
    assert_eq!(about, (&"ends".parse()?, 4, 1, None));
    let (best, gains): (&[Move], &[i128]) = (solution.best_moves(), solution.best_gains());
    assert_eq!(
        (best[0].side(), best[0].count(), solution.amount(gains[0]).to_string()),
        (Side::Back, 1, "0.6".into())
    );
    let winners = [1, -1, 0].map(|margin| Winner::of(solution.rules(), margin));
    assert_eq!(winners, [Winner::First, Winner::Second, Winner::Tie]);
    assert_eq!(winners.map(|winner| winner.to_string()), ["first", "second", "tie"]);
    assert_eq!(distinct(&winners) + distinct(best) + distinct(&[solution.clone(), solution]), 5);
    Ok(())
}

#[test]
fn positions() -> Result<(), Error> {
    let whole = start("ring", "1 3 2")?;
    let opening: Move = whole.parse_move("@2")?;
    let (gain, taken): (i128, Vec<usize>) = (whole.gain(opening)?, whole.taken(opening)?.rev().collect());
    assert_eq!((gain, taken, opening.side(), whole.greedy_move()), (3, vec![1], Side::Circle, Some(opening)));
    let next: Position = whole.play(opening)?;
    let now: (Player, (i128, i128), bool, usize) =
        (next.turn(), next.scores(), next.is_over(), next.remaining().len());
    assert_eq!(now, (Player::First.other(), (3, 0), false, 2));
    assert_eq!(next.remaining().rev().collect::<Vec<usize>>(), [0, 2]);
    let (moves, keys): (Vec<Move>, [PositionKey; 2]) = (next.moves(), [whole.key(), next.key()]);
    assert_eq!(
        (moves[0].side(), Player::Second.to_string(), next.solve()?.margin()),
        (Side::Front, "second".into(), 2)
    );
    assert_eq!((next.rules(), next.row()), (whole.rules(), whole.row()));
    assert_eq!(distinct(&keys) + distinct(&[whole, next]), 4);
    Ok(())
}

#[test]
fn the_solver() -> Result<(), Error> {
    let (start, solver) = (start("ends", "1 3 2 6")?, shared::<Solver>());
    let methods = [shared(), Method::Auto, Method::Minimax, Method::TopDown, Method::BottomUp];
    assert_eq!(
        methods.map(|method| method.to_string()),
        ["auto", "auto", "minimax", "top-down", "bottom-up"]
    );
    let rated: Vec<RatedMove> = Solver::new().method(methods[2]).rate_moves(&start)?;
    let front: (Move, i128, i128, bool) =
        (rated[0].played(), rated[0].gain(), rated[0].margin(), rated[0].is_best());
    assert_eq!(front, (start.moves()[0], 1, -4, false));

    let (line, review): (Vec<Move>, Vec<ReviewedMove>) =
        (solver.perfect_line(&start)?, solver.review(&start, &[front.0])?);
    let step = &review[0];
    assert_eq!((step.played(), step.player(), step.best_moves()), (front.0, Player::First, &line[..1]));
    assert_eq!([step.margin_before(), step.margin_after(), step.loss()], [6_i128, -4, 10]);
    assert_eq!(distinct(&rated) + distinct(&review) + distinct(&methods), 7);

    let rows: &[&[i64]] = &[start.row().values()];
    let batches: [Vec<i128>; 2] =
        [solver.margins(start.rules(), rows)?, solver.move_margins(start.rules(), rows)?];
    assert_eq!(batches, [vec![6], vec![-4, 6]]);
    assert_eq!(
        solver.solve_stream(start.rules(), &mut shared::<Reader>(), &b"1 3 2 6"[..])?,
        solver.solve(&start)?
    );

    let progress = Progress::new();
    let watched = Solver::new().method(Method::BottomUp).progress(&progress);
    watched.solve(&start)?;
    assert_eq!(
        (progress.fraction(), progress.is_cancelled(), shared::<Progress>().fraction()),
        (1_f32, false, 0.0)
    );
    progress.cancel();
    assert_eq!(watched.solve(&start).unwrap_err().kind(), ErrorKind::Cancelled);
    Ok(())
}

#[test]
fn the_reader_and_its_errors() -> Result<(), Error> {
    let mut reader = Reader::new().count_line(false).column("a").decimal_comma(true).max_length(9);
    let row: Row = reader.read(&b"Title\na;b\n1,5;2"[..])?;
    let notes: &[String] = reader.notes();
    assert_eq!((row.values(), notes.len()), (&[15][..], 1));

    let line: Line = Reader::new().lines(&b"\n1 x"[..]).next().unwrap();
    assert_eq!((line.number(), line.notes()), (2_u64, &[][..]));
    let error: Error = line.into_row().unwrap_err();
    let (place, message, hint): (Place, &str, Option<&str>) =
        (error.place().unwrap(), error.message(), error.hint());
    assert_eq!((place.line(), place.column(), error.kind()), (2_u64, 3_u64, ErrorKind::Input));
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.clone().into();
    assert_eq!(boxed.to_string(), format!("{place}: {message}; {}", hint.unwrap()));
    let others = [
        ErrorKind::Game,
        ErrorKind::Move,
        ErrorKind::Ambiguous,
        ErrorKind::Limit,
        ErrorKind::Memory,
        ErrorKind::Io,
    ];
    assert_eq!(distinct(&others), 6);
    Ok(())
}
