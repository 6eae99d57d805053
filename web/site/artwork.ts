// The icons and the picture for link previews, drawn as SVG.

import { Resvg } from "@resvg/resvg-js";

const fontFiles = [
  "node_modules/@expo-google-fonts/poppins/700Bold/Poppins_700Bold.ttf",
  "node_modules/@expo-google-fonts/inter/500Medium/Inter_500Medium.ttf",
];

/** Light and dark shades, by the letter that stands for each in a board's rows. */
const shades = {
  g: ["#1c62c4", "#0c2656"],
  f: ["#ffd84d", "#f2a916"],
  r: ["#ff6f61", "#d5261b"],
  b: ["#4b5160", "#11131a"],
  o: ["#0b2554", "#17509f"],
};

function svg(width: number, height: number, body: string): string {
  const gradients = Object.entries(shades).map(
    ([id, [top, bottom]]) =>
      `<linearGradient id="${id}" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${gradients.join("")}${body}</svg>`;
}

/** Each cell is ten units wide, and the frame adds two on every side. */
function board(rows: string[], transform: string): string {
  const cells = rows.flatMap((row, y) =>
    [...row].map((cell, x) => {
      const centre = `cx="${7 + x * 10}" cy="${7 + y * 10}"`;
      const ridge = `<circle ${centre} r="2.7" fill="none" stroke="#fff" stroke-opacity=".25" stroke-width=".5"/>`;
      return `<circle ${centre} r="4.2" fill="url(#${cell})"/>${cell === "o" ? "" : ridge}`;
    }),
  );
  const size = `width="${4 + (rows[0]?.length ?? 0) * 10}" height="${4 + rows.length * 10}"`;
  return `<g transform="${transform}"><rect ${size} rx="4" fill="url(#f)"/>${cells.join("")}</g>`;
}

function png(source: string, width: number): Uint8Array {
  const font = { fontFiles, loadSystemFonts: false };
  return new Resvg(source, { font, fitTo: { mode: "width", value: width } }).render().asPng();
}

export function artwork() {
  const ground = '<rect width="100%" height="100%" fill="url(#g)"/>';
  const corner = ["br", "rb"];
  // A launcher may crop an icon to a circle four fifths as wide.
  const appIcon = svg(40, 40, ground + board(corner, "translate(8 8)"));
  const game = ["ooooooo", "ooooooo", "ooooroo", "ooorboo", "oorbroo", "orbbrbo"];
  const preview = svg(
    1200,
    630,
    `${ground}${board(game, "translate(590 85) scale(7.2)")}
    <g fill="#fff" font-family="Poppins" font-weight="700" font-size="104">
      <text x="76" y="270">Connect</text><text x="76" y="380">Four</text>
    </g>
    <text x="80" y="450" fill="#d5e4ff" font-family="Inter" font-size="30">Play, learn, and solve puzzles</text>`,
  );
  return {
    "icon.svg": svg(24, 24, board(corner, "scale(1)")),
    "icon-192.png": png(appIcon, 192),
    "icon-512.png": png(appIcon, 512),
    "preview.png": png(preview, 1200),
  };
}
