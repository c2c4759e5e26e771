/* The processors that this program may use. */
#ifndef NONET_CLI_CPUS_H
#define NONET_CLI_CPUS_H

/* At least 1. taskset, a container or a batch scheduler may allow fewer than the machine has. */
int available_cpus(void);

#endif
