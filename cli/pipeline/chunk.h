/* The unit of work: consecutive puzzles of one input. */
#ifndef NONET_CLI_CHUNK_H
#define NONET_CLI_CHUNK_H

#include "pipeline/records.h"
#include "support/verdict.h"

/* The most grids that a worker takes at once. */
enum { CHUNK_GRIDS = 8192 };

/* A puzzle that is not a plain grid, or text that is no puzzle. */
struct special {
    size_t grids_before;
    uint64_t line;
    nonet_puzzle *puzzle; /* NULL if it was refused. */
    struct nn_doubts *doubts;
    enum verdict refusal;
    size_t first_remark, remark_count; /* Its warnings, or the one reason for refusing it. */
};

struct chunk {
    uint64_t number, items_before;
    const char *source;
    bool is_download;
    double bytes;  /* Roughly how much of the input it stands for. */
    bool has_next; /* More work is waiting. */

    struct pictures *pictures; /* Not NULL while the chunk stands for a picture that is yet to be read. */
    int page;                  /* Of a PDF file, from 1; else 0. */
    bool ends_pictures;        /* The file is read no further. */

    size_t grid_count;
    char *grids; /* NONET_GRID_STRIDE bytes each. */
    uint64_t *lines;
    nonet_puzzle *rules; /* Those that all the grids share; NULL if they are classic. */

    struct special *specials;
    size_t special_count, special_capacity;
    nonet_error *remarks;
    size_t remark_count, remark_capacity;

    /* Only if the job keeps records. */
    struct records records;    /* One for each item, in the order of the input. */
    nonet_record first_record; /* That of the first puzzle of all. */

    /* An input that gave no puzzle has a chunk of its own, which says why. */
    enum { INPUT_FINE, INPUT_EMPTY, INPUT_MISSING, INPUT_FAILED } complaint;
    nonet_error why;
};

void chunk_init(struct chunk *chunk);
void chunk_free(struct chunk *chunk);
/* Forgets the items, whose puzzles have been freed. */
void chunk_clear(struct chunk *chunk);
/* Frees those puzzles, if the items are not going to be answered. */
void chunk_drop_specials(const struct chunk *chunk);

static inline size_t chunk_items(const struct chunk *chunk) { return chunk->grid_count + chunk->special_count; }

/* A walk over the items in the order of the input. It starts as {0}. */
struct chunk_walk {
    size_t place;           /* Of the latest item, where all grids come before all specials. */
    size_t grids, specials; /* So far. */
};

/* Moves to the next item. False after the last. */
bool chunk_walk_on(const struct chunk *chunk, struct chunk_walk *walk);
uint64_t chunk_line(const struct chunk *chunk, size_t place);
/* That of the nth item in the order of the input. It has no text if there is none. */
nonet_record chunk_record(const struct chunk *chunk, size_t nth);

/* Whether a grid under these rules may join the chunk. The first grid sets the rules for the rest. */
bool chunk_admit(struct chunk *chunk, const nonet_puzzle *rules);
/* Adds the puzzle as a packed grid, if that and the chunk's rules say all there is to say of it. */
bool chunk_add_grid(struct chunk *chunk, const nonet_puzzle *puzzle, uint64_t line);
void chunk_add_remark(struct chunk *chunk, const nonet_error *remark);
/* Its remarks are those that were added since its first. */
void chunk_add_special(struct chunk *chunk, struct special special);

#endif
