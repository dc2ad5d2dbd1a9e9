//! Like `api.rs`, for the public items that came after the first release.

use std::ops::Range;

use candygame::{Commas, Error, Method, Note, Place, Position, Reader, Remedy, Solver};

#[test]
fn alpha_beta_and_sets_of_takes() -> Result<(), Error> {
    let start = Position::new(&"front:4,3,1".parse()?, &[1, 2, 3, 4, 5, 6].into());
    let solution = Solver::new().method(Method::AlphaBeta).solve(&start)?;
    assert_eq!((solution.rules().to_string(), solution.margin()), ("front:1,3,4".into(), 11));
    assert_eq!(Method::AlphaBeta.to_string(), "alpha-beta");
    Ok(())
}

#[test]
fn remedies() -> Result<(), Error> {
    let error: Error = Reader::new().read(&b"1,200\n300"[..]).unwrap_err();
    let remedies: &[Remedy] = error.remedies();
    for (commas, first) in [(Commas::Separate, 1), (Commas::Decimal, 12), (Commas::Thousands, 1200)] {
        assert!(remedies.contains(&Remedy::Commas(commas)), "{remedies:?}");
        assert_eq!(Reader::new().commas(commas).read(&b"1,200\n300"[..])?.values()[0], first);
    }
    for (text, remedy) in [
        ("2\n5\n7", Remedy::CountLine(true)),
        ("a,b\n1,2\n3,4", Remedy::Column(String::from("a"))),
        ("[1] [2]", Remedy::EachLine),
    ] {
        assert!(Reader::new().read(text.as_bytes()).unwrap_err().remedies().contains(&remedy), "{text}");
    }

    let typo: Error = Reader::new().read(&b"1 2O 3"[..]).unwrap_err();
    let (span, advice): (Range<Place>, Option<&str>) = (typo.span().unwrap(), typo.advice());
    assert_eq!((span.start.column()..span.end.column(), advice), (3..5, typo.hint()));

    let mut reader = Reader::new();
    reader.read(&b"Sweets\n1 2 3"[..])?;
    let note: &Note = &reader.note_details()[0];
    let about: (Option<Place>, &[Remedy], &str) = (note.skipped(), note.remedies(), note.message());
    assert_eq!((about.0.map(Place::line), about.1, about.2), (Some(1), &[][..], &note.to_string()[..]));
    Ok(())
}
