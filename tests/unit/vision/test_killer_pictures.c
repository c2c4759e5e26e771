/* Reading killers: from pictures that are painted here, and from evidence that is made up. */
#include "base/array.h"
#include "flat.h"
#include "vision/clues/clues.h"
#include "vision/clues/killer.h"
#include "vision/clues/regions.h"
#include "vision/picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A killer without givens. No sum has a 0, which grid.pgm lacks. */
static const char CAGES[] = "aaabcc"
                            "defbgc"
                            "defhgg"
                            "iihhhj"
                            "ikkllj"
                            "mmmmlj";
static const int SUMS[] = {12, 5, 11, 9, 6, 9, 8, 15, 8, 12, 11, 9, 11};
static const char SOLUTION[] = "561432324156645321132645456213213564";
enum { SIDE = 6, CELLS = SIDE * SIDE };

static int first_cell_of(int cage) { return (int)(strchr(CAGES, 'a' + cage) - CAGES); }

static void assert_has_the_cages(const nonet_puzzle *puzzle) {
    assert_int_equal(puzzle->clue_count, COUNT_OF(SUMS));
    for (size_t cage = 0; cage < COUNT_OF(SUMS); cage++) {
        const struct nn_clue *clue = &puzzle->clues[cage];
        int size = 0;
        for (int cell = 0; cell < CELLS; cell++)
            if (CAGES[cell] == (char)('a' + cage))
                assert_int_equal(clue->cells[size++], cell);
        assert_int_equal(clue->cell_count, size);
        assert_int_equal(clue->value_count, 1);
        assert_int_equal(clue->values[0], SUMS[cage]);
    }
}

/* ---- Pictures ---- */

enum { CELL = 60, MARGIN = 12, WIDTH = SIDE * CELL + 2 * MARGIN, INSET = 6 };

struct style {
    bool is_shaded, is_dark, has_sums_at_bottom;
    int way;       /* As for nn_turned. */
    int first_sum; /* In place of the right one, if not 0. Below 0 there is none. */
};

struct page {
    uint8_t grey[WIDTH * WIDTH];
    struct style style;
};

static void put(struct page *page, int x, int y, int grey) {
    page->grey[nn_turned(page->style.way, WIDTH, MARGIN + y, MARGIN + x)] =
        (uint8_t)(page->style.is_dark ? 255 - grey : grey);
}

static bool is_in_cage(int x, int y, char cage) {
    return x >= 0 && y >= 0 && x < SIDE * CELL && y < SIDE * CELL && CAGES[y / CELL * SIDE + x / CELL] == cage;
}

static bool is_deep_in_cage(int x, int y, int depth, char cage) {
    return is_in_cage(x - depth, y - depth, cage) && is_in_cage(x + depth, y - depth, cage) &&
           is_in_cage(x - depth, y + depth, cage) && is_in_cage(x + depth, y + depth, cage);
}

static int ground_at(const struct style *style, int x, int y) {
    return style->is_shaded ? 255 - (CAGES[y / CELL * SIDE + x / CELL] - 'a') * 5 % 13 * 8 : 255;
}

static int grey_at(const struct style *style, int x, int y) {
    if ((x + 2) % (3 * CELL) < 4 || (y + 2) % (2 * CELL) < 4)
        return 0;
    if (x % CELL == 0 || y % CELL == 0)
        return 70;
    char cage = CAGES[y / CELL * SIDE + x / CELL];
    bool is_outline = is_deep_in_cage(x, y, INSET, cage) && !is_deep_in_cage(x, y, INSET + 1, cage);
    return is_outline && !style->is_shaded && (x + y) % 8 < 5 ? 30 : ground_at(style, x, y);
}

static void paint_sum(struct page *page, int cell, int sum) {
    enum { GLYPH_WIDTH = 12, GLYPH_HEIGHT = 18 };
    struct flat flat = load_flat();
    char text[12];
    int width = GLYPH_WIDTH * snprintf(text, sizeof text, "%d", sum);
    int left = cell % SIDE * CELL + (page->style.has_sums_at_bottom ? CELL - 3 - width : 3);
    int top = cell / SIDE * CELL + (page->style.has_sums_at_bottom ? CELL - 3 - GLYPH_HEIGHT : 3);
    for (int x = 0; x < width; x++) {
        int source = (int)strcspn(EASY_PUZZLE, (char[]){text[x / GLYPH_WIDTH], '\0'});
        for (int y = 0; y < GLYPH_HEIGHT; y++)
            put(page, left + x, top + y,
                flat.grey[15 + source / 9 * FLAT_CELL + y][18 + source % 9 * FLAT_CELL + x % GLYPH_WIDTH] *
                    ground_at(&page->style, left, top) / 255);
    }
}

static struct page *paint(struct style style) {
    struct page *page = malloc(sizeof *page);
    assert_non_null(page);
    page->style = style;
    memset(page->grey, style.is_dark ? 0 : 255, sizeof page->grey);
    for (int y = -2; y < SIDE * CELL + 2; y++)
        for (int x = -2; x < SIDE * CELL + 2; x++)
            put(page, x, y, grey_at(&style, x, y));
    for (int cage = style.first_sum < 0; cage < (int)COUNT_OF(SUMS); cage++)
        paint_sum(page, first_cell_of(cage), cage || !style.first_sum ? SUMS[cage] : style.first_sum);
    return page;
}

static nonet_picture *read_in_style(struct style style) {
    struct page *page = paint(style);
    nonet_picture *picture;
    assert_ok(nonet_read_pixels(
        &NONET_PIXELS(.pixels = page->grey, .width = WIDTH, .height = WIDTH, .channels = 1), &picture, NULL));
    free(page);
    return picture;
}

static void reads_a_killer_in_any_style(void **state) {
    static const struct style styles[] = {{.way = 0},
                                          {.way = 1},
                                          {.way = 2},
                                          {.way = 4},
                                          {.is_dark = true},
                                          {.is_shaded = true},
                                          {.is_shaded = true, .has_sums_at_bottom = true, .way = 3}};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        nonet_picture *picture = read_in_style(styles[i]);
        assert_has_the_cages(nonet_picture_puzzle(picture, 0));
        assert_null(nonet_picture_clue_doubt(picture, 0, 0));
        uint8_t digits[CELLS];
        assert_ok(nonet_solve(*state, nonet_picture_puzzle(picture, 0), NULL, digits, &NONET_RESULT, NULL));
        for (int cell = 0; cell < CELLS; cell++)
            assert_int_equal('0' + digits[cell], SOLUTION[cell]);
        nonet_picture_free(picture);
    }
}

static void the_total_gives_a_missing_sum(void **state) {
    (void)state;
    nonet_picture *picture = read_in_style((struct style){.first_sum = -1});
    assert_has_the_cages(nonet_picture_puzzle(picture, 0));
    const nonet_clue_doubt *doubt = nonet_picture_clue_doubt(picture, 0, 0);
    assert_non_null(doubt);
    assert_true(doubt->kind == NONET_DOUBTFUL_SUM && doubt->cell == 0 && doubt->reading == SUMS[0]);
    assert_true(doubt->by_rules && !doubt->changes_answer);
    assert_null(nonet_picture_clue_doubt(picture, 0, 1));
    assert_null(nonet_picture_clue_doubt(picture, 1, 0));
    assert_non_null(strstr(nonet_picture_warning(picture, 0, 0)->message, "fit the rules: the sum at r1c1"));
    nonet_picture_free(picture);
}

/* The first allocations are the reader's and its networks'. The later ones are tried without pixels, below. */
static void survives_a_lack_of_memory(void **state) {
    nonet_picture *picture = read_in_style((struct style){0});
    struct nn_reading *reading = calloc(1, sizeof *reading);
    assert_non_null(reading);
    for (size_t nth = 1; nth <= 6; nth++) {
        *reading = (struct nn_reading){.geometry = nn_one_grid(3, 2),
                                       .symbols = "123456",
                                       .mesh = nn_turned_mesh(&picture->page.grids->mesh, 1)};
        struct nn_clues clues = {0};
        fail_allocation(nth);
        assert_int_equal(nn_read_clues(*state, &picture->image, NULL, reading, &clues), NONET_ENOMEM);
        fail_allocation(0);
        nonet_puzzle_free(clues.puzzle);
    }
    free(reading);
    nonet_picture_free(picture);
}

/* ---- Evidence ---- */

struct trial {
    struct nn_reading reading;
    struct nn_survey survey;
    struct nn_sum_reading sums[NN_KILLER_CELLS];
    struct nn_layouts layouts;
    struct nn_clue_doubts doubts;
    int excess;
};

static void show_sum(struct trial *trial, int cell, int sum) {
    trial->sums[cell] = (struct nn_sum_reading){.present = sum ? 9 : -9, .likeliest = sum};
    for (int value = 0; value <= NN_MOST_SUM; value++)
        trial->sums[cell].costs[value] = !value ? INFINITY : value == sum ? 0 : 20;
}

/* The first so many cages show plainly. */
static struct trial *plain_evidence(int cages) {
    struct trial *trial = calloc(1, sizeof *trial);
    assert_non_null(trial);
    nn_list_edges(SIDE, &trial->survey.edges);
    trial->survey.has_scores = true;
    for (int i = 0; i < trial->survey.edges.count; i++) {
        int before = CAGES[trial->survey.edges.at[i].before] - 'a',
            after = CAGES[trial->survey.edges.at[i].after] - 'a';
        float walls[] = {before != after && before < cages ? 9 : -9, before != after && after < cages ? 9 : -9};
        trial->survey.of_edges[i] =
            (struct nn_line_scores){.border = nn_most(walls[0], walls[1]), .walls = {walls[0], walls[1]}};
    }
    for (int cell = 0; cell < CELLS; cell++) {
        int cage = CAGES[cell] - 'a';
        show_sum(trial, cell, cage < cages && cell == first_cell_of(cage) ? SUMS[cage] : 0);
    }
    return trial;
}

static nonet_puzzle *choose(nonet_solver *solver, struct trial *trial) {
    nonet_puzzle *puzzle = empty_puzzle(2, 3);
    struct nn_cage_evidence evidence = {.survey = &trial->survey, .sums = trial->sums, .cue = NN_BY_OUTLINE};
    assert_true(nn_weigh_borders(&evidence, &puzzle->geometry) > 0);
    nn_find_layouts(&evidence, &trial->layouts);
    assert_ok(nn_choose_cages(solver, &trial->reading, &evidence, &trial->layouts, puzzle, &trial->doubts,
                              &trial->excess));
    return puzzle;
}

static void any_one_border_may_be_misread(void **state) {
    for (int edge = 0; edge < 2 * SIDE * (SIDE - 1); edge++) {
        struct trial *trial = plain_evidence(COUNT_OF(SUMS));
        trial->survey.of_edges[edge].border /= -3;
        nonet_puzzle *puzzle = choose(*state, trial);
        assert_has_the_cages(puzzle);
        const nonet_clue_doubt *doubt = trial->doubts.at;
        assert_true(doubt->kind == NONET_DOUBTFUL_CAGE_BORDER && doubt->by_rules);
        assert_int_equal(doubt->other_cell, trial->survey.edges.at[edge].after);
        nonet_puzzle_free(puzzle);
        free(trial);
    }
}

static void a_plain_sum_makes_a_cage_whose_outline_is_unclear(void **state) {
    struct trial *trial = plain_evidence(COUNT_OF(SUMS));
    for (int i = 0; i < trial->survey.edges.count; i++)
        if (CAGES[trial->survey.edges.at[i].before] == 'a')
            trial->survey.of_edges[i].walls[0] = -1;
    nonet_puzzle *puzzle = choose(*state, trial);
    assert_has_the_cages(puzzle);
    nonet_puzzle_free(puzzle);
    free(trial);
}

static void the_total_mends_an_unclear_sum_but_no_misprint(void **state) {
    for (int is_clear = 0; is_clear < 2; is_clear++) {
        struct trial *trial = plain_evidence(COUNT_OF(SUMS));
        show_sum(trial, 0, SUMS[0] - 1);
        trial->sums[0].costs[SUMS[0]] = is_clear ? 20 : 3;
        nonet_puzzle *puzzle = choose(*state, trial);
        assert_int_equal(puzzle->clues[0].values[0], SUMS[0] - is_clear);
        assert_int_equal(trial->excess, -is_clear);
        assert_int_equal(trial->doubts.count, !is_clear);
        nonet_puzzle_free(puzzle);
        free(trial);
    }
}

static void a_rival_with_another_solution_is_a_doubt(void **state) {
    struct trial *trial = plain_evidence(2);
    trial->sums[0].costs[SUMS[0] - 1] = 2;
    nonet_puzzle *puzzle = choose(*state, trial);
    assert_int_equal(puzzle->clue_count, 2);
    assert_int_equal(trial->doubts.count, 1);
    const nonet_clue_doubt *doubt = trial->doubts.at;
    assert_true(doubt->reading == SUMS[0] && doubt->other_reading == SUMS[0] - 1 && doubt->changes_answer);
    nonet_puzzle_free(puzzle);
    free(trial);
}

static nonet_status choose_once(void *context) {
    struct trial *trial = context;
    struct nn_cage_evidence evidence = {.survey = &trial->survey, .sums = trial->sums, .cue = NN_BY_OUTLINE};
    nonet_solver *solver = NULL;
    nonet_puzzle *puzzle = NULL;
    nonet_status status = nonet_solver_new(NULL, &solver, NULL);
    if (!status)
        status = nonet_puzzle_new(2, 3, &puzzle);
    if (!status)
        status = nn_choose_cages(solver, &trial->reading, &evidence, &trial->layouts, puzzle, &trial->doubts,
                                 &trial->excess);
    nonet_puzzle_free(puzzle);
    nonet_solver_free(solver);
    return status;
}

static void choosing_survives_each_failed_allocation(void **state) {
    struct trial *trial = plain_evidence(COUNT_OF(SUMS));
    nonet_puzzle_free(choose(*state, trial));
    fail_each_allocation(choose_once, trial);
    free(trial);
}

/* Bold lines around the cages are as winding as a jigsaw's, but make no regions. */
static void uneven_regions_are_sketched_for_correction(void **state) {
    (void)state;
    struct trial *trial = plain_evidence(COUNT_OF(SUMS));
    struct nn_survey *survey = &trial->survey;
    for (int i = 0; i < survey->edges.count; i++)
        survey->weights[i] = survey->of_edges[i].border > 0 ? 12 + (float)(i % 7) / 4 : 3;
    nonet_puzzle *puzzle = empty_puzzle(2, 3);
    assert_false(nn_read_regions(survey, puzzle, &trial->doubts));
    assert_true(nn_has_winding_lines(survey, &puzzle->geometry));
    nn_sketch_regions(survey, puzzle, &trial->doubts);
    assert_true(nn_has_jigsaw_regions(puzzle));
    assert_ok(nn_check_regions(puzzle, NULL));
    assert_true(trial->doubts.at->kind == NONET_DOUBTFUL_REGION_BORDER && trial->doubts.at->changes_answer);
    nonet_puzzle_free(puzzle);
    free(trial);
}

static void networks_agree_with_their_twins(void **state) {
    (void)state;
    const struct nn_design *designs[] = {&nn_line_design, &nn_sum_design};
    for (size_t i = 0; i < COUNT_OF(designs); i++) {
        struct nn_network *network = nn_network_new(designs[i]);
        float input[32 * 32], plain[8];
        for (size_t pixel = 0; pixel < COUNT_OF(input); pixel++)
            input[pixel] = (float)(pixel * pixel % 11) / 11 - 0.2F;
        memcpy(plain, nn_network_run(network, input, NN_PLAIN), sizeof plain);
        assert_memory_equal(plain, nn_network_run(network, input, NN_FASTEST), sizeof plain);
        assert_memory_equal(plain, nn_network_run(network, input, NN_NARROW), sizeof plain);
        free(network);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_a_killer_in_any_style),
        cmocka_unit_test(the_total_gives_a_missing_sum),
        cmocka_unit_test(survives_a_lack_of_memory),
        cmocka_unit_test(any_one_border_may_be_misread),
        cmocka_unit_test(a_plain_sum_makes_a_cage_whose_outline_is_unclear),
        cmocka_unit_test(the_total_mends_an_unclear_sum_but_no_misprint),
        cmocka_unit_test(a_rival_with_another_solution_is_a_doubt),
        cmocka_unit_test(choosing_survives_each_failed_allocation),
        cmocka_unit_test(uneven_regions_are_sketched_for_correction),
        cmocka_unit_test(networks_agree_with_their_twins),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
