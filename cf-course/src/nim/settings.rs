//! Finding the answers that a setting's function takes.

use rayon::prelude::*;

use super::finding::{Excerpt, Flaw, Outcome, Problem};
use super::program::Program;
use super::routes::single_keys;
use super::sheet::Function;
use super::user::{Approach, Choice, Route, User};

const DIGITS: [&str; 5] = ["1", "2", "0", "3", "4"];

struct Probe {
    choice: Choice,
    /// Why the function did not return, if it did not.
    refusal: Option<Flaw>,
    /// The function's first question, and what it asked after the answers.
    question: Option<String>,
    follow_up: Option<String>,
}

struct Prober<'a> {
    program: &'a Program<'a>,
    approach: &'a Approach,
    blank: Choice,
}

impl Prober<'_> {
    fn probe(&self, answers: Vec<String>, calls: usize) -> Probe {
        let mut choice = Choice { answers, calls, ..self.blank.clone() };
        let mut user = User::new(self.program, &self.approach.with(&choice), 0);
        user.choose();
        if choice.route.plays {
            let _ = user.play();
        }
        let run = &user.run;
        let call = run.last_call(choice.function, 0).map(|index| &run.calls[index]);
        let before_answer = |number: usize| {
            let call = call.filter(|call| call.asked > number)?;
            let at = |number: usize| run.answers[call.answers.start + number].0;
            Some(
                run.output[number.checked_sub(1).map_or(call.output.start, at)..at(number)]
                    .to_owned(),
            )
        };
        let (question, follow_up) = (before_answer(0), before_answer(choice.answers.len()));
        choice.result = call.and_then(|call| call.result);
        let shown = Excerpt::From(run.last_call(choice.function, 0).unwrap_or_default());
        // A word that `scanf` cannot read as a number is left for the menu.
        let mut later =
            run.calls.iter().rev().take_while(|later| later.function != choice.function);
        let is_unread = later
            .any(|later| later.function == Function::Menue && matches!(later.result, Some(33..)));
        let refusal = (is_unread || !call.is_some_and(|call| call.has_returned))
            .then(|| user.flaw(Problem::TakesNoAnswer { function: choice.function }, shown));
        Probe { choice, refusal, question, follow_up }
    }

    fn try_all(&self, before: &[String], answers: Vec<String>) -> Vec<Probe> {
        answers.into_par_iter().map(|answer| self.probe([before, &[answer]].concat(), 1)).collect()
    }
}

/// What a person might answer to a question that takes no number: yes, no, or something that it says.
fn words_for(question: &str) -> Vec<String> {
    let words =
        question.split(|c: char| !c.is_alphanumeric()).filter(|word| (2..12).contains(&word.len()));
    let letters = single_keys(question).into_iter().take(12).chain("jynJYN".chars());
    let last_words = words.rev().take(6).chain(["ja", "nein", "yes"]);
    let mut words: Vec<_> = letters.map(String::from).chain(last_words.map(String::from)).collect();
    words.retain(|word| !DIGITS.contains(&word.as_str()));
    words.sort_by_key(|word| (word.len(), word.to_lowercase() != *word, word.clone()));
    words.dedup();
    words
}

fn count_results(probes: &[Probe]) -> usize {
    let mut results: Vec<_> =
        probes.iter().filter(|one| one.refusal.is_none()).map(|one| one.choice.result).collect();
    results.sort_unstable();
    results.dedup();
    results.len()
}

/// The ways to make a setting, the likeliest first. The function should have `values` different results.
pub fn choices(
    program: &Program,
    approach: &Approach,
    function: Function,
    route: &Route,
    values: usize,
) -> Outcome<Vec<Choice>> {
    let blank =
        Choice { function, route: route.clone(), answers: Vec::new(), calls: 1, result: None };
    let prober = Prober { program, approach, blank };
    let digits = || DIGITS.map(String::from).to_vec();
    let mut probes = prober.try_all(&[], digits());
    if let Some(question) = probes[0].question.clone() {
        if count_results(&probes) < values {
            probes.extend(prober.try_all(&[], words_for(&question)));
        }
        // It may first ask whether the computer plays, and then on which side.
        let mut asked = vec![question];
        for index in 0..probes.len() {
            let Probe { choice, follow_up: Some(question), .. } = &probes[index] else { continue };
            if count_results(&probes) < values && !asked.contains(question) && asked.len() < 4 {
                asked.push(question.clone());
                probes.extend(
                    prober
                        .try_all(&choice.answers.clone(), [digits(), words_for(question)].concat()),
                );
            }
        }
    } else {
        probes =
            (1..=values).into_par_iter().map(|calls| prober.probe(Vec::new(), calls)).collect();
    }
    if let (0, Some(refusal)) = (count_results(&probes), &probes[0].refusal) {
        return Err(refusal.clone());
    }
    // An answer that needed an Enter after it may have been refused.
    probes.sort_by_key(|probe| probe.follow_up.is_some());
    let tells_apart = count_results(&probes) > 1;
    let mut choices: Vec<Choice> = Vec::new();
    for Probe { choice, .. } in probes.into_iter().filter(|probe| probe.refusal.is_none()) {
        if !tells_apart || choices.iter().all(|known| known.result != choice.result) {
            choices.push(choice);
        }
    }
    Ok(choices)
}

/// Which of the choices of `inputSchwierigkeit` is each level.
pub fn levels(choices: &[Choice]) -> [Option<Choice>; 4] {
    let typing = |level: i32| choices.iter().find(|choice| choice.answers == [level.to_string()]);
    let mut sorted: Vec<_> =
        choices.iter().filter(|choice| matches!(choice.result, Some(0..=1000))).collect();
    sorted.sort_by_key(|choice| choice.result);
    sorted.dedup_by_key(|choice| choice.result);
    let has_the_sheets_numbers = (1..=4).all(|level| typing(level).is_some());
    [1, 2, 3, 4].map(|level| {
        if has_the_sheets_numbers {
            typing(level)
        } else if sorted.len() == 4 {
            Some(sorted[level as usize - 1])
        } else {
            choices.iter().find(|choice| choice.result == Some(level))
        }
        .cloned()
    })
}
