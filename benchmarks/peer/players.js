// node players.js PORT DATABASE_URL
// Starts server.js. For each line "MATCHES MOVES" on standard input, plays that many matches at
// once, and prints the seconds that it took and each move's milliseconds.
const { fork } = require('child_process');
const { once } = require('events');
const { createInterface } = require('readline');
const { setTimeout: sleep } = require('timers/promises');
const io = require('socket.io-client');

const site = `http://127.0.0.1:${process.argv[2]}`;

async function post(path, body) {
  const headers = { 'content-type': 'application/json' };
  const request = { method: 'POST', headers, body: JSON.stringify(body) };
  return (await fetch(`${site}/games/cards/${path}`, request)).json();
}

async function openMatch() {
  const { matchID } = await post('create', { numPlayers: 2 });
  const seats = [];
  // Both join before either connects, since a connection can overwrite a join that it races.
  for (const playerID of ['0', '1']) {
    const joined = await post(`${matchID}/join`, { playerID, playerName: playerID });
    seats.push({ playerID, credentials: joined.playerCredentials });
  }
  for (const seat of seats) {
    const options = { transports: ['websocket'], forceNew: true, reconnection: false };
    seat.socket = io(`${site}/cards`, options);
    seat.socket.emit('sync', matchID, seat.playerID, seat.credentials, 2);
    await once(seat.socket, 'sync');
  }
  return { matchID, seats };
}

async function play({ matchID, seats }, moves, waits) {
  let stateID = 0;
  let mover = seats[0];
  let answered;
  for (const seat of seats) {
    seat.socket.on('update', (_, state) => {
      if (seat === mover && state._stateID === stateID + 1) answered(state);
    });
  }
  for (let move = 0; move < moves; move++) {
    const { socket, playerID, credentials } = mover;
    const payload = { type: 'act', args: [7 + (move % 10)], playerID, credentials };
    const began = performance.now();
    const state = await new Promise((resolve) => {
      answered = resolve;
      socket.emit('update', { type: 'MAKE_MOVE', payload }, stateID, matchID, playerID);
    });
    waits.push(performance.now() - began);
    stateID = state._stateID;
    mover = seats[Number(state.ctx.currentPlayer)];
  }
}

async function round(server, count, moves) {
  const matches = [];
  while (matches.length < count) matches.push(await openMatch());
  await sleep(200);
  const waits = [];
  const began = performance.now();
  await Promise.all(matches.map((match) => play(match, moves, waits)));
  const seconds = (performance.now() - began) / 1000;
  // It replies before it writes, and its last writes must not fall in someone else's round.
  await sleep(500);
  server.send(matches.map(({ matchID }) => matchID));
  const [stored] = await once(server, 'message');
  if (stored.some((count) => count !== moves)) throw new Error(`Moves stored: ${stored}`);
  for (const { seats } of matches) seats.forEach(({ socket }) => socket.close());
  await sleep(500);
  return { seconds, waits };
}

async function main() {
  const env = { ...process.env, NODE_ENV: 'production' };
  const stdio = ['ignore', 'ignore', 'inherit', 'ipc'];
  const server = fork(`${__dirname}/server.js`, process.argv.slice(2), { env, stdio });
  await once(server, 'message');
  for await (const line of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify(await round(server, ...line.split(' ').map(Number))));
  }
  server.disconnect();
}

main();
