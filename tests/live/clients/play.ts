// Plays a match while following it, and prints what it saw: play.js SERVER GAME [MODE]
import { Client, type Event, randomPicks } from "bellpost-client";

const [server, game, mode] = process.argv.slice(2);
const name = `ts-${crypto.randomUUID().slice(0, 8)}`;
const client = new Client(server);
await client.signUp(name, `${name}@example.org`, crypto.randomUUID());
const started = await client.startMatch(game, [{ bot: "easy" }], { mode });

const events: Event[] = [];
async function follow() {
  for await (const event of client.events(started.id)) events.push(event);
}
const playing = client.play(started, (_match, prompt) => randomPicks(prompt));
const [match] = await Promise.all([playing, follow()]);
console.log(JSON.stringify({ token: client.token, match, events }));
