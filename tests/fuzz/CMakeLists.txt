add_library(fuzzed_parsers STATIC parsers.cpp seeds.cpp)
target_include_directories(fuzzed_parsers PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(fuzzed_parsers PRIVATE MARGINALIA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzzed_parsers PUBLIC marginalia::engine)
marginalia_strict(fuzzed_parsers)

# Any compiler can check this, though only clang can link it.
add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzzed_parsers)
marginalia_strict(fuzz_entry)

if(CMAKE_CXX_FLAGS_DEBUG MATCHES "fuzzer")
    add_executable(marginalia-fuzz)
    target_link_libraries(marginalia-fuzz PRIVATE fuzz_entry)
    target_link_options(marginalia-fuzz PRIVATE -fsanitize=fuzzer)
endif()
