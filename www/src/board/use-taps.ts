import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

/** A click this soon after a pointer was lifted belongs to that gesture. */
const CLICK_ECHO_MS = 400;

interface Taps {
  /** The square that is hovered or held. */
  pointedAt?: string;
  handlers: JSX.DOMAttributes<HTMLFieldSetElement>;
}

function squareOf(target: EventTarget | null): string | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest<HTMLElement>("[data-square]")?.dataset.square;
}

/** Calls `onTap` for a square that is pressed and then let go on itself or on the gap. */
export function useTaps(gap: string, onTap: (square: string) => void): Taps {
  const [pointedAt, pointAt] = useState<string>();
  const held = useRef(new Map<number, string | undefined>());
  const liftedAt = useRef(Number.NEGATIVE_INFINITY);

  const drop = (event: PointerEvent): void => {
    held.current.delete(event.pointerId);
    pointAt(undefined);
  };
  const handlers: Taps["handlers"] = {
    onPointerOver: (event) => held.current.size === 0 && pointAt(squareOf(event.target)),
    onPointerDown: (event) => {
      if (event.button !== 0) return;
      held.current.set(event.pointerId, squareOf(event.target));
      pointAt(squareOf(event.target));
    },
    onPointerUp: (event) => {
      const square = held.current.get(event.pointerId);
      // A touch reports the element where it began, wherever it ends.
      const under = squareOf(document.elementFromPoint(event.clientX, event.clientY));
      drop(event);
      liftedAt.current = event.timeStamp;
      if (square && (under === square || under === gap)) onTap(square);
    },
    onPointerLeave: drop,
    onPointerCancel: drop,
    // Holding a knight is a gesture of ours, not a request for a menu.
    onContextMenu: (event) => held.current.size > 0 && event.preventDefault(),
    onKeyDownCapture: () => {
      liftedAt.current = Number.NEGATIVE_INFINITY;
    },
    // Keyboards and screen readers click with no pointer.
    onClick: (event) => {
      const square = squareOf(event.target);
      const isEcho = event.isTrusted && event.timeStamp - liftedAt.current < CLICK_ECHO_MS;
      if (square && !isEcho) onTap(square);
    },
  };
  return { pointedAt, handlers };
}
