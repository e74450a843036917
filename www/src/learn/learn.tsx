/** The learning screen: a lesson, the search that it is about, and the switches. */
import "./styles/watch.css";
import "./styles/tree.css";
import "./styles/cards.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { rewriteAddress } from "../browser/history";
import { Page } from "../parts/page";
import { words as pageWords } from "../words";
import { addressOf, readAddress, type State } from "./address";
import { Cards } from "./cards";
import { Guide } from "./guide";
import { openingOf } from "./lessons";
import type { Setup } from "./setup";
import { Watch } from "./watch";
import { words } from "./words";
import { workers } from "./workers";

export { loadWords } from "./words";

export function Learn({ argument }: { argument: string }): JSX.Element {
  const linked = useMemo(() => readAddress(argument), [argument]);
  if ("lesson" in linked) return <Lessons initial={linked} />;
  return (
    <Page title={pageWords().lost.title} narrow>
      <p role="alert">{linked.error}</p>
      <a class="button primary" href="#/learn">
        {words().link.toFirstLesson}
      </a>
    </Page>
  );
}

function Lessons({ initial }: { initial: State }): JSX.Element {
  const [{ lesson, own }, setState] = useState(initial);
  const setup = (lesson === "own" && own) || openingOf(lesson).setup;
  const change = (state: State): void => {
    setState(state);
    rewriteAddress(addressOf(state));
  };
  const setUp = (own: Setup): void => change({ lesson: "own", own });

  useEffect(() => {
    // The last screen's focus may have passed to this board, which would take the arrow keys.
    if (document.activeElement?.closest(".board")) document.querySelector("h1")?.focus();
    return () => {
      for (const worker of Object.values(workers)) worker.close();
    };
  }, []);

  return (
    <div class="learn">
      <Page title={words().title}>
        <Watch setup={setup} lesson={lesson}>
          <Guide lesson={lesson} onChange={(lesson) => change({ lesson, own })} />
        </Watch>
        <Cards
          setup={setup}
          onOptions={(options) => setUp({ ...setup, options })}
          onPosition={(position) => setUp({ ...(own ?? openingOf("own").setup), position })}
        />
      </Page>
    </div>
  );
}
