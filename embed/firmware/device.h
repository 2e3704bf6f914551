/* What the game needs from the hardware. */
#ifndef DEVICE_H
#define DEVICE_H

void print(const char *text);

#endif
