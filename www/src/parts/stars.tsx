import { IconBulb } from "@tabler/icons-preact";
import type { JSX } from "preact";

/** Decoration: the text beside it says the same. */
export function Stars({ earned, assisted }: { earned?: number; assisted?: boolean }): JSX.Element {
  return (
    <span class="stars" aria-hidden>
      {[1, 2, 3].map((star) => (
        <i key={star} class={star <= (earned ?? 0) ? "earned" : ""} />
      ))}
      {assisted && <IconBulb class="assisted" />}
    </span>
  );
}
