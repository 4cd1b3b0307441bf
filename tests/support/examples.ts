import { readdirSync, readFileSync } from 'node:fs';

/** Every file under examples/ that defines a game. */
export const exampleGames = readdirSync('examples', { recursive: true })
  .map((file) => `examples/${file}`)
  .filter((file) => file.endsWith('.ts') && readFileSync(file, 'utf8').includes('defineGame('));
