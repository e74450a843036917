import { IconDownload, IconUpload } from "@tabler/icons-preact";
import { Board, today } from "knight-spirit";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Legend } from "../board/legend";
import { Picture } from "../board/picture";
import { reason, viewOf } from "../engine";
import { download, readText } from "../files";
import { Button } from "../parts/button";
import { Page } from "../parts/page";
import { Status } from "../parts/status";
import { importSave, readPlayer } from "../player";
import { RULES } from "../words";

const SHORTCUTS = {
  Arrows: "Move round the board, or step through moves",
  J: "Go to the next knight that can jump",
  Enter: "Jump that knight",
  U: "Undo",
  Y: "Redo",
  R: "Restart",
  H: "Hint",
  S: "Show the solution",
  Esc: "Close the hint or solution",
  N: "Next puzzle",
  "?": "This page",
};

/** Far more than any save, and little enough that reading a wrongly chosen film costs nothing. */
const MOST_BYTES_READ = 20 << 20;

export function Help(): JSX.Element {
  return (
    <Page title="How to play">
      <div class="cards">
        <section class="card">
          <h2>The goal</h2>
          <div class="beside">
            <Picture
              view={viewOf(Board.goal())}
              label="The goal: black at the top right, white at the bottom left"
            />
            <p>{RULES} Either colour may move at any time.</p>
          </div>
          <Legend />
        </section>
        <section class="card">
          <h2>Steer the gap</h2>
          <p>
            Each jump moves the gap to where the knight stood. Fill it with the colour it wants, and
            plan where it goes next: hover over or hold a knight to see which could follow it.
          </p>
          <h2>Par and stars</h2>
          <p>
            Par is the fewest moves that solve a puzzle, and each mistake costs two more. You get
            three stars at par, two within six moves of it, and one for finishing. Undo is free. A
            hint marks the result with a bulb until you finish without help.
          </p>
        </section>
        <section class="card">
          <h2>Keyboard</h2>
          <dl class="shortcuts">
            {Object.entries(SHORTCUTS).map(([key, effect]) => (
              <div key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{effect}</dd>
              </div>
            ))}
          </dl>
        </section>
        <Saves />
      </div>
      <p class="aside">Knight Spirit is under the MIT licence, as are its Tabler icons.</p>
    </Page>
  );
}

function Saves(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const importChosen = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would fire no event.
    input.value = "";
    if (!file) return;
    try {
      const save = await readText(file.slice(0, MOST_BYTES_READ));
      importSave(save);
      setOutcome(`Imported ${file.name}.`);
    } catch (error) {
      setOutcome(`${file.name} was not imported: ${reason(error)}.`);
    }
  };
  return (
    <section class="card">
      <h2>Your progress</h2>
      <p>
        Every move is saved on this device, and the game works offline. To carry your progress to
        another device, export it. Importing merges: you keep the better result of each puzzle.
      </p>
      <div class="row">
        <Button
          icon={IconDownload}
          label="Export"
          onPress={() => download(`knight-spirit-${today()}.txt`, readPlayer().save())}
        />
        <Button icon={IconUpload} label="Import" onPress={() => picker.current?.click()} />
      </div>
      <input ref={picker} type="file" hidden onChange={(e) => importChosen(e.currentTarget)} />
      <Status text={outcome} />
    </section>
  );
}
