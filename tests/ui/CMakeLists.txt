find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(redoscope-window-tests)
redoscope_add_folders(redoscope-window-tests support shared views shell)
set_target_properties(redoscope-window-tests PROPERTIES AUTOMOC ON)
target_link_libraries(redoscope-window-tests PRIVATE redoscope_ui redoscope_synthetic redoscope_test_support Qt6::Sql Qt6::Test)
target_compile_definitions(redoscope-window-tests PRIVATE REDOSCOPE_PROGRAM="$<TARGET_FILE:redoscope>")
add_dependencies(redoscope-window-tests redoscope)

add_test(NAME Window COMMAND redoscope-window-tests)
# After a crash, Qt Test can hang in its own signal handler. The cost starts this long test first.
set_tests_properties(Window PROPERTIES TIMEOUT 1800 COST 100)

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8) # Its QTRY macros narrow a duration.
    target_compile_options(redoscope-window-tests PRIVATE -Wno-error=conversion)
endif()
