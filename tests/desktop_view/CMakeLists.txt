passlens_test(colours USES passlens_views)
passlens_test(desktop SOURCES ../app/window_fixture.h USES passlens_app)
