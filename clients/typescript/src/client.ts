import createClient, { type Client as Routes } from "openapi-fetch";

import { BellpostError, StalePrompt } from "./errors.js";
import { keyed, onceOnly } from "./generated/repeats.js";
import type { paths } from "./generated/schema.js";
import { isOver } from "./prompts.js";
import { type Fetch, Patience, fetchWhole } from "./retrying.js";
import { listen } from "./streams.js";
import type { Event, Match, Prompt, Schemas, StreamMessage, Tournament } from "./types.js";

const POLL_SECONDS = 25;

export interface ClientOptions {
  token?: string;
  /** How long a call that fails on the way is sent again, where that is safe. By default 120. */
  retrySeconds?: number;
  fetch?: Fetch;
}

export type MatchSettings = Partial<Omit<Schemas["NewMatch"], "game" | "opponents">>;
export type TournamentSettings = Omit<Schemas["NewTournament"], "name" | "game" | "format">;
export type Chooser = (match: Match, prompt: Prompt) => string[] | Promise<string[]>;
type Stoppable = { signal?: AbortSignal };
/** Methods take any name, since a later server may have more games. */
type Game = Schemas["NewMatch"]["game"];

function pathOf(match: Match | string) {
  return { id: typeof match === "string" ? match : match.id };
}

function answering(match: Match, picks: string[]) {
  if (!match.prompt) throw new BellpostError("no_prompt", "The match is not waiting for you.");
  return { params: { path: pathOf(match) }, body: { prompt: match.prompt.id, picks } };
}

/** One account on one server, such as `https://play.example.org`. */
export class Client {
  readonly server: string;
  token: string | undefined;
  /** Every route, typed. A refusal is thrown as an `ApiError`, so `error` is never set. */
  readonly api: Routes<paths>;
  readonly #retrySeconds: number;
  readonly #fetch: Fetch;

  constructor(server: string, options: ClientOptions = {}) {
    if (!/^https?:\/\//.test(server)) {
      throw new TypeError(`A server's address starts with https:// or http://: ${server}`);
    }
    this.server = server.replace(/(\/api\/v1)?\/*$/, "");
    this.token = options.token;
    this.#retrySeconds = options.retrySeconds ?? 120;
    this.#fetch = options.fetch ?? ((request, init) => fetch(request, init));
    this.api = createClient<paths>({ baseUrl: this.server });
    this.api.use({ onRequest: ({ request, schemaPath }) => this.#send(request, schemaPath) });
  }

  /** Make an account and sign in. `bot` shows other players that a program plays it. */
  async signUp(username: string, email: string, password: string, { bot = false } = {}) {
    await this.api.POST("/api/v1/accounts/", { body: { username, email, password, bot } });
    return this.signIn(username, password);
  }

  /** Get a token and use it from now on. Keep `token` to come back without the password. */
  async signIn(username: string, password: string, { name = "" } = {}) {
    const { data } = await this.api.POST("/api/v1/tokens/", { body: { username, password, name } });
    this.token = data!.token;
    return data as Schemas["IssuedToken"];
  }

  /** Set up a match, by default with a starter deck. */
  async startMatch(
    game: string,
    opponents: Schemas["Opponent"][],
    settings: MatchSettings = {},
  ): Promise<Match> {
    const deck = settings.deck ?? (await this.#starterDeck(game, settings.mode));
    const body = { ...settings, game: game as Game, opponents, deck };
    return (await this.api.POST("/api/v1/matches/", { body })).data!;
  }

  /** Take a seat, by default with a starter deck. `invitation` is a link's secret. */
  async join(id: string, { deck, invitation }: Partial<Schemas["Joining"]> = {}): Promise<Match> {
    if (deck === undefined) {
      const params = { path: { id }, query: { invitation } };
      const match = (await this.api.GET("/api/v1/matches/{id}/", { params })).data!;
      deck = await this.#starterDeck(match.game, match.mode);
    }
    const call = { params: { path: { id } }, body: { deck, invitation } };
    return (await this.api.POST("/api/v1/matches/{id}/join/", call)).data!;
  }

  /** Organise a tournament. */
  async createTournament(
    name: string,
    game: string,
    format: Schemas["NewTournament"]["format"],
    settings: TournamentSettings = {},
  ): Promise<Tournament> {
    const body = { ...settings, name, game: game as Game, format };
    return (await this.api.POST("/api/v1/tournaments/", { body })).data!;
  }

  /** Change one that you organise, before its start. */
  async changeTournament(
    id: string,
    changes: Schemas["PatchedTournamentChanges"],
  ): Promise<Tournament> {
    const call = { params: { path: { id } }, body: changes };
    return (await this.api.PATCH("/api/v1/tournaments/{id}/", call)).data!;
  }

  /** Its terms, standings, pairings and matches. */
  async tournament(id: string): Promise<Tournament> {
    return (await this.api.GET("/api/v1/tournaments/{id}/", { params: { path: { id } } })).data!;
  }

  /** Enter, by default with a starter deck. `invitation` is a link's secret. */
  async joinTournament(
    id: string,
    { deck, invitation }: Partial<Schemas["TournamentJoining"]> = {},
  ): Promise<Tournament> {
    if (deck === undefined) {
      const terms = await this.tournament(id);
      deck = await this.#starterDeck(terms.game, terms.mode);
    }
    const call = { params: { path: { id } }, body: { deck, invitation } };
    return (await this.api.POST("/api/v1/tournaments/{id}/join/", call)).data!;
  }

  /** Start one that you organise. */
  async startTournament(id: string): Promise<Tournament> {
    const call = { params: { path: { id } } };
    return (await this.api.POST("/api/v1/tournaments/{id}/start/", call)).data!;
  }

  /** Leave a tournament, conceding its running matches. */
  async withdraw(id: string): Promise<Tournament> {
    const call = { params: { path: { id } } };
    return (await this.api.POST("/api/v1/tournaments/{id}/withdraw/", call)).data!;
  }

  /** Use an organiser's power. */
  async rule(
    id: string,
    action: Schemas["TournamentRuling"]["action"],
    details: Omit<Schemas["TournamentRuling"], "action"> = {},
  ): Promise<Tournament> {
    const call = { params: { path: { id } }, body: { ...details, action } };
    return (await this.api.POST("/api/v1/tournaments/{id}/rulings/", call)).data!;
  }

  /** The match, or the one with this id, once it has a prompt for you or is over. */
  async waitForPrompt(match: Match | string, { signal }: Stoppable = {}): Promise<Match> {
    if (typeof match !== "string" && (match.prompt || isOver(match))) return match;
    const path = pathOf(match);
    for (let etag: string | undefined; ; ) {
      const params = { path, query: { wait: POLL_SECONDS }, header: { "If-None-Match": etag } };
      const { data, response } = await this.api.GET("/api/v1/matches/{id}/", { params, signal });
      if (data && (data.prompt || isOver(data))) return data;
      etag = response.headers.get("ETag") ?? etag;
    }
  }

  /** Answer the match's prompt with option ids. However often it is sent, it counts once. */
  async answer(match: Match, picks: string[]): Promise<Match> {
    return (await this.api.POST("/api/v1/matches/{id}/moves/", answering(match, picks))).data!;
  }

  /** What that answer would do. Nothing changes. */
  async preview(match: Match, picks: string[]): Promise<Schemas["Preview"]> {
    return (await this.api.POST("/api/v1/matches/{id}/preview/", answering(match, picks))).data!;
  }

  /** What the `normal` bot would answer, if the match has `hints`. */
  async hint(match: Match | string): Promise<Schemas["Hint"]> {
    const params = { path: pathOf(match) };
    return (await this.api.GET("/api/v1/matches/{id}/hint/", { params })).data!;
  }

  /** What has happened since your last move, or after that `seq`. */
  async recap(match: Match | string, query: { after?: number } = {}): Promise<Schemas["Recap"]> {
    const params = { path: pathOf(match), query };
    return (await this.api.GET("/api/v1/matches/{id}/recap/", { params })).data!;
  }

  /** The table in one shape for any game, with why a piece has no move. */
  async board(match: Match | string): Promise<Schemas["Board"]> {
    const params = { path: pathOf(match) };
    return (await this.api.GET("/api/v1/matches/{id}/board/", { params })).data as Schemas["Board"];
  }

  async boardText(match: Match | string): Promise<string> {
    const params = { path: pathOf(match), query: { format: "text" as const } };
    return (await this.api.GET("/api/v1/matches/{id}/board/", { params, parseAs: "text" })).data!;
  }

  async boardPng(match: Match | string): Promise<Blob> {
    const params = { path: pathOf(match), query: { format: "png" as const } };
    return (await this.api.GET("/api/v1/matches/{id}/board/", { params, parseAs: "blob" })).data!;
  }

  /** Answer each prompt with `choose(match, prompt)`, and give the match when it is over. */
  async play(match: Match | string, choose: Chooser, options: Stoppable = {}): Promise<Match> {
    for (;;) {
      options.signal?.throwIfAborted();
      const latest: Match = await this.waitForPrompt(match, options);
      if (!latest.prompt) return latest;
      match = await this.answer(latest, await choose(latest, latest.prompt)).catch((error) => {
        // Another seat's move or the clock came first.
        if (error instanceof StalePrompt) return latest.id;
        throw error;
      });
    }
  }

  /** The events after that `seq` as they happen, each once and in order, to the end. */
  async *events(id: string, after = 0, { signal }: Stoppable = {}): AsyncGenerator<Event> {
    for await (const message of this.stream(id, { after: String(after), signal })) {
      if (message.type === "event") yield message.event;
      else if (message.type === "match" && isOver(message.match)) return;
    }
  }

  /** The messages of one match, or of all of yours, for ever. It reconnects where it was. */
  async *stream(
    id?: string,
    { after = "", signal }: Stoppable & { after?: string } = {},
  ): AsyncGenerator<StreamMessage> {
    const url = `${this.server}/api/v1/matches/${id ? `${encodeURIComponent(id)}/` : ""}stream/`;
    const request = (lastId: string) =>
      this.#signed(new Request(url, { headers: lastId ? { "Last-Event-ID": lastId } : {} }));
    const patience = new Patience(this.server, this.#retrySeconds, true, signal);
    for await (const message of listen(this.#fetch, request, after, patience, signal)) {
      if (message.type === "end") throw new BellpostError(message.code, message.detail);
      yield message;
    }
  }

  async #starterDeck(game: string, mode?: string | null): Promise<string> {
    const query = { game: game as Game, mode: mode ?? undefined, starter: true };
    const { data } = await this.api.GET("/api/v1/decks/", { params: { query } });
    const deck = data!.results.find((deck) => deck.legal);
    if (deck) return deck.id;
    throw new BellpostError("no_starter_deck", "There is no starter deck to play: name a deck.");
  }

  #signed(request: Request): Request {
    if (this.token) request.headers.set("Authorization", `Bearer ${this.token}`);
    return request;
  }

  #send(request: Request, path: string): Promise<Response> {
    const call = `${request.method} ${path}`;
    if (keyed.includes(call) && !request.headers.has("Idempotency-Key")) {
      request.headers.set("Idempotency-Key", crypto.getRandomValues(new Uint32Array(4)).join("-"));
    }
    const repeatable = !onceOnly.includes(call);
    const patience = new Patience(this.server, this.#retrySeconds, repeatable, request.signal);
    return fetchWhole(this.#fetch, this.#signed(request), patience);
  }
}
