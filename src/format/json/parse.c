/* From text to the values of a JSON document: jsmn cuts it into tokens, and the rest is done here. */
#include "base/array.h"
#include "base/utf8.h"
#include "format/json/document.h"
#include "format/numbers.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS
#include <jsmn.h>

/* ---- Whether it is well formed ----
 * Even when strict, jsmn takes commas and colons as hints, so that [1 2], [1,,2] and {"a"} pass, and any word
 * that starts like a number or a literal. Those checks are made here. A comma before a closing bracket is let
 * through, since it cannot change what is meant. */

static bool is_scalar(struct nn_span text) {
    if (nn_length(text) == 1) /* As nearly all the cells of a grid are. */
        return nn_is_digit(*text.at);
    if (nn_is_letter(*text.at))
        return nn_is_one_of(text, "true false null");
    nn_take_prefix(&text, "-");
    bool sound = nn_take_number(&text) >= 0 && (!nn_take_prefix(&text, ".") || nn_take_number(&text) >= 0);
    if (nn_take_prefix(&text, "e-") || nn_take_prefix(&text, "e+") || nn_take_prefix(&text, "e"))
        sound = sound && nn_take_number(&text) >= 0;
    return sound && nn_is_empty(text);
}

static const char *sign_before(const char *at) {
    while (nn_is_in(*--at, NN_SPACES)) {
    }
    return at;
}

/* With its quote, if it has one. */
static const char *start_of(const char *text, const jsmntok_t *token) {
    return text + token->start - (token->type == JSMN_STRING);
}

static bool is_well_placed(const char *text, const jsmntok_t *tokens, int index) {
    const jsmntok_t *token = &tokens[index];
    if (token->parent < 0)
        return !index;
    const jsmntok_t *parent = &tokens[token->parent];
    const char *sign = sign_before(start_of(text, token));
    bool is_first = token->parent == index - 1, is_key = parent->type == JSMN_OBJECT;
    if (token->type == JSMN_STRING || token->type == JSMN_PRIMITIVE ? token->size != is_key : is_key)
        return false;
    if (token->type == JSMN_PRIMITIVE &&
        !is_scalar(nn_span_of(text + token->start, (size_t)(token->end - token->start))))
        return false;
    if (parent->type == JSMN_STRING)
        return *sign == ':' && *sign_before(sign) == '"';
    return is_first ? sign == text + parent->start : *sign == ',' && !nn_is_in(*sign_before(sign), ",:");
}

static nonet_status fail_at(struct nn_span place, const char *message, nonet_error *error) {
    nn_fail(error, NONET_ESYNTAX, "%s", message);
    error->line = place.line;
    error->column = place.column;
    return NONET_ESYNTAX;
}

static nonet_status cut_into_tokens(struct nn_document *document, struct nn_span text, int *count,
                                    nonet_error *error) {
    jsmn_parser parser;
    jsmn_init(&parser);
    do { /* It goes on from where it stopped. */
        void *tokens = nn_grow(document->tokens, &document->token_capacity, (size_t)parser.toknext + 32,
                               sizeof(jsmntok_t));
        if (!tokens)
            return nn_out_of_memory(error);
        document->tokens = tokens;
        *count = jsmn_parse(&parser, text.at, nn_length(text), tokens, (unsigned)document->token_capacity);
    } while (*count == JSMN_ERROR_NOMEM);
    if (*count == JSMN_ERROR_PART)
        return fail_at(text, "this JSON is cut short; expected a closing quote or bracket", error);

    const jsmntok_t *tokens = document->tokens;
    const char *wrong = *count <= 0 || parser.pos < nn_length(text) ? text.at + parser.pos : NULL;
    for (int i = 0; !wrong && i < *count; i++)
        if (!is_well_placed(text.at, tokens, i))
            wrong = start_of(text.at, &tokens[i]);
    return wrong ? fail_at(nn_from(text, wrong), "this is not valid JSON", error) : NONET_OK;
}

/* ---- Escapes, which jsmn has checked but left as they were ---- */

static uint32_t take_hex(const char **at) {
    uint32_t code = 0;
    for (int i = 0; i < 4; i++)
        code = code * 16 + (uint32_t)nn_hex_value(*(*at)++);
    return code;
}

/* What follows "\u". Half a surrogate pair, and a NUL, become the replacement character. */
static uint32_t take_code(const char **at, const char *end) {
    enum { HIGH = 0xd800, LOW = 0xdc00, PAST = 0xe000 };
    uint32_t code = take_hex(at);
    if (code >= HIGH && code < LOW && end - *at >= 6 && !memcmp(*at, "\\u", 2)) {
        const char *next = *at + 2;
        uint32_t low = take_hex(&next);
        if (low >= LOW && low < PAST) {
            *at = next;
            return 0x10000 + ((code - HIGH) << 10) + (low - LOW);
        }
    }
    return !code || (code >= HIGH && code < PAST) ? NN_REPLACEMENT : code;
}

static char meaning_of_escape(char letter) {
    static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    const char *found = strchr(letters, letter);
    return (char)(found ? meanings[found - letters] : letter);
}

/* No string grows by being decoded, so room for the whole text is enough, and is never moved. */
static bool decode(struct nn_value *string, struct nn_text *decoded, size_t whole_length) {
    if (!decoded->length && !nn_text_room(decoded, whole_length))
        return false;
    char *start = decoded->bytes + decoded->length, *out = start;
    for (const char *at = string->bytes, *end = at + string->length; at < end;) {
        bool is_escape = *at == '\\';
        at += is_escape;
        char c = *at++;
        if (is_escape && c == 'u')
            out = nn_write_utf8(out, take_code(&at, end));
        else
            *out++ = (char)(is_escape ? meaning_of_escape(c) : c);
    }
    string->bytes = start;
    string->length = (uint32_t)(out - start);
    decoded->length += string->length;
    return true;
}

/* ---- Values ---- */

static enum nn_value_type type_of(const jsmntok_t *token) {
    if (token->type == JSMN_STRING)
        return token->size ? NN_KEY : NN_STRING;
    return token->type == JSMN_OBJECT ? NN_OBJECT : token->type == JSMN_ARRAY ? NN_ARRAY : NN_SCALAR;
}

static bool make_values(struct nn_document *document, struct nn_span text, int count) {
    const jsmntok_t *tokens = document->tokens;
    struct nn_span place = text;
    for (int i = 0; i < count; i++) {
        const jsmntok_t *token = &tokens[i];
        struct nn_value *value = &document->values[i];
        place = nn_from(place, text.at + token->start);
        *value = (struct nn_value){.bytes = place.at,
                                   .length = (uint32_t)(token->end - token->start),
                                   .line = place.line,
                                   .column = (uint32_t)place.column,
                                   .extent = 1,
                                   .count = token->type == JSMN_STRING ? 0 : token->size,
                                   .type = type_of(token)};
        if (token->type == JSMN_STRING && memchr(value->bytes, '\\', value->length) &&
            !decode(value, &document->decoded, nn_length(text)))
            return false;
    }
    /* To jsmn a member's value is inside its key, but here both are inside the object. */
    for (int i = count - 1; i > 0; i--) {
        int parent = tokens[i].parent;
        if (document->values[parent].type == NN_KEY)
            parent = tokens[parent].parent;
        document->values[parent].extent += document->values[i].extent;
    }
    return true;
}

nonet_status nn_parse_json(struct nn_document *document, struct nn_span text, nonet_error *error) {
    assert(error && nn_length(text) < 1U << 28);
    int count = 0;
    nonet_status status = cut_into_tokens(document, text, &count, error);
    if (status)
        return status;
    struct nn_value *values =
        nn_grow(document->values, &document->value_capacity, (size_t)count, sizeof *values);
    if (!values)
        return nn_out_of_memory(error);
    document->values = values;
    document->decoded.length = 0;
    return make_values(document, text, count) ? NONET_OK : nn_out_of_memory(error);
}

void nn_place_document(struct nn_document *document, struct nn_span place) {
    for (uint32_t i = 0; i < document->values->extent; i++) {
        document->values[i].line = place.line;
        document->values[i].column = (uint32_t)place.column;
    }
}

void nn_document_free(struct nn_document *document) {
    free(document->values);
    free(document->tokens);
    nn_text_free(&document->decoded);
}
