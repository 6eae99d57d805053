// How long a move takes to reach a friend, through a relay on this computer.

import { LocalRelay } from "../../../web/site/local-relay.ts";
import { Game } from "../../browser/support/game.ts";
import { type Arrive, type Figures, percentile } from "./visitor.ts";

const columns = "211131416572345677654327654322";

/** The time of each move's event, on a clock that both pages share. */
function noteMoves(game: Game): Promise<void> {
  return game.call((element) => {
    const times: number[] = [];
    Object.assign(window, { times });
    element.addEventListener("move", () => times.push(performance.timeOrigin + performance.now()));
  });
}

export async function measureOnline(arrive: Arrive): Promise<Figures> {
  const [host, guest] = [await arrive(), await arrive()];
  const leave = () => Promise.all([host.leave(), guest.leave()]);
  // It knows of no page for an invitation to lead to.
  if (host.way === "standalone") return leave().then(() => ({}));
  const relay = await new LocalRelay().start();
  host.site.relays.push(relay.url);
  // Drawing in software would take the cores of the workers and the relay.
  for (const { page } of [host, guest]) await page.emulateMedia({ reducedMotion: "reduce" });
  await host.page.addInitScript("navigator.clipboard.writeText = async (text) => (self.copiedText = text)");

  const first = await host.open({ opponent: "friend" });
  await first.button("Invite").click();
  await first.button("Copy invitation").click();
  await guest.page.goto(await host.page.evaluate<string>("copiedText"));
  const second = await new Game(guest.page).ready();
  await second.button("Join").click();
  await first.text("Friend, Yellow").waitFor({ state: "attached" });
  await Promise.all([first, second].map(noteMoves));
  for (const [index, column] of [...columns].entries()) {
    await (index % 2 ? second : first).play(column);
    await (index % 2 ? first : second).expectMoves(columns.slice(0, index + 1));
    await host.page.waitForTimeout(300);
  }
  const [hosts = [], guests = []] = await Promise.all(
    [host, guest].map(({ page }) => page.evaluate<number[]>("times")),
  );
  const delays = hosts.map((time, index) => Math.abs(time - (guests[index] ?? Number.NaN)));
  const idleFrames = await Promise.all([host, guest].map((visitor) => visitor.framesInASecondAtRest()));
  await leave();
  relay.stop();
  return {
    "a move to a friend, median ms": percentile(delays, 50),
    "a move to a friend, worst ms": percentile(delays, 100),
    "frames in a second at rest, online": Math.max(...idleFrames),
  };
}
