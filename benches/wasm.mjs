// Times the built package (`make pkg`) beside native baselines, and prints Markdown tables.
// PEER_ARTICLE may name the article's program, which reads the SCOI2005 format.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Board, initSync, randomPuzzle, Solver } from "../pkg/knight_spirit.js";

const QUESTIONS = ["solve", "bestMoves", "analyse"];
const ARTICLE_BOARDS = 200;
const SEEDS = 200;
const REVIEW_MOVES = 500;
const CLASSICS = ["1*1/***/0*0", "111/***/***/000", "1###/***0/10*#/**##"];
const SPARSE = "11111***/11******/********/********/********";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const run = (program, args, input) =>
  execFileSync(program, args, { cwd: path(".."), encoding: "utf8", input });
const cargo = (words) => run("cargo", ["--quiet", ...words.split(" ")]);

function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median of some measurements, so that a busy machine is not taken for a slow position. */
const median = (runs, measure) =>
  Array.from({ length: runs }, measure).sort((a, b) => a - b)[runs >> 1];
const slowest = (positions, runs, measure) =>
  Math.max(...positions.map((position) => median(runs, () => measure(position))));

const duration = (ms) => {
  if (ms >= 1000) return `${(ms / 1000).toFixed(2)}s`;
  return ms >= 1 ? `${ms.toFixed(2)}ms` : `${(ms * 1000).toFixed(2)}µs`;
};
const verdict = (target, isMet) => `${target}: ${isMet ? "met" : "MISSED"}`;
const row = (work, measured, beside = "", target = "") =>
  console.log(`| ${work} | ${measured} | ${beside} | ${target} |`);

function heading(title) {
  console.log(`\n### ${title}\n`);
  row("Work", "Measured", "Beside", "Target");
  row("---", "---", "---", "---");
}

/** Our time beside a peer's, which should be at least `target` times as long. */
function race(work, ours, peer, target) {
  if (!peer) return row(work, duration(ours), "set PEER_ARTICLE to compare");
  const ratio = peer.ms / ours;
  const beside = `${peer.name} ${duration(peer.ms)}: ${ratio.toFixed(1)}×`;
  row(work, duration(ours), beside, verdict(`${target}×`, ratio >= target));
}

function memoryBudget(work, bytes, limit) {
  const megabytes = bytes / 1e6;
  row(work, `${megabytes.toFixed(1)} MB`, "", verdict(`${limit} MB`, megabytes <= limit));
}

/** The rows of a file in tests/data. */
function rows(file) {
  const lines = readFileSync(path(`../tests/data/${file}`), "utf8")
    .trim()
    .split("\n");
  return lines.slice(1).map((line) => line.split("\t"));
}

/** Its standard positions whose par passes a test. A puzzle here is a position and perhaps a goal. */
const positions = (file, hasPar = () => true) =>
  rows(file).flatMap(([position, par]) => (hasPar(Number(par)) ? [[position]] : []));

/** A game that always steps away from the goal if it can, or one that wanders. */
function game(puzzle, staysDeep) {
  const [solver, moves] = [new Solver(), []];
  let [board, seed] = [Board.parse(...puzzle), 1];
  while (moves.length < REVIEW_MOVES) {
    const back = moves.at(-1)?.split("-").reverse().join("-");
    const onward = board.legalMoves().filter((move) => move !== back);
    const best = staysDeep ? solver.bestMoves(board) : [];
    const away = onward.filter((move) => !best.includes(move));
    const choices = away.length > 0 ? away : onward;
    seed = (seed * 48271) % 2147483647;
    moves.push(choices[seed % choices.length]);
    board = board.play(moves.at(-1));
  }
  return moves;
}

/** The slowest hint after the first, in a game that follows them but for every fourth move. */
function laterHints(solver, start) {
  let [board, worst] = [start, 0];
  let { solution } = solver.hint(start, []);
  for (const moves = []; moves.length < 20; ) {
    const [best] = solution.moves;
    const other = board.legalMoves().find((move) => move !== best);
    moves.push(moves.length % 4 === 3 ? other : best);
    board = board.play(moves.at(-1));
    const hint = () => {
      solution = solver.hint(start, moves).solution;
    };
    worst = Math.max(worst, time(hint));
  }
  return worst;
}

function askFresh(question, puzzle, moves = []) {
  const [solver, board] = [new Solver(), Board.parse(...puzzle)];
  const ms =
    question === "laterHints"
      ? laterHints(solver, board)
      : time(() => solver[question](board, moves));
  solver.free();
  board.free();
  return ms;
}

/**
 * The slowest time and the most memory, when each is asked in a new process, whose engine has yet to
 * compile and optimise anything.
 */
function askCold(question, puzzles, moves = () => []) {
  let bytes = 0;
  const jobs = puzzles.map((puzzle) => JSON.stringify([question, puzzle, moves(puzzle)]));
  const ms = slowest(jobs, 3, (job) => {
    const answer = JSON.parse(run(process.execPath, [path("wasm.mjs"), job]));
    bytes = Math.max(bytes, answer.bytes);
    return answer.ms;
  });
  return { ms, bytes };
}

function article() {
  if (!process.env.PEER_ARTICLE) return undefined;
  const boards = cargo(
    `run --release --bin knights -- generate --par 15 --count ${ARTICLE_BOARDS} --seed 1 --format scoi`,
  );
  const ms = time(() => run(process.env.PEER_ARTICLE, [], boards)) / ARTICLE_BOARDS;
  return { name: "the article on one par-15 board", ms };
}

function ordinaryPositions(peer) {
  const hardest = positions("hardest.tsv");
  const ordinary = [...hardest, ...positions("positions.tsv", (par) => par <= 20)];
  for (const question of QUESTIONS) {
    const work = `\`${question}\`, a fresh \`Solver\`, par ≤ 20, slowest`;
    const warm = slowest(ordinary, 5, (puzzle) => askFresh(question, puzzle));
    race(work, warm, peer, 1);
    race(`${work}, cold`, askCold(question, hardest).ms, peer, 1);
  }
  memoryBudget("memory, par ≤ 20", memory.buffer.byteLength, 8);
  for (const start of CLASSICS) {
    race(`\`solve\`, ${start} to its swap, cold`, askCold("solve", [[start, "swap"]]).ms, peer, 1);
  }
}

function coldRace(work, { ms, bytes }, peer, target, megabytes) {
  race(`${work}, slowest, cold`, ms, peer, target);
  memoryBudget("its memory", bytes, megabytes);
}

function deepestPositions(peer) {
  const plainBfs = { name: "plain BFS", ms: Number(cargo("bench --bench solver -- --plain-bfs")) };
  const deepest = positions("positions.tsv", (par) => par === 39);
  for (const question of ["solve", "bestMoves"]) {
    const work = `\`${question}\`, the ${deepest.length} of par 39`;
    coldRace(work, askCold(question, deepest), plainBfs, 90, 12);
  }
  const others = rows("puzzles.tsv")
    .filter(([start, , par]) => start.length === 29 && Number(par) >= 40)
    .map(([start, goal]) => [start, goal]);
  coldRace("`hint`, other 5×5 goals, par 40 to 47", askCold("hint", others), plainBfs, 60, 16);

  const some = deepest.filter((_, index) => index % 6 === 0);
  race("each later `hint`, par 39, slowest", askCold("laterHints", some).ms, peer, 1);
  race("each later `hint`, other goals, slowest", askCold("laterHints", others).ms, peer, 1);

  // These should be no slower than building the exact table first, which is 13 times plain BFS.
  coldRace("`analyse`, par 39", askCold("analyse", deepest), plainBfs, 13, 64);
  for (const staysDeep of [false, true]) {
    const work = `\`review\`, ${REVIEW_MOVES} ${staysDeep ? "worst" : "random"} moves from par 39`;
    const measured = askCold("review", some.slice(0, 4), (puzzle) => game(puzzle, staysDeep));
    coldRace(work, measured, plainBfs, 13, 64);
  }
}

function sparseBoard() {
  const reports = [];
  const solver = new Solver(() => reports.push(performance.now()));
  const start = performance.now();
  solver.solve(Board.parse(SPARSE, [...SPARSE].reverse().join("")));
  row("`solve`, seven knights on 5×8, to the half turn", duration(performance.now() - start));
  const waits = reports.map((at, index) => at - (reports[index - 1] ?? start));
  const longest = Math.max(...waits);
  row("its longest wait for progress", duration(longest), "", verdict("500ms", longest <= 500));
}

function randomPuzzles() {
  for (let par = 1; par <= 39; par++) {
    const times = Array.from({ length: SEEDS }, (_, seed) =>
      median(3, () => time(() => randomPuzzle(par, seed).free())),
    );
    const mean = times.reduce((sum, ms) => sum + ms) / SEEDS;
    row(`par ${par}`, `mean ${duration(mean)}, slowest ${duration(Math.max(...times))}`);
  }
}

const { memory } = initSync({ module: readFileSync(path("../pkg/knight_spirit_bg.wasm")) });
const [job] = process.argv.slice(2);
if (job) {
  console.log(
    JSON.stringify({ ms: askFresh(...JSON.parse(job)), bytes: memory.buffer.byteLength }),
  );
} else {
  const peer = article();
  heading("The solver, in WebAssembly");
  ordinaryPositions(peer);
  deepestPositions(peer);
  sparseBoard();
  heading(`\`randomPuzzle\`, in WebAssembly, ${SEEDS} seeds`);
  randomPuzzles();
}
