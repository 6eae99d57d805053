// The engine's worker. Both engine builds are bundled with it.

import createEngine, { type MainModule as Engine } from "connect-four:engine";
import type { Bytes, FromWorker, ToWorker } from "../messages.ts";

function post(message: FromWorker): void {
  self.postMessage(message);
}

async function start(wasm: Bytes): Promise<Engine> {
  const compiled = await WebAssembly.compile(wasm);
  const options: EmscriptenOptions = {
    mainScriptUrlOrBlob: location.href,
    instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(compiled, imports), compiled),
  };
  // Emscripten waits for ever if it cannot hand its memory to its threads, as in WebKitGTK.
  const stuck = new Promise<never>((_, reject) => {
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      reject(event.reason);
    };
  });
  const engine = await Promise.race([createEngine(options), stuck]);
  self.onunhandledrejection = null;
  engine.start(
    (text) => post({ kind: "line", text }),
    () => post({ kind: "pong" }),
  );
  return engine;
}

function serve(engine: Engine): void {
  // A message between slices lets a "stop" in. A promise would not, and a timer would cost 4 ms.
  const slices = new MessageChannel();
  let scheduled = false;
  const schedule = () => {
    if (!scheduled) slices.port2.postMessage(null);
    scheduled = true;
  };
  slices.port1.onmessage = () => {
    scheduled = false;
    if (engine.work()) schedule();
  };

  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data.kind === "ping") engine.ping();
    if (data.kind === "line") engine.receive(data.text);
    if (data.kind === "data") data.bytes ? engine.load(data.name, data.bytes) : engine.failToLoad(data.name);
    schedule();
  };
  post({ kind: "started" });
}

function reportFailure(error: unknown): void {
  post({ kind: "failed", tooOld: error instanceof WebAssembly.CompileError });
}

// The engine's own threads run this script too, and there Emscripten answers the messages.
if (!self.name.startsWith("em-pthread")) {
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data.kind === "start") start(data.wasm).then(serve, reportFailure);
  };
}
