/* A growing buffer, and the ways to put a user's text in it safely. */
#include "base/text.h"
#include "base/array.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void nn_text_free(struct nn_text *text) {
    free(text->bytes);
    *text = (struct nn_text){0};
}

char *nn_text_room(struct nn_text *text, size_t count) {
    if (nn_text_has_room(text, count))
        return text->bytes + text->length;
    char *bytes = NULL;
    if (!text->out_of_memory && count <= SIZE_MAX - text->length)
        bytes = nn_grow(text->bytes, &text->capacity, text->length + count, 1);
    if (!bytes) {
        text->out_of_memory = true;
        return NULL;
    }
    text->bytes = bytes;
    return bytes + text->length;
}

void nn_put_bytes(struct nn_text *text, const void *bytes, size_t count) {
    char *room = count ? nn_text_room(text, count) : NULL;
    if (room) {
        memcpy(room, bytes, count);
        text->length += count;
    }
}

void nn_put(struct nn_text *text, const char *string) { nn_put_bytes(text, string, strlen(string)); }

void nn_put_char(struct nn_text *text, char character) {
    if (nn_text_has_room(text, 1))
        text->bytes[text->length++] = character;
    else
        nn_put_bytes(text, &character, 1);
}

void nn_put_repeated(struct nn_text *text, char character, int count) {
    char *room = count > 0 ? nn_text_room(text, (size_t)count) : NULL;
    if (room) {
        memset(room, character, (size_t)count);
        text->length += (size_t)count;
    }
}

void nn_put_number(struct nn_text *text, uint64_t number) {
    static const char pairs[] = "00010203040506070809101112131415161718192021222324"
                                "25262728293031323334353637383940414243444546474849"
                                "50515253545556575859606162636465666768697071727374"
                                "75767778798081828384858687888990919293949596979899";
    size_t length = 1;
    for (uint64_t power = 1; power <= number / 10; power *= 10)
        length++;
    if (!nn_text_has_room(text, length) && !nn_text_room(text, length))
        return;
    text->length += length;
    char *end = text->bytes + text->length;
    for (; number >= 100; number /= 100) /* Each division waits for the last, so two digits share one. */
        memcpy(end -= 2, pairs + 2 * (number % 100), 2);
    if (number >= 10)
        memcpy(end - 2, pairs + 2 * number, 2);
    else
        end[-1] = (char)('0' + number);
}

void nn_put_format(struct nn_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = length > 0 ? nn_text_room(text, (size_t)length + 1) : NULL;
    if (!room)
        return;
    va_start(arguments, format);
    text->length += (size_t)vsnprintf(room, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

/* Puts the first character of `string`, or '?' for its first byte, and returns the rest. */
static const char *put_character(struct nn_text *text, const char *string) {
    size_t length = nn_printable_length(string);
    if (!length) {
        nn_put_char(text, '?');
        return string + 1;
    }
    nn_put_bytes(text, string, length);
    return string + length;
}

void nn_put_printable(struct nn_text *text, const char *string) {
    while (*string)
        string = put_character(text, string);
}

static bool is_plain_in_json(char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; }

/* False if the character needs none. */
static bool put_json_escape(struct nn_text *text, char character) {
    static const char characters[] = "\"\\\n\t\r", letters[] = "\"\\ntr";
    const char *known = strchr(characters, character);
    bool is_control = (unsigned char)character < ' ' || character == '\x7f';
    if (known)
        nn_put_bytes(text, (char[]){'\\', letters[known - characters]}, 2);
    else if (is_control)
        nn_put_format(text, "\\u%04x", (unsigned)character);
    return known || is_control;
}

void nn_put_json_string(struct nn_text *text, const char *string) {
    nn_put_char(text, '"');
    while (*string) {
        size_t plain = 0;
        while (is_plain_in_json(string[plain]))
            plain++;
        nn_put_bytes(text, string, plain);
        string += plain;
        if (!*string)
            break;
        if (put_json_escape(text, *string))
            string++;
        else
            string = put_character(text, string);
    }
    nn_put_char(text, '"');
}

void nn_put_csv_field(struct nn_text *text, const char *string) {
    /* Some spreadsheets split at semicolons, and some skip spaces before they look for a formula. */
    const char *quote = strpbrk(string, ",;\"") ? "\"" : "";
    char first = string[strspn(string, " ")];
    nn_put(text, quote);
    if (first && strchr("=+-@", first))
        nn_put_char(text, '\'');
    while (*string) {
        if (*string == '"')
            nn_put_char(text, '"');
        string = put_character(text, string);
    }
    nn_put(text, quote);
}
