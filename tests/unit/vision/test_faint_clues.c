/* Faint clues are noticed, and the highlights and stains of a classic are not. Each picture is the flat grid,
 * enlarged and with some marks on it. */
#include "base/array.h"
#include "base/random.h"
#include "flat.h"
#include "vision/picture.h"

#include <stdlib.h>
#include <string.h>

enum { ZOOM = 2, WIDTH = ZOOM * FLAT, MOST_MARKS = 4 };

static const char SOLUTION[] =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

enum form { NO_MARK, LINE, DISC, RING, SQUARE, FRAME, SHADE, DISCS };

/* Places and sizes are in cells. */
struct mark {
    enum form form;
    int ink; /* In levels of grey. */
    float x, y;
    float size;                             /* Half the width. */
    float end_x, end_y;                     /* Of a line. */
    bool (*is_wanted)(int row, int column); /* The cells that get a shade or a disc. */
};

struct scene {
    const char *name; /* What the warning must name, or NULL if there must be none. */
    struct mark marks[MOST_MARKS];
    bool is_dark, is_grainy;
};

static bool covers(const struct mark *mark, float x, float y) {
    nn_spot way = {x - mark->x, y - mark->y}, line = {mark->end_x - mark->x, mark->end_y - mark->y};
    float square = nn_most(fabsf(way[0]), fabsf(way[1]));
    bool is_in_cell = mark->is_wanted && x >= 0 && y >= 0 && x < 9 && y < 9 && mark->is_wanted((int)y, (int)x);
    switch (mark->form) {
    case NO_MARK: return false;
    case LINE: {
        float share = (way[0] * line[0] + way[1] * line[1]) / (line[0] * line[0] + line[1] * line[1]);
        return nn_norm(way - line * nn_clamp(share, 0, 1)) < mark->size;
    }
    case DISC: return nn_norm(way) < mark->size;
    case RING: return fabsf(nn_norm(way) - mark->size) < 0.018F;
    case SQUARE: return square < mark->size;
    case FRAME: return fabsf(square - mark->size) < 0.018F;
    case SHADE: return is_in_cell;
    case DISCS: return is_in_cell && nn_norm((nn_spot){x - floorf(x), y - floorf(y)} - 0.5F) < mark->size;
    }
    return false;
}

static nonet_picture *read_scene(const struct scene *scene, const nonet_puzzle *rules) {
    static uint8_t grey[WIDTH][WIDTH];
    struct flat flat = load_flat();
    uint64_t seed = 1;
    for (int y = 0; y < WIDTH; y++)
        for (int x = 0; x < WIDTH; x++) {
            int light = 255;
            for (const struct mark *mark = scene->marks; mark < scene->marks + MOST_MARKS; mark++)
                if (covers(mark, (((float)x + 0.5F) / ZOOM - FLAT_MARGIN) / FLAT_CELL,
                           (((float)y + 0.5F) / ZOOM - FLAT_MARGIN) / FLAT_CELL))
                    light -= mark->ink;
            if (scene->is_grainy)
                light -= (x + y) / 16 + (int)nn_random_below(&seed, 9);
            int value = flat.grey[y / ZOOM][x / ZOOM] * light / 255;
            grey[y][x] = (uint8_t)(scene->is_dark ? 255 - value : value);
        }
    nonet_picture *picture;
    assert_ok(nonet_read_pixels(&NONET_PIXELS(.pixels = &grey[0][0], WIDTH, WIDTH, 1, .rules = rules), &picture,
                                NULL));
    return picture;
}

static void check_scenes(nonet_solver *solver, const struct scene *scenes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        nonet_picture *picture = read_scene(&scenes[i], NULL);
        const struct nn_grid *grid = picture->page.grids;
        const char *said = grid->warning_count ? grid->warnings[grid->warning_count - 1].message : "nothing";
        if (!strstr(said, scenes[i].name ? scenes[i].name : "nothing"))
            fail_msg("scene %zu: %s", i, said);
        uint8_t digits[81];
        assert_int_equal(nonet_solve(solver, grid->puzzle, NULL, digits, &NONET_RESULT, NULL),
                         scenes[i].name ? NONET_EUNSUPPORTED : NONET_OK);
        nonet_picture_free(picture);
    }
}

static bool is_given(int row, int column) { return EASY_PUZZLE[9 * row + column] != '.'; }
static bool is_even(int row, int column) { return (SOLUTION[9 * row + column] - '0') % 2 == 0; }
static bool is_eight(int row, int column) { return EASY_PUZZLE[9 * row + column] == '8'; }
static bool is_middle_of_box(int row, int column) { return row % 3 == 1 && column % 3 == 1; }
static bool is_in_other_box(int row, int column) { return (row / 3 + column / 3) % 2; }
static bool is_in_cross(int row, int column) { return row == 2 || column == 2; }
static bool is_peer(int row, int column) { return is_in_cross(row, column) || (row < 3 && column < 3); }
static bool is_for_prize(int row, int column) { return row == 6 && column >= 2 && column <= 4; }

static void a_faint_clue_is_not_answered(void **state) {
    static const struct scene scenes[] = {
        {"a line at r4c2", .marks = {{LINE, 25, .x = 1.5F, 3.5F, 0.015F, 2.5F, 3.5F}}},
        {"a line at r4c2", .marks = {{LINE, 14, .x = 1.5F, 3.5F, 0.12F, 2.5F, 4.5F}}},
        {"a line at r1c1", .marks = {{LINE, 30, .x = 0.5F, 0.5F, 0.02F, 0.5F, 1.5F}}, .is_dark = true},
        {"a line at r4c7", .marks = {{LINE, 35, .x = 6.5F, 3.5F, 0.03F, 6.5F, 5.5F}}, .is_grainy = true},
        {"a dot or a sign at r5c2", .marks = {{DISC, 35, .x = 2, 4.5F, 0.1F}}},
        {"a circle on a corner of r5c3", .marks = {{RING, 60, .x = 2, 4, 0.25F}}},
        {"a shape in r5c4", .marks = {{RING, 60, .x = 3.5F, 4.5F, 0.42F}}},
        {"a shape in r5c4",
         .marks = {{FRAME, 70, .x = 3.5F, 4.5F, 0.38F}, {FRAME, 70, .x = 1.5F, 6.5F, 0.38F}}},
        {"a shape in r5c2", .marks = {{DISC, 30, .x = 1.5F, 4.5F, 0.38F}}, .is_dark = true},
        {"the colour of", .marks = {{SHADE, 15, .is_wanted = is_even}}},
        {"the colour of", .marks = {{SHADE, 25, .is_wanted = is_middle_of_box}}, .is_grainy = true},
        {"the colour of r2c8",
         .marks = {{SQUARE, 20, .x = 1.5F, 4.5F, 0.5F}, {SQUARE, 20, .x = 7.5F, 1.5F, 0.5F}}},
        {"the colour of",
         .marks = {{SHADE, 15, .is_wanted = is_middle_of_box}, {SHADE, 30, .is_wanted = is_peer}}},
    };
    check_scenes(*state, scenes, COUNT_OF(scenes));
}

static void a_classic_is_answered_whatever_is_highlighted(void **state) {
    static const struct scene scenes[] = {
        {NULL, .marks = {{SQUARE, 50, .x = 1.5F, 4.5F, 0.5F},
                         {SQUARE, 15, .x = 7.5F, 1.5F, 0.5F}}}, /* The cursor, and the mouse. */
        {NULL, .marks = {{FRAME, 120, .x = 1.5F, 4.5F, 0.43F}}},
        {NULL, .marks = {{SHADE, 20, .is_wanted = is_peer}, {SHADE, 40, .is_wanted = is_eight}}},
        {NULL, .marks = {{SHADE, 20, .is_wanted = is_in_cross}, {SHADE, 25, .is_wanted = is_given}},
         .is_dark = true},
        {NULL, .marks = {{SHADE, 25, .is_wanted = is_in_other_box}}, .is_grainy = true},
        {NULL, .marks = {{DISCS, 35, .size = 0.43F, .is_wanted = is_given}}},
        {NULL, .marks = {{DISCS, 35, .size = 0.43F, .is_wanted = is_eight}}},
        {NULL, .marks = {{SHADE, 35, .is_wanted = is_for_prize}}},
        {NULL, .marks = {{LINE, 25, .x = -1, 3.5F, 0.02F, 10, 3.53F}, {DISC, 25, .x = 6.8F, 4.2F, 0.7F}},
         .is_grainy = true}, /* Worn. */
    };
    check_scenes(*state, scenes, COUNT_OF(scenes));
}

static void the_callers_rules_may_be_what_colours_mean(void **state) {
    (void)state;
    nonet_puzzle *rules = empty_puzzle(3, 3);
    assert_ok(nonet_puzzle_add_rule(rules, "disjoint", NULL, 0, NULL, 0, NULL));
    nonet_picture *picture =
        read_scene(&(struct scene){.marks = {{SHADE, 25, .is_wanted = is_middle_of_box}}}, rules);
    for (size_t i = 0; nonet_picture_warning(picture, 0, i); i++)
        assert_null(strstr(nonet_picture_warning(picture, 0, i)->message, "not read"));
    nonet_picture_free(picture);
    nonet_puzzle_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_faint_clue_is_not_answered),
        cmocka_unit_test(a_classic_is_answered_whatever_is_highlighted),
        cmocka_unit_test(the_callers_rules_may_be_what_colours_mean),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
