#include "format/prose/legend.h"
#include "base/array.h"
#include "core/rules/rule.h"
#include "format/prose/sentences.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int count_of(nn_word_set words) { return __builtin_popcountll(words); }
static int first_of(nn_word_set words) { return __builtin_ctzll(words); }

/* ---- How some words fit a rule ---- */

/* A rule's forms, laid over one sentence. */
struct laid_rule {
    const struct nn_rule *rule;
    const struct nn_words *words;
    int count;
    struct nn_wording_form forms[16];
};

static void lay_rule(struct laid_rule *laid, const nonet_puzzle *puzzle) {
    const char *wording = laid->rule->wording;
    for (struct nn_span rest = nn_span_of(wording, strlen(wording)); !nn_is_empty(rest);) {
        assert(laid->count < (int)COUNT_OF(laid->forms));
        struct nn_wording_form *form = &laid->forms[laid->count];
        *form = (struct nn_wording_form){.rule = laid->rule, .only_names = rest.at == wording};
        form->text = nn_take_until(&rest, "/");
        nn_lay_form(form, puzzle, laid->words);
        laid->count += form->allowed != 0;
    }
}

struct fit {
    bool is_named, is_stated; /* They have the first form, or another. */
    bool takes_value;
    nn_word_set known; /* Those that any of its forms allows. */
};

static bool has_needs(nn_word_set words, const struct nn_wording_form *form) {
    return nn_has_form(words & form->allowed, form);
}

static struct fit find_fit(const struct laid_rule *laid, nn_word_set part,
                           bool (*has)(nn_word_set, const struct nn_wording_form *)) {
    struct fit fit = {0};
    for (const struct nn_wording_form *form = laid->forms; form < laid->forms + laid->count; form++) {
        fit.known |= form->allowed & part;
        if (has(part, form)) {
            *(form->only_names ? &fit.is_named : &fit.is_stated) = true;
            fit.takes_value |= nn_find(form->text, "#value") != NULL;
        }
    }
    return fit;
}

/* The last number, but for the 1 of "2:1". */
static int value_in(const struct nn_words *words, nn_word_set part) {
    nn_word_set ones = nn_words_among(words, "1");
    int value = -1;
    for (; part; part &= part - 1) {
        int index = first_of(part);
        bool ends_ratio = ones >> index & 1 && index && words->at[index - 1].number > 1;
        if (words->at[index].number >= 0 && !ends_ratio)
            value = words->at[index].number;
    }
    return value;
}

/* ---- Mentions ---- */

static nn_word_set colours_in(const struct nn_words *words, nn_word_set part) {
    return part & nn_words_of_class(words, NN_COLOUR_WORD) & ~nn_words_among(words, "shaded");
}

static bool say_the_same(const struct nn_mention *a, const struct nn_mention *b) {
    return a->rule == b->rule && a->evidence == b->evidence && a->shade == b->shade && a->value == b->value &&
           !strcmp(a->colour.word, b->colour.word);
}

static void add_mention(struct nn_legend *legend, struct nn_mention mention) {
    for (struct nn_mention *known = legend->at; known < legend->at + legend->count; known++)
        if (say_the_same(known, &mention)) {
            known->weight = mention.weight > known->weight ? mention.weight : known->weight;
            return;
        }
    if (legend->count < NN_MOST_MENTIONS)
        legend->at[legend->count++] = mention;
}

/* One for each of the colours, or one without. */
static void add_mentions(struct nn_legend *legend, struct nn_mention mention, const struct nn_words *words,
                         nn_word_set colours) {
    do {
        if (colours) {
            nn_word_set before = (colours & -colours) >> 1;
            mention.colour = words->at[first_of(colours)].meaning;
            mention.shade = count_of(before & nn_words_among(words, "light")) -
                            count_of(before & nn_words_among(words, "dark"));
        }
        add_mention(legend, mention);
    } while ((colours &= colours - 1));
}

static void read_clause(struct nn_legend *legend, const struct laid_rule *laid, nn_word_set clause) {
    const struct nn_rule *rule = laid->rule;
    const struct nn_words *words = laid->words;
    struct fit fit = find_fit(laid, clause, nn_has_form);
    /* Later in a sentence, "nonconsecutive" goes on about some line. */
    if (!fit.is_stated && (!fit.is_named || (nn_is_grid_rule(rule) && first_of(clause))))
        return;
    struct nn_mention mention = {rule, fit.is_stated ? NN_STATED : NN_NAMED, count_of(clause),
                                 .value = fit.takes_value ? value_in(words, clause) : -1};
    add_mentions(legend, mention, words, colours_in(words, clause));
}

/* ---- Sentences that are not understood ---- */

static nn_word_set first_clause(const struct nn_words *words) {
    int end = words->count > 0;
    while (end < words->count && !words->at[end].starts_clause)
        end++;
    return nn_words_between(0, end);
}

static nn_word_set before_examples(const struct nn_words *words) {
    nn_word_set examples = nn_words_among(words, "example");
    return nn_words_between(0, examples ? first_of(examples) : words->count);
}

/* No drawing bears out a rule of the whole grid, so it takes a heading, or most of the words that matter. */
static bool hints_at_grid_rule(const struct laid_rule *laid, struct fit fit) {
    const struct nn_words *words = laid->words;
    nn_word_set telling = nn_words_of_class(words, NN_TELLING_WORD) & before_examples(words);
    if (nn_words_among(words, "may maybe maynot nonegative"))
        return false;
    return find_fit(laid, first_clause(words), nn_has_form).is_named ||
           (fit.is_stated && 2 * count_of(telling & fit.known) > count_of(telling));
}

/* Of the colours, the one that stands among the rule's own words. */
static nn_word_set nearest_colour(nn_word_set colours, nn_word_set own) {
    nn_word_set nearest = 0;
    for (int least = 0; colours; colours &= colours - 1) {
        int distance = 0;
        for (nn_word_set left = own; left; left &= left - 1)
            distance += abs(first_of(left) - first_of(colours));
        if (!nearest || distance < least) {
            nearest = colours & -colours;
            least = distance;
        }
    }
    return nearest;
}

static void read_hint(struct nn_legend *legend, const struct laid_rule *laid) {
    const struct nn_rule *rule = laid->rule;
    const struct nn_words *words = laid->words;
    enum { WEIGHT_OF_A_NAME = 3 };
    nn_word_set part = before_examples(words), colours = colours_in(words, part);
    struct fit fit = find_fit(laid, part, has_needs);
    if ((!fit.is_named && !fit.is_stated) ||
        (rule->depiction.sign == NN_SHOW_NOTHING && !hints_at_grid_rule(laid, fit)))
        return;
    /* One sentence often has both kinds of dot, and so the numbers of both. */
    bool has_value = fit.takes_value && rule->shape != NN_TWO_CELLS;
    struct nn_mention mention = {rule, NN_HINTED, count_of(fit.known) + WEIGHT_OF_A_NAME * fit.is_named,
                                 .value = has_value ? value_in(words, part) : -1};
    nn_word_set own = fit.known & nn_words_of_class(words, NN_TELLING_WORD) & ~nn_words_among(words, "line");
    add_mentions(legend, mention, words, nearest_colour(colours, own));
}

void nn_read_legend(struct nn_legend *legend, const nonet_puzzle *puzzle, struct nn_span text) {
    struct nn_prose prose = {.rest = text, .puzzle = puzzle, .takes_any_rule = true};
    struct nn_rules_sentence sentence;
    const struct nn_rule *rule;
    legend->count = 0;
    if (nn_length(text) > NN_LONGEST_PROSE)
        return;
    for (int count = 0; count < NN_MOST_SENTENCES && nn_next_sentence(&prose, &sentence); count++)
        for (size_t i = 0; (rule = nn_rule_at(i)); i++) {
            if (!rule->wording)
                continue;
            struct laid_rule laid = {rule, .words = &sentence.words};
            lay_rule(&laid, puzzle);
            if (sentence.grasp != NN_UNDERSTOOD)
                read_hint(legend, &laid);
            /* A clause may state several rules, as "all dots are given" does. */
            for (int j = 0; sentence.grasp == NN_UNDERSTOOD && j < sentence.statement_count; j++)
                read_clause(legend, &laid, sentence.statements[j].clause);
        }
}
