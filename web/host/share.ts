// Offers a link through the system's share sheet, or else the clipboard.

import type { Act } from "./bridge.ts";
import { say } from "./words.ts";

export async function share(url: string, act: Act): Promise<void> {
  try {
    return await navigator.share({ url, title: say("title") });
  } catch (error) {
    // Closing the sheet is an answer. Any other error means that there is no sheet here.
    if ((error as Error).name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(url);
    act((ui) => ui.linkCopied());
  } catch {
    act((ui) => ui.linkNotShared());
  }
}
