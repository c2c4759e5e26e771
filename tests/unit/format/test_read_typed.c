/* The programs whose constraints are typed: Interactive Sudoku Solver and SudokuMaker. */
#include "examples.h"

#include "core/extras.h"
#include "core/puzzle.h"
#include "format/links/lzstring.h"

#define RULES(list) "\"rules\":[" list "]"
#define SMALL ".Shape~4x4"

static void iss_items_become_clues(void **state) {
    (void)state;
    CHECK(NULL, {".~R1C2_3~R1C1_1_2" SMALL, {"\"puzzle\":\".3..............\"," RULES("\"digits:1:2:r1c1\"")}},
          {".Shape~16x16.~R1Ca_12", {"\"puzzle\":\".........C."}}, {".AntiKnight\n", {RULES("\"antiknight\"")}},
          {".AntiKing .AntiKnight", {RULES("\"antiking\",\"antiknight\"")}},
          {"..Cage~5~R1C1~R1C2~R1C2", {RULES("\"sumcage:5:r1c1:r1c2:r1c2\",\"extraregion:r1c1:r1c2\"")}},
          {".Diagonal~1.And.Diagonal~-1.End", {RULES("\"diagonal\"")}},
          {".GreaterThan~R1C2~R2C1~R1C1", {RULES("\"greaterthan:r1c2:r1c1\",\"greaterthan:r2c1:r1c1\"")}},
          {".V~r1c1~r1c2", {"xv:5:r1c1:r1c2"}}, {".Shape~6x6.Whisper~R1C1~R1C2", {"whispers:5:"}},
          {".PillArrow~2~R1C2~R1C1~R2C1~R3C1", {"arrow:2:r1c1:r1c2:r2c1:r3c1"}},
          {".SumLine~10~R1C1~R1C2~R2C1~LOOP", {"sumline:10:r1c1:r1c2:r2c1:r1c1"}},
          {SMALL ".Skyscraper~C2~~3", {RULES("\"skyscraper:3:r4c2:r3c2:r2c2:r1c2\"")}},
          {SMALL ".LittleKiller~5~R2C4.LittleKiller~5~R4C3",
           {RULES("\"littlekillersum:5:r2c4:r1c3\",\"littlekillersum:5:r4c3:r3c4\"")}},
          {SMALL ".Pair~CB~_a~R1C1~R1C2~~R2C1~R2C2",
           {RULES("\"relation:12:23:r1c1:r1c2\",\"relation:12:23:r2c1:r2c2\"")}},
          {SMALL ".BinaryX~_~~R1C1~R1C2", {"allpairs:12:13:14:21:22:r1c1"}},
          {".SameValues~3~R1C1~R2C4~R3C7", {RULES("\"clone:r1c1:r2c4\",\"clone:r1c1:r3c7\"")}},
          {SMALL ".AntiConsecutive.BlackDot~R1C1~R1C2", {"relation:11:13:14:22:24:31:33:41:42:44:r1c1:r1c2"}},
          {SMALL ".Jigsaw~1112122233443344.NoBoxes", {RULES("\"jigsaw:1112122233443344\"")}},
          {SMALL ".Jigsaw~1112122222222222", {RULES("\"extraregion:r1c1:r1c2:r1c3:r2c1\"")}});
}

static void iss_is_refused_by_name(void **state) {
    (void)state;
    CHECK(NULL, {".DutchFlatmates\n.~R1C1_5", {"no rule for the DutchFlatmates"}},
          {".Or\n.~R1C1_1\n.~R1C1_2\n.End", {"the Or of ISS"}}, {".Sum~3~VA1.Var~A~a~2", {"the Var of ISS"}},
          {".Shape~9x9~0-8", {"digits from 0"}}, {".Shape~4x6", {"not square"}},
          {".Shape~6x6~9", {"other digits"}}, {".Shape~99x99", {"the limit of 25x25"}},
          {".SameValues~2~R1C1~R1C2~R4C4~R4C5", {"several cells"}},
          {"# Title\n.AntiKing\n\n.Cage~3~R1C1~R1Cz", {"4:14 found 'R1Cz' in this Cage"}},
          {".Cage~3", {"cut short"}}, {".~R1C1_10", {"a digit of the grid"}},
          {".X~R1C1~R3C3", {"share an edge"}},
          {"https://example.org/?q=.Cage%7E3%7", {"the link is cut short"}});
}

static void iss_puzzles_part_where_they_repeat_themselves(void **state) {
    (void)state;
    CHECK(NULL, {".~R1C1_1\n\n# More\n.~R1C2_2\n  ~R1C3_3\n", {"\"puzzle\":\"123."}},
          {".~R1C1_1\n.~R1C1_2\n" EASY_PUZZLE, {"\"puzzle\":\"1..", "\"puzzle\":\"2..", EASY_PUZZLE}},
          {SMALL ".AntiKing\n" SMALL ".AntiKnight\n", {RULES("\"antiking\""), RULES("\"antiknight\"")}});
}

#define ISS_ROW(r) ".Cage~45~R" r "C1~R" r "C2~R" r "C3~R" r "C4~R" r "C5~R" r "C6~R" r "C7~R" r "C8~R" r "C9"
#define ISS_ROWS(between) ISS_ROW("1") between ISS_ROW("2") "\n"

static void iss_killers_do_not_merge(void **state) {
    (void)state;
    CHECK(NULL,
          {".AntiKing" ISS_ROWS("") ".AntiKnight" ISS_ROWS(""),
           {"[\"antiking\",\"killercage", "[\"antiknight\",\"killercage"}},
          {ISS_ROWS("\n") "\n" ISS_ROWS("\n"), {"start each puzzle with .Shape~9x9"}},
          {".Shape~9x9\n" ISS_ROWS("") ISS_ROWS("") ".AntiKing", {"r2c9\",\"antiking\"]"}},
          {ISS_ROWS("\n") ".Cage~3~R1C1~R2C1", {"r2c9\",\"killercage:3:r1c1:r2c1\"]"}});
}

#define ISS_KILLER                                                                                             \
    ISS_ROW("1")                                                                                               \
    "\n" ISS_ROW("2") "\n" ISS_ROW("3") "\n" ISS_ROW("4") "\n" ISS_ROW("5") "\n" ISS_ROW("6") "\n" ISS_ROW(    \
        "7") "\n" ISS_ROW("8") "\n" ISS_ROW("9") "\n"

static void a_gap_parts_whole_iss_killers(void **state) {
    (void)state;
    CHECK(NULL, {ISS_KILLER "\n" ISS_KILLER "# Third\n" ISS_KILLER, {"1 \"size", "11 \"size", "21 \"size"}},
          {ISS_KILLER "\n.AntiKing\n\n" ISS_KILLER, {"start each puzzle with .Shape~9x9"}});
}

static nonet_status solve_iss(const char *text) {
    nonet_puzzle *puzzle;
    nonet_solver *solver;
    assert_ok(nonet_read(text, strlen(text), NULL, &puzzle, NULL));
    assert_ok(nonet_solver_new(NULL, &solver, NULL));
    nonet_status status = nonet_solve(solver, puzzle, NULL, NULL, NULL, NULL);
    nonet_solver_free(solver);
    nonet_puzzle_free(puzzle);
    return status;
}

static void iss_that_may_be_several_puzzles_needs_one_solution(void **state) {
    (void)state;
    static const char *const doubtful[] = {
        ".Cage~3~R1C1~R1C2\n.Cage~17~R1C2~R1C3", ".Cage~3~R1C1~R1C2\n\n.Cage~3~R1C3~R1C4",
        ".Thermo~R1C1~R1C2\n# Second\n.Thermo~R1C2~R1C1",
        ".AntiKing.Cage~3~R1C1~R1C2\n.AntiKnight.Cage~3~R1C3~R1C4", ".~R1C1_1\n\n.Shape~4x4.~R1C2_1"};
    static const char *const answered[] = {
        ".Cage~3~R1C1~R1C2.Cage~17~R1C2~R1C3", ".Cage~3~R1C1~R1C2\n.Cage~3~R1C3~R1C4\n.AntiKing\n\n",
        ".Shape~9x9\n.Cage~3~R1C1~R1C2\n\n.Cage~17~R1C2~R1C3", ".~R1C1_1~R2C4_2\n\n.~R3C2_3~R4C3_4.Shape~4x4"};
    for (size_t i = 0; i < COUNT_OF(doubtful); i++)
        assert_int_equal(solve_iss(doubtful[i]), NONET_EUNSUPPORTED);
    for (size_t i = 0; i < COUNT_OF(answered); i++)
        assert_ok(solve_iss(answered[i]));
}

#define MAKER_WITH(members, constraints)                                                                       \
    "{\"formatVersion\":\"1.5.0\",\"puzzle\":{" members "\"constraints\":[" constraints "]}}"
#define MAKER(constraints)                                                                                     \
    MAKER_WITH("\"size\":4,\"cells\":[],",                                                                     \
               "{\"type\":1,\"regions\":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}," constraints)
#define WHITE(negative) "{\"type\":200,\"clues\":[{\"edge\":1,\"value\":1}],\"negative\":[" negative "]}"

static void sudokumaker_constraints_become_clues(void **state) {
    (void)state;
    CHECK(NULL,
          {MAKER("{\"type\":12,\"disabled\":true},{\"type\":13},{\"type\":4000}"), {RULES("\"antiknight\"")}},
          {MAKER("{\"type\":101,\"cells\":[0,5]}"), {RULES("\"odd:r1c1\",\"odd:r2c2\"")}},
          {MAKER("{\"type\":202,\"clues\":[{\"edge\":13,\"value\":5}],\"negative\":[10,5]}"),
           {RULES("\"xv:5:r2c2:r3c2\",\"negative-xv\"")}},
          {MAKER(WHITE("1")), {RULES("\"difference:1:r1c1:r1c2\",\"nonconsecutive\"")}},
          {MAKER(WHITE("3")), {"r1c2\",\"relation:11:12:13:21:22:23:24:31:32:33:34:42:43:44:r1c2:r1c3\""}},
          {MAKER("{\"type\":300,\"slow\":true,\"thermometers\":[[0,1],[]]}"),
           {RULES("\"slowthermometer:r1c1:r1c2\"")}},
          {MAKER("{\"type\":303,\"clues\":[{\"corner\":7,\"digits\":[2]}]}"),
           {"quadruple:2:r1c2:r1c3:r2c2:r2c3"}},
          {MAKER("{\"type\":401,\"minDifference\":3,\"lines\":[[0,1]]}"), {"whispers:3:r1c1:r1c2"}},
          {MAKER("{\"type\":406,\"groups\":[20,10],\"lines\":[[0,1]]}"), {"parityline:r1c1:r1c2"}},
          {MAKER("{\"type\":500,\"clues\":[{\"outerCell\":23,\"diagonal\":1,\"value\":3},{\"outerCell\":0}]}"),
           {RULES("\"littlekillersum:3:r4c4\"")}},
          {MAKER("{\"type\":503,\"clues\":[{\"outerCell\":32,\"value\":2}]}"),
           {"skyscraper:2:r4c2:r3c2:r2c2:r1c2"}},
          {MAKER_WITH("\"cells\":[{\"value\":1,\"given\":true},null,{\"value\":2}],", ""),
           {"\"entries\":\"..2."}});
}

static void sudokumaker_states_its_faults(void **state) {
    (void)state;
    CHECK(NULL, {MAKER("{\"type\":100,\"cells\":[16]}"), {"a cell from 0 to 15"}},
          {MAKER("{\"type\":200,\"clues\":[{\"edge\":0}]}"), {"an edge, a corner"}},
          {MAKER("{\"type\":400}"), {"the clues of this renban"}},
          {MAKER_WITH("\"type\":\"custom\",\"minDigit\":0,", ""), {"do not start at 1"}},
          {MAKER_WITH("\"type\":\"custom\",", ""), {"whole rows and columns"}},
          {"https://sudokumaker.app/?puzzle=N4Ig", {"cut short"}});
}

static void what_nonet_cannot_state_is_unread(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {MAKER("{\"type\":1000,\"definition\":{\"name\":\"Mine\",\"backend\":{\"code\":\"for(;;);\"}}}"),
         "'Mine' (a constraint in program code, which is never run)"},
        {MAKER("{\"type\":304,\"cages\":[]}"), "type 304 (look-and-say cages)"},
        {MAKER("{\"type\":404,\"singleRegionTotals\":true,\"lines\":[[0,1]]}"), "type 404"},
        {MAKER("{\"type\":406,\"groups\":[6,24],\"lines\":[[0,1]]}"), "type 406"},
        {MAKER("{\"type\":777}"), "type 777"},
        {MAKER("{\"type\":2000,\"lines\":[[]]}"), "only drawn"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct nn_text link = {0};
        nn_put(&link, "sudokumaker.app/?puzzle=");
        nn_lz_pack(&link, cases[i][0], strlen(cases[i][0]));
        nonet_puzzle *puzzle;
        assert_ok(nonet_read(link.bytes, link.length, NULL, &puzzle, NULL));
        assert_true(nn_is_in_doubt(puzzle));
        assert_non_null(strstr(nonet_puzzle_unread(puzzle, 0)->text, cases[i][1]));
        assert_string_equal(nn_drawing_at(puzzle, 0)->format, "sudokumaker");
        nonet_puzzle_free(puzzle);
        nn_text_free(&link);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(iss_items_become_clues),
        cmocka_unit_test(iss_is_refused_by_name),
        cmocka_unit_test(iss_puzzles_part_where_they_repeat_themselves),
        cmocka_unit_test(iss_killers_do_not_merge),
        cmocka_unit_test(a_gap_parts_whole_iss_killers),
        cmocka_unit_test(iss_that_may_be_several_puzzles_needs_one_solution),
        cmocka_unit_test(sudokumaker_constraints_become_clues),
        cmocka_unit_test(sudokumaker_states_its_faults),
        cmocka_unit_test(what_nonet_cannot_state_is_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
