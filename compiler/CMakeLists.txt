find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(valijson REQUIRED)

# A layer links only those before it, so a call against the flow of data does not link.
function(riposte_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;SOURCES")
  add_library(riposte_${name} STATIC ${layer_SOURCES})
  target_include_directories(riposte_${name} PUBLIC .)
  target_link_libraries(riposte_${name} PUBLIC ${layer_USES})
  if(NOT name STREQUAL "diagnostics")
    target_precompile_headers(riposte_${name} REUSE_FROM riposte_diagnostics)
  endif()
endfunction()

add_compile_definitions(RIPOSTE_TOOL_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE embedded RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/schemas/*.schema.json" edit/template/*)
list(APPEND embedded docs/diagnostics.md)
list(TRANSFORM embedded PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE embedded_paths)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${embedded}" -DOUTPUT=embedded.cpp
          -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${embedded_paths} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  VERBATIM)

riposte_layer(diagnostics USES fmt::fmt nlohmann_json::nlohmann_json utf8cpp SOURCES
    diagnostics/catalogue.cpp
    diagnostics/diagnostic.cpp
    diagnostics/render_json.cpp
    diagnostics/render_text.cpp
    diagnostics/speller.cpp
    diagnostics/wording.cpp
    embedded.cpp)
target_precompile_headers(riposte_diagnostics PRIVATE <algorithm> <filesystem> <functional> <map> <memory> <optional>
                          <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector> <fmt/format.h>)

riposte_layer(source USES riposte_diagnostics Threads::Threads SOURCES
    source/canonical.cpp
    source/document.cpp
    source/files.cpp
    source/locate.cpp
    source/parse.cpp
    source/project_files.cpp
    source/schema.cpp
    source/schema_faults.cpp
    source/shape.cpp
    source/value.cpp)
target_link_libraries(riposte_source PRIVATE valijson)

riposte_layer(model USES riposte_source riposte_format SOURCES
    model/custom.cpp
    model/directions.cpp
    model/link_scenario.cpp
    model/names.cpp
    model/play_rates.cpp
    model/project.cpp
    model/read_animations.cpp
    model/read_archetype.cpp
    model/read_branch.cpp
    model/read_combat_rules.cpp
    model/read_cooperative.cpp
    model/read_encounter.cpp
    model/read_hit.cpp
    model/read_layout.cpp
    model/read_list.cpp
    model/read_move.cpp
    model/read_movement.cpp
    model/read_movesets.cpp
    model/read_settings.cpp
    model/read_skeleton.cpp
    model/read_tactics.cpp
    model/read_weapon.cpp
    model/resolver.cpp
    model/scenario.cpp
    model/tactics.cpp
    model/tags.cpp)

riposte_layer(checks USES riposte_model SOURCES
    checks/animations.cpp
    checks/attack_strings.cpp
    checks/contradictions.cpp
    checks/costs.cpp
    checks/cycles.cpp
    checks/frames.cpp
    checks/hidden_branches.cpp
    checks/impossible_branches.cpp
    checks/move_graph.cpp
    checks/movement.cpp
    checks/open_frames.cpp
    checks/partners.cpp
    checks/reachability.cpp
    checks/reactions.cpp
    checks/tactics.cpp
    checks/tactics_users.cpp)

riposte_layer(bake USES riposte_model SOURCES
    bake/bake.cpp
    bake/combat_records.cpp
    bake/header.cpp
    bake/moveset_baker.cpp
    bake/property_baker.cpp
    bake/table_writer.cpp
    bake/tactics_records.cpp)

riposte_layer(driver USES riposte_checks riposte_bake SOURCES
    driver/compile.cpp)

riposte_layer(edit USES riposte_driver SOURCES
    edit/change.cpp
    edit/new_file.cpp
    edit/new_project.cpp
    edit/reformat.cpp
    edit/rename.cpp
    edit/rename_target.cpp)

riposte_layer(simulate USES riposte_driver SOURCES
    simulate/arena_fight.cpp
    simulate/arena_map.cpp
    simulate/battle.cpp
    simulate/battlefield.cpp
    simulate/idle_fighters.cpp
    simulate/lane_battle.cpp
    simulate/measures.cpp
    simulate/simulation.cpp
    simulate/simulation_json.cpp
    simulate/simulation_text.cpp
    simulate/tally.cpp)

riposte_layer(play USES riposte_simulate SOURCES
    play/expectations.cpp
    play/junit.cpp
    play/player.cpp
    play/scenario_tests.cpp
    play/trace_json.cpp
    play/trace_text.cpp)

riposte_layer(review USES riposte_driver SOURCES
    review/captions.cpp
    review/columns.cpp
    review/diagram.cpp
    review/dot.cpp
    review/graphviz.cpp
    review/inspection.cpp
    review/mermaid.cpp)

riposte_layer(exchange USES riposte_driver glm::glm SOURCES
    exchange/gltf_accessors.cpp
    exchange/gltf_file.cpp
    exchange/pose.cpp
    exchange/read_gltf.cpp
    exchange/rig.cpp
    exchange/skeleton_import.cpp)
target_link_libraries(riposte_exchange PRIVATE TinyGLTF::TinyGLTF)

riposte_layer(cli USES riposte_edit riposte_exchange riposte_play riposte_review SOURCES
    cli/compile_commands.cpp
    cli/console.cpp
    cli/edit_commands.cpp
    cli/import_command.cpp
    cli/play_commands.cpp
    cli/review_commands.cpp
    cli/simulate_command.cpp)

add_executable(riposte cli/main.cpp)
target_link_libraries(riposte PRIVATE riposte_cli CLI11::CLI11)
install(TARGETS riposte)
