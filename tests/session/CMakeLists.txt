passlens_test(session_file USES passlens_session_file)

passlens_test(session_cli)
add_dependencies(session_cli_test passlens-cli)
