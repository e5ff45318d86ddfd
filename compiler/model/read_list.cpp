#include "model/read_list.hpp"

namespace riposte::compiler {

void apply_amounts(const Value& source, Index owner, List<Cost>& amounts, const Reading& reading) {
  NameTable keys(NameKind::resource);
  apply_list(source, owner, amounts, reading, [&](const Value& amount) -> std::optional<Cost> {
    if (!reading.resolver.is_new_key(keys, amount)) return std::nullopt;
    const Index resource = reading.resolver.resolve(reading.project.names.resources, Mention::key_of(amount));
    if (resource == no_index || !amount.is_given()) return std::nullopt;
    return Cost{.resource = resource, .amount = amount.integer<int32_t>(), .place = amount.place()};
  });
}

}  // namespace riposte::compiler
