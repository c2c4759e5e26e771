/* Every rule against the referee, and every way in which a clue can be wrong. */
#include "support/support.h"

#include "base/array.h"
#include "core/peers.h"
#include "core/regex.h"
#include "core/rules/rule.h"
#include "solve/plain.h"
#include "solve/search.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SOLUTIONS = 600 };

static const struct shape {
    int rows, columns, percent, repeats;
} small_shapes[] = {{2, 2, 0, 12}, {1, 4, 10, 4}, {1, 5, 30, 6}, {2, 3, 35, 8},
                    {3, 2, 35, 4}, {7, 1, 55, 2}, {2, 4, 55, 2}, {3, 3, 55, 4}};

static void print_puzzle(const nonet_puzzle *puzzle) {
    char text[NN_MAX_CELLS + 1] = {0};
    puzzle_to_text(puzzle, text);
    print_error("%s, boxes %dx%d%s\n", text, puzzle->geometry.box_rows, puzzle->geometry.box_columns,
                nn_has_jigsaw_regions(puzzle) ? ", jigsaw" : "");
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        const struct nn_clue *clue = &puzzle->clues[i];
        print_error("%s", clue->rule->name);
        for (int j = 0; j < clue->cell_count; j++)
            print_error(" %d", clue->cells[j]);
        for (int j = 0; j < clue->value_count; j++)
            print_error(" =%d", clue->values[j]);
        print_error("\n");
    }
}

static void expect_of(const nonet_puzzle *puzzle, bool holds, const char *otherwise) {
    if (holds)
        return;
    print_puzzle(puzzle);
    fail_msg("%s", otherwise);
}

static bool judge(void *puzzle, const uint8_t *digits) {
    expect_of(puzzle, is_solution(puzzle, digits), "a solution breaks a rule");
    return true;
}

/* Compares both solvers with brute force, frees the puzzle, and returns whether it had a solution. */
static bool compare_and_free(nonet_solver *solver, nonet_puzzle *puzzle) {
    uint64_t expected = count_by_brute_force(puzzle, MOST_SOLUTIONS, NULL);
    nonet_solve_options options =
        NONET_SOLVE_OPTIONS(.limit = MOST_SOLUTIONS, .on_solution = judge, .context = puzzle);
    struct nn_search plain = nn_search_new(&options, NULL);
    struct nn_model model;
    assert_ok(nn_model_build(puzzle, &model));
    assert_ok(nn_plain_solve(&model, puzzle, &plain));
    nn_model_free(&model);
    expect_of(puzzle, plain.result.solutions == expected, "the plain solver's count is wrong");

    nonet_result result = NONET_RESULT;
    assert_ok(nonet_solve(solver, puzzle, &options, NULL, &result, NULL));
    expect_of(puzzle, result.solutions == expected, "the count is wrong");
    nonet_puzzle_free(puzzle);
    return expected > 0;
}

static void each_rule_alone_agrees_with_brute_force(void **state) {
    uint64_t seed = 1;
    for (size_t r = 0; nn_rule_at(r); r++) {
        const struct nn_rule *rule = nn_rule_at(r);
        int solvable = 0;
        for (const struct shape *s = small_shapes; s < small_shapes + COUNT_OF(small_shapes); s++)
            for (int i = 0; i < s->repeats; i++)
                solvable += compare_and_free(
                    *state, random_mixture(&seed, s->rows, s->columns, rule->name, s->percent));
        assert_true(solvable > 20 || nn_is_grid_rule(rule));
    }
}

static void mixed_rules_agree_with_brute_force(void **state) {
    uint64_t seed = 2;
    int solvable = 0;
    for (const struct shape *s = small_shapes; s < small_shapes + COUNT_OF(small_shapes); s++)
        for (int i = 0; i < 20 * s->repeats; i++)
            solvable += compare_and_free(*state, random_mixture(&seed, s->rows, s->columns, NULL, s->percent));
    assert_true(solvable > 100);
}

/* Few grids keep a negative rule, so dots go on until this one does. */
static void dots_lift_the_negative_rules(void **state) {
    static const char *const pairs[][2] = {
        {"nonconsecutive", "difference"}, {"negative-ratio", "ratio"}, {"negative-xv", "xv"}};
    uint64_t seed = 3;
    int solvable = 0;
    for (int i = 0; i < 60; i++) {
        int rows = 1 + i % 2, columns = rows == 1 ? 5 : 2 + i / 2 % 2;
        const char *const *pair = pairs[i % 3];
        nonet_puzzle *puzzle = empty_puzzle(rows, columns);
        uint8_t digits[NONET_MAX_CELLS];
        random_grid(&seed, rows, columns, digits);
        give_random_cells(&seed, puzzle, digits, 8 * (puzzle->geometry.digits - 3));
        add_rule(puzzle, pair[0]);
        while (puzzle->clue_count < 150 && !keeps_clue(puzzle, puzzle->clues, digits))
            add_random_clue(&seed, puzzle, puzzle->clue_count % 8 ? pair[1] : pairs[i / 6 % 2][1], digits);
        solvable += compare_and_free(*state, puzzle);
    }
    assert_true(solvable > 20);
}

static void clues_made_for_a_large_grid_admit_it(void **state) {
    uint64_t seed = 4;
    for (int i = 0; i < 12; i++) {
        int side = i < 9 ? 3 : 4;
        nonet_puzzle *puzzle = empty_puzzle(side, side);
        uint8_t digits[NONET_MAX_CELLS];
        random_grid(&seed, side, side, digits);
        if (i % 3 == 2)
            bend_regions(&seed, puzzle, digits);
        for (size_t r = 0; nn_rule_at(r); r++)
            add_random_clue(&seed, puzzle, nn_rule_at(r)->name, digits);
        give_random_cells(&seed, puzzle, digits, side == 3 ? 40 : 65);
        assert_true(puzzle->clue_count > 20 && is_solution(puzzle, digits));
        assert_true(compare_and_free(*state, puzzle));
    }
}

/* Brute force is no use on the largest grids, but a full one needs none. */
static void full_grids_are_judged_as_the_referee_does(void **state) {
    static const int boxes[][2] = {{3, 4}, {4, 4}, {5, 5}};
    uint64_t seed = 5;
    for (size_t r = 0; nn_rule_at(r); r++)
        for (size_t i = 0; i < 2 * COUNT_OF(boxes); i++) {
            nonet_puzzle *puzzle = empty_puzzle(boxes[i / 2][0], boxes[i / 2][1]);
            uint8_t digits[NONET_MAX_CELLS];
            random_grid(&seed, puzzle->geometry.box_rows, puzzle->geometry.box_columns, digits);
            give_random_cells(&seed, puzzle, digits, 100);
            add_random_clue(&seed, puzzle, nn_rule_at(r)->name, i % 2 ? digits : NULL);
            assert_true(compare_and_free(*state, puzzle) || i % 2 == 0);
        }
}

static bool needs_one_grid(const char *rule) { return strstr("disjoint columnindexer rowindexer", rule); }

static void each_rule_on_overlapping_grids_agrees_with_brute_force(void **state) {
    uint64_t seed = 7;
    for (size_t r = 0; nn_rule_at(r); r++) {
        const struct nn_rule *rule = nn_rule_at(r);
        int added = 0;
        for (int layout = 0; layout < OVERLAPPING_LAYOUTS; layout++) {
            uint8_t digits[NN_MAX_CELLS];
            nonet_puzzle *puzzle = overlapping_puzzle(layout, digits);
            for (int i = 0; i < 3; i++)
                added += add_random_clue(&seed, puzzle, rule->name, nn_is_grid_rule(rule) ? NULL : digits);
            if (layout > GRIDS_THAT_TOUCH || !nn_is_grid_rule(rule))
                give_random_cells(&seed, puzzle, digits, layout <= GRIDS_THAT_TOUCH ? 15 : 75);
            compare_and_free(*state, puzzle);
        }
        assert_int_equal(added == 0, needs_one_grid(rule->name));
    }
}

/* Few grids keep a rule of the whole grid, so counts say little. Here the pairs that it forbids are compared.
 */
static void rules_of_the_whole_grid_forbid_the_same_pairs_on_overlapping_grids(void **state) {
    static const char *const names[] = {"diagonal", "diagonal-",  "diagonal+",
                                        "windoku",  "antiknight", "antiking"};
    (void)state;
    for (size_t r = 0; r < COUNT_OF(names); r++)
        for (int layout = TWO_SMALL_GRIDS; layout <= GRIDS_THAT_TOUCH; layout++) {
            nonet_puzzle *puzzle = overlapping_puzzle(layout, NULL);
            add_rule(puzzle, names[r]);
            struct nn_model model;
            assert_ok(nn_model_build(puzzle, &model));
            nn_cell_set *peers = nn_find_peers(&model);
            for (int a = 0; a < nn_cell_count(puzzle); a++)
                for (int b = 0; b < a; b++) {
                    puzzle->cells[a].given = puzzle->cells[b].given = 1;
                    assert_int_equal(nn_set_has(&peers[a], b), !givens_agree(puzzle));
                    puzzle->cells[a].given = puzzle->cells[b].given = 0;
                }
            free(peers);
            nn_model_free(&model);
            nonet_puzzle_free(puzzle);
        }
}

static void a_cell_without_a_region_is_no_piece_of_a_region_sum_line(void **state) {
    /* Along the top row, then to r2c1: 1 2 | 4 | 3 | 3, where the 4 has no region. */
    nonet_puzzle *puzzle = puzzle_from_text("1243"
                                            "3..."
                                            "...."
                                            "....");
    puzzle->cells[2].region = NONET_NO_REGION;
    assert_ok(nonet_puzzle_add_rule(puzzle, "regionsumline", (const int[]){0, 1, 2, 3, 4}, 5, NULL, 0, NULL));
    assert_true(compare_and_free(*state, puzzle));

    /* It still parts the cells on either side of it: 1 is not 3. */
    puzzle = puzzle_from_text("12.."
                              "3..."
                              "...."
                              "....");
    puzzle->cells[1].region = NONET_NO_REGION;
    assert_ok(nonet_puzzle_add_rule(puzzle, "regionsumline", (const int[]){0, 1, 4}, 3, NULL, 0, NULL));
    assert_false(compare_and_free(*state, puzzle));
}

static void each_descriptor_is_whole_and_its_names_are_its_own(void **state) {
    (void)state;
    const struct nn_rule *rule;
    for (size_t r = 0; (rule = nn_rule_at(r)); r++) {
        assert_true(rule->summary && rule->sentence && rule->compile);
        assert_false(nn_is_grid_rule(rule) && rule->most_values);
        assert_int_equal(!rule->fpuzzles.key, !rule->fpuzzles.layout);
        const struct nn_depiction *look = &rule->depiction;
        assert_true(look->sign != NN_SHOW_COLOURED_LINE || (look->tag && look->colour_name && look->width));
        char names[200];
        snprintf(names, sizeof names, "%s %s", rule->name, rule->aliases ? rule->aliases : "");
        for (const char *name = strtok(names, " "); name; name = strtok(NULL, " "))
            assert_ptr_equal(nn_find_rule(name), rule);
    }
    assert_null(nn_find_rule(""));
    assert_null(nn_find_rule("kill"));
}

#define CELLS(...) {__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__}))
#define VALUES CELLS
#define NOTHING {0}, 0
#define TOP_ROW CELLS(0, 1, 2, 3)

static const struct {
    int box_rows, box_columns;
    const char *rule;
    int cells[5];
    size_t cell_count;
    int values[2];
    size_t value_count;
    nonet_status status;
    const char *message;
} faulty_clues[] = {
    {2, 2, "odd", CELLS(16), NOTHING, NONET_EINVAL, "outside the grid"},
    {2, 2, "renban", CELLS(0, -1), NOTHING, NONET_EINVAL, "outside the grid"},
    {2, 2, "killercage", CELLS(6, 7, 6), NOTHING, NONET_EINVAL, "names r2c3 twice"},
    {2, 2, "diagonal", CELLS(0), NOTHING, NONET_EINVAL, "takes no cells"},
    {2, 2, "even", CELLS(0, 1), NOTHING, NONET_EINVAL, "takes one cell"},
    {2, 2, "ratio", CELLS(0), NOTHING, NONET_EINVAL, "takes two cells"},
    {2, 2, "killercage", NOTHING, NOTHING, NONET_EINVAL, "at least one cell"},
    {2, 2, "thermometer", NOTHING, NOTHING, NONET_EINVAL, "at least one cell"},
    {2, 2, "xsum", CELLS(0, 1, 2), NOTHING, NONET_EINVAL, "a whole row or column"},
    {2, 2, "xsum", CELLS(1, 2, 3, 4), NOTHING, NONET_EINVAL, "a whole row or column"},
    {2, 2, "xsum", CELLS(0, 1, 3, 2), NOTHING, NONET_EINVAL, "a whole row or column"},
    {2, 2, "xsum", CELLS(0, 5, 10, 15), NOTHING, NONET_EINVAL, "a whole row or column"},
    {2, 2, "odd", CELLS(0), VALUES(1), NONET_EINVAL, "too many values; it takes 0"},
    {2, 2, "killercage", CELLS(0), VALUES(1, 2), NONET_EINVAL, "too many values; it takes 1"},
    {2, 2, "digits", CELLS(0), NOTHING, NONET_EINVAL, "lists no digit"},
    {2, 2, "digits", CELLS(0), VALUES(1, 5), NONET_EINVAL, "value 5; here it must be from 1 to 4"},
    {2, 2, "quadruple", CELLS(0, 1), VALUES(0), NONET_EINVAL, "from 1 to 4"},
    {2, 2, "ratio", CELLS(0, 1), VALUES(0), NONET_EINVAL, "from 1 to 4"},
    {2, 2, "skyscraper", TOP_ROW, VALUES(5), NONET_EINVAL, "from 1 to 4"},
    {2, 2, "difference", CELLS(0, 1), VALUES(4), NONET_EINVAL, "from 0 to 3"},
    {2, 2, "whispers", CELLS(0, 1), VALUES(-1), NONET_EINVAL, "from 0 to 3"},
    {2, 2, "killercage", CELLS(0, 1), VALUES(9), NONET_EINVAL, "from 2 to 8"},
    {2, 2, "littlekillersum", CELLS(1, 4), VALUES(1), NONET_EINVAL, "from 2 to 8"},
    {2, 2, "sandwichsum", TOP_ROW, VALUES(11), NONET_EINVAL, "from 0 to 10"},
    {2, 2, "extraregion", CELLS(0, 1, 2, 3, 4), NOTHING, NONET_EINVAL, "only 4 different digits"},
    {2, 2, "xv", CELLS(0, 1), VALUES(7), NONET_EINVAL, "X (10) or V (5)"},
    {2, 2, "xv", CELLS(0, 1), NOTHING, NONET_EINVAL, "X (10) or V (5)"},
    {2, 2, "clone", CELLS(0, 1, 2), NOTHING, NONET_EINVAL, "differ in size"},
    {2, 2, "doublearrow", CELLS(0, 1), NOTHING, NONET_EINVAL, "no cell between its ends"},
    {2, 2, "arrow", TOP_ROW, VALUES(0), NONET_EINVAL, "a bulb of 0 cells"},
    {2, 2, "arrow", TOP_ROW, VALUES(5), NONET_EINVAL, "a bulb of 5 cells"},
    {2, 2, "arrow", CELLS(0, 1), VALUES(2), NONET_EINVAL, "no cell beyond its bulb"},
    {2, 5, "arrow", TOP_ROW, VALUES(2), NONET_EUNSUPPORTED, "digits of at most 9"},
    {2, 3, "windoku", NOTHING, NOTHING, NONET_EUNSUPPORTED, "square boxes; these are 2x3"},
    {2, 2, "entropicline", TOP_ROW, NOTHING, NONET_EUNSUPPORTED, "three equal bands"},
    {2, 2, "globalentropy", NOTHING, NOTHING, NONET_EUNSUPPORTED, "three equal bands"},
    {2, 2, "modularline", TOP_ROW, VALUES(1), NONET_EINVAL, "from 2 to 4"},
    {2, 2, "sumcage", TOP_ROW, NOTHING, NONET_EINVAL, "needs a value"},
    {2, 2, "sumcage", TOP_ROW, VALUES(9, 1), NONET_EINVAL, "no factor or one for each cell"},
    {2, 2, "sumcage", CELLS(0), VALUES(1, -2), NONET_EINVAL, "from -8 to -2"},
    {2, 2, "sumcage", CELLS(0), VALUES(1, INT_MIN), NONET_ELIMIT, "more than 10000"},
    {2, 2, "productcage", TOP_ROW, VALUES(INT_MAX), NONET_EINVAL, "from 1 to 1000000000"},
    {2, 2, "lunchbox", CELLS(0), VALUES(0), NONET_EINVAL, "from 2 to 4 cells"},
    {2, 2, "lockoutline", CELLS(0), NOTHING, NONET_EINVAL, "two ends"},
    {2, 2, "sumline", CELLS(0, 1, 5, 1), NOTHING, NONET_EUNSUPPORTED, "through r1c2 twice"},
    {5, 5, "sumline", CELLS(0, 1, 2, 0), VALUES(300), NONET_ELIMIT, "too large a model"},
    {2, 2, "relation", TOP_ROW, NOTHING, NONET_EINVAL, "lists no pair"},
    {2, 2, "relation", TOP_ROW, VALUES(12, 15), NONET_EINVAL, "value 15; here a pair such as 1 then 3 is 13"},
    {4, 4, "allpairs", TOP_ROW, VALUES(13), NONET_EINVAL, "1 then 3 is 103"},
    {2, 2, "regex", TOP_ROW, NOTHING, NONET_EINVAL, "no pattern"},
    {2, 2, "regex", TOP_ROW, VALUES('1', 256 + '1'), NONET_EINVAL, "at character 2"},
    {2, 2, "fog", NOTHING, NOTHING, NONET_EUNSUPPORTED, "no rule named 'fog'"},
};

static void a_faulty_clue_is_refused_with_its_reason(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(faulty_clues); i++) {
        nonet_puzzle *puzzle = empty_puzzle(faulty_clues[i].box_rows, faulty_clues[i].box_columns);
        nonet_error error = {0};
        nonet_status status = nonet_puzzle_add_rule(puzzle, faulty_clues[i].rule, faulty_clues[i].cells,
                                                    faulty_clues[i].cell_count, faulty_clues[i].values,
                                                    faulty_clues[i].value_count, &error);
        if (status != faulty_clues[i].status || !strstr(error.message, faulty_clues[i].message) ||
            !strstr(error.message, faulty_clues[i].rule))
            fail_msg("expected '%s', but the message is '%s'", faulty_clues[i].message, error.message);
        assert_int_equal(puzzle->clue_count, 0);
        nonet_puzzle_free(puzzle);
    }
}

/* It needs a state for each way that the last nine digits can be 1 or not. */
static void a_pattern_has_each_state_once(void **state) {
    (void)state;
    static const int pattern[] = {'.', '*', '1', '.', '{', '8', '}'};
    struct nn_regex *regex;
    assert_ok(nn_compile_regex(pattern, COUNT_OF(pattern), 9, &regex, NULL));
    assert_int_equal(regex->state_count, 512);
    free(regex);
}

static void a_faulty_or_huge_pattern_is_refused(void **state) {
    static const struct {
        const char *pattern, *message;
    } cases[] = {
        {"12)", "a '(' for the ')' at character 3"},
        {"(12", "')' at character 4"},
        {"[12", "a digit of this grid at character 4"},
        {"0", "a digit of this grid at character 1"},
        {"1**", "a digit of this grid at character 3"},
        {"[3-1]", "a range that rises"},
        {"1{}", "a number"},
        {"1{3,2}", "no less than the first"},
        {"1{3", "'}'"},
        {".*1.{20}", "more than 1000 states"},
        {"(.{99}){99999999999}", "digits once its repeats are spelt out"},
        {"((((){600}){600}){600}){600}", "groups once its repeats are spelt out"},
        {"((((((((((((((((((((((((((((((((((((((((1", "groups inside each other"},
    };
    (void)state;
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char word[100];
        nonet_error error;
        snprintf(word, sizeof word, "x,regex:%s:r1c1:r1c2", cases[i].pattern);
        assert_true(nonet_puzzle_add_rules(puzzle, word, &error));
        if (!strstr(error.message, cases[i].message) || error.column != 3)
            fail_msg("%s has the message '%s'", cases[i].pattern, error.message);
    }
    assert_int_equal(puzzle->clue_count, 1);
    nonet_puzzle_free(puzzle);
}

/* Random walks are short, and seldom close. */
static void long_lines_and_loops_agree_with_brute_force(void **state) {
    static const char *const starts[] = {"sumline:5", "sumline:6", "sumline:7", "sumline:10",
                                         "regex:(1.|[2-4])*4?"};
    static const char *const paths[] = {":r1c1:r1c2:r2c3:r2c2:r1c1", ":r2c2:r2c3:r3c4:r4c3:r3c2:r3c1:r2c2",
                                        ":r1c1:r1c2:r1c3:r2c3:r2c2:r3c2:r3c3:r3c4:r4c4:r4c3:r4c2"};
    int solvable = 0;
    for (size_t i = 0; i < COUNT_OF(starts) * COUNT_OF(paths); i++) {
        char word[200];
        nonet_puzzle *puzzle = empty_puzzle(2, 2);
        snprintf(word, sizeof word, "%s%s", starts[i / COUNT_OF(paths)], paths[i % COUNT_OF(paths)]);
        nonet_status status = nonet_puzzle_add_rules(puzzle, word, NULL);
        assert_int_equal(status != NONET_OK, *word == 'r' && i % COUNT_OF(paths) < 2);
        solvable += compare_and_free(*state, puzzle) && !status;
    }
    assert_true(solvable >= 8);
}

static nonet_status attempt_solving(void *puzzle) {
    nonet_solver *solver = NULL;
    nonet_result result = NONET_RESULT;
    nonet_status status = nonet_solver_new(NULL, &solver, NULL);
    if (!status)
        status = nonet_solve(solver, puzzle, NULL, NULL, &result, NULL);
    assert_true(status || result.solutions == count_by_brute_force(puzzle, 2, NULL));
    nonet_solver_free(solver);
    return status;
}

static void every_rule_survives_a_failed_allocation(void **state) {
    uint64_t seed = 6;
    (void)state;
    for (size_t r = 0; nn_rule_at(r); r++)
        for (int side = 2; side <= 3; side++) {
            nonet_puzzle *puzzle = random_mixture(&seed, side, side, nn_rule_at(r)->name, side == 2 ? 0 : 60);
            fail_each_allocation(attempt_solving, puzzle);
            nonet_puzzle_free(puzzle);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_alone_agrees_with_brute_force),
        cmocka_unit_test(mixed_rules_agree_with_brute_force),
        cmocka_unit_test(dots_lift_the_negative_rules),
        cmocka_unit_test(clues_made_for_a_large_grid_admit_it),
        cmocka_unit_test(full_grids_are_judged_as_the_referee_does),
        cmocka_unit_test(each_rule_on_overlapping_grids_agrees_with_brute_force),
        cmocka_unit_test(rules_of_the_whole_grid_forbid_the_same_pairs_on_overlapping_grids),
        cmocka_unit_test(a_cell_without_a_region_is_no_piece_of_a_region_sum_line),
        cmocka_unit_test(each_descriptor_is_whole_and_its_names_are_its_own),
        cmocka_unit_test(a_pattern_has_each_state_once),
        cmocka_unit_test(a_faulty_or_huge_pattern_is_refused),
        cmocka_unit_test(long_lines_and_loops_agree_with_brute_force),
        cmocka_unit_test(a_faulty_clue_is_refused_with_its_reason),
        cmocka_unit_test(every_rule_survives_a_failed_allocation),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
