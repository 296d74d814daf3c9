# Builds and runs the consumer without Qt. WAY is installed or fetched; SOURCE and BUILD are Marginalia's folders.
cmake_minimum_required(VERSION 4.4)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${scratch} OUTPUT_VARIABLE output ERROR_VARIABLE output
        RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN}\n${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect pattern)
    if(NOT output MATCHES "${pattern}")
        message(FATAL_ERROR "Expected ${pattern} in:\n${output}")
    endif()
endfunction()

set(scratch ${BUILD}/consumer-${WAY})
file(REMOVE_RECURSE ${scratch})
file(MAKE_DIRECTORY ${scratch})

if(WAY STREQUAL "installed")
    run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/prefix)
    run(prefix/bin/marginalia --check-lesson 7 --language zh_CN)
    expect("没有")
    run(prefix/bin/marginalia-cli info prefix/share/marginalia/examples/student.marginalia)
    expect("directed")
    set(options -DCMAKE_PREFIX_PATH=${scratch}/prefix)
else()
    # A repository of the files as they are now, committed or not.
    file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/cmake ${SOURCE}/engine DESTINATION ${scratch}/origin)
    run(git -C origin init --initial-branch main)
    run(git -C origin add .)
    run(git -C origin -c user.name=test -c user.email= -c commit.gpgsign=false commit --message Marginalia)
    set(options -DMARGINALIA_URL=file://${scratch}/origin -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=50)
endif()

run(${CMAKE_COMMAND} -S ${SOURCE}/tests/consumer -B build -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON ${options})
run(${CMAKE_COMMAND} --build build)
run(build/best-path ${SOURCE}/resources/examples/boxes-and-balls.marginalia)
expect("^box 3\nbox 3\nbox 3\n.* 0\\.130218") # Li Hang, examples 10.2 and 10.3.
file(REMOVE_RECURSE ${scratch})
