/** The learning screen's text, in English. Another language's catalogue has the same type. */
import { formats } from "../../words/format";

export type Words = typeof words;

const { number, counted } = formats("en-GB");
const [moves, nodes] = [counted("move"), counted("node")];

export const words = {
  title: "Watch IDA* solve SCOI2005",
  number,
  nodes,
  searching: "Searching…",
  noNodes: "No threshold up to the limit is high enough for the start, so nothing is searched.",
  link: {
    unknown: (segment: string) => `There is no lesson or switch “${segment}”.`,
    toFirstLesson: "Go to the first lesson",
  },
  guide: {
    name: "Lessons",
    place: (lesson: number, total: number) => `${lesson} of ${total}`,
    previous: "Previous lesson",
    next: "Next lesson",
    toSwitches: "Go to the switches",
  },
  lessons: {
    noBound: {
      title: "Search with no bound",
      text: "Try all paths up to a threshold of 1 move, then 3, then 5. Why odd? Each move changes the gap's colour on a chessboard, and c4 and the centre differ. The first solution is optimal, but takes 1,652 nodes.",
    },
    strays: {
      title: "Count the strays",
      text: "A stray, drawn large, is a knight off its own side. Each must move, so their count, h, is a lower bound. After g moves, a node is cut if g + h is over the threshold. That is IDA*: 38 nodes.",
    },
    tooHigh: {
      title: "A bound that is too high",
      text: "Here h is twice the strays. At node 5 the goal is 5 moves away, but h says 10, so the shortest path is cut. The threshold rises to 13, and the search finds 9 moves where 7 will do.",
    },
    rising: {
      title: "Why the threshold rises",
      text: "Node 22 is the last at threshold 5. Every path was cut, which proves that 5 moves are too few. Step past it: the search starts again at 7, so any solution that it finds there is optimal.",
    },
    bug: {
      title: "The classic bug",
      text: "The code's first line counts the squares that differ, but the last move mends two. Without a “− 1”, h cuts node 68, on the shortest path, and the program answers 8, not 7. If it skips even thresholds, it answers 9.",
    },
    own: {
      title: "Your turn",
      text: "Flip one switch at a time, and watch the code and the count of nodes change. Or paste a position of your own. The page's address keeps both, so you can share it.",
    },
  },
  node: {
    place: (index: number, total: number) => `Node ${number(index)} of ${number(total)}`,
    spoken: (index: number, g: number, h: number) => `Node ${number(index)}: g is ${g}, h is ${h}.`,
    threshold: "threshold",
    path: "Path",
    start: "Start",
    first: (threshold: number) => `The search starts, at threshold ${threshold}.`,
    restarts: (failed: number, threshold: number) =>
      `Threshold ${failed} gave no solution, so the search starts again at ${threshold}.`,
    startNeverCut: "The start is never cut.",
    expanded: (sum: number, threshold: number) =>
      `${sum} is not over ${threshold}, so this node's moves are tried next.`,
    cut: (g: number, h: number, threshold: number) =>
      `Cut: ${moves(g)} played and an estimated ${h} to go exceed ${threshold}.`,
    outOfMoves: "No moves are left and this is not the goal, so the search backtracks.",
    solved: (length: number) => `The goal, in ${moves(length)}.`,
    seeksShorter: "Now it looks for a shorter solution.",
    last: "The search ends here.",
  },
  code: { name: "Pseudocode", tooHigh: "too high" },
  tree: {
    name: "Search tree. Up goes to the parent, down to the first child, left and right to a sibling.",
    thresholds: "Thresholds",
    legend: {
      sum: "Each number is g + h.",
      expanded: "expanded",
      cut: "cut",
      "out-of-moves": "out of moves",
      solved: "goal",
      folded: "folded subtree",
      coming: "still to come",
    },
  },
  controls: {
    back: "Back",
    step: "Step",
    play: "Play",
    pause: "Pause",
    skipSubtree: "Skip subtree",
    skipIteration: "Skip iteration",
    node: "Node",
    speed: "Speed",
    perSecond: (count: number) => `${nodes(count)}/s`,
    keys: "Keys: ← and → step, P plays, S skips a subtree and I an iteration.",
  },
  result: {
    cost: (count: number, played: number) =>
      `${nodes(count)}: ${moves(played)} tried, plus each iteration's start.`,
    right: (par: number) => `It answers ${par}, the length of a shortest solution.`,
    wrong: (answer: number, par: number) =>
      `Wrong: it answers ${answer}, but a shortest solution has ${moves(par)}.`,
    returnsThreshold: (length: number) =>
      `It returns its threshold, though the solution that it found has ${moves(length)}.`,
    withoutParity: (answer: number) => `With parity off it would answer ${answer}.`,
    missed: (limit: number, par: number) =>
      `Wrong: it finds nothing within ${moves(limit)}, but a shortest solution has ${par}.`,
    overLimit: (limit: number, par: number) =>
      `It stops at ${moves(limit)} with no solution. That is right, as the shortest has ${par}.`,
    gaveUp: "The search reaches its budget of nodes and gives up, though a solution exists.",
  },
  switches: {
    title: "Switches",
    about: "Each choice shows how many nodes the search takes with it.",
    wrong: "wrong answer",
    stops: "stops at 15 moves",
    whenOn: (count: string) => `on: ${count}`,
    whenOff: (count: string) => `off: ${count}`,
    more: "More switches",
    groups: {
      bound: "The bound, h",
      strategy: "The threshold",
      order: "Order of moves",
      pruning: "Pruning",
    },
    values: {
      bound: {
        none: "None",
        strays: "Strays",
        patterns: "Pattern database",
        squares: "Squares that differ, less one",
        uncorrected: "Squares that differ: the bug",
        doubled: "Twice the strays",
      },
      strategy: { "ida-star": "Rises: IDA*", "branch-and-bound": "Falls: branch and bound" },
      order: {
        reading: "By square, from the top left",
        "first-article": "As in the first article",
        "second-article": "As in the second article",
      },
    },
    parity: "Step the threshold by two (parity)",
    neverBack: "Never jump straight back",
    boundsStart: "Test g + h at the start too",
    contest: "Stop at 15 moves, as the contest does",
  },
  position: {
    title: "Position",
    field: "Type or paste five rows: 1 black, 0 white, * the gap.",
    examples: { sample: "Contest sample", deep: "Par 15", deeper: "Par 20" },
    edit: "Set one up on a board",
  },
  methods: {
    title: "Methods compared",
    about:
      "This puzzle is the contest problem SCOI2005: print the fewest moves, or −1 if they are over 15. Two articles solve it. Press a method to set the switches to it.",
    names: {
      deepening: "Iterative deepening, no bound",
      misplaced: "Textbook IDA*",
      article: "First article: IDA*",
      "second-article": "Second article: branch and bound",
      bidirectional: "Bidirectional search",
      patterns: "IDA* with a pattern database",
      auto: "The solver: larger databases as needed",
    },
    budget: (budget: number) =>
      `Each method may search ${nodes(budget)}, and building a database counts as none. The bars are logarithmic. The last two methods can't be watched.`,
  },
};
