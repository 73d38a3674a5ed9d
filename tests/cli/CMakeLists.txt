passlens_test(cli)
add_dependencies(cli_test passlens-cli)
