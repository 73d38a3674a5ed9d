passlens_test(window SOURCES window_fixture.h USES passlens_app)
add_dependencies(window_test passlens)
target_compile_definitions(window_test PRIVATE PASSLENS_PROGRAM="$<TARGET_FILE:passlens>")

foreach(name bindings comparing editing examples following large_shaders layouts lessons logs mesa_driver options programs restless_user running translations)
    passlens_test(${name} SOURCES window_fixture.h USES passlens_app)
endforeach()

passlens_test(copy_command SOURCES window_fixture.h USES passlens_app)
add_dependencies(copy_command_test passlens-cli)
target_compile_definitions(copy_command_test PRIVATE PASSLENS_CLI_FOLDER="$<TARGET_FILE_DIR:passlens-cli>")
