/* A token is the text of one cell. What it means may depend on the size of the grid. */
#ifndef NN_FORMAT_TEXT_TOKEN_H
#define NN_FORMAT_TEXT_TOKEN_H

#include "base/span.h"
#include <nonet/puzzle.h>

struct nn_token {
    struct nn_span span;
    char text[28]; /* As nn_take gives it. A longer token is cut short, and can be no cell. */
    uint8_t length;
    uint8_t bar; /* What is drawn before it: 0 nothing, 1 a light bar, 2 a heavy one. */
    bool entry;
};

struct nn_tokens {
    int count; /* Goes on past the room. */
    struct nn_token at[NONET_MAX_CELLS];
};

void nn_add_token(struct nn_tokens *tokens, struct nn_span span);

enum nn_token_kind {
    NN_STRAY,
    NN_EMPTY,  /* The value is the character that says so; a space if there is none. */
    NN_NUMBER, /* 0 is either empty or the first symbol. */
    NN_LETTER, /* The value of A is 1. */
    NN_SET     /* Pencil marks. */
};

struct nn_token_meaning {
    enum nn_token_kind kind;
    uint32_t value;
    bool entry;
};

struct nn_token_meaning nn_meaning_of(const struct nn_token *token, int side);
struct nn_token_meaning nn_meaning_of_symbol(char c, int side);

#endif
