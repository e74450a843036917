/** Stepping through a list of moves. */
import {
  IconChevronLeft,
  IconChevronRight,
  IconCopy,
  IconPlayerPause,
  IconPlayerPlay,
} from "@tabler/icons-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { copy } from "../files";
import { useKeys } from "../keys";
import { Button } from "./button";

const PLAYBACK_MS = 750;
/** A long game lists only the moves round the current one. */
const LISTED = 60;

interface Props {
  /** Missing while they are being worked out. */
  moves?: string[];
  /** How many of them have been played. */
  played?: number;
  isMistake?: (index: number) => boolean;
  onSeek: (played: number) => void;
  /** What Next turns into after the last move. */
  onDone?: () => void;
  /** More buttons for the end of the row. */
  children?: ComponentChildren;
}

export function Stepper({
  moves = [],
  played = 0,
  isMistake,
  onSeek,
  onDone,
  children,
}: Props): JSX.Element {
  /** Where playback has got to. Any other change of place stops it. */
  const [playingAt, setPlayingAt] = useState<number>();
  const [copied, setCopied] = useState("");
  const list = useRef<HTMLOListElement>(null);
  const nextButton = useRef<HTMLButtonElement>(null);
  const isAtEnd = played >= moves.length;
  const isPlaying = playingAt === played && !isAtEnd;
  const finish = isAtEnd && played > 0 ? onDone : undefined;

  const seek = (target: number): void => {
    setPlayingAt(undefined);
    setCopied("");
    if (target >= 0 && target <= moves.length) onSeek(target);
  };
  useKeys({ arrowleft: () => seek(played - 1), arrowright: () => seek(played + 1) });

  useLayoutEffect(() => {
    if (!isPlaying) return setPlayingAt(undefined);
    const timer = setTimeout(() => {
      setPlayingAt(played + 1);
      onSeek(played + 1);
    }, PLAYBACK_MS);
    return () => clearTimeout(timer);
  });
  useEffect(() => {
    // A screen that has only just opened leaves the focus on its title.
    if (!document.activeElement?.matches("h1")) nextButton.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    const move = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (move) list.current?.scrollTo(move.offsetLeft - 90, move.offsetTop - 40);
  }, [played]);

  const first = Math.max(0, Math.min(played - LISTED / 2, moves.length - LISTED));
  const listed = moves.slice(first, first + LISTED).map((move, at) => ({ move, at: first + at }));
  return (
    <>
      <div class="row move-row">
        <ol class="moves" ref={list} start={first + 1} aria-label="Moves">
          {listed.map(({ move, at }) => (
            <li key={at}>
              <button
                type="button"
                tabIndex={at === Math.min(played, moves.length - 1) ? 0 : -1}
                aria-current={at === played}
                data-verdict={isMistake && (isMistake(at) ? "mistake" : "best")}
                onClick={() => seek(at)}
              >
                {move}
                {isMistake?.(at) && <b title="Mistake">?</b>}
              </button>{" "}
            </li>
          ))}
        </ol>
        <span class="aside" aria-live="polite">
          {copied}
        </span>
        <Button
          look="icon"
          icon={IconCopy}
          label="Copy the moves"
          onPress={() => copy(moves.join(" ")).then(setCopied)}
        />
      </div>
      <div class="row steps">
        <Button
          icon={IconChevronLeft}
          label="Back"
          disabled={played === 0}
          onPress={() => seek(played - 1)}
        />
        <Button
          look="primary"
          icon={IconChevronRight}
          label={finish ? "Done" : "Next"}
          buttonRef={nextButton}
          disabled={isAtEnd && !finish}
          onPress={finish ?? (() => seek(played + 1))}
        />
        <Button
          look="tool"
          icon={isPlaying ? IconPlayerPause : IconPlayerPlay}
          label={isPlaying ? "Pause" : "Play"}
          disabled={isAtEnd}
          onPress={() => setPlayingAt(isPlaying ? undefined : played)}
        />
        {children}
      </div>
    </>
  );
}
