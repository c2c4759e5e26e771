/* A rule in words, for a player who sees its clues drawn.
 *
 * In a descriptor's sentence, {digits} stands for the highest digit, {value} for the usual value, {colour} for
 * the colour of the line and {tag} for its tag. Words in [brackets] are for clues that show another value:
 *
 *     Neighbours on a {colour} line{tag} differ by at least {value}[, or by at least the number on it].
 *
 * Words in <angle brackets> are left out under the negative rule that the descriptor's `setting` names.
 */
#ifndef NN_CORE_RULES_SENTENCE_H
#define NN_CORE_RULES_SENTENCE_H

#include "base/text.h"
#include "core/rules/descriptor.h"

/* What the drawing shows besides the signs. */
struct nn_labels_shown {
    bool values, tags;
};

void nn_put_rule_sentence(struct nn_text *text, const nonet_puzzle *puzzle, const struct nn_rule *rule,
                          struct nn_labels_shown shown);

/* In a `noun` or a `claim`, {value} is the clue's own value, and brackets hold words for an unusual one. */
struct nn_clue_words {
    char text[96];
};

/* Such as "the cage of 12 at r1c1", or "the anti-knight rule". */
struct nn_clue_words nn_name_clue(const nonet_puzzle *puzzle, const struct nn_clue *clue);
/* Such as "keeps neighbours at least 5 apart". Empty if the rule has no claim. */
struct nn_clue_words nn_word_claim(const nonet_puzzle *puzzle, const struct nn_clue *clue);
/* Such as ", value 12", ", values 1 2" or ", pattern 1.*", to follow the clue's cells. Nothing if it has none.
 */
void nn_put_clue_values(struct nn_text *text, const struct nn_clue *clue);

#endif
