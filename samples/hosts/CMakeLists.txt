# As a game would: bake the tables and their header of names as part of the build.
set(oath "${PROJECT_SOURCE_DIR}/samples/oath")
file(GLOB_RECURSE oath_files CONFIGURE_DEPENDS "${oath}/*.json")
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/oath.rpb" oath_names.h
  COMMAND riposte bake "${oath}" -o "${PROJECT_BINARY_DIR}/oath.rpb" --header oath_names.h
  DEPENDS riposte ${oath_files}
  VERBATIM)
add_custom_target(oath_tables DEPENDS "${PROJECT_BINARY_DIR}/oath.rpb")

add_executable(c-host host.c)
add_executable(cpp-host host.cpp)
add_executable(fight-host fight/fight.cpp)
add_executable(mob-host mob/mob.cpp)
foreach(host c-host cpp-host fight-host mob-host)
  add_dependencies(${host} oath_tables)
  target_include_directories(${host} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${host} PRIVATE riposte::runtime)
endforeach()
