// A backup as a file: handing one over, and asking for one.

import type { Act } from "./bridge.ts";

export function saveBackup(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  const download = `connect-four-${new Date().toISOString().slice(0, 10)}.txt`;
  Object.assign(document.createElement("a"), { href, download }).click();
  // The browser may ask where to put it before it reads it.
  AbortSignal.timeout(60_000).onabort = () => URL.revokeObjectURL(href);
}

export function chooseBackup(stage: HTMLElement, limitBytes: number, act: Act): void {
  // Safari forgets an input that is not in the document while its dialog is open.
  stage.querySelector("input[type=file]")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  stage.append(input);
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > limitBytes) return act((ui) => ui.refuseBackup());
    const text = await file.text().catch(() => "");
    act((ui) => ui.takeBackup(text));
  };
  input.click();
}
