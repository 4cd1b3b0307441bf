import { waitsForPlayers } from '../../../match/ballot/ballot.ts';
import { awaits, type Snapshot } from '../../../match/ballot/snapshot.ts';
import { isMaster, seatOf } from '../../../match/record/match.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import type { Channel } from './channels.ts';
import { hasChosen } from './notice-choice.ts';

/** In mail and pushes one notice may stand in for another, and a player who chose either must hear the news once. */
export function isChosen(notice: Notice, snapshot: Snapshot, channel: Channel): boolean {
  const isListed = hasChosen(channel, notice.type);
  if (channel.type === 'webhook') return isListed;
  if (notice.byRuling) return isListed && !hasChosen(channel, 'ruling.made');
  return isListed || (callsNewcomer(notice, snapshot, channel.playerId) && hasChosen(channel, 'turn.opened'));
}

/** One who takes a seat in an open turn gets no `turn.opened` for it. */
function callsNewcomer({ type, seat }: Notice, snapshot: Snapshot, playerId: string): boolean {
  return type === 'seat.taken' && seat === seatOf(snapshot.match, playerId) && awaits(snapshot, playerId);
}

/** A turn that opens at a player's limit of missed turns offers their seat, and that notice also calls them to move. */
function isToldOfOwnVacancy({ at }: Notice, { match, ballot }: Snapshot, channel: Channel): boolean {
  const seat = seatOf(match, channel.playerId);
  const isOffered = ballot?.owed?.some((task) => task.type === 'seat.vacant' && task.seat === seat && task.at === at);
  return isOffered === true && hasChosen(channel, 'seat.vacant');
}

/** Programs get every notice. A mail or a push interrupts a person, so it must say what they do not know yet. */
export function deservesAttention(notice: Notice, snapshot: Snapshot, channel: Channel): boolean {
  const { match, ballot, last } = snapshot;
  const { playerId } = channel;
  if (notice.byRuling || notice.type === 'ruling.made') return !isMaster(match, playerId);
  if (notice.type === 'turn.opened' && isToldOfOwnVacancy(notice, snapshot, channel)) return false;
  // A player who is alone with bots opened the turn by their own move, and has seen it unless that was by mail.
  if (notice.type === 'turn.opened')
    return match.playerIds.length > 1 || last?.trigger !== 'ready' || ballot?.playsByMail === true;
  if (notice.type !== 'seat.taken' || notice.place !== 0) return true;

  // An arrival in a `startNow` match. Once the last has come, those with a move to make get `turn.opened`.
  if (notice.fillsMatch) return !awaits(snapshot, playerId) || !hasChosen(channel, 'turn.opened');
  return waitsForPlayers(ballot) && callsNewcomer(notice, snapshot, playerId);
}
