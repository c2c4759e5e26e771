/* The techniques, on classic and other grids. The solver is the referee: no step may contradict its solution.
 */
#include "witness.h"

/* How many positions there are for each one at which a technique is tried. Zero leaves it to the monsters. */
static int rarity_of(const struct nn_technique *technique) {
    if (strstr(technique->name, "nested"))
        return 0;
    if (strstr(technique->name, "mutant") || strstr(technique->name, "chain-plus"))
        return 100;
    bool is_slow = strstr(technique->name, "grouped") || strstr(technique->name, "als") ||
                   strstr(technique->name, "forcing") || strstr(technique->name, "franken") ||
                   strstr(technique->name, "contradiction") || strstr(technique->name, "blossom") ||
                   strstr(technique->name, "aligned") || strstr(technique->name, "multi-sector");
    return is_slow ? 40 : 1;
}

/* Every instance of every technique, at each position where an explanation needs more than a single. */
static void no_step_contradicts_the_solution(void **state) {
    const struct tools *tools = *state;
    static struct witness path, instances;
    uint8_t solution[81];
    path.solution = instances.solution = solution;
    int found[NN_MAX_TECHNIQUES] = {0}, positions = 0;
    for (uint64_t seed = 1; positions < (SANITIZED ? 500 : 2000);) {
        nonet_puzzle *puzzle = minimal_puzzle(tools, &seed, solution);
        assert_ok(watch(tools, nn_explain, puzzle, (struct nn_logic_options){.every_step = true}, &path));
        assert_int_equal(path.placements, empty_cells(puzzle));
        for (int step = 0; step < path.steps && step < KEPT; play(puzzle, &path.kept[step++])) {
            if (nn_is_single(path.kept[step].technique) && (step || seed % 8))
                continue;
            const struct nn_technique *technique;
            for (size_t i = 0; (technique = nn_technique_at(i)); i++) {
                if (technique->scope == NN_VARIANT || !rarity_of(technique) || positions % rarity_of(technique))
                    continue;
                assert_ok(watch(tools, nn_hint, puzzle,
                                (struct nn_logic_options){.technique = technique, .all = true}, &instances));
                found[i] += instances.steps;
            }
            positions++;
        }
        nonet_puzzle_free(puzzle);
    }
    assert_true(found[nn_technique_index(nn_find_technique("extended-rectangle"))] > 0);
    int missed = 0; /* The other shortcuts have tests of their own. */
    const struct nn_technique *technique;
    for (size_t i = 0; (technique = nn_technique_at(i)); i++)
        missed += technique->scope != NN_VARIANT && !(technique->traits & NN_SHORTCUT) &&
                  rarity_of(technique) && !found[i];
    assert_in_range(missed, 0, SANITIZED ? 20 : 10);
}

/* With marks as the only clues, a swap of two digits need not give a second solution. */
static void uniqueness_respects_marks_as_clues(void **state) {
    const struct tools *tools = *state;
    static struct witness witness;
    uint8_t solution[81];
    witness.solution = solution;
    for (uint64_t seed = 2, round = 0; round < 150; round++) {
        nonet_puzzle *puzzle = random_puzzle(&seed, 3, 3, 81);
        for (int cell = 0; cell < 81; cell++) {
            solution[cell] = puzzle->cells[cell].given;
            puzzle->cells[cell] = (struct nn_cell){.entry = cell % 3 ? 0 : solution[cell],
                                                   .region = puzzle->cells[cell].region,
                                                   .candidates = nn_digit(solution[cell])};
        }
        for (int i = 0; i < 300; i++) {
            nn_digits *candidates = &puzzle->cells[nn_random_below(&seed, 81)].candidates, before = *candidates;
            *candidates |= nn_digit(1 + nn_random_below(&seed, 9));
            *candidates = is_unique(tools, puzzle, NULL) ? *candidates : before;
        }
        for (size_t i = 0; nn_technique_at(i); i++)
            if (nn_technique_at(i)->scope == NN_CLASSIC && rarity_of(nn_technique_at(i)) == 1)
                assert_ok(watch(tools, nn_hint, puzzle,
                                (struct nn_logic_options){.technique = nn_technique_at(i), .all = true},
                                &witness));
        nonet_puzzle_free(puzzle);
    }
}

static void the_hardest_puzzles_are_explained_and_rated(void **state) {
    const struct tools *tools = *state;
    static struct witness witness;
    uint8_t solution[81];
    witness.solution = solution;
    nonet_puzzle *puzzle = puzzle_from_text(HARD_PUZZLE);
    assert_true(is_unique(tools, puzzle, solution));
    assert_ok(watch(tools, nn_explain, puzzle, (struct nn_logic_options){0}, &witness));
    assert_int_equal(witness.placements, empty_cells(puzzle));
    assert_ok(watch(tools, nn_explain, puzzle, (struct nn_logic_options){.every_step = true}, &witness));
    assert_int_equal(witness.placements, empty_cells(puzzle));
    assert_int_equal(rating_of(tools, puzzle, 0).rating, 107);

    /* The deepest levels take long on an open grid, so they are tried where less is left. */
    static struct witness deep;
    deep.solution = solution;
    int last = witness.steps - 1;
    while (!strstr(witness.kept[last].technique->name, "forcing"))
        last--;
    for (int step = 0; step < last; step++)
        play(puzzle, &witness.kept[step]);
    for (size_t i = 0; nn_technique_at(i); i++)
        if (!rarity_of(nn_technique_at(i)) && nn_technique_at(i)->scope != NN_VARIANT) {
            assert_ok(watch(tools, nn_hint, puzzle,
                            (struct nn_logic_options){.technique = nn_technique_at(i), .all = true}, &deep));
            assert_true(deep.steps > 0);
        }
    nonet_puzzle_free(puzzle);
}

static void other_sizes_and_units_are_explained_or_refused(void **state) {
    const struct tools *tools = *state;
    static const struct {
        int rows, columns;
        const char *rule;
    } kinds[] = {{2, 2, NULL},       {2, 3, NULL}, {3, 2, "diagonal"}, {3, 3, "diagonal"}, {3, 3, "windoku"},
                 {3, 3, "disjoint"}, {3, 4, NULL}, {4, 4, NULL},       {2, 4, "jigsaw"}};
    static struct witness witness;
    uint8_t solution[NONET_MAX_CELLS];
    witness.solution = solution;
    uint64_t seed = 3;
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        int finished = 0;
        for (int round = 0; round < 12; round++) {
            bool is_jigsaw = kinds[kind].rule && !strcmp(kinds[kind].rule, "jigsaw");
            nonet_puzzle *puzzle = random_variant(&seed, kinds[kind].rows, kinds[kind].columns,
                                                  is_jigsaw ? NULL : kinds[kind].rule, 100);
            is_unique(tools, puzzle, solution);
            if (is_jigsaw)
                bend_regions(&seed, puzzle, solution);
            minimized(tools, &seed, puzzle, solution);
            for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
                if (nn_random_below(&seed, 40) < round)
                    puzzle->cells[cell].given = solution[cell];
            nonet_status status = watch(tools, nn_explain, puzzle, (struct nn_logic_options){0}, &witness);
            assert_int_equal(status, witness.placements == empty_cells(puzzle) ? NONET_OK : NONET_EUNSUPPORTED);
            for (int i = 0; i < witness.steps && i < KEPT; i++)
                assert_int_not_equal(witness.kept[i].technique->scope, NN_CLASSIC);
            nonet_rating rating = NONET_RATING;
            if (!nonet_rate(tools->reasoner, puzzle, NULL, &rating, NULL)) {
                assert_ok(status);
                assert_in_range(rating.rating, 10, 110);
            }
            finished += !status;
            nonet_puzzle_free(puzzle);
        }
        assert_true(finished > 0);
    }
}

/* A samurai, and two kinds whose grids also share parts of rows and columns. */
static nonet_puzzle *overlapping_blank(int kind) {
    static const struct {
        int rows, columns;
        size_t count;
        nonet_place corners[5];
    } kinds[] = {{3, 3, 5, {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}},
                 {3, 3, 4, {{0, 0}, {0, 3}, {3, 0}, {3, 3}}},
                 {2, 3, 2, {{0, 0}, {4, 3}}}};
    nonet_puzzle *puzzle = NULL;
    assert_ok(nonet_puzzle_new_overlapping(kinds[kind].rows, kinds[kind].columns, kinds[kind].corners,
                                           kinds[kind].count, &puzzle, NULL));
    return puzzle;
}

static void overlapping_grids_are_explained(void **state) {
    const struct tools *tools = *state;
    static struct witness witness;
    uint8_t solution[NN_MAX_CELLS];
    witness.solution = solution;
    uint64_t seed = 8;
    int fish = 0;
    for (int round = 0; round < 6; round++) {
        nonet_puzzle *puzzle = minimized(tools, &seed, overlapping_blank(round % 3), solution);
        assert_ok(watch(tools, nn_explain, puzzle, (struct nn_logic_options){0}, &witness));
        assert_int_equal(witness.placements, empty_cells(puzzle));
        for (size_t i = 0; nn_technique_at(i); i++) {
            const struct nn_technique *technique = nn_technique_at(i);
            if (!rarity_of(technique))
                continue;
            struct nn_logic_options options = {.technique = technique, .all = true};
            assert_int_equal(watch(tools, nn_hint, puzzle, options, &witness),
                             nn_pattern_for(technique, NN_ANY_UNITS) ? NONET_OK : NONET_EUNSUPPORTED);
            fish += strcmp(technique->name, "x-wing") ? 0 : witness.steps;
        }
        nonet_puzzle_free(puzzle);
    }
    assert_true(fish > 0);
}

static bool expect_last_row(void *context, const nonet_step *step) {
    assert_string_equal(step->nudge, "Check your entries in row 10 of grid 2.");
    return ++*(int *)context;
}

static void a_mistake_names_its_row_among_several_grids(void **state) {
    const struct tools *tools = *state;
    uint8_t solution[NN_MAX_CELLS];
    nonet_puzzle *puzzle = overlapping_blank(2);
    is_unique(tools, puzzle, solution);
    int last = nn_cell_count(puzzle) - 1, steps = 0;
    for (int cell = 0; cell < last; cell++)
        puzzle->cells[cell].given = solution[cell];
    puzzle->cells[last].entry = solution[last - 1];
    assert_ok(nonet_hint(tools->reasoner, puzzle,
                         &NONET_LOGIC_OPTIONS(.on_step = expect_last_row, .context = &steps), NULL, NULL));
    assert_int_equal(steps, 1);
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_step_contradicts_the_solution),
        cmocka_unit_test(uniqueness_respects_marks_as_clues),
        cmocka_unit_test(the_hardest_puzzles_are_explained_and_rated),
        cmocka_unit_test(other_sizes_and_units_are_explained_or_refused),
        cmocka_unit_test(overlapping_grids_are_explained),
        cmocka_unit_test(a_mistake_names_its_row_among_several_grids),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
