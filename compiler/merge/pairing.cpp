#include "merge/pairing.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <ranges>

#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"

namespace riposte::compiler {
namespace {

using KeyOf = std::function<std::string(const Json&)>;

KeyOf all_but(const std::string& field) {
  return [&field](Json item) {
    if (item.is_object()) item.erase(field);
    return item.dump();
  };
}

Json field_in_plain_order(const std::string& field, Json value) {
  if (value.is_array() && field != "motion" && field != "frames")
    std::ranges::sort(value.get_ref<Json::array_t&>(), {}, [](const Json& each) { return item_key(each); });
  return value;
}

// Pairs by ever looser tests, each of which takes linear time.
class ItemMatcher {
 public:
  ItemMatcher(std::span<const Json> base, std::span<const Json> edited, const Shape& item)
      : base_(base),
        edited_(edited),
        item_(item),
        identity_(item.identity.empty() ? item.required : item.identity),
        is_taken_(base.size()),
        pairing_{.origin = std::vector(edited.size(), no_item),
                 .stays = {},
                 .replaces = std::vector(edited.size(), no_item)} {}

  ItemPairing run() {
    pair_by([](const Json& item) { return item_key(item); }, true);
    if (!item_.fields.empty()) pair_edited_records();
    pairing_.stays = longest_rising(pairing_.origin);
    pair_by_place();
    return std::move(pairing_);
  }

 private:
  void pair_edited_records() {
    if (paired_ < base_.size() && is_one_field_changed_throughout()) {
      std::iota(pairing_.origin.begin(), pairing_.origin.end(), 0);
      is_taken_.assign(base_.size(), true);
      return;
    }
    for (const Shape& field : item_.fields) {
      if (std::ranges::find(identity_, field.key) == identity_.end()) pair_by(all_but(field.key));
    }
    if (identity_.empty()) return;
    pair_by([this](const Json& item) { return item_key(item, identity_); });
    // The most telling field is the last that may differ.
    for (const std::string& field : std::views::reverse(identity_)) pair_by(all_but(field));
    pair_by([this](const Json& item) { return item_key(item, identity_.first(1)); });
  }

  // After a retiming, one item may well look as its neighbour did.
  [[nodiscard]] bool is_one_field_changed_throughout() const {
    return base_.size() == edited_.size() && std::ranges::any_of(item_.fields, [&](const Shape& field) {
             const KeyOf key = all_but(field.key);
             return field.refers_to.empty() && field.alternatives.empty() &&
                    std::ranges::equal(base_, edited_, {}, key, key);
           });
  }

  // Items with one key pair in order. Where the two lists have different numbers of them, that would be a guess.
  void pair_by(const KeyOf& key_of, bool are_interchangeable = false) {
    if (paired_ == base_.size() || paired_ == edited_.size()) return;
    std::unordered_map<std::string, std::array<std::vector<std::size_t>, 2>> groups;
    for (std::size_t at = 0; at < base_.size(); ++at) {
      if (!is_taken_[at]) groups[key_of(base_[at])][0].push_back(at);
    }
    for (std::size_t at = 0; at < edited_.size(); ++at) {
      if (pairing_.origin[at] == no_item) groups[key_of(edited_[at])][1].push_back(at);
    }
    for (const auto& [key, group] : groups) {
      const auto& [before, after] = group;
      if (before.size() != after.size() && !are_interchangeable) continue;
      for (std::size_t each = 0; each < std::min(before.size(), after.size()); ++each) {
        pairing_.origin[after[each]] = before[each];
        is_taken_[before[each]] = true;
        ++paired_;
      }
    }
  }

  // Between two items that stay, as many may have come as have gone.
  void pair_by_place() {
    std::size_t next = 0;
    std::vector<std::size_t> added;
    for (std::size_t at = 0; at <= edited_.size(); ++at) {
      if (at < edited_.size() && !pairing_.stays[at]) {
        if (pairing_.origin[at] == no_item) added.push_back(at);
        continue;
      }
      std::vector<std::size_t> removed;
      for (const std::size_t end = at < edited_.size() ? pairing_.origin[at] : base_.size(); next < end; ++next) {
        if (!is_taken_[next]) removed.push_back(next);
      }
      if (removed.size() == added.size()) replace(removed, added);
      added.clear();
    }
  }

  // A record with no name, such as a hit, is known by its place however much of it changes.
  void replace(std::span<const std::size_t> removed, std::span<const std::size_t> added) {
    const bool has_name =
        item_.fields.empty() || (!identity_.empty() && (item_.below(identity_.front()).types & json_type::string) != 0);
    for (std::size_t each = 0; each < added.size(); ++each) {
      (has_name ? pairing_.replaces : pairing_.origin)[added[each]] = removed[each];
      pairing_.stays[added[each]] = !has_name;
    }
  }

  std::span<const Json> base_;
  std::span<const Json> edited_;
  const Shape& item_;
  std::span<const std::string> identity_;
  std::vector<bool> is_taken_;
  std::size_t paired_ = 0;
  ItemPairing pairing_;
};

}  // namespace

ItemPairing pair_items(std::span<const Json> base, std::span<const Json> edited, const Shape& item) {
  return ItemMatcher(base, edited, item).run();
}

std::string item_key(const Json& item) { return item.is_string() ? fold_case(item.dump()) : item.dump(); }

std::string item_key(const Json& item, std::span<const std::string> fields) {
  if (!item.is_object()) return item_key(item);
  std::string key;
  for (const std::string& field : fields)
    key += fold_case(field_in_plain_order(field, item.value(field, Json())).dump()) + '\n';
  return key;
}

Json in_plain_order(Json item, std::span<const std::string> fields) {
  for (const std::string& field : fields) {
    if (item.contains(field)) item[field] = field_in_plain_order(field, item[field]);
  }
  return item;
}

std::vector<bool> longest_rising(std::span<const std::size_t> places) {
  std::vector<std::size_t> ends;  // of the best run of each length
  std::vector<std::size_t> previous(places.size(), no_item);
  for (std::size_t at = 0; at < places.size(); ++at) {
    if (places[at] == no_item) continue;
    const auto end = std::ranges::lower_bound(ends, places[at], {}, [&](std::size_t each) { return places[each]; });
    if (end != ends.begin()) previous[at] = *std::prev(end);
    if (end == ends.end()) {
      ends.push_back(at);
    } else {
      *end = at;
    }
  }
  std::vector<bool> is_in_run(places.size());
  for (std::size_t at = ends.empty() ? no_item : ends.back(); at != no_item; at = previous[at]) is_in_run[at] = true;
  return is_in_run;
}

}  // namespace riposte::compiler
