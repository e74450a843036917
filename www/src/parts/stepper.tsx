/** Stepping through a list of moves. */
import { IconChevronLeft, IconChevronRight } from "@tabler/icons-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useKeys } from "../browser/keys";
import { words } from "../words";
import { Tools, type ToolsProps } from "./button";

/** A long game lists only the moves around the current one. */
const LISTED = 60;

interface Props {
  moves: string[];
  /** How many of them have been played. */
  played: number;
  /** The indices of those that are mistakes, in a review. */
  mistakes?: number[];
  onSeek: (played: number) => void;
  /** More tools for the end of the row. */
  more: ToolsProps["of"];
  help?: ToolsProps["help"];
}

export function Stepper({ moves, played, mistakes, onSeek, more, help }: Props): JSX.Element {
  const { steps } = words();
  const list = useRef<HTMLOListElement>(null);
  const nextButton = useRef<HTMLButtonElement>(null);
  const seek = (target: number): void => {
    if (target >= 0 && target <= moves.length) onSeek(target);
  };
  const [back, next] = [() => seek(played - 1), () => seek(played + 1)];
  useKeys({ arrowleft: back, arrowright: next });

  useEffect(() => {
    // A screen that has only just opened leaves the focus on its title.
    if (!document.activeElement?.matches("h1")) nextButton.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    const move = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (move) list.current?.scrollTo(move.offsetLeft - 90, move.offsetTop - 40);
  }, [played, moves.length]);

  const first = Math.max(0, Math.min(played - LISTED / 2, moves.length - LISTED));
  const listed = moves.slice(first, first + LISTED).map((move, at) => ({ move, at: first + at }));
  return (
    <>
      <ol class="moves" ref={list} start={first + 1} aria-label={steps.moves} translate={false}>
        {listed.map(({ move, at }) => {
          const isMistake = mistakes?.includes(at);
          return (
            <li key={at}>
              <button
                type="button"
                tabIndex={at === Math.min(played, moves.length - 1) ? 0 : -1}
                aria-current={at === played}
                aria-label={isMistake ? steps.mistake(move) : undefined}
                data-verdict={mistakes && (isMistake ? "mistake" : "best")}
                onClick={() => seek(at)}
              >
                {isMistake ? `${move}?` : move}
              </button>{" "}
            </li>
          );
        })}
      </ol>
      <Tools
        of={[
          { icon: IconChevronLeft, label: steps.back, disabled: played === 0, onPress: back },
          {
            look: "primary tool",
            icon: IconChevronRight,
            label: steps.next,
            buttonRef: nextButton,
            disabled: played >= moves.length,
            onPress: next,
          },
          ...more,
        ]}
        help={help}
      />
    </>
  );
}
