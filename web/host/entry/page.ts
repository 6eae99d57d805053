// The script of shell.html, and the only one that touches the service worker or first focus.

import { languages } from "connect-four:words";
import type { ConnectFourElement } from "../connect-four.d.ts";
import { attributeNames, defineElement } from "../element.ts";
import { hostedRelease } from "../hosted.ts";
import { skipAbandonedEntries } from "../isolated-reload.ts";
import { keepOffline } from "../offline.ts";
import { say } from "../words.ts";

/** Made by shell.html. */
declare const earlyDownloads: [string, Promise<Response>][];

const ownsWindow = self === top;

function configure(game: ConnectFourElement): void {
  if (ownsWindow) {
    skipAbandonedEntries();
    // A swipe must not reload a game. In a frame, the same would stop the host page from scrolling.
    document.documentElement.style.overscrollBehavior = "none";
    game.setAttribute("page", "");
    game.setAttribute("storage-key", "connect-four");
  }
  const preferred = navigator.languages.map((tag) => tag.split("-")[0] ?? "");
  document.documentElement.lang = preferred.find((tag) => languages.includes(tag)) ?? "en";
  const query = new URLSearchParams(location.search);
  for (const name of attributeNames) {
    const value = query.get(name);
    if (value !== null) game.setAttribute(name, value);
  }
}

function run(game: ConnectFourElement): void {
  const release = hostedRelease(new URL(".", location.href), new Map(earlyDownloads));
  configure(game);

  // In a frame the game is a guest: it keeps nothing unless it is given a key.
  const offline = game.hasAttribute("storage-key") ? keepOffline(release.id) : undefined;
  game.addEventListener("status", ({ detail: { idle, title, language, colors } }) => {
    document.title = title;
    document.documentElement.lang = language;
    document.querySelector("h1")?.replaceChildren(say(language, "title"));
    document.body.style.background = colors.ground;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colors.ground);
    // The offline copy is not downloaded until the first frame has come.
    void game.ready.then(() => offline?.(idle, language));
  });

  // Asks the browser not to evict the saved games. Firefox would put that to the player as a question, so it is not asked.
  if (ownsWindow && !navigator.userAgent.includes("Firefox")) {
    game.addEventListener("move", () => navigator.storage?.persist?.(), { once: true });
  }

  // The focus ring waits for a key, since most visitors will tap or click.
  const takeFocus = () => document.activeElement === document.body && game.focus({ focusVisible: false });
  defineElement(release);
  if (ownsWindow) game.ready.then(takeFocus, () => {});
  // A key pressed with focus on nothing, as when a host page has focused the frame, is for the game.
  addEventListener("focus", takeFocus);
}

const game = document.querySelector("connect-four");
if (game) run(game);
