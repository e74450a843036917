/** The board. It knows no rules: the view says what stands where and what can jump. */
import type { BoardView } from "knight-spirit";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ends } from "../words";
import { describeSquare } from "./describe";
import { Knight } from "./knight";
import { type Arrow, Arrows, Trail } from "./overlay";
import { arrange, type Piece } from "./pieces";
import { useTaps } from "./use-taps";

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  view: BoardView;
  turned?: boolean;
  /** The move to point out. */
  hint?: string;
  arrows?: Arrow[];
  trail?: string[];
  /** A number to show on some squares, and whether it is a good one. */
  badges?: Record<string, { value: number; isBest: boolean }>;
  /** Leaves out the marks of what can jump, where a tap does not play. */
  plain?: boolean;
  /** Leaves out the marks of strays, which would hide the colours being copied. */
  hidesStrays?: boolean;
  onTap?: (square: string) => void;
}

/** Puts the keyboard on the board, where Space and Enter give nothing away. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>("[data-gap]")?.focus({ preventScroll: true });
}

export function Board({ view, hint, badges, plain, onTap, ...props }: Props): JSX.Element {
  const { squares, gap } = view;
  const pieces = useRef<Piece[]>([]);
  pieces.current = arrange(pieces.current, squares);

  const [focused, setFocused] = useState<string>();
  const { pointedAt, handlers } = useTaps(gap, (square) => onTap?.(square));
  const showsJumps = !plain && !view.solved;
  const previewed = squares.find(({ name }) => showsJumps && name === (pointedAt ?? focused));

  const onKeyDown = (event: JSX.TargetedKeyboardEvent<HTMLElement>): void => {
    const from = squares.findIndex(({ name }) => name === focused);
    const target = placeAfter(event.key, from, view);
    if (target === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[target]?.focus();
  };
  const [file, rank] = props.turned ? [1, 0] : [0, 1];
  const hinted = hint && ends(hint).from;
  const arrows = [
    ...(props.arrows ?? []),
    ...(hint ? [{ move: hint, kind: "hint" as const }] : []),
  ];

  return (
    <fieldset
      class="board"
      aria-label="Board"
      data-position={view.position}
      data-solved={view.solved || undefined}
      onKeyDown={onKeyDown}
      {...handlers}
    >
      {squares.map((square, place) => {
        const { name, knight, side } = square;
        const badge = badges?.[name];
        const notes = [name === hinted && "hint", badge && `par ${badge.value} after it`];
        return (
          <button
            key={name}
            type="button"
            class={`square ${side ?? "centre"}-side`}
            tabIndex={name === (focused ?? gap) ? 0 : -1}
            aria-label={[describeSquare(square), ...notes].filter(Boolean).join(", ")}
            data-square={name}
            data-gap={!knight || undefined}
            data-can-jump={(showsJumps && square.canJump) || undefined}
            data-follower={previewed?.followers.includes(name) || undefined}
            data-hint={name === hinted || undefined}
            data-below={place >= 20 ? name[file] : undefined}
            data-beside={place % 5 === 0 ? name[rank] : undefined}
            onFocus={() => setFocused(name)}
            onBlur={() => setFocused(undefined)}
          >
            {!knight && <span class="socket" />}
          </button>
        );
      })}
      <Trail squares={squares} moves={props.trail ?? []} />
      {pieces.current.map(({ id, colour, place }) => {
        const { astray, name = "" } = squares[place] ?? {};
        const badge = badges?.[name];
        return (
          <span
            key={id}
            class={astray && !props.hidesStrays ? "piece astray" : "piece"}
            style={{ "--row": Math.floor(place / 5), "--column": place % 5 }}
            aria-hidden
          >
            <Knight colour={colour} />
            {badge && <b class={badge.isBest ? "badge best" : "badge"}>{badge.value}</b>}
          </span>
        );
      })}
      <Arrows squares={squares} of={arrows} />
    </fieldset>
  );
}

/** Where a key takes the focus: an arrow steps, and J goes round the knights that can jump. */
function placeAfter(key: string, from: number, { squares }: BoardView): number | undefined {
  if (key.toLowerCase() === "j") {
    const jumpers = squares.flatMap(({ canJump }, place) => (canJump ? place : []));
    return jumpers.find((place) => place > from) ?? jumpers[0];
  }
  const step = STEPS[key];
  const within = (line: number): number => Math.min(4, Math.max(0, line));
  return step && within(Math.floor(from / 5) + step[0]) * 5 + within((from % 5) + step[1]);
}
