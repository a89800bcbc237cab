# The compiler settings that all our targets share, through redoscope_settings.

option(REDOSCOPE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(REDOSCOPE_SANITIZERS "" CACHE STRING "Value for -fsanitize, such as address,undefined")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, several checkouts share their cache entries.
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "${CCACHE_PROGRAM}")
endif()

add_library(redoscope_settings INTERFACE)
target_compile_options(redoscope_settings INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
    -Wimplicit-fallthrough -Wformat=2
    # Designated initialisers leave members at their defaults on purpose.
    -Wno-missing-field-initializers
    # GCC's -Wconversion leaves signs out in C++; make Clang agree.
    -Wno-sign-conversion
    # GCC 12 reports overlaps in std::string concatenation that do not exist (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    $<$<BOOL:${REDOSCOPE_WARNINGS_AS_ERRORS}>:-Werror>)

if(REDOSCOPE_SANITIZERS)
    target_compile_definitions(redoscope_settings INTERFACE _GLIBCXX_ASSERTIONS)
    target_compile_options(redoscope_settings INTERFACE
        -fsanitize=${REDOSCOPE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer
        $<$<CXX_COMPILER_ID:Clang>:-fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitizer-exceptions.txt>)
    target_link_options(redoscope_settings INTERFACE -fsanitize=${REDOSCOPE_SANITIZERS})
endif()
