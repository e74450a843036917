import { render } from "preact";
import { App } from "./app";
import { ignoreSecondTaps } from "./browser/double-tap";
import { catchFocus } from "./browser/focus";
import { surviveTranslators } from "./browser/translators";
import { loadEngine } from "./engine";
import { current, followAddress } from "./routes";
import { type Language, loadWords } from "./words";

async function start(root: HTMLElement): Promise<void> {
  const failure = loadEngine().catch((error: unknown) =>
    error instanceof WebAssembly.CompileError ? "cannotRun" : "notLoaded",
  );
  // The boot script has chosen the language.
  await loadWords(document.documentElement.lang as Language);
  surviveTranslators();
  ignoreSecondTaps();
  catchFocus(root);
  root.replaceChildren();
  render(<App />, root);
  const says = await failure;
  if (says) current.value = { route: { screen: "starting", says }, visit: 0 };
  else followAddress();
}

const root = document.getElementById("app");
// If the catalogue fails to load, the boot script's error listener shows a message.
if (root) start(root).catch(reportError);
