#include "format/prose/account.h"
#include "base/text.h"
#include "core/extras.h"
#include "core/rules/rule.h"
#include "core/rules/sentence.h"
#include "format/prose/sentences.h"

#include <string.h>

/* On one line, as a message quotes it. */
static nonet_status add_unread_sentence(nonet_puzzle *puzzle, struct nn_span sentence, bool looks_like_rule) {
    struct nn_text line = {0};
    for (const char *at = sentence.at; at < sentence.end; at++)
        nn_put_char(&line, (unsigned char)*at < ' ' ? ' ' : *at);
    nn_put_char(&line, '\0');
    nonet_status status = line.out_of_memory
                              ? NONET_ENOMEM
                              : nn_add_unread(puzzle, NONET_UNREAD_SENTENCE, looks_like_rule, "%s", line.bytes);
    nn_text_free(&line);
    return status;
}

/* ---- The key of a picture, which a setter may copy into the text ---- */

static bool has_other_values(const nonet_puzzle *puzzle, const struct nn_rule *rule) {
    for (const struct nn_clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++)
        if (clue->rule == rule && rule->usual_value &&
            nn_value_of(puzzle, clue) != nn_usual_value(puzzle, rule))
            return true;
    return false;
}

/* A line for each way in which a key states one of the puzzle's rules. */
static void put_key(struct nn_text *key, const nonet_puzzle *puzzle) {
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++) {
        if (!nn_uses_rule(puzzle, rule))
            continue;
        struct nn_labels_shown shown = {.values = has_other_values(puzzle, rule)};
        nn_put_rule_sentence(key, puzzle, rule, shown);
        nn_put_char(key, '\n');
        shown.tags = rule->depiction.tag;
        nn_put_rule_sentence(key, puzzle, rule, shown);
        nn_put_char(key, '\n');
    }
}

/* The length of the line of the key that the text starts with, or 0. It may have several sentences. */
static size_t length_quoted(const struct nn_text *key, struct nn_span text) {
    for (struct nn_span rest = nn_span_of(key->bytes, key->length); !nn_is_empty(rest);) {
        struct nn_span line = nn_take_until(&rest, "\n");
        if (nn_length(line) <= nn_length(text) && !memcmp(line.at, text.at, nn_length(line)))
            return nn_length(line);
    }
    return 0;
}

/* ---- The whole text ---- */

static nonet_status account_for_sentences(nonet_puzzle *puzzle, struct nn_span text,
                                          const struct nn_text *key) {
    struct nn_prose prose = {.rest = text, .puzzle = puzzle};
    struct nn_rules_sentence sentence;
    const char *quote_end = text.at;
    nonet_status status = NONET_OK;
    for (int count = 0; !status && nn_next_sentence(&prose, &sentence); count++) {
        if (count == NN_MOST_SENTENCES)
            return add_unread_sentence(puzzle, sentence.text, true);
        if (key->length && sentence.text.at >= quote_end)
            quote_end = sentence.text.at + length_quoted(key, nn_from(text, sentence.text.at));
        if (sentence.grasp != NN_UNDERSTOOD && sentence.text.end > quote_end)
            status = add_unread_sentence(puzzle, sentence.text, sentence.grasp == NN_RULE_LIKE);
    }
    return status;
}

nonet_status nn_account_for(nonet_puzzle *puzzle, struct nn_span text) {
    if (nn_length(text) > NN_LONGEST_PROSE)
        return nn_add_unread(puzzle, NONET_UNREAD_KEY, true, "a rules text of more than %d bytes",
                             NN_LONGEST_PROSE);
    struct nn_text key = {0};
    put_key(&key, puzzle);
    nonet_status status = key.out_of_memory ? NONET_ENOMEM : account_for_sentences(puzzle, text, &key);
    nn_text_free(&key);
    return status;
}

nonet_status nn_read_rules_text(nonet_puzzle *puzzle, const char *bytes, size_t length) {
    nonet_status status = nn_set_text(puzzle, NONET_RULES_TEXT, bytes, length);
    return status || !length ? status : nn_account_for(puzzle, nn_span_of(bytes, length));
}

bool nn_text_states(const nonet_puzzle *puzzle, const struct nn_rule *rule) {
    const char *text = nonet_puzzle_text(puzzle, NONET_RULES_TEXT);
    if (!text || strlen(text) > NN_LONGEST_PROSE)
        return false;
    struct nn_prose prose = {.rest = nn_span_of(text, strlen(text)), .puzzle = puzzle};
    struct nn_rules_sentence sentence;
    for (int count = 0; count < NN_MOST_SENTENCES && nn_next_sentence(&prose, &sentence); count++)
        for (int i = 0; i < sentence.statement_count; i++)
            if (sentence.statements[i].rule == rule)
                return true;
    return false;
}
