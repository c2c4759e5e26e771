/* Corrections to the loaded puzzle's rules. Each replies with the puzzle that comes of it. */
#include "cages.h"
#include "values.h"

#include <string.h>

/* The player's candidates followed from the old rules. */
static nonet_status drop_candidates(void) { return nonet_play(session.puzzle, "unfill", 0, 0, &session.error); }

static nonet_status reply_if_done(nonet_status status) {
    if (!status)
        reply_puzzle(NULL, session.puzzle);
    return status;
}

static bool find_rule(const char *name, size_t *index) {
    const char *other;
    for (*index = 0; (other = nonet_puzzle_rule(session.puzzle, *index, NULL, NULL, NULL, NULL)); ++*index)
        if (!strcmp(other, name))
            return true;
    return false;
}

/* Replies with those that the puzzle has or can take. To add one is the way to find out. */
CALL(grid_rules, void) {
    reply_array(NULL);
    nonet_rule rule = NONET_RULE;
    for (size_t i = 0, index; nonet_rule_at(i, &rule); i++) {
        bool is_on = find_rule(rule.name, &index);
        if (!rule.whole_grid || nonet_puzzle_add_rule(session.puzzle, rule.name, NULL, 0, NULL, 0, NULL))
            continue;
        if (!is_on)
            nonet_puzzle_remove_rule(session.puzzle, index);
        reply_object(NULL);
        reply_text("name", rule.name);
        reply_text("title", rule.title);
        reply_text("summary", rule.summary);
        reply_bool("isOn", is_on);
        reply_end();
    }
    reply_end();
    return NONET_OK;
}

CALL(remove_rule, const char *name) {
    size_t index;
    nonet_status status = find_rule(name, &index) ? drop_candidates() : NONET_OK;
    while (!status && find_rule(name, &index))
        status = nonet_puzzle_remove_rule(session.puzzle, index);
    return reply_if_done(status);
}

CALL(set_cage, const int *cells, size_t count, int sum) {
    nonet_status status = drop_candidates();
    return reply_if_done(status ? status
                                : nonet_puzzle_set_cage(session.puzzle, cells, count, sum, &session.error));
}

CALL(remove_cage, int cell) {
    struct cage cage;
    if (!find_cage(0, cell, &cage))
        return refuse(NONET_EINVAL, "that cell is in no cage");
    nonet_status status = drop_candidates();
    return reply_if_done(status ? status : nonet_puzzle_remove_rule(session.puzzle, cage.index));
}

CALL(set_region, const int *cells, size_t count) {
    nonet_status status = drop_candidates();
    return reply_if_done(status ? status
                                : nonet_puzzle_set_region(session.puzzle, cells, count, &session.error));
}
