// A screen for the browsers that need one.

import { spawn } from "node:child_process";
import { once } from "node:events";

export interface Display {
  name: string;
  stop(): void;
}

/** Nothing, if Xvfb is not installed. */
export async function virtualDisplay(): Promise<Display | undefined> {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x800x24", "-nolisten", "tcp"]);
  try {
    await once(server, "spawn");
  } catch {
    return undefined;
  }
  const [number] = await once(server.stdout, "data");
  return { name: `:${`${number}`.trim()}`, stop: () => server.kill() };
}
