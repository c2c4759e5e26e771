/* What each format looks like, and what it says when it would lose something. */
#include "support/support.h"

#include "base/array.h"
#include "core/extras.h"
#include "format/formats.h"
#include "format/text/write_csv.h"
#include "format/text/write_line.h"

#include <stdlib.h>
#include <string.h>

static void check_written(const char *text, nonet_write_options options, const char *expected) {
    nonet_puzzle *puzzle;
    assert_ok(nonet_read(text, strlen(text), NULL, &puzzle, NULL));
    char *written;
    size_t length;
    nonet_error error;
    if (nonet_write(puzzle, &options, &written, &length, &error)) {
        assert_null(written);
        assert_string_equal(error.message, expected);
    } else {
        assert_string_equal(written, expected);
        assert_int_equal(length, strlen(expected));
    }
    free(written);
    nonet_puzzle_free(puzzle);
}

static void each_format_looks_as_promised(void **state) {
    (void)state;
    static const char *const expected[][2] = {
        {"grid", "+-----+-----+\n| 1 . | . . |\n| . . | . 2 |\n+-----+-----+\n| . 3 | . . |\n| . . | 4 . "
                 "|\n+-----+-----+\n"},
        {"spaced", "1 0 0 0\n0 0 0 2\n0 3 0 0\n0 0 4 0\n"},
        {"rows", "[1, 0, 0, 0]\n[0, 0, 0, 2]\n[0, 3, 0, 0]\n[0, 0, 4, 0]\n"},
        {"ss", "1.|..\n..|.2\n-----\n.3|..\n..|4.\n"},
        {"json", "[\n{\"size\":4,\"puzzle\":\"1......2.3....4.\"}\n]\n"},
        {"csv", NN_CSV_COLUMNS "\n4,1......2.3....4." NN_CSV_NO_EXTRAS "\n"},
        {"sdk", "the sdk format cannot hold a 4x4 grid"},
        {"solo", "the solo format can be read but not written"},
        {"braille", "there is no format named 'braille'"},
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        check_written("1......2.3....4.", NONET_WRITE_OPTIONS(.format = expected[i][0]), expected[i][1]);
    assert_ptr_equal(nn_format_for_file("a.b/Out.JSONL"), nn_find_format("jsonl"));
    assert_null(nn_format_for_file("a.json/out"));
}

static void symbols_are_kept_unless_the_standard_ones_are_asked_for(void **state) {
    (void)state;
    check_written("a...\n...b\n.c..\n..d.\n", NONET_WRITE_OPTIONS(), "a......b.c....d.\n");
    check_written("a...\n...b\n.c..\n..d.\n", NONET_WRITE_OPTIONS(.standard_symbols = true),
                  "1......2.3....4.\n");
}

static void a_rule_is_lost_only_on_request(void **state) {
    (void)state;
    check_written("2x2x:1o", NONET_WRITE_OPTIONS(.format = "ss"),
                  "the ss format cannot hold the diagonal rule");
    check_written("2x2x:1o", NONET_WRITE_OPTIONS(.format = "ss", .lossy = true),
                  "1.|..\n..|..\n-----\n..|..\n..|..\n");
    check_written("3x2:1zi", NONET_WRITE_OPTIONS(.format = "rows"), "the rows format cannot hold 3x2 boxes");
}

static void clues_are_kept_or_refused(void **state) {
    (void)state;
    const char *killer = "1...............\trules=diagonal,killercage:5:r1c2:r1c3,jigsaw:1112122233443344";
    check_written(killer, NONET_WRITE_OPTIONS(),
                  "1...............\trules=jigsaw:1112122233443344,diagonal,killercage:5:r1c2:r1c3\n");
    check_written(killer, NONET_WRITE_OPTIONS(.format = "sukaku"),
                  "the sukaku format cannot hold the killer cage rule");
    check_written("................\trules=littlekillersum:5:r2c1:r1c2", NONET_WRITE_OPTIONS(.format = "ipuz"),
                  "the ipuz format cannot hold the little killer rule");
    check_written("................\trules=littlekillersum:5:r2c2:r1c2", NONET_WRITE_OPTIONS(.format = "link"),
                  "the link format cannot hold this use of the little killer rule");
    check_written("1...............\trules=digits:2:r1c1", NONET_WRITE_OPTIONS(.format = "fpuzzles"),
                  "the fpuzzles format cannot hold this use of the listed digits rule");
}

#define SMALL "1......2.3....4."
#define ALL "1234"
/* The candidates of SMALL, with those of r1c2 apart. */
#define MARKS(second) "1..." second ALL ALL ALL ALL ALL ".2.." ALL "..3." ALL ALL ALL ALL "...4" ALL
#define RECORD(members) "{\"size\":4,\"puzzle\":\"" SMALL "\"," members "}"

static void entries_and_marks_are_kept_or_refused(void **state) {
    (void)state;
    const char *played = RECORD("\"entries\":\".4..............\""),
               *marked = RECORD("\"marks\":\"" MARKS(".2..") "\"");
    check_written(played, NONET_WRITE_OPTIONS(), "14.....2.3....4.\tgivens=" SMALL "\n");
    check_written(played, NONET_WRITE_OPTIONS(.format = "ss"), "the ss format cannot hold a player's entries");
    check_written(played, NONET_WRITE_OPTIONS(.format = "spaced", .lossy = true),
                  "1 4 0 0\n0 0 0 2\n0 3 0 0\n0 0 4 0\n");
    check_written(marked, NONET_WRITE_OPTIONS(), SMALL "\tmarks=" MARKS(".2..") "\n");
    check_written(marked, NONET_WRITE_OPTIONS(.format = "ipuz"), "the ipuz format cannot hold candidates");
    /* The cell sees a 1 and a 3. */
    check_written(RECORD("\"marks\":\"" MARKS(".2.4") "\""), NONET_WRITE_OPTIONS(), SMALL "\n");
}

static void only_a_wrong_solution_has_to_be_kept(void **state) {
    (void)state;
    const char *wrong = RECORD("\"stored_solution\":\"1234341243212144\"");
    check_written(RECORD("\"title\":\"A\",\"stored_solution\":\"1234341243212143\""), NONET_WRITE_OPTIONS(),
                  SMALL "\n");
    check_written(wrong, NONET_WRITE_OPTIONS(), SMALL "\tsolution=1234341243212144\n");
    check_written(wrong, NONET_WRITE_OPTIONS(.format = "rows"),
                  "the rows format cannot hold the stored solution, which is wrong");
}

static void what_is_unread_is_never_laundered(void **state) {
    (void)state;
    static const char record[] = RECORD(
        "\"title\":\"R\xc3\xa4tsel\",\"author\":\"\\\"A\\\"\",\"rules_text\":\"Fog.\","
        "\"unread\":[{\"kind\":\"sentence\",\"text\":\"Fog.\",\"looks_like_rule\":true}],"
        "\"drawings\":[{\"format\":\"fpuzzles\",\"key\":\"c\",\"cell\":\"r1c2\",\"value\":[1,\"a\"]}]") "\n";
    check_written(record, NONET_WRITE_OPTIONS(.format = "jsonl"), record);
    check_written(record, NONET_WRITE_OPTIONS(.format = "cnf"),
                  "nonet does not understand \"Fog.\", which the cnf format cannot hold");
    check_written(record, NONET_WRITE_OPTIONS(.lossy = true), SMALL "\n");

    nonet_puzzle *puzzle;
    assert_ok(nonet_read(record, strlen(record), NULL, &puzzle, NULL));
    struct nn_text text = {0};
    nn_put_csv_fields(&text, puzzle, true);
    nn_put_rule_fields(&text, puzzle, true);
    nn_put_char(&text, '\0');
    assert_string_equal(text.bytes, "4," SMALL ",,unread,,,\trules=unread");
    nn_text_free(&text);
    nonet_puzzle_free(puzzle);
}

static void overlapping_grids_are_written_only_where_they_fit(void **state) {
    (void)state;
    nonet_puzzle *puzzle;
    assert_ok(nonet_puzzle_new_overlapping(2, 2, (const nonet_place[]){{0, 2}, {2, 0}}, 2, &puzzle, NULL));
    const struct nn_format *format;
    for (size_t i = 0; (format = nn_format_at(i)); i++) {
        char *text;
        nonet_status status =
            nonet_write(puzzle, &NONET_WRITE_OPTIONS(.format = format->name, .lossy = true), &text, NULL, NULL);
        assert_int_equal(status, format->write && format->holds & NN_OVERLAPS && format->min_size == 4
                                     ? NONET_OK
                                     : NONET_EUNSUPPORTED);
        if (!strcmp(format->name, "lp"))
            assert_true(strstr(text, " x_6_4_4") && !strstr(text, " x_1_1_"));
        if (!strcmp(format->name, "cnf"))
            assert_non_null(strstr(text, "literals v up to 112 "));
        free(text);
    }
    nonet_puzzle_free(puzzle);
}

static void rules_that_are_spelt_out_get_their_names_back(void **state) {
    (void)state;
    static const char line[] = EASY_PUZZLE "\trules=windoku,diagonal\n", *const formats[] = {"link", "ipuz"};
    nonet_puzzle *puzzle;
    assert_ok(nonet_read(line, strlen(line), NULL, &puzzle, NULL));
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        char *written;
        assert_ok(nonet_write(puzzle, &NONET_WRITE_OPTIONS(.format = formats[i]), &written, NULL, NULL));
        check_written(written, NONET_WRITE_OPTIONS(), i ? EASY_PUZZLE "\trules=diagonal,windoku\n" : line);
        free(written);
    }
    nonet_puzzle_free(puzzle);
}

static void a_users_text_is_made_harmless(void **state) {
    (void)state;
    static const struct {
        void (*put)(struct nn_text *text, const char *string);
        const char *string, *expected;
    } cases[] = {
        {nn_put_printable, "é\x1b[2J\xc2\x9b\xff", "é?[2J???"},
        {nn_put_json_string, "a\"\\\n\xff", "\"a\\\"\\\\\\n?\""},
        {nn_put_csv_field, "plain.txt", "plain.txt"},
        {nn_put_csv_field, " =1+1", "' =1+1"},
        {nn_put_csv_field, "@a,\"b\"\r", "\"'@a,\"\"b\"\"?\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct nn_text text = {0};
        cases[i].put(&text, cases[i].string);
        nn_put_char(&text, '\0');
        assert_string_equal(text.bytes, cases[i].expected);
        nn_text_free(&text);
    }
}

struct job {
    const nonet_puzzle *puzzle;
    const char *format;
};

static nonet_status attempt_writing(void *context) {
    const struct job *job = context;
    char *text;
    nonet_write_options options =
        NONET_WRITE_OPTIONS(.format = job->format, .standard_symbols = true, .lossy = true);
    nonet_status status = nonet_write(job->puzzle, &options, &text, NULL, NULL);
    assert_int_equal(text != NULL, !status);
    free(text);
    return status;
}

static void every_failed_allocation_is_returned(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    assert_ok(nonet_puzzle_add_rule(puzzle, "renban", (const int[]){2, 3}, 2, NULL, 0, NULL));
    assert_ok(nonet_puzzle_set_text(puzzle, NONET_TITLE, "<Title>"));
    puzzle->cells[2].candidates = nn_digit(4) | nn_digit(5);
    for (size_t i = 0; nn_format_at(i); i++)
        if (nn_format_at(i)->write)
            fail_each_allocation(attempt_writing, &(struct job){puzzle, nn_format_at(i)->name});
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_looks_as_promised),
        cmocka_unit_test(symbols_are_kept_unless_the_standard_ones_are_asked_for),
        cmocka_unit_test(a_rule_is_lost_only_on_request),
        cmocka_unit_test(clues_are_kept_or_refused),
        cmocka_unit_test(entries_and_marks_are_kept_or_refused),
        cmocka_unit_test(only_a_wrong_solution_has_to_be_kept),
        cmocka_unit_test(what_is_unread_is_never_laundered),
        cmocka_unit_test(overlapping_grids_are_written_only_where_they_fit),
        cmocka_unit_test(rules_that_are_spelt_out_get_their_names_back),
        cmocka_unit_test(a_users_text_is_made_harmless),
        cmocka_unit_test(every_failed_allocation_is_returned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
