// The modules that web/site/bundle.ts supplies.

interface EmscriptenOptions {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, compiled: WebAssembly.Module) => void,
  ): void;
}

declare module "connect-four:ui" {
  export default function createUi(options: EmscriptenOptions): Promise<import("./bridge.ts").Ui>;
}

declare module "connect-four:engine" {
  export interface Engine {
    receive(line: string): void;
    /** Null says that the download failed. */
    load(name: string, bytes: Uint8Array | null): void;
    /** Searches for one slice, and returns whether there is more to do. */
    work(): boolean;
  }
  export default function createEngine(
    options: EmscriptenOptions & { onLine(line: string): void; mainScriptUrlOrBlob: string },
  ): Promise<Engine>;
}

declare module "connect-four:build" {
  export const id: string;
  /** The address of the deployed site, or "" if the build did not know it. */
  export const siteUrl: string;
}

declare module "connect-four:offline" {
  /** The integrity hash of each file to keep, by its path from the site's root. */
  export const files: Record<string, string>;
  export const version: string;
}

declare module "*.css" {
  const text: string;
  export default text;
}
