find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
find_package(PkgConfig REQUIRED)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz)

# Everything but main(), so that the tests drive the same window.
marginalia_sources(ui_sources theme document typeset stage panels workspace export course shell)
add_library(marginalia_ui STATIC ${ui_sources})
marginalia_strict(marginalia_ui)
set_target_properties(marginalia_ui PROPERTIES AUTOMOC ON)
# Apart from ours, or clang-tidy would compare each signal with moc's definition of it.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/marginalia_ui_autogen/mocs_compilation.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(marginalia_ui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(marginalia_ui PUBLIC marginalia::engine Qt6::Widgets PRIVATE Qt6::Svg PkgConfig::harfbuzz)
target_precompile_headers(marginalia_ui PRIVATE
    <QApplication> <QAbstractScrollArea> <QAction> <QBoxLayout> <QLabel> <QLineEdit> <QMenu> <QMouseEvent>
    <QPainter> <QRawFont> <QTimer> <QToolButton> <QUndoStack> <QVariantAnimation>
    <map> <numeric> <span> <stop_token> <variant>)

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${resource_folder}/*.marginalia ${resource_folder}/*.svg ${resource_folder}/*.qss
    ${resource_folder}/*.html)
qt_add_resources(marginalia_ui resources PREFIX / BASE ${resource_folder} FILES ${resources})

file(GLOB_RECURSE lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tutorials/*)
qt_add_resources(marginalia_ui lessons PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${lessons})

find_program(MARGINALIA_LRELEASE NAMES lrelease-qt6 lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
set(chinese ${resource_folder}/translations/marginalia_zh_CN.ts)
set(compiled_chinese ${CMAKE_CURRENT_BINARY_DIR}/marginalia_zh_CN.qm)
add_custom_command(OUTPUT ${compiled_chinese} COMMAND ${MARGINALIA_LRELEASE} -silent ${chinese} -qm ${compiled_chinese}
    DEPENDS ${chinese} VERBATIM)
qt_add_resources(marginalia_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_chinese})

add_executable(marginalia main.cpp)
marginalia_strict(marginalia)
target_compile_definitions(marginalia PRIVATE MARGINALIA_VERSION="${PROJECT_VERSION}")
target_link_libraries(marginalia PRIVATE marginalia_ui)
