// A second opinion on the schema check, from a general JSON Schema validator. It is slow to compile.
#pragma once

#include <map>

#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "source/schema.hpp"

namespace riposte::testing {

inline bool validator_accepts(compiler::Kind kind, const nlohmann::json& value) {
  using valijson::adapters::NlohmannJsonAdapter;
  static std::map<compiler::Kind, valijson::Schema> schemas;
  const auto [schema, is_new] = schemas.try_emplace(kind);
  if (is_new) {
    // It follows references within one text only.
    std::string text = compiler::whole_schema(kind).dump();
    constexpr std::string_view file = "common.schema.json";
    for (std::size_t at = text.find(file); at != std::string::npos; at = text.find(file, at))
      text.erase(at, file.size());
    const auto json = nlohmann::json::parse(text);
    valijson::SchemaParser(valijson::SchemaParser::kDraft7).populateSchema(NlohmannJsonAdapter(json), schema->second);
  }
  return valijson::Validator().validate(schema->second, NlohmannJsonAdapter(value), nullptr);
}

}  // namespace riposte::testing
