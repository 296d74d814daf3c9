find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy 1.0 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(PEGTL_INCLUDE_DIR tao/pegtl.hpp REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(LBFGS_INCLUDE_DIR lbfgs.h REQUIRED)
find_library(LBFGS_LIBRARY lbfgs REQUIRED)

marginalia_sources(sources marginalia)
add_library(marginalia_engine STATIC ${sources})
add_library(marginalia::engine ALIAS marginalia_engine)
marginalia_strict(marginalia_engine)
target_compile_features(marginalia_engine PUBLIC cxx_std_23)
target_include_directories(marginalia_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_include_directories(marginalia_engine SYSTEM PRIVATE
    ${XXHASH_INCLUDE_DIR} ${PEGTL_INCLUDE_DIR} ${CSV_INCLUDE_DIR} ${LBFGS_INCLUDE_DIR})
target_link_libraries(marginalia_engine
    PUBLIC nlohmann_json::nlohmann_json
    PRIVATE ${CSV_LIBRARY} ${LBFGS_LIBRARY} $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:Eigen3::Eigen>
            hwy::hwy ICU::uc pugixml::pugixml TBB::tbb ZLIB::ZLIB)
set_target_properties(marginalia_engine PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME engine)
target_precompile_headers(marginalia_engine PRIVATE
    <algorithm> <cmath> <functional> <map> <memory> <numeric> <optional> <span> <stop_token> <string>
    <unordered_map> <variant> <vector>)

# The loops that inference spends its time in are worth vectorising; the rest compiles faster without.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(marginalia_engine PRIVATE -fno-semantic-interposition)
    set_source_files_properties(
        marginalia/network/block_kernels.cpp marginalia/network/factor_kernel.cpp marginalia/network/strides.cpp
        marginalia/chain/forward_backward.cpp marginalia/chain/row_kernels.cpp marginalia/chain/sweep_kernels.cpp
        marginalia/chain/crf_objective.cpp marginalia/chain/crf_training.cpp marginalia/chain/feature_matrix.cpp
        marginalia/model/estimation.cpp
        PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3> SKIP_PRECOMPILE_HEADERS ON)
endif()

# These include themselves, once for each instruction set.
set_source_files_properties(
    marginalia/chain/row_kernels.cpp marginalia/chain/sweep_kernels.cpp marginalia/network/block_kernels.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS ${MARGINALIA_VECTOR_TARGETS})
