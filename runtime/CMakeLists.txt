file(GLOB riposte_runtime_sources CONFIGURE_DEPENDS src/*/*.cpp)

function(riposte_runtime_library name kind export)
  add_library(riposte_${name} ${kind} ${riposte_runtime_sources})
  add_library(riposte::${name} ALIAS riposte_${name})
  target_include_directories(riposte_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
  # Its users may be C projects, so the standard is not passed on to them.
  target_compile_features(riposte_${name} PRIVATE cxx_std_20)
  target_compile_definitions(riposte_${name} PRIVATE "RIPOSTE_API=${export}")
  set_target_properties(riposte_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                                   VISIBILITY_INLINES_HIDDEN ON)
  if(NOT MSVC)
    target_compile_options(riposte_${name} PRIVATE -fno-exceptions -fno-rtti -ffunction-sections -fdata-sections)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Padding, copied blocks and the unwind records of functions split in two would take a tenth of the library.
    target_compile_options(riposte_${name} PRIVATE -falign-functions=1 -falign-jumps=1 -falign-loops=1 -fno-inline-functions
                                                   -fno-reorder-blocks-and-partition -freorder-blocks-algorithm=simple)
  endif()
endfunction()

riposte_runtime_library(runtime STATIC "")
if(WIN32)
  riposte_runtime_library(runtime_shared SHARED "__declspec(dllexport)")
  set_target_properties(riposte_runtime_shared PROPERTIES PREFIX "")
else()
  riposte_runtime_library(runtime_shared SHARED "__attribute__((visibility(\"default\")))")
endif()
set_target_properties(riposte_runtime_shared PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
set_target_properties(riposte_runtime_shared PROPERTIES
                      OUTPUT_NAME riposte_runtime ARCHIVE_OUTPUT_NAME riposte_runtime_shared
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
                      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # The standard library's templates would be exported too.
  target_link_options(riposte_runtime_shared PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(riposte_runtime_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# The record layouts and the checksum, for the baker. They are no part of the public API.
add_library(riposte_format INTERFACE)
target_include_directories(riposte_format INTERFACE src)
target_link_libraries(riposte_format INTERFACE riposte_runtime)
