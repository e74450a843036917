import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** The whole site, gzipped, less the large icon that only installing fetches. */
export function firstVisitBytes() {
  const entries = readdirSync(new URL("../dist", import.meta.url), {
    recursive: true,
    withFileTypes: true,
  });
  const files = entries.filter((entry) => entry.isFile() && entry.name !== "icon-512.png");
  const sizes = files.map(
    ({ parentPath, name }) => gzipSync(readFileSync(`${parentPath}/${name}`)).length,
  );
  return sizes.reduce((sum, size) => sum + size);
}
