/* The public calls that draw. */
#include "base/array.h"
#include "support/support.h"

#include <string.h>

static int count_in(const char *text, const char *words) {
    int count = 0;
    for (; (text = strstr(text, words)); text++)
        count++;
    return count;
}

static char *svg_of(const nonet_puzzle *puzzle, nonet_draw_options options) {
    char *svg;
    assert_ok(nonet_draw(puzzle, &options, &svg, NULL, NULL));
    return svg;
}

static void the_key_says_when_marks_may_be_missing(void **state) {
    (void)state;
    static const struct {
        const char *rules;
        int warnings;
    } cases[] = {{"difference:r1c1:r1c2,ratio:r2c1:r2c2,xv:5:r3c1:r3c2", 3},
                 {"difference:r1c1:r1c2,ratio:r2c1:r2c2,nonconsecutive", 1},
                 {"ratio:r2c1:r2c2,negative-ratio", 0},
                 {"xv:5:r3c1:r3c2,negative-xv", 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nonet_puzzle *puzzle = empty_puzzle(3, 3);
        assert_ok(nonet_puzzle_add_rules(puzzle, cases[i].rules, NULL));
        char *svg, *caption;
        assert_ok(nonet_draw(puzzle, NULL, &svg, &caption, NULL));
        assert_int_equal(count_in(caption, ". Not all possible "), cases[i].warnings);
        assert_null(strpbrk(caption, "<>"));
        nonet_free(svg);
        nonet_free(caption);
        nonet_puzzle_free(puzzle);
    }
}

static void a_puzzle_is_drawn_as_the_format_writes_it(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    add_rule(puzzle, "antiking");
    char *written, *drawn, *caption;
    assert_ok(nonet_write(puzzle, &NONET_WRITE_OPTIONS(.format = "svg"), &written, NULL, NULL));
    assert_ok(nonet_draw(puzzle, NULL, &drawn, NULL, NULL));
    assert_string_equal(drawn, written);
    assert_non_null(strstr(drawn, "a king's move"));
    nonet_free(written);
    nonet_free(drawn);

    assert_ok(nonet_draw(puzzle, NULL, &drawn, &caption, NULL));
    assert_null(strstr(drawn, "a king's move"));
    assert_string_equal(caption, "Cells a king's move apart hold different digits.\n");
    nonet_free(drawn);
    nonet_free(caption);
    nonet_puzzle_free(puzzle);
}

static void a_solution_candidates_and_a_theme_show(void **state) {
    (void)state;
    uint8_t digits[NN_MAX_CELLS];
    nonet_puzzle *puzzle = overlapping_puzzle(SAMURAI, digits);
    char *svg = svg_of(puzzle, NONET_DRAW_OPTIONS(.digits = digits, .theme = NONET_DARK));
    assert_int_equal(count_in(svg, "data-digit"), 369);
    assert_non_null(strstr(svg, "<g class=\"paper\" fill=\"#16181d\""));
    nonet_free(svg);

    const uint32_t candidates[NN_MAX_CELLS] = {[368] = 0x105};
    svg = svg_of(puzzle, NONET_DRAW_OPTIONS(.candidates = candidates, .has_coordinates = true));
    assert_int_equal(count_in(svg, "data-cell=\"368\""), 3);
    assert_non_null(strstr(svg, ">c21<"));
    nonet_free(svg);
    nonet_puzzle_free(puzzle);

    char *css;
    assert_ok(nonet_theme_css(NONET_DARK, &css));
    assert_non_null(strstr(css, ".nonet .renban { stroke: #613a78; }\n"));
    nonet_free(css);
}

static bool draw_step(void *steps, const nonet_step *step) {
    char *whole = svg_of(NULL, NONET_DRAW_OPTIONS(.step = step));
    char *nudge = svg_of(NULL, NONET_DRAW_OPTIONS(.step = step, .only_nudge = true));
    assert_non_null(strstr(whole, "class=\"placed\""));
    assert_non_null(strstr(nudge, "class=\"pattern-"));
    assert_int_equal(count_in(nudge, "data-digit"), 30); /* The givens. */
    nonet_free(whole);
    nonet_free(nudge);
    ++*(int *)steps;
    return true;
}

static void a_step_is_drawn_whole_or_as_its_nudge(void **state) {
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    nonet_replay *replay;
    int steps = 0;
    assert_ok(nonet_replay_new(*state, puzzle, NULL, &replay, NULL));
    assert_ok(nonet_replay_play(replay, 1, 20, draw_step, &steps));
    assert_int_equal(steps, 20);
    nonet_replay_free(replay);
    nonet_puzzle_free(puzzle);
}

static void bad_options_are_refused(void **state) {
    (void)state;
    nonet_puzzle *puzzle = empty_puzzle(2, 2);
    const uint8_t digits[16] = {[5] = 5};
    nonet_error error;
    char *text;
    assert_int_equal(nonet_draw(puzzle, &NONET_DRAW_OPTIONS(.digits = digits), &text, NULL, &error),
                     NONET_EINVAL);
    assert_string_equal(error.message, "the digit for r2c2 is 5; the highest is 4");
    assert_int_equal(nonet_draw(puzzle, &NONET_DRAW_OPTIONS(.theme = 3), &text, NULL, NULL), NONET_EINVAL);
    assert_int_equal(nonet_draw(puzzle, &(nonet_draw_options){0}, &text, NULL, NULL), NONET_EINVAL);
    assert_int_equal(nonet_theme_css(3, &text), NONET_EINVAL);
    assert_null(text);
    nonet_puzzle_free(puzzle);
}

static nonet_status attempt_drawing(void *puzzle) {
    char *svg, *caption;
    nonet_status status = nonet_draw(puzzle, NULL, &svg, &caption, NULL);
    assert_true(status ? !svg && !caption : svg && caption);
    nonet_free(svg);
    nonet_free(caption);
    return status;
}

static void failed_allocations_leave_no_text(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text("1..............2");
    fail_each_allocation(attempt_drawing, puzzle);
    add_rule(puzzle, "diagonal");
    assert_ok(nonet_puzzle_set(puzzle, NONET_CANDIDATES, 1, 6));
    fail_each_allocation(attempt_drawing, puzzle);
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_key_says_when_marks_may_be_missing),
        cmocka_unit_test(a_puzzle_is_drawn_as_the_format_writes_it),
        cmocka_unit_test(a_solution_candidates_and_a_theme_show),
        cmocka_unit_test(a_step_is_drawn_whole_or_as_its_nudge),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(failed_allocations_leave_no_text),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
