import { Board } from "knight-spirit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Legend } from "../board/legend";
import { Picture } from "../board/picture";
import { viewOf } from "../engine";
import { Page } from "../parts/page";
import { choose, settings } from "../settings";
import { LANGUAGES, type Language, language, loadWords, type Words, words } from "../words";
import { Saves } from "./saves";

/** Those of one character can be switched off. */
const KEYS: Record<string, keyof Words["manual"]["keys"]> = {
  "← ↑ → ↓": "arrows",
  Enter: "enter",
  Esc: "escape",
  "Ctrl Z": "undo",
  "Ctrl Y": "redo",
  J: "jumper",
  U: "undo",
  Y: "redo",
  R: "restart",
  G: "nudge",
  H: "hint",
  S: "solution",
  L: "links",
  N: "next",
  "?": "help",
};

export function Help({ topic }: { topic: string }): JSX.Element {
  const { manual, rules } = words();
  const links = [
    ["#/learn", manual.learn],
    [import.meta.env.VITE_MANUAL_URL, manual.manual],
    [import.meta.env.VITE_SOURCE_URL, manual.source],
    ["licences.txt", manual.licences],
  ].filter(([href]) => href);
  return (
    <Page title={manual.title}>
      {topic === "progress" && <Saves />}
      <div class="cards wide">
        <section class="card">
          <h2>{manual.goal}</h2>
          <div class="row beside">
            <Picture position={viewOf(Board.goal()).position} label={manual.goalPicture} />
            <p>{words().join([rules.standard, rules.par])}</p>
          </div>
          <p>{manual.jumping}</p>
          <Legend hasOneGap />
        </section>
        <section class="card questions">
          {manual.questions.map(({ question, answer }) => (
            <div key={question}>
              <h2>{question}</h2>
              <p>{answer}</p>
            </div>
          ))}
        </section>
        <Settings />
        {topic !== "progress" && <Saves />}
      </div>
      <p class="row further">
        {links.map(([href, label]) => (
          <a key={label} class="link" href={href}>
            {label}
          </a>
        ))}
      </p>
    </Page>
  );
}

function Settings(): JSX.Element {
  const { manual } = words();
  const [hasFailed, setFailed] = useState(false);
  const speak = async (select: HTMLSelectElement): Promise<void> => {
    const wanted = select.value;
    await loadWords(wanted as Language).catch(() => {});
    if (language() === wanted) choose({ language: wanted });
    select.value = language();
    setFailed(language() !== wanted);
  };
  const keys = Object.entries(KEYS).filter(([key]) => key.length > 1 || settings.value.shortcuts);
  return (
    <section class="card">
      <h2>{manual.settings}</h2>
      <label class="row setting">
        {manual.language}
        <select value={language()} onChange={(event) => speak(event.currentTarget)}>
          {Object.entries(LANGUAGES).map(([tag, { name }]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {hasFailed && <p role="alert">{manual.languageFailed}</p>}
      <p class="aside">{manual.translated}</p>
      {(["sound", "shortcuts"] as const).map((setting) => (
        <label key={setting} class="row setting">
          {manual[setting]}
          <input
            type="checkbox"
            checked={settings.value[setting]}
            onChange={(event) => choose({ [setting]: event.currentTarget.checked })}
          />
        </label>
      ))}
      <details>
        <summary>{manual.keyboard}</summary>
        <dl class="shortcuts">
          {keys.map(([key, effect]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{manual.keys[effect]}</dd>
            </div>
          ))}
        </dl>
      </details>
    </section>
  );
}
