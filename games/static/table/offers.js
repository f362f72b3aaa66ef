// Which moves the action bar offers, given what is picked and which piece is in hand.
//
// An offer has a `label`, and either `picks` to send or a `command`. One that is `previewed`, or has
// a `note`, stands beside what would come of it. The others are plain buttons, beside the question if `isTool`.

import { sourceOf } from "./answer.js";
import { keyOf } from "./previews.js";

const FEW = 4;
/** How many rows of buttons one piece may fill. Past that, its target is tapped first. */
const ROWS = 3.5;

function offerOf(board, option, piece = null) {
  const style = board.styleOf(option);
  // Beside its own card, "Pikeman (no man's land): attack" needs only what follows the colon.
  const namesCard = piece && option.card !== null && /^[^:]+: \p{Ll}/u.test(option.label);
  const said = namesCard ? option.label.slice(option.label.indexOf(": ") + 2) : option.label;
  const target = board.at(option.target)[0]?.dataset.name;
  const isJoint = "inCompany" in style && board.hasCompany(board.at(sourceOf(option))[0]);
  const wording = isJoint ? style.inCompany : style.label;
  const short = wording?.replace("{amount}", option.amount).replace("{target}", () => target);
  const cost = style.forgoes && board.forgoesStrike(option) ? `, ${style.forgoes}` : "";
  const label = (short ?? (namesCard ? said[0].toUpperCase() + said.slice(1) : said)) + cost;
  return { label, picks: [option.id], note: isJoint ? style.companyNote : style.note, previewed: "previewed" in style };
}

function forPiece(board, piece) {
  const aimed = board.onto(piece);
  const options = board.preferred(aimed.length ? aimed : board.from(piece));
  const isSpare = (option) => board.opens(option) && options.length > 1 && !("more" in piece.dataset);
  const meant = options.filter((option) => option.verb !== "leave" && !board.isShunned(option) && !isSpare(option));
  let offers = meant.map((option) => {
    const style = board.styleOf(option);
    const previewed = !("plain" in style || "quick" in style);
    const strikes = board.strikesThere(option);
    const primary = strikes || (meant.length < 4 && option === meant[0] && !board.opens(option) && !board.forgoesStrike(option) && !style.costly);
    // One that moves and strikes keeps its button, or the plain move would seem the only way there.
    const isAimed = !strikes && board.at(option.target).length > 0;
    return { ...offerOf(board, option, piece), previewed, primary, isAimed, then: board.reaches(option, piece) ? piece.id : null };
  });
  const rows = () => offers.reduce((sum, offer) => sum + (offer.previewed ? 1 : 0.5), 0);
  // Those that need no preview give way first, unless the others are too many by themselves.
  const isFew = offers.filter((offer) => offer.previewed).length < ROWS - 1;
  for (const previewed of aimed.length ? [] : [!isFew, isFew]) {
    if (rows() > ROWS) offers = offers.filter((offer) => !offer.isAimed || offer.previewed !== previewed);
  }
  const opening = board.opening(piece);
  if (opening && !aimed.length) {
    offers.push({ label: `${opening.label} with it…`, picks: [opening.id], primary: true, then: piece.id });
  }
  return offers;
}

function forOne(board) {
  const { options, isStep } = board.answer;
  const real = options.filter((option) => option.verb !== "leave");
  // A lesson offers one move at a time, but teaches to find it on the board.
  const isTaught = board.element.closest(".lesson") && !board.styleOf(real[0]).note;
  const isListed = real.some((option) => "listed" in board.styleOf(option));
  const isChoice = isStep || isListed || (!isTaught && real.every((option) => board.isOnBoard(option)));
  const usual = real.filter((option) => !board.isShunned(option));
  if (isChoice && usual.length <= FEW) {
    return usual.map((option) => {
      const previewed = !("plain" in board.styleOf(option));
      return { ...offerOf(board, option), previewed, primary: usual.length === 1 || "usual" in board.styleOf(option) };
    });
  }
  const quick = board.preferred(real.filter((option) => "quick" in board.styleOf(option)));
  const loose = real.filter((option) => !board.isOnBoard(option) && !quick.includes(option));
  return [
    ...quick.slice(0, 2).map((option) => ({ ...offerOf(board, option), primary: true })),
    ...loose.map((option) => ({ ...offerOf(board, option), primary: real.length === 1 || "usual" in board.styleOf(option) })),
  ];
}

function forSeveral(board, hinted) {
  const { answer } = board;
  const { ids, prompt, options } = answer;
  const style = board.styleOf(options[0]);
  const count = prompt.min === prompt.max ? `${ids.length} of ${prompt.max}` : ids.length;
  const name = count === 1 && document.getElementById(answer.picks[0].piece)?.dataset.name;
  const some = style.some ? `${style.some} ${name || count}` : `Confirm (${count})`;
  // Sending nobody is much the same as cancelling, and would lie where the last button was.
  const isPointless = "needsOne" in style && answer.isStep;
  const confirm = {
    id: "confirm",
    label: ids.length || prompt.min ? some : (style.none ?? "Confirm none"),
    picks: ids,
    primary: ids.length > 0,
    // A piece that was tapped must not be left behind for want of a target.
    disabled: !answer.isLegal || (ids.length > 0 && answer.waiting.length > 0),
    previewed: answer.isLegal && !("plain" in style) && (ids.length > 0 || !isPointless),
  };
  const toggles = options
    .filter((option) => !board.homesOf(option).length || board.unseen.includes(option))
    .map((option) => {
      const times = answer.times(option);
      const label = times > 1 ? `${option.label} ×${times}` : option.label;
      return { label, command: "toggle", picks: [option.id], pressed: times > 0 };
    });
  if (ids.length) return [confirm, ...toggles, { label: "Clear", command: "pick", picks: [], isTool: true }];
  if (style.default) return [{ label: style.default, picks: prompt.default, previewed: true, primary: true }, ...toggles];
  const all = "all" in style ? answer.everything : [];
  const sweeping = all.map(([target, picks]) => {
    if (all.length > 1) return { label: `All at ${board.at(target)[0]?.dataset.name}`, command: "pick", picks };
    const [only] = board.homesOf(options[0]);
    const label = `${style.some} ${[only?.dataset.name, "both"][picks.length - 1] ?? `all ${picks.length}`}`;
    return { label, picks, previewed: true, primary: true };
  });
  return [...sweeping, ...(isPointless && hinted !== keyOf([]) ? [] : [confirm]), ...toggles];
}

/** `hinted` is the key of the picks that a hint gave, if any. They are always on offer. */
export function offersFor(board, piece, hinted) {
  if (!board.answer.isSingle) return forSeveral(board, hinted);
  const own = piece ? forPiece(board, piece) : [];
  const offers = own.length || (piece && board.from(piece).length) ? own : forOne(board);
  const advised = board.options.find((option) => keyOf([option.id]) === hinted);
  if (!advised) return offers;
  const others = offers.filter((offer) => keyOf(offer.picks) !== hinted);
  return [{ ...offerOf(board, advised, piece), previewed: true, primary: true }, ...(piece ? [] : others)];
}
