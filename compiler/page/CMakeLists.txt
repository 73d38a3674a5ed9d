find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

# The page's own files are built in. Its scripts share one scope, and main.js starts them.
set(constants "")
function(embed name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    set(whole "")
    foreach(file ${ARGN})
        file(READ ${file} text)
        string(APPEND whole "${text}")
    endforeach()
    set(constants "${constants}constexpr std::string_view ${name} = R\"page(${whole})page\";\n" PARENT_SCOPE)
endfunction()
embed(pageFrame page/page.html)
embed(pageStyle page/page.css)
embed(pageIcon icons/passlens.svg)
embed(pageScript page/data.js page/links.js page/elements.js page/code.js page/source.js page/steps.js page/graph.js
    page/uses.js page/main.js)
file(CONFIGURE OUTPUT page_files.inc CONTENT "@constants@" @ONLY)

passlens_library(page USES passlens_pipeline PRIVATE passlens_compare nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_include_directories(passlens_page PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
