// The modules in which web/site supplies a release's files. Workers have no use for them.

declare module "connect-four:urls" {
  export const table: import("./files.ts").FileTable;
}

declare module "connect-four:archive" {
  export const archive: import("./archive.ts").Archive;
}
