/** A walk through every screen, in its wordiest states. It reads no words, so it suits any language. */
import { saveAfterLevels, shelf } from "./engine";
import { DETOUR, type Game, GUARINI, lettersOf, PAR_7, saveOf, WANDER } from "./support";

/** A finished daily, which the tour replays so that its first finish is told too. */
const DAILY = "bbbbbwwbbbwwwbebwwwbwwwbw daily=2026-12-07 touched=1";
const DAILY_LINE = "d1,c3,a2,b4,d5,c3";

export interface Stop {
  name: string;
  hasBoard: boolean;
}

export async function tour(game: Game, check: (stop: Stop) => Promise<void>) {
  const { page } = game;
  /** Checks the screen once it shows `sign`. */
  const stop = async (name: string, sign = "h1") => {
    await page.locator(sign).first().waitFor({ state: "attached" });
    await check({ name, hasBoard: await game.board.isVisible() });
  };
  const visit = async (address: string, sign?: string) => {
    await game.visit(address);
    await stop(address, sign);
  };
  const standard = lettersOf(PAR_7);
  await game.plant(
    saveOf(
      ...saveAfterLevels(9).split("\n").slice(1, -2),
      `${standard} touched=1 moves=${WANDER} best=${DETOUR} kept moves=a5,b3`,
      `${DAILY} moves=${DAILY_LINE} best=${DAILY_LINE} first=${DAILY_LINE} first-assisted`,
    ),
  );

  await game.visit("#/level/1");
  await stop("the first lesson");
  await game.tap("e5");
  await stop("a wrong tap in the first lesson");
  for (const number of [3, 4, 7, 10, 11, 21, 31, 51, 60]) await visit(`#/level/${number}`);

  await visit(`#/play/${standard}`, ".offers");
  await game.type("l", "g");
  await stop("a nudge off par, with links", ".status strong");
  await game.type("h");
  await stop("a hint off par", "[data-hint]");
  await game.tap("a1");
  await stop("a wrong tap beside that hint");
  await game.type("s");
  await stop("the solution", ".moves li");
  await game.visit("#/level/19");
  await game.type("h");
  await stop("a hint with a tempting alternative", ".contrast");
  await visit(`#/play/${GUARINI}`);
  await game.type("l");
  await stop("an untangled board", "[data-untangled]");
  await game.tap("a1");
  await stop("a knight with a choice", "[data-landing]");
  await visit(`#/play/${shelf("picture")[0].letters}`);
  await visit("#/play/beb-eee-wew/to/bew-eee-web", ".helpers [aria-disabled=true]");

  await visit("#/daily/2026-12-07", ".tools:not(:has([aria-disabled=true]))");
  await visit(`#/play/${standard}/review/best`, ".routes .best");
  await game.type("ArrowRight");
  await stop("the review of a park", ".moves li:nth-child(2) [aria-current=true]");

  await visit("#/7th-guest", "[data-best]");
  await page.locator(".tools .primary").click();
  await stop("the solver's steps", ".moves li");
  await visit(`#/solver/${standard}`, "[data-best]");
  await game.tap("a5");
  await stop("the solver with a wrong count");

  for (const screen of ["levels", "chapter/1", "archive/2026-12-07", "nowhere"]) {
    await visit(`#/${screen}`);
  }
  for (const screen of ["free", "help"]) {
    await game.visit(`#/${screen}`);
    await page.locator("summary").click();
    await stop(screen);
  }
}
