/* Compares a board with its earlier marks. */
#include "logic/news.h"

struct news nn_gather_news(const struct board *board, nn_digits earlier[CELLS]) {
    if (board->layout->scope != NN_CLASSIC)
        return ALL_IS_NEW;
    struct news news = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        if (earlier[cell] == marks(board, cell))
            continue;
        news.cells |= only(cell);
        news.houses |= houses_of(cell);
        news.digits |= earlier[cell] ^ marks(board, cell);
        earlier[cell] = marks(board, cell);
    }
    return news;
}
