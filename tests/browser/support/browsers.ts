// How the browsers that ./dev found are started.

export const chromiumOptions = {
  // Without one, Playwright uses its own download.
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--enable-unsafe-swiftshader", "--disable-gpu-compositing"],
};
