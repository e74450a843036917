/** The tree as SVG, and its legend. */
import type { JSX } from "preact";
import type { Dot } from "./layout";
import type { Frame } from "./questions";
import { words } from "./words";

export type Point = [x: number, y: number];

/** The width of the depth labels, in pixels. */
export const MARGIN = 28;

/** For a radius of 10. They differ in shape or outline, as well as in colour. */
const SHAPES = {
  expanded: <circle class="expanded" r={10} />,
  cut: <path class="cut" d="M-8.5-8.5h17v17h-17z" />,
  "out-of-moves": <path class="out-of-moves" d="M-8.5-8.5h17v17h-17z" />,
  solved: <path class="solved" d="M0-13 13 0 0 13-13 0z" />,
  folded: <path class="folded" d="M0 0l8 17.5h-16z" />,
  coming: <circle class="coming" r={3.6} />,
};
type Kind = keyof typeof SHAPES;

interface Props {
  frame: Frame;
  place: (column: number, g: number) => Point;
  radius: number;
}

export function Drawing({ frame, place, radius }: Props): JSX.Element {
  const { dots, node: current, path, top, rows } = frame;
  const seen = dots.filter(({ node }) => node.index <= current.index);
  const coming = dots.filter(
    ({ node }) => node.index > current.index && (node.parent ?? 0) <= current.index,
  );
  const isOnPath = ({ node }: Dot): boolean => path[node.g]?.index === node.index;
  const edgeTo = ({ x, parentX, node }: Dot): string =>
    parentX ? `M${place(parentX, node.g - 1)}L${place(x, node.g)}` : "";
  const moveTo = ({ x, node }: Dot): string =>
    `translate(${place(x, node.g)}) scale(${radius / 10})`;

  return (
    <svg aria-hidden="true">
      {Array.from({ length: rows }, (_, row) => top + row).map((g) => (
        <text key={g} class="depth" x={MARGIN / 2 + 2} y={place(0, g)[1]}>
          {g === top ? `g=${g}` : g}
        </text>
      ))}
      <path class="edges later" d={coming.map(edgeTo).join("")} />
      <path class="edges" d={seen.map(edgeTo).join("")} />
      <path class="edges taken" d={seen.filter(isOnPath).map(edgeTo).join("")} />
      {coming.map((dot) => (
        <g key={dot.node.index} transform={moveTo(dot)}>
          {SHAPES.coming}
        </g>
      ))}
      {seen.map((dot) => (
        <g key={dot.node.index} transform={moveTo(dot)} data-on-path={isOnPath(dot) || undefined}>
          {dot.node.index === current.index && <circle class="here" r={16} />}
          {dot.isFolded && SHAPES.folded}
          {SHAPES[dot.node.verdict as Kind]}
          <text>{dot.node.g + dot.node.h}</text>
        </g>
      ))}
    </svg>
  );
}

export function Legend(): JSX.Element {
  const { legend } = words().tree;
  return (
    <ul class="row tree-legend">
      {(Object.keys(SHAPES) as Kind[]).map((kind) => (
        <li key={kind} class="row">
          <svg viewBox={`-14 ${kind === "folded" ? -5 : -14} 28 28`} aria-hidden="true">
            {SHAPES[kind]}
          </svg>
          {legend[kind]}
        </li>
      ))}
      <li>{legend.sum}</li>
    </ul>
  );
}
