import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { storedSignal } from '../app/stored-signal.ts';
import { Field } from '../ui/form.tsx';

type Level = Match['botLevel'];

const LEVELS: Record<Level, string> = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };

/** The saved bot level, shared by every way of starting a match. */
export const botLevel = storedSignal<Level>('botLevel', 'normal');

export function BotLevelField(): VNode {
  return (
    <Field label="Bot level">
      <select
        value={botLevel.value}
        onChange={(event) => {
          botLevel.value = event.currentTarget.value as Level;
        }}
      >
        {Object.entries(LEVELS).map(([level, label]) => (
          <option key={level} value={level}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}
