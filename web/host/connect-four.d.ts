/** The side that moves first, the other one, or neither. */
export type Result = "first" | "second" | "draw";

export interface ConnectFourEventMap {
  move: CustomEvent<{ column: number; side: "first" | "second"; computer: boolean; moves: string }>;
  gameover: CustomEvent<{ result: Result; moves: string }>;
  change: CustomEvent<{ moves: string }>;
  /** `lesson` is null for a puzzle. `helped` says that there was a hint or a wrong move. */
  solved: CustomEvent<{ lesson: string | null; moves: string; helped: boolean }>;
  error: CustomEvent<{ message: string }>;
  status: CustomEvent<{
    idle: boolean;
    language: string;
    title: string;
    colors: { ground: string; field: string; ink: string };
  }>;
}

export interface ConnectFourMembers {
  /** Resolves at the first playable frame, and rejects with the cause if the game cannot start. */
  readonly ready: Promise<void>;
  /** The columns played on the board on show, 1 to 7 from the left: "4453". */
  readonly moves: string;
  readonly result: Result | null;
  /** Null until the computer has first needed its engine. */
  readonly engine: "threads" | "worker" | null;
  /** Plays a column from 1 to 7 for the human to move, and returns whether the move was taken. */
  play(column: number): boolean;
  undo(): void;
  newGame(): void;
  /** Seven exact scores for the side to move, null for a full column. Rejects on a bad position. */
  analyze(moves?: string): Promise<(number | null)[]>;
}

/** Each reflects its attribute, and null removes it. A boolean is set as "on" or "off". */
export type ConnectFourProperties = Record<
  | "opponent"
  | "side"
  | "position"
  | "welcome"
  | "mode"
  | "move"
  | "given"
  | "threats"
  | "scores"
  | "lines"
  | "comments"
  | "discs"
  | "lesson"
  | "topic"
  | "marks"
  | "theme"
  | "sound"
  | "storageKey"
  | "seed",
  string | number | boolean | null
>;

interface ConnectFourListeners {
  addEventListener<Name extends keyof ConnectFourEventMap>(
    name: Name,
    listener: (event: ConnectFourEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof ConnectFourEventMap>(
    name: Name,
    listener: (event: ConnectFourEventMap[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

export type ConnectFourElement = ConnectFourMembers &
  ConnectFourProperties &
  ConnectFourListeners &
  HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "connect-four": ConnectFourElement;
  }
}
