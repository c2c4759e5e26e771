/* JSON from any program, and ipuz: escapes, and the rules that members only name. */
#include "examples.h"

#include "core/extras.h"

#define SMALL "1......2.3....4."
#define SOLVED "1234341243212143"
#define WITH(members) "{'puzzle':'" SMALL "'," members "}"
#define PLAIN "'puzzle':'" SMALL "'\n"
#define RULES(list) "'rules':[" list "]\n"
#define UNREAD(text) "'text':'" text "','looks_like_rule':true"
#define DOUBTED(text) "'text':'" text "','looks_like_rule':false"
#define IPUZ(members, rows) "{'kind':['http://ipuz.org/sudoku#1']," members ",'puzzle':[" rows "]}"
#define ROWS(first, e)                                                                                         \
    "[" first "," e "," e "," e "],[" e "," e "," e ",2],[" e ",3," e "," e "],[" e "," e ",4," e "]"

/* ' stands for ", and ` for '. */
static char *with_quotes(const char *text) {
    char *copy = strdup(text);
    for (char *at = copy; *at; at++)
        *at = (char)(*at == '\'' ? '"' : *at == '`' ? '\'' : *at);
    return copy;
}

static void check_json(const char *const row[static 3]) {
    char *json = with_quotes(row[0]), *first = with_quotes(row[1]),
         *second = row[2] ? with_quotes(row[2]) : NULL;
    check_example(&(struct example){json, {first, second}}, NULL);
    free(second);
    free(first);
    free(json);
}

#define CHECK_JSON(...)                                                                                        \
    do {                                                                                                       \
        static const char *const cases[][3] = {__VA_ARGS__};                                                   \
        for (size_t i = 0; i < COUNT_OF(cases); i++)                                                           \
            check_json(cases[i]);                                                                              \
    } while (0)

static nonet_puzzle *read_json(const char *text) {
    char *json = with_quotes(text);
    nonet_puzzle *puzzle;
    assert_ok(nonet_read(json, strlen(json), NULL, &puzzle, NULL));
    free(json);
    return puzzle;
}

static void escapes_are_decoded_everywhere(void **state) {
    (void)state;
    CHECK_JSON({"{'\\u0070uzzle':'1\\u002e\\u002E....2.3....4.'}", PLAIN},
               {"{'board':[['\\u0031','\\u002e','.','.'],'...2','.3..','..4.']}", PLAIN},
               {WITH("'rules':['diagonal\\u002b']"), RULES("'diagonal+'")},
               {"{'puzzle':'1...\\n...2\\n.3..\\n..4!'}", "error 1:"});
    nonet_puzzle *puzzle = read_json(WITH("'title':'\\u00e4\\u20ac\\ud83e\\udde9 \\ud83e \\u0000\\/\\\\n\\n'"));
    assert_string_equal(nonet_puzzle_text(puzzle, NONET_TITLE), "ä€🧩 \xef\xbf\xbd \xef\xbf\xbd/\\n\n");
    nonet_puzzle_free(puzzle);
}

static void a_rule_that_is_sure_from_its_name_is_read(void **state) {
    (void)state;
    CHECK_JSON({WITH("'variant':'Sudoku X'"), RULES("'diagonal'")},
               {WITH("'type':'anti-knight'"), RULES("'antiknight'")},
               {WITH("'variants':['Anti King','non_consecutive']"), RULES("'antiking','nonconsecutive'")},
               {WITH("'isDiagonal':1,'anti_knight':true,'killer':false"), RULES("'diagonal','antiknight'")},
               {WITH("'rules':{'antiking':true,'fog':false}"), RULES("'antiking'")},
               {WITH("'meta':{'variant':'diagonal'}"), RULES("'diagonal'")},
               {WITH("'type':'killer','rules':['killercage:2:r1c2']"), RULES("'killercage:2:r1c2'")},
               {"{'puzzle':'sudoku, diagonals','problem':'" SMALL "'}", RULES("'diagonal'")},
               {WITH("'areas':['aaab','cabb','ccdb','cddd']"), RULES("'jigsaw:1112312233423444'")},
               {WITH("'patternx':4,'patterny':1"), "'box':'1x4'\n"});
}

static void any_other_named_rule_is_unread(void **state) {
    (void)state;
    CHECK_JSON({WITH("'type':'killer'"), UNREAD("`killer` under `type`")},
               {WITH("'variant':'zigzag'"), UNREAD("`zigzag` under `variant`")},
               {WITH("'variant':'x sums'"), SMALL "','unread'"},
               {WITH("'variant':'no boxes'"), UNREAD("`no boxes` under `variant`")},
               {WITH("'cages':[{'value':3}]"), UNREAD("what is under `cages`")},
               {WITH("'type':'zigzag'"), DOUBTED("`zigzag` under `type`")},
               {WITH("'tags':['new','diagonal']"), UNREAD("`diagonal` under `tags`")},
               {"{'puzzle':'hitori','problem':'" SMALL "'}", UNREAD("`hitori` under `puzzle`")},
               {WITH("'thermo':[[0, 1]]"), "'key':'thermo','value':[[0,1]]"},
               {WITH("'regions':'1122112233443344'"), UNREAD("what is under `regions`")},
               {WITH("'areas':['aabb','ccdd','eeff','gghh']"), UNREAD("what is under `areas`")},
               {WITH("'rules':{'fog':true}"), UNREAD("what is under `fog`")},
               {WITH("'constraints':[{'diagonal':false}]"), UNREAD("what is under `constraints`")},
               {WITH("'boxed':[{'cells':[1,2],'sum':5}]"), UNREAD("what is under `boxed`")},
               {WITH("'dots':[[1,2]]"), DOUBTED("what is under `dots`")});
}

static void prose_is_accounted_for(void **state) {
    (void)state;
#define KNIGHT "Cells a knight`s move apart cannot contain the same digit."
    CHECK_JSON({WITH("'rules':'Normal sudoku rules apply.'"), PLAIN},
               {WITH("'rules':'Normal sudoku rules apply. " KNIGHT "'"), UNREAD(KNIGHT)},
               {WITH("'rules':['" KNIGHT "']"), UNREAD(KNIGHT)},
               {WITH("'instructions':'" KNIGHT "','variant':'antiknight'"), RULES("'antiknight'")},
               {WITH("'rules_text':'" KNIGHT "'"), UNREAD(KNIGHT)},
               {WITH("'description':'" KNIGHT "'"), DOUBTED(KNIGHT)},
               {"{'rules':'" KNIGHT "','initial_board':'" EASY_PUZZLE "'}", UNREAD(KNIGHT)});
}

static void an_outer_object_speaks_for_its_own_puzzles(void **state) {
    (void)state;
    CHECK_JSON({"{'variant':'x','puzzles':['" EASY_PUZZLE "',{'puzzle':'" SMALL "'}]}", RULES("'diagonal'"),
                RULES("'diagonal'")},
               {"[{'type':'killer','data':{'puzzle':'" SMALL "'}},{'puzzle':'" SMALL "'}]",
                UNREAD("`killer` under `type`"), PLAIN},
               {"{'type':'response','data':{'puzzle':'" SMALL "'}}", PLAIN});
}

static void remarks_are_no_rules(void **state) {
    (void)state;
    CHECK_JSON(
        {WITH("'type':'Classic 9x9','variant':'standard','mode':'zen','difficulty':'killer'"), PLAIN},
        {WITH("'constraints':[],'cages':null,'constraint_checks':412,'digits':[1,2,3,4],'clues':4"), PLAIN},
        {WITH("'description':'From the paper of Monday.','steps':[{'cells':[1],'value':2}]"), PLAIN});
}

static void a_stored_solution_is_kept(void **state) {
    (void)state;
    static const char *const texts[] = {WITH("'solution':'" SOLVED "'"),
                                        WITH("'solution':[[1,2,3,4],[3,4,1,2],[4,3,2,1],[2,1,4,'3']]"),
                                        IPUZ("'solution':['1234','3412','4321','2143']", ROWS("1", "0"))};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        nonet_puzzle *puzzle = read_json(texts[i]);
        assert_memory_equal(nn_stored_solution(puzzle), "\1\2\3\4\3\4\1\2\4\3\2\1\2\1\4\3", 16);
        nonet_puzzle_free(puzzle);
    }
    /* An answer that nonet gave under --lossy is not the setter's. */
    nonet_puzzle *puzzle =
        read_json(WITH("'unread':[{'text':'Fog.'}],'verdict':'unique','solution':'" SOLVED "'"));
    assert_null(nn_stored_solution(puzzle));
    nonet_puzzle_free(puzzle);
}

static void ipuz_chooses_its_symbols_and_its_empty_cell(void **state) {
    (void)state;
    CHECK_JSON({IPUZ("'empty':9", ROWS("{'given':1}", "9")), PLAIN},
               {IPUZ("'empty':'_'", ROWS("1", "{'style':{'border':1}}")), PLAIN},
               {IPUZ("'charset':'0234','empty':'-'", ROWS("0", "'-'")), "'" SMALL "','symbols':'0234'\n"},
               {IPUZ("'charset':'WORD'", "['W',0,0,0],[0,0,0,'O'],[0,'R',0,0],[0,0,'D',0]"),
                "'" SMALL "','symbols':'WORD'\n"},
               {IPUZ("'charset':'一二三四'", ROWS("'一'", "0")), PLAIN},
               {IPUZ("'charset':'0234'", ROWS("0", "0")), "is both a symbol of the charset and the empty cell"},
               {IPUZ("'charset':'5234'", ROWS("1", "0")), "found `1`, which is not in the charset `5234`"},
               {IPUZ("'charset':'ABC'", ROWS("1", "0")), "the 3 symbols of this charset"},
               {IPUZ("'boxes':true", ROWS("null", "0")), "blocks or omitted cells"},
               {IPUZ("'boxes':true", ROWS("'#'", "0")), "blocks or omitted cells"},
               {IPUZ("'saved':[[1,[2,4],3,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]", ROWS("1", "0")),
                "'entries':'..3.............','notes':'.....2.4...."});
}

static void ipuz_styles_may_be_rules(void **state) {
    (void)state;
    CHECK_JSON({IPUZ("'boxes':true", ROWS("{'given':1,'style':{'greaterthan':'L'}}", "0")),
                UNREAD("the style `greaterthan` of a cell")},
               {IPUZ("'boxes':true", ROWS("{'given':2,'style':{'greaterthan':'R','lessthan':'B'}}", "0")),
                RULES("'greaterthan:r1c1:r1c2','greaterthan:r2c1:r1c1'")},
               {IPUZ("'styles':{'a':{'color':2,'lessthan':'T'}}", ROWS("{'given':1,'style':'a'}", "0")),
                UNREAD("the style `lessthan` of a cell")},
               {IPUZ("'boxes':true", ROWS("{'given':1,'style':{'shapebg':'circle'}}", "0")),
                DOUBTED("the style `shapebg` of a cell")},
               {IPUZ("'intro':'<p>" KNIGHT "</p>'", ROWS("1", "0")), UNREAD(KNIGHT)});
}

static void other_apps_are_read_or_reported(void **state) {
    (void)state;
#define NINE(text) text text text text text text text text text
#define EIGHT(text) text text text text text text text text
    CHECK(NULL,
          {"<opensudoku><game data='version: 2\n5|0||0|0|3||1|" EIGHT(
               NINE("0|0||1|")) "0|0|1|0|0|1|0|0|1|0|0|1|"
                                "0|0|1|0|0|1|7|0||1|'/></opensudoku>",
           {"......7\",\"notes\":\".........12......."}},
          {"3x3:d1c7c6_4a8a9c2b5_4a4d8a5c2.c6c1a3d8a6_4b7c9a7a6_2c1c8d", {"1:31 found '.'"}},
          {"3x3d1c7c6_4a8a9c2b5_4a4d8a5c2c6c1a3d8a6_4b7c9a7a6_2c1c8d", {"expected a ':'"}},
          {"9x9_hard_puzzles_2020_v2.txt\n3x3:" EASY_PUZZLE, {EASY_PUZZLE}});
}

static nonet_status attempt_reading(void *text) {
    nonet_puzzle *puzzle;
    nonet_status status = nonet_read(text, strlen(text), NULL, &puzzle, NULL);
    nonet_puzzle_free(puzzle);
    return status;
}

static void every_failed_allocation_is_returned(void **state) {
    (void)state;
    static const char *const texts[] = {
        "{'variant':'x','rules':'" KNIGHT "','data':" WITH(
            "'title':'\\n','rules':['\\u0064iagonal'],'cages':[{'a':'b'}],'comment':'" KNIGHT
            "','solution':'" SOLVED "','unread':['a'],'drawings':[{'format':'a','key':'b','value':1}]") "}",
        "{'puzzle':'1...\\n...2\\n.3..\\n..4.'}",
        IPUZ("'title':'a','intro':'b'", ROWS("{'given':1,'style':{'equal':'R'}}", "0"))};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        char *json = with_quotes(texts[i]);
        fail_each_allocation(attempt_reading, json);
        free(json);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(escapes_are_decoded_everywhere),
        cmocka_unit_test(a_rule_that_is_sure_from_its_name_is_read),
        cmocka_unit_test(any_other_named_rule_is_unread),
        cmocka_unit_test(prose_is_accounted_for),
        cmocka_unit_test(an_outer_object_speaks_for_its_own_puzzles),
        cmocka_unit_test(remarks_are_no_rules),
        cmocka_unit_test(a_stored_solution_is_kept),
        cmocka_unit_test(ipuz_chooses_its_symbols_and_its_empty_cell),
        cmocka_unit_test(ipuz_styles_may_be_rules),
        cmocka_unit_test(other_apps_are_read_or_reported),
        cmocka_unit_test(every_failed_allocation_is_returned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
