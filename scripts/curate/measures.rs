//! What makes a puzzle good, and how hard it is. `tests/puzzles.rs` checks the lists with these.

use knight_spirit::{Move, MoveKind, Puzzle};

/// One move of an optimal solution.
#[derive(Clone, Copy)]
pub struct Step {
    pub kind: MoveKind,
    /// Whether its knight lands where the goal has the other colour.
    pub lands_wrong: bool,
    /// Whether no move, other than jumping straight back, leaves fewer knights astray.
    is_greedy: bool,
    /// The mistakes that leave no more knights astray than this move does.
    temptations: usize,
}

pub struct Measures {
    /// How many solutions are optimal.
    pub solutions: usize,
    /// Whether always leaving the fewest knights astray misses par, however ties are broken.
    pub defeats_greed: bool,
    /// The easiest optimal solution.
    pub steps: Vec<Step>,
}

/// Ordered by its fields in turn, since par alone says little of how hard a puzzle feels.
#[derive(PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Difficulty {
    pub wrong_landings: usize,
    pub temptations: usize,
    pub par: usize,
}

impl Measures {
    /// Measures `start`, given all of its optimal `solutions`.
    pub fn of(start: Puzzle, solutions: &[Vec<Move>]) -> Self {
        let replay = |moves: &Vec<Move>| start.replay(moves).expect("a solution is legal");
        let lines: Vec<_> = solutions.iter().map(replay).collect();
        let is_best = |depth: usize, next| lines.iter().any(|line| line[depth + 1] == next);
        let steps_of = |(moves, line): (&Vec<Move>, &Vec<Puzzle>)| -> Vec<_> {
            let step = |depth| Step::of(&moves[..=depth], line[depth], |it| is_best(depth, it));
            (0..moves.len()).map(step).collect()
        };
        let steps: Vec<_> = solutions.iter().zip(&lines).map(steps_of).collect();
        Self {
            solutions: solutions.len(),
            defeats_greed: !steps.iter().any(|line| line.iter().all(|step| step.is_greedy)),
            steps: steps.into_iter().min_by_key(|line| difficulty(line)).expect("it is solvable"),
        }
    }

    /// One optimal solution, which greedy play does not find.
    pub fn is_good(&self) -> bool {
        self.solutions == 1 && self.defeats_greed
    }

    pub fn count(&self, kind: MoveKind) -> usize {
        self.steps.iter().filter(|step| step.kind == kind).count()
    }

    pub fn difficulty(&self) -> Difficulty {
        difficulty(&self.steps)
    }
}

impl Step {
    /// The last of `moves`, which is played in `puzzle`. `is_best` knows where the best moves lead.
    fn of(moves: &[Move], puzzle: Puzzle, is_best: impl Fn(Puzzle) -> bool) -> Self {
        let (&jump, earlier) = moves.split_last().expect("there is a move");
        let back = earlier.last().map(|last| last.reversed());
        let rivals = || puzzle.successors().filter(|&(it, _)| Some(it) != back).map(|(_, it)| it);
        let astray = puzzle.play(jump).expect("a solution is legal").strays().len();
        let kind = puzzle.kind_of(jump);
        Self {
            kind,
            lands_wrong: matches!(kind, MoveKind::Shift | MoveKind::Park)
                && puzzle.goal().taken().contains(jump.to),
            is_greedy: rivals().all(|it| it.strays().len() >= astray),
            temptations: rivals().filter(|&it| it.strays().len() <= astray && !is_best(it)).count(),
        }
    }
}

fn difficulty(steps: &[Step]) -> Difficulty {
    Difficulty {
        wrong_landings: steps.iter().filter(|step| step.lands_wrong).count(),
        temptations: steps.iter().map(|step| step.temptations).sum(),
        par: steps.len(),
    }
}
