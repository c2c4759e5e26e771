/* Every puzzle of a list gets a reading or an error, with all that its line says of it. */
#include "core/extras.h"
#include "examples.h"
#include "format/deliver.h"

#define P EASY_PUZZLE
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define Q "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
#define Q_SOLVED "174385962293467158586192734451923876928674315367851249719548623635219487842736591"
#define SMALL "1......2.3....4."
#define ROWS                                                                                                   \
    "53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n7...2...6\n.6....28.\n...419..5\n....8..79\n"
#define SOLO "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9"
#define LINK "https://sudoku.coach/en/play/" Q
#define IS(grid) "\"puzzle\":\"" grid "\""
#define TIMES_3(text) text text text
#define TIMES_4(text) text text text text

static nonet_puzzle *read_one(const char *text) {
    nonet_puzzle *puzzle;
    nonet_error error;
    if (nonet_read(text, strlen(text), NULL, &puzzle, &error))
        fail_msg("%s\nfrom: %s", error.message, text);
    return puzzle;
}

static void each_puzzle_of_a_line_is_read(void **state) {
    (void)state;
    CHECK(NULL, {P " " Q "\t" P, {IS(P), IS(Q), IS(P)}}, {"<p>" P "</p><p>" Q "</p>", {IS(P), IS(Q)}},
          {P "\n" P " ED=1.2" Q "\n" P "\n", {IS(P), IS(P), "found 84 cells", IS(P)}},
          {P "\n" P ",0123456789abcde," Q "\n", {IS(P), IS(P), IS(Q)}},
          {"easy,hard\n" P "," Q "\n" Q "," P "\n", {IS(P), IS(Q), IS(Q), IS(P)}},
          {"other,puzzle\n" Q "," P "\n" Q "," P "\n", {IS(P), IS(Q), IS(P), IS(Q)}},
          {P " " SOLVED " " Q " " Q_SOLVED, {IS(P), IS(Q)}}, {SOLVED " " P " " Q_SOLVED " " Q, {IS(P), IS(Q)}},
          {SOLVED " " Q_SOLVED, {IS(SOLVED), IS(Q_SOLVED)}}, {SOLVED " " SOLVED, {IS(SOLVED)}},
          {SMALL " a " SMALL, {IS(SMALL), IS(SMALL)}}, {SOLO " " SOLO " " Q, {IS(P), IS(P), IS(Q)}},
          {LINK "," LINK " and " LINK, {IS(Q), IS(Q), IS(Q)}}, {P " from https://example.com/?bd=" P, {IS(P)}},
          {P " " Q " rules=diagonal", {"1:83 found a second puzzle"}});
}

static void each_puzzle_of_an_object_is_read(void **state) {
    (void)state;
    CHECK(NULL, {"{\"puzzle\":\"" P "\",\"puzzle2\":\"" Q "\"}", {IS(P), IS(Q)}},
          {"{\"puzzle\":\"" P "\",\"start\":\"" P "\"}", {IS(P)}});
}

static void a_guess_or_a_variants_title_leaves_the_puzzle_in_doubt(void **state) {
    (void)state;
    const struct {
        const char *text;
        bool is_in_doubt;
    } cases[] = {{"Sudoku X\n" ROWS, true},
                 {"Rules: anti-knight\n\nNo. 1\n" P, true},
                 {"Daily killer 12\n" P, true},
                 {"Daily killer 12\n" P " rules=killercage:6:r1c3:r2c3", false},
                 {"Windoku\nClassic grids\n" P, false},
                 {"Minimum Sudoku, by constraint propagation\n" P, false},
                 {"1.......1...........................", true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nonet_puzzle *puzzle = read_one(cases[i].text);
        assert_int_equal(nn_is_in_doubt(puzzle), cases[i].is_in_doubt);
        nonet_puzzle_free(puzzle);
    }
}

static void a_broken_code_or_an_unknown_link_is_no_title(void **state) {
    (void)state;
#define UNKNOWN "https://example.com/puzzles/monday.html\n"
    CHECK(NULL, {SOLO "\n3x3:5_3b7d6b1_9_5d9_8d6a8c6.c3_4b8a3b\n" SOLO, {IS(P), "2:28 found '.'", IS(P)}},
          {SOLO "\n3x:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b\n" SOLO, {IS(P), "2:1 found a code", IS(P)}},
          {P "\n" UNKNOWN P "\n" UNKNOWN, {IS(P), "2:1 found a link", IS(P), "4:1 found a link"}},
          {UNKNOWN UNKNOWN LINK, {"1:1 found a link", "2:1 found a link", IS(Q)}}, {UNKNOWN, {"found a link"}},
          {UNKNOWN P "\n" P, {IS(P), IS(P)}}, {UNKNOWN ROWS UNKNOWN ROWS, {IS(P), IS(P)}}, {"3x3:" P, {IS(P)}});
}

static void a_solution_is_not_taken_for_a_puzzle_in_another_form(void **state) {
    (void)state;
    CHECK(NULL,
          {"53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79\t" SOLVED,
           {IS(P)}},
          {"53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5\t" SOLVED,
           {"1:1 found a full grid beside '53..7"}},
          {SOLVED ",5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b", {"1:83 found a full grid beside"}},
          {"17,2024-01-05,9f86d081884c7d659a2feaa0c55ad015a3bf4f1b," SOLVED ",1.2", {IS(SOLVED)}});
}

static void a_solution_is_kept(void **state) {
    (void)state;
    static const char *const texts[] = {
        P "," SOLVED,
        SOLVED ";" P,
        P ":1:" SOLVED,
        P "\tsolution=" SOLVED,
        "solution=" SOLVED " puzzle=" P,
        "pair = ('" P "', '" SOLVED "')",
        "id,Solutions,quizzes\n1,\"" SOLVED "\"," P,
        "puzzle,solution\n" SOLVED "," P,
        "puzzle,answer\n" P
        ",534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        nonet_puzzle *puzzle = read_one(texts[i]);
        const uint8_t *stored = nn_stored_solution(puzzle);
        assert_non_null(stored);
        for (int cell = 0; cell < 81; cell++) {
            assert_int_equal(stored[cell], SOLVED[cell] - '0');
            assert_int_equal(puzzle->cells[cell].given, P[cell] == '.' ? 0 : P[cell] - '0');
        }
        nonet_puzzle_free(puzzle);
    }
    CHECK(NULL,
          {P "\n" P "," Q_SOLVED "\n", {IS(P), "warning 2:83 this solution has 1 at r1c1, where 5 is given"}},
          {P "\t" SOLVED "\trules=diagonal", {"this solution breaks the diagonal rule"}},
          {P "\n" P " 1" SOLVED "\n", {IS(P), "this solution is not a grid of the puzzle's size"}});
}

static size_t count_fast_lines(const char *first, const char *line, bool drop_extras) {
    nonet_reader *reader;
    nonet_puzzle *puzzle;
    char grid[NONET_GRID_STRIDE];
    assert_ok(nonet_reader_new(NULL, &reader, NULL));
    assert_ok(nonet_reader_feed(reader, first, strlen(first)));
    assert_ok(nonet_reader_next(reader, &puzzle, NULL));
    nonet_puzzle_free(puzzle);
    memcpy(nonet_reader_room(reader, strlen(line)), line, strlen(line));
    nonet_reader_filled(reader, strlen(line));
    size_t count = nonet_reader_grids(reader, grid, NULL, 1, drop_extras);
    nonet_reader_free(reader);
    return count;
}

static void a_right_solution_takes_the_fast_path_on_request(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {P "\n", P "," SOLVED "\n"},
        {P "\n", P ":1:" SOLVED " rating=2\n"},
        {P "\n", P "\tsolution=" SOLVED "\n"},
        {"id,puzzle,solution,clues\n1," P ",,\n", "2,\"" P "\",\"" SOLVED "\",30\n"},
        {"solution,puzzle\n," P "\n", SOLVED "," P "\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(count_fast_lines(cases[i][0], cases[i][1], true), 1);
        assert_int_equal(count_fast_lines(cases[i][0], cases[i][1], false), 0);
    }
}

static bool keeps_the_rules(const char *grid) {
    for (int a = 0; a < 81; a++)
        for (int b = 0; b < a; b++)
            if (grid[a] == grid[b] &&
                (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)))
                return false;
    return true;
}

/* Swaps of cells, of rows and of columns leave most units whole. */
static void the_fast_path_takes_no_wrong_solution(void **state) {
    (void)state;
    char line[] = TIMES_3(TIMES_3(".........")) "," SOLVED "\n", *grid = line + 82;
    uint64_t seed = 1;
    int right = 0;
    for (int round = 0; round < 6000; round++) {
        memcpy(grid, SOLVED, 81);
        int a = (int)(nn_random(&seed) % 81), b = (int)(nn_random(&seed) % 81), kind = round % 4;
        for (int i = 0; i < (kind < 2 ? 9 : 1); i++) {
            int from = kind == 0 ? a % 9 * 9 + i : kind == 1 ? i * 9 + a % 9 : a;
            int to = kind == 0 ? b % 9 * 9 + i : kind == 1 ? i * 9 + b % 9 : b;
            char moved = grid[from];
            grid[from] = grid[to];
            grid[to] = kind == 3 ? grid[to] : moved;
        }
        right += keeps_the_rules(grid);
        assert_int_equal(count_fast_lines(P "\n", line, true), keeps_the_rules(grid));
    }
    assert_in_range(right, 500, 3000);
}

static void the_fast_path_reads_any_mix_of_fields_as_the_plain_one_does(void **state) {
    (void)state;
    static const char *const headers[] = {
        "", "", "puzzle,solution\n", "id,puzzle,solution,x\n", "solution,puzzle\n", "a,quiz\n"};
    static const char *const fields[] = {P,
                                         P,
                                         P,
                                         SOLVED,
                                         SOLVED,
                                         Q,
                                         Q_SOLVED,
                                         "1" SOLVED,
                                         "\"" P "\"",
                                         "\"" SOLVED "\"",
                                         "",
                                         "7",
                                         "a remark",
                                         "ED=1.2/1.2/1.2",
                                         "rating=3",
                                         "type=killer",
                                         "subtype=diagonal",
                                         "solution=" SOLVED,
                                         "solution=" Q_SOLVED,
                                         "givens=" P,
                                         "box=3x3",
                                         "x=" Q,
                                         "3f2504e0-4f89-11d3-9a0c-030512823301",
                                         "1.....2.....3.....4.....5.....6.....",
                                         "https://example.com/" Q,
                                         "\""};
    uint64_t seed = 1;
    for (int round = 0; round < 1500; round++) {
        struct nn_text text = {0};
        nn_put(&text, headers[nn_random(&seed) % COUNT_OF(headers)]);
        char separator = (char)(text.length ? ',' : ", \t:;|"[nn_random(&seed) % 6]);
        nn_put(&text, Q "\n");
        for (int line = 0; line < 3; line++)
            for (int left = 1 + (int)(nn_random(&seed) % 4); left; left--) {
                nn_put(&text, fields[nn_random(&seed) % (nn_random(&seed) % 2 ? 5 : COUNT_OF(fields))]);
                nn_put_char(&text, (char)(left > 1 ? separator : '\n'));
            }
        char *plain = transcribe(text.bytes, text.length, (struct feeding){0});
        char *fast = transcribe(text.bytes, text.length, (struct feeding){.bulk = true});
        if (strcmp(plain, fast) != 0)
            fail_msg("%.*s\n%s\n%s", (int)text.length, text.bytes, plain, fast);
        free(fast);
        free(plain);
        nn_text_free(&text);
    }
}

static void the_fields_of_a_line_hold_a_game(void **state) {
    (void)state;
#define ENTRY "\"entries\":\"..4......"
    CHECK(NULL,
          {P "\n534.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\tgivens=" P
             "\n",
           {IS(P), IS(P) "," ENTRY}},
          {P " entries=..4......" TIMES_4("..................") "\n", {IS(P) "," ENTRY}},
          {"1234341221434321\tgivens=1..............1", {IS("1..............1") ",\"entries\":\".234"}},
          {"................\tmarks=12.." TIMES_3(TIMES_4("1234") "1234"), {"\"marks\":\"12..1234"}},
          {"................\tnotes=12.." TIMES_3(TIMES_4("....") "...."), {"\"notes\":\"12......"}},
          {P " givens=30 marks=5 notes=a_rather_long_remark\n", {IS(P)}});
}

static void a_rule_that_data_names_is_read_or_marked(void **state) {
    (void)state;
    CHECK(NULL, {"puzzle,variant\n" P ",classic\n" P ",antiknight\n", {IS(P), "\"rules\":[\"antiknight\"]"}},
          {"puzzle,diagonal\n" P ",false\n" P ",true\n", {IS(P), "\"rules\":[\"diagonal\"]"}},
          {"puzzle,variant,title\n" P ",diagonal,\"a, b\"\n", {"\"rules\":[\"diagonal\"]"}},
          {"puzzle,board,variant\n7," P ",diagonal\n", {"\"rules\":[\"diagonal\"]"}},
          {P " rating=2\n" P " rating=2 variant=diagonal\n", {IS(P), "\"rules\":[\"diagonal\"]"}},
          {"puzzle,note,variant\n" P ",\"a,\n\nb\",diagonal\n" Q ",,\n", {"\"rules\":[\"diagonal\"]", IS(Q)}},
          {"puzzle,rules\n" P ",\"Normal rules apply.\n" Q ",\n" P ",\"\n",
           {"2:1 a quote in this row", IS(Q), "4:1 a quote"}});
    static const struct {
        const char *text;
        bool is_in_doubt;
    } cases[] = {{"puzzle,type\n" P ",killer", true},
                 {P " variant=argyle", true},
                 {P "\trules=diagonal,unread", true},
                 {"puzzle,rules\n" P ",Killer cages sum to their totals.", true},
                 {"puzzle,rules\n" P ",Normal sudoku rules apply.", false},
                 {"{\"puzzle\":\"" P "\",\"rules\":\"Cages add up\"}", true},
                 {"puzzle,type\n" P ",easy", false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nonet_puzzle *puzzle = read_one(cases[i].text);
        if (nn_is_in_doubt(puzzle) != cases[i].is_in_doubt)
            fail_msg("%s", cases[i].text);
        nonet_puzzle_free(puzzle);
    }
}

static void overlapping_grids_are_one_refusal_unless_asked_for(void **state) {
    (void)state;
#define SAMURAI(gap, side)                                                                                     \
    TIMES_3("1..2..3.." gap "4..5..6..\n"                                                                      \
            ".7..8..9." gap ".1..2..3.\n")                                                                     \
    TIMES_3("..4..5..6..7..8..9..1\n")                                                                         \
    TIMES_3(side "2..3..4.." side "\n")                                                                        \
    TIMES_3("..4..5..6..7..8..9..1\n")                                                                         \
    TIMES_3("1..2..3.." gap "4..5..6..\n"                                                                      \
            ".7..8..9." gap ".1..2..3.\n")
#define BUTTERFLY TIMES_4("1...2...3...\n.4...5...6..\n..7...8...9.\n")
    CHECK(NULL, {"Monday\n" SAMURAI("   ", "      ") "\n" ROWS, {"2:1 found 5 overlapping grids", IS(P)}},
          {SAMURAI("...", "......"), {"1:1 found 5 overlapping grids"}}, {BUTTERFLY, {"1:1 found a butterfly"}},
          {TIMES_4(TIMES_3(TIMES_3("1..2..3.."))) TIMES_3(TIMES_3("4..5.")), {"found 5 overlapping grids"}},
          {TIMES_3(TIMES_3("      1........\n")), {"\"size\":9"}});
    CHECK(&NONET_READ_OPTIONS(.box_rows = 3, .box_columns = 4), {BUTTERFLY, {"\"size\":12"}});
}

static void rows_that_are_left_over_cast_doubt_on_the_grids_above(void **state) {
    (void)state;
    CHECK(NULL, {ROWS TIMES_4("1...2....\n.3...4...\n"), {IS(P), "the grids above may be cut wrongly"}});
}

static void variables_are_no_cells(void **state) {
    (void)state;
#define VARIABLES                                                                                              \
    TIMES_3(TIMES_3("distinct([AI, AH, AG, AF, AE, AD, AC, AB, AA]),\nall_different([A1,A2,A3,A4]),\n"))
    CHECK(NULL, {VARIABLES, {"found a program's variables"}}, {VARIABLES ROWS, {IS(P)}});
}

static void an_archive_is_named(void **state) {
    (void)state;
    CHECK(NULL,
          {"PK\3\4\x14\n[Content_Types].xml\nxl/workbook.xml\n" P,
           {"found an xlsx spreadsheet; save the sheet as CSV"}},
          {"PK\3\4\x14mimetypeapplication/vnd.oasis.opendocument.spreadsheet", {"found an ods spreadsheet"}},
          {"PK\3\4\x14monday.txt\n" P "\n", {"found a zip archive; unpack it"}}, {"\x1f\x8b\x08", {"gzip -dc"}},
          {"\xfd"
           "7zXZ",
           {"xz -dc"}},
          {"PK " P, {IS(P)}});
    CHECK(&NONET_READ_OPTIONS(.format = "csv"), {"\x1f\x8b\x08", {"gzip -dc"}});
}

static void a_separator_in_quotes_parts_nothing(void **state) {
    (void)state;
    CHECK(NULL, {"\"1\",\"\",\"\",\"\"\n,,,2\n,3,,\n,,4,\n", {IS(SMALL)}},
          {"\"1,,,\",\n\",,,2\",\n\",3,,\",\n\",,4,\"\n", {IS(SMALL)}},
          {"5,3,,,7,,,,,\"easy, I "
           "think\"\n6,,,1,9,5,,,,\n,9,8,,,,,6,,\n8,,,,6,,,,3,\n4,,,8,,3,,,1,\n7,,,,2,,,,6,\n"
           ",6,,,,,2,8,,\n,,,4,1,9,,,5,\n,,,,8,,,7,9,\n",
           {IS(P)}},
          {"note,puzzle\na 5\" square," P "\n\"say \"\"a, b\"\"\"," Q "\n", {IS(P), IS(Q)}});
}

static void only_a_byte_order_mark_names_an_encoding(void **state) {
    (void)state;
    static const uint32_t text[] = {0xfeff, 0x1f600, ' ', 0xdc00, '\n', '1',  0xb7, 0xb7, 0xb7,
                                    '\n',   '.',     '.', '.',    '2',  '\n', '.',  '3',  '.',
                                    '.',    '\n',    '.', '.',    '4',  '.',  '\n'};
    for (int form = 0; form < 4; form++) {
        size_t unit = form < 2 ? 2 : 4, length = 0;
        char bytes[sizeof text];
        for (size_t i = 0; i < COUNT_OF(text); i++)
            for (size_t byte = 0; byte < unit; byte++)
                bytes[length++] = (char)(text[i] >> 8 * (form % 2 ? unit - 1 - byte : byte));
        char *marked = transcribe(bytes, length, (struct feeding){.longest = 3, .seed = 1});
        assert_non_null(strstr(marked, IS(SMALL)));
        char *unmarked = transcribe(bytes + 5 * unit, length - 5 * unit, (struct feeding){0});
        assert_non_null(strstr(unmarked, "needs a byte order mark"));
        free(unmarked);
        free(marked);
    }
}

static void the_formats_are_listed_with_what_they_hold(void **state) {
    (void)state;
    nonet_format format = NONET_FORMAT;
    nonet_puzzle *puzzle = read_one(P);
    size_t count = 0;
    for (; nonet_format_at(count, &format); count++) {
        nonet_reader *reader;
        char *text;
        assert_int_equal(!nonet_reader_new(&NONET_READ_OPTIONS(.format = format.name), &reader, NULL),
                         format.can_read);
        assert_int_equal(!nonet_write(puzzle, &NONET_WRITE_OPTIONS(.format = format.name), &text, NULL, NULL),
                         format.can_write);
        if (!strcmp(format.name, "hodoku"))
            assert_true(format.holds_entries && format.holds_candidates && !format.holds_clues &&
                        format.max_digits == 9);
        nonet_reader_free(reader);
        free(text);
    }
    assert_true(count >= 28);
    nonet_puzzle_free(puzzle);
}

static void overlapping_grids_go_only_to_a_caller_that_asks(void **state) {
    (void)state;
    for (int asks = 0; asks < 2; asks++) {
        nonet_reader *reader;
        nonet_puzzle *puzzle;
        assert_ok(nonet_reader_new(&NONET_READ_OPTIONS(.overlapping = asks), &reader, NULL));
        assert_ok(nonet_puzzle_new_overlapping(2, 2, (nonet_place[]){{0, 0}, {2, 2}}, 2, &puzzle, NULL));
        nn_deliver(reader, puzzle);
        assert_int_equal(nonet_reader_next(reader, &puzzle, NULL), asks ? NONET_OK : NONET_EUNSUPPORTED);
        nonet_puzzle_free(puzzle);
        nonet_reader_free(reader);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_puzzle_of_a_line_is_read),
        cmocka_unit_test(each_puzzle_of_an_object_is_read),
        cmocka_unit_test(a_guess_or_a_variants_title_leaves_the_puzzle_in_doubt),
        cmocka_unit_test(a_broken_code_or_an_unknown_link_is_no_title),
        cmocka_unit_test(a_solution_is_not_taken_for_a_puzzle_in_another_form),
        cmocka_unit_test(a_solution_is_kept),
        cmocka_unit_test(a_right_solution_takes_the_fast_path_on_request),
        cmocka_unit_test(the_fast_path_takes_no_wrong_solution),
        cmocka_unit_test(the_fast_path_reads_any_mix_of_fields_as_the_plain_one_does),
        cmocka_unit_test(the_fields_of_a_line_hold_a_game),
        cmocka_unit_test(a_rule_that_data_names_is_read_or_marked),
        cmocka_unit_test(overlapping_grids_are_one_refusal_unless_asked_for),
        cmocka_unit_test(rows_that_are_left_over_cast_doubt_on_the_grids_above),
        cmocka_unit_test(variables_are_no_cells),
        cmocka_unit_test(an_archive_is_named),
        cmocka_unit_test(a_separator_in_quotes_parts_nothing),
        cmocka_unit_test(only_a_byte_order_mark_names_an_encoding),
        cmocka_unit_test(the_formats_are_listed_with_what_they_hold),
        cmocka_unit_test(overlapping_grids_go_only_to_a_caller_that_asks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
