// No Windows shell expands a wildcard, so this asks mingw's start-up code to.
extern "C" {
int _dowildcard = -1;  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming,misc-use-internal-linkage):
                       // the C runtime's name
}
