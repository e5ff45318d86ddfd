file(GLOB content CONFIGURE_DEPENDS content/*.json)
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/space.rpb"
  COMMAND riposte bake "${CMAKE_CURRENT_SOURCE_DIR}/content" -o "${PROJECT_BINARY_DIR}/space.rpb"
  COMMAND "${CMAKE_COMMAND}" -E touch "${PROJECT_BINARY_DIR}/space.rpb"
  DEPENDS riposte ${content}
  VERBATIM)
add_custom_target(space_tables ALL DEPENDS "${PROJECT_BINARY_DIR}/space.rpb")

add_executable(space-fight space.cpp)
target_link_libraries(space-fight PRIVATE riposte_runtime)
set_target_properties(space-fight PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(space-fight space_tables)
foreach(test UsesEveryRuleAndRollsBack HasThePinnedHash)
  add_test(NAME SpaceFight.${test} COMMAND space-fight "${PROJECT_BINARY_DIR}/space.rpb")
endforeach()
# The hash covers every tick's state and events. It changes with the rules, the state's layout and the content.
set_tests_properties(SpaceFight.HasThePinnedHash PROPERTIES PASS_REGULAR_EXPRESSION "^261480d9dabdc1e7,")
