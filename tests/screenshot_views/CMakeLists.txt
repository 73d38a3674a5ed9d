# It takes the manual's pictures for scripts/screenshots. CTest does not run it.
add_executable(screenshots screenshots.cpp)
target_link_libraries(screenshots PRIVATE passlens_app)
passlens_use_prelude(screenshots window)
set_target_properties(screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
