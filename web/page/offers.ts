// What New offers. The library tries any order that is not plainly impossible, but a player should be offered only
// those that come within seconds. test/engine.test.js holds the table to that.
import type { Level, Order } from "../lib/types.js";

export interface Offer {
  kind: string;
  title: string;
  sizes: { size: number; levels: Level[] }[];
}

interface Recipe {
  title: string;
  layout?: string;
  gridRule?: string;
  /** What the generator sets anew in each puzzle. */
  clues?: string;
  symmetry?: Order["symmetry"];
  /** For each size, the hardest level on offer. */
  hardest: Record<number, Level>;
}

const LEVELS: Level[] = ["easy", "medium", "hard", "expert", "extreme"];
const symmetry = "rotate180";

const RECIPES: Record<string, Recipe> = {
  classic: {
    title: "Classic",
    symmetry,
    hardest: { 4: "easy", 6: "hard", 8: "hard", 9: "extreme", 12: "hard", 16: "hard" },
  },
  killer: { title: "Killer", clues: "killer", hardest: { 4: "easy", 6: "hard", 9: "hard" } },
  jigsaw: {
    title: "Jigsaw",
    clues: "jigsaw",
    symmetry,
    hardest: { 5: "hard", 6: "hard", 7: "hard", 8: "hard", 9: "hard" },
  },
  diagonal: { title: "Diagonal", gridRule: "diagonal", symmetry, hardest: { 6: "hard", 9: "hard" } },
  windoku: { title: "Windoku", gridRule: "windoku", symmetry, hardest: { 9: "hard" } },
  antiknight: { title: "Anti-knight", gridRule: "antiknight", symmetry, hardest: { 6: "hard", 9: "hard" } },
  thermometer: { title: "Thermometer", clues: "thermometer", hardest: { 6: "hard", 9: "hard" } },
  arrow: { title: "Arrow", clues: "arrow", hardest: { 6: "hard", 9: "hard" } },
  whispers: { title: "German whispers", clues: "whispers", hardest: { 6: "hard", 9: "hard" } },
  renban: { title: "Renban", clues: "renban", hardest: { 6: "hard", 9: "hard" } },
  kropki: { title: "Kropki dots", clues: "difference,ratio", hardest: { 6: "hard", 9: "hard" } },
  xv: { title: "XV", clues: "xv", hardest: { 6: "hard", 9: "hard" } },
  greaterthan: { title: "Greater than", clues: "greaterthan", hardest: { 6: "hard", 9: "hard" } },
  oddeven: { title: "Odd and even", clues: "odd,even", hardest: { 6: "hard", 9: "hard" } },
  sandwich: { title: "Sandwich", clues: "sandwichsum", hardest: { 6: "hard", 9: "hard" } },
  littlekiller: { title: "Little killer", clues: "littlekillersum", hardest: { 6: "hard", 9: "hard" } },
  samurai: { title: "Samurai", layout: "samurai", symmetry, hardest: { 9: "hard" } },
  butterfly: { title: "Butterfly", layout: "butterfly", symmetry, hardest: { 9: "hard" } },
  flower: { title: "Flower", layout: "flower", symmetry, hardest: { 9: "hard" } },
};

export const OFFERS: Offer[] = Object.entries(RECIPES).map(([kind, { title, hardest }]) => ({
  kind,
  title,
  sizes: Object.entries(hardest).map(([size, level]) => ({
    size: Number(size),
    levels: LEVELS.slice(0, LEVELS.indexOf(level) + 1),
  })),
}));

export function recipeOf(kind: string): Recipe {
  const recipe = RECIPES[kind];
  if (!recipe) throw new RangeError(`there is no kind of puzzle named ${kind}`);
  return recipe;
}
