import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { client } from '../app/session.ts';
import { Button } from '../ui/button.tsx';

/** A browser may still be reading a file for a while after its download has begun. */
const FILE_LIFE_MS = 60_000;

function saveFile(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFE_MS);
}

/** Saves a file only once all of the export has arrived. */
export function DownloadData(): VNode {
  const [isCollecting, setCollecting] = useState(false);
  async function download(): Promise<void> {
    setCollecting(true);
    const data = await client.exportData().finally(() => setCollecting(false));
    saveFile(`my-data-${data.exportedAt.slice(0, 10)}.json`, JSON.stringify(data, null, 2));
  }
  return <Button onPress={download}>{isCollecting ? 'Collecting your data…' : 'Download my data'}</Button>;
}
