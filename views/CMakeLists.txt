find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)

# QScintilla has no CMake package.
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

passlens_library(views USES passlens_pipeline Qt6::Widgets ${QSCINTILLA_LIBRARY} PRIVATE Qt6::Svg)
target_include_directories(passlens_views SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})

# Qt 6.4's moc cannot parse libstdc++'s <concepts>. Defining its include guard keeps moc out of it.
function(passlens_use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
endfunction()
passlens_use_moc(passlens_views)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(passlens_views icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
qt_add_resources(passlens_views style PREFIX / BASE common FILES common/style.qss)
