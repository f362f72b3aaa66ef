// Matches a prompt's options to the pieces on the board, by their `data-ref`s.
//
// Other attributes in a game's board:
//   data-like      Pieces with the same value share their options.
//   data-shares    The piece also has the options whose ids begin with this.
//   data-begins    A verb that opens a question about the piece.
//   data-shuns     A verb that is not to be aimed at the piece.
//   data-within    The row that an enemy is in.
//   data-pays      A row that can pay for a card in hand, and so stays in view when one is tapped.
//   data-meter     A number whose changes are animated.
//
// A game's `verbs.html` ranks the verbs that it lists, and may say how an option of each is shown:
//   data-id           The entry applies only to options whose id begins with this.
//   data-places       Its target is somewhere to go, and is lit in blue.
//   data-reaches      It goes to a row and strikes there, so the enemies in that row are lit too.
//   data-forgoes      Words to add if its piece could go to the same row and strike.
//   data-quick        It is a button before its piece is tapped.
//   data-label        The words on its button.
//   data-note         Words beside its button, in place of a preview.
//   data-plain        It never has a preview.
//   data-previewed    It always has a preview.
//   data-guide        Words under the question of its step.
//   data-costly       A word for what it gives up. A piece with no other move shows the word, and does not glow.
//   data-usual        It is the highlighted option.
//   data-replaces     It hides the options of this verb, if it has the amount in `data-with-amount`.
//   data-none         In a prompt with several picks, the words that confirm none.
//   data-some         The words that confirm some.
//   data-all          There is a button that picks all.
//   data-default      The words on a button for the prompt's default.
//   data-needs-one    There is no button for picking none, since Cancel does the same.
//   data-opens        It only lists more moves. A tap sends it if the piece has no other option.
//                     Otherwise it is shown only for a piece with `data-more`.
//   data-in-company   Its words, with `data-company-note`, if other pieces have the same `data-shares`.
//   data-listed       It and the prompt's other options are buttons from the start, if they are few.

import { sourceOf } from "./answer.js";

const ownRefs = (piece) => piece.dataset.ref?.trim().split(" ") ?? [];

const opened = new Set();

export class Board {
  constructor(element, answer) {
    this.element = element;
    this.answer = answer;
    this.options = answer?.options ?? [];
    this.pieces = [...element.querySelectorAll(".piece")];
    const named = new Set(this.options.flatMap((option) => [sourceOf(option), option.target]));
    const isNamed = (piece) => ownRefs(piece).some((ref) => named.has(ref));
    // Pieces that nothing tells apart share one option, which names only one of them.
    const twins = new Map(this.pieces.filter(isNamed).map((piece) => [piece.dataset.like, piece]));
    twins.delete(undefined);
    const standIn = (piece) => (isNamed(piece) ? piece : (twins.get(piece.dataset.like) ?? piece));
    this.refs = new Map(this.pieces.map((piece) => [piece, ownRefs(standIn(piece))]));
    this.verbs = [...element.querySelectorAll("#verbs [data-verb]")].map((verb) => verb.dataset);
    // Cards that are named by key alone are those in hand only if all of them are there.
    const byKey = this.options.filter((o) => o.card === null && o.key !== null && o.target === null);
    this.unseen = byKey.every((option) => this.at(sourceOf(option)).length) ? [] : byKey;
  }

  /** How the game wants options of this verb shown. */
  styleOf(option) {
    return this.verbs.find((style) => style.verb === option?.verb && option.id.startsWith(style.id ?? "")) ?? {};
  }

  /** Whether the option only lists a piece's further moves, in private. */
  opens(option) {
    return "opens" in this.styleOf(option);
  }

  /** Without those that a better one among them replaces, and in the game's order. */
  preferred(options) {
    const replacing = (style, option) => (style.withAmount ?? `${option.amount}`) === `${option.amount}`;
    const replaced = options.filter((o) => replacing(this.styleOf(o), o)).map((o) => this.styleOf(o).replaces);
    const rank = (option) => (this.verbs.indexOf(this.styleOf(option)) + 100) % 100;
    return options.filter((o) => !replaced.includes(o.verb)).sort((a, b) => rank(a) - rank(b));
  }

  #isShared(option, piece) {
    return Boolean(piece?.dataset.shares) && option.id.startsWith(piece.dataset.shares);
  }

  #isGroupMove(option) {
    return this.pieces.some((piece) => this.#isShared(option, piece));
  }

  /** Whether other pieces could move together with this one. */
  hasCompany(piece) {
    return Boolean(piece?.dataset.shares) && this.pieces.some((p) => p !== piece && p.dataset.shares === piece.dataset.shares);
  }

  /** An option that opens a question about the piece, as "Attack" does for a creature. */
  opening(piece) {
    return this.options.find((option) => option.verb === piece.dataset.begins);
  }

  at(ref) {
    return this.pieces.filter((piece) => this.refs.get(piece).includes(ref));
  }

  /** What the piece can do. */
  from(piece) {
    const isOwn = (o) => this.refs.get(piece).includes(sourceOf(o)) && !this.unseen.includes(o);
    return this.options.filter((option) => isOwn(option) || this.#isShared(option, piece));
  }

  /** What must be given up, if every move of the piece has such a price. */
  priceOf(piece) {
    const prices = this.from(piece).map((option) => this.styleOf(option).costly);
    return prices.every(Boolean) ? prices[0] : undefined;
  }

  /** What can be done to the piece, by the card that is acting or by none. */
  onto(piece) {
    const isActing = (option) =>
      this.#isGroupMove(option)
        ? this.#isShared(option, this.at(this.answer.actor)[0])
        : [null, this.answer.actor].includes(sourceOf(option));
    const isAimed = (option) => this.refs.get(piece).includes(option.target) || this.reaches(option, piece);
    return this.options.filter((o) => isAimed(o) && isActing(o) && piece.dataset.shuns !== o.verb);
  }

  /** Whether the option goes to the piece's place, and can then strike it there. */
  reaches(option, piece) {
    return piece.dataset.within === option.target && "reaches" in this.styleOf(option);
  }

  /** Whether the option goes somewhere that has something to strike. */
  strikesThere(option) {
    return "reaches" in this.styleOf(option) && this.pieces.some((piece) => this.reaches(option, piece));
  }

  /** Whether a piece that the option only moves could go to the same place and strike too. */
  forgoesStrike(option) {
    const movers = this.pieces.filter((piece) => this.from(piece).includes(option));
    return movers.some((piece) => this.from(piece).some((o) => o.target === option.target && this.strikesThere(o)));
  }

  /** Such as an attack on your own side, which is legal but rarely meant. */
  isShunned(option) {
    return this.at(option.target).some((piece) => piece.dataset.shuns === option.verb);
  }

  /** The pieces on which a pick of the option is marked. */
  homesOf(option) {
    const isAimed = sourceOf(option) === null || (option.target && !option.group);
    return this.at(isAimed ? option.target : sourceOf(option));
  }

  isOnBoard(option) {
    return !this.unseen.includes(option) && this.at(sourceOf(option) ?? option.target).length > 0;
  }

  /** A tap while several things are being picked. Says whether it meant anything. */
  pick(piece) {
    const { answer } = this;
    const [aimed] = this.onto(piece);
    const own = this.from(piece);
    if (aimed && answer.waiting.length) this.#aimWaitingAt(piece);
    else if (aimed) this.#step(aimed, piece);
    else if (own.length === 1) this.#step(own[0], piece);
    else if (own[0]?.group) this.#toggleWaiting(piece, own);
    else if (own.length && answer.actor !== sourceOf(own[0])) {
      answer.actor = sourceOf(own[0]);
      return true;
    } else {
      answer.rest();
      return false;
    }
    if (answer.waiting.length) answer.actor = sourceOf(this.from(this.waiting.at(-1))[0]);
    else answer.rest();
    return true;
  }

  get waiting() {
    return (this.answer?.waiting ?? []).flatMap((id) => this.pieces.filter((piece) => piece.id === id));
  }

  /** A piece that is already picked is taken out instead. */
  #toggleWaiting(piece, own) {
    const { answer } = this;
    const isIts = (pick) => own.includes(pick.option) && pick.piece === piece.id;
    if (answer.picks.some(isIts)) answer.drop(isIts);
    else if (answer.waiting.includes(piece.id)) answer.waiting = answer.waiting.filter((id) => id !== piece.id);
    else answer.waiting.push(piece.id);
  }

  /** Those that cannot take this target go on waiting. */
  #aimWaitingAt(target) {
    const takes = (piece) => {
      const option = this.from(piece).find((own) => this.refs.get(target).includes(own.target));
      return option !== undefined && this.answer.add(option, piece.id);
    };
    this.answer.waiting = this.waiting.filter((piece) => !takes(piece)).map((piece) => piece.id);
  }

  /** Whether it is lit as somewhere to go, and not as something to hit. */
  isPlace(piece) {
    const aimed = this.onto(piece);
    return aimed.length > 0 && aimed.every((option) => "places" in this.styleOf(option) && !this.reaches(option, piece));
  }

  /** One more pick, or none at all if the piece has had its share. */
  #step(option, piece) {
    const homes = this.homesOf(option);
    const home = homes.includes(piece) ? piece : homes[0];
    const here = (pick) => pick.option === option && pick.piece === home?.id;
    const isFull = this.answer.picks.filter(here).length >= option.max_times / (homes.length || 1);
    if (isFull || !this.answer.add(option, home?.id)) this.answer.drop(here);
  }

  paint(inspected) {
    const picks = this.answer?.picks ?? [];
    // A pick made in the list goes to whichever of its pieces has fewest.
    for (const pick of picks) {
      const homes = this.homesOf(pick.option).map((home) => home.id);
      const load = (id) => picks.filter((other) => other.piece === id).length;
      if (!homes.includes(pick.piece)) pick.piece = homes.sort((a, b) => load(a) - load(b))[0];
    }
    for (const piece of this.pieces) {
      const own = picks.filter((pick) => pick.piece === piece.id);
      const isReady = this.from(piece).length > 0 || this.opening(piece) !== undefined;
      const isTarget = this.onto(piece).length > 0;
      const isWaiting = this.waiting.includes(piece);
      const isActor = isWaiting || (isReady && !this.waiting.length && this.refs.get(piece).includes(this.answer.actor));
      piece.classList.toggle("ready", isReady);
      if (this.priceOf(piece)) piece.dataset.costly = this.priceOf(piece);
      else delete piece.dataset.costly;
      piece.classList.toggle("target", isTarget);
      piece.classList.toggle("place", this.isPlace(piece));
      piece.classList.toggle("aiming", isWaiting);
      piece.classList.toggle("acting", isActor);
      piece.classList.toggle("inspected", piece === inspected);
      const toggles = (isReady || isTarget) && !this.answer.isSingle;
      piece.ariaPressed = toggles ? String(own.length > 0) : null;
      if (own.length) piece.dataset.picked = this.#mark(own);
      else delete piece.dataset.picked;
    }
    this.#openPiles();
  }

  /** A pile opens while it holds something to tap, and then shuts again. */
  #openPiles() {
    for (const pile of this.element.querySelectorAll(".pile")) {
      const isNeeded = pile.querySelector(".ready, .target") !== null;
      if (isNeeded && !pile.open) opened.add(pile.id);
      if (isNeeded || opened.delete(pile.id)) pile.open = isNeeded;
    }
  }

  #mark(picks) {
    const [{ option }] = picks;
    const count = picks.length > 1 ? `${picks.length} ` : "";
    if (option.group && option.target) return `${count}→\u00a0${this.at(option.target)[0]?.dataset.name ?? ""}`;
    return option.max_times > this.homesOf(option).length ? String(picks.length) : "✓";
  }
}
