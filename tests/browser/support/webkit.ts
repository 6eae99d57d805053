// WebKitGTK, through its WebDriver server. Playwright can drive only a WebKit of its own making.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { ConnectFourElement } from "../../../web/host/connect-four.d.ts";
import type { Display } from "./display.ts";

/** WebDriver's codes for the keys that type nothing. */
export const keys = { tab: "\uE004", enter: "\uE007", escape: "\uE00C", right: "\uE014" };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function send<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

export class WebKit {
  #driver?: ChildProcess;
  #session = "";

  /** Each start has storage of its own, which lasts until `stop`. Its settings are written to `folder`. */
  async start(driver: string, display: Display, folder: string): Promise<void> {
    // Reduced motion, as in the other browsers, since WebGL is drawn in software.
    mkdirSync(join(folder, "gtk-3.0"), { recursive: true });
    writeFileSync(join(folder, "gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=0\n");
    const port = await freePort();
    // Safari has shared memory, and WebKitGTK only on request.
    const env = {
      ...process.env,
      JSC_useSharedArrayBuffer: "1",
      DISPLAY: display.name,
      GDK_BACKEND: "x11",
      XDG_CONFIG_HOME: folder,
    };
    this.#driver = spawn(driver, [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
    const url = `http://127.0.0.1:${port}`;
    await expect(() => send("GET", `${url}/status`)).toPass({ intervals: [25], timeout: 60_000 });
    const { sessionId } = await send<{ sessionId: string }>("POST", `${url}/session`, { capabilities: {} });
    this.#session = `${url}/session/${sessionId}`;
  }

  async stop(): Promise<void> {
    try {
      if (this.#session) await send("DELETE", this.#session);
    } finally {
      this.#driver?.kill();
    }
  }

  command<Value>(path: string, body: object = {}): Promise<Value> {
    return send("POST", `${this.#session}/${path}`, body);
  }

  /** Runs in the page, once its <connect-four> is ready. */
  call<Result, Argument = undefined>(
    use: (game: ConnectFourElement, argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>> {
    const script = `return customElements.whenDefined("connect-four").then(async () => {
      const game = document.querySelector("connect-four");
      await game.ready;
      return (${use})(game, arguments[0]);
    });`;
    return this.command("execute/sync", { script, args: [argument] });
  }

  /** With the mouse, on the enabled control whose name starts so. */
  async click(name: string): Promise<void> {
    let origin: unknown;
    const find = async () => {
      const selector = `[aria-label^="${name}"]:not([aria-disabled=true], :disabled)`;
      origin = await this.call((game, wanted) => game.shadowRoot?.querySelector(wanted), selector);
      return origin;
    };
    await expect.poll(find, { message: `"${name}" is there`, intervals: [25] }).toBeTruthy();
    const actions = [
      { type: "pointerMove", origin, x: 0, y: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async press(value: string): Promise<void> {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    await this.command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
