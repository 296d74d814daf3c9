# What find_package(Marginalia) reads. The engine is a static library, so its users link what it links.
include(CMakeFindDependencyMacro)
find_dependency(hwy 1.0)
find_dependency(ICU COMPONENTS uc)
find_dependency(nlohmann_json 3.11)
find_dependency(pugixml)
find_dependency(TBB)
find_dependency(ZLIB)
include(${CMAKE_CURRENT_LIST_DIR}/MarginaliaTargets.cmake)
