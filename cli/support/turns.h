/* Lets threads do one step of their work in order. Turns count from 0, and none may be left out. */
#ifndef NONET_CLI_TURNS_H
#define NONET_CLI_TURNS_H

#include <pthread.h>
#include <stdint.h>

struct turns {
    pthread_mutex_t lock;
    pthread_cond_t ended;
    uint64_t next;
};

void turns_init(struct turns *turns);
void turns_free(struct turns *turns);
void await_turn(struct turns *turns, uint64_t number);
void end_turn(struct turns *turns);

#endif
