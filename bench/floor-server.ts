import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import Database from 'libsql';
import { type WebSocket, WebSocketServer } from 'ws';
import { viewOf } from '../core/games/battle-royale/arena.ts';
import { Battle } from './load/battle.ts';

// The floor for a durable server. It checks a move, flushes it to SQLite in the folder given, and pushes each turn.
// It has no deadlines, recovery or limits. It answers as much of Turnseal's API as the benchmark's players use.

interface Table {
  battle: Battle;
  /** Both are by seat. */
  tokens: string[];
  sockets: WebSocket[];
}

const tables = new Map<string, Table>();
const database = new Database(join(process.argv[2] ?? '', 'moves.db'));
database.exec('PRAGMA journal_mode = wal; PRAGMA synchronous = full; CREATE TABLE moves (id, turn, seat, move)');
const insert = database.prepare('INSERT INTO moves VALUES (?, ?, ?, ?)');
const unflushed: { row: unknown[]; acknowledge(): void }[] = [];

/** The moves of one turn of the event loop share a flush, as they do in Turnseal. */
function flush(): void {
  const moves = unflushed.splice(0);
  database.exec('BEGIN IMMEDIATE');
  for (const { row } of moves) insert.run(row);
  database.exec('COMMIT');
  for (const move of moves) move.acknowledge();
}

function show({ battle, sockets }: Table, seat: number): void {
  const match = { turn: battle.turn, state: viewOf(battle.arena), lastTurn: battle.lastTurn, you: { seat } };
  sockets[seat]?.send(JSON.stringify({ type: 'match', match }));
}

function answer(path: string, token: string, body: string, reply: (body: object) => void): void {
  const [, , resource, id = randomUUID(), action, turn] = path.split('/');
  const table = tables.get(id) ?? { battle: new Battle(), tokens: [], sockets: [] };
  if (action !== 'turns') {
    if (resource === 'matches') tables.set(id, table).get(id)?.tokens.push(token);
    reply({ id, token: randomUUID() });
    return;
  }
  const seat = table.tokens.indexOf(token);
  const move = table.battle.check(seat, Number(turn), JSON.parse(body).move);
  function acknowledge(): void {
    reply({ turn: Number(turn), seat, move, acceptedAt: Date.now() });
    if (table.battle.seal(seat, move)) for (const each of table.sockets.keys()) show(table, each);
  }
  if (unflushed.push({ row: [id, turn, seat, JSON.stringify(move)], acknowledge }) === 1) setImmediate(flush);
}

const server = createServer({ keepAliveTimeout: 65_000 }, (request, response) => {
  const token = request.headers.authorization?.replace('Bearer ', '') ?? '';
  const chunks: Buffer[] = [];
  function reply(body: object): void {
    const json = JSON.stringify(body);
    response
      .writeHead(200, { 'Content-Type': 'application/json', 'Content-Length': Buffer.byteLength(json) })
      .end(json);
  }
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => answer(request.url ?? '', token, Buffer.concat(chunks).toString(), reply));
});

new WebSocketServer({ server }).on('connection', (socket) =>
  socket.on('message', (text) => {
    const { matchId, token } = JSON.parse(String(text));
    const table = tables.get(matchId);
    if (!table) return;
    const seat = table.tokens.indexOf(token);
    table.sockets[seat] = socket;
    show(table, seat);
  }),
);

server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
