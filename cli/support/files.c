/* Small additions to the system's calls on files. */
#include "support/files.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 64 };

int write_all(int descriptor, const char *bytes, size_t length) {
    while (length) {
        ssize_t written = write(descriptor, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

int open_scratch_file(void) {
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/nonet-XXXXXX", folder && *folder ? folder : "/tmp");
    int descriptor = mkstemp(path);
    if (descriptor >= 0)
        unlink(path);
    return descriptor;
}

int path_beside(const char *neighbour, const char *name, char path[static PATH_MAX]) {
    const char *slash = name[0] == '/' ? NULL : strrchr(neighbour, '/');
    size_t folder = slash ? (size_t)(slash + 1 - neighbour) : 0, length = strlen(name) + 1;
    if (folder + length > PATH_MAX)
        return ENAMETOOLONG;
    memmove(path, neighbour, folder);
    memcpy(path + folder, name, length);
    return 0;
}

int follow_links(const char *name, char path[static PATH_MAX]) {
    int failure = path_beside("", name, path);
    for (int links = 0; !failure; links++) {
        char link[PATH_MAX];
        ssize_t length = readlink(path, link, sizeof link - 1);
        if (length <= 0)
            break;
        link[length] = '\0';
        failure = links < MOST_LINKS ? path_beside(path, link, path) : ELOOP;
    }
    return failure;
}
