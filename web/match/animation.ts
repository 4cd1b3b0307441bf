/** How long one moment of a turn is shown when nobody is short of time. */
export const SCENE_MS = 850;

export function allowsMotion(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}
