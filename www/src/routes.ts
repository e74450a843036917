/** The screens' addresses. */
import { signal } from "@preact/signals";
import { Board, Editor, type PuzzleView, randomPuzzle, today } from "knight-spirit";
import { reason, viewOf, withBoard } from "./engine";
import { changePlayer, readPlayer } from "./player";

export type Route =
  | { screen: "loading" | "play" | "review" | "levels" | "free" | "help" }
  | { screen: "archive"; date: string }
  | { screen: "solver"; position: string; turned: boolean }
  | { screen: "broken"; problem: string }
  | { screen: "lost"; problem: string };

/** `visit` counts arrivals, so that each starts its screen afresh. */
export const current = signal<{ route: Route; visit: number }>({
  route: { screen: "loading" },
  visit: 0,
});

/** The last random puzzle, whose par needs no search. */
export const dealt = signal({ letters: "", par: 0 });

/** Marks a step of the history that has been visited: coming back does not restart its game. */
const SEEN = "seen";
const SEVENTH_GUEST = "00000/10000/11*00/11110/11111";

export function addressOf({ date, level, letters }: PuzzleView): string {
  if (date) return `#/daily/${date}`;
  return level ? `#/level/${level}` : `#/play/${letters}`;
}

export function go(address: string): void {
  if (location.hash === address) arrive();
  else location.hash = address;
}

/** Goes to a game as it stands, even a finished one. */
export function returnTo(address: string): void {
  history.pushState(SEEN, "", address);
  setTimeout(arrive);
}

export function playRandom(par: number): void {
  const { letters } = viewOf(randomPuzzle(par));
  dealt.value = { letters, par };
  go(`#/play/${letters}`);
}

export function absolute(address: string): string {
  return new URL(address, location.href).href;
}

/** Changes the address without adding a step for Back. */
export function rewriteAddress(address: string): void {
  history.replaceState(history.state, "", address);
}

export function followAddress(): void {
  addEventListener("hashchange", ({ oldURL }) => {
    arrive();
    // A link such as `#/daily` led back to where it was pressed, which is no step for Back.
    if (oldURL === location.href) history.back();
  });
  arrive();
}

function arrive(): void {
  const isReturn = history.state === SEEN;
  history.replaceState(SEEN, "");
  current.value = { route: tryEnter(isReturn), visit: current.value.visit + 1 };
}

function tryEnter(isReturn: boolean): Route {
  try {
    return enter(isReturn);
  } catch (error) {
    return { screen: "lost", problem: reason(error) };
  }
}

function enter(isReturn: boolean): Route {
  const redirect = (address: string): Route => {
    rewriteAddress(address);
    return enter(isReturn);
  };
  const [name, ...rest] = decodeURIComponent(location.hash).split(/[#/]/).filter(Boolean);
  const isReview = rest.at(-1) === "review";
  const argument = (isReview ? rest.slice(0, -1) : rest).join("/");

  switch (name) {
    case undefined: {
      const puzzle = readPlayer().resume();
      return redirect(puzzle ? addressOf(puzzle) : "#/daily");
    }
    case "levels":
    case "free":
    case "help":
      return { screen: name };
    case "archive":
      readPlayer().month(argument || today());
      return { screen: name, date: argument || today() };
    case "solver":
    case "7th-guest": {
      const turned = name === "7th-guest";
      const position = argument || (turned ? SEVENTH_GUEST : viewOf(Board.goal()).position);
      new Editor(position).free();
      return { screen: "solver", position, turned };
    }
    case "daily":
    case "level":
    case "play":
      if (name === "daily" && !argument) return redirect(`#/daily/${today()}`);
      return changePlayer((player) => {
        if (name === "daily") player.openDaily(argument);
        else if (name === "level") player.openLevel(Number(argument));
        else withBoard(argument, (board) => player.open(board));

        const { board, puzzle } = player.game();
        if (isReview && puzzle.best) return { screen: "review" };
        if (isReview) rewriteAddress(addressOf(puzzle));
        if (board.solved && !isReturn && name !== "daily") player.restart();
        return { screen: "play" };
      });
    default:
      throw new Error("there is no such page");
  }
}
