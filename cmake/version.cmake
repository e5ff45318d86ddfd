# The runtime's header holds the one version number, since engines compile it without CMake.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../runtime/include/riposte/base.h" riposte_version
     REGEX "^#define RIPOSTE_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM riposte_version REPLACE "^.* " "")
list(JOIN riposte_version "." riposte_version)
