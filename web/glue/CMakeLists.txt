# nonet.wasm: the library, and the calls that JavaScript makes. See cmake/wasm.cmake.

# jsmn.h lies among the host's own headers, which must stay out of sight.
configure_file(${JSMN_INCLUDE_DIR}/jsmn.h jsmn/jsmn.h COPYONLY)
get_target_property(folders nonet_objects INCLUDE_DIRECTORIES)
list(REMOVE_ITEM folders ${JSMN_INCLUDE_DIR})
set_target_properties(nonet_objects PROPERTIES INCLUDE_DIRECTORIES "${folders}")
target_include_directories(nonet_objects SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/jsmn)

file(GLOB glue_sources CONFIGURE_DEPENDS *.c)
add_executable(nonet_wasm ${glue_sources} $<TARGET_OBJECTS:nonet_objects> ${kernel_objects})
# With the stack first, an overflow traps instead of running into the data.
target_link_options(nonet_wasm PRIVATE -mexec-model=reactor
                    LINKER:--stack-first,-z,stack-size=2097152,--strip-all,--export=malloc,--export=free)
set_target_properties(nonet_wasm PROPERTIES OUTPUT_NAME nonet.wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
