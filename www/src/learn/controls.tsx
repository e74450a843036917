/** The buttons, keys and slider that move through a search. */
import {
  IconChevronLeft,
  IconChevronRight,
  IconCornerDownRight,
  IconPlayerPause,
  IconPlayerPlay,
  IconPlayerSkipForward,
} from "@tabler/icons-preact";
import type { JSX } from "preact";
import { nameOf, useKeys } from "../browser/keys";
import { type ButtonProps, Tools } from "../parts/button";
import type { Frame } from "./questions";
import { words } from "./words";

/** In nodes per second. */
export const SPEEDS = [1, 3, 10, 100, 10_000, 200_000] as const;

interface Props {
  /** Missing until the search has run. */
  frame?: Frame;
  /** The node that was last asked for, which the frame may not show yet. */
  index: number;
  isPlaying: boolean;
  speed: number;
  onSeek: (index: number, plays?: boolean) => void;
  onSpeed: (speed: number) => void;
}

export function Controls({ frame, index, isPlaying, speed, onSeek, onSpeed }: Props): JSX.Element {
  const { controls, node } = words();
  const count = frame?.run.nodes ?? 1;
  const isLast = index >= count - 1;
  const back = (): void => onSeek(index - 1);
  const step = (): void => onSeek(index + 1);
  const play = (): void => onSeek(isLast ? 0 : index, !isPlaying);
  const skipSubtree = (): void =>
    onSeek(index + (frame?.node.index === index ? frame.node.size : 1));
  const skipIteration = (): void => onSeek(frame?.starts.find((start) => start > index) ?? count);
  const arrows: Record<string, () => void> = { arrowleft: back, arrowright: step };
  useKeys({ ...arrows, p: play, s: skipSubtree, i: skipIteration });
  // A menu with the focus would change its value on these keys. Up and Down still do.
  const stepFromMenu = (event: KeyboardEvent): void => {
    const action = arrows[nameOf(event)];
    if (!action || event.altKey) return;
    event.preventDefault();
    action();
  };

  const playIcon = isPlaying ? IconPlayerPause : IconPlayerPlay;
  const playLabel = isPlaying ? controls.pause : controls.play;
  const buttons: ButtonProps[] = [
    { icon: IconChevronLeft, label: controls.back, onPress: back, disabled: index === 0 },
    { icon: IconChevronRight, label: controls.step, onPress: step, look: "primary tool" },
    { icon: playIcon, label: playLabel, onPress: play, disabled: count === 1 },
    { icon: IconCornerDownRight, label: controls.skipSubtree, onPress: skipSubtree },
    { icon: IconPlayerSkipForward, label: controls.skipIteration, onPress: skipIteration },
  ];
  return (
    <div class="controls">
      <Tools of={buttons.map((button) => ({ disabled: isLast, ...button }))} />
      <div class="row scrubber">
        <input
          type="range"
          min={1}
          max={count}
          value={index + 1}
          aria-label={controls.node}
          aria-valuetext={node.place(Math.min(index + 1, count), count)}
          onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber - 1)}
        />
        <select
          aria-label={controls.speed}
          value={speed}
          onChange={({ currentTarget }) => onSpeed(Number(currentTarget.value))}
          onKeyDown={stepFromMenu}
        >
          {SPEEDS.map((rate) => (
            <option key={rate} value={rate}>
              {controls.perSecond(rate)}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
