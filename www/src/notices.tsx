/** Things that the player has to be told, whichever screen is open. */
import { signal } from "@preact/signals";
import { IconX } from "@tabler/icons-preact";
import type { JSX } from "preact";
import { Button } from "./parts/button";
import { type Words, words } from "./words";

interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

/** Its text is made on each render, so that it follows a change of language. */
type Wording = (words: Words) => Notice;

type Topic = "storage" | "update" | "daily" | "install" | "removed" | "deal";

const notices = signal<Partial<Record<Topic, Wording>>>({});

/** Replaces the notice on a topic, or removes it if none is given. */
export function notify(topic: Topic, notice?: Wording): void {
  notices.value = { ...notices.value, [topic]: notice };
}

/** Long enough to have been read. */
const READ_MS = 10_000;

/** Shows an optional notice, which goes at the first change of screen after it has been read. */
export function offer(topic: Topic, notice: Wording): void {
  notify(topic, notice);
  const lapse = (): void => {
    if (notices.value[topic] === notice) notify(topic);
  };
  setTimeout(() => addEventListener("hashchange", lapse, { once: true }), READ_MS);
}

export function Notices(): JSX.Element {
  const topics = Object.keys(notices.value) as Topic[];
  const draw = (topic: Topic): JSX.Element | undefined => {
    const notice = notices.value[topic]?.(words());
    if (!notice) return undefined;
    const dismiss = (): void => notify(topic);
    const act = (): void => {
      dismiss();
      notice.action?.run();
    };
    return (
      <div key={topic} class="notice" role="alert">
        <p>{notice.text}</p>
        {notice.action && <Button label={notice.action.label} onPress={act} />}
        <Button look="icon" icon={IconX} label={words().notices.dismiss} onPress={dismiss} />
      </div>
    );
  };
  return <div class="notices">{topics.map(draw)}</div>;
}
