/** Finishes index.html: src/boot.ts takes over the loading, and the splash gets its messages. */
import { mergeConfig, type Plugin, type ResolvedConfig, runnerImport, type UserConfig } from "vite";
import type { Words } from "../src/words/en.ts";
import { partsOf } from "./parts.ts";
import { buildScript, textOf } from "./script.ts";

/** A browser would ask for these at once, and in a sandboxed frame be refused. */
const MODULE_TAGS = /\s*<(script type="module"|link rel="modulepreload")[^>]*>(<\/script>)?/g;

/** With no address to resolve against, no worker starts, so searches use the page's own thread. */
const withoutModuleAddress: Plugin = {
  name: "without-module-address",
  enforce: "pre",
  transform: {
    filter: { code: "import.meta.url" },
    handler: (code) => code.replaceAll("import.meta.url", "undefined"),
  },
};

/** The page as one classic script with the engine inside, which needs no CORS headers. */
function buildForSandboxes(common: UserConfig, { root, build }: ResolvedConfig) {
  const config: UserConfig = {
    plugins: [withoutModuleAddress],
    define: { "import.meta": "{}" },
    build: {
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      assetsDir: build.assetsDir,
      rolldownOptions: { output: { entryFileNames: `${build.assetsDir}/sandboxed-[hash].js` } },
    },
  };
  return buildScript(`${root}/src/main.tsx`, mergeConfig(common, config));
}

async function startMessages(root: string, languages: string[]): Promise<string> {
  const lines = languages.map(async (language) => {
    const { module } = await runnerImport<{ words: Words }>(`${root}/src/words/${language}.ts`);
    const { start } = module.words;
    return (["loading", "notLoaded", "cannotRun"] as const).map((message) => {
      const hidden = message === "cannotRun" ? "" : " hidden";
      return `<p lang="${language}" data-says="${message}"${hidden}>${start[message]}</p>`;
    });
  });
  return (await Promise.all(lines)).flat().join("");
}

export function boot(common: UserConfig): Plugin {
  return {
    name: "boot",
    enforce: "post",
    async generateBundle(_, bundle) {
      const config = this.environment.getTopLevelConfig();
      const sandboxed = await buildForSandboxes(common, config);
      for (const output of sandboxed) {
        const source = output.type === "chunk" ? output.code : output.source;
        this.emitFile({ type: "asset", fileName: output.fileName, source });
      }

      const { core, parts } = partsOf(bundle);
      // Not the search worker and its module, which can come after the first move.
      const [entry, ...needs] = core.filter(
        (file) => bundle[file]?.type === "chunk" || file.endsWith(".wasm"),
      );
      const catalogues = Object.fromEntries(
        Object.entries(parts).flatMap(([part, files]) => {
          const language = part.match(/^words\.([^.]+)$/)?.[1];
          return language ? [[language, files]] : [];
        }),
      );
      const files = { entry, needs, catalogues, sandboxed: sandboxed.map((o) => o.fileName) };
      const [{ code }] = await buildScript(`${config.root}/src/boot.ts`, {
        define: { FILES: files },
        build: { target: "es2015" },
      });

      const html = textOf(bundle, "index.html")
        .replace(MODULE_TAGS, "")
        .replace(/\s*<!--.*?-->/g, "")
        .replace('rel="stylesheet" crossorigin', 'rel="stylesheet"')
        .replace("START_MESSAGES", await startMessages(config.root, Object.keys(catalogues).sort()))
        .replace("BOOT_SCRIPT", () => `<script>${code}</script>`);
      Object.assign(bundle["index.html"] ?? {}, { source: html });
    },
  };
}
