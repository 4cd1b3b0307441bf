// The entry point of `turnseal/client`. Every export here is public API.
export { type Client, createClient } from './client.ts';
export { TurnsealError } from './error.ts';
export { type Games, isGame, type Match, type Move, type Schemas, type Turn, type Update } from './types.ts';
