#include "model/resolver.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "diagnostics/wording.hpp"

namespace riposte::compiler {
namespace {

std::string how_to_declare(NameKind kind, std::string_view name) {
  switch (kind) {
    case NameKind::input:
      return name.find('+') != std::string_view::npos ? R"(a chord is a list, such as ["A", "B"])"
                                                      : R"(add it to "inputs" in riposte.json)";
    case NameKind::tag:
    case NameKind::resource:
    case NameKind::weapon_type:
    case NameKind::faction:
    case NameKind::damage_type:
    case NameKind::armor_table: {
      std::string key(noun_of(kind));
      std::ranges::replace(key, ' ', '_');
      return fmt::format(R"(add it to "{}s" in riposte.json)", key);
    }
    case NameKind::move:
      return R"(add it to the moveset's "moves")";
    case NameKind::attack:
      return R"(add it to "attacks" there)";
    case NameKind::response:
      return R"(add it to "responses" there)";
    case NameKind::hit_case:
      return R"(give a case that "name")";
    case NameKind::clip:
      return R"(add it to the skeleton's "clips")";
    case NameKind::section:
      return R"(add it to the clip's "sections")";
    case NameKind::property:
      return R"(add it to "properties")";
    default:
      return fmt::format("create {}", quote(fmt::format("{}.{}.json", name, noun_of(kind))));
  }
}

}  // namespace

bool Resolver::check_name(const Mention& mention, NameKind kind) {
  const auto fault = name_fault(mention.text, kind);
  if (!fault) return true;
  const bool is_long = mention.text.size() > max_name_bytes;
  findings.add(is_long ? Code::limit : Code::invalid_name, mention.place,
               fmt::format("the {} name {} {}", noun_of(kind), quote(mention.text), *fault),
               is_long ? "shorten it" : "choose another name");
  return false;
}

void Resolver::check_label(const Value& label) {
  if (printable(label.text()) == label.text()) return;
  findings.add(Code::invalid_name, label.place(),
               fmt::format("{} has a character that cannot be printed", quote(label.text())),
               R"(remove it; JSON writes a backslash as \\)");
}

bool Resolver::declare(NameTable& table, const Mention& mention) {
  if (!table.add(mention.text)) {
    report_duplicate(table, mention);
    return false;
  }
  // The uses of a bad name may be spelled as it should have been.
  if (!check_name(mention, table.kind())) table.is_whole = false;
  note(table, mention.text, mention);
  return true;
}

Index Resolver::find(const NameTable& table, const Mention& mention) {
  const Index index = table.find(mention.text);
  if (index != no_index) note(table, table[index], mention);
  return index;
}

Index Resolver::resolve(const NameTable& table, const Mention& mention, std::string_view scope) {
  const Index index = find(table, mention);
  if (index == no_index && table.is_whole) report_unknown(table, mention, scope);
  return index;
}

Index Resolver::resolve(const NameTable& table, const Value& value, std::string_view scope) {
  return value.is_given() ? resolve(table, Mention::value_of(value), scope) : no_index;
}

std::vector<Index> Resolver::resolve_all(const NameTable& table, const Value& list) {
  std::set<Index> found;
  for (const Value& name : list.items()) found.insert(resolve(table, name));
  found.erase(no_index);
  return {found.begin(), found.end()};
}

bool Resolver::is_new_key(NameTable& keys, const Value& member) {
  if (keys.add(member.key())) return true;
  report_duplicate(keys, Mention::key_of(member));
  return false;
}

void Resolver::report_unknown(const NameTable& table, const Mention& mention, std::string_view scope) {
  // A designer may name a clip, or a section of one, before it has been animated.
  const bool is_art = table.kind() == NameKind::clip || table.kind() == NameKind::section;
  findings.add(
      is_art ? Code::missing_animation : Code::unknown_name, mention.place,
      fmt::format("there is no {} {}{}{}", noun_of(table.kind()), quote(mention.text), scope.empty() ? "" : " ", scope),
      findings.speller.hint(mention.text, table.all(), how_to_declare(table.kind(), mention.text)));
}

void Resolver::note(const NameTable& table, std::string_view declared, const Mention& mention) {
  if (notes_references())
    references_->push_back({.kind = table.kind(), .declaration = declared.data(), .mention = mention});
}

void Resolver::report_duplicate(const NameTable& table, const Mention& mention) {
  const std::string_view first = table[table.find(mention.text)];
  const std::string_view noun = noun_of(table.kind());
  findings.add(Code::duplicate_name, mention.place,
               first == mention.text
                   ? fmt::format("the {} {} is declared twice", noun, quote(first))
                   : fmt::format("the {} {} differs from {} only by case", noun, quote(mention.text), quote(first)),
               "remove one, or give it another name");
}

}  // namespace riposte::compiler
