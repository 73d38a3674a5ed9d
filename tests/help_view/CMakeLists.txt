passlens_test(help_view SOURCES ../app/window_fixture.h USES passlens_app)
