/** One search, at one node: the board, the sum, the tree, and the ways to move through it. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import type { Route } from "../board/overlay";
import { viewOf } from "../engine";
import { Status } from "../parts/status";
import { useReply } from "../search/use-reply";
import { makeUp, reasons } from "./commentary";
import { Controls, Iterations, SPEEDS } from "./controls";
import { Legend } from "./drawing";
import { MOST_MOVES, type Room } from "./layout";
import type { Lesson } from "./lessons";
import { Meter } from "./meter";
import type { Frame } from "./questions";
import { keyOf, type Setup } from "./setup";
import { Tree } from "./tree";
import { words } from "./words";
import { workers } from "./workers";

/** Faster play takes longer strides, not more frames. */
const MOST_FRAMES_A_SECOND = 10;

interface Props {
  setup: Setup;
  lesson: Lesson;
  guide: JSX.Element;
}

export function Watch({ setup, lesson, guide }: Props): JSX.Element {
  const key = `${lesson.name} ${keyOf(setup)}`;
  const opening = { key, index: lesson.opensAt, isPlaying: false };
  const [cursor, setCursor] = useState(opening);
  if (cursor.key !== key) setCursor(opening);
  const { index, isPlaying } = cursor.key === key ? cursor : opening;
  const [speed, setSpeed] = useState<number>(SPEEDS[1]);
  const [room, setRoom] = useState<Room>({ columns: MOST_MOVES, rows: 6 });

  const reply = useReply(workers.watching, `${key} ${index} ${room.columns} ${room.rows}`, (ask) =>
    ask.frame(setup, index, room),
  );
  const frame = reply.problem ? undefined : (reply.lastAnswer ?? undefined);
  const isStale = !frame || keyOf(frame.setup) !== keyOf(setup);
  const last = isStale ? 0 : frame.run.nodes - 1;
  const seek = (target: number, plays = false): void => {
    if (isStale) return;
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
  const view = useMemo(() => viewOf(position), [position]);
  const board = useMemo(
    () => <Board view={view} mode="look" routes={frame ? [routeTo(frame)] : []} />,
    [view, frame],
  );
  const { options } = frame?.setup ?? setup;
  const say = words();
  const trouble = reply.problem ? say.stopped : reply.answer === null && say.noNodes;

  return (
    <>
      <div class="learn">
        {guide}
        <div
          class="watch"
          data-bound={options.bound}
          data-node={frame?.node.index}
          data-verdict={frame?.node.verdict}
          data-fast={(isPlaying && speed > SPEEDS[1]) || undefined}
          aria-busy={isStale && reply.isWaiting}
        >
          <div class="board-slot">{board}</div>
          <div class="reading">
            {frame && <Meter node={frame.node} />}
            {frame && <p class="make-up">{makeUp(options, view)}</p>}
            {/* Play would flood a screen reader, so only the node where it stops is announced. */}
            {frame && isPlaying && <Told frame={frame} />}
            <Status
              {...(frame ? !isPlaying && told(frame) : { text: [trouble || say.searching] })}
            />
          </div>
          <div class="growth">
            {frame && <Iterations frame={frame} onSeek={seek} />}
            <Tree frame={frame} onRoom={setRoom} onSeek={seek} />
            {frame && isStale && <p class="wait">{say.searching}</p>}
          </div>
          <Controls
            frame={isStale ? undefined : frame}
            index={index}
            isPlaying={isPlaying}
            speed={speed}
            onSeek={seek}
            onSpeed={setSpeed}
          />
        </div>
      </div>
      <div class="footnotes">
        <p class="path">
          <b>{say.node.path}</b> {frame?.path.map(({ move }) => move ?? say.node.start).join(" › ")}
        </p>
        <Legend />
        <p class="keys">{say.controls.keys}</p>
      </div>
    </>
  );
}

function told(frame: Frame): { lead?: string; text: string[]; spoken: string[] } {
  const { index, g, h, move } = frame.node;
  const { node } = words();
  return {
    lead: move && node.move(move),
    text: reasons(frame),
    spoken: [node.spoken(index + 1, g, h)],
  };
}

function Told({ frame }: { frame: Frame }): JSX.Element {
  const { lead, text } = told(frame);
  return (
    <p class="status">
      <strong>{lead}</strong> {text.join(" ")}
    </p>
  );
}

/** Backwards, as the board draws a route's first arrow boldest, and only its first few. */
function routeTo({ path, node }: Frame): Route {
  const kind =
    node.verdict === "expanded" ? "hint" : node.verdict === "solved" ? "best" : "mistake";
  return { moves: path.flatMap(({ move }) => move ?? []).reverse(), kind };
}
