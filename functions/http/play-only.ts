import type { Endpoint } from './endpoint.ts';

/**
 * All that a session from a forwardable mail may call. Its holder may not be the account's owner, so a route is closed
 * to it until it is listed here.
 */
const PLAYING = new Set(
  [
    ['getMe', 'listMyMatches', 'listRematchOffers', 'listMyInvitations'],
    ['listOpponents', 'getScore', 'listPlayerMatches', 'declineInvitation'],
    ['listLobby', 'createMatch', 'quickMatch', 'rematch'],
    ['joinMatch', 'withdrawEntry', 'leaveMatch', 'kickPlayer', 'startMatch', 'cancelMatch'],
    ['getMatch', 'listTurns', 'getTurn', 'getReplay'],
    ['listStory', 'getReport', 'getPrompt', 'listRulings'],
    ['listLegalMoves', 'submitMove', 'withdrawMove', 'resign', 'offerSeat', 'keepSeat'],
    ['votePause', 'voteResume', 'voteExtend', 'voteDraw'],
    ['retractPause', 'retractResume', 'retractExtend', 'retractDraw'],
    ['listChat', 'sendChat', 'reportChat'],
    // To sign out. The route refuses to revoke any other session.
    ['revokeSession'],
  ].flat(),
);

export function needsFullSession({ auth, operationId }: Endpoint): boolean {
  return (auth === 'required' || auth === 'optional') && !PLAYING.has(operationId);
}
