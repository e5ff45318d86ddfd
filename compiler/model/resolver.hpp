// Declares names and looks them up, reports those that are wrong, and keeps the index of references.
#pragma once

#include <deque>

#include "model/findings.hpp"
#include "model/names.hpp"
#include "source/value.hpp"

namespace riposte::compiler {

// A name as it stands in a file: a value, a key, or (where the place has no node) the file's stem.
struct Mention {
  std::string_view text;
  Place place;

  static Mention value_of(const Value& value) { return {.text = value.text(), .place = value.place()}; }
  static Mention key_of(const Value& value) { return {.text = value.key(), .place = value.place().key()}; }
  static Mention stem_of(const Document& document) { return {.text = document.name, .place = {.document = &document}}; }
};

// Declarations count as references too.
struct Reference {
  NameKind kind;
  const char* declaration;  // the address of the declared text, which tells equal names in different scopes apart
  Mention mention;
};

class Resolver {
 public:
  // It notes each reference in that list, where one is given.
  explicit Resolver(Findings& its_findings, std::deque<Reference>* references = nullptr)
      : findings(its_findings), references_(references) {}

  // Reports a name that is too long or has a forbidden character.
  bool check_name(const Mention& mention, NameKind kind);

  // For text that is baked as it is and that nothing refers to, such as an asset path.
  void check_label(const Value& label);

  // False where the name is taken. A name that is merely ill-formed is still declared, so that its uses stay quiet.
  bool declare(NameTable& table, const Mention& mention);

  // no_index where there is no such name. `scope` says where it was sought: `in moveset "axe"`.
  Index resolve(const NameTable& table, const Mention& mention, std::string_view scope = {});
  // no_index too where the value is absent, null or broken.
  Index resolve(const NameTable& table, const Value& value, std::string_view scope = {});

  // The names of a list that are known, sorted and each once.
  std::vector<Index> resolve_all(const NameTable& table, const Value& list);
  // Looks a name up and notes the reference, but reports nothing.
  Index find(const NameTable& table, const Mention& mention);

  // For the keys of one object: reports and refuses one that names what an earlier key has.
  bool is_new_key(NameTable& keys, const Value& member);

  void report_unknown(const NameTable& table, const Mention& mention, std::string_view scope);

  [[nodiscard]] bool notes_references() const { return references_ != nullptr; }

  Findings& findings;

 private:
  void note(const NameTable& table, std::string_view declared, const Mention& mention);
  void report_duplicate(const NameTable& table, const Mention& mention);

  std::deque<Reference>* references_;
};

}  // namespace riposte::compiler
