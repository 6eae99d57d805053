// localStorage and sessionStorage, where they can be had.

/** Even naming one throws in a sandboxed frame. */
export function withStorage<Result>(
  name: "localStorage" | "sessionStorage",
  use: (storage: Storage) => Result,
): Result | undefined {
  try {
    return use(window[name]);
  } catch {
    return undefined;
  }
}
