// What leaves the game for the clipboard, or as a file.

import type { Act, Update } from "./bridge.ts";
import { copyText } from "./clipboard.ts";
import type { Display } from "./display.ts";

export function saveFile(contents: Blob, extension: string): void {
  const href = URL.createObjectURL(contents);
  const download = `connect-four-${new Date().toISOString().slice(0, 10)}.${extension}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  // The browser may ask where to put it before it reads it.
  AbortSignal.timeout(60_000).onabort = () => URL.revokeObjectURL(href);
}

/** Copies the text or saves the picture that the update asks for, and says how that went. */
export async function carryOutExport(
  { copy, picturePx }: Update,
  display: Display | undefined,
  act: Act,
): Promise<void> {
  if (picturePx > 0) {
    const picture = await display?.takePicture(picturePx);
    if (picture) saveFile(picture, "png");
    act((ui) => ui.exportEnded(!!picture));
  } else if (copy !== undefined) {
    const isCopied = await copyText(copy);
    act((ui) => ui.exportEnded(isCopied));
  }
}
