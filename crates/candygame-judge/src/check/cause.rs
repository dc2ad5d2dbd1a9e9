//! Names the likely cause of a failure from what the program did, or none if the evidence is mixed.

mod fitting;
mod lengths;
mod patterns;
mod resources;
mod survey;

use self::survey::Survey;
use super::printable;
use super::running::{Fault, FaultKind};
use super::session::{Reply, Session, Trial};
use crate::Error;
use crate::mistakes::{Catalogue, Mistake, Model};
use crate::problems::Question;

/// A pattern has to show this often before it counts.
const LEAST_FAILURES: usize = 3;

pub struct Cause {
    /// `None` for a clue that has no name, or that fits several.
    pub mistake: Option<Mistake>,
    /// What was seen of this program, in whole sentences, on one line or several. It may be empty.
    pub finding: String,
    /// What to say after the fix, likewise.
    pub aside: String,
}

fn named(mistake: Mistake, finding: impl Into<String>) -> Option<Cause> {
    Some(Cause { mistake: Some(mistake), finding: finding.into(), aside: String::new() })
}

fn clue(finding: impl Into<String>) -> Option<Cause> {
    Some(Cause { mistake: None, finding: finding.into(), aside: String::new() })
}

pub fn likely_cause(session: &mut Session, failure: &Trial, seed: u64) -> Result<Option<Cause>, Error> {
    let fault = failure.fault.as_ref().map(|fault| fault.kind);
    if matches!(fault, Some(FaultKind::Asleep | FaultKind::Memory)) {
        return Ok(None);
    }
    if let Some(file) = session.local_file(failure)? {
        let finding = format!("Your program opens {}, which the judge does not supply.", printable(&file));
        return Ok(named(Mistake::LocalFile, finding));
    }
    if failure.rows.len() > 1 {
        // What lies outside an array may be whatever an earlier row left there.
        if let Some(fault) =
            session.fault_on(&failure.rows[..1])?.filter(|fault| fault.kind == FaultKind::OutOfBounds)
        {
            return Ok(out_of_bounds(&fault));
        }
        return resources::between_rows(session, failure);
    }
    if matches!(failure.reply, Reply::TimedOut) {
        return resources::time(session, failure.row());
    }
    match resources::stack(session, failure)? {
        Some(cause) => Ok(Some(cause)),
        None => from_answers(session, failure, seed),
    }
}

fn out_of_bounds(fault: &Fault) -> Option<Cause> {
    named(Mistake::OutOfBounds, format!("A build with more checks reports: {}.", printable(&fault.line)))
}

fn from_answers(session: &mut Session, failure: &Trial, seed: u64) -> Result<Option<Cause>, Error> {
    let fault = match &failure.fault {
        Some(fault) => Some(fault.clone()),
        None => session.fault_on(&failure.rows)?,
    };
    let catalogue = Catalogue::new(session.task);
    let mut survey = Survey::new(session, failure, seed)?;
    if let Some(fault) = fault.as_ref().filter(|fault| fault.kind == FaultKind::OutOfBounds) {
        let has_shown_it =
            matches!(&failure.reply, Reply::Crash { errors, .. } if errors.contains(&fault.line));
        let plain = match has_shown_it {
            true => named(Mistake::OutOfBounds, "Your program uses an index that is outside its array."),
            false => out_of_bounds(fault),
        };
        return Ok(lengths::pattern(&mut survey, true)?.or(plain));
    }
    survey.ask_general_rows()?;
    if let Some(cause) = patterns::constant(&mut survey)? {
        return Ok(Some(cause));
    }
    let models = fitting::models_that_fit(&mut survey, &catalogue)?;
    if (models.is_empty() || lengths::are_all_short(&survey))
        && let Some(cause) = lengths::pattern(&mut survey, false)?
    {
        return Ok(Some(cause));
    }
    let modelled = from_models(&catalogue, &models).filter(|_| survey.failures().count() >= LEAST_FAILURES);
    if modelled.as_ref().is_some_and(|cause| cause.mistake.is_some()) {
        return Ok(modelled);
    }
    let has_overflowed = fault.is_some_and(|fault| fault.kind == FaultKind::Overflow);
    match (patterns::in_spite_of_models(&survey, has_overflowed), modelled) {
        (Some(cause), _) | (None, Some(cause)) => Ok(Some(cause)),
        (None, None) => patterns::without_models(&mut survey, &catalogue),
    }
}

/// The cause that the models agree on. If they stand for several, the program's answers cannot tell which.
fn from_models(catalogue: &Catalogue, models: &[Model]) -> Option<Cause> {
    let is_outranked =
        |model: &&Model| models.iter().any(|other| gives_way(catalogue, model.mistake, other.mistake));
    let mut rivals: Vec<&Model> = models.iter().filter(|model| !is_outranked(model)).collect();
    rivals.sort_by_key(|model| (model.mistake, catalogue.is_unusual(model)));
    rivals.dedup_by_key(|model| model.mistake);
    let listed = |models: &[&Model]| -> String {
        let line = |model: &&Model| {
            format!("\n- {}: it {}.", model.mistake.map_or("", Mistake::name), catalogue.story(model))
        };
        models.iter().map(line).collect()
    };
    let (unusual, usual): (Vec<&Model>, Vec<&Model>) =
        rivals.iter().partition(|model| catalogue.is_unusual(model));
    let (model, others) = match (&usual[..], &unusual[..]) {
        ([], []) => return None,
        ([model], others) | (others @ [], [model]) => (*model, others),
        _ => {
            return clue(format!(
                "Each of these slips would give your very answers, so check them all.{}",
                listed(&rivals)
            ));
        }
    };
    let mut finding = format!("Your answers match a program that {}.", catalogue.story(model));
    let mut aside = String::new();
    if !others.is_empty() {
        aside = format!("If that is not it, a rarer slip gives the same answers.{}", listed(others));
    }
    if let Some(other) = catalogue.game_of(model) {
        let name = other.name().map(|name| format!(", {name}")).unwrap_or_default();
        let (theirs, ours) = (other.summary(), catalogue.game().summary());
        finding = format!(
            "Your answers are right for another game{name}.\n- Your move: {theirs}.\n- The rule: {ours}."
        );
    }
    if let Some(question) = catalogue.question_of(model) {
        let (given, asked) = (question.summary(), catalogue.task.question.summary());
        finding = format!("Your program gives {given}, but the question is {asked}.");
        if [question, catalogue.task.question].contains(&Question::Margin) {
            finding += " The margin is the first score minus the second, so the first score is (total + margin) / 2.";
        }
        aside = format!("If you meant to give {given}, check it with --ask {}.", question.flag());
    }
    Some(Cause { mistake: model.mistake, finding, aside })
}

/// Some programs have two names. Whether `one` is then the less helpful.
fn gives_way(catalogue: &Catalogue, one: Option<Mistake>, other: Option<Mistake>) -> bool {
    use Mistake::*;
    match (one, other) {
        (None, Some(_)) => true,
        (Some(WrongRules), Some(Greedy | GreedyOpponent | HelpfulOpponent | Tie)) => true,
        (Some(WrongRules), Some(Parity)) => !catalogue.game().is_one_sided(),
        (Some(Parity), Some(WrongRules)) => catalogue.game().is_one_sided(),
        (Some(BaseCase), Some(Negatives | Tie)) => true,
        _ => false,
    }
}
