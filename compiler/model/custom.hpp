// A studio's own properties: the schemas in riposte.json, and the values that they judge.
#pragma once

#include <memory>

#include "model/moveset.hpp"
#include "model/resolver.hpp"

namespace riposte::compiler {

class Schema;

class CustomSchema {
 public:
  // `subject` is "move", "hit", "weapon" or "fighter".
  CustomSchema(const Value& declaration, std::string_view subject, Resolver& resolver);

  // Checks the `custom` of such a thing, and fills in the defaults. Sorted by name.
  [[nodiscard]] std::vector<Property> read(const Value& owner, Findings& findings) const;

 private:
  struct Declared {
    std::string_view name;
    format::PropertyType type;
    const Node* default_value;
  };

  void declare(const Value& declaration, Resolver& resolver);
  static void check_defaults(const Value& declaration, Findings& findings);
  [[nodiscard]] bool check(const Value& owner, Findings& findings) const;

  std::string_view subject_;
  bool is_faulty_ = false;  // and so judges nothing
  std::vector<Declared> declared_;
  std::shared_ptr<const Schema> schema_;  // null where the project declares none
};

struct CustomSchemas {
  CustomSchema move;
  CustomSchema hit;
  CustomSchema weapon;
  CustomSchema fighter;
};

CustomSchemas read_custom_schemas(const Value& custom, Resolver& resolver);

}  // namespace riposte::compiler
