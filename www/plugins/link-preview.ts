import type { Plugin } from "vite";

/** Adds the picture for link previews. Most apps need its absolute address, which `site` gives. */
export function linkPreview(site?: string): Plugin {
  const folder = site ? new URL(site.replace(/\/?$/, "/")).href : "";
  const properties = {
    "og:image": `${folder}preview.png`,
    "og:image:alt": "A board of black and white knights, with a hint drawn on it",
  };
  return {
    name: "link-preview",
    transformIndexHtml: () =>
      Object.entries(properties).map(([property, content]) => ({
        tag: "meta",
        attrs: { property, content },
        injectTo: "head",
      })),
  };
}
