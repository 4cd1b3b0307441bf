import { peerGame } from './boardgame-game.ts';
import { fromPeer } from './packages.ts';

// boardgame.io's server, on its FlatFile store in the folder given, or else in memory.

const { FlatFile, Server } = fromPeer('boardgame.io/server');
const [dir] = process.argv.slice(2);
const server = Server({ games: [peerGame], origins: false, db: dir ? new FlatFile({ dir }) : undefined });
// `port` goes straight to `listen`, which is the only way to keep it on loopback.
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
const { address, port } = appServer.address();
console.log(`http://${address}:${port}`);
