/* Sentences about cells, digits and houses, in the puzzle's symbols. */
#include "logic/phrases.h"
#include "base/array.h"
#include "core/rules/rule.h"
#include "core/rules/sentence.h"

#include <assert.h>
#include <string.h>

struct writer {
    struct workspace *workspace;
    words *text;
};

static void put_bytes(struct writer out, const char *bytes, size_t length) {
    if (!RESERVE(out.workspace, *out.text, out.text->count + length + 1))
        return;
    memcpy(out.text->at + out.text->count, bytes, length);
    out.text->count += length;
    out.text->at[out.text->count] = '\0';
}

static void put(struct writer out, const char *string) { put_bytes(out, string, strlen(string)); }

/* With a capital, if it starts a sentence, which may follow the number of its line. */
static void put_word(struct writer out, const char *word) {
    size_t start = out.text->count;
    bool starts_sentence = start == 0 || (start >= 2 && strchr(".]", out.text->at[start - 2]));
    put(out, word);
    if (starts_sentence && out.text->count > start)
        out.text->at[start] += 'A' - 'a';
}

static void put_number(struct writer out, int number) {
    if (number >= 10)
        put_number(out, number / 10);
    char last = (char)('0' + number % 10);
    put_bytes(out, &last, 1);
}

static void put_count(struct writer out, int count) {
    static const char *const names[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    if (count < (int)COUNT_OF(names))
        put_word(out, names[count]);
    else
        put_number(out, count);
}

static void put_digit(struct writer out, int digit) {
    const nonet_puzzle *puzzle = out.workspace->puzzle;
    assert(digit >= 1 && digit <= puzzle->geometry.digits);
    put_bytes(out, &puzzle->symbols[digit - 1], 1);
}

static void put_cell(struct writer out, int cell) {
    put(out, nn_name_cell(&out.workspace->puzzle->geometry, cell).text);
}

/* What follows an item of a list, when `left` more are to come. */
static void put_joint(struct writer out, int left, const char *last) {
    if (left)
        put(out, left == 1 ? last : ", ");
}

static void put_digits(struct writer out, nn_digits digits, const char *last) {
    int left = bit_count(digits);
    EACH_DIGIT(digit, digits) {
        put_digit(out, digit);
        put_joint(out, --left, last);
    }
}

static void put_cells(struct writer out, cell_set cells, const char *last) {
    int left = cell_count(cells);
    EACH_CELL(cell, cells) {
        put_cell(out, cell);
        put_joint(out, --left, last);
    }
}

static void put_cell_array(struct writer out, const int *cells, int count, const char *last) {
    for (int i = 0; i < count; i++) {
        put_cell(out, cells[i]);
        put_joint(out, count - 1 - i, last);
    }
}

/* The lowest run of the digits, if it is long enough to be told as a range, or else the lowest digit. */
static nn_digits first_range(nn_digits digits) {
    nn_digits lowest = digits & -digits, run = digits & ~(digits + lowest);
    return bit_count(run) > 3 ? run : lowest;
}

static int count_ranges(nn_digits digits) {
    int count = 0;
    for (; digits; digits &= ~first_range(digits))
        count++;
    return count;
}

static void put_ranges(struct writer out, nn_digits digits) {
    for (int left = count_ranges(digits); left; digits &= ~first_range(digits)) {
        put_digit(out, nn_lowest_digit(digits));
        if (several_bits(first_range(digits))) {
            put(out, " to ");
            put_digit(out, nn_highest_digit(first_range(digits)));
        }
        put_joint(out, --left, " or ");
    }
}

static void put_sum(struct writer out, nn_digits digits) {
    EACH_DIGIT(digit, digits) {
        put(out, digit == nn_lowest_digit(digits) ? "" : "+");
        put_number(out, digit);
    }
}

static void put_clue(struct writer out, int clue) {
    const nonet_puzzle *puzzle = out.workspace->puzzle;
    put_word(out, nn_name_clue(puzzle, &puzzle->clues[clue]).text);
}

static void put_places(struct writer out, int house, nn_digits places) {
    int left = bit_count(places);
    EACH_BIT(place, places) {
        put_cell(out, out.workspace->layout->houses[house].cells[place]);
        put_joint(out, --left, " and ");
    }
}

/* Whether the house is just the rectangle from its first cell to its last. */
static bool is_block(const struct nn_geometry *geometry, const struct house *house) {
    nonet_place first = nn_place_of(geometry, house->cells[0]);
    int width = nn_place_of(geometry, house->cells[geometry->digits - 1]).column - first.column + 1;
    if (width < 1 || geometry->digits % width)
        return false;
    for (int i = 0; i < geometry->digits; i++)
        if (house->cells[i] != nn_cell_at(geometry, first.row + i / width, first.column + i % width))
            return false;
    return true;
}

/* A further unit has no number. Its ends tell a diagonal or a block; any other needs all its cells. */
static void put_house(struct writer out, int index) {
    const struct layout *layout = out.workspace->layout;
    const struct house *house = &layout->houses[index];
    if (house->kind != FURTHER) {
        put_word(out, nn_name_unit(out.workspace->puzzle, house->unit).text);
        return;
    }
    bool is_diagonal = house->unit->rule->depiction.sign == NN_SHOW_DIAGONALS;
    put_word(out, "the ");
    put(out, nn_unit_noun(house->unit->rule));
    if (is_diagonal || is_block(&out.workspace->puzzle->geometry, house)) {
        put(out, " from ");
        put_cell(out, house->cells[0]);
        put(out, " to ");
        put_cell(out, house->cells[layout->digits - 1]);
    } else {
        put(out, " (");
        put_places(out, index, nn_all_digits(layout->digits));
        put(out, ")");
    }
}

static const char *plural_of(const struct layout *layout, enum house_kind kind) {
    if (kind == BOX)
        return layout->is_jigsaw ? "regions " : "boxes ";
    return kind == ROW ? "rows " : "columns ";
}

/* "rows 2 and 7" if they are of one kind in the only grid, or else each in full, as the boxes of a fish are. */
static void put_houses(struct writer out, int first, uint32_t houses) {
    const struct layout *layout = out.workspace->layout;
    enum house_kind kind = layout->houses[first + first_bit(houses)].kind;
    int left = bit_count(houses);
    bool alike =
        left > 1 && layout->grid_count == 1 && kind != FURTHER && (kind != BOX || layout->scope != NN_CLASSIC);
    EACH_BIT(house, houses)
        alike &= layout->houses[first + house].kind == kind;
    if (alike)
        put_word(out, plural_of(layout, kind));
    EACH_BIT(house, houses) {
        if (alike)
            put_number(out, layout->houses[first + house].unit->unit_number + 1);
        else
            put_house(out, first + house);
        put_joint(out, --left, " and ");
    }
}

void nn_vwrite_words(struct workspace *workspace, words *text, const char *format, va_list arguments) {
    struct writer out = {workspace, text};
    for (;; format += 2) {
        size_t length = strcspn(format, "%");
        put_bytes(out, format, length);
        format += length;
        if (!*format)
            return;
        char letter = format[1];
        int house = letter == 'P' || letter == 'L' ? va_arg(arguments, int) : 0;
        const int *cells = letter == 'A' || letter == 'X' ? va_arg(arguments, const int *) : NULL;
        switch (letter) {
        case 's': put(out, va_arg(arguments, const char *)); break;
        case 'n': put_number(out, va_arg(arguments, int)); break;
        case 'w': put_count(out, va_arg(arguments, int)); break;
        case 'd': put_digit(out, va_arg(arguments, int)); break;
        case 'D': put_digits(out, va_arg(arguments, nn_digits), " and "); break;
        case 'O': put_digits(out, va_arg(arguments, nn_digits), " or "); break;
        case 'c': put_cell(out, va_arg(arguments, int)); break;
        case 'C': put_cells(out, va_arg(arguments, cell_set), " and "); break;
        case 'E': put_cells(out, va_arg(arguments, cell_set), " or "); break;
        case 'R': put_ranges(out, va_arg(arguments, nn_digits)); break;
        case '+': put_sum(out, va_arg(arguments, nn_digits)); break;
        case 'A': put_cell_array(out, cells, va_arg(arguments, int), " and "); break;
        case 'X': put_cell_array(out, cells, va_arg(arguments, int), " or "); break;
        case 'K': put_clue(out, va_arg(arguments, int)); break;
        case 'h': put_house(out, va_arg(arguments, int)); break;
        case 'P': put_places(out, house, va_arg(arguments, nn_digits)); break;
        case 'H':
        case 'L': put_houses(out, house, va_arg(arguments, uint32_t)); break;
        default: assert(!"an unknown directive");
        }
    }
}

void nn_write_words(struct workspace *workspace, words *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    nn_vwrite_words(workspace, text, format, arguments);
    va_end(arguments);
}

/* ---- Effects: cells that lose or get the same digits share a clause ---- */

static int count_alike(const struct nn_effect *effects, size_t count, const struct nn_effect *model) {
    int alike = 0;
    for (size_t i = 0; i < count; i++)
        alike += effects[i].digits == model->digits;
    return alike;
}

/* In an effect that is only there to be worded: its digits are those that the cell keeps. */
static const nn_digits kept_flag = (nn_digits)1 << 31;

static void put_clauses(struct writer out, const struct nn_effect *effects, size_t count, bool has_ranges) {
    int clauses = 0;
    for (size_t i = 0; i < count; i++)
        clauses += !count_alike(effects, i, &effects[i]);
    for (size_t i = 0; i < count; i++) {
        if (count_alike(effects, i, &effects[i]))
            continue;
        int cells = count_alike(effects, count, &effects[i]), left = cells;
        for (size_t j = i; j < count; j++)
            if (effects[j].digits == effects[i].digits) {
                put_cell(out, effects[j].cell);
                put_joint(out, --left, " and ");
            }
        if (effects[i].places)
            put(out, cells > 1 ? " are " : " is ");
        else
            put(out, effects[i].digits & kept_flag ? " can only be " : " cannot be ");
        if (has_ranges)
            put_ranges(out, effects[i].digits & ~kept_flag);
        else
            put_digits(out, effects[i].digits, " or ");
        put_joint(out, --clauses, ", and ");
    }
}

void nn_word_effects(struct workspace *workspace, words *text, const struct nn_effect *effects, size_t count) {
    put_clauses((struct writer){workspace, text}, effects, count, false);
}

void nn_word_briefly(struct workspace *workspace, words *text, const struct nn_effect *effects, size_t count,
                     const nn_digits *before) {
    enum { FEW_CANDIDATES = 4 };
    if (count == 1 && effects->places && several_bits(before[effects->cell]) &&
        bit_count(before[effects->cell]) <= FEW_CANDIDATES) {
        nn_write_words(workspace, text, "%c (%O) is %D", effects->cell, before[effects->cell], effects->digits);
        return;
    }
    struct nn_effect brief[NN_MAX_CELLS];
    for (size_t i = 0; i < count; i++) {
        brief[i] = effects[i];
        nn_digits kept = before[effects[i].cell] & ~effects[i].digits;
        if (!effects[i].places && several_bits(effects[i].digits) && kept &&
            bit_count(kept) <= bit_count(effects[i].digits))
            brief[i].digits = kept | kept_flag;
    }
    if (count)
        put_clauses((struct writer){workspace, text}, brief, count, true);
}

void nn_word_nudge(struct workspace *workspace, words *text, const struct deduction *deduction) {
    struct writer out = {workspace, text};
    put(out, "Look at ");
    if (deduction->focus >= 0) {
        put_cell(out, deduction->focus);
    } else if (deduction->houses.count) {
        for (int i = 0; i < deduction->focus_count && i < (int)deduction->houses.count; i++) {
            put_house(out, deduction->houses.at[i]);
            put_joint(out, deduction->focus_count - 1 - i, " and ");
        }
    } else if (deduction->clues.count) {
        put_clue(out, deduction->clues.at[0]);
    } else if (deduction->effects.count) {
        put(out, "the places left for ");
        put_digits(out, deduction->effects.at->digits, " and ");
    }
    put(out, ".");
}
