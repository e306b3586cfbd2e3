//! The functions that read something and return it: `menue`, `inputStart` and `inputMax`.

use crate::nim::drawing;
use crate::nim::finding::{Excerpt, Flaw, Outcome, Problem, Unseen};
use crate::nim::program::Program;
use crate::nim::routes::menu_text;
use crate::nim::sheet::{Function, Sizes};
use crate::nim::user::{Approach, User};

pub fn shows(user: &User, Sizes { start, max }: Sizes) -> bool {
    let text = menu_text(user);
    [start, max].iter().all(|&wanted| drawing::numbers(&text).any(|number| number == wanted.abs()))
}

/// One who has got to the menu through `main`.
fn at_menu<'a>(program: &'a Program<'a>) -> Option<User<'a>> {
    let mut user = program.build.has_main().then(|| User::new(program, &Approach::default(), 0))?;
    user.settle().then_some(user)
}

pub fn menue(program: &Program) -> Outcome {
    let function = Function::Menue;
    if !program.defines(function) {
        return Err(Flaw::Missing);
    }
    let can_call = program.can_call(function);
    // One run for several keys shows what the input between them leaves unread.
    let mut user = at_menu(program);
    let mut numbers = [27, 7].into_iter();
    for key in ['a', 'm', 'e', 's'] {
        let direct = || can_call.then(|| User::calling(program, function, Sizes::new(27, 7)));
        let Some(mut present) = user.take().or_else(|| at_menu(program)).or_else(direct) else {
            return Err(Unseen::NeverCalled { function }.into());
        };
        press(&mut present, key)?;
        if let Some(number) = numbers.next() {
            *(if key == 'a' { &mut present.sizes.start } else { &mut present.sizes.max }) = number;
            user = present.settle().then_some(present);
        }
    }
    Ok(())
}

fn press(user: &mut User, key: char) -> Outcome {
    let (function, program) = (Function::Menue, user.run.program);
    let call = user.run.last_call(function, 0).unwrap_or_default();
    let flaw = |user: &User, problem| Err(user.flaw(problem, Excerpt::Call(call)));
    if !user.run.waits_in(function) {
        return flaw(user, Problem::ReturnsUnasked { function });
    }
    // What `main` passes is its own affair, and a new value may have been refused.
    let signature = program.signature(function);
    let passed =
        user.sizes_passed(call).filter(|_| signature.parameters == 2 && signature.takes_numbers);
    let is_first = user.run.calls.iter().all(|call| call.function == function);
    let due = passed
        .or(user.sizes_passed(call).filter(|&passed| passed == user.sizes))
        .or(is_first.then_some(Sizes::DEFAULT));
    if let Some(Sizes { start, max }) =
        due.filter(|&sizes| !shows(user, sizes) && !shows(user, user.sizes))
    {
        return flaw(user, Problem::NotInTheMenu { start, max });
    }
    user.run.answer(&key.to_string());
    for text in ["", &key.to_string(), ""] {
        if user.run.waits_in(function) && !user.run.calls[call].has_returned {
            user.run.answer(text);
        }
    }
    match user.run.calls[call].result {
        _ if !user.run.calls[call].has_returned => flaw(user, Problem::KeyNotReturned { key }),
        None => flaw(user, Problem::ReturnsNothing { function, wanted: format!("'{key}'") }),
        Some(result) => match u8::try_from(result).map(char::from) {
            Ok(returned) if returned.eq_ignore_ascii_case(&key) => Ok(()),
            Ok(returned @ (' '..='~' | '\n')) => {
                flaw(user, Problem::OtherKeyReturned { key, returned: format!("{returned:?}") })
            }
            _ => flaw(user, Problem::OtherKeyReturned { key, returned: result.to_string() }),
        },
    }
}

/// `inputStart` or `inputMax`.
pub fn number(program: &Program, function: Function, menu_works: bool) -> Outcome {
    if !program.defines(function) {
        return Err(Flaw::Missing);
    }
    let is_start = function == Function::InputStart;
    for sizes in Sizes::REQUIRED {
        let through_menu = menu_works.then(|| at_menu(program)).flatten().and_then(|mut user| {
            user.press(if is_start { 'a' } else { 'm' });
            user.run.last_call(function, 0).map(|_| user)
        });
        let direct = || program.can_call(function).then(|| User::calling(program, function, sizes));
        let mut user = through_menu.or_else(direct).ok_or(Unseen::NeverCalled { function })?;
        let (typed, index) = (
            if is_start { sizes.start } else { sizes.max },
            user.run.last_call(function, 0).unwrap_or_default(),
        );
        let asks = user.run.waits_in(function);
        for text in [&typed.to_string(), "", ""] {
            if user.run.waits_in(function) {
                user.run.answer(text);
            }
        }
        let problem = match user
            .run
            .calls
            .get(index)
            .filter(|call| call.has_returned)
            .map(|call| call.result)
        {
            _ if !asks => Problem::ReturnsUnasked { function },
            Some(Some(returned)) if returned == typed => continue,
            Some(Some(returned)) => Problem::OtherNumberReturned { typed, returned },
            Some(None) => Problem::ReturnsNothing { function, wanted: typed.to_string() },
            None => {
                let refusal = user.flaw(Problem::NumberRefused { typed }, Excerpt::Call(index));
                // It may be asking for a confirmation.
                user.run.answer("j");
                if user.run.waits_in(function) {
                    user.run.answer("y");
                }
                match user.run.calls.get(index).and_then(|call| call.result) {
                    Some(returned) if returned == typed => continue,
                    _ => return Err(refusal),
                }
            }
        };
        return Err(user.flaw(problem, Excerpt::Call(index)));
    }
    Ok(())
}
