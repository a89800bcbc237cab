# The synthetic log writer: scenarios with a known answer, for tests, benchmarks and the sample. No Qt here.

add_library(redoscope_writer STATIC)
redoscope_add_folders(redoscope_writer . engine lob log sample vectors workload)
target_link_libraries(redoscope_writer PUBLIC redoscope_core PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
