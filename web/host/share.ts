// Offers a link, or the moves, through the system's share sheet, or else the clipboard.

import type { Act } from "./bridge.ts";
import { copyText } from "./clipboard.ts";

export async function copyLink(text: string, act: Act): Promise<void> {
  const isCopied = await copyText(text);
  act((ui) => (isCopied ? ui.linkCopied() : ui.linkNotShared()));
}

export async function share(kind: "url" | "text", text: string, title: string, act: Act): Promise<void> {
  try {
    await navigator.share({ [kind]: text, title });
  } catch (error) {
    // Closing the sheet is an answer. Any other error means that there is no sheet here.
    if ((error as Error).name !== "AbortError") return copyLink(text, act);
  }
  act((ui) => ui.sheetClosed());
}
