/* A rules text, sentence by sentence, and what each one states.
 *
 * A sentence is understood only if every word of it is: it must fall into clauses that each have a form of some
 * rule's wording, or go on about the rule before them in that form's words. So a twist on a known rule, which
 * takes a further word, another number or a "not", is never understood. */
#ifndef NN_FORMAT_PROSE_SENTENCES_H
#define NN_FORMAT_PROSE_SENTENCES_H

#include "format/prose/wording.h"

enum { NN_MOST_SENTENCES = 400, NN_LONGEST_PROSE = 1 << 15 }; /* Far more than any setter writes. */

/* Set the first three, and leave the rest 0. */
struct nn_prose {
    struct nn_span rest;
    const nonet_puzzle *puzzle;
    bool takes_any_rule; /* For finding rules. Otherwise only those that the puzzle has are understood. */
    struct nn_wording_form
        topic; /* The form of the latest statement, which the next sentence may go on about. */
};

enum nn_grasp {
    NN_UNDERSTOOD,
    NN_ASIDE,    /* Not understood, but it has nothing to do with the grid, or is a known rule in odd words. */
    NN_RULE_LIKE /* Not understood, and it may state or change a rule. */
};

struct nn_statement {
    const struct nn_rule *rule;
    nn_word_set clause;
};

struct nn_rules_sentence {
    struct nn_span text;
    struct nn_words words;
    enum nn_grasp grasp;
    int statement_count; /* None for chatter, for the ordinary rules, and if it is NN_RULE_LIKE. */
    struct nn_statement statements[NN_MOST_WORDS];
};

/* False at the end of the text. */
bool nn_next_sentence(struct nn_prose *prose, struct nn_rules_sentence *sentence);

#endif
