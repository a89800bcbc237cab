# The window's models and views, one folder for each view.

find_package(KF6SyntaxHighlighting QUIET)

add_library(redoscope_ui STATIC)
redoscope_add_folders(redoscope_ui
    answers base bugreport case changes dictionary document export filter follow help hex import lists problems query
    record row script sql start theme timeline transactions window)
set_target_properties(redoscope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(redoscope_ui PUBLIC redoscope_core Qt6::Widgets PRIVATE redoscope_writer Qt6::Charts Qt6::Sql Qt6::Svg)
target_compile_definitions(redoscope_ui PUBLIC QT_NO_KEYWORDS)

if(KF6SyntaxHighlighting_FOUND)
    target_sources(redoscope_ui PRIVATE sql/highlighters/KdeSqlHighlighter.cpp)
    target_link_libraries(redoscope_ui PRIVATE KF6::SyntaxHighlighting)
else()
    target_sources(redoscope_ui PRIVATE sql/highlighters/PlainSqlHighlighter.cpp)
endif()

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(redoscope_ui icons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${icons})

# For the Help menu. The pictures are apart, so that a change of wording does not compile them again.
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
file(GLOB pictures CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/images/*.png")
qt_add_resources(redoscope_ui manual BASE "${PROJECT_SOURCE_DIR}" PREFIX /manual FILES ${pages})
qt_add_resources(redoscope_ui pictures BASE "${PROJECT_SOURCE_DIR}" PREFIX /manual FILES ${pictures})

include("${PROJECT_SOURCE_DIR}/translations/Translations.cmake")
