/* The short sums that each area leaves over on the board as it stands. */
#include "logic/clues/derived.h"
#include "base/random.h"
#include "core/rules/known.h"
#include "logic/clues/areas.h"
#include "logic/clues/sums.h"

#include <string.h>

/* ---- The account of an area ---- */

/* The cages that are taken away share no cell, so every cell counts once, not at all, or against. */
struct account {
    const struct board *board;
    int houses_total, cages_total;
    bool is_inside[NN_MAX_CELLS], is_caged[NN_MAX_CELLS];
    int cage_count, inside_count; /* Those that lie wholly inside come first. */
    const struct condition *cages[NN_MAX_CELLS];
    int straddler_count;
    struct straddler {
        const struct condition *cage;
        int empty_inside, empty_outside;
    } straddlers[NN_MAX_CELLS];

    /* What is left over. */
    int filled_innies, filled_outies; /* Their sums. */
    int innie_count, outie_count;
    int innies[NN_MAX_CELLS], outies[NN_MAX_CELLS];
};

static void set_caged(struct account *account, const struct condition *cage, bool is_caged) {
    for (int i = 0; i < cage->cell_count; i++)
        account->is_caged[cage->cells[i]] = is_caged;
    account->cages_total += is_caged ? cage->data[0] : -cage->data[0];
}

static void take_cage(struct account *account, const struct condition *cage) {
    for (int i = 0; i < cage->cell_count; i++)
        if (account->is_caged[cage->cells[i]])
            return;
    set_caged(account, cage, true);
    account->cages[account->cage_count++] = cage;
}

/* Takes away the cages that lie inside, and notes those that straddle the edge. */
static void open_account(struct account *account, const struct scan *scan, struct area area) {
    const struct board *board = account->board = scan->board;
    const struct clue_memory *memory = scan->workspace->clues;
    memset(account->is_inside, 0, (size_t)board->cell_count);
    memset(account->is_caged, 0, (size_t)board->cell_count);
    EACH_BIT(house, area.houses)
        for (int place = 0; place < board->digits; place++)
            account->is_inside[cell_at(board, area.first + house, place)] = true;
    account->houses_total = bit_count(area.houses) * board->digits * (board->digits + 1) / 2;
    account->cages_total = account->cage_count = account->straddler_count = 0;
    for (size_t i = 0; i < memory->cages.count; i++) {
        const struct condition *cage = memory->cages.at[i];
        int inside = 0, empty = 0, empty_inside = 0;
        for (const int32_t *cell = cage->cells; cell < cage->cells + cage->cell_count; cell++) {
            inside += account->is_inside[*cell];
            empty += !board->filled[*cell];
            empty_inside += account->is_inside[*cell] & !board->filled[*cell];
        }
        if (inside == cage->cell_count)
            take_cage(account, cage);
        else if (empty_inside && account->straddler_count < NN_MAX_CELLS)
            account->straddlers[account->straddler_count++] =
                (struct straddler){cage, empty_inside, empty - empty_inside};
    }
    account->inside_count = account->cage_count;
}

static bool takes(enum cut cut, const struct straddler *straddler) {
    if (cut == LEAVE_FEWEST)
        return straddler->empty_outside < straddler->empty_inside;
    return cut == LEAVE_OUTIES || !straddler->empty_outside;
}

/* Deals with the straddling cages, in place of any earlier cut, and sees what is left over. */
static void close_account(struct account *account, enum cut cut) {
    while (account->cage_count > account->inside_count)
        set_caged(account, account->cages[--account->cage_count], false);
    for (int i = 0; i < account->straddler_count; i++)
        if (takes(cut, &account->straddlers[i]))
            take_cage(account, account->straddlers[i].cage);
    account->filled_innies = account->filled_outies = account->innie_count = account->outie_count = 0;
    for (int cell = 0; cell < account->board->cell_count; cell++) {
        if (account->is_inside[cell] == account->is_caged[cell])
            continue;
        int digit = account->board->filled[cell];
        if (account->is_inside[cell]) {
            account->filled_innies += digit;
            account->innies[account->innie_count] = cell;
            account->innie_count += !digit;
        } else {
            account->filled_outies += digit;
            account->outies[account->outie_count] = cell;
            account->outie_count += !digit;
        }
    }
}

/* What the empty innies make, less the empty outies. */
static int balance_of(const struct account *account) {
    return account->houses_total - account->cages_total - account->filled_innies + account->filled_outies;
}

/* A sum is put so that its total is not negative. */
static bool leads_with_outies(const struct account *account) {
    return account->outie_count && (!account->innie_count || balance_of(account) < 0);
}

/* ---- Sums ---- */

static int count_in(const struct condition *cage, const int32_t *cells, int count) {
    int inside = 0;
    for (int i = 0; i < cage->cell_count; i++)
        for (int j = 0; j < count; j++)
            inside += cage->cells[i] == cells[j];
    return inside;
}

static struct derived_sum sum_of(const struct account *account, struct area area, enum cut cut) {
    int count = account->innie_count + account->outie_count, sign = leads_with_outies(account) ? -1 : 1;
    struct derived_sum sum = {.condition = {.kind = NN_SUM, .clue = NN_NO_CLUE, .cell_count = count},
                              .area = area,
                              .cut = cut,
                              .kind = account->innie_count && account->outie_count ? BOTH_SIDES : ONE_SIDE,
                              .data = {sign * balance_of(account)}};
    for (int i = 0; i < count; i++) {
        bool is_innie = i < account->innie_count;
        sum.cells[i] = is_innie ? account->innies[i] : account->outies[i - account->innie_count];
        sum.data[1 + i] = is_innie ? sign : -sign;
        sum.hash = nn_mix(sum.hash, (uint64_t)sum.cells[i] << 1 | (sum.data[1 + i] > 0));
    }
    sum.hash = nn_mix(sum.hash, (uint64_t)sum.data[0]);
    for (int i = 0; sum.kind == ONE_SIDE && i < account->straddler_count; i++)
        if (count_in(account->straddlers[i].cage, sum.cells, count) == count) {
            sum.kind = SPLIT_CAGE;
            sum.split_clue = account->straddlers[i].cage->clue;
        }
    return sum;
}

/* A long sum says little, unless its cells all differ. */
static bool is_short(const struct account *account) {
    enum { LONGEST_OF_ANY_CELLS = 5 };
    int count = account->innie_count + account->outie_count;
    if (count <= LONGEST_OF_ANY_CELLS)
        return count;
    return count <= MOST_DERIVED_CELLS && !account->outie_count &&
           nn_all_peers(account->board->layout->peers, account->innies, count);
}

static void derive_from(struct scan *scan, struct area area) {
    struct clue_memory *memory = scan->workspace->clues;
    struct account account;
    open_account(&account, scan, area);
    for (enum cut cut = 0; cut < CUTS; cut++) {
        close_account(&account, cut);
        if (!account.cage_count || !is_short(&account))
            continue;
        struct derived_sum sum = sum_of(&account, area, cut);
        bool is_new = true;
        for (size_t i = 0; is_new && i < memory->sums.count; i++)
            is_new = memory->sums.at[i].hash != sum.hash;
        if (is_new)
            APPEND(scan->workspace, memory->sums, sum);
    }
}

struct clue_memory *nn_begin_sums(struct scan *scan) {
    struct clue_memory *memory = nn_clue_memory(scan);
    const struct board *board = scan->board;
    if (!memory || (memory->has_sums && !memcmp(memory->filled, board->filled, (size_t)board->cell_count)))
        return memory;
    if (!memory->has_areas)
        nn_list_areas(scan);
    memory->sums.count = memory->areas_done = 0;
    memcpy(memory->filled, board->filled, (size_t)board->cell_count);
    memory->has_areas = memory->has_sums = !scan->workspace->out_of_memory;
    return memory;
}

const struct derived_sum *nn_derived_sum_at(struct scan *scan, size_t index, bool of_one_house) {
    struct clue_memory *memory = scan->workspace->clues;
    size_t known = memory->sums.count;
    while (index >= memory->sums.count && memory->areas_done < memory->areas.count) {
        struct area area = memory->areas.at[memory->areas_done];
        if (of_one_house && several_bits(area.houses))
            break;
        derive_from(scan, area);
        memory->areas_done++;
        memory->has_sums &= !scan->workspace->out_of_memory;
    }
    /* The list may have moved as it grew. */
    for (size_t i = 0; known < memory->sums.count && i < memory->sums.count; i++) {
        struct derived_sum *sum = &memory->sums.at[i];
        sum->condition.cells = sum->cells;
        sum->condition.data = sum->data;
    }
    if (index >= memory->sums.count)
        return NULL;
    const struct derived_sum *sum = &memory->sums.at[index];
    return of_one_house && several_bits(sum->area.houses) ? NULL : sum;
}

struct clue_memory *nn_derive_sums(struct scan *scan) {
    struct clue_memory *memory = nn_begin_sums(scan);
    if (memory)
        nn_derived_sum_at(scan, SIZE_MAX, false);
    return memory;
}

/* ---- In a step ---- */

static void redo_account(struct account *account, const struct scan *scan, const struct derived_sum *sum) {
    open_account(account, scan, sum->area);
    close_account(account, sum->cut);
}

void nn_show_derivation(struct scan *scan, const struct derived_sum *sum) {
    if (!scan->wants_words)
        return;
    struct account account;
    redo_account(&account, scan, sum);
    EACH_BIT(house, sum->area.houses)
        nn_show_house(scan, sum->area.first + house);
    for (int i = 0; i < account.cage_count; i++)
        nn_show_clue(scan, account.cages[i]->clue);
}

/* Such as "The cages inside box 1 make 38". */
static void tell_cages(struct scan *scan, const struct account *account, struct area area) {
    bool has_only_cages = true, covers = !account->innie_count && !account->filled_innies;
    int first_cells[NN_MAX_CELLS], sticking_out = account->cage_count - account->inside_count;
    for (int i = 0; i < account->cage_count; i++) {
        has_only_cages &= scan->workspace->puzzle->clues[account->cages[i]->clue].rule == &nn_killer_cage;
        first_cells[i] = account->cages[i]->cells[0];
    }
    const char *noun = has_only_cages ? "cage" : "sum";
    if (account->cage_count == 1)
        nn_tell(scan, "%K lies %s %L", account->cages[0]->clue, sticking_out ? "partly in" : "inside",
                area.first, area.houses);
    else if (!sticking_out || covers)
        nn_tell(scan, "The %ss %s %L make %n", noun, sticking_out ? "that cover" : "inside", area.first,
                area.houses, account->cages_total);
    else if (!account->inside_count)
        nn_tell(scan, "The %ss at %A, which reach into %L, make %n", noun, first_cells, sticking_out,
                area.first, area.houses, account->cages_total);
    else
        nn_tell(scan, "The %ss inside %L, with %s at %A, make %n", noun, area.first, area.houses,
                sticking_out == 1 ? "the one" : "those", first_cells + account->inside_count, sticking_out,
                account->cages_total);
}

static void tell_cells_added(struct scan *scan, const int *cells, int count) {
    for (int i = 0; i < count; i++)
        nn_tell(scan, i ? "+%c" : "%c", cells[i]);
}

/* Such as "45 - 38 = 7": the balance, or its opposite if that is what is told. */
static void tell_arithmetic(struct scan *scan, const struct account *account, bool is_opposite) {
    int plus[] = {account->houses_total, account->filled_outies},
        minus[] = {account->cages_total, account->filled_innies};
    const int *added = is_opposite ? minus : plus, *taken = is_opposite ? plus : minus;
    nn_tell(scan, added[1] ? "%n + %n" : "%n", added[0], added[1]);
    nn_tell(scan, taken[1] ? " - %n - %n" : " - %n", taken[0], taken[1]);
    nn_tell(scan, " = %n", is_opposite ? -balance_of(account) : balance_of(account));
}

void nn_tell_derivation(struct scan *scan, const struct derived_sum *sum) {
    if (!scan->wants_words)
        return;
    struct account account;
    redo_account(&account, scan, sum);
    tell_cages(scan, &account, sum->area);
    if (account.filled_outies)
        nn_tell(scan, ", of which %n is placed outside", account.filled_outies);
    if (account.filled_innies)
        nn_tell(scan, ", and %n more is placed inside", account.filled_innies);
    nn_tell(scan, ", so ");
    int first = leads_with_outies(&account);
    const int *sides[] = {account.innies, account.outies},
              counts[] = {account.innie_count, account.outie_count};
    tell_cells_added(scan, sides[first], counts[first]);
    if (sum->kind == BOTH_SIDES) {
        nn_tell(scan, balance_of(&account) ? " exceeds " : " equals ");
        tell_cells_added(scan, sides[!first], counts[!first]);
        nn_tell(scan, balance_of(&account) ? " by " : ", as ");
    } else {
        nn_tell(scan, " is ");
    }
    tell_arithmetic(scan, &account, first);
}
