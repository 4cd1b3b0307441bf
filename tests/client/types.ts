import { WebSocket } from 'ws';
// Compiled by library.test.ts, and never run.
import { createClient, isGame, type TurnsealError } from '../../client/index.ts';

declare module '../../client/index.ts' {
  interface Games {
    'high-card': { options: object; move: { card: number }; view: { hand: number[] }; event: unknown };
  }
}

const client = createClient({ baseUrl: '' });

const brawl = await client.createMatch({ game: 'battle-royale', seats: 2, options: { theme: 'family' } });
brawl.state?.players[0]?.fatigue satisfies number | undefined;
await client.move(brawl, { type: 'attack', target: 1 });
// @ts-expect-error: another game's move
await client.move(brawl, { steps: ['up'] });
// @ts-expect-error: another game's option
await client.createMatch({ game: 'turn-royale', seats: 2, options: { theme: 'family' } });

const joined = await client.post('/v1/matches/{id}/join', { params: { path: { id: '' } }, body: {} });
if (isGame(joined, 'turn-royale')) await client.move(joined, { steps: ['up'], attack: 'any' });
// @ts-expect-error: no such route
await client.get('/v1/nothing');

for await (const match of client.watch<'high-card'>('')) {
  match.state?.hand satisfies number[] | undefined;
  // @ts-expect-error: a card is a number
  await client.move(match, { card: 'ace' });
}

'turn-closed' satisfies TurnsealError['code'];
// @ts-expect-error: no such code
'turn-shut' satisfies TurnsealError['code'];

createClient({ baseUrl: '', WebSocket });
