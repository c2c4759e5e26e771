// What New offers. The library tries any order that is not plainly impossible, but a player should be offered only
// those that come within seconds. The table has the levels that take under half a second natively, on average.
import type { Level, Order } from "../lib/types.js";

interface Offer {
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
    hardest: { 4: "easy", 6: "expert", 8: "expert", 9: "extreme", 12: "extreme", 16: "expert" },
  },
  killer: { title: "Killer", clues: "killer", hardest: { 4: "easy", 6: "hard", 9: "expert" } },
  jigsaw: {
    title: "Jigsaw",
    clues: "jigsaw",
    symmetry,
    hardest: { 5: "hard", 6: "extreme", 7: "extreme", 8: "extreme", 9: "extreme" },
  },
  diagonal: { title: "Diagonal", gridRule: "diagonal", symmetry, hardest: { 6: "extreme", 9: "extreme" } },
  windoku: { title: "Windoku", gridRule: "windoku", symmetry, hardest: { 9: "extreme" } },
  antiknight: { title: "Anti-knight", gridRule: "antiknight", symmetry, hardest: { 6: "hard", 9: "extreme" } },
  thermometer: { title: "Thermometer", clues: "thermometer", hardest: { 6: "extreme", 9: "extreme" } },
  arrow: { title: "Arrow", clues: "arrow", hardest: { 6: "extreme", 9: "expert" } },
  whispers: { title: "German whispers", clues: "whispers", hardest: { 6: "extreme", 9: "expert" } },
  renban: { title: "Renban", clues: "renban", hardest: { 6: "extreme", 9: "expert" } },
  kropki: { title: "Kropki dots", clues: "difference,ratio", hardest: { 6: "extreme", 9: "expert" } },
  xv: { title: "XV", clues: "xv", hardest: { 6: "expert", 9: "expert" } },
  greaterthan: { title: "Greater than", clues: "greaterthan", hardest: { 6: "extreme", 9: "expert" } },
  oddeven: { title: "Odd and even", clues: "odd,even", hardest: { 6: "expert", 9: "extreme" } },
  sandwich: { title: "Sandwich", clues: "sandwichsum", hardest: { 6: "extreme", 9: "extreme" } },
  littlekiller: { title: "Little killer", clues: "littlekillersum", hardest: { 6: "extreme", 9: "expert" } },
  samurai: { title: "Samurai", layout: "samurai", symmetry, hardest: { 9: "expert" } },
  butterfly: { title: "Butterfly", layout: "butterfly", symmetry, hardest: { 9: "expert" } },
  flower: { title: "Flower", layout: "flower", symmetry, hardest: { 9: "expert" } },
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
