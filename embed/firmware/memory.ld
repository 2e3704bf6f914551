/* A small Cortex-M0 part, at the addresses of qemu's micro:bit. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 8K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 2K
}

ENTRY(reset)

SECTIONS {
    .text : {
        /* The processor starts by reading its stack pointer and then the vectors. */
        LONG(ORIGIN(RAM) + LENGTH(RAM))
        KEEP(*(.vectors))
        *(.text .text.* .rodata .rodata.*)
        . = ALIGN(4);
    } > FLASH

    .data : ALIGN(4) {
        data_start = .;
        *(.data .data.*)
        data_end = .;
    } > RAM AT > FLASH
    data_image = LOADADDR(.data);

    .bss : {
        *(.bss .bss.* COMMON)
        bss_end = .;
    } > RAM

    /* Nothing throws or panics, so nothing unwinds. */
    /DISCARD/ : { *(.ARM.exidx*) }
}
