/* The textbook methods: their answers, that each runs its own algorithm, and the replay of their steps. */
#include "support/support.h"

#include "base/array.h"
#include "base/random.h"
#include "core/rules/rule.h"
#include "format/steps.h"
#include "solve/methods.h"
#include "solve/textbook/backtrack.h"
#include "solve/textbook/board.h"
#include "solve/textbook/singles.h"
#include "solve/textbook/subsets.h"
#include "solve/textbook/twins.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOR_EACH_TEXTBOOK(method)                                                                              \
    for (const struct nn_method *method = next_textbook(NULL); method; method = next_textbook(method))

static const struct nn_method *next_textbook(const struct nn_method *after) {
    bool is_past = !after;
    for (size_t i = 0; nn_method_at(i); is_past |= nn_method_at(i++) == after)
        if (is_past && nn_method_at(i)->textbook)
            return nn_method_at(i);
    return NULL;
}

static struct nn_replay *replay_of(const struct nn_textbook *method, const nonet_puzzle *puzzle,
                                   uint64_t limit) {
    struct nn_replay *replay = nn_replay_new(nn_textbook_steps(method, puzzle), limit);
    assert_non_null(replay);
    return replay;
}

static void assert_same_work(const nonet_result *a, const nonet_result *b) {
    assert_int_equal(a->solutions, b->solutions);
    assert_int_equal(a->guesses, b->guesses);
    assert_int_equal(a->backtracks, b->backtracks);
    assert_int_equal(a->placements, b->placements);
    assert_int_equal(a->removals, b->removals);
}

/* Under any rules that only add units, with marks, mistakes and bent regions. */
static nonet_puzzle *random_position(uint64_t *seed) {
    static const int shapes[][3] = {{2, 2, 15}, {2, 3, 35}, {3, 2, 35}, {2, 4, 50}, {3, 3, 45},
                                    {3, 3, 50}, {3, 4, 65}, {4, 4, 72}, {5, 5, 82}};
    const int *shape = shapes[nn_random_below(seed, COUNT_OF(shapes))];
    nonet_puzzle *puzzle = empty_puzzle(shape[0], shape[1]);
    uint8_t digits[NONET_MAX_CELLS];
    random_grid(seed, shape[0], shape[1], digits);
    give_random_cells(seed, puzzle, digits, shape[2]);
    switch (nn_random_below(seed, 6)) {
    case 0: strike_random_candidates(seed, puzzle, 6); break;
    case 1: add_random_givens(seed, puzzle, 1); break;
    case 2: add_random_clue(seed, puzzle, "extraregion", digits); break;
    case 3:
        if (puzzle->geometry.digits <= 9)
            bend_regions(seed, puzzle, digits);
        break;
    case 4:
        nonet_puzzle_free(puzzle);
        return random_variant(seed, 3, 3, nn_random_below(seed, 2) ? "diagonal" : "windoku", 40);
    default: break;
    }
    return puzzle;
}

/* ---- Answers ---- */

static bool referee(void *puzzle, const uint8_t *digits) {
    assert_true(is_solution(puzzle, digits));
    return true;
}

static void every_method_agrees_with_auto(void **state) {
    uint64_t seed = 1;
    unsigned verdicts = 0;
    for (int round = 0; round < 200; round++) {
        nonet_puzzle *puzzle = random_position(&seed);
        nonet_solve_options options =
            NONET_SOLVE_OPTIONS(.limit = 50, .on_solution = referee, .context = puzzle);
        nonet_result expected = NONET_RESULT, result = NONET_RESULT;
        assert_ok(nonet_solve(*state, puzzle, &options, NULL, &expected, NULL));
        verdicts |= 1U << expected.verdict;
        FOR_EACH_TEXTBOOK(method) {
            options.method = method->name;
            assert_ok(nonet_solve(*state, puzzle, &options, NULL, &result, NULL));
            assert_int_equal(result.verdict, expected.verdict);
            assert_int_equal(result.solutions, expected.solutions);

            struct nn_replay *replay = replay_of(method->textbook, puzzle, options.limit);
            assert_ok(nn_replay_play(replay, 0, UINT64_MAX, NULL, NULL));
            assert_int_equal(replay->verdict, result.verdict);
            assert_same_work(&replay->tally, &result);
            free(replay);
        }
        nonet_puzzle_free(puzzle);
    }
    assert_int_equal(verdicts, 1 << NONET_UNIQUE | 1 << NONET_MULTIPLE | 1 << NONET_NONE | 1 << NONET_INVALID);
}

static void a_rule_is_either_kept_or_refused_by_name(void **state) {
    uint64_t seed = 2;
    int kept = 0, refused = 0;
    for (size_t i = 0; nn_rule_at(i); i++) {
        nonet_puzzle *puzzle = random_mixture(&seed, 2, 2, nn_rule_at(i)->name, 10);
        FOR_EACH_TEXTBOOK(method) {
            nonet_result result = NONET_RESULT;
            nonet_error why;
            nonet_status status =
                nonet_solve(*state, puzzle, &NONET_SOLVE_OPTIONS(.limit = 300, .method = method->name), NULL,
                            &result, NULL);
            assert_int_equal(status, nn_check_method(method, puzzle, &why));
            if (status)
                assert_non_null(strstr(why.message, nn_rule_title(nn_beyond_units(puzzle)->rule)));
            else
                assert_int_equal(result.solutions, count_by_brute_force(puzzle, 300, NULL));
            ++*(status ? &refused : &kept);
        }
        nonet_puzzle_free(puzzle);
    }
    assert_true(kept && refused);
}

static bool stop_at_once(void *context, const nonet_result *so_far) {
    (void)context;
    return so_far->placements > 0;
}

static void a_search_can_be_stopped(void **state) {
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    FOR_EACH_TEXTBOOK(method) {
        nonet_solve_options options =
            NONET_SOLVE_OPTIONS(.limit = NONET_NO_LIMIT, .stop = stop_at_once, .method = method->name);
        nonet_result result = NONET_RESULT;
        assert_ok(nonet_solve(*state, puzzle, &options, NULL, &result, NULL));
        assert_int_equal(result.verdict, NONET_STOPPED);
    }
    nonet_puzzle_free(puzzle);
}

static nonet_status attempt_replay(void *puzzle) {
    struct nn_replay *replay = nn_replay_new(nn_textbook_steps(&nn_twins, puzzle), 1);
    nonet_status status = replay ? nn_replay_play(replay, 0, UINT64_MAX, NULL, NULL) : NONET_ENOMEM;
    if (replay)
        assert_int_equal(replay->verdict, status ? NONET_STOPPED : NONET_SOLVED);
    free(replay);
    return status;
}

static void every_allocation_may_fail(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    fail_each_allocation(attempt_replay, puzzle);
    nonet_puzzle_free(puzzle);
}

/* ---- Each method is what it says ---- */

struct audit {
    bool takes_first_cell, seeks_hidden;
    int largest_subset;
    char techniques[200]; /* Those that were seen. */
    struct nn_position before, stack[81];
};

/* By trying every set of a unit's cells. One cell that can rule something out is an elimination. */
static void assert_nothing_to_deduce(const struct audit *audit, const struct nn_constraint *unit) {
    const int32_t *cells = nn_cells_of(audit->before.model, unit);
    for (unsigned set = 1; set < 1U << 9; set++) {
        nn_digits inside = 0, outside = 0;
        for (int i = 0; i < 9; i++)
            *(set >> i & 1 ? &inside : &outside) |= audit->before.candidates[cells[i]];
        int count = nn_digit_count(set), first = cells[__builtin_ctz(set)];
        if (count <= audit->largest_subset && nn_digit_count(inside) == count)
            assert_false(inside & outside);
        if (count == 1 && (!nn_several_digits(inside) || (audit->seeks_hidden && inside & ~outside)))
            assert_true(audit->before.digits[first]);
    }
}

static void audit_guess(const struct audit *audit, int cell) {
    const struct nn_position *before = &audit->before;
    for (int other = 0; other < 81; other++)
        if (!before->digits[other] && audit->takes_first_cell)
            assert_true(cell <= other);
        else if (!before->digits[other])
            assert_true(nn_digit_count(before->candidates[cell]) <= nn_digit_count(before->candidates[other]));
    bool has_deduced = audit->largest_subset && !(audit->takes_first_cell && before->depth);
    for (size_t i = 0; has_deduced && i < before->model->count; i++)
        assert_nothing_to_deduce(audit, &before->model->constraints[i]);
}

/* Also shows that the effects alone tell the whole story. */
static bool audit_step(void *context, const struct nn_step *step, const struct nn_position *after) {
    struct audit *audit = context;
    struct nn_position *mine = &audit->before;
    if (step->reason->kind == NN_START)
        *mine = *after;
    if (step->reason->kind == NN_GUESS) {
        audit_guess(audit, step->cells[0]);
        audit->stack[mine->depth] = *mine;
        mine->depth++;
    }
    if (step->reason->kind == NN_BACKTRACK)
        *mine = audit->stack[mine->depth - 1];
    for (int i = 0; i < step->effect_count; i++) {
        struct nn_effect effect = step->effects[i];
        assert_int_equal(mine->candidates[effect.cell] & effect.digits, effect.digits);
        mine->candidates[effect.cell] &= effect.places ? effect.digits : ~effect.digits;
        mine->digits[effect.cell] = effect.places ? (uint8_t)nn_lowest_digit(effect.digits) : 0;
    }
    assert_int_equal(mine->depth, after->depth);
    assert_memory_equal(mine->digits, after->digits, 81);
    assert_memory_equal(mine->candidates, after->candidates, 81 * sizeof(nn_digits));
    size_t length = strlen(audit->techniques);
    if (step->effect_count && !strstr(audit->techniques, step->reason->name))
        snprintf(audit->techniques + length, sizeof audit->techniques - length, " %s", step->reason->name);
    return true;
}

static void each_guesses_only_when_its_own_techniques_fail(void **state) {
    (void)state;
    static const struct {
        const struct nn_textbook *method;
        bool takes_first_cell, seeks_hidden;
        int largest_subset;
        const char *techniques[7];
    } books[] = {
        {&nn_backtrack, true, false, 0, {"guess"}},
        {&nn_singles, false, true, 1, {"guess", "elimination", "naked-single", "hidden-single"}},
        {&nn_twins, false, true, 2, {"guess", "elimination", "naked-single", "hidden-single", "naked-pair"}},
        {&nn_subsets,
         true,
         false,
         4,
         {"guess", "elimination", "naked-single", "naked-pair", "naked-triple", "naked-quad"}},
    };
    for (size_t i = 0; i < COUNT_OF(books); i++) {
        struct audit *audit = calloc(1, sizeof *audit);
        audit->takes_first_cell = books[i].takes_first_cell;
        audit->seeks_hidden = books[i].seeks_hidden;
        audit->largest_subset = books[i].largest_subset;
        for (uint64_t round = 0, seed = 3; round < 40; round++) {
            nonet_puzzle *puzzle = random_puzzle(&seed, 3, 3, 33);
            struct nn_replay *replay = replay_of(books[i].method, puzzle, 3);
            assert_ok(nn_replay_play(replay, 0, 500, audit_step, audit));
            free(replay);
            nonet_puzzle_free(puzzle);
        }
        size_t length = 0;
        for (const char *const *name = books[i].techniques; *name; length += 1 + strlen(*name++))
            assert_non_null(strstr(audit->techniques, *name));
        assert_int_equal(strlen(audit->techniques), length);
        free(audit);
    }
}

static void twins_to_the_end(struct nn_board *board) {
    for (int before = -1; board->changes != before;) {
        before = board->changes;
        nn_naked_twins(board);
    }
}

static bool keep_position(void *position, const struct nn_step *step, const struct nn_position *after) {
    (void)step;
    *(struct nn_position *)position = *after;
    return true;
}

/* Reads the next object such as {"A1": "237", ...}, and returns what follows it. */
static const char *read_state(const char *text, nn_digits *sets) {
    const char *start = strstr(text, "\"A1\"");
    while (*start != '{')
        start--;
    for (int cell = 0; cell < 81; cell++) {
        const char key[] = {'"', (char)('A' + cell / 9), (char)('1' + cell % 9), '"', '\0'};
        sets[cell] = 0;
        for (const char *digit = strchr(strstr(start, key) + 4, '"') + 1; *digit != '"'; digit++)
            sets[cell] |= nn_digit(*digit - '0');
    }
    return strchr(start, '}');
}

static void twins_reach_the_reference_states(void **state) {
    (void)state;
    static char text[1 << 14];
    FILE *file = fopen(NONET_SHARED "/variants/naked-twins.json", "r");
    if (!file) {
        skip();
        return;
    }
    assert_in_range(fread(text, 1, sizeof text, file), 1, sizeof text - 1);
    fclose(file);
    int cases = 0;
    for (const char *at = text; (at = strstr(at, "\"before\"")); cases++) {
        nn_digits before[81], one_pass[81], fixed_point[81];
        at = read_state(read_state(read_state(at, before), one_pass), fixed_point);
        nonet_puzzle *puzzle = empty_puzzle(3, 3);
        for (int cell = 0; cell < 81; cell++)
            assert_ok(nonet_puzzle_set(puzzle, NONET_CANDIDATES, cell, before[cell]));
        for (int diagonal = 0; diagonal < 2; diagonal++, add_rule(puzzle, "diagonal")) {
            const struct nn_textbook only_twins = {true, twins_to_the_end};
            struct nn_replay *replay = replay_of(&only_twins, puzzle, 1);
            struct nn_position end;
            assert_ok(nn_replay_play(replay, 0, UINT64_MAX, keep_position, &end));
            assert_memory_equal(end.candidates, fixed_point, sizeof fixed_point);
            free(replay);
        }
        nonet_puzzle_free(puzzle);
    }
    assert_int_equal(cases, 2);
}

/* ---- Replay ---- */

struct film {
    const struct nn_replay *replay;
    uint64_t *frames; /* A hash of each step, its position and the tally. */
    bool is_recording;
    int checked;
};

static bool film_step(void *context, const struct nn_step *step, const struct nn_position *after) {
    struct film *film = context;
    const nonet_result *tally = &film->replay->tally;
    uint64_t hash = step->reason->kind + 8 * (step->digits + 512 * (uint64_t)after->depth);
    const uint64_t counts[] = {tally->solutions, tally->guesses, tally->backtracks, tally->placements,
                               tally->removals};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        hash = hash * 1000003 + counts[i];
    for (int cell = 0; cell < 81; cell++)
        hash =
            hash * 1000003 + (after->candidates[cell] << 5 | after->digits[cell] << 1 | after->guessed[cell]);
    if (film->is_recording)
        film->frames[film->replay->step] = hash;
    else
        assert_int_equal(film->frames[film->replay->step], hash);
    film->checked += !film->is_recording;
    return true;
}

static void seeking_gives_the_steps_of_one_straight_run(void **state) {
    (void)state;
    enum { STEPS = 150000, SEEKS = 100 }; /* Enough for the bookmarks to be thinned. */
    uint64_t seed = 4, *frames = malloc((STEPS + 2) * sizeof *frames);
    nonet_puzzle *puzzle = random_puzzle(&seed, 3, 3, 17);
    FOR_EACH_TEXTBOOK(method) {
        struct nn_replay *straight = replay_of(method->textbook, puzzle, NONET_NO_LIMIT);
        straight->source.takes_bookmarks = false;
        assert_ok(nn_replay_play(straight, 0, STEPS + 1, film_step, &(struct film){straight, frames, true, 0}));
        assert_int_equal(straight->step, STEPS + 1);
        assert_ok(nn_replay_play(straight, 77, 77, film_step, &(struct film){straight, frames, false, 0}));
        free(straight);

        struct nn_replay *replay = replay_of(method->textbook, puzzle, NONET_NO_LIMIT);
        struct film film = {replay, frames, false, 0};
        for (int i = 0; i < SEEKS; i++) {
            uint64_t first = (uint64_t)nn_random_below(&seed, i % 4 ? STEPS : 300);
            assert_ok(nn_replay_play(replay, first, first + 2, film_step, &film));
            assert_ok(nn_replay_play(replay, first + 1, first + 1, film_step, &film));
        }
        assert_int_equal(film.checked, 4 * SEEKS);
        assert_true(replay->bookmark_count > NN_BOOKMARKS / 4 && replay->spacing > 256);
        free(replay);
    }
    nonet_puzzle_free(puzzle);
    free(frames);
}

static bool put_event(void *text, const struct nn_step *step, const struct nn_position *after) {
    nn_json_event_members(&(struct nn_json_writer){.text = text}, step, after);
    nn_put_char(text, '\0');
    return false;
}

static void a_replay_knows_its_end(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text(".234341221434321");
    struct nn_replay *replay = replay_of(&nn_backtrack, puzzle, 1);
    struct nn_text text = {0};
    assert_ok(nn_replay_play(replay, 1, UINT64_MAX, put_event, &text));
    assert_string_equal(text.bytes,
                        "\"kind\":\"guess\",\"technique\":\"guess\",\"depth\":1,\"cells\":[\"r1c1\"],"
                        "\"digits\":\"1\",\"effects\":[\"r1c1=1\"],\"text\":\"Try 1 in r1c1.\"");
    assert_true(replay->step == 1 && !replay->length && !nn_replay_is_at_end(replay));
    assert_ok(nn_replay_play(replay, 99, 99, NULL, NULL));
    assert_true(replay->step == 2 && nn_replay_is_at_end(replay) && replay->solution[0] == 1);
    assert_ok(nn_replay_play(replay, 0, 0, NULL, NULL));
    assert_true(replay->length == 3 && replay->verdict == NONET_SOLVED && !replay->tally.solutions);
    nn_text_free(&text);
    free(replay);
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_agrees_with_auto),
        cmocka_unit_test(a_rule_is_either_kept_or_refused_by_name),
        cmocka_unit_test(a_search_can_be_stopped),
        cmocka_unit_test(every_allocation_may_fail),
        cmocka_unit_test(each_guesses_only_when_its_own_techniques_fail),
        cmocka_unit_test(twins_reach_the_reference_states),
        cmocka_unit_test(seeking_gives_the_steps_of_one_straight_run),
        cmocka_unit_test(a_replay_knows_its_end),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
