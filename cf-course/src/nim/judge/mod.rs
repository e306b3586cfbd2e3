//! The verdicts on the eleven parts.
//!
//! A part is tried in the real program wherever that is possible. Only to get past a faulty function does
//! the checker take its place, or call another one directly.

mod computer;
mod inputs;
mod known;
mod levels;
mod menu;
mod misere;
mod people;

use nim_core::Ending;

use super::finding::{Flaw, Outcome, Unseen};
use super::game::Manner;
use super::program::Program;
use super::routes::Routes;
use super::sheet::Function::{self, InputGegner, InputMax, InputStart, Menue, Spiele};
use super::user::Approach;
use known::Known;

/// In the order of the assignment's parts.
pub fn all(program: &Program) -> Vec<Outcome> {
    let menue = inputs::menue(program);
    let (start, max) = rayon::join(
        || inputs::number(program, InputStart, menue.is_ok()),
        || inputs::number(program, InputMax, menue.is_ok()),
    );
    let fails = |outcome: &Outcome| matches!(outcome, Err(Flaw::Fails(_)));
    // What a faulty menu leaves unread would also upset the functions after it.
    let faulty = [(Menue, &menue), (InputStart, &start), (InputMax, &max)];
    let faulty = faulty.iter().filter(|(_, outcome)| fails(outcome)).map(|&(function, _)| function);
    let mut faulty: Vec<_> = faulty.collect();

    let through_menu = menu::approach(program, &faulty);
    let known = two_people(program, through_menu.clone());
    let spiele = known
        .as_ref()
        .map_or_else(|flaw| Err(flaw.clone()), |known| known.flaw.clone().map_or(Ok(()), Err));
    faulty.extend(fails(&spiele).then_some(Spiele));

    let (main, later) = rayon::join(
        || menu::main(program, known.as_ref().ok(), &faulty, menue.is_ok()),
        || match &known {
            Ok(known) if !known.approach.is_direct => {
                // With the wrong winner, the turns or the variant may be wrong too.
                let in_doubt = |flaw| match flaw {
                    Flaw::Fails(_) | Flaw::Blocked(_) if !known.returns_the_winner() => {
                        Unseen::NeedsPart { part: "spiele" }.into()
                    }
                    flaw => flaw,
                };
                computer::all(known)
                    .into_iter()
                    .map(|outcome| outcome.map_err(in_doubt))
                    .collect::<Vec<_>>()
            }
            _ => {
                let why = match &spiele {
                    Err(Flaw::Missing) => Unseen::NeedsFunction { function: Spiele },
                    _ => Unseen::NeedsPart {
                        part: if through_menu.is_some() { "spiele" } else { "main" },
                    },
                };
                let unseen = |function| {
                    Err(if program.defines(function) { why.clone().into() } else { Flaw::Missing })
                };
                [InputGegner; 5].into_iter().chain([Function::InputMisere]).map(unseen).collect()
            }
        },
    );
    [spiele, menue, start, max, main].into_iter().chain(later).collect()
}

/// Judges `spiele`. It fails altogether if no game of it can be followed.
fn two_people<'a>(program: &'a Program<'a>, through_menu: Option<Approach>) -> Outcome<Known<'a>> {
    if !program.defines(Spiele) {
        return Err(Flaw::Missing);
    }
    let direct =
        program.can_call(Spiele).then(|| Approach { is_direct: true, ..Approach::default() });
    let approach =
        through_menu.or(direct.clone()).ok_or(Unseen::NeverCalled { function: Spiele })?;
    let has_settings =
        !approach.is_direct && Function::SETTINGS.iter().any(|&one| program.defines(one));
    let routes = if has_settings { Routes::explore(program, &approach) } else { Routes::default() };
    let approach = Approach { back: routes.back.clone(), ..approach };
    let mut known = Known { program, approach, routes, manner: Manner::default(), flaw: None };

    let follow = |approach: &Approach| people::follow(program, approach, Manner::default());
    // The computer may play unless it is switched off.
    let without_computer = |flaw: Flaw| {
        let choices =
            known.choices(&known.approach, InputGegner, 3).ok().filter(|_| !flaw.is_costly());
        let mut approaches = choices.iter().flatten().map(|choice| known.approach.with(choice));
        approaches.find_map(|approach| Some((follow(&approach).ok()?, approach))).ok_or(flaw)
    };
    let first = follow(&known.approach).map(|manner| (manner, known.approach.clone()));
    (known.manner, known.approach) = first.or_else(without_computer)?;

    // Where the keys cannot set the sizes, the parameters still can.
    let has_parameters = program.signature(Spiele).parameters > 0;
    let is_better =
        !known.approach.sets_sizes && has_parameters && known.approach.choices.is_empty();
    let approach = direct.filter(|_| is_better).unwrap_or(known.approach.clone());
    known.flaw = people::judge(program, &approach, &mut known.manner, Ending::Normal).err();
    // Against the computer the heap is not known, so a wrong style might seem to fit.
    known.manner.styles.truncate(1);
    Ok(known)
}
