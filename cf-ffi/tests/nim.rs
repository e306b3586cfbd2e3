//! `nim.h`, and transcripts of the two Nim exercises.

use crate::support::{BOTH, Program, built, run, under_valgrind};

/// What a program prints when each of the words is typed on a line.
fn transcript(program: &str, words: &str) -> String {
    run(&mut under_valgrind(&built(program)), &(words.replace(' ', "\r\n") + "\n"))
}

#[test]
fn the_interface_answers_and_refuses_as_documented() {
    for linking in BOTH {
        Program::build(&["nim_api.c"], linking, &[]).run_under_valgrind(&[]);
    }
}

#[test]
fn nim_spiel_plays_two_people_with_the_exercises_texts() {
    let text = transcript("nimSpiel", "s 2 3 3 3 2 e");
    assert!(
        text.contains("*   a .. Anzahl der Streichhölzer (13)\n*   m .. Maximale Entnahme (3)\n")
    );
    assert!(
        text.contains(
            "Nim Spiel ===\n\n||||||||||||| (13)\nSpieler 1: ||||||||||| (11)\nSpieler 2: "
        )
    );
    assert!(text.contains("Spieler 1 hat gewonnen\n"));
    assert_eq!(text.matches("Deine Wahl: ").count(), 2);
}

#[test]
fn nim_spiel_has_a_computer_on_either_side_at_each_level() {
    for (keys, winner) in [
        ("g 1 d 4 s 3 3 3", 1),
        ("g 2 d 4 v 1 s 3 3 3 1", 2),
        ("g 1 d 3 a 11 m 5 s 1", 1),
        ("g 1 d 2 v 1 a 4 s 1", 1),
        ("g 2 d 1 a 4 s 3", 2),
    ] {
        assert!(
            transcript("nimSpiel", keys).contains(&format!("Spieler {winner} hat gewonnen")),
            "{keys}"
        );
    }
}

#[test]
fn nim_spiel_asks_again_and_ends_with_its_input() {
    let text = transcript("nimSpiel", "x a 0 -1 b 99999999999999999999 2 s 3 0 1x -1");
    assert_eq!(text.matches("Bitte").count(), 9, "{text}");
    assert!(!text.contains("gewonnen"));
    assert!(transcript("nimSpiel", "a 500 s").contains(&format!("\n{} (500)\n", "|".repeat(500))));
}

#[test]
fn jogo_nim_knows_the_winner_and_shows_the_groups() {
    let text = transcript(
        "jogoNim",
        "1 15 1 x 0 -4 99999999999999999999 18446744073709551612 2 11 2 9999999 0",
    );
    assert_eq!(text.matches("O primeiro jogador tem uma estrategia vencedora").count(), 1);
    assert_eq!(text.matches("O primeiro jogador nao tem uma estrategia vencedora").count(), 1);
    assert_eq!(text.matches("Por favor").count(), 4);
    assert!(text.contains("\n**** | **** | ***\n") && text.len() < 4000);
}

#[test]
fn jogo_nim_wins_its_demonstration_whoever_starts() {
    for (answer, stones) in [("S", 16), ("s", 16), ("N", 17), ("n", 17)] {
        let text = transcript("jogoNim", &format!("3 x {answer} 4 1 2 3 1"));
        assert!(text.contains(&format!("numero de pedras escolhidos {stones}\n")));
        assert!(text.contains("Sobraram 0 pedras\nEu venci\n"), "{text}");
    }
    assert!(!transcript("jogoNim", "3 s 1").contains("venci"));
}
