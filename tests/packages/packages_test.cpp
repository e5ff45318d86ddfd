// The project as others take it in: installed, unpacked or fetched, away from the checkout.
#include <gmock/gmock.h>

#include "support/manual.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using ::testing::HasSubstr;

std::string integration_file(const std::string& name) {
  const std::vector<Excerpt> excerpts = excerpts_of(manual_page("programmers/integration.md"));
  const auto found = std::ranges::find(excerpts, name, &Excerpt::file);
  return found != excerpts.end() ? found->text : "";
}

void expect_the_combo(const std::string& out) {
  for (const char* line : {"tick 1: slash_1", "tick 16: slash_2"}) EXPECT_THAT(out, HasSubstr(line));
}

TEST(Packages, ACProgramBuiltFromAGitUrlPlaysACombo) {
  const Workspace folder(
      {{"game/CMakeLists.txt", integration_file("CMakeLists.txt")}, {"game/main.c", integration_file("main.c")}});
  // A repository of the files as they stand, committed or not.
  folder.succeed(
      R"(git init -q -b main origin && cp -r "$SOURCE/CMakeLists.txt" "$SOURCE/cmake" "$SOURCE/runtime" origin && cd origin &&
                    git add . && git -c user.name=test -c user.email=test@example.invalid commit -qm all)");
  expect_the_combo(folder.succeed(
      R"(cmake -S game -B b -G Ninja -DCMAKE_UNITY_BUILD=ON "-DRIPOSTE_URL=file://$WORK/origin" -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON >&2 &&
                                     cmake --build b >&2 && riposte new p >&2 && riposte bake p -o combat.rpb >&2 && b/game combat.rpb)"));
  EXPECT_EQ(folder.succeed("find b -name 'lib*.a' -o -name 'lib*.so' | xargs -n 1 basename"), "libriposte_runtime.a\n");
}

TEST(Packages, TheManualsFightInCLandsExplainsAndRollsBack) {
  const Workspace folder({{"fight.c", integration_file("fight.c")}});
  EXPECT_THAT(
      folder.succeed(
          R"(cc -std=c99 -Wall -Wextra -Werror -I"$SOURCE/runtime/include" fight.c -L"$BUILD/lib" -lriposte_runtime -o fight &&
                                riposte new p >&2 && riposte bake p -o c.rpb >&2 && LD_LIBRARY_PATH="$BUILD/lib" ./fight c.rpb)"),
      ::testing::AllOf(HasSubstr("slash_1 deals 10"), HasSubstr("expired 5 ticks before"),
                       HasSubstr("The same again")));
}

TEST(Packages, TheDebAndTheArchiveWorkAwayFromTheCheckout) {
  const Workspace folder({{"game/main.c", integration_file("main.c")},
                          {"game/main.cpp", integration_file("main.cpp")},
                          {"game/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
project(game C)
find_package(riposte 0.1 REQUIRED)
add_executable(game main.c)
target_link_libraries(game riposte::runtime)
add_executable(shared main.c)
target_link_libraries(shared riposte::runtime_shared))"}});
  folder.succeed(
      R"(cpack --config "$BUILD/CPackConfig.cmake" -B made && dpkg -x made/*.deb root && tar xf made/*.tar.gz && mv riposte-*-Linux unpacked)");
  EXPECT_THAT(folder.succeed("dpkg -f made/*.deb Depends"), HasSubstr("libcsv3"));
  folder.succeed(
      R"(cd root/usr && bin/riposte new ../../p && bin/riposte bake ../../p -o ../../combat.rpb && bin/riposte test share/riposte/samples/souls &&
                    ls share/riposte/schemas/moveset.schema.json share/riposte/samples/oath.rpb share/riposte/samples/love/main.lua)");
  EXPECT_EQ(folder.succeed(R"sh(cd unpacked/share/doc/riposte && grep -rIoP '\]\(\K[^)#: ]+(?=[)#])' |
                                while IFS=: read -r page link; do test -e "$(dirname "$page")/$link" || echo "$page $link"; done)sh"),
            "");
  if (std::filesystem::exists(RIPOSTE_BINARY_DIR "/bin/riposte-editor")) {
    folder.succeed(
        R"(HOME="$WORK" QT_QPA_PLATFORM=offscreen root/usr/bin/riposte-editor p --screenshot editor.png && test -s editor.png &&
                      test -f root/usr/share/applications/riposte-editor.desktop)");
  }
  folder.succeed(R"(cmake -S game -B b -G Ninja "-DCMAKE_PREFIX_PATH=$WORK/unpacked" && cmake --build b)");
  expect_the_combo(folder.succeed("b/game combat.rpb"));
  expect_the_combo(folder.succeed("b/shared combat.rpb"));
  expect_the_combo(folder.succeed(R"(export PKG_CONFIG_PATH=unpacked/lib/pkgconfig LD_LIBRARY_PATH=unpacked/lib &&
                                     c++ -std=c++20 -Wall -Werror game/main.cpp $(pkg-config --cflags --libs riposte) -o cpp && ./cpp combat.rpb)"));
}

std::size_t code_size(const Workspace& folder, const std::string& file) {
  return std::stoul(folder.succeed("size " + file + " | awk 'NR == 2 {print $1}'"));
}

TEST(Packages, TheRuntimeIsSmallAndNeedsOnlyTheStandardLibraries) {
  const Workspace folder;
  folder.succeed(R"(strip "$BUILD/lib/libriposte_runtime.so" -o runtime.so)");
  EXPECT_LE(code_size(folder, "runtime.so"), 340'000U);
  EXPECT_EQ(folder.run(R"(readelf -d runtime.so | grep NEEDED | grep -Ev 'lib(c|m|stdc\+\+|gcc_s)\.so')").out, "");
  EXPECT_EQ(folder.run("nm -D --defined-only runtime.so | grep -v ' riposte_'").out, "");
}

TEST(Packages, AGameThatUsesFightersAloneLinksNoAiSavesOrRecorder) {
  const Workspace folder;
  const std::string parts = R"( | grep -Eo 'runtime::(think|Archive|Recorder)\b' | LC_ALL=C sort -u)";
  EXPECT_EQ(folder.run(R"(nm -C "$BUILD/bin/campaign-host")" + parts).out, "runtime::Archive\nruntime::think\n");
  EXPECT_EQ(folder.run(R"(nm -C "$BUILD/bin/fight-host")" + parts).out, "");
  // A shipping build drops the functions that it does not call.
  folder.succeed(R"sh(cp "$(find "$BUILD/samples" -path '*/fight-host.dir/*' -name '*.o' | head -n 1)" game.o &&
                      c++ game.o "$BUILD/runtime/libriposte_runtime.a" -Wl,--gc-sections -o game)sh");
  EXPECT_LE(code_size(folder, "game") - code_size(folder, "game.o"), 200'000U);
}

}  // namespace
}  // namespace riposte::testing
