/* Puzzles with regions and clues of their own, judged by the solver, the referee and the rating. */
#include "base/array.h"
#include "core/rules/rule.h"
#include "generate/clues.h"
#include "generate/symmetry.h"
#include "shelf.h"

#include <stdlib.h>
#include <string.h>

static struct shelf make_with_boxes(nonet_solver *solver, int rows, int columns,
                                    nonet_generate_options options) {
    nonet_puzzle *blank = empty_puzzle(rows, columns);
    struct shelf shelf = make(solver, blank, options);
    nonet_puzzle_free(blank);
    return shelf;
}

static bool is_unique(nonet_solver *solver, const nonet_puzzle *puzzle) {
    nonet_result result = NONET_RESULT;
    assert_ok(nonet_solve(solver, puzzle, NULL, NULL, &result, NULL));
    return result.verdict == NONET_UNIQUE;
}

/* "none" without exactly one solution. */
static const char *level_of(nonet_solver *solver, const nonet_puzzle *puzzle) {
    nonet_reasoner *reasoner;
    nonet_rating rating = NONET_RATING;
    assert_ok(nonet_reasoner_new(solver, &reasoner));
    assert_ok(nonet_rate(reasoner, puzzle, NULL, &rating, NULL));
    nonet_reasoner_free(reasoner);
    return rating.verdict == NONET_UNIQUE ? rating.level : "none";
}

static bool still_meets(nonet_solver *solver, const nonet_puzzle *puzzle, const char *level) {
    return level ? !strcmp(level_of(solver, puzzle), level) : is_unique(solver, puzzle);
}

static void expect_nothing_needless(nonet_solver *solver, nonet_puzzle *puzzle, const char *level) {
    assert_true(still_meets(solver, puzzle, level));
    for (struct nn_cell *cell = puzzle->cells; cell < puzzle->cells + nn_cell_count(puzzle); cell++) {
        uint8_t given = cell->given;
        cell->given = 0;
        assert_true(!given || !still_meets(solver, puzzle, level));
        cell->given = given;
    }
    for (size_t turn = 0; turn < puzzle->clue_count; turn++) {
        nn_move_clue(puzzle, 0, puzzle->clue_count - 1);
        const struct nn_rule *rule = puzzle->clues[--puzzle->clue_count].rule;
        assert_true(nn_is_grid_rule(rule) || rule->setting.site == NN_IN_CAGES ||
                    !still_meets(solver, puzzle, level));
        puzzle->clue_count++;
    }
}

static void each_kind_gives_puzzles_with_nothing_needless(void **state) {
    const char *kind, *levels[] = {NULL, "medium"};
    for (size_t i = 0; (kind = nonet_list("settable", i, NULL)); i++)
        for (size_t j = 0; j < COUNT_OF(levels); j++) {
            struct shelf shelf = make_with_boxes(
                *state, 2, 3, NONET_GENERATE_OPTIONS(.count = 2, .rules = kind, .level = levels[j]));
            for (size_t k = 0; k < shelf.count; k++) {
                assert_true(i ? nn_has_rule(shelf.puzzles[k], kind) : nn_has_jigsaw_regions(shelf.puzzles[k]));
                expect_nothing_needless(*state, shelf.puzzles[k], levels[j]);
            }
            clear(&shelf);
        }
}

static void a_mixed_puzzle_has_every_rule_that_was_named(void **state) {
    const struct {
        const char *rules, *each[4];
    } cases[] = {{"killer, thermo,diagonal", {"killercage", "thermometer", "diagonal"}},
                 {"jigsaw,arrow,odd", {"arrow", "odd"}},
                 {"kropki,ratio,nonconsecutive,negative-ratio",
                  {"difference", "ratio", "nonconsecutive", "negative-ratio"}},
                 {"xv,negative-xv,antiking", {"xv", "negative-xv", "antiking"}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct shelf shelf = make_with_boxes(
            *state, 3, 3, NONET_GENERATE_OPTIONS(.count = 1, .rules = cases[i].rules, .level = "medium"));
        assert_string_equal(level_of(*state, shelf.puzzles[0]), "medium");
        for (size_t j = 0; j < COUNT_OF(cases[i].each) && cases[i].each[j]; j++)
            assert_true(nn_has_rule(shelf.puzzles[0], cases[i].each[j]));
        clear(&shelf);
    }
}

/* How many cells with this cell's label can be reached from it. It takes the labels off them. */
static int flood(int *labels, int side, int cell) {
    int label = labels[cell], count = 1;
    labels[cell] = 0;
    for (int other = 0; other < side * side; other++)
        if (labels[other] == label && abs(other / side - cell / side) + abs(other % side - cell % side) == 1)
            count += flood(labels, side, other);
    return count;
}

/* Labels count from 1. */
static void expect_symmetric_pieces(const nonet_puzzle *puzzle, int *labels, int pieces,
                                    const struct nn_symmetry *symmetry) {
    int images[NONET_MAX_CELLS] = {0};
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        int image = labels[nn_image_of(symmetry, &puzzle->geometry, cell)];
        assert_true(labels[cell] && (!images[labels[cell]] || images[labels[cell]] == image));
        images[labels[cell]] = image;
    }
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        pieces -= labels[cell] && flood(labels, puzzle->geometry.digits, cell);
    assert_int_equal(pieces, 0);
}

static void cages_tile_the_grid_under_each_symmetry(void **state) {
    for (const struct nn_symmetry *symmetry = nn_symmetry_at(0); symmetry->image; symmetry++) {
        struct shelf shelf =
            make_with_boxes(*state, 3, 3,
                            NONET_GENERATE_OPTIONS(.count = 1, .rules = "killer", .level = "medium",
                                                   .symmetry = symmetry->name));
        const nonet_puzzle *puzzle = shelf.puzzles[0];
        assert_string_equal(level_of(*state, puzzle), "medium");
        int labels[81] = {0}, lone_cells = 0;
        for (size_t i = 0; i < puzzle->clue_count; i++) {
            const struct nn_clue *cage = &puzzle->clues[i];
            lone_cells += cage->cell_count == 1;
            for (const int *cell = cage->cells; cell < cage->cells + cage->cell_count; cell++) {
                assert_false(labels[*cell] || puzzle->cells[*cell].given);
                labels[*cell] = (int)i + 1;
            }
        }
        assert_in_range(lone_cells, 0, 4);
        expect_symmetric_pieces(puzzle, labels, (int)puzzle->clue_count, symmetry);
        clear(&shelf);
    }
}

static void an_easy_killer_can_be_ordered_without_givens(void **state) {
    struct shelf shelf = make_with_boxes(
        *state, 3, 3, NONET_GENERATE_OPTIONS(.count = 5, .rules = "killer", .level = "easy", .most_clues = -1));
    for (size_t k = 0; k < shelf.count; k++) {
        assert_string_equal(level_of(*state, shelf.puzzles[k]), "easy");
        for (int cell = 0; cell < 81; cell++)
            assert_false(shelf.puzzles[k]->cells[cell].given);
    }
    clear(&shelf);
}

static void regions_are_in_one_piece_at_every_size(void **state) {
    for (int side = 4; side <= 12; side++) {
        const struct nn_symmetry *symmetry = nn_symmetry_at(side == 8 ? 1 : side == 9 ? 2 : 0);
        struct shelf shelf = make_with_boxes(
            *state, 1, side,
            NONET_GENERATE_OPTIONS(.count = 2, .rules = "jigsaw", .level = "easy", .symmetry = symmetry->name));
        for (size_t k = 0; k < shelf.count; k++) {
            int labels[NONET_MAX_CELLS];
            for (int cell = 0; cell < side * side; cell++)
                labels[cell] = shelf.puzzles[k]->cells[cell].region + 1;
            assert_string_equal(level_of(*state, shelf.puzzles[k]), "easy");
            expect_symmetric_pieces(shelf.puzzles[k], labels, side, symmetry);
        }
        clear(&shelf);
    }
}

static void lines_neither_meet_nor_cross(void **state) {
    struct shelf shelf = make_with_boxes(
        *state, 3, 3,
        NONET_GENERATE_OPTIONS(.count = 5, .rules = "thermo,arrow,whispers,renban", .level = "easy"));
    for (size_t k = 0; k < shelf.count; k++) {
        const nonet_puzzle *puzzle = shelf.puzzles[k];
        int uses[17][17] = {0}; /* Of the middle of each cell, and of each step. */
        for (const struct nn_clue *line = puzzle->clues; line < puzzle->clues + puzzle->clue_count; line++)
            for (int half = 0; half < 2 * line->cell_count - 1; half++) {
                int a = line->cells[half / 2], b = line->cells[(half + 1) / 2];
                assert_true(abs(a / 9 - b / 9) <= 1 && abs(a % 9 - b % 9) <= 1);
                assert_int_equal(++uses[a / 9 + b / 9][a % 9 + b % 9], 1);
            }
    }
    clear(&shelf);
}

static void each_layout_has_symmetric_givens(void **state) {
    const char *layout;
    for (size_t i = 0; (layout = nonet_list("layouts", i, NULL)); i++) {
        struct shelf shelf = make_with_boxes(
            *state, 3, 3,
            NONET_GENERATE_OPTIONS(.count = 1, .rules = layout, .level = "easy", .symmetry = "rotate180"));
        const nonet_puzzle *puzzle = shelf.puzzles[0];
        assert_string_equal(nonet_puzzle_layout(puzzle), layout);
        assert_string_equal(level_of(*state, puzzle), "easy");
        for (int cell = 0, last = nn_cell_count(puzzle) - 1; cell <= last; cell++)
            assert_int_equal(!puzzle->cells[cell].given, !puzzle->cells[last - cell].given);
        clear(&shelf);
    }
}

static bool are_same(const nonet_puzzle *a, const nonet_puzzle *b) {
    bool same = a->clue_count == b->clue_count;
    for (int cell = 0; cell < nn_cell_count(a); cell++)
        same &= a->cells[cell].given == b->cells[cell].given && a->cells[cell].region == b->cells[cell].region;
    for (const struct nn_clue *x = a->clues, *y = b->clues; same && x < a->clues + a->clue_count; x++, y++)
        same = x->rule == y->rule && x->cell_count == y->cell_count &&
               !memcmp(x->cells, y->cells, (size_t)(x->cell_count + x->value_count) * sizeof *x->cells);
    return same;
}

static void a_puzzle_depends_only_on_its_number_and_never_repeats(void **state) {
    nonet_solver *other;
    assert_ok(nonet_solver_new(&NONET_SOLVER_OPTIONS(.kernel = "generic"), &other, NULL));
    const struct {
        int box;
        const char *rules;
        uint64_t count;
    } cases[] = {{2, "killer", 60}, {2, "sandwich", 60}, {3, "killer", 3}, {3, "jigsaw,xv", 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nonet_generate_options order = NONET_GENERATE_OPTIONS(.count = cases[i].count, .rules = cases[i].rules);
        struct shelf whole = make_with_boxes(*state, cases[i].box, cases[i].box, order);
        for (size_t k = 0; k < whole.count; k++)
            for (size_t j = 0; j < k; j++)
                assert_false(are_same(whole.puzzles[j], whole.puzzles[k]));
        order.first = order.count - 1;
        order.count = 1;
        struct shelf last = make_with_boxes(other, cases[i].box, cases[i].box, order);
        assert_true(are_same(last.puzzles[0], whole.puzzles[order.first]));
        clear(&last);
        clear(&whole);
    }
    nonet_solver_free(other);
}

static bool ignore(void *context, const nonet_puzzle *puzzle, const uint8_t *solution) {
    (void)context, (void)puzzle, (void)solution;
    return true;
}

static void an_order_is_refused_or_given_up_with_the_reason(void **state) {
    const struct {
        const char *rules, *words;
        nonet_status status;
    } cases[] = {{"killer,bogus", "'bogus'", NONET_EINVAL},
                 {"clone", "cannot be generated", NONET_EUNSUPPORTED},
                 {"samurai", "the blank is not", NONET_EINVAL},
                 {"xv,negative-xv,kropki,nonconsecutive", "two marks", NONET_EUNSUPPORTED},
                 {"jigsaw", "after 20000 attempts", NONET_ELIMIT}};
    nonet_puzzle *blank = empty_puzzle(2, 2);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nonet_generate_options order = NONET_GENERATE_OPTIONS(.count = 1, .rules = cases[i].rules,
                                                              .level = "extreme", .on_puzzle = ignore);
        nonet_error error;
        assert_int_equal(nonet_generate(*state, blank, &order, &error), cases[i].status);
        assert_non_null(strstr(error.message, cases[i].words));
    }
    nonet_puzzle_free(blank);
}

static nonet_status attempt(void *rules) {
    nonet_solver *solver = NULL;
    nonet_puzzle *blank;
    nonet_status status = nonet_puzzle_new(2, 2, &blank);
    if (!status)
        status = nonet_solver_new(NULL, &solver, NULL);
    if (!status)
        status = nonet_generate(solver, blank,
                                &NONET_GENERATE_OPTIONS(.count = 1, .rules = rules, .on_puzzle = ignore), NULL);
    nonet_solver_free(solver);
    nonet_puzzle_free(blank);
    return status;
}

static void every_failed_allocation_is_returned(void **state) {
    (void)state;
    fail_each_allocation(attempt, (char[]){"killer"});
    fail_each_allocation(attempt, (char[]){"jigsaw,thermo"});
    fail_each_allocation(attempt, (char[]){"xv,negative-xv"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_gives_puzzles_with_nothing_needless),
        cmocka_unit_test(a_mixed_puzzle_has_every_rule_that_was_named),
        cmocka_unit_test(cages_tile_the_grid_under_each_symmetry),
        cmocka_unit_test(an_easy_killer_can_be_ordered_without_givens),
        cmocka_unit_test(regions_are_in_one_piece_at_every_size),
        cmocka_unit_test(lines_neither_meet_nor_cross),
        cmocka_unit_test(each_layout_has_symmetric_givens),
        cmocka_unit_test(a_puzzle_depends_only_on_its_number_and_never_repeats),
        cmocka_unit_test(an_order_is_refused_or_given_up_with_the_reason),
        cmocka_unit_test(every_failed_allocation_is_returned),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
