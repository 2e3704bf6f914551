/* Replaces device.c, so that the game runs as an ordinary program. */
#include "../device.h"
#include <stdio.h>

void print(const char *text) { fputs(text, stdout); }
