/* Searches for the best arguments, and turns them into deductions. */
#include "logic/forcing/finder.h"
#include "logic/find/tridagon.h"
#include "logic/forcing/nesting.h"
#include "logic/forcing/pass.h"
#include "logic/forcing/tell.h"

static void name_and_rate(struct deduction *draft, const struct level *level, const struct argument *argument) {
    static const char *const chains[] = {[ON_ONE_DIGIT] = "forcing-x-chain", [MIXED] = "forcing-chain"};
    static const char *const cycles[] = {
        [ON_ONE_DIGIT] = "x-cycle", [ON_PAIRS] = "y-cycle", [MIXED] = "mixed-cycle"};
    bool is_cycle = argument->conclusion < 0;
    if (argument->path_length) {
        draft->name = (is_cycle ? cycles : chains)[argument->kind];
        draft->surcharge = nn_cycle_surcharge(argument->kind, is_cycle, argument->size);
        return;
    }
    draft->surcharge = nn_length_surcharge(argument->size);
    if (level->wanted.variant & (FROM_CELL | FROM_HOUSE))
        draft->name = argument->kind == BY_CELL ? "cell-forcing-chain" : "unit-forcing-chain";
}

/* From the guardians of the tridagon, if there is one. */
static bool find_arguments(struct scan *scan, const struct tridagon *tridagon) {
    struct level *level = nn_level_for(scan->workspace, 0);
    if (!level)
        return true;
    level->cases = tridagon ? tridagon->guardians : NULL;
    level->case_count = tridagon ? tridagon->guardian_count : 0;
    nn_collect(level, scan->board, (struct chain_kind){scan->order, scan->variant}, scan->keeps_all);
    for (size_t i = 0; i < level->arguments.count; i++) {
        const struct argument *argument = &level->arguments.at[i];
        bool places = argument->conclusion >= 0 && is_on(argument->conclusion);
        if (places)
            nn_fill_in(scan, cell_in(argument->conclusion), digit_in(argument->conclusion));
        for (int j = 0; !places && j < argument->removal_count; j++) {
            int candidate = level->paths.at[argument->removals + (size_t)j];
            nn_strike(scan, cell_of(candidate), nn_digit(digit_of(candidate)));
        }
        scan->draft.length = argument->size;
        /* The arguments come best first, but another tridagon may have a better one. */
        if (!nn_qualifies(scan, tridagon ? argument->cost : 0))
            continue;
        name_and_rate(&scan->draft, level, argument);
        if (tridagon)
            nn_tell_tridagon(scan, tridagon);
        if (scan->wants_words || scan->wants_premises)
            nn_tell_argument(scan, level, argument);
        if (nn_submit(scan))
            return true;
    }
    return false;
}

bool nn_find_forcing(struct scan *scan) { return find_arguments(scan, NULL); }

static bool follow_guardians(struct scan *scan, const struct tridagon *tridagon) {
    return tridagon->guardian_count > 1 && find_arguments(scan, tridagon);
}

bool nn_find_tridagon_chain(struct scan *scan) { return nn_each_tridagon(scan, follow_guardians); }
