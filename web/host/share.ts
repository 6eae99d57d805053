// Offers a link through the system's share sheet, or else the clipboard.

export async function share(url: string, title: string): Promise<"sheet" | "copied" | "failed"> {
  try {
    await navigator.share({ url, title });
    return "sheet";
  } catch (error) {
    // Closing the sheet is an answer. Any other error means that there is no sheet here.
    if ((error as Error).name === "AbortError") return "sheet";
  }
  try {
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch {
    return "failed";
  }
}
