// Plays a match on the client that @hey-api/openapi-ts wrote: node play.js SERVER GAME [MODE]
import * as api from "./stock/index.js";
import { client } from "./stock/client.gen.js";

const [baseUrl, name, mode] = process.argv.slice(2);
const game = name as api.NewMatch["game"];
const login = { username: `stock-${crypto.randomUUID().slice(0, 8)}`, password: crypto.randomUUID() };
const strict = { throwOnError: true } as const;

client.setConfig({ baseUrl });
await api.signUp({ body: { ...login, email: "stock@example.org" }, ...strict });
client.setConfig({ auth: (await api.createToken({ body: login, ...strict })).data.token });

const decks = await api.listDecks({ query: { game, mode, starter: true }, ...strict });
const body = { game, mode, deck: decks.data.results[0].id, opponents: [{ bot: "easy" }] };
let match = (await api.createMatch({ body, ...strict })).data;
const path = { id: match.id };
for (let random = 1; match.finished_at === null; random = (random * 48271) % 2147483647) {
  const prompt = match.prompt;
  if (prompt) {
    const isOne = prompt.min === 1 && prompt.max === 1;
    const picks = isOne ? [prompt.options[random % prompt.options.length].id] : prompt.default;
    const reply = await api.makeMove({ path, body: { prompt: prompt.id, picks } });
    if (reply.data) {
      match = reply.data;
      continue;
    }
    if (!["stale_prompt", "match_over"].includes(reply.error.code)) throw reply.error;
  } else {
    await api.listEvents({ path, query: { after: match.last_seq, wait: 1 }, ...strict });
  }
  match = (await api.getMatch({ path, ...strict })).data;
}

const events: api.Event[] = [];
while (events.length < match.last_seq) {
  const page = await api.listEvents({ path, query: { after: events.length }, ...strict });
  events.push(...page.data.results);
}
const cards = await api.listCards({ query: { game, limit: 500 }, ...strict });
const saw = {
  reason: match.result?.reason,
  events: events.map((event) => [event.type, event.text]),
  winners: events.flatMap((event) => (event.type === "match_ended" ? [event.winner] : [])),
  kinds: cards.data.results.map((card) => card.definition.kind),
};
console.log(JSON.stringify(saw));
