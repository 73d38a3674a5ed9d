file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(passlens-mesa-host ${sources})
target_include_directories(passlens-mesa-host PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(passlens-mesa-host SYSTEM PRIVATE ${VULKAN_INCLUDE_DIR} ${DRM_INCLUDE_DIR} ${XF86DRM_INCLUDE_DIR})
target_compile_definitions(passlens-mesa-host PRIVATE VK_NO_PROTOTYPES)
# Vulkan's structures are meant to be left zero. The rest lets open() and its aliases be defined here.
target_compile_options(passlens-mesa-host PRIVATE -Wno-missing-field-initializers -Wno-missing-attributes -U_FORTIFY_SOURCE)
target_link_libraries(passlens-mesa-host PRIVATE ${CMAKE_DL_LIBS})
# The driver must bind to the mock's ioctl() and open(), and not to those of libc.
set_target_properties(passlens-mesa-host PROPERTIES ENABLE_EXPORTS ON
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${PASSLENS_MESA_HOST_FOLDER})
