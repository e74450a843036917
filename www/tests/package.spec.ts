import { cpSync } from "node:fs";
import { test } from "@playwright/test";
import { checkSnippets } from "./snippets";

test("the manual's snippets run in Node, a page and a worker", async ({ page }) => {
  const project = test.info().outputPath();
  cpSync(new URL("../../pkg", import.meta.url), `${project}/node_modules/knight-spirit`, {
    recursive: true,
  });
  await checkSnippets(project, page);
});
