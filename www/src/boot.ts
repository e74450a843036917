/**
 * Runs first, inlined in index.html. It checks the browser, chooses the language, and asks at once
 * for all that the first move needs. A browser too old to run it shows the page's default message,
 * which says so in every language.
 */
declare const FILES: {
  entry: string;
  /** The files that the entry script will load, to preload. */
  needs: string[];
  catalogues: Record<string, string[]>;
  /** The whole page, for an origin that may load no modules. */
  sandboxed: string[];
};

function chosenLanguage(): unknown {
  try {
    return JSON.parse(localStorage.getItem("knight-spirit.settings") ?? "{}").language;
  } catch {
    return undefined;
  }
}

/** Readers of these tags use Traditional characters, and the Chinese catalogue is Simplified. */
const TRADITIONAL_CHINESE = /^zh-(hant|tw|hk|mo)\b/i;

/** The player's choice, or else the first of the browser's languages that has a catalogue. */
function preferredLanguage(): string {
  const primary = (tag: unknown): string | undefined => String(tag).toLowerCase().split("-")[0];
  const exact = navigator.languages.filter((tag) => !TRADITIONAL_CHINESE.test(tag));
  for (const tag of [chosenLanguage(), ...exact, ...navigator.languages]) {
    const ours = Object.keys(FILES.catalogues).find((it) => primary(it) === primary(tag));
    if (ours) return ours;
  }
  return "en";
}

/** Shows the loading screen's title and one message, in the page's language. */
function say(message: "loading" | "notLoaded" | "cannotRun"): void {
  for (const line of Array.from(document.querySelectorAll<HTMLElement>(".splash > [lang]"))) {
    const { says = message } = line.dataset;
    line.hidden = says !== message || line.lang !== document.documentElement.lang;
    if (line.matches("h1:not([hidden])")) document.title = line.textContent;
  }
}

function add(tag: "script" | "link" | "meta", properties: object): void {
  document.head.appendChild(Object.assign(document.createElement(tag), properties));
}

/** The policy is made here because in a sandboxed frame WebKit lets `'self'` match nothing. */
function forbidOtherHosts(): void {
  const host = origin === "null" ? location.origin : "'self'";
  const content = `default-src ${host}; script-src ${host} 'wasm-unsafe-eval'; connect-src ${host} data:; object-src 'none'; base-uri 'none'; form-action 'none'`;
  add("meta", { httpEquiv: "Content-Security-Policy", content });
}

function load(language: string): void {
  const onerror = (): void => say("notLoaded");
  // A sandboxed frame's origin is opaque, so modules and `fetch` would need CORS headers.
  if (origin === "null") {
    for (const file of FILES.sandboxed) {
      if (file.endsWith(".css")) add("link", { rel: "stylesheet", href: file });
      else add("script", { src: file, onerror });
    }
    return;
  }
  add("script", { type: "module", src: FILES.entry, onerror });
  for (const href of [...FILES.needs, ...(FILES.catalogues[language] ?? [])]) {
    if (href.endsWith(".js")) add("link", { rel: "modulepreload", href });
    else add("link", { rel: "preload", as: "fetch", crossOrigin: "", href });
  }
}

document.documentElement.lang = preferredLanguage();
// `color-mix` is the newest feature that the styles need. Compiling the module tests the rest.
if (CSS.supports("color", "color-mix(in srgb, red, red)") && typeof WebAssembly === "object") {
  forbidOtherHosts();
  say("loading");
  addEventListener("error", ({ error }) => {
    say(error instanceof SyntaxError ? "cannotRun" : "notLoaded");
  });
  load(document.documentElement.lang);
} else {
  say("cannotRun");
}

export {};
