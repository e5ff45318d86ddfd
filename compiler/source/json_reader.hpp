// nlohmann's SAX events, with the span of text behind each.
#pragma once

#include <cmath>
#include <iterator>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "source/document.hpp"

namespace riposte::compiler {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// Each callback returns false to stop the reading.
class JsonReader : public nlohmann::json_sax<Json> {
 public:
  explicit JsonReader(std::string_view text)
      : text_(text), token_end_(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0) {}

  bool read() {
    return Json::sax_parse(CountingIterator{.at = text_.data(), .read = &read_},
                           CountingIterator{.at = text_.data() + text_.size(), .read = &read_}, this);
  }

  bool null() final { return took(on_value(nullptr)); }
  bool boolean(bool value) final { return took(on_value(value)); }
  bool number_integer(int64_t value) final { return took(on_value(value)); }
  bool number_unsigned(uint64_t value) final {
    // The validator would wrap an integer past 63 bits round to a small one.
    return value > INT64_MAX ? took(on_value(static_cast<double>(value))) : number_integer(static_cast<int64_t>(value));
  }
  bool number_float(double value, const std::string& /*text*/) final {
    // JSON Schema counts 48.0 as an integer, and scripts write it so.
    return std::trunc(value) == value && std::abs(value) < 0x1p53 ? number_integer(static_cast<int64_t>(value))
                                                                  : took(on_value(value));
  }
  bool string(std::string& value) final { return took(on_value(std::move(value))); }
  bool binary(Json::binary_t& /*value*/) final { return false; }
  bool start_object(std::size_t /*size*/) final { return took(on_value(Json::object())); }
  bool start_array(std::size_t /*size*/) final { return took(on_value(Json::array())); }
  bool key(std::string& name) final { return took(on_key(std::move(name))); }
  bool end_object() final { return took(on_close()); }
  bool end_array() final { return took(on_close()); }

 protected:
  // An object or array comes empty, and is open until its on_close.
  virtual bool on_value(Json value) = 0;
  virtual bool on_key(std::string key) = 0;
  virtual bool on_close() = 0;

  [[nodiscard]] std::string_view text() const { return text_; }

  // Of the token that is being handled.
  [[nodiscard]] TextSpan token() const {
    const std::size_t start = std::min(text_.find_first_not_of(" \t\r\n,:", token_end_), text_.size());
    // The lexer reads one character past a number.
    const bool is_number = text_.substr(start, 1).find_first_of("-0123456789") == 0;
    const std::size_t end =
        is_number ? std::min(text_.find_first_not_of("+-.0123456789eE", start), text_.size()) : read_;
    return {.offset = start, .length = end > start ? end - start : 0, .pointer = {}};
  }

  static std::string pointer_step(const std::string& key) { return (Json::json_pointer() / key).to_string(); }

 private:
  struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    std::size_t* read;

    reference operator*() const { return *at; }
    CountingIterator& operator++() {
      ++at;
      ++*read;
      return *this;
    }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
  };

  bool took(bool goes_on) {
    token_end_ = read_;
    return goes_on;
  }

  std::string_view text_;
  std::size_t read_ = 0;
  std::size_t token_end_;
};

}  // namespace riposte::compiler
