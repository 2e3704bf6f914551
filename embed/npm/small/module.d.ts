/** `src/lib.rs` in JavaScript. Arrays are passed by address, and a seed as two 32-bit halves. */
declare module "eight-small" {
  export const memory: Uint8Array;

  export function solve(tiles: number, goal: number, moves: number): number;
  export function moves_at(tiles: number, cell: number, moves: number): number;
  export function apply(tiles: number, moveIndex: number): number;
  export function scramble(
    goal: number,
    minDistance: number,
    maxDistance: number,
    seedLow: number,
    seedHigh: number,
    tiles: number,
  ): number;
}
