/* Diagnoses, steps, replays and names, as a caller of the public API gets them. */
#include "support/support.h"

#include "base/array.h"
#include "base/text.h"
#include "core/extras.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define EASY_SOLUTION "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

static void assert_json(nonet_status status, char **json, const char *expected) {
    assert_ok(status);
    assert_string_equal(*json, expected);
    nonet_free(*json);
}

/* ---- Names ---- */

static void the_two_forms_of_the_version_agree(void **state) {
    (void)state;
    char text[40];
    int number = nonet_version_number();
    snprintf(text, sizeof text, "%d.%d.%d", number / 10000, number / 100 % 100, number % 100);
    assert_string_equal(text, NONET_VERSION);
}

static bool is_listed(const char *topic, const char *name) {
    for (size_t i = 0; nonet_list(topic, i, NULL); i++)
        if (!strcmp(nonet_list(topic, i, NULL), name))
            return true;
    return false;
}

static void every_topic_is_listed(void **state) {
    (void)state;
    static const char *const samples[][2] = {
        {"formats", "ipuz"}, {"methods", "twins"},     {"rules", "killercage"}, {"techniques", "x-wing"},
        {"levels", "hard"},  {"symmetries", "mirror"}, {"findings", "suspects"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        assert_true(is_listed(NULL, samples[i][0]) && is_listed(samples[i][0], samples[i][1]));
    const char *summary;
    assert_string_equal(nonet_list("methods", 0, &summary), "auto");
    assert_string_equal(summary, "The fastest engine for the puzzle");
    assert_null(nonet_list("colours", 0, &summary));
    assert_null(summary);
}

static void cells_and_digits_have_names(void **state) {
    (void)state;
    nonet_puzzle *puzzle = empty_puzzle(2, 2);
    assert_string_equal(nonet_puzzle_cell_name(puzzle, 6).text, "r2c3");
    assert_string_equal(nonet_puzzle_cell_name(puzzle, 16).text, "");
    assert_string_equal(nonet_puzzle_cell_name(puzzle, -1).text, "");
    assert_ok(nonet_puzzle_set_symbols(puzzle, "WXYZ", NULL));
    static const char *const faulty[] = {"", "ABC", "ABCDE", "ABCA", "AB C", "AB\"C", "AB\\C", "AB\xC3\xA9"};
    for (size_t i = 0; i < COUNT_OF(faulty); i++)
        assert_int_equal(nonet_puzzle_set_symbols(puzzle, faulty[i], NULL), NONET_EINVAL);
    assert_string_equal(nonet_puzzle_symbols(puzzle), "WXYZ");
    assert_ok(nonet_puzzle_set_symbols(puzzle, NULL, NULL));
    assert_string_equal(nonet_puzzle_symbols(puzzle), "1234");
    nonet_puzzle_free(puzzle);
}

/* ---- Diagnoses, counts and ratings ---- */

static void a_diagnosis_names_the_cells(void **state) {
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    nonet_diagnosis *diagnosis;
    char *json;
    assert_ok(nonet_diagnose(*state, puzzle, NULL, false, &diagnosis, NULL));
    assert_true(is_solution(puzzle, diagnosis->solution));
    assert_json(nonet_diagnosis_json(diagnosis, puzzle, &json), &json,
                "{\"verdict\":\"unique\",\"solution\":\"" EASY_SOLUTION "\",\"reason\":null}");
    nonet_free(diagnosis);

    assert_ok(nonet_play(puzzle, "enter", 2, 1, NULL));
    assert_ok(nonet_diagnose(*state, puzzle, NULL, false, &diagnosis, NULL));
    assert_true(diagnosis->verdict == NONET_NONE && !diagnosis->solution && diagnosis->finding_count == 1);
    assert_string_equal(diagnosis->findings->kind, "wrong_entries");
    assert_true(diagnosis->findings->cell == 2 && diagnosis->findings->digit == 4);
    assert_ok(nonet_diagnosis_json(diagnosis, puzzle, &json));
    assert_non_null(strstr(json, diagnosis->text));
    assert_non_null(strstr(json, ",\"wrong_entries\":[{\"cell\":\"r1c3\",\"digit\":4}]}"));
    nonet_free(json);
    nonet_free(diagnosis);

    assert_int_equal(nonet_diagnose(*state, puzzle, &(nonet_solve_options){0}, false, &diagnosis, NULL),
                     NONET_EINVAL);
    assert_null(diagnosis);
    nonet_puzzle_free(puzzle);
}

static void counts_and_ratings_have_a_json_form(void **state) {
    (void)state;
    char *json;
    nonet_tally tally = {sizeof tally, NONET_MULTIPLE, .at_limit = true, .solutions.low = 9007199254740991};
    assert_json(nonet_count_json(&tally, &json), &json,
                "{\"verdict\":\"multiple\",\"count\":9007199254740991,\"limit\":true}");
    tally = (nonet_tally){sizeof tally, NONET_MULTIPLE, .solutions.low = 9007199254740992};
    assert_json(nonet_count_json(&tally, &json), &json,
                "{\"verdict\":\"multiple\",\"count\":\"9007199254740992\",\"limit\":false}");
    nonet_estimate_result estimate = {sizeof estimate, NONET_MULTIPLE, false, 20.99999, 3.5, 308.5};
    assert_json(
        nonet_estimate_json(&estimate, &json), &json,
        "{\"verdict\":\"multiple\",\"estimate\":1.000e21,\"low\":3162,\"high\":\"3.162e308\",\"exact\":false}");
    estimate = (nonet_estimate_result){sizeof estimate, NONET_SOLVED, .log10_high = INFINITY};
    assert_json(nonet_estimate_json(&estimate, &json), &json,
                "{\"verdict\":\"solved\",\"estimate\":1,\"low\":1,\"high\":null,\"exact\":false}");
    nonet_depth_result depth = {sizeof depth, NONET_UNIQUE, 2};
    assert_json(nonet_depth_json(&depth, &json), &json, "{\"verdict\":\"unique\",\"depth\":2}");
    nonet_rating rating = {sizeof rating, NONET_UNIQUE, 107, 12, 10, "extreme", "x-wing", "sudoku-explainer"};
    assert_json(nonet_rating_json(&rating, &json), &json,
                "{\"verdict\":\"unique\",\"er\":10.7,\"ep\":1.2,\"ed\":1.0,\"level\":\"extreme\",\"technique\":"
                "\"x-wing\",\"scale\":\"sudoku-explainer\"}");
    assert_json(nonet_rating_json(&(nonet_rating){sizeof rating, .verdict = NONET_NONE}, &json), &json,
                "{\"verdict\":\"none\",\"er\":null,\"ep\":null,\"ed\":null,\"level\":null,\"technique\":null,"
                "\"scale\":null}");
    assert_int_equal(nonet_rating_json(NULL, &json), NONET_EINVAL);
}

/* ---- Steps and replays ---- */

static size_t occurrences(const char *text, const char *word) {
    size_t count = 0;
    for (; (text = strstr(text, word)); text++)
        count++;
    return count;
}

struct audit {
    uint64_t steps, links;
    uint8_t digits[81];
};

/* The fields of a step, its units and its JSON must tell one story. */
static bool audit_step(void *context, const nonet_step *step) {
    struct audit *audit = context;
    char *json;
    assert_ok(nonet_step_json(step, &json));
    assert_non_null(strstr(json, step->text));
    assert_non_null(strstr(json, step->kind));
    assert_int_equal(occurrences(json, "\"strong\":"), step->link_count);
    if (step->title)
        assert_int_equal(occurrences(json, "\"role\":"), step->highlight_count);
    nonet_unit unit;
    for (size_t i = 0; nonet_step_unit(step, i, &unit); i++)
        assert_true(strstr(json, unit.name) && unit.cell_count == 9 && unit.cells[8] > unit.cells[0]);
    for (int cell = 0; cell < 81; cell++) {
        assert_true(!step->placed[cell] || step->placed[cell] == step->digits[cell]);
        assert_false(step->removed[cell] & step->candidates[cell]);
    }
    memcpy(audit->digits, step->digits, sizeof audit->digits);
    audit->steps++;
    audit->links += step->link_count;
    nonet_free(json);
    return true;
}

static void a_replay_moves_to_and_fro(void **state) {
    nonet_puzzle *puzzle =
        puzzle_from_text("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..");
    static const char *const methods[] = {"twins", "singles", NULL};
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        nonet_replay *replay;
        nonet_progress progress = NONET_PROGRESS;
        nonet_result result = NONET_RESULT;
        struct audit whole = {0}, early = {0}, again = {0};
        assert_ok(nonet_replay_new(*state, puzzle, &NONET_SOLVE_OPTIONS(.method = methods[i]), &replay, NULL));
        assert_ok(nonet_replay_play(replay, 0, 30, audit_step, &early));
        assert_ok(nonet_replay_progress(replay, &progress, &result));
        assert_true(progress.step == 30 && !progress.length && result.verdict == NONET_STOPPED);

        assert_ok(nonet_replay_play(replay, 0, UINT64_MAX, audit_step, &whole));
        assert_ok(nonet_replay_progress(replay, &progress, &result));
        assert_true(progress.length == whole.steps && progress.step + 1 == whole.steps && !progress.stuck);
        assert_int_equal(result.verdict, methods[i] ? NONET_SOLVED : NONET_UNIQUE);
        assert_true(methods[i] ? result.guesses > 0 : whole.links > 0);
        assert_true(is_solution(puzzle, whole.digits));

        assert_ok(nonet_replay_play(replay, 30, 30, audit_step, &again));
        assert_int_equal(again.steps, 1);
        assert_memory_equal(again.digits, early.digits, sizeof early.digits);
        nonet_replay_free(replay);
    }
    nonet_puzzle_free(puzzle);
}

static bool append_clues(void *text, const nonet_step *step) {
    for (size_t i = 0; i < step->clue_count; i++)
        nn_put_format(text, "%d ", step->clues[i]);
    return true;
}

static void a_replay_keeps_the_clues_of_each_step(void **state) {
    const char *line =
        "....................................\trules=killer:5:r1c1:r1c2,killer:13:r1c3:r1c4:r2c4,"
        "killer:11:r1c5:r1c6:r2c5,killer:10:r2c1:r3c1:r3c2,killer:9:r2c2:r2c3,killer:14:r2c6:r3c6:r4c6,"
        "killer:4:r3c3:r3c4,killer:5:r3c5:r4c5,killer:12:r4c1:r4c2:r5c2:r6c2,killer:5:r4c3:r4c4,"
        "killer:11:r5c1:r6c1,killer:6:r5c3:r6c3,killer:9:r5c4:r6c4,killer:9:r5c5:r5c6,killer:3:r6c5:r6c6";
    nonet_puzzle *killer;
    assert_ok(nonet_read(line, strlen(line), NULL, &killer, NULL));
    struct nn_text explained = {0}, replayed = {0};
    nonet_reasoner *reasoner;
    nonet_verdict verdict;
    assert_ok(nonet_reasoner_new(*state, &reasoner));
    const nonet_logic_options options = NONET_LOGIC_OPTIONS(.on_step = append_clues, .context = &explained);
    assert_ok(nonet_explain(reasoner, killer, &options, &verdict, NULL));

    nonet_replay *replay;
    assert_ok(nonet_replay_new(*state, killer, NULL, &replay, NULL));
    assert_ok(nonet_replay_play(replay, 0, UINT64_MAX, append_clues, &replayed));
    assert_true(explained.length > 20);
    assert_int_equal(replayed.length, explained.length);
    assert_memory_equal(replayed.bytes, explained.bytes, explained.length);

    nn_text_free(&explained);
    nn_text_free(&replayed);
    nonet_replay_free(replay);
    nonet_reasoner_free(reasoner);
    nonet_puzzle_free(killer);
}

static void a_replay_says_why_it_has_no_steps(void **state) {
    nonet_puzzle *puzzle = puzzle_from_text("12..............");
    nonet_replay *replay;
    nonet_result result = NONET_RESULT;
    assert_ok(nonet_replay_new(*state, puzzle, NULL, &replay, NULL));
    assert_ok(nonet_replay_play(replay, 0, 5, audit_step, NULL));
    assert_ok(nonet_replay_progress(replay, NULL, &result));
    assert_int_equal(result.verdict, NONET_MULTIPLE);
    nonet_replay_free(replay);

    assert_int_equal(nonet_replay_new(*state, puzzle, &NONET_SOLVE_OPTIONS(.method = "auto"), &replay, NULL),
                     NONET_EINVAL);
    assert_null(replay);
    nonet_puzzle_free(puzzle);
}

static void nothing_answers_a_puzzle_with_an_unread_rule(void **state) {
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    assert_ok(nn_add_unread(puzzle, NONET_UNREAD_KEY, true, "the key 'moon'"));
    nonet_error errors[3];
    nonet_diagnosis *diagnosis;
    nonet_replay *replay;
    assert_int_equal(nonet_diagnose(*state, puzzle, NULL, false, &diagnosis, &errors[0]), NONET_EUNSUPPORTED);
    assert_int_equal(nonet_replay_new(*state, puzzle, NULL, &replay, &errors[1]), NONET_EUNSUPPORTED);
    assert_int_equal(
        nonet_replay_new(*state, puzzle, &NONET_SOLVE_OPTIONS(.method = "twins"), &replay, &errors[2]),
        NONET_EUNSUPPORTED);
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        assert_non_null(strstr(errors[i].message, "moon"));
    nonet_puzzle_free(puzzle);
}

/* ---- Without memory ---- */

struct trial {
    nonet_solver *solver;
    nonet_puzzle *puzzle;
    const char *method;
    nonet_status status;
};

static bool use_step(void *context, const nonet_step *step) {
    struct trial *trial = context;
    char *json;
    trial->status = nonet_step_json(step, &json);
    assert_int_equal(!json, trial->status != NONET_OK);
    nonet_free(json);
    if (!trial->status)
        trial->status = nonet_play_step(trial->puzzle, step, NULL);
    return !trial->status;
}

static nonet_status attempt_replay(void *context) {
    struct trial *trial = context;
    nonet_replay *replay;
    nonet_status status = nonet_replay_new(trial->solver, trial->puzzle,
                                           &NONET_SOLVE_OPTIONS(.method = trial->method), &replay, NULL);
    assert_int_equal(!replay, status != NONET_OK);
    if (!status)
        status = nonet_replay_play(replay, 0, 0, use_step, trial);
    nonet_replay_free(replay);
    return status ? status : trial->status;
}

static nonet_status attempt_results(void *context) {
    const struct trial *trial = context;
    nonet_diagnosis *diagnosis;
    char *texts[3] = {0};
    nonet_status status = nonet_diagnose(trial->solver, trial->puzzle, NULL, true, &diagnosis, NULL);
    if (!status)
        status = nonet_diagnosis_json(diagnosis, trial->puzzle, &texts[0]);
    if (!status)
        status = nonet_count_json(&NONET_TALLY, &texts[1]);
    if (!status)
        status = nonet_rating_json(&NONET_RATING, &texts[2]);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        nonet_free(texts[i]);
    nonet_free(diagnosis);
    return status;
}

static void every_allocation_may_fail(void **state) {
    nonet_puzzle *puzzle = puzzle_from_text("12343412214.....");
    fail_each_allocation(attempt_results, &(struct trial){.solver = *state, .puzzle = puzzle});
    fail_each_allocation(attempt_replay,
                         &(struct trial){.solver = *state, .puzzle = puzzle, .method = "logic"});
    fail_each_allocation(attempt_replay,
                         &(struct trial){.solver = *state, .puzzle = puzzle, .method = "twins"});
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_two_forms_of_the_version_agree),
        cmocka_unit_test(every_topic_is_listed),
        cmocka_unit_test(cells_and_digits_have_names),
        cmocka_unit_test(a_diagnosis_names_the_cells),
        cmocka_unit_test(counts_and_ratings_have_a_json_form),
        cmocka_unit_test(a_replay_moves_to_and_fro),
        cmocka_unit_test(a_replay_keeps_the_clues_of_each_step),
        cmocka_unit_test(a_replay_says_why_it_has_no_steps),
        cmocka_unit_test(nothing_answers_a_puzzle_with_an_unread_rule),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
