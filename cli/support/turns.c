#include "support/turns.h"

void turns_init(struct turns *turns) {
    pthread_mutex_init(&turns->lock, NULL);
    pthread_cond_init(&turns->ended, NULL);
    turns->next = 0;
}

void turns_free(struct turns *turns) {
    pthread_cond_destroy(&turns->ended);
    pthread_mutex_destroy(&turns->lock);
}

void await_turn(struct turns *turns, uint64_t number) {
    pthread_mutex_lock(&turns->lock);
    while (turns->next != number)
        pthread_cond_wait(&turns->ended, &turns->lock);
}

void end_turn(struct turns *turns) {
    turns->next++;
    pthread_cond_broadcast(&turns->ended);
    pthread_mutex_unlock(&turns->lock);
}
