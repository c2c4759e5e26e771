/* Small additions to the system's calls on files. */
#ifndef NONET_CLI_FILES_H
#define NONET_CLI_FILES_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/stat.h>

/* Returns 0 or an errno value. Safe in a signal handler. */
int write_all(int descriptor, const char *bytes, size_t length);
bool is_same_file(const struct stat *a, const struct stat *b);
/* An empty file under TMPDIR, which has no name and so goes when it is closed. -1 and errno on failure. */
int open_scratch_file(void);

/* These return 0 or an errno value too. The first writes the path of `name` in the folder of `neighbour`, which
 * may be the same buffer as `path`. The second follows symbolic links, even to a file that does not exist. */
int path_beside(const char *neighbour, const char *name, char path[static PATH_MAX]);
int follow_links(const char *name, char path[static PATH_MAX]);

#endif
