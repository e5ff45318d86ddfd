// JSON that the tools print. Only the few files that build such output include this.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

namespace riposte::compiler {

using OutputJson = nlohmann::ordered_json;

// File names and damaged tables may hold bytes that are not UTF-8.
inline std::string json_text(const OutputJson& json, int indent = 2) {
  return json.dump(indent, ' ', false, OutputJson::error_handler_t::replace);
}

}  // namespace riposte::compiler
