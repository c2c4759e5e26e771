// What the calls take and give. Cells are numbered row by row from 0, and digits from 1.

/** nonet's JSON, in the symbols 1-9 and A-P. docs/formats.md describes the members. */
export interface Puzzle {
  size: number;
  /** The givens, with "." for an empty cell. */
  puzzle: string;
  box?: string;
  /** For overlapping grids: the name of their layout, if it has one, and the top left cell of each. */
  layout?: string;
  grids?: string[];
  rules?: string[];
  entries?: string;
  marks?: string;
  notes?: string;
  /** How the source wrote each digit, if not in the standard symbols. */
  symbols?: string;

  title?: string;
  author?: string;
  rules_text?: string;
  stored_solution?: string;
  /** The setter's drawings, in the terms of the format that they came from. */
  drawings?: unknown[];
  /** What was not understood. Where that could change the answer, a call that would give one throws. */
  unread?: Unread[];
  /** Set this to get answers from what was read, whatever is unread. */
  accepted?: boolean;
}

export interface Unread {
  /** A "digit" is a doubt about what a picture shows. */
  kind: "sentence" | "drawing" | "key" | "digit";
  text: string;
  looks_like_rule: boolean;
}

/** A puzzle, or text in any format that holds exactly one. */
export type Source = Puzzle | string;

export type Verdict = "unique" | "solved" | "multiple" | "none" | "invalid" | "malformed";
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

export interface Reading {
  puzzle: Puzzle;
  warnings: string[];
}

export interface Readings {
  readings: Reading[];
  /** Whether the limit left puzzles out. */
  hasMore: boolean;
  /** How many puzzles could not be read, and why and where the first of them failed. */
  refused: number;
  refusal: string | null;
  refusedLine?: number;
}

export interface PictureReading extends Reading {
  /** The cells that should be compared with the picture. */
  doubtful: number[];
  /** The cells whose cage, sum or region should be. */
  doubtfulClues: number[];
}

/** RGBA, as in the ImageData of a canvas. */
export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

export interface Answer {
  verdict: Verdict;
  /** The first solution, on one line. */
  solution: string | null;
}

export type Finding =
  | "clashing"
  | "conflicting"
  | "blocking"
  | "suspects"
  | "wrong_entries"
  | "wrong_marks"
  | "wrong_solution"
  | "in_doubt"
  | "settling"
  | "not_needed";

export interface Diagnosis {
  verdict: Verdict;
  /** What is wrong, in words; empty if nothing is. */
  text: string;
  /** A digit for each cell; empty if there is no solution. */
  solution: number[];
  /** The cells of each kind of finding. Any one of the suspects may be the typo. */
  findings: Record<Finding, number[]>;
  /** The cells of each clue, such as a cage, among those that cannot stand together. */
  conflictingClues: number[][];
}

/** A rule of the whole grid. */
export interface GridRule {
  name: string;
  /** Such as "Anti-knight". */
  title: string;
  summary: string;
  /** Whether the puzzle has it. */
  isOn: boolean;
}

/** On the scale of Sudoku Explainer. Only a unique puzzle has more than a verdict. */
export interface Rating {
  verdict: Verdict;
  rating?: number;
  level?: Level;
  technique?: string | null;
}

export interface Picture {
  svg: string;
  /** The rules and the key, a paragraph to a line. */
  caption: string;
}

export interface Step {
  /** A stable name such as "x-wing", or "mistake". */
  technique: string;
  title: string | null;
  text: string;
  /** For a long chain, its text again, with a line for each link. */
  lines?: string;
  /** A chain in Eureka notation. */
  notation: string | null;
  /** "r1c2=5" places a digit, and "r1c2-5" removes a candidate. */
  effects: string[];
}

export interface HintStep extends Step {
  /** Where to look, in words and drawn. */
  nudge: string;
  glance: { picture: Picture };
  /** What the technique is, in general. */
  summary: string | null;
  picture: Picture;
  /** If the hint stops short at this step, how many more lead to a digit. */
  steps_to_follow?: number;
  /** The game once this step and those before it are taken. */
  after: Puzzle;
}

export interface Hint {
  verdict: Verdict;
  steps: HintStep[];
}

/** A number, or the lowest and the highest. */
export type Bounds = number | readonly [number, number];

export interface Order {
  /** The same seed and order give the same puzzles as `nonet generate`. Default: random. */
  seed?: number;
  count?: number;
  level?: Level;
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "random";
  rating?: Bounds;
  clues?: Bounds;
  /** A technique that the puzzles must need. */
  needs?: string;
  /** 81 cells, with an x for each given. */
  pattern?: string;
  /** Rules of the whole grid, and kinds of clue such as "killer", in a list or joined by commas. */
  rules?: string | readonly string[];
  /** Give up after so many at one puzzle. */
  attempts?: number;
  /** Gives the size and the rules. Default: classic 9x9. */
  blank?: Source;
}
