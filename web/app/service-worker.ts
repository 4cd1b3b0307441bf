import { navigate } from './router.ts';

const SCRIPT = '/service-worker.js';

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(): string }): { createScriptURL(url: string): string };
}

/** Registers the service worker, and navigates when a notification is clicked. Does nothing on an insecure origin. */
export function registerServiceWorker(): void {
  if (!navigator.serviceWorker) return;
  // The content security policy requires Trusted Types, so the script's URL cannot be a plain string.
  const trustedTypes: TrustedTypes | undefined = Reflect.get(globalThis, 'trustedTypes');
  const script = trustedTypes
    ?.createPolicy('service-worker', { createScriptURL: () => SCRIPT })
    .createScriptURL(SCRIPT);
  navigator.serviceWorker.register(script ?? SCRIPT).catch(console.warn);
  navigator.serviceWorker.onmessage = ({ data }) => navigate(data.go);
}
