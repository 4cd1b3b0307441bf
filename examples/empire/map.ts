import { z } from 'turnseal/core';

/** A match has one sector for each seat, and they form a ring. The first star of a sector is that seat's home. */
export const SECTORS = [
  ['Vega', 'Altair', 'Deneb', 'Sadr', 'Albireo', 'Tarazed'],
  ['Rigel', 'Saiph', 'Mintaka', 'Alnilam', 'Meissa', 'Cursa'],
  ['Sirius', 'Adhara', 'Wezen', 'Mirzam', 'Furud', 'Procyon'],
  ['Antares', 'Shaula', 'Sargas', 'Acrab', 'Lesath', 'Nunki'],
  ['Polaris', 'Kochab', 'Dubhe', 'Merak', 'Mizar', 'Alcor'],
  ['Capella', 'Castor', 'Pollux', 'Alhena', 'Elnath', 'Maia'],
  ['Spica', 'Regulus', 'Zosma', 'Izar', 'Porrima', 'Gienah'],
  ['Canopus', 'Avior', 'Naos', 'Hadar', 'Acrux', 'Mimosa'],
];

export const starName = z.enum(SECTORS.flat());

const SECTOR_OF = new Map(SECTORS.flatMap((names, sector) => names.map((name) => [name, sector])));

export const sectorOf = (name: string): number => SECTOR_OF.get(name) ?? 0;

export const isHome = (name: string): boolean => SECTORS[sectorOf(name)]?.[0] === name;

/** The ships that a star builds each turn, if a player holds it. */
export const yieldOf = (name: string): number => (isHome(name) ? 4 : 2);

/** One turn within a sector, and one more for each step round the ring. */
export function flightTime(from: string, to: string, sectors: number): number {
  const steps = Math.abs(sectorOf(from) - sectorOf(to));
  return 1 + Math.min(steps, sectors - steps);
}
