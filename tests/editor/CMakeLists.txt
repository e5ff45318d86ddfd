find_package(Qt6 REQUIRED COMPONENTS Test Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
riposte_test(editor-tests USES riposte_editor_app riposte_test_content Qt6::Test SOURCES ${sources}
             DISCOVERY TEST_FILTER -Drawn.*)
# Qt's offscreen platform has no OpenGL.
add_test(NAME Drawn.OnADisplay COMMAND xvfb-run -a -s "-screen 0 1920x1080x24" $<TARGET_FILE:editor-tests>
                                       --gtest_filter=Drawn.* --on-display)
# A desktop has a display even where the platform is offscreen, and Qt then gives a context that it cannot draw with.
add_test(NAME Undrawn.BesideADisplay COMMAND xvfb-run -a $<TARGET_FILE:editor-tests> --gtest_filter=Undrawn.*)
target_compile_definitions(editor-tests PRIVATE QT_NO_KEYWORDS)
target_precompile_headers(editor-tests PRIVATE <QtWidgets> <QTest> <gmock/gmock.h> <nlohmann/json.hpp>)
add_dependencies(editor-tests riposte riposte-editor)

foreach(name editor play)
  add_executable(${name}-benchmark ../benchmarks/${name}/${name}_benchmark.cpp)
  target_link_libraries(${name}-benchmark PRIVATE riposte_editor_app)
  target_compile_definitions(${name}-benchmark PRIVATE QT_NO_KEYWORDS)
endforeach()
