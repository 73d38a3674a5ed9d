passlens_test(window SOURCES window_fixture.h USES passlens_app)
add_dependencies(window_test passlens)
target_compile_definitions(window_test PRIVATE PASSLENS_PROGRAM="$<TARGET_FILE:passlens>")

foreach(name bindings comparing examples following logs mesa_driver options programs running)
    passlens_test(${name} SOURCES window_fixture.h USES passlens_app)
endforeach()
