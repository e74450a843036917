/** One search, stopped at one node: the board, the tree, the pseudocode and the controls. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import type { Route } from "../board/overlay";
import { ends, viewOf } from "../engine";
import { Sentence } from "../parts/sentence";
import { Status, TryAgain } from "../parts/status";
import { useReply } from "../search/use-reply";
import { describeProblem, words as pageWords } from "../words";
import { Code } from "./code";
import { describeNode } from "./commentary";
import { Controls, SPEEDS } from "./controls";
import { Legend } from "./drawing";
import { type GridSize, MOST_CHILDREN } from "./layout";
import { type Lesson, openingOf } from "./lessons";
import type { Frame } from "./questions";
import { keyOf, type Setup } from "./setup";
import { Thresholds, Tree } from "./tree";
import { words } from "./words";
import { workers } from "./workers";

/** Faster play skips nodes, rather than drawing more frames. */
const MOST_FRAMES_A_SECOND = 10;
/** A longer line would hide the board. */
const MOST_MOVES_DRAWN = 6;

interface Props {
  setup: Setup;
  lesson: Lesson;
  /** The lesson's text, which shares the window's height with the search. */
  children: ComponentChildren;
}

export function Watch({ setup, lesson, children }: Props): JSX.Element {
  const say = words();
  const key = `${lesson} ${keyOf(setup)}`;
  const opening = { key, index: openingOf(lesson).index, isPlaying: false };
  const [cursor, setCursor] = useState(opening);
  if (cursor.key !== key) setCursor(opening);
  const { index, isPlaying } = cursor.key === key ? cursor : opening;
  const [speed, setSpeed] = useState<number>(SPEEDS[1]);
  const [grid, setGrid] = useState<GridSize>({ columns: MOST_CHILDREN, rows: 6 });

  const reply = useReply(workers.watching, `${key} ${index} ${grid.columns} ${grid.rows}`, (ask) =>
    ask.frame(setup, index, grid),
  );
  const frame = reply.problem ? undefined : (reply.lastAnswer ?? undefined);
  const isStale = !frame || keyOf(frame.setup) !== keyOf(setup);
  const seek = (target: number, plays = false): void => {
    if (isStale) return;
    const last = frame.run.nodes - 1;
    const index = Math.max(0, Math.min(target, last));
    setCursor({ key, index, isPlaying: plays && index < last });
  };

  useEffect(() => {
    if (!isPlaying || reply.isWaiting) return;
    const rate = Math.min(speed, MOST_FRAMES_A_SECOND);
    const timer = setTimeout(() => seek(index + speed / rate, true), 1000 / rate);
    return () => clearTimeout(timer);
  }, [isPlaying, reply.isWaiting, index, speed]);

  const position = frame?.node.position ?? setup.position;
  const board = useMemo(
    () => <Board view={viewOf(position)} mode="look" routes={frame ? [routeBack(frame)] : []} />,
    [position, frame],
  );
  const absent = reply.answer === null ? say.noNodes : say.searching;
  const sentences = frame
    ? describeNode(frame)
    : [reply.problem ? describeProblem(reply.problem) : absent];
  const spoken = frame && say.node.spoken(frame.node.index + 1, frame.node.g, frame.node.h);

  return (
    <>
      <div
        class="watch"
        data-node={frame?.node.index}
        data-fast={(isPlaying && speed > SPEEDS[1]) || undefined}
        data-stale={(frame && isStale) || undefined}
      >
        {children}
        <div class="board-slot">{board}</div>
        <div class="node">
          {frame && <Sum frame={frame} isStale={isStale} />}
          {/* Play would flood a screen reader, so only the node where it stops is announced. */}
          {isPlaying && <p class="status">{pageWords().join(sentences)}</p>}
          <Status {...(!isPlaying && { text: sentences, spoken: [spoken, frame?.node.move] })} />
          <TryAgain reply={reply} />
        </div>
        <div class="tree-panel">
          {frame && <Thresholds frame={frame} onSeek={seek} />}
          <Tree frame={frame} onResize={setGrid} onSeek={seek} />
        </div>
        <Controls
          frame={isStale ? undefined : frame}
          index={index}
          isPlaying={isPlaying}
          speed={speed}
          onSeek={seek}
          onSpeed={setSpeed}
        />
        <Code options={setup.options} node={isStale ? undefined : frame.node} />
      </div>
      <div class="row footnotes">
        <p>
          <b>{say.node.path}</b>{" "}
          <Sentence>
            {frame?.path.map(({ move }) => move ?? say.node.start).join(" › ") ?? ""}
          </Sentence>
        </p>
        <Legend />
        <p class="keys">{say.controls.keys}</p>
      </div>
    </>
  );
}

/** The node's number and move, and its `g + h` against the threshold. */
function Sum({ frame, isStale }: { frame: Frame; isStale: boolean }): JSX.Element {
  const { node: say, searching } = words();
  const { index, move, g, h, threshold } = frame.node;
  const term = (name: string, label: string, value: number): JSX.Element => (
    <span class={`term ${name}`}>
      <small>{label}</small> <b data-term={name}>{value}</b>
    </span>
  );
  return (
    <>
      <p class="place">
        {isStale ? searching : say.place(index + 1, frame.run.nodes)} <b>{move}</b>
      </p>
      <p class="sum" translate={false}>
        {term("g", "g", g)} + {term("h", "h", h)}{" "}
        {g + h > threshold ? <b class="over">&gt;</b> : "≤"}{" "}
        {term("threshold", say.threshold, threshold)}
      </p>
    </>
  );
}

/** The last moves of the path, undone in turn: a line from the gap back the way it came. */
function routeBack({ path }: Frame): Route {
  const moves = path.flatMap(({ move }) => (move ? ends(move) : [])).slice(-MOST_MOVES_DRAWN);
  return { moves: moves.reverse().map(({ from, to }) => `${to}-${from}`), kind: "hint" };
}
