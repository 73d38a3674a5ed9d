find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)

passlens_test(export SOURCES ../app/window_fixture.h USES passlens_app Qt6::Svg)
