passlens_test(cli)
add_dependencies(cli_test passlens-cli)
target_include_directories(cli_test PRIVATE ${PROJECT_SOURCE_DIR})
