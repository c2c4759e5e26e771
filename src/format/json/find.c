/* Which value is the puzzle. */
#include "format/json/find.h"
#include "format/json/grid.h"
#include "format/text/split.h"
#include "format/text/words.h"

static const char puzzle_keys[] = "puzzle board mission";
static const char weaker_keys[] = "value grid sudoku question quiz quizzes givens problem";
static const char other_grid_keys[] =
    "solution solutions answer answers solved hints saved entries marks notes stored_solution areas regions";

bool nn_is_plainly_grid(const struct nn_value *value) {
    switch (nn_shape_of(value)) {
    case NN_ONE_STRING:
        return value->length >= 72 && value->length <= 729 &&
               nn_find_grid_field(nn_text_of(value)).at == value->bytes;
    case NN_FLAT_LIST: return value->count == 81;
    case NN_LIST_OF_ROWS:
        return value[1].type == NN_ARRAY &&
               (value[1].count == 9 || (value[1].count == value->count && value->count >= 4));
    default: return false;
    }
}

bool nn_holds_other_grid(const struct nn_value *key) {
    struct nn_span value = nn_text_of(key + 1);
    return nn_is_word(key, other_grid_keys) ||
           (nn_names_solution(nn_text_of(key)) && nn_is_full(value) && !nn_find(value, "{"));
}

bool nn_names_puzzle(const struct nn_value *key) {
    return nn_is_word(key, puzzle_keys) || nn_is_word(key, weaker_keys);
}

enum likeness { UNLIKE_GRID, LIKE_SMALL_GRID, LIKE_GRID };

static enum likeness likeness_of(const struct nn_value *value) {
    switch (nn_shape_of(value)) {
    case NN_ONE_STRING:
        if (nn_find_grid_field(nn_text_of(value)).at)
            return LIKE_GRID;
        return nn_even_word_length(nn_text_of(value)) ? LIKE_SMALL_GRID : UNLIKE_GRID;
    case NN_FLAT_LIST: return value->count >= 16 ? LIKE_GRID : UNLIKE_GRID;
    case NN_LIST_OF_ROWS: return LIKE_GRID;
    default: return UNLIKE_GRID;
    }
}

/* Whatever the keys say, one grid with empty cells beside a full one is the puzzle. Else gives `named`. */
static const struct nn_value *prefer_open_grid(const struct nn_value *object, const struct nn_value *named) {
    if (named && !nn_is_full(nn_text_of(named)))
        return named;
    const struct nn_value *open = NULL;
    int open_count = 0;
    bool has_full = named;
    NN_FOR_EACH_KEY(key, object) {
        bool is_grid = nn_names_puzzle(key) ? likeness_of(key + 1) != UNLIKE_GRID : nn_is_plainly_grid(key + 1);
        if (!is_grid || nn_holds_other_grid(key))
            continue;
        if (nn_is_full(nn_text_of(key + 1))) {
            has_full = true;
        } else {
            open = key + 1;
            open_count++;
        }
    }
    return has_full && open_count == 1 ? open : named;
}

/* Whether two strings give some cell different digits, so that neither is a position of the other. */
static bool contradict(const struct nn_value *a, const struct nn_value *b) {
    if (nn_shape_of(a) != NN_ONE_STRING || nn_shape_of(b) != NN_ONE_STRING || a->length != b->length)
        return false;
    for (size_t i = 0; i < a->length; i++)
        if (a->bytes[i] != b->bytes[i] && nn_is_in(a->bytes[i], "123456789") &&
            nn_is_in(b->bytes[i], "123456789"))
            return true;
    return false;
}

/* An object such as {"puzzle": ..., "puzzle2": ...} is a list of puzzles, and no record of one. */
static bool has_second_puzzle(const struct nn_value *object, const struct nn_value *first) {
    NN_FOR_EACH_KEY(key, object)
        if (key + 1 != first && contradict(first, key + 1) && nn_is_plainly_grid(key + 1) &&
            !nn_holds_other_grid(key) && !nn_is_full(nn_text_of(key + 1)))
            return true;
    return false;
}

const struct nn_value *nn_find_keyed_grid(const struct nn_value *object) {
    const struct nn_value *best = NULL;
    int best_score = 1;
    NN_FOR_EACH_KEY(key, object) {
        /* The look of the value counts first, and then the key. */
        bool is_strong = nn_is_word(key, puzzle_keys);
        int score = is_strong || nn_is_word(key, weaker_keys) ? 2 * (int)likeness_of(key + 1) + is_strong : 0;
        if (score > best_score) {
            best = key + 1;
            best_score = score;
        }
    }
    best = prefer_open_grid(object, best);
    if (best && has_second_puzzle(object, best))
        return NULL;
    bool is_flat = (int)object->extent == 1 + 2 * object->count;
    return best || !is_flat ? best : nn_member(object, puzzle_keys);
}

static bool may_hold_grid(const struct nn_value *value) {
    NN_FOR_ALL(part, value)
        if (part->type == NN_KEY ? nn_is_word(part, puzzle_keys) || nn_is_word(part, "grid")
                                 : nn_is_plainly_grid(part))
            return true;
    return false;
}

const struct nn_value *nn_find_only_grid(const struct nn_value *object) {
    const struct nn_value *only = NULL;
    NN_FOR_EACH_KEY(key, object)
        if (!only && nn_is_plainly_grid(key + 1) && !nn_holds_other_grid(key))
            only = key + 1;
    if (!only)
        return NULL;
    NN_FOR_EACH_KEY(key, object)
        if (key + 1 != only && !nn_holds_other_grid(key) && may_hold_grid(key + 1))
            return NULL;
    return only;
}
