add_executable(redoscope main.cpp)
target_link_libraries(redoscope PRIVATE redoscope_ui)
target_compile_definitions(redoscope PRIVATE REDOSCOPE_VERSION="${PROJECT_VERSION}")
