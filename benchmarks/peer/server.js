// boardgame.io's own server on PostgreSQL, with a game that has a table of cards and no rules.
const { Server } = require('boardgame.io/server');
const { PostgresStore } = require('bgio-postgres');

const [port, databaseUrl] = process.argv.slice(2);

const zoneOf = (place) =>
  place < 7 ? 'hand' : place < 17 ? 'battlefield' : place < 19 ? 'graveyard' : 'library';

const game = {
  name: 'cards',
  disableUndo: true, // The faster of its two settings.
  setup: () => ({
    seq: 0,
    life: [20, 20],
    cards: Array.from({ length: 130 }, (_, id) => ({
      id,
      card: `card_${String((id * 37) % 211).padStart(3, '0')}`,
      owner: id < 65 ? 0 : 1,
      zone: zoneOf(id % 65),
      tapped: false,
      damage: 0,
      power: id % 7,
      toughness: (id % 5) + 1,
      counters: {},
    })),
  }),
  moves: {
    act: ({ G }, id) => {
      G.cards[id].tapped = !G.cards[id].tapped;
      G.cards[id].damage = (G.cards[id].damage + 1) % 9;
      G.seq++;
    },
  },
  turn: { minMoves: 4, maxMoves: 4 },
  playerView: ({ G, playerID }) => ({
    seq: G.seq,
    life: G.life,
    cards: G.cards.filter(
      ({ zone, owner }) => zone !== 'library' && (zone !== 'hand' || owner === Number(playerID)),
    ),
  }),
};

const db = new PostgresStore(databaseUrl, { logging: false, pool: { max: 16 } });
// `port` goes straight to listen(), so an object pins the host too.
Server({ games: [game], db, origins: [] })
  .run({ port: { port: Number(port), host: '127.0.0.1' } })
  .then(() => process.send('ready'));

// Given match ids, says how many moves of each the database holds.
process.on('message', async (ids) => {
  const stored = await Promise.all(ids.map((id) => db.fetch(id, { state: true })));
  process.send(stored.map(({ state }) => state.G.seq));
});
process.on('disconnect', () => process.exit(0));
