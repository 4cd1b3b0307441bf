import type { VNode } from 'preact';
import type { Game } from '../app/deployment.ts';
import { Select } from '../ui/form.tsx';
import { describeOptions, withoutDefaults } from './options.tsx';

export function mayBeRated({ ratedOptions, seats }: Game): boolean {
  return ratedOptions.length > 0 && seats.max > 1;
}

/** Picks one of the sets of options that may be rated. Renders nothing if only the usual rules may. */
export function RatedOptionsField({ game }: { game: Game }): VNode | undefined {
  const labels = game.ratedOptions.map((options) => describeOptions(game, options));
  if (labels.length === 1 && !labels[0]) return undefined;
  const choices = labels.map((label = 'The usual rules', index, all) => {
    const isAmbiguous = all.indexOf(all[index]) !== all.lastIndexOf(all[index]);
    return [index, isAmbiguous ? `${label} (${index + 1})` : label] as const;
  });
  return <Select label="Rated rules" name="ratedOptions" choices={choices} />;
}

export function readRatedOptions(game: Game, field: (name: string) => string): Record<string, unknown> {
  return withoutDefaults(game, game.ratedOptions[Number(field('ratedOptions'))]);
}
