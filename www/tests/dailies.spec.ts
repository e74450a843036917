/** The daily, its streak and its archive, as clocks and places change. */
import { solutionOn } from "./engine";
import { allowClipboard, expect, type Game, GOAL, test } from "./support";

async function finish(game: Game) {
  for (const move of await solutionOn(game)) await game.square(move.slice(0, 2)).press("Enter");
  await game.expectPosition(GOAL);
}

async function expectStreak(game: Game, streak: number, longest = streak) {
  await game.visit("#/archive");
  await expect(game.figure("Streak")).toHaveText(`${streak}`);
  await expect(game.figure("Longest")).toHaveText(`${longest}`);
}

const noonOn = (dayOfJanuary: number) => new Date(2027, 0, dayOfJanuary, 12);

test("clock changes and travel give one daily a date, and keep the streak", async ({
  game,
  page,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const arrive = async (timezoneId: string, instant: string, date: string) => {
    await devtools.send("Emulation.setTimezoneOverride", { timezoneId });
    await page.clock.setFixedTime(instant);
    await game.visit("#/daily");
    await expect(page).toHaveURL(new RegExp(date));
  };
  // London's 28 March has 23 hours.
  await arrive("Europe/London", "2027-03-28T00:10Z", "2027-03-28");
  await finish(game);
  await arrive("Europe/London", "2027-03-28T23:10Z", "2027-03-29");
  await finish(game);
  await arrive("Pacific/Honolulu", "2027-03-29T08:00Z", "2027-03-28");
  await game.expectPosition(GOAL);
  await arrive("Pacific/Auckland", "2027-03-29T20:00Z", "2027-03-30");
  await finish(game);
  await expectStreak(game, 3);
  await page.clock.setFixedTime("2027-04-09T20:00Z");
  await page.reload();
  await expectStreak(game, 0, 3);
});

test("a daily counts for the streak once it had a move in time, not a look", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(noonOn(4));
  await game.visit("#/daily");
  await page.clock.setFixedTime(noonOn(5));
  await game.visit("#/daily");
  await game.play((await solutionOn(game))[0]);
  await page.clock.setFixedTime(noonOn(12));
  for (const date of ["2027-01-04", "2027-01-05"]) {
    await game.visit(`#/daily/${date}`);
    await finish(game);
  }
  await expectStreak(game, 0, 1);
  await expect(game.link("Monday 4 January")).toHaveAccessibleName(/3 stars.*Too late/);
  await expect(game.link("Tuesday 5 January")).not.toHaveAccessibleName(/Too late/);
});

test("a tab left open overnight tells of the new daily, and keeps its game", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: new Date(2027, 0, 4, 23, 50) });
  await game.visit("#/daily");
  await expect(page.getByText("Easy")).toBeVisible();
  await page.clock.fastForward("15:00");
  await expect(game.alert).toContainText("A new daily is out");
  await finish(game);
  await game.press("Play it");
  await expect(game.title).toHaveText("Daily, 5 Jan");
  await expectStreak(game, 1);
});

test("the notice of a new daily goes once that is open", async ({ game, page }) => {
  await page.clock.install({ time: new Date(2027, 0, 4, 23, 50) });
  await game.visit("#/levels");
  await page.clock.fastForward("15:00");
  await expect(game.alert).toContainText("A new daily is out");
  await game.link(/^Daily$/).click();
  await expect(game.title).toHaveText("Daily, 5 Jan");
  await expect(game.alert).toHaveCount(0);
});

test.describe("in America", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("a link opens once its date has begun somewhere", async ({ game, page }) => {
    await page.clock.setFixedTime("2027-01-04T16:00Z");
    await game.visit("#/daily/2027-01-05");
    await expect(game.title).toHaveText("Daily, 5 Jan");
    await game.visit("#/daily/2027-01-06");
    await expect(game.alert).toHaveText("There is no daily for 6 January 2027.");
  });
});

test("sharing and the archive show the first finish, and the best is kept", async ({
  game,
  page,
}) => {
  const clipboard = await allowClipboard(page);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await page.clock.setFixedTime(noonOn(4));
  await game.visit("#/daily");
  const { length: par } = await solutionOn(game);
  await game.press("Nudge");
  await expect(page.getByText("Assisted")).toBeVisible();
  await game.press("Restart");
  await finish(game);
  await expect(game.status, "the nudge was before the first finish").toContainText("with help");
  await game.press("Restart");
  await expect(game.button("Share"), "also during a replay").toBeEnabled();
  await finish(game);
  await expect(game.status).toContainText(`your first finish: ${par} moves, with help`);
  await game.press("Share");
  await expect.poll(clipboard).toContain(`${par} moves, par ${par}, with help`);
  await game.link(`Best ${par}`).click();
  await expect(game.figure("Mistakes")).toHaveText("0");
  await expect(game.title).toHaveText("Daily, 4 Jan");

  await game.press("Back to the game", "Archive");
  await expect(game.link("Monday 4 January")).toHaveAccessibleName(/with help/);
  await expect(page.locator(".spread dd")).toHaveText(["0", "0", "0", "1"]);
  await expect(game.button("Later month")).toBeDisabled();
  await game.press("Earlier month");
  await game.link("Friday 25 December").click();
  await expect(page).toHaveURL(/#\/daily\/2026-12-25$/);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "December 2026" })).toBeVisible();
});

test("a daily ends with its take-backs, the streak and what comes next", async ({ game, page }) => {
  const clipboard = await allowClipboard(page);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await page.clock.setFixedTime(noonOn(4));
  await game.visit("#/daily");
  await finish(game);
  await expect(game.status).toContainText("First try.");
  await expect(game.alert).toHaveCount(0);

  await page.clock.setFixedTime(noonOn(6));
  await game.visit("#/archive");
  await game.link("Play yesterday's daily today to keep your streak of 1 day").click();
  await expect(game.title).toHaveText("Daily, 5 Jan");
  await game.play((await solutionOn(game))[0]);
  await game.press("Undo");
  await finish(game);
  await expect(page.locator(".caption")).toHaveText(
    "Streak: 2 days. Tomorrow's daily is medium, and comes at midnight.",
  );
  await expect(game.alert.filter({ hasText: "Install the game" })).toBeVisible();
  await game.press("Share");
  await expect.poll(clipboard).toContain("par 8, 1 move taken back");
});

test("the archive of a month without dailies is the nearest one with some", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(noonOn(4));
  await game.visit("#/archive/2030-01-01");
  await expect(page.getByRole("heading", { name: "January 2027" })).toBeVisible();
  await expect(game.button("Earlier month")).toBeEnabled();
});

test("a turned daily is still that daily in Review", async ({ game }) => {
  await game.visit("#/daily/2026-12-07/turned");
  await finish(game);
  await game.press("Review");
  await expect(game.figure("Mistakes")).toHaveText("0");
  await expect(game.title).toHaveText("Daily, 7 Dec");
});
