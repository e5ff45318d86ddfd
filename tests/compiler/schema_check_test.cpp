// The parser and the schema check, beside nlohmann's own tree and a general validator.
#include <gmock/gmock.h>

#include "source/parse.hpp"
#include "support/content.hpp"
#include "support/random.hpp"
#include "support/schema_oracle.hpp"

namespace riposte::testing {
namespace {

using compiler::Json;

// Somewhere in it, a value is replaced or removed, or an object gains a key.
Json with_one_slip(Json root, Random& rng) {
  static const Json others =
      Json::parse(R"([null, true, -1, 0, 2.5, 70000, "", "x", "inherited", [], [1], [1, 2, 3], {}])");
  Json* parent = &root;
  auto place = std::next(root.begin(), rng.below(root.size()));
  while (place->is_structured() && !place->empty() && !rng.one_in(5)) {
    parent = &*place;
    place = std::next(parent->begin(), rng.below(parent->size()));
  }
  if (rng.one_in(5)) {
    parent->erase(place);
  } else {
    (parent->is_object() && rng.one_in(5) ? (*parent)["stray"] : *place) = others[rng.below(others.size())];
  }
  return root;
}

TEST(SchemaCheck, ReportsSomethingJustWhereAGeneralValidatorRefuses) {
  Random rng(1);
  std::array<int, 2> verdicts{};
  for (const auto& document : compile(read_files(source_path("tests/fixtures/full"))).project.documents) {
    for (int round = 0; round < 40 && !document->json()->empty(); ++round) {
      const Json changed = with_one_slip(*document->json(), rng);
      const auto loaded = load_document({.path = document->path, .text = changed.dump()}, document->kind);
      const bool accepts = validator_accepts(document->kind, changed);
      ASSERT_EQ(loaded->findings.empty(), accepts) << document->path << Json::diff(*document->json(), changed);
      ++verdicts.at(accepts ? 1 : 0);
    }
  }
  EXPECT_THAT(verdicts, ::testing::Each(::testing::Gt(100)));
}

TEST(Parser, EachValueAndKeyIsFoundAgainAtItsOffset) {
  compiler::Document document;
  document.text =
      "\xEF\xBB\xBF"
      R"({"z":[1,[],{},-2.5e1 ,[3]],"a\u00e9\"" :{"":"\\","é/~":null},)"
      "\r\n"
      R"( "b" : [true,false,"剣"]})";
  parse_document(document);
  ASSERT_NE(document.root, nullptr);
  const Json whole = Json::parse(document.text);
  EXPECT_EQ(*document.json(), whole);
  const auto token_at = [&](std::size_t offset) {
    return document.text.substr(offset, compiler::token_length(document.text, offset));
  };
  int count = 0;
  for_each_node(*document.root, [&](compiler::NodePath path) {
    const compiler::Node& node = *path.back();
    const Json& expected = whole.at(Json::json_pointer(pointer_to(path)));
    const std::string token = token_at(node.offset());
    EXPECT_EQ(node.is_structured() ? Json(token) : Json::parse(token),
              node.is_structured() ? Json(expected.dump().substr(0, 1)) : expected);
    if (path.size() > 1 && path[path.size() - 2]->is(compiler::json_type::object)) {
      EXPECT_EQ(Json::parse(token_at(key_offset(document.text, node))), node.key());
    }
    ++count;
  });
  EXPECT_EQ(count, 15);
}

}  // namespace
}  // namespace riposte::testing
