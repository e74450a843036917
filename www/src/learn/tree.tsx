/** The list of iterations, and the tree of the current one as far as the search has come. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Drawing, MARGIN, type Point } from "./drawing";
import { type Dot, type GridSize, MOST_CHILDREN } from "./layout";
import type { Frame } from "./questions";
import { words } from "./words";

/** In pixels. */
const TALLEST_ROW = 72;

interface Props {
  frame?: Frame;
  onResize: (grid: GridSize) => void;
  onSeek: (index: number) => void;
}

export function Tree({ frame, onResize, onSeek }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState<Point>([0, 0]);
  const radius = width < 480 || height < 240 ? 8.5 : 12;
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize([entry.contentRect.width, entry.contentRect.height]);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const fitting = (length: number, each: number): number => Math.floor(length / (each * radius));
    const columns = Math.max(MOST_CHILDREN, fitting(width - MARGIN, 2.3));
    onResize({ columns, rows: Math.max(3, fitting(height - radius, 2.6)) });
  }, [width, height]);

  const { dots = [], top = 0, rows = 1, columns = 1 } = frame ?? {};
  const rowHeight = Math.min((height - radius) / rows, TALLEST_ROW);
  const place = (column: number, g: number): Point => [
    Math.round(MARGIN + (column * (width - MARGIN - 4)) / columns),
    Math.round((g - top + 0.5) * rowHeight + 2),
  ];

  const drawing = useMemo(
    () => frame && width > 0 && <Drawing frame={frame} place={place} radius={radius} />,
    [frame, width, height],
  );

  // Picks the nearest node, as a finger is wider than a node.
  const pick = ({ clientX, clientY, currentTarget }: JSX.TargetedMouseEvent<HTMLElement>): void => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const distance = (dot: Dot): number => {
      const [x, y] = place(dot.x, dot.node.g);
      return Math.hypot(left + x - clientX, top + y - clientY);
    };
    const [nearest] = [...dots].sort((one, other) => distance(one) - distance(other));
    if (nearest && distance(nearest) < 3 * radius) onSeek(nearest.node.index);
  };
  const walk = (event: KeyboardEvent): void => {
    if (!frame || event.altKey || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const target = relativesOf(frame)[event.key];
    if (target !== undefined) onSeek(target);
  };

  return (
    <div
      ref={element}
      class="tree"
      translate={false}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys walk the tree
      tabIndex={0}
      aria-label={words().tree.name}
      onClick={pick}
      onKeyDown={walk}
    >
      {drawing}
    </div>
  );
}

function relativesOf({ node, siblings }: Frame): Record<string, number | undefined> {
  const nth = siblings.indexOf(node.index);
  return {
    ArrowUp: node.parent,
    ArrowDown: node.size > 1 ? node.index + 1 : undefined,
    ArrowLeft: siblings[nth - 1],
    ArrowRight: siblings[nth + 1],
  };
}

export function Thresholds({
  frame,
  onSeek,
}: Pick<Props, "onSeek"> & { frame: Frame }): JSX.Element {
  const { tree, nodes } = words();
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const item = list.current?.children[frame.iteration];
    if (item instanceof HTMLElement) list.current?.scrollTo(item.offsetLeft - 40, 0);
  }, [frame.iteration]);
  return (
    <div class="thresholds">
      <span aria-hidden>{tree.thresholds}</span>
      <ol ref={list} aria-label={tree.thresholds}>
        {frame.run.iterations.map(({ threshold, nodes: count }, nth) => (
          <li key={threshold}>
            <button
              type="button"
              aria-current={nth === frame.iteration}
              onClick={() => onSeek(frame.starts[nth] ?? 0)}
            >
              <b>{threshold}</b> {nodes(count)}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
