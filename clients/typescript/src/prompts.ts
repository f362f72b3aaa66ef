// What can be known of any match and any prompt, with no rule of either game.

import type { Prompt, Schemas } from "./types.js";

export function isOver(match: Schemas["MatchSummary"]): boolean {
  return match.finished_at !== null;
}

/** A legal answer, chosen at random. */
export function randomPicks(prompt: Prompt, random: () => number = Math.random): string[] {
  const groups = new Set<string | null>();
  const pool: string[] = [];
  for (const option of shuffled(prompt.options, random)) {
    if (option.group === null || !groups.has(option.group)) {
      groups.add(option.group);
      pool.push(...Array<string>(option.max_times).fill(option.id));
    }
  }
  if (pool.length < prompt.min) return prompt.default;
  const spare = Math.min(prompt.max, pool.length) - prompt.min;
  return shuffled(pool, random).slice(0, prompt.min + Math.floor(random() * (spare + 1)));
}

function shuffled<T>(items: readonly T[], random: () => number): T[] {
  const ranked = items.map((item) => ({ item, rank: random() }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}
