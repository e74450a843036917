/** Builds sw.js, with the list of this release's files. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import type { Plugin } from "vite";
import { buildScript } from "./script.ts";

/** Only sandboxed frames and other sites' link previews ask for these, never a service worker's page. */
const NOT_STORED = /\/sandboxed-|^preview\.png$|^sw\.js$/;

export function offline(): Plugin {
  return {
    name: "offline",
    async writeBundle() {
      const { root, build } = this.environment.config;
      const folder = resolve(root, build.outDir);
      const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
        .map((file) => file.replaceAll(sep, "/"))
        .filter((file) => !NOT_STORED.test(file) && statSync(join(folder, file)).isFile())
        .sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(join(folder, file)));
      const release = { id: hash.digest("hex").slice(0, 16), files, assetsDir: build.assetsDir };
      const [{ code }] = await buildScript(`${root}/service-worker/sw.ts`, {
        define: { RELEASE: release },
        build: { target: build.target },
      });
      writeFileSync(join(folder, "sw.js"), code);
    },
  };
}
