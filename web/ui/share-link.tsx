import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { toast } from '../app/toast.ts';
import { Form, Input } from './form.tsx';

export function ShareLink({ label, link }: { label: string; link: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      toast('The link is copied.');
    } catch {
      // A page served over plain HTTP has no clipboard.
      toast('The link is selected: copy it from there.');
    }
  }
  return (
    <Form action="Copy" onSubmit={copy}>
      <Input label={label} ref={input} readOnly value={link} />
    </Form>
  );
}
