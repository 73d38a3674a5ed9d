# A prelude is a precompiled set of the libraries' headers, which targets with the same flags share. It holds none of
# the project's, so that an edit rebuilds only the files that read it.
set(PASSLENS_STANDARD_HEADERS
    algorithm array bit charconv cmath cstdint fmt/core.h functional map memory optional set span stop_token string
    string_view unordered_map utility variant vector)
set(PASSLENS_WIDGET_HEADERS
    QAbstractItemModel QAction QApplication QBoxLayout QComboBox QLabel QLineEdit QPainter QRegularExpression QTimer
    QToolButton QTreeView QWidget)
set(PASSLENS_TEST_HEADERS random QDir QRegularExpression QTemporaryDir QTest)
set(PASSLENS_STANDARD_PRELUDE standard)

# passlens_prelude(NAME [HEADERS header...] [USES target...] [OPTIONS flag...])
# Makes the prelude NAME from the standard headers and HEADERS.
function(passlens_prelude name)
    cmake_parse_arguments(ARG "" "" "HEADERS;USES;OPTIONS" ${ARGN})
    set(target passlens_${name}_prelude)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    target_link_libraries(${target} PUBLIC fmt::fmt ${ARG_USES})
    target_compile_options(${target} PUBLIC ${ARG_OPTIONS})
    # CMake would name a header of ours by its absolute path, and then no other checkout could use ccache's copy.
    set(headers ${PASSLENS_STANDARD_HEADERS} ${ARG_HEADERS})
    list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${target} PRIVATE ${headers})

    # ccache reads this checksum, and not the hundred megabytes beside it, for each source.
    set(precompiled CMakeFiles/${target}.dir/cmake_pch.hxx${CMAKE_PCH_EXTENSION})
    add_custom_command(OUTPUT ${precompiled}.sum
        COMMAND ${CMAKE_COMMAND} -E sha1sum ${precompiled} > ${precompiled}.sum
        DEPENDS ${target} ${CMAKE_CURRENT_BINARY_DIR}/${precompiled})
    add_custom_target(${target}_sum DEPENDS ${precompiled}.sum)
endfunction()

# Compiles a target with the prelude NAME, and with the OPTIONS that it was made with.
function(passlens_use_prelude target name)
    if(name STREQUAL standard)
        set(name ${PASSLENS_STANDARD_PRELUDE})
    endif()
    target_link_libraries(${target} PRIVATE fmt::fmt)
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:passlens_${name}_prelude,INTERFACE_COMPILE_OPTIONS>)
    target_precompile_headers(${target} REUSE_FROM passlens_${name}_prelude)
    add_dependencies(${target} passlens_${name}_prelude_sum)
endfunction()
