/* Killers, jigsaws and saved games in other programs' codes. */
#include "examples.h"
#include "files.h"

#include "base/span.h"
#include "core/puzzle.h"

#define P EASY_PUZZLE
#define SOLUTION "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define TIMES_3(text) text text text
#define TIMES_4(text) text text text text
#define ROWS                                                                                                   \
    "53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n7...2...6\n.6....28.\n...419..5\n....8..79\n"
#define IS(grid) "\"puzzle\":\"" grid "\"\n"

/* ---- Every file of fixtures/codes has the same solution ---- */

static void check_fixture(const char *name, struct nn_text *file) {
    nonet_puzzle *puzzle;
    nonet_error error;
    if (nonet_read(file->bytes, file->length, NULL, &puzzle, &error))
        fail_msg("%s:%d: %s", name, (int)error.line, error.message);
    uint8_t digits[81];
    for (int cell = 0; cell < 81; cell++)
        digits[cell] = (uint8_t)(SOLUTION[cell] - '0');
    nonet_solver *solver;
    nonet_result result = NONET_RESULT;
    assert_ok(nonet_solver_new(NULL, &solver, NULL));
    assert_ok(nonet_solve(solver, puzzle, NULL, NULL, &result, NULL));
    nonet_solver_free(solver);
    if (!is_solution(puzzle, digits) || result.verdict != NONET_UNIQUE)
        fail_msg("%s is another puzzle", name);
    if (strstr("gnome.save ksudoku.xml", name)) {
        assert_int_equal(puzzle->cells[2].entry, 4);
        assert_int_equal(puzzle->cells[3].notes, nn_digit(2) | nn_digit(6));
    }
    assert_int_equal(nn_has_jigsaw_regions(puzzle),
                     strstr("jigsaw.txt sumocue.txt ksudoku.xml sudokumaker.json sudokumaker-link.txt", name) !=
                         NULL);
    nonet_puzzle_free(puzzle);
}

static void every_code_gives_its_puzzle(void **state) {
    (void)state;
    assert_true(for_each_file(NONET_FIXTURES "/codes", check_fixture));
}

static void check_twice_with_crlf(const char *name, struct nn_text *file) {
    struct nn_text text = {0};
    for (size_t i = 0; i < 2 * file->length; i++) {
        nn_put(&text, file->bytes[i % file->length] == '\n' ? "\r" : "");
        nn_put_char(&text, file->bytes[i % file->length]);
    }
    char *once = transcribe(file->bytes, file->length, (struct feeding){0});
    char *twice = transcribe(text.bytes, text.length, (struct feeding){0});
    const char *puzzle = strchr(once, ' '), *first = strstr(twice, puzzle);
    const char *second = first ? strchr(first + strlen(puzzle), ' ') : NULL;
    if (first != strchr(twice, ' ') || !second || strcmp(second, puzzle) != 0)
        fail_msg("%s twice:\n%s\nand once:\n%s", name, twice, once);
    free(twice);
    free(once);
    nn_text_free(&text);
}

static void a_file_may_hold_several(void **state) {
    (void)state;
    assert_true(for_each_file(NONET_FIXTURES "/codes", check_twice_with_crlf));
}

/* ---- Killers ---- */

#define SMALL_CAGES "768:768:1793:1793:0:0:0:0:0:0:0:0:0:0:0:0"

static void codes_state_their_rules_and_faults(void **state) {
    (void)state;
    CHECK(NULL,
          {"2x2:d:k:" SMALL_CAGES, {"[\"diagonal\",\"killercage:3:r1c1:r1c2\",\"killercage:7:r1c3:r1c4\"]"}},
          {"3x3::k:" SMALL_CAGES, {"cut short: it has 16 cells, not 81"}},
          {"2x2:w:k:" SMALL_CAGES, {"the variant 'w'"}}, {"2x2::k:768:7x8", {"1:12 found '7x8'"}},
          {"9x9::k:1", {"the limit of 25x25"}},
          {"2x2::k:1024:768:" TIMES_4(TIMES_3("0:")) "0:0", {"two sums, 4 and 3"}},
          {"SumoCueV1=1J0=0J0=0J", {"cut short at '=0J'"}}, {"SumoCueV1=3+1", {"at '+1'"}},
          {"SumoCueV1" TIMES_4(TIMES_4("=0J0")), {"it has 16 cells, not 81"}});
}

static void pointers_lead_to_a_sum(void **state) {
    (void)state;
#define BANDS TIMES_4("F<<F<<F<<") TIMES_4("F<<F<<F<<")
    CHECK(NULL,
          {">>FF<<F<0" TIMES_3(TIMES_3("^")) TIMES_3("F<<F<<F<<") TIMES_4("F<<F<<F<<"),
           {"killercage:15:r1c1:r1c2:r1c3:r2c1"}},
          {"F<<F<<F<<" BANDS "\n", {"killercage:15:r9c7:r9c8:r9c9"}},
          {"<F<F<<F<<" BANDS, {"1:1 found '<' at r1c1"}}, {"F><F<<F<<" BANDS, {"round in a circle"}},
          {"F<<z<<F<<" BANDS, {"no sum and no pointer"}}, {"F<<F<<F<" BANDS, {"it has 80 cells"}});
}

static void a_map_of_cages_takes_its_sums_from_either_side(void **state) {
    (void)state;
#define LETTERS "AABB\nCCbb\nDDEE\nFFGG\n"
#define LIST "A=3 B=7\nC=7 b=3\nD=7 E=3 F=3 G=7\n"
#define NUMBERS "1 1 2 2\n3 3 4 4\n5 5 6 6\n7 7 8 8\n"
#define SUMS "3 3 7 7\n7 7 3 3\n7 7 3 3\n3 3 7 7\n"
#define CAGES "\"killercage:7:r1c3:r1c4\",\"killercage:7:r2c1:r2c2\",\"killercage:3:r2c3:r2c4\""
    CHECK(NULL, {LETTERS LIST, {CAGES}}, {LIST "\n" LETTERS, {CAGES}}, {NUMBERS SUMS, {CAGES}},
          {SUMS "\nCages\n" NUMBERS, {CAGES}}, {LETTERS SUMS ROWS, {CAGES, IS(P)}},
          {LETTERS "A=3\n", {"the cage of r1c3 is not in the list"}},
          {"AABBCC\nDDEEFF\nGGHHII\nJJKKLL\nMMNNOO\nPPQQRR\n", {"without their sums"}});
}

/* ---- Jigsaws and logs of moves. These are fed whole, since a pause ends the wait for what follows a grid.
 * ---- */

static void check_whole(const char *text, const char *part, int times, int results) {
    for (int bulk = 0; bulk < 2; bulk++) {
        char *transcript = transcribe(text, strlen(text), (struct feeding){.bulk = bulk});
        int found = 0;
        for (const char *at = transcript; (at = strstr(at, part)); at++)
            found++;
        if (found != times || (int)nn_count_of(nn_span_of(transcript, strlen(transcript)), '\n') != results)
            fail_msg("expected %s in:\n%s\nfrom:\n%s", part, transcript, text);
        free(transcript);
    }
}

#define MAP(end)                                                                                               \
    "111122333" end "111222333" end "112222333" end TIMES_3("444555666" end) TIMES_3("777888999" end)
#define JIGSAW "\"puzzle\":\"" P "\",\"rules\":[\"jigsaw:"

static void a_map_of_regions_joins_its_givens(void **state) {
    (void)state;
    check_whole(ROWS MAP("\n") ROWS MAP("\n"), JIGSAW, 2, 2);
    check_whole(MAP("\n") "\n" ROWS "\n" MAP("\n") "\n" ROWS, JIGSAW, 2, 2);
    check_whole(ROWS "\nRegions:\n" MAP("\n") "\n" ROWS, JIGSAW, 1, 2);
    check_whole(P " " MAP("") "\n" MAP("") "," P "\n" P MAP(""), JIGSAW, 3, 3);
    check_whole("puzzle,layout\n" P "," MAP("") "\n", JIGSAW, 1, 1);
    check_whole(P "\n" P "\n" MAP("") "\n" P "\n", JIGSAW, 1, 3);
    check_whole("1...\n....\n..2.\n....\n\n1112\n1222\n3344\n3344\n", "jigsaw:1112122233443344", 1, 1);
    check_whole("1....\n.....\n..2..\n.....\n....3\naaabb\naabbb\nccddd\ncceed\nceeed\n", "jigsaw:11122", 1, 1);
    check_whole(P "\n\n" MAP("") "\n" P "\n", "may go with the grid after it", 1, 2);
    CHECK(NULL, {MAP("\n"), {"no puzzle by itself"}}, {MAP("\n") "1...\n....\n..2.\n....\n", {"another size"}},
          {"1....\n.....\n..2..\n.....\n....3\n", {"needs the box shape 1x5 or jigsaw regions"}},
          {"1111\n1222\n3344\n3344\n1...\n....\n..2.\n....\n", {"has 5 cells"}},
          {TIMES_3(TIMES_3("123456789\n")), {"\"puzzle\""}}, {TIMES_3(TIMES_3("111111111")), {"\"puzzle\""}});
}

static void a_log_of_moves_is_played(void **state) {
    (void)state;
#define LOG ROWS "\nI021\nI024\nI036\nI030\nE05002\nE05004\n"
    check_whole(LOG LOG, "\"entries\":\"..4......", 2, 2);
    check_whole(LOG, "1.3.56789", 1, 1);
    check_whole(ROWS "I001\nI991\n", "does not fit the puzzle", 2, 1);
    check_whole(ROWS "I305\nI316\nI327\nI348\n", "\"entries\"", 1, 1);
}

/* ---- Links and saved games ---- */

static void puzzlink_has_any_size(void **state) {
    (void)state;
    CHECK(NULL, {"pzv.jp/p.html?sudoku/4/4/1l2g3j4g", {IS("1......2.3....4.")}},
          {"https://puzz.link/p?sudoku/16/16/-10a" TIMES_4("zzz") "t", {"\"puzzle\":\"GA..."}},
          {"https://puzz.link/p?sudoku/4/4/1l2g", {"cut short"}},
          {"https://puzz.link/p?sudoku/4/4/5u", {"damaged"}},
          {"https://puzz.link/p?nurikabe/4/4/1u", {"'nurikabe'"}},
          {"https://puzz.link/p?sudoku/99/99/1", {"limit"}});
}

static void saved_games_state_their_faults(void **state) {
    (void)state;
#define KSUDOKU(graph, values)                                                                                 \
    "<ksudoku><graph order='4' " graph "</graph><values>" values "</values></ksudoku>\n"
#define CUSTOM "type='custom' sizeX='4' sizeY='4' sizeZ='1'>"
    CHECK(NULL,
          {"<?xml version='1.0'?>\n" KSUDOKU("type='sudoku'>", "b_____d____e_c__"), {IS("1......2.3....4.")}},
          {KSUDOKU(CUSTOM "<sudokugroups at='0'/><clique>0 5 10 15</clique><clique>3 6 9 12</clique>",
                   "b_______________"),
           {"[\"diagonal\"]"}},
          {KSUDOKU(CUSTOM "<clique>0 1 2 3</clique>", "b"), {"a <clique> for each row"}},
          {KSUDOKU("type='roxdoku'>", "b"), {"three dimensions"}},
          {KSUDOKU("type='sudoku'>", "b_"), {"for each cell"}}, {"<ksudoku><graph", {"cut short"}},
          {"{\"cells\":[{\"position\":[9,0],\"value\":1,\"fixed\":true}]}", {"expected a position"}});
    CHECK(&NONET_READ_OPTIONS(.overlapping = true),
          {KSUDOKU("type='custom' sizeX='6' sizeY='6'><sudokugroups at='0'/><sudokugroups at='14'/>",
                   "_b____" TIMES_4("______") "_____c"),
           {"\"puzzle\":\"....1......................2\""}});
}

static void cells_may_be_objects(void **state) {
    (void)state;
#define EMPTY_CELLS TIMES_4(TIMES_3("{\"val\":null},")) "{\"val\":0}]"
    CHECK(NULL,
          {"[{\"val\":1,\"fixed\":true},{\"val\":2,\"fixed\":false},{\"val\":null,\"notes\":[3]}," EMPTY_CELLS,
           {"\"puzzle\":\"1...............\",\"entries\":\".2..............\",\"notes\":\"..........3."}},
          {"[" TIMES_3("{\"val\":0,\"row\":0,\"col\":0},") EMPTY_CELLS, {"that no other cell has"}});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_code_gives_its_puzzle),
        cmocka_unit_test(a_file_may_hold_several),
        cmocka_unit_test(codes_state_their_rules_and_faults),
        cmocka_unit_test(pointers_lead_to_a_sum),
        cmocka_unit_test(a_map_of_cages_takes_its_sums_from_either_side),
        cmocka_unit_test(a_map_of_regions_joins_its_givens),
        cmocka_unit_test(a_log_of_moves_is_played),
        cmocka_unit_test(puzzlink_has_any_size),
        cmocka_unit_test(saved_games_state_their_faults),
        cmocka_unit_test(cells_may_be_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
