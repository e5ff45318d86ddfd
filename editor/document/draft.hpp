// A project in the middle of one command. The command changes it freely; what differs at the end is one undo step.
// To refuse, throw Refusal: nothing is then changed.
#pragma once

#include "document/inheritance.hpp"
#include "io/files.hpp"

namespace riposte::compiler {
struct SheetHistory;
}

namespace riposte::editor {

using Refusal = compiler::UsageError;

// What the designer is looking at. Undo brings it back too.
struct Focus {
  std::string file;
  std::vector<Address> subjects = {};  // with none, the file as a whole
  std::optional<Address> field = {};   // to bring into view

  friend bool operator==(const Focus&, const Focus&) = default;
};

// On the nearest thing that a view can select, at or above an address.
Focus focus_on(const Files& files, const Address& address);

class Draft {
 public:
  Draft(Files start, Focus its_focus) : focus(std::move(its_focus)), files_(std::move(start)) {}

  [[nodiscard]] const Files& files() const { return files_; }
  [[nodiscard]] const Json* value(const Address& address) const { return value_at(files_, address); }

  // The value to change. It makes the objects above it, and first overrides what is inherited.
  Json& at(const Address& address);
  void set(const Address& address, Json value);
  // Gives the new item's address.
  Address append(const Address& list, Json item);
  // What would then be inherited is cleared with null.
  void erase(const Address& address);
  // Removes the file's own value, so that any inherited one shows.
  void revert(const Address& address);
  void move_item(const Address& item, std::size_t to);

  void put_file(const std::string& path, File file);
  void remove_file(const std::string& path);

  Focus focus;
  std::shared_ptr<const compiler::SheetHistory> imported_sheet;  // where the command imports one

 private:
  Json& root_to_change(const std::string& path);
  Json& own_at(const Address& address);

  Files files_;
  std::map<std::string, std::shared_ptr<Json>> copies_;
};

}  // namespace riposte::editor
