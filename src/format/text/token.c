#include "format/text/token.h"

#include "core/digits.h"

#include <string.h>

void nn_add_token(struct nn_tokens *tokens, struct nn_span span) {
    if (tokens->count++ >= NONET_MAX_CELLS)
        return;
    struct nn_token *token = &tokens->at[tokens->count - 1];
    token->span = span;
    token->length = token->bar = 0;
    token->entry = false;
    while (!nn_is_empty(span) && token->length < sizeof token->text - 1)
        token->text[token->length++] = nn_take(&span);
    token->text[token->length] = '\0';
}

static struct nn_token_meaning meaning(enum nn_token_kind kind, uint32_t value) {
    return (struct nn_token_meaning){kind, value, false};
}

struct nn_token_meaning nn_meaning_of_symbol(char c, int side) {
    if (nn_is_digit(c))
        return meaning(NN_NUMBER, (uint32_t)(c - '0'));
    if (nn_is_in(c, NN_BLANKS) || (nn_lower(c) == 'x' && side < 24) || (nn_lower(c) == 'o' && side <= 9))
        return meaning(NN_EMPTY, (uint32_t)nn_lower(c));
    return nn_is_letter(c) ? meaning(NN_LETTER, (uint32_t)(nn_lower(c) - 'a' + 1)) : meaning(NN_STRAY, 0);
}

/* "259", in any order, or "(5)". All the digits out of order are rather a row of a solution. */
static bool read_listed_marks(const char *text, int length, int side, nn_digits *marks) {
    bool enclosed = text[0] == '(' && text[length - 1] == ')';
    *marks = 0;
    for (int i = enclosed; i < length - enclosed; i++) {
        int digit = text[i] - '0';
        if (digit < 1 || digit > side || *marks & nn_digit(digit) ||
            (!enclosed && length == side && digit != i + 1))
            return false;
        *marks |= nn_digit(digit);
    }
    return true;
}

/* ".2..5...9" */
static bool read_placed_marks(const char *text, int length, nn_digits *marks) {
    *marks = 0;
    for (int i = 0; i < length; i++) {
        if (text[i] == '1' + i)
            *marks |= nn_digit(i + 1);
        else if (text[i] != '.' && text[i] != '0')
            return false;
    }
    return *marks;
}

/* "12", "06", "6.", "6.0" or, as NumPy saves it, "1.200e+01". Else -1. */
static int read_whole_number(const char *text) {
    size_t digits = strspn(text, "0123456789");
    if (digits < 1 || digits > 2)
        return -1;
    int number = digits == 1 ? text[0] - '0' : (text[0] - '0') * 10 + (text[1] - '0');
    text += digits + (text[digits] == '.');
    const char *exponent = text + strcspn(text, "eE");
    if (*exponent && !strcmp(exponent + 1, "+01"))
        number = number * 10 + (nn_is_digit(*text) ? *text++ - '0' : 0);
    else if (*exponent && strcmp(exponent + 1, "+00") != 0)
        return -1;
    return text + strspn(text, "0") == exponent ? number : -1;
}

struct nn_token_meaning nn_meaning_of(const struct nn_token *token, int side) {
    const char *text = token->text;
    int length = token->length;
    if (length <= 1)
        return length ? nn_meaning_of_symbol(text[0], side) : meaning(NN_EMPTY, ' ');
    if (length == 2 && text[0] == text[1] && nn_is_in(text[0], NN_BLANKS))
        return nn_meaning_of_symbol(text[0], side);
    if (length == 2 && nn_is_in(text[0], "uU+") && text[1] >= '1' && text[1] <= '9')
        return (struct nn_token_meaning){NN_NUMBER, (uint32_t)(text[1] - '0'), true};
    nn_digits marks;
    if (side <= 9 && (read_listed_marks(text, length, side, &marks) ||
                      (length == 9 && side == 9 && read_placed_marks(text, length, &marks))))
        return meaning(NN_SET, marks);
    int number = read_whole_number(text);
    if (number >= 0)
        return meaning(NN_NUMBER, (uint32_t)number);
    if (nn_is_one_of(nn_span_of(text, token->length), "-1 " NN_EMPTY_WORDS))
        return meaning(NN_EMPTY, ' ');
    return meaning(NN_STRAY, 0);
}
