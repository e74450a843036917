/** Text going out to and coming in from the player's device. */

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Unlike `File.text`, a `FileReader` honours the byte-order mark of UTF-16. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** Copies `text`, and says how that went. */
export async function copy(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    prompt("Copy this:", text);
    return "";
  }
}

/** Opens the device's share sheet if there is one, and else copies. */
export async function share(text: string): Promise<string> {
  try {
    await navigator.share({ text });
    return "Shared.";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "" : copy(text);
  }
}
