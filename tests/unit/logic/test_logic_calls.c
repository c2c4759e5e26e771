/* The public calls of logic: verdicts, stopping, options and a lack of memory. */
#include "witness.h"

static bool stop_at_once(void *context, uint64_t steps) { return (void)context, (void)steps, true; }

static bool take_one_step(void *context, const nonet_step *step) {
    assert_string_equal(step->technique, "mistake");
    assert_int_equal(step->removed[2], nn_digit(1));
    assert_int_equal(step->placed[2], 0);
    return ++*(int *)context;
}

static void public_calls_give_verdicts_and_stop(void **state) {
    const struct tools *tools = *state;
    nonet_puzzle *hard = puzzle_from_text(HARD_PUZZLE), *easy = puzzle_from_text(EASY_PUZZLE),
                 *empty = empty_puzzle(3, 3);
    nonet_rating rating = NONET_RATING;
    nonet_verdict verdict;
    assert_ok(nonet_rate(tools->reasoner, hard, &NONET_LOGIC_OPTIONS(.stop = stop_at_once), &rating, NULL));
    assert_int_equal(rating.verdict, NONET_STOPPED);
    assert_ok(nonet_explain(tools->reasoner, hard, &NONET_LOGIC_OPTIONS(.stop = stop_at_once), &verdict, NULL));
    assert_int_equal(verdict, NONET_STOPPED);
    assert_ok(nonet_rate(tools->reasoner, empty, NULL, &rating, NULL));
    assert_int_equal(rating.verdict, NONET_MULTIPLE);
    assert_ok(nonet_rate(tools->reasoner, easy, NULL, &rating, NULL));
    assert_string_equal(rating.level, "easy");

    int steps = 0;
    easy->cells[2].entry = 1;
    assert_ok(nonet_hint(tools->reasoner, easy,
                         &NONET_LOGIC_OPTIONS(.on_step = take_one_step, .context = &steps), &verdict, NULL));
    assert_int_equal(verdict, NONET_NONE);
    assert_int_equal(steps, 1);
    nonet_puzzle_free(hard);
    nonet_puzzle_free(easy);
    nonet_puzzle_free(empty);
}

static void techniques_and_levels_are_listed(void **state) {
    (void)state;
    size_t count = 0;
    for (nonet_technique technique = NONET_TECHNIQUE; nonet_technique_at(count, &technique); count++) {
        assert_ptr_equal(nn_find_technique(technique.name), nn_technique_at(count));
        assert_string_equal(technique.title, nn_technique_at(count)->title);
        assert_string_equal(technique.summary, nn_technique_at(count)->summary);
        assert_int_equal(technique.on_request, nn_technique_at(count)->traits & NN_ON_REQUEST);
    }
    assert_true(count > 0 && !nn_technique_at(count));
    assert_false(nonet_technique_at(0, &(nonet_technique){0}));

    assert_string_equal(nonet_level_at(0)->name, "easy");
    for (size_t i = 1; nonet_level_at(i); i++)
        assert_int_equal(nonet_level_at(i)->lowest, nonet_level_at(i - 1)->highest + 1);
}

struct tally {
    const char *technique;
    int its_steps, other_steps;
};

static bool tally_step(void *context, const nonet_step *step) {
    struct tally *tally = context;
    ++*(strcmp(step->technique, tally->technique) ? &tally->other_steps : &tally->its_steps);
    return true;
}

static void public_options_filter_the_techniques(void **state) {
    const struct tools *tools = *state;
    nonet_puzzle *easy = puzzle_from_text(EASY_PUZZLE);
    struct tally tally = {.technique = "naked-single"};
    nonet_logic_options options =
        NONET_LOGIC_OPTIONS(.on_step = tally_step, .context = &tally, .technique = "naked-single", .all = true);
    assert_ok(nonet_hint(tools->reasoner, easy, &options, NULL, NULL));
    assert_true(tally.its_steps > 1 && !tally.other_steps);

    tally = (struct tally){.technique = "hidden-single"};
    options.technique = NULL;
    options.without = (const char *const[]){"hidden-single", NULL};
    assert_ok(nonet_explain(tools->reasoner, easy, &options, NULL, NULL));
    assert_true(!tally.its_steps && tally.other_steps == empty_cells(easy));

    nonet_error error;
    options.technique = "hidden-single";
    assert_int_equal(nonet_hint(tools->reasoner, easy, &options, NULL, &error), NONET_EINVAL);
    assert_string_equal(error.message, "hidden-single is both asked for and left out");
    options.technique = "z-wing";
    assert_int_equal(nonet_hint(tools->reasoner, easy, &options, NULL, &error), NONET_EINVAL);
    assert_string_equal(error.message, "there is no technique 'z-wing'");
    nonet_puzzle_free(easy);
}

struct attempt {
    nonet_solver *solver;
    const nonet_puzzle *puzzle;
    logic_call *call;
    const char *technique;
};

static nonet_status attempt_call(void *context) {
    const struct attempt *attempt = context;
    nonet_reasoner *reasoner;
    nonet_verdict verdict;
    struct nn_logic_options options = {.technique =
                                           attempt->technique ? nn_find_technique(attempt->technique) : NULL};
    nonet_status status = nonet_reasoner_new(attempt->solver, &reasoner);
    if (!status)
        status = attempt->call(reasoner, attempt->puzzle, &options, &verdict, NULL);
    nonet_reasoner_free(reasoner);
    return status;
}

static void every_failed_allocation_is_returned(void **state) {
    const struct tools *tools = *state;
    uint8_t solution[81];
    uint64_t seed = 7;
    nonet_puzzle *puzzle = minimal_puzzle(tools, &seed, solution);
    while (rating_of(tools, puzzle, 0).rating < 83) {
        nonet_puzzle_free(puzzle);
        puzzle = minimal_puzzle(tools, &seed, solution);
    }
    fail_each_allocation(attempt_call, &(struct attempt){tools->solver, puzzle, nn_explain, NULL});
    for (nonet_rating rating = rating_of(tools, puzzle, 0); rating.pearl < 70;
         rating = rating_of(tools, puzzle, 0)) {
        static struct witness hint;
        assert_ok(watch(tools, nn_hint, puzzle, (struct nn_logic_options){.every_step = true}, &hint));
        play(puzzle, &hint.kept[hint.steps - 1]);
    }
    for (const char *const *name = (const char *const[]){"forcing-chain", "dynamic-forcing-chain-plus", NULL};
         *name; name++)
        fail_each_allocation(attempt_call, &(struct attempt){tools->solver, puzzle, nn_hint, *name});
    fail_each_allocation(attempt_call, &(struct attempt){tools->solver, puzzle, nn_hint, NULL});
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(public_calls_give_verdicts_and_stop),
        cmocka_unit_test(techniques_and_levels_are_listed),
        cmocka_unit_test(public_options_filter_the_techniques),
        cmocka_unit_test(every_failed_allocation_is_returned),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
