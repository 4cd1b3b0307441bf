import type { VNode } from 'preact';
import type { PlayReply } from 'turnseal/workbench';
import { Button } from '../ui/button.tsx';
import { Form, Input, Select } from '../ui/form.tsx';
import { restart, script } from './state.ts';

/** The form for the settings that a match starts with. */
export function SettingsForm({ reply }: { reply: PlayReply }): VNode {
  const { table } = script.value;
  const { games, game, frame, someEntrants } = reply;
  async function start(field: (name: string) => string): Promise<void> {
    function json(name: string, blank: string): unknown {
      try {
        return JSON.parse(field(name) || blank);
      } catch (error) {
        throw new Error(`The ${name} are not JSON. ${error}`);
      }
    }
    const seats = Number(field('seats')) || undefined;
    restart({
      game: field('game') || undefined,
      seats,
      seed: field('seed'),
      options: json('options', '{}'),
      entrants: json('entrants', '[]'),
    });
  }
  return (
    <div class="panel">
      <details open={!frame}>
        <summary>Seats, options and seed</summary>
        <Form key={JSON.stringify(table)} class="stack" action="Start again" onSubmit={start}>
          <div class="fields">
            {games.length > 1 && (
              <Select label="Game" name="game" choices={games.map(({ id, name }) => [id, name])} initial={game?.id} />
            )}
            <Input
              label="Seats"
              name="seats"
              type="number"
              min={1}
              defaultValue={table.seats}
              placeholder="The fewest"
            />
            <Input label="Seed" name="seed" defaultValue={table.seed} />
            <Input label="Options, as JSON" name="options" defaultValue={JSON.stringify(table.options)} />
          </div>
          {game?.takesEntrants && (
            <>
              <Input
                label="Entrants, as JSON"
                hint='By seat: [{"entry": …, "grant": …}]'
                name="entrants"
                defaultValue={JSON.stringify(table.entrants)}
              />
              <Button onPress={() => restart({ ...table, entrants: someEntrants })}>Start with made-up entrants</Button>
            </>
          )}
        </Form>
      </details>
    </div>
  );
}
