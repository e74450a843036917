/** Safari's engine, which limits how often the address may change. */
import { writeFileSync } from "node:fs";
import { test } from "../host";
import { afterJumps, expect, GOAL, lettersOf, PAR_7, PAR_7_SOLUTION, PAR_39 } from "../support";
import { type WebKit, withWebKit } from "./webkit";

const [LEFT, RIGHT] = ["\uE012", "\uE014"];
const button = (name: string) =>
  `//button[not(@aria-disabled='true')][.='${name}' or @aria-label='${name}']`;
const position = (text: string) => `[data-position="${text}"]`;

async function photograph(webkit: WebKit) {
  writeFileSync(test.info().outputPath("webkit.png"), await webkit.send("screenshot"), "base64");
}

test("WebKit plays a game, with a hint and a reload", ({ host }) =>
  withWebKit(async (webkit) => {
    await webkit.send("url", { url: `${host.url}#/play/${lettersOf(PAR_7)}` });
    await webkit.click(button("Hint"));
    await webkit.find("[data-hint]");
    await photograph(webkit);
    const [square, knight] = await webkit.evaluate(() =>
      ["[data-square=a5]", ".piece .knight"].map((part) =>
        document.querySelector(part).getBoundingClientRect().toJSON(),
      ),
    );
    expect(knight.left - square.left).toBeCloseTo(square.right - knight.right, 0);
    // Its worker holds a lock for as long as it lives.
    expect(await webkit.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
    await webkit.click("[data-hint]");
    await webkit.find(position(afterJumps(PAR_7, "e5")));
    await webkit.send("refresh", {});
    for (const square of PAR_7_SOLUTION.slice(1)) await webkit.click(`[data-square=${square}]`);
    await webkit.find(position(GOAL));
  }));

test("WebKit gives a hint in a sandboxed frame", ({ host }) =>
  withWebKit(async (webkit) => {
    const frame = `<iframe sandbox="allow-scripts" src="./#/embed/${lettersOf(PAR_7)}" width=280 height=280>`;
    writeFileSync(`${host.folder}/article.html`, `<!doctype html>${frame}</iframe>`);
    await webkit.send("url", { url: `${host.url}article.html` });
    await webkit.send("frame", { id: 0 });
    await webkit.click(button("Hint"));
    await webkit.click("[data-hint]");
    await webkit.find(position(afterJumps(PAR_7, "e5")));
    await photograph(webkit);
  }));

test("in WebKit a held arrow and 150 quick edits leave navigation working", ({ host }) =>
  withWebKit(async (webkit) => {
    await webkit.send("url", { url: `${host.url}#/solver/${lettersOf(PAR_39)}` });
    await webkit.click(button("Solve"));
    await webkit.find("[data-hint]");
    await webkit.evaluate(() => {
      window.errors = [];
      addEventListener("error", ({ message }) => window.errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
    });
    await webkit.type(RIGHT.repeat(39) + LEFT.repeat(39) + RIGHT.repeat(39));
    await webkit.find(position(GOAL));
    await webkit.click(button("Edit"));
    await webkit.find(position(PAR_39));

    // From within the page, as the driver could not fit so many into WebKit's ten seconds.
    const seen = await webkit.evaluate(async () => {
      const positions = [];
      for (let edit = 0; edit < 150; edit++) {
        document.querySelector(`[data-square=${edit ? "a1" : "a5"}]`).click();
        for (let turn = 0; turn < 10; turn++) await undefined;
        positions.push(document.querySelector("[data-position]").dataset.position);
      }
      return positions;
    });
    expect(seen.filter((text, edit) => text !== seen[edit - 1])).toHaveLength(150);
    const address = () => webkit.evaluate(() => location.hash);
    await expect.poll(address).toBe(`#/solver/${lettersOf(seen.at(-1))}`);

    await webkit.click("nav [href='#/levels']");
    await webkit.click("[href='#/level/1']");
    await webkit.find("[data-can-jump]");
    expect(await address()).toBe("#/level/1");
    expect(await webkit.evaluate(() => window.errors)).toEqual([]);
  }));
