/* One position at a time: verdicts, counts, limits, callbacks, candidates and parts. */
#include "base/array.h"
#include "base/random.h"
#include "core/rules/rule.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static nonet_result solve_to(nonet_solver *solver, const nonet_puzzle *puzzle, uint64_t limit) {
    nonet_result result = NONET_RESULT;
    uint8_t solution[NONET_MAX_CELLS];
    assert_ok(nonet_solve(solver, puzzle, &NONET_SOLVE_OPTIONS(.limit = limit), solution, &result, NULL));
    assert_true(!result.solutions || is_solution(puzzle, solution));
    return result;
}

/* Without room for a solution, which may take another path. */
static uint64_t count(nonet_solver *solver, const nonet_puzzle *puzzle) {
    nonet_result result = NONET_RESULT;
    assert_ok(nonet_solve(solver, puzzle, &NONET_SOLVE_OPTIONS(.limit = NONET_NO_LIMIT), NULL, &result, NULL));
    return result.solutions;
}

static void expect(nonet_result result, nonet_verdict verdict, uint64_t solutions) {
    assert_string_equal(nonet_verdict_name(result.verdict), nonet_verdict_name(verdict));
    assert_int_equal(result.solutions, solutions);
}

/* Calls `check` on seeded positions of several shapes under every rule of the whole grid, some with a wrong
 * given or marks. */
static void each_random_position(nonet_solver *solver, void (*check)(nonet_solver *, const nonet_puzzle *)) {
    static const struct {
        int rows, columns, percent, repeats;
    } shapes[] = {{2, 2, 15, 6}, {1, 5, 40, 3}, {2, 3, 35, 6}, {3, 2, 35, 3}, {2, 4, 55, 3}, {3, 3, 50, 3}};
    uint64_t seed = 1;
    for (size_t s = 0; s < COUNT_OF(shapes); s++)
        for (size_t r = 0, done = 0; !done; r++) {
            const char *rule = nn_rule_at(r) ? nn_rule_at(r)->name : NULL;
            bool square = shapes[s].rows == shapes[s].columns;
            done = !rule;
            if (rule && !nn_is_grid_rule(nn_rule_at(r)))
                continue;
            if (rule && !strcmp(rule, "globalentropy") && shapes[s].rows * shapes[s].columns % 3)
                continue;
            if (rule && !square && (shapes[s].rows * shapes[s].columns > 6 || !strcmp(rule, "windoku")))
                continue;
            for (int i = 0; i < shapes[s].repeats * (rule ? 1 : 8); i++) {
                nonet_puzzle *puzzle =
                    random_variant(&seed, shapes[s].rows, shapes[s].columns, rule, shapes[s].percent);
                add_random_givens(&seed, puzzle, i % 3 == 1);
                strike_random_candidates(&seed, puzzle, i % 3 == 2 ? puzzle->geometry.digits : 0);
                check(solver, puzzle);
                nonet_puzzle_free(puzzle);
            }
        }
}

static void each_verdict_is_reached(void **state) {
    static const struct {
        const char *text;
        nonet_verdict verdict;
        uint64_t solutions;
    } cases[] = {
        {EASY_PUZZLE, NONET_UNIQUE, 1},         {HARD_PUZZLE, NONET_UNIQUE, 1},
        {"1234341221434321", NONET_UNIQUE, 1},  {"12..34..........", NONET_MULTIPLE, 2},
        {"12.....3...4....", NONET_NONE, 0},    {"1..1............", NONET_INVALID, 0},
        {"1...........1...", NONET_INVALID, 0}, {"1....1..........", NONET_INVALID, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nonet_puzzle *puzzle = puzzle_from_text(cases[i].text);
        nonet_result result = NONET_RESULT;
        assert_ok(nonet_solve(*state, puzzle, NULL, NULL, &result, NULL));
        expect(result, cases[i].verdict, cases[i].solutions);
        expect(solve_to(*state, puzzle, 0), cases[i].verdict, cases[i].solutions);
        nonet_puzzle_free(puzzle);
    }
}

static void empty_grids_have_their_known_counts(void **state) {
    static const struct {
        int rows, columns;
        const char *rule;
        uint64_t grids;
    } cases[] = {{2, 2, NULL, 288}, {1, 4, NULL, 576}, {2, 2, "diagonal", 48}, {1, 5, "diagonal", 960}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nonet_puzzle *puzzle = empty_puzzle(cases[i].rows, cases[i].columns);
        for (int twice = 0; cases[i].rule && twice < 2; twice++)
            add_rule(puzzle, cases[i].rule);
        assert_int_equal(count(*state, puzzle), cases[i].grids);
        nonet_puzzle_free(puzzle);
    }
}

static void check_count(nonet_solver *solver, const nonet_puzzle *puzzle) {
    uint64_t expected = count_by_brute_force(puzzle, NONET_NO_LIMIT, NULL);
    assert_int_equal(count(solver, puzzle), expected);
    for (uint64_t limit = 1; limit <= 3; limit++)
        assert_int_equal(solve_to(solver, puzzle, limit).solutions, expected < limit ? expected : limit);
}

static void counts_agree_with_brute_force(void **state) { each_random_position(*state, check_count); }

static void every_size_is_solved(void **state) {
    uint64_t seed = 2;
    for (int rows = 1; rows <= NONET_MAX_SIZE; rows++)
        for (int size = rows; size <= NONET_MAX_SIZE; size += rows) {
            if (size < NONET_MIN_SIZE)
                continue;
            nonet_puzzle *puzzle = random_puzzle(&seed, rows, size / rows, size * size * 3 / 4);
            expect(solve_to(*state, puzzle, 1), NONET_SOLVED, 1);
            nonet_puzzle_free(puzzle);
        }
}

static void regions_replace_the_boxes(void **state) {
    uint64_t seed = 3;
    for (int i = 0; i < 20; i++) {
        nonet_puzzle *puzzle = i % 2 ? random_puzzle(&seed, 3, 3, 45) : random_puzzle(&seed, 2, 2, 2);
        int a = nn_random_below(&seed, nn_cell_count(puzzle)),
            b = nn_random_below(&seed, nn_cell_count(puzzle));
        uint32_t region = nonet_puzzle_get(puzzle, NONET_REGION, a);
        assert_ok(nonet_puzzle_set(puzzle, NONET_REGION, a, nonet_puzzle_get(puzzle, NONET_REGION, b)));
        assert_ok(nonet_puzzle_set(puzzle, NONET_REGION, b, i % 4 < 2 ? region : NONET_NO_REGION));
        check_count(*state, puzzle);
        nonet_puzzle_free(puzzle);
    }
}

/* The solution of the easy puzzle begins 5 3 4, of which 5 and 3 are given. */
static void entries_and_candidates_restrict_a_cell_and_notes_do_not(void **state) {
    static const struct {
        nonet_layer layer;
        int cell;
        uint32_t value;
        nonet_verdict verdict;
    } cases[] = {
        {NONET_ENTRY, 2, 4, NONET_UNIQUE},        {NONET_ENTRY, 2, 1, NONET_NONE},
        {NONET_ENTRY, 2, 5, NONET_INVALID},       {NONET_ENTRY, 0, 3, NONET_UNIQUE},
        {NONET_CANDIDATES, 2, 0x9, NONET_UNIQUE}, {NONET_CANDIDATES, 2, 0x3, NONET_NONE},
        {NONET_CANDIDATES, 2, 0x10, NONET_NONE},  {NONET_CANDIDATES, 2, 0, NONET_NONE},
        {NONET_CANDIDATES, 0, 0, NONET_UNIQUE},   {NONET_NOTES, 2, 0x3, NONET_UNIQUE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
        assert_ok(nonet_puzzle_set(puzzle, cases[i].layer, cases[i].cell, cases[i].value));
        expect(solve_to(*state, puzzle, 2), cases[i].verdict, cases[i].verdict == NONET_UNIQUE);
        nonet_puzzle_free(puzzle);
    }
}

static void a_limit_caps_the_count_exactly(void **state) {
    uint64_t seed = 4;
    for (int side = 2; side <= 3; side++) {
        nonet_puzzle *puzzle = random_puzzle(&seed, side, side, side == 2 ? 0 : 28);
        uint64_t all = count(*state, puzzle);
        assert_true(all > 10);
        expect(solve_to(*state, puzzle, 1), NONET_SOLVED, 1);
        expect(solve_to(*state, puzzle, all - 1), NONET_MULTIPLE, all - 1);
        expect(solve_to(*state, puzzle, all), NONET_MULTIPLE, all);
        expect(solve_to(*state, puzzle, all + 1), NONET_MULTIPLE, all);
        nonet_puzzle_free(puzzle);
    }
}

enum { MOST_KEPT = 2000 };

struct collector {
    const nonet_puzzle *puzzle;
    size_t count, wanted;
    uint8_t kept[MOST_KEPT][81];
};

static bool collect(void *context, const uint8_t *digits) {
    struct collector *collector = context;
    assert_true(is_solution(collector->puzzle, digits));
    assert_true(collector->count < collector->wanted);
    memcpy(collector->kept[collector->count++], digits, (size_t)nn_cell_count(collector->puzzle));
    return collector->count < collector->wanted;
}

static int compare_grids(const void *a, const void *b) { return memcmp(a, b, 81); }

static void expect_all_different(struct collector *collector) {
    qsort(collector->kept, collector->count, 81, compare_grids);
    for (size_t i = 1; i < collector->count; i++)
        assert_memory_not_equal(collector->kept[i - 1], collector->kept[i], 81);
}

static nonet_result collect_from(nonet_solver *solver, const nonet_puzzle *puzzle, size_t wanted,
                                 struct collector *collector) {
    nonet_solve_options options =
        NONET_SOLVE_OPTIONS(.limit = NONET_NO_LIMIT, .on_solution = collect, .context = collector);
    nonet_result result = NONET_RESULT;
    *collector = (struct collector){.puzzle = puzzle, .wanted = wanted};
    assert_ok(nonet_solve(solver, puzzle, &options, NULL, &result, NULL));
    return result;
}

static void solutions_come_once_each_and_always_in_one_order(void **state) {
    static struct collector all, few;
    uint64_t seed = 5;
    for (int i = 0; i < 8; i++) {
        nonet_puzzle *puzzle = i ? random_puzzle(&seed, 3, 3, 32) : empty_puzzle(2, 2);
        uint64_t total = count(*state, puzzle);
        assert_int_equal(collect_from(*state, puzzle, MOST_KEPT, &all).solutions, total);
        assert_int_equal(all.count, total);
        if (total > 3) {
            expect(collect_from(*state, puzzle, 3, &few), NONET_STOPPED, 3);
            assert_memory_equal(few.kept, all.kept, 3 * sizeof few.kept[0]);
        }
        for (uint64_t limit = 1; limit <= 3; limit++) {
            uint8_t first[81] = {0};
            assert_ok(
                nonet_solve(*state, puzzle, &NONET_SOLVE_OPTIONS(.limit = limit), first, &NONET_RESULT, NULL));
            assert_memory_equal(first, all.kept[0], 81);
        }
        expect_all_different(&all);
        nonet_puzzle_free(puzzle);
    }
}

struct watch {
    int calls;
    nonet_result last;
};

static bool stop_at_third_call(void *context, const nonet_result *so_far) {
    struct watch *watch = context;
    assert_true(so_far->solutions >= watch->last.solutions && so_far->guesses >= watch->last.guesses);
    watch->last = *so_far;
    return ++watch->calls >= 3;
}

static void a_stop_ends_an_endless_count_and_leaves_the_solver_sound(void **state) {
    for (int side = 3; side <= 4; side++) {
        struct watch watch = {0};
        nonet_solve_options options =
            NONET_SOLVE_OPTIONS(.limit = NONET_NO_LIMIT, .stop = stop_at_third_call, .context = &watch);
        nonet_result result = NONET_RESULT;
        nonet_puzzle *endless = empty_puzzle(side, side), *hard = puzzle_from_text(HARD_PUZZLE);
        assert_ok(nonet_solve(*state, endless, &options, NULL, &result, NULL));
        assert_int_equal(result.verdict, NONET_STOPPED);
        assert_int_equal(watch.calls, 3);
        assert_true(watch.last.guesses > 0 && result.guesses >= watch.last.guesses);
        expect(solve_to(*state, hard, 2), NONET_UNIQUE, 1);
        nonet_puzzle_free(endless);
        nonet_puzzle_free(hard);
    }
}

static void structs_from_older_and_newer_callers_work(void **state) {
    nonet_puzzle *puzzle = empty_puzzle(2, 2);
    nonet_solve_options older = {
        .size = offsetof(nonet_solve_options, stop), .limit = 7, .on_solution = collect};
    nonet_result shorter = {.size = offsetof(nonet_result, guesses), .guesses = 12345};
    assert_ok(nonet_solve(*state, puzzle, &older, NULL, &shorter, NULL));
    expect(shorter, NONET_MULTIPLE, 7);
    assert_int_equal(shorter.size, offsetof(nonet_result, guesses));
    assert_int_equal(shorter.guesses, 12345);

    struct {
        nonet_solve_options known;
        uint64_t added;
    } newer = {{.size = sizeof newer, .limit = 5}, 0};
    struct {
        nonet_result known;
        uint64_t added;
    } longer = {{.size = sizeof longer}, 12345};
    assert_ok(nonet_solve(*state, puzzle, &newer.known, NULL, &longer.known, NULL));
    expect(longer.known, NONET_MULTIPLE, 5);
    assert_int_equal(longer.added, 12345);
    nonet_puzzle_free(puzzle);
}

static void a_struct_without_its_size_is_refused(void **state) {
    nonet_puzzle *puzzle = empty_puzzle(2, 2), *read;
    nonet_solver *solver;
    uint32_t candidates[16];
    char *text;
    assert_int_equal(nonet_solve(*state, puzzle, NULL, NULL, &(nonet_result){0}, NULL), NONET_EINVAL);
    assert_int_equal(nonet_solve(*state, puzzle, &(nonet_solve_options){.limit = 9}, NULL, NULL, NULL),
                     NONET_EINVAL);
    assert_int_equal(nonet_candidates(*state, puzzle, NULL, candidates, &(nonet_result){0}, NULL),
                     NONET_EINVAL);
    assert_int_equal(nonet_solve_batch(*state, &(nonet_batch){0}, NULL, NULL, NULL), NONET_EINVAL);
    assert_int_equal(nonet_solver_new(&(nonet_solver_options){0}, &solver, NULL), NONET_EINVAL);
    assert_int_equal(nonet_read("", 0, &(nonet_read_options){0}, &read, NULL), NONET_EINVAL);
    assert_int_equal(nonet_write(puzzle, &(nonet_write_options){0}, &text, NULL, NULL), NONET_EINVAL);
    nonet_puzzle_free(puzzle);
}

static void a_kernel_is_picked_by_name(void **state) {
    const char *const names[] = {"generic", nonet_solver_kernel(*state)};
    nonet_solver *solver = NULL;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_ok(nonet_solver_new(&NONET_SOLVER_OPTIONS(.kernel = names[i]), &solver, NULL));
        assert_string_equal(nonet_solver_kernel(solver), names[i]);
        nonet_solver_free(solver);
    }
    assert_int_equal(nonet_solver_new(&NONET_SOLVER_OPTIONS(.kernel = "abacus"), &solver, NULL), NONET_EINVAL);
    assert_null(solver);
    nonet_solver_free(NULL);
}

static void expect_refusal(nonet_status status, nonet_status expected, const nonet_error *error,
                           const char *words) {
    assert_int_equal(status, expected);
    assert_non_null(strstr(error->message, words));
}

static void a_refusal_says_why_and_leaves_no_verdict(void **state) {
    nonet_puzzle *puzzle = empty_puzzle(2, 2);
    nonet_solver *bare;
    nonet_result result = NONET_RESULT;
    nonet_error why;
    uint32_t candidates[16];
    expect_refusal(nonet_solver_new(&NONET_SOLVER_OPTIONS(.kernel = "abacus"), &bare, &why), NONET_EINVAL, &why,
                   "no kernel 'abacus'");
    expect_refusal(nonet_solve(*state, puzzle, &NONET_SOLVE_OPTIONS(.method = "luck"), NULL, &result, &why),
                   NONET_EINVAL, &why, "no method 'luck'");
    assert_int_equal(result.verdict, NONET_STOPPED);
    expect_refusal(nonet_solve_batch(*state, &NONET_BATCH(.stride = 80), NULL, NULL, &why), NONET_EINVAL, &why,
                   "at least 81");
    assert_ok(nonet_solver_new(NULL, &bare, &why));
    expect_refusal(
        nonet_candidates(bare, puzzle, &NONET_SOLVE_OPTIONS(.method = "ilp"), candidates, NULL, &why),
        NONET_EUNSUPPORTED, &why, "ilp table");
    nonet_solver_free(bare);
    nonet_puzzle_free(puzzle);
}

static void check_candidates(nonet_solver *solver, const nonet_puzzle *puzzle) {
    static struct collector proof;
    uint32_t found[NONET_MAX_CELLS], expected[NONET_MAX_CELLS];
    nonet_solve_options options = NONET_SOLVE_OPTIONS(.limit = 1, .on_solution = collect, .context = &proof);
    nonet_result result = NONET_RESULT;
    proof = (struct collector){.puzzle = puzzle, .wanted = MOST_KEPT};
    count_by_brute_force(puzzle, NONET_NO_LIMIT, expected);
    assert_ok(nonet_candidates(solver, puzzle, &options, found, &result, NULL));
    assert_memory_equal(found, expected, (size_t)nn_cell_count(puzzle) * sizeof *found);
    expect(result, solve_to(solver, puzzle, 2).verdict, proof.count);
    expect_all_different(&proof);
}

static void candidates_agree_with_brute_force(void **state) { each_random_position(*state, check_candidates); }

static void stopped_candidates_are_those_proved_so_far(void **state) {
    static struct collector proof;
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    nonet_result result = NONET_RESULT;
    uint32_t found[81];
    proof = (struct collector){.puzzle = puzzle, .wanted = 2};
    assert_ok(nonet_candidates(*state, puzzle, &NONET_SOLVE_OPTIONS(.on_solution = collect, .context = &proof),
                               found, &result, NULL));
    expect(result, NONET_STOPPED, 2);
    for (int cell = 0; cell < 81; cell++)
        assert_int_equal(found[cell], nn_digit(proof.kept[0][cell]) | nn_digit(proof.kept[1][cell]));
    nonet_puzzle_free(puzzle);
}

static void check_split(nonet_solver *solver, const nonet_puzzle *puzzle) {
    uint64_t whole = count(solver, puzzle);
    for (size_t room = 1; room <= 27; room *= 3) {
        nonet_puzzle *parts[27];
        size_t made = 0;
        uint64_t sum = 0;
        assert_ok(nonet_split(puzzle, parts, room, &made));
        assert_true(made <= room);
        while (made--) {
            sum += count(solver, parts[made]);
            nonet_puzzle_free(parts[made]);
        }
        assert_int_equal(sum, whole);
    }
}

static void the_counts_of_the_parts_add_up(void **state) { each_random_position(*state, check_split); }

static void a_split_uses_its_room_and_shares_out_each_solution_once(void **state) {
    static struct collector all;
    nonet_puzzle *puzzle = empty_puzzle(2, 2), *parts[32];
    nonet_solve_options options =
        NONET_SOLVE_OPTIONS(.limit = NONET_NO_LIMIT, .on_solution = collect, .context = &all);
    size_t made = 0;
    all = (struct collector){.puzzle = puzzle, .wanted = MOST_KEPT};
    assert_int_equal(nonet_split(puzzle, parts, 0, &made), NONET_EINVAL);
    assert_ok(nonet_split(puzzle, parts, COUNT_OF(parts), &made));
    assert_true(made > COUNT_OF(parts) / 2);
    while (made--) {
        assert_ok(nonet_solve(*state, parts[made], &options, NULL, &NONET_RESULT, NULL));
        nonet_puzzle_free(parts[made]);
    }
    assert_int_equal(all.count, 288);
    expect_all_different(&all);
    nonet_puzzle_free(puzzle);
}

static bool has_guessed_too_long(void *context, const nonet_result *so_far) {
    (void)context;
    return so_far->guesses > 1000000;
}

/* Five cells of the last row share four digits, which the 9x9 kernel alone would notice only at its leaves. */
static void a_search_that_is_lost_among_marks_is_handed_over(void **state) {
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    for (int cell = 72; cell < 81; cell += 2)
        assert_ok(nonet_puzzle_set(puzzle, NONET_CANDIDATES, cell, nn_all_digits(9) & ~nn_all_digits(5)));
    const uint64_t limits[] = {1, 2, NONET_NO_LIMIT};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        nonet_result result = NONET_RESULT;
        nonet_solve_options options = NONET_SOLVE_OPTIONS(.limit = limits[i], .stop = has_guessed_too_long);
        assert_ok(nonet_solve(*state, puzzle, &options, NULL, &result, NULL));
        assert_int_equal(result.verdict, NONET_NONE);
    }
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_verdict_is_reached),
        cmocka_unit_test(empty_grids_have_their_known_counts),
        cmocka_unit_test(counts_agree_with_brute_force),
        cmocka_unit_test(every_size_is_solved),
        cmocka_unit_test(regions_replace_the_boxes),
        cmocka_unit_test(entries_and_candidates_restrict_a_cell_and_notes_do_not),
        cmocka_unit_test(a_search_that_is_lost_among_marks_is_handed_over),
        cmocka_unit_test(a_limit_caps_the_count_exactly),
        cmocka_unit_test(solutions_come_once_each_and_always_in_one_order),
        cmocka_unit_test(a_stop_ends_an_endless_count_and_leaves_the_solver_sound),
        cmocka_unit_test(structs_from_older_and_newer_callers_work),
        cmocka_unit_test(a_struct_without_its_size_is_refused),
        cmocka_unit_test(a_kernel_is_picked_by_name),
        cmocka_unit_test(a_refusal_says_why_and_leaves_no_verdict),
        cmocka_unit_test(candidates_agree_with_brute_force),
        cmocka_unit_test(stopped_candidates_are_those_proved_so_far),
        cmocka_unit_test(the_counts_of_the_parts_add_up),
        cmocka_unit_test(a_split_uses_its_room_and_shares_out_each_solution_once),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
