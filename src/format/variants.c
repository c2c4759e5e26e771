/* Rules that data only names. Programs agree on no keys and no spellings, so names are compared by their
 * letters alone, and whatever is not sure is marked as unread. */
#include "format/variants.h"
#include "base/array.h"
#include "core/extras.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"

#include <nonet/layout.h>

#include <string.h>

#define BETWEEN_NAMES ",;|/&[]{}()\"'"
#define BETWEEN_WORDS NN_SPACES "-_.:"

static const char *const keys_of_kind[] = {
    [NN_LOOSE_KEY] = "mode gamemode category style genre tags layout",
    [NN_TYPE_KEY] = "type kind subtype puzzletype gametype sudokutype gridtype boardtype puzzlekind",
    [NN_VARIANT_KEY] =
        "variant variants variation variations variantname varianttype sudokuvariant puzzlevariant "
        "constraint constraints extrarules extraconstraints modifiers",
};

/* Words that say nothing of the rules. */
static const char plain_words[] =
    "sudoku sudokus su doku puzzle puzzles game grid board and with only rule rules constraint constraints "
    "groups classic classical standard normal regular plain basic default original traditional vanilla "
    "ordinary "
    "mini giant hex hexadoku none null nan na no false off "
    "beginner novice simple very easy medium moderate intermediate tough hard difficult advanced expert master "
    "extreme evil fiendish diabolical insane daily weekly custom random generated minimal symmetric unique "
    "clue clues train test valid validation example sample practice";

static const char jigsaw_names[] = "jigsaw jigsawsudoku irregular squiggly nonomino";

/* How the names of rules begin, whether or not nonet has them. */
static const char stems[] =
    "antidiagonal antik antiqueen argyle arrow asterisk boxindex butterfly cage calcudoku centerdot centredot "
    "clique consecutive constraint diagonal disjoint evencell evenodd extraregion fortress futoshiki "
    "germanwhisper girandola greaterthan hypersudoku inequalit irregular jigsaw kenken killer knight kropki "
    "latinsquare littlekiller lockout nabner nonconsec oddcell oddeven palindrome quadruple regions renban "
    "samurai sandwich skyscraper squiggly sudokux thermo toroidal whisper windoku xsudoku";

static struct nn_span span_of_letters(const struct nn_letters *letters) {
    return nn_span_of(letters->text, strlen(letters->text));
}

static void append_letters(struct nn_letters *letters, struct nn_span word) {
    for (size_t count = strlen(letters->text); word.at < word.end && count < sizeof letters->text - 1;
         word.at++)
        if (nn_is_letter(*word.at))
            letters->text[count++] = nn_lower(*word.at);
}

struct nn_letters nn_letters_of(struct nn_span word) {
    struct nn_letters letters = {{0}};
    append_letters(&letters, word);
    return letters;
}

/* "isKiller" and "has_cages" name what "killer" and "cages" do. */
static struct nn_span without_verb(struct nn_span name) {
    if (!nn_take_prefix(&name, "is"))
        nn_take_prefix(&name, "has");
    return name;
}

static bool begins_like_rule(struct nn_span name) {
    for (const char *stem = stems; *stem; stem += *stem == ' ') {
        size_t length = strcspn(stem, " ");
        if (*name.at == *stem && !strncmp(name.at, stem, length))
            return !nn_find(name, "symmetr");
        stem += length;
    }
    return false;
}

bool nn_title_names_rule(struct nn_span title) {
    for (struct nn_span rest = title; !nn_is_empty(rest); nn_take_word(&rest, BETWEEN_WORDS)) {
        struct nn_letters letters = nn_letters_of(rest);
        struct nn_span name = span_of_letters(&letters);
        /* Any Sudoku has constraints and regions. */
        if (begins_like_rule(name) && !nn_starts_with(name, "constraint") && !nn_starts_with(name, "regions"))
            return true;
    }
    return false;
}

bool nn_suggests_rule(struct nn_span word) {
    struct nn_letters letters = nn_letters_of(word);
    if (begins_like_rule(without_verb(span_of_letters(&letters))))
        return true;
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        if (*rule->name == *letters.text &&
            !strcmp(letters.text, nn_letters_of(nn_span_of(rule->name, strlen(rule->name))).text))
            break;
    return rule;
}

enum nn_key_kind nn_kind_of_key(struct nn_span key) {
    struct nn_letters letters = nn_letters_of(key);
    struct nn_span name = span_of_letters(&letters);
    for (enum nn_key_kind kind = NN_LOOSE_KEY; kind <= NN_VARIANT_KEY; kind++)
        if (nn_is_one_of(name, keys_of_kind[kind]))
            return kind;
    return nn_suggests_rule(key) || nn_is_one_of(name, "isx hyper ishyper") ? NN_RULE_KEY : NN_OTHER_KEY;
}

/* ---- Names ---- */

/* What a phrase such as "Anti-Knight Sudoku X" comes to. */
struct phrase {
    const struct nn_rule *rules[8]; /* Of the whole grid. */
    size_t rule_count;
    bool is_understood, looks_like_rule;
};

/* Whether the name is a rule that can be added to the phrase, or one whose clues the puzzle has. */
static bool take_name(struct phrase *phrase, const nonet_puzzle *puzzle, const struct nn_letters *name) {
    const struct nn_rule *rule = nn_find_rule(name->text);
    bool is_jigsaw = nn_is_one_of(span_of_letters(name), jigsaw_names);
    phrase->looks_like_rule |= rule || is_jigsaw || nn_suggests_rule(span_of_letters(name));
    const char *layout = nonet_puzzle_layout(puzzle);
    if (layout && !strcmp(name->text, nn_letters_of(nn_span_of(layout, strlen(layout))).text))
        return true;
    if (!rule)
        return is_jigsaw && nn_has_jigsaw_regions(puzzle);
    if (!nn_is_grid_rule(rule))
        return nn_uses_rule(puzzle, rule);
    if (phrase->rule_count == COUNT_OF(phrase->rules))
        return false;
    phrase->rules[phrase->rule_count++] = rule;
    return true;
}

static bool has_digit(struct nn_span word) {
    nn_take_until(&word, "0123456789");
    return !nn_is_empty(word) || nn_is_digit(word.end[-1]);
}

/* Sizes and counts are passed over. Other words are joined until they spell a name. */
static struct phrase parse_phrase(const nonet_puzzle *puzzle, struct nn_span text) {
    /* One diagonal has a sign in its name, which its letters would lose. */
    if (nn_is_one_of(text, "diagonal+ diagonal-"))
        return (struct phrase){
            {text.end[-1] == '+' ? &nn_rising_diagonal : &nn_falling_diagonal}, 1, true, true};
    struct phrase phrase = {0};
    struct nn_letters name = {{0}};
    bool is_foreign = false, has_names = false;
    for (struct nn_span word; word = nn_take_word(&text, BETWEEN_WORDS "+"), !nn_is_empty(word);) {
        struct nn_letters letters = nn_letters_of(word);
        bool is_denial = nn_is_one_of(word, "no") && !nn_is_empty(text); /* As in "no boxes". */
        phrase.looks_like_rule |= nn_suggests_rule(word) && !nn_is_one_of(word, plain_words);
        if (has_digit(word) || (nn_is_one_of(span_of_letters(&letters), plain_words) && !is_denial))
            continue;
        is_foreign |= nn_peek(word) == NN_FOREIGN;
        has_names = true;
        append_letters(&name, word);
        if (take_name(&phrase, puzzle, &name))
            name = (struct nn_letters){{0}};
    }
    phrase.is_understood = !*name.text && !is_foreign && (has_names || !phrase.looks_like_rule);
    return phrase;
}

/* NONET_EUNSUPPORTED if the phrase was not understood, or one of its rules does not fit this grid. */
static nonet_status add_rules(nonet_puzzle *puzzle, const struct phrase *phrase) {
    nonet_status status = phrase->is_understood ? NONET_OK : NONET_EUNSUPPORTED;
    for (size_t i = 0; !status && i < phrase->rule_count; i++)
        status = nonet_puzzle_add_rule(puzzle, phrase->rules[i]->name, NULL, 0, NULL, 0, NULL);
    return status && status != NONET_ENOMEM ? NONET_EUNSUPPORTED : status;
}

/* ---- Keys and their values ---- */

nonet_status nn_leave_key_unread(nonet_puzzle *puzzle, struct nn_span key, bool looks_like_rule) {
    return nn_add_unread(puzzle, NONET_UNREAD_KEY, looks_like_rule, "what is under '%.*s'", NN_QUOTED(key));
}

static nonet_status read_names(nonet_puzzle *puzzle, enum nn_key_kind kind, struct nn_span key,
                               struct nn_span value) {
    for (struct nn_span text; text = nn_take_word(&value, BETWEEN_NAMES), !nn_is_empty(text);) {
        text = nn_trim(text, NN_SPACES);
        struct phrase phrase = parse_phrase(puzzle, text);
        bool looks_like_rule = phrase.looks_like_rule || kind == NN_VARIANT_KEY;
        for (size_t i = 0; kind == NN_LOOSE_KEY && i < phrase.rule_count; i++)
            phrase.is_understood &= nn_uses_rule(puzzle, phrase.rules[i]);
        nonet_status status = add_rules(puzzle, &phrase);
        if (status == NONET_EUNSUPPORTED && (looks_like_rule || kind == NN_TYPE_KEY))
            return nn_add_unread(puzzle, NONET_UNREAD_KEY, looks_like_rule, "'%.*s' under '%.*s'",
                                 NN_QUOTED(text), NN_QUOTED(key));
        if (status == NONET_ENOMEM)
            return status;
    }
    return NONET_OK;
}

static bool is_number(struct nn_span value) { return nn_is_made_of(value, "0123456789.-+e"); }

static nonet_status read_switch(nonet_puzzle *puzzle, struct nn_span key, struct nn_span value) {
    bool is_on = nn_is_one_of(value, "true t yes y on 1 1.0 x");
    /* A short number is a tally, and so are these words unless they are plainly a switch. */
    if (nn_is_one_of(value, "false f no n off n/a [] {} " NN_EMPTY_WORDS) ||
        (!is_on && is_number(value) && nn_length(value) < 16) ||
        (nn_is_one_of(key, "ratio minimum maximum difference digits odd even") && !nn_is_one_of(value, "true")))
        return NONET_OK;
    struct phrase phrase = parse_phrase(puzzle, without_verb(key));
    phrase.is_understood &= is_on;
    nonet_status status = add_rules(puzzle, &phrase);
    return status == NONET_EUNSUPPORTED ? nn_leave_key_unread(puzzle, key, true) : status;
}

nonet_status nn_read_variant_as(nonet_puzzle *puzzle, enum nn_key_kind kind, struct nn_span key,
                                struct nn_span value) {
    value = nn_trim(value, NN_SPACES);
    if (kind == NN_OTHER_KEY || nn_is_empty(value))
        return NONET_OK;
    return kind == NN_RULE_KEY ? read_switch(puzzle, key, value) : read_names(puzzle, kind, key, value);
}
