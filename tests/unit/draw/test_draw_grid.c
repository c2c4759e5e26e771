/* Drawings of the grid, and the styles of all parts. */
#include "drawings.h"

#include "core/rules/rule.h"

/* ---- Styles ---- */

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

static void a_theme_restyles_every_class(void **state) {
    (void)state;
    struct nn_text text = {0};
    nn_put_svg_theme(&text, NONET_DARK);
    nn_put_char(&text, '\0');
    assert_non_null(strstr(text.bytes, ".nonet .paper { fill: #16181d; }\n"));
    assert_non_null(strstr(text.bytes, ".nonet .border { stroke: #e9ebef; }\n"));
    nn_text_free(&text);
}

/* ---- Cells and borders ---- */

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
    struct nn_drawing drawing = drawn((struct nn_puzzle_scene){.puzzle = puzzle, .digits = digits});
    const struct nn_geometry *geometry = &puzzle->geometry;
    assert_int_equal(count_of(&drawing, NN_GIVEN) + count_of(&drawing, NN_FOUND), geometry->cell_count);
    for (const struct nn_element *at = drawing.elements; at < drawing.elements + drawing.element_count; at++) {
        if (!at->digit)
            continue;
        const struct nn_cell *cell = &puzzle->cells[at->cell];
        struct nn_point point = drawing.points[at->first_point];
        int row = (int)point.y / NN_CELL, column = (int)point.x / NN_CELL;
        assert_int_equal(nn_cell_at(geometry, row, column), at->cell);
        assert_int_equal(at->text[0], NONET_STANDARD_SYMBOLS[digits[at->cell] - 1]);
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
    struct nn_drawing drawing = drawn((struct nn_puzzle_scene){.puzzle = puzzle});
    assert_int_equal(part_of(&drawing, 2, 4), NN_ENTRY);
    assert_int_equal(count_of(&drawing, NN_NOTE), 2);
    assert_int_equal(count_of(&drawing, NN_CANDIDATE), 0);
    assert_null(drawing.caption);
    nn_drawing_free(&drawing);

    puzzle->cells[3].candidates &= ~nn_digit(2);
    drawing = drawn((struct nn_puzzle_scene){.puzzle = puzzle});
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
    struct nn_drawing drawing = drawn((struct nn_puzzle_scene){.puzzle = puzzle});
    assert_true(says(&drawing, "One region: r1c1 r3c3 r3c4 r4c3.\nIn no region: r4c4.\n"));
    nn_drawing_free(&drawing);
    nonet_puzzle_free(puzzle);
}

static void regions_are_numbered_as_sentences_name_them(void **state) {
    (void)state;
    nonet_puzzle *puzzle = small_puzzle("jigsaw:1112122233443344"), *plain = small_puzzle("diagonal");
    struct nn_drawing drawing = drawn((struct nn_puzzle_scene){.puzzle = puzzle, .has_region_numbers = true});
    assert_int_equal(count_of(&drawing, NN_REGION_NUMBER), 4);
    for (int region = 0; region < 4; region++) {
        const struct nn_element *number = first_of(&drawing, NN_REGION_NUMBER) + region;
        struct nn_point at = drawing.points[number->first_point];
        assert_int_equal(puzzle->cells[(int)at.y / NN_CELL * 4 + (int)at.x / NN_CELL].region, region);
        assert_int_equal(number->text[0], '1' + region);
    }
    nn_drawing_free(&drawing);
    drawing = drawn((struct nn_puzzle_scene){.puzzle = plain, .has_region_numbers = true});
    assert_int_equal(count_of(&drawing, NN_REGION_NUMBER), 0);
    nn_drawing_free(&drawing);
    nonet_puzzle_free(plain);
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_has_a_look_and_a_name_of_its_own),
        cmocka_unit_test(dots_keep_their_colours_in_every_theme),
        cmocka_unit_test(a_theme_restyles_every_class),
        cmocka_unit_test(digits_and_borders_are_in_place_at_every_size),
        cmocka_unit_test(digits_and_borders_are_in_place_on_overlapping_grids),
        cmocka_unit_test(entries_marks_and_notes_are_told_from_givens),
        cmocka_unit_test(regions_that_borders_cannot_show_are_written),
        cmocka_unit_test(regions_are_numbered_as_sentences_name_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
