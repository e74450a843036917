import { render } from "preact";
import { App } from "./app";
import { loadEngine } from "./engine";
import { keepSaved } from "./player";
import { current, followAddress } from "./routes";
import { startSearching } from "./search/client";
import { keepUpToDate } from "./updates";

/** Gives each step a task of its own, so that none blocks input for long on a slow phone. */
async function inTurn(...steps: (() => unknown)[]): Promise<void> {
  for (const step of steps) {
    await new Promise((resolve) => setTimeout(resolve));
    step();
  }
}

async function start(root: HTMLElement): Promise<void> {
  const drawFrame = (): void => {
    root.replaceChildren();
    render(<App />, root);
  };
  const [module] = await Promise.all([loadEngine(), inTurn(drawFrame)]);
  await inTurn(keepSaved, () => startSearching(module), followAddress, keepUpToDate);
}

const root = document.getElementById("app");
if (root) {
  start(root).catch((error: unknown) => {
    const cannotRun = typeof WebAssembly !== "object" || error instanceof WebAssembly.CompileError;
    const problem = cannotRun
      ? "This browser can't run the game. It needs WebAssembly with SIMD, as in current Chrome, Firefox and Safari."
      : "The game could not be loaded. Check your connection, then reload the page.";
    current.value = { route: { screen: "broken", problem }, visit: 0 };
  });
}
