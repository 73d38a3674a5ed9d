passlens_test(window SOURCES window_fixture.h USES passlens_app)
add_dependencies(window_test passlens)
target_compile_definitions(window_test PRIVATE PASSLENS_PROGRAM="$<TARGET_FILE:passlens>")

passlens_test(programs SOURCES window_fixture.h USES passlens_app)

passlens_test(comparing SOURCES window_fixture.h USES passlens_app)
