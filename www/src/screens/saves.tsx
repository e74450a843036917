/** Carrying progress to and from this browser, as a file or as text. */
import { IconCopy, IconDeviceMobile, IconDownload, IconUpload } from "@tabler/icons-preact";
import { today } from "knight-spirit";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { problemOf } from "../bindings";
import { copy } from "../browser/clipboard";
import { download, readText } from "../browser/files";
import { install } from "../browser/install";
import { Button, TextButton } from "../parts/button";
import { Status } from "../parts/status";
import { savedPlayer } from "../player";
import { savesSetAside } from "../storage";
import { describeProblem, words } from "../words";

/** Far more than any save, and little enough that reading a wrongly chosen film costs nothing. */
const MOST_BYTES_READ = 20 << 20;

export function Saves(): JSX.Element {
  const { saves } = words();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<() => string>();
  const save = (): string => savedPlayer().read().save();

  const takeIn = async (text: string | Promise<string>): Promise<boolean> => {
    try {
      const { results, games } = savedPlayer().import(await text);
      setOutcome(
        () => () =>
          results + games ? words().saves.imported(results, games) : words().saves.nothingNew,
      );
      return true;
    } catch (error) {
      setOutcome(() => () => `${words().saves.notImported} ${describeProblem(problemOf(error))}`);
      return false;
    }
  };
  const onChosen = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would fire no event.
    input.value = "";
    if (file) takeIn(readText(file.slice(0, MOST_BYTES_READ)));
  };
  const onPasted = async (field: HTMLTextAreaElement): Promise<void> => {
    // A phone's keyboard pastes line by line, so the last line end comes after the import.
    if (field.value.trim() && (await takeIn(field.value))) field.value = "";
  };

  return (
    <section class="card">
      <h2>{saves.title}</h2>
      <p>{saves.about}</p>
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
      <Status lead={outcome?.()} />
      <p class="aside">{saves.aboutInstalling}</p>
      {install.value && (
        <Button icon={IconDeviceMobile} label={saves.install} onPress={install.value} />
      )}
      {savesSetAside().map((text, index) => (
        <TextButton key={text} label={saves.copySetAside(index + 1)} onPress={() => copy(text)} />
      ))}
    </section>
  );
}
