// Turns one text into the modules of its QR code: row by row, "1" for dark.

import { encode } from "uqr";

self.onmessage = ({ data }: MessageEvent<string>) => {
  self.postMessage(encode(data, { border: 0 }).data.flat().map(Number).join(""));
};
