/** Turns the engine's reasons for a best move, and against a mistake, into sentences. */
import type { Explanation, Flaw } from "knight-spirit";
import { ends } from "../engine";
import { words } from "../words";

export function describeReason({ reason, move }: Explanation): string {
  const { reasons } = words();
  const { from, to } = ends(move);
  switch (reason.code) {
    case "last":
      return reasons.last;
    case "chain":
      return reasons.chain(from, reason.followers);
    case "home-then":
      return reasons.homeThen(from, reason.next);
    case "prepares":
      if (reason.next.stray === from) return reasons.goesRound(reason.next);
      return reason.next.moves === 2 ? reasons.frees(reason.next) : reasons.leads(reason.next);
    case "makes-room":
      return reasons.makesRoom(from, reason.knight);
    case "goes-on":
      return reasons.goesOn(to, reason.square);
  }
}

export function describeFlaw({ cause, route }: Flaw): string {
  const { flaws } = words();
  const [mistake = "", ...rest] = route;
  const then = rest.map((move) => ends(move).from);
  switch (cause.code) {
    case "stalls":
      return flaws.stalls(then, cause.moves, cause.left);
    case "passes-up":
      return flaws.passesUp(cause.stray);
    case "parks":
      return flaws.parks(ends(mistake).to);
    case "costs-later":
      return flaws.costsLater(then, cause.left);
    case "blocks":
      return flaws.blocks(cause.knight, ends(mistake).to);
    case "wrong-way":
      return flaws.wrongWay(cause.to);
  }
}
