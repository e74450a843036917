/** Writes licences.txt: the game's own licence, then those of the packages and crates in it. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { textOf } from "./script.ts";

/** Where `build.license` leaves its list, which this replaces. */
export const NPM_LICENCES = "npm-licences.json";

interface Package {
  name: string;
  version: string;
  text?: string;
}

function notice({ name, version, text }: Package): string {
  if (!text) throw new Error(`${name} comes with no licence text`);
  return `==== ${name} ${version}\n\n${text}\n`;
}

export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const project = `${this.environment.config.root}/..`;
        const packages: Package[] = JSON.parse(textOf(bundle, NPM_LICENCES));
        delete bundle[NPM_LICENCES];
        const notices = [
          `==== Knight Spirit\n\n${readFileSync(`${project}/LICENSE`)}`,
          ...packages.map(notice),
          execFileSync(process.execPath, [`${project}/scripts/crate-licences.mjs`]),
        ];
        // The byte-order mark gives browsers the encoding, which a plain server does not send.
        const source = `\uFEFF${notices.join("\n")}`;
        this.emitFile({ type: "asset", fileName: "licences.txt", source });
      },
    },
  };
}
