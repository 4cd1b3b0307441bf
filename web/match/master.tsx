import type { ComponentChildren, VNode } from 'preact';
import type { Match, Schemas } from 'turnseal/client';
import { useGameOf } from '../app/deployment.ts';
import { formatDuration } from '../app/format.ts';
import { displayName } from '../app/player-names.ts';
import { signInHref } from '../app/router.ts';
import { client, isPlayOnly } from '../app/session.ts';
import { withSeatChoices } from '../boards/generic/seats.ts';
import { Button } from '../ui/button.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { Form, Input, Select } from '../ui/form.tsx';
import type { JsonSchema } from '../ui/json-schema.ts';
import { Panel } from '../ui/parts.tsx';
import { SchemaField } from '../ui/schema-field.tsx';

const EXTENSIONS = { fast: [60, 300, 900, 3600], slow: [3600, 21_600, 86_400, 259_200, 604_800] };

interface RulingForm {
  /** The title of the dialog, and the label of its button. */
  action: string;
  consequence: string;
  fields?: ComponentChildren;
  read(field: (name: string) => string): Schemas['NewRuling'];
}

/** The game master's controls. Each opens a form, with a note for the log. */
export function MasterControls({ match }: { match: Match }): VNode {
  const { status, players, expiresAt, pausedByMaster, rated } = match;
  const amendment = useGameOf(match)?.schemas.amendment;
  const isOpen = status !== 'stalled';
  const hasClock = isOpen && expiresAt === null;
  const held = players.filter(({ bot, status, vacant }) => !bot && status === 'playing' && !vacant);
  const ask = (form: RulingForm) => () => openRulingDialog(match, form);
  if (isPlayOnly.value) {
    return (
      <Panel title="Your controls">
        <p class="muted">The mailed link that signed you in only lets you watch and chat.</p>
        <a class="button" href={signInHref()}>
          Sign in to make rulings
        </a>
      </Panel>
    );
  }
  return (
    <Panel title="Your controls">
      <div class="button-grid">
        <Button onPress={hasClock && !pausedByMaster && ask(pauseForm(match))}>Pause</Button>
        <Button onPress={status === 'paused' && ask(RESUME_FORM)}>Resume</Button>
        <Button onPress={hasClock && ask(extendForm(match))}>Add time</Button>
        <Button onPress={isOpen && held.length > 0 && ask(vacateForm(match, held))}>Offer a seat</Button>
        {amendment && !rated && <Button onPress={isOpen && ask(amendForm(match, amendment))}>Amend</Button>}
        <Button onPress={ask(ABORT_FORM)}>Abort</Button>
      </div>
    </Panel>
  );
}

function openRulingDialog({ id }: Match, { action, consequence, fields, read }: RulingForm): Promise<boolean> {
  const rule = (field: (name: string) => string): Promise<unknown> =>
    client.post('/v1/matches/{id}/rulings', {
      params: { path: { id } },
      body: { ...read(field), note: field('note') || undefined },
    });
  return openDialog(action, (done) => (
    <Form class="stack" action={action} onSubmit={(field) => rule(field).then(done)}>
      <p>{consequence}</p>
      {fields}
      <Input
        label="Note"
        hint="Everyone who can see the match can read it."
        name="note"
        placeholder="Optional"
        autocomplete="off"
        dir="auto"
      />
    </Form>
  ));
}

function pauseForm({ slow }: Match): RulingForm {
  return {
    action: 'Pause the match',
    consequence: `The clock stops until you resume, or for ${slow ? '30 days' : 'a day'} at most. The players cannot vote to resume.`,
    read: () => ({ type: 'pause' }),
  };
}

const RESUME_FORM: RulingForm = {
  action: 'Resume the match',
  consequence: 'The clock runs on from where it stopped.',
  read: () => ({ type: 'resume' }),
};

const ABORT_FORM: RulingForm = {
  action: 'Abort the match',
  consequence: 'The match ends for everyone, with no winner and no replay. This cannot be undone.',
  read: () => ({ type: 'abort' }),
};

function extendForm({ slow }: Match): RulingForm {
  const choices = EXTENSIONS[slow ? 'slow' : 'fast'].map((seconds) => [seconds, formatDuration(seconds)] as const);
  return {
    action: 'Extend the turn',
    consequence: 'Every player gets more time for the turn that is open.',
    fields: <Select label="Time to add" name="seconds" choices={choices} />,
    read: (field) => ({ type: 'extend', seconds: Number(field('seconds')) }),
  };
}

function vacateForm({ players }: Match, held: Match['players']): RulingForm {
  const choices = held.map(({ seat }) => [seat, displayName(players, seat)] as const);
  return {
    action: 'Offer the seat',
    consequence: 'Anyone who may join the match can take it. Until then, its player can keep it.',
    fields: <Select label="Whose seat" name="seat" choices={choices} />,
    read: (field) => ({ type: 'vacate', seat: Number(field('seat')) }),
  };
}

function amendForm({ players }: Match, schema: JsonSchema): RulingForm {
  const names = players.map(({ seat }) => displayName(players, seat));
  return {
    action: 'Amend the game',
    consequence:
      "It is applied after this turn's moves, and cannot be taken back. Until the end, the others see only your note and what it causes.",
    fields: <SchemaField name="amendment" label="Amendment" schema={withSeatChoices(schema, names)} />,
    read: (field) => ({ type: 'amend', amendment: JSON.parse(field('amendment')) }),
  };
}
