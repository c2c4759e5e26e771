/* Hints and short explanations leave no gap. */
#include "witness.h"

/* ---- Hints ---- */

static bool is_among(const struct kept_step *step, const struct witness *instances) {
    for (int i = 0; i < instances->steps && i < KEPT; i++) {
        const struct kept_step *instance = &instances->kept[i];
        bool covers = !step->digit || (instance->cell == step->cell && instance->digit == step->digit);
        for (int cell = 0; cell < 81; cell++)
            covers &= !(step->removed[cell] & ~instance->removed[cell]);
        if (covers)
            return true;
    }
    return instances->steps > KEPT;
}

/* A search shows one chain of many, and which one depends on the other candidates. */
static bool can_be_found_again(const struct nn_technique *technique) {
    return !strstr(technique->title, "Loop") && !nn_is_by_assumption(technique);
}

static bool stands(const struct tools *tools, const nonet_puzzle *position, const struct kept_step *step) {
    static struct witness instances;
    struct nn_logic_options options = {.technique = step->technique, .all = true, .is_unique = true};
    assert_ok(watch(tools, nn_hint, position, options, &instances));
    return is_among(step, &instances);
}

/* Each step of a hint must stand with only the removals that were shown before it. */
static void hints_lead_to_a_digit_and_leave_no_gap(void **state) {
    const struct tools *tools = *state;
    static struct witness hint;
    uint8_t solution[81];
    hint.solution = solution;
    int removals = 0, cut_short = 0;
    for (uint64_t seed = 4, round = 0; round < 100; round++) {
        nonet_puzzle *puzzle = minimal_puzzle(tools, &seed, solution);
        while (empty_cells(puzzle)) {
            assert_ok(watch(tools, nn_hint, puzzle, (struct nn_logic_options){0}, &hint));
            int promised = hint.steps_to_follow;
            assert_int_equal(promised ? hint.steps : hint.placements, 1);
            cut_short += promised > 0;
            if (promised)
                assert_ok(watch(tools, nn_hint, puzzle, (struct nn_logic_options){.every_step = true}, &hint));
            assert_true(hint.placements == 1 && !hint.steps_to_follow);
            nonet_puzzle *marked;
            assert_ok(nonet_puzzle_copy(puzzle, &marked));
            for (int i = 0; hint.steps > 1 && i < hint.steps; play(marked, &hint.kept[i++])) {
                const struct nn_technique *technique = hint.kept[i].technique;
                if (can_be_found_again(technique) && !stands(tools, marked, &hint.kept[i]))
                    fail_msg("%s does not follow, in round %d", technique->name, (int)round);
            }
            nonet_puzzle_free(marked);
            removals += hint.steps - 1;
            play(puzzle, &hint.kept[hint.steps - 1]);
        }
        nonet_puzzle_free(puzzle);
    }
    assert_true(removals > 100);
    assert_in_range(cut_short, 1, 50);
}

/* ---- Short paths ---- */

/* Whether every other step would still stand without this one. */
static bool is_needless(const struct tools *tools, const nonet_puzzle *position, const struct witness *path,
                        int index) {
    nonet_puzzle *copy;
    assert_ok(nonet_puzzle_copy(position, &copy));
    int next = index + 1;
    while (next < path->steps && stands(tools, copy, &path->kept[next]))
        play(copy, &path->kept[next++]);
    nonet_puzzle_free(copy);
    return next == path->steps;
}

struct shortening {
    int full_steps, short_steps, needless_steps;
};

/* Plays the puzzle to its end. */
static void check_short_path(const struct tools *tools, nonet_puzzle *puzzle, const uint8_t *solution,
                             struct shortening *totals) {
    static struct witness full, path;
    path.solution = solution;
    assert_ok(watch(tools, nn_explain, puzzle, (struct nn_logic_options){.every_step = true}, &full));
    assert_ok(watch(tools, nn_explain, puzzle, (struct nn_logic_options){0}, &path));
    assert_int_equal(path.placements, empty_cells(puzzle));
    if (full.steps > KEPT || path.steps > KEPT)
        return;
    assert_true(hardest_of(&path) <= hardest_of(&full));
    for (int i = 0; i < full.steps; i++) {
        assert_false(full.kept[i].technique->traits & NN_SHORTCUT);
        totals->full_steps += !nn_is_single(full.kept[i].technique);
    }
    for (int i = 0; i < path.steps; play(puzzle, &path.kept[i++])) {
        const struct kept_step *step = &path.kept[i];
        if (can_be_found_again(step->technique) && !stands(tools, puzzle, step))
            fail_msg("step %d, %s, does not follow", i, step->technique->name);
        totals->short_steps += !nn_is_single(step->technique);
        totals->needless_steps += !step->digit && is_needless(tools, puzzle, &path, i);
    }
}

/* A step can seem needless, because another instance of a later technique happens to do without it. */
static void a_short_path_has_no_gap_and_nothing_harder(void **state) {
    const struct tools *tools = *state;
    uint8_t solution[81];
    struct shortening totals = {0};
    for (uint64_t seed = 9, round = 0; round < (SANITIZED ? 60 : 150); round++) {
        nonet_puzzle *puzzle = minimal_puzzle(tools, &seed, solution);
        check_short_path(tools, puzzle, solution, &totals);
        nonet_puzzle_free(puzzle);
    }
    assert_in_range(totals.short_steps, 1, totals.full_steps * 6 / 10);
    assert_in_range(totals.needless_steps, 0, totals.short_steps / 10);
}

static void variants_have_short_paths_too(void **state) {
    const struct tools *tools = *state;
    uint8_t solution[81];
    struct shortening totals = {0};
    for (uint64_t seed = 10, round = 0; round < (SANITIZED ? 15 : 40); round++) {
        nonet_puzzle *puzzle = empty_puzzle(2, 3);
        random_grid(&seed, 2, 3, solution);
        for (int clue = 0; clue < 8; clue++)
            add_random_clue(&seed, puzzle, clue % 2 ? "killercage" : random_rule(&seed), solution);
        check_short_path(tools, minimized(tools, &seed, puzzle, solution), solution, &totals);
        nonet_puzzle_free(puzzle);
    }
    assert_in_range(totals.short_steps, 1, totals.full_steps * 8 / 10);
    assert_in_range(totals.needless_steps, 0, totals.short_steps / 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_lead_to_a_digit_and_leave_no_gap),
        cmocka_unit_test(a_short_path_has_no_gap_and_nothing_harder),
        cmocka_unit_test(variants_have_short_paths_too),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
