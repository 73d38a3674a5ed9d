# What `cmake --install` installs. No file names the prefix, so an installation may be moved.
if(NOT CMAKE_INSTALL_DOCDIR)
    set(CMAKE_INSTALL_DOCDIR share/doc/passlens)
endif()
include(GNUInstallDirs)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

set(programs passlens-cli)
if(PASSLENS_WINDOW)
    list(APPEND programs passlens)
endif()
# Libraries outside the system's folders, such as a Qt of your own, are still found.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs})

set(helpers passlens-library-host)
if(TARGET passlens-mesa-host)
    list(APPEND helpers passlens-mesa-host)
endif()
# The programs look for these from their own folder, whatever CMAKE_INSTALL_LIBEXECDIR says.
cmake_path(SET helper_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/../${PASSLENS_MESA_HOST_FOLDER})
set_target_properties(${helpers} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${helpers} DESTINATION ${helper_folder})

# The programs have these built in. The files are for the command line, and for copying.
install(DIRECTORY resources/examples resources/profiles DESTINATION ${CMAKE_INSTALL_DATADIR}/passlens)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(PASSLENS_WINDOW)
    set(id org.passlens.PassLens)
    install(FILES resources/desktop/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/desktop/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES resources/desktop/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES resources/icons/passlens.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        RENAME ${id}.svg)
endif()

# Man pages and completion are made from the programs that are being installed, so they cannot be out of date.
set(reference ${PROJECT_BINARY_DIR}/reference)
list(TRANSFORM programs REPLACE ".+" "\"$<TARGET_FILE:\\0>\"" OUTPUT_VARIABLE program_files)
list(JOIN program_files " " program_files)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND \"${Python3_EXECUTABLE}\" -B \"${PROJECT_SOURCE_DIR}/scripts/reference\" \"${reference}\" ${program_files})")
install(DIRECTORY ${reference}/man/ TYPE MAN)
install(DIRECTORY ${reference}/shells/ TYPE DATA)
# After `sudo cmake --install`, the folder would be root's.
install(CODE "file(REMOVE_RECURSE \"${reference}\")")

include(${CMAKE_CURRENT_LIST_DIR}/Package.cmake)
