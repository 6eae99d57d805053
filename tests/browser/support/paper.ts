// What a page comes to when it is printed.

import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";

/** Each of a PDF's compressed streams, with the dictionary before it. */
function streamsOf(pdf: Buffer): { dictionary: string; bytes: Buffer }[] {
  const text = pdf.toString("latin1");
  return [...text.matchAll(/ obj\n(<<[^>]*\/FlateDecode[^>]*\/Length (\d+)[^>]*>>) stream\n/g)].map(
    (match) => {
      const start = match.index + match[0].length;
      return {
        dictionary: match[1] ?? "",
        bytes: inflateSync(pdf.subarray(start, start + Number(match[2]))),
      };
    },
  );
}

function hasRed(rgb: Buffer): boolean {
  return rgb.some((red, i) => i % 3 === 0 && red > 180 && Math.max(rgb[i + 1] ?? 0, rgb[i + 2] ?? 0) < 60);
}

/** Counts the boards that are printed with a red disc on them: as paths, and as pixels. */
export async function printedBoards(page: Page): Promise<{ diagrams: number; pictures: number }> {
  const streams = streamsOf(await page.pdf());
  const isPicture = ({ dictionary }: { dictionary: string }) => dictionary.includes("/Image");
  const drawing = streams.flatMap((stream) => (isPicture(stream) ? [] : stream.bytes.toString("latin1")));
  return {
    diagrams: drawing.join().match(/\.8392 \.1255 \.1137 rg/g)?.length ?? 0,
    pictures: streams.filter((stream) => isPicture(stream) && hasRed(stream.bytes)).length,
  };
}
