/** A game in play: a level, a daily or any puzzle. */
import { IconVectorTriangle, IconX } from "@tabler/icons-preact";
import type { PuzzleView } from "knight-spirit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addressOf } from "../address";
import { Board } from "../board/board";
import { Legend } from "../board/legend";
import { hasOneGap } from "../board/use-moves";
import { useUntangle } from "../board/use-untangle";
import { offerToProtectProgress } from "../browser/install";
import { useKeys } from "../browser/keys";
import { playCue, prepareSound } from "../browser/sound";
import { type Commentary, commentOn, introduce, teach } from "../game/commentary";
import { goToNext } from "../game/next";
import { describeDailyEnd, describeFinish, nextSteps, useShare } from "../game/result";
import { toolsOf, useGameKeys } from "../game/tools";
import { type Game, useGame } from "../game/use-game";
import { Button, type ButtonProps, Tools } from "../parts/button";
import { Figures, Stage } from "../parts/page";
import { Stars } from "../parts/stars";
import { Status, TryAgain } from "../parts/status";
import { Stepper } from "../parts/stepper";
import { savedPlayer } from "../player";
import { choose, settings } from "../settings";
import { titleOf, words } from "../words";

export function Play({ puzzle, turned }: { puzzle: PuzzleView; turned: boolean }): JSX.Element {
  const game = useGame(savedPlayer(), puzzle, turned, playCue);
  const { view, help, search, gestures } = game;
  const { board } = view;
  const { tools, steps, keys } = words();
  const [isNewPlayer] = useState(() => savedPlayer().read().isEmpty());
  const share = useShare(view, turned);

  const { undo, redo, restart, nudge, hint } = toolsOf(game);
  const close = { icon: IconX, label: steps.close, onPress: game.closeHelp };

  const untangle = useUntangle(puzzle);
  const areLinesOn = puzzle.untangles ? untangle.isOn : settings.value.links;
  const toggleLines = puzzle.untangles ? untangle.toggle : () => choose({ links: !areLinesOn });
  const showsLinks = areLinesOn && !puzzle.untangles && !board.solved;
  const linksKey = board.links.length > 0 ? keys.links : keys.noLinks;
  const key = areLinesOn && (puzzle.untangles ? keys.untangled : linksKey);

  const { marks, spoken = [], ...comment } = commentOn(game, idleComment(game));
  const isQuiet = !help && !search.problem && !search.isWaiting && !view.farOverPar;
  const caption = board.solved
    ? describeDailyEnd(view)
    : isQuiet && (key || introduce(view, isNewPlayer));

  const isSecondDaily = (view.dailyEnd?.finished ?? 0) >= 2;
  useEffect(() => void (isSecondDaily && offerToProtectProgress()), [isSecondDaily]);
  useEffect(prepareSound, []);
  useGameKeys(game);
  useKeys({
    g: () => game.ask("nudge"),
    s: () => game.ask("solution"),
    l: toggleLines,
    n: () => goToNext(view),
  });

  return (
    <Stage
      kind="play"
      title={titleOf(puzzle)}
      describedBy="message"
      detail={<Standing game={game} share={share} turned={turned} />}
      aside={
        <div class="row">
          <Button
            look="tool"
            icon={IconVectorTriangle}
            label={puzzle.untangles ? tools.untangle : tools.links}
            pressed={areLinesOn}
            disabled={board.solved}
            onPress={toggleLines}
          />
          <Figures of={{ Moves: view.moves, Par: view.par }} />
        </div>
      }
      board={
        <Board
          view={board}
          turned={turned}
          showsLinks={showsLinks && !marks?.routes}
          layout={board.solved ? undefined : untangle.layout}
          isPicture={puzzle.group === "picture"}
          {...marks}
          {...gestures}
          onCancel={gestures.selected ? gestures.onCancel : game.closeHelp}
        />
      }
      more={<Legend hasOneGap={hasOneGap(board)} />}
    >
      <div class="message" id="message">
        {board.solved && view.moves > 0 && <Stars earned={view.stars} assisted={view.assisted} />}
        <Status
          {...comment}
          spoken={[
            ...spoken,
            board.solved ? caption : key,
            showsLinks && keys.spokenLinks(board.links),
          ]}
        />
        {caption && <p class="caption">{caption}</p>}
        <Offers game={game} />
      </div>
      {help?.kind === "solution" ? (
        <Stepper
          moves={help.hint.solution.moves}
          played={help.followed}
          onSeek={game.seek}
          more={[close]}
        />
      ) : board.solved ? (
        <Tools key="solved" of={[restart, ...nextSteps(view, share, turned)]} />
      ) : (
        <Tools
          of={[undo, redo, restart]}
          help={{ note: tools.countAsHelp, tools: [nudge, hint] }}
        />
      )}
    </Stage>
  );
}

function idleComment({ view }: Game): Commentary {
  if (view.board.solved) return { text: describeFinish(view) };
  return view.farOverPar && !view.lesson ? { lead: words().help.farOverPar } : teach(view);
}

interface StandingProps {
  game: Game;
  share: ButtonProps;
  turned: boolean;
}

/** The line under the title: where the puzzle belongs, the player's results, and what comes next. */
function Standing({ game, share, turned }: StandingProps): JSX.Element {
  const { view } = game;
  const { chapters, grades, shelf, standing } = words();
  const { best, first, chapter = 0, grade, group } = view.puzzle;
  const home =
    chapters[chapter - 1]?.title ?? (grade ? grades[grade] : group && shelf.groups[group].title);
  const next = view.next.to === "chapter-end" ? "puzzle" : view.next.to;
  const isOpen = !view.board.solved;
  return (
    <>
      {home && <b>{home}</b>}
      {view.otherGame !== undefined && (
        <Button look="link" label={standing.otherGame(view.otherGame)} onPress={game.switchGame} />
      )}
      {best && (
        <a class="link" href={`${addressOf(view.puzzle, turned)}/review/best`}>
          {standing.best(best.moves)}
        </a>
      )}
      {isOpen && first && <Button {...share} look="link" icon={undefined} />}
      {isOpen && view.assisted && <span>{standing.assisted}</span>}
      {isOpen && <Button look="link" label={standing.next[next]} onPress={() => goToNext(view)} />}
    </>
  );
}

/** Further help: the whole solution after a hint, and the way back to the first mistake. */
function Offers({ game }: { game: Game }): JSX.Element | null {
  const { help, view, search, ask } = game;
  const offers = words().help;
  if (search.problem) return <TryAgain reply={search} />;
  if (help?.kind === "solution" || search.isWaiting || (!help && !view.farOverPar)) return null;
  const isOffPar = help ? help.hint.firstMistake !== undefined && !help.followed : view.farOverPar;
  return (
    <div class="row offers">
      {isOffPar && (
        <Button
          look="link"
          label={view.assisted ? offers.rewind : offers.rewindWithHelp}
          onPress={() => ask("rewind")}
        />
      )}
      {help?.kind === "hint" && (
        <Button look="link" label={offers.solution} onPress={() => ask("solution")} />
      )}
    </div>
  );
}
