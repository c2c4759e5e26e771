/* Clues that run along a path of cells. A new kind of line needs only a compiler, a descriptor and a place in
 * the list at the end. */
#include "base/array.h"
#include "core/rules/compile.h"

/* Equating each piece of a line with the first is enough, but pieces that are few are all compared, which
 * prunes more. */
enum { FEW_PIECES = 6 };

static void compile_palindrome(const struct nn_rule_use *use) {
    for (int i = 0; i < use->count / 2; i++)
        nn_add_pair(use->model, use->cells[i], use->cells[use->count - 1 - i], nn_equal, 0);
}

static const struct nn_rule palindrome = {
    .name = "palindrome",
    .summary = "The same from both ends",
    .sentence = "A {colour} line{tag} reads the same from both ends.",
    .wording = "palindrome + line #colour bare "
               "/ palindrome + line #colour bare sequence same direction way end forward backward left right "
               "/ line same direction|way|end|forward + #colour sequence backward",
    .noun = "palindrome",
    .claim = "reads the same from both ends",
    .shape = NN_PATH,
    .compile = compile_palindrome,
    .depiction = {.sign = NN_SHOW_COLOURED_LINE,
                  .tag = "P",
                  .class_name = "palindrome",
                  .colour_name = "grey",
                  .inks = {0xaeb3bc, 0x5b616d, 0xa6a6a6},
                  .width = 15},
    .fpuzzles = {.key = "palindrome", .layout = NN_AS_LINES},
    .iss_type = "palindrome",
    .sudokumaker_type = 402,
};

/* Reads both ends, then inner cells. The state is 32 * the first end + the second. */
static int step_between(const struct nn_automaton *automaton, int state, int index, int digit) {
    (void)automaton;
    if (index < 2)
        return 32 * state + digit;
    return (digit - state / 32) * (digit - state % 32) < 0 ? state : NN_REJECT;
}

static void compile_between_line(const struct nn_rule_use *use) { nn_compare_with_ends(use, step_between); }

static const struct nn_rule between_line = {
    .name = "betweenline",
    .title = "between line",
    .summary = "Inner digits lie strictly between the two ends",
    .sentence = "Digits on a pale line between two circles lie strictly between those in the circles.",
    .wording = "between line "
               "/ line between circle|end|bulb + 2 mayrepeat exclude thermo #colour "
               "/ line mayrepeat + between #colour",
    .noun = "between line",
    .claim = "keeps its inner digits between those of its ends",
    .shape = NN_PATH,
    .compile = compile_between_line,
    .depiction = {.sign = NN_SHOW_LINE_BETWEEN_CIRCLES},
    .fpuzzles = {.key = "betweenline", .layout = NN_AS_LINES},
    .iss_type = "between",
    .sudokumaker_type = 403,
};

static void compile_renban(const struct nn_rule_use *use) {
    int cells[NN_MAX_CELLS], count = nn_list_cells_once(use, cells);
    nn_add_distinct(use->model, cells, count);
    int runs = use->digits - count + 1;
    int32_t *data = runs > 1 ? nn_add_constraint(use->model, NN_SETS, cells, count, 1 + (size_t)runs) : NULL;
    if (!data)
        return;
    data[0] = runs;
    for (int i = 0; i < runs; i++)
        data[1 + i] = (int32_t)(nn_all_digits(count) << i);
}

static enum nn_fit propose_renban(struct nn_proposal *proposal) {
    nn_digits set = nn_proposed_set(proposal);
    if (nn_digit_count(set) < proposal->count)
        return NN_MISFIT;
    return nn_highest_digit(set) - nn_lowest_digit(set) < proposal->count ? NN_FITS : NN_UNFINISHED;
}

static const struct nn_rule renban = {
    .name = "renban",
    .summary = "Different digits in one run, in any order",
    .sentence = "A {colour} line{tag} holds consecutive digits, each once and in any order.",
    .wording = "renban + line #colour "
               "/ line|renban consecutive set|anyorder|norepeat + sequence once 1 #colour",
    .noun = "renban line",
    .claim = "holds a run of digits",
    .shape = NN_PATH,
    .compile = compile_renban,
    .setting = {.propose = propose_renban, .site = NN_ALONG_A_PATH, .longest = 5},
    .depiction = {.sign = NN_SHOW_COLOURED_LINE,
                  .tag = "R",
                  .class_name = "renban",
                  .colour_name = "purple",
                  .inks = {0xe6bdf2, 0x613a78, 0xe6bdf2},
                  .width = 30,
                  .course = NN_AS_A_SET},
    .fpuzzles = {.key = "renban", .layout = NN_AS_LINES, .label = "Renban", .colour = "#C060C0"},
    .iss_type = "renban",
    .sudokumaker_type = 400,
};

static void compile_whispers(const struct nn_rule_use *use) {
    nn_relate_along(use, 1, nn_at_least_apart, use->value);
}

static enum nn_fit propose_whispers(struct nn_proposal *proposal) {
    const int *last = proposal->digits + proposal->count - 1;
    return nn_fit_if(nn_at_least_apart(last[-1], last[0], (proposal->size + 1) / 2));
}

static const struct nn_rule whispers = {
    .name = "whispers",
    .aliases = "whisper",
    .summary = "Successive digits differ by at least the value",
    .sentence =
        "Neighbours on a {colour} line{tag} differ by at least {value}[, or by at least the number on it].",
    .wording = "whisper + german #value line #colour "
               "/ line|whisper differ least #value + german adjacent next consecutive between #colour",
    .noun = "whisper line",
    .claim = "keeps neighbours at least {value} apart",
    .shape = NN_PATH,
    .most_values = 1,
    .usual_value = NN_HALF_THE_DIGITS,
    .check = nn_check_gap,
    .compile = compile_whispers,
    .setting = {.propose = propose_whispers, .site = NN_ALONG_A_PATH, .longest = 7},
    .depiction = {.sign = NN_SHOW_COLOURED_LINE,
                  .tag = "W",
                  .class_name = "whispers",
                  .colour_name = "green",
                  .inks = {0xa5e3ad, 0x23603a, 0xa5e3ad},
                  .width = 19,
                  .course = NN_PAIR_BY_PAIR},
    .fpuzzles = {.key = "whispers", .layout = NN_AS_LINES, .label = "Whispers", .colour = "#60C060"},
    .sudokumaker_type = 401,
};

/* A piece is a run of cells in one region. A cell without a region ends a piece, and belongs to none. */
static void compile_region_sum_line(const struct nn_rule_use *use) {
    struct piece {
        const int *cells;
        int count;
    } pieces[NONET_MAX_CELLS];
    int count = 0, last_region = NONET_NO_REGION;
    for (int i = 0; i < use->count; i++) {
        int region = use->puzzle->cells[use->cells[i]].region;
        if (region != NONET_NO_REGION && region != last_region)
            pieces[count++] = (struct piece){use->cells + i, 1};
        else if (region != NONET_NO_REGION)
            pieces[count - 1].count++;
        last_region = region;
    }
    for (int a = 0; a < (count <= FEW_PIECES ? count : 1); a++)
        for (int b = a + 1; b < count; b++)
            nn_add_equal_sums(use, pieces[a].cells, pieces[a].count, pieces[b].cells, pieces[b].count);
}

static const struct nn_rule region_sum_line = {
    .name = "regionsumline",
    .title = "region sum line",
    .summary = "The pieces between region borders have one sum",
    .sentence = "Thick borders cut a {colour} line{tag} into pieces that have the same sum.",
    .wording = "region sum line + #colour "
               "/ line samesum|equal box|region + sum same pass segment divide outline thick n mayrepeat "
               "#shape #colour "
               "/ line sum same box|region + pass segment #shape #colour "
               "/ line samesum outline + segment divide thick sum #colour "
               "/ line segment box|region outline + divide #shape #colour "
               "/ segment samesum + sum same line box region #colour ?regionsumline "
               "/ segment same box|region sum + norepeat line ?regionsumline "
               "/ line may|maybe|mayrepeat norepeat sum|n + not segment #colour ?regionsumline "
               "/ line pass box|region + more 1 #shape #colour",
    .noun = "region sum line",
    .claim = "has the same sum in each region",
    .shape = NN_PATH,
    .compile = compile_region_sum_line,
    .depiction = {.sign = NN_SHOW_COLOURED_LINE,
                  .tag = "S",
                  .class_name = "region-sum",
                  .colour_name = "blue",
                  .inks = {0xb3d7f7, 0x27507a, 0xb3d7f7},
                  .width = 27,
                  .course = NN_REGION_BY_REGION},
    .fpuzzles = {.key = "regionsumline",
                 .layout = NN_AS_LINES,
                 .label = "Region Sum Line",
                 .colour = "#2ECBFF"},
    .iss_type = "regionsumline",
    .sudokumaker_type = 404,
};

static bool in_other_bands(int a, int b, int band) { return (a - 1) / band != (b - 1) / band; }
static bool in_one_band(int a, int b, int band) { return !in_other_bands(a, b, band); }

/* With all three bands in every three cells, the bands repeat. */
static void compile_entropic_line(const struct nn_rule_use *use) {
    for (int gap = 1; gap <= 3; gap++)
        nn_relate_along(use, gap, gap < 3 ? in_other_bands : in_one_band, use->digits / 3);
}

static const struct nn_rule entropic_line = {
    .name = "entropicline",
    .title = "entropic line",
    .summary = "Any three in turn are low, middle and high",
    .sentence = "Any three cells in turn on an {colour} line{tag} hold one each of the low, middle and high "
                "third of the digits.",
    .wording = "entropic + line #colour "
               "/ line low|123 middle|456 high|789 + repeat position entropic set adjacent next consecutive "
               "third #number #colour",
    .noun = "entropic line",
    .claim = "takes low, middle and high digits by turns",
    .shape = NN_PATH,
    .check = nn_check_three_bands,
    .compile = compile_entropic_line,
    .depiction = {.sign = NN_SHOW_COLOURED_LINE,
                  .tag = "E",
                  .class_name = "entropic",
                  .colour_name = "orange",
                  .inks = {0xffcf9e, 0xa3530a, 0xffcf9e},
                  .width = 25},
    .fpuzzles = {.key = "entropicline", .layout = NN_AS_LINES, .label = "Entropic Line", .colour = "#FFCCAA"},
    .iss_type = "entropic",
};

static nonet_status check_modulus(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    return nn_check_values(clue, 2, puzzle->geometry.digits, error);
}

static void compile_modular_line(const struct nn_rule_use *use) {
    nn_take_remainders_by_turns(use, use->value);
}

static const struct nn_rule modular_line = {
    .name = "modularline",
    .title = "modular line",
    .aliases = "modular",
    .summary = "Any n in turn differ modulo n, the value, 3 by default",
    .sentence = "Any three digits in turn on a {colour} line{tag} leave different remainders when divided by 3."
                "[ A number on the line takes the place of both threes.]",
    .wording = "modular + line #colour "
               "/ line remainder|modular #value + set adjacent next consecutive norepeat divide 0 1 2 147 258 "
               "369 #colour",
    .noun = "modular line",
    .claim = "takes the {value} remainders by turns",
    .shape = NN_PATH,
    .most_values = 1,
    .usual_value = 3,
    .check = check_modulus,
    .compile = compile_modular_line,
    .depiction = {.sign = NN_SHOW_COLOURED_LINE,
                  .tag = "M",
                  .class_name = "modular",
                  .colour_name = "teal",
                  .inks = {0x93ddd8, 0x1b615e, 0x93ddd8},
                  .width = 23},
    .fpuzzles = {.key = "modularline",
                 .layout = NN_AS_LINES,
                 .label = "Modular Line",
                 .colour = "#33BBAA",
                 .usual_case = "Any three in turn differ modulo 3"},
    .iss_type = "modular",
};

static void compile_zipper_line(const struct nn_rule_use *use) {
    int last = use->count - 1, pairs = use->count / 2;
    for (int a = 0; a < pairs; a++) {
        const int outer[] = {use->cells[a], use->cells[last - a]};
        if (use->count % 2)
            nn_add_equal_sums(use, outer, 2, use->cells + pairs, 1);
        else if (a == 0 || pairs <= FEW_PIECES)
            for (int b = a + 1; b < pairs; b++)
                nn_add_equal_sums(use, outer, 2, (const int[]){use->cells[b], use->cells[last - b]}, 2);
    }
}

static const struct nn_rule zipper_line = {
    .name = "zipperline",
    .title = "zipper line",
    .aliases = "zipper",
    .summary = "Mirrored pairs sum alike, and to the middle",
    .sentence = "Pairs equally far from the middle of a {colour} line{tag} have the same sum, which is the "
                "middle digit if there is one.",
    .wording = "zipper + line #colour "
               "/ line middle sum|samesum distance|far + zipper same equal away dot circle 1 #colour",
    .noun = "zipper line",
    .claim = "has mirrored pairs of one sum",
    .shape = NN_PATH,
    .compile = compile_zipper_line,
    .depiction = {.sign = NN_SHOW_COLOURED_LINE,
                  .tag = "Z",
                  .class_name = "zipper",
                  .colour_name = "pink",
                  .inks = {0xf9c0c0, 0xa8437a, 0xf9c0c0},
                  .width = 21},
    .fpuzzles = {.key = "zipperline", .layout = NN_AS_LINES, .label = "Zipper Line", .colour = "#F4A0B0"},
    .iss_type = "zipper",
};

static const struct nn_rule *const rules[] = {
    &palindrome,      &between_line,  &renban,       &whispers,
    &region_sum_line, &entropic_line, &modular_line, &zipper_line,
};
const struct nn_family nn_line_rules = {rules, COUNT_OF(rules)};
