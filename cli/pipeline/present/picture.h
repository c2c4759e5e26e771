/* Answers as pictures. */
#ifndef NONET_CLI_PRESENT_PICTURE_H
#define NONET_CLI_PRESENT_PICTURE_H

#include "draw/draw.h"
#include "pipeline/item.h"

/* For a job whose format is a picture. Dies if its other settings do not allow one. */
void prepare_picture(struct job *job);
/* Keeps the picture for the end of the job. A second one ends the program. */
void put_picture(const struct job *job, const struct nn_puzzle_scene *scene);

#endif
