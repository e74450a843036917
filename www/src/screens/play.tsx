/** A game in play: a level, a daily or any position. */
import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconBulb,
  IconRefresh,
  IconRoute,
  IconX,
} from "@tabler/icons-preact";
import type { GameView } from "knight-spirit";
import type { JSX } from "preact";
import { Board, focusBoard } from "../board/board";
import { describeBoard } from "../board/describe";
import { Legend } from "../board/legend";
import { useKeys } from "../keys";
import { Button } from "../parts/button";
import { Figures, Stage } from "../parts/page";
import { Status } from "../parts/status";
import { Stepper } from "../parts/stepper";
import { count, RULES, titleOf } from "../words";
import { onward, Result, Standing, verdict } from "./result";
import { type Game, useGame } from "./use-game";

export function Play(): JSX.Element {
  const game = useGame();
  const { view, hint, guide, isGuided } = game;
  const next = onward(view);
  const text = statusText(game);
  useKeys({
    h: game.askHint,
    u: game.undo,
    y: game.redo,
    r: game.restart,
    s: game.showSolution,
    n: next.go,
    j: focusBoard,
    escape: game.dismissHelp,
    "ctrl+z": game.undo,
    "ctrl+y": game.redo,
    "ctrl+shift+z": game.redo,
  });

  return (
    <Stage
      title={titleOf(view.puzzle)}
      detail={<Standing view={view} />}
      aside={<Figures of={{ Moves: view.moves, Par: view.par }} />}
      board={
        <Board
          view={view.board}
          hint={guide?.next ?? hint?.solution.moves[0]}
          trail={view.board.solved ? [] : view.trail}
          onTap={(square) => square !== view.board.gap && game.play([square])}
        />
      }
      more={<Legend />}
    >
      <div class="message" data-solved={(view.board.solved && !isGuided) || undefined}>
        <Status
          text={text}
          spoken={`${game.lastAction} ${describeBoard(view.board)}`}
          waiting={game.isWaiting}
        />
        {!text && <Caption view={view} />}
        {!isGuided && (view.board.solved ? <Result view={view} /> : <Offers game={game} />)}
      </div>
      {isGuided && (
        <Stepper
          moves={guide?.moves}
          played={guide?.played}
          onSeek={(target) => game.play(guide?.jumpsTo(target) ?? [])}
          onDone={game.dismissHelp}
        >
          <Button look="tool" icon={IconX} label="Close" onPress={game.dismissHelp} />
        </Stepper>
      )}
      <Controls game={game} />
    </Stage>
  );
}

function statusText({ view, hint, guide, refusal, isWaiting }: Game): string | undefined {
  if (view.board.solved) return verdict(view);
  if (refusal) return refusal;
  if (guide) return guide.text;
  if (hint) {
    const { moves } = hint.solution;
    return `Jump ${moves[0]}. ${count(moves.length, "move")} left.`;
  }
  if (isWaiting) return "Thinking…";
  return view.adrift ? "This has become a long way round." : undefined;
}

function Caption({ view }: { view: GameView }): JSX.Element {
  const showsRules = !view.caption || view.puzzle.level === 1;
  return (
    <p class="caption">
      {showsRules && RULES} {view.caption && <strong>{view.caption}</strong>}
    </p>
  );
}

/** Ways back for a player who has left the shortest path. */
function Offers({ game }: { game: Game }): JSX.Element | null {
  const isOffPar = game.hint?.firstMistake !== undefined;
  if (!isOffPar && !game.view.adrift) return null;
  const label = isOffPar ? "Back to my first mistake" : "Back to my last best move";
  return <Button label={label} onPress={game.rewind} />;
}

function Controls({ game }: { game: Game }): JSX.Element {
  const { moves, canRedo, assisted, board } = game.view;
  const hint = (event: MouseEvent): void => {
    // Left on the button after a click, a stray Space would give the next move away.
    if (event.detail > 0) focusBoard();
    game.askHint();
  };
  const tools = [
    { label: "Undo", icon: IconArrowBackUp, disabled: moves === 0, onPress: game.undo },
    { label: "Redo", icon: IconArrowForwardUp, disabled: !canRedo, onPress: game.redo },
    { label: "Restart", icon: IconRefresh, disabled: !moves && !assisted, onPress: game.restart },
    { label: "Hint", icon: IconBulb, disabled: board.solved, onPress: hint },
    {
      label: "Solution",
      name: "Show solution",
      icon: IconRoute,
      disabled: board.solved,
      onPress: game.showSolution,
    },
  ];
  return (
    <div class="row controls">
      {tools.map((tool) => (
        <Button key={tool.label} look="tool" {...tool} />
      ))}
    </div>
  );
}
