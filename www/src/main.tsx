import { render } from "preact";
import { App } from "./app";
import { ignoreSecondTaps } from "./browser/double-tap";
import { catchFocus } from "./browser/focus";
import { surviveTranslators } from "./browser/translators";
import { loadEngine } from "./engine";
import { followAddress } from "./routes";
import { type Language, loadWords } from "./words";

async function start(root: HTMLElement): Promise<void> {
  // The boot script has chosen the language.
  await Promise.all([loadEngine(), loadWords(document.documentElement.lang as Language)]);
  surviveTranslators();
  ignoreSecondTaps();
  catchFocus(root);
  followAddress();
  root.replaceChildren();
  render(<App />, root);
}

const root = document.getElementById("app");
// If the module or the catalogue fails to load, the boot script's error listener shows a message.
if (root) start(root).catch(reportError);
