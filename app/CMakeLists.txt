file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(passlens_app STATIC ${sources})
target_link_libraries(passlens_app PUBLIC passlens_views passlens_options)
set_target_properties(passlens_app PROPERTIES AUTOMOC ON)
passlens_product_target(passlens_app window)

file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(passlens_app examples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples})

add_executable(passlens main.cpp)
target_link_libraries(passlens PRIVATE passlens_app)
passlens_product_target(passlens window)
