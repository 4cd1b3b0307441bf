import { problemKind } from '../../platform/problem.ts';

export const gameNotFound = problemKind(404, 'game-not-found', 'No game has this id. GET /v1/games lists them.');
export const matchNotFound = problemKind(404, 'match-not-found', 'No match has this id. Check it, or create a match.');
export const turnNotFound = problemKind(404, 'turn-not-found', 'This turn has not resolved. Ask again when it has.');

export const inviteRequired = problemKind(403, 'invite-required', 'This match is private. Send its inviteCode.');
export const notSeated = problemKind(403, 'not-seated', 'You have no seat in this match. Join it first.');
export const notHost = problemKind(403, 'not-host', 'Only the host may do this. Ask them to.');
export const notMaster = problemKind(403, 'not-game-master', 'Only the game master of a match may make rulings in it.');
export const kickedOut = problemKind(403, 'kicked', 'The host removed you from this match. Join another.');

export const matchFull = problemKind(409, 'match-full', 'This match has no seat for you. Join another, or create one.');
export const masterHasNoSeat = problemKind(
  409,
  'game-master',
  'You are the game master of this match, so you cannot take a seat in it.',
);
export const matchStarted = problemKind(
  409,
  'match-started',
  'The match has started. You can resign, or offer your seat to a substitute.',
);
export const matchNotStarted = problemKind(
  409,
  'match-not-started',
  'The match is still in its lobby. Wait for it to start.',
);
export const matchOver = problemKind(409, 'match-over', 'The match has ended or was cancelled. Join another.');
export const matchNotFinished = problemKind(
  409,
  'match-not-finished',
  'A replay shows secrets. Ask once the match has finished.',
);
export const matchStalled = problemKind(
  409,
  'match-stalled',
  'The rules failed on this turn. Moves are kept; try again after a fix.',
);
export const tooFewPlayers = problemKind(
  409,
  'too-few-players',
  'The game cannot start with these players. Wait for more.',
);
export const notPlaying = problemKind(409, 'not-playing', 'You are out of this match. You can still watch it.');
export const nothingToDecide = problemKind(409, 'nothing-to-decide', 'You have no move this turn. Wait for the next.');
export const turnClosed = problemKind(
  409,
  'turn-closed',
  'This turn has closed. Read the match, and move in its current turn.',
);
export const turnHeld = problemKind(
  409,
  'turn-held',
  'The turn has closed, and waits for replies to mail. Send this again after `heldUntil`.',
);
export const turnNotOpen = problemKind(
  409,
  'turn-not-open',
  'This turn has not opened. Read the match, and move in its current turn.',
);
export const staleRevision = problemKind(
  409,
  'stale-revision',
  'A newer edit is stored. Send a higher revision than you.revision.',
);

export const illegalMove = problemKind(
  422,
  'illegal-move',
  'The rules do not allow this move. GET legal-moves lists those they do.',
);
export const movesUnlisted = problemKind(
  409,
  'moves-unlisted',
  'This game has too many moves to list. Build one from its move schema.',
);
export const noAgreedDraw = problemKind(409, 'no-agreed-draw', 'This game has no draws by vote. Play on, or resign.');

/** What any route may answer that lets a visitor see a match. */
export const VISIT_ERRORS = [matchNotFound, inviteRequired, kickedOut];

/** What any route may answer that needs a seat which is still playing. */
export const PLAY_ERRORS = [matchNotFound, notSeated, matchNotStarted, matchOver, matchStalled, turnHeld, notPlaying];
