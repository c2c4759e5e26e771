/* The network knows more signs than any one grid uses. Some are alike, such as 0, O and D, or 8 and B, so a
 * cell is read only once the whole grid has shown which are in use. */
#include "vision/alphabet.h"
#include "base/array.h"

/* How much less likely a sign is for being none of the grid's. */
static const float FOREIGN = 0.02F;

struct nn_alphabet {
    const char *symbols;
    int first; /* The sign of the digit 1. */
    int nine;  /* The digit whose sign is 9, after which the letters come; or 0 if the signs simply count on. */
    int fewest; /* Digits that a grid has, if it is written so. */
};

/* The first wins a tie. Numbers above 9 are written out as letters. */
static const struct nn_alphabet alphabets[] = {{"123456789ABCDEFG", 1, 9, 4},
                                               {"123456789ABCDEFG", 1, 0, 10},
                                               {"0123456789ABCDEF", NN_SIGN_ZERO, 10, 10},
                                               {"ABCDEFGHIJKLMNOP", NN_SIGN_A, 0, 4}};

static int sign_of(const struct nn_alphabet *alphabet, int digit) {
    if (digit <= 1)
        return digit ? alphabet->first : 0;
    if (!alphabet->nine)
        return alphabet->first + digit - 1;
    return digit <= alphabet->nine ? digit + 9 - alphabet->nine : NN_SIGN_A + digit - alphabet->nine - 1;
}

/* The chance that the cell is empty or shows one of the digits. */
static float share_of(const struct nn_alphabet *alphabet, int digits, const struct nn_look *look) {
    float share = 0;
    for (int digit = 0; digit <= digits; digit++)
        share += look->signs[sign_of(alphabet, digit)];
    return nn_least(share, 1);
}

const struct nn_alphabet *nn_choose_alphabet(const struct nn_look *looks, int count, int digits) {
    const struct nn_alphabet *best = alphabets;
    float highest = -INFINITY;
    for (const struct nn_alphabet *alphabet = alphabets; alphabet < alphabets + COUNT_OF(alphabets);
         alphabet++) {
        if (digits < alphabet->fewest)
            continue;
        float likelihood = 0;
        for (const struct nn_look *look = looks; look < looks + count; look++)
            likelihood += logf(share_of(alphabet, digits, look) + FOREIGN);
        if (likelihood > highest + 1) {
            highest = likelihood;
            best = alphabet;
        }
    }
    return best;
}

const char *nn_symbols_of(const struct nn_alphabet *alphabet) { return alphabet->symbols; }

void nn_spell(const struct nn_alphabet *alphabet, int digits, const struct nn_look *look,
              struct nn_cell_reading *seen) {
    float share = share_of(alphabet, digits, look);
    seen->digit = 0;
    for (int digit = 0; digit <= digits; digit++) {
        seen->chances[digit] = look->signs[sign_of(alphabet, digit)] / share;
        if (seen->chances[digit] > seen->chances[seen->digit])
            seen->digit = (uint8_t)digit;
    }
    seen->strange = 1 - (1 - look->strange) * share / (share + FOREIGN * (1 - share));
    seen->written = look->written;
    /* The network knows the places of nine pencil marks, and other sizes have other places. */
    seen->notes = digits == 9 ? look->notes : 0;
}

float nn_oddness(const struct nn_look *look, int digits) {
    int usual = digits > 9 ? NN_SIGN_A + 6 : 9; /* The last sign that such grids mostly have. */
    float total = 0, most = 0;
    for (int sign = 0; sign < NN_SIGNS; sign++) {
        float chance = look->signs[sign] * (sign <= usual ? 1 : FOREIGN);
        total += chance;
        most = nn_most(most, chance);
    }
    return 1 - (1 - look->strange) * most / total;
}
