# The window. The views build on the shared parts, and the shell puts the views together.

find_package(KF6SyntaxHighlighting QUIET)
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

add_library(redoscope_ui STATIC)
redoscope_add_folders(redoscope_ui
    shared/theme shared/base shared/document shared/saving shared/filter shared/lists shared/texts shared/hex shared/sql
    shared/review
    views/answers views/bugreport views/case views/changes views/data views/detail views/dictionary views/problems
    views/query views/record views/restore views/script views/timeline views/transactions
    shell/...)
set_target_properties(redoscope_ui PROPERTIES AUTOMOC ON)
target_include_directories(redoscope_ui BEFORE PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(redoscope_ui PUBLIC redoscope_session Qt6::Widgets
    PRIVATE redoscope_synthetic Qt6::Charts Qt6::Sql Qt6::Svg)
target_compile_definitions(redoscope_ui PUBLIC QT_NO_KEYWORDS)

if(KF6SyntaxHighlighting_FOUND)
    target_sources(redoscope_ui PRIVATE shared/sql/highlighters/KdeSqlHighlighter.cpp)
    target_link_libraries(redoscope_ui PRIVATE KF6::SyntaxHighlighting)
else()
    target_sources(redoscope_ui PRIVATE shared/sql/highlighters/PlainSqlHighlighter.cpp)
endif()

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(redoscope_ui icons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${icons})

# For the Help menu. The pictures are apart, so that a change of wording does not compile them again.
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
file(GLOB pictures CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/images/*.png")
qt_add_resources(redoscope_ui manual BASE "${PROJECT_SOURCE_DIR}" PREFIX /manual FILES ${pages})
qt_add_resources(redoscope_ui pictures BASE "${PROJECT_SOURCE_DIR}" PREFIX /manual FILES ${pictures})

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(redoscope_ui TS_FILES ${translations} OPTIONS -silent -nounfinished QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(redoscope_ui translations BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /translations FILES ${compiled})
