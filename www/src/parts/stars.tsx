import { IconBulb } from "@tabler/icons-preact";
import type { JSX } from "preact";

/** Hidden from screen readers, since the text beside it says the same. */
export function Stars({ earned, assisted }: { earned?: number; assisted?: boolean }): JSX.Element {
  return (
    <span class="stars" style={{ "--earned": earned ?? 0 }} aria-hidden>
      {assisted && <IconBulb />}
    </span>
  );
}
