passlens_test(session_window SOURCES ../app/window_fixture.h USES passlens_app)
add_dependencies(session_window_test passlens passlens-cli)
