foreach(name recovery saving)
    passlens_test(${name} SOURCES ../app/window_fixture.h USES passlens_app)
    add_dependencies(${name}_test passlens passlens-cli)
endforeach()
