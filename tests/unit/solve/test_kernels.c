/* Every 9x9 kernel, at every width, against the plain solver and against each other. */
#include "base/array.h"
#include "base/random.h"
#include "core/clashes.h"
#include "solve/dispatch.h"
#include "solve/grid_text.h"
#include "solve/kernel.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

extern const struct nn_kernel nn_kernel_wide32, nn_kernel_wide64;

/* More puzzles than the widest kernel has lanes, so that lanes are refilled as well as shared. */
enum { PUZZLES = 700, STRIDE = 83, MOST = 40, UNTOUCHED = '?' };

/* Both from Peter Norvig's essay "Solving Every Sudoku Puzzle". Simple solvers take minutes over either. */
static const char IMPOSSIBLE[] =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
static const char SPARSE[] =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";
/* Arto Inkala's puzzle of 2012. */
static const char INKALA[] =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

static const struct nn_kernel *kernels[6];
static size_t kernel_count;
static char puzzles[PUZZLES * STRIDE];
static uint64_t plain_counts[PUZZLES]; /* Up to MOST. */

struct answers {
    char solutions[PUZZLES * STRIDE];
    uint8_t verdicts[PUZZLES];
    uint64_t counts[PUZZLES];
    nonet_result totals;
};

static nonet_puzzle *puzzle_at(const char *grid) {
    nonet_puzzle *puzzle = NULL;
    assert_ok(nn_puzzle_from_grid(grid, &puzzle));
    return puzzle;
}

static void shuffle(uint64_t *seed, int *items, int count) {
    for (int i = 0; i < count; i++) {
        int other = nn_random_below(seed, i + 1);
        items[i] = other < i ? items[other] : 0;
        items[other] = i;
    }
}

/* The same puzzle with its digits relabelled, its lines reordered, and perhaps turned over. */
static void rearrange(uint64_t *seed, const char *grid, char *out) {
    int digits[9], lines[2][9], chutes[3], within[3];
    shuffle(seed, digits, 9);
    for (int axis = 0; axis < 2; axis++) {
        shuffle(seed, chutes, 3);
        for (int line = 0; line < 9; line++) {
            if (line % 3 == 0)
                shuffle(seed, within, 3);
            lines[axis][line] = 3 * chutes[line / 3] + within[line % 3];
        }
    }
    bool turned = nn_random_below(seed, 2);
    for (int cell = 0; cell < 81; cell++) {
        int row = lines[0][cell / 9], column = lines[1][cell % 9];
        char symbol = grid[turned ? 9 * column + row : 9 * row + column];
        out[cell] = (char)(symbol == '.' ? '.' : '1' + digits[symbol - '1']);
    }
}

/* From empty to full, a third of them damaged, and some that need a long search. */
static void make_puzzle(uint64_t *seed, int index, char *grid) {
    int givens = index % 5 ? 22 + nn_random_below(seed, 16) : index / 5 % 82;
    nonet_puzzle *puzzle = random_puzzle(seed, 3, 3, givens);
    if (index % 3 == 0 && givens >= 22)
        add_random_givens(seed, puzzle, 1);
    puzzle_to_text(puzzle, grid);
    nonet_puzzle_free(puzzle);
    if (index % 101 == 100)
        rearrange(seed, INKALA, grid);
    for (int cell = 0; index % 2 && cell < 81; cell++)
        if (grid[cell] == '.')
            grid[cell] = '0';
}

static int set_up(void **state) {
    (void)state;
    const char *names[] = {"generic", "neon", "avx2", "avx512"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        kernel_count += nn_find_kernel(names[i], &kernels[kernel_count]) == NONET_OK;
    kernels[kernel_count++] = &nn_kernel_wide32;
    kernels[kernel_count++] = &nn_kernel_wide64;
    uint64_t seed = 1;
    for (int i = 0; i < PUZZLES; i++) {
        make_puzzle(&seed, i, puzzles + i * STRIDE);
        nonet_puzzle *puzzle = puzzle_at(puzzles + i * STRIDE);
        plain_counts[i] = plain_count(puzzle, MOST);
        nonet_puzzle_free(puzzle);
    }
    return 0;
}

/* Straight into the batch kernel, however few the puzzles. The workspace starts as rubbish. */
static void run_batch(const struct nn_kernel *kernel, const char *grids, size_t count,
                      nonet_solve_options options, struct answers *answers) {
    void *workspace = aligned_alloc(NN_WORKSPACE_ALIGNMENT, kernel->workspace_size);
    assert_non_null(workspace);
    memset(workspace, 0xa5, kernel->workspace_size);
    memset(answers, UNTOUCHED, sizeof *answers);
    struct nn_search search = nn_search_new(&options, NULL);
    kernel->solve_batch(workspace,
                        &NONET_BATCH(.count = count, .stride = STRIDE, .puzzles = grids,
                                     .solutions = answers->solutions, .verdicts = answers->verdicts,
                                     .counts = answers->counts),
                        NULL, &search);
    answers->totals = search.result;
    free(workspace);
}

static nonet_result run_single(const struct nn_kernel *kernel, const nonet_puzzle *puzzle, uint64_t limit,
                               uint8_t *solution) {
    uint16_t allowed[81];
    for (int cell = 0; cell < 81; cell++)
        allowed[cell] = (uint16_t)nn_allowed(puzzle, cell);
    struct nn_search search = nn_search_new(&NONET_SOLVE_OPTIONS(.limit = limit), solution);
    assert_true(kernel->solve_one(allowed, UINT64_MAX, &search));
    return search.result;
}

/* What the batch kernel must leave for a grid: the single kernel's first solution, and no other byte. */
static void expect_first_solution(const char *grid, const char *answer) {
    nonet_puzzle *puzzle = puzzle_at(grid);
    uint8_t digits[81];
    char expected[STRIDE];
    memset(expected, UNTOUCHED, STRIDE);
    if (run_single(kernels[0], puzzle, 1, digits).solutions) {
        assert_true(is_solution(puzzle, digits));
        for (int cell = 0; cell < 81; cell++)
            expected[cell] = (char)('0' + digits[cell]);
    }
    assert_memory_equal(answer, expected, STRIDE);
    nonet_puzzle_free(puzzle);
}

static nonet_verdict expected_verdict(int index, uint64_t limit) {
    if (plain_counts[index])
        return limit == 1 ? NONET_SOLVED : plain_counts[index] == 1 ? NONET_UNIQUE : NONET_MULTIPLE;
    nonet_puzzle *puzzle = puzzle_at(puzzles + index * STRIDE);
    struct nn_model model;
    struct nn_clash clash;
    assert_ok(nn_model_build(puzzle, &model));
    bool invalid = nn_find_clashes(&model, puzzle, &clash, 1);
    nn_model_free(&model);
    nonet_puzzle_free(puzzle);
    return invalid ? NONET_INVALID : NONET_NONE;
}

static void batches_agree_with_the_plain_solver(void **state) {
    (void)state;
    static struct answers first, other;
    const uint64_t limits[] = {1, 2, MOST};
    int seen[NONET_MALFORMED + 1] = {0};
    for (size_t l = 0; l < COUNT_OF(limits); l++) {
        nonet_solve_options options = NONET_SOLVE_OPTIONS(.limit = limits[l]);
        run_batch(kernels[0], puzzles, PUZZLES, options, &first);
        uint64_t sum = 0;
        for (int i = 0; i < PUZZLES; i++) {
            assert_int_equal(first.counts[i], plain_counts[i] < limits[l] ? plain_counts[i] : limits[l]);
            assert_int_equal(first.verdicts[i], expected_verdict(i, limits[l]));
            expect_first_solution(puzzles + i * STRIDE, first.solutions + i * STRIDE);
            seen[first.verdicts[i]]++;
            sum += first.counts[i];
        }
        assert_int_equal(first.totals.solutions, sum);
        for (size_t k = 1; k < kernel_count; k++) {
            run_batch(kernels[k], puzzles, PUZZLES, options, &other);
            assert_memory_equal(&other, &first, offsetof(struct answers, totals));
        }
    }
    for (int verdict = NONET_UNIQUE; verdict <= NONET_INVALID; verdict++)
        assert_true(seen[verdict] > 10);
}

/* Alone, a puzzle's tree is shared among all the lanes, and later solutions are often found first. */
static void a_shared_tree_gives_the_first_solution(void **state) {
    (void)state;
    static struct answers answers;
    for (int i = 0; i < 40; i++) {
        const char *grid = puzzles + 7 * i * STRIDE;
        uint64_t limit = i % 2 ? 2 : MOST;
        run_batch(kernels[i % kernel_count], grid, 1, NONET_SOLVE_OPTIONS(.limit = limit), &answers);
        assert_int_equal(answers.counts[0], plain_counts[7 * i] < limit ? plain_counts[7 * i] : limit);
        expect_first_solution(grid, answers.solutions);
    }
}

static void full_searches_walk_one_tree(void **state) {
    (void)state;
    static struct answers answers;
    char grid[81];
    memcpy(grid, INKALA, sizeof grid);
    grid[0] = '.';
    nonet_puzzle *puzzle = puzzle_at(grid);
    nonet_result first = run_single(kernels[0], puzzle, NONET_NO_LIMIT, NULL);
    assert_int_equal(first.solutions, plain_count(puzzle, NONET_NO_LIMIT));
    assert_true(first.solutions > MOST);
    for (size_t k = 0; k < kernel_count; k++) {
        run_batch(kernels[k], grid, 1, NONET_SOLVE_OPTIONS(.limit = NONET_NO_LIMIT), &answers);
        assert_int_equal(answers.counts[0], first.solutions);
        assert_int_equal(answers.totals.guesses, first.guesses);
        assert_int_equal(run_single(kernels[k], puzzle, NONET_NO_LIMIT, NULL).guesses, first.guesses);
    }
    nonet_puzzle_free(puzzle);
}

/* A contradiction that only one kernel saw would cost the other a search that may never end. */
static void both_kernels_see_the_same_contradictions(void **state) {
    (void)state;
    static const char four_digits_in_a_triad[] =
        "............1234.....4..123......................................................";
    static struct answers answers;
    static char grids[PUZZLES * STRIDE];
    uint64_t seed = 4, guesses = 0;
    for (int i = 0; i < PUZZLES; i++) {
        char *grid = grids + i * STRIDE;
        if (plain_counts[i] < MOST)
            memcpy(grid, puzzles + i * STRIDE, 81);
        else
            rearrange(&seed, i % 2 ? IMPOSSIBLE : four_digits_in_a_triad, grid);
        nonet_puzzle *puzzle = puzzle_at(grid);
        guesses += run_single(kernels[0], puzzle, MOST, NULL).guesses;
        nonet_puzzle_free(puzzle);
    }
    for (size_t k = 0; k < kernel_count; k++) {
        run_batch(kernels[k], grids, PUZZLES, NONET_SOLVE_OPTIONS(.limit = MOST), &answers);
        assert_int_equal(answers.totals.guesses, guesses);
    }
}

/* A set of lanes that its opening round solves is recorded as a whole, and the exceptions afterwards. */
static void strays_among_easy_puzzles_keep_their_verdicts(void **state) {
    (void)state;
    static struct answers answers;
    static char grids[PUZZLES * STRIDE];
    static uint8_t expected[PUZZLES];
    uint64_t seed = 5;
    for (int i = 0; i < PUZZLES; i++) {
        char *grid = grids + i * STRIDE;
        nonet_puzzle *full = random_puzzle(&seed, 3, 3, 81);
        puzzle_to_text(full, grid);
        nonet_puzzle_free(full);
        grid[i % 81] = '.';
        expected[i] = i % 50 || i < 200 ? NONET_UNIQUE : i % 100 ? NONET_MALFORMED : NONET_NONE;
        if (expected[i] == NONET_MALFORMED)
            grid[i % 81] = 'q'; /* Its low four bits are those of a digit. */
        if (expected[i] == NONET_NONE)
            rearrange(&seed, IMPOSSIBLE, grid);
    }
    for (size_t k = 0; k < kernel_count; k++) {
        run_batch(kernels[k], grids, PUZZLES, NONET_SOLVE_OPTIONS(.limit = 2), &answers);
        assert_memory_equal(answers.verdicts, expected, PUZZLES);
        for (int i = 0; i < PUZZLES; i++) {
            assert_int_equal(answers.counts[i], expected[i] == NONET_UNIQUE);
            if (expected[i] == NONET_MALFORMED)
                assert_int_equal(answers.solutions[i * STRIDE], UNTOUCHED);
            else
                expect_first_solution(grids + i * STRIDE, answers.solutions + i * STRIDE);
        }
    }
}

/* Once a batch has met several solutions, it takes some second ones on trust. Puzzles at the edge of uniqueness
 * have the nodes that could mislead it. A limit of 3 visits each solution. */
static void a_twin_is_a_real_solution(void **state) {
    (void)state;
    static struct answers trusting, visiting;
    static char grids[PUZZLES * STRIDE];
    uint64_t seed = 6;
    int seen[NONET_MALFORMED + 1] = {0};
    for (int batch = 0; batch < 2; batch++) {
        for (int i = 0; i < PUZZLES; i++) {
            nonet_puzzle *puzzle = random_puzzle(&seed, 3, 3, 30 + i % 16);
            puzzle_to_text(puzzle, grids + i * STRIDE);
            nonet_puzzle_free(puzzle);
            if (i % 4 == 3)
                rearrange(&seed, INKALA, grids + i * STRIDE);
        }
        run_batch(kernels[0], grids, PUZZLES, NONET_SOLVE_OPTIONS(.limit = 3), &visiting);
        for (size_t k = 0; k < kernel_count; k++) {
            run_batch(kernels[k], grids, PUZZLES, NONET_SOLVE_OPTIONS(.limit = 2), &trusting);
            assert_memory_equal(&trusting, &visiting, offsetof(struct answers, verdicts) + PUZZLES);
        }
        for (int i = 0; i < PUZZLES; i++)
            seen[trusting.verdicts[i]]++;
    }
    assert_true(seen[NONET_UNIQUE] > 400 && seen[NONET_MULTIPLE] > 400);
}

/* With a whole band and a whole stack given, and little else, most nodes are loose and get two guesses. */
static void second_guesses_lose_no_solution(void **state) {
    (void)state;
    enum { COUNT = 120 };
    static struct answers answers;
    static char grids[COUNT * STRIDE];
    uint64_t seed = 7, counts[COUNT], solutions = 0, guesses = 0;
    for (int i = 0; i < COUNT; i++) {
        char grid[81];
        nonet_puzzle *puzzle = random_puzzle(&seed, 3, 3, 81);
        puzzle_to_text(puzzle, grid);
        nonet_puzzle_free(puzzle);
        for (int cell = 27; cell < 81; cell++)
            if (cell % 9 >= 3 && nn_random_below(&seed, 10))
                grid[cell] = '.';
        rearrange(&seed, grid, grids + i * STRIDE);
        puzzle = puzzle_at(grids + i * STRIDE);
        solutions += counts[i] = plain_count(puzzle, NONET_NO_LIMIT);
        nonet_result alone = run_single(kernels[i % kernel_count], puzzle, NONET_NO_LIMIT, NULL);
        assert_int_equal(alone.solutions, counts[i]);
        guesses += alone.guesses;
        nonet_puzzle_free(puzzle);
    }
    assert_true(solutions > 10 * COUNT);
    for (size_t k = 0; k < kernel_count; k++) {
        run_batch(kernels[k], grids, COUNT, NONET_SOLVE_OPTIONS(.limit = NONET_NO_LIMIT), &answers);
        assert_memory_equal(answers.counts, counts, sizeof counts);
        assert_int_equal(answers.totals.guesses, guesses);
        run_batch(kernels[k], grids, COUNT, NONET_SOLVE_OPTIONS(.limit = 2), &answers);
        for (int i = 0; i < COUNT; i++) {
            assert_int_equal(answers.counts[i], counts[i] < 2 ? counts[i] : 2);
            expect_first_solution(grids + i * STRIDE, answers.solutions + i * STRIDE);
        }
    }
}

static void single_kernels_obey_marks(void **state) {
    (void)state;
    uint64_t seed = 2;
    int solvable = 0;
    for (int i = 0; i < 200; i++) {
        nonet_puzzle *puzzle = random_puzzle(&seed, 3, 3, 24 + i % 20);
        strike_random_candidates(&seed, puzzle, i % 40);
        uint64_t expected = plain_count(puzzle, MOST);
        uint8_t first[81] = {0}, other[81] = {0};
        for (size_t k = 0; k < kernel_count; k++) {
            assert_int_equal(run_single(kernels[k], puzzle, MOST, k ? other : first).solutions, expected);
            assert_true(!k || !memcmp(first, other, 81));
        }
        assert_true(!expected || is_solution(puzzle, first));
        solvable += expected > 0;
        nonet_puzzle_free(puzzle);
    }
    assert_in_range(solvable, 20, 180);
}

static void no_rearrangement_falls_off_a_cliff(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int i = 0; i < 400; i++) {
        char grid[81];
        rearrange(&seed, i % 2 ? SPARSE : IMPOSSIBLE, grid);
        nonet_puzzle *puzzle = puzzle_at(grid);
        nonet_result result = run_single(kernels[0], puzzle, 2, NULL);
        assert_int_equal(result.solutions, i % 2 ? 2 : 0);
        assert_in_range(result.guesses, 0, 1000);
        nonet_puzzle_free(puzzle);
    }
}

static void any_stray_byte_is_malformed(void **state) {
    (void)state;
    for (int byte = 0; byte < 256; byte++)
        for (int cell = 0; cell < 81; cell++) {
            char grid[81];
            memcpy(grid, INKALA, sizeof grid);
            grid[cell] = (char)byte;
            assert_int_equal(nn_grid_is_well_formed(grid), byte == '.' || (byte >= '0' && byte <= '9'));
        }
}

static bool stop_at_once(void *context, const nonet_result *so_far) {
    (void)context, (void)so_far;
    return true;
}

static void a_stop_keeps_what_was_finished(void **state) {
    (void)state;
    static struct answers answers;
    static char grids[PUZZLES * STRIDE];
    memset(grids, '.', sizeof grids);
    memcpy(grids, puzzles + 5 * 81 * STRIDE, 81); /* A full grid. */
    grids[STRIDE] = 'x';
    nonet_solve_options options = NONET_SOLVE_OPTIONS(.limit = NONET_NO_LIMIT, .stop = stop_at_once);
    for (size_t k = 0; k < kernel_count; k++) {
        run_batch(kernels[k], grids, PUZZLES, options, &answers);
        assert_int_equal(answers.verdicts[0], expected_verdict(5 * 81, NONET_NO_LIMIT));
        assert_int_equal(answers.verdicts[1], NONET_MALFORMED);
        for (int i = 2; i < PUZZLES; i++)
            assert_int_equal(answers.verdicts[i], NONET_STOPPED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(batches_agree_with_the_plain_solver),
        cmocka_unit_test(a_shared_tree_gives_the_first_solution),
        cmocka_unit_test(full_searches_walk_one_tree),
        cmocka_unit_test(both_kernels_see_the_same_contradictions),
        cmocka_unit_test(strays_among_easy_puzzles_keep_their_verdicts),
        cmocka_unit_test(a_twin_is_a_real_solution),
        cmocka_unit_test(second_guesses_lose_no_solution),
        cmocka_unit_test(single_kernels_obey_marks),
        cmocka_unit_test(no_rearrangement_falls_off_a_cliff),
        cmocka_unit_test(any_stray_byte_is_malformed),
        cmocka_unit_test(a_stop_keeps_what_was_finished),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
