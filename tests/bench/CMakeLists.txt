# Benchmarks are built with the tests, but CTest does not run them.
add_executable(preview_bench preview_bench.cpp)
target_link_libraries(preview_bench PRIVATE passlens_exec fmt::fmt)
add_executable(compile_bench compile_bench.cpp)
target_link_libraries(compile_bench PRIVATE passlens_compare fmt::fmt mimalloc)
add_executable(log_bench log_bench.cpp)
target_link_libraries(log_bench PRIVATE fmt::fmt)
add_executable(follow_bench follow_bench.cpp)
target_link_libraries(follow_bench PRIVATE passlens_follow fmt::fmt)
set_target_properties(preview_bench compile_bench log_bench follow_bench
    PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

if(PASSLENS_WINDOW)
    add_executable(window_bench window_bench.cpp event_clock.cpp)
    target_link_libraries(window_bench PRIVATE passlens_app Qt6::Test mimalloc)
    passlens_use_prelude(window_bench window_test)
    set_target_properties(window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endif()
