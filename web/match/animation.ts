/** How long each scene of a reveal is shown, unless the deadline is close. */
export const SCENE_MS = 850;

export function allowsMotion(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}
