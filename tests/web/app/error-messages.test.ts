import { expect, test } from 'vitest';
import { describeDeliveryFailure, ERROR_MESSAGES, FIELD_MESSAGES } from '../../../web/app/error-messages.ts';
import { document } from '../../support/openapi.ts';

test('every code that a route can give has a message for players', () => {
  const codes = Object.values(document.components.examples).flatMap(({ value }) => value.code ?? []);
  expect(codes.length).toBeGreaterThan(50);
  expect(codes.filter((code) => !ERROR_MESSAGES[code])).toEqual([]);
  const reasons = ['ECONNRESET', 'EENVELOPE', 'EAUTH', 'NOT_PUBLIC_HTTPS', 'MessageRejected'].map(
    describeDeliveryFailure,
  );
  for (const message of [...Object.values(ERROR_MESSAGES), ...Object.values(FIELD_MESSAGES), ...reasons]) {
    expect(message).not.toMatch(/\/v1|[A-Z]{3}|[a-z][A-Z]|Expected/);
  }
});
