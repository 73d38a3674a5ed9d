set(patterns common documents recovery compiling layout palette window)
list(TRANSFORM patterns APPEND /*)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_library(passlens_app STATIC ${sources})
target_link_libraries(passlens_app PUBLIC passlens_views passlens_session_file passlens_page)
set_target_properties(passlens_app PROPERTIES AUTOMOC ON)
passlens_product_target(passlens_app window)

file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(passlens_app examples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples})
file(GLOB_RECURSE lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.md)
qt_add_resources(passlens_app lessons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lessons})

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(passlens_app TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled_catalogues OPTIONS -silent)
qt_add_resources(passlens_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_catalogues})

add_executable(passlens main.cpp)
target_link_libraries(passlens PRIVATE passlens_app mimalloc)
passlens_product_target(passlens window)
