// An answer being put together. It knows the three rules of every prompt, and no rule of a game.

/** What on the board an option belongs to: a card in play, or one in hand. */
export function sourceOf(option) {
  if (option.card !== null) return `card:${option.card}`;
  return option.key === null ? null : `hand:${option.key}`;
}

export class Answer {
  /** In a lesson the one move on offer is still found by tapping its piece. */
  constructor(prompt, { isTaught = false } = {}) {
    this.isTaught = isTaught;
    this.prompt = prompt;
    this.options = prompt.options;
    /** A step of a move that can still be cancelled. */
    this.isStep = prompt.cancel !== null;
    this.isSingle = prompt.min === 1 && prompt.max === 1;
    /** Each is an option, and the id of the piece that was tapped for it, if any. */
    this.picks = [];
    this.rest();
  }

  #onlyActor() {
    const aimed = this.options.filter((option) => option.target !== null);
    const sources = new Set(aimed.map(sourceOf));
    const isChosen = this.isSingle ? this.isStep || (!this.isTaught && aimed.length === this.options.length) : aimed.every((o) => !o.group);
    return isChosen && sources.size === 1 ? [...sources][0] : null;
  }

  rest() {
    /** The source whose targets are lit. */
    this.actor = this.#onlyActor();
    /** The ids of the pieces that have been tapped, and will all take the next target. */
    this.waiting = [];
  }

  /** A question that is asked afresh keeps the picks that it still allows. */
  inherit(earlier) {
    if (earlier.prompt.kind !== this.prompt.kind) return;
    for (const { option, piece } of earlier.picks) {
      const same = this.options.find((other) => other.id === option.id);
      if (same) this.add(same, piece);
    }
  }

  times(option) {
    return this.picks.filter((pick) => pick.option === option).length;
  }

  get ids() {
    return this.picks.map((pick) => pick.option.id);
  }

  get isLegal() {
    return this.picks.length >= this.prompt.min && this.picks.length <= this.prompt.max;
  }

  /** For each target, the picks that send everything at it. */
  get everything() {
    const byTarget = new Map();
    for (const option of this.options) {
      const ids = Array(option.max_times).fill(option.id);
      byTarget.set(option.target, [...(byTarget.get(option.target) ?? []), ...ids]);
    }
    return [...byTarget].filter(([, ids]) => ids.length <= this.prompt.max);
  }

  /** Take these picks in place of any others. */
  become(ids) {
    this.picks = [];
    for (const id of ids) this.add(this.options.find((option) => option.id === id));
  }

  /** The pick replaces any other of its group, or the only one allowed. Says if there was room. */
  add(option, piece = null) {
    if (this.times(option) >= option.max_times) return false;
    const rival = (other) => other !== option && other.group && other.group === option.group;
    this.drop((pick) => this.prompt.max === 1 || rival(pick.option));
    if (this.picks.length >= this.prompt.max) return false;
    this.picks.push({ option, piece });
    return true;
  }

  drop(unwanted) {
    this.picks = this.picks.filter((pick) => !unwanted(pick));
  }

  setTimes(option, wanted) {
    while (this.times(option) > Math.max(wanted, 0)) {
      this.picks.splice(this.picks.findLastIndex((pick) => pick.option === option), 1);
    }
    while (this.times(option) < wanted && this.add(option));
  }
}
