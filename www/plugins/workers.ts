import type { Plugin } from "vite";

export const WORKERS = { id: /\?worker$/ };

/** Vite bundles each worker apart, with its own copy of the bindings. A chunk shares the page's. */
export const workersAsChunks: Plugin = {
  name: "workers-as-chunks",
  enforce: "pre",
  load: {
    filter: WORKERS,
    handler(id) {
      const chunk = this.emitFile({ type: "chunk", id: id.replace(WORKERS.id, "") });
      const url = `import.meta.ROLLUP_FILE_URL_${chunk}`;
      return `export default function () { return new Worker(${url}, { type: "module" }); }`;
    },
  },
};
