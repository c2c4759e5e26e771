/* Drawings of clues. */
#include "drawings.h"

#include "core/rules/rule.h"

#include <stdio.h>
#include <stdlib.h>

#define NO_VALUES NULL, 0

static bool says_nothing(const struct nn_clue *clue) {
    return !clue->value_count && (clue->rule->shape == NN_LINE || !strcmp(clue->rule->name, "littlekillersum"));
}

static void check_bounds(const struct nn_drawing *drawing) {
    for (size_t i = 0; i < drawing->point_count; i++) {
        struct nn_point point = drawing->points[i];
        assert_true(point.x >= drawing->left && point.x <= drawing->right);
        assert_true(point.y >= drawing->top && point.y <= drawing->bottom);
    }
    for (size_t i = 0; i < drawing->element_count; i++)
        assert_true(drawing->elements[i].point_count);
}

static size_t extent_of(const nonet_puzzle *puzzle) {
    struct nn_drawing drawing = drawn((struct nn_puzzle_scene){.puzzle = puzzle});
    check_bounds(&drawing);
    size_t extent = drawing.element_count + drawing.caption_length;
    nn_drawing_free(&drawing);
    return extent;
}

static void no_clue_is_dropped(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (size_t i = 0; nn_rule_at(i); i++)
        for (int round = 0; round < 30 + OVERLAPPING_LAYOUTS; round++) {
            nonet_puzzle *puzzle = round < 30 ? empty_puzzle(3, 3) : overlapping_puzzle(round - 30, NULL);
            const struct nn_rule *rule = nn_rule_at(i);
            size_t before = extent_of(puzzle);
            /* A second list of digits for a cell rightly takes some away, as a second extreme does arrowheads.
             */
            for (int left = nn_is_grid_rule(rule) || strstr("digits minimum maximum", rule->name) ? 1 : 8;
                 left > 0; left--) {
                if (!add_random_clue(&seed, puzzle, rule->name, NULL))
                    continue;
                size_t after = extent_of(puzzle);
                if (after <= before && !says_nothing(&puzzle->clues[puzzle->clue_count - 1]))
                    fail_msg("a clue of %s leaves no trace", rule->name);
                before = after;
            }
            nonet_puzzle_free(puzzle);
        }
}

static void mixed_clues_stay_within_the_drawing(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int round = 0; round < 400; round++) {
        nonet_puzzle *puzzle = random_mixture(&seed, 2 + round % 3, 2 + round / 3 % 3, NULL, 20);
        assert_true(extent_of(puzzle));
        nonet_puzzle_free(puzzle);
    }
}

static struct nn_drawing clue_drawn(const char *rule, const int *cells, size_t count, const int *values,
                                    size_t value_count) {
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    assert_ok(nonet_puzzle_add_rule(puzzle, rule, cells, count, values, value_count, NULL));
    struct nn_drawing drawing = drawn((struct nn_puzzle_scene){.puzzle = puzzle});
    nonet_puzzle_free(puzzle);
    return drawing;
}

/* A clue that is written out names its rule in parentheses, which the key does not. */
static void an_ordinary_clue_of_every_rule_is_drawn_and_explained(void **state) {
    (void)state;
    static const int row[] = {0, 1, 2, 3, 4, 5, 6, 7, 8}, square[] = {0, 1, 10, 9},
                     diagonal[] = {3, 11, 19, 27};
    static const size_t counts[] = {
        [NN_ONE_CELL] = 1, [NN_TWO_CELLS] = 2, [NN_GROUP] = 4, [NN_PATH] = 4, [NN_LINE] = 9};
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++) {
        if (rule->depiction.sign == NN_SHOW_DASHED_LINE)
            continue;
        const int *group = strcmp(rule->name, "littlekillersum") ? square : diagonal;
        int value = strcmp(rule->name, "arrow") ? 5 : 2;
        struct nn_drawing drawing = clue_drawn(rule->name, rule->shape == NN_GROUP ? group : row,
                                               counts[rule->shape], &value, rule->most_values > 0);
        char name[40];
        snprintf(name, sizeof name, "(%s)", nn_rule_title(rule));
        if (!drawing.caption || says(&drawing, name) || strpbrk(drawing.caption, "{}[]"))
            fail_msg("%s has the caption '%s'", rule->name, drawing.caption);
        nn_drawing_free(&drawing);
    }
}

static void check_written(struct nn_drawing drawing, enum nn_part absent, const char *words) {
    assert_int_equal(count_of(&drawing, absent), 0);
    assert_true(says(&drawing, words));
    nn_drawing_free(&drawing);
}

static void a_clue_whose_picture_would_mislead_is_written(void **state) {
    (void)state;
    check_written(clue_drawn("killercage", LIST(0, 40), LIST(12)), NN_CAGE, "r1c1 r5c5, value 12: ");
    check_written(clue_drawn("difference", LIST(8, 9), NO_VALUES), NN_WHITE_DOT, "r1c9 r2c1: ");
    check_written(clue_drawn("thermometer", LIST(0, 2), NO_VALUES), NN_THERMOMETER, "(thermometer)");
    check_written(clue_drawn("quadruple", LIST(8, 9, 17, 18), LIST(1, 2)), NN_CIRCLE, "values 1 2: ");
    check_written(clue_drawn("arrow", LIST(1, 0, 9), LIST(2)), NN_ARROW, "r1c2 r1c1 r2c1, value 2: ");
    check_written(clue_drawn("sumcage", LIST(0, 1), LIST(3, 2, -1)), NN_CAGE, "r1c1 r1c2, values 3 2 -1: ");
    check_written(clue_drawn("regex", LIST(0, 2), LIST('1', '.')), NN_DASHED_LINE, "r1c1 r1c3, pattern 1.: ");
    check_written(clue_drawn("clone", LIST(0, 1, 19, 18), NO_VALUES), NN_CLONE, "(clone)");
    check_written(clue_drawn("littlekillersum", LIST(0, 10), LIST(9)), NN_LABEL, "r1c1 r2c2, value 9: ");
}

static void a_cage_has_a_neck_where_its_pieces_touch(void **state) {
    (void)state;
    check_points(clue_drawn("killercage", LIST(0, 10), LIST(6)), NN_CAGE,
                 LIST(91, 9, 91, 79, 121, 109, 191, 109, 191, 191, 109, 191, 109, 121, 79, 91, 9, 91, 9, 9));
    /* A cage in one piece needs none. */
    struct nn_drawing drawing = clue_drawn("killercage", LIST(1, 2, 11, 20, 19, 18, 9), LIST(30));
    assert_int_equal(first_of(&drawing, NN_CAGE)->point_count, 10);
    nn_drawing_free(&drawing);
}

static void clues_stand_where_they_belong(void **state) {
    (void)state;
    check_points(clue_drawn("killercage", LIST(0, 1, 9), LIST(6)), NN_CAGE,
                 LIST(191, 9, 191, 91, 91, 91, 91, 191, 9, 191, 9, 9));
    check_points(clue_drawn("extraregion", LIST(0, 1, 2, 9, 11, 18, 19, 20), NO_VALUES), NN_SHADE,
                 LIST(294, 6, 294, 294, 6, 294, 6, 6, 94, 94, 94, 206, 206, 206, 206, 94));
    check_points(clue_drawn("difference", LIST(10, 1), NO_VALUES), NN_WHITE_DOT, LIST(139, 89, 161, 111));
    check_points(clue_drawn("renban", LIST(0, 10, 11), NO_VALUES), NN_COLOURED_LINE,
                 LIST(50, 50, 150, 150, 250, 150));
    check_points(clue_drawn("diagonal+", NULL, 0, NO_VALUES), NN_DIAGONAL, LIST(0, 900, 900, 0));
    check_points(clue_drawn("littlekillersum", LIST(1, 9), LIST(9)), NN_LABEL, LIST(250, -36));
    check_points(clue_drawn("littlekillersum", LIST(80), LIST(9)), NN_LABEL, LIST(750, 964));
    check_points(clue_drawn("xsum", LIST(17, 16, 15, 14, 13, 12, 11, 10, 9), LIST(9)), NN_LABEL,
                 LIST(946, 163));
}

static void overlapping_grids_have_one_outline_and_room_in_their_gaps(void **state) {
    (void)state;
    nonet_puzzle *puzzle = overlapping_puzzle(TWO_SMALL_GRIDS, NULL);
    assert_ok(nonet_puzzle_add_rule(puzzle, "xsum", LIST(3, 2, 1, 0), LIST(7), NULL));
    assert_ok(nonet_puzzle_add_rule(puzzle, "xsum", LIST(7, 6, 5, 4), LIST(7), NULL));
    struct nn_drawing drawing = drawn((struct nn_puzzle_scene){.puzzle = puzzle});
    assert_true(says(&drawing, "in row 1, column 1; in row 3, column 3.\n"));
    /* The second number would also stand above a column of the other grid. */
    assert_true(says(&drawing, "r2c4 r2c3 r2c2 r2c1, value 7: "));
    assert_int_equal(count_of(&drawing, NN_LABEL), 1);
    const struct nn_element *outline = first_of(&drawing, NN_BORDER) + count_of(&drawing, NN_BORDER) - 1;
    assert_true(outline->form == NN_LOOPS && outline->point_count == 8);
    check_points(drawing, NN_LABEL, LIST(446, 63));
    nonet_puzzle_free(puzzle);
}

static void thin_lines_lie_on_thick_ones(void **state) {
    (void)state;
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    for (size_t i = 0; nn_rule_at(i); i++)
        if (nn_rule_at(i)->depiction.sign == NN_SHOW_COLOURED_LINE)
            assert_ok(nonet_puzzle_add_rule(puzzle, nn_rule_at(i)->name, LIST(0, 1, 2), NO_VALUES, NULL));
    struct nn_drawing drawing = drawn((struct nn_puzzle_scene){.puzzle = puzzle});
    const struct nn_element *lines = first_of(&drawing, NN_COLOURED_LINE);
    assert_int_equal(count_of(&drawing, NN_COLOURED_LINE), puzzle->clue_count);
    for (size_t i = 1; i < puzzle->clue_count; i++)
        assert_true(nn_style_of_element(&lines[i]).width < nn_style_of_element(&lines[i - 1]).width);
    nn_drawing_free(&drawing);
    nonet_puzzle_free(puzzle);
}

static void lines_of_two_kinds_differ_without_colour(void **state) {
    (void)state;
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    assert_ok(nonet_puzzle_add_rule(puzzle, "renban", LIST(0, 1), NO_VALUES, NULL));
    assert_ok(nonet_puzzle_add_rule(puzzle, "whispers", LIST(9, 10), LIST(4), NULL));
    struct nn_drawing drawing = drawn((struct nn_puzzle_scene){.puzzle = puzzle});
    assert_string_equal(first_of(&drawing, NN_LABEL)[0].text, "R");
    assert_string_equal(first_of(&drawing, NN_LABEL)[1].text, "W4");
    assert_true(says(&drawing, "line (R)") && says(&drawing, "(W) differ by at least 5, or by at least the"));
    nn_drawing_free(&drawing);
    nonet_puzzle_free(puzzle);
}

static nonet_status attempt_drawing(void *puzzle) {
    char *svg;
    nonet_status status = nonet_write(puzzle, &NONET_WRITE_OPTIONS(.format = "svg"), &svg, NULL, NULL);
    free(svg);
    return status;
}

static void failed_allocations_are_returned(void **state) {
    (void)state;
    uint64_t seed = 4;
    for (int round = 0; round < 5; round++) {
        nonet_puzzle *puzzle = random_mixture(&seed, 3, 3, NULL, 30);
        fail_each_allocation(attempt_drawing, puzzle);
        nonet_puzzle_free(puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_clue_is_dropped),
        cmocka_unit_test(mixed_clues_stay_within_the_drawing),
        cmocka_unit_test(an_ordinary_clue_of_every_rule_is_drawn_and_explained),
        cmocka_unit_test(a_clue_whose_picture_would_mislead_is_written),
        cmocka_unit_test(a_cage_has_a_neck_where_its_pieces_touch),
        cmocka_unit_test(clues_stand_where_they_belong),
        cmocka_unit_test(overlapping_grids_have_one_outline_and_room_in_their_gaps),
        cmocka_unit_test(thin_lines_lie_on_thick_ones),
        cmocka_unit_test(lines_of_two_kinds_differ_without_colour),
        cmocka_unit_test(failed_allocations_are_returned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
