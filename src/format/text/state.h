/* What the reader of plain text remembers from line to line. Only the files of this folder look inside. */
#ifndef NN_FORMAT_TEXT_STATE_H
#define NN_FORMAT_TEXT_STATE_H

#include "format/deliver.h"
#include "format/text/row.h"

#include <nonet/record.h>

/* The lines that may yet become a grid. */
struct nn_block {
    struct nn_text text;
    struct nn_row *rows; /* Room for NN_BLOCK_ROWS. */
    int count;
    uint64_t gap;         /* Empty lines since the last row. */
    uint64_t longest_gap; /* Between any two of the rows. */
    bool rule;            /* One has come since the last row. */
    uint64_t after_grid;  /* The line right after the latest grid. */
};

/* The latest titles, while they are of one shape. */
struct nn_titles {
    int count, symbols, digits;
    int latest_digits, places[9]; /* In the latest of them. */
    int changes, clashes;         /* From one to the next: in the number of digits, and a digit above itself. */
    uint64_t first_line, last_line, results_before;
};

struct nn_table {
    char separator; /* '\0' until a header is seen. */
    int column, column_count;
    int solution_column; /* Or -1. */
    bool has_extras;     /* Some column holds rules, a box shape or a player's moves. */
    struct nn_text header;
    struct nn_table_column *columns;
    struct nn_text open_row; /* So far, of one with a quoted field that goes on over several lines. */
    uint64_t open_line;
};

/* A header may name the column of the solutions even where it names none for the puzzles. */
struct nn_column {
    char separator; /* '\0' if there is no such column. */
    int index;
};

/* A list whose closing bracket is on a later line. */
struct nn_open_literal {
    struct nn_text text;
    uint64_t line, column;
    bool open;
};

/* The rows that are still to come of a grid that has been refused as too large. */
struct nn_oversize {
    int width, rows;
    uint64_t line; /* Of the latest. */
};

/* The latest run of links or codes that no format reads. */
struct nn_strays {
    uint64_t first_line, results_before;
    int count;
    bool are_links;
};

/* The keys that bulk.c has found harmless, each at the end of its slot. */
struct nn_remark_keys {
    size_t count; /* Goes on past the room. */
    char at[8][16];
};

/* What earlier lines have said of the next grid. It is forgotten as soon as any result is given. */
struct nn_lead_in {
    uint64_t results_before;
    int solution_depth; /* The brackets that are open since a name such as "solution". */
    enum nn_section { NN_NO_SECTION, NN_PUZZLE_SECTION, NN_STATE_SECTION, NN_UNKNOWN_SECTION } section;
};

/* The latest map of a jigsaw's regions. */
struct nn_region_map {
    char symbols[NONET_MAX_CELLS];
    size_t length;
    uint64_t line;
    uint64_t results_to_map, results_to_jigsaw; /* Up to this map, and to the latest that found its givens. */
    bool is_waiting;                            /* For givens that follow it. */
    bool is_doubtful;                           /* They may have come before it, and been delivered. */
};

struct nn_plain {
    struct nn_block block;
    struct nn_table table;
    struct nn_column solutions;
    struct nn_open_literal literal;
    struct nn_titles titles;
    struct nn_oversize oversize;
    struct nn_strays strays;
    struct nn_lead_in lead_in;
    struct nn_remark_keys remark_keys;
    struct nn_region_map map;
    bool has_sequels; /* A map or a log of moves has followed a grid, so each later grid waits for one. */
    uint64_t results_to_log;    /* Up to the grid of the latest log of moves. */
    uint64_t variables_line;    /* The latest list of a program's variables. */
    struct nn_span loose_field; /* A named field of the current line, until a record takes it. */
    uint64_t content_line;      /* The first that is not empty. */
    uint64_t solution_line;     /* The latest solution that was skipped. */
    uint64_t dashes_line;       /* The latest that was 81 times `dash`, and taken as a rule. */
    char dash;
};

/* What every record under the table's header shares. */
static inline nonet_record nn_record_of_table(const struct nn_table *table) {
    return (nonet_record){
        .header = table->header.bytes, .header_length = table->header.length, .separator = table->separator};
}

static inline struct nn_lead_in *nn_lead_in(const nonet_reader *reader) {
    struct nn_lead_in *lead_in = &reader->plain->lead_in;
    if (lead_in->results_before != nn_result_count(reader))
        *lead_in = (struct nn_lead_in){.results_before = nn_result_count(reader)};
    return lead_in;
}

#endif
