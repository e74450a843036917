/** Things that the player has to be told, whichever screen is open. */
import { signal } from "@preact/signals";
import { IconX } from "@tabler/icons-preact";
import type { JSX } from "preact";
import { Button } from "./parts/button";

interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

type Topic = "storage" | "update" | "solver";

const notices = signal<Partial<Record<Topic, Notice>>>({});

/** Shows a notice in place of the last on its topic. Without one, it takes that away. */
export function notify(topic: Topic, notice?: Notice): void {
  notices.value = { ...notices.value, [topic]: notice };
}

export function Notices(): JSX.Element {
  const topics = Object.keys(notices.value) as Topic[];
  return (
    <div class="notices">
      {topics.map((topic) => {
        const notice = notices.value[topic];
        return (
          notice && (
            <div key={topic} class="notice" role="alert">
              <p>{notice.text}</p>
              {notice.action && <Button label={notice.action.label} onPress={notice.action.run} />}
              <Button look="icon" icon={IconX} label="Dismiss" onPress={() => notify(topic)} />
            </div>
          )
        );
      })}
    </div>
  );
}
