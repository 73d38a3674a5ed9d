find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)

# QScintilla has no CMake package.
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

passlens_library(views PRELUDE window
    USES passlens_compare passlens_exec passlens_follow Qt6::Widgets ${QSCINTILLA_LIBRARY} PRIVATE Qt6::Svg)
target_include_directories(passlens_views SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})
set_target_properties(passlens_views PROPERTIES AUTOMOC ON)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(passlens_views icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
qt_add_resources(passlens_views style PREFIX / BASE common FILES common/style.qss)
