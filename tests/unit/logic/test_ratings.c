/* Ratings, and the shortcuts that make them quick. */
#include "base/text.h"
#include "logic/reasoner.h"
#include "witness.h"

static void a_ceiling_only_cuts_the_rating_short(void **state) {
    const struct tools *tools = *state;
    uint8_t solution[81];
    for (uint64_t seed = 5, round = 0; round < 300; round++) {
        nonet_puzzle *puzzle = minimal_puzzle(tools, &seed, solution);
        nonet_rating full = rating_of(tools, puzzle, 0);
        assert_true(full.diamond <= full.pearl && full.pearl <= full.rating);
        assert_non_null(nn_find_technique(full.technique));
        assert_in_range(full.rating, nn_level_of(full.rating)->lowest, nn_level_of(full.rating)->highest);
        assert_int_equal(rating_of(tools, puzzle, full.rating).rating, full.rating);
        for (size_t i = 0; nonet_level_at(i) && nonet_level_at(i)->highest < full.rating; i++)
            assert_in_range(rating_of(tools, puzzle, nonet_level_at(i)->highest).rating,
                            nonet_level_at(i)->highest + 1, full.rating);
        nonet_puzzle_free(puzzle);
    }
}

static void a_need_is_what_the_explanation_uses(void **state) {
    const struct tools *tools = *state;
    static struct witness witness;
    uint8_t solution[81];
    for (uint64_t seed = 6, round = 0; round < 100; round++) {
        nonet_puzzle *puzzle = minimal_puzzle(tools, &seed, solution);
        assert_ok(watch(tools, nn_explain, puzzle, (struct nn_logic_options){0}, &witness));
        const struct nn_technique *hardest = hardest_of(&witness);
        enum nn_need need;
        assert_ok(nn_needs(tools->reasoner, puzzle, hardest, NULL, &need));
        assert_int_equal(need, NN_NEEDED_LAST);
        assert_ok(nn_needs(tools->reasoner, puzzle, nn_find_technique("nested-forcing-chain-1"), NULL, &need));
        assert_int_equal(need, NN_NEEDLESS);
        assert_ok(nn_needs(tools->reasoner, puzzle, witness.kept[0].technique, NULL, &need));
        assert_int_equal(need, witness.kept[0].technique == hardest ? NN_NEEDED_LAST : NN_NEEDED);
        nonet_puzzle_free(puzzle);
    }
}

/* ---- Shortcuts, against the searches that take none ---- */

static nonet_reasoner *plain_reasoner(const struct tools *tools) {
    nonet_reasoner *plain;
    assert_ok(nonet_reasoner_new(tools->solver, &plain));
    plain->workspace.takes_no_shortcuts = true;
    return plain;
}

/* One step that is chosen differently seldom changes a rating, but often the number of steps. */
static void shortcuts_change_no_rating(void **state) {
    const struct tools *tools = *state;
    struct tools plain = {tools->solver, plain_reasoner(tools)};
    uint8_t solution[81];
    for (uint64_t seed = 11, round = 0; round < (SANITIZED ? 100 : 400); round++) {
        nonet_puzzle *puzzle = minimal_puzzle(tools, &seed, solution);
        nonet_rating quick = rating_of(tools, puzzle, 0), slow = rating_of(&plain, puzzle, 0);
        assert_true(quick.rating == slow.rating && quick.pearl == slow.pearl && quick.diamond == slow.diamond);
        assert_string_equal(quick.technique, slow.technique);
        assert_int_equal(tools->reasoner->workspace.steps, plain.reasoner->workspace.steps);
        nonet_puzzle_free(puzzle);
    }
    nonet_reasoner_free(plain.reasoner);
}

static bool append_step(void *text, const struct nn_step *step, const struct nn_position *after) {
    (void)after;
    nn_put(text, step->text);
    return true;
}

/* Returns whether it found anything. */
static bool compare_hints(const struct tools *tools, nonet_reasoner *plain, const nonet_puzzle *position,
                          const char *technique, bool all) {
    struct nn_text texts[2] = {{0}};
    for (int i = 0; i < 2; i++) {
        struct nn_logic_options options = {.technique = nn_find_technique(technique),
                                           .all = all,
                                           .is_unique = true,
                                           .listener = append_step,
                                           .context = &texts[i]};
        nonet_verdict verdict;
        assert_non_null(options.technique);
        assert_ok(nn_hint(i ? plain : tools->reasoner, position, &options, &verdict, NULL));
        nn_put_char(&texts[i], '\0');
    }
    assert_string_equal(texts[0].bytes, texts[1].bytes);
    bool has_found = texts[0].length > 1;
    nn_text_free(&texts[0]);
    nn_text_free(&texts[1]);
    return has_found;
}

static void shortcuts_change_no_step(void **state) {
    const struct tools *tools = *state;
    static const char *const techniques[] = {"pointing",      "claiming",           "x-cycle",
                                             "y-cycle",       "forcing-x-chain",    "mixed-cycle",
                                             "forcing-chain", "cell-forcing-chain", "unit-forcing-chain"};
    static struct witness path;
    nonet_reasoner *plain = plain_reasoner(tools);
    uint8_t solution[81];
    int found = 0;
    for (uint64_t seed = 12, positions = 0; positions < (SANITIZED ? 40 : 150);) {
        nonet_puzzle *puzzle = minimal_puzzle(tools, &seed, solution);
        assert_ok(watch(tools, nn_explain, puzzle, (struct nn_logic_options){.every_step = true}, &path));
        for (int step = 0; step < path.steps && step < KEPT; play(puzzle, &path.kept[step++])) {
            if (nn_is_single(path.kept[step].technique))
                continue;
            for (size_t i = 0; i < COUNT_OF(techniques); i++)
                found += compare_hints(tools, plain, puzzle, techniques[i], positions % 8 == 0);
            positions++;
        }
        nonet_puzzle_free(puzzle);
    }
    assert_true(found > 100);
    nonet_reasoner_free(plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ceiling_only_cuts_the_rating_short),
        cmocka_unit_test(a_need_is_what_the_explanation_uses),
        cmocka_unit_test(shortcuts_change_no_rating),
        cmocka_unit_test(shortcuts_change_no_step),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
