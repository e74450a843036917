/** Runs the examples of docs/javascript.md and docs/package.md as they are printed. */
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { build, createServer, preview } from "vite";

const manuals = ["javascript", "package"]
  .map((name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8"))
  .join("");

/** The code of each fence that opens with `label`, such as `js node`. */
export function snippets(label: string) {
  const found = manuals.split(`\`\`\`${label}\n`).slice(1);
  expect(found, label).not.toEqual([]);
  return found.map((rest) => rest.split("```")[0]);
}

/** The output that the comments of an example promise. */
const promisedBy = (code: string) =>
  [...code.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, promised]) => promised);

export function checkInNode(root: string, label: string) {
  for (const code of snippets(label)) {
    writeFileSync(`${root}/node.mjs`, code);
    const printed = execFileSync(process.execPath, [`${root}/node.mjs`], { env: {} });
    expect(String(printed).trim().split("\n")).toEqual(promisedBy(code));
  }
}

async function checkInPage(code: string, server, page: Page) {
  const logged = [];
  page.removeAllListeners("console");
  page.on("console", (message) => message.type() === "log" && logged.push(message.text()));
  await page.goto(server.resolvedUrls.local[0]);
  await expect.poll(() => logged).toEqual(promisedBy(code));
  await page.goto("about:blank");
  await server.close();
}

const local = { host: "127.0.0.1", port: 0 };
const serving = { configFile: false, logLevel: "silent", server: local, preview: local };

/** Under Vite's development server, and then built. */
export async function checkWithVite(root: string, label: string, page: Page) {
  const config = { ...serving, root, optimizeDeps: { exclude: ["knight-spirit"] } };
  writeFileSync(`${root}/index.html`, '<script type="module" src="main.js"></script>');
  for (const code of snippets(label)) {
    writeFileSync(`${root}/main.js`, code);
    await checkInPage(code, await (await createServer(config)).listen(), page);
    await build(config);
    await checkInPage(code, await preview(config), page);
  }
}

/** The examples for the `web` target, in a project that has that package installed. */
export async function checkSnippets(root: string, page: Page) {
  checkInNode(root, "js node");
  await checkWithVite(root, "js vite", page);

  const [html] = snippets("html page");
  cpSync(`${root}/node_modules/knight-spirit`, `${root}/static/pkg`, { recursive: true });
  writeFileSync(`${root}/static/index.html`, html);
  writeFileSync(`${root}/static/worker.js`, snippets("js worker")[0]);
  await checkInPage(html, await preview({ ...serving, root, build: { outDir: "static" } }), page);
}
