# Installs the program, its helpers, the page and the documents, and says what was not built.

function(say_left_out what)
  install(CODE "message(NOTICE \"Left out: ${what}\")")
endfunction()

install(TARGETS nonet)

# Not CMAKE_INSTALL_LIBEXECDIR: the program looks in this one place, relative to itself.
cmake_path(SET private_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/../libexec/nonet)
foreach(helper ${helper_names})
  if(TARGET ${helper})
    install(TARGETS ${helper} DESTINATION ${private_folder})
  else()
    say_left_out("${helper}, whose libraries were not found. See docs/install.md.")
  endif()
endforeach()

# Another build makes the page, at any time, so only the installation can tell whether it is there.
set(page ${PROJECT_BINARY_DIR}/nonet.html)
install(FILES ${page} DESTINATION ${private_folder} OPTIONAL)
install(CODE "if(NOT EXISTS [[${page}]])
  message(NOTICE [[Left out: the page for 'nonet web' and 'nonet replay -o FILE.html'. 'make web' builds it.]])
endif()")

if(TARGET nonet_manual)
  set(manual ${PROJECT_BINARY_DIR}/manual)
  install(DIRECTORY ${manual}/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 FILES_MATCHING PATTERN *.1)
  install(FILES ${manual}/nonet.bash RENAME nonet DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${manual}/_nonet DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  install(FILES ${manual}/nonet.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
else()
  say_left_out("the commands' man pages and the completions. A cross-build needs CMAKE_CROSSCOMPILING_EMULATOR.")
endif()

string(TIMESTAMP date %Y-%m-%d UTC)
configure_file(packaging/libnonet.3.in generated/libnonet.3 @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/generated/libnonet.3 DESTINATION ${CMAKE_INSTALL_MANDIR}/man3)

# The copyright file quotes the terms of LICENSE, indented as its format requires.
file(READ LICENSE terms)
string(REGEX REPLACE "^.*(Permission is .*)\n$" " \\1" terms "${terms}")
string(REPLACE "\n\n" "\n.\n" terms "${terms}")
string(REPLACE "\n" "\n " terms "${terms}")
configure_file(packaging/copyright.in generated/copyright @ONLY)
install(FILES README.md ${PROJECT_BINARY_DIR}/generated/copyright TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
