cmake_minimum_required(VERSION 3.25)

include(cmake/version.cmake)
project(riposte VERSION ${riposte_version} LANGUAGES C CXX)

option(RIPOSTE_BUILD_TOOLS "Build the compiler and the riposte command" ${PROJECT_IS_TOP_LEVEL})
option(RIPOSTE_BUILD_TESTS "Build the tests and benchmarks" OFF)
option(RIPOSTE_SANITIZE "Build everything with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/build_settings.cmake)
endif()

add_subdirectory(runtime)
if(RIPOSTE_BUILD_TOOLS)
  add_subdirectory(compiler)
  add_subdirectory(samples/hosts)
endif()
if(RIPOSTE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
