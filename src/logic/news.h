/* What has changed on a board since a pattern was last sought there in vain. A hard step strikes a candidate or
 * two, and then every easier pattern is sought again, though it can have arisen only around those. */
#ifndef NN_LOGIC_NEWS_H
#define NN_LOGIC_NEWS_H

#include "logic/grid9.h"

/* On any board but a classic one, all is always new. */
struct news {
    cell_set cells;
    uint32_t houses;  /* Of those cells. */
    nn_digits digits; /* That they have lost. */
};
#define ALL_IS_NEW ((struct news){ALL_CELLS, UINT32_MAX, UINT32_MAX})

static inline bool has_news_of_house(struct news news, int house) {
    return house >= HOUSES || news.houses & bit(house);
}

static inline void add_news(struct news *news, struct news more) {
    news->cells |= more.cells;
    news->houses |= more.houses;
    news->digits |= more.digits;
}

/* Compares the board's marks with `earlier`, and brings those up to date. */
struct news nn_gather_news(const struct board *board, nn_digits earlier[CELLS]);

#endif
