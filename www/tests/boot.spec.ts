/** What index.html does before the page's modules run, and what ships beside it. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support";

const TOO_OLD = /Chrome 111.*Firefox 114.*Safari 16\.4/;
const script = (body: string) => ({ contentType: "text/javascript", body });

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  for (const [lack, remove] of Object.entries({
    "the styles": () => Object.assign(CSS, { supports: () => false }),
    WebAssembly: () => delete window.WebAssembly,
  })) {
    test(`a browser without ${lack} is told, and fetches no script`, async ({ page }) => {
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      await page.addInitScript(remove);
      await page.goto("./");
      await expect(page.locator("p:visible")).toHaveText([TOO_OLD]);
      await expect(page.locator("p:visible")).toContainText("브라우저");
      expect(requests.join()).not.toMatch(/\.js|\.wasm/);
    });
  }

  test("a browser that can't parse the modules is told", async ({ page }) => {
    await page.route("**/index-*.js", (route) => route.fulfill(script("syntax of the future")));
    await page.goto("./");
    await expect(page.locator("p:visible")).toHaveText([TOO_OLD]);
  });

  for (const file of ["index-*.js", "ko-*.js"]) {
    test(`the loss of ${file} is blamed on the connection`, async ({ page }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto("./");
      await expect(page.locator("p:visible")).toContainText(["연결"]);
    });
  }
});

test("a browser that can't parse the boot script is told in each language", async ({ page }) => {
  await page.route("./", async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/html",
      body: html.replace("<script>", "<script>!!)"),
    });
  });
  await page.goto("./");
  await expect(page.locator("p:visible")).toHaveText([TOO_OLD, TOO_OLD, TOO_OLD]);
});

test("no script calls an array method that Firefox 114 lacks", () => {
  const folder = new URL("../dist/assets/", import.meta.url);
  const tooNew = /\.(toSorted|toReversed|toSpliced|with)\(/;
  const files = readdirSync(folder).filter((file) => file.endsWith(".js"));
  const usesIt = (file: string) => tooNew.test(readFileSync(new URL(file, folder), "utf8"));
  expect(files).not.toEqual([]);
  expect(files.filter(usesIt)).toEqual([]);
});

test("once started, the page runs no inline script", async ({ page }) => {
  await page.goto("./");
  const hasRun = await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement("script"), { text: "hasRun = true" }),
    );
    return "hasRun" in window;
  });
  expect(hasRun).toBe(false);
});

test("a link has a title, a description and a picture", async ({ page, request }) => {
  await page.goto("./");
  const content = (name: string) => page.locator(`[property="og:${name}"]`).getAttribute("content");
  expect(await content("title")).toBe("Knight Spirit");
  expect(await content("description")).toContain("knights puzzle");
  const picture = await request.get((await content("image")).split("/").at(-1));
  expect(picture.headers()["content-type"]).toBe("image/png");
});

test("the licences of the packages and crates are shipped", async ({ request }) => {
  const notices = (await (await request.get("licences.txt")).text()).split("==== ");
  for (const name of ["preact", "comlink", "@tabler/icons-preact", "wasm-bindgen", "fastrand"]) {
    const own = notices.filter((notice) => notice.split("\n")[0].split(" ").includes(name));
    expect(own.join(), name).toMatch(/Permission is hereby granted|TERMS AND CONDITIONS/);
  }
});
