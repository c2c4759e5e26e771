/* Rules about the clue's own cells, which are judged once those are filled. */
#include "base/array.h"
#include "support/statements.h"

#include <regex.h>
#include <stdlib.h>

static int sum_of(const struct view *view, int from, int to) {
    int sum = 0;
    while (from < to)
        sum += view->digits[from++];
    return sum;
}

static int uses_of(const struct view *view, int digit) {
    int uses = 0;
    for (int i = 0; i < view->count; i++)
        uses += view->digits[i] == digit;
    return uses;
}

static int listings_of(const struct nn_clue *clue, int digit) {
    int listings = 0;
    for (int i = 0; i < clue->value_count; i++)
        listings += clue->values[i] == digit;
    return listings;
}

static bool is_value_if_any(const struct view *view, int number) {
    return value_or(view->clue, number) == number;
}

static bool keep_digits(const struct view *view) { return listings_of(view->clue, view->digits[0]) > 0; }
static bool keep_odd(const struct view *view) { return view->digits[0] % 2 == 1; }
static bool keep_even(const struct view *view) { return view->digits[0] % 2 == 0; }
static bool keep_sum(const struct view *view) { return is_value_if_any(view, sum_of(view, 0, view->count)); }

static bool keep_difference(const struct view *view) {
    return abs(view->digits[0] - view->digits[1]) == value_or(view->clue, 1);
}

static bool keep_ratio(const struct view *view) {
    int ratio = value_or(view->clue, 2);
    return view->digits[0] == ratio * view->digits[1] || view->digits[1] == ratio * view->digits[0];
}

/* A cell that a path visits again does not repeat itself. */
static bool keep_distinct(const struct view *view) {
    for (int i = 0; i < view->count; i++)
        for (int j = 0; j < i; j++)
            if (view->digits[i] == view->digits[j] && view->clue->cells[i] != view->clue->cells[j])
                return false;
    return true;
}

static bool keep_cage(const struct view *view) {
    return keep_distinct(view) && (!value_or(view->clue, 0) || keep_sum(view));
}

static bool keep_quadruple(const struct view *view) {
    for (int digit = 1; digit <= view->puzzle->geometry.digits; digit++)
        if (uses_of(view, digit) < listings_of(view->clue, digit))
            return false;
    return true;
}

static bool keep_clone(const struct view *view) {
    return !memcmp(view->digits, view->digits + view->count / 2, (size_t)view->count / 2);
}

static bool rises_by(const struct view *view, int least) {
    for (int i = 1; i < view->count; i++)
        if (view->digits[i] - view->digits[i - 1] < least)
            return false;
    return true;
}

static bool keep_thermometer(const struct view *view) { return rises_by(view, 1); }
static bool keep_slow_thermometer(const struct view *view) { return rises_by(view, 0); }

static bool keep_arrow(const struct view *view) {
    int bulb = value_or(view->clue, 1), number = 0;
    for (int i = 0; i < bulb; i++)
        number = number * 10 + view->digits[i];
    return number == sum_of(view, bulb, view->count);
}

static bool keep_double_arrow(const struct view *view) {
    return view->digits[0] + view->digits[view->count - 1] == sum_of(view, 1, view->count - 1);
}

static bool keep_palindrome(const struct view *view) {
    for (int i = 0; i < view->count; i++)
        if (view->digits[i] != view->digits[view->count - 1 - i])
            return false;
    return true;
}

static bool keep_between_line(const struct view *view) {
    for (int i = 1; i < view->count - 1; i++)
        if ((view->digits[i] - view->digits[0]) * (view->digits[view->count - 1] - view->digits[i]) <= 0)
            return false;
    return true;
}

static bool keep_renban(const struct view *view) {
    int runs = 0;
    for (int digit = 1; digit <= view->puzzle->geometry.digits; digit++)
        runs += uses_of(view, digit) && !uses_of(view, digit - 1);
    return runs == 1 && keep_distinct(view);
}

static bool keep_whispers(const struct view *view) {
    for (int i = 1; i < view->count; i++)
        if (abs(view->digits[i] - view->digits[i - 1]) <
            value_or(view->clue, (view->puzzle->geometry.digits + 1) / 2))
            return false;
    return true;
}

static bool keep_region_sum_line(const struct view *view) {
    const struct nn_cell *grid = view->puzzle->cells;
    const int *cells = view->clue->cells;
    int first_sum = 0;
    for (int start = 0, end = 1; end <= view->count; end++) {
        if (end < view->count && grid[cells[end]].region == grid[cells[start]].region)
            continue;
        int sum = sum_of(view, start, end);
        if (grid[cells[start]].region != NONET_NO_REGION) {
            if (first_sum && sum != first_sum)
                return false;
            first_sum = sum;
        }
        start = end;
    }
    return true;
}

/* Digits fall into three classes, which take turns after every `width` digits. */
static bool classes_alternate(const struct view *view, int width) {
    for (int i = 0; i < view->count; i++)
        for (int j = i + 1; j <= i + 2 && j < view->count; j++)
            if ((view->digits[i] - 1) / width % 3 == (view->digits[j] - 1) / width % 3)
                return false;
    return true;
}

static bool keep_entropic_line(const struct view *view) {
    return classes_alternate(view, view->puzzle->geometry.digits / 3);
}

static bool remainders_alternate(const struct view *view, int modulus) {
    for (int i = 0; i < view->count; i++)
        for (int j = i + 1; j < i + modulus && j < view->count; j++)
            if ((view->digits[i] - view->digits[j]) % modulus == 0)
                return false;
    return true;
}

static bool keep_modular_line(const struct view *view) {
    return remainders_alternate(view, value_or(view->clue, 3));
}
static bool keep_parity_line(const struct view *view) { return remainders_alternate(view, 2); }

static bool keep_zipper_line(const struct view *view) {
    int last = view->count - 1, middle = sum_of(view, last / 2, view->count / 2 + 1);
    for (int i = 0; i < view->count / 2; i++)
        if (view->digits[i] + view->digits[last - i] != middle)
            return false;
    return true;
}

static bool keep_sandwich(const struct view *view) {
    int crusts = 0, sum = 0;
    for (int i = 0; i < view->count; i++)
        if (view->digits[i] == 1 || view->digits[i] == view->puzzle->geometry.digits)
            crusts++;
        else if (crusts == 1)
            sum += view->digits[i];
    return is_value_if_any(view, sum);
}

static bool keep_x_sum(const struct view *view) {
    return is_value_if_any(view, sum_of(view, 0, view->digits[0]));
}

static bool keep_skyscraper(const struct view *view) {
    int seen = 0, tallest = 0;
    for (int i = 0; i < view->count; i++)
        if (view->digits[i] > tallest) {
            tallest = view->digits[i];
            seen++;
        }
    return is_value_if_any(view, seen);
}

static bool keep_hidden_skyscraper(const struct view *view) {
    int i = 1;
    while (i < view->count && view->digits[i] > view->digits[i - 1])
        i++;
    return is_value_if_any(view, i < view->count ? view->digits[i] : 0);
}

static bool keep_numbered_room(const struct view *view) {
    return is_value_if_any(view, view->digits[view->digits[0] - 1]);
}

static bool keep_outside_digits(const struct view *view) {
    const struct nn_geometry *geometry = &view->puzzle->geometry;
    const int *cells = view->clue->cells;
    for (int i = 0; i < view->count; i++)
        if (listings_of(view->clue, view->digits[i]) &&
            nn_box_of(geometry, cells[i]) != nn_box_of(geometry, *cells))
            return false;
    return true;
}

static bool keep_greater_than(const struct view *view) { return view->digits[0] > view->digits[1]; }

static bool keep_sum_cage(const struct view *view) {
    int sum = 0;
    for (int i = 0; i < view->count; i++)
        sum += view->digits[i] * (view->clue->value_count > 1 ? view->clue->values[1 + i] : 1);
    return sum == view->clue->values[0];
}

static bool keep_product_cage(const struct view *view) {
    double product = 1;
    for (int i = 0; i < view->count; i++)
        product *= view->digits[i];
    return product == view->clue->values[0];
}

static bool keep_lunchbox(const struct view *view) {
    int low = 0, high = 0;
    for (int i = 0; i < view->count; i++) {
        low = view->digits[i] < view->digits[low] ? i : low;
        high = view->digits[i] > view->digits[high] ? i : high;
    }
    return keep_distinct(view) &&
           sum_of(view, low + 1, high) + sum_of(view, high + 1, low) == view->clue->values[0];
}

static bool keep_counting_circles(const struct view *view) {
    for (int i = 0; i < view->count; i++)
        if (uses_of(view, view->digits[i]) != view->digits[i])
            return false;
    return true;
}

static bool keep_sequence_line(const struct view *view) {
    for (int i = 2; i < view->count; i++)
        if (view->digits[i] - view->digits[i - 1] != view->digits[1] - view->digits[0])
            return false;
    return true;
}

static bool keep_nabner(const struct view *view) {
    for (int i = 0; i < view->count; i++)
        if (uses_of(view, view->digits[i] + 1))
            return false;
    return keep_distinct(view);
}

static bool keep_lockout_line(const struct view *view) {
    int first = view->digits[0], last = view->digits[view->count - 1];
    int low = first < last ? first : last, high = first + last - low;
    for (int i = 1; i < view->count - 1; i++)
        if (view->digits[i] >= low && view->digits[i] <= high)
            return false;
    return high - low >= value_or(view->clue, view->puzzle->geometry.digits / 2);
}

static bool keep_sum_line(const struct view *view) {
    bool is_loop = view->count > 2 && view->clue->cells[0] == view->clue->cells[view->count - 1];
    int count = view->count - is_loop;
    for (int start = 0; start < (is_loop ? count : 1); start++) {
        int piece = 0;
        for (int i = 0; i < count; i++) {
            piece += view->digits[(start + i) % count];
            piece = piece == value_or(view->clue, 10) ? 0 : piece;
        }
        if (!piece)
            return true;
    }
    return false;
}

static bool is_listed_pair(const struct view *view, int first, int second) {
    int base = view->puzzle->geometry.digits < 10 ? 10 : 100;
    return listings_of(view->clue, base * view->digits[first] + view->digits[second]);
}

static bool keep_relation(const struct view *view) {
    for (int i = 1; i < view->count; i++)
        if (!is_listed_pair(view, i - 1, i))
            return false;
    return true;
}

static bool keep_all_pairs(const struct view *view) {
    for (int i = 0; i < view->count; i++)
        for (int j = 0; j < i; j++)
            if (!is_listed_pair(view, j, i))
                return false;
    return true;
}

/* The C library is the judge. */
static bool keep_regex(const struct view *view) {
    char pattern[NONET_MAX_CELLS + 5] = "^(", text[NN_MAX_CELLS + 1] = {0};
    for (int i = 0; i < view->clue->value_count; i++)
        pattern[2 + i] = (char)view->clue->values[i];
    memcpy(pattern + 2 + view->clue->value_count, ")$", 3);
    for (int i = 0; i < view->count; i++)
        text[i] = NONET_STANDARD_SYMBOLS[view->digits[i] - 1];
    regex_t compiled;
    assert_int_equal(regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB), 0);
    bool matches = !regexec(&compiled, text, 0, NULL, 0);
    regfree(&compiled);
    return matches;
}

const struct statement statements_of_clues[] = {
    {"digits", NULL, keep_digits},
    {"odd", NULL, keep_odd},
    {"even", NULL, keep_even},
    {"difference", NULL, keep_difference},
    {"ratio", NULL, keep_ratio},
    {"xv", NULL, keep_sum},
    {"extraregion", NULL, keep_distinct},
    {"killercage", NULL, keep_cage},
    {"quadruple", NULL, keep_quadruple},
    {"clone", NULL, keep_clone},
    {"thermometer", NULL, keep_thermometer},
    {"slowthermometer", NULL, keep_slow_thermometer},
    {"arrow", NULL, keep_arrow},
    {"doublearrow", NULL, keep_double_arrow},
    {"palindrome", NULL, keep_palindrome},
    {"betweenline", NULL, keep_between_line},
    {"renban", NULL, keep_renban},
    {"whispers", NULL, keep_whispers},
    {"regionsumline", NULL, keep_region_sum_line},
    {"entropicline", NULL, keep_entropic_line},
    {"modularline", NULL, keep_modular_line},
    {"zipperline", NULL, keep_zipper_line},
    {"littlekillersum", NULL, keep_sum},
    {"sandwichsum", NULL, keep_sandwich},
    {"xsum", NULL, keep_x_sum},
    {"skyscraper", NULL, keep_skyscraper},
    {"hiddenskyscraper", NULL, keep_hidden_skyscraper},
    {"numberedroom", NULL, keep_numbered_room},
    {"outsidedigits", NULL, keep_outside_digits},
    {"greaterthan", NULL, keep_greater_than},
    {"sumcage", NULL, keep_sum_cage},
    {"productcage", NULL, keep_product_cage},
    {"lunchbox", NULL, keep_lunchbox},
    {"countingcircles", NULL, keep_counting_circles},
    {"parityline", NULL, keep_parity_line},
    {"sequenceline", NULL, keep_sequence_line},
    {"nabner", NULL, keep_nabner},
    {"lockoutline", NULL, keep_lockout_line},
    {"sumline", NULL, keep_sum_line},
    {"relation", NULL, keep_relation},
    {"allpairs", NULL, keep_all_pairs},
    {"regex", NULL, keep_regex},
    {NULL, NULL, NULL},
};
