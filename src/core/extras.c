/* A puzzle's words, stored solution and drawings, and the list of what was not understood. */
#include "core/extras.h"
#include "base/array.h"
#include "core/puzzle.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* So much of a sentence leaves room for the rest of a message. */
enum { LONGEST_QUOTATION = 140 };

struct nn_extras {
    char *texts[NN_TEXT_KINDS];
    struct nn_kept_drawing *drawings; /* The strings of each are one allocation, which `format` owns. */
    size_t drawing_count, drawing_capacity;
    nonet_unread *unread;
    size_t unread_count, unread_capacity;
    bool accepted;
    int solution_digits; /* How many cells of `solution` are not 0. */
    uint8_t solution[];
};

/* Makes them on first use. NULL when out of memory. */
static struct nn_extras *extras_of(nonet_puzzle *puzzle) {
    if (!puzzle->extras)
        puzzle->extras = calloc(1, sizeof *puzzle->extras + (size_t)nn_cell_count(puzzle));
    return puzzle->extras;
}

/* ---- Words ---- */

const char *nonet_puzzle_text(const nonet_puzzle *puzzle, nonet_text_kind kind) {
    return puzzle->extras && (unsigned)kind < NN_TEXT_KINDS ? puzzle->extras->texts[kind] : NULL;
}

nonet_status nn_set_text(nonet_puzzle *puzzle, nonet_text_kind kind, const char *bytes, size_t length) {
    assert((unsigned)kind < NN_TEXT_KINDS);
    if (!length && !puzzle->extras)
        return NONET_OK;
    struct nn_extras *extras = extras_of(puzzle);
    char *copy = extras && length ? malloc(length + 1) : NULL;
    if (!extras || (length && !copy))
        return NONET_ENOMEM;
    if (copy) {
        for (size_t i = 0; i < length; i++)
            copy[i] = bytes[i] ? bytes[i] : ' '; /* A NUL would hide the rest. */
        copy[length] = '\0';
    }
    free(extras->texts[kind]);
    extras->texts[kind] = copy;
    return NONET_OK;
}

nonet_status nonet_puzzle_set_text(nonet_puzzle *puzzle, nonet_text_kind kind, const char *text) {
    if ((unsigned)kind >= NN_TEXT_KINDS)
        return NONET_EINVAL;
    return nn_set_text(puzzle, kind, text, text ? strlen(text) : 0);
}

/* ---- The stored solution ---- */

const uint8_t *nn_stored_solution(const nonet_puzzle *puzzle) {
    return puzzle->extras && puzzle->extras->solution_digits ? puzzle->extras->solution : NULL;
}

nonet_status nn_store_solution_digit(nonet_puzzle *puzzle, int cell, uint8_t digit) {
    assert(digit <= puzzle->geometry.digits);
    struct nn_extras *extras = extras_of(puzzle);
    if (!extras)
        return NONET_ENOMEM;
    extras->solution_digits += (digit != 0) - (extras->solution[cell] != 0);
    extras->solution[cell] = digit;
    return NONET_OK;
}

nonet_status nn_store_solution(nonet_puzzle *puzzle, const uint8_t *digits) {
    nonet_status status = NONET_OK;
    for (int cell = 0; !status && cell < nn_cell_count(puzzle); cell++)
        status = nn_store_solution_digit(puzzle, cell, digits[cell]);
    return status;
}

/* ---- Drawings ---- */

const struct nn_kept_drawing *nn_drawing_at(const nonet_puzzle *puzzle, size_t index) {
    return puzzle->extras && index < puzzle->extras->drawing_count ? &puzzle->extras->drawings[index] : NULL;
}

nonet_status nn_add_drawing(nonet_puzzle *puzzle, struct nn_kept_drawing drawing) {
    struct nn_extras *extras = extras_of(puzzle);
    if (!extras)
        return NONET_ENOMEM;
    struct nn_kept_drawing *drawings =
        nn_grow(extras->drawings, &extras->drawing_capacity, extras->drawing_count + 1, sizeof *drawings);
    if (!drawings)
        return NONET_ENOMEM;
    extras->drawings = drawings;
    size_t format = strlen(drawing.format) + 1, key = strlen(drawing.key) + 1, json = strlen(drawing.json) + 1;
    char *strings = malloc(format + key + json);
    if (!strings)
        return NONET_ENOMEM;
    drawing.format = memcpy(strings, drawing.format, format);
    drawing.key = memcpy(strings + format, drawing.key, key);
    drawing.json = memcpy(strings + format + key, drawing.json, json);
    drawings[extras->drawing_count++] = drawing;
    return NONET_OK;
}

/* ---- What was not understood ---- */

const nonet_unread *nonet_puzzle_unread(const nonet_puzzle *puzzle, size_t index) {
    return puzzle->extras && index < puzzle->extras->unread_count ? &puzzle->extras->unread[index] : NULL;
}

nonet_status nn_add_unread(nonet_puzzle *puzzle, nonet_unread_kind kind, bool looks_like_rule,
                           const char *format, ...) {
    struct nn_extras *extras = extras_of(puzzle);
    if (!extras)
        return NONET_ENOMEM;
    nonet_unread *unread =
        nn_grow(extras->unread, &extras->unread_capacity, extras->unread_count + 1, sizeof *unread);
    if (!unread)
        return NONET_ENOMEM;
    extras->unread = unread;

    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (!text)
        return NONET_ENOMEM;
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    unread[extras->unread_count++] = (nonet_unread){kind, text, looks_like_rule};
    return NONET_OK;
}

void nn_drop_doubt_about_entries(nonet_puzzle *puzzle) {
    struct nn_extras *extras = puzzle->extras;
    for (size_t i = 0; extras && i < extras->unread_count; i++) {
        nonet_unread *unread = &extras->unread[i];
        if (unread->kind == NONET_UNREAD_DIGIT &&
            !strncmp(unread->text, NN_DOUBT_ABOUT_ENTRIES, strlen(NN_DOUBT_ABOUT_ENTRIES))) {
            free((char *)unread->text);
            memmove(unread, unread + 1, (--extras->unread_count - i) * sizeof *unread);
            return;
        }
    }
}

void nonet_puzzle_accept_reading(nonet_puzzle *puzzle) {
    if (puzzle->extras)
        puzzle->extras->accepted = true;
}

bool nn_is_in_doubt(const nonet_puzzle *puzzle) {
    return puzzle->extras && puzzle->extras->unread_count && !puzzle->extras->accepted;
}

const nonet_unread *nn_gravest_unread(const nonet_puzzle *puzzle) {
    const nonet_unread *unread;
    for (size_t i = 0; (unread = nonet_puzzle_unread(puzzle, i)); i++)
        if (unread->looks_like_rule)
            return unread;
    return nonet_puzzle_unread(puzzle, 0);
}

/* The length of as much of a text as a message has room for, in whole characters. */
static int quoted_length(const char *text) {
    size_t length = strlen(text);
    if (length > LONGEST_QUOTATION)
        for (length = LONGEST_QUOTATION; length && (text[length] & 0xc0) == 0x80;)
            length--;
    return (int)length;
}

nonet_status nn_refuse_unread(const nonet_puzzle *puzzle, const char *consequence, nonet_error *error) {
    const nonet_unread *unread = nn_gravest_unread(puzzle);
    assert(unread);
    if (unread->kind == NONET_UNREAD_DIGIT)
        return nn_fail(error, NONET_EUNSUPPORTED, "%s", unread->text);
    char others[40] = "";
    if (puzzle->extras->unread_count > 1)
        snprintf(others, sizeof others, " (and %zu more)", puzzle->extras->unread_count - 1);
    const char *quote = unread->kind == NONET_UNREAD_SENTENCE ? "\"" : "";
    int length = quoted_length(unread->text);
    return nn_fail(error, NONET_EUNSUPPORTED, "nonet does not understand %s%.*s%s%s%s%s", quote, length,
                   unread->text, unread->text[length] ? "..." : "", quote, others, consequence);
}

/* ---- With the puzzle ---- */

nonet_status nn_copy_extras(const nonet_puzzle *from, nonet_puzzle *to) {
    const struct nn_extras *extras = from->extras;
    assert(!to->extras);
    if (!extras)
        return NONET_OK;
    nonet_status status = nn_store_solution(to, extras->solution);
    for (int kind = 0; !status && kind < NN_TEXT_KINDS; kind++)
        status = nonet_puzzle_set_text(to, (nonet_text_kind)kind, extras->texts[kind]);
    for (size_t i = 0; !status && i < extras->drawing_count; i++)
        status = nn_add_drawing(to, extras->drawings[i]);
    for (size_t i = 0; !status && i < extras->unread_count; i++) {
        const nonet_unread *unread = &extras->unread[i];
        status = nn_add_unread(to, unread->kind, unread->looks_like_rule, "%s", unread->text);
    }
    if (extras->accepted)
        nonet_puzzle_accept_reading(to);
    return status;
}

void nn_free_extras(struct nn_extras *extras) {
    if (!extras)
        return;
    for (int kind = 0; kind < NN_TEXT_KINDS; kind++)
        free(extras->texts[kind]);
    for (size_t i = 0; i < extras->drawing_count; i++)
        free((void *)extras->drawings[i].format);
    for (size_t i = 0; i < extras->unread_count; i++)
        free((void *)extras->unread[i].text);
    free(extras->drawings);
    free(extras->unread);
    free(extras);
}
