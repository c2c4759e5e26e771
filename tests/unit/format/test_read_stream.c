/* The reader as a stream: whole files, feeds of any length, the fast path, the limits and a lack of memory. */
#include "base/array.h"
#include "files.h"
#include "fuzz/transcript.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define P EASY_PUZZLE

static void for_each_fixture(void (*check)(const char *name, struct nn_text *file)) {
    assert_true(for_each_file(NONET_FIXTURES "/classic", check));
    assert_true(for_each_file(NONET_FIXTURES "/codes", check));
    assert_true(for_each_file(NONET_FIXTURES "/other", check));
    assert_true(for_each_file(NONET_FIXTURES "/variants", check));
}

/* ---- Every file of fixtures/classic is the same puzzle ---- */

static void check_classic(const char *name, struct nn_text *file) {
    nonet_puzzle *puzzle;
    nonet_error error;
    if (nonet_read(file->bytes, file->length, NULL, &puzzle, &error))
        fail_msg("%s:%d: %s", name, (int)error.line, error.message);
    char givens[82] = {0};
    assert_true(nn_is_classic(puzzle));
    puzzle_to_text(puzzle, givens);
    assert_string_equal(givens, P);
    /* Those that can hold play have a 4 entered at r1c3, or only 2 and 6 marked at r1c4. */
    bool entered =
        strstr("state.sdk progress.sdx hodoku.txt export.opensudoku puzzle.ipuz link-base36.txt", name);
    bool marked = strstr(
        "marks.txt marks-labels.txt progress.sdx sukaku.txt sukaku-rows.txt link-base32.txt link-base36.txt",
        name);
    assert_int_equal(puzzle->cells[2].entry, entered ? 4 : 0);
    assert_int_equal(puzzle->cells[3].candidates, marked ? 0x22 : strcmp(name, "hodoku.txt") ? 0x1ff : 0x1fd);
    assert_int_equal(puzzle->cells[3].notes, strcmp(name, "export.opensudoku") ? 0 : 0x22);
    nonet_puzzle_free(puzzle);
}

static void every_format_gives_the_same_puzzle(void **state) {
    (void)state;
    assert_true(for_each_file(NONET_FIXTURES "/classic", check_classic));
}

/* ---- Feeds and the fast path ---- */

static void check_feeds(const char *name, struct nn_text *file) {
    static const size_t longest[] = {0, 1, 2, 17, 100, 1000};
    char *whole = transcribe(file->bytes, file->length, (struct feeding){0});
    for (size_t i = 0; i < 2 * COUNT_OF(longest); i++) {
        char *other = transcribe(file->bytes, file->length, (struct feeding){NULL, longest[i / 2], i, i % 2});
        if (strcmp(whole, other) != 0)
            fail_msg("%s in feeds of up to %zu:\n%s\nand whole:\n%s", name, longest[i / 2], other, whole);
        free(other);
    }
    free(whole);
}

static void feeds_never_change_a_reading(void **state) {
    (void)state;
    for_each_fixture(check_feeds);
}

static void feeds_never_change_the_reference_samples(void **state) {
    (void)state;
    if (!for_each_file(NONET_SHARED "/formats/samples", check_feeds))
        skip();
}

static nonet_reader *reader_fed(const char *text, const char *format) {
    nonet_reader *reader;
    assert_ok(nonet_reader_new(&NONET_READ_OPTIONS(.format = format), &reader, NULL));
    assert_ok(nonet_reader_feed(reader, text, strlen(text)));
    return reader;
}

static nonet_status skip_next(nonet_reader *reader, nonet_error *error) {
    nonet_puzzle *puzzle;
    nonet_status status = nonet_reader_next(reader, &puzzle, error);
    nonet_puzzle_free(puzzle);
    return status;
}

static void a_puzzle_is_ready_once_it_is_certain(void **state) {
    (void)state;
    static const struct {
        const char *text, *format;
        nonet_status status;
    } cases[] = {
        {P "\n", NULL, NONET_OK},
        {P "\r", NULL, NONET_OK},
        {P, NULL, NONET_MORE},
        {P "1\n", NULL, NONET_ESYNTAX},
        {"{\"puzzle\":\"" P "\"}", NULL, NONET_OK},
        {"1...\n...2\n.3..\n..4.\n", NULL, NONET_OK},
        {"1...\n...2\n\n.3..\n..4.\n", NULL, NONET_OK},
        {"[[1,0,0,0],[0,0,0,2],[0,3,0,0],[0,0,4,0]]\n", NULL, NONET_OK},
        {"1......2.3....4.\n", NULL, NONET_MORE},
        {"1......2.3....4.\n\n", NULL, NONET_OK},
        {"1......2.3....4.\n", "line", NONET_OK},
        {"1...\n", "line", NONET_ESYNTAX},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nonet_reader *reader = reader_fed(cases[i].text, cases[i].format);
        if (skip_next(reader, NULL) != cases[i].status)
            fail_msg("%s", cases[i].text);
        nonet_reader_free(reader);
    }
}

/* The first line may go the slow way, since it shows what the header or the blank is. */
static void plain_lines_take_the_fast_path(void **state) {
    (void)state;
#define THRICE(line) line line line
#define ZEROS "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define STARS "53**7****6**195****98****6*8***6***34**8*3**17***2***6*6****28****419**5****8**79"
    static const char *const texts[] = {
        THRICE(P "\n"),
        THRICE(ZEROS "\r\n"),
        THRICE(STARS "\n"),
        THRICE("# remark\n\n" P "\tED=1.2/1.2/1.2 clues=30\n"),
        THRICE("0a1b2c3d4e5f " ZEROS "  1.2\n"),
        "quizzes,solutions\n" THRICE(ZEROS "," SOLVED "\n"),
        "id;source;puzzle\r\n" THRICE("1;\"a book\";\"" P "\"\r\n"),
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        char grids[3 * NONET_GRID_STRIDE];
        nonet_reader *reader = reader_fed(texts[i], NULL);
        assert_ok(skip_next(reader, NULL));
        assert_int_equal(nonet_reader_grids(reader, grids, NULL, 3, true), 2);
        assert_memory_equal(grids, P "\n" P "\n", 2 * NONET_GRID_STRIDE);
        nonet_reader_free(reader);
    }
}

/* Each kind of line that ends a run of bare ones, under each kind of header. */
static void bare_lines_are_read_like_any_others(void **state) {
    (void)state;
#define WRONG "354678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define REGIONS "111222333111222333111222333444555666444555666444555666777888999777888999777888999"
    static const char *const headers[] = {"", "puzzle,solution\n", "puzzle;solution\n", "solution,puzzle\n",
                                          "puzzle,name,solution\n"};
    static const char *const bare[] = {P "\n", ZEROS "\r\n", P "," SOLVED "\n", ZEROS "," SOLVED "\r\n"};
    static const char *const others[] = {P "," WRONG "\n",
                                         SOLVED "," SOLVED "\n",
                                         P "," SOLVED ",x\n",
                                         P "," P "\n",
                                         REGIONS "\n",
                                         P "\r",
                                         P "1\n",
                                         P "\r\r\n",
                                         "\n",
                                         "# remark\n"};
    for (size_t i = 0; i < COUNT_OF(headers) * COUNT_OF(bare) * COUNT_OF(others); i++) {
        const char *line = bare[i / COUNT_OF(others) % COUNT_OF(bare)];
        struct nn_text file = {0};
        nn_put_format(&file, "%s%s%s%s%s%s", headers[i / COUNT_OF(others) / COUNT_OF(bare)], line, line,
                      others[i % COUNT_OF(others)], line, line);
        char *slow = transcribe(file.bytes, file.length, (struct feeding){0});
        char *fast = transcribe(file.bytes, file.length, (struct feeding){.bulk = true});
        assert_string_equal(fast, slow);
        free(slow);
        free(fast);
        nn_text_free(&file);
    }
}

static void a_bare_line_has_only_cells(void **state) {
    (void)state;
    static const int cells[] = {20, 31, 40, 63, 79, 80};
    for (int byte = 1; byte < 256; byte++)
        for (size_t i = 0; i < COUNT_OF(cells); i++) {
            char text[] = P "\n", grid[NONET_GRID_STRIDE];
            text[cells[i]] = (char)byte;
            nonet_reader *reader = reader_fed(text, NULL);
            bool is_cell = byte == '.' || (byte >= '0' && byte <= '9');
            assert_int_equal(nonet_reader_grids(reader, grid, NULL, 1, true), is_cell);
            text[cells[i]] = (char)(byte == '0' ? '.' : byte);
            assert_true(!is_cell || !memcmp(grid, text, sizeof grid));
            nonet_reader_free(reader);
        }
}

/* ---- Limits ---- */

/* Feeds `start` and then `filler` for ever. The refusal must come by `limit` bytes, and nothing after it. */
static void check_limit(const char *start, char filler, size_t limit, const char *words) {
    char feed[1 << 14];
    memset(feed, filler, sizeof feed);
    nonet_reader *reader = reader_fed(start, NULL);
    nonet_error error;
    nonet_status status;
    for (size_t fed = 0; (status = skip_next(reader, &error)) == NONET_MORE; fed += sizeof feed) {
        assert_true(fed <= limit);
        assert_ok(nonet_reader_feed(reader, feed, sizeof feed));
    }
    assert_int_equal(status, NONET_ELIMIT);
    assert_non_null(strstr(error.message, words));
    assert_int_equal(skip_next(reader, NULL), NONET_END);
    nonet_reader_free(reader);
}

static void endless_input_is_refused_at_its_limit(void **state) {
    (void)state;
    check_limit("", '\0', 1 << 20, "1 MiB");
    check_limit(P " ", 'a', 1 << 20, "1 MiB");
    check_limit("{\"a\":\"", 'a', 16 << 20, "16 MiB");
    check_limit("{\"a\":", '[', 0, "64 levels");
    check_limit("", '[', 0, "64 levels");
    check_limit("<opensudoku>", ' ', 16 << 20, "16 MiB");
#define NEST "<a><a><a><a><a><a><a><a>"
    check_limit("<opensudoku>" NEST NEST NEST NEST NEST NEST NEST NEST, ' ', 0, "64 levels");
}

static void a_json_line_may_be_longer_than_other_lines(void **state) {
    (void)state;
    enum { COUNT = 13000 };
    struct nn_text text = {0};
    for (int i = 0; i < COUNT; i++)
        nn_put(&text, i ? ",\"" P "\"" : "[\"" P "\"");
    nn_put_bytes(&text, "]", 2);
    nonet_reader *reader = reader_fed(text.bytes, NULL);
    for (int i = 0; i < COUNT; i++)
        assert_ok(skip_next(reader, NULL));
    assert_int_equal(skip_next(reader, NULL), NONET_MORE);
    nonet_reader_free(reader);
    nn_text_free(&text);
}

/* ---- Memory ---- */

static nonet_status attempt_reading(void *context) {
    const struct nn_text *file = context;
    nonet_reader *reader;
    nonet_status status = nonet_reader_new(NULL, &reader, NULL);
    if (!status && !(status = nonet_reader_feed(reader, file->bytes, file->length))) {
        nonet_reader_finish(reader);
        while (status != NONET_END && status != NONET_ENOMEM)
            status = skip_next(reader, NULL);
        assert_int_equal(skip_next(reader, NULL), NONET_END);
    }
    nonet_reader_free(reader);
    return status == NONET_END ? NONET_OK : status;
}

static void check_allocations(const char *name, struct nn_text *file) {
    (void)name;
    fail_each_allocation(attempt_reading, file);
}

static void every_failed_allocation_is_returned(void **state) {
    (void)state;
    for_each_fixture(check_allocations);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_the_same_puzzle),
        cmocka_unit_test(feeds_never_change_a_reading),
        cmocka_unit_test(feeds_never_change_the_reference_samples),
        cmocka_unit_test(a_puzzle_is_ready_once_it_is_certain),
        cmocka_unit_test(plain_lines_take_the_fast_path),
        cmocka_unit_test(a_bare_line_has_only_cells),
        cmocka_unit_test(bare_lines_are_read_like_any_others),
        cmocka_unit_test(endless_input_is_refused_at_its_limit),
        cmocka_unit_test(a_json_line_may_be_longer_than_other_lines),
        cmocka_unit_test(every_failed_allocation_is_returned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
