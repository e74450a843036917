/** Runs searches off the page's thread. Positions and answers cross as plain data. */
import { expose } from "comlink";
import { type Board, initSync, runMethod, Solver } from "knight-spirit";
import { withBoard } from "../engine";

let solver: Solver;

/** Turns a question about a board into one about a position. */
function about<Rest extends unknown[], Answer>(
  question: (board: Board, ...rest: Rest) => Answer,
): (position: string, ...rest: Rest) => Answer {
  return (position, ...rest) => withBoard(position, (board) => question(board, ...rest));
}

const searcher = {
  async start(
    module: WebAssembly.Module,
    lifeline: string,
    onProgress: (share: number | null) => void,
  ): Promise<void> {
    initSync({ module });
    solver = new Solver((share) => void onProgress(share));
    // Held for as long as this worker lives, which lets the page notice a death that fires no event.
    await new Promise<void>((held) => {
      const forever = (): Promise<never> => new Promise(() => held());
      (navigator.locks?.request(lifeline, forever) ?? Promise.reject()).catch(held);
    });
  },
  par: about((board) => solver.solve(board).length),
  analyse: about((board) => solver.analyse(board)),
  solution: about((board, rank: number) => solver.solution(board, rank)),
  hint: about((start, moves: string[]) => solver.hint(start, moves)),
  /** As two lists of strings: the page would take too long to receive an object for each move. */
  review: about((start, line: string[]) => {
    const { par, moves } = solver.review(start, line);
    const better = moves.map(({ isBest, best }) => (isBest ? "" : best.join(" ")));
    return { par, positions: moves.map(({ position }) => position), better };
  }),
  summary: about(
    (start, moves: string[], assisted: boolean) => solver.review(start, moves, assisted).summary,
  ),
  runMethod: about((board, name: string, nodes: number) => runMethod(name, board, nodes)),
};

export type Searcher = typeof searcher;

expose(searcher);
