# The Debian package, which scripts/package builds.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME passlens)
set(CPACK_PACKAGE_CONTACT "PassLens developers <developers@passlens.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shader compiler that shows every pass")
set(CPACK_PACKAGE_DESCRIPTION [[
PassLens compiles GLSL, HLSL or SPIR-V to Intel or TGSI assembly with its own
NIR-like compiler, and shows every step on the way. It also runs the shader at
every step, names the pass that changed the answer, and compares drivers.

It is for driver developers, and for teachers and students of SSA.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/Arrange.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The rest is run or loaded later, so dpkg-shlibdeps misses it.
set(recommends mesa-vulkan-drivers)
if(PASSLENS_WINDOW)
    # In Debian 12, Qt's libraries bring the plugins for X11, for screenshots and for SVG. Later ones part the last off.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "graphviz, fonts-dejavu-core, qt6-qpa-plugins")
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
        string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
    endif()
    list(APPEND recommends qt6-translations-l10n qt6-wayland "fonts-wqy-microhei | fonts-noto-cjk")
endif()
list(JOIN recommends ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)

include(CPack)
