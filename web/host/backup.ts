// A backup as a file: handing one over, and asking for one.

import type { Act } from "./bridge.ts";
import { saveFile } from "./exports.ts";

export function saveBackup(text: string): void {
  saveFile(new Blob([text], { type: "text/plain" }), "txt");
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
