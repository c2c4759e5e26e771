/* Drawings of steps, and their captions. */
#include "drawings.h"

#include <stdlib.h>

#define CELL(row, column) (((row)-1) * 9 + (column)-1)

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

static char *svg_of(struct nn_puzzle_scene scene) {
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
    struct nn_puzzle_scene scene = {.position = &solve->position, .step = &step};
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
    struct nn_drawing drawing = drawn((struct nn_puzzle_scene){.position = &solve->position, .step = &step});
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

static void a_caption_stays_text_and_is_broken_into_lines(void **state) {
    struct solve *solve = *state;
    char words[400] = "<b> & \xff\x01 \xe6\x95\xb0 ";
    memset(words + strlen(words), 'x', 200);
    char *svg = svg_of(
        (struct nn_puzzle_scene){.position = &solve->position, .step = &(struct nn_step){.text = words}});
    const char *caption = strstr(svg, ">&#60;b&#62; &#38; ?? \xe6\x95\xb0</text>");
    assert_non_null(caption);
    size_t letters = 0, lines = 0;
    for (const char *at = caption; (at = strstr(at + 1, ">x")); lines++)
        letters += strspn(at + 1, "x");
    assert_int_equal(letters, 200);
    assert_true(lines > 2);
    free(svg);
}

#define STEP_TEST(name) cmocka_unit_test_setup_teardown(name, begin_solve, end_solve)

int main(void) {
    const struct CMUnitTest tests[] = {
        STEP_TEST(a_step_looks_the_same_before_and_after),
        STEP_TEST(a_chain_shows_roles_and_links_by_shape),
        STEP_TEST(a_caption_stays_text_and_is_broken_into_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
