/** Carrying progress to and from this browser, as a file or as text. */
import { IconCopy, IconDeviceMobile, IconDownload, IconUpload } from "@tabler/icons-preact";
import { type Imported, type Problem, today } from "knight-spirit";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { problemOf } from "../bindings";
import { copy } from "../browser/clipboard";
import { download, readText } from "../browser/files";
import { install } from "../browser/install";
import { Button } from "../parts/button";
import { Status, type StatusProps } from "../parts/status";
import { savedPlayer } from "../player";
import { savesSetAside } from "../storage";
import { describeProblem, words } from "../words";

/** Far more than any save, and little enough that choosing a huge file by mistake does no harm. */
const MOST_BYTES_READ = 20 << 20;

/** A phone's keyboard pastes line by line, so the text is read once it has stopped arriving. */
const PASTE_PAUSE_MS = 150;

type Outcome = { imported: Imported } | { problem?: Problem };

export function Saves(): JSX.Element {
  const { saves, notices } = words();
  const store = savedPlayer();
  const failure = store.storage.failure.value;
  const picker = useRef<HTMLInputElement>(null);
  const pasteTimer = useRef<ReturnType<typeof setTimeout>>();
  const [outcome, setOutcome] = useState<Outcome>();
  const save = (): string => store.read().save();

  const importSave = async (source: string | Promise<string>): Promise<void> => {
    try {
      const text = await source;
      setOutcome({ imported: store.change((player) => player.merge(text)) });
    } catch (error) {
      setOutcome({ problem: problemOf(error) });
    }
  };
  const onChosen = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would fire no event.
    input.value = "";
    if (file) importSave(readText(file.slice(0, MOST_BYTES_READ)));
  };
  const onPasted = (field: HTMLTextAreaElement): void => {
    clearTimeout(pasteTimer.current);
    pasteTimer.current = setTimeout(() => {
      if (field.value.trim()) importSave(field.value);
      field.value = "";
    }, PASTE_PAUSE_MS);
  };

  return (
    <section class="card">
      <h2>{saves.title}</h2>
      <p>{words().join([failure ? notices[failure] : saves.areSaved, saves.about])}</p>
      {failure === "unreadable" && (
        <Button label={saves.setAside} onPress={() => store.storage.setAside()} />
      )}
      <div class="row">
        <Button
          icon={IconDownload}
          label={saves.export}
          onPress={() => download(`knight-spirit-${today()}.txt`, save())}
        />
        <Button icon={IconUpload} label={saves.import} onPress={() => picker.current?.click()} />
        <Button icon={IconCopy} label={saves.copy} onPress={() => copy(save())} />
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => onChosen(event.currentTarget)} />
      <label class="field">
        {saves.paste}
        <textarea rows={1} spellcheck={false} onInput={(event) => onPasted(event.currentTarget)} />
      </label>
      <Status {...(outcome && describeOutcome(outcome, Boolean(failure)))} />
      <p class="aside">{saves.aboutInstalling}</p>
      {install.value && (
        <Button icon={IconDeviceMobile} label={saves.install} onPress={install.value} />
      )}
      {savesSetAside().map((text, index) => (
        <Button
          look="link"
          key={text}
          label={saves.copySetAside(index + 1)}
          onPress={() => copy(text)}
        />
      ))}
    </section>
  );
}

function describeOutcome(outcome: Outcome, isUnsaved: boolean): StatusProps {
  const { saves } = words();
  if (!("imported" in outcome)) {
    return { lead: saves.notImported, text: [describeProblem(outcome.problem)] };
  }
  const { results, games, streakDays = 0 } = outcome.imported;
  if (results + games + streakDays === 0) return { lead: saves.nothingNew };
  return {
    lead: results + games > 0 && saves.imported(results, games),
    text: [streakDays > 0 && saves.streakDays(streakDays), isUnsaved && saves.notSaved],
  };
}
