/** The tree of one iteration, as far as the search has come. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Drawing, MARGIN, type Point } from "./drawing";
import { type Dot, MOST_MOVES, type Room } from "./layout";
import type { Frame } from "./questions";
import { words } from "./words";

/** In pixels. */
const TALLEST_ROW = 72;

interface Props {
  frame?: Frame;
  onRoom: (room: Room) => void;
  onSeek: (index: number) => void;
}

export function Tree({ frame, onRoom, onSeek }: Props): JSX.Element {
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
    const columns = Math.max(MOST_MOVES, fitting(width - MARGIN, 2.3));
    onRoom({ columns, rows: Math.max(3, fitting(height - radius, 2.6)) });
  }, [width, height]);

  // One paint behind the board, as drawing both at once is a long task on a slow phone.
  const [drawn, setDrawn] = useState<Frame>();
  useEffect(() => setDrawn(frame), [frame]);
  const { dots = [], top = 0, rows = 1, room } = drawn ?? {};
  const rowHeight = Math.min((height - radius) / rows, TALLEST_ROW);
  const place = (column: number, g: number): Point => [
    Math.round(MARGIN + (column * (width - MARGIN - 4)) / (room?.columns ?? 1)),
    Math.round((g - top + 0.5) * rowHeight + 2),
  ];

  const drawing = useMemo(
    () => drawn && width > 0 && <Drawing frame={drawn} place={place} radius={radius} />,
    [drawn, width, height],
  );

  // The nearest node, as a finger is wider than one.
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
