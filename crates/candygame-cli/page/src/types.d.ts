// What the modules share, and what the engine (crates/candygame-wasm) is asked and answers.

export type Seat = "first" | "second";
export type Opponent = "perfect" | "greedy" | "random" | "human";
export type View = "play" | "tree" | "table" | "worksheet";

/** A game so far. Amounts are strings, since JavaScript rounds above 2^53. */
export interface GameRecord {
  game: string;
  row: string[];
  moves: string[];
}

/** Everything that a link holds. */
export interface State extends GameRecord {
  opponent: Opponent;
  seat: Seat;
  view: View;
}

/** How a view reads and changes the state. */
export interface Store {
  readonly state: State;
  update(changes: Partial<State>): void;
}

export interface LegalMove {
  move: string;
  /** The index of the first candy that it takes, and how many it takes. */
  first: number;
  count: number;
  /** The index of the candy that stands for it. */
  candy: number;
  side: string;
  words: string;
  hint: { outcome: "win" | "lose" | "tie"; scores: string; isBest: boolean } | null;
}

export interface Ending {
  winner: Seat | "tie";
  result: string;
  mistakes: { index: number; cost: string; advice: string }[];
  summary: string;
}

export interface Board {
  game: string;
  rules: string;
  row: string[];
  isCircle: boolean;
  /** The indices of the candies that are left, front to back. */
  left: number[];
  turn: Seat;
  scores: [string, string];
  history: { move: string; player: Seat; taken: number[]; words: string }[];
  moves: LegalMove[];
  ending: Ending | null;
}

export interface ReadOptions {
  countLine?: boolean;
  column?: string;
  decimalComma?: boolean;
}

/** Another way to read a text. */
export type Offer = "count" | "no-count" | "column" | "decimal-comma";

export interface Tree {
  picture: string;
  file: string;
  legend: string;
  size: string;
  /** `isOpen` is null where the game is over. */
  nodes: { path: string; isOpen: boolean | null; words: string }[];
}

export interface Heading {
  label: string;
  value: string;
}

export type Mark = "current" | "read" | "hit" | "path";

export interface Table {
  legend: string;
  columns: Heading[];
  rows: Heading[];
  cells: ({ text: string; mark: Mark | null } | null)[][];
  lastStep: number;
  headline: string;
  sums: { take: string; working: string; isChosen: boolean }[];
}

export interface Puzzle {
  row: string[];
  isCircle: boolean;
  taken: number[];
  answer: [string, string];
}

/** Each request's name, with what it takes and what it gives. */
export interface Requests {
  menu: [
    { game: string },
    { games: { high: string; low: string; words: string }[]; chosen: number; lowerWins: boolean },
  ];
  read: [{ text: string } & ReadOptions, { row: string[] | null; message: string | null; offers: Offer[] }];
  deal: [{ game: string; seat: Seat; seed: number }, string[]];
  board: [{ record: GameRecord; seat: Seat | null; hints: boolean }, Board];
  reply: [{ record: GameRecord; opponent: Opponent; seed: number }, string];
  tree: [{ record: GameRecord; merge: boolean; blank: boolean; open: string[] | null }, Tree];
  table: [{ record: GameRecord; order: "bottom-up" | "top-down"; step: number }, Table];
  worksheet: [{ game: string; count: number; seed: number }, { rules: string; puzzles: Puzzle[] }];
}
