// Offers a link, or the moves, through the system's share sheet, or else the clipboard.

import type { Act } from "./bridge.ts";

/** "copy" passes the sheet by. */
export async function share(
  kind: "url" | "text" | "copy",
  text: string,
  title: string,
  act: Act,
): Promise<void> {
  try {
    if (kind !== "copy") {
      await navigator.share({ [kind]: text, title });
      return act((ui) => ui.sheetClosed());
    }
  } catch (error) {
    // Closing the sheet is an answer. Any other error means that there is no sheet here.
    if ((error as Error).name === "AbortError") return act((ui) => ui.sheetClosed());
  }
  try {
    await navigator.clipboard.writeText(text);
    act((ui) => ui.linkCopied());
  } catch {
    act((ui) => ui.linkNotShared());
  }
}
