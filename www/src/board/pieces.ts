import type { Colour, SquareView } from "knight-spirit";

/** A knight that keeps its element from one position to the next, so that it can glide. */
export interface Piece {
  id: number;
  colour: Colour;
  /** Its square's place in the view, from 0 to 24. */
  place: number;
}

let nextId = 0;

/** Keeps the pieces that still fit, and sends the others to the squares that want their colour. */
export function arrange(pieces: Piece[], squares: SquareView[]): Piece[] {
  const spare = pieces.filter(({ place, colour }) => squares[place]?.knight !== colour);
  const arranged = squares.flatMap(({ knight: colour }, place) => {
    if (!colour) return [];
    const settled = pieces.find((piece) => piece.place === place && piece.colour === colour);
    if (settled) return settled;
    const index = spare.findIndex((piece) => piece.colour === colour);
    const [moved] = index < 0 ? [] : spare.splice(index, 1);
    return { id: moved?.id ?? nextId++, colour, place };
  });
  // Re-ordering elements would cut their transitions short.
  return arranged.sort((a, b) => a.id - b.id);
}
