/** The browser's own translator, which swaps the page's text nodes for its own. */
import { expect, PAR_7, PAR_7_SOLUTION, test } from "./support";

/** Does as Chrome does, with capitals for the other language. */
function translatePage() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, [translate=no]")) continue;
      const font = document.createElement("font");
      font.textContent = text.data.toUpperCase();
      text.replaceWith(font);
    }
  };
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
  translate();
}

test("a translated page keeps counting, and piles up no old hints", async ({ game, page }) => {
  await game.open(PAR_7);
  await page.evaluate(translatePage);
  for (const [played, square] of PAR_7_SOLUTION.entries()) {
    await expect(game.figure("Moves")).toHaveText(`${played}`);
    await game.type("h");
    await expect(game.status).toContainText(`JUMP ${square.toUpperCase()}`);
    expect((await game.status.textContent()).match(/MOVES? LEFT/gi)).toHaveLength(1);
    await game.tap(square);
    await expect(game.status).not.toContainText(`JUMP ${square.toUpperCase()}`);
  }
  await expect(game.status).toHaveText(/^SOLVED IN 7/);
  await game.press("REVIEW", "NEXT");
  await expect(game.status).toHaveText(/^MOVE 2, D3-E5, IS BEST\. IT IS A DETOUR[^.]*\.\s*$/);
  await game.link("LEVELS").click();
  await expect(game.title).toHaveText("LEVELS");
});
