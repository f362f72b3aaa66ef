// Plays one match at random: node bot.js SERVER [GAME [MODE]]
import { Client, randomPicks } from "bellpost-client";

const [server = "http://127.0.0.1:8000", game = "clamor", mode] = process.argv.slice(2);
const name = `bot-${crypto.randomUUID().slice(0, 8)}`;

const client = new Client(server);
await client.signUp(name, `${name}@example.org`, crypto.randomUUID(), { bot: true });
const started = await client.startMatch(game, [{ bot: "easy" }], { mode });
const match = await client.play(started, (_match, prompt) => randomPicks(prompt));
for await (const event of client.events(match.id)) {
  console.log(event.text);
}
