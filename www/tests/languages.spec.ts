/** The choice of language, and that nothing is left in English. */
import { expect, PAR_7, test } from "./support";
import { tour } from "./tour";

test("the first of the browser's languages that the page speaks is the only one fetched", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const languages = new URLSearchParams(location.search).get("languages").split(",");
    Object.defineProperty(navigator, "languages", { value: languages });
  });
  let fetched = [];
  page.on("request", (request) => {
    fetched.push(...(request.url().match(/(?<=\/)(en|ko|zh-Hans)(?=-)/g) ?? []));
  });
  for (const [languages, lang] of [
    ["zh-CN,en", "zh-Hans"],
    ["fr,ko-KR,en", "ko"],
    ["en-US,zh", "en"],
    ["kok,de", "en"],
    ["zh-TW,en", "en"],
    ["zh-Hant-HK,ko", "ko"],
    ["zh-Hans-TW,en", "zh-Hans"],
    ["zh-TW,fr", "zh-Hans"],
  ]) {
    fetched = [];
    await game.visit(`./?languages=${languages}#/help`);
    await expect(page.locator("html"), languages).toHaveAttribute("lang", lang);
    expect(fetched).toEqual([lang]);
  }
});

test("the switch rewords what is on show, is remembered, and keeps the game", async ({
  game,
  page,
}) => {
  await game.plant("rubbish");
  await game.open(PAR_7);
  await game.tap("e5");
  await game.visit("#/help");
  await page.getByLabel("Language").selectOption("ko");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page).toHaveTitle(/\p{Script=Hangul}/u);
  await expect(game.alert).toContainText(/\p{Script=Hangul}/u);
  await page.goBack();
  await expect(game.figure("Moves")).toHaveText("1");
  await page.reload();
  await expect(game.status).toContainText(/\p{Script=Hangul}/u);
});

test("a language that can't be fetched leaves the page as it was", async ({ page }) => {
  await page.route("**/zh-Hans-*.js", (route) => route.abort());
  await page.goto("#/help");
  await page.getByLabel("Language").selectOption("zh-Hans");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(page.getByLabel("Language")).toHaveValue("en");
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("How to play");
});

for (const locale of ["zh-CN", "ko-KR"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("no screen, label or announcement is left in English", async ({ game, page }) => {
      const names = /The \d+th (Guest|Hour)|Knight Spirit|Paolo Guarini|\b[A-Z]\w*|swap/g;
      await tour(game, async ({ name }) => {
        const heard = await page.locator("body").ariaSnapshot();
        // The snapshot's own words come before each name or text.
        const texts = heard.replace(/- \/\w+:.*|^\s*- '?\w+|\[[\w=]+\]/gm, "");
        const words = texts.replace(names, "").match(/[a-z]{3,}/g);
        expect.soft(words, name).toBeNull();
      });
    });
  });
}
