import type { JSX } from "preact";
import { LazyLearn } from "./lazy";

export function LearnDoor({ letters = "" }: { letters?: string }): JSX.Element {
  return <LazyLearn argument={letters} />;
}
