/* Fills in a rule's sentence, and the words for one of its clues. */
#include "core/rules/sentence.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static bool skip(const char **at, const char *word) {
    if (strncmp(*at, word, strlen(word)) != 0)
        return false;
    *at += strlen(word);
    return true;
}

void nn_put_rule_sentence(struct nn_text *text, const nonet_puzzle *puzzle, const struct nn_rule *rule,
                          struct nn_labels_shown shown) {
    for (const char *at = rule->sentence; *at;) {
        if (skip(&at, "{digits}")) {
            nn_put_format(text, "%d", puzzle->geometry.digits);
        } else if (skip(&at, "{value}")) {
            nn_put_format(text, "%d", nn_usual_value(puzzle, rule));
        } else if (skip(&at, "{colour}")) {
            nn_put(text, rule->depiction.colour_name);
        } else if (skip(&at, "{tag}")) {
            if (shown.tags)
                nn_put_format(text, " (%s)", rule->depiction.tag);
        } else if (skip(&at, "[")) {
            if (!shown.values)
                at += strcspn(at, "]");
        } else if (skip(&at, "<")) {
            if (nn_has_rule(puzzle, rule->setting.negative))
                at += strcspn(at, ">");
        } else if (!skip(&at, "]") && !skip(&at, ">")) {
            assert(*at != '{');
            nn_put_char(text, *at++);
        }
    }
}

/* ---- One clue ---- */

static void add(struct nn_clue_words *words, const char *string) {
    strncat(words->text, string, sizeof words->text - 1 - strlen(words->text));
}

static void add_number(struct nn_clue_words *words, int number) {
    char string[16];
    snprintf(string, sizeof string, "%d", number);
    add(words, string);
}

static bool has_unusual_value(const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    if (!clue->value_count || nn_adds_only_units(clue))
        return false;
    return !clue->rule->usual_value || clue->values[0] != nn_usual_value(puzzle, clue->rule);
}

static void fill_in(struct nn_clue_words *words, const nonet_puzzle *puzzle, const struct nn_clue *clue,
                    const char *at) {
    while (*at) {
        if (skip(&at, "{digits}"))
            add_number(words, puzzle->geometry.digits);
        else if (skip(&at, "{value}"))
            add_number(words, nn_value_of(puzzle, clue));
        else if (skip(&at, "["))
            at += has_unusual_value(puzzle, clue) ? 0 : strcspn(at, "]");
        else if (!skip(&at, "]"))
            add(words, (char[2]){*at++});
    }
}

static void add_cell(struct nn_clue_words *words, const char *before, const nonet_puzzle *puzzle, int cell) {
    add(words, before);
    add(words, nn_name_cell(&puzzle->geometry, cell).text);
}

static void add_place(struct nn_clue_words *words, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    enum nn_shape shape = clue->rule->shape;
    int first = clue->cells[0], last = clue->cells[clue->cell_count - 1];
    if (shape == NN_TWO_CELLS) {
        add_cell(words, " between ", puzzle, first);
        add_cell(words, " and ", puzzle, last);
    } else if (shape != NN_GROUP && first != last && clue->rule->depiction.sign != NN_SHOW_TWIN_SHAPES) {
        add_cell(words, " from ", puzzle, first);
        add_cell(words, " to ", puzzle, last);
    } else {
        /* A cage shows its sum in its top left cell. */
        for (int i = 1; clue->rule->depiction.sign == NN_SHOW_CAGE && i < clue->cell_count; i++)
            first = clue->cells[i] < first ? clue->cells[i] : first;
        add_cell(words, " at ", puzzle, first);
    }
}

struct nn_clue_words nn_name_clue(const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    struct nn_clue_words words = {"the "};
    if (clue->rule->noun) {
        fill_in(&words, puzzle, clue, clue->rule->noun);
    } else {
        add(&words, nn_rule_title(clue->rule));
        add(&words, clue->cell_count ? " clue" : " rule");
    }
    if (clue->cell_count)
        add_place(&words, puzzle, clue);
    return words;
}

struct nn_clue_words nn_word_claim(const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    struct nn_clue_words words = {""};
    if (clue->rule->claim)
        fill_in(&words, puzzle, clue, clue->rule->claim);
    return words;
}

void nn_put_clue_values(struct nn_text *text, const struct nn_clue *clue) {
    bool is_pattern = clue->rule == &nn_regex_rule;
    if (clue->value_count)
        nn_put(text, is_pattern ? ", pattern " : clue->value_count == 1 ? ", value" : ", values");
    for (int i = 0; i < clue->value_count; i++)
        nn_put_format(text, is_pattern ? "%c" : " %d", clue->values[i]);
}
