cmake_minimum_required(VERSION 4.4)
project(Consumer LANGUAGES CXX)

if(MARGINALIA_URL)
    include(FetchContent)
    FetchContent_Declare(Marginalia GIT_REPOSITORY ${MARGINALIA_URL} GIT_TAG main)
    FetchContent_MakeAvailable(Marginalia)
else()
    find_package(Marginalia 0.1 REQUIRED)
endif()

add_executable(best-path best_path.cpp)
target_link_libraries(best-path PRIVATE marginalia::engine)
