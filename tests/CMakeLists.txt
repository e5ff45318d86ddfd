find_package(GTest REQUIRED)
find_package(fmt REQUIRED)
find_package(valijson REQUIRED)
include(GoogleTest)

add_compile_definitions(RIPOSTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RIPOSTE_BINARY_DIR="${PROJECT_BINARY_DIR}")
include_directories(.)

foreach(fixture full extremes)
  file(GLOB fixture_files CONFIGURE_DEPENDS fixtures/${fixture}/*.json)
  add_custom_command(
    OUTPUT "${PROJECT_BINARY_DIR}/${fixture}.rpb"
    COMMAND riposte bake "${CMAKE_CURRENT_SOURCE_DIR}/fixtures/${fixture}" -o "${PROJECT_BINARY_DIR}/${fixture}.rpb"
    COMMAND "${CMAKE_COMMAND}" -E touch "${PROJECT_BINARY_DIR}/${fixture}.rpb"
    DEPENDS riposte ${fixture_files}
    VERBATIM)
  add_custom_target(${fixture}_tables ALL DEPENDS "${PROJECT_BINARY_DIR}/${fixture}.rpb")
endforeach()

# Migration to the same tables changes nothing, so its tests need Oath with one more fighter.
set(oath "${PROJECT_SOURCE_DIR}/samples/oath")
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/edited.rpb"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf edited "${PROJECT_BINARY_DIR}/edited.rpb"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${oath}" edited
  COMMAND "${CMAKE_COMMAND}" -E copy "${oath}/fighters/knight.fighter.json" edited/fighters/squire.fighter.json
  COMMAND riposte bake edited -o "${PROJECT_BINARY_DIR}/edited.rpb"
  DEPENDS riposte "${PROJECT_BINARY_DIR}/oath.rpb"
  VERBATIM)
add_custom_target(edited_tables ALL DEPENDS "${PROJECT_BINARY_DIR}/edited.rpb")
add_dependencies(edited_tables oath_tables)

# A test that reads FBX in its own process looks for the reader beside itself.
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/editor")
foreach(folder . editor)
  file(CREATE_LINK "${PROJECT_BINARY_DIR}/bin/riposte-fbx" "${CMAKE_CURRENT_BINARY_DIR}/${folder}/riposte-fbx" SYMBOLIC)
endforeach()

function(riposte_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "USES;SOURCES;DISCOVERY")
  add_executable(${name} ${test_SOURCES})
  target_link_libraries(${name} PRIVATE ${test_USES} GTest::gmock_main)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  # The code under test stays optimised; the tests themselves compile several times faster without.
  target_compile_options(${name} PRIVATE -O0)
  gtest_discover_tests(${name} ${test_DISCOVERY} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

# Projects written in a test, and folders to run programs in.
add_library(riposte_test_content STATIC support/content.cpp support/workspace.cpp)
target_link_libraries(riposte_test_content PUBLIC riposte_driver)
target_compile_options(riposte_test_content PRIVATE -O0)

set(exercises standalone/exercise.cpp standalone/world_exercise.cpp)
set(folders compatibility compiler diagnostics docs exchange hardening merge packages review runtime samples support tactics)
list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB test_sources CONFIGURE_DEPENDS ${patterns})
list(FILTER test_sources EXCLUDE REGEX "/support/(content|workspace).cpp$")
riposte_test(riposte-tests USES riposte_test_content riposte_edit riposte_exchange riposte_play riposte_review valijson SOURCES ${test_sources} ${exercises})
target_precompile_headers(riposte-tests PRIVATE <filesystem> <random> <fmt/format.h> <gmock/gmock.h> <nlohmann/json.hpp>)

file(GLOB runtime_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/src/*/*.cpp")
add_library(riposte_runtime_sanitized STATIC ${runtime_sources})
target_include_directories(riposte_runtime_sanitized PUBLIC ../runtime/include ../runtime/src)
target_compile_definitions(riposte_runtime_sanitized PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(riposte_runtime_sanitized PUBLIC ${riposte_sanitizers} PRIVATE -O1 -UNDEBUG)
target_link_options(riposte_runtime_sanitized PUBLIC ${riposte_sanitizers})
set_target_properties(riposte_runtime_sanitized PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
riposte_test(sanitized-tests USES riposte_runtime_sanitized SOURCES standalone/damaged_tables_test.cpp ${exercises})

# AddressSanitizer has an allocator of its own.
if(NOT RIPOSTE_SANITIZE)
  riposte_test(allocation-test USES riposte_format SOURCES standalone/allocation_test.cpp standalone/counted_allocations.cpp ${exercises})
  add_subdirectory(benchmarks)
endif()

add_executable(replay standalone/replay.cpp ${exercises})
target_link_libraries(replay PRIVATE riposte_runtime_sanitized)
set_target_properties(replay PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(replay PRIVATE -O0)
add_dependencies(riposte-tests campaign-host duel-host souls_tables dojo_tables replay riposte_runtime_shared)

add_executable(encounter platforms/encounter/encounter.cpp)
target_link_libraries(encounter PRIVATE riposte_runtime)
set_target_properties(encounter PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_test(NAME Encounter.IsAFight COMMAND encounter "${PROJECT_BINARY_DIR}/oath.rpb" "${CMAKE_CURRENT_SOURCE_DIR}/platforms/encounter/mob.inputs"
         "${PROJECT_BINARY_DIR}/souls.rpb")
# The hash covers every tick's state. It changes with the rules, the state's layout and the sample.
add_test(NAME Encounter.HasThePinnedHash COMMAND encounter "${PROJECT_BINARY_DIR}/oath.rpb" "${CMAKE_CURRENT_SOURCE_DIR}/platforms/encounter/mob.inputs"
         "${PROJECT_BINARY_DIR}/souls.rpb")
set_tests_properties(Encounter.HasThePinnedHash PROPERTIES PASS_REGULAR_EXPRESSION "^b9204f3c7e93dd0d,")

add_subdirectory(platforms/space)

add_test(NAME Bindings.AreUpToDate COMMAND "${PROJECT_SOURCE_DIR}/scripts/bindings/generate.py" --check)

# These name Mono and Python without finding them, so that the tools can be built where neither is installed.
foreach(engine csharp hosts love unreal)
  add_subdirectory(engines/${engine})
endforeach()

if(RIPOSTE_BUILD_EDITOR)
  add_subdirectory(editor)
endif()
