cmake_minimum_required(VERSION 3.25)
project(PassLens VERSION 0.1.0 LANGUAGES C CXX)

option(PASSLENS_WINDOW "Build the window as well as the command line" ON)

include(cmake/Toolchain.cmake)
include(cmake/Preludes.cmake)
include(cmake/Targets.cmake)
include(CTest)

find_package(fmt REQUIRED)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
    # Older versions declare fmt::format in <fmt/core.h>, which compiles faster there than <fmt/format.h>.
    target_compile_definitions(fmt::fmt INTERFACE FMT_DEPRECATED_HEAVY_CORE)
endif()
# It takes the place of malloc in the command line, where SPIRV-Tools' many small allocations are a sixth of the time.
find_package(mimalloc REQUIRED)

include(cmake/MesaHost.cmake)
# The host stays without sanitizers: it defines open() and ioctl(), as they do.
include(cmake/Sanitizers.cmake)
passlens_prelude(standard)

# Each folder may use only those before it.
foreach(folder support listing profile ir analysis input spirv passes intel tgsi mesa driver pipeline help follow compare page exec)
    add_subdirectory(compiler/${folder})
endforeach()
if(PASSLENS_SANITIZE)
    passlens_stop_optimising()
endif()
add_subdirectory(app/options)
add_subdirectory(app/session_file)
add_subdirectory(app/cli)

if(PASSLENS_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
    passlens_prelude(window HEADERS ${PASSLENS_WIDGET_HEADERS} USES Qt6::Widgets)
    add_subdirectory(views)
    add_subdirectory(app)
endif()

include(cmake/Install.cmake)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
