#include "source/misnamed.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/speller.hpp"
#include "diagnostics/wording.hpp"
#include "source/schema.hpp"

namespace riposte::compiler {
namespace {

// Every kind but the project, whose file has one name and one place.
constexpr auto named_kinds = [] {
  std::array<Kind, kind_names.size() - 1> kinds{};
  for (std::size_t index = 0; index < kinds.size(); ++index) kinds.at(index) = static_cast<Kind>(index + 1);
  return kinds;
}();

std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

// What text editors and browsers add to a name, or put in the place of ".json".
std::string_view without_text_extensions(std::string_view name) {
  constexpr std::array<std::string_view, 5> extensions{".json", ".jsonc", ".json5", ".jsn", ".txt"};
  for (std::size_t dot = name.rfind('.'); dot != std::string_view::npos; dot = name.rfind('.')) {
    if (std::ranges::find(extensions, fold_case(name.substr(dot))) == extensions.end()) break;
    name = name.substr(0, dot);
  }
  return name;
}

Misnamed misnamed_as(Kind kind, std::string_view stem) {
  constexpr std::string_view separators = "._- ";
  std::string name(stem);
  if (const std::size_t word = fold_case(name).rfind(name_of(kind)); word != std::string::npos) {
    const std::size_t start = word > 0 && separators.find(name[word - 1]) != std::string_view::npos ? word - 1 : word;
    name.erase(start, word + name_of(kind).size() - start);
    name.erase(0, name.find_first_not_of(separators));
  }
  return {.kind = kind,
          .right_name = fmt::format("{}.{}.json", name.empty() ? "NAME" : name, name_of(kind)),
          .cause = fmt::format("its name does not end in \".{}.json\"", name_of(kind))};
}

std::optional<Misnamed> with_misspelt_kind(std::string_view path) {
  const auto name = split_file_name(path);
  const auto nearest = name ? Speller().nearest(name->kind_text, std::span(kind_names).subspan(1)) : std::nullopt;
  if (!name || !nearest || !nearest->is_close) return std::nullopt;
  const Kind kind = named_kinds.at(nearest->index);
  return Misnamed{.kind = kind,
                  .right_name = fmt::format("{}.{}.json", name->name, name_of(kind)),
                  .cause = fmt::format("{} is no kind of content", quote(name->kind_text))};
}

// How strongly the text says that it is of this kind; 0 where most of it says otherwise. A lone setting such as
// "extends" scores 1, since other tools' files have those too.
std::size_t likeness(const Json& root, Kind kind) {
  const Shape& shape = Schema::of(kind).shape();
  std::size_t score = 0;
  std::size_t misfits = 0;
  std::size_t fitting = 0;
  for (const auto& [key, value] : root.items()) {
    if (key == "$schema" || key == "format" || key == "note") continue;
    const Shape* field = shape.field(key);
    if (field == nullptr || !fits(value, *field)) {
      ++misfits;
      continue;
    }
    ++fitting;
    score += value.is_structured() && !value.empty() && value.front().is_structured() ? 2U : 1U;
  }
  const bool has_required = std::ranges::all_of(shape.required, [&](const auto& key) { return root.contains(key); });
  return has_required && fitting >= misfits ? score : 0;
}

std::optional<Kind> kind_by_text(const std::string& text, std::string_view stem) {
  const Json root = Json::parse(text, nullptr, false, true);
  if (!root.is_object()) return std::nullopt;
  const auto schema = root.find("$schema");
  const std::string_view schema_name =
      schema != root.end() && schema->is_string() ? base_name(schema->get_ref<const std::string&>()) : "";
  const std::string folded = fold_case(stem);
  std::optional<Kind> likeliest;
  std::size_t best = 1;
  for (const Kind kind : named_kinds) {
    if (schema_name == fmt::format("{}.schema.json", name_of(kind))) return kind;
    const bool is_in_name = folded.find(name_of(kind)) != std::string::npos;
    const std::size_t score = (root.empty() ? 1 : likeness(root, kind)) + (is_in_name ? 1 : 0);
    if (score <= best) continue;
    best = score;
    likeliest = kind;
  }
  return likeliest;
}

}  // namespace

bool may_be_misnamed(std::string_view path) {
  const std::string name = fold_case(base_name(path));
  const std::string_view stem = without_text_extensions(name);
  return name.find(".js", stem.size()) != std::string::npos || content_kind(fmt::format("{}.json", stem)).has_value();
}

std::optional<Misnamed> find_misnamed(const SourceFile& file) {
  if (content_kind(file.path) || !may_be_misnamed(file.path)) return std::nullopt;
  if (auto misspelt = with_misspelt_kind(file.path)) return misspelt;
  const std::string_view name = base_name(file.path);
  const std::string_view stem = without_text_extensions(name);
  // Other tools have NAME.skeleton and NAME.layout files, so a name is proof only where it says JSON too.
  std::optional<Kind> kind = content_kind(fmt::format("{}.json", stem));
  if (kind == Kind::project) return std::nullopt;
  if (!kind || fold_case(name.substr(stem.size())).find(".js") == std::string::npos)
    kind = kind_by_text(file.text, stem);
  return kind ? std::optional(misnamed_as(*kind, stem)) : std::nullopt;
}

}  // namespace riposte::compiler
