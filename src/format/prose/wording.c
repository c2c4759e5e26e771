#include "format/prose/wording.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

bool nn_keeps_rule(const nonet_puzzle *puzzle, const struct nn_rule *rule) {
    if (nn_uses_rule(puzzle, rule))
        return true;
    if (rule == &nn_diagonals)
        return nn_uses_rule(puzzle, &nn_falling_diagonal) && nn_uses_rule(puzzle, &nn_rising_diagonal);
    if (rule == &nn_falling_diagonal || rule == &nn_rising_diagonal)
        return nn_uses_rule(puzzle, &nn_diagonals);
    /* Where all dots are given, a text explains even the kind that the grid has none of. */
    if (rule == &nn_ratio)
        return nn_has_rule(puzzle, "negative-ratio");
    if (rule == &nn_difference)
        return nn_has_rule(puzzle, "negative-ratio") && nn_has_rule(puzzle, "nonconsecutive");
    return rule == &nn_extra_region && nn_uses_rule(puzzle, &nn_windoku);
}

/* Before a rule has any clue, any value may be meant. */
static bool is_value(const nonet_puzzle *puzzle, const struct nn_rule *rule, int number) {
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].rule == rule && nn_value_of(puzzle, &puzzle->clues[i]) == number)
            return true;
    return !nn_uses_rule(puzzle, rule);
}

static bool is_shape(const nonet_puzzle *puzzle, const char *word) {
    struct nn_span text = nn_span_of(word, strlen(word));
    int64_t rows = nn_take_number(&text), digits = puzzle->geometry.digits;
    int64_t columns = nn_take_prefix(&text, "x") ? nn_take_number(&text) : -1;
    return rows > 0 && nn_is_empty(text) && (rows * columns == digits || (rows == digits && columns == digits));
}

static bool fits(const struct nn_word *word, struct nn_span choice, const nonet_puzzle *puzzle,
                 const struct nn_rule *rule) {
    if (*choice.at != '#')
        return nn_length(choice) == strlen(word->meaning.word) &&
               !memcmp(choice.at, word->meaning.word, nn_length(choice));
    if (nn_is_one_of(choice, "#colour"))
        return word->meaning.class == NN_COLOUR_WORD || !strcmp(word->meaning.word, "light") ||
               !strcmp(word->meaning.word, "dark");
    if (nn_is_one_of(choice, "#shape"))
        return is_shape(puzzle, word->meaning.word);
    if (nn_is_one_of(choice, "#overlap"))
        return !strcmp(word->meaning.word, "overlap") && !nn_is_one_grid(&puzzle->geometry);
    if (nn_is_one_of(choice, "#value"))
        return word->number >= 0 && is_value(puzzle, rule, word->number);
    if (nn_is_one_of(choice, "#digits"))
        return word->number == puzzle->geometry.digits && nn_is_digit(*word->meaning.word);
    assert(nn_is_one_of(choice, "#number"));
    return word->number >= 0 && nn_is_digit(*word->meaning.word);
}

static bool has_rule_named(const nonet_puzzle *puzzle, struct nn_span name) {
    char text[32];
    snprintf(text, sizeof text, "%.*s", (int)nn_length(name), name.at);
    return nn_has_rule(puzzle, text);
}

void nn_lay_form(struct nn_wording_form *form, const nonet_puzzle *puzzle, const struct nn_words *words) {
    bool is_needed = true;
    form->need_count = 0;
    form->allowed = 0;
    for (struct nn_span rest = nn_trim(form->text, " "); !nn_is_empty(rest);) {
        struct nn_span term = nn_take_word(&rest, " ");
        if (nn_is_in(*term.at, "?!")) {
            bool is_wanted = *term.at++ == '?';
            if (has_rule_named(puzzle, term) == is_wanted)
                continue;
            form->allowed = 0;
            return;
        }
        is_needed &= !nn_take_prefix(&term, "+");
        nn_word_set found = 0;
        while (!nn_is_empty(term)) {
            struct nn_span choice = nn_take_until(&term, "|");
            for (int i = 0; i < words->count; i++)
                found |= (nn_word_set)fits(&words->at[i], choice, puzzle, form->rule) << i;
        }
        form->allowed |= found;
        if (is_needed) {
            assert(form->need_count < NN_MOST_NEEDS);
            form->needs[form->need_count++] = found;
        }
    }
}

bool nn_has_form(nn_word_set clause, const struct nn_wording_form *form) {
    for (int i = 0; i < form->need_count; i++)
        if (!(clause & form->needs[i]))
            return false;
    return !(clause & ~form->allowed);
}
