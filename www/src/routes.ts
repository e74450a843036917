/** Turns the address into a screen, and opens the puzzle that it names. */
import { signal } from "@preact/signals";
import type { Problem, PuzzleView } from "knight-spirit";
import { Board, Editor, Player, today } from "knight-spirit";
import { type Address, addressOf, readings } from "./address";
import { lend, problemOf } from "./bindings";
import { keptInHistory, onNavigation, rewriteAddress } from "./browser/history";
import { viewOf, withBoard } from "./engine";
import { notify } from "./notices";
import { savedPlayer } from "./player";
import type { Words } from "./words";

export type Route =
  | { screen: "starting"; says: keyof Words["start"] }
  | { screen: "levels" | "free" }
  | { screen: "help"; topic: string }
  | { screen: "play"; puzzle: PuzzleView; turned: boolean }
  | { screen: "review"; puzzle: PuzzleView; turned: boolean; line: string[] }
  | { screen: "chapter"; number: number }
  | { screen: "archive"; date: string }
  | { screen: "solver"; letters: string; turned: boolean }
  | { screen: "embed"; letters: string; turned: boolean }
  | { screen: "learn"; argument: string }
  | { screen: "lost"; problem?: Problem };

/** `visit` counts arrivals, so that each starts its screen afresh. */
export const current = signal<{ route: Route; visit: number }>({
  route: { screen: "starting", says: "loading" },
  visit: 0,
});

export function followAddress(): void {
  onNavigation((isReturn) => {
    current.value = { route: routeOf(location.hash, isReturn), visit: current.value.visit + 1 };
  });
}

function routeOf(hash: string, isReturn: boolean): Route {
  let problem: Problem | undefined;
  try {
    for (const address of readings(hash)) {
      try {
        return enter(address, isReturn);
      } catch (error) {
        problem = problemOf(error);
      }
    }
  } catch {
    // The address has an invalid percent escape.
  }
  return { screen: "lost", problem };
}

/** Throws if the address names nothing. */
function enter(address: Address, isReturn: boolean): Route {
  const { name, argument } = address;
  const redirect = (hash: string): Route => {
    rewriteAddress(hash);
    return routeOf(hash, isReturn);
  };
  // Before the player is touched, as an embedded board leaves the saves alone.
  if (name === "embed") {
    return { screen: name, letters: viewOf(argument).letters, turned: address.flags.has("turned") };
  }
  const player = savedPlayer().read();

  switch (name) {
    case undefined: {
      const puzzle = player.resume();
      return redirect(puzzle ? addressOf(puzzle) : "#/daily");
    }
    case "levels":
    case "free":
      return { screen: name };
    case "help":
      return { screen: name, topic: argument };
    case "learn":
      return { screen: name, argument };
    case "chapter":
      if (!player.chapters()[Number(argument) - 1]) break;
      return { screen: name, number: Number(argument) };
    case "archive":
      return { screen: name, date: player.month(argument || today()).date };
    case "solver":
    case "7th-guest": {
      const letters = argument || classicLetters(player, name);
      new Editor(letters).free();
      return { screen: "solver", letters, turned: name === "7th-guest" };
    }
    case "daily":
    case "level":
    case "play":
      if (name === "daily" && !argument) return redirect(`#/daily/${today()}`);
      return openGame(address, isReturn);
  }
  throw new Error("no such page");
}

function openPuzzle(player: Player, { name, argument }: Address): void {
  if (name === "daily") player.openDaily(argument || today());
  else if (name === "level") player.openLevel(Number(argument));
  else withBoard(argument, (board) => player.open(board));
}

/** The letters of the puzzle that an address opens. Throws if it opens none. */
export function lettersAt(address: Address): string {
  const { name = "", argument } = address;
  // The learning screen's lesson and switches each have a hyphen.
  const parts = argument.split("/").filter((part) => name !== "learn" || !part.includes("-"));
  const letters = parts.join("/");
  if (letters && ["play", "solver", "embed", "learn", "7th-guest"].includes(name)) return letters;
  // A new player leaves the visitor's saves alone.
  return lend(new Player(), (player) => {
    if (name === "7th-guest") return classicLetters(player, name);
    if (name !== "daily" && name !== "level") throw new Error("the address names no puzzle");
    openPuzzle(player, address);
    return player.puzzle().letters;
  });
}

/** The letters of the classic with this name, or else of the standard goal. */
function classicLetters(player: Player, name: string): string {
  return (player.shelf().find((puzzle) => puzzle.name === name) ?? viewOf(Board.goal())).letters;
}

function openGame(address: Address, isReturn: boolean): Route {
  const { argument, flags } = address;
  const store = savedPlayer();
  store.changeUnsaved((player) => openPuzzle(player, address));
  if (argument === today()) notify("daily");

  const [puzzle, turned] = [store.read().puzzle(), flags.has("turned")];
  if (flags.has("review")) {
    // Kept, so that Back shows the same game after a retry has replaced it.
    const line = keptInHistory(() =>
      store.read().finishedMoves(flags.has("best") ? "best" : undefined),
    );
    if (line) return { screen: "review", puzzle, turned, line };
    rewriteAddress(addressOf(puzzle, turned));
  }
  if (!isReturn && puzzle.best) store.change((player) => player.restartFinished());
  return { screen: "play", puzzle, turned };
}
