/* Every allocation may fail. The call then says so, leaks nothing, and leaves its objects fit for use. */
#include "support/support.h"

#include "base/array.h"
#include "logic/diagnose/diagnose.h"

struct job {
    nonet_status (*call)(nonet_solver *solver, const nonet_puzzle *puzzle);
    const nonet_puzzle *puzzle;
};

/* A new solver each time, as one may keep memory from call to call. After a failure it must work again. */
static nonet_status attempt_job(void *context) {
    const struct job *job = context;
    nonet_solver *solver = NULL;
    nonet_status status = nonet_solver_new(NULL, &solver, NULL);
    assert_int_equal(solver != NULL, !status);
    if (solver && (status = job->call(solver, job->puzzle)))
        assert_ok(job->call(solver, job->puzzle));
    nonet_solver_free(solver);
    return status;
}

static void fail_within(nonet_status (*call)(nonet_solver *solver, const nonet_puzzle *puzzle)) {
    static const struct {
        const char *text, *rule;
    } puzzles[] = {
        {EASY_PUZZLE, NULL},
        {"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8...9", NULL},
        {"123434122143....", NULL},
        {"12.....3...4....", NULL},
        {"1..............1", "diagonal"},
        {"12..34..........", "antiknight"},
    };
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        nonet_puzzle *puzzle = puzzle_from_text(puzzles[i].text);
        if (puzzles[i].rule)
            add_rule(puzzle, puzzles[i].rule);
        fail_each_allocation(attempt_job, &(struct job){call, puzzle});
        nonet_puzzle_free(puzzle);
    }
}

static nonet_status attempt_building(void *context) {
    (void)context;
    nonet_puzzle *puzzle = NULL, *copy = NULL;
    nonet_status status = nonet_puzzle_new(2, 2, &puzzle);
    assert_int_equal(puzzle != NULL, !status);
    if (status)
        return status;
    nonet_error error;
    status = nonet_puzzle_add_rule(puzzle, "diagonal", NULL, 0, NULL, 0, &error);
    assert_int_equal(count_by_brute_force(puzzle, 1000, NULL), status ? 288 : 48);
    if (status)
        assert_string_equal(error.message, "out of memory");
    else
        status = nonet_puzzle_copy(puzzle, &copy);
    assert_int_equal(copy != NULL, !status);
    nonet_puzzle_free(copy);
    nonet_puzzle_free(puzzle);
    return status;
}

static nonet_status count_solutions(nonet_solver *solver, const nonet_puzzle *puzzle) {
    nonet_result result = NONET_RESULT;
    uint8_t solution[81];
    nonet_status status =
        nonet_solve(solver, puzzle, &NONET_SOLVE_OPTIONS(.limit = 100), solution, &result, NULL);
    assert_true(status || result.solutions == count_by_brute_force(puzzle, 100, NULL));
    return status;
}

static nonet_status solve_batch(nonet_solver *solver, const nonet_puzzle *puzzle) {
    (void)puzzle;
    nonet_result totals = NONET_RESULT;
    nonet_batch batch = NONET_BATCH(.count = 2, .puzzles = EASY_PUZZLE HARD_PUZZLE);
    nonet_status status = nonet_solve_batch(solver, &batch, NULL, &totals, NULL);
    assert_true(status || totals.solutions == 2);
    return status;
}

static nonet_status find_candidates(nonet_solver *solver, const nonet_puzzle *puzzle) {
    uint32_t candidates[81];
    return nonet_candidates(solver, puzzle, NULL, candidates, &NONET_RESULT, NULL);
}

static nonet_status split(nonet_solver *solver, const nonet_puzzle *puzzle) {
    (void)solver;
    nonet_puzzle *parts[6];
    size_t count = 1;
    nonet_status status = nonet_split(puzzle, parts, COUNT_OF(parts), &count);
    assert_true(!status || !count);
    while (count)
        nonet_puzzle_free(parts[--count]);
    return status;
}

static nonet_status diagnose(nonet_solver *solver, const nonet_puzzle *puzzle) {
    static struct nn_diagnosis diagnosis;
    nonet_status status = nn_diagnose(solver, puzzle, NULL, true, &diagnosis, NULL);
    assert_true(status || (diagnosis.text[0] && !diagnosis.partial));
    return status;
}

/* ---- Calls that need no solver. Each gets a copy of a puzzle with clues, and may change it. ---- */

typedef nonet_status call_on_copy(nonet_puzzle *puzzle);

static nonet_status attempt_on_copy(void *context) {
    call_on_copy *const *call = context;
    nonet_puzzle *puzzle;
    static const char text[] = "1...........2...\trules=diagonal,killercage:5:r1c2:r1c3,regex:.[34]:r2c1:r2c2";
    nonet_status status = nonet_read(text, sizeof text - 1, NULL, &puzzle, NULL);
    if (!status)
        status = (*call)(puzzle);
    nonet_puzzle_free(puzzle);
    return status;
}

static nonet_status add_rules_and_texts(nonet_puzzle *puzzle) {
    nonet_status status =
        nonet_puzzle_add_rules(puzzle, "antiking,regex:1*2.:r3c1:r3c2,thermo:r4c2:r4c3", NULL);
    if (!status)
        status = nonet_puzzle_set_text(puzzle, NONET_TITLE, "A title");
    return status ? status : nonet_puzzle_set_text(puzzle, NONET_RULES_TEXT, "Some rules");
}

static nonet_status edit(nonet_puzzle *puzzle) {
    nonet_status status = nonet_puzzle_set_cage(puzzle, (const int[]){2, 3}, 2, 7, NULL);
    if (!status)
        status = nonet_puzzle_set_region(puzzle, (const int[]){0, 1, 2, 4}, 4, NULL);
    return status ? status : nonet_puzzle_remove_rule(puzzle, 0);
}

static nonet_status make_each_move(nonet_puzzle *puzzle) {
    static const char *const moves[] = {"mark",  "fill", "enter",  "swap",   "set",
                                        "clear", "fill", "unfill", "restart"};
    nonet_status status = NONET_OK;
    for (size_t i = 0; !status && i < COUNT_OF(moves); i++)
        status = nonet_play(puzzle, moves[i], 1, 2, NULL);
    return status;
}

static nonet_status look(nonet_puzzle *puzzle) {
    uint32_t sets[16], barred[16];
    bool flags[16];
    nonet_status status = nonet_look(puzzle, sets, flags, NULL);
    if (!status)
        status = nonet_look_at_marks(puzzle, sets, barred, NULL);
    return status ? status : nonet_peers(puzzle, 5, flags, NULL);
}

static void while_editing_and_playing(void **state) {
    (void)state;
    call_on_copy *calls[] = {add_rules_and_texts, edit, make_each_move, look};
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        fail_each_allocation(attempt_on_copy, &calls[i]);
}

static nonet_status attempt_layouts(void *context) {
    (void)context;
    nonet_puzzle *named, *placed = NULL;
    nonet_status status = nonet_puzzle_new_layout("samurai", &named, NULL);
    assert_int_equal(named != NULL, !status);
    if (!status)
        status = nonet_puzzle_new_overlapping(2, 2, (const nonet_place[]){{0, 0}, {2, 2}}, 2, &placed, NULL);
    assert_int_equal(placed != NULL, !status);
    nonet_puzzle_free(placed);
    nonet_puzzle_free(named);
    return status;
}

static nonet_status attempt_texts(void *context) {
    (void)context;
    char *texts[3] = {0};
    nonet_status status = nonet_estimate_json(&NONET_ESTIMATE_RESULT, &texts[0]);
    if (!status)
        status = nonet_depth_json(&NONET_DEPTH_RESULT, &texts[1]);
    if (!status)
        status = nonet_theme_css(NONET_DARK, &texts[2]);
    assert_int_equal(texts[2] != NULL, !status);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        nonet_free(texts[i]);
    return status;
}

static nonet_status ask_about_series(nonet_solver *solver, const nonet_puzzle *puzzle) {
    (void)puzzle;
    nonet_puzzle *blank;
    nonet_status status = nonet_puzzle_new(2, 2, &blank);
    if (!status)
        status =
            nonet_series_divides(solver, blank, &NONET_GENERATE_OPTIONS(.rules = "killer"), &(bool){0}, NULL);
    nonet_puzzle_free(blank);
    return status;
}

static void while_making_layouts(void **state) { fail_each_allocation(attempt_layouts, *state); }
static void while_writing_texts(void **state) { fail_each_allocation(attempt_texts, *state); }

static void while_asking_about_a_series(void **state) {
    (void)state;
    fail_each_allocation(attempt_job, &(struct job){.call = ask_about_series});
}

static void while_building_a_puzzle(void **state) { fail_each_allocation(attempt_building, *state); }

static void while_solving(void **state) {
    (void)state;
    fail_within(count_solutions);
    fail_each_allocation(attempt_job, &(struct job){.call = solve_batch});
}

static void while_finding_candidates(void **state) {
    (void)state;
    fail_within(find_candidates);
}

static void while_splitting(void **state) {
    (void)state;
    fail_within(split);
}

static void while_diagnosing(void **state) {
    (void)state;
    fail_within(diagnose);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(while_building_a_puzzle),
        cmocka_unit_test(while_solving),
        cmocka_unit_test(while_finding_candidates),
        cmocka_unit_test(while_splitting),
        cmocka_unit_test(while_diagnosing),
        cmocka_unit_test(while_editing_and_playing),
        cmocka_unit_test(while_making_layouts),
        cmocka_unit_test(while_writing_texts),
        cmocka_unit_test(while_asking_about_a_series),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
