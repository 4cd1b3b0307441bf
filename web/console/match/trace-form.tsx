import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { isolate, shorten } from '../../app/format.ts';
import { navigate } from '../../app/router.ts';
import { Form, Input, Select } from '../../ui/form.tsx';
import { traceHref } from '../common/links.ts';

interface Props {
  match: Schemas['Inspection'];
  /** What the fields start with. */
  turn: number;
  seat: number;
}

export function TraceForm({ match, turn, seat }: Props): VNode {
  const people = match.players.map(({ id, name }) => (id ? isolate(shorten(name ?? 'Deleted account', 32)) : 'Nobody'));
  const holders = [...people, ...Array<string>(match.bots).fill('A bot')];
  return (
    <Form
      action="Trace"
      onSubmit={async (field) => navigate(traceHref(match.id, Number(field('turn')), field('seat')))}
    >
      <Select
        label="Seat"
        name="seat"
        initial={seat}
        choices={holders.map((holder, index) => [index, `${index}: ${holder}`])}
      />
      <Input label="Turn" name="turn" type="number" required min={1} max={match.turn} defaultValue={turn} />
    </Form>
  );
}
