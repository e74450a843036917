/** Saves far larger than usual, played out by the package itself. */
import { readFileSync } from "node:fs";
import { Board, initSync, Player, Solver } from "../../pkg/knight_spirit.js";
import { lettersOf, PAR_39 } from "./support";

initSync({ module: readFileSync(new URL("../../pkg/knight_spirit_bg.wasm", import.meta.url)) });

export const LAST_DAY = new Date(2036, 10, 29, 12);

/** A seeded source of whole numbers below a limit (Park and Miller's generator). */
export function randomFrom(seed: number) {
  let state = seed;
  return (limit: number) => {
    state = (state * 48271) % 0x7fffffff;
    return state % limit;
  };
}

/** Ten years of dailies up to LAST_DAY, and a game at PAR_39 that wanders and is then finished. */
export function largeSave(wandering: number) {
  const [player, solver, random] = [new Player(), new Solver(), randomFrom(1)];
  const finish = () => {
    for (const move of solver.solve(Board.parse(player.game().board.position))) player.play(move);
  };

  const RealDate = Date;
  for (let day = new Date(2026, 10, 30, 12); day <= LAST_DAY; day.setDate(day.getDate() + 1)) {
    globalThis.Date = class extends RealDate {
      constructor() {
        super(day);
      }
    };
    player.openDaily(day.toLocaleDateString("sv"));
    finish();
  }
  globalThis.Date = RealDate;

  player.open(Board.parse(PAR_39));
  for (let game = player.game(); game.moves < wandering; game = player.game()) {
    const jumpers = game.board.squares.filter(({ canJump }) => canJump);
    player.play(jumpers[random(jumpers.length)].name);
  }
  finish();
  return {
    save: player.save(),
    moves: player.game().moves,
    address: `#/play/${lettersOf(PAR_39)}`,
  };
}
