import type { AppLinks } from '../platform/app-links.ts';
import type { SiteFiles } from './files.ts';

/**
 * The links that open an app, in the form that Apple and Android share. Every page of the web app has the path `/`, so
 * only the fragment tells a match from a sign-in. A link that matches no rule stays in the browser.
 */
const MATCH_LINKS = [{ '/': '/', '#': '/matches/*' }];

const OPENS_LINKS = 'delegate_permission/common.handle_all_urls';

/** The files by which a phone checks that an app may open this site's links. A platform with no app has no file. */
export function appLinkFiles({ apple, android }: AppLinks = {}): SiteFiles {
  const files: SiteFiles = new Map();
  const add = (name: string, json: object) => files.set(`/.well-known/${name}`, Buffer.from(JSON.stringify(json)));
  if (apple) add('apple-app-site-association', { applinks: { details: [{ appIDs: apple, components: MATCH_LINKS }] } });
  if (android) add('assetlinks.json', statementsOf(android));
  return files;
}

/** Android wants the rules of a package only once, so entries of the same package are merged. */
function statementsOf(apps: NonNullable<AppLinks['android']>): object[] {
  return [...new Set(apps.map((app) => app.package))].map((name) => {
    const fingerprints = apps.flatMap((app) => (app.package === name ? app.fingerprints : []));
    return {
      relation: [OPENS_LINKS],
      target: { namespace: 'android_app', package_name: name, sha256_cert_fingerprints: [...new Set(fingerprints)] },
      // Android reads these from version 15.
      relation_extensions: { [OPENS_LINKS]: { dynamic_app_link_components: MATCH_LINKS } },
    };
  });
}
