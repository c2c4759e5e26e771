#include "format/prose/sentences.h"
#include "core/rules/rule.h"

#include <assert.h>
#include <string.h>

/* ---- Where a sentence ends ---- */

static bool ends_with_abbreviation(struct nn_span text) {
    const char *start = text.end;
    while (start > text.at && (nn_is_letter(start[-1]) || start[-1] == '.'))
        start--;
    return nn_is_one_of((struct nn_span){.at = start, .end = text.end}, "e.g eg i.e ie");
}

/* A line end before a small letter only wraps the text. */
static const char *find_end(struct nn_span text) {
    for (const char *at = text.at; at < text.end; at++) {
        if (*at == '\n' && (at + 1 == text.end || at[1] < 'a' || at[1] > 'z'))
            return at;
        if (!nn_is_in(*at, ".!?"))
            continue;
        const char *end = at;
        while (end < text.end && nn_is_in(*end, ".!?\"'*"))
            end++;
        /* After a remark in brackets, such as "(really!) and", a small letter goes on with the sentence. */
        bool is_closed = end < text.end && *end == ')';
        end += is_closed;
        bool goes_on = is_closed && end + 1 < text.end && end[1] >= 'a' && end[1] <= 'z';
        if ((end == text.end || nn_is_in(*end, NN_SPACES)) && !goes_on &&
            !ends_with_abbreviation(nn_up_to(text, at)))
            return end;
        at = end - 1;
    }
    return text.end;
}

/* A list may number its items, as in "2) Digits", or start each with a plus. */
static struct nn_span without_numbering(struct nn_span text) {
    nn_take_prefix(&text, "+");
    struct nn_span rest = text;
    return nn_take_number(&rest) >= 0 && (nn_take_prefix(&rest, ")") || nn_take_prefix(&rest, ".")) ? rest
                                                                                                    : text;
}

/* ---- The forms that a sentence may have ---- */

#define UNIT_WORDS "row column box region 1 #digits #shape once norepeat same irregular shape outline thick "
#define MAYBE "/ maybe|may + not adjacent orthogonal between "

/* The ordinary rules, and then the ways to say that a pair without a dot or a letter is free. */
static const char any_sudoku[] =
    "#shape|irregular + region box main / row column + " UNIT_WORDS
    "/ row|column|box|region #digits|once|norepeat + " UNIT_WORDS
    "/ 1 #digits + #shape once / #overlap + #number #shape row column box region share once "
    "/ line mayrepeat + #colour !renban !nabner !thermometer "
    "/ nonegative + dot circle white black kropki x v xv !nonconsecutive !negative-ratio !negative-xv "
    "/ nonegative dot|circle + white black kropki !nonconsecutive !negative-ratio "
    "/ nonegative white + dot circle kropki !nonconsecutive "
    "/ nonegative black + dot circle kropki !negative-ratio "
    "/ nonegative x|v|xv + !negative-xv " MAYBE
    "dot circle white differ consecutive #number ?difference !nonconsecutive " MAYBE
    "dot circle black ratio double #number ?ratio !negative-ratio " MAYBE
    "dot circle white black differ consecutive ratio double #number ?difference ?ratio !nonconsecutive "
    "!negative-ratio " MAYBE "x v xv sum 5 10 ?xv !negative-xv";

enum { MOST_FORMS = 256 };

struct forms {
    int count;
    struct nn_wording_form at[MOST_FORMS];
};

static void add_forms(struct forms *forms, const struct nn_prose *prose, const struct nn_rule *rule,
                      const struct nn_words *words) {
    const char *wording = rule ? rule->wording : any_sudoku;
    for (struct nn_span rest = nn_span_of(wording, strlen(wording)); !nn_is_empty(rest);) {
        assert(forms->count < MOST_FORMS);
        struct nn_wording_form *form = &forms->at[forms->count];
        *form = (struct nn_wording_form){.rule = rule, .only_names = rest.at == wording};
        form->text = nn_take_until(&rest, "/");
        nn_lay_form(form, prose->puzzle, words);
        forms->count += form->allowed != 0;
    }
}

static void find_forms(struct forms *forms, const struct nn_prose *prose, const struct nn_words *words) {
    const struct nn_rule *rule;
    forms->count = 0;
    add_forms(forms, prose, NULL, words);
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        if (rule->wording && (prose->takes_any_rule || nn_keeps_rule(prose->puzzle, rule)))
            add_forms(forms, prose, rule, words);
}

/* ---- Clauses ---- */

struct parse {
    const struct nn_words *words;
    const struct forms *forms;
    nn_word_set dead_ends; /* Where no clause can start that leads to the end. */
    struct nn_rules_sentence *sentence;
    struct nn_wording_form topic;
};

static bool is_example(const struct nn_word *word) { return !strcmp(word->meaning.word, "example"); }

/* An example may use any numbers, cells and everyday words to show the rule before it. */
static bool goes_on_about(const struct parse *parse, const struct nn_wording_form *topic, int first,
                          nn_word_set clause) {
    const struct nn_words *words = parse->words;
    if (!topic->rule || topic->only_names)
        return false;
    nn_word_set allowed = topic->allowed;
    for (int i = first; i < words->count && is_example(&words->at[first]); i++) {
        const struct nn_meaning *meaning = &words->at[i].meaning;
        if (meaning->class != NN_UNKNOWN_WORD &&
            (meaning->class != NN_TELLING_WORD || strpbrk(meaning->word, "0123456789") ||
             nn_is_one_of(nn_span_of(meaning->word, strlen(meaning->word)), "row column sign sum")))
            allowed |= (nn_word_set)1 << i;
    }
    return !(clause & ~allowed);
}

/* Clauses are confirmed from the last to the first. */
static void add_statement(struct nn_rules_sentence *sentence, struct nn_statement statement) {
    memmove(sentence->statements + 1, sentence->statements,
            (size_t)sentence->statement_count++ * sizeof statement);
    sentence->statements[0] = statement;
}

/* Whether the words from `first` on fall into clauses, longest first. Whether a rest is a dead end can depend
 * on the topic; to try it only once keeps this quick, and errs on the side of not understanding. */
static bool parse_from(struct parse *parse, int first, const struct nn_wording_form *topic) {
    const struct nn_words *words = parse->words;
    if (first == words->count) {
        parse->topic = *topic;
        return true;
    }
    if (parse->dead_ends >> first & 1)
        return false;
    for (int end = words->count; end > first; end--) {
        if (end < words->count && !words->at[end].starts_clause)
            continue;
        nn_word_set clause = nn_words_between(first, end);
        /* After a heading, words about rows and columns explain it, and so leave it the topic. */
        bool follows_heading = first && topic->rule && topic->only_names;
        for (const struct nn_wording_form *form = parse->forms->at;
             form < parse->forms->at + parse->forms->count; form++)
            if (nn_has_form(clause, form) &&
                parse_from(parse, end, follows_heading && !form->rule ? topic : form)) {
                if (form->rule)
                    add_statement(parse->sentence, (struct nn_statement){form->rule, clause});
                return true;
            }
        if (goes_on_about(parse, topic, first, clause) && parse_from(parse, end, topic))
            return true;
    }
    parse->dead_ends |= (nn_word_set)1 << first;
    return false;
}

static bool parse_sentence(struct nn_prose *prose, const struct nn_words *words, const struct forms *forms,
                           struct nn_rules_sentence *sentence) {
    struct parse parse = {words, forms, .sentence = sentence};
    bool is_parsed = parse_from(&parse, 0, &prose->topic);
    if (is_parsed)
        prose->topic = parse.topic;
    return is_parsed;
}

/* ---- Known rules in odd words ---- */

/* The words that cannot make one rule another. Only white and black say by themselves which clue is meant. */
static nn_word_set find_idle_words(const struct nn_words *words) {
    nn_word_set colours = nn_words_of_class(words, NN_COLOUR_WORD) & ~nn_words_among(words, "white black");
    return nn_words_of_class(words, NN_PLAIN_WORD) | nn_words_of_class(words, NN_UNKNOWN_WORD) | colours;
}

/* A loose form takes idle words and those of its rule's other forms, and needs only to name its clues. Every
 * rule speaks of rows or boxes, so the ordinary rules take no more than one unknown word. */
static void loosen(struct nn_wording_form *form, const struct forms *forms, const struct nn_words *words) {
    nn_word_set unknown = nn_words_of_class(words, NN_UNKNOWN_WORD);
    form->allowed |= form->rule ? find_idle_words(words) : __builtin_popcountll(unknown) == 1 ? unknown : 0;
    for (int i = 0; form->rule && i < forms->count; i++)
        form->allowed |= forms->at[i].rule == form->rule ? forms->at[i].allowed : 0;
    if (form->rule && !nn_is_grid_rule(form->rule))
        form->need_count = 1;
}

/* A remark on the puzzle's own clues: where they lie, as in "the bulb is behind the circle", or what does not
 * follow from them, as in "bulbs need not be odd". */
static bool is_remark(const struct nn_words *words, const struct forms *forms) {
    nn_word_set telling = nn_words_of_class(words, NN_TELLING_WORD), known = 0;
    nn_word_set doubts = nn_words_among(words, "maybe maynot");
    nn_word_set signs = nn_words_among(words, "line thermo bulb tip arrow pill circle square cage dot shape");
    for (int i = 0; i < forms->count; i++)
        known |= forms->at[i].rule ? forms->at[i].allowed : 0;
    for (int i = 0; i < words->count; i++) {
        const struct nn_word *word = &words->at[i];
        if (word->number >= 0 && !doubts)
            return false;
        if (word->meaning.word[0] == 'r' && nn_is_digit(word->meaning.word[1]) && telling & signs)
            telling &= ~((nn_word_set)1 << i);
    }
    if (doubts) /* Whether digits repeat in a cage is the one such doubt that sets two known rules apart. */
        return telling & ~doubts && !(telling & ~known & ~doubts) && !nn_words_among(words, "cage");
    return !words->has_subject && !(telling & ~(known & signs));
}

static enum nn_grasp grasp(struct nn_prose *prose, const struct nn_words *words,
                           struct nn_rules_sentence *sentence) {
    enum { MOST_UNKNOWN_WORDS = 4 };
    if (words->is_too_long || words->is_foreign)
        return NN_RULE_LIKE;
    struct forms forms;
    find_forms(&forms, prose, words);
    nn_lay_form(&prose->topic, prose->puzzle, words);
    if (parse_sentence(prose, words, &forms, sentence))
        return NN_UNDERSTOOD;
    if (!words->has_subject && !nn_words_of_class(words, NN_TELLING_WORD))
        return NN_ASIDE;
    if ((prose->topic.rule && is_example(&words->at[0])) || is_remark(words, &forms))
        return NN_ASIDE;

    int unknown = __builtin_popcountll(nn_words_of_class(words, NN_UNKNOWN_WORD));
    if (unknown > MOST_UNKNOWN_WORDS || 2 * unknown > words->count)
        return NN_RULE_LIKE;
    for (int i = 0; i < forms.count; i++)
        loosen(&forms.at[i], &forms, words);
    /* A new sentence must say what it is about, or it could be any rule at all. */
    if (nn_words_of_class(words, NN_TELLING_WORD))
        loosen(&prose->topic, &forms, words);
    return parse_sentence(prose, words, &forms, sentence) ? NN_ASIDE : NN_RULE_LIKE;
}

bool nn_next_sentence(struct nn_prose *prose, struct nn_rules_sentence *sentence) {
    nn_skip(&prose->rest, NN_SPACES);
    if (nn_is_empty(prose->rest))
        return false;
    const char *end = find_end(prose->rest);
    sentence->text = nn_trim(nn_up_to(prose->rest, end), NN_SPACES);
    sentence->statement_count = 0;
    prose->rest.at = end;

    nn_find_words(without_numbering(sentence->text), &sentence->words);
    sentence->grasp = grasp(prose, &sentence->words, sentence);
    if (sentence->grasp == NN_RULE_LIKE)
        prose->topic = (struct nn_wording_form){0};
    return true;
}
