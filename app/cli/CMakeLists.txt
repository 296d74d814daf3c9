find_package(CLI11 2.1 REQUIRED)
find_package(TBB REQUIRED)

marginalia_sources(cli_sources .)
add_executable(marginalia-cli ${cli_sources})
marginalia_strict(marginalia-cli)
target_include_directories(marginalia-cli PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_compile_definitions(marginalia-cli PRIVATE MARGINALIA_VERSION="${PROJECT_VERSION}")
target_link_libraries(marginalia-cli PRIVATE marginalia::engine CLI11::CLI11 TBB::tbb)
