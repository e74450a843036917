import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

export const BUDGET_BYTES = 220_000;

/** Browsers ask for these unseen by the test, or only where service workers are allowed. */
const UNSEEN = ["/icon.svg", "/manifest.webmanifest", "/sw.js"];

/** Makes a first visit, takes a hint and plays it. Gives each file that the page or worker needed. */
export async function firstDownloads(page: Page) {
  const paths = new Set(UNSEEN);
  page.context().on("request", (request) => {
    paths.add(new URL(request.url()).pathname.replace(/\/$/, "/index.html"));
  });
  await page.goto("./");
  await page.locator("[data-can-jump]").first().waitFor();
  await page.keyboard.press("h");
  await page.locator("[data-hint]").click();
  await page.waitForLoadState("networkidle");
  const files = [...paths].map((path) => ({
    path,
    bytes: gzipSync(readFileSync(new URL(`../dist${path}`, import.meta.url))).length,
  }));
  return { files, bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
}
