/* Puzzles as people save and paste them: each is read right, or gives one message that names the cause. */
#include "examples.h"
#include "format/argument.h"

#include <stdio.h>

#define P EASY_PUZZLE
#define SOLUTION "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define SMALL "1......2.3....4."
#define SMALL_ROWS "[[1,0,0,0],[0,0,0,2],[0,3,0,0],[0,0,4,0]]"
#define SMALL_SOLVED "[[1,2,3,4],[3,4,1,2],\n[4,3,2,1],[2,1,4,3]]"
#define IS(grid) "\"puzzle\":\"" grid "\"\n"
#define WITH(rules) "\"puzzle\":\"" P "\",\"rules\":[" rules "]"

/* How the rows of P are written. `before` may hold the number of the row. */
struct style {
    const char *head, *before, *blank, *between, *after, *foot;
};

static void put_row(struct nn_text *text, struct style style, int row) {
    for (const char *at = style.before; *at; at++)
        nn_put_char(text, (char)(*at == '@' ? '1' + row : *at));
    for (int column = 0; column < 9; column++) {
        const char *cell = &P[row * 9 + column];
        nn_put(text, column ? style.between : "");
        nn_put_bytes(text, *cell == '.' ? style.blank : cell, *cell == '.' ? strlen(style.blank) : 1);
    }
    nn_put_format(text, "%s\n", style.after);
}

/* Writes the rows that `order` numbers, between two other puzzles, and expects one result between theirs. */
static void check_rows(struct style style, const char *order, const char *result) {
    struct nn_text text = {0};
    nn_put_format(&text, P "\n\n%s", style.head);
    for (; *order; order++)
        put_row(&text, style, *order - '1');
    nn_put_format(&text, "%s\n" P "\n%c", style.foot, '\0');
    check_example(&(struct example){text.bytes, {IS(P), result, IS(P)}}, NULL);
    nn_text_free(&text);
}

#define ALL "123456789"

static void margins_never_change_the_size(void **state) {
    (void)state;
    static const char commas[] = ",,,,,,,,,,,,,,,,,,";
    for (int layout = 0; layout < 4 * 4 * 4 * 3 * 2; layout++) {
        int left = layout % 4, right = layout / 4 % 4, above = layout / 16 % 4, below = layout / 64 % 3;
        int length = 9 + left + right;
        char empty[80] = {0}, head[96], foot[80];
        for (int i = 0; i < 3; i++)
            snprintf(empty + i * length, 20, "%.*s\n", length - 1, commas);
        snprintf(head, sizeof head, "%s%.*s", layout < 192 || !above ? "" : "Monday", above * length, empty);
        snprintf(foot, sizeof foot, "%.*s", below * length, empty);
        const char *end = commas + sizeof commas - 1;
        check_rows((struct style){head, end - left, "", ",", end - right, foot}, ALL, IS(P));
    }
    CHECK(NULL, {",,1,,,,,\n,,,,,2,,\n,,,3,,,,\n,,,,4,,,\n", {IS(SMALL)}},
          {",,,,,\n,1,,,,\n,,,,2,\n,,3,,,\n,,,4,,\n,,,,,\n", {IS(SMALL)}});
}

static void remarks_and_labels_are_no_cells(void **state) {
    (void)state;
    check_rows((struct style){",A,B,C,D,E,F,G,H,I,Remarks\n", "@,", "", ",", ",seen", ""}, ALL, IS(P));
    check_rows((struct style){"1;2;3;4;5;6;7;8;9;Remarks\n", "", "", ";", ";not sure", ""}, ALL, IS(P));
    check_rows((struct style){",A,B,C,D,E,F,G,H,I\n", "@,", "", ",", "", ""}, "12356789",
               "found '5' as the label of row 4");
    check_rows((struct style){"", "@,", "", ",", "", "X,,,,,8,,,7,9\n"}, "12345678",
               "found 'X' as the label of row 9");
}

static void rows_are_read_out_of_their_surroundings(void **state) {
    (void)state;
    static const struct style styles[] = {
        {"", "", "o", "", "", ""},
        {"", "", "O", " ", "", ""},
        {"", "Row @: ", ".", " ", "", ""},
        {"Quoted:\n", "> > ", ".", " ", "", ""},
        {"board = \"\"\"", "", "0", "", "", "\"\"\"\n"},
        {"givens:\n", "  - ", ".", "", "", ""},
        {"givens:\n", "- ", "-", "", "", ""},
        {"/*\n", " * ", "0", " ", "", " */\n"},
        {"", "| ", " ", " | ", " |   Row @ of nine", ""},
        {"", "Key @   | ", ".", " | ", " |", ""},
        {"my @grid = (\n", "[qw( ", "_", " ", " )],", ");\n"},
        {"grid = [\n", "%w[", "_", " ", "],", "]\n"},
        {"start = [\n% 7\n", "", "_", ", ", ", % @", "];\n"},
        {"grid = {\n", "/* @ */ ", "0", ", ", ", -- row @", "}\n"},
        {"[code]", "", ".", "", "", "[/code]\n"},
        {"\\begin{tabular}{|c|c|c|c|c|c|c|c|c|}\\hline\n", "", " ", " & ", " \\\\ \\hline", "\\end{tabular}\n"},
        {"\\begin{array}{ccccccccc}\n", "", "", "&", "\\\\\n\\hline", "\\end{array}\n"},
    };
    for (size_t i = 0; i < COUNT_OF(styles); i++)
        check_rows(styles[i], ALL, IS(P));
    CHECK(NULL, {"Try `" P "` today", {IS(P)}},
          {"53..7….6..195….98….6.8…6…34..8.3..17…2…6.6….28….419..5….8..79", {IS(P)}},
          {"1,,,\n,,o,2\n,3,,\n,,4,\n", {"found 'o' at r2c3"}},
          {"1\n\t\t\t2\n\t3\n\t\t4\n", {"\"" SMALL "\" warning 1:1 these rows differ in length"}},
          {"1\n\t\t\t2\n\t3\n", {"found 3 uneven rows of up to 4 fields"}});
}

static void rows_in_an_unknown_form_are_reported(void **state) {
    (void)state;
    check_rows((struct style){"", "Zeile @: ", ".", " ", "", ""}, ALL, "3:1 found nine lines like the rows");
    check_rows((struct style){"", "<tr><td>", "", "</td><td>", "</td></tr>", ""}, ALL, "found nine lines");
    CHECK(NULL,
          {P "\n53..7\x85.6..195\x85.98\x85.6.8\x85"
             "6\x85"
             "34..8.3..17\x85"
             "2\x85"
             "6.6\x85.28\x85.419..5\x85.8..79",
           {IS(P), "2 error"}},
          {"step 12 done\nstep 13 done\nstep 14 done\nstep 15 done\nstep 16 done\nstep 17 done\nstep 18 done\n"
           "step 19 done\nstep 21 done\n" P,
           {IS(P)}});
}

static void a_solution_is_never_the_puzzle(void **state) {
    (void)state;
    CHECK(
        NULL, {"id,solution,clues\n1," SOLUTION "," P "\n2," SOLUTION "," P "\n", {IS(P), IS(P)}},
        {"grid,clues\n" SOLUTION "," P "\n", {IS(P)}}, {"1234341243212143," SMALL, {IS(SMALL)}},
        {"id,solution,clues\n1," SOLUTION "," P "\n2," SOLUTION ",\n3," SOLUTION "\n",
         {IS(P), "3:85 found nothing", "4:84 found nothing"}},
        {"Answer\tstart\n" SOLUTION "\tNaN\n\"" SOLUTION "\"\t\n", {"found nothing", "found nothing"}},
        {"id;solution;puzzle\n1;" SOLUTION "\n", {"found nothing"}},
        {"id,solution,clues\n1,1234341243212143,\n", {"found nothing"}},
        {"id,full,solved\n1," SOLUTION ",yes\n", {IS(SOLUTION)}},
        {"1," SOLUTION ",\n" SOLUTION ";NaN\n" P ",\n",
         {"warning 1:3 this grid is full", "warning 2:1", IS(P)}},
        {"5.3007E+80," SOLUTION, {"1:1 found '5.3007E+80'"}},
        {"1," P "," SOLUTION "\n2,," SOLUTION "\n3,NaN," SOLUTION "\n",
         {IS(P), "2:3 found nothing", "3:3 found nothing"}},
        {"Puzzle: " P "\nSolution: " SOLUTION "\nanswer " SOLUTION "\nSolved in 5: " P "\n", {IS(P), IS(P)}},
        {"Solution: " SOLUTION, {"found a solution but no puzzle"}},
        {"1," SOLUTION "\nunsolved " SOLUTION "\n", {IS(SOLUTION), IS(SOLUTION)}},
        {"{'solution': '" SOLUTION "', 'puzzle': '" P "'}", {IS(P)}},
        {"{'puzzle': " SMALL_ROWS ", 'solution': " SMALL_SOLVED "}\n" SOLUTION "\n", {IS(SMALL), IS(SOLUTION)}},
        {"int answer[4][4] = " SMALL_SOLVED ";\nb = " SMALL_SOLVED, {IS("1234341243212143")}},
        {"{\"grid\":" SMALL_SOLVED ",\"clues\":" SMALL_ROWS "}", {IS(SMALL)}},
        {"{\"solvedBoard\":" SMALL_SOLVED ",\"a\":\"" P "\",\"b\":\"" P "\"}", {IS(P), IS(P)}},
        {"{\"start\":\"" P "\",\"full\":\"" SOLUTION "\"}", {IS(P)}},
        {"{\"withSolutions\":[{\"puzzle\":\"" SOLUTION "\"}]}", {IS(SOLUTION)}});
    CHECK(&NONET_READ_OPTIONS(.format = "line"), {"Solution: " SOLUTION, {IS(SOLUTION)}});
}

static void rules_are_found_after_any_separator(void **state) {
    (void)state;
#define BOTH WITH("\"antiking\",\"diagonal\"")
    CHECK(NULL, {P " rules=antiking, diagonal\n" P " rules = antiking diagonal hard\n", {BOTH, BOTH}},
          {P ":rules=antiking;diagonal:box=3x3\n" P ",\"rules=antiking,diagonal\",box=3x3\n", {BOTH, BOTH}},
          {P "|rule=diagonal|4.5\n", {WITH("\"diagonal\"")}}, {P " house_rules=none\n", {IS(P)}},
          {P " rules=diagonal rules=antiking\n", {"found a second list of rules"}},
          {P "\nrules=diagonal\n", {IS(P), "2:7 no puzzle takes this field"}});
}

static void a_named_field_is_never_dropped(void **state) {
    (void)state;
#define LOOSE "no puzzle takes this field"
#define FOUR "1......2.3....4."
    CHECK(
        NULL,
        {P " rules=\n" P " box=\trules=diagonal\n" P " rules=\"\"\n",
         {"nothing after", "nothing after", "nothing after"}},
        {P " rules= diagonal\n" P " rules=[\"diagonal\"] hard\n", {WITH("\"diagonal\""), WITH("\"diagonal\"")}},
        {P " box=3x3 box=1x9\n", {"1:95 found a second box shape"}},
        {FOUR " rules=jigsaw:1122112233443344,jigsaw:1111222233334444", {"1:48 found a second jigsaw"}},
        {P " rules=diagonal;anti-kong\n" P " rules=diagonal zigzag:r1c1\n" P " rules=\"diagonal zigzag\"\n",
         {"no rule named 'anti-kong'", "no rule named 'zigzag'", "no rule named 'zigzag'"}},
        {"box=3x3\nrules=zigzag\nrules=\n" P "\n", {"1:5 " LOOSE, "2:7 " LOOSE, "3:7 " LOOSE, IS(P)}},
        {"rules=jigsaw:" SOLUTION "\nrules=jigsaw:1122112233443344\n", {LOOSE, LOOSE}},
        {":0000:x:" P "::: rules=diagonal\n2x2:p rules=diagonal\nsudoku.coach/" P " box=3x3\n",
         {LOOSE, LOOSE, LOOSE}},
        {"[[1,0,0,0],[0,0,0,2],[0,3,0,0],[0,0,4,0]] rules=diagonal\n", {FOUR "\",\"rules\":[\"diagonal\"]"}},
        {"grid = [\"" P "\"], rules=diagonal\n", {LOOSE}},
        {"1...\n...2\n.3..\n..4. # rules=diagonal\n", {"found 3 rows", LOOSE}},
        {"puzzle,remark\n" P ",rules=diagonal\n", {WITH("\"diagonal\"")}},
        {"puzzle,rules,remark\n" P ",antiking,rules=diagonal\n", {"found a second list of rules"}},
        {"1... ...2 .3.. ..4. rules=diagonal\n", {FOUR "\",\"rules\":[\"diagonal\"]"}},
        {"......................... rules=jigsaw:1112211222333334445544555", {"\"size\":5"}},
        {"box = r // 3\n<table rules=\"all\">\n# rules=none\n" P "\n", {IS(P)}});
}

static void a_prime_size_gets_advice(void **state) {
    (void)state;
    CHECK(NULL,
          {".................................................\n",
           {"a 7x7 needs the box shape 1x7 or jigsaw regions"}},
          {"1........................\n", {"a 5x5 needs the box shape 1x5"}},
          {"1....\n.2...\n..3..\n...4.\n....5\n", {"needs the box shape 1x5"}},
          {P "\n.................................................\n",
           {IS(P), "found 49 cells; a 9x9 puzzle has 81"}});
}

static void a_missing_result_counts_as_a_puzzle(void **state) {
    (void)state;
    CHECK(NULL,
          {P "\n-\ttimeout\n" P "\n-\t-\terror\n",
           {IS(P), "2:1 found no puzzle; an earlier command had no result here (timeout)", IS(P), "(error)"}},
          {P "\t-\tnone\n-\tMonday\n", {IS(P)}});
}

static void a_plus_sign_marks_an_entry(void **state) {
    (void)state;
#define REST "6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define ENTERED "\"puzzle\":\"" P "\",\"entries\":\"..4......."
#define SMALL_ENTERED FOUR "\",\"entries\":\".2..........3...\""
    CHECK(
        NULL, {"53+4.7...." REST "\n7,53+4070000" REST ",hard\n", {ENTERED, ENTERED}},
        {SOLUTION " 53+4.7...." REST "\n", {ENTERED}},
        {"53+4.7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n7...2...6\n.6....28.\n...419..5\n....8..79\n",
         {ENTERED}},
        {"1+2.....2.3..+3.4.\n\n1+2.. ...2 .3.. +3.4. box=2x2\n", {SMALL_ENTERED, SMALL_ENTERED}},
        {"+--+--+\n|1+2|..|\n|..|.2|\n+--+--+\n|.3|..|\n|+3.|4.|\n+--+--+\n", {SMALL_ENTERED}},
        {"1+2+3+4\n...2\n.3..\n..4.\n", {FOUR "\",\"entries\":\".234."}},
        {"+1.+..+\n+..+.2+\n+.3+..+\n+..+4.+\n", {IS(FOUR)}}, {"1++++++2+3++++4+\n", {IS(FOUR)}},
        {"+234341221434321\n", {IS(".234341221434321")}}, {"53+4.7..." REST "\n", {"found 80 cells"}});
}

static void a_row_too_few_or_too_many_is_mentioned(void **state) {
    (void)state;
    const struct style sheet = {",,,,,,,,\n", "", "", ",", "", ""}, plain = {"", "", ".", "", "", ""};
    check_rows(sheet, "123345678", "found this row twice, among 10 rows");
    check_rows(plain, "1233456789", "3 error 6:1 found this row twice");
    check_rows((struct style){"Monday,,,,,,,,\n,,,,,,,,\n", "", "", ",", "", ""}, "12345678",
               "warning 4:1 this line is taken as an empty first row");
    check_rows((struct style){"1 2 3 4 5 6 7 8 9\n", "", ".", " ", "", ""}, "12345678",
               "warning 3:1 this line is taken as the first row");
    CHECK(NULL, {P "\n0000000000000030\n" P, {IS(P), "may be a 9x9 that was cut short", IS(P)}},
          {P "...................\n" P "\n", {"\"size\":10", IS(P)}},
          {P "\nSmall ones\n" SMALL, {IS(P), IS(SMALL)}});
}

static void one_slip_costs_at_most_one_puzzle(void **state) {
    (void)state;
    check_rows((struct style){"", "| ", ".", " | ", " |\n+-------------+-------------+----o--------+", ""}, ALL,
               IS(P));
    check_rows((struct style){"", "# ", " ", " | ", " #\n#O----------#-----------#-----------#", ""}, ALL,
               IS(P));
    check_rows((struct style){"53..7....6..195...\n", "", ".", "", "", ""}, "3456789",
               "found 18 cells in row 1");
    check_rows((struct style){"53..7....\n6..195..\n", "", ".", "", "", ""}, "23456789",
               "found 8 cells in row 2");
    CHECK(NULL, {SMALL "\n.2.....2.3....l.\n" SMALL, {IS(SMALL), "2:15 found 'l'", IS(SMALL)}},
          {SMALL "\n1......2.3....4\n" SMALL, {IS(SMALL), "found 15 cells; a 4x4 puzzle has 16", IS(SMALL)}},
          {"12 30 36 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 1\n1 . . . . . . . . . . "
           ". . . . . . . . . . . . . . . . . . . . . . . . .\n",
           {"found a row of a 36x36 grid; the limit is 25x25"}},
          {"{\"board\":[[1,0,0,0],[2],[0,0,0,0],[0,0,0,0]]}", {"found 1 cell in row 2"}});
}

static void an_argument_in_letters_is_a_puzzle(void **state) {
    (void)state;
    assert_true(nn_looks_like_puzzle(
        "EC..G....F..AIE....IH....F.H...F...CD..H.C..AG...B...F.F....BH....DAI..E....H..GI"));
    assert_true(nn_looks_like_puzzle("A......B.C....DA"));
}

static void a_small_grid_with_fields_is_a_puzzle(void **state) {
    (void)state;
    assert_true(nn_looks_like_puzzle("12.....2.3....4.\tgivens=1......2.3....4."));
    assert_true(nn_looks_like_puzzle("1......2.3....4. variant=diagonal"));
    assert_true(nn_looks_like_puzzle("1......2.3....4.\tthe first of the week"));
    assert_false(nn_looks_like_puzzle("my puzzles/level=easy/monday"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(margins_never_change_the_size),
        cmocka_unit_test(remarks_and_labels_are_no_cells),
        cmocka_unit_test(rows_are_read_out_of_their_surroundings),
        cmocka_unit_test(rows_in_an_unknown_form_are_reported),
        cmocka_unit_test(a_solution_is_never_the_puzzle),
        cmocka_unit_test(rules_are_found_after_any_separator),
        cmocka_unit_test(a_named_field_is_never_dropped),
        cmocka_unit_test(a_prime_size_gets_advice),
        cmocka_unit_test(a_missing_result_counts_as_a_puzzle),
        cmocka_unit_test(a_plus_sign_marks_an_entry),
        cmocka_unit_test(a_row_too_few_or_too_many_is_mentioned),
        cmocka_unit_test(one_slip_costs_at_most_one_puzzle),
        cmocka_unit_test(an_argument_in_letters_is_a_puzzle),
        cmocka_unit_test(a_small_grid_with_fields_is_a_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
