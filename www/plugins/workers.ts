/** Two ways to build what `import Worker from "./worker.ts?worker"` gives. */
import type { Plugin } from "vite";

const filter = { id: /\?worker$/ };

/** Vite bundles each worker apart, with its own copy of the bindings. A chunk shares the page's. */
export const workersAsChunks: Plugin = {
  name: "workers-as-chunks",
  enforce: "pre",
  load: {
    filter,
    handler(id) {
      const chunk = this.emitFile({ type: "chunk", id: id.replace(filter.id, "") });
      const url = `import.meta.ROLLUP_FILE_URL_${chunk}`;
      return `export default function () { return new Worker(${url}, { type: "module" }); }`;
    },
  },
};

/** A sandboxed frame can start no worker, so its searches run on the page's thread. */
export const withoutWorkers: Plugin = {
  name: "without-workers",
  enforce: "pre",
  load: { filter, handler: () => 'export default function () { throw new Error("no workers"); }' },
};
