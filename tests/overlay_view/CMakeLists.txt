passlens_test(overlays SOURCES ../app/window_fixture.h USES passlens_app)
