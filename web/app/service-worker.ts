import { navigate } from './router.ts';

const SCRIPT = '/service-worker.js';

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(): string }): { createScriptURL(url: string): string };
}

/** Registers the service worker, and goes where its notifications lead. Only a secure origin can have one. */
export function registerServiceWorker(): void {
  if (!navigator.serviceWorker) return;
  // The content security policy takes no plain string for a script's address.
  const trustedTypes: TrustedTypes | undefined = Reflect.get(globalThis, 'trustedTypes');
  const script = trustedTypes
    ?.createPolicy('service-worker', { createScriptURL: () => SCRIPT })
    .createScriptURL(SCRIPT);
  navigator.serviceWorker.register(script ?? SCRIPT).catch(console.warn);
  navigator.serviceWorker.onmessage = ({ data }) => navigate(data.go);
}
