/** The current lesson's text, and the buttons that lead to the others. */
import { IconArrowDown, IconArrowLeft, IconArrowRight } from "@tabler/icons-preact";
import type { JSX } from "preact";
import { Button } from "../parts/button";
import { LESSONS, type Lesson } from "./lessons";
import { words } from "./words";

interface Props {
  lesson: Lesson;
  onChange: (lesson: Lesson) => void;
}

export function Guide({ lesson, onChange }: Props): JSX.Element {
  const { guide, lessons } = words();
  const nth = LESSONS.indexOf(lesson);
  const [previous, next] = [LESSONS[nth - 1], LESSONS[nth + 1]];
  return (
    <section class="guide" aria-label={guide.name}>
      <div class="lesson" aria-live="polite" aria-atomic>
        <h2>
          <small>{guide.place(nth + 1, LESSONS.length)}</small> {lessons[lesson].title}
        </h2>
        <p>{lessons[lesson].text}</p>
      </div>
      <div class="row turns">
        <Button
          look="icon"
          icon={IconArrowLeft}
          label={guide.previous}
          disabled={!previous}
          onPress={() => previous && onChange(previous)}
        />
        <Button
          look="primary"
          icon={next ? IconArrowRight : IconArrowDown}
          label={next ? guide.next : guide.toSwitches}
          onPress={() => (next ? onChange(next) : goToSwitches())}
        />
      </div>
    </section>
  );
}

function goToSwitches(): void {
  const heading = document.getElementById("switches");
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}
