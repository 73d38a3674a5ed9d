# Benchmarks are built with the tests, but CTest does not run them.
add_executable(preview_bench preview_bench.cpp)
set_target_properties(preview_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(preview_bench PRIVATE passlens_exec fmt::fmt)
