// Times the built package (`make pkg`) beside native baselines, and prints Markdown tables.
// PEER_ARTICLE may name the article's program, which reads the SCOI2005 format.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Board, initSync, randomPuzzle, Solver } from "../pkg/knight_spirit.js";

const QUESTIONS = ["solve", "bestMoves", "analyse"];
const ARTICLE_BOARDS = 200;
const SEEDS = 200;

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

/** The positions of a file in tests/data whose par passes a test. */
function positions(file, hasPar = () => true) {
  const lines = readFileSync(path(`../tests/data/${file}`), "utf8")
    .trim()
    .split("\n");
  const rows = lines.slice(1).map((line) => line.split("\t"));
  return rows.filter(([, par]) => hasPar(Number(par))).map(([position]) => position);
}

function ask(solver, question, position) {
  const board = Board.parse(position);
  const ms = time(() => solver[question](board));
  board.free();
  return ms;
}

function askFresh(question, position) {
  const solver = new Solver();
  const ms = ask(solver, question, position);
  solver.free();
  return ms;
}

/** Asks in a new process, whose engine has yet to compile and optimise anything. */
function askCold(question, position) {
  return Number(run(process.execPath, [path("wasm.mjs"), question, position]));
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
    const [warm, cold] = [askFresh, askCold].map((how) => (position) => how(question, position));
    race(work, slowest(ordinary, 5, warm), peer, 1);
    race(`${work}, cold`, slowest(hardest, 3, cold), peer, 1);
  }
  memoryBudget("memory, par ≤ 20", memory.buffer.byteLength, 8);
}

function deepestPositions(peer) {
  const plainBfs = { name: "plain BFS", ms: Number(cargo("bench --bench solver -- --plain-bfs")) };
  const deepest = positions("positions.tsv", (par) => par === 39);
  const cold = slowest(deepest, 3, (position) => askCold("solve", position));
  race(
    `\`solve\`, a fresh \`Solver\`, the ${deepest.length} of par 39, slowest, cold`,
    cold,
    plainBfs,
    15,
  );

  const solver = new Solver();
  for (const position of deepest) ask(solver, "analyse", position);
  for (const question of ["solve", "bestMoves"]) {
    const ms = slowest(positions("positions.tsv"), 5, (position) =>
      ask(solver, question, position),
    );
    race(`\`${question}\` once the table exists, slowest`, ms, peer, 10);
  }
  memoryBudget("memory, any position", memory.buffer.byteLength, 64);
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
const [coldQuestion, coldPosition] = process.argv.slice(2);
if (coldQuestion) {
  console.log(askFresh(coldQuestion, coldPosition));
} else {
  const peer = article();
  heading("The solver, in WebAssembly");
  ordinaryPositions(peer);
  deepestPositions(peer);
  heading(`\`randomPuzzle\`, in WebAssembly, ${SEEDS} seeds`);
  randomPuzzles();
}
