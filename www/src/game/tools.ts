import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconBulb,
  IconHandFinger,
  IconRefresh,
} from "@tabler/icons-preact";
import type { HelpKind } from "knight-spirit";
import { ARROWS, focusBoard } from "../board/focus";
import { useKeys } from "../browser/keys";
import type { ButtonProps } from "../parts/button";
import { words } from "../words";
import type { Game } from "./use-game";

type Tool = "undo" | "redo" | "restart" | "nudge" | "hint";

export function toolsOf(game: Game): Record<Tool, ButtonProps> {
  const { view, search, ask, undo, redo, restart } = game;
  const { tools } = words();
  const disabled = view.board.solved || (search.problem && search.problem.code !== "stopped");
  const help = (kind: HelpKind) => (event: MouseEvent) => {
    // If the focus stayed on the button, an accidental Space would ask for more help.
    if (event.detail > 0) focusBoard();
    ask(kind);
  };
  return {
    undo: { label: tools.undo, icon: IconArrowBackUp, disabled: view.moves === 0, onPress: undo },
    redo: { label: tools.redo, icon: IconArrowForwardUp, disabled: !view.canRedo, onPress: redo },
    restart: {
      label: tools.restart,
      icon: IconRefresh,
      disabled: !view.canRestart,
      onPress: restart,
    },
    nudge: { label: tools.nudge, icon: IconHandFinger, disabled, onPress: help("nudge") },
    hint: { label: tools.hint, icon: IconBulb, disabled, onPress: help("hint") },
  };
}

/** The keys that every playable board has. */
export function useGameKeys(game: Game): void {
  // While a solution is open, the arrows step through that.
  const arrows = game.help?.kind === "solution" ? [] : ARROWS;
  useKeys({
    ...Object.fromEntries([...arrows, "j"].map((key) => [key, focusBoard])),
    h: () => game.ask("hint"),
    u: game.undo,
    y: game.redo,
    r: game.restart,
    "ctrl+z": game.undo,
    "ctrl+y": game.redo,
    "ctrl+shift+z": game.redo,
  });
}
