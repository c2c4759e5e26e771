/* Tries each renaming against the rules, so that none of them need say which symmetries it has. */
#include "solve/renaming.h"
#include "core/verify.h"

static bool solves(const struct nn_model *model, const nn_digits *allowed, const uint8_t *digits,
                   const uint8_t *names, uint8_t *renamed) {
    for (int cell = 0; cell < model->cell_count; cell++) {
        renamed[cell] = names[digits[cell]];
        if (!(allowed[cell] & nn_digit(renamed[cell])))
            return false;
    }
    return !nn_find_broken(model, renamed);
}

void nn_find_renamings(const struct nn_model *model, const nn_digits *allowed, const uint8_t *digits,
                       bool (*found)(void *context, const uint8_t *digits), void *context) {
    uint8_t same[NONET_MAX_SIZE + 1] = {0}, reversed[NONET_MAX_SIZE + 1] = {0}, renamed[NN_MAX_CELLS];
    for (int digit = 1; digit <= model->digits; digit++)
        same[digit] = reversed[model->digits + 1 - digit] = (uint8_t)digit;
    bool is_wanted = !solves(model, allowed, digits, reversed, renamed) || found(context, renamed);
    for (uint8_t a = 1; a <= model->digits; a++)
        for (uint8_t b = 1; b < a && is_wanted; b++) {
            same[a] = b;
            same[b] = a;
            is_wanted = !solves(model, allowed, digits, same, renamed) || found(context, renamed);
            same[a] = a;
            same[b] = b;
        }
}
