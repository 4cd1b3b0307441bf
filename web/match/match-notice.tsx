import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { accountRecords } from '../app/account-records.ts';
import { matchLabel } from '../summary/match-status.ts';
import { Notice, type NoticeProps } from '../ui/notice.tsx';

const closedNotices = accountRecords<{ matchId: string; fact: string }>('closed');

const MAX_CLOSED = 500;

interface Props extends Omit<NoticeProps, 'about' | 'onClose'> {
  match: Match;
  /** Names what the notice says, within its match. Once closed, a notice of this fact does not show again. */
  fact: string;
}

export function MatchNotice({ match, fact, ...notice }: Props): VNode | undefined {
  function close(): void {
    closedNotices.value = [...closedNotices.value, { matchId: match.id, fact }].slice(-MAX_CLOSED);
  }
  if (closedNotices.value.some((closed) => closed.matchId === match.id && closed.fact === fact)) return undefined;
  return <Notice {...notice} about={matchLabel(match)} onClose={close} />;
}
