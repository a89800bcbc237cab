# libredoscope: the public interface, with the core inside it and hidden. The programs do not use it.

add_library(redoscope_api SHARED)
add_library(Redoscope::Redoscope ALIAS redoscope_api)
redoscope_add_folders(redoscope_api .)
target_sources(redoscope_api PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/redoscope/Redoscope.h)
target_compile_features(redoscope_api INTERFACE cxx_std_17)
target_compile_definitions(redoscope_api PRIVATE REDOSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(redoscope_api PRIVATE redoscope_session)
target_link_options(redoscope_api PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

# SOVERSION goes up whenever a public struct gains a member.
set_target_properties(redoscope_api PROPERTIES OUTPUT_NAME redoscope EXPORT_NAME Redoscope
    VERSION ${PROJECT_VERSION} SOVERSION 1 CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
