passlens_test(window USES passlens_app)
passlens_use_moc(window_test)
add_dependencies(window_test passlens)
target_compile_definitions(window_test PRIVATE PASSLENS_PROGRAM="$<TARGET_FILE:passlens>")
