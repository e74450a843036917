/** Hints come whatever happens to the worker, and the engine's absence is explained. */
import type { Page } from "@playwright/test";
import { Board } from "./engine";
import {
  expect,
  Game,
  holdQuestions,
  lettersOf,
  PAR_7,
  PAR_7_SOLUTION,
  PAR_39,
  test,
} from "./support";

const WORKER = "**/worker-*.js";

/** Makes workers die at their first question, until the returned function is called. */
async function makeWorkersDie(page: Page) {
  const die = `addEventListener("message", ({ data }) => {
    if (data.path?.[0] !== "start") throw new Error("dead");
  });
  const send = postMessage;
  let isStarted = false;
  self.postMessage = (...message) => isStarted || ((isStarted = true), send(...message));`;
  await page.route(WORKER, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `{${die}}${await response.text()}` });
  });
  return () => page.unroute(WORKER);
}

// A test that leaves errors in the console does without the `game` fixture.

for (const [death, die] of Object.entries({
  "in silence": () => void setTimeout(() => self.close()),
  "with an error": () => void setTimeout(() => reportError(new Error("dead"))),
})) {
  test(`a worker that dies ${death} is replaced`, async ({ page }) => {
    const game = new Game(page);
    await game.visit("#/level/20");
    await game.press("Hint");
    await game.hint.click();
    const [worker] = page.workers();
    await Promise.all([worker.waitForEvent("close"), worker.evaluate(die)]);
    await game.press("Hint");
    await game.hint.click();
    await expect(game.figure("Moves")).toHaveText("2");
    expect(page.workers()).toHaveLength(1);
  });
}

for (const [how, block] of Object.entries({
  "fail to load": (page) => page.route(WORKER, (route) => route.abort()),
  "are missing": (page) => page.addInitScript(() => delete window.Worker),
})) {
  test(`where workers ${how}, the page answers by itself`, async ({ page }) => {
    const game = new Game(page);
    await block(page);
    await game.open(PAR_39);
    await game.press("Hint");
    await expect(game.status).toContainText("39 moves left");
  });
}

test("a long search that is no longer wanted holds up no other", async ({ game, page }) => {
  await game.visit("#/level/20");
  await game.press("Hint");
  await game.hint.click();
  await page.workers()[0].evaluate(() => {
    self.postMessage = () => {
      for (;;);
    };
  });
  await game.press("Hint");
  await expect(game.status).toContainText("Thinking");
  await game.press("Undo", "Hint");
  await expect(game.hint).toBeVisible();
});

test("a worker that never starts is given up, and waiting is no help", async ({ game, page }) => {
  await page.route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.clock.install();
  await game.visit("#/level/20");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await game.type("h");
  await expect(game.status).toContainText("Thinking");
  await expect(page.getByText("Assisted")).toBeHidden();
  await page.clock.runFor(6000);
  await expect(game.hint).toBeVisible();
});

test("after a failed download, the next question starts a worker again", async ({ page }) => {
  const game = new Game(page);
  await page.route(WORKER, (route) => route.abort());
  await game.visit("#/level/20");
  await game.press("Hint");
  await game.hint.click();
  await page.unrouteAll();
  await game.press("Hint");
  await expect(game.hint).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.locks.query()).held)).toHaveLength(1);
});

test("a question that kills its workers fails, and is not rerun by the page", async ({ page }) => {
  const game = new Game(page);
  const heal = await makeWorkersDie(page);
  await game.visit("#/level/20");
  await game.press("Hint");
  await expect(game.status).toContainText("The solver");
  await expect(game.hint).toBeHidden();
  await expect(page.getByText("Assisted")).toBeHidden();
  await heal();
  await game.press("Hint");
  await expect(game.hint).toBeVisible();
});

test("an embedded board's par recovers once a hint is answered", async ({ page }) => {
  const game = new Game(page);
  const heal = await makeWorkersDie(page);
  await game.visit(`#/embed/${lettersOf(PAR_7)}`);
  await expect(game.status).toContainText("The solver");
  await heal();
  await game.press("Hint");
  await expect(game.figure("Par")).toHaveText("7");
  await expect(game.status).not.toContainText("The solver");
});

test("after a failure, Try again brings back Share", async ({ page }) => {
  const game = new Game(page);
  const heal = await makeWorkersDie(page);
  await game.open(PAR_7);
  await game.tap(...PAR_7_SOLUTION);
  await expect(game.button("Share")).toBeDisabled();
  await expect(game.status).toContainText("The solver stopped");
  await heal();
  await game.press("Try again");
  await expect(game.button("Share")).toBeEnabled();
  await expect(game.figure("Par")).toHaveText("7");
});

test("a deal that fails can be tried again", async ({ page }) => {
  const game = new Game(page);
  const heal = await makeWorkersDie(page);
  await game.visit("#/free");
  await page.locator(".grades button").first().click();
  await expect(game.alert).toContainText("The solver stopped");
  await heal();
  await game.press("Try again");
  await expect(page).toHaveURL(/play\/[bwe]{25}$/);
});

test("a long search shows how far it has got", async ({ game, page }) => {
  const start = "11111***/11******/********/********/********";
  const halfTurn = [...start].reverse().join("");
  await game.visit(`#/solver/${Board.parse(start, halfTurn).letters()}`);
  await expect(page.getByText(/Thinking… \d+%/)).toBeVisible();
});

test("free play deals in the worker, and not to a player who has left", async ({ game, page }) => {
  await game.visit("#/free");
  const deal = () => page.locator(".grades button").first().click();
  const release = await holdQuestions(page);
  await deal();
  await game.visit("#/level/20");
  await release();
  await game.press("Hint");
  await expect(game.hint).toBeVisible();
  await expect(page).toHaveURL(/level\/20$/);
  await game.visit("#/free");
  await deal();
  await expect(page).toHaveURL(/play\/[bwe]{25}$/);
});

test("the module is fetched once, whatever type the server gives it", async ({ game, page }) => {
  let requests = 0;
  await page.context().route("**/*.wasm", async (route) => {
    requests++;
    await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  });
  await game.visit("#/level/20");
  await game.press("Hint");
  await expect(game.hint).toBeVisible();
  await game.visit("#/learn");
  await page.locator("[data-node]").waitFor();
  expect(requests).toBe(1);
});

test("a browser that can't run the module is told which can", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "not a module" }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(/can't run the game.*Chrome \d+/);
});

test("a module that does not arrive is blamed on the connection", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Check your connection");
});
