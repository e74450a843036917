import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useKeys } from "../browser/keys";

/** A click this soon after a pointer was lifted belongs to that gesture. */
const CLICK_ECHO_MS = 400;
/** A press that wanders less than this is still a tap. */
const DRAG_PIXELS = 8;

export interface Gestures {
  onTap?: (square: string) => void;
  onDrag?: (from: string, to: string) => void;
  /** Esc or a right click, unless that was to let go of a knight. */
  onCancel?: () => void;
}

interface Hold {
  square: string;
  press: PointerEvent;
  /** A knight that is carried off its square and back again is not tapped. */
  hasLeft?: boolean;
}

interface Drag {
  square: string;
  x: number;
  y: number;
}

function squareOf(target: EventTarget | null): string | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest<HTMLElement>("[data-square]")?.dataset.square;
}

/** A touch reports the element where it began, wherever it is now. */
function squareUnder({ clientX, clientY }: PointerEvent): string | undefined {
  return squareOf(document.elementFromPoint(clientX, clientY));
}

/** Tells taps from drags, by mouse, touch or keyboard. */
export function useGestures({ onTap, onDrag, onCancel }: Gestures): {
  drag?: Drag;
  handlers: JSX.DOMAttributes<HTMLFieldSetElement>;
} {
  const [drag, setDrag] = useState<Drag>();
  const held = useRef(new Map<number, Hold>());
  const liftedAt = useRef(Number.NEGATIVE_INFINITY);

  const drop = (event: PointerEvent): void => {
    held.current.delete(event.pointerId);
    setDrag(undefined);
  };
  const cancel = (): void => {
    if (held.current.size === 0) onCancel?.();
    held.current.clear();
    setDrag(undefined);
  };
  useKeys({ escape: onTap && cancel });

  const handlers: JSX.DOMAttributes<HTMLFieldSetElement> = {
    onPointerDown: (press) => {
      const square = squareOf(press.target);
      if (square && press.button === 0) held.current.set(press.pointerId, { square, press });
    },
    onPointerMove: (event) => {
      const hold = held.current.get(event.pointerId);
      if (!hold || !onDrag) return;
      const { square, press } = hold;
      const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
      hold.hasLeft ||= (squareUnder(event) ?? square) !== square;
      if (drag || Math.hypot(x, y) > DRAG_PIXELS) setDrag({ square, x, y });
    },
    onPointerUp: (event) => {
      const { square, hasLeft } = held.current.get(event.pointerId) ?? {};
      const under = squareUnder(event);
      drop(event);
      liftedAt.current = event.timeStamp;
      if (!square || !under) return;
      if (under !== square) onDrag?.(square, under);
      else if (!hasLeft) onTap?.(square);
    },
    onPointerLeave: drop,
    onPointerCancel: drop,
    onContextMenu: (event) => {
      event.preventDefault();
      // A long touch fires this event too, and must not cancel the move.
      const presses = [...held.current.values()];
      if (presses.every(({ press }) => press.pointerType === "mouse")) cancel();
    },
    onKeyDownCapture: () => {
      liftedAt.current = Number.NEGATIVE_INFINITY;
    },
    // Keyboards and screen readers click with no pointer.
    onClick: (event) => {
      const square = squareOf(event.target);
      const isEcho = event.isTrusted && event.timeStamp - liftedAt.current < CLICK_ECHO_MS;
      if (square && !isEcho) onTap?.(square);
    },
  };
  return { drag, handlers: onTap ? handlers : {} };
}
