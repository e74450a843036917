import { expect, test } from "@playwright/test";
import { firstVisitBytes } from "./download";

test("a first visit downloads at most 150 KB", () => {
  expect(firstVisitBytes()).toBeLessThanOrEqual(150_000);
});
