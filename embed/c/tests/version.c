/* Prints the version from the integer macros, and then the string macro. */
#include "eight.h"
#include <stdio.h>

#if EIGHT_VERSION_MAJOR == 0 && EIGHT_VERSION_MINOR < 4
#error "the version macros must be usable in #if"
#endif

int main(void) {
    printf("%d.%d.%d %s\n", EIGHT_VERSION_MAJOR, EIGHT_VERSION_MINOR, EIGHT_VERSION_PATCH,
           EIGHT_VERSION);
    return 0;
}
