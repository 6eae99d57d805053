// The one way to the clipboard.

/** Resolves to whether the browser allowed it. A page without HTTPS has no clipboard at all. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
