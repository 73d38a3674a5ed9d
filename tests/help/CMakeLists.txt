passlens_test(help USES passlens_follow passlens_passes)
passlens_test(dense_numbers USES passlens_pipeline)
add_dependencies(dense_numbers_test passlens-cli)
target_compile_definitions(dense_numbers_test PRIVATE PASSLENS_CLI="$<TARGET_FILE:passlens-cli>")
