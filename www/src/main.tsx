import { render } from "preact";
import { App } from "./app";
import { loadEngine } from "./engine";
import { keepSaved } from "./player";
import { followAddress } from "./routes";
import { startSearching } from "./search/client";
import { keepUpToDate } from "./updates";

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

async function start(root: HTMLElement): Promise<void> {
  const module = await loadEngine();
  // Reading years of results and drawing each get a task, so that neither blocks input for long.
  await nextTask();
  keepSaved();
  await nextTask();
  startSearching(module);
  followAddress();
  root.replaceChildren();
  render(<App />, root);
  void keepUpToDate();
}

const root = document.getElementById("app");
if (root) {
  start(root).catch((error: unknown) => {
    const cannotRun = typeof WebAssembly !== "object" || error instanceof WebAssembly.CompileError;
    const message = cannotRun
      ? "This browser can't run the game. It needs WebAssembly with SIMD, as in Chrome 91, Firefox 89, Safari 16.4 and later."
      : "The game could not be loaded. Check your connection, then reload the page.";
    root.replaceChildren();
    render(
      <main class="splash">
        <h1>Knight Spirit</h1>
        <p role="alert">{message}</p>
      </main>,
      root,
    );
  });
}
