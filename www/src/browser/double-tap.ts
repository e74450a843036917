/** Guards against a double tap on a control that the first tap replaces. */

const SECOND_TAP_MS = 450;
const SECOND_TAP_PIXELS = 20;

interface Tap {
  event: MouseEvent;
  control: Element;
  label: string | null;
}

function controlOf({ target }: Event): Element | undefined {
  return (target instanceof Element && target.closest("a, button, summary")) || undefined;
}

/** Whether `event` repeats the last tap, whose control has since gone, moved or changed its label. */
function missesItsControl(event: PointerEvent, { event: last, control, label }: Tap): boolean {
  const distance = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
  if (event.timeStamp - last.timeStamp > SECOND_TAP_MS || distance > SECOND_TAP_PIXELS)
    return false;
  const isStillThere = control.contains(document.elementFromPoint(last.clientX, last.clientY));
  return !isStillThere || control.textContent !== label;
}

/** The second tap of a double one must not land on whatever replaced the first one's control. */
export function ignoreSecondTaps(): void {
  let last: Tap | undefined;
  let isIgnored = false;
  const listen = <Type extends "pointerdown" | "click">(
    type: Type,
    hear: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, hear, { capture: true });

  listen("pointerdown", (event) => {
    isIgnored = last !== undefined && missesItsControl(event, last);
    if (isIgnored) event.stopPropagation();
  });
  listen("click", (event) => {
    // A keyboard's click has no count, and no place.
    if (event.detail === 0) return;
    if (isIgnored) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = controlOf(event);
    last = control && { event, control, label: control.textContent };
  });
}
