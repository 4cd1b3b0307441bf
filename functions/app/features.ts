import { identityRoutes } from '../features/accounts/routes/identities.ts';
import { playerRoutes } from '../features/accounts/routes/players.ts';
import { sessionRoutes } from '../features/accounts/routes/sessions.ts';
import { chatRoutes } from '../features/chat/routes.ts';
import { channelRoutes } from '../features/notifications/routes/channels.ts';
import { mailRoutes } from '../features/notifications/routes/mail.ts';
import { serverRoutes } from '../features/operations/routes.ts';
import { ratingRoutes } from '../features/ratings/routes.ts';
import { serviceRoutes } from '../features/service/routes.ts';
import type { Endpoint } from '../http/endpoint.ts';
import { blockRoutes } from '../match/routes/blocks.ts';
import { gameRoutes } from '../match/routes/games.ts';
import { lobbyRoutes } from '../match/routes/lobby.ts';
import { matchRoutes } from '../match/routes/matches.ts';
import { matchmakingRoutes } from '../match/routes/matchmaking.ts';
import { moveRoutes } from '../match/routes/moves.ts';
import { turnRoutes } from '../match/routes/turns.ts';
import { voteRoutes } from '../match/routes/votes.ts';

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
