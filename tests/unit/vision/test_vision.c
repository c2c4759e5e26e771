/* Reading pixels. Every picture is made here from one flat grid, by moving its cells and its camera. */
#include "base/array.h"
#include "base/random.h"
#include "flat.h"
#include "vision/choose.h"
#include "vision/digit_network.h"
#include "vision/picture.h"
#include "vision/sample.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Blends a share of the inside of one cell into another. */
static void copy_cell(struct flat *flat, int to, int from, float share) {
    for (int y = FLAT_MARGIN + 3; y < FLAT_MARGIN + FLAT_CELL - 3; y++)
        for (int x = FLAT_MARGIN + 3; x < FLAT_MARGIN + FLAT_CELL - 3; x++) {
            uint8_t *pixel = &flat->grey[to / 9 * FLAT_CELL + y][to % 9 * FLAT_CELL + x];
            uint8_t other = flat->grey[from / 9 * FLAT_CELL + y][from % 9 * FLAT_CELL + x];
            *pixel = (uint8_t)((float)*pixel * (1 - share) + (float)other * share);
        }
}

static nonet_pixels pixels_of(const struct flat *flat) {
    return NONET_PIXELS(.pixels = &flat->grey[0][0], .width = FLAT, .height = FLAT, .channels = 1);
}

struct camera {
    float x, y, zoom, turn, tilt, bend, shadow;
    bool mirrored, inverted;
};

static nonet_pixels blank_page(int width, int height) {
    uint8_t *grey = malloc((size_t)width * height);
    assert_non_null(grey);
    memset(grey, 255, (size_t)width * height);
    return NONET_PIXELS(.pixels = grey, .width = width, .height = height, .channels = 1);
}

static void shoot(const nonet_pixels *page, const struct flat *flat, struct camera camera) {
    float cosine = cosf(camera.turn) / camera.zoom, sine = sinf(camera.turn) / camera.zoom;
    for (int i = 0; i < page->width * page->height; i++) {
        int row = i / page->width;
        float x = (float)(i % page->width) - camera.x, y = (float)row - camera.y;
        float u = x * cosine + y * sine, v = y * cosine - x * sine, depth = 1 + camera.tilt * v / FLAT;
        u = (camera.mirrored ? -u : u) / depth + FLAT / 2.0F;
        v = v / depth + FLAT / 2.0F;
        if (depth <= 0 || u < 0 || u >= FLAT - 1 || (v += camera.bend * sinf(u / 50)) < 0 || v >= FLAT - 1)
            continue;
        const uint8_t *above = &flat->grey[(int)v][(int)u], *below = &flat->grey[(int)v + 1][(int)u];
        float right = u - floorf(u), down = v - floorf(v);
        float grey = ((float)above[0] * (1 - right) + (float)above[1] * right) * (1 - down) +
                     ((float)below[0] * (1 - right) + (float)below[1] * right) * down;
        grey *= 1 - camera.shadow * nn_clamp((u + v / 3 - 150) / 20, 0, 1);
        ((uint8_t *)page->pixels)[i] = (uint8_t)(camera.inverted ? 255 - grey : grey);
    }
}

static void assert_shows(const nonet_picture *picture, size_t grid, const char *expected) {
    char text[82] = {0};
    assert_non_null(nonet_picture_puzzle(picture, grid));
    puzzle_to_text(nonet_picture_puzzle(picture, grid), text);
    assert_string_equal(text, expected);
}

static void assert_reads_clearly(const nonet_pixels *pixels) {
    nonet_picture *picture;
    assert_ok(nonet_read_pixels(pixels, &picture, NULL));
    assert_shows(picture, 0, EASY_PUZZLE);
    if (nonet_picture_warning(picture, 0, 0))
        fail_msg("%s", nonet_picture_warning(picture, 0, 0)->message);
    assert_null(nonet_picture_puzzle(picture, 1));
    nonet_picture_free(picture);
}

static void assert_refused(const nonet_pixels *pixels, nonet_status status, const char *words) {
    nonet_picture *picture;
    nonet_error error;
    assert_int_equal(nonet_read_pixels(pixels, &picture, &error), status);
    assert_null(picture);
    if (!strstr(error.message, words))
        fail_msg("expected '%s' in '%s'", words, error.message);
}

static void network_agrees_with_its_twin(void **state) {
    (void)state;
    struct nn_network *network = nn_network_new(&nn_digit_designs[NN_GENERAL]);
    assert_non_null(network);
    uint64_t seed = 1;
    for (int round = 0; round < 3; round++) {
        float input[NN_PATCH * NN_PATCH];
        for (size_t i = 0; i < COUNT_OF(input); i++)
            input[i] = (float)(nn_random_below(&seed, 5) - round) / 3;
        struct nn_scores scores[] = {nn_score_cell(network, input, NN_FASTEST),
                                     nn_score_cell(network, input, NN_PLAIN),
                                     nn_score_cell(network, input, NN_NARROW)};
        assert_memory_equal(&scores[0], &scores[1], sizeof *scores);
        assert_memory_equal(&scores[0], &scores[2], sizeof *scores);
        assert_true(fabsf(scores->signs[0] - scores->signs[1]) > 1e-3F);
    }
    free(network);
}

static void reads_through_any_camera(void **state) {
    (void)state;
    static const struct camera cameras[] = {
        {.zoom = 0.7F},
        {.zoom = 1.6F, .turn = 1.6F},
        {.zoom = 1.4F, .turn = 3.1F},
        {.zoom = 1.1F, .turn = -2.3F},
        {.zoom = 1.2F, .turn = 0.3F, .tilt = 0.45F},
        {.zoom = 1.5F, .bend = 7},
        {.zoom = 1.5F, .shadow = 0.7F},
        {.zoom = 1.5F, .inverted = true},
        {.zoom = 1.5F, .mirrored = true},
        {.zoom = 400.0F / (9 * FLAT_CELL)}, /* The outer lines are the edges of the picture. */
    };
    struct flat flat = load_flat();
    for (size_t i = 0; i < COUNT_OF(cameras); i++) {
        struct camera camera = cameras[i];
        camera.x = camera.y = 200;
        nonet_pixels page = blank_page(400, 400);
        shoot(&page, &flat, camera);
        assert_reads_clearly(&page);
        free((void *)page.pixels);
    }
}

static void reads_a_page_in_order_and_straightens_it(void **state) {
    (void)state;
    /* Upside down, so the first grid is the last in the picture. Each has one more digit, copied from a cell.
     */
    static const int cells[][2] = {{2, 66}, {3, 9}, {5, 20}};
    static const char digits[] = "468";
    nonet_pixels page = blank_page(620, 620);
    for (int i = 0; i < 3; i++) {
        struct flat flat = load_flat();
        copy_cell(&flat, cells[i][0], cells[i][1], 1);
        shoot(&page, &flat, (struct camera){.x = i == 1 ? 160 : 460, .y = i == 2 ? 160 : 460, 1.2F, 3.2F});
    }
    nonet_picture *picture;
    assert_ok(nonet_read_pixels(&page, &picture, NULL));
    assert_int_equal(picture->page.count, 3);
    for (size_t i = 0; i < 3; i++) {
        char expected[] = EASY_PUZZLE;
        expected[cells[i][0]] = digits[i];
        assert_shows(picture, i, expected);
    }

    static uint8_t rgba[9 * FLAT_CELL][9 * FLAT_CELL][4];
    assert_ok(nonet_picture_straighten(picture, 2, 9 * FLAT_CELL, &rgba[0][0][0]));
    assert_int_equal(nonet_picture_straighten(picture, 3, 9 * FLAT_CELL, &rgba[0][0][0]), NONET_EINVAL);
    struct flat flat = load_flat();
    int difference = 0;
    for (int y = 0; y < 9 * FLAT_CELL; y++)
        for (int x = 0; x < 9 * FLAT_CELL; x++)
            difference +=
                abs(rgba[y][x][1] - flat.grey[FLAT_MARGIN + y][FLAT_MARGIN + x]) + 255 - rgba[y][x][3];
    assert_in_range(difference / (81 * FLAT_CELL * FLAT_CELL), 0, 15);
    nonet_picture_free(picture);
    free((void *)page.pixels);
}

static void locates_a_grid_in_the_callers_pixels(void **state) {
    (void)state;
    struct flat flat = load_flat();
    nonet_pixels page = blank_page(2200, 2000); /* So it is shrunk. */
    shoot(&page, &flat, (struct camera){.x = 1500, .y = 700, .zoom = 3, .mirrored = true});
    nonet_picture *picture;
    assert_ok(nonet_read_pixels(&page, &picture, NULL));
    double x, y;
    assert_ok(nonet_picture_locate(picture, 0, 0.5, 2.5, &x, &y));
    assert_in_range((int)x, 1500 + 4 * 3 * FLAT_CELL - 5, 1500 + 4 * 3 * FLAT_CELL + 5);
    assert_in_range((int)y, 700 - 2 * 3 * FLAT_CELL - 5, 700 - 2 * 3 * FLAT_CELL + 5);
    assert_int_equal(nonet_picture_locate(picture, 1, 0, 0, &x, &y), NONET_EINVAL);
    nonet_picture_free(picture);
    free((void *)page.pixels);
}

static void warns_of_a_grid_that_is_left_out(void **state) {
    (void)state;
    struct flat flat = load_flat();
    nonet_pixels page = blank_page(2 * FLAT, FLAT);
    shoot(&page, &flat, (struct camera){.x = 120, .y = 120, .zoom = 1});
    for (int cell = 0; cell < 81; cell++)
        copy_cell(&flat, cell, 2, 1);
    shoot(&page, &flat, (struct camera){.x = 360, .y = 120, .zoom = 1});
    nonet_picture *picture;
    assert_ok(nonet_read_pixels(&page, &picture, NULL));
    assert_int_equal(picture->page.count, 1);
    assert_non_null(strstr(picture->page.grids->warnings->message, "another grid"));
    nonet_picture_free(picture);
    free((void *)page.pixels);
}

/* The last grid in a row runs off the page, with so many of its columns still showing. */
static void warns_of_a_grid_that_is_cut_off(void **state) {
    (void)state;
    static const struct {
        int whole, columns;
        bool warns;
    } cases[] = {{1, 3, false}, {1, 5, true}, {1, 7, true}, {2, 0, false},
                 {2, 2, true},  {2, 4, true}, {2, 6, true}};
    struct flat flat = load_flat();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nonet_pixels page =
            blank_page(cases[i].whole * FLAT + FLAT_MARGIN + cases[i].columns * FLAT_CELL + 6, FLAT);
        for (int grid = 0; grid <= cases[i].whole; grid++)
            shoot(&page, &flat, (struct camera){.x = (float)(120 + grid * FLAT), .y = 120, .zoom = 1});
        nonet_picture *picture;
        assert_ok(nonet_read_pixels(&page, &picture, NULL));
        assert_int_equal(picture->page.count, cases[i].whole);
        assert_int_equal(picture->page.grids->warning_count, cases[i].warns);
        assert_int_equal(strstr(picture->page.grids->warnings->message, "cut off") != NULL, cases[i].warns);
        nonet_picture_free(picture);
        free((void *)page.pixels);
    }
}

static void takes_rgba_with_a_stride(void **state) {
    (void)state;
    static uint8_t rgba[FLAT][FLAT + 3][4]; /* Black ink on nothing. */
    struct flat flat = load_flat();
    for (int i = 0; i < FLAT * FLAT; i++)
        rgba[i / FLAT][i % FLAT][3] = 255 - flat.grey[i / FLAT][i % FLAT];
    assert_reads_clearly(&NONET_PIXELS(.pixels = &rgba[0][0][0], .width = FLAT, .height = FLAT, .channels = 4,
                                       .stride = sizeof rgba[0]));
}

static void shrinks_by_means(void **state) {
    (void)state;
    enum { WIDTH = 2101, HEIGHT = 2001 };
    static uint8_t grey[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            grey[y][x] = (uint8_t)(y % 200 + 21 * (x % 2));
    struct nn_image image;
    assert_ok(nn_shrink(&NONET_PIXELS(.pixels = &grey[0][0], WIDTH, HEIGHT, 1, WIDTH), &image));
    assert_int_equal(image.width, WIDTH / 2);
    assert_int_equal(image.height, HEIGHT / 2);
    for (int i = 0; i < image.width * image.height * 3; i += 101)
        assert_int_equal(image.pixels[i], i / 3 / image.width * 2 % 200 + 11);
    free(image.pixels);
}

static void samples_by_means(void **state) {
    (void)state;
    enum { SIDE = 8 };
    uint8_t pixels[SIDE][SIDE][3];
    uint64_t seed = 1;
    for (size_t i = 0; i < sizeof pixels; i++)
        ((uint8_t *)pixels)[i] = (uint8_t)nn_random(&seed);
    const struct nn_image image = {SIDE, SIDE, (uint8_t *)pixels};
    for (int taps = 3; taps <= 6; taps++)
        for (int channel = 0; channel < 3; channel++) {
            int sum = 0;
            for (int i = 0; i < taps * taps; i++)
                sum += pixels[SIDE - 1 - i / taps][SIDE - 1 - i % taps][channel];
            nn_colour corner = nn_sample(&image, (nn_spot){SIDE, SIDE}, (float)taps);
            assert_true(fabsf(corner[channel] - (float)sum / (float)(taps * taps)) < 1e-3F);
        }
}

static void keeps_a_clear_mistake(void **state) {
    (void)state;
    struct flat flat = load_flat();
    copy_cell(&flat, 2, 0, 1);
    char expected[] = EASY_PUZZLE;
    expected[2] = '5';
    nonet_pixels pixels = pixels_of(&flat);
    nonet_picture *picture;
    assert_ok(nonet_read_pixels(&pixels, &picture, NULL));
    assert_shows(picture, 0, expected);
    assert_true(nonet_picture_confidence(picture, 0, 2) > 0.99);
    assert_true(nonet_picture_confidence(picture, 0, 81) == 0 && nonet_picture_confidence(picture, 1, 0) == 0);
    assert_non_null(strstr(nonet_picture_warning(picture, 0, 0)->message, "no solution"));
    nonet_picture_free(picture);
}

/* As the 5 of r1c1 fades into a 6, the reading is right or it is warned of, and at some point it is doubted. */
static void doubts_a_blend_of_two_digits(void **state) {
    (void)state;
    int doubted = 0;
    for (int percent = 30; percent <= 80; percent += 5) {
        struct flat flat = load_flat();
        copy_cell(&flat, 0, 9, (float)percent / 100);
        nonet_pixels pixels = pixels_of(&flat);
        nonet_picture *picture;
        assert_ok(nonet_read_pixels(&pixels, &picture, NULL));
        const struct nn_grid *grid = picture->page.grids;
        assert_true(nn_placed(grid->puzzle, 0) == 5 || grid->warning_count);
        if (grid->doubts.is_listed[0]) {
            doubted++;
            assert_non_null(strstr(grid->warnings->message, "r1c1 (5)"));
        }
        nonet_picture_free(picture);
    }
    assert_true(doubted > 0);
}

static void rules_choose_only_likely_readings(void **state) {
    static const struct {
        float chance_of_5, written;
        int expected;
    } cases[] = {{0.3F, -5, 5}, {0.002F, -5, 6}, {0.002F, 5, 5}, {1e-5F, 5, 6}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct nn_reading reading = {.geometry = nn_one_grid(3, 3)};
        for (int cell = 0; cell < 81; cell++) {
            struct nn_cell_reading *seen = &reading.cells[cell];
            seen->digit = (uint8_t)(EASY_PUZZLE[cell] == '.' ? 0 : EASY_PUZZLE[cell] - '0');
            for (int digit = 0; digit < 10; digit++)
                seen->chances[digit] = digit == seen->digit ? 1 : 1e-9F;
        }
        reading.cells[0].digit = 6;
        reading.cells[0].chances[5] = cases[i].chance_of_5;
        reading.cells[0].chances[6] = 1 - cases[i].chance_of_5;
        reading.cells[0].written = cases[i].written;
        nonet_puzzle *puzzle = empty_puzzle(3, 3);
        nonet_verdict verdict;
        assert_ok(nn_choose_by_rules(*state, &reading, puzzle, &verdict));
        assert_int_equal(puzzle->cells[0].given, cases[i].expected);
        assert_int_equal(verdict, cases[i].expected == 5 ? NONET_UNIQUE : NONET_NONE);
        nonet_puzzle_free(puzzle);
    }
}

static void doubts_what_glare_covers(void **state) {
    (void)state;
    struct flat flat = load_flat();
    for (int y = FLAT_MARGIN + 4 * FLAT_CELL - 4; y < FLAT_MARGIN + 5 * FLAT_CELL + 4; y++)
        memset(&flat.grey[y][FLAT_MARGIN + 3 * FLAT_CELL - 4], 255, FLAT_CELL + 8);
    nonet_pixels pixels = pixels_of(&flat);
    nonet_picture *picture;
    assert_ok(nonet_read_pixels(&pixels, &picture, NULL));
    assert_non_null(strstr(picture->page.grids->warnings->message, "r5c4 (empty)"));
    nonet_picture_free(picture);
}

static void needs_only_the_lines_between_boxes(void **state) {
    (void)state;
    struct flat flat = load_flat();
    for (int y = 0; y < FLAT; y++)
        for (int x = 0; x < FLAT; x++) {
            bool between_boxes = abs(abs(x - FLAT / 2) - 36) < 3 || abs(abs(y - FLAT / 2) - 36) < 3;
            if (!between_boxes &&
                ((x + FLAT_MARGIN + 3) % FLAT_CELL < 6 || (y + FLAT_MARGIN + 3) % FLAT_CELL < 6))
                flat.grey[y][x] = 255;
        }
    nonet_pixels pixels = pixels_of(&flat);
    assert_reads_clearly(&pixels);
}

static void invents_no_puzzle(void **state) {
    (void)state;
    struct flat flat = load_flat();
    nonet_pixels pixels = pixels_of(&flat), page = blank_page(300, 300);
    assert_refused(&page, NONET_ESYNTAX, "no Sudoku grid");
    shoot(&page, &flat, (struct camera){.x = 230, .y = 150, .zoom = 1.2F});
    assert_refused(&page, NONET_ESYNTAX, "grid");
    uint64_t seed = 1;
    for (int i = 0; i < 300 * 300; i++)
        ((uint8_t *)page.pixels)[i] = (uint8_t)nn_random(&seed);
    assert_refused(&page, NONET_ESYNTAX, "no Sudoku grid");
    free((void *)page.pixels);

    for (int cell = 3; cell < 81; cell++)
        copy_cell(&flat, cell, cell % 2, 1);
    assert_refused(&pixels, NONET_ESYNTAX, "repeats too many digits");
    for (int cell = 0; cell < 81; cell++)
        copy_cell(&flat, cell, 2, 1);
    assert_refused(&pixels, NONET_ESYNTAX, "too few digits");
}

static void refuses_bad_arguments(void **state) {
    (void)state;
    const uint8_t *some = (const uint8_t[4]){0};
    assert_refused(NULL, NONET_EINVAL, "no pixels");
    assert_refused(&(nonet_pixels){.pixels = some, 100, 100, 1}, NONET_EINVAL, "lacks its size");
    assert_refused(&NONET_PIXELS(.pixels = some, 1, 250000000, 1), NONET_ESYNTAX, "too few");
    assert_refused(&NONET_PIXELS(.pixels = some, 100, 100, 2), NONET_EINVAL, "channels");
    assert_refused(&NONET_PIXELS(.pixels = some, 100, 100, 3, 299), NONET_EINVAL, "stride");
    assert_refused(&NONET_PIXELS(.pixels = some, 1, 1, 4), NONET_ESYNTAX, "too few");
    assert_refused(&NONET_PIXELS(.pixels = some, 16001, 16000, 1), NONET_ELIMIT, "256 million");
}

static nonet_status read_once(void *pixels) {
    nonet_picture *picture;
    nonet_status status = nonet_read_pixels(pixels, &picture, NULL);
    nonet_picture_free(picture);
    return status;
}

static void survives_each_failed_allocation(void **state) {
    (void)state;
    struct flat flat = load_flat();
    nonet_pixels pixels = pixels_of(&flat);
    fail_each_allocation(read_once, &pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(network_agrees_with_its_twin),
        cmocka_unit_test(reads_through_any_camera),
        cmocka_unit_test(reads_a_page_in_order_and_straightens_it),
        cmocka_unit_test(locates_a_grid_in_the_callers_pixels),
        cmocka_unit_test(warns_of_a_grid_that_is_left_out),
        cmocka_unit_test(warns_of_a_grid_that_is_cut_off),
        cmocka_unit_test(samples_by_means),
        cmocka_unit_test(takes_rgba_with_a_stride),
        cmocka_unit_test(shrinks_by_means),
        cmocka_unit_test(keeps_a_clear_mistake),
        cmocka_unit_test(doubts_a_blend_of_two_digits),
        cmocka_unit_test(rules_choose_only_likely_readings),
        cmocka_unit_test(doubts_what_glare_covers),
        cmocka_unit_test(needs_only_the_lines_between_boxes),
        cmocka_unit_test(invents_no_puzzle),
        cmocka_unit_test(refuses_bad_arguments),
        cmocka_unit_test(survives_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
