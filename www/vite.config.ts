import { fileURLToPath } from "node:url";
import { defineConfig, type UserConfig } from "vite";
import { boot } from "./plugins/boot.ts";
import { licences, NPM_LICENCES } from "./plugins/licences.ts";
import { offline } from "./plugins/offline.ts";
import { workersAsChunks } from "./plugins/workers.ts";

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** What the site and its copy for sandboxed frames have in common. */
const common = {
  root: fromHere("."),
  base: "./",
  resolve: {
    alias: [
      { find: /^knight-spirit$/, replacement: fromHere("../pkg/knight_spirit.js") },
      { find: /^knight-spirit\.wasm/, replacement: fromHere("../pkg/knight_spirit_bg.wasm") },
    ],
  },
  build: { target: ["chrome111", "firefox114", "safari16.4"] },
} satisfies UserConfig;

export default defineConfig({
  ...common,
  build: {
    ...common.build,
    modulePreload: { polyfill: false },
    license: { fileName: NPM_LICENCES },
  },
  plugins: [workersAsChunks, boot(common), offline(), licences()],
});
