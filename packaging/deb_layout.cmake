# CPack runs this on the installed files before it packs them, to follow Debian's policy.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

if(EXISTS ${share}/zsh/site-functions)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
file(WRITE ${share}/lintian/overrides/nonet
     "# The program and its small library are one package, for one architecture at a time.\n"
     "nonet: package-name-doesnt-match-sonames\n"
     "nonet: link-to-shared-library-in-wrong-package\n"
     "nonet: pkg-config-unavailable-for-cross-compilation\n"
     "# CPack writes these scripts, though there is a trigger.\n"
     "nonet: maintscript-calls-ldconfig\n")

set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/nonet/changelog "nonet (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
           "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")

file(GLOB pages ${share}/man/*/*)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/nonet/changelog COMMAND_ERROR_IS_FATAL ANY)
# Folders are made under the packager's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}/usr COMMAND_ERROR_IS_FATAL ANY)
