/**
 * Changes with each deploy, so what is kept under it is never out of date. Undefined where Turnseal does not serve the
 * page, as under Vite's development server.
 */
export const deploymentId = document.querySelector<HTMLMetaElement>('meta[name="deployment"]')?.content;

/** The address of one of the site's files, at which the browser may keep it until the next deploy. */
export function cacheableUrl(path: string): string {
  return deploymentId ? `/assets/${deploymentId}${path}` : path;
}
