// The libstdc++ of Debian's mingw turns a string into a path with mbrtowc, and msvcrt has no UTF-8 locale for that.
// The linker puts this in its place.
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <cwchar>

#include <windows.h>

// A character of four bytes is two units: the first takes three of them, and the second waits in `state`.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker's name
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t count, std::mbstate_t* state) {
  std::memcpy(unit, state, sizeof(wchar_t));
  *state = {};
  if (*unit != 0) return 1;
  const int length = std::max(1, std::countl_one(static_cast<unsigned char>(*bytes)));
  std::array<wchar_t, 2> units{};
  if (static_cast<std::size_t>(length) > count ||
      MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length, units.data(), 2) == 0)
    return static_cast<std::size_t>(-1);
  *unit = units[0];
  std::memcpy(state, &units[1], sizeof(wchar_t));
  return static_cast<std::size_t>(std::min(length, 3));
}
