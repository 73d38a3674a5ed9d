passlens_test(session_file USES passlens_session_file)

passlens_test(session_cli)
target_include_directories(session_cli_test PRIVATE ${PROJECT_SOURCE_DIR})
add_dependencies(session_cli_test passlens-cli)
