import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { Kept, useStore } from '../app/store.ts';
import { Field } from '../ui/form.tsx';

type Level = Match['botLevel'];

const LEVELS: Record<Level, string> = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };

/** One choice for every way of starting a match. */
export const botLevel = new Kept<Level>('botLevel', 'normal');

export function BotLevelField(): VNode {
  return (
    <Field label="Bot level">
      <select value={useStore(botLevel)} onChange={(event) => botLevel.set(event.currentTarget.value as Level)}>
        {Object.entries(LEVELS).map(([level, words]) => (
          <option key={level} value={level}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}
