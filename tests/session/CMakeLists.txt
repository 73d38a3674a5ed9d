passlens_test(session_file USES passlens_options)

passlens_test(session_cli)
add_dependencies(session_cli_test passlens-cli)
