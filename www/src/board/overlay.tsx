/** Lines and numbers drawn over the squares, in units of one square. */
import type { SquareView } from "knight-spirit";
import type { ComponentChildren, JSX } from "preact";
import { ends } from "../engine";

/** Moves to play in turn. With one gap they join up into the gap's path. */
export interface Route {
  moves: string[];
  kind: "hint" | "best" | "mistake";
}

interface Grid {
  squares: SquareView[];
  size: [rows: number, columns: number];
}

type Point = [x: number, y: number];

function centre({ squares }: Grid, square: string): Point {
  const [row = 0, column = 0] = squares.find(({ name }) => name === square)?.place ?? [];
  return [column + 0.5, row + 0.5];
}

function Layer(props: { grid: Grid; name: string; children: ComponentChildren }): JSX.Element {
  const [rows, columns] = props.grid.size;
  return (
    <svg class={`overlay ${props.name}`} viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {props.children}
    </svg>
  );
}

/** A line with a dark edge, so that it shows on squares of either colour. */
function EdgedLine({ path }: { path: string }): JSX.Element {
  return (
    <>
      <path class="edge" d={path} />
      <path class="line" d={path} />
    </>
  );
}

/** Every jump of an untangled board. */
export function Graph({ grid, jumps }: { grid: Grid; jumps: [string, string][] }): JSX.Element {
  const path = jumps.map(([from, to]) => `M${centre(grid, from)}L${centre(grid, to)}`).join("");
  return (
    <Layer grid={grid} name="graph">
      <path d={path} />
    </Layer>
  );
}

/** An arrow from each stray to a square where it would be at home. */
export function Links({ grid, jumps }: { grid: Grid; jumps: [string, string][] }): JSX.Element {
  const arrows = jumps.map(([stray, home]) => {
    const [[x, y], [endX, endY]] = [centre(grid, stray), centre(grid, home)];
    // `along` is a share of the arrow's length, and `aside` a share of it at right angles.
    const at = (along: number, aside = 0): Point => [
      x + (endX - x) * along - (endY - y) * aside,
      y + (endY - y) * along + (endX - x) * aside,
    ];
    return `M${at(0.12)}L${at(0.88)}M${at(0.82, 0.035)}L${at(0.88)}L${at(0.82, -0.035)}`;
  });
  return (
    <Layer grid={grid} name="links">
      <EdgedLine path={arrows.join("")} />
    </Layer>
  );
}

/** Each route is a line under the knights, with a dot where it starts and numbers above them. */
export function Routes({ grid, routes }: { grid: Grid; routes: Route[] }): JSX.Element {
  return (
    <>
      <Layer grid={grid} name="routes">
        {routes.map(({ kind, moves }) => {
          const jumps = moves.map(ends);
          const starts = jumps.filter(({ to }, index) => to !== jumps[index - 1]?.from);
          const path = jumps.map(
            (it) =>
              `${starts.includes(it) ? `M${centre(grid, it.to)}` : ""}L${centre(grid, it.from)}`,
          );
          const dots = starts.map(({ to }) => `M${centre(grid, to)}h0`);
          return (
            <g key={kind} class={kind} data-moves={moves.join(" ")}>
              <EdgedLine path={path.join("")} />
              <g class="dots">
                <EdgedLine path={dots.join("")} />
              </g>
            </g>
          );
        })}
      </Layer>
      <Layer grid={grid} name="numbers">
        {routes.map(
          (route) => (route.moves.length > 1 || routes.length > 1) && numbers(grid, route),
        )}
      </Layer>
    </>
  );
}

/** A mistake's numbers take the left corner. A square's second number goes below its first. */
function numbers(grid: Grid, { kind, moves }: Route): JSX.Element[] {
  const squares = moves.map((move) => ends(move).from);
  return squares.map((square, index) => {
    const [x, y] = centre(grid, square);
    const earlier = squares.slice(0, index).filter((it) => it === square).length;
    const across = (0.3 - 0.31 * Math.floor(earlier / 3)) * (kind === "mistake" ? -1 : 1);
    const place = [x + across, y - 0.3 + 0.31 * (earlier % 3)];
    return (
      // Scaled up from pixels, since browsers enforce a minimum font size.
      <g key={`${kind} ${index + 1}`} class={kind} transform={`translate(${place}) scale(0.01)`}>
        <circle r={16} />
        <text y={7.5}>{index + 1}</text>
      </g>
    );
  });
}
