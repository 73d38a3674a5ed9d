find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# Qt also defines each test's folders, for QFINDTESTDATA. Those would tie its objects to one checkout and one prelude.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Optimising a test's own code takes longer than running it. At -Og, GCC wrongly warns of each std::stop_source.
if(NOT PASSLENS_SANITIZE)
    set(options -Og -Wno-maybe-uninitialized)
endif()
passlens_prelude(test HEADERS ${PASSLENS_TEST_HEADERS} USES Qt6::Test OPTIONS ${options})
if(PASSLENS_WINDOW)
    passlens_prelude(window_test
        HEADERS ${PASSLENS_WIDGET_HEADERS} ${PASSLENS_TEST_HEADERS} USES Qt6::Test Qt6::Widgets OPTIONS ${options})
endif()

if(PASSLENS_SANITIZE STREQUAL thread)
    add_library(clone_for_tsan OBJECT clone_for_tsan.cpp)
    link_libraries(clone_for_tsan)
endif()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    if(PASSLENS_WINDOW OR NOT folder MATCHES "(views?|/app)$")
        add_subdirectory(${folder})
    endif()
endforeach()
