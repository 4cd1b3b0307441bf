import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Written } from '../common/text.tsx';
import { secondsSince, Time } from '../common/time.tsx';
import { deliveryFailureText, deliveryText, signInText } from '../common/words.ts';

type Trace = Schemas['MoveTrace'];
type Edit = Trace['edits'][number];

interface Moment {
  at: string;
  icon: IconName;
  text: string;
  detail?: string;
  tag?: string;
  tone?: 'good' | 'bad' | 'faint';
}

const EDITS: Record<Edit['type'], string> = {
  move: 'A move arrived',
  draft: 'A draft arrived',
  withdrawal: 'The move was withdrawn',
  resignation: 'The player resigned, which dropped any move',
  handover: 'A substitute took the seat, which dropped any move',
};

const CLOSINGS: Record<NonNullable<Trace['closedBy']>, string> = {
  ready: 'everyone was ready',
  deadline: 'its deadline had passed',
  resignation: 'a resignation ended the match',
  draw: 'the players agreed to a draw',
  cancellation: 'the match was cancelled',
};

export function Timeline({ trace }: { trace: Trace }): VNode {
  return (
    <ol class="timeline">
      {momentsOf(trace).map(({ at, icon, text, detail, tag, tone }, index) => (
        <li key={index} data-tone={tone}>
          <span class="marker">
            <Icon name={icon} />
          </span>
          <div class="lines">
            <p class="about">
              <span class="strong">{text}</span> {tag && <span class="tag">{tag}</span>}
            </p>
            {detail && (
              <small>
                <Written text={detail} />
              </small>
            )}
          </div>
          <small>
            <Time at={at} withSeconds />
          </small>
        </li>
      ))}
    </ol>
  );
}

/** Oldest first. The sort is stable, so things of the same instant stay in the order in which they are listed. */
function momentsOf(trace: Trace): Moment[] {
  const { openedAt, deadline, closedAt, closedBy, resolvedAt, edits, refusals, notices } = trace;
  const moments: Moment[] = [{ at: openedAt, icon: 'play', text: 'The turn opened' }];
  moments.push(...edits.map((edit, index) => editMoment(edit, edits[index + 1])));
  if (closedAt && closedBy)
    moments.push({ at: closedAt, icon: 'clock', text: `The turn closed, because ${CLOSINGS[closedBy]}` });
  else if (deadline) {
    const text = secondsSince(deadline) > 0 ? 'The deadline passed' : 'The deadline is still to come';
    moments.push({ at: deadline, icon: 'clock', text, tone: 'faint' });
  }
  if (resolvedAt) moments.push({ at: resolvedAt, icon: 'bolt', text: 'The turn resolved' });
  for (const { at, way, explanation } of refusals) {
    const text = `${way === 'mail' ? 'A reply by mail' : 'A request'} was refused, because ${explanation}`;
    moments.push({ at, icon: 'cross', text, tone: 'bad' });
  }
  for (const notice of notices) {
    const detail = deliveryFailureText(notice);
    const text = `The notice ${deliveryText(notice)}`;
    moments.push({
      at: notice.at,
      icon: 'mail',
      text,
      detail,
      tone: detail && notice.status !== 'sent' ? 'bad' : 'faint',
    });
  }
  return moments.sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}

/** `next` is the edit that took its place, which a slow mail may have done from an earlier time. */
function editMoment({ at, type, way, session }: Edit, next: Edit | undefined): Moment {
  const detail = session ? `From the device ${session.id}, signed in ${signInText(session)}` : undefined;
  if (!isMove(type)) return { at, icon: 'undo', text: EDITS[type], detail };
  const text = `${EDITS[type]} ${way === 'mail' ? 'by mail' : 'from an app'}`;
  if (!next) return { at, icon: 'check', text, detail, tone: 'good' };
  const tag = isMove(next.type) ? 'Replaced' : next.type === 'withdrawal' ? 'Withdrawn' : 'Dropped';
  return { at, icon: 'check', text, detail, tag };
}

function isMove(type: Edit['type']): boolean {
  return type === 'move' || type === 'draft';
}
