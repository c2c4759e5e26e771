/* Drawings of puzzles, clues and steps, and their SVG. */
#include "support/support.h"

#include "base/array.h"
#include "core/rules/rule.h"
#include "draw/svg.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CELL(row, column) (((row)-1) * 9 + (column)-1)
#define LIST(...) (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__}))
#define NO_VALUES NULL, 0

static struct nn_drawing drawn(struct nn_scene scene) {
    struct nn_drawing drawing;
    assert_ok(nn_draw(&scene, &drawing));
    return drawing;
}

static int count_of(const struct nn_drawing *drawing, enum nn_part part) {
    int count = 0;
    for (size_t i = 0; i < drawing->element_count; i++)
        count += drawing->elements[i].part == part;
    return count;
}

static const struct nn_element *first_of(const struct nn_drawing *drawing, enum nn_part part) {
    assert_true(count_of(drawing, part));
    const struct nn_element *element = drawing->elements;
    while (element->part != part)
        element++;
    return element;
}

/* The part in which a cell shows a digit, or NN_PAPER. */
static enum nn_part part_of(const struct nn_drawing *drawing, int cell, int digit) {
    for (size_t i = 0; i < drawing->element_count; i++)
        if (drawing->elements[i].digit == digit && drawing->elements[i].cell == cell)
            return drawing->elements[i].part;
    return NN_PAPER;
}

static bool says(const struct nn_drawing *drawing, const char *words) {
    return drawing->caption && strstr(drawing->caption, words);
}

/* ---- The grid ---- */

static void every_part_has_a_look_and_a_name_of_its_own(void **state) {
    (void)state;
    struct nn_style styles[200];
    int count = 0;
    for (enum nn_part part = 0; part < NN_PART_COUNT; part++)
        if (part != NN_COLOURED_LINE)
            styles[count++] = *nn_style_of(part);
    for (size_t i = 0; nn_rule_at(i); i++)
        if (nn_rule_at(i)->depiction.sign == NN_SHOW_COLOURED_LINE)
            styles[count++] = nn_style_of_line(&nn_rule_at(i)->depiction);
    for (const struct nn_style *style = styles; style < styles + count; style++) {
        assert_true(style->name && (style->fill || style->stroke) && !style->stroke == !style->width);
        for (const struct nn_style *other = styles; other < style; other++)
            assert_string_not_equal(style->name, other->name);
    }
}

static bool has_border_at(const struct nn_drawing *drawing, float x, float y) {
    for (size_t i = 0; i < drawing->element_count; i++) {
        const struct nn_element *element = &drawing->elements[i];
        const struct nn_point *ends = drawing->points + element->first_point;
        if (element->part == NN_BORDER && element->form == NN_STROKES && ends[0].x <= x && x <= ends[1].x &&
            ends[0].y <= y && y <= ends[1].y)
            return true;
    }
    return false;
}

static void check_grid(const nonet_puzzle *puzzle, const uint8_t *digits) {
    struct nn_drawing drawing = drawn((struct nn_scene){.puzzle = puzzle, .digits = digits});
    const struct nn_geometry *geometry = &puzzle->geometry;
    assert_int_equal(count_of(&drawing, NN_GIVEN) + count_of(&drawing, NN_FOUND), geometry->cell_count);
    for (const struct nn_element *at = drawing.elements; at < drawing.elements + drawing.element_count; at++) {
        if (!at->digit)
            continue;
        const struct nn_cell *cell = &puzzle->cells[at->cell];
        struct nn_point point = drawing.points[at->first_point];
        int row = (int)point.y / NN_CELL, column = (int)point.x / NN_CELL;
        assert_int_equal(nn_cell_at(geometry, row, column), at->cell);
        assert_int_equal(at->text[0], NN_STANDARD_SYMBOLS[digits[at->cell] - 1]);
        assert_int_equal(at->part, cell->given ? NN_GIVEN : NN_FOUND);
        int left = nn_cell_at(geometry, row, column - 1), above = nn_cell_at(geometry, row - 1, column);
        if (left != NN_NO_CELL)
            assert_int_equal(has_border_at(&drawing, column * NN_CELL, point.y),
                             puzzle->cells[left].region != cell->region);
        if (above != NN_NO_CELL)
            assert_int_equal(has_border_at(&drawing, point.x, row * NN_CELL),
                             puzzle->cells[above].region != cell->region);
    }
    nn_drawing_free(&drawing);
}

static void digits_and_borders_are_in_place_at_every_size(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int rows = 1; rows <= NONET_MAX_SIZE; rows++)
        for (int columns = (rows + 3) / rows; rows * columns <= NONET_MAX_SIZE; columns++) {
            nonet_puzzle *puzzle = empty_puzzle(rows, columns);
            uint8_t digits[NONET_MAX_CELLS];
            random_grid(&seed, rows, columns, digits);
            give_random_cells(&seed, puzzle, digits, 40);
            check_grid(puzzle, digits);
            bend_regions(&seed, puzzle, digits);
            check_grid(puzzle, digits);
            nonet_puzzle_free(puzzle);
        }
}

static void digits_and_borders_are_in_place_on_overlapping_grids(void **state) {
    (void)state;
    uint64_t seed = 5;
    for (int layout = 0; layout < OVERLAPPING_LAYOUTS; layout++) {
        uint8_t digits[NN_MAX_CELLS];
        nonet_puzzle *puzzle = overlapping_puzzle(layout, digits);
        give_random_cells(&seed, puzzle, digits, 40);
        check_grid(puzzle, digits);
        nonet_puzzle_free(puzzle);
    }
}

static void entries_marks_and_notes_are_told_from_givens(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    puzzle->cells[2].entry = 4;
    puzzle->cells[3].notes = nn_digit(2) | nn_digit(6);
    struct nn_drawing drawing = drawn((struct nn_scene){.puzzle = puzzle});
    assert_int_equal(part_of(&drawing, 2, 4), NN_ENTRY);
    assert_int_equal(count_of(&drawing, NN_NOTE), 2);
    assert_int_equal(count_of(&drawing, NN_CANDIDATE), 0);
    assert_null(drawing.caption);
    nn_drawing_free(&drawing);

    puzzle->cells[3].candidates &= ~nn_digit(2);
    drawing = drawn((struct nn_scene){.puzzle = puzzle});
    for (int digit = 1; digit <= 9; digit++)
        assert_int_equal(part_of(&drawing, 3, digit), digit == 6 ? NN_CANDIDATE : NN_PAPER);
    assert_int_equal(part_of(&drawing, 5, 2), NN_CANDIDATE);
    nn_drawing_free(&drawing);
    nonet_puzzle_free(puzzle);
}

static void regions_that_borders_cannot_show_are_written(void **state) {
    (void)state;
    nonet_puzzle *puzzle = empty_puzzle(2, 2);
    puzzle->cells[0].region = 3;
    puzzle->cells[15].region = NONET_NO_REGION;
    struct nn_drawing drawing = drawn((struct nn_scene){.puzzle = puzzle});
    assert_true(says(&drawing, "One region: r1c1 r3c3 r3c4 r4c3.\nIn no region: r4c4.\n"));
    nn_drawing_free(&drawing);
    nonet_puzzle_free(puzzle);
}

/* ---- Clues ---- */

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
    struct nn_drawing drawing = drawn((struct nn_scene){.puzzle = puzzle});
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
    struct nn_drawing drawing = drawn((struct nn_scene){.puzzle = puzzle});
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

static void check_points(struct nn_drawing drawing, enum nn_part part, const int *expected, size_t count) {
    const struct nn_element *element = first_of(&drawing, part);
    assert_int_equal(2 * element->point_count, count);
    for (size_t i = 0; i < count / 2; i++) {
        assert_int_equal(lroundf(drawing.points[element->first_point + i].x), expected[2 * i]);
        assert_int_equal(lroundf(drawing.points[element->first_point + i].y), expected[2 * i + 1]);
    }
    nn_drawing_free(&drawing);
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

static void dots_keep_their_colours_in_every_theme(void **state) {
    (void)state;
    for (int theme = 0; theme < NN_THEME_COUNT; theme++) {
        uint32_t white = nn_style_of(NN_WHITE_DOT)->fill[theme], black = nn_style_of(NN_BLACK_DOT)->fill[theme];
        assert_true(white == 0xffffff && black < 0x202020);
        assert_int_equal(nn_style_of(NN_BLACK_DOT)->stroke[theme], white);
        assert_int_equal(nn_style_of(NN_BLACK_DOT_LABEL)->fill[theme], white);
        assert_int_equal(nn_style_of(NN_WHITE_DOT_LABEL)->fill[theme], black);
    }
}

static void regions_are_numbered_as_sentences_name_them(void **state) {
    (void)state;
    nonet_puzzle *puzzle = small_puzzle("jigsaw:1112122233443344"), *plain = small_puzzle("diagonal");
    struct nn_drawing drawing = drawn((struct nn_scene){.puzzle = puzzle, .has_region_numbers = true});
    assert_int_equal(count_of(&drawing, NN_REGION_NUMBER), 4);
    for (int region = 0; region < 4; region++) {
        const struct nn_element *number = first_of(&drawing, NN_REGION_NUMBER) + region;
        struct nn_point at = drawing.points[number->first_point];
        assert_int_equal(puzzle->cells[(int)at.y / NN_CELL * 4 + (int)at.x / NN_CELL].region, region);
        assert_int_equal(number->text[0], '1' + region);
    }
    nn_drawing_free(&drawing);
    drawing = drawn((struct nn_scene){.puzzle = plain, .has_region_numbers = true});
    assert_int_equal(count_of(&drawing, NN_REGION_NUMBER), 0);
    nn_drawing_free(&drawing);
    nonet_puzzle_free(plain);
    nonet_puzzle_free(puzzle);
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
    struct nn_drawing drawing = drawn((struct nn_scene){.puzzle = puzzle});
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
    struct nn_drawing drawing = drawn((struct nn_scene){.puzzle = puzzle});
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
    struct nn_drawing drawing = drawn((struct nn_scene){.puzzle = puzzle});
    assert_string_equal(first_of(&drawing, NN_LABEL)[0].text, "R");
    assert_string_equal(first_of(&drawing, NN_LABEL)[1].text, "W4");
    assert_true(says(&drawing, "line (R)") && says(&drawing, "(W) differ by at least 5, or by at least the"));
    nn_drawing_free(&drawing);
    nonet_puzzle_free(puzzle);
}

/* ---- Steps ---- */

struct solve {
    nonet_puzzle *puzzle;
    struct nn_model model;
    struct nn_position position;
};

static int begin_solve(void **state) {
    static struct solve solve;
    solve.puzzle = puzzle_from_text(EASY_PUZZLE);
    assert_ok(nn_model_build(solve.puzzle, &solve.model));
    solve.position =
        (struct nn_position){.puzzle = solve.puzzle, .model = &solve.model, .keeps_candidates = true};
    for (int cell = 0; cell < 81; cell++) {
        solve.position.digits[cell] = solve.puzzle->cells[cell].given;
        solve.position.candidates[cell] = nn_allowed(solve.puzzle, cell);
    }
    *state = &solve;
    return 0;
}

static int end_solve(void **state) {
    struct solve *solve = *state;
    nn_model_free(&solve->model);
    nonet_puzzle_free(solve->puzzle);
    return 0;
}

static const struct nn_reason reason = {NN_PLACEMENT, "hidden-single",
                                        "In {unit}, only {cells} can be {digits}."};

static char *svg_of(struct nn_scene scene) {
    struct nn_text text = {0};
    nn_put_svg(&text, &scene);
    nn_put_char(&text, '\0');
    return text.bytes;
}

static void a_step_looks_the_same_before_and_after(void **state) {
    struct solve *solve = *state;
    const struct nn_effect effects[] = {{40, nn_digit(5), true}, {2, nn_digit(1) | nn_digit(9), false}};
    struct nn_step step = {.reason = &reason,
                           .unit = &solve->model.constraints[22],
                           .cells = (int32_t[]){40},
                           .cell_count = 1,
                           .digits = nn_digit(5),
                           .effects = effects,
                           .effect_count = 2};
    struct nn_scene scene = {.position = &solve->position, .step = &step};
    struct nn_drawing drawing = drawn(scene);
    assert_int_equal(part_of(&drawing, 40, 5), NN_PLACED);
    assert_int_equal(part_of(&drawing, 40, 4), NN_PAPER);
    assert_int_equal(part_of(&drawing, 2, 9), NN_REMOVED);
    assert_int_equal(part_of(&drawing, 2, 4), NN_CANDIDATE);
    assert_int_equal(count_of(&drawing, NN_STRIKE), 2);
    assert_string_equal(drawing.caption, "In box 5, only r5c5 can be 5.\n");
    check_points(drawing, NN_PATTERN_UNIT, LIST(600, 300, 600, 600, 300, 600, 300, 300));

    char *before = svg_of(scene);
    solve->position.digits[40] = 5;
    solve->position.candidates[40] = nn_digit(5);
    solve->position.candidates[2] &= ~effects[1].digits;
    char *after = svg_of(scene);
    assert_string_equal(before, after);
    free(before);
    free(after);

    scene.omits_sentence = true;
    drawing = drawn(scene);
    assert_null(drawing.caption);
    nn_drawing_free(&drawing);
}

static void a_chain_shows_roles_and_links_by_shape(void **state) {
    struct solve *solve = *state;
    solve->position.keeps_candidates = false;
    const nonet_highlight highlights[] = {{2, nn_digit(1), NONET_PART},
                                          {7, nn_digit(1) | nn_digit(2), NONET_COUNTERPART},
                                          {29, nn_digit(2), NONET_FIN}};
    const nonet_link links[] = {{2, 1, 7, 1, true}, {7, 1, 7, 2, false}, {7, 2, CELL(4, 8), 2, true}};
    const struct nn_constraint *units[] = {&solve->model.constraints[0], &solve->model.constraints[16]};
    struct nn_step step = {.reason = &reason,
                           .text = "A chain.",
                           .effects = &(struct nn_effect){2, 1, true},
                           .effect_count = 1,
                           .figure =
                               &(struct nn_figure){units, highlights, links, 2, 3, 3, .focus_cell = NULL}};
    struct nn_drawing drawing = drawn((struct nn_scene){.position = &solve->position, .step = &step});
    assert_int_equal(count_of(&drawing, NN_PATTERN_UNIT), 2);
    assert_int_equal(count_of(&drawing, NN_SECOND_HIGHLIGHT), 2);
    assert_true(first_of(&drawing, NN_HIGHLIGHT)->size > 4 * first_of(&drawing, NN_SECOND_HIGHLIGHT)->size);
    assert_int_equal(first_of(&drawing, NN_FIN_HIGHLIGHT)->form, NN_LOOPS);
    assert_int_equal(count_of(&drawing, NN_STRONG_LINK), 2);
    assert_int_equal(count_of(&drawing, NN_WEAK_LINK), 1);
    assert_int_equal(count_of(&drawing, NN_LINK_HEAD), 3);
    assert_true(nn_style_of(NN_WEAK_LINK)->dash && !nn_style_of(NN_STRONG_LINK)->dash);
    /* The placed digit stays small, since a link starts at it; and only what the step names is shown. */
    assert_true(first_of(&drawing, NN_PLACED)->size < 30);
    assert_int_equal(part_of(&drawing, CELL(4, 8), 2), NN_HIGHLIGHTED);
    assert_int_equal(count_of(&drawing, NN_CANDIDATE), 0);
    assert_true(says(&drawing, "A chain.\nSolid arrow"));
    nn_drawing_free(&drawing);
}

/* ---- SVG ---- */

static void a_caption_stays_text_and_is_broken_into_lines(void **state) {
    struct solve *solve = *state;
    char words[400] = "<b> & \xff\x01 \xe6\x95\xb0 ";
    memset(words + strlen(words), 'x', 200);
    char *svg =
        svg_of((struct nn_scene){.position = &solve->position, .step = &(struct nn_step){.text = words}});
    const char *caption = strstr(svg, ">&#60;b&#62; &#38; ?? \xe6\x95\xb0</text>");
    assert_non_null(caption);
    size_t letters = 0, lines = 0;
    for (const char *at = caption; (at = strstr(at + 1, ">x")); lines++)
        letters += strspn(at + 1, "x");
    assert_int_equal(letters, 200);
    assert_true(lines > 2);
    free(svg);
}

static void a_theme_restyles_every_class(void **state) {
    (void)state;
    struct nn_text text = {0};
    nn_put_svg_theme(&text, NONET_DARK);
    nn_put_char(&text, '\0');
    assert_non_null(strstr(text.bytes, ".nonet .paper { fill: #16181d; }\n"));
    assert_non_null(strstr(text.bytes, ".nonet .border { stroke: #e9ebef; }\n"));
    nn_text_free(&text);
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

#define STEP_TEST(name) cmocka_unit_test_setup_teardown(name, begin_solve, end_solve)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_has_a_look_and_a_name_of_its_own),
        cmocka_unit_test(digits_and_borders_are_in_place_at_every_size),
        cmocka_unit_test(entries_marks_and_notes_are_told_from_givens),
        cmocka_unit_test(regions_that_borders_cannot_show_are_written),
        cmocka_unit_test(no_clue_is_dropped),
        cmocka_unit_test(mixed_clues_stay_within_the_drawing),
        cmocka_unit_test(an_ordinary_clue_of_every_rule_is_drawn_and_explained),
        cmocka_unit_test(a_clue_whose_picture_would_mislead_is_written),
        cmocka_unit_test(a_cage_has_a_neck_where_its_pieces_touch),
        cmocka_unit_test(dots_keep_their_colours_in_every_theme),
        cmocka_unit_test(regions_are_numbered_as_sentences_name_them),
        cmocka_unit_test(clues_stand_where_they_belong),
        cmocka_unit_test(digits_and_borders_are_in_place_on_overlapping_grids),
        cmocka_unit_test(overlapping_grids_have_one_outline_and_room_in_their_gaps),
        cmocka_unit_test(thin_lines_lie_on_thick_ones),
        cmocka_unit_test(lines_of_two_kinds_differ_without_colour),
        STEP_TEST(a_step_looks_the_same_before_and_after),
        STEP_TEST(a_chain_shows_roles_and_links_by_shape),
        STEP_TEST(a_caption_stays_text_and_is_broken_into_lines),
        cmocka_unit_test(a_theme_restyles_every_class),
        cmocka_unit_test(failed_allocations_are_returned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
