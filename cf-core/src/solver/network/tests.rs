use super::{Evaluation, Network};
use crate::rules::{Position, Size};
use crate::simd::{Backend, Isa, Word, with_isa};
use crate::solver::Solver;
use crate::solver::children::Children;
use crate::solver::node::{Node, Root};
use crate::solver::ordering::Candidates;
use crate::solver::root::with_layout;
use crate::testing::quiet_game;

/// The evaluations of a position and of its mirror image, and the number of moves.
fn evaluate(
    backend: Backend,
    position: &Position,
    target: i32,
) -> Option<([Evaluation; 2], usize)> {
    fn both<G: crate::rules::Geometry>(
        isa: impl Isa,
        geometry: G,
        position: &Position,
        target: i32,
    ) -> Option<([Evaluation; 2], usize)> {
        let Root::Open(node) = Root::new(geometry, position) else { return None };
        let mirrored = Node::new(geometry, geometry.mirror(node.own), geometry.mirror(node.filled));
        let evaluate = |node: &Node<G>| {
            let (mut children, unrefuted) = (Children::none(), &G::slots(Word::ZERO));
            let children = children.generate(isa, node);
            Network::trained().evaluate(isa, &Candidates { node, children, unrefuted, target })
        };
        Some(([evaluate(&node), evaluate(&mirrored)], node.moves.count() as usize))
    }
    with_isa!(backend, isa => with_layout!(position.size(), geometry, _H => both(isa, geometry, position, target)))
}

fn positions(
    width: usize,
    height: usize,
    connect: usize,
    empty: usize,
) -> impl Iterator<Item = Position> {
    let size = Size::new(width, height, connect).unwrap();
    (0..).map(move |seed| *quiet_game(size, size.cells() - empty, seed).position())
}

#[test]
fn every_instruction_set_gives_the_same_numbers_and_a_mirror_image_the_mirrored_ones() {
    let boards = [
        (7, 6, 4, 30),
        (9, 4, 4, 29),
        (8, 7, 4, 45),
        (16, 7, 5, 100),
        (2, 63, 3, 120),
        (11, 10, 8, 61),
    ];
    for (width, height, connect, empty) in boards {
        let mut compared = 0;
        for (position, target) in positions(width, height, connect, empty).zip(-5..6) {
            let [plain, best] = Backend::all().map(|backend| evaluate(backend, &position, target));
            assert_eq!(plain, best);
            // On the largest boards a sum may saturate, and then the order of its terms matters.
            if let Some(([evaluation, mut mirrored], moves)) = best.filter(|_| empty < 50) {
                mirrored.policy[..moves].reverse();
                assert_eq!(evaluation, mirrored, "{position}");
            }
            compared += u32::from(best.is_some());
        }
        assert!(compared > 5);
    }
}

/// This fails if the weights are not laid out as the code expects, which no score would show.
#[test]
fn it_tells_most_wins_from_the_rest_and_finds_a_winning_move_on_boards_it_has_never_seen_too() {
    let solver = Solver::new(16).unwrap();
    for (width, height, connect) in [(7, 6, 4), (8, 7, 4), (13, 3, 4), (12, 4, 4)] {
        let (mut right, mut all, mut found, mut wins) = (0, 0, 0, 0);
        for position in positions(width, height, connect, 23).take(150) {
            let Some(([evaluation, _], moves)) = evaluate(Backend::best(), &position, 1) else {
                continue;
            };
            let is_won = solver.solve(&position).unwrap().get() > 0;
            (right, all) = (right + u32::from(is_won == (evaluation.value > 0)), all + 1);
            let index = (0..moves).max_by_key(|&index| evaluation.policy[index]).unwrap();
            let mut safe = position.size().columns().flat_map(|column| position.play(column));
            let next = safe.by_ref().filter(|next| !next.can_win_now()).nth(index).unwrap();
            found += u32::from(solver.solve(&next).unwrap().get() < 0);
            wins += u32::from(is_won);
        }
        assert!(all > 100 && 100 * right >= 75 * all, "{width}x{height}: {right} of {all}");
        assert!(100 * found >= 75 * wins, "{width}x{height}: {found} of {wins}");
    }
}
