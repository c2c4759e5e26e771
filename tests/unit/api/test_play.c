/* A player's moves, and what the board shows. */
#include "base/random.h"
#include "support/support.h"

#define SMALL_SOLUTION "1234341221434321"

static void play(nonet_puzzle *puzzle, const char *move, int cell, int digit) {
    assert_ok(nonet_play(puzzle, move, cell, digit, NULL));
}

struct board {
    uint32_t candidates[NONET_MAX_OVERLAPPING_CELLS];
    uint32_t marks[NONET_MAX_OVERLAPPING_CELLS], barred[NONET_MAX_OVERLAPPING_CELLS];
    bool clashes[NONET_MAX_OVERLAPPING_CELLS];
};

static struct board look(const nonet_puzzle *puzzle) {
    struct board board = {0};
    assert_ok(nonet_look(puzzle, board.candidates, board.clashes, NULL));
    assert_ok(nonet_look_at_marks(puzzle, board.marks, board.barred, NULL));
    return board;
}

static int count_clashes(const nonet_puzzle *puzzle) {
    struct board board = look(puzzle);
    int count = 0;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        count += board.clashes[cell];
    return count;
}

static void assert_same_cells(const nonet_puzzle *first, const nonet_puzzle *second) {
    for (int cell = 0; cell < nn_cell_count(first); cell++)
        for (nonet_layer layer = NONET_GIVEN; layer <= NONET_REGION; layer++)
            assert_int_equal(nonet_puzzle_get(first, layer, cell), nonet_puzzle_get(second, layer, cell));
}

/* Each cell may be its own digit, and those of the first row also the next. */
static nonet_puzzle *small_sukaku(void) {
    nonet_puzzle *puzzle = empty_puzzle(2, 2);
    for (int cell = 0; cell < 16; cell++) {
        int digit = SMALL_SOLUTION[cell] - '0';
        puzzle->cells[cell].candidates = nn_digit(digit) | (cell < 4 ? nn_digit(digit % 4 + 1) : 0);
    }
    return puzzle;
}

static void an_entry_hides_notes_and_candidates(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    play(puzzle, "mark", 2, 2);
    play(puzzle, "mark", 2, 4);
    play(puzzle, "mark", 72, 2);
    play(puzzle, "enter", 3, 2);
    assert_int_equal(look(puzzle).marks[2], nn_digit(4));
    assert_int_equal(look(puzzle).marks[72], nn_digit(2));
    assert_int_equal(look(puzzle).candidates[2], 0);

    play(puzzle, "fill", 0, 0);
    assert_int_equal(look(puzzle).candidates[2], nn_digit(1) | nn_digit(4));
    play(puzzle, "enter", 3, 0);
    play(puzzle, "mark", 2, 1);
    assert_int_equal(look(puzzle).candidates[2], nn_digit(2) | nn_digit(4));
    assert_int_equal(look(puzzle).candidates[3], nn_digit(2) | nn_digit(6));
    play(puzzle, "clear", 0, 0);
    assert_false(nn_has_marks(puzzle));
    nonet_puzzle_free(puzzle);
}

/* As the page does between any two moves. */
static void save_and_load(nonet_puzzle **puzzle) {
    char *json;
    size_t length;
    assert_ok(nonet_write(*puzzle, &NONET_WRITE_OPTIONS(.format = "json"), &json, &length, NULL));
    nonet_puzzle_free(*puzzle);
    assert_ok(nonet_read(json, length, NULL, puzzle, NULL));
    nonet_free(json);
}

static void play_and_save(nonet_puzzle **puzzle, const char *move, int cell, int digit) {
    play(*puzzle, move, cell, digit);
    save_and_load(puzzle);
}

static void assert_marks(const nonet_puzzle *puzzle, const struct board *expected) {
    struct board board = look(puzzle);
    assert_memory_equal(board.marks, expected->marks, sizeof board.marks);
    assert_memory_equal(board.candidates, expected->candidates, sizeof board.candidates);
}

/* Makes some moves, and after each mistypes a digit, tries to mark it in a peer, and erases it. */
static void check_erasing(uint64_t *seed, nonet_puzzle *puzzle, bool fills) {
    if (fills)
        play_and_save(&puzzle, "fill", 0, 0);
    for (int round = 0; round < 60; round++) {
        play_and_save(&puzzle, round % 8 == 7 ? "enter" : "mark", nn_random_below(seed, 16),
                      1 + nn_random_below(seed, 4));
        int cell = nn_random_below(seed, 16), digit = 1 + nn_random_below(seed, 4);
        if (nn_placed(puzzle, cell))
            continue;
        struct board before = look(puzzle);
        play_and_save(&puzzle, "enter", cell, digit);
        assert_true(look(puzzle).barred[cell ^ 1] & nn_digit(digit) || nn_placed(puzzle, cell ^ 1));
        play_and_save(&puzzle, "mark", cell ^ 1, digit);
        play_and_save(&puzzle, "enter", cell, 0);
        assert_marks(puzzle, &before);
    }
    nonet_puzzle_free(puzzle);
}

static void erasing_brings_back_just_the_marks_that_were_there(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 10; round++) {
        check_erasing(&seed, puzzle_from_text("1......2.3....4."), round % 2);
        check_erasing(&seed, small_puzzle("thermometer:r1c1:r1c2"), round % 2);
        check_erasing(&seed, small_puzzle("killercage:4:r1c1:r1c2"), round % 2);
        check_erasing(&seed, small_sukaku(), false);
    }
}

static void candidates_follow_from_the_cages_of_a_killer(void **state) {
    (void)state;
    nonet_puzzle *puzzle = small_puzzle("killercage:4:r1c1:r1c2,killercage:5:r2c1:r2c2");
    play_and_save(&puzzle, "fill", 0, 0);
    assert_int_equal(look(puzzle).candidates[0], nn_digit(1) | nn_digit(3));
    play_and_save(&puzzle, "mark", 4, 1);
    struct board before = look(puzzle);
    assert_int_equal(before.candidates[4], nn_digit(2) | nn_digit(3) | nn_digit(4));
    play_and_save(&puzzle, "enter", 0, 3);
    play_and_save(&puzzle, "fill", 0, 0);
    play_and_save(&puzzle, "enter", 0, 0);
    assert_marks(puzzle, &before);

    /* Several solutions do not make clues of the candidates that were filled in. */
    play_and_save(&puzzle, "mark", 4, 1);
    play_and_save(&puzzle, "unfill", 0, 0);
    assert_false(nn_has_marks(puzzle));
    nonet_puzzle_free(puzzle);
}

static void peers_come_from_every_rule(void **state) {
    (void)state;
    nonet_puzzle *puzzle = small_puzzle("diagonal-,killercage:r1c1:r3c2");
    bool peers[16];
    assert_ok(nonet_peers(puzzle, 0, peers, NULL));
    for (int cell = 0; cell < 16; cell++)
        assert_int_equal(peers[cell], ".xxx"
                                      "xx.."
                                      "xxx."
                                      "x..x"[cell] == 'x');
    assert_int_equal(nonet_peers(puzzle, 16, peers, NULL), NONET_EINVAL);
    nonet_puzzle_free(puzzle);
}

static void only_a_correction_changes_a_given(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    play(puzzle, "enter", 0, 1);
    assert_true(puzzle->cells[0].given == 5 && !puzzle->cells[0].entry);
    play(puzzle, "fill", 0, 0);
    play(puzzle, "set", 0, 1);
    assert_true(puzzle->cells[0].given == 1 && !nn_has_marks(puzzle));
    play(puzzle, "swap", 0, 0);
    play(puzzle, "set", 0, 2);
    assert_true(!puzzle->cells[0].given && puzzle->cells[0].entry == 2);

    assert_int_equal(nonet_play(puzzle, "jump", 0, 0, NULL), NONET_EINVAL);
    assert_int_equal(nonet_play(puzzle, "enter", 81, 1, NULL), NONET_EINVAL);
    assert_int_equal(nonet_play(puzzle, "enter", -1, 1, NULL), NONET_EINVAL);
    assert_int_equal(nonet_play(puzzle, "enter", 2, 10, NULL), NONET_EINVAL);
    nonet_puzzle_free(puzzle);
}

static void a_restart_drops_the_players_marks(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE), *fresh = puzzle_from_text(EASY_PUZZLE);
    play(puzzle, "fill", 0, 0);
    play(puzzle, "mark", 2, 4);
    play(puzzle, "enter", 3, 2);
    play(puzzle, "restart", 0, 0);
    assert_same_cells(puzzle, fresh);
    nonet_puzzle_free(fresh);
    nonet_puzzle_free(puzzle);
}

static void no_move_but_clear_erases_a_sukaku(void **state) {
    (void)state;
    nonet_puzzle *puzzle = small_sukaku(), *fresh = small_sukaku();
    play(puzzle, "enter", 0, 2);
    play(puzzle, "restart", 0, 0);
    assert_same_cells(puzzle, fresh);

    /* Nor does a given make the marks the player's. */
    play(puzzle, "set", 15, 1);
    play(puzzle, "enter", 0, 2);
    play(puzzle, "restart", 0, 0);
    assert_int_equal(plain_count(puzzle, 2), 1);

    /* Where a format has written an entry over the cell's marks, the entry does not live on as a clue. */
    puzzle->cells[0] = (struct nn_cell){.entry = 2, .candidates = nn_digit(2)};
    play(puzzle, "restart", 0, 0);
    assert_int_equal(plain_count(puzzle, 2), 1);
    nonet_puzzle_free(fresh);
    nonet_puzzle_free(puzzle);
}

static void a_full_grid_clashes_just_if_the_referee_says_so(void **state) {
    (void)state;
    uint64_t seed = 1;
    int broken = 0;
    for (int round = 0; round < 300; round++) {
        uint8_t digits[36];
        nonet_puzzle *puzzle = empty_puzzle(2, 3);
        random_grid(&seed, 2, 3, digits);
        add_random_clue(&seed, puzzle, random_rule(&seed), round % 2 ? digits : NULL);
        give_random_cells(&seed, puzzle, digits, 100);
        broken += !is_solution(puzzle, digits);
        assert_int_equal(!count_clashes(puzzle), is_solution(puzzle, digits));
        nonet_puzzle_free(puzzle);
    }
    assert_true(broken > 50);
}

static void a_repeat_blames_only_its_two_cells(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text("123.............");
    assert_ok(nonet_puzzle_add_rule(puzzle, "killercage", (int[]){8, 9}, 2, (int[]){7}, 1, NULL));
    play(puzzle, "enter", 3, 1);
    play(puzzle, "enter", 8, 2);
    assert_true(count_clashes(puzzle) == 2 && look(puzzle).clashes[0] && look(puzzle).clashes[3]);
    play(puzzle, "enter", 9, 4);
    assert_true(count_clashes(puzzle) == 4 && look(puzzle).clashes[8] && look(puzzle).clashes[9]);
    nonet_puzzle_free(puzzle);
}

struct game {
    nonet_puzzle *next;
    nonet_status status;
    int steps;
};

static bool take_step(void *context, const nonet_step *step) {
    struct game *game = context;
    game->steps++;
    game->status = nonet_play_step(game->next, step, NULL);
    return !game->status;
}

static bool take_far_step(void *context, const nonet_step *step) {
    assert_true(step->steps_to_follow > 0);
    assert_ok(nonet_play_step(context, step, NULL));
    struct board board = look(context);
    assert_memory_not_equal(step->removed, (uint32_t[81]){0}, sizeof(uint32_t[81]));
    for (int cell = 0; cell < 81; cell++)
        assert_int_equal(board.candidates[cell], step->digits[cell] ? 0 : step->candidates[cell]);
    return true;
}

static void a_hint_that_stops_short_leaves_its_removals(void **state) {
    nonet_reasoner *reasoner;
    assert_ok(nonet_reasoner_new(*state, &reasoner));
    nonet_puzzle *puzzle = puzzle_from_text(HARD_PUZZLE), *next = puzzle_from_text(HARD_PUZZLE);
    nonet_logic_options options = NONET_LOGIC_OPTIONS(.on_step = take_far_step, .context = next);
    options.without = (const char *const[]){"multi-sector-locked-set", NULL};
    assert_ok(nonet_hint(reasoner, puzzle, &options, NULL, NULL));
    assert_true(nn_has_marks(next));
    nonet_puzzle_free(next);
    nonet_puzzle_free(puzzle);
    nonet_reasoner_free(reasoner);
}

static void hints_mend_mistakes_and_finish_the_game(void **state) {
    nonet_reasoner *reasoner;
    assert_ok(nonet_reasoner_new(*state, &reasoner));
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    play(puzzle, "fill", 0, 0);
    play(puzzle, "mark", 2, 4);
    play(puzzle, "enter", 3, 2);
    struct game game = {.steps = 1};
    for (int hints = 0; game.steps; hints++) {
        assert_true(hints < 100);
        game.steps = 0;
        assert_ok(nonet_puzzle_copy(puzzle, &game.next));
        assert_ok(nonet_hint(reasoner, puzzle, &NONET_LOGIC_OPTIONS(.on_step = take_step, .context = &game),
                             NULL, NULL));
        assert_ok(game.status);
        nonet_puzzle_free(puzzle);
        puzzle = game.next;
    }
    uint8_t digits[81];
    for (int cell = 0; cell < 81; cell++) {
        digits[cell] = (uint8_t)nn_placed(puzzle, cell);
        assert_int_not_equal(digits[cell], 0);
    }
    assert_true(is_solution(puzzle, digits));

    play(puzzle, "restart", 0, 0);
    game.next = empty_puzzle(2, 2);
    assert_ok(
        nonet_hint(reasoner, puzzle, &NONET_LOGIC_OPTIONS(.on_step = take_step, .context = &game), NULL, NULL));
    assert_int_equal(game.status, NONET_EINVAL);
    nonet_puzzle_free(game.next);
    nonet_puzzle_free(puzzle);
    nonet_reasoner_free(reasoner);
}

static nonet_status attempt_restart(void *context) {
    nonet_puzzle *puzzle = context;
    struct board board;
    nonet_status status = nonet_look(puzzle, board.candidates, board.clashes, NULL);
    if (!status)
        status = nonet_look_at_marks(puzzle, board.marks, board.barred, NULL);
    if (!status)
        status = nonet_peers(puzzle, 0, board.clashes, NULL);
    if (!status)
        status = nonet_play(puzzle, "restart", 0, 0, NULL);
    assert_int_equal(puzzle->cells[0].entry, status ? 2 : 0);
    assert_true(nn_has_marks(puzzle));
    return status;
}

static void a_move_that_runs_out_of_memory_changes_nothing(void **state) {
    (void)state;
    nonet_puzzle *puzzle = small_sukaku();
    play(puzzle, "enter", 0, 2);
    fail_each_allocation(attempt_restart, puzzle);
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_hides_notes_and_candidates),
        cmocka_unit_test(erasing_brings_back_just_the_marks_that_were_there),
        cmocka_unit_test(candidates_follow_from_the_cages_of_a_killer),
        cmocka_unit_test(peers_come_from_every_rule),
        cmocka_unit_test(only_a_correction_changes_a_given),
        cmocka_unit_test(a_restart_drops_the_players_marks),
        cmocka_unit_test(no_move_but_clear_erases_a_sukaku),
        cmocka_unit_test(a_full_grid_clashes_just_if_the_referee_says_so),
        cmocka_unit_test(a_repeat_blames_only_its_two_cells),
        cmocka_unit_test(hints_mend_mistakes_and_finish_the_game),
        cmocka_unit_test(a_hint_that_stops_short_leaves_its_removals),
        cmocka_unit_test(a_move_that_runs_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
