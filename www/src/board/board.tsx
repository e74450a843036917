/** The board. It knows no rules and no size: the view says what stands where and what can jump. */
import type { BoardView, Layout, SquareView } from "knight-spirit";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { nameOf } from "../browser/keys";
import { ends } from "../engine";
import { settings } from "../settings";
import { words } from "../words";
import { describeSquare } from "./describe";
import { nextAmong, squareAfter } from "./focus";
import { Knight } from "./knight";
import { Graph, Links, type Route, Routes } from "./overlay";
import { arrange, type Piece } from "./pieces";
import { type Gestures, useGestures } from "./use-gestures";
import { hasOneGap } from "./use-moves";

interface Props extends Gestures {
  view: BoardView;
  turned?: boolean;
  /** `play` marks what can jump, `look` only the strays, and `edit` shows every knight alike. */
  mode?: "play" | "look" | "edit";
  /** The move to point out. */
  hint?: string;
  routes?: Route[];
  /** The knight to tap. */
  target?: string;
  /** A stray to aim for, which may not be the one to tap. */
  aim?: string;
  selected?: string;
  /** The knights that have a best move. */
  best?: string[];
  showsLinks?: boolean;
  /** Other places for the squares, in which they form the graph of their jumps. */
  layout?: Layout;
  /** Whether the goal is a picture, to reveal once it is solved. */
  isPicture?: boolean;
}

export function Board(props: Props): JSX.Element {
  const { view, mode = "play", hint, selected, layout } = props;
  const moved = new Map(layout?.places);
  const squares = view.squares.map((it) => ({ ...it, place: moved.get(it.name) ?? it.place }));
  const size = layout?.size ?? view.size;
  const grid = { squares, size };
  const pieces = useRef<Piece[]>([]);
  pieces.current = arrange(pieces.current, squares);

  const { drag, handlers } = useGestures(props);
  const gaps = squares.filter(({ knight }) => !knight);
  const jumpers = squares.filter(
    ({ destinations }) => mode === "play" && !view.solved && destinations[0],
  );
  const lifted = jumpers.find(({ name }) => name === (drag?.square ?? selected));
  const landings = gaps.filter(({ name }) => lifted?.destinations.includes(name));
  const routes = props.routes ?? (hint ? [{ moves: [hint], kind: "hint" as const }] : []);
  const onRoute = routes.flatMap(({ moves }) => moves.map((move) => ends(move).from));
  // Where one knight is pointed out, it is the only one with a frame.
  const pointedOut = lifted?.name ?? props.target ?? (mode === "play" || hint ? onRoute[0] : "");
  const framed = pointedOut ? [pointedOut] : jumpers.map(({ name }) => name);
  const canFade = hasOneGap(view) && mode !== "edit" && !view.solved;
  const isFaded = ({ name, astray }: SquareView): boolean =>
    canFade && !astray && !framed.includes(name) && !onRoute.includes(name);

  const [focused, setFocused] = useState<string>();
  const stop = squares.find(({ name }) => name === focused) ?? gaps[0] ?? squares[0];
  const onKeyDown = (event: JSX.TargetedKeyboardEvent<HTMLElement>): void => {
    if (!stop || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = nameOf(event);
    const target =
      key === "j" && settings.value.shortcuts
        ? nextAmong(lifted ? landings : jumpers, stop, squares)
        : squareAfter(key, stop, squares);
    if (!target) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-square=${target.name}]`)?.focus();
  };

  const at = ({ place }: SquareView): JSX.CSSProperties => ({
    "--row": place[0],
    "--column": place[1],
  });
  const [file, rank] = props.turned ? [1, 0] : [0, 1];
  const isOuter = ({ place }: SquareView, axis: 0 | 1, outward: number): boolean =>
    !squares.some(
      (it) =>
        it.place[1 - axis] === place[1 - axis] && (it.place[axis] - place[axis]) * outward > 0,
    );

  return (
    <div class="board-room" style={{ "--rows": size[0], "--columns": size[1] }}>
      <fieldset
        class={`board ${mode}`}
        aria-label={words().board.name}
        translate={false}
        data-position={view.position}
        data-goal={view.goal}
        data-solved={(view.solved && mode !== "edit") || undefined}
        data-one-gap={hasOneGap(view) || undefined}
        data-picture={(props.isPicture && view.solved) || undefined}
        data-untangled={layout ? true : undefined}
        onKeyDown={onKeyDown}
        {...handlers}
      >
        {squares.map((square) => {
          const { name, knight, side } = square;
          const marks = {
            hint: hint !== undefined && name === ends(hint).from,
            target: name === props.target,
            aim: name === props.aim,
            best: props.best?.includes(name),
            landing: landings.includes(square),
          };
          return (
            <button
              key={name}
              type="button"
              class={`square ${side ?? "no"}-side`}
              style={at(square)}
              tabIndex={square === stop ? 0 : -1}
              aria-label={describeSquare(square, view, marks)}
              aria-pressed={name === selected || undefined}
              data-square={name}
              data-gap={!knight || undefined}
              data-can-jump={jumpers.includes(square) || undefined}
              data-landing={marks.landing || undefined}
              data-hint={marks.hint || undefined}
              data-target={marks.target || undefined}
              data-aim={marks.aim || undefined}
              data-framed={framed.includes(name) || undefined}
              data-best={marks.best || undefined}
              data-below={layout ? name : isOuter(square, 0, 1) ? name[file] : undefined}
              data-beside={!layout && isOuter(square, 1, -1) ? name[rank] : undefined}
              onFocus={() => setFocused(name)}
              onBlur={() => setFocused(undefined)}
            >
              {(marks.best || marks.aim) && <i />}
            </button>
          );
        })}
        {layout && <Graph grid={grid} jumps={layout.jumps} />}
        {props.showsLinks && <Links grid={grid} jumps={view.links.map((link) => link.ends)} />}
        {pieces.current.map(({ id, colour, square }) => (
          <span
            key={id}
            class="piece"
            style={{
              ...at(square),
              ...(drag?.square === square.name && { "--x": `${drag.x}px`, "--y": `${drag.y}px` }),
            }}
            data-astray={square.astray || undefined}
            data-faded={isFaded(square) || undefined}
            data-lifted={square.name === selected || undefined}
            data-dragged={drag?.square === square.name || undefined}
            aria-hidden
          >
            <Knight colour={colour} />
          </span>
        ))}
        {routes.length > 0 && <Routes grid={grid} routes={routes} />}
      </fieldset>
    </div>
  );
}
