# A game for a Cortex-M0. In a copy of this folder, set EIGHT to your copy of eight-tablebase.
cmake_minimum_required(VERSION 3.20)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(game C)

set(EIGHT ${CMAKE_CURRENT_SOURCE_DIR}/../.. CACHE PATH "The folder of eight-tablebase")
# These two name the same processor, for Rust and for gcc.
set(TRIPLE thumbv6m-none-eabi)
set(CPU -mcpu=cortex-m0 -mthumb)

set(LIBEIGHT ${EIGHT}/target/embed/${TRIPLE}/libeight.a)
add_custom_target(libeight ${EIGHT}/embed/build c --target ${TRIPLE} BYPRODUCTS ${LIBEIGHT})

add_executable(game.elf game.c device.c)
add_dependencies(game.elf libeight)
target_include_directories(game.elf PRIVATE ${EIGHT}/embed/c)
target_compile_options(game.elf PRIVATE ${CPU} -Os -ffreestanding -Wall -Wextra -Werror)
# --gc-sections drops the functions and tables that the game does not use.
target_link_options(game.elf PRIVATE
    ${CPU} -nostdlib -Wl,--gc-sections,-z,noexecstack -T${CMAKE_CURRENT_SOURCE_DIR}/memory.ld)
target_link_libraries(game.elf ${LIBEIGHT} gcc)
