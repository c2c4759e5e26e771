#include "format/apps/sudokupad/colours.h"
#include "base/array.h"

#include <stdlib.h>
#include <string.h>

/* Setters call one magenta both pink and purple, so the ranges of hue, in degrees, overlap. A grey has none. */
static const struct name {
    const char *word;
    nn_pad_colour typical;
    int first_hue, last_hue;
} names[] = {
    {"white", 0xffffff, 0, 0},      {"grey", 0xb0b0b0, 0, 0},     {"black", 0x000000, 0, 0},
    {"red", 0xf03030, 345, 375},    {"orange", 0xffa040, 15, 45}, {"peach", 0xffccaa, 10, 40},
    {"brown", 0x8b5a2b, 10, 45},    {"yellow", 0xf0d040, 40, 68}, {"green", 0x60d060, 70, 165},
    {"teal", 0x40c8b8, 155, 195},   {"blue", 0x40a8ff, 185, 255}, {"lavender", 0xc8b0f8, 240, 295},
    {"purple", 0xb050e0, 255, 310}, {"pink", 0xff90d8, 290, 360},
};

static const struct name *find_name(struct nn_span word) {
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (nn_is_one_of(word, names[i].word))
            return &names[i];
    return NULL;
}

static int channel(nn_pad_colour colour, int index) { return (int)(colour >> (16 - 8 * index) & 0xff); }

/* ---- Reading ---- */

static int hex_value(char digit) { return nn_is_digit(digit) ? digit - '0' : nn_lower(digit) - 'a' + 10; }

static nn_pad_colour parse_hex(struct nn_span digits) {
    size_t width = nn_length(digits) > 4 ? 2 : 1;
    int parts[4] = {[3] = 0xff};
    for (size_t i = 0; i < nn_length(digits) / width; i++)
        parts[i] = 16 * hex_value(digits.at[i * width]) + hex_value(digits.at[i * width + width - 1]);
    nn_pad_colour colour = 0;
    for (int i = 0; i < 3; i++)
        colour = colour << 8 | (nn_pad_colour)(0xff - (0xff - parts[i]) * parts[3] / 0xff);
    return colour;
}

nn_pad_colour nn_parse_colour(struct nn_span text) {
    if (nn_is_empty(text) || nn_is_one_of(text, "none transparent null"))
        return NN_BLANK;
    nn_take_prefix(&text, "#");
    size_t length = nn_length(text);
    if ((length == 3 || length == 4 || length == 6 || length == 8) &&
        nn_is_made_of(text, "0123456789abcdefABCDEF"))
        return parse_hex(text);
    const struct name *name = find_name(text);
    return name ? name->typical : 0x808080; /* Whatever it is, it can be seen. */
}

/* ---- Comparing ---- */

struct look {
    int hue;               /* In degrees. */
    int chroma, lightness; /* From 0 to 255. */
};

static struct look look_of(nn_pad_colour colour) {
    int highest = 0, least = 0xff;
    for (int i = 0; i < 3; i++) {
        highest = channel(colour, i) > channel(colour, highest) ? i : highest;
        least = channel(colour, i) < least ? channel(colour, i) : least;
    }
    int chroma = channel(colour, highest) - least;
    int lean = channel(colour, (highest + 1) % 3) - channel(colour, (highest + 2) % 3);
    return (struct look){chroma ? (360 + 120 * highest + 60 * lean / chroma) % 360 : 0, chroma,
                         least + chroma / 2};
}

bool nn_is_blank(nn_pad_colour colour) { return look_of(colour).lightness >= 250; }
bool nn_is_dark(nn_pad_colour colour) { return look_of(colour).lightness < 110 && look_of(colour).chroma < 60; }

bool nn_are_alike(nn_pad_colour a, nn_pad_colour b) {
    for (int i = 0; i < 3; i++)
        if (abs(channel(a, i) - channel(b, i)) > 40)
            return false;
    return nn_is_blank(a) == nn_is_blank(b);
}

static int degrees_between(int a, int b) { return 180 - abs(abs(a - b) % 360 - 180); }

int nn_misfit(nn_pad_colour colour, const char *word, int shade) {
    enum { GREYISH = 24, MOST_STRAY = 25 };
    const struct name *name = find_name(nn_span_of(word, strlen(word)));
    if (!name)
        return NN_MISNAMED;
    struct look look = look_of(colour), typical = look_of(name->typical);
    int by_lightness = abs(look.lightness - typical.lightness - 50 * shade) / 6;
    if (!typical.chroma)
        return look.chroma <= 2 * GREYISH && by_lightness < 22 ? by_lightness + look.chroma / 2 : NN_MISNAMED;
    int middle = (name->first_hue + name->last_hue) / 2;
    int stray = degrees_between(look.hue, middle) - (middle - name->first_hue);
    if (look.chroma < GREYISH || stray > MOST_STRAY)
        return NN_MISNAMED;
    return by_lightness + degrees_between(look.hue, typical.hue) / 3 + (stray > 0 ? 2 * stray : 0);
}
