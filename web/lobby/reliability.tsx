import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { Select } from '../ui/form.tsx';

const CHOICES = [
  ['', 'Any'],
  ['60', '60% or more'],
  ['80', '80% or more'],
  ['90', '90% or more: no newcomers'],
] as const;

export function ReliabilityField(): VNode {
  return (
    <Select
      label="Reliability of others"
      hint="How well they keep to their turns. A newcomer, with under 3 counted matches, counts as 80% at most."
      name="minReliability"
      choices={[...CHOICES]}
    />
  );
}

export function readReliability(field: (name: string) => string): number | undefined {
  return Number(field('minReliability')) || undefined;
}

/** Undefined if anyone may join. */
export function describeReliability({ minReliability }: Match): string | undefined {
  return minReliability ? `reliability ${minReliability}% or more` : undefined;
}
