// Collects what the model and the checks report.
#pragma once

#include <set>
#include <utility>
#include <vector>

#include "diagnostics/speller.hpp"
#include "source/document.hpp"

namespace riposte::compiler {

class Findings {
 public:
  void add(Code code, Place place, std::string message, std::string hint) {
    list.push_back({.code = code, .place = place, .message = std::move(message), .hint = std::move(hint)});
  }

  // True the first time that it is asked about a code and a subject, so that what many share is reported once.
  bool is_first(Code code, const void* subject) { return seen_.emplace(code, subject).second; }
  [[nodiscard]] bool has_seen(Code code, const void* subject) const { return seen_.contains({code, subject}); }

  std::vector<Finding> list;
  Speller speller;

 private:
  std::set<std::pair<Code, const void*>> seen_;
};

}  // namespace riposte::compiler
