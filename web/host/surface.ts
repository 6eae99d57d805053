// An element's picture: a canvas, and the frames drawn on it when something has changed.

import type { Ui } from "./bridge.ts";
import type { Lease } from "./contexts.ts";
import type { Box } from "./surroundings.ts";

export class Surface {
  readonly canvas: HTMLCanvasElement;
  readonly #ui: Ui;
  readonly #lease: Lease;
  /** Present when the WebGL canvas is shared, and frames are copied from it. */
  readonly #copy: CanvasRenderingContext2D | null = null;
  readonly #listeners = new AbortController();
  #width = 0;
  #height = 0;
  #running = false;
  #frame = 0;

  /** `onChange` is called when the context is lost or restored. */
  constructor(ui: Ui, lease: Lease, onChange: () => void) {
    this.#ui = ui;
    this.#lease = lease;
    this.canvas = lease.shared ? document.createElement("canvas") : lease.canvas;
    this.canvas.setAttribute("aria-hidden", "true");
    if (lease.shared) this.#copy = this.canvas.getContext("2d", { alpha: false });

    const attach = () => ui.attach(this.lost ? null : lease.gl);
    for (const type of ["webglcontextlost", "webglcontextrestored"]) {
      const listener = () => {
        attach();
        onChange();
      };
      lease.canvas.addEventListener(type, listener, { signal: this.#listeners.signal });
    }
    attach();
  }

  get lost(): boolean {
    return this.#lease.gl.isContextLost();
  }

  /** Draws at once if it is visible: after a resize, the next frame would be one too late. */
  show(box: Box, { isVisible }: { isVisible: boolean }): void {
    this.#width = Math.round(box.width * box.ratio);
    this.#height = Math.round(box.height * box.ratio);
    this.#running = isVisible && this.#width > 0 && this.#height > 0;
    this.#draw();
  }

  requestFrame(): void {
    if (this.#running) this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  /** A PNG of the board alone. The canvas is borrowed for it, and has its frame back before it is next shown. */
  takePicture(sidePx: number): Promise<Blob | null> | undefined {
    if (this.lost) return undefined;
    const source = this.#lease.canvas;
    resize(source, sidePx, sidePx);
    this.#ui.drawPicture();
    const picture = new Promise<Blob | null>((resolve) => source.toBlob(resolve));
    this.#draw();
    return picture;
  }

  /** Draws even if it is off screen, since WebGL discards a frame once it is shown, and a printer needs one. */
  drawForPrint(): void {
    const running = this.#running;
    this.#running = this.#width > 0 && this.#height > 0;
    this.#draw();
    this.#running = running;
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
    this.#listeners.abort();
    this.#ui.attach(null);
    this.#lease.release();
    this.canvas.remove();
  }

  #draw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (!this.#running || this.lost) return;

    const width = this.#width;
    const height = this.#height;
    const source = this.#lease.canvas;
    resize(this.canvas, width, height);
    // A shared canvas only grows, because each new size is a new drawing buffer.
    resize(source, Math.max(source.width, width), Math.max(source.height, height));
    const moving = this.#ui.draw(performance.now());
    this.#copy?.drawImage(source, 0, source.height - height, width, height, 0, 0, width, height);
    if (moving) this.requestFrame();
  }
}

function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
