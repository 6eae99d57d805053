// The modules in which web/site/site.ts supplies a release's files. Workers have no use for them.

declare module "connect-four:urls" {
  export const table: import("./files.ts").FileTable;
}

declare module "connect-four:bytes" {
  export const bytes: Record<import("./files.ts").FileName, Uint8Array<ArrayBuffer>>;
}
