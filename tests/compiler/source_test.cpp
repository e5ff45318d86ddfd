#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "source/canonical.hpp"
#include "source/schema.hpp"
#include "support/content.hpp"

namespace riposte::testing {
namespace {

using namespace compiler;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view plain =
    "{\"entry\": [{\"input\": \"A\", \"to\": \"jab\"}],\n \"moves\": {\"jab\": {\"length\": 30}}}\n";

TEST(Source, FilesAsPeopleSaveThemBakeTheSame) {
  const std::string expected = bake(project_with(plain));
  EXPECT_EQ(bake(project_with("\xEF\xBB\xBF" + std::string(plain))), expected);
  EXPECT_EQ(bake(project_with("\r\n{\"entry\": [{\"input\": \"a\", \"to\": \"JAB\"}],\r\n\t\"moves\": {\"jab\": "
                              "{\"length\": 3.0e1}}}\r\n")),
            expected);
  Files moved = project_with(plain);
  moved["deep/folder/sword.MoveSet.JSON"] = moved.extract("sword.moveset.json").mapped();
  EXPECT_EQ(bake(moved), expected);
}

TEST(Source, WhatIsNotJsonGetsOneErrorAtItsPlace) {
  using namespace std::string_literals;
  for (const auto& [text, line, column] :
       {std::tuple(""s, 1U, 1U), std::tuple("{}\0junk"s, 1U, 3U), std::tuple("{\n// why\n}"s, 2U, 1U),
        std::tuple("\xEF\xBB\xBF{'a': 1}"s, 1U, 2U), std::tuple("\xFF\xFE{\0}\0"s, 1U, 4U),
        std::tuple("{\r\n<<<<<<< HEAD\r\n}"s, 2U, 1U)}) {
    const Diagnostic found = only_fault(project_with(text));
    EXPECT_EQ(std::tuple(found.code, found.line, found.column), std::tuple(Code::invalid_json, line, column))
        << found.message;
  }
}

TEST(Source, ANewerFormatIsRefusedByNumberAndNothingElseIsSaid) {
  EXPECT_THAT(only_fault(project_with(R"({"format": 7, "stances": {}})")).message, HasSubstr("format 7"));
}

TEST(Source, LimitsAreRefused) {
  const auto code_of = [](const std::string& moveset) { return only_fault(project_with(moveset)).code; };
  const auto move_named = [](const std::string& name) {
    return fmt::format(R"({{"moves": {{"{}": {{"length": 1, "external": true}}}}}})", name);
  };
  EXPECT_EQ(code_of(std::string(1'000'000, '[')), Code::limit);
  EXPECT_EQ(code_of(std::string(65, '[') + std::string(65, ']')), Code::limit);
  EXPECT_EQ(code_of(std::string(64, '[') + std::string(64, ']')), Code::schema);
  EXPECT_EQ(code_of(fmt::format(R"({{"note": "{}"}})", std::string(16'385, 'x'))), Code::limit);
  EXPECT_EQ(code_of(move_named(std::string(201, 'x'))), Code::limit);
  EXPECT_THAT(faults(project_with(move_named(std::string(200, 'x')))), ElementsAre());
  for (const char* length : {"65536", "0", "-1", "18446744073709551617", "1e300", "1.5", "\"30\""}) {
    EXPECT_EQ(code_of(fmt::format(R"({{"moves": {{"m": {{"external": true, "length": {}}}}}}})", length)), Code::schema)
        << length;
  }
}

TEST(Source, AChainOfTheMostMovesCompilesAndOneMoreIsRefused) {
  std::string moves;
  for (int index = 1; index < 65'535; ++index)
    moves += fmt::format(R"("m{}": {{"length": 1, "next": "m{}"}},)", index, index + 1);
  const auto moveset = [&](std::string_view more) {
    return project_with(fmt::format(
        R"({{"entry": [{{"input": "A", "to": "m1"}}], "moves": {{{}{}"m65535": {{"length": 1}}}}}})", moves, more));
  };
  EXPECT_THAT(faults(moveset("")), ElementsAre());
  EXPECT_THAT(faults(moveset(R"("more": {"length": 1},)")), ElementsAre("limit /moves/m65535"));
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as a schema
void expect_described(const Shape& shape, const std::string& path) {
  if (!shape.key.empty()) {
    EXPECT_FALSE(shape.title.empty() || shape.help.empty()) << path << " needs a title and help";
  }
  if ((shape.types & json_type::number) != 0 && shape.types != json_type::any && shape.alternatives.empty()) {
    EXPECT_TRUE(shape.number.min && shape.number.max && !shape.unit.empty()) << path << " needs bounds and a unit";
  }
  if ((shape.types & json_type::array) != 0 && shape.element) {
    EXPECT_TRUE(shape.items.max) << path << " needs a greatest length";
  }
  for (const Shape& field : shape.fields) expect_described(field, path + "/" + field.key);
  for (const Shape& alternative : shape.alternatives) expect_described(alternative, path);
  if (shape.element) expect_described(*shape.element, path + "/*");
}

TEST(Schemas, EveryFieldHasATitleHelpUnitAndBounds) {
  for (std::size_t kind = 0; kind < kind_names.size(); ++kind) {
    expect_described(Schema::of(static_cast<Kind>(kind)).shape(), std::string(kind_names.at(kind)));
  }
}

TEST(Canonical, OrdersKeysSortsNamesAndKeepsWhatItDoesNotKnow) {
  const Json root =
      Json::parse(R"({"zzz": [1.5], "moves": {"b": {"length": 2}, "A": {"cooldown": 0, "length": 1, "next": null}},
                                    "entry": [{"to": "b", "input": "A"}]})");
  EXPECT_EQ(canonical_text(root, Kind::moveset), R"({
  "format": 1,
  "entry": [
    {"input": "A", "to": "b"}
  ],
  "moves": {
    "A": {"length": 1, "next": null, "cooldown": 0},
    "b": {"length": 2}
  },
  "zzz": [1.5]
}
)");
}

}  // namespace
}  // namespace riposte::testing
