// The npm package's calls that it shares with the Python package, against the command line.
import assert from "node:assert/strict";
import { createReadStream, readFileSync } from "node:fs";
import { test } from "node:test";
import { load, NonetError } from "../dist/index.js";
import { AMBIGUOUS, example, MISTYPED, nonet as run, PUZZLE, SOLUTION, WITH_UNREAD_RULE } from "./support.js";

const nonet = await load();
const puzzle = nonet.Puzzle(PUZZLE);

const linesOf = (text) => text.trim().split("\n");
const digitsOf = (line) => [...line].map((symbol) => Number(symbol) || 0);
const rowsOf = (line) => line.match(/.{9}/g).map(digitsOf);

test("every form gives the same puzzle", () => {
  const forms = [
    rowsOf(PUZZLE),
    digitsOf(PUZZLE),
    Uint8Array.from(digitsOf(PUZZLE)),
    Buffer.from(PUZZLE),
    puzzle,
    { board: rowsOf(PUZZLE) },
    JSON.parse(JSON.stringify(puzzle)),
    puzzle.to("link"),
    puzzle.to("grid"),
  ];
  for (const form of forms) assert.deepEqual(nonet.Puzzle(form).rows, rowsOf(PUZZLE));
  assert.equal(`${puzzle}`, PUZZLE);
  assert.equal(nonet.solve(puzzle).solution, SOLUTION);
  for (const bad of [null, 5, "", [], [[0, 10]], { size: 9, puzzle: "1" }])
    assert.throws(() => nonet.Puzzle(bad), NonetError);
  for (const cell of [12, NaN])
    assert.throws(() => nonet.Puzzle(digitsOf(PUZZLE).fill(cell, 11, 12)), /found .* at r2c3/);
  assert.throws(() => puzzle.solve(undefined, { limit: 0 }), RangeError);
  assert.throws(() => puzzle.play("enter", "r10c1", 1), RangeError);
});

test("rules, clues and layouts", () => {
  const empty = nonet.Puzzle.empty(4);
  const caged = empty.withClue("killercage", ["r1c1", [0, 1]], 3).withRules("thermometer:r1c1:r2c1:r3c1");
  assert.deepEqual([empty.count(), caged.count(), caged.count(5)], [288, 12, 5]);
  assert.deepEqual(caged.withoutRules("killercage").rules, ["thermometer:r1c1:r2c1:r3c1"]);
  assert.equal(
    caged
      .play("fill")
      .withoutRules(...caged.rules)
      .count(),
    288,
  );
  assert.throws(() => caged.withoutRules("diagonal"), RangeError);
  assert.equal(nonet.Puzzle.empty().count(), 6670903752021072936960n);
  assert.equal(Math.round(10 ** empty.estimate().log10Solutions), 288);
  assert.deepEqual(nonet.Puzzle.empty(9, { layout: "samurai" }).rows[0].slice(8, 10), [0, -1]);
  assert.equal(nonet.Puzzle(readFileSync(example("samurai.txt"))).solve().verdict, "unique");
  assert.ok("killercage" in nonet.names("rules"));
});

test("what was not understood is not answered", () => {
  const unread = nonet.Puzzle(WITH_UNREAD_RULE);
  for (const call of ["solve", "count", "check", "candidates", "hint", "explain", "rate", "canonical"])
    assert.throws(() => unread[call](), /multiply to 12/);
  assert.equal(nonet.Puzzle(unread, { accepted: true }).play("fill").count(), 2);
});

test("answers", () => {
  const loose = nonet.Puzzle(".".repeat(18) + PUZZLE.slice(18));
  assert.equal(new Set(loose.solutions()).size, loose.count());
  assert.ok(loose.count() > 1000);
  assert.equal([...loose.solutions(3)].length, 3);
  assert.deepEqual(nonet.Puzzle(AMBIGUOUS).candidates()[3].slice(4, 6), [[6], [1, 3]]);
  assert.ok(nonet.Puzzle(MISTYPED).check().findings.suspects.includes(25));
  assert.ok(puzzle.check({ minimal: true }).findings.not_needed.length);
  assert.deepEqual([puzzle.rate().level, puzzle.depth(), loose.depth()], ["easy", 0, null]);
  assert.deepEqual(puzzle.minimize().check({ minimal: true }).findings.not_needed, []);
  assert.deepEqual(new Set(nonet.solveMany(puzzle.minimize().neighbors()).verdicts), new Set(["unique"]));
  assert.notEqual(puzzle.shuffle(1).puzzle, PUZZLE);
  assert.equal(puzzle.shuffle(1).canonical(), puzzle.canonical());
});

test("steps", () => {
  const { steps, trace } = puzzle.explain();
  const expected = linesOf(run("explain", PUZZLE)).map((line) => line.split("\t", 2).join(" "));
  assert.equal(trace, expected.join(";"));
  assert.deepEqual(steps.at(-1).rows, rowsOf(SOLUTION));
  assert.match(steps[3].svg(), /<svg/);
  assert.doesNotMatch(puzzle.explain({ without: ["hidden-single"] }).trace, /hidden-single/);
  assert.equal(puzzle.hint("naked-single").steps[0].technique, "naked-single");
  assert.deepEqual(puzzle.play("enter", "r1c3", 1).hint().after.rows, puzzle.rows);

  const guesses = [...puzzle.steps("backtrack")].filter(({ kind }) => kind === "guess");
  assert.equal(guesses.length, puzzle.solve("backtrack", { limit: 1 }).guesses);
  assert.notEqual(guesses[100].svg(), guesses[101].svg());
});

test("a stream is read piece by piece", async () => {
  const found = [];
  for await (const each of nonet.read(createReadStream(example("minimal.txt"), { highWaterMark: 50 })))
    found.push(each.solve().solution);
  assert.deepEqual(found, linesOf(run("solve", example("minimal.txt"))));
  await assert.rejects(nonet.read(createReadStream(example("photo.jpg"))).next(), NonetError);
});

test("many puzzles, in lists and in typed arrays", () => {
  const lines = linesOf(run("generate", "-n", "5", "--seed", "3", "--clues", "30"));
  assert.deepEqual(nonet.generate(5, { seed: 3, clues: 30 }).map(String), lines);
  const killers = linesOf(run("generate", "--seed", "3", "--size", "4", "--rules", "killer"));
  assert.deepEqual(nonet.generate(1, { seed: 3, size: 4, rules: "killer" }).map(String), killers);
  assert.throws(() => nonet.generateMany(1, { rules: "jigsaw" }), /no place for clues/);
  const { puzzles, solutions } = nonet.generateMany(5, { seed: 3, clues: 30 });
  assert.deepEqual([...puzzles], digitsOf(lines.join("")));
  assert.deepEqual(nonet.solveMany(Int32Array.from(puzzles)).solutions, solutions);
  assert.deepEqual(nonet.solveMany(nonet.shuffleMany(puzzles, 7)).solutions, nonet.shuffleMany(solutions, 7));
  assert.deepEqual(nonet.canonicalMany(nonet.shuffleMany(lines)), nonet.canonicalMany(lines));
  assert.deepEqual(nonet.solveMany([rowsOf(PUZZLE), MISTYPED]), {
    solutions: [SOLUTION, null],
    verdicts: ["unique", "none"],
  });
  assert.deepEqual(nonet.rateMany([PUZZLE, AMBIGUOUS]).levels, ["easy", null]);
  assert.throws(() => nonet.solveMany([PUZZLE, PUZZLE.slice(1)]), /index 1: .*80 cells/);
  assert.throws(() => nonet.solveMany(puzzles.fill(12, 92, 93)), /index 1: found 12 at r2c3/);
});

test("training data", () => {
  const examples = nonet.dataset(3, { level: ["easy", "hard"], seed: 3 });
  assert.deepEqual(
    examples.map(({ level }) => level),
    ["easy", "hard", "easy"],
  );
  const small = nonet.dataset(20, { size: 4, seed: 1 }).map((each) => each.puzzle);
  assert.equal(new Set(nonet.canonicalMany(small)).size, 20);
  assert.throws(() => nonet.dataset(40, { size: 4, seed: 1 }), /too few/);
});
