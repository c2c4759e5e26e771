# The 9x9 kernel is one source, compiled once for each instruction set and picked at run time. No other file gets
# -m flags, so that the program starts on any processor.

file(GLOB kernel_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/solve/kernel/*.c)

# Compiles the kernel for vectors of `width` bytes with any further flags, and appends its objects to a list.
function(add_kernel objects isa width)
  add_library(nonet_kernel_${isa} OBJECT ${kernel_sources})
  target_compile_definitions(nonet_kernel_${isa} PRIVATE ISA=${isa} WIDTH=${width})
  # The kernel is tuned at -O2, and too slow to test without it. No vector crosses the ABI.
  target_compile_options(nonet_kernel_${isa} PRIVATE $<IF:$<BOOL:${NONET_SANITIZE}>,-O1,-O2> -Wno-psabi
                                                     -ffp-contract=off ${ARGN})
  set(${objects} ${${objects}} $<TARGET_OBJECTS:nonet_kernel_${isa}> PARENT_SCOPE)
endfunction()

add_kernel(kernel_objects generic 16)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  add_kernel(kernel_objects avx2 32 -mavx2 -mbmi -mbmi2 -mpopcnt)
  add_kernel(kernel_objects avx512 64 -mavx512f -mavx512bw -mavx512vl -mbmi -mbmi2 -mpopcnt)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  add_kernel(kernel_objects neon 16)
endif()
