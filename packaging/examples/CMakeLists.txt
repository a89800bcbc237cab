# A project of its own, which needs only the installed library.
cmake_minimum_required(VERSION 3.25)
project(PrintDeletes LANGUAGES CXX)

find_package(Redoscope 0.1 REQUIRED)

add_executable(print-deletes PrintDeletes.cpp)
target_compile_features(print-deletes PRIVATE cxx_std_20)
target_link_libraries(print-deletes PRIVATE Redoscope::Redoscope)
