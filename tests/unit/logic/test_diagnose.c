/* What `check` says: its sentences, and its findings against their definitions. */
#include "support/support.h"

#include "base/random.h"
#include "logic/diagnose/diagnose.h"

#include <string.h>

static struct nn_diagnosis diagnosis;

static void diagnose(nonet_solver *solver, const nonet_puzzle *puzzle) {
    assert_ok(nn_diagnose(solver, puzzle, NULL, true, &diagnosis, NULL));
}

/* Frees the puzzle. */
static void expect_sentence(nonet_solver *solver, nonet_puzzle *puzzle, const char *sentence) {
    diagnose(solver, puzzle);
    assert_string_equal(diagnosis.text, sentence);
    nonet_puzzle_free(puzzle);
}

static nonet_puzzle *with(nonet_puzzle *puzzle, nonet_layer layer, int cell, uint32_t value) {
    assert_ok(nonet_puzzle_set(puzzle, layer, cell, value));
    return puzzle;
}

static nonet_puzzle *under(const char *rule, nonet_puzzle *puzzle) {
    add_rule(puzzle, rule);
    return puzzle;
}

static void a_clash_is_named_with_its_unit(void **state) {
    expect_sentence(*state, puzzle_from_text("....2..2........"), "Cells r2c1 and r2c4 both hold 2 in row 2.");
    expect_sentence(*state, puzzle_from_text("..3...........3."),
                    "Cells r1c3 and r4c3 both hold 3 in column 3.");
    expect_sentence(*state, puzzle_from_text("........4....4.."), "Cells r3c1 and r4c2 both hold 4 in box 3.");
    expect_sentence(*state,
                    with(with(puzzle_from_text("1..............1"), NONET_REGION, 0, 3), NONET_REGION, 10, 0),
                    "Cells r1c1 and r4c4 both hold 1 in region 4.");
    expect_sentence(*state, under("diagonal", puzzle_from_text("1..............1")),
                    "Cells r1c1 and r4c4 both hold 1 in one diagonal.");
    expect_sentence(
        *state, puzzle_from_text("1111111111111111"),
        "Cells r1c1 and r1c2 both hold 1 in row 1; in all, r1c1, r1c2, r1c3, r1c4, r2c1, r2c2, r2c3, "
        "r2c4, r3c1, r3c2 and 6 more clash.");
    expect_sentence(*state, with(puzzle_from_text(EASY_PUZZLE), NONET_GIVEN, 4, 3),
                    "Cells r1c2 and r1c5 both hold 3 in row 1; the likely mistake is r1c5 (should be 7).");
}

static void digits_are_written_in_the_puzzles_symbols(void **state) {
    nonet_puzzle *puzzle = with(with(empty_puzzle(4, 4), NONET_GIVEN, 250, 11), NONET_GIVEN, 255, 11);
    memcpy(puzzle->symbols, "0123456789abcdef", 17);
    expect_sentence(*state, puzzle, "Cells r16c11 and r16c16 both hold a in row 16.");
}

static void an_impossible_puzzle_shows_its_conflict(void **state) {
    expect_sentence(*state, puzzle_from_text("12....3.......4."),
                    "The givens r1c1=1, r1c2=2 and r2c3=3 cannot stand together.");
    expect_sentence(
        *state, with(puzzle_from_text(EASY_PUZZLE), NONET_GIVEN, 79, 4),
        "The givens r5c9=1, r7c2=6, r7c7=2, r7c8=8, r8c4=4, r8c5=1, r8c6=9, r9c8=4 and r9c9=9 cannot "
        "stand together; a given may be mistyped, and each of 2 changes would leave exactly one solution: r9c8 "
        "to 1 or r9c8 to 7.");
    expect_sentence(*state, under("antiking", puzzle_from_text("1...............")),
                    "The anti-king rule cannot hold in any grid.");
}

static void wrong_play_is_told_from_a_wrong_puzzle(void **state) {
    expect_sentence(*state, with(puzzle_from_text(EASY_PUZZLE), NONET_ENTRY, 2, 1),
                    "The entry at r1c3 (should be 4) is wrong.");
    expect_sentence(
        *state, with(with(puzzle_from_text(EASY_PUZZLE), NONET_ENTRY, 2, 5), NONET_CANDIDATES, 3, 0x3),
        "Cells r1c1 and r1c3 both hold 5 in row 1; the entry at r1c3 (should be 4) is wrong; the marks "
        "lack the right digit at r1c4 (should be 6).");
    expect_sentence(
        *state, with(with(puzzle_from_text("1..............."), NONET_ENTRY, 1, 2), NONET_CANDIDATES, 2, 0x3),
        "The entries and marks at r1c2=2 and r1c3 cannot all be right.");
    expect_sentence(*state, with(empty_puzzle(2, 2), NONET_CANDIDATES, 5, 0),
                    "The marks at r2c2 cannot be right.");
}

static void an_ambiguous_puzzle_shows_its_doubt(void **state) {
    expect_sentence(*state, puzzle_from_text(".2.4.4.221434321"),
                    "The solutions differ in 4 cells: r1c1, r1c3, r2c1 and r2c3; adding the given r1c1=1 would "
                    "leave only one; a given may be missing or mistyped.");
    expect_sentence(
        *state, empty_puzzle(3, 3),
        "The solutions differ in 81 cells: r1c1, r1c2, r1c3, r1c4, r1c5, r1c6, r1c7, r1c8, r1c9, r2c1 "
        "and 71 more; no single added given would leave only one; givens or clues may be missing.");
}

static void a_unique_puzzle_has_a_sentence_only_on_request(void **state) {
    nonet_puzzle *puzzle = puzzle_from_text(HARD_PUZZLE);
    assert_ok(nn_diagnose(*state, puzzle, NULL, false, &diagnosis, NULL));
    assert_string_equal(diagnosis.text, "");
    assert_true(is_solution(puzzle, diagnosis.solution));
    expect_sentence(*state, puzzle, "Every given is needed.");
    expect_sentence(*state, with(puzzle_from_text(HARD_PUZZLE), NONET_GIVEN, 1, 1),
                    "The given r1c2 can be dropped.");
}

static void one_typo_does_not_blame_a_correct_given(void **state) {
    expect_sentence(*state, with(puzzle_from_text(EASY_PUZZLE), NONET_GIVEN, 25, 1),
                    "The givens r1c1=5, r2c4=1, r3c2=9, r3c8=1, r4c1=8, r5c1=4, r5c9=1, r6c1=7, r7c7=2, "
                    "r8c5=1, r8c6=9 and r9c9=9 cannot stand together; a given may be mistyped, and each of 3 "
                    "changes would leave exactly one solution: r1c1 to 1, r3c8 to 5 or r3c8 to 6.");
}

static nonet_puzzle *storing(const char *solution, nonet_puzzle *puzzle) {
    for (int cell = 0; solution[cell]; cell++)
        if (solution[cell] != '.')
            with(puzzle, NONET_STORED_SOLUTION, cell, (uint32_t)(solution[cell] - '0'));
    return puzzle;
}

static void a_wrong_stored_solution_is_a_finding(void **state) {
    nonet_puzzle *puzzle = storing("5346789", puzzle_from_text(EASY_PUZZLE));
    assert_ok(nn_diagnose(*state, puzzle, NULL, false, &diagnosis, NULL));
    assert_string_equal(diagnosis.text, "");
    assert_ok(nn_diagnose(*state, storing("5364", puzzle), NULL, false, &diagnosis, NULL));
    assert_int_equal(diagnosis.result.verdict, NONET_UNIQUE);
    assert_string_equal(diagnosis.text,
                        "The stored solution is wrong at r1c3 (should be 4) and r1c4 (should be 6).");
    expect_sentence(
        *state, with(storing("534", puzzle), NONET_ENTRY, 2, 1),
        "The entry at r1c3 (should be 4) is wrong; the stored solution is wrong at r1c4 (should be 6).");

    /* With two solutions, either is right, but not a mixture. */
    static const struct {
        const char *stored;
        int wrong_cells;
    } cases[] = {{"1234341221434321", 0}, {"3214143221434321", 0}, {"1234143221434321", 2}, {".1", 1}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        puzzle = storing(cases[i].stored, puzzle_from_text(".2.4.4.221434321"));
        diagnose(*state, puzzle);
        assert_int_equal(diagnosis.findings[NN_WRONG_SOLUTION].count, cases[i].wrong_cells);
        nonet_puzzle_free(puzzle);
    }
}

/* ---- Each finding against its definition, by brute force ---- */

/* The digit that a finding has for a cell, or -1 if it does not list the cell. */
static int listed(enum nn_finding_kind finding, int cell) {
    const struct nn_cell_list *list = &diagnosis.findings[finding];
    for (int i = 0; i < list->count; i++)
        if (list->at[i].cell == cell)
            return list->at[i].digit;
    return -1;
}

static void wipe(nonet_puzzle *puzzle, int cell) {
    puzzle->cells[cell].given = puzzle->cells[cell].entry = 0;
    puzzle->cells[cell].candidates = nn_all_digits(puzzle->geometry.digits);
}

/* Counts to 2 with one cell's content replaced by a given, or by nothing for 0. */
static uint64_t count_with(nonet_puzzle *puzzle, int cell, int digit, uint32_t *taken) {
    struct nn_cell saved = puzzle->cells[cell];
    wipe(puzzle, cell);
    puzzle->cells[cell].given = (uint8_t)digit;
    uint64_t count = count_by_brute_force(puzzle, 2, taken);
    puzzle->cells[cell] = saved;
    return count;
}

static void check_unique(nonet_puzzle *puzzle, const nonet_puzzle *givens) {
    assert_int_equal(diagnosis.needs_play, count_by_brute_force(givens, 2, NULL) == 2);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        int given = puzzle->cells[cell].given;
        assert_int_equal(listed(NN_NOT_NEEDED, cell),
                         given && count_with(puzzle, cell, 0, NULL) == 1 ? given : -1);
    }
}

static void check_multiple(nonet_puzzle *puzzle) {
    uint32_t taken[NONET_MAX_CELLS];
    count_by_brute_force(puzzle, NONET_NO_LIMIT, taken);
    bool can_settle = false;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        assert_int_equal(listed(NN_IN_DOUBT, cell),
                         nn_several_digits(taken[cell]) ? diagnosis.solution[cell] : -1);
        for (int digit = 1; digit <= puzzle->geometry.digits && nn_several_digits(taken[cell]); digit++) {
            bool settles = taken[cell] & nn_digit(digit) && count_with(puzzle, cell, digit, NULL) == 1;
            assert_true(settles || listed(NN_SETTLING, cell) != digit);
            can_settle |= settles;
        }
    }
    assert_int_equal(diagnosis.findings[NN_SETTLING].count, can_settle);
}

static void check_wrong_play(const nonet_puzzle *puzzle, const uint32_t *solution) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        int right = nn_allowed(puzzle, cell) & solution[cell] ? -1 : nn_lowest_digit(solution[cell]);
        assert_int_equal(listed(NN_WRONG_ENTRIES, cell), puzzle->cells[cell].entry ? right : -1);
        assert_int_equal(listed(NN_WRONG_MARKS, cell), puzzle->cells[cell].entry ? -1 : right);
    }
}

static void check_blocking(nonet_puzzle *givens) {
    for (int cell = 0; cell < nn_cell_count(givens); cell++) {
        int given = givens->cells[cell].given;
        assert_int_equal(listed(NN_BLOCKING, cell), given && count_with(givens, cell, 0, NULL) ? given : -1);
    }
}

static void check_suspects(nonet_puzzle *givens) {
    const struct nn_cell_list *suspects = &diagnosis.findings[NN_SUSPECTS];
    int count = 0;
    for (int cell = 0; cell < nn_cell_count(givens); cell++)
        for (int digit = 1; givens->cells[cell].given && digit <= givens->geometry.digits; digit++) {
            if (count_with(givens, cell, digit, NULL) != 1)
                continue;
            assert_true(count < suspects->count);
            assert_int_equal(suspects->at[count].cell, cell);
            assert_int_equal(suspects->at[count++].digit, digit);
        }
    assert_int_equal(suspects->count, count);
    bool names_one = strstr(diagnosis.text, "likely mistake");
    assert_int_equal(names_one, count == 1 && diagnosis.result.verdict != NONET_MULTIPLE);
}

/* `has_clue_marks` if the givens alone have several solutions, so that an entry must be among its marks. */
static bool is_solvable(const nonet_puzzle *puzzle, bool has_clue_marks) {
    for (int cell = 0; has_clue_marks && cell < nn_cell_count(puzzle); cell++)
        if (!puzzle->cells[cell].given && !(nn_allowed(puzzle, cell) & puzzle->cells[cell].candidates))
            return false;
    return count_by_brute_force(puzzle, 1, NULL);
}

static void check_conflict(nonet_puzzle *puzzle, bool keep_givens) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (listed(NN_CONFLICTING, cell) < 0 && !(keep_givens && puzzle->cells[cell].given))
            wipe(puzzle, cell);
    assert_false(is_solvable(puzzle, keep_givens));
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (listed(NN_CONFLICTING, cell) >= 0) {
            struct nn_cell saved = puzzle->cells[cell];
            assert_int_equal(saved.given == 0, keep_givens);
            wipe(puzzle, cell);
            assert_true(is_solvable(puzzle, keep_givens));
            puzzle->cells[cell] = saved;
        }
}

static void check_findings(nonet_puzzle *puzzle) {
    nonet_puzzle *givens = NULL;
    assert_ok(nonet_puzzle_copy(puzzle, &givens));
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (!puzzle->cells[cell].given)
            wipe(givens, cell);
    uint32_t solution[NONET_MAX_CELLS];
    uint64_t of_givens = count_by_brute_force(givens, 2, solution);
    nonet_verdict verdict = diagnosis.result.verdict;
    if (verdict == NONET_UNIQUE)
        check_unique(puzzle, givens);
    else if (verdict == NONET_MULTIPLE)
        check_multiple(puzzle);
    else if (of_givens == 1)
        check_wrong_play(puzzle, solution);
    else if (of_givens == 0)
        check_blocking(givens);
    if (of_givens == 0 || verdict == NONET_MULTIPLE)
        check_suspects(givens);
    if (verdict == NONET_NONE && of_givens != 1)
        check_conflict(puzzle, of_givens == 2);
    nonet_puzzle_free(givens);
}

static void findings_meet_their_definitions(void **state) {
    static const char *const rules[] = {NULL, NULL, NULL, "diagonal", "antiknight"};
    int reached[NN_FINDING_COUNT] = {0}, needing_play = 0;
    uint64_t seed = 1;
    for (int i = 0; i < 700; i++) {
        nonet_puzzle *puzzle = random_variant(&seed, 2, i % 7 ? 2 : 3, i % 7 ? rules[i % 5] : NULL, 40);
        add_random_givens(&seed, puzzle, i % 2);
        strike_random_candidates(&seed, puzzle, i % 3 ? 0 : 4);
        if (i % 4 == 0)
            with(puzzle, NONET_ENTRY, nn_random_below(&seed, 16), (uint32_t)nn_random_below(&seed, 4) + 1);
        diagnose(*state, puzzle);
        assert_false(diagnosis.partial);
        check_findings(puzzle);
        nonet_puzzle_free(puzzle);
        needing_play += diagnosis.needs_play;
        for (int finding = 0; finding < NN_FINDING_COUNT; finding++)
            reached[finding] += diagnosis.findings[finding].count > 0;
    }
    assert_true(needing_play > 0);
    for (enum nn_finding_kind finding = 0; finding < NN_FINDING_COUNT; finding++)
        if (!reached[finding] && finding != NN_WRONG_SOLUTION)
            fail_msg("no puzzle had the finding %s", nn_finding_name(finding));
}

/* A puzzle with one solution, from which no given can go. */
static nonet_puzzle *minimal_variant(uint64_t *seed, int box_columns, const char *rule) {
    nonet_puzzle *puzzle = random_variant(seed, 2, box_columns, rule, 100);
    int start = nn_random_below(seed, nn_cell_count(puzzle));
    for (int i = 0; i < nn_cell_count(puzzle); i++) {
        int cell = (start + 7 * i) % nn_cell_count(puzzle);
        if (count_with(puzzle, cell, 0, NULL) == 1)
            wipe(puzzle, cell);
    }
    return puzzle;
}

static void a_typo_is_always_a_suspect(void **state) {
    static const char *const rules[] = {NULL, "diagonal", "antiknight"};
    int verdicts[NONET_STOPPED] = {0};
    uint64_t seed = 3;
    for (int i = 0; i < 90; i++) {
        nonet_puzzle *puzzle = minimal_variant(&seed, i % 2 ? 2 : 3, rules[i % 3]);
        int digits = puzzle->geometry.digits, cell = nn_random_below(&seed, nn_cell_count(puzzle));
        while (!puzzle->cells[cell].given)
            cell = (cell + 1) % nn_cell_count(puzzle);
        int right = puzzle->cells[cell].given;
        with(puzzle, NONET_GIVEN, cell, (uint32_t)((right + nn_random_below(&seed, digits - 1)) % digits + 1));
        diagnose(*state, puzzle);
        assert_false(diagnosis.partial);
        verdicts[diagnosis.result.verdict]++;
        if (diagnosis.result.verdict != NONET_UNIQUE) {
            assert_int_equal(count_with(puzzle, cell, right, NULL), 1);
            check_suspects(puzzle);
        }
        nonet_puzzle_free(puzzle);
    }
    assert_true(verdicts[NONET_NONE] && verdicts[NONET_INVALID] && verdicts[NONET_MULTIPLE]);
}

/* ---- Effort ---- */

static void every_kernel_gives_the_same_diagnosis(void **state) {
    static struct nn_diagnosis other;
    nonet_solver *generic = NULL;
    assert_ok(nonet_solver_new(&NONET_SOLVER_OPTIONS(.kernel = "generic"), &generic, NULL));
    uint64_t seed = 2;
    for (int i = 0; i < 30; i++) {
        nonet_puzzle *puzzle = random_puzzle(&seed, 3, 3, 24 + i);
        add_random_givens(&seed, puzzle, i % 2);
        diagnose(*state, puzzle);
        assert_ok(nn_diagnose(generic, puzzle, NULL, true, &other, NULL));
        assert_string_equal(other.text, diagnosis.text);
        nonet_puzzle_free(puzzle);
    }
    nonet_solver_free(generic);
}

static void a_large_sparse_grid_gets_a_partial_answer(void **state) {
    nonet_puzzle *puzzle = empty_puzzle(4, 4);
    diagnose(*state, puzzle);
    assert_int_equal(diagnosis.result.verdict, NONET_MULTIPLE);
    assert_true(diagnosis.partial && diagnosis.findings[NN_IN_DOUBT].count > 0);
    assert_non_null(strstr(diagnosis.text, "partial"));
    assert_null(strstr(diagnosis.text, "no single"));
    nonet_puzzle_free(puzzle);
}

static bool stop_after(void *context, const nonet_result *so_far) {
    (void)so_far;
    return --*(int *)context < 0;
}

static void a_stop_leaves_the_verdict_and_a_conflict_that_is_true(void **state) {
    for (int patience = 0, partial = true; partial; patience++) {
        nonet_puzzle *puzzle = puzzle_from_text("12....3..1....4.");
        int left = patience;
        assert_ok(nn_diagnose(*state, puzzle, &NONET_SOLVE_OPTIONS(.stop = stop_after, .context = &left), false,
                              &diagnosis, NULL));
        partial = diagnosis.partial;
        assert_int_equal(partial, left < 0);
        assert_int_equal(diagnosis.result.verdict, NONET_NONE);
        for (int cell = 0; cell < 16; cell++)
            if (listed(NN_CONFLICTING, cell) < 0)
                wipe(puzzle, cell);
        assert_int_equal(count_by_brute_force(puzzle, 1, NULL), 0);
        nonet_puzzle_free(puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clash_is_named_with_its_unit),
        cmocka_unit_test(digits_are_written_in_the_puzzles_symbols),
        cmocka_unit_test(an_impossible_puzzle_shows_its_conflict),
        cmocka_unit_test(wrong_play_is_told_from_a_wrong_puzzle),
        cmocka_unit_test(an_ambiguous_puzzle_shows_its_doubt),
        cmocka_unit_test(a_unique_puzzle_has_a_sentence_only_on_request),
        cmocka_unit_test(one_typo_does_not_blame_a_correct_given),
        cmocka_unit_test(a_wrong_stored_solution_is_a_finding),
        cmocka_unit_test(findings_meet_their_definitions),
        cmocka_unit_test(a_typo_is_always_a_suspect),
        cmocka_unit_test(every_kernel_gives_the_same_diagnosis),
        cmocka_unit_test(a_large_sparse_grid_gets_a_partial_answer),
        cmocka_unit_test(a_stop_leaves_the_verdict_and_a_conflict_that_is_true),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
