# How every target of ours is compiled.

find_program(MARGINALIA_CCACHE ccache)
if(MARGINALIA_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness is what ccache needs in order to work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${MARGINALIA_CCACHE})
endif()

# Given the compiler's macros, Qt 6.4's moc reads on into libstdc++'s <concepts> and fails there.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

# The kernels keep vectors in arrays, which SVE's and RVV's cannot be. SSSE3 gains nothing over plain doubles.
set(MARGINALIA_VECTOR_TARGETS "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

function(marginalia_strict target)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Indices are ints throughout, so conversions of sign alone are allowed.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)
    elseif(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${MARGINALIA_WERROR})
endfunction()

# Every source and header under the folders, relative to the calling CMakeLists.txt.
function(marginalia_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${files} PARENT_SCOPE)
endfunction()
