// All that passes between the browser and the C++ interface (web/wasm/ui.cpp).

/** Each input is a name, a subject and a value. The last two are empty unless described. */
export type InputName =
  // An attribute and its value, or the attribute alone once it is removed. A bad one gives an `error`
  // event. Besides the public ones there is `page`, for an element that has the whole window.
  | "set"
  | "unset"
  // A fact about the surroundings. "size" is "WIDTH HEIGHT PIXEL_RATIO" with the box in CSS pixels.
  // "dark", "reduced-motion", "hover", "visible" (on screen, in a shown tab) and "plain" (the mirror is
  // showing itself) are "0" or "1", as is "returning" (reloaded, not opened from a link). "day" counts
  // local days from 1970, and "entropy" is a random integer.
  | "sense"
  // What the storage holds (the value): before "start", and whenever another tab changes it.
  | "stored"
  // The answer to a `load` effect: the storage's text at this instant. A `store` effect may follow.
  | "merge"
  // Reading or writing the storage threw.
  | "store-failed"
  // Once, after the first "set", "sense" and "stored" inputs.
  | "start"
  // The id of the node clicked, or "" for a click on no control. The value is the click's `detail`.
  | "activate"
  // The id of the node under a mouse, held down, or with visible focus; "" when there is none.
  | "hover"
  | "press"
  | "focus-ring"
  // The id of the node with focus, or "" for none, whenever it changes.
  | "focus"
  // A key pressed without Ctrl, Alt or Meta: `event.key`, and the words "shift" and "repeat" if they apply.
  | "key"
  // A field's id and its whole text, on every edit. Also a slider's id and its new value.
  | "edit"
  // The time that an update asked to be woken at has come.
  | "wake"
  // A line from the engine (the value).
  | "reply"
  // The worker died. It has been discarded, and the next `engine` effect starts another.
  | "engine-lost"
  // The engine cannot start, for the reason in the value: a lower-case phrase without a full stop.
  | "engine-failed"
  // The end of a `share` effect: "sheet", "copied" or "failed", and the link.
  | "shared"
  // The element's methods. "play" takes the column as its value; "analyze" a token and a position.
  | "play"
  | "undo"
  | "new-game"
  | "analyze";

export type Role =
  | "group"
  | "dialog"
  | "radiogroup"
  | "radio"
  | "button"
  | "link"
  | "field"
  | "slider"
  | "heading"
  | "text"
  | "table"
  | "row"
  | "cell";

/** Parents come before their children, and siblings in reading and tab order. Absent flags are false. */
export interface MirrorNode {
  id: string;
  /** "" at the top. */
  parent: string;
  role: Role;
  /** The accessible name; for a heading, text or cell, its content. */
  name: string;
  /** Shorter words to show in its place when the mirror shows itself; they may be "". */
  label?: string;
  description?: string;
  /** x, y, width and height in CSS pixels from the element's corner, whatever the parent. */
  rect: [number, number, number, number];
  /** In CSS pixels, for a field and for when the mirror shows itself. */
  fontSize: number;
  /** A radio's state. */
  checked?: boolean;
  /** Present on toggle buttons only. */
  pressed?: boolean;
  disabled?: boolean;
  /** Focusable, but not a stop for Tab. */
  skipTab?: boolean;
  /** For aria-keyshortcuts. */
  shortcut?: string;
  /** A link's address, a field's text, or a slider's value from 0 to `max`, whose words are `description`. */
  value?: string;
  max?: number;
}

/** A sine that glides from `hz` to `endHz` and fades out. */
export interface Tone {
  delayMs: number;
  lengthMs: number;
  hz: number;
  endHz: number;
  gain: number;
}

export type Effect =
  | { kind: "engine"; text: string }
  /** Discard the worker and any failed download, so that the next `engine` effect starts afresh. */
  | { kind: "engine-reset" }
  | { kind: "announce"; text: string }
  /** Move focus to the node with this id, but only if the element had focus before this update. */
  | { kind: "focus"; text: string }
  | { kind: "sound"; tones: Tone[] }
  /** Read the storage and answer at once with "merge". */
  | { kind: "load" }
  | { kind: "store"; text: string }
  /** Copy what the storage holds to the same key plus this suffix, because it cannot be read. */
  | { kind: "set-aside"; text: string }
  | { kind: "event"; name: string; detail: object }
  /** Offer a link to the game's page with this query, such as "pos=4453". */
  | { kind: "share"; text: string; title: string }
  | { kind: "resolve"; token: string; value: unknown }
  | { kind: "reject"; token: string; text: string };

export interface Update {
  /** The key was used, or the move taken. */
  used: boolean;
  /** Absent when they have not changed. Patch the mirror before carrying out the effects. */
  nodes?: MirrorNode[];
  effects: Effect[];
  /** The picture has changed. */
  redraw: boolean;
  /** When to send "wake", on the clock that inputs are stamped with. It replaces any earlier wish. */
  wakeAtMs: number | null;
  /** The id that should get focus when the element is focused as a whole. */
  home: string;
  moves: string;
  result: "first" | "second" | "draw" | null;
  /** A request is in flight, so a silent worker is a dead one. */
  awaitsEngine: boolean;
  /** Nothing would be lost by a reload, and nobody is in the middle of a game. */
  idle: boolean;
  /** CSS colours of the theme in force. */
  colors: { ground: string; field: string; ink: string };
}

/** The instance that the factory in ui.mjs resolves to. Strings must be cut to 65,536 characters. */
export interface Ui {
  /** Returns an `Update` as JSON. `nowMs` is `performance.now()`. */
  input(name: InputName, subject: string, value: string, nowMs: number): string;
  /** Draws with this context from now on; null lets go of the last one, lost or not. */
  attach(context: WebGL2RenderingContext | null): void;
  /**
   * Paints the box, times the pixel ratio and rounded, at the bottom left of the drawing buffer, which
   * the caller has sized. Returns whether something is still moving, so that another frame is wanted.
   */
  draw(nowMs: number): boolean;
}
