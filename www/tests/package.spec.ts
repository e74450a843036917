/** The manual's examples, for each of wasm-pack's targets. `make pkg pkg-others` builds them. */
import { cpSync } from "node:fs";
import { test } from "@playwright/test";
import { checkInNode, checkSnippets, checkWithVite } from "./snippets";

/** A new project that has the package in `folder` installed. */
function projectWith(folder: string) {
  const project = test.info().outputPath();
  const source = new URL(`../../${folder}`, import.meta.url);
  cpSync(source, `${project}/node_modules/knight-spirit`, { recursive: true });
  return project;
}

test("the web target runs in Node, under Vite, and in a plain page with a worker", ({ page }) =>
  checkSnippets(projectWith("pkg"), page));

test("the bundler target runs under Vite", ({ page }) =>
  checkWithVite(projectWith("target/pkg-bundler"), "js imported", page));

test("the nodejs target runs in Node", () =>
  checkInNode(projectWith("target/pkg-nodejs"), "js imported"));
