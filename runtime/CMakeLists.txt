set(riposte_runtime_sources
    src/api/agent_api.cpp
    src/api/base_api.cpp
    src/api/clock_api.cpp
    src/api/combat_api.cpp
    src/api/fighter_api.cpp
    src/api/rollback_api.cpp
    src/api/scene_api.cpp
    src/api/tables_api.cpp
    src/api/tracer_api.cpp
    src/api/world_api.cpp
    src/combat/blow.cpp
    src/combat/detection.cpp
    src/combat/execution.cpp
    src/combat/scene.cpp
    src/combat/targeting.cpp
    src/combat/warp.cpp
    src/fighter/animation.cpp
    src/fighter/buffer.cpp
    src/fighter/choice.cpp
    src/fighter/economy.cpp
    src/fighter/guards.cpp
    src/fighter/loadout.cpp
    src/fighter/motion.cpp
    src/fighter/reporter.cpp
    src/fighter/spawn.cpp
    src/fighter/step.cpp
    src/fighter/stick.cpp
    src/fighter/tags.cpp
    src/fighter/timeline.cpp
    src/fighter/triggers.cpp
    src/geometry/fixed.cpp
    src/geometry/sweep.cpp
    src/rollback/migration.cpp
    src/rollback/soundness.cpp
    src/rollback/world_migration.cpp
    src/rollback/world_soundness.cpp
    src/tables/checksum.cpp
    src/tables/load.cpp
    src/tables/soundness.cpp
    src/tables/tactics_soundness.cpp
    src/tactics/allies.cpp
    src/tactics/attacks.cpp
    src/tactics/input_string.cpp
    src/tactics/orders.cpp
    src/tactics/perception.cpp
    src/tactics/plans.cpp
    src/tactics/positioning.cpp
    src/tactics/requests.cpp
    src/tactics/squads.cpp
    src/tactics/strafe.cpp
    src/tactics/surroundings.cpp
    src/tactics/tokens.cpp
    src/tactics/walking.cpp
    src/tactics/world_step.cpp
    src/trace/press.cpp
    src/trace/tracer.cpp
    src/trace/verdict_text.cpp
    src/world/grid.cpp
    src/world/world.cpp)

add_library(riposte_runtime STATIC ${riposte_runtime_sources})
add_library(riposte::runtime ALIAS riposte_runtime)
target_include_directories(riposte_runtime PUBLIC include)
target_compile_features(riposte_runtime PUBLIC cxx_std_20)
target_compile_options(riposte_runtime PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-exceptions -fno-rtti>)
set_target_properties(riposte_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON)

# The record layouts and the checksum, for the baker. They are no part of the public API.
add_library(riposte_format INTERFACE)
target_include_directories(riposte_format INTERFACE src)
target_link_libraries(riposte_format INTERFACE riposte_runtime)
