/* A rules text, sentence by sentence. */
#include "support/support.h"

#include "base/array.h"
#include "base/random.h"
#include "core/rules/rule.h"
#include "format/prose/account.h"
#include "format/prose/legend.h"
#include "format/prose/sentences.h"

#include <stdio.h>
#include <string.h>

#define CAGE "killercage:3:r1c1:r1c2"
#define ARROW "arrow:r2c1:r2c2:r2c3"
#define THERMO "thermometer:r3c1:r3c2"
#define WHISPER "whispers:r4c1:r4c2"
#define DOTS "difference:r5c1:r5c2,ratio:r6c1:r6c2"
#define LITTLE_KILLER "littlekillersum:5:r1c2:r2c1"

static nonet_puzzle *with_rules(const char *rules) {
    char line[300];
    nonet_puzzle *puzzle;
    snprintf(line, sizeof line, "%s%s%s", EASY_PUZZLE, *rules ? " rules=" : "", rules);
    assert_ok(nonet_read(line, strlen(line), NULL, &puzzle, NULL));
    return puzzle;
}

/* Each case is the rules and a text, whose last sentence has this grasp. The others are understood. */
static void expect_grasp(enum nn_grasp grasp, const char *const (*cases)[2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        nonet_puzzle *puzzle = with_rules(cases[i][0]);
        struct nn_prose prose = {.rest = nn_span_of(cases[i][1], strlen(cases[i][1])), .puzzle = puzzle};
        struct nn_rules_sentence sentence;
        while (nn_next_sentence(&prose, &sentence))
            if (sentence.grasp != (nn_is_empty(prose.rest) ? grasp : NN_UNDERSTOOD))
                fail_msg("\"%.*s\" has the grasp %d", (int)nn_length(sentence.text), sentence.text.at,
                         sentence.grasp);
        nonet_puzzle_free(puzzle);
    }
}

static void chatter_and_the_puzzles_own_rules_are_understood(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "Standard 9x9 Sudoku rules apply! Good luck, and have fun."},
        {"", "1) Fill each row, column and 3×3 box with 1 to 9, once each"},
        {CAGE, "Cages: numbers add up to the corner clue, and can’t repeat."},
        {CAGE "," ARROW, "A cage holds different digits; an arrow totals its circle. (Digits can repeat.)"},
        {THERMO, "Thermomters rise\nfrom their bulbs."},
        {WHISPER, "Neighbours on the green line differ by five or more, e.g. 1 and 7."},
        {"whispers:4:r4c1:r4c2", "On a Dutch whisper, digits differ by at least 4."},
        {DOTS,
         "White dots link consecutive digits, and black dots a digit and its double. Not every dot is shown."},
        {DOTS ",nonconsecutive,negative-ratio", "All dots are given."},
        {"antiknight", "Identical digits are never a knight's move apart."},
        {"diagonal", "Digits may not repeat on either main diagonal."},
        {"", "+ Irregular sudoku rules apply.\n-9 x 9 irregular regions\nSome digits are already given."},
        {"negative-ratio", "A black dot lies between digits in the ratio 1:2."},
        {LITTLE_KILLER, "A number outside gives the sum of its diagonal, which can include repeats."},
        {WHISPER, "Repeats are allowed on a line."},
        {"odd:r1c3", "Yellow circles without lines hold odd digits."},
        {"columnindexer:r1c1", "Normal 1-5-9 rules apply."},
        {"columnindexer:r1c1", "Columns 1, 5 and 9 give the positions of the 1s, 5's and 9s in their rows."},
        {"columnindexer:r1c1",
         "Column 1 indexes each row. So if r2c1 is 4, r2c4 is 1. The same is true of columns 5 and 9."},
        {THERMO, "Digits rise from the bulb to the end."},
        {WHISPER, "Cells on a green line have a diffreence of at least 5 between them."},
        {"disjoint", "Disjoint: a digit cannot be in the same cell of multiple regions."},
        {"antiknight", "No digit may see itself by a knight's move."},
        {"antiking", "Equal digits cannot touch diagonally."},
    };
    expect_grasp(NN_UNDERSTOOD, cases, COUNT_OF(cases));
}

static void another_rule_or_a_twist_looks_like_a_rule(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "Normal sudoku rules do not apply."},
        {"", "The blue areas are clones."},
        {"", "r1c1 is greater than r1c2."},
        {"", "Normal Nurikabe rules apply."},
        {"", "Every digit is lucky."},
        {"", "Black dots mark the ratio 1:2 - not all dots are given."},
        {"", "Not all Xs are given. Digits beside a V sum to 5."},
        {"difference:r5c1:r5c2", "Black dots mark the ratio 1:2, and other pairs may or may not have it."},
        {"", "Fill each row with the digits 0 to 8."},
        {"", "Gleiche Ziffern dürfen keinen Rösselsprung entfernt stehen."},
        {"", "対角線上でも数字は重複しません。"},
        {CAGE, "Digits may not repeat on either main diagonal."},
        {LITTLE_KILLER, "Digits may not repeat on the marked diagonals."},
        {"antiking", "Digits may not repeat on the marked diagonals."},
        {CAGE, "Digits in a cage multiply to its clue."},
        {CAGE, "Digits in a cage are not necessarily different."},
        {CAGE, "All cages have the same sum."},
        {CAGE "," ARROW, "Digits may repeat in cages."},
        {CAGE "," ARROW, "Arrows sum to their circles. In cages, repeats are allowed."},
        {CAGE "," ARROW, "Digits in a cage sum to its clue. Digits may repeat."},
        {CAGE, "Digits in a cage do not sum to its clue."},
        {ARROW, "Digits on an arrow cannot repeat."},
        {THERMO, "Digits on a thermometer increase or stay the same."},
        {THERMO, "Digits on a thermometer increase towards the bulb."},
        {THERMO, "Digits rise from the end to the bulb."},
        {THERMO, "Digits fall from the bulb to the end."},
        {THERMO, "Digits rise by 2 from bulb to tip."},
        {"", "Digits rise from bulb to tip."},
        {"", "So if r1c1 is even, r1c2 is odd."},
        {"", "The disjoint regions have no repeats."},
        {"antiking", "No digit may see itself by a knight's move."},
        {WHISPER, "Neighbours on a green line differ by at least 4."},
        {WHISPER, "Neighbours on a green line differ by at most 5."},
        {DOTS, "All dots are given."},
        {DOTS, "Black dots join consecutive digits."},
        {DOTS, "Digits joined by a black dot are in the ratio 1:3."},
        {DOTS, "Cells without a dot are neither consecutive nor in the ratio 1:2."},
        {DOTS ",nonconsecutive", "Not all white dots are given."},
        {"odd:r1c3,even:r1c4", "Grey circles are even, and grey squares are odd."},
        {"antiking", "Cells a knight's move apart differ."},
        {"renban:r4c1:r4c2", "Digits may repeat on a line."},
    };
    expect_grasp(NN_RULE_LIKE, cases, COUNT_OF(cases));
}

static void remarks_and_odd_wordings_are_unread_but_look_like_no_rule(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "This is for my grandmother."},
        {THERMO, "Digits increase along the wiggly thermometers."},
        {THERMO, "The bulb in r3c1 is hard to see."},
        {"columnindexer:r1c1",
         "159: a cell in column 1 says which column has 1 in its row. So if r2c1 is 4, r2c4 is 1."},
        {"difference:r5c1:r5c2", "Other digits need not be consecutive."},
        {THERMO ",odd:r1c3", "A bulb does not have to be odd."},
    };
    expect_grasp(NN_ASIDE, cases, COUNT_OF(cases));
}

static bool leaves_unread(const char *rules, const char *text) {
    nonet_puzzle *puzzle = with_rules(rules);
    assert_ok(nn_read_rules_text(puzzle, text, strlen(text)));
    bool has_unread = nonet_puzzle_unread(puzzle, 0);
    nonet_puzzle_free(puzzle);
    return has_unread;
}

static void the_key_of_a_picture_is_understood_for_its_own_rules(void **state) {
    (void)state;
    static const char rings[] = "A digit in a ring says how many rings hold that digit.";
    static const char lunchbox[] = "Digits in a cage marked L differ. Along its line, those between the lowest "
                                   "and the highest sum to its number.";
    assert_false(leaves_unread("countingcircles:r1c3", rings));
    assert_true(leaves_unread(CAGE, rings));
    assert_true(leaves_unread("countingcircles:r1c3",
                              "A digit in a ring says how many rings hold that digit, plus 1."));
    assert_false(leaves_unread("lunchbox:5:r1c1:r1c2:r1c3", lunchbox));
    assert_false(
        leaves_unread("nonconsecutive", "Cells that share an edge with no dot on it do not differ by 1."));
    assert_false(
        leaves_unread("whispers:4:r4c1:r4c2",
                      "Neighbours on a green line differ by at least 5, or by at least the number on it."));
    assert_true(leaves_unread("whispers:4:r4c1:r4c2", "Neighbours on a green line differ by at least 5."));
}

static void a_sentence_says_which_rule_goes_with_which_colour(void **state) {
    (void)state;
    static const char text[] =
        "Violet lines hold a set of consecutive digits; neighbours on orange lines differ "
        "by at least 4.";
    nonet_puzzle *puzzle = with_rules("");
    struct nn_legend legend;
    nn_read_legend(&legend, puzzle, nn_span_of(text, strlen(text)));
    assert_int_equal(legend.count, 2);
    assert_ptr_equal(legend.at[0].rule, nn_find_rule("renban"));
    assert_string_equal(legend.at[0].colour.word, "purple");
    assert_ptr_equal(legend.at[1].rule, nn_find_rule("whispers"));
    assert_string_equal(legend.at[1].colour.word, "orange");
    assert_int_equal(legend.at[1].value, 4);
    assert_int_equal(legend.at[1].evidence, NN_STATED);
    nonet_puzzle_free(puzzle);
}

/* A synonym in a wording would never be met, since a sentence is turned into the first word of each group. */
static void wordings_use_the_first_word_of_each_group(void **state) {
    (void)state;
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        for (const char *at = rule->wording; at && *at; at += strspn(at, " |+/")) {
            char word[NN_LONGEST_WORD + 1] = {0};
            memcpy(word, at, strcspn(at, " |+/"));
            at += strlen(word);
            if (nn_is_letter(*word) && strcmp(nn_look_up_word(word).word, word) != 0)
                fail_msg("the wording of %s has \"%s\"", rule->name, word);
        }
}

static void any_jumble_of_words_and_bytes_is_accounted_for(void **state) {
    (void)state;
    static const char *const pieces[] = {"not ",
                                         "all ",
                                         "are given ",
                                         "cage ",
                                         "may ",
                                         "or ",
                                         ", ",
                                         ". ",
                                         "\n",
                                         "sum ",
                                         "\xe2\x80",
                                         "'",
                                         "e.g. ",
                                         "(",
                                         ") ",
                                         "1:2 ",
                                         "same ",
                                         "necessarily ",
                                         "averyveryveryveryverylongword"};
    uint64_t seed = 1;
    for (int round = 0; round < 200; round++) {
        char text[4000];
        size_t length = 0;
        for (int i = 0; i < round % 120 + 1; i++)
            length += (size_t)sprintf(text + length, "%s", pieces[nn_random(&seed) % COUNT_OF(pieces)]);
        length += (size_t)sprintf(text + length, "\nKnights differ.");
        nonet_puzzle *puzzle = with_rules(CAGE "," DOTS);
        assert_ok(nn_read_rules_text(puzzle, text, length));
        size_t last = 0;
        while (nonet_puzzle_unread(puzzle, last + 1))
            last++;
        assert_string_equal(nonet_puzzle_unread(puzzle, last)->text, "Knights differ.");
        nonet_puzzle_free(puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chatter_and_the_puzzles_own_rules_are_understood),
        cmocka_unit_test(another_rule_or_a_twist_looks_like_a_rule),
        cmocka_unit_test(remarks_and_odd_wordings_are_unread_but_look_like_no_rule),
        cmocka_unit_test(the_key_of_a_picture_is_understood_for_its_own_rules),
        cmocka_unit_test(a_sentence_says_which_rule_goes_with_which_colour),
        cmocka_unit_test(wordings_use_the_first_word_of_each_group),
        cmocka_unit_test(any_jumble_of_words_and_bytes_is_accounted_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
