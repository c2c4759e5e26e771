/* Few candidates are the source of a cycle or a plain chain. This finds out which may be. */
#ifndef NN_LOGIC_FORCING_SIFT_H
#define NN_LOGIC_FORCING_SIFT_H

#include "logic/forcing/pass.h"

/* The sizes are lower bounds, or NEVER. */
struct prospect {
    uint16_t refutation;   /* Of a chain that removes it. */
    uint16_t with_removal; /* Of a cycle through it, or a chain that proves it, which would remove anything. */
    bool comes_round;      /* On, it leads back to itself. */
    bool is_proved;        /* Off, it does. */
};
enum { NEVER = UINT16_MAX };

/* Fills in the prospect of each candidate that the level's `reach` lists, and returns whether there is any. It
 * leaves out what is beyond the bounds of the pass, and may lower them. */
bool nn_sift_sources(struct pass *pass, struct prospect *prospects);

#endif
