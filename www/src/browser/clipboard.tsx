/** Passing text on: the share sheet, the clipboard or, where both are refused, a box to copy from. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../parts/button";
import { words } from "../words";

const TOAST_MS = 2000;

const isCopied = signal(false);
const uncopied = signal<{ text: string; why: string } | undefined>(undefined);

/** Shows text for the player to copy by hand, under a sentence that says why. */
export function showToCopy(text: string, why: string): void {
  uncopied.value = { text, why };
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    isCopied.value = true;
  } catch {
    showToCopy(text, words().copying.byHand);
  }
}

/** Opens the device's share sheet if there is one, and else copies. */
export async function share(text: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    // The player closed the sheet, or tapped again while it was opening.
    const hasSheet =
      error instanceof DOMException && /^(Abort|InvalidState)Error$/.test(error.name);
    if (!hasSheet) await copy(text);
  }
}

/** Tells how the last copy went. */
export function CopyOutcome(): JSX.Element {
  useLayoutEffect(() => {
    if (!isCopied.value) return;
    // Hide the message at the next action, or it could seem to be about that action.
    const watch = new AbortController();
    const hide = (): void => {
      isCopied.value = false;
    };
    const timer = setTimeout(hide, TOAST_MS);
    for (const type of ["pointerdown", "keydown", "input", "hashchange"]) {
      addEventListener(type, hide, { capture: true, signal: watch.signal });
    }
    return () => {
      clearTimeout(timer);
      watch.abort();
    };
  }, [isCopied.value]);
  return (
    <aside aria-label={words().copying.outcome} aria-live="polite">
      {isCopied.value && <p class="toast">{words().copying.copied}</p>}
      {uncopied.value && <CopyByHand {...uncopied.value} />}
    </aside>
  );
}

function CopyByHand({ text, why }: { text: string; why: string }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("textarea")?.select();
  }, []);
  const forget = (): void => {
    uncopied.value = undefined;
  };
  return (
    <dialog ref={dialog} aria-label={why} onClose={forget}>
      <label class="field">
        {why}
        <textarea readOnly rows={6} value={text} />
      </label>
      <Button look="primary" label={words().steps.close} onPress={() => dialog.current?.close()} />
    </dialog>
  );
}
