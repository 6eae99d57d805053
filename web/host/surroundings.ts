// Watches an element's surroundings: its box, whether it can be seen, and the visitor's preferences.

export interface Box {
  width: number;
  height: number;
  ratio: number;
}

export interface Surroundings {
  box: Box;
  visible: boolean;
  dark: boolean;
  reducedMotion: boolean;
  hover: boolean;
  forcedColors: boolean;
}

/** The longest side of a drawing buffer that even old graphics chips allow. */
const bufferLimitPx = 8192;
/** Past some area a browser grants a smaller buffer than it is asked for. This is Safari's, the least. */
const bufferAreaLimit = 4096 * 4096;

/**
 * Calls `onChange` now and after every change, until `signal` aborts. The element counts as visible
 * until the browser says otherwise. Returns a cheap check for a new pixel ratio, which device emulation
 * does not announce.
 */
export function watchSurroundings(
  element: HTMLElement,
  onChange: (now: Surroundings) => void,
  signal: AbortSignal,
): () => void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const hover = matchMedia("(hover: hover)");
  const forcedColors = matchMedia("(forced-colors: active)");
  let onScreen = true;
  let reportedRatio = 0;

  function report(): void {
    reportedRatio = devicePixelRatio;
    const { clientWidth: width, clientHeight: height } = element;
    const ratioLimit = Math.min(
      bufferLimitPx / Math.max(width, height),
      Math.sqrt(bufferAreaLimit / (width * height)),
    );
    onChange({
      box: { width, height, ratio: Math.min(devicePixelRatio, ratioLimit) },
      visible: onScreen && !document.hidden && width > 0 && height > 0,
      dark: dark.matches,
      reducedMotion: reducedMotion.matches,
      hover: hover.matches,
      forcedColors: forcedColors.matches,
    });
  }

  function watchRatio(): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
      signal,
      once: true,
    });
    report();
  }

  const sizes = new ResizeObserver(report);
  const intersections = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? onScreen;
    report();
  });
  for (const observer of [sizes, intersections]) {
    observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
  }
  for (const query of [dark, reducedMotion, hover, forcedColors]) {
    query.addEventListener("change", report, { signal });
  }
  document.addEventListener("visibilitychange", report, { signal });
  watchRatio();
  return () => devicePixelRatio === reportedRatio || report();
}
