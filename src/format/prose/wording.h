/* The ways in which setters state a rule, in the words of lexicon.c. A slash parts the forms of a wording:
 *
 *     whisper + german line / line|whisper differ least #value + adjacent #colour
 *
 * A clause has a form if it has each word before the plus, and no word that the form lacks. A bar parts
 * alternatives, and order does not count. The first form only names the rule, as a heading does.
 *
 * #value is the value of one of the rule's clues, #digits the highest digit, #number any number, #shape the
 * size of the grid or of a box, #colour any colour, and #overlap that word, if grids do. ?NAME allows a form
 * only in a puzzle that has that rule, and !NAME only in one that has not. */
#ifndef NN_FORMAT_PROSE_WORDING_H
#define NN_FORMAT_PROSE_WORDING_H

#include "core/rules/descriptor.h"
#include "format/prose/words.h"

enum { NN_MOST_NEEDS = 5 };

/* A form, laid over the words of one sentence. */
struct nn_wording_form {
    const struct nn_rule *rule; /* NULL for what holds in any Sudoku. */
    struct nn_span text;
    bool only_names;
    int need_count;
    nn_word_set needs[NN_MOST_NEEDS], allowed;
};

/* Sets the needs and the allowed words from the rule and the text. */
void nn_lay_form(struct nn_wording_form *form, const nonet_puzzle *puzzle, const struct nn_words *words);
bool nn_has_form(nn_word_set clause, const struct nn_wording_form *form);
/* Whether the puzzle has the rule, if only as part of another: both diagonals include each. */
bool nn_keeps_rule(const nonet_puzzle *puzzle, const struct nn_rule *rule);

#endif
