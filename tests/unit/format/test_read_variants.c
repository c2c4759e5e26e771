/* Rules as f-puzzles, ipuz, Solo and nonet's own records state them, and the faults in each. */
#include "examples.h"
#include "files.h"

#include "core/rules/rule.h"
#include "core/verify.h"
#include "external/cadical.h"
#include "format/limits.h"
#include "format/links/lzstring.h"

#define EMPTY "................"
#define ROW "[{},{},{},{}]"
/* The members start in column 77. */
#define FPUZZLES(members) WITH_CELL("{}", members)
#define WITH_CELL(cell, members) "{'size':4,'grid':[[" cell ",{},{},{}]," ROW "," ROW "," ROW "]," members "}"
#define IPUZ(kind, members) "{'kind':['http://ipuz.org/sudoku" kind "#1'],'puzzle':'" EMPTY "'," members "}"
#define NUMERIC(members) "{'grid':[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]," members "}"
#define CAGE "'killercage':[{'cells':['R1C1','R1C2'],'value':'3'}]"
#define LINE "'lines':[['R1C1','R1C2']]"
#define RULES(list) "'rules':[" list "]"

static char *with_double_quotes(const char *text) {
    char *copy = strdup(text);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    return copy;
}

/* In JSON and in what is expected of it, ' stands for ". */
static void check_json(const char *text, const char *result) {
    char *json = with_double_quotes(text), *expected = with_double_quotes(result);
    check_example(&(struct example){json, {expected}}, NULL);
    free(expected);
    free(json);
}

#define CHECK_JSON(...)                                                                                        \
    do {                                                                                                       \
        static const char *const cases[][2] = {__VA_ARGS__};                                                   \
        for (size_t i = 0; i < COUNT_OF(cases); i++)                                                           \
            check_json(cases[i][0], cases[i][1]);                                                              \
    } while (0)

static void fpuzzles_clues_follow_the_conventions(void **state) {
    (void)state;
    CHECK_JSON(
        {FPUZZLES("'diagonal+':true,'diagonal-':true,'antiking':false,'wrogn':[]"), RULES("'diagonal'")},
        {FPUZZLES("'diagonal\\u002B':true"), RULES("'diagonal+'")},
        {"{'grid':[[{'region':null},{},{},{}]," ROW "," ROW "," ROW "]}", "'jigsaw:.122"},
        {FPUZZLES("'disjointgroups':true,'negative':['xv']"), RULES("'disjoint','negative-xv'")},
        {FPUZZLES("'killercage':[{'cells':['R1C1','r1c2'],'value':3},{'cells':['R4C4'],'value':''}]"),
         RULES("'killercage:3:r1c1:r1c2','killercage:r4c4'")},
        {FPUZZLES("'arrow':[{'cells':['R1C1'],'lines':[['R1C1','R1C2'],['R1C1','R2C1']]}]"),
         RULES("'arrow:r1c1:r1c2','arrow:r1c1:r2c1'")},
        {FPUZZLES("'xv':[{'cells':['R1C1','R1C2'],'value':'V'},{'cells':['R2C1','R2C2']}]"),
         RULES("'xv:5:r1c1:r1c2'")},
        {FPUZZLES("'sandwichsum':[{'cell':'R5C2','value':'0'}]"), RULES("'sandwichsum:0:r4c2:r3c2:r2c2:r1c2'")},
        {FPUZZLES("'littlekillersum':[{'cell':'R3C5','direction':'UL','value':'4'}]"),
         RULES("'littlekillersum:4:r2c4:r1c3'")},
        {WITH_CELL("{'value':2}", "'title':''"), "'entries':'2..............."},
        {WITH_CELL("{'givenPencilMarks':[1,3]}", "'title':''"), RULES("'digits:1:3:r1c1'")},
        {WITH_CELL("{'region':null}", "'title':''"), RULES("'jigsaw:.122112233443344'")},
        {"{'puzzle':'" EMPTY "','ratio':0.5,'antiking':true,'odd':[{'cell':'R1C1'}]}",
         RULES("'antiking','odd:r1c1'")});
}

static void fpuzzles_faults_have_a_place(void **state) {
    (void)state;
    CHECK_JSON(
        {FPUZZLES("'odd':[{'cell':'R5C1'}]"), "1:92 this odd has R5C1, which is outside the 4x4 grid"},
        {FPUZZLES("'odd':[{'cell':'A1'}]"), "expected a cell such as R1C2"},
        {FPUZZLES("'killercage':[{'cells':[]}]"), "1:90 this killercage has no cells"},
        {FPUZZLES("'killercage':[{'cells':['R1C1'],'value':'99'}]"), "value 99; here it must be from 1 to 4"},
        {FPUZZLES("'killercage':[{'cells':['R1C1'],'value':'<3'}]"), "expected a whole number"},
        {FPUZZLES("'killercage':[{'cells':['R1C1'],'value':-3}]"), "expected a whole number"},
        {FPUZZLES("'killercage':{'cells':['R1C1']}"), "expected a list"},
        {FPUZZLES("'clone':[{'cells':['R1C1'],'cloneCells':['R2C2','R2C3','R2C4']}]"), "differ in size"},
        {FPUZZLES("'xsum':[{'cell':'R0C0','value':'3'}]"), "must be just outside the grid"},
        {FPUZZLES("'antiking':'no'"), "expected true or false"},
        {WITH_CELL("{'value':5}", "'title':''"), "expected a digit from 1 to 4"},
        {WITH_CELL("{'region':1}", "'title':''"), "the region of r1c1 has 5 cells"},
        {"{'size':4,'grid':[" ROW "]}", "found 1 rows; the size is 4"},
        {"{'size':26,'grid':[" ROW "]}", "limit of 25x25"});
}

#define UNREAD(kind) "'unread':[{'kind':'" kind "'"

static void a_drawing_is_unread_unless_it_shows_a_rule(void **state) {
    (void)state;
    CHECK_JSON(
        {FPUZZLES("'line':[{'lines':[['R1C1','R1C2']]}]"), UNREAD("drawing")},
        {FPUZZLES("'line':[{'fromConstraint':'Wrogn'}]"), UNREAD("drawing")},
        {FPUZZLES("'arrow':[{'cells':['R1C1'],'lines':[]}]"), UNREAD("drawing")},
        {FPUZZLES(CAGE ",'line':[{'lines':[['R3C1','R3C2']],'isNewConstraint':true}]"), UNREAD("drawing")},
        {FPUZZLES(CAGE ",'line':[{" LINE ",'isNewConstraint':true}]"), UNREAD("drawing")},
        {FPUZZLES("'renban':[{" LINE "}],'line':[{" LINE ",'fromConstraint':'Wrogn'}]"), UNREAD("drawing")},
        {FPUZZLES("'renban':[{'lines':[['R1C1','R2C1']]}],'line':[{" LINE ",'fromConstraint':'Renban'}]"),
         UNREAD("drawing")},
        {FPUZZLES("'renban':[{" LINE "}],'line':[{" LINE ",'isNewConstraint':true}]"), "r1c2']\n"},
        {FPUZZLES("'whispers':[{" LINE "}],'line':[{" LINE ",'fromConstraint':'German Whispers'}]"),
         "r1c2']\n"},
        {FPUZZLES("'xsum':[{'cell':'R0C1','value':1}],'text':[{'cells':['R0C1'],'fromConstraint':'X Sum'}]"),
         "r4c1']\n"},
        {FPUZZLES("'xsum':[{'cell':'R0C1','value':1}],'text':[{'cells':['R5C1'],'fromConstraint':'X Sum'}]"),
         UNREAD("drawing")},
        {NUMERIC("'line':[{" LINE "}]"), UNREAD("drawing")},
        {FPUZZLES("'odd':[{'cell':'R1C1'}],'text':[{'cells':['R1C1'],'fromConstraint':'Odd'}]"),
         RULES("'odd:r1c1'") "\n"});
}

static void a_key_that_may_be_a_rule_is_never_ignored(void **state) {
    (void)state;
    CHECK_JSON({FPUZZLES("'killercage':[{'cells':['R1C1'],'sum':3}]"),
                "1:109 'sum' is not supported in this killercage"},
               {FPUZZLES("'killercage':[{'cells':['R1C1'],'unique':false}]"), "'unique' is not supported"},
               {FPUZZLES("'odd':[{'cell':'R1C1','value':3}]"), "'value' is not supported in this odd"},
               {IPUZ("", "'cages':[{'cells':[[1,1]],'sum':2}]"), "'sum' is not supported in this cage"},
               {FPUZZLES("'metadata':{'norowcol':true}"), UNREAD("key")},
               {FPUZZLES("'metadata':{'antiknight':1}"), UNREAD("key")},
               {FPUZZLES("'wrogn':[{'lines':[['R1C1']]}]"), UNREAD("key")},
               {FPUZZLES("'negative':['difference']"), UNREAD("key")},
               {NUMERIC("'thermo':[['R2C1','R2C2']]"), "'key':'thermo'"},
               {NUMERIC("'anti_knight':true"), RULES("'antiknight'")},
               {NUMERIC("'isDiagonal':1"), RULES("'diagonal'")},
               {NUMERIC("'rules':{'antiking':true}"), RULES("'antiking'")},
               {NUMERIC("'rules':['diagonal'],'rules':['antiking']"), "found a second 'rules'"},
               {NUMERIC("'zigzag':[{" LINE "}]"), UNREAD("key")});
}

static void remarks_and_styles_are_harmless(void **state) {
    (void)state;
    CHECK_JSON(
        {FPUZZLES(
             "'successMessage':'Well done','metadata':{'source':'x','stars':3,'tags':['a'],'antiking':false}"),
         EMPTY "'\n"},
        {FPUZZLES("'killercage':[{'cells':['R1C1'],'unique':true,'outlineC':'#000','fontC':'#000','id':7,'sum':"
                  "null}]"),
         "r1c1']\n"},
        {FPUZZLES("'renban':[{" LINE ",'lineColor':'red','width':0.4,'isNewConstraint':true}]"), "r1c2']\n"},
        {NUMERIC(
             "'minimal':true,'diagonalSymmetry':true,'killer':false,'ratio':1,'steps':[{'cells':['r1c1']}]"),
         EMPTY "'\n"});
}

static void a_clue_may_not_contradict_itself(void **state) {
    (void)state;
#define LITTLE(cells)                                                                                          \
    FPUZZLES("'littlekillersum':[{'cell':'R0C1','direction':'DR','cells':[" cells "],'value':6}]")
    CHECK_JSON(
        {FPUZZLES("'arrow':[{'cells':['R1C1'],'lines':[['R2C1','R3C1']]}]"), "expected a cell of the bulb"},
        {LITTLE("'R1C2','R2C3'"), "are not the 3 that it points along"},
        {LITTLE("'R1C2','R2C3','R2C3'"), "are not the 3"},
        {LITTLE("'R3C4','R2C3','R1C2'"), RULES("'littlekillersum:6:r1c2:r2c3:r3c4'")});
}

static void a_stated_solution_is_checked(void **state) {
    (void)state;
#define SOLVED "'solution':[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,'1']"
    CHECK_JSON(
        {FPUZZLES(CAGE "," SOLVED), "r1c2']\n"},
        {WITH_CELL("{'value':2,'given':true}", SOLVED), "this solution has 1 at r1c1, where 2 is given"},
        {WITH_CELL("{'value':2}", SOLVED), "'entries':'2...............'\n"},
        {FPUZZLES("'antiking':true," SOLVED), "this solution breaks the anti-king rule"},
        {FPUZZLES("'metadata':{'solution':'1234123412341234'}"), "breaks the row, column and region rule"},
        {NUMERIC("'rules':['odd:r1c2'],'solution':[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]"),
         "breaks the odd rule"},
        {FPUZZLES("'solution':'1...............'"), EMPTY "'\n"},
        {FPUZZLES("'solution':'on page 3'"), EMPTY "'\n"});
}

static void ipuz_has_kinds_zones_and_cages(void **state) {
    (void)state;
    CHECK_JSON({IPUZ("", "'cages':[{'cells':[[2,1],[3,1]],'value':5}]"), RULES("'killercage:5:r1c2:r1c3'")},
               {IPUZ("", "'zones':[{'rect':[1,2,1,3]}]"), RULES("'extraregion:r2c1:r3c1'")},
               {IPUZ("/diagonalsudoku", "'boxes':true"), RULES("'diagonal'")},
               {IPUZ("/latinsquare", "'title':''"), RULES("'jigsaw:" EMPTY "'")},
               {IPUZ("/calcudoku", "'boxes':false"), "the ipuz kind 'calcudoku' is not supported"},
               {IPUZ("/killersudoku", "'boxes':true"), "has no 'cages'"},
               {IPUZ("", "'cages':[{'cells':[[1,1]],'value':2,'operator':'*'}]"), "a cage with the operator"},
               {IPUZ("", "'cages':[{'cells':[[0,1]],'value':2}]"), "columns and rows are 1 to 4"},
               {IPUZ("", "'cages':[{'value':3}]"), "has no cells"});
}

static void solo_and_records_state_regions_and_cages(void **state) {
    (void)state;
    CHECK(NULL, {"4j:b2a3f3a1b,a_______a__df", {"\"jigsaw:1123412341234423\""}},
          {"https://example.org/solo.html#2x2k%3Ap%2C_aa_a_ab_____ab_%2C7_5a6b7a5c5a5a", {"[\"killercage:7:"}},
          {"https://example.org/solo.html#2x2k:p,_aa_a_ab_____ab_,7_5a6b7a5c5a5a",
           {"[\"killercage:7:r1c1:r2c1:r2c2\","}},
          {"4j:p,a___", {"1:6 this Solo ID is cut short"}}, {"4j:p,x", {"has 16 cells; expected 4"}},
          {"4j:p,z", {"1:6 found 'z'"}}, {"2x2:p,x", {"needs a 'j' or 'k'"}},
          {EMPTY " rules=killercage:5:r1c1:r1c5", {"1:42 found 'r1c5'"}},
          {EMPTY " rules=killercage", {"needs more than its name"}},
          {EMPTY " rules=wrogn:r1c1", {"no rule named 'wrogn'"}},
          {EMPTY " rules=jigsaw:1122", {"regions for 4 cells"}},
          {EMPTY " rules=jigsaw:2211221144334433", {"\"puzzle\":\"" EMPTY "\"\n"}});
}

/* Each clue of the fixture alone, on one grid with its digits shuffled again and again. */
static void a_full_grid_is_judged_as_the_referee_does(void **state) {
    (void)state;
    struct nn_text file = load(NONET_FIXTURES "/variants", "every-key.json");
    nonet_puzzle *all, *puzzle;
    assert_ok(nonet_read(file.bytes, file.length, NULL, &all, NULL));
    uint64_t seed = 1;
    int kept = 0, broken = 0;
    for (const struct nn_clue *clue = all->clues; clue < all->clues + all->clue_count; clue++) {
        struct nn_model model;
        assert_ok(nonet_puzzle_new(2, 3, &puzzle));
        assert_ok(nonet_puzzle_add_rule(puzzle, clue->rule->name, clue->cells, (size_t)clue->cell_count,
                                        clue->values, (size_t)clue->value_count, NULL));
        assert_ok(nn_model_build(puzzle, &model));
        uint8_t symbols[] = {1, 2, 3, 4, 5, 6}, digits[36];
        for (int round = 0; round < 300; round++) {
            int other = nn_random_below(&seed, 6);
            uint8_t moved = symbols[other];
            symbols[other] = symbols[round % 6];
            symbols[round % 6] = moved;
            for (int cell = 0; cell < 36; cell++)
                digits[cell] = symbols[(cell + cell / 6 * 3 + cell / 12) % 6];
            bool is_kept = !nn_find_broken(&model, digits);
            assert_int_equal(is_kept, is_solution(puzzle, digits));
            *(is_kept ? &kept : &broken) += 1;
        }
        nn_model_free(&model);
        nonet_puzzle_free(puzzle);
    }
    assert_true(kept > 500 && broken > 500);
    nonet_puzzle_free(all);
    nn_text_free(&file);
}

/* ---- Links ---- */

static void check_packed(const char *address, const char *text, size_t length, const char *result) {
    struct nn_text link = {0};
    nn_put(&link, address);
    nn_lz_pack(&link, text, length);
    nn_put_char(&link, '\0');
    check_example(&(struct example){link.bytes, {result}}, NULL);
    nn_text_free(&link);
}

static void links_are_unpacked_or_explained(void **state) {
    (void)state;
    static const char *const addresses[] = {
        "https://www.f-puzzles.com/?load=", "f-puzzles.com/?load=",
        "sudokupad.app/fpuzzles",           "fpuzzles",
        "See https://sudokupad.app/fpuz",   "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles"};
    char *json = with_double_quotes(FPUZZLES("'antiking':true")), deep[70] = "{\"a\":";
    for (size_t i = 0; i < COUNT_OF(addresses); i++)
        check_packed(addresses[i], json, strlen(json), "[\"antiking\"]");
    check_packed(addresses[0], json, strlen(json) - 1, "1:1 this link is damaged");
    check_packed(addresses[0], "{}", 2, "found no puzzle in this link");
    memset(deep + 5, '[', sizeof deep - 5);
    check_packed(addresses[0], deep, sizeof deep, "limit of 64 levels");
    free(json);
    CHECK(NULL, {"https://f-puzzles.com/?load=N4Igz", {"1:34 the link is cut short"}},
          {"https://f-puzzles.com/?load=N4I!gz", {"1:32 the link is damaged"}},
          {"https://sudokupad.app/psxczr0jpr\nhttps://sudokupad.app/sclN4Ig/fpuzN4\nsudokupad.app/ctcN4Ig",
           {"export the puzzle", "the link is", "cut short"}},
          {"https://sudokumaker.app/abc\ntinyurl.com/abc\nsclN4Ig\n",
           {"export the puzzle", "export the puzzle", "cut short"}},
          {"From https://tinyurl.com/abc\n" EMPTY, {EMPTY}},
          {"https://f-puzzles.com/?id=y2nvnnm6", {"export the puzzle"}});
}

static void a_link_may_not_unpack_past_the_limit(void **state) {
    (void)state;
    char *text = calloc(NN_DOCUMENT_LIMIT + 1, 1);
    check_packed("f-puzzles.com/?load=", text, NN_DOCUMENT_LIMIT + 1, "the limit of 16 MiB");
    free(text);
}

/* The link in the fixture was packed by another implementation of lz-string. */
static void a_link_holds_the_same_as_its_file(void **state) {
    (void)state;
    struct nn_text file = load(NONET_FIXTURES "/variants", "every-key.json");
    struct nn_text link = load(NONET_FIXTURES "/variants", "every-key-link.txt");
    char *from_file = transcribe(file.bytes, file.length, (struct feeding){0});
    char *from_link = transcribe(link.bytes, link.length, (struct feeding){0});
    assert_non_null(strstr(from_file, "\"skyscraper:2:r1c6:r1c5:"));
    assert_string_equal(from_file, from_link);
    free(from_link);
    free(from_file);
    nn_text_free(&link);
    nn_text_free(&file);
}

static nonet_status convert_to_link(void *context) {
    const char *original = context;
    nonet_puzzle *puzzle;
    char *link = NULL;
    nonet_status status = nonet_read(original, strlen(original), NULL, &puzzle, NULL);
    if (!status)
        status = nonet_write(puzzle, &NONET_WRITE_OPTIONS(.format = "link"), &link, NULL, NULL);
    if (!status)
        assert_string_equal(link, original);
    free(link);
    nonet_puzzle_free(puzzle);
    return status;
}

static void a_lack_of_memory_never_drops_what_a_setter_gave(void **state) {
    (void)state;
    char *json = with_double_quotes(WITH_CELL(
        "{'c':'#F00'}", "'title':'数独','ruleset':'Clones are alike.','renban':[{" LINE "}],'line':[{" LINE
                        "}],'negative':['quad'],'metadata':{'norowcol':true},'solution':'1234341221434321'"));
    nonet_puzzle *puzzle;
    char *link;
    assert_ok(nonet_read(json, strlen(json), NULL, &puzzle, NULL));
    assert_ok(nonet_write(puzzle, &NONET_WRITE_OPTIONS(.format = "link"), &link, NULL, NULL));
    fail_each_allocation(convert_to_link, link);
    free(link);
    nonet_puzzle_free(puzzle);
    free(json);
}

/* ---- The reference files ---- */

/* The row's first fields are the file, the size, the rules and the number of solutions. */
static bool is_listed_as_impossible(const char *name) {
    struct nn_text table = load(NONET_SHARED "/variants", "expected.tsv");
    struct nn_span rest = nn_span_of(table.bytes, table.length), row;
    do
        row = nn_take_until(&rest, "\n");
    while (!nn_is_one_of(nn_take_until(&row, "\t"), name) && !nn_is_empty(rest));
    nn_take_until(&row, "\t");
    nn_take_until(&row, "\t");
    bool impossible = nn_starts_with(row, "0\t");
    nn_text_free(&table);
    return impossible;
}

static void check_reference(const char *name, struct nn_text *file) {
    nonet_puzzle *puzzle;
    nonet_error error;
    if (nonet_read(file->bytes, file->length, NULL, &puzzle, &error))
        fail_msg("%s:%d: %s", name, (int)error.line, error.message);
    nonet_solver *solver;
    uint8_t digits[NONET_MAX_CELLS];
    nonet_result result = NONET_RESULT;
    nonet_puzzle_accept_reading(puzzle);
    assert_ok(nonet_solver_new(&NONET_SOLVER_OPTIONS(.ipasir = cadical_ipasir()), &solver, NULL));
    assert_ok(nonet_solve(solver, puzzle, &NONET_SOLVE_OPTIONS(.limit = 1), digits, &result, NULL));
    if (result.solutions ? !is_solution(puzzle, digits) : !is_listed_as_impossible(name))
        fail_msg("%s: %s", name, result.solutions ? "the referee rejects the solution" : "no solution");
    nonet_solver_free(solver);
    nonet_puzzle_free(puzzle);
}

static void the_referee_accepts_every_reference_solution(void **state) {
    (void)state;
    /* One of them is settled only by clause learning. */
    if (!cadical_ipasir() || !for_each_file(NONET_SHARED "/variants/fpuzzles", check_reference))
        skip();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fpuzzles_clues_follow_the_conventions),
        cmocka_unit_test(fpuzzles_faults_have_a_place),
        cmocka_unit_test(a_drawing_is_unread_unless_it_shows_a_rule),
        cmocka_unit_test(a_key_that_may_be_a_rule_is_never_ignored),
        cmocka_unit_test(remarks_and_styles_are_harmless),
        cmocka_unit_test(a_clue_may_not_contradict_itself),
        cmocka_unit_test(a_stated_solution_is_checked),
        cmocka_unit_test(a_full_grid_is_judged_as_the_referee_does),
        cmocka_unit_test(ipuz_has_kinds_zones_and_cages),
        cmocka_unit_test(solo_and_records_state_regions_and_cages),
        cmocka_unit_test(links_are_unpacked_or_explained),
        cmocka_unit_test(a_link_may_not_unpack_past_the_limit),
        cmocka_unit_test(a_link_holds_the_same_as_its_file),
        cmocka_unit_test(a_lack_of_memory_never_drops_what_a_setter_gave),
        cmocka_unit_test(the_referee_accepts_every_reference_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
