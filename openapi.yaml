openapi: 3.1.0
info:
  title: Turnseal
  version: 0.3.0
  description: |-
    A backend for games in which everyone moves at once.

    To try it, send `POST /v1/players` a name, and paste the `token` of the reply into Authorize.

    - Bodies are JSON whatever their Content-Type, and at most 64 KB. An empty body is `{}`. Unknown fields are refused.
    - Errors are RFC 9457 problem details with a stable `code`. A 4xx changes nothing. After a 503, send the request again.
    - Every POST honours `Idempotency-Key` for 24 hours.
    - Matches are pushed on the WebSocket at `liveUrl` of `GET /v1/server`. Its messages are `LiveRequest` and `LiveMessage`.
    - Ignore response fields, event types and enum values that you do not know.
    - Options, moves, views and events depend on the game. Those of each game are among the schemas below.
  license:
    name: MIT
    identifier: MIT
servers:
  - url: /
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: The `token` in the reply to POST /v1/players or POST /v1/sessions
    serviceKey:
      type: http
      scheme: bearer
      description: For the operator's backend
  headers:
    Request-Id:
      description: Names this request in the logs
      schema:
        type: string
    Server-Time:
      description: ISO 8601 with milliseconds, for devices whose clock is off
      schema:
        type: string
    Retry-After:
      description: Seconds to wait before asking again
      schema:
        type: string
    ETag:
      description: Depends only on what this caller sees
      schema:
        type: string
  examples:
    invalid-request:
      value:
        title: Unprocessable Entity
        status: 422
        code: invalid-request
        detail: Correct the fields that `errors` lists.
    internal-error:
      value:
        title: Internal Server Error
        status: 500
        code: internal-error
        detail: The server failed. Give its operator the Request-Id.
    unavailable:
      value:
        title: Service Unavailable
        status: 503
        code: unavailable
        detail: Storage is busy or out of reach, and the request may or may not have been carried out. Send it again.
    unknown-version:
      value:
        title: Service Unavailable
        status: 503
        code: unknown-version
        detail: This data needs a storage format or rules version that this server does not have. Try again later.
    rate-limited:
      value:
        title: Too Many Requests
        status: 429
        code: rate-limited
        detail: You have reached a limit. Wait for Retry-After seconds.
    unauthenticated:
      value:
        title: Unauthorized
        status: 401
        code: unauthenticated
        detail: 'Send "Authorization: Bearer <token>" with a valid token. POST /v1/players or POST /v1/sessions gives one.'
    account-deleted:
      value:
        title: Unauthorized
        status: 401
        code: account-deleted
        detail: This account was deleted. Create a new one.
    guests-off:
      value:
        title: Forbidden
        status: 403
        code: guests-off
        detail: This deployment has no guest accounts. Sign in with POST /v1/sessions, in a way that GET /v1/server lists.
    banned:
      value:
        title: Forbidden
        status: 403
        code: banned
        detail: This account is banned. Only the operator can lift that.
    idempotency-key-reused:
      value:
        title: Unprocessable Entity
        status: 422
        code: idempotency-key-reused
        detail: This Idempotency-Key was used with another body. Send a new key for a new request.
    not-json:
      value:
        title: Bad Request
        status: 400
        code: not-json
        detail: Send the body as JSON, in UTF-8.
    too-large:
      value:
        title: Payload Too Large
        status: 413
        code: too-large
        detail: Send a body of at most 65536 bytes.
    handle-taken:
      value:
        title: Conflict
        status: 409
        code: handle-taken
        detail: Another player has this handle, or one that looks like it. Choose another.
    muted:
      value:
        title: Forbidden
        status: 403
        code: muted
        detail: You are muted, so you can play but cannot write to other players.
    fresh-sign-in-required:
      value:
        title: Forbidden
        status: 403
        code: fresh-sign-in-required
        detail: The mailed link that signed you in only lets you play. For this, sign in with a link from POST /v1/email-codes.
    vacation-limit:
      value:
        title: Conflict
        status: 409
        code: vacation-limit
        detail: A player has 30 days of vacation in any year. Ask for an earlier return.
    invalid-link-code:
      value:
        title: Unauthorized
        status: 401
        code: invalid-link-code
        detail: This link code is wrong, used or expired. Check it, or make a new one on the device that is signed in.
    invalid-email-code:
      value:
        title: Unauthorized
        status: 401
        code: invalid-email-code
        detail: This link has expired, or is not whole. Open the newest mail, or ask for a new link with POST /v1/email-codes.
    invalid-id-token:
      value:
        title: Unauthorized
        status: 401
        code: invalid-id-token
        detail: Get a fresh ID token for this app from the provider.
    stale-sign-in:
      value:
        title: Unauthorized
        status: 401
        code: stale-sign-in
        detail: This account has locked a lost device out. Sign in at the provider again, with prompt=login and max_age=0.
    oidc-off:
      value:
        title: Conflict
        status: 409
        code: oidc-off
        detail: This deployment has no OpenID Connect provider. Sign in in a way that GET /v1/server lists.
    provider-unavailable:
      value:
        title: Service Unavailable
        status: 503
        code: provider-unavailable
        detail: The sign-in provider's keys are out of reach. Send the request again.
    identity-taken:
      value:
        title: Conflict
        status: 409
        code: identity-taken
        detail: That identity has an account already. Sign in with it instead.
    identity-required:
      value:
        title: Conflict
        status: 409
        code: identity-required
        detail: This deployment has no guest accounts, so an account keeps an identity. Add another one first.
    player-not-found:
      value:
        title: Not Found
        status: 404
        code: player-not-found
        detail: No player has this id, or they deleted their account.
    game-not-found:
      value:
        title: Not Found
        status: 404
        code: game-not-found
        detail: No game has this id. GET /v1/games lists them.
    too-many-matches:
      value:
        title: Too Many Requests
        status: 429
        code: too-many-matches
        detail: You have as many open matches as a player may. Finish, resign or leave one first.
    join-code-not-found:
      value:
        title: Not Found
        status: 404
        code: join-code-not-found
        detail: "No lobby has this code. Check it, or ask for the new one: a code ends at the start, and changes with a kick."
    match-not-found:
      value:
        title: Not Found
        status: 404
        code: match-not-found
        detail: No match has this id. Check it, or create a match.
    invite-required:
      value:
        title: Forbidden
        status: 403
        code: invite-required
        detail: This match is private. Send its inviteCode.
    kicked:
      value:
        title: Forbidden
        status: 403
        code: kicked
        detail: The host removed you from this match. Join another.
    reliability-too-low:
      value:
        title: Forbidden
        status: 403
        code: reliability-too-low
        detail: This match asks for a higher reliability than yours. Play others to the end, and it will rise.
    player-blocked:
      value:
        title: Conflict
        status: 409
        code: player-blocked
        detail: You have blocked a player in this match. Unblock them, or join another.
    match-full:
      value:
        title: Conflict
        status: 409
        code: match-full
        detail: This match has no seat for you. Join another, or create one.
    match-started:
      value:
        title: Conflict
        status: 409
        code: match-started
        detail: The match has started. You can resign, or offer your seat to a substitute.
    match-over:
      value:
        title: Conflict
        status: 409
        code: match-over
        detail: The match has ended or was cancelled. Join another.
    match-stalled:
      value:
        title: Conflict
        status: 409
        code: match-stalled
        detail: The rules failed on this turn. Moves are kept; try again after a fix.
    turn-held:
      value:
        title: Conflict
        status: 409
        code: turn-held
        detail: The turn has closed, and waits for replies to mail. Send this again after `heldUntil`.
    seat-held:
      value:
        title: Conflict
        status: 409
        code: seat-held
        detail: You have or have had a seat in this match, so you know secrets that another seat must not. Join another match.
    game-master:
      value:
        title: Conflict
        status: 409
        code: game-master
        detail: You are the game master of this match, so you cannot take a seat in it.
    not-seated:
      value:
        title: Forbidden
        status: 403
        code: not-seated
        detail: You have no seat in this match. Join it first.
    not-host:
      value:
        title: Forbidden
        status: 403
        code: not-host
        detail: Only the host may do this. Ask them to.
    too-few-players:
      value:
        title: Conflict
        status: 409
        code: too-few-players
        detail: The game cannot start with these players. Wait for more.
    match-not-started:
      value:
        title: Conflict
        status: 409
        code: match-not-started
        detail: The match is still in its lobby. Wait for it to start.
    not-playing:
      value:
        title: Conflict
        status: 409
        code: not-playing
        detail: You are out of this match. You can still watch it.
    moves-unlisted:
      value:
        title: Conflict
        status: 409
        code: moves-unlisted
        detail: This game has too many moves to list. Build one from its move schema.
    nothing-to-decide:
      value:
        title: Conflict
        status: 409
        code: nothing-to-decide
        detail: You have no move this turn. Wait for the next.
    turn-closed:
      value:
        title: Conflict
        status: 409
        code: turn-closed
        detail: This turn has closed. Read the match, and move in its current turn.
    turn-not-open:
      value:
        title: Conflict
        status: 409
        code: turn-not-open
        detail: This turn has not opened. Read the match, and move in its current turn.
    stale-revision:
      value:
        title: Conflict
        status: 409
        code: stale-revision
        detail: A newer edit is stored. Send a higher revision than you.revision.
    illegal-move:
      value:
        title: Unprocessable Entity
        status: 422
        code: illegal-move
        detail: The rules do not allow this move. GET legal-moves lists those they do.
    turn-not-found:
      value:
        title: Not Found
        status: 404
        code: turn-not-found
        detail: This turn has not resolved. Ask again when it has.
    match-not-finished:
      value:
        title: Conflict
        status: 409
        code: match-not-finished
        detail: A replay shows secrets. Ask once the match has finished.
    reply-too-large:
      value:
        title: Conflict
        status: 409
        code: reply-too-large
        detail: This host cannot send so much at once. Ask for a replay in pages, with fromTurn=0, or use turnseal verify URL --save FILE. Ask for an export with paged=true.
    no-vote:
      value:
        title: Conflict
        status: 409
        code: no-vote
        detail: A bot is playing for you. Make a move, and vote from the next turn.
    vote-not-allowed:
      value:
        title: Conflict
        status: 409
        code: vote-not-allowed
        detail: This match does not allow that vote. Its allowedVotes lists those that it does.
    pause-limit:
      value:
        title: Conflict
        status: 409
        code: pause-limit
        detail: This match has used all its time for pauses. Play on, or vote to extend a turn.
    match-paused:
      value:
        title: Conflict
        status: 409
        code: match-paused
        detail: A paused match has no deadline. Vote to resume it first.
    stale-deadline:
      value:
        title: Conflict
        status: 409
        code: stale-deadline
        detail: That is not the deadline now. Read the match, and name its deadline.
    extension-limit:
      value:
        title: Conflict
        status: 409
        code: extension-limit
        detail: This turn cannot be extended that far. Ask for less, or vote to pause.
    no-agreed-draw:
      value:
        title: Conflict
        status: 409
        code: no-agreed-draw
        detail: This game has no draws by vote. Play on, or resign.
    draw-needs-two:
      value:
        title: Conflict
        status: 409
        code: draw-needs-two
        detail: A draw needs two people who agree, and you are the only one who can vote. Play on, or resign.
    seat-just-taken:
      value:
        title: Conflict
        status: 409
        code: seat-just-taken
        detail: You took this seat in this turn. You can offer it from the next turn, or resign.
    not-game-master:
      value:
        title: Forbidden
        status: 403
        code: not-game-master
        detail: Only the game master of a match may make rulings in it.
    no-amendments:
      value:
        title: Conflict
        status: 409
        code: no-amendments
        detail: The rules of this match take no amendments. Make another ruling.
    nothing-to-rule:
      value:
        title: Conflict
        status: 409
        code: nothing-to-rule
        detail: This ruling would change nothing. Read the match.
    ruling-limit:
      value:
        title: Conflict
        status: 409
        code: ruling-limit
        detail: A match takes 500 rulings. It can only be aborted, or played on.
    too-many-blocks:
      value:
        title: Conflict
        status: 409
        code: too-many-blocks
        detail: You have blocked 500 players, which is the most. Unblock one first.
    too-many-searches:
      value:
        title: Conflict
        status: 409
        code: too-many-searches
        detail: You wait in 10 lobbies with these settings, which is the most. Leave one, or wait for it to start.
    mail-off:
      value:
        title: Conflict
        status: 409
        code: mail-off
        detail: This deployment sends no mail. Its operator can turn that on with a from address and a public URL.
    already-joined:
      value:
        title: Conflict
        status: 409
        code: already-joined
        detail: That player is in this match already.
    may-not-talk:
      value:
        title: Forbidden
        status: 403
        code: may-not-talk
        detail: The rules do not let you write there now. See you.rooms and you.mayWhisper.
    message-not-found:
      value:
        title: Not Found
        status: 404
        code: message-not-found
        detail: You can read no message with this id. Check it.
    push-off:
      value:
        title: Conflict
        status: 409
        code: push-off
        detail: This deployment is not set up for that push service. GET /v1/server lists its features.
    too-many-channels:
      value:
        title: Conflict
        status: 409
        code: too-many-channels
        detail: You have 10 channels, which is the most. Delete one first.
    channel-not-found:
      value:
        title: Not Found
        status: 404
        code: channel-not-found
        detail: You have no channel with this id.
    webhook-not-found:
      value:
        title: Not Found
        status: 404
        code: webhook-not-found
        detail: You have no webhook with this id.
    mailbox-not-found:
      value:
        title: Not Found
        status: 404
        code: mailbox-not-found
        detail: This is not a whole unsubscribe link. Copy it again from the mail.
    invalid-service-key:
      value:
        title: Unauthorized
        status: 401
        code: invalid-service-key
        detail: 'Send "Authorization: Bearer <service key>".'
    service-off:
      value:
        title: Not Found
        status: 404
        code: service-off
        detail: This deployment has no service key. Its operator can set one.
    report-not-found:
      value:
        title: Not Found
        status: 404
        code: report-not-found
        detail: No report has this id. Its reporter may have deleted their account, or its match may no longer be kept.
  responses:
    invalid-request:
      description: "`invalid-request`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid-request:
              $ref: "#/components/examples/invalid-request"
    internal-error:
      description: "`internal-error`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            internal-error:
              $ref: "#/components/examples/internal-error"
    unavailable.unknown-version:
      description: "`unavailable`, `unknown-version`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
        Retry-After:
          $ref: "#/components/headers/Retry-After"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            unavailable:
              $ref: "#/components/examples/unavailable"
            unknown-version:
              $ref: "#/components/examples/unknown-version"
    rate-limited:
      description: "`rate-limited`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
        Retry-After:
          $ref: "#/components/headers/Retry-After"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            rate-limited:
              $ref: "#/components/examples/rate-limited"
    unauthenticated.account-deleted:
      description: "`unauthenticated`, `account-deleted`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            unauthenticated:
              $ref: "#/components/examples/unauthenticated"
            account-deleted:
              $ref: "#/components/examples/account-deleted"
    guests-off.banned:
      description: "`guests-off`, `banned`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            guests-off:
              $ref: "#/components/examples/guests-off"
            banned:
              $ref: "#/components/examples/banned"
    invalid-request.idempotency-key-reused:
      description: "`invalid-request`, `idempotency-key-reused`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid-request:
              $ref: "#/components/examples/invalid-request"
            idempotency-key-reused:
              $ref: "#/components/examples/idempotency-key-reused"
    not-json:
      description: "`not-json`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-json:
              $ref: "#/components/examples/not-json"
    too-large:
      description: "`too-large`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            too-large:
              $ref: "#/components/examples/too-large"
    unauthenticated:
      description: "`unauthenticated`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            unauthenticated:
              $ref: "#/components/examples/unauthenticated"
    banned:
      description: "`banned`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            banned:
              $ref: "#/components/examples/banned"
    handle-taken:
      description: "`handle-taken`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            handle-taken:
              $ref: "#/components/examples/handle-taken"
    muted.banned.fresh-sign-in-required:
      description: "`muted`, `banned`, `fresh-sign-in-required`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            muted:
              $ref: "#/components/examples/muted"
            banned:
              $ref: "#/components/examples/banned"
            fresh-sign-in-required:
              $ref: "#/components/examples/fresh-sign-in-required"
    banned.fresh-sign-in-required:
      description: "`banned`, `fresh-sign-in-required`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            banned:
              $ref: "#/components/examples/banned"
            fresh-sign-in-required:
              $ref: "#/components/examples/fresh-sign-in-required"
    vacation-limit:
      description: "`vacation-limit`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            vacation-limit:
              $ref: "#/components/examples/vacation-limit"
    unauthenticated.invalid-link-code.invalid-email-code.invalid-id-token.stale-sign-in.account-deleted:
      description: "`unauthenticated`, `invalid-link-code`, `invalid-email-code`, `invalid-id-token`, `stale-sign-in`, `account-deleted`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            unauthenticated:
              $ref: "#/components/examples/unauthenticated"
            invalid-link-code:
              $ref: "#/components/examples/invalid-link-code"
            invalid-email-code:
              $ref: "#/components/examples/invalid-email-code"
            invalid-id-token:
              $ref: "#/components/examples/invalid-id-token"
            stale-sign-in:
              $ref: "#/components/examples/stale-sign-in"
            account-deleted:
              $ref: "#/components/examples/account-deleted"
    oidc-off:
      description: "`oidc-off`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            oidc-off:
              $ref: "#/components/examples/oidc-off"
    provider-unavailable.unavailable.unknown-version:
      description: "`provider-unavailable`, `unavailable`, `unknown-version`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
        Retry-After:
          $ref: "#/components/headers/Retry-After"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            provider-unavailable:
              $ref: "#/components/examples/provider-unavailable"
            unavailable:
              $ref: "#/components/examples/unavailable"
            unknown-version:
              $ref: "#/components/examples/unknown-version"
    fresh-sign-in-required.banned:
      description: "`fresh-sign-in-required`, `banned`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            fresh-sign-in-required:
              $ref: "#/components/examples/fresh-sign-in-required"
            banned:
              $ref: "#/components/examples/banned"
    invalid-id-token.unauthenticated:
      description: "`invalid-id-token`, `unauthenticated`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid-id-token:
              $ref: "#/components/examples/invalid-id-token"
            unauthenticated:
              $ref: "#/components/examples/unauthenticated"
    identity-taken.oidc-off:
      description: "`identity-taken`, `oidc-off`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            identity-taken:
              $ref: "#/components/examples/identity-taken"
            oidc-off:
              $ref: "#/components/examples/oidc-off"
    identity-required:
      description: "`identity-required`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            identity-required:
              $ref: "#/components/examples/identity-required"
    player-not-found:
      description: "`player-not-found`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            player-not-found:
              $ref: "#/components/examples/player-not-found"
    game-not-found:
      description: "`game-not-found`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game-not-found:
              $ref: "#/components/examples/game-not-found"
    too-many-matches.rate-limited:
      description: "`too-many-matches`, `rate-limited`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
        Retry-After:
          $ref: "#/components/headers/Retry-After"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            too-many-matches:
              $ref: "#/components/examples/too-many-matches"
            rate-limited:
              $ref: "#/components/examples/rate-limited"
    muted.banned:
      description: "`muted`, `banned`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            muted:
              $ref: "#/components/examples/muted"
            banned:
              $ref: "#/components/examples/banned"
    join-code-not-found:
      description: "`join-code-not-found`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            join-code-not-found:
              $ref: "#/components/examples/join-code-not-found"
    match-not-found:
      description: "`match-not-found`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-found:
              $ref: "#/components/examples/match-not-found"
    invite-required.kicked.reliability-too-low.banned:
      description: "`invite-required`, `kicked`, `reliability-too-low`, `banned`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invite-required:
              $ref: "#/components/examples/invite-required"
            kicked:
              $ref: "#/components/examples/kicked"
            reliability-too-low:
              $ref: "#/components/examples/reliability-too-low"
            banned:
              $ref: "#/components/examples/banned"
    player-blocked.match-full.match-started.match-over.match-stalled.turn-held.seat-held.game-master:
      description: "`player-blocked`, `match-full`, `match-started`, `match-over`, `match-stalled`, `turn-held`, `seat-held`, `game-master`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            player-blocked:
              $ref: "#/components/examples/player-blocked"
            match-full:
              $ref: "#/components/examples/match-full"
            match-started:
              $ref: "#/components/examples/match-started"
            match-over:
              $ref: "#/components/examples/match-over"
            match-stalled:
              $ref: "#/components/examples/match-stalled"
            turn-held:
              $ref: "#/components/examples/turn-held"
            seat-held:
              $ref: "#/components/examples/seat-held"
            game-master:
              $ref: "#/components/examples/game-master"
    not-seated.banned:
      description: "`not-seated`, `banned`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-seated:
              $ref: "#/components/examples/not-seated"
            banned:
              $ref: "#/components/examples/banned"
    match-started.match-over:
      description: "`match-started`, `match-over`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-started:
              $ref: "#/components/examples/match-started"
            match-over:
              $ref: "#/components/examples/match-over"
    invite-required.kicked.banned:
      description: "`invite-required`, `kicked`, `banned`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invite-required:
              $ref: "#/components/examples/invite-required"
            kicked:
              $ref: "#/components/examples/kicked"
            banned:
              $ref: "#/components/examples/banned"
    match-started:
      description: "`match-started`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-started:
              $ref: "#/components/examples/match-started"
    not-host.banned:
      description: "`not-host`, `banned`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-host:
              $ref: "#/components/examples/not-host"
            banned:
              $ref: "#/components/examples/banned"
    too-few-players.match-over:
      description: "`too-few-players`, `match-over`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            too-few-players:
              $ref: "#/components/examples/too-few-players"
            match-over:
              $ref: "#/components/examples/match-over"
    match-not-started.match-over.match-stalled.turn-held.not-playing:
      description: "`match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-started:
              $ref: "#/components/examples/match-not-started"
            match-over:
              $ref: "#/components/examples/match-over"
            match-stalled:
              $ref: "#/components/examples/match-stalled"
            turn-held:
              $ref: "#/components/examples/turn-held"
            not-playing:
              $ref: "#/components/examples/not-playing"
    moves-unlisted:
      description: "`moves-unlisted`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            moves-unlisted:
              $ref: "#/components/examples/moves-unlisted"
    match-not-started.match-over.match-stalled.turn-held.not-playing.nothing-to-decide.turn-closed.turn-not-open.stale-revision:
      description: "`match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`, `nothing-to-decide`, `turn-closed`, `turn-not-open`, `stale-revision`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-started:
              $ref: "#/components/examples/match-not-started"
            match-over:
              $ref: "#/components/examples/match-over"
            match-stalled:
              $ref: "#/components/examples/match-stalled"
            turn-held:
              $ref: "#/components/examples/turn-held"
            not-playing:
              $ref: "#/components/examples/not-playing"
            nothing-to-decide:
              $ref: "#/components/examples/nothing-to-decide"
            turn-closed:
              $ref: "#/components/examples/turn-closed"
            turn-not-open:
              $ref: "#/components/examples/turn-not-open"
            stale-revision:
              $ref: "#/components/examples/stale-revision"
    illegal-move.invalid-request:
      description: "`illegal-move`, `invalid-request`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            illegal-move:
              $ref: "#/components/examples/illegal-move"
            invalid-request:
              $ref: "#/components/examples/invalid-request"
    match-not-found.turn-not-found:
      description: "`match-not-found`, `turn-not-found`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-found:
              $ref: "#/components/examples/match-not-found"
            turn-not-found:
              $ref: "#/components/examples/turn-not-found"
    match-not-finished.reply-too-large:
      description: "`match-not-finished`, `reply-too-large`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-finished:
              $ref: "#/components/examples/match-not-finished"
            reply-too-large:
              $ref: "#/components/examples/reply-too-large"
    match-not-finished:
      description: "`match-not-finished`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-finished:
              $ref: "#/components/examples/match-not-finished"
    match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed.pause-limit:
      description: "`match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`, `no-vote`, `vote-not-allowed`, `pause-limit`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-started:
              $ref: "#/components/examples/match-not-started"
            match-over:
              $ref: "#/components/examples/match-over"
            match-stalled:
              $ref: "#/components/examples/match-stalled"
            turn-held:
              $ref: "#/components/examples/turn-held"
            not-playing:
              $ref: "#/components/examples/not-playing"
            no-vote:
              $ref: "#/components/examples/no-vote"
            vote-not-allowed:
              $ref: "#/components/examples/vote-not-allowed"
            pause-limit:
              $ref: "#/components/examples/pause-limit"
    match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed:
      description: "`match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`, `no-vote`, `vote-not-allowed`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-started:
              $ref: "#/components/examples/match-not-started"
            match-over:
              $ref: "#/components/examples/match-over"
            match-stalled:
              $ref: "#/components/examples/match-stalled"
            turn-held:
              $ref: "#/components/examples/turn-held"
            not-playing:
              $ref: "#/components/examples/not-playing"
            no-vote:
              $ref: "#/components/examples/no-vote"
            vote-not-allowed:
              $ref: "#/components/examples/vote-not-allowed"
    match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed.match-paused.stale-deadline.extension-limit:
      description: "`match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`, `no-vote`, `vote-not-allowed`, `match-paused`, `stale-deadline`, `extension-limit`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-started:
              $ref: "#/components/examples/match-not-started"
            match-over:
              $ref: "#/components/examples/match-over"
            match-stalled:
              $ref: "#/components/examples/match-stalled"
            turn-held:
              $ref: "#/components/examples/turn-held"
            not-playing:
              $ref: "#/components/examples/not-playing"
            no-vote:
              $ref: "#/components/examples/no-vote"
            vote-not-allowed:
              $ref: "#/components/examples/vote-not-allowed"
            match-paused:
              $ref: "#/components/examples/match-paused"
            stale-deadline:
              $ref: "#/components/examples/stale-deadline"
            extension-limit:
              $ref: "#/components/examples/extension-limit"
    match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed.no-agreed-draw.draw-needs-two:
      description: "`match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`, `no-vote`, `vote-not-allowed`, `no-agreed-draw`, `draw-needs-two`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-started:
              $ref: "#/components/examples/match-not-started"
            match-over:
              $ref: "#/components/examples/match-over"
            match-stalled:
              $ref: "#/components/examples/match-stalled"
            turn-held:
              $ref: "#/components/examples/turn-held"
            not-playing:
              $ref: "#/components/examples/not-playing"
            no-vote:
              $ref: "#/components/examples/no-vote"
            vote-not-allowed:
              $ref: "#/components/examples/vote-not-allowed"
            no-agreed-draw:
              $ref: "#/components/examples/no-agreed-draw"
            draw-needs-two:
              $ref: "#/components/examples/draw-needs-two"
    match-not-started.match-over.match-stalled.turn-held.not-playing.seat-just-taken:
      description: "`match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`, `seat-just-taken`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-started:
              $ref: "#/components/examples/match-not-started"
            match-over:
              $ref: "#/components/examples/match-over"
            match-stalled:
              $ref: "#/components/examples/match-stalled"
            turn-held:
              $ref: "#/components/examples/turn-held"
            not-playing:
              $ref: "#/components/examples/not-playing"
            seat-just-taken:
              $ref: "#/components/examples/seat-just-taken"
    not-game-master.muted.banned.fresh-sign-in-required:
      description: "`not-game-master`, `muted`, `banned`, `fresh-sign-in-required`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-game-master:
              $ref: "#/components/examples/not-game-master"
            muted:
              $ref: "#/components/examples/muted"
            banned:
              $ref: "#/components/examples/banned"
            fresh-sign-in-required:
              $ref: "#/components/examples/fresh-sign-in-required"
    match-not-started.match-over.match-stalled.turn-held.no-amendments.nothing-to-rule.ruling-limit:
      description: "`match-not-started`, `match-over`, `match-stalled`, `turn-held`, `no-amendments`, `nothing-to-rule`, `ruling-limit`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-started:
              $ref: "#/components/examples/match-not-started"
            match-over:
              $ref: "#/components/examples/match-over"
            match-stalled:
              $ref: "#/components/examples/match-stalled"
            turn-held:
              $ref: "#/components/examples/turn-held"
            no-amendments:
              $ref: "#/components/examples/no-amendments"
            nothing-to-rule:
              $ref: "#/components/examples/nothing-to-rule"
            ruling-limit:
              $ref: "#/components/examples/ruling-limit"
    not-seated.kicked.banned:
      description: "`not-seated`, `kicked`, `banned`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-seated:
              $ref: "#/components/examples/not-seated"
            kicked:
              $ref: "#/components/examples/kicked"
            banned:
              $ref: "#/components/examples/banned"
    player-blocked.match-not-finished.match-full.match-started.match-over:
      description: "`player-blocked`, `match-not-finished`, `match-full`, `match-started`, `match-over`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            player-blocked:
              $ref: "#/components/examples/player-blocked"
            match-not-finished:
              $ref: "#/components/examples/match-not-finished"
            match-full:
              $ref: "#/components/examples/match-full"
            match-started:
              $ref: "#/components/examples/match-started"
            match-over:
              $ref: "#/components/examples/match-over"
    too-many-blocks:
      description: "`too-many-blocks`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            too-many-blocks:
              $ref: "#/components/examples/too-many-blocks"
    too-many-searches:
      description: "`too-many-searches`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            too-many-searches:
              $ref: "#/components/examples/too-many-searches"
    mail-off.not-playing.player-blocked.already-joined.match-full.match-started.match-over:
      description: "`mail-off`, `not-playing`, `player-blocked`, `already-joined`, `match-full`, `match-started`, `match-over`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            mail-off:
              $ref: "#/components/examples/mail-off"
            not-playing:
              $ref: "#/components/examples/not-playing"
            player-blocked:
              $ref: "#/components/examples/player-blocked"
            already-joined:
              $ref: "#/components/examples/already-joined"
            match-full:
              $ref: "#/components/examples/match-full"
            match-started:
              $ref: "#/components/examples/match-started"
            match-over:
              $ref: "#/components/examples/match-over"
    muted.not-seated.banned.fresh-sign-in-required:
      description: "`muted`, `not-seated`, `banned`, `fresh-sign-in-required`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            muted:
              $ref: "#/components/examples/muted"
            not-seated:
              $ref: "#/components/examples/not-seated"
            banned:
              $ref: "#/components/examples/banned"
            fresh-sign-in-required:
              $ref: "#/components/examples/fresh-sign-in-required"
    match-not-found.player-not-found:
      description: "`match-not-found`, `player-not-found`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-found:
              $ref: "#/components/examples/match-not-found"
            player-not-found:
              $ref: "#/components/examples/player-not-found"
    not-seated.banned.fresh-sign-in-required:
      description: "`not-seated`, `banned`, `fresh-sign-in-required`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-seated:
              $ref: "#/components/examples/not-seated"
            banned:
              $ref: "#/components/examples/banned"
            fresh-sign-in-required:
              $ref: "#/components/examples/fresh-sign-in-required"
    not-seated.not-host.banned.fresh-sign-in-required:
      description: "`not-seated`, `not-host`, `banned`, `fresh-sign-in-required`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-seated:
              $ref: "#/components/examples/not-seated"
            not-host:
              $ref: "#/components/examples/not-host"
            banned:
              $ref: "#/components/examples/banned"
            fresh-sign-in-required:
              $ref: "#/components/examples/fresh-sign-in-required"
    already-joined:
      description: "`already-joined`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            already-joined:
              $ref: "#/components/examples/already-joined"
    not-seated.may-not-talk.muted.banned:
      description: "`not-seated`, `may-not-talk`, `muted`, `banned`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-seated:
              $ref: "#/components/examples/not-seated"
            may-not-talk:
              $ref: "#/components/examples/may-not-talk"
            muted:
              $ref: "#/components/examples/muted"
            banned:
              $ref: "#/components/examples/banned"
    match-not-started.match-over:
      description: "`match-not-started`, `match-over`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-started:
              $ref: "#/components/examples/match-not-started"
            match-over:
              $ref: "#/components/examples/match-over"
    match-not-found.message-not-found:
      description: "`match-not-found`, `message-not-found`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-found:
              $ref: "#/components/examples/match-not-found"
            message-not-found:
              $ref: "#/components/examples/message-not-found"
    mail-off.push-off.too-many-channels:
      description: "`mail-off`, `push-off`, `too-many-channels`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            mail-off:
              $ref: "#/components/examples/mail-off"
            push-off:
              $ref: "#/components/examples/push-off"
            too-many-channels:
              $ref: "#/components/examples/too-many-channels"
    invalid-email-code.unauthenticated:
      description: "`invalid-email-code`, `unauthenticated`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid-email-code:
              $ref: "#/components/examples/invalid-email-code"
            unauthenticated:
              $ref: "#/components/examples/unauthenticated"
    mail-off.too-many-channels:
      description: "`mail-off`, `too-many-channels`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            mail-off:
              $ref: "#/components/examples/mail-off"
            too-many-channels:
              $ref: "#/components/examples/too-many-channels"
    channel-not-found:
      description: "`channel-not-found`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            channel-not-found:
              $ref: "#/components/examples/channel-not-found"
    webhook-not-found:
      description: "`webhook-not-found`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            webhook-not-found:
              $ref: "#/components/examples/webhook-not-found"
    mail-off:
      description: "`mail-off`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            mail-off:
              $ref: "#/components/examples/mail-off"
    invalid-email-code:
      description: "`invalid-email-code`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid-email-code:
              $ref: "#/components/examples/invalid-email-code"
    mailbox-not-found:
      description: "`mailbox-not-found`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            mailbox-not-found:
              $ref: "#/components/examples/mailbox-not-found"
    account-deleted.invalid-service-key:
      description: "`account-deleted`, `invalid-service-key`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            account-deleted:
              $ref: "#/components/examples/account-deleted"
            invalid-service-key:
              $ref: "#/components/examples/invalid-service-key"
    service-off:
      description: "`service-off`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            service-off:
              $ref: "#/components/examples/service-off"
    invalid-service-key:
      description: "`invalid-service-key`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid-service-key:
              $ref: "#/components/examples/invalid-service-key"
    match-not-found.service-off:
      description: "`match-not-found`, `service-off`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-found:
              $ref: "#/components/examples/match-not-found"
            service-off:
              $ref: "#/components/examples/service-off"
    not-game-master:
      description: "`not-game-master`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not-game-master:
              $ref: "#/components/examples/not-game-master"
    player-not-found.service-off:
      description: "`player-not-found`, `service-off`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            player-not-found:
              $ref: "#/components/examples/player-not-found"
            service-off:
              $ref: "#/components/examples/service-off"
    report-not-found.service-off:
      description: "`report-not-found`, `service-off`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            report-not-found:
              $ref: "#/components/examples/report-not-found"
            service-off:
              $ref: "#/components/examples/service-off"
    message-not-found.service-off:
      description: "`message-not-found`, `service-off`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            message-not-found:
              $ref: "#/components/examples/message-not-found"
            service-off:
              $ref: "#/components/examples/service-off"
    match-not-started:
      description: "`match-not-started`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-not-started:
              $ref: "#/components/examples/match-not-started"
    match-over:
      description: "`match-over`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            match-over:
              $ref: "#/components/examples/match-over"
    reply-too-large:
      description: "`reply-too-large`"
      headers:
        Request-Id:
          $ref: "#/components/headers/Request-Id"
        Server-Time:
          $ref: "#/components/headers/Server-Time"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            reply-too-large:
              $ref: "#/components/examples/reply-too-large"
  schemas:
    Notification:
      type: object
      properties:
        type:
          type: string
          enum:
            - turn.opened
            - turn.reminder
            - turn.extended
            - vote.called
            - player.out
            - match.paused
            - match.resumed
            - match.finished
            - match.cancelled
            - chat.posted
            - rematch.offered
            - seat.vacant
            - seat.taken
            - ruling.made
            - match.invited
            - invitation.declined
        timestamp:
          type: string
          format: date-time
          description: When it happened
        data:
          type: object
          properties:
            matchId:
              type: string
            game:
              type: string
            playerId:
              type: string
              description: Whom this is for
            seat:
              type:
                - integer
                - "null"
              minimum: 0
              maximum: 99
              description: This player's own. Null for the game master, and with `match.invited`
            turn:
              type: integer
            deadline:
              type:
                - string
                - "null"
              format: date-time
              description: This player's own. Null while the clock is stopped, after the end, and for a player who is out or replaced
            awaiting:
              type: boolean
              description: Whether this player has a move to make
            pausedUntil:
              type: string
              format: date-time
            vote:
              type: object
              properties:
                kind:
                  type: string
                  enum:
                    - pause
                    - resume
                    - extend
                    - draw
                seat:
                  type: integer
                  minimum: 0
                  maximum: 99
                seconds:
                  type: integer
              required:
                - kind
                - seat
            result:
              $ref: "#/components/schemas/Result"
            cancelReason:
              type: string
              enum:
                - unattended
                - unfilled
                - ruling
              description: "`unattended`: it ran for too long with no move by a person. `unfilled`: it started with empty seats, which were not all taken. `ruling`: its game master aborted it"
            rated:
              type: boolean
              description: With `match.finished`, as are `practice` and `players`
            practice:
              type: boolean
              description: Its seed was chosen
            players:
              type: array
              items:
                $ref: "#/components/schemas/Contestant"
            metadata:
              type: object
              additionalProperties: {}
              description: For the deployment's webhook alone, of a match that the service made
            messageId:
              type: string
              description: With `chat.posted`
            rematchId:
              type: string
              description: With `rematch.offered`
            invitation:
              $ref: "#/components/schemas/NoticeInvitation"
            changedSeat:
              type: integer
              minimum: 0
              maximum: 99
              description: With `seat.vacant`, `seat.taken` and a ruling to vacate
            replaced:
              type: boolean
              description: "With `seat.taken`: true for the player who has lost the seat"
            ruling:
              type: object
              properties:
                id:
                  type: string
                type:
                  type: string
                  enum:
                    - pause
                    - resume
                    - extend
                    - vacate
                    - abort
                    - amend
              required:
                - id
                - type
              description: With `ruling.made`
            byRuling:
              type: boolean
              description: True if a ruling caused this, so that `ruling.made` is sent too
          required:
            - matchId
            - game
            - playerId
            - seat
            - turn
            - deadline
            - awaiting
      required:
        - type
        - timestamp
        - data
    Result:
      type: object
      properties:
        ranks:
          type: array
          items:
            type: integer
            minimum: 1
          description: For each seat, 1 plus the number of players who did better
        winners:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 99
          description: Empty for a draw
        draw:
          type: boolean
        reason:
          type: string
        teams:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
              maximum: 99
          description: The seats of each team, in a game of teams
      required:
        - ranks
        - winners
        - draw
        - reason
      examples:
        - ranks:
            - 2
            - 1
            - 2
            - 4
          winners:
            - 1
          draw: false
          reason: last-standing
    Contestant:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 99
        playerId:
          type:
            - string
            - "null"
          description: Null for a bot, or a seat that nobody took
        bot:
          type: boolean
        left:
          type: string
          enum:
            - resigned
            - forfeited
            - replaced
            - vacated
          description: How the player left before the end. With `replaced`, a bot was standing in for them. With `vacated`, their seat was on offer, and nobody took it
        formerPlayerIds:
          type: array
          items:
            type: string
          description: Who had the seat before this substitute, oldest first
      required:
        - seat
        - playerId
        - bot
    NoticeInvitation:
      type: object
      properties:
        id:
          type: string
        from:
          type:
            - string
            - "null"
        to:
          type:
            - string
            - "null"
      required:
        - id
        - from
        - to
      description: With `match.invited` and `invitation.declined`. An id is null if this player may not know it
    Problem:
      type: object
      properties:
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: Stable, for programs
        detail:
          type: string
          description: What to do, for people
        errors:
          type: array
          items:
            type: object
            properties:
              path:
                type: string
              message:
                type: string
            required:
              - path
              - message
        sanction:
          type: object
          properties:
            until:
              type:
                - string
                - "null"
              format: date-time
            reason:
              type:
                - string
                - "null"
          required:
            - until
            - reason
          description: "With `banned` and `muted`, if it is the account's own: when it ends, and the reason given"
      required:
        - title
        - status
        - code
        - detail
      description: RFC 9457 problem details
    LiveRequest:
      description: What a client sends on the socket at `liveUrl`
      anyOf:
        - type: object
          properties:
            action:
              type: string
              enum:
                - subscribe
            id:
              type: integer
              description: "Asks for an answer with this id: an `ack` or an `error`"
            matchId:
              type: string
              maxLength: 100
              description: Left out for the player's own notices
            token:
              type: string
              maxLength: 200
            inviteCode:
              type: string
              maxLength: 100
              description: Needed for a private match in which you have no seat
            ready:
              type: boolean
              description: Whether to be told as seats become ready
          required:
            - action
          additionalProperties: false
        - type: object
          properties:
            action:
              type: string
              enum:
                - unsubscribe
            id:
              type: integer
              description: "Asks for an answer with this id: an `ack` or an `error`"
            matchId:
              type: string
              maxLength: 100
              description: Left out for the player's own notices
          required:
            - action
          additionalProperties: false
        - type: object
          properties:
            action:
              type: string
              enum:
                - ping
          required:
            - action
          additionalProperties: false
      type: object
      properties:
        action:
          type: string
          enum:
            - subscribe
            - unsubscribe
            - ping
        id:
          type: integer
          description: "Asks for an answer with this id: an `ack` or an `error`"
        matchId:
          type: string
          maxLength: 100
          description: Left out for the player's own notices
        token:
          type: string
          maxLength: 200
        inviteCode:
          type: string
          maxLength: 100
          description: Needed for a private match in which you have no seat
        ready:
          type: boolean
          description: Whether to be told as seats become ready
      x-merged-variants: true
    LiveMessage:
      description: What the server sends on the socket at `liveUrl`
      anyOf:
        - type: object
          properties:
            type:
              type: string
              enum:
                - match
            matchId:
              type: string
            at:
              type: string
              format: date-time
              description: When the server began the read. Drop a message that is older than one you have
            readBy:
              type: string
              format: date-time
              description: When it had finished. If two reads overlap and differ, GET the match
            match:
              $ref: "#/components/schemas/Match"
          required:
            - type
            - matchId
            - at
            - readBy
            - match
        - type: object
          properties:
            type:
              type: string
              enum:
                - changed
            matchId:
              type: string
            at:
              type: string
              format: date-time
              description: When the server began the read. Drop a message that is older than one you have
            readBy:
              type: string
              format: date-time
              description: When it had finished. If two reads overlap and differ, GET the match
          required:
            - type
            - matchId
            - at
            - readBy
          description: "The view is too large for a message: GET it"
        - type: object
          properties:
            type:
              type: string
              enum:
                - ready
            matchId:
              type: string
            at:
              type: string
              format: date-time
              description: When the server began the read. Drop a message that is older than one you have
            readBy:
              type: string
              format: date-time
              description: When it had finished. If two reads overlap and differ, GET the match
            turn:
              type: integer
            seats:
              type: array
              items:
                type: integer
                minimum: 0
                maximum: 99
          required:
            - type
            - matchId
            - at
            - readBy
            - turn
            - seats
        - type: object
          properties:
            type:
              type: string
              enum:
                - chat
            matchId:
              type: string
            message:
              $ref: "#/components/schemas/ChatMessage"
          required:
            - type
            - matchId
            - message
        - type: object
          properties:
            type:
              type: string
              enum:
                - notice
            notice:
              $ref: "#/components/schemas/Notification"
          required:
            - type
            - notice
        - type: object
          properties:
            type:
              type: string
              enum:
                - ack
            id:
              type: integer
          required:
            - type
            - id
          description: The request with this id has been carried out
        - type: object
          properties:
            type:
              type: string
              enum:
                - error
            id:
              type: integer
              description: That of the request which was refused
            matchId:
              type: string
            code:
              type: string
            detail:
              type: string
            retryAfterSeconds:
              type: number
          required:
            - type
            - code
            - detail
        - type: object
          properties:
            type:
              type: string
              enum:
                - pong
          required:
            - type
      type: object
      properties:
        type:
          type: string
          enum:
            - match
            - changed
            - ready
            - chat
            - notice
            - ack
            - error
            - pong
        matchId:
          type: string
        at:
          type: string
          format: date-time
          description: When the server began the read. Drop a message that is older than one you have
        readBy:
          type: string
          format: date-time
          description: When it had finished. If two reads overlap and differ, GET the match
        match:
          $ref: "#/components/schemas/Match"
        turn:
          type: integer
        seats:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 99
        message:
          $ref: "#/components/schemas/ChatMessage"
        notice:
          $ref: "#/components/schemas/Notification"
        id:
          type: integer
        code:
          type: string
        detail:
          type: string
        retryAfterSeconds:
          type: number
      x-merged-variants: true
    Match:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        title:
          type:
            - string
            - "null"
          description: "Plain text: never show it as HTML"
        rulesVersion:
          type: integer
          description: It rises between two turns if the game has a later version with an upgrade
        options:
          description: With their defaults filled in
          oneOf:
            - not:
                type: "null"
            - type: "null"
        seats:
          type: integer
        bots:
          type: integer
        heldSeats:
          type: integer
          description: How many of the free seats are held for people who are invited
        minReliability:
          type:
            - integer
            - "null"
          description: The least reliability, in percent, of those who may join
        moveBytes:
          type: integer
          description: The most that a move may take as JSON. It depends on `seats`
        botLevel:
          type: string
          enum:
            - easy
            - normal
            - hard
        hostId:
          type:
            - string
            - "null"
          description: Null in a quick match or the operator's own, for a deleted account, and from the start of an anonymous match until it has finished
        gameMasterId:
          type:
            - string
            - "null"
          description: Null with no master, with a backend as the master, or once the master's account is deleted
        gameMasterName:
          type:
            - string
            - "null"
        rulingCount:
          type: integer
          description: When it rises, `GET …/rulings` has more
        createdAt:
          type: string
          format: date-time
        visibility:
          type: string
          enum:
            - public
            - private
        resolve:
          type: string
          enum:
            - when-ready
            - at-deadline
        turnSeconds:
          type:
            - integer
            - "null"
          description: Null with a schedule
        schedule:
          oneOf:
            - $ref: "#/components/schemas/Schedule"
            - type: "null"
        revealSeconds:
          type: integer
        timeBank:
          oneOf:
            - $ref: "#/components/schemas/TimeBank"
            - type: "null"
        vacations:
          type: boolean
        slow:
          type: boolean
          description: A turn may last ten minutes or more, so players need not wait at their screens
        missedTurnLimit:
          type:
            - integer
            - "null"
        onMissedLimit:
          type: string
          enum:
            - forfeit
            - bot
            - substitute
        allowedVotes:
          type: array
          items:
            type: string
            enum:
              - pause
              - resume
              - extend
              - draw
        rated:
          type: boolean
          description: It turns false at the end if there is an `unratedReason`
        unratedReason:
          type: string
          enum:
            - too-few-moves
          description: Fewer than two people had a move played, and nobody resigned
        anonymous:
          type: boolean
          description: Until it has finished, other players' ids and names are aliases
        practice:
          type: boolean
          description: Its seed was chosen by its player
        inviteCode:
          type: string
          description: Only for its players and its master
        joinUrl:
          type: string
          description: Only for its players and its master
        joinCode:
          type: string
          description: To read aloud. Only for its players and its master, while `expiresAt` is set
        invited:
          type: boolean
          description: True if you have an invitation, or sent the code of a mailed one. Join the match, or decline
        status:
          type: string
          enum:
            - waiting
            - active
            - paused
            - stalled
            - finished
            - cancelled
        movedTo:
          type: string
          description: Quick match cancelled this lobby, and gave you a seat in the match with this id
        cancelReason:
          type: string
          enum:
            - unattended
            - unfilled
            - ruling
          description: "`unattended`: it ran for too long with no move by a person. `unfilled`: it started with empty seats, which were not all taken. `ruling`: its game master aborted it"
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: When a lobby, or a match that started with empty seats, is cancelled if it has not filled
        botsAt:
          type:
            - string
            - "null"
          format: date-time
          description: When bots take the free seats of a quick match
        turn:
          type: integer
          description: From 1; 0 in the lobby; the last one played once finished
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: When every seat that the turn awaits has run out. Null unless active, and while `expiresAt` is set
        secretTurn:
          type: boolean
          description: Who moves is a secret, so every other seat shows as yet to move
        runsToDeadline:
          type: boolean
          description: "Being ready does not end this turn early: `resolve` is `at-deadline`, or the turn is secret and the match has two people or more"
        pausedUntil:
          type:
            - string
            - "null"
          format: date-time
          description: When a pause ends by itself
        heldUntil:
          type: string
          format: date-time
          description: The turn has closed, and waits until then for replies to mail that came in time
        pausedByMaster:
          type: boolean
          description: The players cannot end this pause by a vote
        players:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        state:
          description: The game's view for this caller; null in the lobby, in a summary, and after the end if its rules are gone
          oneOf:
            - not:
                type: "null"
            - type: "null"
        lastTurn:
          oneOf:
            - $ref: "#/components/schemas/LastTurn"
            - type: "null"
        votes:
          type: array
          items:
            $ref: "#/components/schemas/Vote"
        you:
          type:
            - object
            - "null"
          properties:
            seat:
              type: integer
              minimum: 0
              maximum: 99
            alias:
              type: object
              properties:
                playerId:
                  type: string
                name:
                  type: string
              required:
                - playerId
                - name
              description: How the others see you, while the match is anonymous. It changes at the start
            move:
              oneOf:
                - not:
                    type: "null"
                - type: "null"
            ready:
              type: boolean
            revision:
              type:
                - integer
                - "null"
              format: int64
            deadline:
              type:
                - string
                - "null"
              format: date-time
              description: When your own time runs out. Null unless active and yours to move
            entry:
              description: What you brought
            grant: {}
            rooms:
              type: array
              items:
                type: object
                properties:
                  name:
                    type: string
                  write:
                    type: boolean
                required:
                  - name
                  - write
              description: Absent in a game that leaves the chat open to all
            mayWhisper:
              type: boolean
              description: Absent when `rooms` is
          required:
            - seat
            - ready
            - revision
            - deadline
            - move
          description: Null for a spectator. `move` and `revision` are null until you send one
        result:
          oneOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        rematchId:
          type:
            - string
            - "null"
          description: For its players, once one of them has asked for a rematch
        seedCommitment:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
          description: The SHA-256 of the seed's bytes
        seed:
          type:
            - string
            - "null"
          pattern: ^[0-9a-fA-F]{64}$
          description: Null until the match has finished
      required:
        - id
        - game
        - title
        - rulesVersion
        - seats
        - bots
        - heldSeats
        - minReliability
        - moveBytes
        - botLevel
        - hostId
        - gameMasterId
        - gameMasterName
        - rulingCount
        - createdAt
        - visibility
        - resolve
        - turnSeconds
        - schedule
        - revealSeconds
        - timeBank
        - vacations
        - slow
        - missedTurnLimit
        - onMissedLimit
        - allowedVotes
        - rated
        - anonymous
        - practice
        - status
        - expiresAt
        - botsAt
        - turn
        - deadline
        - secretTurn
        - runsToDeadline
        - pausedUntil
        - pausedByMaster
        - players
        - lastTurn
        - votes
        - you
        - result
        - rematchId
        - seedCommitment
        - seed
        - options
        - state
      examples:
        - id: pL4uE9sYw2NfK6gTz0aMhQ
          game: battle-royale
          title: null
          rulesVersion: 2
          options:
            endurance: 20
            recovery: 2
            weaponTurns: 3
            maxRounds: 100
            deck:
              - id: dagger
                attack: 3
                attackCost: 1
                defense: 1
                defenseCost: 1
                count: 3
              - id: spear
                attack: 5
                attackCost: 3
                defense: 2
                defenseCost: 1
                count: 3
              - id: axe
                attack: 6
                attackCost: 4
                defense: 1
                defenseCost: 2
                count: 3
              - id: warhammer
                attack: 8
                attackCost: 6
                defense: 2
                defenseCost: 3
                count: 2
              - id: crossbow
                attack: 5
                attackCost: 2
                defense: 0
                defenseCost: 0
                count: 2
              - id: shield
                attack: 2
                attackCost: 2
                defense: 6
                defenseCost: 0
                count: 2
              - id: katana
                attack: 6
                attackCost: 3
                defense: 3
                defenseCost: 1
                count: 1
            theme: classic
            tiebreak: true
          seats: 2
          bots: 1
          heldSeats: 0
          minReliability: null
          moveBytes: 32768
          botLevel: normal
          hostId: Zq3n0cW1t8kVbJ5yHd7RxA
          gameMasterId: null
          gameMasterName: null
          rulingCount: 0
          createdAt: 2027-01-01T03:00:00.000Z
          visibility: public
          resolve: when-ready
          turnSeconds: 86400
          schedule: null
          revealSeconds: 0
          timeBank: null
          vacations: false
          slow: false
          missedTurnLimit: 3
          onMissedLimit: forfeit
          allowedVotes:
            - pause
            - resume
            - extend
            - draw
          rated: false
          anonymous: false
          practice: false
          inviteCode: c8DvR1oXi5BjU3eSn7WqFw
          joinUrl: https://play.example.com/#/matches/pL4uE9sYw2NfK6gTz0aMhQ?inviteCode=c8DvR1oXi5BjU3eSn7WqFw
          status: active
          expiresAt: null
          botsAt: null
          turn: 2
          deadline: 2027-01-02T03:04:05.678Z
          secretTurn: false
          runsToDeadline: false
          pausedUntil: null
          pausedByMaster: false
          players:
            - seat: 0
              playerId: Zq3n0cW1t8kVbJ5yHd7RxA
              name: Ada
              bot: false
              ready: false
              toMove: true
              status: playing
              missedTurns: 0
              away: false
              vacant: false
              bankSeconds: null
              vacationUntil: null
              ratingChange: null
            - seat: 1
              playerId: null
              name: Bot 1
              bot: true
              ready: true
              toMove: true
              status: playing
              missedTurns: 0
              away: false
              vacant: false
              bankSeconds: null
              vacationUntil: null
              ratingChange: null
          state:
            round: 2
            revealed:
              id: shield
              name: Shield
              attack: 2
              attackCost: 2
              defense: 6
              defenseCost: 0
            deckSize: 14
            players:
              - seat: 0
                alive: true
                health: 20
                fatigue: 1
                weapon:
                  id: sword
                  name: Sword
                  attack: 3
                  attackCost: 3
                  defense: 2
                  defenseCost: 1
                turnsLeft: null
              - seat: 1
                alive: true
                health: 17
                fatigue: 0
                weapon:
                  id: axe
                  name: Axe
                  attack: 6
                  attackCost: 4
                  defense: 1
                  defenseCost: 2
                turnsLeft: 3
          lastTurn:
            turn: 1
            trigger: ready
            deadline: 2027-01-02T03:00:00.000Z
            resolvedAt: 2027-01-01T03:04:05.678Z
            moves:
              - seat: 0
                move:
                  type: attack
                  target: 1
                source: player
              - seat: 1
                move:
                  type: reach
                source: bot
            removed: []
            events:
              - type: attack
                seat: 0
                target: 1
                weapon: sword
                cost: 3
                damage: 3
                defended: false
                defenseCost: 0
              - type: take
                seat: 1
                weapon:
                  id: axe
                  name: Axe
                  attack: 6
                  attackCost: 4
                  defense: 1
                  defenseCost: 2
              - type: recover
                seat: 0
                amount: 2
              - type: reveal
                weapon:
                  id: shield
                  name: Shield
                  attack: 2
                  attackCost: 2
                  defense: 6
                  defenseCost: 0
            rulesVersion: 2
          votes: []
          you:
            seat: 0
            move: null
            ready: false
            revision: null
            deadline: 2027-01-02T03:04:05.678Z
          result: null
          rematchId: null
          seedCommitment: 9985b2e4b9b71b28ce59ea5ce77f0b110637b625c6d7f41e982c9510940a2056
          seed: null
    Schedule:
      type: object
      properties:
        timeZone:
          type: string
          maxLength: 64
        times:
          type: array
          items:
            type: string
            description: Such as 21:00
          minItems: 1
          maxItems: 24
        days:
          type: array
          items:
            type: string
            enum:
              - mon
              - tue
              - wed
              - thu
              - fri
              - sat
              - sun
          minItems: 1
          description: The local days of the week that have deadlines. By default, all
      required:
        - timeZone
        - times
      additionalProperties: false
      description: Deadlines at local times of day, in place of turnSeconds
    TimeBank:
      type: object
      properties:
        seconds:
          type: integer
        incrementSeconds:
          type: integer
        maxSeconds:
          type: integer
      required:
        - seconds
        - incrementSeconds
        - maxSeconds
    Seat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 99
        playerId:
          type:
            - string
            - "null"
          description: Null for a bot, a deleted account, or a seat that nobody has taken yet
        name:
          type:
            - string
            - "null"
        bot:
          type: boolean
        toMove:
          type: boolean
        ready:
          type: boolean
        status:
          type: string
          enum:
            - playing
            - eliminated
            - resigned
            - forfeited
        missedTurns:
          type: integer
          description: In a row
        away:
          type: boolean
          description: A bot plays for them until they move again
        vacant:
          type: boolean
          description: "The seat is on offer: anyone who may join the match can take it"
        holders:
          type: array
          items:
            $ref: "#/components/schemas/SeatHolder"
          description: "Present if the seat has changed hands: who held it in which turns, oldest first"
        bankSeconds:
          type:
            - integer
            - "null"
          description: As the turn opened. Null for a bot, or with no time bank
        clock:
          type: object
          properties:
            runsOutAt:
              type:
                - string
                - "null"
              format: date-time
              description: When their own time ends, unless they are ready. Null in a pause
            bankSeconds:
              type: integer
              description: The bank that they have left. Unless they are ready, it falls in the seconds before `runsOutAt`
          required:
            - runsOutAt
            - bankSeconds
          description: Present for a seat with a move to make, while banks or vacations give seats clocks of their own
        vacationUntil:
          type:
            - string
            - "null"
          format: date-time
          description: Null unless they are on a vacation that this match heeds
        ratingChange:
          type:
            - integer
            - "null"
          description: Null until a rated match has been counted, just after its end
      required:
        - seat
        - playerId
        - name
        - bot
        - toMove
        - ready
        - status
        - missedTurns
        - away
        - vacant
        - bankSeconds
        - vacationUntil
        - ratingChange
    SeatHolder:
      type: object
      properties:
        playerId:
          type:
            - string
            - "null"
          description: Null for a deleted account
        name:
          type:
            - string
            - "null"
        fromTurn:
          type: integer
          minimum: 0
        toTurn:
          type:
            - integer
            - "null"
          minimum: 0
          description: Null for the last holder. Below `fromTurn` for one who came and went within a turn
      required:
        - playerId
        - name
        - fromTurn
        - toTurn
    LastTurn:
      type: object
      properties:
        turn:
          type: integer
          minimum: 0
          description: Turn 0 is the set-up
        trigger:
          type: string
          enum:
            - start
            - ready
            - deadline
            - resignation
            - draw
        deadline:
          type:
            - string
            - "null"
          format: date-time
        resolvedAt:
          type: string
          format: date-time
        moves:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
                minimum: 0
                maximum: 99
              move:
                description: Null if the game keeps it private
                oneOf:
                  - not:
                      type: "null"
                  - type: "null"
              source:
                type: string
                enum:
                  - player
                  - default
                  - bot
            required:
              - seat
              - source
              - move
        removed:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
                minimum: 0
                maximum: 99
              reason:
                type: string
                enum:
                  - resigned
                  - forfeited
            required:
              - seat
              - reason
        events:
          type: array
          items: {}
        rulesVersion:
          type: integer
          minimum: 1
          description: The rules that resolved it. Only an old replay lacks this
        upgradedTo:
          type: integer
          minimum: 1
          description: Present if the match moved to these rules after the turn. `state` is then this version's view
        vacant:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 99
          description: The seats that were vacant, which a turn need not wait for
      required:
        - turn
        - trigger
        - deadline
        - resolvedAt
        - moves
        - removed
        - events
    Vote:
      type: object
      properties:
        kind:
          type: string
          enum:
            - pause
            - resume
            - extend
            - draw
        seats:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 99
        needed:
          type: integer
        seconds:
          type: integer
          description: "For an extension: the least that any of its voters asked for"
      required:
        - kind
        - seats
        - needed
    ChatMessage:
      type: object
      properties:
        id:
          type: string
        playerId:
          type: string
        name:
          type:
            - string
            - "null"
        seat:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 99
          description: Null if its author is the game master, has left the lobby, or wrote it there under an alias
        to:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 99
          description: Null for a message to all
        formerRecipient:
          type: object
          properties:
            name:
              type:
                - string
                - "null"
          required:
            - name
          description: Present if the whisper went to a player who has since handed that seat over
        room:
          type: string
          description: "`all` for the main room, and for a whisper"
        text:
          type: string
          description: "Plain text: never show it as HTML"
        sentAt:
          type: string
          format: date-time
      required:
        - id
        - playerId
        - name
        - seat
        - to
        - room
        - text
        - sentAt
    Server:
      type: object
      properties:
        features:
          type: object
          properties:
            longPolling:
              type: boolean
            mail:
              type: boolean
            replies:
              type: boolean
              description: A player can move by replying to a turn's mail
            fcm:
              type: boolean
            apns:
              type: boolean
          required:
            - longPolling
            - mail
            - replies
            - fcm
            - apns
        brand:
          oneOf:
            - $ref: "#/components/schemas/Brand"
            - type: "null"
        languages:
          type: array
          items:
            type: string
          description: The BCP 47 tags that mail and pushes have words for
        webPushKey:
          type:
            - string
            - "null"
          description: The `applicationServerKey` of a browser's subscription. Null in an outage
        liveUrl:
          type:
            - string
            - "null"
          description: The WebSocket that pushes matches. Null if there is none
        signIn:
          type: array
          items:
            type: string
            enum:
              - guest
              - linkCode
              - emailCode
              - idToken
              - service
        oidc:
          type:
            - object
            - "null"
          properties:
            issuer:
              type: string
            audiences:
              type: array
              items:
                type: string
          required:
            - issuer
            - audiences
          description: The first of `providers`
        providers:
          type: array
          items:
            $ref: "#/components/schemas/Provider"
          description: Where an idToken comes from
        limits:
          type: object
          additionalProperties:
            type:
              - number
              - "null"
          description: Null where there is no limit
      required:
        - features
        - brand
        - languages
        - webPushKey
        - liveUrl
        - signIn
        - oidc
        - providers
        - limits
    Brand:
      type: object
      properties:
        name:
          type: string
          description: "Plain text: never show it as HTML"
        color:
          type:
            - string
            - "null"
          description: "Such as #1f4e9c"
        logo:
          type:
            - string
            - "null"
          description: The URL of a picture
      required:
        - name
        - color
        - logo
    Provider:
      type: object
      properties:
        issuer:
          type: string
        audiences:
          type: array
          items:
            type: string
        name:
          type: string
        webClientId:
          type:
            - string
            - "null"
          description: A public client, for a browser
      required:
        - issuer
        - audiences
        - name
        - webClientId
    SignedIn:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/Player"
        token:
          type: string
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: When the token ends if it goes unused. Null if it lasts until it is revoked
        needsName:
          type: boolean
          description: Whether to ask the player for a name, and send it to PATCH /v1/me
        playOnly:
          type: boolean
          description: Whether this session may only play, and must sign in afresh to change the account
      required:
        - player
        - token
        - expiresAt
        - needsName
        - playOnly
      examples:
        - player:
            id: Zq3n0cW1t8kVbJ5yHd7RxA
            name: Ada
          token: Zq3n0cW1t8kVbJ5yHd7RxA.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          expiresAt: null
          needsName: false
          playOnly: false
    Player:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
        - id
        - name
    Account:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        handle:
          type:
            - string
            - "null"
          description: The unique name by which others can find you
        needsName:
          type: boolean
          description: Whether to ask the player for a name, and send it to PATCH /v1/me
        timeZone:
          type:
            - string
            - "null"
          description: Null if there is none, or if this session may only play
        locale:
          type:
            - string
            - "null"
          description: The language of your mail and pushes. Null if there is none
        createdAt:
          type: string
          format: date-time
        vacation:
          $ref: "#/components/schemas/Vacation"
        playOnly:
          type: boolean
          description: Whether this session may only play, and must sign in afresh to change the account
        mute:
          type: object
          properties:
            since:
              type: string
              format: date-time
            until:
              type:
                - string
                - "null"
              format: date-time
              description: Null if it lasts until it is lifted
            reason:
              type:
                - string
                - "null"
              description: "Plain text: never show it as HTML"
          required:
            - since
            - until
            - reason
          description: Present while you may not write to other players
      required:
        - id
        - name
        - handle
        - needsName
        - timeZone
        - locale
        - createdAt
        - vacation
        - playOnly
    Vacation:
      type: object
      properties:
        until:
          type:
            - string
            - "null"
          format: date-time
          description: Null unless you are on vacation
        secondsLeft:
          type: integer
          description: Neither used in the last year nor booked
      required:
        - until
        - secondsLeft
    LinkCode:
      type: object
      properties:
        code:
          type: string
        expiresAt:
          type: string
          format: date-time
      required:
        - code
        - expiresAt
    Session:
      type: object
      properties:
        id:
          type: string
        method:
          type: string
          enum:
            - guest
            - linkCode
            - emailCode
            - idToken
            - service
          description: How it was opened
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: When it ends if it goes unused
        playOnly:
          type: boolean
          description: Whether it came from a mailed link that only plays
        current:
          type: boolean
          description: Whether this request used its token
      required:
        - id
        - method
        - createdAt
        - expiresAt
        - playOnly
        - current
    Lockdown:
      type: object
      properties:
        sessions:
          type: integer
          description: How many other sessions
        channels:
          type: array
          items:
            $ref: "#/components/schemas/Channel"
        identities:
          type: array
          items:
            $ref: "#/components/schemas/Identity"
      required:
        - sessions
        - channels
        - identities
      description: What a lockdown ends
    Channel:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - webhook
            - email
            - webpush
            - fcm
            - apns
        status:
          type: string
          enum:
            - pending
            - active
            - unsubscribed
            - gone
          description: An address is `pending` until it is confirmed. Any channel is `gone` once it is found to be dead
        url:
          type: string
        address:
          type: string
        secret:
          type: string
          description: Signs a webhook's calls. It is shown only when it is new
        current:
          type: boolean
          description: "For a device: whether this session added it"
        notices:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/NoticeType"
          description: The types of notice that it gets. Null for all
        createdAt:
          type: string
          format: date-time
        lastFailure:
          type:
            - object
            - "null"
          properties:
            at:
              type: string
              format: date-time
            reason:
              type: string
          required:
            - at
            - reason
          description: Until a later delivery succeeds
      required:
        - id
        - type
        - status
        - notices
        - createdAt
        - lastFailure
    NoticeType:
      type: string
      enum:
        - turn.opened
        - turn.reminder
        - turn.extended
        - vote.called
        - player.out
        - match.paused
        - match.resumed
        - match.finished
        - match.cancelled
        - chat.posted
        - rematch.offered
        - seat.vacant
        - seat.taken
        - ruling.made
        - match.invited
        - invitation.declined
    Identity:
      type: object
      properties:
        id:
          type: string
        issuer:
          type:
            - string
            - "null"
          description: "`service` for the operator's backend. Null if it was not recorded"
        addedAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null if it was not recorded
      required:
        - id
        - issuer
        - addedAt
    Profile:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        handle:
          type:
            - string
            - "null"
        ratings:
          type: object
          additionalProperties:
            type: object
            properties:
              rating:
                type: integer
                description: A newcomer starts from 1000
              matches:
                type: integer
                description: Rated matches finished
            required:
              - rating
              - matches
          description: By game
        reliability:
          $ref: "#/components/schemas/Reliability"
      required:
        - id
        - name
        - handle
        - ratings
        - reliability
    Reliability:
      type: object
      properties:
        matches:
          type: integer
          description: Their latest matches with other people, 20 at most
        turns:
          type: integer
          description: The turns of those matches in which they moved or should have
        missed:
          type: integer
        abandoned:
          type: integer
          description: The matches that they left by missing too many turns in a row
        percent:
          type:
            - integer
            - "null"
          description: Recent matches weigh most. Null before the first
        newcomer:
          type: boolean
          description: They have fewer than 3 matches, and meet no `minReliability` above 80
      required:
        - matches
        - turns
        - missed
        - abandoned
        - percent
        - newcomer
    RatingHistory:
      type: object
      properties:
        game:
          type: string
        points:
          type: array
          items:
            $ref: "#/components/schemas/RatingPoint"
          description: Oldest first
      required:
        - game
        - points
    RatingPoint:
      type: object
      properties:
        at:
          type: string
          format: date-time
        rating:
          type: integer
      required:
        - at
        - rating
    Opponent:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        handle:
          type:
            - string
            - "null"
      required:
        - id
        - name
        - handle
    Score:
      type: object
      properties:
        wins:
          type: integer
          description: The matches in which you ranked above them
        losses:
          type: integer
        draws:
          type: integer
      required:
        - wins
        - losses
        - draws
      description: Over your last 1000 finished matches, without those as teammates
    Game:
      type: object
      properties:
        id:
          type: string
        rulesVersion:
          type: integer
        name:
          type: string
        description:
          type: string
        seats:
          type: object
          properties:
            min:
              type: integer
            max:
              type: integer
          required:
            - min
            - max
        turnSeconds:
          type: integer
          description: The default
        agreedDraw:
          type: boolean
          description: Whether players may vote for a draw
        ratedOptions:
          type: array
          items: {}
          description: The sets of options that a rated match may have, with defaults filled in
        listsMoves:
          type: boolean
          description: Whether legal-moves can list them
        hasWords:
          type: boolean
          description: Whether a match's story and prompt may have anything to say
        hasReport:
          type: boolean
          description: Whether each turn has a report as text
        endings:
          type: object
          additionalProperties:
            type: string
          description: A sentence for a result's `reason`
        schemas:
          type: object
          properties:
            options:
              type: object
              additionalProperties: {}
            move:
              type: object
              additionalProperties: {}
            view:
              type: object
              additionalProperties: {}
            events:
              type: object
              additionalProperties: {}
            entry:
              type: object
              additionalProperties: {}
            grant:
              type: object
              additionalProperties: {}
            amendment:
              type: object
              additionalProperties: {}
          required:
            - options
            - move
            - view
            - events
          description: "JSON Schemas; `events` is that of one event. A number with `x-seat: true` is a seat"
      required:
        - id
        - rulesVersion
        - name
        - description
        - seats
        - turnSeconds
        - agreedDraw
        - ratedOptions
        - listsMoves
        - hasWords
        - hasReport
        - schemas
    NewMatch:
      type: object
      properties:
        game:
          type: string
          maxLength: 40
        title:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 80
          description: Shown to everyone who can see the match
        seats:
          type: integer
          minimum: 1
          maximum: 100
          description: Counts bots too
        bots:
          type: integer
          minimum: 0
          maximum: 99
          default: 0
          description: Bots take the last seats
        botLevel:
          type: string
          enum:
            - easy
            - normal
            - hard
          description: By default `normal`. It goes for stand-ins too
        options:
          description: "The game's options: see its schemas"
        turnSeconds:
          type: integer
          minimum: 2
          maximum: 2592000
          description: By default, the game's
        schedule:
          $ref: "#/components/schemas/Schedule"
        revealSeconds:
          type: integer
          minimum: 0
          maximum: 3600
          default: 0
          description: Added to each turn after the first
        timeBank:
          $ref: "#/components/schemas/NewTimeBank"
        vacations:
          type: boolean
          description: Turns wait for players who are on vacation
        visibility:
          type: string
          enum:
            - public
            - private
          default: public
        resolve:
          type: string
          enum:
            - when-ready
            - at-deadline
          default: when-ready
        missedTurnLimit:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1000
          default: 3
          description: Turns missed in a row; null for no limit
        onMissedLimit:
          type: string
          enum:
            - forfeit
            - bot
            - substitute
          default: forfeit
          description: With "bot", one plays until the player moves again. With "substitute", the seat is offered to others
        allowedVotes:
          type:
            - array
            - "null"
          items:
            type: string
            enum:
              - pause
              - resume
              - extend
              - draw
          maxItems: 8
          description: By default, all. Players who may vote to pause may also vote to resume
        gameMaster:
          type: boolean
          description: You take no seat, and may make rulings
        startNow:
          type: boolean
          description: Starts with the empty seats vacant. The first turn waits for them
        rated:
          type: boolean
          default: false
          description: Needs one of the game's `ratedOptions`, two players or more, and no bots
        minReliability:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 100
          description: The least reliability, in percent, of those who may join
        anonymous:
          type: boolean
          description: Other players have aliases until the match has finished
        entry:
          description: What you bring, in a game that has an entry schema. Others do not see it until the match has finished
        seed:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
          description: Makes a repeatable practice match, for exactly one human
      required:
        - game
        - seats
      additionalProperties: false
    NewTimeBank:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 0
          maximum: 2592000
          description: What each seat's bank starts with
        incrementSeconds:
          type: integer
          minimum: 0
          maximum: 2592000
          default: 0
          description: Added for each turn in which the seat is ready
        maxSeconds:
          type: integer
          minimum: 0
          maximum: 2592000
          description: The most that a bank holds. By default, `seconds`
      required:
        - seconds
      additionalProperties: false
      description: Time that a seat draws on when it takes longer than a turn gives free
    JoinCode:
      type: object
      properties:
        matchId:
          type: string
        inviteCode:
          type: string
      required:
        - matchId
        - inviteCode
    StatusFilter:
      type: string
      enum:
        - waiting
        - active
        - paused
        - stalled
        - finished
        - cancelled
        - open
      description: "`open` is any but `finished` and `cancelled`"
    Receipt:
      type: object
      properties:
        turn:
          type: integer
        seat:
          type: integer
          minimum: 0
          maximum: 99
        move:
          oneOf:
            - not:
                type: "null"
            - type: "null"
        ready:
          type: boolean
        revision:
          type: integer
          format: int64
        acceptedAt:
          type: string
          format: date-time
        turnClosed:
          type: boolean
          description: True if the turn has closed, so read the match for its outcome
      required:
        - turn
        - seat
        - ready
        - revision
        - acceptedAt
        - move
      examples:
        - turn: 1
          seat: 0
          move:
            type: attack
            target: 1
          ready: true
          revision: 1
          acceptedAt: 2027-01-01T03:04:05.678Z
    Turn:
      type: object
      properties:
        turn:
          type: integer
          minimum: 0
          description: Turn 0 is the set-up
        trigger:
          type: string
          enum:
            - start
            - ready
            - deadline
            - resignation
            - draw
        deadline:
          type:
            - string
            - "null"
          format: date-time
        resolvedAt:
          type: string
          format: date-time
        moves:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
                minimum: 0
                maximum: 99
              move:
                description: Null if the game keeps it private
                oneOf:
                  - not:
                      type: "null"
                  - type: "null"
              source:
                type: string
                enum:
                  - player
                  - default
                  - bot
            required:
              - seat
              - source
              - move
        removed:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
                minimum: 0
                maximum: 99
              reason:
                type: string
                enum:
                  - resigned
                  - forfeited
            required:
              - seat
              - reason
        events:
          type: array
          items: {}
        state:
          description: The view that the next turn opens with, or the final one
          oneOf:
            - not:
                type: "null"
            - type: "null"
        rulesVersion:
          type: integer
          minimum: 1
          description: The rules that resolved it. Only an old replay lacks this
        upgradedTo:
          type: integer
          minimum: 1
          description: Present if the match moved to these rules after the turn. `state` is then this version's view
        vacant:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 99
          description: The seats that were vacant, which a turn need not wait for
        amendments:
          type: array
          items: {}
          description: "In a replay: the game master's, applied after the moves"
      required:
        - turn
        - trigger
        - deadline
        - resolvedAt
        - moves
        - removed
        - events
        - state
      examples:
        - turn: 1
          trigger: ready
          deadline: 2027-01-02T03:00:00.000Z
          resolvedAt: 2027-01-01T03:04:05.678Z
          moves:
            - seat: 0
              move:
                type: attack
                target: 1
              source: player
            - seat: 1
              move:
                type: reach
              source: bot
          removed: []
          events:
            - type: attack
              seat: 0
              target: 1
              weapon: sword
              cost: 3
              damage: 3
              defended: false
              defenseCost: 0
            - type: take
              seat: 1
              weapon:
                id: axe
                name: Axe
                attack: 6
                attackCost: 4
                defense: 1
                defenseCost: 2
            - type: recover
              seat: 0
              amount: 2
            - type: reveal
              weapon:
                id: shield
                name: Shield
                attack: 2
                attackCost: 2
                defense: 6
                defenseCost: 0
          rulesVersion: 2
          state:
            round: 2
            revealed:
              id: shield
              name: Shield
              attack: 2
              attackCost: 2
              defense: 6
              defenseCost: 0
            deckSize: 14
            players:
              - seat: 0
                alive: true
                health: 20
                fatigue: 1
                weapon:
                  id: sword
                  name: Sword
                  attack: 3
                  attackCost: 3
                  defense: 2
                  defenseCost: 1
                turnsLeft: null
              - seat: 1
                alive: true
                health: 17
                fatigue: 0
                weapon:
                  id: axe
                  name: Axe
                  attack: 6
                  attackCost: 4
                  defense: 1
                  defenseCost: 2
                turnsLeft: 3
    Replay:
      type: object
      properties:
        format:
          type: string
          enum:
            - turnseal-replay
        formatVersion:
          type: integer
          enum:
            - 1
            - 2
            - 3
          description: 2, or 3 with a vacant seat, an amendment or an upgrade. 1 is old, and ranks an agreed draw otherwise
        matchId:
          type: string
        game:
          type: string
        rulesVersion:
          type: integer
          minimum: 1
          description: The version that the match started on
        options:
          oneOf:
            - not:
                type: "null"
            - type: "null"
        seats:
          type: integer
          minimum: 1
          maximum: 100
        players:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
                minimum: 0
                maximum: 99
              playerId:
                type:
                  - string
                  - "null"
              name:
                type:
                  - string
                  - "null"
              bot:
                type: boolean
              holders:
                type: array
                items:
                  $ref: "#/components/schemas/SeatHolder"
                description: "Present if the seat has changed hands: who held it in which turns, oldest first"
            required:
              - seat
              - playerId
              - name
              - bot
        entrants:
          type: array
          items:
            type: object
            properties:
              entry: {}
              grant: {}
          description: By seat, in a game that takes entries or grants
        seedCommitment:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
        seed:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
        result:
          $ref: "#/components/schemas/Result"
        turns:
          type: array
          items:
            $ref: "#/components/schemas/Turn"
        nextTurn:
          type:
            - integer
            - "null"
          description: Only with `fromTurn`
      required:
        - format
        - formatVersion
        - matchId
        - game
        - rulesVersion
        - seats
        - players
        - seedCommitment
        - seed
        - result
        - turns
        - options
    Story:
      type: object
      properties:
        turn:
          type: integer
        sentences:
          type:
            - array
            - "null"
          items:
            type: array
            items:
              $ref: "#/components/schemas/SentencePart"
          description: Null if the game has none, or they failed
      required:
        - turn
        - sentences
    SentencePart:
      type: object
      properties:
        text:
          type: string
        seat:
          type: integer
          minimum: 0
          maximum: 99
      description: Either text, or a seat whose player's name goes here
    TurnReport:
      type: object
      properties:
        turn:
          type: integer
        text:
          type:
            - string
            - "null"
          description: "Plain text for a fixed-width font: never show it as HTML. Null if the game has none, or it failed"
      required:
        - turn
        - text
    Prompt:
      type: object
      properties:
        turn:
          type: integer
        task:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/SentencePart"
          description: What this turn asks of you, if the game says
        moves:
          type: array
          items:
            type: object
            properties:
              move: {}
              label:
                type: array
                items:
                  $ref: "#/components/schemas/SentencePart"
            required:
              - label
          description: The game's labels for your stored move, and for up to 1000 legal ones
      required:
        - turn
        - task
        - moves
    Ruling:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - pause
            - resume
            - extend
            - vacate
            - abort
            - amend
        turn:
          type: integer
          description: The turn that was open
        madeAt:
          type: string
          format: date-time
        note:
          type:
            - string
            - "null"
          description: "Plain text: never show it as HTML. It is erased with the master's account"
        seconds:
          type: integer
          description: With `extend`
        seat:
          type: integer
          minimum: 0
          maximum: 99
          description: With `vacate`
        outcome:
          type: string
          enum:
            - pending
            - applied
            - left-out
          description: With `amend`. Its events are among those of `turn`. It is left out if the match ends first, or the rules fail on it
        amendment:
          description: "With `amend`: for the master, and for everyone once the match has finished"
      required:
        - id
        - type
        - turn
        - madeAt
        - note
    NewRuling:
      anyOf:
        - type: object
          properties:
            type:
              type: string
              enum:
                - pause
            note:
              type:
                - string
                - "null"
              minLength: 1
              maxLength: 1000
              description: Shown to everyone who can see the match
          required:
            - type
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              enum:
                - resume
            note:
              type:
                - string
                - "null"
              minLength: 1
              maxLength: 1000
              description: Shown to everyone who can see the match
          required:
            - type
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              enum:
                - extend
            seconds:
              type: integer
              minimum: 1
              maximum: 2592000
            note:
              type:
                - string
                - "null"
              minLength: 1
              maxLength: 1000
              description: Shown to everyone who can see the match
          required:
            - type
            - seconds
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              enum:
                - vacate
            seat:
              type: integer
              minimum: 0
              maximum: 99
            note:
              type:
                - string
                - "null"
              minLength: 1
              maxLength: 1000
              description: Shown to everyone who can see the match
          required:
            - type
            - seat
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              enum:
                - abort
            note:
              type:
                - string
                - "null"
              minLength: 1
              maxLength: 1000
              description: Shown to everyone who can see the match
          required:
            - type
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              enum:
                - amend
            amendment:
              description: See the game's schemas
              oneOf:
                - not:
                    type: "null"
                - type: "null"
            note:
              type:
                - string
                - "null"
              minLength: 1
              maxLength: 1000
              description: Shown to everyone who can see the match
          required:
            - type
            - amendment
          additionalProperties: false
      type: object
      properties:
        type:
          type: string
          enum:
            - pause
            - resume
            - extend
            - vacate
            - abort
            - amend
        note:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 1000
          description: Shown to everyone who can see the match
        seconds:
          type: integer
          minimum: 1
          maximum: 2592000
        seat:
          type: integer
          minimum: 0
          maximum: 99
        amendment:
          description: See the game's schemas
          oneOf:
            - not:
                type: "null"
            - type: "null"
      x-merged-variants: true
    Block:
      type: object
      properties:
        playerId:
          type: string
        name:
          type:
            - string
            - "null"
          description: Null for a deleted account
        blockedAt:
          type: string
          format: date-time
      required:
        - playerId
        - name
        - blockedAt
    QuickMatch:
      type: object
      properties:
        game:
          type: string
          maxLength: 40
        seats:
          type: integer
          minimum: 1
          maximum: 100
          description: Counts bots too
        options:
          description: "The game's options: see its schemas"
        botLevel:
          type: string
          enum:
            - easy
            - normal
            - hard
          description: By default `normal`. It goes for stand-ins too
        turnSeconds:
          type: integer
          minimum: 2
          maximum: 2592000
          description: By default, the game's
        revealSeconds:
          type: integer
          minimum: 0
          maximum: 3600
          default: 0
          description: Added to each turn after the first
        timeBank:
          $ref: "#/components/schemas/NewTimeBank"
        rated:
          type: boolean
          default: false
          description: Needs one of the game's `ratedOptions`, two players or more, and no bots
        anonymous:
          type: boolean
          description: Other players have aliases until the match has finished
        entry:
          description: What you bring, in a game that has an entry schema. Others do not see it until the match has finished
        minReliability:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 100
          description: The least reliability, in percent, of those who may join
        botsAfterSeconds:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 86400
          default: null
          description: The longest that you will wait before bots take the free seats; null for no bots
        another:
          type: boolean
          description: "For a slow match: one more search, beside those in which you wait"
      required:
        - game
        - seats
      additionalProperties: false
    Invitation:
      type: object
      properties:
        id:
          type: string
        matchId:
          type: string
        from:
          description: In an anonymous match, null unless that is you or the game master
          oneOf:
            - $ref: "#/components/schemas/Player"
            - type: "null"
        to:
          description: Null for one by mail, and in an anonymous match unless you sent it or got it
          oneOf:
            - $ref: "#/components/schemas/Player"
            - type: "null"
        byMail:
          type: boolean
        address:
          type: string
          description: Only for its sender. In lower case, with its domain in ASCII
        holdsSeat:
          type: boolean
          description: False for a substitute, in a match with no host, and after an anonymous start
        invitedAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null for a substitute
      required:
        - id
        - matchId
        - from
        - to
        - byMail
        - holdsSeat
        - invitedAt
        - expiresAt
    ReceivedInvitation:
      type: object
      properties:
        id:
          type: string
        matchId:
          type: string
        from:
          description: In an anonymous match, null unless that is you or the game master
          oneOf:
            - $ref: "#/components/schemas/Player"
            - type: "null"
        to:
          description: Null for one by mail, and in an anonymous match unless you sent it or got it
          oneOf:
            - $ref: "#/components/schemas/Player"
            - type: "null"
        byMail:
          type: boolean
        address:
          type: string
          description: Only for its sender. In lower case, with its domain in ASCII
        holdsSeat:
          type: boolean
          description: False for a substitute, in a match with no host, and after an anonymous start
        invitedAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null for a substitute
        match:
          $ref: "#/components/schemas/Match"
      required:
        - id
        - matchId
        - from
        - to
        - byMail
        - holdsSeat
        - invitedAt
        - expiresAt
        - match
    Leader:
      type: object
      properties:
        rank:
          type: integer
          description: 1 plus the number of players with a higher rating
        playerId:
          type: string
        name:
          type: string
        rating:
          type: integer
          description: A newcomer starts from 1000
        matches:
          type: integer
          description: Rated matches finished
      required:
        - rank
        - playerId
        - name
        - rating
        - matches
    NewChannel:
      anyOf:
        - type: object
          properties:
            notices:
              type:
                - array
                - "null"
              items:
                $ref: "#/components/schemas/NoticeType"
              maxItems: 100
              description: The types of notice that the channel gets. Null for all, including those of later releases
            type:
              type: string
              enum:
                - webhook
            url:
              type: string
              maxLength: 2000
              description: Public, and HTTPS
          required:
            - type
            - url
          additionalProperties: false
        - type: object
          properties:
            notices:
              type:
                - array
                - "null"
              items:
                $ref: "#/components/schemas/NoticeType"
              maxItems: 100
              description: The types of notice that the channel gets. Null for all, including those of later releases
            type:
              type: string
              enum:
                - email
            address:
              type: string
              maxLength: 400
              description: A mail address
          required:
            - type
            - address
          additionalProperties: false
        - type: object
          properties:
            notices:
              type:
                - array
                - "null"
              items:
                $ref: "#/components/schemas/NoticeType"
              maxItems: 100
              description: The types of notice that the channel gets. Null for all, including those of later releases
            type:
              type: string
              enum:
                - webpush
            subscription:
              $ref: "#/components/schemas/WebPushSubscription"
          required:
            - type
            - subscription
          additionalProperties: false
        - type: object
          properties:
            notices:
              type:
                - array
                - "null"
              items:
                $ref: "#/components/schemas/NoticeType"
              maxItems: 100
              description: The types of notice that the channel gets. Null for all, including those of later releases
            type:
              type: string
              enum:
                - fcm
            token:
              type: string
              pattern: ^[!-~]{1,4096}$
          required:
            - type
            - token
          additionalProperties: false
        - type: object
          properties:
            notices:
              type:
                - array
                - "null"
              items:
                $ref: "#/components/schemas/NoticeType"
              maxItems: 100
              description: The types of notice that the channel gets. Null for all, including those of later releases
            type:
              type: string
              enum:
                - apns
            token:
              type: string
              pattern: ^([\da-fA-F]{2}){1,200}$
          required:
            - type
            - token
          additionalProperties: false
      type: object
      properties:
        notices:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/NoticeType"
          maxItems: 100
          description: The types of notice that the channel gets. Null for all, including those of later releases
        type:
          type: string
          enum:
            - webhook
            - email
            - webpush
            - fcm
            - apns
        url:
          type: string
          maxLength: 2000
          description: Public, and HTTPS
        address:
          type: string
          maxLength: 400
          description: A mail address
        subscription:
          $ref: "#/components/schemas/WebPushSubscription"
        token:
          type: string
      x-merged-variants: true
    WebPushSubscription:
      type: object
      properties:
        endpoint:
          type: string
          maxLength: 2000
          description: Public, and HTTPS
        expirationTime:
          type:
            - number
            - "null"
        keys:
          type: object
          properties:
            p256dh:
              type: string
              maxLength: 100
            auth:
              type: string
              maxLength: 100
          required:
            - p256dh
            - auth
          additionalProperties: false
      required:
        - endpoint
        - keys
      additionalProperties: false
      description: A browser's PushSubscription, as JSON
    MailRequest:
      type: object
      properties:
        address:
          type: string
          description: In lower case, with its domain in ASCII
      required:
        - address
    EmailCodePreview:
      type: object
      properties:
        purpose:
          type: string
          enum:
            - sign-in
            - confirmation
            - match
            - invitation
          description: Only `sign-in` gives a session that may do more than play. An invitation to an address that has an account, and a confirmation that is done, count as `match`
        player:
          description: Whom it signs in. Null if it would make an account
          oneOf:
            - $ref: "#/components/schemas/Player"
            - type: "null"
        address:
          type: string
          description: For that new account
        name:
          type: string
          description: Proposed for that new account
        next:
          type: string
          description: The `next` with which a sign-in link was asked for
      required:
        - purpose
        - player
    ServiceMatch:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        title:
          type:
            - string
            - "null"
          description: "Plain text: never show it as HTML"
        rulesVersion:
          type: integer
          description: It rises between two turns if the game has a later version with an upgrade
        options:
          description: With their defaults filled in
          oneOf:
            - not:
                type: "null"
            - type: "null"
        seats:
          type: integer
        bots:
          type: integer
        heldSeats:
          type: integer
          description: How many of the free seats are held for people who are invited
        minReliability:
          type:
            - integer
            - "null"
          description: The least reliability, in percent, of those who may join
        moveBytes:
          type: integer
          description: The most that a move may take as JSON. It depends on `seats`
        botLevel:
          type: string
          enum:
            - easy
            - normal
            - hard
        hostId:
          type:
            - string
            - "null"
          description: Null in a quick match or the operator's own, for a deleted account, and from the start of an anonymous match until it has finished
        gameMasterId:
          type:
            - string
            - "null"
          description: Null with no master, with a backend as the master, or once the master's account is deleted
        gameMasterName:
          type:
            - string
            - "null"
        rulingCount:
          type: integer
          description: When it rises, `GET …/rulings` has more
        createdAt:
          type: string
          format: date-time
        visibility:
          type: string
          enum:
            - public
            - private
        resolve:
          type: string
          enum:
            - when-ready
            - at-deadline
        turnSeconds:
          type:
            - integer
            - "null"
          description: Null with a schedule
        schedule:
          oneOf:
            - $ref: "#/components/schemas/Schedule"
            - type: "null"
        revealSeconds:
          type: integer
        timeBank:
          oneOf:
            - $ref: "#/components/schemas/TimeBank"
            - type: "null"
        vacations:
          type: boolean
        slow:
          type: boolean
          description: A turn may last ten minutes or more, so players need not wait at their screens
        missedTurnLimit:
          type:
            - integer
            - "null"
        onMissedLimit:
          type: string
          enum:
            - forfeit
            - bot
            - substitute
        allowedVotes:
          type: array
          items:
            type: string
            enum:
              - pause
              - resume
              - extend
              - draw
        rated:
          type: boolean
          description: It turns false at the end if there is an `unratedReason`
        unratedReason:
          type: string
          enum:
            - too-few-moves
          description: Fewer than two people had a move played, and nobody resigned
        anonymous:
          type: boolean
          description: Until it has finished, other players' ids and names are aliases
        practice:
          type: boolean
          description: Its seed was chosen by its player
        inviteCode:
          type: string
          description: Only for its players and its master
        joinUrl:
          type: string
          description: Only for its players and its master
        joinCode:
          type: string
          description: To read aloud. Only for its players and its master, while `expiresAt` is set
        invited:
          type: boolean
          description: True if you have an invitation, or sent the code of a mailed one. Join the match, or decline
        status:
          type: string
          enum:
            - waiting
            - active
            - paused
            - stalled
            - finished
            - cancelled
        movedTo:
          type: string
          description: Quick match cancelled this lobby, and gave you a seat in the match with this id
        cancelReason:
          type: string
          enum:
            - unattended
            - unfilled
            - ruling
          description: "`unattended`: it ran for too long with no move by a person. `unfilled`: it started with empty seats, which were not all taken. `ruling`: its game master aborted it"
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: When a lobby, or a match that started with empty seats, is cancelled if it has not filled
        botsAt:
          type:
            - string
            - "null"
          format: date-time
          description: When bots take the free seats of a quick match
        turn:
          type: integer
          description: From 1; 0 in the lobby; the last one played once finished
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: When every seat that the turn awaits has run out. Null unless active, and while `expiresAt` is set
        secretTurn:
          type: boolean
          description: Who moves is a secret, so every other seat shows as yet to move
        runsToDeadline:
          type: boolean
          description: "Being ready does not end this turn early: `resolve` is `at-deadline`, or the turn is secret and the match has two people or more"
        pausedUntil:
          type:
            - string
            - "null"
          format: date-time
          description: When a pause ends by itself
        heldUntil:
          type: string
          format: date-time
          description: The turn has closed, and waits until then for replies to mail that came in time
        pausedByMaster:
          type: boolean
          description: The players cannot end this pause by a vote
        players:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        state:
          description: The game's view for this caller; null in the lobby, in a summary, and after the end if its rules are gone
          oneOf:
            - not:
                type: "null"
            - type: "null"
        lastTurn:
          oneOf:
            - $ref: "#/components/schemas/LastTurn"
            - type: "null"
        votes:
          type: array
          items:
            $ref: "#/components/schemas/Vote"
        you:
          type:
            - object
            - "null"
          properties:
            seat:
              type: integer
              minimum: 0
              maximum: 99
            alias:
              type: object
              properties:
                playerId:
                  type: string
                name:
                  type: string
              required:
                - playerId
                - name
              description: How the others see you, while the match is anonymous. It changes at the start
            move:
              oneOf:
                - not:
                    type: "null"
                - type: "null"
            ready:
              type: boolean
            revision:
              type:
                - integer
                - "null"
              format: int64
            deadline:
              type:
                - string
                - "null"
              format: date-time
              description: When your own time runs out. Null unless active and yours to move
            entry:
              description: What you brought
            grant: {}
            rooms:
              type: array
              items:
                type: object
                properties:
                  name:
                    type: string
                  write:
                    type: boolean
                required:
                  - name
                  - write
              description: Absent in a game that leaves the chat open to all
            mayWhisper:
              type: boolean
              description: Absent when `rooms` is
          required:
            - seat
            - ready
            - revision
            - deadline
            - move
          description: Null for a spectator. `move` and `revision` are null until you send one
        result:
          oneOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        rematchId:
          type:
            - string
            - "null"
          description: For its players, once one of them has asked for a rematch
        seedCommitment:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
          description: The SHA-256 of the seed's bytes
        seed:
          type:
            - string
            - "null"
          pattern: ^[0-9a-fA-F]{64}$
          description: Null until the match has finished
        metadata:
          type:
            - object
            - "null"
          additionalProperties: {}
        lineup:
          type: array
          items:
            $ref: "#/components/schemas/Contestant"
          description: Who has each seat, by their real ids, even in an anonymous match
      required:
        - id
        - game
        - title
        - rulesVersion
        - seats
        - bots
        - heldSeats
        - minReliability
        - moveBytes
        - botLevel
        - hostId
        - gameMasterId
        - gameMasterName
        - rulingCount
        - createdAt
        - visibility
        - resolve
        - turnSeconds
        - schedule
        - revealSeconds
        - timeBank
        - vacations
        - slow
        - missedTurnLimit
        - onMissedLimit
        - allowedVotes
        - rated
        - anonymous
        - practice
        - status
        - expiresAt
        - botsAt
        - turn
        - deadline
        - secretTurn
        - runsToDeadline
        - pausedUntil
        - pausedByMaster
        - players
        - lastTurn
        - votes
        - you
        - result
        - rematchId
        - seedCommitment
        - seed
        - metadata
        - lineup
        - options
        - state
    NewServiceMatch:
      type: object
      properties:
        game:
          type: string
          maxLength: 40
        title:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 80
          description: Shown to everyone who can see the match
        seats:
          type: integer
          minimum: 1
          maximum: 100
          description: By default, one for each player and bot
        bots:
          type: integer
          minimum: 0
          maximum: 99
          default: 0
          description: Bots take the last seats
        botLevel:
          type: string
          enum:
            - easy
            - normal
            - hard
          description: By default `normal`. It goes for stand-ins too
        options:
          description: "The game's options: see its schemas"
        turnSeconds:
          type: integer
          minimum: 2
          maximum: 2592000
          description: By default, the game's
        schedule:
          $ref: "#/components/schemas/Schedule"
        revealSeconds:
          type: integer
          minimum: 0
          maximum: 3600
          default: 0
          description: Added to each turn after the first
        timeBank:
          $ref: "#/components/schemas/NewTimeBank"
        vacations:
          type: boolean
          description: Turns wait for players who are on vacation
        visibility:
          type: string
          enum:
            - public
            - private
          default: public
        resolve:
          type: string
          enum:
            - when-ready
            - at-deadline
          default: when-ready
        missedTurnLimit:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1000
          default: 3
          description: Turns missed in a row; null for no limit
        onMissedLimit:
          type: string
          enum:
            - forfeit
            - bot
            - substitute
          default: forfeit
          description: With "bot", one plays until the player moves again. With "substitute", the seat is offered to others
        allowedVotes:
          type:
            - array
            - "null"
          items:
            type: string
            enum:
              - pause
              - resume
              - extend
              - draw
          maxItems: 8
          description: By default, all. Players who may vote to pause may also vote to resume
        gameMaster:
          type: boolean
          description: Lets `players` be empty. You may make rulings in your matches either way
        startNow:
          type: boolean
          description: Starts with the empty seats vacant. The first turn waits for them
        rated:
          type: boolean
          default: false
          description: Needs one of the game's `ratedOptions`, two players or more, and no bots
        minReliability:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 100
          description: The least reliability, in percent, of those who may join
        anonymous:
          type: boolean
          description: Other players have aliases until the match has finished
        seed:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
          description: Makes a repeatable practice match, for exactly one human
        players:
          type: array
          items:
            $ref: "#/components/schemas/ServicePlayer"
          maxItems: 100
          description: "In seat order, unless the match is anonymous: see `lineup` in the reply"
        metadata:
          type:
            - object
            - "null"
          additionalProperties: {}
          description: Given back to you alone, with the match, its webhooks and its result
      required:
        - game
        - players
      additionalProperties: false
    ServicePlayer:
      type: object
      properties:
        playerId:
          type: string
          maxLength: 100
        entry:
          description: What you bring, in a game that has an entry schema. Others do not see it until the match has finished
        grant:
          description: For a game with a grant schema
      required:
        - playerId
      additionalProperties: false
    ServiceResult:
      type: object
      properties:
        matchId:
          type: string
        game:
          type: string
        status:
          type: string
          enum:
            - finished
            - cancelled
        cancelReason:
          type: string
          enum:
            - unattended
            - unfilled
            - ruling
          description: "`unattended`: it ran for too long with no move by a person. `unfilled`: it started with empty seats, which were not all taken. `ruling`: its game master aborted it"
        endedAt:
          type: string
          format: date-time
        result:
          oneOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        rated:
          type: boolean
        practice:
          type: boolean
        players:
          type: array
          items:
            $ref: "#/components/schemas/Contestant"
        metadata:
          type:
            - object
            - "null"
          additionalProperties: {}
      required:
        - matchId
        - game
        - status
        - endedAt
        - result
        - rated
        - practice
        - players
        - metadata
    Attention:
      type: object
      properties:
        stalled:
          type: array
          items:
            $ref: "#/components/schemas/Inspection"
        overdue:
          type: array
          items:
            $ref: "#/components/schemas/Inspection"
          description: More than 10 seconds late, the longest overdue first
        unlisted:
          type: integer
          description: How many more matches are stalled or overdue
        unreadable:
          type: array
          items:
            type: string
          description: The ids of those that only a later release can read
        otherOverdue:
          type: object
          additionalProperties:
            type: integer
          description: Overdue work of other kinds, such as deliveries, counted by kind
        reports:
          type: array
          items:
            $ref: "#/components/schemas/ChatReport"
          description: The newest 50 that are open
        hasMoreReports:
          type: boolean
        failingDeliveries:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
          description: The newest 50 that are being retried, or were given up in the last day. None failed at its player's end
        hasMoreFailingDeliveries:
          type: boolean
        serverSeenAt:
          type:
            - string
            - "null"
          format: date-time
          description: The server's last heartbeat
        isServerUp:
          type: boolean
          description: False once it has stopped or missed a heartbeat. Every deadline then waits
      required:
        - stalled
        - overdue
        - unlisted
        - unreadable
        - otherOverdue
        - reports
        - hasMoreReports
        - failingDeliveries
        - hasMoreFailingDeliveries
        - serverSeenAt
        - isServerUp
    Inspection:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        title:
          type:
            - string
            - "null"
        rulesVersion:
          type: integer
        status:
          type: string
          enum:
            - waiting
            - active
            - paused
            - stalled
            - finished
            - cancelled
            - starting
        turn:
          type: integer
        deadline:
          type:
            - string
            - "null"
          format: date-time
        dueAt:
          type:
            - string
            - "null"
          format: date-time
          description: When the resolver must next look at it
        failures:
          type: integer
          description: How often in a row the rules have thrown
        owed:
          type: array
          items:
            type: string
          description: The types of the tasks that are still in its outbox
        anonymous:
          type: boolean
          description: Its players do not know who has which seat
        bots:
          type: integer
        gameMaster:
          type:
            - object
            - "null"
          properties:
            id:
              type:
                - string
                - "null"
            name:
              type:
                - string
                - "null"
          required:
            - id
            - name
          description: Its `id` is null if the master is your backend
        players:
          type: array
          items:
            type: object
            properties:
              id:
                type:
                  - string
                  - "null"
              name:
                type:
                  - string
                  - "null"
              seat:
                type: integer
              ready:
                type: boolean
              vacant:
                type: boolean
              missedTurns:
                type: integer
            required:
              - id
              - name
              - seat
              - ready
              - vacant
              - missedTurns
          description: A seat that nobody has held yet has no `id`. In a secret turn, none is `ready`
      required:
        - id
        - game
        - title
        - rulesVersion
        - status
        - turn
        - deadline
        - dueAt
        - failures
        - owed
        - anonymous
        - bots
        - gameMaster
        - players
    ChatReport:
      type: object
      properties:
        id:
          type: string
          description: "Names the message and its reports: the match's id, a dot, and the message's id"
        matchId:
          type: string
        messageId:
          type: string
        text:
          type:
            - string
            - "null"
          description: Null once it is removed, or its author has deleted their account
        removedAt:
          type:
            - string
            - "null"
          format: date-time
        whisper:
          type: boolean
        author:
          $ref: "#/components/schemas/NamedPlayer"
        reporter:
          $ref: "#/components/schemas/NamedPlayer"
        reason:
          type:
            - string
            - "null"
        reportedAt:
          type: string
          format: date-time
        closedAt:
          type:
            - string
            - "null"
          format: date-time
      required:
        - id
        - matchId
        - messageId
        - text
        - removedAt
        - whisper
        - author
        - reporter
        - reason
        - reportedAt
        - closedAt
    NamedPlayer:
      type: object
      properties:
        id:
          type: string
        name:
          type:
            - string
            - "null"
          description: Null for a deleted account
      required:
        - id
        - name
    Delivery:
      type: object
      properties:
        id:
          type: string
          description: The logs' `deliveryId`. It is also in a mail's Message-ID and a webhook's `webhook-id`
        type:
          type: string
          description: The type of a notice, or the kind of another mail, such as `sign-in`
        channel:
          type: string
          enum:
            - webhook
            - email
            - webpush
            - fcm
            - apns
            - deployment-webhook
        matchId:
          type:
            - string
            - "null"
        turn:
          type:
            - integer
            - "null"
        status:
          type: string
          enum:
            - sent
            - skipped
            - seen
            - merged
            - gone
            - retrying
            - failed
          description: "`sent` means that the next server took it. It is `skipped` if it was no longer news or no longer wanted, and `gone` if its receiver no longer exists. A turn's mail is `seen` if its player had seen the turn, and `merged` if it went in another match's mail"
        at:
          type: string
          format: date-time
          description: When it was last attempted
        attempts:
          type: integer
        reason:
          type:
            - string
            - "null"
          description: Why it failed
        mergedInto:
          type: string
          description: "With `merged`: the id of the delivery that took it along"
        nextAttemptAt:
          type:
            - string
            - "null"
          format: date-time
      required:
        - id
        - type
        - matchId
        - turn
        - status
        - at
        - attempts
        - reason
        - nextAttemptAt
    DailyFigures:
      type: object
      properties:
        from:
          type: string
          format: date
        to:
          type: string
          format: date
          description: Today. Days are in UTC
        items:
          type: array
          items:
            type: object
            properties:
              day:
                type: string
                format: date
              game:
                type: string
              matches:
                type: integer
                description: Those that started
              players:
                type: integer
                description: The people with a move in a turn that resolved, and was not secret. An estimate from 500 up
              turns:
                type: integer
                description: Those that resolved
              missedTurns:
                type: integer
                description: One for each person whom a deadline found with no move
            required:
              - day
              - game
              - matches
              - players
              - turns
              - missedTurns
          description: By day, and then by game. There is none for a day on which a game was not played
      required:
        - from
        - to
        - items
    AuditEntry:
      type: object
      properties:
        id:
          type: string
        at:
          type: string
          format: date-time
        by:
          type: string
          description: As the caller gave it
        via:
          type: string
          enum:
            - admin
            - service
            - console
        why:
          type:
            - string
            - "null"
          description: Null if none was given, or once the player has deleted their account
        action:
          type: string
          description: The name of its `turnseal admin` command
        isLookup:
          type: boolean
          description: It changed nothing
        playerId:
          type:
            - string
            - "null"
        matchId:
          type:
            - string
            - "null"
        details:
          type: object
          additionalProperties: {}
          description: Its other arguments
        outcome:
          type: string
          enum:
            - done
            - failed
            - unknown
          description: "`unknown` while it runs, and after a crash or an outage"
        error:
          type:
            - string
            - "null"
          description: The `code` with which it failed
      required:
        - id
        - at
        - by
        - via
        - why
        - action
        - isLookup
        - playerId
        - matchId
        - details
        - outcome
        - error
    RulesReport:
      type: object
      properties:
        matches:
          type: integer
          description: How many were checked
        turns:
          type: integer
        isComplete:
          type: boolean
          description: False if a limit left out some of the recent matches
        isScanDenied:
          type: boolean
          description: Finished matches were not looked for, since that needs a scan of the table
        faults:
          type: array
          items:
            $ref: "#/components/schemas/RulesFinding"
          description: The first fault of each rules version
        notes:
          type: array
          items:
            $ref: "#/components/schemas/RulesFinding"
          description: What harms no match that is not already stalled or over
      required:
        - matches
        - turns
        - isComplete
        - isScanDenied
        - faults
        - notes
    RulesFinding:
      type: object
      properties:
        kind:
          type: string
          enum:
            - differs
            - sealed-move
            - view
            - upgrade
            - missing
            - behind
            - unchecked
          description: "`behind` stays on its version, and `unchecked` has turns of a version that is not loaded"
        matchId:
          type: string
        game:
          type: string
        rulesVersion:
          type: integer
          description: The version whose rules are at fault, or are missing
        turn:
          type: integer
        why:
          type: string
        error:
          type: object
          additionalProperties: {}
          description: As a server would log it
      required:
        - kind
        - matchId
        - game
        - rulesVersion
        - turn
        - why
    FoundPlayers:
      type: object
      properties:
        items:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              name:
                type:
                  - string
                  - "null"
                description: Null for a deleted account
              handle:
                type:
                  - string
                  - "null"
              foundBy:
                type: string
                enum:
                  - id
                  - handle
                  - address
                  - unconfirmed-address
                  - external-id
                description: Anyone can add an address, so an unconfirmed one proves nothing
            required:
              - id
              - name
              - handle
              - foundBy
      required:
        - items
    PlayerFile:
      type: object
      properties:
        id:
          type: string
        name:
          type:
            - string
            - "null"
          description: Null for a deleted account
        handle:
          type:
            - string
            - "null"
        createdAt:
          type:
            - string
            - "null"
          format: date-time
        ban:
          $ref: "#/components/schemas/Sanction"
        mute:
          $ref: "#/components/schemas/Sanction"
        vacationUntil:
          type:
            - string
            - "null"
          format: date-time
        reliability:
          $ref: "#/components/schemas/Reliability"
        providers:
          type: array
          items:
            type: string
          description: The issuers of their identities. Your backend is `service`
        sessions:
          type: array
          items:
            $ref: "#/components/schemas/PlayerDevice"
          description: Up to 50
        channels:
          type: array
          items:
            type: object
            properties:
              type:
                type: string
                enum:
                  - webhook
                  - email
                  - webpush
                  - fcm
                  - apns
              status:
                type: string
                enum:
                  - pending
                  - active
                  - unsubscribed
                  - gone
              destination:
                type:
                  - string
                  - "null"
                description: A mail address, or the host of a webhook
              lastFailure:
                type:
                  - object
                  - "null"
                properties:
                  at:
                    type: string
                    format: date-time
                  reason:
                    type: string
                required:
                  - at
                  - reason
            required:
              - type
              - status
              - destination
              - lastFailure
        matches:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              game:
                type: string
              title:
                type:
                  - string
                  - "null"
              status:
                type: string
                enum:
                  - waiting
                  - active
                  - paused
                  - stalled
                  - finished
                  - cancelled
              turn:
                type: integer
              seat:
                type:
                  - integer
                  - "null"
                description: The one that they have or had. Null for the game master
              createdAt:
                type: string
                format: date-time
            required:
              - id
              - game
              - title
              - status
              - turn
              - seat
              - createdAt
          description: "Up to 50: the open ones, and then the newest of the rest"
        reports:
          type: array
          items:
            $ref: "#/components/schemas/ChatReport"
          description: The latest 50 about their messages, open or closed
      required:
        - id
        - name
        - handle
        - createdAt
        - vacationUntil
        - reliability
        - providers
        - sessions
        - channels
        - matches
        - reports
    Sanction:
      type: object
      properties:
        since:
          type: string
          format: date-time
        until:
          type:
            - string
            - "null"
          format: date-time
          description: Null if it lasts until it is lifted
        reason:
          type:
            - string
            - "null"
          description: "Plain text: never show it as HTML"
      required:
        - since
        - until
        - reason
    PlayerDevice:
      type: object
      properties:
        id:
          type: string
          description: As the player sees it in their list of sessions
        method:
          type: string
          enum:
            - guest
            - linkCode
            - emailCode
            - idToken
            - service
        playOnly:
          type: boolean
          description: It came from a link in a mail, which may have been forwarded
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - method
        - playOnly
        - createdAt
    ReportCase:
      type: object
      properties:
        id:
          type: string
          description: "Names the message and its reports: the match's id, a dot, and the message's id"
        matchId:
          type: string
        author:
          $ref: "#/components/schemas/NamedPlayer"
        reports:
          type: array
          items:
            $ref: "#/components/schemas/ChatReport"
          description: One for each player who reported the message
        conversation:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: "Names the message and its reports: the match's id, a dot, and the message's id"
              isReported:
                type: boolean
                description: Marks the message that the reports are about
              author:
                description: Null, like the text, once the message is removed or erased
                oneOf:
                  - $ref: "#/components/schemas/NamedPlayer"
                  - type: "null"
              to:
                description: The recipient of a whisper
                oneOf:
                  - $ref: "#/components/schemas/NamedPlayer"
                  - type: "null"
              room:
                type: string
              text:
                type:
                  - string
                  - "null"
              sentAt:
                type:
                  - string
                  - "null"
                format: date-time
            required:
              - id
              - isReported
              - author
              - to
              - room
              - text
              - sentAt
          description: "Oldest first: the message, and those round it that a reporter could read"
      required:
        - id
        - matchId
        - author
        - reports
        - conversation
    MoveTrace:
      type: object
      properties:
        matchId:
          type: string
        turn:
          type: integer
        seat:
          type: integer
        holders:
          type: array
          items:
            $ref: "#/components/schemas/NamedPlayer"
          description: Who had the seat in this turn, in order
        summary:
          type: string
          description: The answer in a sentence or two, in English
        outcome:
          type: string
          enum:
            - awaited
            - sealed
            - played
            - default
            - bot
            - unplayed
            - none
            - secret
          description: "`default` and `bot` say what was played in place of a move. `none` is for a seat that had nothing to decide. `secret` leaves the lists empty, unless you ask to `reveal`"
        move:
          description: What was played. Null until the match has finished
        openedAt:
          type: string
          format: date-time
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: Null while the match is paused, and once it is cancelled
        closedAt:
          type:
            - string
            - "null"
          format: date-time
        closedBy:
          type: string
          enum:
            - ready
            - deadline
            - resignation
            - draw
            - cancellation
        resolvedAt:
          type:
            - string
            - "null"
          format: date-time
        edits:
          type: array
          items:
            type: object
            properties:
              at:
                type: string
                format: date-time
              type:
                type: string
                enum:
                  - move
                  - draft
                  - withdrawal
                  - resignation
                  - handover
                description: Each takes the place of the one before it. A resignation or a handover drops the sealed move
              way:
                type: string
                enum:
                  - api
                  - mail
                description: "`api` is any app, and `mail` is a reply to a mail"
              session:
                description: Null if it has ended. It is also not kept once the turn resolves, if no seat sent more than one edit
                oneOf:
                  - $ref: "#/components/schemas/PlayerDevice"
                  - type: "null"
            required:
              - at
              - type
              - way
              - session
          description: What was accepted, oldest first
        mayLackEdits:
          type: boolean
          description: There were so many that the earliest may have been dropped
        refusals:
          type: array
          items:
            type: object
            properties:
              at:
                type: string
                format: date-time
              way:
                type: string
                enum:
                  - api
                  - mail
                description: "`api` is any app, and `mail` is a reply to a mail"
              reason:
                type: string
              explanation:
                type: string
            required:
              - at
              - way
              - reason
              - explanation
          description: The latest for each way and reason. They are kept for 30 days
        notices:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
          description: Up to 100, oldest first, and none about chat. They are kept for 30 days past the deadline
      required:
        - matchId
        - turn
        - seat
        - holders
        - summary
        - outcome
        - openedAt
        - deadline
        - closedAt
        - resolvedAt
        - edits
        - mayLackEdits
        - refusals
        - notices
    Retried:
      type: object
      properties:
        resumed:
          type: array
          items:
            type: string
        failures:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              error:
                type: string
            required:
              - id
              - error
      required:
        - resumed
        - failures
    Extended:
      type: object
      properties:
        extended:
          type: array
          items:
            type: string
        failures:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              error:
                type: string
            required:
              - id
              - error
      required:
        - extended
        - failures
    DataExport:
      type: object
      properties:
        format:
          type: string
          enum:
            - turnseal-export
        formatVersion:
          type: integer
        exportedAt:
          type: string
          format: date-time
        profile:
          type: object
          properties:
            id:
              type: string
            name:
              type: string
            needsName:
              type: boolean
            handle:
              type:
                - string
                - "null"
            namesInMatches:
              type: array
              items:
                type: object
                properties:
                  matchId:
                    type: string
                  name:
                    type: string
                required:
                  - matchId
                  - name
              description: Earlier names, which a match with chat rooms keeps while it runs
            timeZone:
              type:
                - string
                - "null"
            locale:
              type:
                - string
                - "null"
            createdAt:
              type: string
              format: date-time
            signedOutAt:
              type:
                - string
                - "null"
              format: date-time
              description: When a session was last revoked
            revokedAt:
              type:
                - string
                - "null"
              format: date-time
              description: When you last revoked all your other sessions
            lockedDownAt:
              type:
                - string
                - "null"
              format: date-time
            ban:
              $ref: "#/components/schemas/Sanction"
            mute:
              type: object
              properties:
                since:
                  type: string
                  format: date-time
                until:
                  type:
                    - string
                    - "null"
                  format: date-time
                  description: Null if it lasts until it is lifted
                reason:
                  type:
                    - string
                    - "null"
                  description: "Plain text: never show it as HTML"
              required:
                - since
                - until
                - reason
              description: The latest, which may have ended
          required:
            - id
            - name
            - needsName
            - handle
            - namesInMatches
            - timeZone
            - locale
            - createdAt
            - signedOutAt
            - revokedAt
            - lockedDownAt
        sessions:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              method:
                type: string
                enum:
                  - guest
                  - linkCode
                  - emailCode
                  - idToken
                  - service
                description: How it was opened
              createdAt:
                type: string
                format: date-time
              expiresAt:
                type:
                  - string
                  - "null"
                format: date-time
                description: When it ends if it goes unused
              playOnly:
                type: boolean
                description: Whether it came from a mailed link that only plays
            required:
              - id
              - method
              - createdAt
              - expiresAt
              - playOnly
        identities:
          type: array
          items:
            $ref: "#/components/schemas/Identity"
        vacations:
          type: array
          items:
            type: object
            properties:
              since:
                type: string
                format: date-time
              until:
                type: string
                format: date-time
            required:
              - since
              - until
        reliability:
          type: object
          properties:
            summary:
              $ref: "#/components/schemas/Reliability"
            matches:
              type: array
              items:
                type: object
                properties:
                  matchIdPrefix:
                    type: string
                  countedAt:
                    type: string
                    format: date-time
                  turns:
                    type: integer
                  missed:
                    type: integer
                  abandoned:
                    type: boolean
                required:
                  - matchIdPrefix
                  - countedAt
                  - turns
                  - missed
                  - abandoned
          required:
            - summary
            - matches
        matches:
          type: array
          items:
            $ref: "#/components/schemas/ExportedMatch"
        turns:
          type: array
          items:
            $ref: "#/components/schemas/ExportedTurn"
        refusedMoves:
          type: array
          items:
            type: object
            properties:
              matchId:
                type: string
              turn:
                type: integer
              at:
                type: string
                format: date-time
              way:
                type: string
                enum:
                  - api
                  - mail
              reason:
                type: string
            required:
              - matchId
              - turn
              - at
              - way
              - reason
        rulings:
          type: array
          items:
            type: object
            properties:
              matchId:
                type: string
              id:
                type: string
              type:
                type: string
                enum:
                  - pause
                  - resume
                  - extend
                  - vacate
                  - abort
                  - amend
              turn:
                type: integer
                description: The turn that was open
              madeAt:
                type: string
                format: date-time
              note:
                type:
                  - string
                  - "null"
                description: "Plain text: never show it as HTML. It is erased with the master's account"
              seconds:
                type: integer
                description: With `extend`
              seat:
                type: integer
                minimum: 0
                maximum: 99
                description: With `vacate`
              outcome:
                type: string
                enum:
                  - pending
                  - applied
                  - left-out
                description: With `amend`. Its events are among those of `turn`. It is left out if the match ends first, or the rules fail on it
              amendment:
                description: "With `amend`: for the master, and for everyone once the match has finished"
            required:
              - matchId
              - id
              - type
              - turn
              - madeAt
              - note
        rematchOffers:
          type: array
          items:
            type: object
            properties:
              matchId:
                type: string
              offeredAt:
                type: string
                format: date-time
              expiresAt:
                type: string
                format: date-time
            required:
              - matchId
              - offeredAt
              - expiresAt
        blocks:
          type: array
          items:
            $ref: "#/components/schemas/Block"
        invitationsReceived:
          type: array
          items:
            $ref: "#/components/schemas/Invitation"
        invitationsSent:
          type: array
          items:
            $ref: "#/components/schemas/Invitation"
        chat:
          type: array
          items:
            type: object
            properties:
              matchId:
                type: string
              id:
                type: string
              to:
                type:
                  - integer
                  - "null"
                minimum: 0
                maximum: 99
                description: Null for a message to all
              room:
                type: string
                description: "`all` for the main room, and for a whisper"
              text:
                type: string
                description: "Plain text: never show it as HTML"
              sentAt:
                type: string
                format: date-time
            required:
              - matchId
              - id
              - to
              - room
              - text
              - sentAt
        reportsMade:
          type: array
          items:
            type: object
            properties:
              matchId:
                type: string
              messageId:
                type: string
              reason:
                type:
                  - string
                  - "null"
              reportedAt:
                type: string
                format: date-time
            required:
              - matchId
              - messageId
              - reason
              - reportedAt
        ratings:
          type: array
          items:
            type: object
            properties:
              game:
                type: string
              rating:
                type: integer
              matches:
                type: integer
              mu:
                type: number
                description: The model's estimate of your skill
              sigma:
                type: number
                description: The standard deviation of that estimate
              latest:
                type: object
                properties:
                  matchId:
                    type: string
                  change:
                    type:
                      - integer
                      - "null"
                    description: Null if it was not recorded
                required:
                  - matchId
                  - change
              history:
                type: array
                items:
                  type: object
                  properties:
                    at:
                      type: string
                      format: date-time
                    rating:
                      type: integer
                  required:
                    - at
                    - rating
            required:
              - game
              - rating
              - matches
              - mu
              - sigma
              - latest
              - history
        earlierRatingChanges:
          type: array
          items:
            type: object
            properties:
              matchId:
                type: string
              change:
                type:
                  - integer
                  - "null"
                description: Null if it was not recorded
            required:
              - matchId
              - change
        channels:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              type:
                type: string
                enum:
                  - webhook
                  - email
                  - webpush
                  - fcm
                  - apns
              status:
                type: string
                enum:
                  - pending
                  - active
                  - unsubscribed
                  - gone
                description: An address is `pending` until it is confirmed. Any channel is `gone` once it is found to be dead
              url:
                type: string
              address:
                type: string
              notices:
                type:
                  - array
                  - "null"
                items:
                  $ref: "#/components/schemas/NoticeType"
                description: The types of notice that it gets. Null for all
              createdAt:
                type: string
                format: date-time
              lastFailure:
                type:
                  - object
                  - "null"
                properties:
                  at:
                    type: string
                    format: date-time
                  reason:
                    type: string
                required:
                  - at
                  - reason
                description: Until a later delivery succeeds
              confirmedAt:
                type:
                  - string
                  - "null"
                format: date-time
              sessionId:
                type:
                  - string
                  - "null"
                description: Which added it
            required:
              - id
              - type
              - status
              - notices
              - createdAt
              - lastFailure
              - confirmedAt
              - sessionId
        notices:
          type: array
          items:
            type: object
            properties:
              type:
                type: string
              channel:
                type: string
                enum:
                  - webhook
                  - email
                  - webpush
                  - fcm
                  - apns
                  - deployment-webhook
              matchId:
                type: string
              turn:
                type: integer
              status:
                type: string
                enum:
                  - sent
                  - skipped
                  - seen
                  - merged
                  - gone
                  - retrying
                  - failed
              at:
                type: string
                format: date-time
                description: When it was last attempted
            required:
              - type
              - status
              - at
        moderation:
          type: array
          items:
            type: object
            properties:
              action:
                type: string
                enum:
                  - ban
                  - unban
                  - mute
                  - unmute
                  - reset-name
                  - remove-message
              at:
                type: string
                format: date-time
              matchId:
                type: string
              reason:
                type: string
                description: As you were shown it
              seconds:
                type: integer
                description: How long a ban or a mute was to last
              messageId:
                type: string
            required:
              - action
              - at
        nextCursor:
          type:
            - string
            - "null"
          description: Null in a whole export, and on the last page
      required:
        - format
        - formatVersion
        - exportedAt
        - profile
        - sessions
        - identities
        - vacations
        - reliability
        - matches
        - turns
        - refusedMoves
        - rulings
        - rematchOffers
        - blocks
        - invitationsReceived
        - invitationsSent
        - chat
        - reportsMade
        - ratings
        - earlierRatingChanges
        - channels
        - notices
        - moderation
        - nextCursor
    ExportedMatch:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        createdAt:
          type: string
          format: date-time
        role:
          type: string
          enum:
            - player
            - master
            - left
            - removed
          description: With `left` and `removed`, you were only in its lobby, and there are no further fields
        title:
          type:
            - string
            - "null"
        status:
          type: string
          enum:
            - waiting
            - active
            - paused
            - stalled
            - finished
            - cancelled
          description: "As it is stored: a turn that is overdue is not resolved for an export"
        turn:
          type: integer
        endedAt:
          type:
            - string
            - "null"
          format: date-time
        seats:
          type: integer
        visibility:
          type: string
          enum:
            - public
            - private
        host:
          type: boolean
          description: Whether you are its host
        aliases:
          type: array
          items:
            type: string
          description: Your own, in an anonymous match
        seat:
          type: object
          properties:
            seat:
              type: integer
              minimum: 0
              maximum: 99
            fromTurn:
              type: integer
            toTurn:
              type:
                - integer
                - "null"
              description: Null unless you have handed the seat over
            departure:
              type: string
              enum:
                - resigned
                - forfeited
            vacant:
              type: boolean
            bankSeconds:
              type: number
            votes:
              type: array
              items:
                type: object
                properties:
                  kind:
                    type: string
                    enum:
                      - pause
                      - resume
                      - extend
                      - draw
                  seconds:
                    type: integer
                required:
                  - kind
              description: Those that stand now
          required:
            - seat
            - fromTurn
            - toTurn
            - votes
        entry: {}
        grant: {}
        search:
          type: object
          properties:
            since:
              type: string
              format: date-time
            botsAt:
              type:
                - string
                - "null"
              format: date-time
            minReliability:
              type: number
            reliability:
              type: number
              description: The highest `minReliability` that you met
            rating:
              type: number
          required:
            - since
            - botsAt
          description: What you asked of quick match, while it waits
        movedTo:
          type: string
          description: The match to which quick match moved you
        result:
          $ref: "#/components/schemas/Result"
      required:
        - id
        - game
        - createdAt
        - role
    ExportedTurn:
      type: object
      properties:
        matchId:
          type: string
        turn:
          type: integer
        resolvedAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null for the open turn, whose `move` is still sealed
        move: {}
        source:
          type: string
          enum:
            - player
            - default
            - bot
          description: Who chose the move
        receipt:
          type: object
          properties:
            revision:
              type: integer
              format: int64
            acceptedAt:
              type: string
              format: date-time
            ready:
              type: boolean
            withdrawn:
              type: boolean
          required:
            - revision
            - acceptedAt
            - ready
            - withdrawn
          description: Of your last edit
        edits:
          type: array
          items:
            type: object
            properties:
              at:
                type: string
                format: date-time
              type:
                type: string
                enum:
                  - move
                  - draft
                  - withdrawal
                  - mail
                  - resignation
                  - handover
              session:
                type: string
                description: The start of the session's id
            required:
              - at
              - type
          description: If you made several, or moved by mail. Absent in a turn in which the seat changed hands
      required:
        - matchId
        - turn
        - resolvedAt
    BattleRoyaleOptions:
      type: object
      properties:
        endurance:
          default: 20
          description: The length of the bar
          type: integer
          minimum: 1
          maximum: 10000
        recovery:
          default: 2
          description: Fatigue shed each round
          type: integer
          minimum: 0
          maximum: 10000
        weaponTurns:
          default: 3
          description: Rounds that a card lasts
          type: integer
          minimum: 1
          maximum: 10000
        maxRounds:
          default: 100
          description: After this many, the survivors are ranked
          type: integer
          minimum: 1
          maximum: 10000
        deck:
          default:
            - id: dagger
              attack: 3
              attackCost: 1
              defense: 1
              defenseCost: 1
              count: 3
            - id: spear
              attack: 5
              attackCost: 3
              defense: 2
              defenseCost: 1
              count: 3
            - id: axe
              attack: 6
              attackCost: 4
              defense: 1
              defenseCost: 2
              count: 3
            - id: warhammer
              attack: 8
              attackCost: 6
              defense: 2
              defenseCost: 3
              count: 2
            - id: crossbow
              attack: 5
              attackCost: 2
              defense: 0
              defenseCost: 0
              count: 2
            - id: shield
              attack: 2
              attackCost: 2
              defense: 6
              defenseCost: 0
              count: 2
            - id: katana
              attack: 6
              attackCost: 3
              defense: 3
              defenseCost: 1
              count: 1
          description: The cards. Everyone starts with the sword, whatever the deck
          maxItems: 50
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                pattern: ^[a-z0-9][a-z0-9-]{0,31}$
              name:
                type: string
                minLength: 1
                maxLength: 40
              attack:
                type: integer
                minimum: 0
                maximum: 10000
              attackCost:
                type: integer
                minimum: 0
                maximum: 10000
              defense:
                type: integer
                minimum: 0
                maximum: 10000
              defenseCost:
                type: integer
                minimum: 0
                maximum: 10000
              count:
                type: integer
                minimum: 0
                maximum: 100
            required:
              - id
              - attack
              - attackCost
              - defense
              - defenseCost
              - count
            additionalProperties: false
        theme:
          default: classic
          description: '"family" gives the weapons names fit for ages 7 and up'
          type: string
          enum:
            - classic
            - family
        tiebreak:
          default: true
          type: boolean
          description: The last to fall together rank by what they had left, and then by the damage that they dealt
      additionalProperties: false
    BattleRoyaleMove:
      anyOf:
        - type: object
          properties:
            type:
              type: string
              const: attack
            target:
              type: integer
              minimum: 0
              maximum: 99
          required:
            - type
            - target
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              const: defend
          required:
            - type
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              const: reach
          required:
            - type
          additionalProperties: false
      type: object
      properties:
        type:
          type: string
          enum:
            - attack
            - defend
            - reach
        target:
          type: integer
          minimum: 0
          maximum: 99
      x-merged-variants: true
    BattleRoyaleView:
      type: object
      properties:
        round:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        revealed:
          oneOf:
            - type: object
              properties:
                id:
                  type: string
                  pattern: ^[a-z0-9][a-z0-9-]{0,31}$
                name:
                  type: string
                  minLength: 1
                  maxLength: 40
                attack:
                  type: integer
                  minimum: 0
                  maximum: 10000
                attackCost:
                  type: integer
                  minimum: 0
                  maximum: 10000
                defense:
                  type: integer
                  minimum: 0
                  maximum: 10000
                defenseCost:
                  type: integer
                  minimum: 0
                  maximum: 10000
              required:
                - id
                - name
                - attack
                - attackCost
                - defense
                - defenseCost
              additionalProperties: false
            - type: "null"
        deckSize:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        players:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
                minimum: 0
                maximum: 99
              alive:
                type: boolean
              health:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              fatigue:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              weapon:
                type: object
                properties:
                  id:
                    type: string
                    pattern: ^[a-z0-9][a-z0-9-]{0,31}$
                  name:
                    type: string
                    minLength: 1
                    maxLength: 40
                  attack:
                    type: integer
                    minimum: 0
                    maximum: 10000
                  attackCost:
                    type: integer
                    minimum: 0
                    maximum: 10000
                  defense:
                    type: integer
                    minimum: 0
                    maximum: 10000
                  defenseCost:
                    type: integer
                    minimum: 0
                    maximum: 10000
                required:
                  - id
                  - name
                  - attack
                  - attackCost
                  - defense
                  - defenseCost
                additionalProperties: false
              turnsLeft:
                description: Rounds that the card still serves, this one too; null for the sword
                oneOf:
                  - type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  - type: "null"
            required:
              - seat
              - alive
              - health
              - fatigue
              - weapon
              - turnsLeft
      required:
        - round
        - revealed
        - deckSize
        - players
    BattleRoyaleEvent:
      anyOf:
        - type: object
          properties:
            type:
              type: string
              const: recover
            seat:
              type: integer
              minimum: 0
              maximum: 99
            amount:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - type
            - seat
            - amount
        - type: object
          properties:
            type:
              type: string
              const: reveal
            weapon:
              type: object
              properties:
                id:
                  type: string
                  pattern: ^[a-z0-9][a-z0-9-]{0,31}$
                name:
                  type: string
                  minLength: 1
                  maxLength: 40
                attack:
                  type: integer
                  minimum: 0
                  maximum: 10000
                attackCost:
                  type: integer
                  minimum: 0
                  maximum: 10000
                defense:
                  type: integer
                  minimum: 0
                  maximum: 10000
                defenseCost:
                  type: integer
                  minimum: 0
                  maximum: 10000
              required:
                - id
                - name
                - attack
                - attackCost
                - defense
                - defenseCost
              additionalProperties: false
          required:
            - type
            - weapon
        - type: object
          properties:
            type:
              type: string
              const: attack
            seat:
              type: integer
              minimum: 0
              maximum: 99
            target:
              type: integer
              minimum: 0
              maximum: 99
            weapon:
              type: string
            cost:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
              description: Added to the attacker's fatigue
            damage:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            defended:
              type: boolean
            defenseCost:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
              description: Added to the target's fatigue
          required:
            - type
            - seat
            - target
            - weapon
            - cost
            - damage
            - defended
            - defenseCost
        - type: object
          properties:
            type:
              type: string
              const: miss
            seat:
              type: integer
              minimum: 0
              maximum: 99
            target:
              type: integer
              minimum: 0
              maximum: 99
            weapon:
              type: string
            cost:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - type
            - seat
            - target
            - weapon
            - cost
        - type: object
          properties:
            type:
              type: string
              const: death
            seat:
              type: integer
              minimum: 0
              maximum: 99
          required:
            - type
            - seat
        - type: object
          properties:
            type:
              type: string
              const: removed
            seat:
              type: integer
              minimum: 0
              maximum: 99
          required:
            - type
            - seat
        - type: object
          properties:
            type:
              type: string
              const: return
            seat:
              type: integer
              minimum: 0
              maximum: 99
            weapon:
              type: object
              properties:
                id:
                  type: string
                  pattern: ^[a-z0-9][a-z0-9-]{0,31}$
                name:
                  type: string
                  minLength: 1
                  maxLength: 40
                attack:
                  type: integer
                  minimum: 0
                  maximum: 10000
                attackCost:
                  type: integer
                  minimum: 0
                  maximum: 10000
                defense:
                  type: integer
                  minimum: 0
                  maximum: 10000
                defenseCost:
                  type: integer
                  minimum: 0
                  maximum: 10000
              required:
                - id
                - name
                - attack
                - attackCost
                - defense
                - defenseCost
              additionalProperties: false
            cause:
              type: string
              enum:
                - out
                - broke
                - replaced
          required:
            - type
            - seat
            - weapon
            - cause
        - type: object
          properties:
            type:
              type: string
              const: contest
            rolls:
              type: array
              items:
                type: array
                items:
                  type: object
                  properties:
                    seat:
                      type: integer
                      minimum: 0
                      maximum: 99
                    dice:
                      minItems: 2
                      maxItems: 2
                      type: array
                      items:
                        type: integer
                        minimum: 1
                        maximum: 6
                  required:
                    - seat
                    - dice
            winner:
              type: integer
              minimum: 0
              maximum: 99
          required:
            - type
            - rolls
            - winner
        - type: object
          properties:
            type:
              type: string
              const: take
            seat:
              type: integer
              minimum: 0
              maximum: 99
            weapon:
              type: object
              properties:
                id:
                  type: string
                  pattern: ^[a-z0-9][a-z0-9-]{0,31}$
                name:
                  type: string
                  minLength: 1
                  maxLength: 40
                attack:
                  type: integer
                  minimum: 0
                  maximum: 10000
                attackCost:
                  type: integer
                  minimum: 0
                  maximum: 10000
                defense:
                  type: integer
                  minimum: 0
                  maximum: 10000
                defenseCost:
                  type: integer
                  minimum: 0
                  maximum: 10000
              required:
                - id
                - name
                - attack
                - attackCost
                - defense
                - defenseCost
              additionalProperties: false
          required:
            - type
            - seat
            - weapon
        - type: object
          properties:
            type:
              type: string
              const: untaken
            weapon:
              type: object
              properties:
                id:
                  type: string
                  pattern: ^[a-z0-9][a-z0-9-]{0,31}$
                name:
                  type: string
                  minLength: 1
                  maxLength: 40
                attack:
                  type: integer
                  minimum: 0
                  maximum: 10000
                attackCost:
                  type: integer
                  minimum: 0
                  maximum: 10000
                defense:
                  type: integer
                  minimum: 0
                  maximum: 10000
                defenseCost:
                  type: integer
                  minimum: 0
                  maximum: 10000
              required:
                - id
                - name
                - attack
                - attackCost
                - defense
                - defenseCost
              additionalProperties: false
          required:
            - type
            - weapon
      type: object
      properties:
        type:
          type: string
          enum:
            - recover
            - reveal
            - attack
            - miss
            - death
            - removed
            - return
            - contest
            - take
            - untaken
        seat:
          type: integer
          minimum: 0
          maximum: 99
        amount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        weapon: {}
        target:
          type: integer
          minimum: 0
          maximum: 99
        cost:
          type: integer
        damage:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        defended:
          type: boolean
        defenseCost:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Added to the target's fatigue
        cause:
          type: string
          enum:
            - out
            - broke
            - replaced
        rolls:
          type: array
          items:
            type: array
            items:
              type: object
              properties:
                seat:
                  type: integer
                  minimum: 0
                  maximum: 99
                dice:
                  minItems: 2
                  maxItems: 2
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 6
              required:
                - seat
                - dice
        winner:
          type: integer
          minimum: 0
          maximum: 99
      x-merged-variants: true
    TurnRoyaleOptions:
      type: object
      properties:
        size:
          description: Cells along a side; odd. By default 11, or the next size whose outer ring seats everyone
          type: integer
          minimum: 7
          maximum: 41
        hp:
          default: 10
          description: What everyone starts with
          type: integer
          minimum: 1
          maximum: 1000
        startPips:
          default: 12
          description: Pips scattered at the start, as far as there is room
          type: integer
          minimum: 0
          maximum: 1000
        pipsPerTurn:
          default: 3
          description: Pips that spawn on safe cells as each later turn opens
          type: integer
          minimum: 0
          maximum: 100
        shrinkEvery:
          default: 1
          description: Turns between shrinks
          type: integer
          minimum: 1
          maximum: 100
        tiebreak:
          type: boolean
          description: The last to fall together rank by what they had left, and then by the damage that they dealt
      additionalProperties: false
    TurnRoyaleMove:
      type: object
      properties:
        steps:
          description: Two are free, and a third costs 2 HP
          maxItems: 3
          type: array
          items:
            type: string
            enum:
              - up
              - down
              - left
              - right
        attack:
          description: A seat, or "any" for whichever enemy is adjacent after the steps
          anyOf:
            - type: integer
              minimum: 0
              maximum: 99
            - type: string
              const: any
      additionalProperties: false
    TurnRoyaleView:
      type: object
      properties:
        size:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        safe:
          type: object
          properties:
            min:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            max:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - min
            - max
          description: The safe cells have both x and y in this range
        nextSafe:
          type: object
          properties:
            min:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            max:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - min
            - max
          description: Whoever ends this turn outside it burns
        players:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
                minimum: 0
                maximum: 99
              alive:
                type: boolean
              x:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              y:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              hp:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              color:
                type: string
                enum:
                  - magenta
                  - yellow
                  - cyan
              rightOfWay:
                type: boolean
            required:
              - seat
              - alive
              - x
              - y
              - hp
              - color
              - rightOfWay
        pips:
          type: array
          items:
            type: object
            properties:
              x:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              y:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              color:
                type: string
                enum:
                  - magenta
                  - yellow
                  - cyan
            required:
              - x
              - y
              - color
      required:
        - size
        - safe
        - nextSafe
        - players
        - pips
    TurnRoyaleEvent:
      anyOf:
        - type: object
          properties:
            type:
              type: string
              const: removed
            seat:
              type: integer
              minimum: 0
              maximum: 99
          required:
            - type
            - seat
        - type: object
          properties:
            type:
              type: string
              const: sprint
            seat:
              type: integer
              minimum: 0
              maximum: 99
            cost:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            hp:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
              description: What the player is left with
          required:
            - type
            - seat
            - cost
            - hp
        - type: object
          properties:
            type:
              type: string
              const: step
            seat:
              type: integer
              minimum: 0
              maximum: 99
            step:
              type: integer
              minimum: 1
              maximum: 3
              description: Events with the same step happen at once
            from:
              type: object
              properties:
                x:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                y:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
              required:
                - x
                - y
            to:
              type: object
              properties:
                x:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                y:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
              required:
                - x
                - y
          required:
            - type
            - seat
            - step
            - from
            - to
        - type: object
          properties:
            type:
              type: string
              const: bounce
            seat:
              type: integer
              minimum: 0
              maximum: 99
            step:
              type: integer
              minimum: 1
              maximum: 3
              description: Events with the same step happen at once
            from:
              type: object
              properties:
                x:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                y:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
              required:
                - x
                - y
            to:
              type: object
              properties:
                x:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                y:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
              required:
                - x
                - y
            cause:
              type: string
              enum:
                - contested
                - swap
                - occupied
          required:
            - type
            - seat
            - step
            - from
            - to
            - cause
        - type: object
          properties:
            type:
              type: string
              const: pip
            seat:
              type: integer
              minimum: 0
              maximum: 99
            step:
              type: integer
              minimum: 1
              maximum: 3
              description: Events with the same step happen at once
            x:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            y:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            color:
              type: string
              enum:
                - magenta
                - yellow
                - cyan
            hp:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
              description: What the player is left with
          required:
            - type
            - seat
            - step
            - x
            - y
            - color
            - hp
        - type: object
          properties:
            type:
              type: string
              const: hit
            seat:
              type: integer
              minimum: 0
              maximum: 99
            target:
              type: integer
              minimum: 0
              maximum: 99
            damage:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - type
            - seat
            - target
            - damage
        - type: object
          properties:
            type:
              type: string
              const: miss
            seat:
              type: integer
              minimum: 0
              maximum: 99
            target:
              description: Null when "any" found nobody
              oneOf:
                - type: integer
                  minimum: 0
                  maximum: 99
                - type: "null"
          required:
            - type
            - seat
            - target
        - type: object
          properties:
            type:
              type: string
              const: death
            seat:
              type: integer
              minimum: 0
              maximum: 99
            cause:
              type: string
              enum:
                - wounds
                - burn
          required:
            - type
            - seat
            - cause
        - type: object
          properties:
            type:
              type: string
              const: shrink
            safe:
              type: object
              properties:
                min:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                max:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
              required:
                - min
                - max
          required:
            - type
            - safe
        - type: object
          properties:
            type:
              type: string
              const: burn
            seat:
              type: integer
              minimum: 0
              maximum: 99
            damage:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            hp:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
              description: What the player is left with
          required:
            - type
            - seat
            - damage
            - hp
        - type: object
          properties:
            type:
              type: string
              const: spawn
            x:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            y:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            color:
              type: string
              enum:
                - magenta
                - yellow
                - cyan
          required:
            - type
            - x
            - y
            - color
      type: object
      properties:
        type:
          type: string
          enum:
            - removed
            - sprint
            - step
            - bounce
            - pip
            - hit
            - miss
            - death
            - shrink
            - burn
            - spawn
        seat:
          type: integer
          minimum: 0
          maximum: 99
        cost:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        hp:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: What the player is left with
        step:
          type: integer
          minimum: 1
          maximum: 3
          description: Events with the same step happen at once
        from:
          type: object
          properties:
            x:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            y:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - x
            - y
        to:
          type: object
          properties:
            x:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            y:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - x
            - y
        cause:
          type: string
          enum:
            - contested
            - swap
            - occupied
            - wounds
            - burn
        x:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        y:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        color:
          type: string
          enum:
            - magenta
            - yellow
            - cyan
        target: {}
        damage:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        safe:
          type: object
          properties:
            min:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            max:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - min
            - max
      x-merged-variants: true
    DiceCombatOptions:
      type: object
      properties:
        mode:
          description: By default a quest for one seat, and otherwise a duel
          type: string
          enum:
            - quest
            - duel
        magic:
          default: true
          description: Mana, spells, and magic gear in the catalogue and the campaign
          type: boolean
        heroes:
          description: One for each seat; skips the equip turn
          minItems: 1
          maxItems: 10
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                minLength: 1
                maxLength: 40
              level:
                description: 1 by default
                type: integer
                minimum: 1
                maximum: 100
              health:
                description: By default 25 for each level, and 25 more for a hero
                type: integer
                minimum: 1
                maximum: 10000
              weapon:
                description: The longsword by default
                anyOf:
                  - type: string
                    enum:
                      - short-sword
                      - longsword
                      - greataxe
                      - spear
                      - flame-blade
                      - storm-staff
                  - type: object
                    properties:
                      damage:
                        type: integer
                        minimum: 0
                        maximum: 1000
                        description: Power is this plus 10 times the roll
                      die:
                        description: The sides of its die; 6 by default
                        type: integer
                        minimum: 2
                        maximum: 20
                      piercing:
                        description: Ignores armour
                        type: boolean
                      imbued:
                        description: Elemental damage added to each strike
                        type: object
                        properties:
                          element:
                            type: string
                            enum:
                              - frost
                              - fire
                              - lightning
                          damage:
                            type: integer
                            minimum: 1
                            maximum: 1000
                        required:
                          - element
                          - damage
                        additionalProperties: false
                      mana:
                        description: Added to its bearer's mana roll
                        type: integer
                        minimum: 0
                        maximum: 100
                    required:
                      - damage
                    additionalProperties: false
              armour:
                description: None by default
                anyOf:
                  - type: string
                    enum:
                      - leather
                      - light-leather
                      - gambeson
                      - runed-robe
                  - type: object
                    properties:
                      base:
                        type: integer
                        minimum: 0
                        maximum: 1000
                        description: Armour is this plus 10 times a roll
                      ward:
                        description: Makes it magic armour, whose ward is this plus 10 times a roll
                        type: integer
                        minimum: 0
                        maximum: 1000
                      health:
                        description: Added to its wearer's full health, unless that is stated
                        type: integer
                        minimum: 0
                        maximum: 1000
                      mana:
                        description: Added to its bearer's mana roll
                        type: integer
                        minimum: 0
                        maximum: 100
                    required:
                      - base
                    additionalProperties: false
            additionalProperties: false
        encounters:
          description: The monsters of each of a quest's battles; by default the built-in campaign
          minItems: 1
          maxItems: 20
          type: array
          items:
            minItems: 1
            maxItems: 10
            type: array
            items:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 40
                level:
                  description: 1 by default
                  type: integer
                  minimum: 1
                  maximum: 100
                health:
                  description: By default 25 for each level, and 25 more for a hero
                  type: integer
                  minimum: 1
                  maximum: 10000
                weapon:
                  description: The longsword by default
                  anyOf:
                    - type: string
                      enum:
                        - short-sword
                        - longsword
                        - greataxe
                        - spear
                        - flame-blade
                        - storm-staff
                    - type: object
                      properties:
                        damage:
                          type: integer
                          minimum: 0
                          maximum: 1000
                          description: Power is this plus 10 times the roll
                        die:
                          description: The sides of its die; 6 by default
                          type: integer
                          minimum: 2
                          maximum: 20
                        piercing:
                          description: Ignores armour
                          type: boolean
                        imbued:
                          description: Elemental damage added to each strike
                          type: object
                          properties:
                            element:
                              type: string
                              enum:
                                - frost
                                - fire
                                - lightning
                            damage:
                              type: integer
                              minimum: 1
                              maximum: 1000
                          required:
                            - element
                            - damage
                          additionalProperties: false
                        mana:
                          description: Added to its bearer's mana roll
                          type: integer
                          minimum: 0
                          maximum: 100
                      required:
                        - damage
                      additionalProperties: false
                armour:
                  description: None by default
                  anyOf:
                    - type: string
                      enum:
                        - leather
                        - light-leather
                        - gambeson
                        - runed-robe
                    - type: object
                      properties:
                        base:
                          type: integer
                          minimum: 0
                          maximum: 1000
                          description: Armour is this plus 10 times a roll
                        ward:
                          description: Makes it magic armour, whose ward is this plus 10 times a roll
                          type: integer
                          minimum: 0
                          maximum: 1000
                        health:
                          description: Added to its wearer's full health, unless that is stated
                          type: integer
                          minimum: 0
                          maximum: 1000
                        mana:
                          description: Added to its bearer's mana roll
                          type: integer
                          minimum: 0
                          maximum: 100
                      required:
                        - base
                      additionalProperties: false
              additionalProperties: false
      additionalProperties: false
    DiceCombatMove:
      anyOf:
        - type: object
          properties:
            type:
              type: string
              const: strike
            target:
              description: By default a random living enemy
              type: string
              pattern: ^[hm][0-9]$
          required:
            - type
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              const: cast
            spell:
              type: string
              enum:
                - frost
                - fire
                - lightning
            target:
              description: By default a random living enemy
              type: string
              pattern: ^[hm][0-9]$
          required:
            - type
            - spell
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              const: equip
            weapon:
              type: string
              enum:
                - short-sword
                - longsword
                - greataxe
                - spear
                - flame-blade
                - storm-staff
            armour:
              type: string
              enum:
                - leather
                - light-leather
                - gambeson
                - runed-robe
          required:
            - type
            - weapon
            - armour
          additionalProperties: false
      type: object
      properties:
        type:
          type: string
          enum:
            - strike
            - cast
            - equip
        target:
          description: By default a random living enemy
          type: string
          pattern: ^[hm][0-9]$
        spell:
          type: string
          enum:
            - frost
            - fire
            - lightning
        weapon:
          type: string
          enum:
            - short-sword
            - longsword
            - greataxe
            - spear
            - flame-blade
            - storm-staff
        armour:
          type: string
          enum:
            - leather
            - light-leather
            - gambeson
            - runed-robe
      x-merged-variants: true
    DiceCombatView:
      type: object
      properties:
        mode:
          type: string
          enum:
            - quest
            - duel
        magic:
          type: boolean
        phase:
          type: string
          enum:
            - equip
            - battle
            - over
        encounter:
          description: From 1; null in a duel
          oneOf:
            - type: object
              properties:
                number:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                of:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
              required:
                - number
                - of
            - type: "null"
        fighters:
          type: array
          items:
            anyOf:
              - type: object
                properties:
                  id:
                    type: string
                    pattern: ^[hm][0-9]$
                  name:
                    type: string
                  alive:
                    type: boolean
                  level:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  health:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  maxHealth:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  armour:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                    description: Points left
                  maxArmour:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                    description: As rolled for this battle, like maxWard and maxMana
                  ward:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  maxWard:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  mana:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  maxMana:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  gear:
                    type: object
                    properties:
                      weapon:
                        type: object
                        properties:
                          damage:
                            type: integer
                            minimum: 0
                            maximum: 1000
                            description: Power is this plus 10 times the roll
                          die:
                            description: The sides of its die; 6 by default
                            type: integer
                            minimum: 2
                            maximum: 20
                          piercing:
                            description: Ignores armour
                            type: boolean
                          imbued:
                            description: Elemental damage added to each strike
                            type: object
                            properties:
                              element:
                                type: string
                                enum:
                                  - frost
                                  - fire
                                  - lightning
                              damage:
                                type: integer
                                minimum: 1
                                maximum: 1000
                            required:
                              - element
                              - damage
                            additionalProperties: false
                          mana:
                            description: Added to its bearer's mana roll
                            type: integer
                            minimum: 0
                            maximum: 100
                          id:
                            type: string
                            description: '"custom" unless it is from the catalogue'
                          name:
                            type: string
                        required:
                          - damage
                          - id
                          - name
                        additionalProperties: false
                      armour:
                        oneOf:
                          - type: object
                            properties:
                              base:
                                type: integer
                                minimum: 0
                                maximum: 1000
                                description: Armour is this plus 10 times a roll
                              ward:
                                description: Makes it magic armour, whose ward is this plus 10 times a roll
                                type: integer
                                minimum: 0
                                maximum: 1000
                              health:
                                description: Added to its wearer's full health, unless that is stated
                                type: integer
                                minimum: 0
                                maximum: 1000
                              mana:
                                description: Added to its bearer's mana roll
                                type: integer
                                minimum: 0
                                maximum: 100
                              id:
                                type: string
                                description: '"custom" unless it is from the catalogue'
                              name:
                                type: string
                            required:
                              - base
                              - id
                              - name
                            additionalProperties: false
                          - type: "null"
                    required:
                      - weapon
                      - armour
                  seat:
                    type: integer
                    minimum: 0
                    maximum: 99
                  orbs:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  removed:
                    type: boolean
                    description: Resigned or forfeited. Unlike the fallen, they do not return
                required:
                  - id
                  - name
                  - alive
                  - level
                  - health
                  - maxHealth
                  - armour
                  - maxArmour
                  - ward
                  - maxWard
                  - mana
                  - maxMana
                  - gear
                  - seat
                  - orbs
                  - removed
              - type: object
                properties:
                  id:
                    type: string
                    pattern: ^[hm][0-9]$
                  name:
                    type: string
                  alive:
                    type: boolean
                  level:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  health:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  maxHealth:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  armour:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                    description: Points left
                  maxArmour:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                    description: As rolled for this battle, like maxWard and maxMana
                  ward:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  maxWard:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  mana:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  maxMana:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  gear:
                    type: object
                    properties:
                      weapon:
                        type: object
                        properties:
                          damage:
                            type: integer
                            minimum: 0
                            maximum: 1000
                            description: Power is this plus 10 times the roll
                          die:
                            description: The sides of its die; 6 by default
                            type: integer
                            minimum: 2
                            maximum: 20
                          piercing:
                            description: Ignores armour
                            type: boolean
                          imbued:
                            description: Elemental damage added to each strike
                            type: object
                            properties:
                              element:
                                type: string
                                enum:
                                  - frost
                                  - fire
                                  - lightning
                              damage:
                                type: integer
                                minimum: 1
                                maximum: 1000
                            required:
                              - element
                              - damage
                            additionalProperties: false
                          mana:
                            description: Added to its bearer's mana roll
                            type: integer
                            minimum: 0
                            maximum: 100
                          id:
                            type: string
                            description: '"custom" unless it is from the catalogue'
                          name:
                            type: string
                        required:
                          - damage
                          - id
                          - name
                        additionalProperties: false
                      armour:
                        oneOf:
                          - type: object
                            properties:
                              base:
                                type: integer
                                minimum: 0
                                maximum: 1000
                                description: Armour is this plus 10 times a roll
                              ward:
                                description: Makes it magic armour, whose ward is this plus 10 times a roll
                                type: integer
                                minimum: 0
                                maximum: 1000
                              health:
                                description: Added to its wearer's full health, unless that is stated
                                type: integer
                                minimum: 0
                                maximum: 1000
                              mana:
                                description: Added to its bearer's mana roll
                                type: integer
                                minimum: 0
                                maximum: 100
                              id:
                                type: string
                                description: '"custom" unless it is from the catalogue'
                              name:
                                type: string
                            required:
                              - base
                              - id
                              - name
                            additionalProperties: false
                          - type: "null"
                    required:
                      - weapon
                      - armour
                required:
                  - id
                  - name
                  - alive
                  - level
                  - health
                  - maxHealth
                  - armour
                  - maxArmour
                  - ward
                  - maxWard
                  - mana
                  - maxMana
                  - gear
            type: object
            properties:
              id:
                type: string
                pattern: ^[hm][0-9]$
              name:
                type: string
              alive:
                type: boolean
              level:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              health:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              maxHealth:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              armour:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
                description: Points left
              maxArmour:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
                description: As rolled for this battle, like maxWard and maxMana
              ward:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              maxWard:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              mana:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              maxMana:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              gear:
                type: object
                properties:
                  weapon:
                    type: object
                    properties:
                      damage:
                        type: integer
                        minimum: 0
                        maximum: 1000
                        description: Power is this plus 10 times the roll
                      die:
                        description: The sides of its die; 6 by default
                        type: integer
                        minimum: 2
                        maximum: 20
                      piercing:
                        description: Ignores armour
                        type: boolean
                      imbued:
                        description: Elemental damage added to each strike
                        type: object
                        properties:
                          element:
                            type: string
                            enum:
                              - frost
                              - fire
                              - lightning
                          damage:
                            type: integer
                            minimum: 1
                            maximum: 1000
                        required:
                          - element
                          - damage
                        additionalProperties: false
                      mana:
                        description: Added to its bearer's mana roll
                        type: integer
                        minimum: 0
                        maximum: 100
                      id:
                        type: string
                        description: '"custom" unless it is from the catalogue'
                      name:
                        type: string
                    required:
                      - damage
                      - id
                      - name
                    additionalProperties: false
                  armour:
                    oneOf:
                      - type: object
                        properties:
                          base:
                            type: integer
                            minimum: 0
                            maximum: 1000
                            description: Armour is this plus 10 times a roll
                          ward:
                            description: Makes it magic armour, whose ward is this plus 10 times a roll
                            type: integer
                            minimum: 0
                            maximum: 1000
                          health:
                            description: Added to its wearer's full health, unless that is stated
                            type: integer
                            minimum: 0
                            maximum: 1000
                          mana:
                            description: Added to its bearer's mana roll
                            type: integer
                            minimum: 0
                            maximum: 100
                          id:
                            type: string
                            description: '"custom" unless it is from the catalogue'
                          name:
                            type: string
                        required:
                          - base
                          - id
                          - name
                        additionalProperties: false
                      - type: "null"
                required:
                  - weapon
                  - armour
              seat:
                type: integer
                minimum: 0
                maximum: 99
              orbs:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              removed:
                type: boolean
                description: Resigned or forfeited. Unlike the fallen, they do not return
            x-merged-variants: true
          description: The heroes in seat order, then the monsters
        catalogue:
          description: What may be equipped; null outside the equip turn
          oneOf:
            - type: object
              properties:
                weapons:
                  type: array
                  items:
                    type: object
                    properties:
                      damage:
                        type: integer
                        minimum: 0
                        maximum: 1000
                        description: Power is this plus 10 times the roll
                      die:
                        description: The sides of its die; 6 by default
                        type: integer
                        minimum: 2
                        maximum: 20
                      piercing:
                        description: Ignores armour
                        type: boolean
                      imbued:
                        description: Elemental damage added to each strike
                        type: object
                        properties:
                          element:
                            type: string
                            enum:
                              - frost
                              - fire
                              - lightning
                          damage:
                            type: integer
                            minimum: 1
                            maximum: 1000
                        required:
                          - element
                          - damage
                        additionalProperties: false
                      mana:
                        description: Added to its bearer's mana roll
                        type: integer
                        minimum: 0
                        maximum: 100
                      id:
                        type: string
                        description: '"custom" unless it is from the catalogue'
                      name:
                        type: string
                    required:
                      - damage
                      - id
                      - name
                    additionalProperties: false
                armours:
                  type: array
                  items:
                    type: object
                    properties:
                      base:
                        type: integer
                        minimum: 0
                        maximum: 1000
                        description: Armour is this plus 10 times a roll
                      ward:
                        description: Makes it magic armour, whose ward is this plus 10 times a roll
                        type: integer
                        minimum: 0
                        maximum: 1000
                      health:
                        description: Added to its wearer's full health, unless that is stated
                        type: integer
                        minimum: 0
                        maximum: 1000
                      mana:
                        description: Added to its bearer's mana roll
                        type: integer
                        minimum: 0
                        maximum: 100
                      id:
                        type: string
                        description: '"custom" unless it is from the catalogue'
                      name:
                        type: string
                    required:
                      - base
                      - id
                      - name
                    additionalProperties: false
              required:
                - weapons
                - armours
            - type: "null"
        spells:
          type: array
          items:
            type: object
            properties:
              cost:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              damage:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              die:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              id:
                type: string
                enum:
                  - frost
                  - fire
                  - lightning
            required:
              - cost
              - damage
              - die
              - id
          description: Power is damage plus one roll of the die
      required:
        - mode
        - magic
        - phase
        - encounter
        - fighters
        - catalogue
        - spells
    DiceCombatEvent:
      anyOf:
        - type: object
          properties:
            type:
              type: string
              const: removed
            fighter:
              type: string
              pattern: ^[hm][0-9]$
          required:
            - type
            - fighter
        - type: object
          properties:
            type:
              type: string
              const: equip
            fighter:
              type: string
              pattern: ^[hm][0-9]$
            weapon:
              type: string
              enum:
                - short-sword
                - longsword
                - greataxe
                - spear
                - flame-blade
                - storm-staff
            armour:
              type: string
              enum:
                - leather
                - light-leather
                - gambeson
                - runed-robe
          required:
            - type
            - fighter
            - weapon
            - armour
        - type: object
          properties:
            type:
              type: string
              const: encounter
            number:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            monsters:
              type: array
              items:
                type: object
                properties:
                  id:
                    type: string
                    pattern: ^[hm][0-9]$
                  name:
                    type: string
                  alive:
                    type: boolean
                  level:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  health:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  maxHealth:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  armour:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                    description: Points left
                  maxArmour:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                    description: As rolled for this battle, like maxWard and maxMana
                  ward:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  maxWard:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  mana:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  maxMana:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  gear:
                    type: object
                    properties:
                      weapon:
                        type: object
                        properties:
                          damage:
                            type: integer
                            minimum: 0
                            maximum: 1000
                            description: Power is this plus 10 times the roll
                          die:
                            description: The sides of its die; 6 by default
                            type: integer
                            minimum: 2
                            maximum: 20
                          piercing:
                            description: Ignores armour
                            type: boolean
                          imbued:
                            description: Elemental damage added to each strike
                            type: object
                            properties:
                              element:
                                type: string
                                enum:
                                  - frost
                                  - fire
                                  - lightning
                              damage:
                                type: integer
                                minimum: 1
                                maximum: 1000
                            required:
                              - element
                              - damage
                            additionalProperties: false
                          mana:
                            description: Added to its bearer's mana roll
                            type: integer
                            minimum: 0
                            maximum: 100
                          id:
                            type: string
                            description: '"custom" unless it is from the catalogue'
                          name:
                            type: string
                        required:
                          - damage
                          - id
                          - name
                        additionalProperties: false
                      armour:
                        oneOf:
                          - type: object
                            properties:
                              base:
                                type: integer
                                minimum: 0
                                maximum: 1000
                                description: Armour is this plus 10 times a roll
                              ward:
                                description: Makes it magic armour, whose ward is this plus 10 times a roll
                                type: integer
                                minimum: 0
                                maximum: 1000
                              health:
                                description: Added to its wearer's full health, unless that is stated
                                type: integer
                                minimum: 0
                                maximum: 1000
                              mana:
                                description: Added to its bearer's mana roll
                                type: integer
                                minimum: 0
                                maximum: 100
                              id:
                                type: string
                                description: '"custom" unless it is from the catalogue'
                              name:
                                type: string
                            required:
                              - base
                              - id
                              - name
                            additionalProperties: false
                          - type: "null"
                    required:
                      - weapon
                      - armour
                required:
                  - id
                  - name
                  - alive
                  - level
                  - health
                  - maxHealth
                  - armour
                  - maxArmour
                  - ward
                  - maxWard
                  - mana
                  - maxMana
                  - gear
          required:
            - type
            - number
            - monsters
        - type: object
          properties:
            type:
              type: string
              enum:
                - armour
                - ward
                - mana
            fighter:
              type: string
              pattern: ^[hm][0-9]$
            roll:
              type: integer
              minimum: 1
              maximum: 9007199254740991
            points:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - type
            - fighter
            - roll
            - points
        - type: object
          properties:
            type:
              type: string
              const: order
            fighters:
              type: array
              items:
                type: string
                pattern: ^[hm][0-9]$
          required:
            - type
            - fighters
        - type: object
          properties:
            type:
              type: string
              const: strike
            attacker:
              type: string
              pattern: ^[hm][0-9]$
            target:
              type: string
              pattern: ^[hm][0-9]$
            power:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            healthLost:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            roll:
              type: integer
              minimum: 1
              maximum: 9007199254740991
            armourLost:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - type
            - attacker
            - target
            - power
            - healthLost
            - roll
            - armourLost
        - type: object
          properties:
            type:
              type: string
              const: imbued
            attacker:
              type: string
              pattern: ^[hm][0-9]$
            target:
              type: string
              pattern: ^[hm][0-9]$
            power:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            healthLost:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            element:
              type: string
              enum:
                - frost
                - fire
                - lightning
            wardLost:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - type
            - attacker
            - target
            - power
            - healthLost
            - element
            - wardLost
        - type: object
          properties:
            type:
              type: string
              const: cast
            attacker:
              type: string
              pattern: ^[hm][0-9]$
            target:
              type: string
              pattern: ^[hm][0-9]$
            power:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            healthLost:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            spell:
              type: string
              enum:
                - frost
                - fire
                - lightning
            cost:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            roll:
              type: integer
              minimum: 1
              maximum: 9007199254740991
            wardLost:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - type
            - attacker
            - target
            - power
            - healthLost
            - spell
            - cost
            - roll
            - wardLost
        - type: object
          properties:
            type:
              type: string
              const: death
            fighter:
              type: string
              pattern: ^[hm][0-9]$
            killer:
              type: string
              pattern: ^[hm][0-9]$
            orbs:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
              description: What the killer gained
          required:
            - type
            - fighter
            - killer
            - orbs
        - type: object
          properties:
            type:
              type: string
              const: cleared
            number:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - type
            - number
        - type: object
          properties:
            type:
              type: string
              const: level
            fighter:
              type: string
              pattern: ^[hm][0-9]$
            level:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            orbs:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
              description: Left unspent
          required:
            - type
            - fighter
            - level
            - orbs
        - type: object
          properties:
            type:
              type: string
              const: rest
            fighter:
              type: string
              pattern: ^[hm][0-9]$
            health:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
              description: Full health, now regained
          required:
            - type
            - fighter
            - health
      type: object
      properties:
        type:
          type: string
          enum:
            - removed
            - equip
            - encounter
            - armour
            - ward
            - mana
            - order
            - strike
            - imbued
            - cast
            - death
            - cleared
            - level
            - rest
        fighter:
          type: string
          pattern: ^[hm][0-9]$
        weapon:
          type: string
          enum:
            - short-sword
            - longsword
            - greataxe
            - spear
            - flame-blade
            - storm-staff
        armour:
          type: string
          enum:
            - leather
            - light-leather
            - gambeson
            - runed-robe
        number:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        monsters:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                pattern: ^[hm][0-9]$
              name:
                type: string
              alive:
                type: boolean
              level:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              health:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              maxHealth:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              armour:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
                description: Points left
              maxArmour:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
                description: As rolled for this battle, like maxWard and maxMana
              ward:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              maxWard:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              mana:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              maxMana:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              gear:
                type: object
                properties:
                  weapon:
                    type: object
                    properties:
                      damage:
                        type: integer
                        minimum: 0
                        maximum: 1000
                        description: Power is this plus 10 times the roll
                      die:
                        description: The sides of its die; 6 by default
                        type: integer
                        minimum: 2
                        maximum: 20
                      piercing:
                        description: Ignores armour
                        type: boolean
                      imbued:
                        description: Elemental damage added to each strike
                        type: object
                        properties:
                          element:
                            type: string
                            enum:
                              - frost
                              - fire
                              - lightning
                          damage:
                            type: integer
                            minimum: 1
                            maximum: 1000
                        required:
                          - element
                          - damage
                        additionalProperties: false
                      mana:
                        description: Added to its bearer's mana roll
                        type: integer
                        minimum: 0
                        maximum: 100
                      id:
                        type: string
                        description: '"custom" unless it is from the catalogue'
                      name:
                        type: string
                    required:
                      - damage
                      - id
                      - name
                    additionalProperties: false
                  armour:
                    oneOf:
                      - type: object
                        properties:
                          base:
                            type: integer
                            minimum: 0
                            maximum: 1000
                            description: Armour is this plus 10 times a roll
                          ward:
                            description: Makes it magic armour, whose ward is this plus 10 times a roll
                            type: integer
                            minimum: 0
                            maximum: 1000
                          health:
                            description: Added to its wearer's full health, unless that is stated
                            type: integer
                            minimum: 0
                            maximum: 1000
                          mana:
                            description: Added to its bearer's mana roll
                            type: integer
                            minimum: 0
                            maximum: 100
                          id:
                            type: string
                            description: '"custom" unless it is from the catalogue'
                          name:
                            type: string
                        required:
                          - base
                          - id
                          - name
                        additionalProperties: false
                      - type: "null"
                required:
                  - weapon
                  - armour
            required:
              - id
              - name
              - alive
              - level
              - health
              - maxHealth
              - armour
              - maxArmour
              - ward
              - maxWard
              - mana
              - maxMana
              - gear
        roll:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        points:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        fighters:
          type: array
          items:
            type: string
            pattern: ^[hm][0-9]$
        attacker:
          type: string
          pattern: ^[hm][0-9]$
        target:
          type: string
          pattern: ^[hm][0-9]$
        power:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        healthLost:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        armourLost:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        element:
          type: string
          enum:
            - frost
            - fire
            - lightning
        wardLost:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        spell:
          type: string
          enum:
            - frost
            - fire
            - lightning
        cost:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        killer:
          type: string
          pattern: ^[hm][0-9]$
        orbs:
          type: integer
        level:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        health:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Full health, now regained
      x-merged-variants: true
    GetHealthReply:
      type: object
      properties:
        status:
          type: string
          enum:
            - ok
      required:
        - status
    CreatePlayerRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
      required:
        - name
      additionalProperties: false
    UpdateMeRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        handle:
          type:
            - string
            - "null"
          maxLength: 100
          description: 3 to 20 letters, digits and underscores. Case, underscores and look-alikes such as 0 and O do not count
        timeZone:
          type:
            - string
            - "null"
          maxLength: 64
        locale:
          type:
            - string
            - "null"
          description: A BCP 47 language tag, such as de or pt-BR
      additionalProperties: false
    StartVacationRequest:
      type: object
      properties:
        until:
          type: string
          format: date-time
      required:
        - until
      additionalProperties: false
    CreateSessionRequest:
      type: object
      properties:
        linkCode:
          type: string
          minLength: 1
          maxLength: 100
          description: From POST /v1/me/link-codes on another device
        emailCode:
          type: string
          minLength: 1
          maxLength: 100
          description: From a mailed link. It works until it expires
        idToken:
          type: string
          minLength: 1
          maxLength: 16384
          description: From one of the operator's OpenID Connect providers
        name:
          type: string
          minLength: 1
          maxLength: 64
          description: For the account that an idToken or an invitation makes, or for one that `needsName`
        timeZone:
          type: string
          maxLength: 64
          description: For the account that an invitation makes
        locale:
          type: string
          description: For the account that an invitation makes
      additionalProperties: false
    ListSessionsReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Session"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    LockDownRequest:
      type: object
      properties:
        keep:
          type: array
          items:
            type: string
            pattern: ^[\w-]{22}$
          maxItems: 100
          description: The ids of addresses, webhooks and identities that you know to be yours
      additionalProperties: false
    AddIdentityRequest:
      type: object
      properties:
        idToken:
          type: string
          minLength: 1
          maxLength: 16384
          description: From one of the operator's OpenID Connect providers
        waiveAuthTime:
          type: boolean
          description: "For a provider that never sends `auth_time`: accept its tokens until the next lockdown. First sign the lost device out at the provider"
      required:
        - idToken
      additionalProperties: false
    ListIdentitiesReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Identity"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    GetRatingHistoryReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/RatingHistory"
      required:
        - items
    ListPlayerMatchesReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Match"
      required:
        - items
    ListOpponentsReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Opponent"
      required:
        - items
    ListGamesReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Game"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    ListLobbyReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Match"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    JoinMatchRequest:
      type: object
      properties:
        inviteCode:
          type: string
          maxLength: 100
          description: Needed for a private match in which you have no seat
        entry:
          description: What you bring, in a game that has an entry schema. Others do not see it until the match has finished
        seat:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 99
          description: A vacant seat, in a match that has started. By default, any
      additionalProperties: false
    KickPlayerRequest:
      type: object
      properties:
        playerId:
          type: string
          maxLength: 100
      required:
        - playerId
      additionalProperties: false
    ListMyMatchesReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Match"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
        unreadable:
          type: array
          items:
            type: string
          description: The ids of matches that this page leaves out, since reading them failed
      required:
        - items
        - nextCursor
    ListLegalMovesReply:
      type: object
      properties:
        items:
          type: array
          items: {}
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
        turn:
          type: integer
      required:
        - items
        - nextCursor
        - turn
    SubmitMoveRequest:
      type: object
      properties:
        move:
          description: See the game's schemas
          oneOf:
            - not:
                type: "null"
            - type: "null"
        ready:
          type: boolean
          default: true
          description: "False saves a draft: it counts at the deadline, but does not hurry the turn"
        revision:
          type: integer
          minimum: 0
          description: Raise it with each edit, so that a delayed retry cannot undo a newer one. By default, the time of arrival in milliseconds
          format: int64
      required:
        - move
      additionalProperties: false
    ListTurnsReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Turn"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    ListStoryReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Story"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    VoteExtendRequest:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 1209600
        deadline:
          type: string
          format: date-time
          description: The deadline to extend, so that a repeat cannot extend the next one
      required:
        - seconds
        - deadline
      additionalProperties: false
    ListRulingsReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Ruling"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    RematchRequest:
      type: object
      properties:
        entry:
          description: What you bring, in a game that has an entry schema. Others do not see it until the match has finished
      additionalProperties: false
    ListRematchOffersReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Match"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    ListBlocksReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Block"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    InviteByMailRequest:
      type: object
      properties:
        playerId:
          type: string
          maxLength: 100
        address:
          type: string
          maxLength: 400
          description: A mail address
        name:
          type: string
          minLength: 1
          maxLength: 64
          description: "With `address`: proposed for a new account"
        timeZone:
          type: string
          maxLength: 64
          description: "With `address`: for a new account"
        locale:
          type: string
          description: "With `address`: for a new account, and for this mail unless its reader has a locale"
      additionalProperties: false
    ListInvitationsReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Invitation"
      required:
        - items
    DeclineInvitationRequest:
      type: object
      properties:
        inviteCode:
          type: string
          maxLength: 100
          description: From a mailed invitation's link
      additionalProperties: false
    ListMyInvitationsReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ReceivedInvitation"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    SendChatRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 1000
        to:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 99
          description: A seat, once the match has started. By default, everyone
        room:
          type:
            - string
            - "null"
          maxLength: 40
          description: One of `you.rooms`. By default, `all`
      required:
        - text
      additionalProperties: false
    ListChatReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ChatMessage"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    ReportChatRequest:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 1000
      additionalProperties: false
    GetLeaderboardReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Leader"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    ListChannelsReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Channel"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    AdoptAddressRequest:
      type: object
      properties:
        emailCode:
          type: string
          minLength: 1
          maxLength: 100
          description: From a mailed link. It works until it expires
      required:
        - emailCode
      additionalProperties: false
    UpdateChannelRequest:
      type: object
      properties:
        notices:
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/NoticeType"
          maxItems: 100
          description: The types of notice that the channel gets. Null for all, including those of later releases
      additionalProperties: false
    RequestEmailCodeRequest:
      type: object
      properties:
        address:
          type: string
          maxLength: 400
          description: A mail address
        next:
          type: string
          maxLength: 400
          pattern: ^\/([\w-]+(\/[\w-]+)*)?(\?[\w=&-]*)?$
          description: "Where in the app to go afterwards. It is not in the mail: the code's preview gives it"
        resendConfirmation:
          type: boolean
          description: Also mail a new confirmation, if a player added this address lately and it is still pending
      required:
        - address
      additionalProperties: false
    PreviewEmailCodeRequest:
      type: object
      properties:
        emailCode:
          type: string
          minLength: 1
          maxLength: 100
          description: From a mailed link. It works until it expires
      required:
        - emailCode
      additionalProperties: false
    ServiceCreateSessionRequest:
      type: object
      properties:
        externalId:
          type: string
          minLength: 1
          maxLength: 255
          description: Your id for them. Only a hash of it is kept
        name:
          type: string
          minLength: 1
          maxLength: 64
      required:
        - externalId
        - name
      additionalProperties: false
    ServiceListResultsReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ServiceResult"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    ServiceListRulingsReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Ruling"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    ServiceListAuditReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/AuditEntry"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    ServiceFindPlayersRequest:
      type: object
      properties:
        query:
          type: string
          minLength: 1
          maxLength: 400
          description: An id, a handle, a mail address, or your backend's id for them
        by:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 100
          description: "For the audit log: who is doing this"
        why:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 500
          description: For the audit log. No player sees it
      required:
        - query
      additionalProperties: false
    ServiceBanPlayerRequest:
      type: object
      properties:
        reason:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 500
          description: The player is shown it. It is also the `why`, if there is no other
        seconds:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 315360000
          description: How long it lasts. By default, until it is lifted
        by:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 100
          description: "For the audit log: who is doing this"
        why:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 500
          description: For the audit log. No player sees it
      additionalProperties: false
    ServiceMutePlayerRequest:
      type: object
      properties:
        reason:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 500
          description: The player is shown it. It is also the `why`, if there is no other
        seconds:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 315360000
          description: How long it lasts. By default, until it is lifted
        by:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 100
          description: "For the audit log: who is doing this"
        why:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 500
          description: For the audit log. No player sees it
      additionalProperties: false
    ServiceResetNameRequest:
      type: object
      properties:
        handle:
          type: boolean
          description: Take their handle away too
        by:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 100
          description: "For the audit log: who is doing this"
        why:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 500
          description: For the audit log. No player sees it
      additionalProperties: false
    ServiceListReportsReply:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ChatReport"
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page. An earlier page may be short, or empty
      required:
        - items
        - nextCursor
    ServiceCloseReportRequest:
      type: object
      properties:
        by:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 100
          description: "For the audit log: who is doing this"
        why:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 500
          description: For the audit log. No player sees it
      additionalProperties: false
    ServiceRemoveMessageRequest:
      type: object
      properties:
        by:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 100
          description: "For the audit log: who is doing this"
        why:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 500
          description: For the audit log. No player sees it
      additionalProperties: false
    ServiceAbortMatchRequest:
      type: object
      properties:
        by:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 100
          description: "For the audit log: who is doing this"
        why:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 500
          description: For the audit log. No player sees it
      additionalProperties: false
    ServiceRetryMatchesRequest:
      type: object
      properties:
        matchIds:
          type: array
          items:
            type: string
          minItems: 1
          description: By default, every stalled match
        by:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 100
          description: "For the audit log: who is doing this"
        why:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 500
          description: For the audit log. No player sees it
      additionalProperties: false
    ServiceExtendMatchesRequest:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 2592000
        matchIds:
          type: array
          items:
            type: string
          minItems: 1
          description: By default, every match that has an open turn
        by:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 100
          description: "For the audit log: who is doing this"
        why:
          type:
            - string
            - "null"
          minLength: 1
          maxLength: 500
          description: For the audit log. No player sees it
      required:
        - seconds
      additionalProperties: false
  parameters: {}
paths:
  /health:
    get:
      operationId: getHealth
      tags:
        - Server
      summary: Check that the API answers
      description: A server with a data folder answers 503 while it cannot write, as on a full disk. Its reads go on.
      security: []
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GetHealthReply"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/server:
    get:
      operationId: getServer
      tags:
        - Server
      summary: Get this deployment's features, sign-in methods and limits
      security: []
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Server"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/players:
    post:
      operationId: createPlayer
      tags:
        - Players
      summary: Create a guest account
      description: A repeat with the same Idempotency-Key gives the same player, with a fresh token.
      security: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              name: Ada
            schema:
              $ref: "#/components/schemas/CreatePlayerRequest"
      responses:
        "201":
          description: Created
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedIn"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated.account-deleted"
        "403":
          $ref: "#/components/responses/guests-off.banned"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    get:
      operationId: findPlayer
      tags:
        - Players
      summary: Find the player who has a handle
      description: It takes a whole handle. There is no search by part of one, and no list of players.
      security: []
      parameters:
        - schema:
            type: string
            maxLength: 100
            description: 3 to 20 letters, digits and underscores. Case, underscores and look-alikes such as 0 and O do not count
          required: true
          description: 3 to 20 letters, digits and underscores. Case, underscores and look-alikes such as 0 and O do not count
          name: handle
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
        "404":
          $ref: "#/components/responses/player-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me:
    get:
      operationId: getMe
      tags:
        - Players
      summary: Get your account
      security:
        - token: []
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    patch:
      operationId: updateMe
      tags:
        - Players
      summary: Change your name, handle, time zone or locale
      description: Fields left out stay as they are. Mail and pushes follow your time zone and your locale. Null clears a handle, a time zone or a locale.
      security:
        - token: []
      requestBody:
        required: false
        content:
          application/json:
            example:
              name: Ada L.
              handle: ada
              timeZone: Europe/London
              locale: en-GB
            schema:
              $ref: "#/components/schemas/UpdateMeRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/muted.banned.fresh-sign-in-required"
        "409":
          $ref: "#/components/responses/handle-taken"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: deleteMe
      tags:
        - Players
      summary: Delete your account
      description: You resign your matches and leave your lobbies. Your name, sessions, channels, chat and ratings are erased, and your seats show nulls. It cannot be undone. A banned player may do it too, and stays banned.
      security:
        - token: []
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/vacation:
    put:
      operationId: startVacation
      tags:
        - Players
      summary: Go on vacation now, or change when you are back
      description: Matches with `vacations` wait for you, and then give you a full turn. You have 30 days in any year.
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            example:
              until: 2027-01-02T09:00:00Z
            schema:
              $ref: "#/components/schemas/StartVacationRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Vacation"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "409":
          $ref: "#/components/responses/vacation-limit"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: endVacation
      tags:
        - Players
      summary: Come back early, and keep the time that you did not use
      security:
        - token: []
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/sessions:
    post:
      operationId: createSession
      tags:
        - Players
      summary: Sign in
      description: "Send exactly one proof. A link code works once, so send an Idempotency-Key: a repeat with the same key gives the same player, with a fresh token."
      security: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              linkCode: 7GK2M-Q9XWD
            schema:
              $ref: "#/components/schemas/CreateSessionRequest"
      responses:
        "201":
          description: Created
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedIn"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated.invalid-link-code.invalid-email-code.invalid-id-token.stale-sign-in.account-deleted"
        "403":
          $ref: "#/components/responses/banned"
        "409":
          $ref: "#/components/responses/oidc-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/provider-unavailable.unavailable.unknown-version"
  /v1/me/link-codes:
    post:
      operationId: createLinkCode
      tags:
        - Players
      summary: Make a code that signs you in on another device
      description: It works once, within 10 minutes, as the linkCode of POST /v1/sessions.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      responses:
        "201":
          description: Created
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LinkCode"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/sessions:
    get:
      operationId: listSessions
      tags:
        - Players
      summary: List your sessions, one for each token
      security:
        - token: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSessionsReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: revokeOtherSessions
      tags:
        - Players
      summary: Revoke every session but this one, and the codes and mailed links made so far
      description: A revoked token stops working within 5 seconds.
      security:
        - token: []
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/sessions/{id}:
    delete:
      operationId: revokeSession
      tags:
        - Players
      summary: Revoke one session
      description: A revoked token stops working within 5 seconds. Revoking it again changes nothing. A guest who revokes their last session cannot sign in again.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            description: The id of a session, or `current` to sign out
          required: true
          description: The id of a session, or `current` to sign out
          name: id
          in: path
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/fresh-sign-in-required.banned"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/lockdown:
    get:
      operationId: previewLockdown
      tags:
        - Players
      summary: See what a lockdown from this session would end
      security:
        - token: []
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Lockdown"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    post:
      operationId: lockDown
      tags:
        - Players
      summary: Shut a lost device out for good
      description: It revokes every other session, code and mailed link, and ends each channel and added identity that this session neither added nor signed in by. This session then lasts until it is revoked, and an ID token needs a fresh sign-in at its provider. A revoked token stops working within 5 seconds.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/LockDownRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Lockdown"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/identities:
    post:
      operationId: addIdentity
      tags:
        - Players
      summary: Let a provider's identity sign in to this account
      description: The account keeps its name, matches, ratings and sessions.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              idToken: eyJhbGciOiJSUzI1NiJ9.e30.c2ln
            schema:
              $ref: "#/components/schemas/AddIdentityRequest"
      responses:
        "201":
          description: Created
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Identity"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-id-token.unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "409":
          $ref: "#/components/responses/identity-taken.oidc-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/provider-unavailable.unavailable.unknown-version"
    get:
      operationId: listIdentities
      tags:
        - Players
      summary: List the identities that sign in to this account
      security:
        - token: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListIdentitiesReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/identities/{id}:
    delete:
      operationId: deleteIdentity
      tags:
        - Players
      summary: Stop an identity from signing in to this account
      description: The other sessions that it opened are revoked. If it was the last, this session lasts until it is revoked. Deleting again changes nothing.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            pattern: ^[\w-]{22}$
          required: true
          name: id
          in: path
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "409":
          $ref: "#/components/responses/identity-required"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/players/{id}:
    get:
      operationId: getPlayer
      tags:
        - Players
      summary: Get a player's name, ratings and reliability
      security: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
        "404":
          $ref: "#/components/responses/player-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/players/{id}/rating-history:
    get:
      operationId: getRatingHistory
      tags:
        - Players
      summary: Get a player's ratings over time
      description: Each point is the rating after a match. The older points of a long history are thinned out.
      security: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GetRatingHistoryReply"
        "404":
          $ref: "#/components/responses/player-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/players/{id}/matches:
    get:
      operationId: listPlayerMatches
      tags:
        - Players
      summary: List a player's last 10 public matches that have finished
      description: Each is a summary, so `state` and `lastTurn` are null.
      security:
        - {}
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListPlayerMatchesReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned"
        "404":
          $ref: "#/components/responses/player-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/opponents:
    get:
      operationId: listOpponents
      tags:
        - Players
      summary: List the people whom you have played lately, newest first
      description: Those of an anonymous match count once it has finished.
      security:
        - token: []
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListOpponentsReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/opponents/{id}:
    get:
      operationId: getScore
      tags:
        - Players
      summary: Get the score between you and another player
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Score"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned"
        "404":
          $ref: "#/components/responses/player-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/games:
    get:
      operationId: listGames
      tags:
        - Games
      summary: List the games
      security: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListGamesReply"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/games/{id}:
    get:
      operationId: getGame
      tags:
        - Games
      summary: Get a game, with the schemas of its options, move, view and events
      security: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 1
            description: A match's, which may be older. By default, the newest
          required: false
          description: A match's, which may be older. By default, the newest
          name: rulesVersion
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "404":
          $ref: "#/components/responses/game-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches:
    post:
      operationId: createMatch
      tags:
        - Lobby
      summary: Create a match
      description: You take seat 0, unless you are its game master. The match starts when it is full, and an anonymous one then shuffles its seats.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              game: battle-royale
              seats: 4
              bots: 2
              turnSeconds: 60
            schema:
              $ref: "#/components/schemas/NewMatch"
      responses:
        "201":
          description: Created
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/muted.banned"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/too-many-matches.rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    get:
      operationId: listLobby
      tags:
        - Lobby
      summary: List the public matches that have a free seat, or are in play, newest first
      security:
        - {}
        - token: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
        - schema:
            type: string
          required: false
          name: game
          in: query
        - schema:
            type: string
            enum:
              - waiting
              - active
              - vacant
            description: By default `waiting`. `active` includes paused matches, and `vacant` is those of them with a seat on offer
          required: false
          description: By default `waiting`. `active` includes paused matches, and `vacant` is those of them with a seat on offer
          name: status
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListLobbyReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/join-codes/{code}:
    get:
      operationId: getJoinCode
      tags:
        - Lobby
      summary: Find the lobby that has a join code
      description: Read the match or join it with the `inviteCode`. Wrong codes have a rate limit.
      security: []
      parameters:
        - schema:
            type: string
            maxLength: 100
            description: Case, spaces and dashes do not count
          required: true
          description: Case, spaces and dashes do not count
          name: code
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JoinCode"
        "404":
          $ref: "#/components/responses/join-code-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/join:
    post:
      operationId: joinMatch
      tags:
        - Lobby
      summary: Take a seat
      description: In a match that has started, you take a vacant seat as its substitute. Joining again changes nothing, unless it brings another entry, which replaces yours until the start.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/JoinMatchRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/invite-required.kicked.reliability-too-low.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/player-blocked.match-full.match-started.match-over.match-stalled.turn-held.seat-held.game-master"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/too-many-matches.rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/entry:
    delete:
      operationId: withdrawEntry
      tags:
        - Lobby
      summary: Take back your entry before the start
      description: You keep your seat, and bring nothing. If you have no entry, nothing changes.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-started.match-over"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/leave:
    post:
      operationId: leaveMatch
      tags:
        - Lobby
      summary: Give up your seat before the start
      description: Later seats move up. If the host leaves, the next player is host; the last to leave cancels the match, as does a game master.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/invite-required.kicked.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-started"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/kick:
    post:
      operationId: kickPlayer
      tags:
        - Lobby
      summary: Remove a player before the start
      description: They cannot join again, and the match gets a new invite code and join code in place of those that they know. It also works on someone who has just left. They are named by the id that the match shows, since seats may change while the request travels.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              playerId: Zq3n0cW1t8kVbJ5yHd7RxA
            schema:
              $ref: "#/components/schemas/KickPlayerRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-host.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-started.match-over"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/start:
    post:
      operationId: startMatch
      tags:
        - Lobby
      summary: Start before every seat is taken
      description: The empty seats go, so `seats` shrinks.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-host.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/too-few-players.match-over"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/cancel:
    post:
      operationId: cancelMatch
      tags:
        - Lobby
      summary: Cancel a match before the start
      description: One that started with empty seats can be cancelled until the last of them is taken.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-host.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-started"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}:
    get:
      operationId: getMatch
      tags:
        - Matches
      summary: Get a match, as you may see it
      description: With `wait`, the request is held until turn `afterTurn` (by default, the current one) has resolved or the status changes. With `wait` and `If-None-Match` but no `afterTurn`, it is held until anything you see changes. A server may answer early with no news; it then sends `Retry-After`.
      security:
        - {}
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            maxLength: 100
            description: Needed for a private match in which you have no seat
          required: false
          description: Needed for a private match in which you have no seat
          name: inviteCode
          in: query
        - schema:
            type: integer
            minimum: 0
            maximum: 60
            default: 0
            description: Seconds. A request is held for 25 at most
          required: false
          description: Seconds. A request is held for 25 at most
          name: wait
          in: query
        - schema:
            type: integer
            minimum: 0
          required: false
          name: afterTurn
          in: query
        - schema:
            type: boolean
            description: True if nobody is looking, as in a hidden tab. Otherwise the player has seen the turn, and may be spared its mail. By default, true with `wait`
          required: false
          description: True if nobody is looking, as in a hidden tab. Otherwise the player has seen the turn, and may be spared its mail. By default, true with `wait`
          name: background
          in: query
        - schema:
            type: string
          required: false
          name: If-None-Match
          in: header
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
            ETag:
              $ref: "#/components/headers/ETag"
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "304":
          description: Nothing that you see has changed
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
            ETag:
              $ref: "#/components/headers/ETag"
            Retry-After:
              $ref: "#/components/headers/Retry-After"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/invite-required.kicked.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/resign:
    post:
      operationId: resign
      tags:
        - Matches
      summary: Resign
      description: Your seat is removed when the turn resolves, before its moves, and the turn no longer waits for you.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/matches:
    get:
      operationId: listMyMatches
      tags:
        - Matches
      summary: List your matches
      security:
        - token: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
        - schema:
            type: boolean
            description: Only those that wait for your move
          required: false
          description: Only those that wait for your move
          name: awaiting
          in: query
        - schema:
            type: string
            enum:
              - newest
              - deadline
            default: newest
            description: With `deadline`, your soonest comes first, and those that have none last
          required: false
          description: With `deadline`, your soonest comes first, and those that have none last
          name: order
          in: query
        - schema:
            $ref: "#/components/schemas/StatusFilter"
          required: false
          description: "`open` is any but `finished` and `cancelled`"
          name: status
          in: query
        - schema:
            type: string
          required: false
          name: game
          in: query
        - schema:
            type: string
            description: The id of a player who has a seat too. An anonymous match counts once it has finished
          required: false
          description: The id of a player who has a seat too. An anonymous match counts once it has finished
          name: opponent
          in: query
        - schema:
            type: boolean
            description: Makes `state` and `lastTurn` null
          required: false
          description: Makes `state` and `lastTurn` null
          name: summary
          in: query
        - schema:
            type: string
          required: false
          name: If-None-Match
          in: header
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
            ETag:
              $ref: "#/components/headers/ETag"
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListMyMatchesReply"
        "304":
          description: Nothing that you see has changed
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
            ETag:
              $ref: "#/components/headers/ETag"
            Retry-After:
              $ref: "#/components/headers/Retry-After"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned"
        "404":
          $ref: "#/components/responses/player-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/legal-moves:
    get:
      operationId: listLegalMoves
      tags:
        - Moves
      summary: List the moves that you may make now
      description: Empty when you have none to make. A cursor is good for one turn. A game whose `listsMoves` is false answers `moves-unlisted`.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 200
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListLegalMovesReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/moves-unlisted"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/turns/{n}/move:
    put:
      operationId: submitMove
      tags:
        - Moves
      summary: Seal or replace your move
      description: A 200 means that the move is stored, and counts unless you replace or withdraw it. After the turn has closed, the very move that was counted still gets 200, so a retry after a lost reply is safe.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            description: The turn
          required: true
          description: The turn
          name: n
          in: path
      requestBody:
        required: true
        content:
          application/json:
            example:
              move:
                type: attack
                target: 1
              revision: 1
            schema:
              $ref: "#/components/schemas/SubmitMoveRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Receipt"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing.nothing-to-decide.turn-closed.turn-not-open.stale-revision"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/illegal-move.invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: withdrawMove
      tags:
        - Moves
      summary: Withdraw your move
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            description: The turn
          required: true
          description: The turn
          name: n
          in: path
        - schema:
            type: integer
            minimum: 0
            description: Raise it with each edit, so that a delayed retry cannot undo a newer one. By default, the time of arrival in milliseconds
            format: int64
          required: false
          description: Raise it with each edit, so that a delayed retry cannot undo a newer one. By default, the time of arrival in milliseconds
          name: revision
          in: query
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing.nothing-to-decide.turn-closed.turn-not-open.stale-revision"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/turns:
    get:
      operationId: listTurns
      tags:
        - History
      summary: List the resolved turns, from 0, the set-up
      security:
        - {}
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
        - schema:
            type: string
            maxLength: 100
            description: Needed for a private match in which you have no seat
          required: false
          description: Needed for a private match in which you have no seat
          name: inviteCode
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListTurnsReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/invite-required.kicked.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/turns/{n}:
    get:
      operationId: getTurn
      tags:
        - History
      summary: Get a resolved turn
      security:
        - {}
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            description: The turn
          required: true
          description: The turn
          name: n
          in: path
        - schema:
            type: string
            maxLength: 100
            description: Needed for a private match in which you have no seat
          required: false
          description: Needed for a private match in which you have no seat
          name: inviteCode
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Turn"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/invite-required.kicked.banned"
        "404":
          $ref: "#/components/responses/match-not-found.turn-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/replay:
    get:
      operationId: getReplay
      tags:
        - History
      summary: Get the replay of a finished match
      description: "One JSON file with the seed and every move and event, which `turnseal verify` checks offline. On AWS one reply cannot hold the longest: ask for `fromTurn=0`, and join the `turns` of each page until `nextTurn` is null."
      security:
        - {}
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            maxLength: 100
            description: Needed for a private match in which you have no seat
          required: false
          description: Needed for a private match in which you have no seat
          name: inviteCode
          in: query
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
          required: false
          name: fromTurn
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Replay"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/invite-required.kicked.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-finished.reply-too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/story:
    get:
      operationId: listStory
      tags:
        - History
      summary: List the resolved turns in the game's own words
      description: "Each turn is told as you saw it. A sentence holds seats, not names: fill those in from `players`."
      security:
        - {}
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
        - schema:
            type: string
            maxLength: 100
            description: Needed for a private match in which you have no seat
          required: false
          description: Needed for a private match in which you have no seat
          name: inviteCode
          in: query
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            default: 0
          required: false
          name: fromTurn
          in: query
        - schema:
            type: boolean
            description: True tells a finished match as its replay shows it, with nothing hidden
          required: false
          description: True tells a finished match as its replay shows it, with nothing hidden
          name: replay
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListStoryReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/invite-required.kicked.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-finished"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/turns/{n}/report:
    get:
      operationId: getReport
      tags:
        - History
      summary: Get the game's report of a resolved turn, as text
      description: It tells what you saw of the turn, with the names that `players` shows you now.
      security:
        - {}
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            description: The turn
          required: true
          description: The turn
          name: n
          in: path
        - schema:
            type: string
            maxLength: 100
            description: Needed for a private match in which you have no seat
          required: false
          description: Needed for a private match in which you have no seat
          name: inviteCode
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TurnReport"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/invite-required.kicked.banned"
        "404":
          $ref: "#/components/responses/match-not-found.turn-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/prompt:
    get:
      operationId: getPrompt
      tags:
        - Moves
      summary: Get what this turn asks of you, in the game's own words
      description: Empty when you have no move to make, or the game has no such words.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Prompt"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/votes/pause:
    put:
      operationId: votePause
      tags:
        - Votes
      summary: Vote to pause
      description: It passes with more than half of the voters. A paused match takes moves, and resumes by itself at `pausedUntil`. A vote lapses when its turn ends.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed.pause-limit"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: retractPause
      tags:
        - Votes
      summary: Take back your vote to pause
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/votes/resume:
    put:
      operationId: voteResume
      tags:
        - Votes
      summary: Vote to resume
      description: It passes with more than half of the voters. The turn gets back the time that it had left. A vote lapses when its turn ends.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: retractResume
      tags:
        - Votes
      summary: Take back your vote to resume
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/votes/extend:
    put:
      operationId: voteExtend
      tags:
        - Votes
      summary: Vote to extend this turn
      description: It passes with more than half of the voters, by the least that any of its voters asked for.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: true
        content:
          application/json:
            example:
              seconds: 3600
              deadline: 2027-01-02T03:04:05.678Z
            schema:
              $ref: "#/components/schemas/VoteExtendRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed.match-paused.stale-deadline.extension-limit"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: retractExtend
      tags:
        - Votes
      summary: Take back your vote to extend
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/votes/draw:
    put:
      operationId: voteDraw
      tags:
        - Votes
      summary: Vote for a draw
      description: It passes with all of the voters, who must be two or more. No sealed move is played. A vote lapses when its turn ends.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed.no-agreed-draw.draw-needs-two"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: retractDraw
      tags:
        - Votes
      summary: Take back your vote to draw
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/vacancy:
    put:
      operationId: offerSeat
      tags:
        - Campaigns
      summary: Offer your seat to a substitute
      description: It is yours until someone takes it, and you are a spectator from then on. Your next move takes the offer back, unless its turn is secret.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing.seat-just-taken"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: keepSeat
      tags:
        - Campaigns
      summary: Take back the offer of your seat
      description: It also ends an offer that missed turns or a ruling made. If there is none, nothing changes.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.not-playing"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/rulings:
    post:
      operationId: makeRuling
      tags:
        - Campaigns
      summary: Make a ruling, as the game master
      description: It takes effect at once, except that an amendment is applied after the open turn's moves. Send an Idempotency-Key, so that a retry does not rule twice.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              type: extend
              seconds: 86400
              note: A day more, for the holiday.
            schema:
              $ref: "#/components/schemas/NewRuling"
      responses:
        "201":
          description: Created
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-game-master.muted.banned.fresh-sign-in-required"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.no-amendments.nothing-to-rule.ruling-limit"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    get:
      operationId: listRulings
      tags:
        - Campaigns
      summary: List the game master's rulings, oldest first
      security:
        - {}
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
        - schema:
            type: string
            maxLength: 100
            description: Needed for a private match in which you have no seat
          required: false
          description: Needed for a private match in which you have no seat
          name: inviteCode
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListRulingsReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/invite-required.kicked.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/rematch:
    post:
      operationId: rematch
      tags:
        - Lobby
      summary: Ask for a rematch, or accept one
      description: Everyone who asks gets a seat in the same new match, which has the same settings and starts when it is full. The old match shows it to the others as `rematchId`. Entries do not carry over.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/RematchRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.kicked.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/player-blocked.match-not-finished.match-full.match-started.match-over"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/too-many-matches.rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/rematches:
    get:
      operationId: listRematchOffers
      tags:
        - Lobby
      summary: List the rematches that wait for you to join
      description: Each is a lobby, newest first. Its `players` are those who have asked. Join it as any other match.
      security:
        - token: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListRematchOffersReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/blocks:
    get:
      operationId: listBlocks
      tags:
        - Chat
      summary: List the players whom you have blocked
      security:
        - token: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListBlocksReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/blocks/{playerId}:
    put:
      operationId: blockPlayer
      tags:
        - Chat
      summary: Hide a player's messages from you, and keep the two of you out of each other's lobbies
      description: They are not told. Blocking them again changes nothing. In an anonymous match only a block of their alias counts, and it counts nowhere else.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            pattern: ^[\w-]{22}$
          required: true
          name: playerId
          in: path
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "404":
          $ref: "#/components/responses/player-not-found"
        "409":
          $ref: "#/components/responses/too-many-blocks"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: unblockPlayer
      tags:
        - Chat
      summary: Lift a block
      security:
        - token: []
      parameters:
        - schema:
            type: string
            pattern: ^[\w-]{22}$
          required: true
          name: playerId
          in: path
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/quick-match:
    post:
      operationId: quickMatch
      tags:
        - Lobby
      summary: Take a seat with others who ask for the same game
      description: "Answers at once, with a match that may still be waiting: watch it, or leave it. Asking again while it waits gives the same match, unless you send `another`. Bots come when the first wait ends among those who are still there. A rated match pairs similar ratings first. Its lobby may later be cancelled with `movedTo`, which names the match in which you then have a seat."
      security:
        - token: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              game: battle-royale
              seats: 4
              botsAfterSeconds: 20
            schema:
              $ref: "#/components/schemas/QuickMatch"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned"
        "409":
          $ref: "#/components/responses/too-many-searches"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/too-many-matches.rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/invitations:
    post:
      operationId: inviteByMail
      tags:
        - Lobby
      summary: Invite a player by id, or anyone by mail, and hold a seat for them
      description: Send `playerId` or `address`. A player or the game master may invite, to a lobby or to a vacant seat. A player gets the notice `match.invited`. A mail's link signs its reader in to play, with a new account if the address has none. The answer does not show whether they have blocked you, nor whether an address has an account or has unsubscribed. Inviting someone again gives the same invitation.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              playerId: Zq3n0cW1t8kVbJ5yHd7RxA
            schema:
              $ref: "#/components/schemas/InviteByMailRequest"
      responses:
        "202":
          description: Accepted
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Invitation"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/muted.not-seated.banned.fresh-sign-in-required"
        "404":
          $ref: "#/components/responses/match-not-found.player-not-found"
        "409":
          $ref: "#/components/responses/mail-off.not-playing.player-blocked.already-joined.match-full.match-started.match-over"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    get:
      operationId: listInvitations
      tags:
        - Lobby
      summary: List a match's invitations that are not answered yet, oldest first
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListInvitationsReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned.fresh-sign-in-required"
        "404":
          $ref: "#/components/responses/match-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/invitations/{invitationId}:
    delete:
      operationId: withdrawInvitation
      tags:
        - Lobby
      summary: Withdraw an invitation, and free its seat
      description: The host or its sender may. If it has ended already, nothing changes.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
          required: true
          name: invitationId
          in: path
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.not-host.banned.fresh-sign-in-required"
        "404":
          $ref: "#/components/responses/match-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/decline:
    post:
      operationId: declineInvitation
      tags:
        - Lobby
      summary: Decline an invitation, which frees its seat and tells the host
      description: If you have none, nothing changes. The code of a mailed invitation declines it with no token.
      security:
        - {}
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/DeclineInvitationRequest"
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/already-joined"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/invitations:
    get:
      operationId: listMyInvitations
      tags:
        - Lobby
      summary: List the invitations that wait for your answer, newest first
      description: Join the match to accept one. You need no invite code.
      security:
        - token: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListMyInvitationsReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/chat:
    post:
      operationId: sendChat
      tags:
        - Chat
      summary: Send a message to all the players of a match, to a room, or to one seat
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              text: Truce until turn 5?
              to: 1
            schema:
              $ref: "#/components/schemas/SendChatRequest"
      responses:
        "201":
          description: Created
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChatMessage"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.may-not-talk.muted.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "409":
          $ref: "#/components/responses/match-not-started.match-over"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    get:
      operationId: listChat
      tags:
        - Chat
      summary: List the messages that you may read
      description: To poll, pass as `after` the id of the newest message that this route has given you. No message ever appears before one that you have already read, so none is missed.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
        - schema:
            type: string
            maxLength: 100
            description: "A message's id: only those sent after it"
          required: false
          description: "A message's id: only those sent after it"
          name: after
          in: query
        - schema:
            type: string
            enum:
              - oldest
              - newest
            default: oldest
            description: Which come first
          required: false
          description: Which come first
          name: order
          in: query
        - schema:
            type: boolean
            description: With `false`, only the main room and whispers. By default, every room that you may read
          required: false
          description: With `false`, only the main room and whispers. By default, every room that you may read
          name: rooms
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListChatReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/matches/{id}/chat/{messageId}/report:
    post:
      operationId: reportChat
      tags:
        - Chat
      summary: Report a message to the operator
      description: Its author is not told. Reporting it again changes nothing.
      security:
        - token: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
          required: true
          name: messageId
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example:
              reason: Insults
            schema:
              $ref: "#/components/schemas/ReportChatRequest"
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/not-seated.banned"
        "404":
          $ref: "#/components/responses/match-not-found.message-not-found"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/games/{id}/leaderboard:
    get:
      operationId: getLeaderboard
      tags:
        - Games
      summary: List a game's rated players, best first
      security: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GetLeaderboardReply"
        "404":
          $ref: "#/components/responses/game-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/channels:
    post:
      operationId: addChannel
      tags:
        - Notifications
      summary: Be told of your matches by webhook, by mail or on a device
      description: "Webhooks with the same URL share one call, which is signed with the secret of each. An address is mailed a link that confirms it. Adding it again sends another, unless it is active. A device ends with this session, and leaves any other account: add it again after each sign-in. An address or a device that is added again without `notices` keeps its choice."
      security:
        - token: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              type: email
              address: ada@example.com
            schema:
              $ref: "#/components/schemas/NewChannel"
      responses:
        "201":
          description: Created
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Channel"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "409":
          $ref: "#/components/responses/mail-off.push-off.too-many-channels"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    get:
      operationId: listChannels
      tags:
        - Notifications
      summary: List your channels, oldest first
      security:
        - token: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListChannelsReply"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/addresses:
    post:
      operationId: adoptAddress
      tags:
        - Notifications
      summary: Add the address that an invitation went to
      description: An invitation may have been forwarded, so the address is mailed a link that confirms it.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              emailCode: Zq3n0cW1t8kVbJ5yHd7RxApL4uE9sYw2NfK6gTz0aMhQ
            schema:
              $ref: "#/components/schemas/AdoptAddressRequest"
      responses:
        "201":
          description: Created
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Channel"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-email-code.unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "409":
          $ref: "#/components/responses/mail-off.too-many-channels"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/channels/{id}:
    patch:
      operationId: updateChannel
      tags:
        - Notifications
      summary: Choose which notices a channel gets
      description: Mail about your account, and receipts for your replies, are always sent.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            pattern: ^[\w-]{22}$
          required: true
          name: id
          in: path
      requestBody:
        required: false
        content:
          application/json:
            example:
              notices:
                - turn.reminder
                - match.finished
            schema:
              $ref: "#/components/schemas/UpdateChannelRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Channel"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "404":
          $ref: "#/components/responses/channel-not-found"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: deleteChannel
      tags:
        - Notifications
      summary: Delete a channel
      description: Every link that was mailed to a deleted address stops working, and the play-only sessions that those opened are revoked. Deleting again changes nothing.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            pattern: ^[\w-]{22}$
          required: true
          name: id
          in: path
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/channels/{id}/secret:
    post:
      operationId: rotateWebhookSecret
      tags:
        - Notifications
      summary: Give a webhook a new secret
      description: For a day, each call is signed with both the new secret and the one before it.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            pattern: ^[\w-]{22}$
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Channel"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "404":
          $ref: "#/components/responses/webhook-not-found"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/channels/{id}/resume:
    post:
      operationId: resumeWebhook
      tags:
        - Notifications
      summary: Turn a webhook back on
      description: For a webhook that is `gone`. It keeps its secret. Notices from the time when it was off are not sent.
      security:
        - token: []
      parameters:
        - schema:
            type: string
            pattern: ^[\w-]{22}$
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Channel"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "404":
          $ref: "#/components/responses/webhook-not-found"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/email-codes:
    post:
      operationId: requestEmailCode
      tags:
        - Notifications
      summary: Ask for a sign-in link by mail
      description: Only a confirmed address is sent one, but the answer is the same for all. The link holds an emailCode for POST /v1/sessions.
      security: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              address: ada@example.com
            schema:
              $ref: "#/components/schemas/RequestEmailCodeRequest"
      responses:
        "202":
          description: Accepted
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MailRequest"
        "400":
          $ref: "#/components/responses/not-json"
        "409":
          $ref: "#/components/responses/mail-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/email-codes/preview:
    post:
      operationId: previewEmailCode
      tags:
        - Notifications
      summary: See what the code of a mailed link would do
      description: It changes nothing, so a client can ask its player before it signs in or makes an account.
      security: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              emailCode: Zq3n0cW1t8kVbJ5yHd7RxApL4uE9sYw2NfK6gTz0aMhQ
            schema:
              $ref: "#/components/schemas/PreviewEmailCodeRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EmailCodePreview"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-email-code"
        "403":
          $ref: "#/components/responses/banned"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/unsubscribe/{token}:
    get:
      operationId: getUnsubscribePage
      tags:
        - Notifications
      summary: Show a page with an unsubscribe button
      description: It changes nothing, since mail scanners open links.
      security: []
      parameters:
        - schema:
            type: string
            description: From the List-Unsubscribe header or the foot of a mail
          required: true
          description: From the List-Unsubscribe header or the foot of a mail
          name: token
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            text/html:
              schema:
                type: string
        "404":
          $ref: "#/components/responses/mailbox-not-found"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    post:
      operationId: unsubscribe
      tags:
        - Notifications
      summary: Stop invitations and mail about matches to an address
      description: One-click unsubscribe, as RFC 8058 has it. The body is ignored.
      security: []
      parameters:
        - schema:
            type: string
            description: From the List-Unsubscribe header or the foot of a mail
          required: true
          description: From the List-Unsubscribe header or the foot of a mail
          name: token
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            text/html:
              schema:
                type: string
        "404":
          $ref: "#/components/responses/mailbox-not-found"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/sessions:
    post:
      operationId: serviceCreateSession
      tags:
        - Service
      summary: Sign in a user of your own
      description: Their account is made on first use, and only then takes this name. The token ends after 30 days without use.
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              externalId: steam:76561197960287930
              name: Ada
            schema:
              $ref: "#/components/schemas/ServiceCreateSessionRequest"
      responses:
        "201":
          description: Created
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedIn"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/account-deleted.invalid-service-key"
        "403":
          $ref: "#/components/responses/banned"
        "404":
          $ref: "#/components/responses/service-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/matches:
    post:
      operationId: serviceCreateMatch
      tags:
        - Service
      summary: Create a match, and seat these players in it
      description: It starts if it is full, and has no host.
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              game: battle-royale
              players:
                - playerId: Zq3n0cW1t8kVbJ5yHd7RxA
              bots: 1
              metadata:
                round: 1
            schema:
              $ref: "#/components/schemas/NewServiceMatch"
      responses:
        "201":
          description: Created
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ServiceMatch"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/service-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/matches/{id}:
    get:
      operationId: serviceGetMatch
      tags:
        - Service
      summary: Get any match, private or not, as a spectator sees it
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ServiceMatch"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/match-not-found.service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/results:
    get:
      operationId: serviceListResults
      tags:
        - Service
      summary: Follow the ends of the matches that you made
      description: "Oldest first, each once. None ever appears before one that you have read. Keep the last `nextCursor` that was not null, and ask from it again later: it is null only on an empty page."
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ServiceListResultsReply"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/matches/{id}/rulings:
    post:
      operationId: serviceMakeRuling
      tags:
        - Service
      summary: Make a ruling in a match that you made, as its game master
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              type: vacate
              seat: 1
              note: This player has left the league.
            schema:
              $ref: "#/components/schemas/NewRuling"
      responses:
        "201":
          description: Created
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Ruling"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "403":
          $ref: "#/components/responses/not-game-master"
        "404":
          $ref: "#/components/responses/match-not-found.service-off"
        "409":
          $ref: "#/components/responses/match-not-started.match-over.match-stalled.turn-held.no-amendments.nothing-to-rule.ruling-limit"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    get:
      operationId: serviceListRulings
      tags:
        - Service
      summary: List the rulings of any match, oldest first
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ServiceListRulingsReply"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/match-not-found.service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/attention:
    get:
      operationId: serviceGetAttention
      tags:
        - Service
      summary: "List what needs attention: stalled and overdue matches, open reports and failing deliveries"
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            default: 100
            description: The most stalled matches, and overdue ones, to list
          required: false
          description: The most stalled matches, and overdue ones, to list
          name: limit
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Attention"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/figures:
    get:
      operationId: serviceGetFigures
      tags:
        - Service
      summary: Get the matches, players, turns and missed turns of each game, by day
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 366
            default: 30
          required: false
          name: days
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DailyFigures"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/audit:
    get:
      operationId: serviceListAudit
      tags:
        - Service
      summary: List what the staff have done, newest first
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
        - schema:
            type: string
            maxLength: 100
          required: false
          name: playerId
          in: query
        - schema:
            type: string
            maxLength: 100
            description: Without `playerId`, it leaves out what was done to a message or its author
          required: false
          description: Without `playerId`, it leaves out what was done to a message or its author
          name: matchId
          in: query
        - schema:
            type: boolean
            description: Also list who looked at a player, a report or a move
          required: false
          description: Also list who looked at a player, a report or a move
          name: lookups
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ServiceListAuditReply"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/rules-check:
    get:
      operationId: serviceCheckRules
      tags:
        - Service
      summary: Play recent stored turns again with this server's rules, and list any that differ
      description: It only reads, and stops after 15 seconds.
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            default: 10
            description: How many of each match's latest turns to play again
          required: false
          description: How many of each match's latest turns to play again
          name: turns
          in: query
        - schema:
            type: integer
            minimum: 1
            default: 500
            description: The most matches to check
          required: false
          description: The most matches to check
          name: matches
          in: query
        - schema:
            type: boolean
            description: Every turn of every match. Only for `turnseal admin`
          required: false
          description: Every turn of every match. Only for `turnseal admin`
          name: all
          in: query
        - schema:
            type: integer
            minimum: 1
            description: Only what was played in this time
          required: false
          description: Only what was played in this time
          name: sinceSeconds
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RulesReport"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/player-searches:
    post:
      operationId: serviceFindPlayers
      tags:
        - Service
      summary: Find a player by id, handle, mail address or your backend's id
      description: It is a POST so that no address is in a URL.
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              query: ada@example.com
            schema:
              $ref: "#/components/schemas/ServiceFindPlayersRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FoundPlayers"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/service-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/players/{id}:
    get:
      operationId: serviceGetPlayer
      tags:
        - Service
      summary: Get a player's account, channels and matches, and the reports about them
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type:
              - string
              - "null"
            minLength: 1
            maxLength: 100
            description: "For the audit log: who is doing this"
          required: false
          description: "For the audit log: who is doing this"
          name: by
          in: query
        - schema:
            type:
              - string
              - "null"
            minLength: 1
            maxLength: 500
            description: For the audit log. No player sees it
          required: false
          description: For the audit log. No player sees it
          name: why
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerFile"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/player-not-found.service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/players/{id}/ban:
    put:
      operationId: serviceBanPlayer
      tags:
        - Service
      summary: Ban a player, for a time or until it is lifted
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: false
        content:
          application/json:
            example:
              reason: Spam in chat
              seconds: 604800
            schema:
              $ref: "#/components/schemas/ServiceBanPlayerRequest"
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/player-not-found.service-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: serviceUnbanPlayer
      tags:
        - Service
      summary: Lift a ban
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type:
              - string
              - "null"
            minLength: 1
            maxLength: 100
            description: "For the audit log: who is doing this"
          required: false
          description: "For the audit log: who is doing this"
          name: by
          in: query
        - schema:
            type:
              - string
              - "null"
            minLength: 1
            maxLength: 500
            description: For the audit log. No player sees it
          required: false
          description: For the audit log. No player sees it
          name: why
          in: query
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/player-not-found.service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/players/{id}/mute:
    put:
      operationId: serviceMutePlayer
      tags:
        - Service
      summary: Stop a player from writing to others, for a time or until it is lifted
      description: It needs a `why`.
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: false
        content:
          application/json:
            example:
              reason: Insults
              seconds: 86400
              by: Support
            schema:
              $ref: "#/components/schemas/ServiceMutePlayerRequest"
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/player-not-found.service-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
    delete:
      operationId: serviceUnmutePlayer
      tags:
        - Service
      summary: Lift a mute
      description: It needs a `why`.
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type:
              - string
              - "null"
            minLength: 1
            maxLength: 100
            description: "For the audit log: who is doing this"
          required: false
          description: "For the audit log: who is doing this"
          name: by
          in: query
        - schema:
            type:
              - string
              - "null"
            minLength: 1
            maxLength: 500
            description: For the audit log. No player sees it
          required: false
          description: For the audit log. No player sees it
          name: why
          in: query
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/player-not-found.service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/players/{id}/reset-name:
    post:
      operationId: serviceResetName
      tags:
        - Service
      summary: Erase a player's name, and ask them for another
      description: It needs a `why`.
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example:
              why: An offensive name
            schema:
              $ref: "#/components/schemas/ServiceResetNameRequest"
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/player-not-found.service-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/reports:
    get:
      operationId: serviceListReports
      tags:
        - Service
      summary: List reported chat messages, newest first
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 50
          required: false
          name: limit
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
        - schema:
            type: string
            enum:
              - open
              - closed
            default: open
          required: false
          name: status
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ServiceListReportsReply"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/reports/{id}:
    get:
      operationId: serviceGetReport
      tags:
        - Service
      summary: Get a reported message, with the messages round it
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type:
              - string
              - "null"
            minLength: 1
            maxLength: 100
            description: "For the audit log: who is doing this"
          required: false
          description: "For the audit log: who is doing this"
          name: by
          in: query
        - schema:
            type:
              - string
              - "null"
            minLength: 1
            maxLength: 500
            description: For the audit log. No player sees it
          required: false
          description: For the audit log. No player sees it
          name: why
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReportCase"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/report-not-found.service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/reports/{id}/close:
    post:
      operationId: serviceCloseReport
      tags:
        - Service
      summary: Close every report of a message
      description: It needs a `why`.
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example:
              why: The author is muted for a day
            schema:
              $ref: "#/components/schemas/ServiceCloseReportRequest"
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/report-not-found.service-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/messages/{id}/remove:
    post:
      operationId: serviceRemoveMessage
      tags:
        - Service
      summary: Erase a chat message for good
      description: "`id` is the match's id, a dot and the message's id, as a report gives it. It needs a `why`."
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example:
              why: Insults
            schema:
              $ref: "#/components/schemas/ServiceRemoveMessageRequest"
      responses:
        "204":
          description: No Content
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/message-not-found.service-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/matches/{id}/inspection:
    get:
      operationId: serviceInspectMatch
      tags:
        - Service
      summary: See where a match stands, with none of its secrets
      description: It needs none of the match's rules, and resolves no turn.
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Inspection"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/match-not-found.service-off"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/matches/{id}/turns/{turn}/seats/{seat}:
    get:
      operationId: serviceTraceMove
      tags:
        - Service
      summary: See what happened to a seat's move in a turn
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: integer
            minimum: 1
            maximum: 1000000000
          required: true
          name: turn
          in: path
        - schema:
            type: integer
            minimum: 0
            maximum: 99
          required: true
          name: seat
          in: path
        - schema:
            type: boolean
            description: Trace a secret turn of an unfinished match, which shows whether the seat had a move
          required: false
          description: Trace a secret turn of an unfinished match, which shows whether the seat had a move
          name: reveal
          in: query
        - schema:
            type:
              - string
              - "null"
            minLength: 1
            maxLength: 100
            description: "For the audit log: who is doing this"
          required: false
          description: "For the audit log: who is doing this"
          name: by
          in: query
        - schema:
            type:
              - string
              - "null"
            minLength: 1
            maxLength: 500
            description: For the audit log. No player sees it
          required: false
          description: For the audit log. No player sees it
          name: why
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MoveTrace"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/match-not-found.service-off"
        "409":
          $ref: "#/components/responses/match-not-started"
        "422":
          $ref: "#/components/responses/invalid-request"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/matches/{id}/abort:
    post:
      operationId: serviceAbortMatch
      tags:
        - Service
      summary: End any match with no result
      description: Aborting it again changes nothing.
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example:
              why: The tournament was called off
            schema:
              $ref: "#/components/schemas/ServiceAbortMatchRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ServiceMatch"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/match-not-found.service-off"
        "409":
          $ref: "#/components/responses/match-over"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/retries:
    post:
      operationId: serviceRetryMatches
      tags:
        - Service
      summary: Resolve stuck turns now
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: false
        content:
          application/json:
            example:
              matchIds:
                - Zq3n0cW1t8kVbJ5yHd7RxA
              why: The rules are mended
            schema:
              $ref: "#/components/schemas/ServiceRetryMatchesRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Retried"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/service-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/service/extensions:
    post:
      operationId: serviceExtendMatches
      tags:
        - Service
      summary: Give open turns more time, counted from now where the deadline has passed
      description: "Paused matches are left alone. After a 503, see how the deadlines stand: a repeat adds the time again."
      security:
        - serviceKey: []
      parameters:
        - schema:
            type: string
            description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          required: false
          description: The same key and body give the same result for 24 hours. Without a token, it must be a random UUID
          name: Idempotency-Key
          in: header
      requestBody:
        required: true
        content:
          application/json:
            example:
              seconds: 7200
              why: The app was down for two hours
            schema:
              $ref: "#/components/schemas/ServiceExtendMatchesRequest"
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Extended"
        "400":
          $ref: "#/components/responses/not-json"
        "401":
          $ref: "#/components/responses/invalid-service-key"
        "404":
          $ref: "#/components/responses/service-off"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          $ref: "#/components/responses/invalid-request.idempotency-key-reused"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
  /v1/me/export:
    get:
      operationId: exportMe
      tags:
        - Players
      summary: Get everything that is stored about you
      description: "It has no token, no seed and nothing secret of anyone else's. A banned player may ask too. A long export is streamed, and one that breaks off is not valid JSON. On AWS one reply cannot hold the longest: ask for `paged=true`, and join the lists of each page until `nextCursor` is null."
      security:
        - token: []
      parameters:
        - schema:
            type: boolean
            description: Give only the first page. A `cursor` always gives a page
          required: false
          description: Give only the first page. A `cursor` always gives a page
          name: paged
          in: query
        - schema:
            type: string
            maxLength: 400
            description: The nextCursor of the page before
          required: false
          description: The nextCursor of the page before
          name: cursor
          in: query
      responses:
        "200":
          description: OK
          headers:
            Request-Id:
              $ref: "#/components/headers/Request-Id"
            Server-Time:
              $ref: "#/components/headers/Server-Time"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DataExport"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/banned.fresh-sign-in-required"
        "409":
          $ref: "#/components/responses/reply-too-large"
        "422":
          $ref: "#/components/responses/invalid-request"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/unavailable.unknown-version"
webhooks:
  notification:
    post:
      operationId: receiveNotification
      tags:
        - Notifications
      summary: What a player's webhook, and the deployment's, is sent
      description: It follows Standard Webhooks. Any other answer, a redirect too, is retried for about four days.
      security: []
      parameters:
        - schema:
            type: string
            description: The same on every attempt
          required: true
          description: The same on every attempt
          name: webhook-id
          in: header
        - schema:
            type: string
            description: Of this attempt, in seconds since 1970
          required: true
          description: Of this attempt, in seconds since 1970
          name: webhook-timestamp
          in: header
        - schema:
            type: string
          required: true
          name: webhook-signature
          in: header
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Notification"
      responses:
        "410":
          description: Turns the channel off
        2XX:
          description: Taken
