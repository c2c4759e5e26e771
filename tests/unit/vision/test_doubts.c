/* Which readings may be answered. They are made up here, so that each chance is known. */
#include "core/puzzle.h"
#include "support/support.h"
#include "vision/grid.h"

#include <string.h>

/* Every given is needed, and the puzzle is unique whether r3c2 is 9 or 4. */
static const char minimal[] =
    "3.5....2.6...4.9...9.....7.....61...........3.7..89.421...2.46......6...2...9..31";
enum { NEEDED = 19, TRUE_DIGIT = 9, TWIN_DIGIT = 4 };

static const nn_colour white = {250, 250, 250}, black = {20, 20, 20}, blue = {20, 60, 220};

static void show(struct nn_reading *reading, int cell, int digit, nn_colour ink) {
    struct nn_cell_reading *seen = &reading->cells[cell];
    *seen = (struct nn_cell_reading){.written = -5, .paper = white, .colour = ink, .digit = (uint8_t)digit};
    for (int other = 0; other <= 9; other++)
        seen->chances[other] = other == digit ? 1 : 1e-9F;
}

static void add_rival(struct nn_reading *reading, int cell, int digit, float chance) {
    struct nn_cell_reading *seen = &reading->cells[cell];
    seen->chances[seen->digit] -= chance;
    seen->chances[digit] = chance;
}

static struct nn_reading reading_of(const char *grid) {
    struct nn_reading reading = {.geometry = nn_one_grid(3, 3)};
    for (int cell = 0; cell < 81; cell++)
        show(&reading, cell, grid[cell] == '.' ? 0 : grid[cell] - '0', black);
    return reading;
}

/* Three right entries in EASY_PUZZLE, by hand. */
static struct nn_reading game_in_progress(void) {
    struct nn_reading reading = reading_of(EASY_PUZZLE);
    static const int digits[] = {[2] = 4, [3] = 6, [5] = 8};
    for (int cell = 0; cell < 6; cell++)
        if (digits[cell]) {
            show(&reading, cell, digits[cell], blue);
            reading.cells[cell].written = 5;
        }
    return reading;
}

/* Returns the number of doubts. */
static size_t assert_answered(nonet_solver *solver, const struct nn_reading *reading, nonet_verdict verdict) {
    struct nn_grid grid = {0};
    nonet_result result = NONET_RESULT;
    assert_ok(nn_make_grid(solver, reading, NULL, &grid));
    assert_ok(nonet_solve(solver, grid.puzzle, NULL, NULL, &result, NULL));
    assert_int_equal(result.verdict, verdict);
    nonet_puzzle_free(grid.puzzle);
    return grid.doubts.count;
}

static void assert_not_answered(nonet_solver *solver, const struct nn_reading *reading, const char *words) {
    struct nn_grid grid = {0};
    nonet_result result = NONET_RESULT;
    nonet_error error;
    assert_ok(nn_make_grid(solver, reading, NULL, &grid));
    assert_int_equal(nonet_solve(solver, grid.puzzle, NULL, NULL, &result, &error), NONET_EUNSUPPORTED);
    if (!strstr(error.message, words))
        fail_msg("expected '%s' in '%s'", words, error.message);
    nonet_puzzle_accept_reading(grid.puzzle);
    assert_ok(nonet_solve(solver, grid.puzzle, NULL, NULL, &result, NULL));
    nonet_puzzle_free(grid.puzzle);
}

static void a_rival_with_another_solution_is_refused(void **state) {
    struct nn_reading reading = reading_of(minimal);
    assert_int_equal(assert_answered(*state, &reading, NONET_UNIQUE), 0);
    add_rival(&reading, NEEDED, TWIN_DIGIT, 0.2F);
    assert_not_answered(*state, &reading, "hard to read in the picture: look at r3c2 (9)");
}

/* It fits the rules and so gains in confidence, but whatever was there before the glare may fit too. */
static void a_needed_given_that_may_be_nothing_is_refused(void **state) {
    struct nn_reading reading = reading_of(minimal);
    add_rival(&reading, NEEDED, 0, 0.1F);
    assert_not_answered(*state, &reading, "r3c2 (9)");
}

/* As under a blot: the first guess is wrong, and the second is no better for fitting. */
static void a_given_that_the_rules_barely_chose_may_be_anything(void **state) {
    struct nn_reading reading = reading_of(minimal);
    show(&reading, NEEDED, 3, black);
    add_rival(&reading, NEEDED, TWIN_DIGIT, 0.02F);
    assert_not_answered(*state, &reading, "look at r3c2 (4)");
}

static void a_rival_that_gives_no_other_solution_is_harmless(void **state) {
    struct nn_reading reading = reading_of(EASY_PUZZLE);
    add_rival(&reading, 0, 6, 0.2F);
    assert_int_equal(assert_answered(*state, &reading, NONET_UNIQUE), 0);
    add_rival(&reading, 0, 0, 0.3F); /* The puzzle does not need this given. */
    reading.cells[2].hidden = true;
    assert_int_equal(assert_answered(*state, &reading, NONET_UNIQUE), 2);
}

/* With a solution's rectangle of two digits all in doubt, no one cell can change, but the four can together. */
static void rivals_are_tried_together(void **state) {
    static const char solution[] =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    static const int cells[] = {32, 35, 41, 44};
    struct nn_reading reading = reading_of(solution);
    for (int i = 0; i < 3; i++)
        add_rival(&reading, cells[i], solution[cells[i]] == '1' ? 3 : 1, 0.4F);
    assert_answered(*state, &reading, NONET_UNIQUE);
    add_rival(&reading, cells[3], 3, 0.4F);
    assert_not_answered(*state, &reading, "r4c6 (1), r4c9 (3), r5c6 (3), r5c9 (1)");
}

static void givens_without_one_solution_are_refused(void **state) {
    struct nn_reading reading = reading_of(minimal);
    show(&reading, NEEDED, 0, black);
    reading.cells[NEEDED].hidden = true;
    assert_not_answered(*state, &reading, "several solutions: look at r3c2 (empty)");
    reading = reading_of(EASY_PUZZLE);
    show(&reading, 2, 1, black);
    assert_not_answered(*state, &reading, "no solution");
}

static void an_odd_digit_completes_the_givens_only_if_it_is_clear_print(void **state) {
    struct nn_reading reading = reading_of(minimal);
    show(&reading, NEEDED, TRUE_DIGIT, blue);
    assert_answered(*state, &reading, NONET_UNIQUE);
    reading.cells[NEEDED].written = 3;
    assert_not_answered(*state, &reading, "several solutions");
}

static void a_wrong_entry_is_an_ordinary_result_unless_it_is_in_doubt(void **state) {
    struct nn_reading reading = game_in_progress();
    assert_answered(*state, &reading, NONET_UNIQUE);
    show(&reading, 2, 1, blue);
    assert_answered(*state, &reading, NONET_NONE);
    reading.cells[2].strange = 0.9F;
    assert_not_answered(*state, &reading, "look at r1c3 (1)");
    reading.cells[2].strange = 0;
    show(&reading, 3, 2, blue);
    add_rival(&reading, 3, 6, 0.3F);
    assert_not_answered(*state, &reading, "look at r1c4 (2)");
}

static void the_rules_do_not_hide_an_entry_that_looks_wrong(void **state) {
    struct nn_reading reading = game_in_progress();
    show(&reading, 2, 1, blue);
    reading.cells[2].written = 5;
    add_rival(&reading, 2, 4, 0.02F);
    assert_not_answered(*state, &reading, "look at r1c3 (4)");
}

static void a_doubt_about_an_entry_goes_with_the_entries(void **state) {
    struct nn_reading reading = game_in_progress();
    show(&reading, 3, 2, blue);
    reading.cells[3].strange = 0.9F;
    struct nn_grid grid = {0};
    assert_ok(nn_make_grid(*state, &reading, NULL, &grid));
    assert_non_null(nonet_puzzle_unread(grid.puzzle, 0));
    assert_ok(nonet_play(grid.puzzle, "restart", 0, 0, NULL));
    assert_null(nonet_puzzle_unread(grid.puzzle, 0));
    nonet_puzzle_free(grid.puzzle);
}

/* The player saw the true digit, and has written what follows from it. */
static void clear_entries_bear_out_a_doubtful_given(void **state) {
    struct nn_reading reading = reading_of(minimal);
    uint8_t solution[81];
    nonet_puzzle *puzzle;
    assert_ok(nn_puzzle_from_grid(minimal, &puzzle));
    assert_ok(nonet_solve(*state, puzzle, NULL, solution, &NONET_RESULT, NULL));
    nonet_puzzle_free(puzzle);
    add_rival(&reading, NEEDED, TWIN_DIGIT, 0.2F);
    for (int cell = 0; cell < 81; cell += 2)
        if (minimal[cell] == '.')
            show(&reading, cell, solution[cell], blue);
    assert_answered(*state, &reading, NONET_UNIQUE);
}

static void the_rules_choose_a_given_in_spite_of_a_wrong_entry(void **state) {
    struct nn_reading reading = game_in_progress();
    show(&reading, 2, 1, blue);
    show(&reading, 0, 3, black);
    add_rival(&reading, 0, 5, 0.3F);
    assert_answered(*state, &reading, NONET_NONE);
}

static void doubts_have_one_json_form(void **state) {
    struct nn_reading reading = reading_of(minimal);
    add_rival(&reading, NEEDED, TWIN_DIGIT, 0.25F);
    struct nn_grid grid = {0};
    assert_ok(nn_make_grid(*state, &reading, NULL, &grid));
    struct nn_text text = {0};
    nn_json_doubts(&(struct nn_json_writer){.text = &text}, NULL, &grid.puzzle->geometry, &grid.doubts);
    nn_put_char(&text, '\0');
    assert_string_equal(text.bytes, "[{\"cell\":\"r3c2\",\"confidence\":0.75,\"by_rules\":false,"
                                    "\"other_readings\":[4],\"changes_answer\":true}]");
    nn_text_free(&text);
    nonet_puzzle_free(grid.puzzle);
}

static nonet_status make_doubtful_grid(void *unused) {
    (void)unused;
    struct nn_reading reading = reading_of(minimal);
    add_rival(&reading, NEEDED, TWIN_DIGIT, 0.25F);
    struct nn_grid grid = {0};
    nonet_solver *solver = NULL;
    nonet_status status = nonet_solver_new(NULL, &solver, NULL);
    if (!status)
        status = nn_make_grid(solver, &reading, NULL, &grid);
    nonet_puzzle_free(grid.puzzle);
    nonet_solver_free(solver);
    return status;
}

static void survives_each_failed_allocation(void **state) {
    (void)state;
    fail_each_allocation(make_doubtful_grid, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rival_with_another_solution_is_refused),
        cmocka_unit_test(a_needed_given_that_may_be_nothing_is_refused),
        cmocka_unit_test(a_given_that_the_rules_barely_chose_may_be_anything),
        cmocka_unit_test(a_rival_that_gives_no_other_solution_is_harmless),
        cmocka_unit_test(rivals_are_tried_together),
        cmocka_unit_test(givens_without_one_solution_are_refused),
        cmocka_unit_test(an_odd_digit_completes_the_givens_only_if_it_is_clear_print),
        cmocka_unit_test(a_wrong_entry_is_an_ordinary_result_unless_it_is_in_doubt),
        cmocka_unit_test(the_rules_do_not_hide_an_entry_that_looks_wrong),
        cmocka_unit_test(a_doubt_about_an_entry_goes_with_the_entries),
        cmocka_unit_test(clear_entries_bear_out_a_doubtful_given),
        cmocka_unit_test(the_rules_choose_a_given_in_spite_of_a_wrong_entry),
        cmocka_unit_test(doubts_have_one_json_form),
        cmocka_unit_test(survives_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
