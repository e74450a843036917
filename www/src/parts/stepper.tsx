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
  moves: string[];
  /** How many of them have been played. */
  played: number;
  isMistake?: (index: number) => boolean;
  onSeek: (played: number) => void;
  /** More buttons for the end of the row. */
  children?: ComponentChildren;
}

export function Stepper({ moves, played, isMistake, onSeek, children }: Props): JSX.Element {
  const [wantsPlay, setWantsPlay] = useState(false);
  const [copied, setCopied] = useState("");
  const list = useRef<HTMLOListElement>(null);
  const nextButton = useRef<HTMLButtonElement>(null);
  const isAtEnd = played >= moves.length;
  const isPlaying = wantsPlay && !isAtEnd;

  const seek = (target: number): void => {
    setWantsPlay(false);
    setCopied("");
    if (target >= 0 && target <= moves.length) onSeek(target);
  };
  useKeys({ arrowleft: () => seek(played - 1), arrowright: () => seek(played + 1) });

  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => onSeek(played + 1), PLAYBACK_MS) : undefined;
    return () => clearTimeout(timer);
  });
  useLayoutEffect(() => {
    // The button that opened this is gone, and took the focus with it.
    if (document.activeElement === document.body) nextButton.current?.focus();
  }, []);
  useLayoutEffect(() => {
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
          label="Next"
          buttonRef={nextButton}
          disabled={isAtEnd}
          onPress={() => seek(played + 1)}
        />
        <Button
          look="tool"
          icon={isPlaying ? IconPlayerPause : IconPlayerPlay}
          label={isPlaying ? "Pause" : "Play"}
          disabled={isAtEnd}
          onPress={() => setWantsPlay(!isPlaying)}
        />
        {children}
      </div>
    </>
  );
}
