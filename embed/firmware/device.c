/* Start-up and a console for a Cortex-M0. The console is semihosting, which qemu and debuggers
 * provide. On your own board, your vendor's start-up code and a display replace this file. */
#include "device.h"
#include <stdint.h>

/* The numbers are from Arm's semihosting specification. */
enum { SYS_WRITE0 = 0x04, SYS_EXIT = 0x18, APPLICATION_EXIT = 0x20026, RUN_TIME_ERROR = 0x20023 };

static void call_host(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void print(const char *text) { call_host(SYS_WRITE0, (uintptr_t)text); }

static void handle_fault(void) {
    for (;;) call_host(SYS_EXIT, RUN_TIME_ERROR);
}

int main(void);
extern char data_image[], data_start[], data_end[], bss_end[];

void reset(void) {
    const char *initial = data_image;
    for (char *byte = data_start; byte < bss_end; byte++) *byte = byte < data_end ? *initial++ : 0;
    if (main() == 0) call_host(SYS_EXIT, APPLICATION_EXIT);
    handle_fault();
}

/* Reset, the non-maskable interrupt and hard fault. */
__attribute__((section(".vectors"))) void (*const VECTORS[])(void) = {reset, handle_fault, handle_fault};
