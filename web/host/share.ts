// Offers a link, or the moves, through the system's share sheet, or else the clipboard.

import type { Act } from "./bridge.ts";
import { say } from "./words.ts";

/** "copy" passes the sheet by. */
export async function share(kind: "url" | "text" | "copy", text: string, act: Act): Promise<void> {
  try {
    if (kind !== "copy") {
      await navigator.share({ [kind]: text, title: say("title") });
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
