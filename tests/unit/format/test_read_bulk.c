/* The fast paths of grids in rows and of JSON objects. Their twin is a reader that is never asked for grids. */
#include "base/array.h"
#include "format/packed.h"
#include "fuzz/transcript.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PICK(seed, choices) (choices)[nn_random_below(seed, (int)COUNT_OF(choices))]

/* In a look, '@' is a cell of the puzzle, '$' one of its solution, '%' its number and '~' some value. */
#define THRICE(text) text text text
#define NINE(text) THRICE(THRICE(text))
#define BANDS(row, rule)                                                                                       \
    THRICE(row) rule THRICE(row)                                                                               \
    rule THRICE(row)
#define ROW(cell) "[" cell "," cell "," cell "," cell "," cell "," cell "," cell "," cell "," cell "]"
#define LIST(row) "[" row ", " row ", " row ", " row ", " row ", " row ", " row ", " row ",\n " row "]"
#define EDGE "+-------+-------+-------+\n"

static const char *const looks_of_rows[] = {
    NINE("@@@@@@@@@\n"),
    NINE("@@@@@@@@@\r\n") "\r\n",
    "Grid %\n" NINE("@@@@@@@@@\n"),
    "Puzzle #%:\n\n" NINE("@ @ @ @ @ @ @ @ @ \n") "\n\n",
    "# number %\n" NINE("@,@,@,@,@,@,@,@,@\n"),
    BANDS("@@@ @@@ @@@\n", "\n") "\n\n",
    BANDS("@@@|@@@|@@@\n", "---+---+---\n") "\n",
    BANDS("@@@|@@@|@@@\n", "-----------\n"),
    BANDS("@@@@@@@@@\n", "---------\n") "---------\n",
    BANDS(" @ @ @ | @ @ @ | @ @ @\r\n", "-------|-------|------\r\n") "\r\n",
    BANDS("@  @  @  | @  @  @  | @  @  @\n", "------------------------------\n") "----------------\n\n",
    "Sudoku %\n" EDGE BANDS("| @ @ @ | @ @ @ | @ @ @ |\n", EDGE) EDGE,
    "┌───────┬───────┬───────┐\n" BANDS("│ @ @ @ │ @ @ @ │ @ @ @ │\n",
                                        "├───────┼───────┼───────┤\n") "└───────┴───────┴───────┘\n\n",
};

#define CELLS NINE("@@@@@@@@@")
static const char *const looks_of_objects[] = {
    "{\"puzzle\":\"" CELLS "\"}",
    "{\"id\": %, \"quiz\": \"" CELLS "\", \"solution\": \"" NINE("$$$$$$$$$") "\", \"level\": \"a%\"}",
    "{\"id\":%,\"type\":\"classic\",\"board\":" LIST(ROW("@")) ",\"meta\":{\"name\":\"No. %\",\"givens\":%}}",
    "{\n  \"value\": " LIST(ROW("\"@\"")) ",\n  \"solution\": " LIST(ROW("$")) "\n}",
    "{\"grid\":" LIST("\"@@@@@@@@@\"") ",\"rating\":%.5}",
    "{\"title\":\"Puzzle %\",\"author\":\"nonet\",\"puzzle\":\"" CELLS "\"}",
};

/* Keys with and without a meaning, and values that give them one. */
static const char *const keys[] = {
    "id",      "name",     "clues",    "givens",          "size",     "line",    "verdict",  "type",
    "variant", "diagonal", "antiking", "ratio",           "negative", "title",   "author",   "rules",
    "comment", "notes",    "box",      "box_rows",        "layout",   "symbols", "entries",  "marks",
    "saved",   "areas",    "solution", "stored_solution", "answer",   "unread",  "drawings", "puzzle",
    "problem", "kind",     "meta",     "cells",           "grids",    "regions", "lines",    "metadata"};
static const char *const values[] = {"0",
                                     "1",
                                     "3",
                                     "-2.5",
                                     "true",
                                     "false",
                                     "null",
                                     "\"\"",
                                     "\"true\"",
                                     "\"easy\"",
                                     "\"killer\"",
                                     "\"2x2\"",
                                     "\"[1]\"",
                                     "\"samurai\"",
                                     "\"ABCDEFGHI\"",
                                     "\"R1C1\"",
                                     "\"ipuz.org\"",
                                     "\"1...2...3...4...\"",
                                     "\"Digits a knight's move apart differ.\"",
                                     "[]",
                                     "{}"};

static void put_puzzle(struct nn_text *text, uint64_t *seed, const char *look, char blank, int number) {
    uint8_t digits[81];
    random_grid(seed, 3, 3, digits);
    int given = 0, solved = 0, share = nn_random_below(seed, 12) ? 35 : nn_random_below(seed, 120);
    for (; *look; look++) {
        if (*look == '@') {
            int digit = digits[given++];
            nn_put_char(text, (char)(nn_random_below(seed, 100) < share ? '0' + digit : blank));
        } else if (*look == '$') {
            nn_put_char(text, (char)('0' + digits[solved++]));
        } else if (*look == '%') {
            nn_put_format(text, "%d", number);
        } else if (*look == '~') {
            nn_put(text, nn_random_below(seed, 3) ? values[number / 4 % COUNT_OF(values)] : PICK(seed, values));
        } else {
            nn_put_char(text, *look);
        }
    }
}

static void put_rows(struct nn_text *text, uint64_t *seed, const char *look, int count) {
    char blank = nn_random_below(seed, 2) ? '.' : '0';
    for (int i = 0, first = nn_random_below(seed, 20000); i < count; i++)
        put_puzzle(text, seed, look, blank, first + i);
}

static void put_objects(struct nn_text *text, uint64_t *seed, const char *look, int count, bool as_list) {
    const char *between = as_list                    ? nn_random_below(seed, 2) ? ",\n" : ","
                          : nn_random_below(seed, 2) ? "\r\n"
                                                     : "\n";
    nn_put(text, as_list ? "[" : "");
    for (int i = 0, first = nn_random_below(seed, 1000); i < count; i++) {
        nn_put(text, i ? between : "");
        put_puzzle(text, seed, look, strstr(look, "[@") ? '0' : '.', first + i);
    }
    nn_put(text, as_list ? "]\n" : "\n");
}

static void compare_feeding(const struct nn_text *text, struct feeding feeding) {
    char *plain = transcribe(text->bytes, text->length, feeding);
    feeding.bulk = true;
    char *fast = transcribe(text->bytes, text->length, feeding);
    size_t line = 0;
    for (size_t i = 0; plain[i] && plain[i] == fast[i]; i++)
        line = plain[i] == '\n' ? i + 1 : line;
    if (strcmp(plain, fast) != 0) {
        fwrite(text->bytes, 1, text->length, stderr);
        fail_msg("plain: %.300s\nfast: %.300s", plain + line, fast + line);
    }
    free(plain);
    free(fast);
}

static void compare(const struct nn_text *text, uint64_t *seed) {
    compare_feeding(text, (struct feeding){0});
    compare_feeding(text, (struct feeding){.longest = 3000, .seed = nn_random(seed)});
}

/* Changes a byte, or puts something in at the start of a line. */
static void damage(struct nn_text *text, uint64_t *seed) {
    static const char region_map[] = "\n" THRICE("111222333\n") THRICE("444555666\n") THRICE("777888999\n");
    static const char on_one_line[] = EASY_PUZZLE "\n";
    static const char *const lines[] = {"\n",        "\r",          "---------\n",  "Solution\n", "Killer 1\n",
                                        "Grid 7\n",  "I024\n",      "123456789\n",  "[Puzzle]\n", "    \n",
                                        on_one_line, "{\"a\":1}\n", "# a remark\n", region_map};
    size_t at = (size_t)nn_random_below(seed, (int)text->length);
    if (nn_random_below(seed, 2)) {
        text->bytes[at] = PICK(seed, "0159. -|,\n\"x#[]{}\\");
        return;
    }
    while (at && text->bytes[at - 1] != '\n')
        at--;
    struct nn_text longer = {0};
    nn_put_bytes(&longer, text->bytes, at);
    nn_put(&longer, PICK(seed, lines));
    nn_put_bytes(&longer, text->bytes + at, text->length - at);
    nn_text_free(text);
    *text = longer;
}

static void compare_damaged(struct nn_text *text, uint64_t *seed) {
    for (int count = nn_random_below(seed, 4); count > 0; count--)
        damage(text, seed);
    compare(text, seed);
    nn_text_free(text);
}

enum { ROUNDS = 300 };

static void rows_are_read_as_by_the_full_reader(void **state) {
    (void)state;
    for (uint64_t seed = 1, round = 0; round < ROUNDS; round++) {
        struct nn_text text = {0};
        put_rows(&text, &seed, PICK(&seed, looks_of_rows), 4);
        put_rows(&text, &seed, PICK(&seed, looks_of_rows), 3);
        compare_damaged(&text, &seed);
    }
}

static void objects_are_read_as_by_the_full_reader(void **state) {
    (void)state;
    for (uint64_t seed = 2, round = 0; round < ROUNDS; round++) {
        struct nn_text text = {0};
        put_objects(&text, &seed, PICK(&seed, looks_of_objects), 5, round % 2);
        put_objects(&text, &seed, PICK(&seed, looks_of_objects), 3, round / 2 % 2);
        compare_damaged(&text, &seed);
    }
}

static void put_wrapped_objects(struct nn_text *text, uint64_t *seed, const char *member, const char *look,
                                int count) {
    nn_put_format(text, "{%s,\"puzzles\":", member);
    put_objects(text, seed, look, count, true);
    nn_put(text, "}\n");
}

static void wrapped_objects_are_read_as_by_the_full_reader(void **state) {
    (void)state;
    static const char *const members[] = {"\"count\":4", "\"variant\":\"diagonal\"", "\"type\":\"killer\""};
    for (uint64_t seed = 6, round = 0; round < ROUNDS / 3; round++) {
        struct nn_text text = {0};
        const char *look = PICK(&seed, looks_of_objects);
        put_wrapped_objects(&text, &seed, PICK(&seed, members), look, 4);
        put_wrapped_objects(&text, &seed, PICK(&seed, members), look, 4);
        put_objects(&text, &seed, look, 2, false);
        compare_damaged(&text, &seed);
    }
}

static void no_key_with_a_meaning_is_passed_over(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (size_t i = 0; i < 2 * COUNT_OF(keys); i++) {
        struct nn_text look = {0}, text = {0};
        nn_put_format(&look,
                      i % 2 ? "{\"board\":\"%s\",\"%s\":~}%c" : "{\"board\":\"%s\",\"metadata\":{\"%s\":~}}%c",
                      CELLS, keys[i / 2], '\0');
        put_objects(&text, &seed, look.bytes, 4 * COUNT_OF(values), false);
        compare(&text, &seed);
        nn_text_free(&text);
        nn_text_free(&look);
    }
}

/* A run of 81 cells is not cut into tokens, as nine groups are. */
static void a_run_of_cells_is_read_as_its_groups_are(void **state) {
    (void)state;
    static const char *const fields[] = {"", " box=3x3", " box=1x9", " box=2x3", " rules=diagonal"};
    for (uint64_t seed = 5, round = 0; round < 50; round++) {
        char *readings[2];
        for (int i = 0; i < 2; i++) {
            struct nn_text text = {0};
            uint64_t same = seed + round;
            put_puzzle(&text, &same, i ? NINE("@@@@@@@@@ ") : CELLS, round % 2 ? '.' : '0', 0);
            nn_put(&text, fields[round % COUNT_OF(fields)]);
            readings[i] = transcribe(text.bytes, text.length, (struct feeding){0});
            nn_text_free(&text);
        }
        assert_string_equal(readings[0], readings[1]);
        free(readings[0]);
        free(readings[1]);
    }
}

struct reading {
    struct nn_text text;
    size_t packed; /* How many of its puzzles came by the fast path. */
};

static nonet_status read_all(void *context) {
    struct reading *reading = context;
    nonet_reader *reader;
    nonet_status status = nonet_reader_new(NULL, &reader, NULL);
    if (!status && !(status = nonet_reader_feed(reader, reading->text.bytes, reading->text.length)))
        nonet_reader_finish(reader);
    for (reading->packed = 0; !status;) {
        char grids[64 * NONET_GRID_STRIDE];
        nonet_puzzle *puzzle;
        reading->packed += nonet_reader_grids(reader, grids, NULL, 64, true);
        status = nonet_reader_next(reader, &puzzle, NULL);
        nonet_puzzle_free(puzzle);
    }
    nonet_reader_free(reader);
    return status == NONET_END ? NONET_OK : status;
}

static void only_digits_and_blanks_are_copied(void **state) {
    (void)state;
    for (const char *blank = ".-"; *blank; blank++)
        for (int byte = 0; byte < 256; byte++)
            for (int cell = 0; cell < 81; cell++) {
                char from[81], to[81];
                memset(from, '5', sizeof from);
                from[cell] = (char)byte;
                bool is_blank = byte == *blank || (*blank == '.' && byte == '0');
                bool is_cell = is_blank || (byte >= '1' && byte <= '9');
                assert_int_equal(copy_cells(from, to, *blank), is_cell);
                assert_true(!is_cell || to[cell] == (is_blank ? '.' : byte));
            }
}

static void common_looks_take_the_fast_path(void **state) {
    (void)state;
    uint64_t seed = 4;
    for (size_t i = 0; i < COUNT_OF(looks_of_rows) + 3 * COUNT_OF(looks_of_objects); i++) {
        struct reading reading = {{0}, 0};
        size_t object = i - COUNT_OF(looks_of_rows);
        if (i < COUNT_OF(looks_of_rows))
            put_rows(&reading.text, &seed, looks_of_rows[i], 20);
        else if (object % 3 == 2)
            put_wrapped_objects(&reading.text, &seed, "\"count\":20", looks_of_objects[object / 3], 20);
        else
            put_objects(&reading.text, &seed, looks_of_objects[object / 3], 20, object % 3);
        fail_each_allocation(read_all, &reading);
        if (reading.packed < 10)
            fail_msg("only %zu of:\n%.400s", reading.packed, reading.text.bytes);
        nn_text_free(&reading.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_are_read_as_by_the_full_reader),
        cmocka_unit_test(objects_are_read_as_by_the_full_reader),
        cmocka_unit_test(wrapped_objects_are_read_as_by_the_full_reader),
        cmocka_unit_test(no_key_with_a_meaning_is_passed_over),
        cmocka_unit_test(a_run_of_cells_is_read_as_its_groups_are),
        cmocka_unit_test(only_digits_and_blanks_are_copied),
        cmocka_unit_test(common_looks_take_the_fast_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
