import type { Colour } from "knight-spirit";
import type { JSX } from "preact";

const BODY =
  "M31 77c0-11 7-17 16-25-5 2-9 2-13 3-3 3-5 7-10 6-5-1-9-5-8-10 1-4 8-11 12-19 2-5 5-8 9-10l-1-11 10 7 4-7 4 8c19 3 27 22 24 42-1 6-3 11-3 16z";
const BASE = "M28 77h50a5 5 0 0 1 5 5v5a2 2 0 0 1-2 2H25a2 2 0 0 1-2-2v-5a5 5 0 0 1 5-5z";
const MANE = "M55 28c12 4 17 18 14 33-1 4-1 6-2 9";
const FACE = "M23 51l1-1M47 52c3-2 5-5 5-9";
const EYE = "M37 33.8a1.2 1.2 0 1 0 .01 0z";

function drawing(colour: Colour): JSX.Element {
  return (
    <svg class={`knight ${colour}`} viewBox="0 0 100 100" aria-hidden="true">
      <path class="body" d={BODY + BASE} />
      <path class="lines" d={MANE + FACE + EYE} />
    </svg>
  );
}

/** Made once, as Preact skips an element that it has seen before. */
const DRAWINGS = { white: drawing("white"), black: drawing("black") };

export function Knight({ colour }: { colour: Colour }): JSX.Element {
  return DRAWINGS[colour];
}
