/**
 * Settings for the DynamoDB and SQS clients, with which a call ends within about five seconds, retries included. The SDK has no
 * timeout of its own and only warns of one unless told to throw. `requestTimeout` stops counting at the reply's
 * headers, so `socketTimeout` covers a body that stalls.
 */
export const DYNAMO_TIMEOUTS = {
  maxAttempts: 3,
  requestHandler: { connectionTimeout: 1000, requestTimeout: 1200, socketTimeout: 1200, throwOnRequestTimeout: true },
};
