# Builds with clang's sanitizers, as scripts/sanitize asks. The build with "address" also makes the fuzzer.
set(PASSLENS_SANITIZE "" CACHE STRING "Build with sanitizers: address (with undefined behaviour) or thread")
if(NOT PASSLENS_SANITIZE)
    return()
endif()

if(PASSLENS_SANITIZE STREQUAL address)
    set(sanitizers -fsanitize=address,undefined)
elseif(PASSLENS_SANITIZE STREQUAL thread)
    set(sanitizers -fsanitize=thread)
else()
    message(FATAL_ERROR "PASSLENS_SANITIZE is address or thread, and not ${PASSLENS_SANITIZE}")
endif()

# Assertions stay on, and warnings are left to the lint.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS -w")
add_compile_options(${sanitizers} -fno-sanitize-recover=all)
add_link_options(${sanitizers})
# ccache could not give back a precompiled header that holds the times of its files.
add_compile_options("SHELL:-Xclang -fno-pch-timestamp")

# For the targets after the call, which take longer to optimise than to run. Clang's preludes know their -O.
macro(passlens_stop_optimising)
    add_compile_options(-O0)
    passlens_prelude(unoptimised)
    set(PASSLENS_STANDARD_PRELUDE unoptimised)
endmacro()
