# The program that runs Mesa's driver for the profiles mesa-*. It needs two libraries' headers, and links neither.
option(PASSLENS_MESA_HOST "Build the program that runs Mesa's driver, if Vulkan's and libdrm's headers are there" ON)
# From the folder that holds bin, in the build as in an installation.
set(PASSLENS_MESA_HOST_FOLDER libexec/passlens)

find_path(VULKAN_INCLUDE_DIR vulkan/vulkan_core.h)
find_path(DRM_INCLUDE_DIR i915_drm.h PATH_SUFFIXES libdrm)
find_path(XF86DRM_INCLUDE_DIR xf86drm.h)
if(PASSLENS_MESA_HOST AND VULKAN_INCLUDE_DIR AND DRM_INCLUDE_DIR AND XF86DRM_INCLUDE_DIR)
    add_subdirectory(app/mesa_host)
    # The tests are in tests/bin.
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    file(CREATE_LINK ../libexec ${PROJECT_BINARY_DIR}/tests/libexec SYMBOLIC)
else()
    message(STATUS "The profiles mesa-* will not work: they need PASSLENS_MESA_HOST, and Vulkan's and libdrm's headers")
    file(REMOVE ${PROJECT_BINARY_DIR}/${PASSLENS_MESA_HOST_FOLDER}/passlens-mesa-host)
endif()
