/* A scan is one finder's pass over one board. A finder never changes the board. It describes each instance of
 * its pattern in the scan's draft, in four stages:
 *
 *     nn_strike(scan, ...) or nn_fill_in(scan, ...)    what would follow
 *     if (!nn_qualifies(scan, cost))                   whether that is anything, and better than what is known
 *         return false;
 *     nn_rely, nn_show_..., nn_tell                    why; these do nothing unless someone will read it
 *     return nn_submit(scan);                          true if the scan is over
 */
#ifndef NN_LOGIC_SCAN_H
#define NN_LOGIC_SCAN_H

#include "logic/deduction.h"
#include "logic/news.h"

enum { BUCKETS = 64 };

/* Judges instances by their effects. The one of most merit is kept, and their costs only break a tie. */
struct appraiser {
    int (*merit_of)(void *context, const struct deduction *draft);
    void *context;
    int to_beat;
};

struct scan {
    struct workspace *workspace;
    const struct grid9 *grid;
    const struct board *board;
    int order;
    unsigned variant;
    struct news news; /* A finder may pass over the rest. */

    bool keeps_all;  /* Else only the best. */
    bool for_rating; /* Follow the rating scale to the letter. */
    bool thorough;   /* The technique was asked for by name, so look for its large and slow forms too. */
    bool wants_premises, wants_words;
    bool is_brief;              /* The words will stand inside a long chain. */
    struct appraiser appraiser; /* Optional. It needs `keeps_all`, so that the finder offers every instance. */

    struct deduction draft;
    LIST(struct deduction) found; /* Best first. Those past the count keep their memory for later use. */
    size_t slot;                  /* Where the draft will go. */
    size_t buckets[BUCKETS];      /* By hash, 1 more than the index of a deduction. */
};

/* Runs the pattern's finder, and returns whether it found anything. */
bool nn_scan(struct scan *scan, const struct board *board, const struct nn_pattern *pattern);
/* The same where the pattern was last scanned for in vain, before this news. */
bool nn_scan_news(struct scan *scan, const struct board *board, const struct nn_pattern *pattern,
                  struct news news);
void nn_scan_free(struct scan *scan);

/* ---- For finders ---- */

void nn_fill_in(struct scan *scan, int cell, int digit);
/* These ignore digits that are not candidates. */
void nn_strike(struct scan *scan, int cell, nn_digits digits);
void nn_strike_at(struct scan *scan, int house, nn_digits places, nn_digits digits);
void nn_strike_in(struct scan *scan, cell_set cells, nn_digits digits);
/* From each cell that sees all of these. */
void nn_strike_around(struct scan *scan, const int *cells, int count, int digit);

/* Whether an instance of this cost could still be of interest. */
static inline bool affordable(const struct scan *scan, int64_t cost) {
    return scan->keeps_all || !scan->found.count || cost < scan->found.at->cost;
}
/* A cost of 0 says that the first instance will do. If this is false, the draft is empty again. */
bool nn_qualifies(struct scan *scan, int64_t cost);
bool nn_submit(struct scan *scan);

/* The deduction needs the set to have no more than it has now, and the spared bits. A hint leaves out the
 * earlier removals that nothing relies on. */
void nn_rely(struct scan *scan, int set, nn_digits spared);
/* On the cells having no candidates but these. */
void nn_rely_on_cells(struct scan *scan, cell_set cells, nn_digits spared);

void nn_show(struct scan *scan, int cell, nn_digits digits, nonet_role role);
void nn_show_at(struct scan *scan, int house, nn_digits places, nn_digits digits, nonet_role role);
void nn_show_in(struct scan *scan, cell_set cells, nn_digits digits, nonet_role role);
void nn_show_house(struct scan *scan, int house);
/* Names a clue as one that the deduction uses. Accepts NN_NO_CLUE. */
void nn_show_clue(struct scan *scan, int clue);
/* Names the clue by which two peers see each other, and returns it. A row, column or region needs none. */
int nn_show_sight(struct scan *scan, int cell, int other);
void nn_show_link(struct scan *scan, int from_cell, int from_digit, int to_cell, int to_digit, bool is_strong);

/* Adds to the draft's reason, in the format of nn_write_words. */
void nn_tell(struct scan *scan, const char *format, ...);
/* After a sentence and its space, these begin a new line of the reason. */
void nn_tell_new_line(struct scan *scan);
void nn_tell_numbered_line(struct scan *scan, int number);

#endif
