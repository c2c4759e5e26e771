/* Glushkov's construction, then the subset construction. Each place of the pattern that reads a digit is a
 * *position*, and the parser notes which positions may follow which. A state of the automaton is the set of
 * positions that may read the next digit. A counted repeat is parsed again for each copy. */
#include "core/regex.h"
#include "base/error.h"
#include "base/span.h"
#include "core/digits.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS = 10, END = 64 * WORDS - 1 }; /* The position after the whole pattern, and above all others. */
enum { DEEPEST_NESTING = 32, UNBOUNDED = -1 };
enum { SLOT_BITS = 11, SLOTS = 1 << SLOT_BITS };
_Static_assert(SLOTS >= 2 * NN_MOST_REGEX_STATES, "the table of states stays half empty");

struct positions {
    uint64_t word[WORDS];
};

static void add(struct positions *set, int position) {
    set->word[position / 64] |= (uint64_t)1 << position % 64;
}
static bool has(const struct positions *set, int position) {
    return set->word[position / 64] >> position % 64 & 1;
}

static void add_all(struct positions *set, const struct positions *others) {
    for (int i = 0; i < WORDS; i++)
        set->word[i] |= others->word[i];
}

struct compiler {
    const int *start, *at, *end;
    int digits, depth;
    int position_count, group_count;
    nn_digits reads[END];
    struct positions follow[END], states[NN_MOST_REGEX_STATES];
    int16_t slots[SLOTS]; /* A hash table of the states: 1 more than the number of one, or 0. */
    nonet_status status;  /* Sticky. */
    nonet_error *error;
};

/* A piece of the pattern: the positions with which a match of it may begin and end. */
struct piece {
    struct positions first, last;
    bool may_be_empty;
};

/* ---- Characters ---- */

static void complain(struct compiler *compiler, const char *expected) {
    if (!compiler->status)
        compiler->status =
            nn_fail(compiler->error, NONET_EINVAL, "regex needs %s at character %d of its pattern", expected,
                    (int)(compiler->at - compiler->start) + 1);
}

static void refuse(struct compiler *compiler, int most, const char *things) {
    if (!compiler->status)
        compiler->status =
            nn_fail(compiler->error, NONET_ELIMIT,
                    "regex would make too large an automaton, with more than %d %s", most, things);
}

/* '\0' at the end and after a fault, which stops every loop, and a space for what is not printable. */
static char peek(const struct compiler *compiler) {
    if (compiler->status || compiler->at == compiler->end)
        return '\0';
    return (char)(*compiler->at > ' ' && *compiler->at <= '~' ? *compiler->at : ' ');
}

static bool take(struct compiler *compiler, char character) {
    bool is_next = peek(compiler) == character;
    compiler->at += is_next;
    return is_next;
}

static int take_digit(struct compiler *compiler) {
    for (int digit = 1; digit <= compiler->digits; digit++)
        if (take(compiler, NONET_STANDARD_SYMBOLS[digit - 1]) ||
            take(compiler, nn_lower(NONET_STANDARD_SYMBOLS[digit - 1])))
            return digit;
    complain(compiler, "a digit of this grid");
    return 1;
}

static int take_count(struct compiler *compiler) {
    int count = 0;
    if (!nn_is_digit(peek(compiler)))
        complain(compiler, "a number");
    for (; nn_is_digit(peek(compiler)); compiler->at++)
        count = count > END ? count : 10 * count + peek(compiler) - '0';
    return count;
}

static nn_digits take_class(struct compiler *compiler) {
    bool is_negated = take(compiler, '^');
    nn_digits digits = 0;
    do {
        int low = take_digit(compiler), high = take(compiler, '-') ? take_digit(compiler) : low;
        if (high < low)
            complain(compiler, "a range that rises");
        digits |= nn_all_digits(high) & ~nn_all_digits(low - 1);
    } while (!compiler->status && !take(compiler, ']'));
    return is_negated ? ~digits : digits;
}

struct counts {
    int least, most;
};

static struct counts take_counts(struct compiler *compiler) {
    if (take(compiler, '*'))
        return (struct counts){0, UNBOUNDED};
    if (take(compiler, '+'))
        return (struct counts){1, UNBOUNDED};
    if (take(compiler, '?'))
        return (struct counts){0, 1};
    if (!take(compiler, '{'))
        return (struct counts){1, 1};
    int least = take_count(compiler), most = least;
    if (take(compiler, ','))
        most = peek(compiler) == '}' ? UNBOUNDED : take_count(compiler);
    if (most != UNBOUNDED && most < least)
        complain(compiler, "a second count that is no less than the first");
    if (!take(compiler, '}'))
        complain(compiler, "'}'");
    return (struct counts){least, most};
}

/* ---- Pieces ---- */

static void let_follow(struct compiler *compiler, const struct positions *before,
                       const struct positions *after) {
    for (int position = 0; position < compiler->position_count; position++)
        if (has(before, position))
            add_all(&compiler->follow[position], after);
}

static void append(struct compiler *compiler, struct piece *whole, const struct piece *next) {
    let_follow(compiler, &whole->last, &next->first);
    if (whole->may_be_empty)
        add_all(&whole->first, &next->first);
    if (!next->may_be_empty)
        whole->last = (struct positions){{0}};
    add_all(&whole->last, &next->last);
    whole->may_be_empty &= next->may_be_empty;
}

static struct piece parse_choice(struct compiler *compiler);

/* Groups are counted too, since copies of an empty one would take time and no position. */
static struct piece parse_group(struct compiler *compiler) {
    if (++compiler->group_count > END)
        refuse(compiler, END, "groups once its repeats are spelt out");
    if (++compiler->depth > DEEPEST_NESTING)
        refuse(compiler, DEEPEST_NESTING, "groups inside each other");
    struct piece piece = parse_choice(compiler);
    compiler->depth--;
    if (!take(compiler, ')'))
        complain(compiler, "')'");
    return piece;
}

static struct piece parse_atom(struct compiler *compiler) {
    if (take(compiler, '('))
        return parse_group(compiler);
    nn_digits digits = ~(nn_digits)0;
    if (take(compiler, '['))
        digits = take_class(compiler);
    else if (!take(compiler, '.'))
        digits = nn_digit(take_digit(compiler));
    struct piece piece = {0};
    if (compiler->position_count == END) {
        refuse(compiler, END, "digits once its repeats are spelt out");
        return piece;
    }
    add(&piece.first, compiler->position_count);
    add(&piece.last, compiler->position_count);
    compiler->reads[compiler->position_count++] = digits;
    return piece;
}

/* x{2,4} is xxx?x?, and x{2,} is xx+. */
static void append_repeat(struct compiler *compiler, struct piece *whole) {
    const int *atom = compiler->at;
    struct piece copy = parse_atom(compiler);
    struct counts counts = take_counts(compiler);
    const int *after = compiler->at;
    int copies = counts.most != UNBOUNDED ? counts.most : counts.least + !counts.least;
    for (int i = 0; i < copies && !compiler->status; i++) {
        if (i) {
            compiler->at = atom;
            copy = parse_atom(compiler);
        }
        copy.may_be_empty |= i >= counts.least;
        if (counts.most == UNBOUNDED && i == copies - 1)
            let_follow(compiler, &copy.last, &copy.first);
        append(compiler, whole, &copy);
    }
    compiler->at = after;
}

static struct piece parse_choice(struct compiler *compiler) {
    struct piece choice = {0};
    do {
        struct piece branch = {.may_be_empty = true};
        while (peek(compiler) && !nn_is_in(peek(compiler), "|)"))
            append_repeat(compiler, &branch);
        add_all(&choice.first, &branch.first);
        add_all(&choice.last, &branch.last);
        choice.may_be_empty |= branch.may_be_empty;
    } while (take(compiler, '|'));
    return choice;
}

/* Leaves the first state, and what follows each position. */
static void parse_pattern(struct compiler *compiler) {
    struct piece pattern = parse_choice(compiler), end = {0};
    if (peek(compiler))
        complain(compiler, "a '(' for the ')'");
    add(&end.first, END);
    append(compiler, &pattern, &end);
    compiler->states[0] = pattern.first;
}

/* ---- States ---- */

/* The slot that has this state, or else the empty one that it would take. */
static int16_t *slot_of(struct compiler *compiler, const struct positions *state) {
    uint64_t hash = 0;
    for (int i = 0; i < WORDS; i++)
        hash = (hash ^ hash >> 32 ^ state->word[i]) * 0x9e3779b97f4a7c15;
    size_t at = (size_t)(hash >> (64 - SLOT_BITS));
    while (compiler->slots[at] && memcmp(state, &compiler->states[compiler->slots[at] - 1], sizeof *state) != 0)
        at = (at + 1) % SLOTS;
    return &compiler->slots[at];
}

static int16_t number_of_state(struct compiler *compiler, struct nn_regex *regex,
                               const struct positions *state) {
    if (!memcmp(state, &(struct positions){{0}}, sizeof *state))
        return -1;
    int16_t *slot = slot_of(compiler, state);
    if (!*slot && regex->state_count == NN_MOST_REGEX_STATES) {
        refuse(compiler, NN_MOST_REGEX_STATES, "states");
    } else if (!*slot) {
        compiler->states[regex->state_count++] = *state;
        *slot = (int16_t)regex->state_count;
    }
    return (int16_t)(*slot - 1);
}

static void find_states(struct compiler *compiler, struct nn_regex *regex) {
    regex->state_count = *slot_of(compiler, &compiler->states[0]) = 1;
    for (int state = 0; state < regex->state_count && !compiler->status; state++) {
        regex->accepts[state] = has(&compiler->states[state], END);
        struct positions next[NONET_MAX_SIZE] = {{{0}}};
        for (int position = 0; position < compiler->position_count; position++) {
            if (!has(&compiler->states[state], position))
                continue;
            for (int digit = 1; digit <= compiler->digits; digit++)
                if (compiler->reads[position] & nn_digit(digit))
                    add_all(&next[digit - 1], &compiler->follow[position]);
        }
        for (int i = 0; i < compiler->digits; i++)
            regex->next[state][i] = number_of_state(compiler, regex, &next[i]);
    }
}

nonet_status nn_compile_regex(const int *pattern, int length, int digits, struct nn_regex **out,
                              nonet_error *error) {
    *out = NULL;
    struct compiler *compiler = calloc(1, sizeof *compiler);
    struct nn_regex *regex = compiler ? malloc(sizeof *regex) : NULL;
    if (!regex) {
        free(compiler);
        return nn_out_of_memory(error);
    }
    compiler->start = compiler->at = pattern;
    compiler->end = pattern + length;
    compiler->digits = digits;
    compiler->error = error;
    parse_pattern(compiler);
    find_states(compiler, regex);
    nonet_status status = compiler->status;
    free(compiler);
    if (status)
        free(regex);
    else
        *out = regex;
    return status;
}
