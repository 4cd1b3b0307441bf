// The entry point `turnseal/cdk`. Every export is public API that must stay stable.
export type { TurnsealProps } from './props.ts';
export { Turnseal } from './turnseal.ts';
