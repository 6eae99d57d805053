// What passes between the page and its workers.

export type Bytes = Uint8Array<ArrayBuffer>;

export type ToWorker =
  | { kind: "start"; wasm: Bytes }
  | { kind: "line"; text: string }
  | { kind: "data"; name: string; bytes: Bytes | null }
  | { kind: "ping" };

export type FromWorker =
  | { kind: "started" }
  | { kind: "failed"; tooOld: boolean }
  | { kind: "line"; text: string }
  | { kind: "pong" };

/** "take-over" goes to a waiting worker, and the others to the one in charge: "tidy" from a page of its release. */
export type ToServiceWorker =
  { kind: "take-over" } | { kind: "tidy"; release: string } | { kind: "keep"; language: string };
