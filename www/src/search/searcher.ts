/** The questions that the page asks the solver. Puzzles and answers are plain data. */
import { Board, Player, Solver } from "knight-spirit";
import { lend, problemOf } from "../bindings";

let solver: Solver | undefined;
let onProgress: ((share: number) => void) | undefined;

export function reportProgressTo(listener: (share: number) => void): void {
  onProgress = listener;
}

/** Makes a function of a board take the board's text instead, as written in links. */
function about<Rest extends unknown[], Answer>(
  question: (solver: Solver, board: Board, ...rest: Rest) => Answer,
): (letters: string, ...rest: Rest) => Promise<Answer> {
  return async (letters, ...rest) => {
    solver ??= new Solver((share) => share !== null && onProgress?.(share));
    const asked = solver;
    try {
      return lend(Board.parse(letters), (board) => question(asked, board, ...rest));
    } catch (error) {
      // An `Error` would lose its code and fields on its way out of the worker.
      throw problemOf(error) ?? error;
    }
  };
}

export const searcher = {
  par: about((solver, board) => solver.solve(board).length),
  analyse: about((solver, board) => solver.analyse(board)),
  solution: about((solver, board, rank: number) => solver.solution(board, rank)),
  hint: about((solver, start, moves: string[]) => solver.hint(start, moves)),
  mistake: about((solver, board, move: string) => solver.explainMistake(board, move)),
  /** As flat lists: the page would take too long to receive an object for each move. */
  review: about((solver, start, line: string[]) => {
    const { moves, ...summary } = solver.review(start, line);
    const positions = moves.map(({ position }) => position);
    const kinds = moves.map(({ kind }) => kind);
    const mistakes = moves.flatMap(({ isBest }, index) => (isBest ? [] : index));
    return { ...summary, positions, kinds, mistakes };
  }),
  grid: about((solver, start, line: string[]) => solver.review(start, line).grid),
  untangle: about((_, board) => board.untangle()),
  /** The letters of a random puzzle that is new to the player whose save this is. */
  deal: async (save: string, par: number) =>
    lend(new Player(), (player) => {
      player.merge(save);
      return lend(player.deal(par), (board) => board.letters());
    }),
};

export type Searcher = typeof searcher;
