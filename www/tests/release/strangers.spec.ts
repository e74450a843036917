/** The built product, installed as users would. scripts/release-check prepares the folder. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { promisify } from "node:util";
import puppeteer from "puppeteer-core";
import { test } from "../host";
import { checkSnippets, snippets } from "../snippets";
import { expect, GOAL, lettersOf, PAR_39 } from "../support";

const { INSTALLED, KNIGHT_SPIRIT_CACHE } = process.env;

test("the packed tarball runs in Node and in a new Vite project", async ({ page }) => {
  await checkSnippets(`${INSTALLED}/javascript`, page);
});

test("the manual's Node examples run under Vitest", async () => {
  const cwd = `${INSTALLED}/javascript`;
  for (const [index, code] of snippets("js node").entries()) {
    const check = `test("it is loaded", () => expect(Board.goal().isSolved()).toBe(true));`;
    writeFileSync(`${cwd}/${index}.test.mjs`, code + check);
  }
  await promisify(execFile)("npx", ["vitest", "run", "--globals"], { cwd });
});

test("the site plays behind a plain static server under a sub-path", async ({ game }) => {
  const command = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1"];
  const server = spawn("python3", command, { cwd: `${INSTALLED}/static` });
  try {
    const [port] = String(await once(server.stdout, "data")).match(/(?<=port )\d+/);
    await game.visit(`http://127.0.0.1:${port}/games/knights/#/level/12`);
    await game.followHints();
    await expect(game.status).toContainText("on par");
  } finally {
    server.kill();
  }
});

// Playwright needs its own build of Firefox; Puppeteer drives the one that people have.
test("Firefox plays a whole game with hints, and runs in a sandboxed frame", async ({
  baseURL,
  host,
}) => {
  const executablePath = `${KNIGHT_SPIRIT_CACHE}/firefox`;
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(`${baseURL}#/play/${lettersOf(PAR_39)}`);
    for (let move = 0; move < 39; move++) {
      await page.locator("::-p-xpath(//button[.='Hint'])").click();
      await page.locator("[data-hint]").click();
    }
    await page.waitForSelector(`[data-position="${GOAL}"]`);
    await page.screenshot({ path: test.info().outputPath("firefox.png") });

    const frame = `<iframe sandbox="allow-scripts" src="./#/embed/${lettersOf(PAR_39)}" height=280>`;
    writeFileSync(`${host.folder}/article.html`, `<!doctype html>${frame}</iframe>`);
    await page.goto(`${host.url}article.html`);
    const [framed] = page.mainFrame().childFrames();
    await framed.locator("[aria-label=Hint]").click();
    await framed.waitForSelector("[data-hint]");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

test("Lighthouse gives high scores", async ({ baseURL, playwright, launchOptions }) => {
  // Playwright starts the browser, as it knows how on systems that give it no sandbox.
  const port = Number(new URL(baseURL).port) + 1000;
  const args = [...(launchOptions.args ?? []), `--remote-debugging-port=${port}`];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const flags = [`--port=${port}`, "--output=json", "--quiet", "--no-enable-error-reporting"];
  const scores = [];
  try {
    // One run's score varies by several points, so Lighthouse's docs advise the median of five.
    for (let run = 0; run < 5; run++) {
      const command = ["--yes", "lighthouse@12.2.3", baseURL, ...flags];
      const { stdout } = await promisify(execFile)("npx", command, { maxBuffer: 1 << 26 });
      const { categories } = JSON.parse(stdout);
      expect(categories.accessibility.score).toBe(1);
      expect(categories["best-practices"].score).toBe(1);
      scores.push(Math.round(100 * categories.performance.score));
    }
  } finally {
    await browser.close();
  }
  console.log(`Performance: ${scores.join(", ")}`);
  expect(scores.sort((a, b) => a - b)[2]).toBeGreaterThanOrEqual(95);
});
