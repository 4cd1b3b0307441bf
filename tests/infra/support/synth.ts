import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { inject } from 'vitest';

/** An empty stack, in an app with the context of cdk.json unless another is given. */
export function newStack(context = JSON.parse(readFileSync('cdk.json', 'utf8')).context) {
  return new Stack(new App({ context, outdir: mkdtempSync(join(inject('scratch'), 'cdk-')) }), 'Test');
}

export function synthesize(stack) {
  const assembly = App.of(stack).synth();
  return { folder: assembly.directory, template: assembly.getStackByName(stack.stackName).template };
}

/** Each has its logical `id`, its properties, and its `DeletionPolicy`. */
export function resourcesOf(template, type) {
  return Object.entries(template.Resources)
    .filter(([, { Type }]) => Type === `AWS::${type}`)
    .map(([id, { Properties, DeletionPolicy }]) => ({ id, DeletionPolicy, ...Properties }));
}
