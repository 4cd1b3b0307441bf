import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { onTestFinished } from 'vitest';

/** Shared, since an RSA key takes long to make. */
const firstKeys = generateKeyPair('RS256');

/** An OpenID Connect provider on loopback, for one test. Set `down`, or fields of `discovery`, to break it. */
export async function startIssuer(clock = Date) {
  const server = createServer((request, response) => {
    const body = { '/.well-known/openid-configuration': issuer.discovery, '/keys': { keys: issuer.keys } }[request.url];
    issuer.requests++;
    response.writeHead(issuer.down || !body ? 502 : 200).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;

  const issuer = {
    url,
    requests: 0,
    discovery: { issuer: url, jwks_uri: `${url}/keys` },
    /** Publishes a new key in place of the old one, and signs with it from now on. */
    async rotate(keys = generateKeyPair('RS256')) {
      const { publicKey, privateKey } = await keys;
      issuer.keys = [{ ...(await exportJWK(publicKey)), kid: randomUUID(), use: 'sig' }];
      issuer.privateKey = privateKey;
    },
    token(claims = {}, header = { alg: 'RS256', kid: issuer.keys[0].kid }, key = issuer.privateKey) {
      const now = Math.floor(clock.now() / 1000);
      const usual = { iss: url, aud: 'web', sub: 'subject-1', name: 'Ada', iat: now, exp: now + 3600 };
      return new SignJWT({ ...usual, ...claims }).setProtectedHeader(header).sign(key);
    },
  };
  await issuer.rotate(firstKeys);
  return issuer;
}
