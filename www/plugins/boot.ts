/** Finishes index.html: inlines the styles and src/boot.ts, and adds the loading screen. */
import {
  mergeConfig,
  type Plugin,
  type ResolvedConfig,
  type Rolldown,
  runnerImport,
  type UserConfig,
} from "vite";
import type { Words } from "../src/words/en.ts";
import { buildScript, textOf } from "./script.ts";
import { WORKERS } from "./workers.ts";

/** The path of a main catalogue, which captures its language. */
const CATALOGUE = /\/src\/words\/([\w-]+)\.ts$/;

/** Vite's tags for the page's scripts. They would fail in a sandboxed frame, so boot.ts adds them. */
const MODULE_TAGS = /\s*<(script type="module"|link rel="modulepreload")[^>]*>(<\/script>)?/g;

const STYLESHEET = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/;

/** V8 then compiles a script as it downloads, and not each function at its first call. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

const forSandboxes: Plugin = {
  name: "for-sandboxes",
  enforce: "pre",
  // A sandboxed frame can start no worker, so its searches run on the page's thread.
  load: { filter: WORKERS, handler: () => "export default undefined" },
  // The bindings have a default address for the module, which Vite would inline a second time.
  transform: {
    filter: { code: "import.meta.url" },
    handler: (code) => code.replaceAll("import.meta.url", "undefined"),
  },
};

/** The page as one classic script with the engine inside, which needs no CORS headers. */
function buildForSandboxes(common: UserConfig, { root, build }: ResolvedConfig) {
  const name = `${build.assetsDir}/sandboxed-[hash]`;
  const config: UserConfig = {
    plugins: [forSandboxes],
    define: { "import.meta": "{}" },
    build: {
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      rolldownOptions: {
        output: { entryFileNames: `${name}.js`, assetFileNames: `${name}[extname]` },
      },
    },
  };
  return buildScript(`${root}/src/main.tsx`, mergeConfig(common, config));
}

/** Without the boot script, the screen says in every language that the browser is too old. */
async function loadingScreen(root: string, languages: string[]): Promise<string> {
  const [titles, messages] = [[], []] as [string[], string[]];
  for (const language of languages) {
    const { module } = await runnerImport<{ words: Words }>(`${root}/src/words/${language}.ts`);
    const { product, start } = module.words;
    titles.push(`<h1 lang="${language}"${language === "en" ? "" : " hidden"}>${product}</h1>`);
    for (const message of ["loading", "notLoaded", "cannotRun"] as const) {
      const hidden = message === "cannotRun" ? "" : " hidden";
      const role = message === "loading" ? "" : ' role="alert"';
      messages.push(
        `<p lang="${language}" data-says="${message}"${role}${hidden}>${start[message]}</p>`,
      );
    }
  }
  return [...titles, ...messages].join("");
}

/** A linked stylesheet would delay the boot script, and so every download, by a round trip. */
function inlineStyles(bundle: Rolldown.OutputBundle, file: string): string {
  const styles = textOf(bundle, file);
  delete bundle[file];
  return `<style>${styles}</style>`;
}

/** What boot.ts asks for at once: the page's scripts and module, and one language's catalogue. */
function firstFiles(bundle: Rolldown.OutputBundle) {
  const chunks = Object.values(bundle).filter((output) => output.type === "chunk");
  const page = chunks.find(({ facadeModuleId }) => facadeModuleId?.endsWith("/index.html"));
  if (!page) throw new Error("the build has no script for index.html");
  const catalogues: Record<string, string[]> = {};
  for (const { facadeModuleId, fileName, imports } of chunks) {
    const language = facadeModuleId?.match(CATALOGUE)?.[1];
    if (language) catalogues[language] = [fileName, ...imports];
  }
  const wasm = Object.keys(bundle).filter((file) => file.endsWith(".wasm"));
  return { entry: page.fileName, needs: [...page.imports, ...wasm], catalogues };
}

export function boot(common: UserConfig): Plugin {
  return {
    name: "boot",
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const config = this.environment.getTopLevelConfig();
        for (const output of Object.values(bundle)) {
          if (output.type === "chunk") output.code = COMPILE_HINT + output.code;
        }
        const sandboxed = await buildForSandboxes(common, config);
        for (const output of sandboxed) {
          const source = output.type === "chunk" ? output.code : output.source;
          this.emitFile({ type: "asset", fileName: output.fileName, source });
        }

        const files = { ...firstFiles(bundle), sandboxed: sandboxed.map((o) => o.fileName) };
        const languages = Object.keys(files.catalogues).sort();
        const [{ code }] = await buildScript(`${config.root}/src/boot.ts`, {
          define: { FILES: files },
          build: { target: "es2015" },
        });

        // Most apps show a link's picture only if its address is absolute.
        const site = process.env.VITE_SITE_URL?.replace(/\/$/, "") || ".";
        const html = textOf(bundle, "index.html")
          .replace(MODULE_TAGS, "")
          .replace(/\s*<!--.*?-->/g, "")
          .replace(STYLESHEET, (_, file: string) => inlineStyles(bundle, file))
          .replace("./preview.png", `${site}/preview.png`)
          .replace("LOADING_SCREEN", await loadingScreen(config.root, languages))
          .replace("BOOT_SCRIPT", () => `<script>${code}</script>`);
        Object.assign(bundle["index.html"] ?? {}, { source: html });
      },
    },
  };
}
