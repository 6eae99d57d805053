// The modules that web/site/bundle.ts supplies. The two that Emscripten makes come with their own types.

interface EmscriptenOptions {
  mainScriptUrlOrBlob?: string;
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, compiled: WebAssembly.Module) => void,
  ): void;
}

declare module "connect-four:words" {
  /** Their tags, English first. */
  export const languages: string[];
  export const words: Record<string, string>;
}

declare module "connect-four:build" {
  export const id: string;
  /** The address of the deployed site, or "" if the build did not know it. */
  export const siteUrl: string;
}

declare module "connect-four:offline" {
  /** The integrity hash of index.html. */
  export const pageHash: string;
  /** The integrity hash of each other file to keep, by its path from the site's root. */
  export const files: Record<string, string>;
  /** The same for each language but English, which is kept only once it has been used. */
  export const translations: Record<string, Record<string, string>>;
  export const version: string;
}

declare module "*.css" {
  const text: string;
  export default text;
}
