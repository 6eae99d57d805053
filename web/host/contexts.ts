// Browsers drop a page's oldest WebGL context past 16, or 8 on Android. So the first few elements get a
// canvas of their own, and the rest take turns on one more.

const ownLimit = 6;

export interface Lease {
  gl: WebGL2RenderingContext;
  canvas: HTMLCanvasElement;
  shared: boolean;
  release(): void;
}

type Context = Pick<Lease, "gl" | "canvas">;

function createContext(): Context | undefined {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) return undefined;
  canvas.addEventListener("webglcontextlost", askForRestore);
  return { gl, canvas };
}

function askForRestore(event: Event): void {
  event.preventDefault();
}

/** Left to the garbage collector, a context would go on counting against the limit. */
function destroyContext({ gl, canvas }: Context): void {
  canvas.removeEventListener("webglcontextlost", askForRestore);
  if (!gl.isContextLost()) gl.getExtension("WEBGL_lose_context")?.loseContext();
}

export class ContextPool {
  #owners = 0;
  #sharers = 0;
  #shared?: Context;
  #spare?: Context;

  /** The first context is slow to make, so it is made while the wasm is on its way. */
  prepare(): void {
    if (this.#owners === 0) this.#spare ??= createContext();
  }

  /** Undefined if the browser has no WebGL 2. */
  lease(): Lease | undefined {
    return this.#owners < ownLimit ? this.#leaseOwn() : this.#leaseShared();
  }

  #leaseOwn(): Lease | undefined {
    const context = this.#spare ?? createContext();
    this.#spare = undefined;
    if (!context) return undefined;
    this.#owners++;
    const release = () => {
      this.#owners--;
      destroyContext(context);
    };
    return { ...context, shared: false, release };
  }

  #leaseShared(): Lease | undefined {
    this.#shared ??= createContext();
    const context = this.#shared;
    if (!context) return undefined;
    this.#sharers++;
    const release = () => {
      if (--this.#sharers > 0) return;
      this.#shared = undefined;
      destroyContext(context);
    };
    return { ...context, shared: true, release };
  }
}
