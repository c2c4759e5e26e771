/* Complaining about the values of a JSON document, and adding the clues that they state. */
#include "format/json/reading.h"
#include "base/array.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool nn_fault(const struct nn_json_reading *in, const struct nn_value *value, nonet_status status,
              const char *format, ...) {
    nonet_error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    return nn_accept_at(in, value, status, &error);
}

bool nn_unexpected(const struct nn_json_reading *in, const struct nn_value *value, const char *format, ...) {
    char expected[80];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(expected, sizeof expected, format, arguments);
    va_end(arguments);
    return nn_fault(in, value, NONET_ESYNTAX, "found '%.*s'; expected %s", NN_QUOTED(nn_text_of(value)),
                    expected);
}

bool nn_expect(const struct nn_json_reading *in, const struct nn_value *value, enum nn_value_type type) {
    return value->type == type || nn_unexpected(in, value, "%s", type == NN_ARRAY ? "a list" : "an object");
}

bool nn_accept_at(const struct nn_json_reading *in, const struct nn_value *value, nonet_status status,
                  const nonet_error *error) {
    return !status || nn_accept_clue(in->reader, nn_text_of(value), status, error);
}

static bool is_display_key(struct nn_span name) {
    static const char *const parts[] = {"color", "colour",  "font",    "width",
                                        "style", "opacity", "outline", "border"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (nn_find(name, parts[i]))
            return true;
    return nn_is_one_of(name,
                        "c basec linec textc fill stroke background height size thickness radius angle rounded "
                        "layer target hidden highlight selected id uuid name title comment note "
                        "fromconstraint isnewconstraint fromrangsksolver");
}

bool nn_check_clue_keys(const struct nn_json_reading *in, const struct nn_value *clue, const char *rule,
                        const char *known_keys) {
    NN_FOR_EACH_KEY(key, clue) {
        struct nn_span name = nn_text_of(key);
        if (nn_is_one_of(name, known_keys) || is_display_key(name))
            continue;
        /* SudokuPad says of each cage whether its digits differ, so there it is false that matters. */
        bool is_about_repeats = nn_is_one_of(name, "unique") &&
                                nn_is_one_of(nn_span_of(rule, strlen(rule)), "cage killercage extraregion");
        if (is_about_repeats ? nn_is_word(key + 1, "false") : nn_is_filled(key + 1))
            return nn_fault(in, key, NONET_EUNSUPPORTED,
                            "\"%.*s\" is not supported in this %s, whose keys are: %s", NN_QUOTED(name), rule,
                            known_keys);
    }
    return true;
}

bool nn_add_clue_at(const struct nn_json_reading *in, const struct nn_value *value, const char *rule,
                    const struct nn_clue_draft *draft) {
    nonet_error error;
    return nn_accept_at(in, value,
                        draft ? nn_add_draft(in->puzzle, rule, draft, &error)
                              : nonet_puzzle_add_rule(in->puzzle, rule, NULL, 0, NULL, 0, &error),
                        &error);
}
