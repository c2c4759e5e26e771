/* Logic under every rule: each step is proved again, every puzzle is finished and rated, and setters learn
 * which clues are at odds or to spare. */
#include "base/array.h"
#include "base/random.h"
#include "core/rules/rule.h"
#include "logic/explain.h"
#include "logic/rate.h"
#include "logic/steps.h"
#include "logic/trial/trial.h"
#include "prover.h"
#include "support/support.h"

#include <stdlib.h>

struct tools {
    nonet_solver *solver;
    nonet_reasoner *reasoner;
};

static int set_up(void **state) {
    struct tools *tools = *state = malloc(sizeof *tools);
    return !tools || nonet_solver_new(NULL, &tools->solver, NULL) ||
           nonet_reasoner_new(tools->solver, &tools->reasoner);
}

static int tear_down(void **state) {
    struct tools *tools = *state;
    nonet_reasoner_free(tools->reasoner);
    nonet_solver_free(tools->solver);
    free(tools);
    return 0;
}

/* ---- Puzzles ---- */

static nonet_verdict verdict_on(const struct tools *tools, const nonet_puzzle *puzzle, uint8_t *solution) {
    nonet_result result = NONET_RESULT;
    assert_ok(nonet_solve(tools->solver, puzzle, NULL, solution, &result, NULL));
    return result.verdict;
}

/* Tiles the grid with cages that the solution keeps. */
static void add_cages(uint64_t *seed, nonet_puzzle *puzzle, const uint8_t *solution) {
    static const nonet_place steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    bool is_caged[PROVER_CELLS] = {false};
    for (int first = 0; first < nn_cell_count(puzzle); first++) {
        int cells[5] = {first}, count = 1, sum = solution[first], wanted = 3 + nn_random_below(seed, 3);
        nn_digits digits = nn_digit(sum);
        if (is_caged[first])
            continue;
        is_caged[first] = true;
        for (int tries = 0; tries < 12 && count < wanted; tries++) {
            nonet_place step = steps[nn_random_below(seed, 4)];
            int cell =
                nn_cell_beside(&puzzle->geometry, cells[nn_random_below(seed, count)], step.row, step.column);
            if (cell == NN_NO_CELL || is_caged[cell] || digits & nn_digit(solution[cell]))
                continue;
            is_caged[cells[count++] = cell] = true;
            digits |= nn_digit(solution[cell]);
            sum += solution[cell];
        }
        assert_ok(nonet_puzzle_add_rule(puzzle, "killercage", cells, (size_t)count, &sum, 1, NULL));
    }
}

/* With as few givens as leave one solution. `kind` is "killer", "jigsaw" or a rule. NULL if that does not fit.
 */
static nonet_puzzle *make_puzzle(const struct tools *tools, uint64_t *seed, int box_rows, const char *kind,
                                 uint8_t *solution) {
    nonet_puzzle *puzzle = empty_puzzle(box_rows, 3);
    const struct nn_rule *rule =
        strcmp(kind, "killer") != 0 && strcmp(kind, "jigsaw") != 0 ? nn_find_rule(kind) : NULL;
    random_grid(seed, box_rows, 3, solution);
    if (rule && nn_is_grid_rule(rule)) {
        if (nonet_puzzle_add_rule(puzzle, kind, NULL, 0, NULL, 0, NULL) ||
            verdict_on(tools, puzzle, solution) == NONET_NONE) {
            nonet_puzzle_free(puzzle);
            return NULL;
        }
    } else if (rule) {
        for (int i = 0; i < 3 * box_rows; i++)
            add_random_clue(seed, puzzle, kind, solution);
    } else if (!strcmp(kind, "killer")) {
        add_cages(seed, puzzle, solution);
    } else {
        bend_regions(seed, puzzle, solution);
    }
    give_random_cells(seed, puzzle, solution, 100);
    int count = nn_cell_count(puzzle), start = nn_random_below(seed, count);
    for (int i = 0; i < count; i++) {
        int cell = (start + 7 * i) % count;
        puzzle->cells[cell].given = 0;
        if (verdict_on(tools, puzzle, NULL) != NONET_UNIQUE)
            puzzle->cells[cell].given = solution[cell];
    }
    return puzzle;
}

/* ---- Each step follows from what it names ---- */

struct tally {
    int proved[NN_MAX_TECHNIQUES], steps, undecided;
};

static void check_step(const nonet_reasoner *reasoner, const struct deduction *step, const uint8_t *solution,
                       struct tally *tally) {
    for (size_t i = 0; i < step->effects.count; i++) {
        struct nn_effect effect = step->effects.at[i];
        if (!!(effect.digits & nn_digit(solution[effect.cell])) != effect.places)
            fail_msg("a false %s: %s", step->name, string_in(&step->why));
    }
    /* These also rest on there being one solution, or on the whole board. */
    if (strstr(step->name, "rectangle-") || strstr(step->name, "hidden-rectangle") || step->relies_on_all)
        return;
    enum proof proof = prove_again(&reasoner->board, step);
    if (proof == DISPROVED)
        fail_msg("%s needs more than it names: %s", step->name, string_in(&step->why));
    tally->proved[nn_technique_index(nn_find_technique(step->name))] += proof == PROVED;
    tally->undecided += proof == UNDECIDED;
    tally->steps++;
}

/* Whether it takes its reasons from the rules of a variant. */
static bool knows_rules(const struct nn_technique *technique) {
    const struct nn_pattern *pattern = nn_pattern_for(technique, NN_ANY_UNITS);
    return pattern && (technique->scope != NN_ANY_UNITS || !strcmp(technique->name, "contradiction"));
}

/* Checks every step of the easiest path, and now and then the best step of every other technique. */
static void check_path(const struct tools *tools, const nonet_puzzle *puzzle, const uint8_t *solution,
                       struct tally *tally) {
    nonet_reasoner *reasoner = tools->reasoner;
    nn_begin_call(reasoner, puzzle, NULL);
    assert_ok(nn_load(reasoner, NULL));
    reasoner->scan.wants_premises = reasoner->scan.wants_words = true;
    for (int step = 0; reasoner->board.open_count; step++) {
        for (size_t i = 0; step % 12 == 0 && nn_technique_at(i); i++)
            if (knows_rules(nn_technique_at(i)) &&
                (step == 24 || !strstr(nn_technique_at(i)->name, "nested")) &&
                nn_scan_with(reasoner, nn_technique_at(i)))
                check_step(reasoner, reasoner->scan.found.at, solution, tally);
        assert_non_null(nn_scan_easiest(reasoner, NULL));
        check_step(reasoner, reasoner->scan.found.at, solution, tally);
        nn_apply(&reasoner->board, reasoner->scan.found.at);
    }
}

static void check_kind(const struct tools *tools, uint64_t *seed, int box_rows, const char *kind,
                       struct tally *tally) {
    uint8_t solution[PROVER_CELLS];
    nonet_puzzle *puzzle = make_puzzle(tools, seed, box_rows, kind, solution);
    if (!puzzle)
        return;
    check_path(tools, puzzle, solution, tally);
    nonet_rating rating = NONET_RATING;
    assert_ok(nonet_rate(tools->reasoner, puzzle, NULL, &rating, NULL));
    assert_true(rating.level && nn_find_technique(rating.technique));
    assert_true(nn_is_classic(puzzle) || !strncmp(rating.scale, "nonet-", strlen("nonet-")));
    nonet_puzzle_free(puzzle);
}

static void every_step_is_proved_again(void **state) {
    static const char *const larger[] = {"killer", "jigsaw",      "antiknight", "diagonal",
                                         "arrow",  "thermometer", "whispers",   "renban"};
    static struct tally tally;
    uint64_t seed = 1;
    for (size_t i = 0; nn_rule_at(i / 2); i++)
        check_kind(*state, &seed, 2, nn_rule_at(i / 2)->name, &tally);
    for (int i = 0; i < 24; i++)
        check_kind(*state, &seed, 2, i % 2 ? "killer" : "jigsaw", &tally);
    for (size_t i = 0; i < COUNT_OF(larger); i++)
        check_kind(*state, &seed, 3, larger[i], &tally);
    for (size_t i = 0; nn_technique_at(i); i++)
        if (knows_rules(nn_technique_at(i)) && !tally.proved[i])
            fail_msg("no %s was proved", nn_technique_at(i)->name);
    assert_in_range(tally.undecided, 0, tally.steps / 20);
}

static void the_prover_misses_a_clue_or_a_premise(void **state) {
    nonet_reasoner *reasoner = ((const struct tools *)*state)->reasoner;
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    assert_ok(nonet_puzzle_add_rule(puzzle, "killercage", (const int[]){0, 1}, 2, (const int[]){10}, 1, NULL));
    puzzle->cells[0].candidates = nn_digit(1) | nn_digit(2);
    nn_begin_call(reasoner, puzzle, NULL);
    assert_ok(nn_load(reasoner, NULL));
    reasoner->scan.wants_premises = reasoner->scan.wants_words = true;
    assert_true(nn_scan_with(reasoner, nn_find_technique("combinations")));
    struct deduction without_clues = *reasoner->scan.found.at, without_premises = without_clues;
    without_clues.clues.count = without_premises.premises.count = 0;
    assert_int_equal(prove_again(&reasoner->board, reasoner->scan.found.at), PROVED);
    assert_int_equal(prove_again(&reasoner->board, &without_clues), DISPROVED);
    assert_int_equal(prove_again(&reasoner->board, &without_premises), DISPROVED);
    nonet_puzzle_free(puzzle);
}

/* ---- Ratings ---- */

static void a_ceiling_only_cuts_the_rating_short(void **state) {
    const struct tools *tools = *state;
    uint64_t seed = 2;
    for (int round = 0; round < 12; round++) {
        uint8_t solution[PROVER_CELLS];
        nonet_puzzle *puzzle = make_puzzle(tools, &seed, 2, round % 2 ? "killer" : "jigsaw", solution);
        nonet_rating whole = NONET_RATING, cut = NONET_RATING;
        assert_ok(nn_rate(tools->reasoner, puzzle, NULL, &whole, NULL));
        assert_string_equal(whole.scale, round % 2 ? "nonet-clues" : "nonet-units");
        for (int ceiling = 12; ceiling < 50; ceiling += 4) {
            assert_ok(
                nn_rate(tools->reasoner, puzzle, &(struct nn_logic_options){.ceiling = ceiling}, &cut, NULL));
            assert_true(whole.rating <= ceiling ? cut.rating == whole.rating : cut.rating > ceiling);
        }
        nonet_puzzle_free(puzzle);
    }
}

/* ---- Uniqueness ---- */

/* The rectangle is r1c1, r1c4, r2c1 and r2c4, of which the first three can only be 1 or 2. */
static bool has_rectangle_with(const struct tools *tools, const char *rule, const int *cells, size_t count,
                               int value) {
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    assert_ok(nonet_puzzle_add_rule(puzzle, rule, cells, count, &value, value != 0, NULL));
    puzzle->cells[0].candidates = puzzle->cells[3].candidates = puzzle->cells[9].candidates = 3;
    nonet_reasoner *reasoner = tools->reasoner;
    nn_begin_call(reasoner, puzzle, NULL);
    assert_ok(nn_load(reasoner, NULL));
    bool is_found = nn_scan_with(reasoner, nn_find_technique("unique-rectangle-1"));
    nonet_puzzle_free(puzzle);
    return is_found;
}

static void a_clue_that_tells_the_swap_apart_spoils_a_rectangle(void **state) {
    assert_true(has_rectangle_with(*state, "killercage", (const int[]){40, 41}, 2, 9));
    assert_true(has_rectangle_with(*state, "killercage", (const int[]){0, 9, 18}, 3, 9));
    assert_false(has_rectangle_with(*state, "killercage", (const int[]){0, 1}, 2, 9));
    assert_false(has_rectangle_with(*state, "thermometer", (const int[]){0, 9}, 2, 0));
    assert_false(has_rectangle_with(*state, "diagonal", NULL, 0, 0));
    assert_false(has_rectangle_with(*state, "antiknight", NULL, 0, 0));
}

/* ---- Trial ---- */

/* With 1 in r2c9, the quadruple needs r1c1 for its 1 and r1c2 for its 3, and so has no place left for its 2. */
static void a_digit_without_a_place_points_nowhere(void **state) {
    const struct tools *tools = *state;
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    assert_ok(nonet_puzzle_add_rule(puzzle, "quadruple", (const int[]){0, 1, 9, 10}, 4, (const int[]){1, 2, 3},
                                    3, NULL));
    puzzle->cells[0].candidates = nn_digit(1) | nn_digit(2);
    puzzle->cells[1].candidates = nn_digit(2) | nn_digit(3);
    puzzle->cells[9].candidates = nn_digit(1) | nn_digit(4) | nn_digit(5);
    puzzle->cells[10].candidates = nn_digit(4) | nn_digit(5);
    nonet_reasoner *reasoner = tools->reasoner;
    nn_begin_call(reasoner, puzzle, NULL);
    assert_ok(nn_load(reasoner, NULL));
    reasoner->scan.board = &reasoner->board;
    struct trial *trial = nn_begin_trial(&reasoner->scan);
    assert_false(nn_assume(trial, 17, 1));
    for (size_t i = 0; i < trial->moves.count; i++)
        assert_int_not_equal(trial->moves.at[i].cause, CLUE_POINTS);
    assert_int_equal(trial->moves.at[trial->moves.count - 1].cause, UNMET);
    nonet_puzzle_free(puzzle);
}

/* ---- Ratings ---- */

/* Puzzles that defeat the whole ladder take too long for a test, so this one is cut short. */
static void what_is_explained_is_rated_though_the_rungs_give_out(void **state) {
    const struct tools *tools = *state;
    static const char killer[] = "................ rules=killercage:3:r1c1:r1c2,killercage:7:r2c1:r2c2,"
                                 "killercage:4:r3c1:r4c1,killercage:4:r1c3:r2c3,killercage:6:r3c2:r4c2,"
                                 "killercage:3:r3c3:r3c4";
    nonet_puzzle *puzzle;
    assert_ok(nonet_read(killer, sizeof killer - 1, NULL, &puzzle, NULL));
    nonet_rating rating = NONET_RATING;
    assert_ok(nn_rate(tools->reasoner, puzzle, NULL, &rating, NULL));
    struct ladder *ladder = &tools->reasoner->ladders[CLUES_SCALE], whole = *ladder;
    ladder->count = HIDDEN_SINGLE_RUNGS;
    assert_ok(nn_rate(tools->reasoner, puzzle, NULL, &rating, NULL));
    *ladder = whole;
    assert_int_equal(rating.verdict, NONET_UNIQUE);
    assert_int_equal(rating.rating, whole.rungs[HIDDEN_SINGLE_RUNGS - 1].rating);
    assert_string_equal(rating.technique, "hidden-single");
    nonet_puzzle_free(puzzle);
}

/* ---- For setters ---- */

/* The verdict under only the listed clues, without the one at `left_out` in the list. */
static nonet_verdict verdict_under(const struct tools *tools, const nonet_puzzle *puzzle, const int *clues,
                                   size_t count, size_t left_out) {
    nonet_puzzle *copy = empty_puzzle(2, 3);
    for (size_t i = 0; i < count; i++)
        if (i != left_out)
            assert_ok(nn_append_clue(copy, puzzle->clues[clues[i]]));
    nonet_verdict verdict = verdict_on(tools, copy, NULL);
    nonet_puzzle_free(copy);
    return verdict;
}

static void a_conflict_needs_each_of_its_clues(void **state) {
    const struct tools *tools = *state;
    uint64_t seed = 3;
    for (int round = 0; round < 20; round++) {
        uint8_t solution[PROVER_CELLS];
        nonet_puzzle *puzzle = empty_puzzle(2, 3);
        random_grid(&seed, 2, 3, solution);
        add_cages(&seed, puzzle, solution);
        puzzle->clues[nn_random_below(&seed, (int)puzzle->clue_count)].values[0] += 1 + round % 3;
        nonet_diagnosis *diagnosis;
        assert_ok(nonet_diagnose(tools->solver, puzzle, NULL, false, &diagnosis, NULL));
        size_t count = diagnosis->conflicting_clue_count;
        assert_true(diagnosis->verdict == NONET_NONE && count && !diagnosis->partial);
        for (size_t left_out = 0; left_out <= count; left_out++)
            assert_int_equal(verdict_under(tools, puzzle, diagnosis->conflicting_clues, count, left_out) ==
                                 NONET_NONE,
                             left_out == count);
        nonet_free(diagnosis);
        nonet_puzzle_free(puzzle);
    }
}

/* ---- Memory ---- */

struct attempt {
    nonet_solver *solver;
    const nonet_puzzle *puzzle;
    const char *technique; /* For a hint; NULL explains and rates. */
};

static nonet_status attempt_logic(void *context) {
    const struct attempt *attempt = context;
    nonet_reasoner *reasoner;
    nonet_rating rating = NONET_RATING;
    nonet_status status = nonet_reasoner_new(attempt->solver, &reasoner);
    if (!status && attempt->technique)
        status = nonet_hint(reasoner, attempt->puzzle, &NONET_LOGIC_OPTIONS(.technique = attempt->technique),
                            NULL, NULL);
    if (!status && !attempt->technique)
        status = nonet_explain(reasoner, attempt->puzzle, NULL, NULL, NULL);
    if (!status && !attempt->technique)
        status = nonet_rate(reasoner, attempt->puzzle, NULL, &rating, NULL);
    nonet_reasoner_free(reasoner);
    return status;
}

static nonet_status attempt_diagnosis(void *context) {
    const struct attempt *attempt = context;
    nonet_diagnosis *diagnosis;
    nonet_status status = nonet_diagnose(attempt->solver, attempt->puzzle, NULL, true, &diagnosis, NULL);
    nonet_free(diagnosis);
    return status;
}

static void every_failed_allocation_is_returned(void **state) {
    static const char *const techniques[] = {NULL,     "clue-fillings", "simple-colors-trap",  "grouped-aic",
                                             "als-xz", "contradiction", "nested-contradiction"};
    const struct tools *tools = *state;
    uint64_t seed = 4;
    uint8_t solution[PROVER_CELLS];
    nonet_puzzle *puzzle = make_puzzle(tools, &seed, 2, "killer", solution);
    add_random_clue(&seed, puzzle, "sandwichsum", solution);
    for (size_t i = 0; i < COUNT_OF(techniques); i++)
        fail_each_allocation(attempt_logic, &(struct attempt){tools->solver, puzzle, techniques[i]});
    nonet_puzzle_free(puzzle);
    puzzle = empty_puzzle(2, 2);
    assert_ok(nonet_puzzle_add_rule(puzzle, "odd", (const int[]){0}, 1, NULL, 0, NULL));
    assert_ok(nonet_puzzle_add_rule(puzzle, "even", (const int[]){0}, 1, NULL, 0, NULL));
    fail_each_allocation(attempt_diagnosis, &(struct attempt){tools->solver, puzzle, NULL});
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_is_proved_again),
        cmocka_unit_test(the_prover_misses_a_clue_or_a_premise),
        cmocka_unit_test(a_ceiling_only_cuts_the_rating_short),
        cmocka_unit_test(a_clue_that_tells_the_swap_apart_spoils_a_rectangle),
        cmocka_unit_test(a_digit_without_a_place_points_nowhere),
        cmocka_unit_test(what_is_explained_is_rated_though_the_rungs_give_out),
        cmocka_unit_test(a_conflict_needs_each_of_its_clues),
        cmocka_unit_test(every_failed_allocation_is_returned),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
