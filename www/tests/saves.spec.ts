/** Carrying progress from one device to another. */
import { readFileSync } from "node:fs";
import { level } from "./engine";
import {
  afterJumps,
  allowClipboard,
  expect,
  type Game,
  GOAL,
  lettersOf,
  PAR_7,
  saveOf,
  test,
} from "./support";

const data = (name: string) =>
  readFileSync(new URL(`../../tests/data/${name}`, import.meta.url), "utf8");

function choose({ page }: Game, buffer: Buffer) {
  const file = { name: "save.txt", buffer, mimeType: "text/plain" };
  return page.locator("input[type=file]").setInputFiles(file);
}

async function exported(game: Game) {
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Export")]);
  return readFileSync(await download.path(), "utf8");
}

const records = (save: string) => save.trim().split("\n").slice(1, -1).sort();

test("a file is merged however it was saved, and the export has both", async ({ game }) => {
  const ours = `${level(30).letters} touched=5 moves=${level(30).solution[0].slice(0, 2)}`;
  await game.plant(saveOf(ours));
  await game.visit("#/help");
  await choose(game, Buffer.from([0xff, 0xd8, 0xff]));
  await expect(game.status).toHaveText(/Nothing was imported\. It is not a Knight Spirit save/);
  const theirs = data("save-version-1.txt");
  const fromNotepad = Buffer.from(`\ufeff${theirs.replaceAll("\n", "\r\n")}`, "utf16le");
  await choose(game, fromNotepad);
  await expect(game.status).toHaveText(/Imported 5 new or better results and 1 unfinished game\./);
  await choose(game, fromNotepad);
  await expect(game.status).toContainText("no better result");
  const kept = (save: string) => save.match(/^\w{25}|best=\S+/gm).sort();
  expect(kept(await exported(game))).toEqual(kept(`${ours}\n${theirs}`));
});

test("a hint on another device does not cost a long game, either way round", async ({ game }) => {
  const { letters, solution } = level(60);
  const line = solution.slice(0, 25).map((move) => move.slice(0, 2));
  const original = saveOf(`${letters} touched=1000 moves=${line}`);
  await game.visit("#/level/60");
  await game.press("Hint");
  await expect(game.hint).toBeVisible();
  await game.import(original);
  await expect(game.status).toContainText("and 1 unfinished game");
  const merged = await exported(game);
  await game.visit("#/level/60");
  await expect(game.figure("Moves")).toHaveText("25");

  await game.plant(original);
  await game.import(merged);
  await game.visit("#/level/60");
  await expect(game.figure("Moves")).toHaveText("25");
  await expect(game.page.getByText("Assisted")).toBeHidden();
});

test("a backup restores a restarted game, and a clock that ran ahead wins nothing", async ({
  game,
}) => {
  await game.open(PAR_7);
  await game.tap("e5", "d3");
  await game.visit("#/help");
  const backup = await exported(game);
  await game.open(PAR_7);
  await game.press("Restart");
  await game.import(backup);
  await game.import(saveOf(`${lettersOf(PAR_7)} touched=4102444800000 moves=b2`));
  await game.open(PAR_7);
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3"));
  await game.tap("b2");
  await game.page.reload();
  await game.press("Other game (1 move)");
  await game.expectPosition(afterJumps(PAR_7, "b2"));
  await game.press("Other game (3 moves)");
  await game.expectPosition(afterJumps(PAR_7, "e5", "d3", "b2"));
});

test.describe("where downloads are dropped", () => {
  test.use({ acceptDownloads: false });

  test("progress is copied and pasted as text", async ({ game, page }) => {
    const clipboard = await allowClipboard(page);
    await game.visit("#/level/1");
    await game.tap("c3");
    await game.visit("#/help");
    await game.press("Export", "Copy as text");
    await expect(page.getByText("Copied.")).toBeVisible();
    const text = await clipboard();

    await game.plant(saveOf());
    await game.import(text.replace("end", ""));
    await expect(game.status).toContainText("Nothing was imported. It is cut short.");
    await page.getByLabel("Paste copied progress").focus();
    await page.keyboard.insertText(text);
    await expect(game.status).toContainText("Imported 1 new or better result");
    await game.visit("#/levels");
    await expect(game.figure("Stars")).toHaveText("3");
  });
});

test("an import that could not be stored says so on its own line", async ({ game, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full");
    };
  });
  await game.import(data("save-version-2-long.txt"));
  await expect(game.status).toContainText(/Imported .* count for your streak.* could not be saved/);
  await expect(page.getByText("Every move is saved")).toBeHidden();
});

test("a long save of version 2 opens whole", async ({ game }) => {
  const old = data("save-version-2-long.txt");
  await game.plant(old);
  await game.visit("#/help");
  expect(records((await exported(game)).replaceAll(" helped", ""))).toEqual(records(old));
});

test("a long save of version 1 opens whole", async ({ game, page }) => {
  const old = data("save-version-1-long.txt");
  await page.clock.setFixedTime(new Date(2026, 11, 27, 20));
  await game.plant(old);
  await game.visit("./");
  await expect(game.title).toHaveText("Level 60");
  await expect(game.figure("Moves")).toHaveText("25");

  const lines = records(old);
  const finishes = lines.filter((line) => line.includes(" best="));
  await game.visit("#/archive");
  await expect(page.locator(".tile[data-solved]")).toHaveCount(
    finishes.filter((line) => line.includes("daily=")).length,
  );
  await expect(game.figure("Longest")).toHaveText("10");
  await game.visit("#/free");
  const isUnfinished = (line: string) => {
    const [, letters, moves] = line.match(/^(\w+).* moves=(\S+)/) ?? [];
    const start = letters?.replace(/./g, (it) => "10*"["bwe".indexOf(it)]);
    return moves && afterJumps(start, ...moves.split(",")) !== GOAL;
  };
  await expect(page.locator(".unfinished li")).toHaveCount(lines.filter(isUnfinished).length);
  await game.visit("#/help");
  expect(records((await exported(game)).replaceAll(" helped", ""))).toEqual(lines);
  await expect(game.page.getByText("can't be opened")).toBeHidden();
});
