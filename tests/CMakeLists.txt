find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    if(PASSLENS_WINDOW OR NOT folder MATCHES "(views?|/app)$")
        add_subdirectory(${folder})
    endif()
endforeach()
