// relays.json, which is the only place that a relay's address may come from.

/** More would only multiply the traffic. */
const relayLimit = 10;

/** Anything that is not a WebSocket address is passed over, and a text that is not a list names none. */
export function parseRelayList(text: string): string[] {
  try {
    const addresses = (JSON.parse(text.trim()) as unknown[]).map((address) => `${address}`.trim());
    return [...new Set(addresses.filter((address) => /^wss?:\/\/./i.test(address)))].slice(0, relayLimit);
  } catch {
    return [];
  }
}

/** Rejects if the site cannot be reached. A site without the file has no relays. */
export async function fetchRelayList(url: string): Promise<string[]> {
  if (!url) return [];
  const response = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(10_000) });
  if (response.status >= 500) throw new Error(response.statusText);
  return response.ok ? parseRelayList(await response.text()) : [];
}
