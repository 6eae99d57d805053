// Reads the pixels that a visitor sees.

import type { Locator, Page } from "@playwright/test";
import { PNG } from "pngjs";

export type Color = [red: number, green: number, blue: number];

/** The viewport at one moment. */
export class Picture {
  readonly #png: PNG;

  private constructor(png: PNG) {
    this.#png = png;
  }

  static async of(page: Page): Promise<Picture> {
    return new Picture(PNG.sync.read(await page.screenshot({ scale: "css" })));
  }

  /** `x` and `y` run from 0 to 1 across the subject's box. */
  async colorIn(subject: Locator, x = 0.5, y = 0.5): Promise<Color> {
    const box = await subject.boundingBox();
    if (!box) throw new Error("the subject is not shown");
    const start =
      4 * (Math.floor(box.y + y * box.height) * this.#png.width + Math.floor(box.x + x * box.width));
    return [...this.#png.data.subarray(start, start + 3)] as Color;
  }

  /** Whether a round red disc is painted exactly where the mirror has this cell. */
  async hasRedDisc(cell: Locator): Promise<boolean> {
    const isRed = async ([x, y]: number[]) => {
      const [red, green, blue] = await this.colorIn(cell, x, y);
      return red > 110 && green < red * 0.6 && blue < red * 0.6;
    };
    const inside = await Promise.all(
      [
        [0.22, 0.5],
        [0.78, 0.5],
        [0.5, 0.78],
      ].map(isRed),
    );
    const corners = await Promise.all(
      [
        [0.1, 0.1],
        [0.9, 0.1],
        [0.1, 0.9],
        [0.9, 0.9],
      ].map(isRed),
    );
    return inside.every(Boolean) && !corners.some(Boolean);
  }
}
