/* A cage's combinations as a player lists them: from its own cells alone, and however many there are. */
#include "api/combinations.h"
#include "base/error.h"
#include "core/marks.h"
#include "core/model.h"
#include "core/rules/known.h"

#include <nonet/play.h>

struct listing {
    const struct nn_clue *cage;
    const nn_digits *allowed; /* For each cell of the puzzle. */
    nn_digits *sets, used;    /* The first so many, and the digits of all. */
    size_t room, count;
};

enum { NOBODY = -1 };

/* Gives the cage's cell one of the `untried` digits, if need be by moving that digit's holder to another. */
static bool give_digit(const struct listing *listing, int index, nn_digits *untried, int *holders) {
    for (nn_digits open; (open = listing->allowed[listing->cage->cells[index]] & *untried);) {
        int digit = nn_lowest_digit(open);
        *untried &= ~nn_digit(digit);
        if (holders[digit] == NOBODY || give_digit(listing, holders[digit], untried, holders)) {
            holders[digit] = index;
            return true;
        }
    }
    return false;
}

static bool can_share_out(const struct listing *listing, nn_digits set) {
    int holders[NONET_MAX_SIZE + 1];
    for (int digit = 0; digit <= NONET_MAX_SIZE; digit++)
        holders[digit] = NOBODY;
    for (int index = 0; index < listing->cage->cell_count; index++)
        if (!give_digit(listing, index, &(nn_digits){set}, holders))
            return false;
    return true;
}

/* Lists each way to add `count` digits from `open` to `set`, so that those make `sum`. */
static void extend(struct listing *listing, nn_digits set, nn_digits open, int count, int sum) {
    if (!count && !sum && can_share_out(listing, set)) {
        if (listing->count < listing->room)
            listing->sets[listing->count] = set;
        listing->count++;
        listing->used |= set;
    }
    int spread = count * (count - 1) / 2; /* Of digits in a run, above their least. */
    while (count && open && count * nn_lowest_digit(open) + spread <= sum &&
           count * nn_highest_digit(open) - spread >= sum) {
        int digit = nn_lowest_digit(open);
        open &= open - 1;
        extend(listing, set | nn_digit(digit), open, count - 1, sum - digit);
    }
}

static void list_combinations(struct listing *listing) {
    const struct nn_clue *cage = listing->cage;
    nn_digits open = 0;
    for (int i = 0; i < cage->cell_count; i++)
        open |= listing->allowed[cage->cells[i]];
    extend(listing, 0, open, cage->cell_count, cage->values[0]);
}

static bool is_cage_with_sum(const struct nn_clue *clue) {
    return clue->rule == &nn_killer_cage && !nn_adds_only_units(clue);
}

void nn_narrow_by_cages(const nonet_puzzle *puzzle, nn_digits *allowed) {
    for (size_t index = 0; index < puzzle->clue_count; index++) {
        const struct nn_clue *cage = &puzzle->clues[index];
        if (!is_cage_with_sum(cage))
            continue;
        struct listing listing = {.cage = cage, .allowed = allowed};
        list_combinations(&listing);
        for (int i = 0; listing.count && i < cage->cell_count; i++)
            allowed[cage->cells[i]] &= listing.used;
    }
}

nonet_status nonet_combinations(const nonet_puzzle *puzzle, size_t cage, uint32_t *sets, size_t room,
                                size_t *count, nonet_error *error) {
    *count = 0;
    if (cage >= puzzle->clue_count || !is_cage_with_sum(&puzzle->clues[cage]))
        return nn_fail(error, NONET_EINVAL, "rule %zu is not a cage with a sum", cage);
    struct nn_model model;
    nonet_status status = nn_model_of(puzzle, &model, error);
    if (status)
        return status;
    nn_digits allowed[NN_MAX_CELLS], seen[NN_MAX_CELLS];
    nn_find_seen_among(puzzle, &model, NN_AMONG_PLACED, seen);
    nn_model_free(&model);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        allowed[cell] = nn_allowed(puzzle, cell) & ~(nn_placed(puzzle, cell) ? 0 : seen[cell]);
    struct listing listing = {.cage = &puzzle->clues[cage], .allowed = allowed, .room = room};
    listing.sets = sets;
    list_combinations(&listing);
    *count = listing.count;
    return NONET_OK;
}
