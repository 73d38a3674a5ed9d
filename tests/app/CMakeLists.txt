passlens_test(window USES passlens_app)
add_dependencies(window_test passlens)
target_compile_definitions(window_test PRIVATE PASSLENS_PROGRAM="$<TARGET_FILE:passlens>")
