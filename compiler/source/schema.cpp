#include "source/schema.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/embedded.hpp"
#include "source/schema_faults.hpp"

namespace riposte::compiler {

nlohmann::ordered_json whole_schema(Kind kind) {
  const auto read = [](std::string_view name) {
    return nlohmann::ordered_json::parse(embedded_text(fmt::format("schemas/{}.schema.json", name)));
  };
  static const nlohmann::ordered_json common = read("common");
  nlohmann::ordered_json schema = read(name_of(kind));
  schema["definitions"].update(common.at("definitions"));
  return schema;
}

const Schema& Schema::of(Kind kind) {
  struct Lazy {
    std::once_flag is_read;
    std::optional<Schema> schema;
  };
  static std::array<Lazy, kind_names.size()> schemas;
  Lazy& lazy = schemas.at(static_cast<std::size_t>(kind));
  std::call_once(lazy.is_read, [&] { lazy.schema.emplace(whole_schema(kind)); });
  return lazy.schema.value();  // NOLINT(bugprone-unchecked-optional-access): the line above has set it
}

void Schema::check(Place place, const Node& value, Flaws& flaws, std::vector<Finding>& findings) const {
  if (!fits(value, shape_)) FaultExplainer(place, value, flaws, findings).explain(shape_);
}

}  // namespace riposte::compiler
