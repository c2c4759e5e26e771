// The calls that the page makes, under Node.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { AMBIGUOUS, example, MISTYPED, nonet, PUZZLE, ROOT, scratch, SOLUTION } from "./support.js";

function importFromPage(name) {
  const outfile = join(scratch, `${name}.mjs`);
  buildSync({ entryPoints: [join(ROOT, `web/page/${name}.ts`)], bundle: true, format: "esm", outfile });
  return import(pathToFileURL(outfile));
}

const { Engine, NO_REGION } = await importFromPage("engine");
const { OFFERS } = await importFromPage("offers");
const engine = await Engine.from(readFileSync(join(ROOT, "web/dist/nonet.wasm")));

const read = (text) => engine.read(text).readings[0].puzzle;
const play = (puzzle, ...moves) => moves.reduce((before, move) => engine.move(before, ...move), puzzle);
const marksOf = (puzzle) => engine.view(puzzle).cells.map(({ marks }) => marks);
const lastFrame = (puzzle, method) => ({ ...engine.replay(puzzle, method, 1), ...engine.frame(2 ** 50) });
const KILLER = read(readFileSync(example("killer.json")));

test("each kind on offer is made at its level, and has a hint", () => {
  for (const { kind, sizes } of OFFERS)
    for (const { size, levels } of sizes) {
      // It is small grids that lack the higher levels, and large ones that take time.
      const level = size <= 6 ? levels.at(-1) : levels[0];
      const puzzle = engine.make(kind, size, level, 1);
      assert.deepEqual([kind, puzzle.size, engine.rate(puzzle).level], [kind, size, level]);
      assert.ok(engine.hint(puzzle).steps.length, kind);
    }
});

test("an order that runs out of attempts is given up in a player's words", (t) => {
  const generate = engine.generate.bind(engine);
  t.mock.method(engine, "generate", (order) => generate({ ...order, attempts: 1 }));
  assert.throws(() => engine.make("classic", 6, "extreme", 1), {
    message: /^Gave up: no puzzle of that level/,
  });
});

test("where a hint says to look at a cage, only that cage is shaded", () => {
  const { nudge, glance } = engine.hint(engine.make("killer", 9, "hard", 1)).steps[0];
  assert.match(nudge, /^Look at the cage/);
  assert.equal(/class="pattern-cell"[^>]*>(.*?)<\/g>/s.exec(glance.picture.svg)[1].match(/<path/g).length, 1);
});

test("each step of a replay shows the clues that the command line's explanation uses", () => {
  const [explained] = JSON.parse(nonet("explain", example("killer.json"), "--to", "json"));
  const cluesOf = (steps) => steps.flatMap(({ clues = [] }) => clues);
  assert.ok(cluesOf(explained.steps).length > 10);
  assert.deepEqual(cluesOf(engine.replay(KILLER, "logic", 1).steps), cluesOf(explained.steps));
});

test("a samurai is read from a link, shown without its gaps, and played", () => {
  const made = engine.make("samurai", 9, "easy", 1);
  const puzzle = read(engine.write(made, "sudokupad"));
  assert.deepEqual([puzzle.puzzle, puzzle.layout], [made.puzzle, "samurai"]);
  const { width, height, cells } = engine.view(puzzle);
  assert.deepEqual([width, height, cells.length], [21, 21, 369]);
  assert.deepEqual([cells[9].row, cells[9].column], [0, 12]);
  const inTwoGrids = cells.findIndex(({ row, column }) => row === 6 && column === 6);
  assert.equal(engine.peers(puzzle, inTwoGrids).length, 32);
  assert.equal(lastFrame(puzzle, "logic").ending, "The puzzle is solved.");
});

test("a butterfly is told from a 12x12 that has no digit above 9 so far", () => {
  const { puzzle: cells } = engine.make("butterfly", 9, "easy", 1);
  assert.equal(read(cells.match(/.{12}/g).join("\n")).layout, "butterfly");
  const moves = [...cells].map((digit, cell) => ["set", cell, Number(digit) || 0]);
  assert.equal(engine.view(play(engine.blank("classic", 12), ...moves)).size, 12);
});

test("a rule of the whole grid is suggested, added and removed", () => {
  const pasted = read(engine.make("diagonal", 9, "hard", 1).puzzle);
  assert.equal(engine.solve(pasted).verdict, "multiple");
  assert.ok(engine.settlingRules(pasted).some(({ title }) => title === "Diagonal"));
  const ruled = engine.move(engine.withRule(pasted, "diagonal", true), "fill");
  assert.equal(engine.solve(ruled).verdict, "unique");
  assert.deepEqual(
    engine.gridRules(ruled).flatMap(({ name, isOn }) => (isOn ? name : [])),
    ["diagonal"],
  );
  assert.match(engine.view(ruled).picture.caption, /diagonal/);
  assert.deepEqual(engine.withRule(ruled, "diagonal", false), pasted);
  assert.ok(!engine.gridRules(engine.blank("classic", 6)).some(({ name }) => name === "windoku"));
});

test("cages and regions are corrected", () => {
  const [{ cells, sum }] = engine.view(KILLER).cages;
  const misread = engine.move(engine.setCage(KILLER, cells, sum + 1), "fill");
  const { verdict, conflictingClues } = engine.check(engine.move(misread, "clear"));
  assert.ok(verdict === "none" && conflictingClues.some((clue) => String(clue) === String(cells)));
  assert.deepEqual(engine.solve(engine.setCage(misread, cells, sum)), engine.solve(KILLER));
  assert.equal(engine.combinations(engine.removeCage(KILLER, cells[0]), cells[0]), null);
  assert.throws(() => engine.setCage(KILLER, [0, 1], 18), /from 3 to 17/);

  const halfway = engine.setRegion(engine.blank("classic", 4), [1, 4, 6, 9]);
  assert.equal(engine.view(halfway).cells[0].region, NO_REGION);
  assert.match(engine.view(halfway).picture.svg, /region-number/);
});

test("a cage's combinations follow the game", () => {
  const caged = engine.setCage(engine.blank("classic", 9), [0, 1], 7);
  assert.equal(engine.combinations(caged, 1).join(" "), "1,6 2,5 3,4");
  assert.equal(engine.combinations(play(caged, ["enter", 8, 5]), 1).join(" "), "1,6 3,4");
  assert.equal(engine.combinations(play(caged, ["enter", 0, 4]), 1).join(" "), "3,4");
});

test("candidates outlast a mistyped digit and a second press, with givens or without", () => {
  for (const puzzle of [read(PUZZLE), KILLER, engine.blank("antiknight", 9)]) {
    const worked = play(puzzle, ["fill"], ["mark", 2, 1]);
    const again = play(worked, ["enter", 3, 2], ["mark", 2, 2], ["fill"], ["enter", 3, 0]);
    assert.deepEqual(marksOf(again), marksOf(worked));
    assert.ok(engine.view(again).hasCandidates);
  }
});

test("a shared game keeps entries apart from givens, and shows no hidden note", () => {
  const game = play(read(PUZZLE), ["mark", 2, 2], ["mark", 2, 4], ["enter", 3, 2]);
  for (const format of ["line", "fpuzzles"]) {
    const shared = read(engine.write(game, format));
    assert.deepEqual([shared.puzzle, shared.entries], [PUZZLE, game.entries]);
    assert.equal(marksOf(engine.move(shared, "enter", 3, 0))[2], 0b1000);
  }
  assert.deepEqual(read(engine.write(game, "json")), game);
  assert.throws(() => engine.write(game, "grid"), /entries/);
});

test("a typo that clashes with nothing is among the suspects", () => {
  assert.ok(engine.check(read(MISTYPED)).findings.suspects.includes(25));
});

// The module has no SAT solver, and without clause learning of its own these two take it minutes.
const SETTERS = join(ROOT, "../shared/variants/fpuzzles");
test("puzzles that need clause learning get their verdicts", { skip: !existsSync(SETTERS) }, () => {
  const verdictOf = (name) => engine.solve(read(readFileSync(join(SETTERS, name)))).verdict;
  assert.deepEqual(["bicycle-race.json", "zero-solution-renban.json"].map(verdictOf), ["unique", "none"]);
});

test("a search says how it ended, and meets a mistake only as it goes", () => {
  assert.match(lastFrame(read(AMBIGUOUS), "backtrack").ending, /over: it has found a solution/);
  assert.equal(engine.frame(1).ending, null);
  assert.match(lastFrame(read(MISTYPED), "singles").ending, /over: there is no solution/);

  const mistaken = play(read(PUZZLE), ["enter", 2, 1]);
  const clashing = play(read(PUZZLE), ["enter", 2, 5]);
  assert.match(lastFrame(mistaken, "backtrack").ending, /no solution from this position/);
  for (const { isSpoilt, digits } of [lastFrame(mistaken, "logic"), lastFrame(clashing, "backtrack")])
    assert.deepEqual([isSpoilt, digits.join("")], [true, SOLUTION]);
});

test("messages name rules in plain words", () => {
  assert.throws(() => engine.replay(KILLER, "backtrack", 1), /the killer cage rule/);
  const repeated = engine.setCage(read(`5${".".repeat(29)}5${".".repeat(50)}`), [0, 30], 0);
  assert.match(engine.check(repeated).text, /both hold 5 in one cage\./);
});
