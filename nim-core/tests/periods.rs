//! Tables, periods, huge heaps and limits.

use nim_core::{Amounts, Computer, Ending, Error, Game, Level, Move, Outcome, Period, Rules};

fn game(amounts: Result<Amounts, Error>, ending: Ending) -> Game {
    Game::new(Rules::new(amounts.unwrap(), ending).unwrap())
}

fn plain_values(amounts: &[u64], count: usize) -> Vec<u64> {
    let mut values = Vec::new();
    for heap in 0..count {
        let options = amounts.iter().filter_map(|&take| heap.checked_sub(take as usize));
        let options: Vec<u64> = options.map(|left| values[left]).collect();
        values.push((0..=u64::MAX).find(|value| !options.contains(value)).unwrap());
    }
    values
}

/// The smallest period that holds over the whole second half, and where it starts.
fn plain_period<T: PartialEq>(terms: &[T]) -> Period {
    let half = terms.len() / 2;
    let period = (1..half)
        .find(|&q| terms[half..].iter().zip(&terms[half + q..]).all(|(a, b)| a == b))
        .unwrap();
    let preperiod = (0..half).find(|&p| (p..half).all(|i| terms[i] == terms[i + period])).unwrap();
    Period { preperiod: preperiod as u64, period: period as u128 }
}

#[test]
fn periods_are_the_smallest_and_predict_the_table() {
    for bits in 1..1024_u64 {
        let amounts: Vec<u64> = (1..=10).filter(|take| bits >> (take - 1) & 1 == 1).collect();
        let values = plain_values(&amounts, 800);
        for (ending, losing) in [(Ending::Normal, 0), (Ending::Misere, 1)] {
            let mut game = game(Amounts::set(&amounts), ending);
            let losses: Vec<bool> = values.iter().map(|&value| value == losing).collect();
            assert_eq!(game.value_period(), Ok(Some(plain_period(&values))), "{amounts:?}");
            assert_eq!(game.outcome_period(), Ok(Some(plain_period(&losses))), "{amounts:?}");
            assert_eq!(game.grundy(799), Ok(values[799].into()));
        }
    }
}

#[test]
fn outcomes_can_repeat_sooner_than_values() {
    let mut game = game(Amounts::set(&[2, 3, 6, 7, 9, 10]), Ending::Normal);
    assert_eq!(game.value_period().unwrap().unwrap().period, 58);
    assert_eq!(game.outcome_period().unwrap().unwrap().period, 29);
}

#[test]
fn every_way_of_filling_the_table_gives_the_plain_values() {
    let few = [vec![8, 17, 27, 36, 44], (3..10).collect(), vec![1, 4, 10], vec![1, 2, 3]];
    for amounts in few.into_iter().chain([(2..200).collect()]) {
        let mut game = game(Amounts::set(&amounts), Ending::Normal);
        for count in [0, 5, 101, 102, 1500] {
            let table: Vec<u64> = game.grundy_table(count).unwrap().collect();
            assert_eq!(table, plain_values(&amounts, count));
        }
    }
}

#[test]
fn huge_heaps_and_maxima_do_not_overflow() {
    let heaps = [u64::MAX, u64::MAX - 1];
    for amounts in [Ok(Amounts::ANY), Amounts::up_to(u64::MAX), Amounts::up_to(3)] {
        let mut game = game(amounts, Ending::Normal);
        assert_eq!(
            game.winning_moves(&heaps).unwrap().moves[0],
            Move { heap: 0, take: 1, split: 0 }
        );
        for level in (1..=4).map(|number| Level::new(number).unwrap()) {
            let chosen = Computer::new(1).choose(&mut game, &heaps, level).unwrap().unwrap();
            assert!(game.rules().allows(&heaps, chosen));
        }
    }
    let period = game(Amounts::up_to(u64::MAX), Ending::Normal).value_period();
    assert_eq!(period, Ok(Some(Period { preperiod: 0, period: 1 << 64 })));
}

#[test]
fn limits_give_errors_and_leave_small_heaps_alone() {
    assert_eq!(Amounts::set(&[0, 1]), Err(Error::NothingToTake));
    assert_eq!(Amounts::set(&[Amounts::MAX_AMOUNT + 1]), Err(Error::SetTooLarge));
    assert_eq!(Amounts::set(&(2..258).collect::<Vec<_>>()), Err(Error::SetTooLarge));

    let amounts: Vec<u64> = (0..255).map(|i| Amounts::MAX_AMOUNT - i).collect();
    let mut game = game(Amounts::set(&amounts), Ending::Normal);
    assert!(matches!(game.outcome(&[u64::MAX]), Err(Error::WorkLimit { .. })));
    assert_eq!(game.outcome(&[1000]), Ok(Outcome::Loss));
    assert!(Computer::new(0).choose(&mut game, &[u64::MAX], Level::WinInTwo).unwrap().is_some());
}
