/* Checks that the formats for other solvers share: CNF and LP. */
#ifndef NONET_TESTS_EXPORTS_H
#define NONET_TESTS_EXPORTS_H

#include "support/support.h"

#include <stdio.h>

struct outside_solver {
    const char *format;
    const char *program, *options; /* The file's name comes after them. */
    int status_if_solved, status_if_refuted;
    /* Reads what the program prints, and returns whether that is a solution. */
    bool (*read_answer)(FILE *output, const nonet_puzzle *puzzle, uint8_t *digits);
    void (*check_text)(const char *text); /* May be NULL. */
};

/* Has the program answer puzzles of every rule, and the referee check that. Skips the test if it is absent. */
void check_outside_solver(const struct outside_solver *solver);
/* Writes the puzzle with each allocation failing in turn. In the end the text must hold `part`. */
void fail_each_allocation_in_writing(const nonet_puzzle *puzzle, const char *format, const char *part);

#endif
