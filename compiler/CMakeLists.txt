find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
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

set(platform posix)
if(WIN32)
  set(platform windows)
endif()
set(fmt fmt::fmt)
if(CMAKE_CROSSCOMPILING)
  set(fmt fmt::fmt-header-only)
endif()
# vcpkg's and Debian's packages name these differently.
set(utf8 utf8cpp::utf8cpp)
if(NOT TARGET ${utf8})
  set(utf8 utf8cpp)
endif()

# With this manifest, Windows takes a program's arguments and narrow paths as UTF-8.
function(riposte_use_utf8 program)
  if(MSVC)
    target_sources(${program} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/utf8.manifest")
  elseif(WIN32)
    target_sources(${program} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/utf8.rc"
                                      "${PROJECT_SOURCE_DIR}/compiler/source/windows/mingw_paths.cpp")
    target_link_options(${program} PRIVATE LINKER:--wrap=mbrtowc)
  endif()
endfunction()

add_compile_definitions(RIPOSTE_TOOL_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE embedded RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/schemas/*.schema.json" edit/template/* review/pages/*)
list(APPEND embedded docs/diagnostics.md)
list(TRANSFORM embedded PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE embedded_paths)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${embedded}" -DOUTPUT=embedded.cpp
          -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${embedded_paths} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  VERBATIM)

riposte_layer(diagnostics USES ${fmt} nlohmann_json::nlohmann_json ${utf8} SOURCES
    diagnostics/catalogue.cpp
    diagnostics/diagnostic.cpp
    diagnostics/render_github.cpp
    diagnostics/render_json.cpp
    diagnostics/render_sarif.cpp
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
    source/git_tree.cpp
    source/journal.cpp
    source/locate.cpp
    source/misnamed.cpp
    source/parse.cpp
    source/programs.cpp
    source/project_files.cpp
    source/project_lock.cpp
    source/revision.cpp
    source/schema.cpp
    source/schema_faults.cpp
    source/shape.cpp
    source/value.cpp
    source/${platform}/platform.cpp)
target_link_libraries(riposte_source PRIVATE valijson)

riposte_layer(model USES riposte_source riposte_format SOURCES
    model/custom.cpp
    model/directions.cpp
    model/link_scenario.cpp
    model/move_fields.cpp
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
    checks/checks.cpp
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

riposte_layer(search USES riposte_checks riposte_bake SOURCES
    search/combo_walk.cpp
    search/gesture.cpp
    search/habits.cpp
    search/infinite_combos.cpp
    search/legs.cpp
    search/loop_groups.cpp
    search/reach.cpp
    search/searches.cpp
    search/trial.cpp)

riposte_layer(driver USES riposte_search SOURCES
    driver/compile.cpp)

riposte_layer(merge USES riposte_model SOURCES
    merge/agree_names.cpp
    merge/child_tags.cpp
    merge/conflict_log.cpp
    merge/conflict_markers.cpp
    merge/find_renames.cpp
    merge/likeness.cpp
    merge/list_merge.cpp
    merge/merge.cpp
    merge/merge_texts.cpp
    merge/name_uses.cpp
    merge/pairing.cpp)

riposte_layer(edit USES riposte_driver riposte_merge SOURCES
    edit/git_setup.cpp
    edit/merge_driver.cpp
    edit/merge_projects.cpp
    edit/name_edits.cpp
    edit/new_file.cpp
    edit/new_project.cpp
    edit/project_writer.cpp
    edit/recover.cpp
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
    play/replays.cpp
    play/scenario_tests.cpp
    play/slack.cpp
    play/tests_json.cpp
    play/trace_json.cpp
    play/trace_text.cpp
    play/witness.cpp)

riposte_layer(review USES riposte_driver SOURCES
    review/captions.cpp
    review/columns.cpp
    review/compare_facts.cpp
    review/diagram.cpp
    review/diff.cpp
    review/diff_diagram.cpp
    review/diff_output.cpp
    review/dot.cpp
    review/facts.cpp
    review/graphviz.cpp
    review/inspection.cpp
    review/layout.cpp
    review/mermaid.cpp
    review/outlines.cpp
    review/report.cpp
    review/report_tables.cpp)

riposte_layer(cli USES riposte_edit riposte_play riposte_review SOURCES
    cli/bake_command.cpp
    cli/compile_commands.cpp
    cli/console.cpp
    cli/edit_commands.cpp
    cli/merge_command.cpp
    cli/play_commands.cpp
    cli/project_arguments.cpp
    cli/review_commands.cpp
    cli/route_command.cpp
    cli/simulate_command.cpp)

if(RIPOSTE_BUILD_EXCHANGE)
  find_package(glm REQUIRED)
  find_package(ICU REQUIRED COMPONENTS uc)
  find_package(TinyGLTF REQUIRED)
  find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
  find_library(CSV_LIBRARY NAMES csv libcsv REQUIRED)
  riposte_layer(exchange USES riposte_edit glm::glm SOURCES
      exchange/gltf_accessors.cpp
      exchange/gltf_file.cpp
      exchange/import_plan.cpp
      exchange/pose.cpp
      exchange/read_gltf.cpp
      exchange/rig.cpp
      exchange/sheet_cells.cpp
      exchange/sheet_columns.cpp
      exchange/sheet_export.cpp
      exchange/sheet_group.cpp
      exchange/sheet_header.cpp
      exchange/sheet_history.cpp
      exchange/sheet_import.cpp
      exchange/sheet_record.cpp
      exchange/sheet_renames.cpp
      exchange/sheet_rows.cpp
      exchange/skeleton_import.cpp
      exchange/tag_file.cpp
      exchange/text_table.cpp
      exchange/unreal_tags.cpp)
  target_link_libraries(riposte_exchange PRIVATE ICU::uc TinyGLTF::TinyGLTF "${CSV_LIBRARY}")
  target_include_directories(riposte_exchange SYSTEM PRIVATE "${CSV_INCLUDE_DIR}")
  target_sources(riposte_cli PRIVATE cli/exchange_commands.cpp)
  target_link_libraries(riposte_cli PUBLIC riposte_exchange)
else()
  target_sources(riposte_cli PRIVATE cli/stand_ins/without_exchange.cpp)
endif()

add_executable(riposte cli/main.cpp)
target_link_libraries(riposte PRIVATE riposte_cli CLI11::CLI11)
riposte_use_utf8(riposte)
install(TARGETS riposte)
