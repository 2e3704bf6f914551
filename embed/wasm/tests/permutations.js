export function* permutations(rest, start = []) {
  if (rest.length === 0) yield start;
  for (const [at, tile] of rest.entries())
    yield* permutations(rest.toSpliced(at, 1), [...start, tile]);
}
