// What leaves the game for the clipboard, or as a file.

import type { Act, Update } from "./bridge.ts";
import type { Screen } from "./screen.ts";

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
  screen: Screen | undefined,
  act: Act,
): Promise<void> {
  if (picturePx > 0) {
    const picture = await screen?.takePicture(picturePx);
    if (picture) saveFile(picture, "png");
    act((ui) => ui.exportEnded(!!picture));
  } else if (copy !== undefined) {
    try {
      await navigator.clipboard.writeText(copy);
      act((ui) => ui.exportEnded(true));
    } catch {
      act((ui) => ui.exportEnded(false));
    }
  }
}
