#include "merge/list_merge.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "merge/pairing.hpp"

namespace riposte::compiler {
namespace {

// Past this many, two new orders are taken to disagree.
constexpr std::size_t max_ordered_pairs = 4'000'000;

std::span<const Json> items_of(const Json* list) { return list->get_ref<const Json::array_t&>(); }

// One side's list, as edits of the base.
struct EditedList {
  EditedList(std::span<const Json> base, const Json* list, const Shape& item)
      : items(items_of(list)), pairing(pair_items(base, items, item)), gaps(items.size()) {
    std::size_t next = base.size();
    for (std::size_t at = items.size(); at-- > 0;) gaps[at] = next = pairing.stays[at] ? pairing.origin[at] : next;
  }

  [[nodiscard]] const Json* item(std::size_t at) const { return at == no_item ? nullptr : &items[at]; }
  [[nodiscard]] bool is_new(std::size_t at) const { return pairing.origin[at] == no_item; }
  [[nodiscard]] bool has_placed(std::size_t at) const { return at != no_item && !pairing.stays[at]; }

  std::span<const Json> items;
  ItemPairing pairing;
  std::vector<std::size_t> gaps;  // the item of the base that each stands before
};

// What two people's new items share where they have added one thing in two ways.
struct Claim {
  std::string key;
  Json first;
  Json last;
};

Claim claim_of(const Json& item, const Shape& shape) {
  std::vector<std::string> fields = shape.identity;
  if (fields.empty() || !item.is_object()) return {item_key(item), {}, {}};
  const Json frames = item.value("frames", Json());
  if (!frames.is_array() || frames.empty()) return {item_key(item, fields), {}, {}};
  std::erase(fields, "frames");
  return {item_key(item, fields), frames.front(), frames.back()};
}

bool is_in_tick_order(std::span<const Json> items) {
  return std::ranges::all_of(items, [](const Json& item) { return item.contains("tick"); }) &&
         std::ranges::is_sorted(items, std::less(), [](const Json& item) -> const Json& { return item["tick"]; });
}

class ListMerge {
 public:
  ListMerge(const Versions& lists, const Shape& item, ConflictLog& log)
      : base_(items_of(lists.base)),
        ours_(base_, lists.ours, item),
        theirs_(base_, lists.theirs, item),
        shape_(item),
        log_(log),
        rows_(base_.size()),
        row_of_ours_(ours_.pairing.origin),
        row_of_theirs_(theirs_.pairing.origin) {}

  Json run(const MergeItem& merge_item) {
    gather_rows();
    order_rows();
    settle_orders();
    Json::array_t merged;
    for (Row& row : rows_) {
      const Versions item{row.base == no_item ? nullptr : &base_[row.base], ours_.item(row.ours),
                          theirs_.item(row.theirs)};
      log_.path.push_back(step_into(row));
      if (are_both_moved(row) && log_.add(numbers_of(row), "place in the list") == MergeSide::theirs)
        row.order = row.their_order;
      row.merged = is_added_alike(item) ? optional_copy(item.ours) : merge_item(item);
      log_.path.pop_back();
    }
    std::ranges::stable_sort(rows_, {}, &Row::order);
    for (Row& row : rows_) {
      if (row.merged) merged.push_back(std::move(*row.merged));
    }
    if (is_in_tick_order(ours_.items) && is_in_tick_order(theirs_.items))
      std::ranges::stable_sort(merged, std::less(), [](const Json& item) { return item.value("tick", Json()); });
    return merged;
  }

 private:
  // Within a gap come our items, then theirs, and then the base's own.
  using Order = std::array<std::size_t, 3>;

  // One item, with its place in each version.
  struct Row {
    std::size_t base = no_item;
    std::size_t ours = no_item;
    std::size_t theirs = no_item;
    Order order = {};
    Order their_order = {};
    std::optional<Json> merged = {};
  };

  void gather_rows() {
    for (std::size_t at = 0; at < base_.size(); ++at) rows_[at].base = at;
    for (std::size_t at = 0; at < ours_.items.size(); ++at) {
      if (ours_.is_new(at)) {
        row_of_ours_[at] = rows_.size();
        rows_.emplace_back();
      }
      rows_[row_of_ours_[at]].ours = at;
    }
    join_by([](const Json& item) { return Claim{item_key(item), {}, {}}; });
    join_by([this](const Json& item) { return claim_of(item, shape_); });
    join_replacements();
    for (std::size_t at = 0; at < theirs_.items.size(); ++at) {
      if (row_of_theirs_[at] == no_item) {
        row_of_theirs_[at] = rows_.size();
        rows_.emplace_back();
      }
      rows_[row_of_theirs_[at]].theirs = at;
    }
  }

  [[nodiscard]] bool is_ours_alone(std::size_t at) const {
    return ours_.is_new(at) && rows_[row_of_ours_[at]].theirs == no_item;
  }

  void join(std::size_t ours, std::size_t theirs) {
    row_of_theirs_[theirs] = row_of_ours_[ours];
    rows_[row_of_ours_[ours]].theirs = theirs;
  }

  // Two new items are one where their keys are equal and their frames overlap.
  void join_by(const std::function<Claim(const Json&)>& claim_for) {
    std::multimap<std::pair<std::string, Json>, std::pair<Json, std::size_t>> claims;
    for (std::size_t at = 0; at < ours_.items.size(); ++at) {
      if (!is_ours_alone(at)) continue;
      const Claim claim = claim_for(ours_.items[at]);
      claims.emplace(std::pair(claim.key, claim.first), std::pair(claim.last, at));
    }
    for (std::size_t at = theirs_.items.size(); at-- > 0;) {
      if (row_of_theirs_[at] != no_item) continue;
      const Claim claim = claim_for(theirs_.items[at]);
      auto nearest = claims.upper_bound(std::pair(claim.key, claim.last));
      if (nearest == claims.begin() || (--nearest)->first.first != claim.key || nearest->second.first < claim.first)
        continue;
      join(nearest->second.second, at);
      claims.erase(nearest);
    }
  }

  // So are two that take the place of the same item.
  void join_replacements() {
    std::map<std::size_t, std::size_t> replaced;
    for (std::size_t at = 0; at < ours_.items.size(); ++at) {
      if (is_ours_alone(at) && ours_.pairing.replaces[at] != no_item) replaced[ours_.pairing.replaces[at]] = at;
    }
    for (std::size_t at = 0; at < theirs_.items.size(); ++at) {
      const auto found = replaced.find(theirs_.pairing.replaces[at]);
      if (row_of_theirs_[at] == no_item && found != replaced.end()) join(found->second, at);
    }
  }

  void order_rows() {
    for (Row& row : rows_)
      row.order = ours_.has_placed(row.ours) ? Order{ours_.gaps[row.ours], row.ours, no_item}
                                             : Order{row.base, no_item, no_item};
    // What they put before an item that both have placed stays before it.
    Order next{no_item, no_item, no_item};
    for (std::size_t at = theirs_.items.size(); at-- > 0;) {
      if (!theirs_.has_placed(at)) continue;
      Row& row = rows_[row_of_theirs_[at]];
      const std::size_t gap = theirs_.gaps[at];
      row.their_order = {gap, next[0] == gap ? next[1] : no_item, at};
      if (!ours_.has_placed(row.ours)) {
        row.order = row.their_order;
      } else if (row.order[0] == gap) {
        next = row.order;
      }
    }
  }

  [[nodiscard]] bool is_added_alike(const Versions& item) const {
    return item.base == nullptr && item.ours != nullptr && item.theirs != nullptr &&
           in_plain_order(*item.ours, shape_.identity) == in_plain_order(*item.theirs, shape_.identity);
  }

  // The items of the base that both sides still have, but for those whose place is a conflict by itself.
  [[nodiscard]] std::vector<Row*> shared_rows() {
    std::vector<Row*> shared;
    for (Row& row : rows_) {
      if (row.base != no_item && row.ours != no_item && row.theirs != no_item && !are_both_moved(row))
        shared.push_back(&row);
    }
    return shared;
  }

  // An item that one side has moved past another, where the merged order has it on its old side again.
  static const Row* moved_in_vain(std::span<Row* const> shared, const EditedList& list, std::size_t Row::* place) {
    std::size_t pairs = 0;
    for (const Row* moved : shared) {
      if (!list.has_placed(moved->*place)) continue;
      pairs += shared.size();
      if (pairs > max_ordered_pairs) return moved;
      for (const Row* other : shared) {
        const bool was_before = moved->base < other->base;
        if ((moved->*place < other->*place) != was_before && (moved->order < other->order) == was_before) return other;
      }
    }
    return nullptr;
  }

  // Swapping two neighbours moves either one, so two orders can disagree though no item seems moved by both.
  void settle_orders() {
    const std::vector<Row*> shared = shared_rows();
    if (shape_.fields.empty() || std::ranges::is_sorted(shared, {}, &Row::ours) ||
        std::ranges::is_sorted(shared, {}, &Row::theirs) ||
        std::ranges::all_of(shared, [](const Row* row) { return row->ours == row->theirs; }))
      return;
    const Row* lost = moved_in_vain(shared, ours_, &Row::ours);
    if (lost == nullptr) lost = moved_in_vain(shared, theirs_, &Row::theirs);
    if (lost == nullptr) return;
    log_.path.push_back(step_into(*lost));
    const bool is_ours = log_.add(numbers_of(*lost), "place in the list") == MergeSide::ours;
    log_.path.pop_back();
    for (Row* row : shared) {
      if (is_ours ? !ours_.has_placed(row->ours) : !theirs_.has_placed(row->theirs)) {
        row->order = {row->base, no_item, no_item};
      } else if (!is_ours) {
        row->order = row->their_order;
      }
    }
  }

  [[nodiscard]] bool are_both_moved(const Row& row) const {
    return !shape_.fields.empty() && row.base != no_item && ours_.has_placed(row.ours) &&
           theirs_.has_placed(row.theirs) && ours_.gaps[row.ours] != theirs_.gaps[row.theirs];
  }

  Versions numbers_of(const Row& row) {
    numbers_ = {row.base + 1, row.ours + 1, row.theirs + 1};
    return {&numbers_[0], &numbers_[1], &numbers_[2]};
  }

  [[nodiscard]] ConflictLog::Step step_into(const Row& row) const {
    const std::size_t elsewhere = row.theirs != no_item ? row.theirs : row.base;
    const Json* item = row.ours != no_item ? ours_.item(row.ours) : theirs_.item(row.theirs);
    std::string label = std::to_string((row.ours != no_item ? row.ours : elsewhere) + 1);
    // A branch is easier to find by its target than by counting.
    if (item != nullptr && item->contains("to")) label += fmt::format(" (to {})", printable((*item)["to"].dump()));
    return {ConflictLog::Step::Into::item, std::to_string(elsewhere), label};
  }

  std::span<const Json> base_;
  EditedList ours_;
  EditedList theirs_;
  const Shape& shape_;
  ConflictLog& log_;
  std::vector<Row> rows_;
  std::vector<std::size_t> row_of_ours_;
  std::vector<std::size_t> row_of_theirs_;
  Json numbers_;
};

}  // namespace

Json merge_list(const Versions& lists, const Shape& item, ConflictLog& log, const MergeItem& merge_item) {
  return ListMerge(lists, item, log).run(merge_item);
}

}  // namespace riposte::compiler
