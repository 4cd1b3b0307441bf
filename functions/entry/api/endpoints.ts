import type { Endpoint } from './http/endpoint.ts';
import { blockRoutes } from './routes/blocks.ts';
import { channelRoutes } from './routes/channels.ts';
import { chatRoutes } from './routes/chat.ts';
import { gameRoutes } from './routes/games.ts';
import { identityRoutes } from './routes/identities.ts';
import { lobbyRoutes } from './routes/lobby.ts';
import { mailRoutes } from './routes/mail.ts';
import { matchRoutes } from './routes/matches.ts';
import { matchmakingRoutes } from './routes/matchmaking.ts';
import { moveRoutes } from './routes/moves.ts';
import { playerRoutes } from './routes/players.ts';
import { ratingRoutes } from './routes/ratings.ts';
import { serverRoutes } from './routes/server.ts';
import { serviceRoutes } from './routes/service.ts';
import { sessionRoutes } from './routes/sessions.ts';
import { turnRoutes } from './routes/turns.ts';
import { voteRoutes } from './routes/votes.ts';

export const endpoints: Endpoint[] = [
  ...serverRoutes,
  ...playerRoutes,
  ...sessionRoutes,
  ...identityRoutes,
  ...gameRoutes,
  ...lobbyRoutes,
  ...matchRoutes,
  ...moveRoutes,
  ...turnRoutes,
  ...voteRoutes,
  ...matchmakingRoutes,
  ...chatRoutes,
  ...blockRoutes,
  ...ratingRoutes,
  ...channelRoutes,
  ...mailRoutes,
  ...serviceRoutes,
];
