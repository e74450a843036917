// Runs tests/wasm.rs in a headless browser: node wasm-suite.mjs chromium|firefox.
// `wasm-pack test --headless` does the same, but needs a WebDriver of the browser's very version.
import { spawn } from "node:child_process";
import { realpathSync } from "node:fs";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";

const name = process.argv[2];
const chromiumFlags = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

const command = "test --locked --target wasm32-unknown-unknown --test wasm".split(" ");
const server = spawn("cargo", command, {
  stdio: ["ignore", "pipe", "inherit"],
  // A group of its own, so that the runner ends with Cargo.
  detached: true,
  env: {
    ...process.env,
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
    NO_HEADLESS: "1",
    WASM_BINDGEN_TEST_ADDRESS: "127.0.0.1:0",
  },
});
process.on("SIGINT", () => process.exit(130));
process.on("exit", () => server.exitCode === null && process.kill(-server.pid));

async function suiteAddress() {
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\S+/);
    if (address) return address[0];
  }
  throw new Error("the suite was not built, or does not ask for a browser");
}

const address = await suiteAddress();
const browser = await puppeteer.launch({
  executablePath: realpathSync(`${process.env.KNIGHT_SPIRIT_CACHE}/${name}`),
  ...(name === "firefox" ? { browser: name } : { args: chromiumFlags }),
});
const page = await browser.newPage();
await page.goto(address, { timeout: 0 });
const report = await page
  .waitForFunction(
    () => document.querySelector("#output").textContent.match(/.*test result:.*/s)?.[0],
    {
      timeout: 150_000,
    },
  )
  .then((text) => text.jsonValue());
await browser.close();

console.log(report);
// A suite with no tests would pass in silence.
process.exit(/test result: ok\. [1-9]/.test(report) ? 0 : 1);
