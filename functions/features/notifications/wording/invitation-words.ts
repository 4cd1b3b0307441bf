import { isFilling } from '../../../match/ballot/held-seats.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import type { Match } from '../../../match/record/match.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import type { Reader } from './reader.ts';
import { lengthInWords, localTime, scheduleInWords } from './time-words.ts';
import type { Translator } from './translator.ts';
import type { Words } from './words.ts';

/** For `match.invited` and `invitation.declined`. */
export function invitationNewsOf({ type }: Notice, snapshot: Snapshot, reader: Reader): Words {
  const { match } = snapshot;
  const { say, otherPartyName: name } = reader;
  if (type === 'invitation.declined') {
    const headline = name === null ? say('headline.declinedAnonymous') : say('headline.declined', { name });
    return { headline, sentences: [say('notice.declined')] };
  }
  const headline = name === null ? say('headline.invitedAnonymous') : say('headline.invited', { name });
  const offer = isFilling(snapshot)
    ? say('invitation.joinBy', { date: localTime(match.expiresAt, reader) })
    : substitutionOf(snapshot, reader);
  return { headline, sentences: [...termsOf(match, reader), offer] };
}

export function substitutionOf({ match, ballot }: Snapshot, { say, join }: Translator): string {
  const offer = say('invitation.substitute', { turn: ballot?.turn ?? 0 });
  return match.rated ? join([offer, say('invitation.rated')]) : offer;
}

/** The match's size and its pace. */
export function termsOf({ seats, schedule, turnSeconds }: Match, translator: Translator): string[] {
  const { say } = translator;
  const pace = schedule
    ? scheduleInWords(schedule, translator)
    : say('invitation.turnLength', { length: lengthInWords(turnSeconds ?? 0, translator) });
  return [say('invitation.seats', { count: seats }), pace];
}
