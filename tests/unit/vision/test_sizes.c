/* Grids of other sizes and shapes, drawn here with the digits of grid.pgm. */
#include "base/array.h"
#include "flat.h"
#include "vision/picture.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 16 };

static struct flat flat;

struct style {
    int width, height; /* Of a cell. */
    float scale;       /* Of a digit. */
    int way;           /* As for nn_turned. */
    bool lacks_boxes, has_cages, has_faint_lines, has_dashed_diagonal;
    bool has_turned_marks; /* Where a cage would have its sum. */
    int small_five;        /* The cell that has one, if not 0. */
};

static const struct style plain = {28, 28, .scale = 1.1F};

static int load_digits(void **state) {
    (void)state;
    flat = load_flat();
    return 0;
}

/* The place is in pixels of grid.pgm, from the digit's middle. */
static float grey_of_digit(int digit, float x, float y) {
    if (!digit || fabsf(x) > 8 || fabsf(y) > 9)
        return 255;
    int cell = (int)strcspn(EASY_PUZZLE, (char[]){(char)('0' + digit), '\0'}), row = cell / 9;
    x += (float)(FLAT_MARGIN + cell % 9 * FLAT_CELL) + (FLAT_CELL - 1) / 2.0F;
    y += (float)(FLAT_MARGIN + row * FLAT_CELL) + (FLAT_CELL - 1) / 2.0F;
    const uint8_t *above = &flat.grey[(int)y][(int)x], *below = above + FLAT;
    x -= floorf(x);
    y -= floorf(y);
    return ((float)above[0] * (1 - x) + (float)above[1] * x) * (1 - y) +
           ((float)below[0] * (1 - x) + (float)below[1] * x) * y;
}

/* In a killer, the cages are pairs of cells, laid like bricks. Their outlines are far darker than the lines. */
static bool is_on_outline(const struct style *style, nonet_place place, int x, int y) {
    int along = (place.row + place.column) % 2 * style->width + x, inset = style->width / 10;
    int from_side = along < style->width ? along : 2 * style->width - 1 - along;
    int from_top = y < style->height / 2 ? y : style->height - 1 - y;
    return style->has_cages && (from_side < from_top ? from_side : from_top) == inset && (x + y) % 6 < 4;
}

/* Of a pixel within a cell, which draws its own half of each line. */
static uint8_t grey_in_cell(const nonet_puzzle *puzzle, const struct style *style, int cell, int x, int y) {
    const struct nn_geometry *geometry = &puzzle->geometry;
    nonet_place place = nn_place_of(geometry, cell);
    bool on_side = x == 0 || x == style->width - 1, on_top = y == 0 || y == style->height - 1;
    bool is_bold = (on_side && (place.column + (x > 0)) % geometry->box_columns == 0) ||
                   (on_top && (place.row + (y > 0)) % geometry->box_rows == 0);
    if ((is_bold && !style->lacks_boxes) || is_on_outline(style, place, x, y))
        return 0;
    if (on_side || on_top)
        return style->has_faint_lines ? 250 : style->has_cages ? 210 : 140;
    if (style->has_dashed_diagonal && place.row == place.column && x == y && x % 7 < 4)
        return 170;
    if (style->has_turned_marks && (place.row + place.column) % 2 == 0 && x < 20 && y < 20)
        return (uint8_t)grey_of_digit(cell % 4 + 2, (12 - (float)x) * 1.2F, (12 - (float)y) * 1.2F);
    bool is_small = cell && cell == style->small_five;
    float scale = is_small ? 0.58F * style->scale : style->scale;
    return (uint8_t)grey_of_digit(is_small ? 5 : puzzle->cells[cell].given,
                                  ((float)x - (float)(style->width - 1) / 2) / scale,
                                  ((float)y - (float)(style->height - 1) / 2) / scale);
}

/* The caller frees the pixels. */
static nonet_pixels draw(const nonet_puzzle *puzzle, struct style style) {
    int side = puzzle->geometry.width * (style.width > style.height ? style.width : style.height) + 2 * MARGIN;
    uint8_t *grey = malloc((size_t)side * side);
    assert_non_null(grey);
    memset(grey, 255, (size_t)side * side);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        nonet_place place = nn_place_of(&puzzle->geometry, cell);
        int top = MARGIN + place.row * style.height, left = MARGIN + place.column * style.width;
        for (int y = 0; y < style.height; y++)
            for (int x = 0; x < style.width; x++)
                grey[nn_turned(style.way, side, top + y, left + x)] = grey_in_cell(puzzle, &style, cell, x, y);
    }
    return NONET_PIXELS(.pixels = grey, .width = side, .height = side, .channels = 1);
}

/* NULL if it is refused. */
static nonet_picture *photograph(const nonet_puzzle *puzzle, struct style style, const nonet_puzzle *rules) {
    nonet_pixels pixels = draw(puzzle, style);
    pixels.rules = rules;
    nonet_picture *picture;
    nonet_status status = nonet_read_pixels(&pixels, &picture, NULL);
    assert_int_equal(status, picture ? NONET_OK : NONET_ESYNTAX);
    free((void *)pixels.pixels);
    return picture;
}

static void assert_reads_back(const nonet_puzzle *puzzle, struct style style) {
    nonet_picture *picture = photograph(puzzle, style, NULL);
    assert_non_null(picture);
    assert_int_equal(picture->page.count, 1);
    const nonet_puzzle *read = nonet_picture_puzzle(picture, 0);
    assert_int_equal(nn_cell_count(read), nn_cell_count(puzzle));
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        assert_int_equal(read->cells[cell].given, puzzle->cells[cell].given);
        assert_int_equal(read->cells[cell].region, puzzle->cells[cell].region);
    }
    nonet_picture_free(picture);
}

static void reads_each_shape_of_box_from_its_lines_or_its_digits(void **state) {
    (void)state;
    static const int boxes[][2] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}};
    uint64_t seed = 1;
    for (size_t i = 0; i < 2 * COUNT_OF(boxes); i++) {
        int rows = boxes[i / 2][0], columns = boxes[i / 2][1];
        nonet_puzzle *puzzle = random_puzzle(&seed, rows, columns, rows * columns * rows * columns * 2 / 3);
        struct style style = plain;
        style.lacks_boxes = i % 2;
        style.way = (int)i / 2 % 4;
        assert_reads_back(puzzle, style);
        nonet_puzzle_free(puzzle);
    }
}

static void does_not_choose_between_boxes_that_both_fit(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text("...13..2.......5.1.4.6..6.....3....5"), *tall = empty_puzzle(3, 2);
    struct style style = plain;
    style.lacks_boxes = true;
    nonet_picture *picture = photograph(puzzle, style, NULL);
    assert_non_null(strstr(nonet_puzzle_unread(nonet_picture_puzzle(picture, 0), 0)->text, "shows no boxes"));
    assert_non_null(nonet_picture_warning(picture, 0, 0));
    nonet_picture_free(picture);

    picture = photograph(puzzle, style, tall);
    assert_null(nonet_puzzle_unread(nonet_picture_puzzle(picture, 0), 0));
    assert_int_equal(nonet_picture_puzzle(picture, 0)->geometry.box_rows, 3);
    nonet_picture_free(picture);
    nonet_puzzle_free(tall);
    nonet_puzzle_free(puzzle);
}

static void gives_other_sizes_the_rules_of_the_whole_grid(void **state) {
    (void)state;
    uint64_t seed = 1;
    nonet_puzzle *puzzle = random_variant(&seed, 2, 3, "diagonal", 60), *rules = empty_puzzle(3, 3);
    assert_ok(nonet_puzzle_add_rules(rules, "diagonal,killer:10:r9c8:r9c9", NULL));
    nonet_picture *picture = photograph(puzzle, plain, rules);
    assert_int_equal(nonet_picture_puzzle(picture, 0)->clue_count, 1);
    assert_string_equal(nonet_puzzle_rule(nonet_picture_puzzle(picture, 0), 0, NULL, NULL, NULL, NULL),
                        "diagonal");
    nonet_picture_free(picture);
    nonet_puzzle_free(rules);
    nonet_puzzle_free(puzzle);
}

static void joins_the_grids_of_a_samurai(void **state) {
    (void)state;
    uint8_t digits[NN_READ_CELLS];
    uint64_t seed = 1;
    nonet_puzzle *puzzle = overlapping_puzzle(SAMURAI, digits);
    give_random_cells(&seed, puzzle, digits, 30);
    assert_reads_back(puzzle, (struct style){22, 22, 0.9F, .way = 1, .lacks_boxes = true});
    nonet_puzzle_free(puzzle);
}

/* One of its grids could have one solution, and be answered as if it were all. */
static void takes_no_grid_out_of_a_butterfly(void **state) {
    (void)state;
    uint8_t digits[NN_READ_CELLS];
    uint64_t seed = 1;
    nonet_puzzle *puzzle = overlapping_puzzle(BUTTERFLY, digits);
    give_random_cells(&seed, puzzle, digits, 60);
    assert_null(photograph(puzzle, plain, NULL));
    nonet_puzzle_free(puzzle);
}

static void finds_a_4x4_by_its_boxes(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text(".3424.132.....24");
    assert_reads_back(puzzle, (struct style){100, 100, 2.8F, .has_faint_lines = true});
    nonet_puzzle_free(puzzle);
}

static void turns_two_grids_that_share_a_corner(void **state) {
    (void)state;
    struct nn_geometry geometry;
    assert_ok(nn_overlap_grids(&geometry, 3, 3, (nonet_place[]){{0, 0}, {6, 6}}, 2, NULL));
    for (int way = 0; way < 8; way++) {
        struct nn_geometry turned = nn_turned_geometry(&geometry, way);
        for (int place = 0; place < 15 * 15; place++) {
            int source = nn_turned(way, 15, place / 15, place % 15);
            assert_int_equal(nn_cell_at(&turned, place / 15, place % 15) == NN_NO_CELL,
                             nn_cell_at(&geometry, source / 15, source % 15) == NN_NO_CELL);
        }
    }
}

static void reads_wide_cells_and_small_digits(void **state) {
    (void)state;
    static const struct style styles[] = {{50, 24, .scale = 1},
                                          {64, 20, .scale = 0.8F},
                                          {50, 24, 1, .way = 1},
                                          {24, 44, .scale = 1},
                                          {52, 52, .scale = 1}};
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    for (size_t i = 0; i < COUNT_OF(styles); i++)
        assert_reads_back(puzzle, styles[i]);
    nonet_puzzle_free(puzzle);
}

static void keeps_the_mesh_between_the_outlines_of_cages(void **state) {
    (void)state;
    enum { CELL = 44 };
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    nonet_picture *picture = photograph(puzzle, (struct style){CELL, CELL, 1.3F, .has_cages = true}, NULL);
    assert_non_null(picture);
    for (int row = 1; row < 9; row++)
        for (int column = 1; column < 9; column++) {
            nn_spot truth = {(float)(MARGIN + column * CELL), (float)(MARGIN + row * CELL)};
            assert_true(nn_norm(picture->page.grids->mesh.at[row][column] - truth) < 0.05F * CELL);
        }
    for (int cell = 0; cell < 81; cell++)
        assert_int_equal(nn_placed(picture->page.grids->puzzle, cell), puzzle->cells[cell].given);
    nonet_picture_free(picture);
    nonet_puzzle_free(puzzle);
}

static void lets_no_marks_turn_upright_digits(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    assert_reads_back(puzzle, (struct style){54, 54, 1.6F, .has_cages = true, .has_turned_marks = true});
    nonet_puzzle_free(puzzle);
}

static void takes_a_small_five_for_a_note(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    int cell = (int)strcspn(EASY_PUZZLE, ".");
    nonet_picture *picture = photograph(puzzle, (struct style){40, 40, 1.75F, .small_five = cell}, NULL);
    assert_int_equal(nn_placed(nonet_picture_puzzle(picture, 0), cell), 0);
    assert_int_equal(nonet_picture_puzzle(picture, 0)->cells[cell].notes, nn_digit(5));
    nonet_picture_free(picture);
    nonet_puzzle_free(puzzle);
}

static void sees_a_faint_dashed_diagonal(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    nonet_picture *picture =
        photograph(puzzle, (struct style){56, 56, 1.5F, .has_dashed_diagonal = true}, NULL);
    const nonet_puzzle *read = nonet_picture_puzzle(picture, 0);
    assert_int_equal(read->clue_count, 1);
    assert_string_equal(nonet_puzzle_rule(read, 0, NULL, NULL, NULL, NULL), "diagonal-");
    nonet_picture_free(picture);
    nonet_puzzle_free(puzzle);
}

/* Digits at random; a corner of a 9x9 grid; and a Latin square of a size that has no boxes. */
static void takes_no_table_for_a_small_sudoku(void **state) {
    (void)state;
    struct style style = plain;
    style.lacks_boxes = true;
    uint64_t seed = 1;
    uint8_t digits[81];
    random_grid(&seed, 3, 3, digits);
    nonet_puzzle *tables[] = {empty_puzzle(2, 3), empty_puzzle(2, 3), empty_puzzle(1, 5)};
    add_random_givens(&seed, tables[0], 36);
    for (int cell = 0; cell < 36; cell++)
        tables[1]->cells[cell].given = digits[cell / 6 * 9 + cell % 6];
    for (int cell = 0; cell < 25; cell++)
        tables[2]->cells[cell].given = (uint8_t)((cell + cell / 5) % 5 + 1);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        assert_null(photograph(tables[i], style, NULL));
        nonet_puzzle_free(tables[i]);
    }
}

static nonet_status read_once(void *pixels) {
    nonet_picture *picture;
    nonet_status status = nonet_read_pixels(pixels, &picture, NULL);
    nonet_picture_free(picture);
    return status;
}

static void survives_each_failed_allocation(void **state) {
    (void)state;
    uint64_t seed = 1;
    nonet_puzzle *puzzle = random_puzzle(&seed, 3, 2, 20);
    nonet_pixels pixels = draw(puzzle, (struct style){20, 20, 0.8F, .lacks_boxes = true});
    fail_each_allocation(read_once, &pixels);
    free((void *)pixels.pixels);
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_each_shape_of_box_from_its_lines_or_its_digits),
        cmocka_unit_test(does_not_choose_between_boxes_that_both_fit),
        cmocka_unit_test(gives_other_sizes_the_rules_of_the_whole_grid),
        cmocka_unit_test(joins_the_grids_of_a_samurai),
        cmocka_unit_test(takes_no_grid_out_of_a_butterfly),
        cmocka_unit_test(finds_a_4x4_by_its_boxes),
        cmocka_unit_test(turns_two_grids_that_share_a_corner),
        cmocka_unit_test(reads_wide_cells_and_small_digits),
        cmocka_unit_test(keeps_the_mesh_between_the_outlines_of_cages),
        cmocka_unit_test(lets_no_marks_turn_upright_digits),
        cmocka_unit_test(takes_a_small_five_for_a_note),
        cmocka_unit_test(sees_a_faint_dashed_diagonal),
        cmocka_unit_test(takes_no_table_for_a_small_sudoku),
        cmocka_unit_test(survives_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, load_digits, NULL);
}
