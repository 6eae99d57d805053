// `./dev play`: the game, with a relay of its own so that no move leaves this computer.

import { LocalRelay } from "./local-relay.ts";
import { runServer } from "./server.ts";

runServer(async () => [(await new LocalRelay().start()).url]);
