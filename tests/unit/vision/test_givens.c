/* Givens and entries, in the styles of made-up apps. The readings are made up too, so each look is known. */
#include "core/puzzle.h"
#include "support/support.h"
#include "vision/givens/split.h"

#include <string.h>

/* Every given is needed. */
static const char minimal[] =
    "3.5....2.6...4.9...9.....7.....61...........3.7..89.421...2.46......6...2...9..31";

struct look {
    nn_colour ink, paper;
    float stroke;
};

#define WHITE                                                                                                  \
    { 255, 255, 255 }
#define BLACK                                                                                                  \
    { 20, 20, 20 }
#define NIGHT                                                                                                  \
    { 30, 32, 40 }

static const struct look plain = {BLACK, WHITE, 0.07F}, shaded = {BLACK, {223, 223, 223}, 0.07F},
                         blue = {{40, 90, 210}, WHITE, 0.07F};

struct game {
    nonet_solver *solver;
    nonet_puzzle *puzzle; /* The truth: its givens, and the entries that show. */
    uint8_t solution[NN_READ_CELLS];
    struct nn_reading reading;
    enum nn_kind_doubt doubts[NN_READ_CELLS];
};

static void dress(struct game *game, int cell, struct look look) {
    struct nn_cell_reading *seen = &game->reading.cells[cell];
    seen->digit = (uint8_t)nn_placed(game->puzzle, cell);
    seen->written = -8;
    seen->colour = look.ink;
    seen->paper = look.paper;
    seen->stroke = look.stroke * (1 + 0.03F * (float)seen->digit); /* Each digit has a weight of its own. */
}

/* With a right entry in every `step`th cell that is free. It takes over the puzzle. */
static struct game *play(nonet_solver *solver, nonet_puzzle *puzzle, int step, struct look given,
                         struct look entry) {
    static struct game game;
    game = (struct game){
        .solver = solver, .puzzle = puzzle, .reading = {.geometry = puzzle->geometry, .pitch = 60}};
    assert_ok(nonet_solve(solver, puzzle, NULL, game.solution, &NONET_RESULT, NULL));
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        if (step && !puzzle->cells[cell].given && cell % step == 0)
            puzzle->cells[cell].entry = game.solution[cell];
        dress(&game, cell, puzzle->cells[cell].given ? given : entry);
    }
    return &game;
}

static nonet_puzzle *puzzle_from(const char *text) {
    nonet_puzzle *puzzle;
    assert_ok(nonet_read(text, strlen(text), NULL, &puzzle, NULL));
    return puzzle;
}

static nonet_status split(struct game *game, nonet_puzzle **out) {
    nonet_status status = nonet_puzzle_copy(game->puzzle, out);
    for (int cell = 0; !status && cell < nn_cell_count(*out); cell++)
        nn_reset_cell(*out, cell, game->reading.cells[cell].digit);
    return status ? status : nn_split_givens(game->solver, &game->reading, *out, game->doubts);
}

/* Ends the game, and returns the number of doubts. */
static int assert_split_rightly(struct game *game) {
    nonet_puzzle *found;
    int doubts = 0;
    assert_ok(split(game, &found));
    for (int cell = 0; cell < nn_cell_count(found); cell++) {
        const struct nn_cell *truth = &game->puzzle->cells[cell];
        if (found->cells[cell].given != truth->given || found->cells[cell].entry != truth->entry)
            fail_msg("%s is of the wrong kind", nn_name_cell(&found->geometry, cell).text);
        doubts += game->doubts[cell] != NN_KIND_IS_SURE;
    }
    nonet_puzzle_free(found);
    nonet_puzzle_free(game->puzzle);
    return doubts;
}

static void each_way_of_marking_at_each_stage_of_a_game(void **state) {
    const struct look styles[][2] = {
        {plain, blue},
        {blue, plain},
        {plain, {{20, 30, 60}, WHITE, 0.07F}},
        {plain, {{100, 100, 100}, WHITE, 0.07F}},
        {{BLACK, WHITE, 0.1F}, plain},
        {shaded, plain},
        {{WHITE, NIGHT, 0.07F}, {{150, 190, 255}, NIGHT, 0.07F}},
        {{WHITE, {60, 62, 70}, 0.07F}, {WHITE, NIGHT, 0.07F}},
    };
    static const int steps[] = {0, 16, 3, 1};
    for (size_t style = 0; style < sizeof styles / sizeof *styles; style++)
        for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
            struct game *game =
                play(*state, puzzle_from(minimal), steps[i], styles[style][0], styles[style][1]);
            assert_int_equal(assert_split_rightly(game), 0);
        }
}

static bool is_peer_of_middle(int cell) {
    return cell / 9 == 4 || cell % 9 == 4 || (cell / 27 == 1 && cell % 9 / 3 == 1);
}

static void a_highlight_is_no_shading(void **state) {
    for (int step = 0; step < 2; step++) {
        struct game *game = play(*state, puzzle_from(EASY_PUZZLE), step, plain, blue);
        for (int cell = 0; cell < 81; cell++)
            if (is_peer_of_middle(cell) || game->reading.cells[cell].digit == 7)
                game->reading.cells[cell].paper = (nn_colour){225, 230, 240};
        assert_int_equal(assert_split_rightly(game), 0);
    }
}

static void shading_shows_through_a_highlight_or_stays_as_it_is(void **state) {
    const nn_colour lit_givens[] = {{211, 198, 175}, shaded.paper};
    for (int i = 0; i < 2; i++) {
        struct game *game = play(*state, puzzle_from(EASY_PUZZLE), 3, shaded, plain);
        for (int cell = 0; cell < 81; cell++)
            if (is_peer_of_middle(cell))
                game->reading.cells[cell].paper =
                    game->puzzle->cells[cell].given ? lit_givens[i] : (nn_colour){249, 234, 195};
        assert_int_equal(assert_split_rightly(game), 0);
    }
}

/* A wrong 3 in r1c2 turns red, and so does the given 3 beside it. */
static void a_given_that_clashes_stays_a_given(void **state) {
    const struct look red = {{220, 40, 40}, WHITE, 0.07F};
    struct game *game = play(*state, puzzle_from(minimal), 16, plain, blue);
    game->puzzle->cells[1].entry = 3;
    dress(game, 0, red);
    dress(game, 1, red);
    assert_split_rightly(game);
}

static void a_selection_that_hides_the_kind_is_a_doubt_unless_the_puzzle_tells(void **state) {
    const struct look selected = {BLACK, {120, 160, 200}, 0.07F};
    for (int cell = 0; cell < 4; cell += 3) { /* A given that is needed, and an entry that is not. */
        struct game *game = play(*state, puzzle_from(minimal), 3, shaded, plain);
        dress(game, cell, selected);
        assert_int_equal(assert_split_rightly(game), 0);
    }
    char generous[sizeof minimal];
    struct game *game = play(*state, puzzle_from(minimal), 4, shaded, plain);
    for (int cell = 0; cell < 81; cell++)
        generous[cell] = (char)('0' + nn_placed(game->puzzle, cell));
    generous[81] = '\0';
    nonet_puzzle_free(game->puzzle);
    game = play(*state, puzzle_from(generous), 1, shaded, plain);
    dress(game, 1, selected);
    assert_int_equal(assert_split_rightly(game), 1);
    assert_int_equal(game->doubts[1], NN_KIND_IS_UNSURE);
}

static void a_stain_in_a_photo_makes_no_entry(void **state) {
    struct game *game = play(*state, puzzle_from(EASY_PUZZLE), 0, plain, plain);
    game->reading.is_photo = true;
    dress(game, 0, (struct look){{110, 50, 40}, WHITE, 0.07F}); /* The puzzle does not need this given. */
    assert_int_equal(assert_split_rightly(game), 0);
}

static void a_killer_may_have_only_entries(void **state) {
    static const char killer[] = "................ rules=killercage:1:r1c1,killercage:2:r1c2,killercage:3:r1c3,"
                                 "killercage:3:r2c1,killercage:1:r2c3,killercage:2:r3c1,killercage:1:r3c2,"
                                 "killercage:4:r3c3";
    struct game *game = play(*state, puzzle_from(killer), 3, plain, blue);
    game->puzzle->cells[1].entry = 4; /* It is wrong. */
    dress(game, 1, blue);
    assert_int_equal(assert_split_rightly(game), 0);
}

static void a_small_grid(void **state) {
    assert_split_rightly(play(*state, puzzle_from("1.3.3..2.1..4..1"), 3, plain, blue));
}

static nonet_status split_once(void *game) {
    nonet_puzzle *found;
    nonet_status status = split(game, &found);
    nonet_puzzle_free(found);
    return status;
}

static void survives_each_failed_allocation(void **state) {
    struct game *game = play(*state, puzzle_from(minimal), 3, shaded, blue);
    fail_each_allocation(split_once, game);
    nonet_puzzle_free(game->puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_of_marking_at_each_stage_of_a_game),
        cmocka_unit_test(a_highlight_is_no_shading),
        cmocka_unit_test(shading_shows_through_a_highlight_or_stays_as_it_is),
        cmocka_unit_test(a_given_that_clashes_stays_a_given),
        cmocka_unit_test(a_selection_that_hides_the_kind_is_a_doubt_unless_the_puzzle_tells),
        cmocka_unit_test(a_stain_in_a_photo_makes_no_entry),
        cmocka_unit_test(a_killer_may_have_only_entries),
        cmocka_unit_test(a_small_grid),
        cmocka_unit_test(survives_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
