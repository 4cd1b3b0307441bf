// Generated from openapi.yaml by `npm run openapi`. Do not edit.
export interface paths {
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check that the API answers
         * @description A server with a data folder answers 503 while it cannot write, as on a full disk. Its reads go on.
         */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/server": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get this deployment's features, sign-in methods and limits */
        get: operations["getServer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the player who has a handle
         * @description It takes a whole handle. There is no search by part of one, and no list of players.
         */
        get: operations["findPlayer"];
        put?: never;
        /**
         * Create a guest account
         * @description A repeat with the same Idempotency-Key gives the same player, with a fresh token.
         */
        post: operations["createPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get your account */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /**
         * Delete your account
         * @description You resign your matches and leave your lobbies. Your name, sessions, channels, chat and ratings are erased, and your seats show nulls. It cannot be undone. A banned player may do it too, and stays banned.
         */
        delete: operations["deleteMe"];
        options?: never;
        head?: never;
        /**
         * Change your name, handle, time zone or locale
         * @description Fields left out stay as they are. Mail and pushes follow your time zone and your locale. Null clears a handle, a time zone or a locale.
         */
        patch: operations["updateMe"];
        trace?: never;
    };
    "/v1/me/vacation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Go on vacation now, or change when you are back
         * @description Matches with `vacations` wait for you, and then give you a full turn. You have 30 days in any year.
         */
        put: operations["startVacation"];
        post?: never;
        /** Come back early, and keep the time that you did not use */
        delete: operations["endVacation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in
         * @description Send exactly one proof. A link code works once, so send an Idempotency-Key: a repeat with the same key gives the same player, with a fresh token.
         */
        post: operations["createSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/link-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a code that signs you in on another device
         * @description It works once, within 10 minutes, as the linkCode of POST /v1/sessions.
         */
        post: operations["createLinkCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your sessions, one for each token */
        get: operations["listSessions"];
        put?: never;
        post?: never;
        /**
         * Revoke every session but this one, and the codes and mailed links made so far
         * @description A revoked token stops working within 5 seconds.
         */
        delete: operations["revokeOtherSessions"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/sessions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke one session
         * @description A revoked token stops working within 5 seconds. Revoking it again changes nothing. A guest who revokes their last session cannot sign in again.
         */
        delete: operations["revokeSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/lockdown": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See what a lockdown from this session would end */
        get: operations["previewLockdown"];
        put?: never;
        /**
         * Shut a lost device out for good
         * @description It revokes every other session, code and mailed link, and ends each channel and added identity that this session neither added nor signed in by. This session then lasts until it is revoked, and an ID token needs a fresh sign-in at its provider. A revoked token stops working within 5 seconds.
         */
        post: operations["lockDown"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/identities": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the identities that sign in to this account */
        get: operations["listIdentities"];
        put?: never;
        /**
         * Let a provider's identity sign in to this account
         * @description The account keeps its name, matches, ratings and sessions.
         */
        post: operations["addIdentity"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/identities/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Stop an identity from signing in to this account
         * @description The other sessions that it opened are revoked. If it was the last, this session lasts until it is revoked. Deleting again changes nothing.
         */
        delete: operations["deleteIdentity"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a player's name, ratings and reliability */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/rating-history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a player's ratings over time
         * @description Each point is the rating after a match. The older points of a long history are thinned out.
         */
        get: operations["getRatingHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's last 10 public matches that have finished
         * @description Each is a summary, so `state` and `lastTurn` are null.
         */
        get: operations["listPlayerMatches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/opponents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the people whom you have played lately, newest first
         * @description Those of an anonymous match count once it has finished.
         */
        get: operations["listOpponents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/opponents/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the score between you and another player */
        get: operations["getScore"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the games */
        get: operations["listGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a game, with the schemas of its options, move, view and events */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the public matches that have a free seat, or are in play, newest first */
        get: operations["listLobby"];
        put?: never;
        /**
         * Create a match
         * @description You take seat 0, unless you are its game master. The match starts when it is full, and an anonymous one then shuffles its seats.
         */
        post: operations["createMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/join-codes/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the lobby that has a join code
         * @description Read the match or join it with the `inviteCode`. Wrong codes have a rate limit.
         */
        get: operations["getJoinCode"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a seat
         * @description In a match that has started, you take a vacant seat as its substitute. Joining again changes nothing, unless it brings another entry, which replaces yours until the start.
         */
        post: operations["joinMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/entry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Take back your entry before the start
         * @description You keep your seat, and bring nothing. If you have no entry, nothing changes.
         */
        delete: operations["withdrawEntry"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give up your seat before the start
         * @description Later seats move up. If the host leaves, the next player is host; the last to leave cancels the match, as does a game master.
         */
        post: operations["leaveMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/kick": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove a player before the start
         * @description They cannot join again, and the match gets a new invite code and join code in place of those that they know. It also works on someone who has just left. They are named by the id that the match shows, since seats may change while the request travels.
         */
        post: operations["kickPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start before every seat is taken
         * @description The empty seats go, so `seats` shrinks.
         */
        post: operations["startMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a match before the start
         * @description One that started with empty seats can be cancelled until the last of them is taken.
         */
        post: operations["cancelMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a match, as you may see it
         * @description With `wait`, the request is held until turn `afterTurn` (by default, the current one) has resolved or the status changes. With `wait` and `If-None-Match` but no `afterTurn`, it is held until anything you see changes. A server may answer early with no news; it then sends `Retry-After`.
         */
        get: operations["getMatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resign
         * @description Your seat is removed when the turn resolves, before its moves, and the turn no longer waits for you.
         */
        post: operations["resign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your matches */
        get: operations["listMyMatches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/legal-moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the moves that you may make now
         * @description Empty when you have none to make. A cursor is good for one turn. A game whose `listsMoves` is false answers `moves-unlisted`.
         */
        get: operations["listLegalMoves"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/turns/{n}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Seal or replace your move
         * @description A 200 means that the move is stored, and counts unless you replace or withdraw it. After the turn has closed, the very move that was counted still gets 200, so a retry after a lost reply is safe.
         */
        put: operations["submitMove"];
        post?: never;
        /** Withdraw your move */
        delete: operations["withdrawMove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/turns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the resolved turns, from 0, the set-up */
        get: operations["listTurns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/turns/{n}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a resolved turn */
        get: operations["getTurn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the replay of a finished match
         * @description One JSON file with the seed and every move and event, which `turnseal verify` checks offline. On AWS one reply cannot hold the longest: ask for `fromTurn=0`, and join the `turns` of each page until `nextTurn` is null.
         */
        get: operations["getReplay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/story": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the resolved turns in the game's own words
         * @description Each turn is told as you saw it. A sentence holds seats, not names: fill those in from `players`.
         */
        get: operations["listStory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/turns/{n}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the game's report of a resolved turn, as text
         * @description It tells what you saw of the turn, with the names that `players` shows you now.
         */
        get: operations["getReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/prompt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get what this turn asks of you, in the game's own words
         * @description Empty when you have no move to make, or the game has no such words.
         */
        get: operations["getPrompt"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/votes/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Vote to pause
         * @description It passes with more than half of the voters. A paused match takes moves, and resumes by itself at `pausedUntil`. A vote lapses when its turn ends.
         */
        put: operations["votePause"];
        post?: never;
        /** Take back your vote to pause */
        delete: operations["retractPause"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/votes/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Vote to resume
         * @description It passes with more than half of the voters. The turn gets back the time that it had left. A vote lapses when its turn ends.
         */
        put: operations["voteResume"];
        post?: never;
        /** Take back your vote to resume */
        delete: operations["retractResume"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/votes/extend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Vote to extend this turn
         * @description It passes with more than half of the voters, by the least that any of its voters asked for.
         */
        put: operations["voteExtend"];
        post?: never;
        /** Take back your vote to extend */
        delete: operations["retractExtend"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/votes/draw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Vote for a draw
         * @description It passes with all of the voters, who must be two or more. No sealed move is played. A vote lapses when its turn ends.
         */
        put: operations["voteDraw"];
        post?: never;
        /** Take back your vote to draw */
        delete: operations["retractDraw"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/vacancy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Offer your seat to a substitute
         * @description It is yours until someone takes it, and you are a spectator from then on. Your next move takes the offer back, unless its turn is secret.
         */
        put: operations["offerSeat"];
        post?: never;
        /**
         * Take back the offer of your seat
         * @description It also ends an offer that missed turns or a ruling made. If there is none, nothing changes.
         */
        delete: operations["keepSeat"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/rulings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the game master's rulings, oldest first */
        get: operations["listRulings"];
        put?: never;
        /**
         * Make a ruling, as the game master
         * @description It takes effect at once, except that an amendment is applied after the open turn's moves. Send an Idempotency-Key, so that a retry does not rule twice.
         */
        post: operations["makeRuling"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a rematch, or accept one
         * @description Everyone who asks gets a seat in the same new match, which has the same settings and starts when it is full. The old match shows it to the others as `rematchId`. Entries do not carry over.
         */
        post: operations["rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/rematches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the rematches that wait for you to join
         * @description Each is a lobby, newest first. Its `players` are those who have asked. Join it as any other match.
         */
        get: operations["listRematchOffers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the players whom you have blocked */
        get: operations["listBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Hide a player's messages from you, and keep the two of you out of each other's lobbies
         * @description They are not told. Blocking them again changes nothing. In an anonymous match only a block of their alias counts, and it counts nowhere else.
         */
        put: operations["blockPlayer"];
        post?: never;
        /** Lift a block */
        delete: operations["unblockPlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/quick-match": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a seat with others who ask for the same game
         * @description Answers at once, with a match that may still be waiting: watch it, or leave it. Asking again while it waits gives the same match, unless you send `another`. Bots come when the first wait ends among those who are still there. A rated match pairs similar ratings first. Its lobby may later be cancelled with `movedTo`, which names the match in which you then have a seat.
         */
        post: operations["quickMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a match's invitations that are not answered yet, oldest first */
        get: operations["listInvitations"];
        put?: never;
        /**
         * Invite a player by id, or anyone by mail, and hold a seat for them
         * @description Send `playerId` or `address`. A player or the game master may invite, to a lobby or to a vacant seat. A player gets the notice `match.invited`. A mail's link signs its reader in to play, with a new account if the address has none. The answer does not show whether they have blocked you, nor whether an address has an account or has unsubscribed. Inviting someone again gives the same invitation.
         */
        post: operations["inviteByMail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/invitations/{invitationId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Withdraw an invitation, and free its seat
         * @description The host or its sender may. If it has ended already, nothing changes.
         */
        delete: operations["withdrawInvitation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline an invitation, which frees its seat and tells the host
         * @description If you have none, nothing changes. The code of a mailed invitation declines it with no token.
         */
        post: operations["declineInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the invitations that wait for your answer, newest first
         * @description Join the match to accept one. You need no invite code.
         */
        get: operations["listMyInvitations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the messages that you may read
         * @description To poll, pass as `after` the id of the newest message that this route has given you. No message ever appears before one that you have already read, so none is missed.
         */
        get: operations["listChat"];
        put?: never;
        /** Send a message to all the players of a match, to a room, or to one seat */
        post: operations["sendChat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matches/{id}/chat/{messageId}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a message to the operator
         * @description Its author is not told. Reporting it again changes nothing.
         */
        post: operations["reportChat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/leaderboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a game's rated players, best first */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your channels, oldest first */
        get: operations["listChannels"];
        put?: never;
        /**
         * Be told of your matches by webhook, by mail or on a device
         * @description Webhooks with the same URL share one call, which is signed with the secret of each. An address is mailed a link that confirms it. Adding it again sends another, unless it is active. A device ends with this session, and leaves any other account: add it again after each sign-in. An address or a device that is added again without `notices` keeps its choice.
         */
        post: operations["addChannel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/addresses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add the address that an invitation went to
         * @description An invitation may have been forwarded, so the address is mailed a link that confirms it.
         */
        post: operations["adoptAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a channel
         * @description Every link that was mailed to a deleted address stops working, and the play-only sessions that those opened are revoked. Deleting again changes nothing.
         */
        delete: operations["deleteChannel"];
        options?: never;
        head?: never;
        /**
         * Choose which notices a channel gets
         * @description Mail about your account, and receipts for your replies, are always sent.
         */
        patch: operations["updateChannel"];
        trace?: never;
    };
    "/v1/me/channels/{id}/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give a webhook a new secret
         * @description For a day, each call is signed with both the new secret and the one before it.
         */
        post: operations["rotateWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn a webhook back on
         * @description For a webhook that is `gone`. It keeps its secret. Notices from the time when it was off are not sent.
         */
        post: operations["resumeWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/email-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a sign-in link by mail
         * @description Only a confirmed address is sent one, but the answer is the same for all. The link holds an emailCode for POST /v1/sessions.
         */
        post: operations["requestEmailCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/email-codes/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what the code of a mailed link would do
         * @description It changes nothing, so a client can ask its player before it signs in or makes an account.
         */
        post: operations["previewEmailCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/unsubscribe/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Show a page with an unsubscribe button
         * @description It changes nothing, since mail scanners open links.
         */
        get: operations["getUnsubscribePage"];
        put?: never;
        /**
         * Stop invitations and mail about matches to an address
         * @description One-click unsubscribe, as RFC 8058 has it. The body is ignored.
         */
        post: operations["unsubscribe"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in a user of your own
         * @description Their account is made on first use, and only then takes this name. The token ends after 30 days without use.
         */
        post: operations["serviceCreateSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a match, and seat these players in it
         * @description It starts if it is full, and has no host.
         */
        post: operations["serviceCreateMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/matches/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get any match, private or not, as a spectator sees it */
        get: operations["serviceGetMatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow the ends of the matches that you made
         * @description Oldest first, each once. None ever appears before one that you have read. Keep the last `nextCursor` that was not null, and ask from it again later: it is null only on an empty page.
         */
        get: operations["serviceListResults"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/matches/{id}/rulings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the rulings of any match, oldest first */
        get: operations["serviceListRulings"];
        put?: never;
        /** Make a ruling in a match that you made, as its game master */
        post: operations["serviceMakeRuling"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/attention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what needs attention: stalled and overdue matches, open reports and failing deliveries */
        get: operations["serviceGetAttention"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/figures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the matches, players, turns and missed turns of each game, by day */
        get: operations["serviceGetFigures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what the staff have done, newest first */
        get: operations["serviceListAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/rules-check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Play recent stored turns again with this server's rules, and list any that differ
         * @description It only reads, and stops after 15 seconds.
         */
        get: operations["serviceCheckRules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/player-searches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find a player by id, handle, mail address or your backend's id
         * @description It is a POST so that no address is in a URL.
         */
        post: operations["serviceFindPlayers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a player's account, channels and matches, and the reports about them */
        get: operations["serviceGetPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/players/{id}/ban": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Ban a player, for a time or until it is lifted */
        put: operations["serviceBanPlayer"];
        post?: never;
        /** Lift a ban */
        delete: operations["serviceUnbanPlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/players/{id}/mute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Stop a player from writing to others, for a time or until it is lifted
         * @description It needs a `why`.
         */
        put: operations["serviceMutePlayer"];
        post?: never;
        /**
         * Lift a mute
         * @description It needs a `why`.
         */
        delete: operations["serviceUnmutePlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/players/{id}/reset-name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Erase a player's name, and ask them for another
         * @description It needs a `why`.
         */
        post: operations["serviceResetName"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List reported chat messages, newest first */
        get: operations["serviceListReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/reports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a reported message, with the messages round it */
        get: operations["serviceGetReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/reports/{id}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close every report of a message
         * @description It needs a `why`.
         */
        post: operations["serviceCloseReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/messages/{id}/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Erase a chat message for good
         * @description `id` is the match's id, a dot and the message's id, as a report gives it. It needs a `why`.
         */
        post: operations["serviceRemoveMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/matches/{id}/inspection": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See where a match stands, with none of its secrets
         * @description It needs none of the match's rules, and resolves no turn.
         */
        get: operations["serviceInspectMatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/matches/{id}/turns/{turn}/seats/{seat}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See what happened to a seat's move in a turn */
        get: operations["serviceTraceMove"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/matches/{id}/abort": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End any match with no result
         * @description Aborting it again changes nothing.
         */
        post: operations["serviceAbortMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/retries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resolve stuck turns now */
        post: operations["serviceRetryMatches"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service/extensions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give open turns more time, counted from now where the deadline has passed
         * @description Paused matches are left alone. After a 503, see how the deadlines stand: a repeat adds the time again.
         */
        post: operations["serviceExtendMatches"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get everything that is stored about you
         * @description It has no token, no seed and nothing secret of anyone else's. A banned player may ask too. A long export is streamed, and one that breaks off is not valid JSON. On AWS one reply cannot hold the longest: ask for `paged=true`, and join the lists of each page until `nextCursor` is null.
         */
        get: operations["exportMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    notification: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * What a player's webhook, and the deployment's, is sent
         * @description It follows Standard Webhooks. Any other answer, a redirect too, is retried for about four days.
         */
        post: operations["receiveNotification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        Notification: {
            /** @enum {string} */
            type: "turn.opened" | "turn.reminder" | "turn.extended" | "vote.called" | "player.out" | "match.paused" | "match.resumed" | "match.finished" | "match.cancelled" | "chat.posted" | "rematch.offered" | "seat.vacant" | "seat.taken" | "ruling.made" | "match.invited" | "invitation.declined";
            /**
             * Format: date-time
             * @description When it happened
             */
            timestamp: string;
            data: {
                matchId: string;
                game: string;
                /** @description Whom this is for */
                playerId: string;
                /** @description This player's own. Null for the game master, and with `match.invited` */
                seat: number | null;
                turn: number;
                /**
                 * Format: date-time
                 * @description This player's own. Null while the clock is stopped, after the end, and for a player who is out or replaced
                 */
                deadline: string | null;
                /** @description Whether this player has a move to make */
                awaiting: boolean;
                /** Format: date-time */
                pausedUntil?: string;
                vote?: {
                    /** @enum {string} */
                    kind: "pause" | "resume" | "extend" | "draw";
                    seat: number;
                    seconds?: number;
                };
                result?: components["schemas"]["Result"];
                /**
                 * @description `unattended`: it ran for too long with no move by a person. `unfilled`: it started with empty seats, which were not all taken. `ruling`: its game master aborted it
                 * @enum {string}
                 */
                cancelReason?: "unattended" | "unfilled" | "ruling";
                /** @description With `match.finished`, as are `practice` and `players` */
                rated?: boolean;
                /** @description Its seed was chosen */
                practice?: boolean;
                players?: components["schemas"]["Contestant"][];
                /** @description For the deployment's webhook alone, of a match that the service made */
                metadata?: {
                    [key: string]: unknown;
                };
                /** @description With `chat.posted` */
                messageId?: string;
                /** @description With `rematch.offered` */
                rematchId?: string;
                invitation?: components["schemas"]["NoticeInvitation"];
                /** @description With `seat.vacant`, `seat.taken` and a ruling to vacate */
                changedSeat?: number;
                /** @description With `seat.taken`: true for the player who has lost the seat */
                replaced?: boolean;
                /** @description With `ruling.made` */
                ruling?: {
                    id: string;
                    /** @enum {string} */
                    type: "pause" | "resume" | "extend" | "vacate" | "abort" | "amend";
                };
                /** @description True if a ruling caused this, so that `ruling.made` is sent too */
                byRuling?: boolean;
            };
        };
        /**
         * @example {
         *       "ranks": [
         *         2,
         *         1,
         *         2,
         *         4
         *       ],
         *       "winners": [
         *         1
         *       ],
         *       "draw": false,
         *       "reason": "last-standing"
         *     }
         */
        Result: {
            /** @description For each seat, 1 plus the number of players who did better */
            ranks: number[];
            /** @description Empty for a draw */
            winners: number[];
            draw: boolean;
            reason: string;
            /** @description The seats of each team, in a game of teams */
            teams?: number[][];
        };
        Contestant: {
            seat: number;
            /** @description Null for a bot, or a seat that nobody took */
            playerId: string | null;
            bot: boolean;
            /**
             * @description How the player left before the end. With `replaced`, a bot was standing in for them. With `vacated`, their seat was on offer, and nobody took it
             * @enum {string}
             */
            left?: "resigned" | "forfeited" | "replaced" | "vacated";
            /** @description Who had the seat before this substitute, oldest first */
            formerPlayerIds?: string[];
        };
        /** @description With `match.invited` and `invitation.declined`. An id is null if this player may not know it */
        NoticeInvitation: {
            id: string;
            from: string | null;
            to: string | null;
        };
        /** @description RFC 9457 problem details */
        Problem: {
            title: string;
            status: number;
            /** @description Stable, for programs */
            code: string;
            /** @description What to do, for people */
            detail: string;
            errors?: {
                path: string;
                message: string;
            }[];
            /** @description With `banned` and `muted`, if it is the account's own: when it ends, and the reason given */
            sanction?: {
                /** Format: date-time */
                until: string | null;
                reason: string | null;
            };
        };
        /** @description What a client sends on the socket at `liveUrl` */
        LiveRequest: {
            /** @enum {string} */
            action: "subscribe";
            /** @description Asks for an answer with this id: an `ack` or an `error` */
            id?: number;
            /** @description Left out for the player's own notices */
            matchId?: string;
            token?: string;
            /** @description Needed for a private match in which you have no seat */
            inviteCode?: string;
            /** @description Whether to be told as seats become ready */
            ready?: boolean;
        } | {
            /** @enum {string} */
            action: "unsubscribe";
            /** @description Asks for an answer with this id: an `ack` or an `error` */
            id?: number;
            /** @description Left out for the player's own notices */
            matchId?: string;
        } | {
            /** @enum {string} */
            action: "ping";
        };
        /** @description What the server sends on the socket at `liveUrl` */
        LiveMessage: {
            /** @enum {string} */
            type: "match";
            matchId: string;
            /**
             * Format: date-time
             * @description When the server began the read. Drop a message that is older than one you have
             */
            at: string;
            /**
             * Format: date-time
             * @description When it had finished. If two reads overlap and differ, GET the match
             */
            readBy: string;
            match: components["schemas"]["Match"];
        } | {
            /** @enum {string} */
            type: "changed";
            matchId: string;
            /**
             * Format: date-time
             * @description When the server began the read. Drop a message that is older than one you have
             */
            at: string;
            /**
             * Format: date-time
             * @description When it had finished. If two reads overlap and differ, GET the match
             */
            readBy: string;
        } | {
            /** @enum {string} */
            type: "ready";
            matchId: string;
            /**
             * Format: date-time
             * @description When the server began the read. Drop a message that is older than one you have
             */
            at: string;
            /**
             * Format: date-time
             * @description When it had finished. If two reads overlap and differ, GET the match
             */
            readBy: string;
            turn: number;
            seats: number[];
        } | {
            /** @enum {string} */
            type: "chat";
            matchId: string;
            message: components["schemas"]["ChatMessage"];
        } | {
            /** @enum {string} */
            type: "notice";
            notice: components["schemas"]["Notification"];
        } | {
            /** @enum {string} */
            type: "ack";
            id: number;
        } | {
            /** @enum {string} */
            type: "error";
            /** @description That of the request which was refused */
            id?: number;
            matchId?: string;
            code: string;
            detail: string;
            retryAfterSeconds?: number;
        } | {
            /** @enum {string} */
            type: "pong";
        };
        /**
         * @example {
         *       "id": "pL4uE9sYw2NfK6gTz0aMhQ",
         *       "game": "battle-royale",
         *       "title": null,
         *       "rulesVersion": 2,
         *       "options": {
         *         "endurance": 20,
         *         "recovery": 2,
         *         "weaponTurns": 3,
         *         "maxRounds": 100,
         *         "deck": [
         *           {
         *             "id": "dagger",
         *             "attack": 3,
         *             "attackCost": 1,
         *             "defense": 1,
         *             "defenseCost": 1,
         *             "count": 3
         *           },
         *           {
         *             "id": "spear",
         *             "attack": 5,
         *             "attackCost": 3,
         *             "defense": 2,
         *             "defenseCost": 1,
         *             "count": 3
         *           },
         *           {
         *             "id": "axe",
         *             "attack": 6,
         *             "attackCost": 4,
         *             "defense": 1,
         *             "defenseCost": 2,
         *             "count": 3
         *           },
         *           {
         *             "id": "warhammer",
         *             "attack": 8,
         *             "attackCost": 6,
         *             "defense": 2,
         *             "defenseCost": 3,
         *             "count": 2
         *           },
         *           {
         *             "id": "crossbow",
         *             "attack": 5,
         *             "attackCost": 2,
         *             "defense": 0,
         *             "defenseCost": 0,
         *             "count": 2
         *           },
         *           {
         *             "id": "shield",
         *             "attack": 2,
         *             "attackCost": 2,
         *             "defense": 6,
         *             "defenseCost": 0,
         *             "count": 2
         *           },
         *           {
         *             "id": "katana",
         *             "attack": 6,
         *             "attackCost": 3,
         *             "defense": 3,
         *             "defenseCost": 1,
         *             "count": 1
         *           }
         *         ],
         *         "theme": "classic",
         *         "tiebreak": true
         *       },
         *       "seats": 2,
         *       "bots": 1,
         *       "heldSeats": 0,
         *       "minReliability": null,
         *       "moveBytes": 32768,
         *       "botLevel": "normal",
         *       "hostId": "Zq3n0cW1t8kVbJ5yHd7RxA",
         *       "gameMasterId": null,
         *       "gameMasterName": null,
         *       "rulingCount": 0,
         *       "createdAt": "2027-01-01T03:00:00.000Z",
         *       "visibility": "public",
         *       "resolve": "when-ready",
         *       "turnSeconds": 86400,
         *       "schedule": null,
         *       "revealSeconds": 0,
         *       "timeBank": null,
         *       "vacations": false,
         *       "slow": false,
         *       "missedTurnLimit": 3,
         *       "onMissedLimit": "forfeit",
         *       "allowedVotes": [
         *         "pause",
         *         "resume",
         *         "extend",
         *         "draw"
         *       ],
         *       "rated": false,
         *       "anonymous": false,
         *       "practice": false,
         *       "inviteCode": "c8DvR1oXi5BjU3eSn7WqFw",
         *       "joinUrl": "https://play.example.com/#/matches/pL4uE9sYw2NfK6gTz0aMhQ?inviteCode=c8DvR1oXi5BjU3eSn7WqFw",
         *       "status": "active",
         *       "expiresAt": null,
         *       "botsAt": null,
         *       "turn": 2,
         *       "deadline": "2027-01-02T03:04:05.678Z",
         *       "secretTurn": false,
         *       "runsToDeadline": false,
         *       "pausedUntil": null,
         *       "pausedByMaster": false,
         *       "players": [
         *         {
         *           "seat": 0,
         *           "playerId": "Zq3n0cW1t8kVbJ5yHd7RxA",
         *           "name": "Ada",
         *           "bot": false,
         *           "ready": false,
         *           "toMove": true,
         *           "status": "playing",
         *           "missedTurns": 0,
         *           "away": false,
         *           "vacant": false,
         *           "bankSeconds": null,
         *           "vacationUntil": null,
         *           "ratingChange": null
         *         },
         *         {
         *           "seat": 1,
         *           "playerId": null,
         *           "name": "Bot 1",
         *           "bot": true,
         *           "ready": true,
         *           "toMove": true,
         *           "status": "playing",
         *           "missedTurns": 0,
         *           "away": false,
         *           "vacant": false,
         *           "bankSeconds": null,
         *           "vacationUntil": null,
         *           "ratingChange": null
         *         }
         *       ],
         *       "state": {
         *         "round": 2,
         *         "revealed": {
         *           "id": "shield",
         *           "name": "Shield",
         *           "attack": 2,
         *           "attackCost": 2,
         *           "defense": 6,
         *           "defenseCost": 0
         *         },
         *         "deckSize": 14,
         *         "players": [
         *           {
         *             "seat": 0,
         *             "alive": true,
         *             "health": 20,
         *             "fatigue": 1,
         *             "weapon": {
         *               "id": "sword",
         *               "name": "Sword",
         *               "attack": 3,
         *               "attackCost": 3,
         *               "defense": 2,
         *               "defenseCost": 1
         *             },
         *             "turnsLeft": null
         *           },
         *           {
         *             "seat": 1,
         *             "alive": true,
         *             "health": 17,
         *             "fatigue": 0,
         *             "weapon": {
         *               "id": "axe",
         *               "name": "Axe",
         *               "attack": 6,
         *               "attackCost": 4,
         *               "defense": 1,
         *               "defenseCost": 2
         *             },
         *             "turnsLeft": 3
         *           }
         *         ]
         *       },
         *       "lastTurn": {
         *         "turn": 1,
         *         "trigger": "ready",
         *         "deadline": "2027-01-02T03:00:00.000Z",
         *         "resolvedAt": "2027-01-01T03:04:05.678Z",
         *         "moves": [
         *           {
         *             "seat": 0,
         *             "move": {
         *               "type": "attack",
         *               "target": 1
         *             },
         *             "source": "player"
         *           },
         *           {
         *             "seat": 1,
         *             "move": {
         *               "type": "reach"
         *             },
         *             "source": "bot"
         *           }
         *         ],
         *         "removed": [],
         *         "events": [
         *           {
         *             "type": "attack",
         *             "seat": 0,
         *             "target": 1,
         *             "weapon": "sword",
         *             "cost": 3,
         *             "damage": 3,
         *             "defended": false,
         *             "defenseCost": 0
         *           },
         *           {
         *             "type": "take",
         *             "seat": 1,
         *             "weapon": {
         *               "id": "axe",
         *               "name": "Axe",
         *               "attack": 6,
         *               "attackCost": 4,
         *               "defense": 1,
         *               "defenseCost": 2
         *             }
         *           },
         *           {
         *             "type": "recover",
         *             "seat": 0,
         *             "amount": 2
         *           },
         *           {
         *             "type": "reveal",
         *             "weapon": {
         *               "id": "shield",
         *               "name": "Shield",
         *               "attack": 2,
         *               "attackCost": 2,
         *               "defense": 6,
         *               "defenseCost": 0
         *             }
         *           }
         *         ],
         *         "rulesVersion": 2
         *       },
         *       "votes": [],
         *       "you": {
         *         "seat": 0,
         *         "move": null,
         *         "ready": false,
         *         "revision": null,
         *         "deadline": "2027-01-02T03:04:05.678Z"
         *       },
         *       "result": null,
         *       "rematchId": null,
         *       "seedCommitment": "9985b2e4b9b71b28ce59ea5ce77f0b110637b625c6d7f41e982c9510940a2056",
         *       "seed": null
         *     }
         */
        Match: {
            id: string;
            game: string;
            /** @description Plain text: never show it as HTML */
            title: string | null;
            /** @description It rises between two turns if the game has a later version with an upgrade */
            rulesVersion: number;
            /** @description With their defaults filled in */
            options: unknown | null;
            seats: number;
            bots: number;
            /** @description How many of the free seats are held for people who are invited */
            heldSeats: number;
            /** @description The least reliability, in percent, of those who may join */
            minReliability: number | null;
            /** @description The most that a move may take as JSON. It depends on `seats` */
            moveBytes: number;
            /** @enum {string} */
            botLevel: "easy" | "normal" | "hard";
            /** @description Null in a quick match or the operator's own, for a deleted account, and from the start of an anonymous match until it has finished */
            hostId: string | null;
            /** @description Null with no master, with a backend as the master, or once the master's account is deleted */
            gameMasterId: string | null;
            gameMasterName: string | null;
            /** @description When it rises, `GET …/rulings` has more */
            rulingCount: number;
            /** Format: date-time */
            createdAt: string;
            /** @enum {string} */
            visibility: "public" | "private";
            /** @enum {string} */
            resolve: "when-ready" | "at-deadline";
            /** @description Null with a schedule */
            turnSeconds: number | null;
            schedule: components["schemas"]["Schedule"] | null;
            revealSeconds: number;
            timeBank: components["schemas"]["TimeBank"] | null;
            vacations: boolean;
            /** @description A turn may last ten minutes or more, so players need not wait at their screens */
            slow: boolean;
            missedTurnLimit: number | null;
            /** @enum {string} */
            onMissedLimit: "forfeit" | "bot" | "substitute";
            allowedVotes: ("pause" | "resume" | "extend" | "draw")[];
            /** @description It turns false at the end if there is an `unratedReason` */
            rated: boolean;
            /**
             * @description Fewer than two people had a move played, and nobody resigned
             * @enum {string}
             */
            unratedReason?: "too-few-moves";
            /** @description Until it has finished, other players' ids and names are aliases */
            anonymous: boolean;
            /** @description Its seed was chosen by its player */
            practice: boolean;
            /** @description Only for its players and its master */
            inviteCode?: string;
            /** @description Only for its players and its master */
            joinUrl?: string;
            /** @description To read aloud. Only for its players and its master, while `expiresAt` is set */
            joinCode?: string;
            /** @description True if you have an invitation, or sent the code of a mailed one. Join the match, or decline */
            invited?: boolean;
            /** @enum {string} */
            status: "waiting" | "active" | "paused" | "stalled" | "finished" | "cancelled";
            /** @description Quick match cancelled this lobby, and gave you a seat in the match with this id */
            movedTo?: string;
            /**
             * @description `unattended`: it ran for too long with no move by a person. `unfilled`: it started with empty seats, which were not all taken. `ruling`: its game master aborted it
             * @enum {string}
             */
            cancelReason?: "unattended" | "unfilled" | "ruling";
            /**
             * Format: date-time
             * @description When a lobby, or a match that started with empty seats, is cancelled if it has not filled
             */
            expiresAt: string | null;
            /**
             * Format: date-time
             * @description When bots take the free seats of a quick match
             */
            botsAt: string | null;
            /** @description From 1; 0 in the lobby; the last one played once finished */
            turn: number;
            /**
             * Format: date-time
             * @description When every seat that the turn awaits has run out. Null unless active, and while `expiresAt` is set
             */
            deadline: string | null;
            /** @description Who moves is a secret, so every other seat shows as yet to move */
            secretTurn: boolean;
            /** @description Being ready does not end this turn early: `resolve` is `at-deadline`, or the turn is secret and the match has two people or more */
            runsToDeadline: boolean;
            /**
             * Format: date-time
             * @description When a pause ends by itself
             */
            pausedUntil: string | null;
            /**
             * Format: date-time
             * @description The turn has closed, and waits until then for replies to mail that came in time
             */
            heldUntil?: string;
            /** @description The players cannot end this pause by a vote */
            pausedByMaster: boolean;
            players: components["schemas"]["Seat"][];
            /** @description The game's view for this caller; null in the lobby, in a summary, and after the end if its rules are gone */
            state: unknown | null;
            lastTurn: components["schemas"]["LastTurn"] | null;
            votes: components["schemas"]["Vote"][];
            /** @description Null for a spectator. `move` and `revision` are null until you send one */
            you: {
                seat: number;
                /** @description How the others see you, while the match is anonymous. It changes at the start */
                alias?: {
                    playerId: string;
                    name: string;
                };
                move: unknown | null;
                ready: boolean;
                /** Format: int64 */
                revision: number | null;
                /**
                 * Format: date-time
                 * @description When your own time runs out. Null unless active and yours to move
                 */
                deadline: string | null;
                /** @description What you brought */
                entry?: unknown;
                grant?: unknown;
                /** @description Absent in a game that leaves the chat open to all */
                rooms?: {
                    name: string;
                    write: boolean;
                }[];
                /** @description Absent when `rooms` is */
                mayWhisper?: boolean;
            } | null;
            result: components["schemas"]["Result"] | null;
            /** @description For its players, once one of them has asked for a rematch */
            rematchId: string | null;
            /** @description The SHA-256 of the seed's bytes */
            seedCommitment: string;
            /** @description Null until the match has finished */
            seed: string | null;
        };
        /** @description Deadlines at local times of day, in place of turnSeconds */
        Schedule: {
            timeZone: string;
            times: string[];
            /** @description The local days of the week that have deadlines. By default, all */
            days?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
        };
        TimeBank: {
            seconds: number;
            incrementSeconds: number;
            maxSeconds: number;
        };
        Seat: {
            seat: number;
            /** @description Null for a bot, a deleted account, or a seat that nobody has taken yet */
            playerId: string | null;
            name: string | null;
            bot: boolean;
            toMove: boolean;
            ready: boolean;
            /** @enum {string} */
            status: "playing" | "eliminated" | "resigned" | "forfeited";
            /** @description In a row */
            missedTurns: number;
            /** @description A bot plays for them until they move again */
            away: boolean;
            /** @description The seat is on offer: anyone who may join the match can take it */
            vacant: boolean;
            /** @description Present if the seat has changed hands: who held it in which turns, oldest first */
            holders?: components["schemas"]["SeatHolder"][];
            /** @description As the turn opened. Null for a bot, or with no time bank */
            bankSeconds: number | null;
            /** @description Present for a seat with a move to make, while banks or vacations give seats clocks of their own */
            clock?: {
                /**
                 * Format: date-time
                 * @description When their own time ends, unless they are ready. Null in a pause
                 */
                runsOutAt: string | null;
                /** @description The bank that they have left. Unless they are ready, it falls in the seconds before `runsOutAt` */
                bankSeconds: number;
            };
            /**
             * Format: date-time
             * @description Null unless they are on a vacation that this match heeds
             */
            vacationUntil: string | null;
            /** @description Null until a rated match has been counted, just after its end */
            ratingChange: number | null;
        };
        SeatHolder: {
            /** @description Null for a deleted account */
            playerId: string | null;
            name: string | null;
            fromTurn: number;
            /** @description Null for the last holder. Below `fromTurn` for one who came and went within a turn */
            toTurn: number | null;
        };
        LastTurn: {
            /** @description Turn 0 is the set-up */
            turn: number;
            /** @enum {string} */
            trigger: "start" | "ready" | "deadline" | "resignation" | "draw";
            /** Format: date-time */
            deadline: string | null;
            /** Format: date-time */
            resolvedAt: string;
            moves: {
                seat: number;
                /** @description Null if the game keeps it private */
                move: unknown | null;
                /** @enum {string} */
                source: "player" | "default" | "bot";
            }[];
            removed: {
                seat: number;
                /** @enum {string} */
                reason: "resigned" | "forfeited";
            }[];
            events: unknown[];
            /** @description The rules that resolved it. Only an old replay lacks this */
            rulesVersion?: number;
            /** @description Present if the match moved to these rules after the turn. `state` is then this version's view */
            upgradedTo?: number;
            /** @description The seats that were vacant, which a turn need not wait for */
            vacant?: number[];
        };
        Vote: {
            /** @enum {string} */
            kind: "pause" | "resume" | "extend" | "draw";
            seats: number[];
            needed: number;
            /** @description For an extension: the least that any of its voters asked for */
            seconds?: number;
        };
        ChatMessage: {
            id: string;
            playerId: string;
            name: string | null;
            /** @description Null if its author is the game master, has left the lobby, or wrote it there under an alias */
            seat: number | null;
            /** @description Null for a message to all */
            to: number | null;
            /** @description Present if the whisper went to a player who has since handed that seat over */
            formerRecipient?: {
                name: string | null;
            };
            /** @description `all` for the main room, and for a whisper */
            room: string;
            /** @description Plain text: never show it as HTML */
            text: string;
            /** Format: date-time */
            sentAt: string;
        };
        Server: {
            features: {
                longPolling: boolean;
                mail: boolean;
                /** @description A player can move by replying to a turn's mail */
                replies: boolean;
                fcm: boolean;
                apns: boolean;
            };
            brand: components["schemas"]["Brand"] | null;
            /** @description The BCP 47 tags that mail and pushes have words for */
            languages: string[];
            /** @description The `applicationServerKey` of a browser's subscription. Null in an outage */
            webPushKey: string | null;
            /** @description The WebSocket that pushes matches. Null if there is none */
            liveUrl: string | null;
            signIn: ("guest" | "linkCode" | "emailCode" | "idToken" | "service")[];
            /** @description The first of `providers` */
            oidc: {
                issuer: string;
                audiences: string[];
            } | null;
            /** @description Where an idToken comes from */
            providers: components["schemas"]["Provider"][];
            /** @description Null where there is no limit */
            limits: {
                [key: string]: number | null;
            };
        };
        Brand: {
            /** @description Plain text: never show it as HTML */
            name: string;
            /** @description Such as #1f4e9c */
            color: string | null;
            /** @description The URL of a picture */
            logo: string | null;
        };
        Provider: {
            issuer: string;
            audiences: string[];
            name: string;
            /** @description A public client, for a browser */
            webClientId: string | null;
        };
        /**
         * @example {
         *       "player": {
         *         "id": "Zq3n0cW1t8kVbJ5yHd7RxA",
         *         "name": "Ada"
         *       },
         *       "token": "Zq3n0cW1t8kVbJ5yHd7RxA.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
         *       "expiresAt": null,
         *       "needsName": false,
         *       "playOnly": false
         *     }
         */
        SignedIn: {
            player: components["schemas"]["Player"];
            token: string;
            /**
             * Format: date-time
             * @description When the token ends if it goes unused. Null if it lasts until it is revoked
             */
            expiresAt: string | null;
            /** @description Whether to ask the player for a name, and send it to PATCH /v1/me */
            needsName: boolean;
            /** @description Whether this session may only play, and must sign in afresh to change the account */
            playOnly: boolean;
        };
        Player: {
            id: string;
            name: string;
        };
        Account: {
            id: string;
            name: string;
            /** @description The unique name by which others can find you */
            handle: string | null;
            /** @description Whether to ask the player for a name, and send it to PATCH /v1/me */
            needsName: boolean;
            /** @description Null if there is none, or if this session may only play */
            timeZone: string | null;
            /** @description The language of your mail and pushes. Null if there is none */
            locale: string | null;
            /** Format: date-time */
            createdAt: string;
            vacation: components["schemas"]["Vacation"];
            /** @description Whether this session may only play, and must sign in afresh to change the account */
            playOnly: boolean;
            /** @description Present while you may not write to other players */
            mute?: {
                /** Format: date-time */
                since: string;
                /**
                 * Format: date-time
                 * @description Null if it lasts until it is lifted
                 */
                until: string | null;
                /** @description Plain text: never show it as HTML */
                reason: string | null;
            };
        };
        Vacation: {
            /**
             * Format: date-time
             * @description Null unless you are on vacation
             */
            until: string | null;
            /** @description Neither used in the last year nor booked */
            secondsLeft: number;
        };
        LinkCode: {
            code: string;
            /** Format: date-time */
            expiresAt: string;
        };
        Session: {
            id: string;
            /**
             * @description How it was opened
             * @enum {string}
             */
            method: "guest" | "linkCode" | "emailCode" | "idToken" | "service";
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it ends if it goes unused
             */
            expiresAt: string | null;
            /** @description Whether it came from a mailed link that only plays */
            playOnly: boolean;
            /** @description Whether this request used its token */
            current: boolean;
        };
        /** @description What a lockdown ends */
        Lockdown: {
            /** @description How many other sessions */
            sessions: number;
            channels: components["schemas"]["Channel"][];
            identities: components["schemas"]["Identity"][];
        };
        Channel: {
            id: string;
            /** @enum {string} */
            type: "webhook" | "email" | "webpush" | "fcm" | "apns";
            /**
             * @description An address is `pending` until it is confirmed. Any channel is `gone` once it is found to be dead
             * @enum {string}
             */
            status: "pending" | "active" | "unsubscribed" | "gone";
            url?: string;
            address?: string;
            /** @description Signs a webhook's calls. It is shown only when it is new */
            secret?: string;
            /** @description For a device: whether this session added it */
            current?: boolean;
            /** @description The types of notice that it gets. Null for all */
            notices: components["schemas"]["NoticeType"][] | null;
            /** Format: date-time */
            createdAt: string;
            /** @description Until a later delivery succeeds */
            lastFailure: {
                /** Format: date-time */
                at: string;
                reason: string;
            } | null;
        };
        /** @enum {string} */
        NoticeType: "turn.opened" | "turn.reminder" | "turn.extended" | "vote.called" | "player.out" | "match.paused" | "match.resumed" | "match.finished" | "match.cancelled" | "chat.posted" | "rematch.offered" | "seat.vacant" | "seat.taken" | "ruling.made" | "match.invited" | "invitation.declined";
        Identity: {
            id: string;
            /** @description `service` for the operator's backend. Null if it was not recorded */
            issuer: string | null;
            /**
             * Format: date-time
             * @description Null if it was not recorded
             */
            addedAt: string | null;
        };
        Profile: {
            id: string;
            name: string;
            handle: string | null;
            /** @description By game */
            ratings: {
                [key: string]: {
                    /** @description A newcomer starts from 1000 */
                    rating: number;
                    /** @description Rated matches finished */
                    matches: number;
                };
            };
            reliability: components["schemas"]["Reliability"];
        };
        Reliability: {
            /** @description Their latest matches with other people, 20 at most */
            matches: number;
            /** @description The turns of those matches in which they moved or should have */
            turns: number;
            missed: number;
            /** @description The matches that they left by missing too many turns in a row */
            abandoned: number;
            /** @description Recent matches weigh most. Null before the first */
            percent: number | null;
            /** @description They have fewer than 3 matches, and meet no `minReliability` above 80 */
            newcomer: boolean;
        };
        RatingHistory: {
            game: string;
            /** @description Oldest first */
            points: components["schemas"]["RatingPoint"][];
        };
        RatingPoint: {
            /** Format: date-time */
            at: string;
            rating: number;
        };
        Opponent: {
            id: string;
            name: string;
            handle: string | null;
        };
        /** @description Over your last 1000 finished matches, without those as teammates */
        Score: {
            /** @description The matches in which you ranked above them */
            wins: number;
            losses: number;
            draws: number;
        };
        Game: {
            id: string;
            rulesVersion: number;
            name: string;
            description: string;
            seats: {
                min: number;
                max: number;
            };
            /** @description The default */
            turnSeconds: number;
            /** @description Whether players may vote for a draw */
            agreedDraw: boolean;
            /** @description The sets of options that a rated match may have, with defaults filled in */
            ratedOptions: unknown[];
            /** @description Whether legal-moves can list them */
            listsMoves: boolean;
            /** @description Whether a match's story and prompt may have anything to say */
            hasWords: boolean;
            /** @description Whether each turn has a report as text */
            hasReport: boolean;
            /** @description A sentence for a result's `reason` */
            endings?: {
                [key: string]: string;
            };
            /** @description JSON Schemas; `events` is that of one event. A number with `x-seat: true` is a seat */
            schemas: {
                options: {
                    [key: string]: unknown;
                };
                move: {
                    [key: string]: unknown;
                };
                view: {
                    [key: string]: unknown;
                };
                events: {
                    [key: string]: unknown;
                };
                entry?: {
                    [key: string]: unknown;
                };
                grant?: {
                    [key: string]: unknown;
                };
                amendment?: {
                    [key: string]: unknown;
                };
            };
        };
        NewMatch: {
            game: string;
            /** @description Shown to everyone who can see the match */
            title?: string | null;
            /** @description Counts bots too */
            seats: number;
            /**
             * @description Bots take the last seats
             * @default 0
             */
            bots?: number;
            /**
             * @description By default `normal`. It goes for stand-ins too
             * @enum {string}
             */
            botLevel?: "easy" | "normal" | "hard";
            /** @description The game's options: see its schemas */
            options?: unknown;
            /** @description By default, the game's */
            turnSeconds?: number;
            schedule?: components["schemas"]["Schedule"];
            /**
             * @description Added to each turn after the first
             * @default 0
             */
            revealSeconds?: number;
            timeBank?: components["schemas"]["NewTimeBank"];
            /** @description Turns wait for players who are on vacation */
            vacations?: boolean;
            /**
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "private";
            /**
             * @default when-ready
             * @enum {string}
             */
            resolve?: "when-ready" | "at-deadline";
            /**
             * @description Turns missed in a row; null for no limit
             * @default 3
             */
            missedTurnLimit?: number | null;
            /**
             * @description With "bot", one plays until the player moves again. With "substitute", the seat is offered to others
             * @default forfeit
             * @enum {string}
             */
            onMissedLimit?: "forfeit" | "bot" | "substitute";
            /** @description By default, all. Players who may vote to pause may also vote to resume */
            allowedVotes?: ("pause" | "resume" | "extend" | "draw")[] | null;
            /** @description You take no seat, and may make rulings */
            gameMaster?: boolean;
            /** @description Starts with the empty seats vacant. The first turn waits for them */
            startNow?: boolean;
            /**
             * @description Needs one of the game's `ratedOptions`, two players or more, and no bots
             * @default false
             */
            rated?: boolean;
            /** @description The least reliability, in percent, of those who may join */
            minReliability?: number | null;
            /** @description Other players have aliases until the match has finished */
            anonymous?: boolean;
            /** @description What you bring, in a game that has an entry schema. Others do not see it until the match has finished */
            entry?: unknown;
            /** @description Makes a repeatable practice match, for exactly one human */
            seed?: string;
        };
        /** @description Time that a seat draws on when it takes longer than a turn gives free */
        NewTimeBank: {
            /** @description What each seat's bank starts with */
            seconds: number;
            /**
             * @description Added for each turn in which the seat is ready
             * @default 0
             */
            incrementSeconds?: number;
            /** @description The most that a bank holds. By default, `seconds` */
            maxSeconds?: number;
        };
        JoinCode: {
            matchId: string;
            inviteCode: string;
        };
        /**
         * @description `open` is any but `finished` and `cancelled`
         * @enum {string}
         */
        StatusFilter: "waiting" | "active" | "paused" | "stalled" | "finished" | "cancelled" | "open";
        /**
         * @example {
         *       "turn": 1,
         *       "seat": 0,
         *       "move": {
         *         "type": "attack",
         *         "target": 1
         *       },
         *       "ready": true,
         *       "revision": 1,
         *       "acceptedAt": "2027-01-01T03:04:05.678Z"
         *     }
         */
        Receipt: {
            turn: number;
            seat: number;
            move: unknown | null;
            ready: boolean;
            /** Format: int64 */
            revision: number;
            /** Format: date-time */
            acceptedAt: string;
            /** @description True if the turn has closed, so read the match for its outcome */
            turnClosed?: boolean;
        };
        /**
         * @example {
         *       "turn": 1,
         *       "trigger": "ready",
         *       "deadline": "2027-01-02T03:00:00.000Z",
         *       "resolvedAt": "2027-01-01T03:04:05.678Z",
         *       "moves": [
         *         {
         *           "seat": 0,
         *           "move": {
         *             "type": "attack",
         *             "target": 1
         *           },
         *           "source": "player"
         *         },
         *         {
         *           "seat": 1,
         *           "move": {
         *             "type": "reach"
         *           },
         *           "source": "bot"
         *         }
         *       ],
         *       "removed": [],
         *       "events": [
         *         {
         *           "type": "attack",
         *           "seat": 0,
         *           "target": 1,
         *           "weapon": "sword",
         *           "cost": 3,
         *           "damage": 3,
         *           "defended": false,
         *           "defenseCost": 0
         *         },
         *         {
         *           "type": "take",
         *           "seat": 1,
         *           "weapon": {
         *             "id": "axe",
         *             "name": "Axe",
         *             "attack": 6,
         *             "attackCost": 4,
         *             "defense": 1,
         *             "defenseCost": 2
         *           }
         *         },
         *         {
         *           "type": "recover",
         *           "seat": 0,
         *           "amount": 2
         *         },
         *         {
         *           "type": "reveal",
         *           "weapon": {
         *             "id": "shield",
         *             "name": "Shield",
         *             "attack": 2,
         *             "attackCost": 2,
         *             "defense": 6,
         *             "defenseCost": 0
         *           }
         *         }
         *       ],
         *       "rulesVersion": 2,
         *       "state": {
         *         "round": 2,
         *         "revealed": {
         *           "id": "shield",
         *           "name": "Shield",
         *           "attack": 2,
         *           "attackCost": 2,
         *           "defense": 6,
         *           "defenseCost": 0
         *         },
         *         "deckSize": 14,
         *         "players": [
         *           {
         *             "seat": 0,
         *             "alive": true,
         *             "health": 20,
         *             "fatigue": 1,
         *             "weapon": {
         *               "id": "sword",
         *               "name": "Sword",
         *               "attack": 3,
         *               "attackCost": 3,
         *               "defense": 2,
         *               "defenseCost": 1
         *             },
         *             "turnsLeft": null
         *           },
         *           {
         *             "seat": 1,
         *             "alive": true,
         *             "health": 17,
         *             "fatigue": 0,
         *             "weapon": {
         *               "id": "axe",
         *               "name": "Axe",
         *               "attack": 6,
         *               "attackCost": 4,
         *               "defense": 1,
         *               "defenseCost": 2
         *             },
         *             "turnsLeft": 3
         *           }
         *         ]
         *       }
         *     }
         */
        Turn: {
            /** @description Turn 0 is the set-up */
            turn: number;
            /** @enum {string} */
            trigger: "start" | "ready" | "deadline" | "resignation" | "draw";
            /** Format: date-time */
            deadline: string | null;
            /** Format: date-time */
            resolvedAt: string;
            moves: {
                seat: number;
                /** @description Null if the game keeps it private */
                move: unknown | null;
                /** @enum {string} */
                source: "player" | "default" | "bot";
            }[];
            removed: {
                seat: number;
                /** @enum {string} */
                reason: "resigned" | "forfeited";
            }[];
            events: unknown[];
            /** @description The view that the next turn opens with, or the final one */
            state: unknown | null;
            /** @description The rules that resolved it. Only an old replay lacks this */
            rulesVersion?: number;
            /** @description Present if the match moved to these rules after the turn. `state` is then this version's view */
            upgradedTo?: number;
            /** @description The seats that were vacant, which a turn need not wait for */
            vacant?: number[];
            /** @description In a replay: the game master's, applied after the moves */
            amendments?: unknown[];
        };
        Replay: {
            /** @enum {string} */
            format: "turnseal-replay";
            /**
             * @description 2, or 3 with a vacant seat, an amendment or an upgrade. 1 is old, and ranks an agreed draw otherwise
             * @enum {integer}
             */
            formatVersion: 1 | 2 | 3;
            matchId: string;
            game: string;
            /** @description The version that the match started on */
            rulesVersion: number;
            options: unknown | null;
            seats: number;
            players: {
                seat: number;
                playerId: string | null;
                name: string | null;
                bot: boolean;
                /** @description Present if the seat has changed hands: who held it in which turns, oldest first */
                holders?: components["schemas"]["SeatHolder"][];
            }[];
            /** @description By seat, in a game that takes entries or grants */
            entrants?: {
                entry?: unknown;
                grant?: unknown;
            }[];
            seedCommitment: string;
            seed: string;
            result: components["schemas"]["Result"];
            turns: components["schemas"]["Turn"][];
            /** @description Only with `fromTurn` */
            nextTurn?: number | null;
        };
        Story: {
            turn: number;
            /** @description Null if the game has none, or they failed */
            sentences: components["schemas"]["SentencePart"][][] | null;
        };
        /** @description Either text, or a seat whose player's name goes here */
        SentencePart: {
            text?: string;
            seat?: number;
        };
        TurnReport: {
            turn: number;
            /** @description Plain text for a fixed-width font: never show it as HTML. Null if the game has none, or it failed */
            text: string | null;
        };
        Prompt: {
            turn: number;
            /** @description What this turn asks of you, if the game says */
            task: components["schemas"]["SentencePart"][] | null;
            /** @description The game's labels for your stored move, and for up to 1000 legal ones */
            moves: {
                move?: unknown;
                label: components["schemas"]["SentencePart"][];
            }[];
        };
        Ruling: {
            id: string;
            /** @enum {string} */
            type: "pause" | "resume" | "extend" | "vacate" | "abort" | "amend";
            /** @description The turn that was open */
            turn: number;
            /** Format: date-time */
            madeAt: string;
            /** @description Plain text: never show it as HTML. It is erased with the master's account */
            note: string | null;
            /** @description With `extend` */
            seconds?: number;
            /** @description With `vacate` */
            seat?: number;
            /**
             * @description With `amend`. Its events are among those of `turn`. It is left out if the match ends first, or the rules fail on it
             * @enum {string}
             */
            outcome?: "pending" | "applied" | "left-out";
            /** @description With `amend`: for the master, and for everyone once the match has finished */
            amendment?: unknown;
        };
        NewRuling: {
            /** @enum {string} */
            type: "pause";
            /** @description Shown to everyone who can see the match */
            note?: string | null;
        } | {
            /** @enum {string} */
            type: "resume";
            /** @description Shown to everyone who can see the match */
            note?: string | null;
        } | {
            /** @enum {string} */
            type: "extend";
            seconds: number;
            /** @description Shown to everyone who can see the match */
            note?: string | null;
        } | {
            /** @enum {string} */
            type: "vacate";
            seat: number;
            /** @description Shown to everyone who can see the match */
            note?: string | null;
        } | {
            /** @enum {string} */
            type: "abort";
            /** @description Shown to everyone who can see the match */
            note?: string | null;
        } | {
            /** @enum {string} */
            type: "amend";
            /** @description See the game's schemas */
            amendment: unknown | null;
            /** @description Shown to everyone who can see the match */
            note?: string | null;
        };
        Block: {
            playerId: string;
            /** @description Null for a deleted account */
            name: string | null;
            /** Format: date-time */
            blockedAt: string;
        };
        QuickMatch: {
            game: string;
            /** @description Counts bots too */
            seats: number;
            /** @description The game's options: see its schemas */
            options?: unknown;
            /**
             * @description By default `normal`. It goes for stand-ins too
             * @enum {string}
             */
            botLevel?: "easy" | "normal" | "hard";
            /** @description By default, the game's */
            turnSeconds?: number;
            /**
             * @description Added to each turn after the first
             * @default 0
             */
            revealSeconds?: number;
            timeBank?: components["schemas"]["NewTimeBank"];
            /**
             * @description Needs one of the game's `ratedOptions`, two players or more, and no bots
             * @default false
             */
            rated?: boolean;
            /** @description Other players have aliases until the match has finished */
            anonymous?: boolean;
            /** @description What you bring, in a game that has an entry schema. Others do not see it until the match has finished */
            entry?: unknown;
            /** @description The least reliability, in percent, of those who may join */
            minReliability?: number | null;
            /**
             * @description The longest that you will wait before bots take the free seats; null for no bots
             * @default null
             */
            botsAfterSeconds?: number | null;
            /** @description For a slow match: one more search, beside those in which you wait */
            another?: boolean;
        };
        Invitation: {
            id: string;
            matchId: string;
            /** @description In an anonymous match, null unless that is you or the game master */
            from: components["schemas"]["Player"] | null;
            /** @description Null for one by mail, and in an anonymous match unless you sent it or got it */
            to: components["schemas"]["Player"] | null;
            byMail: boolean;
            /** @description Only for its sender. In lower case, with its domain in ASCII */
            address?: string;
            /** @description False for a substitute, in a match with no host, and after an anonymous start */
            holdsSeat: boolean;
            /** Format: date-time */
            invitedAt: string;
            /**
             * Format: date-time
             * @description Null for a substitute
             */
            expiresAt: string | null;
        };
        ReceivedInvitation: {
            id: string;
            matchId: string;
            /** @description In an anonymous match, null unless that is you or the game master */
            from: components["schemas"]["Player"] | null;
            /** @description Null for one by mail, and in an anonymous match unless you sent it or got it */
            to: components["schemas"]["Player"] | null;
            byMail: boolean;
            /** @description Only for its sender. In lower case, with its domain in ASCII */
            address?: string;
            /** @description False for a substitute, in a match with no host, and after an anonymous start */
            holdsSeat: boolean;
            /** Format: date-time */
            invitedAt: string;
            /**
             * Format: date-time
             * @description Null for a substitute
             */
            expiresAt: string | null;
            match: components["schemas"]["Match"];
        };
        Leader: {
            /** @description 1 plus the number of players with a higher rating */
            rank: number;
            playerId: string;
            name: string;
            /** @description A newcomer starts from 1000 */
            rating: number;
            /** @description Rated matches finished */
            matches: number;
        };
        NewChannel: {
            /** @description The types of notice that the channel gets. Null for all, including those of later releases */
            notices?: components["schemas"]["NoticeType"][] | null;
            /** @enum {string} */
            type: "webhook";
            /** @description Public, and HTTPS */
            url: string;
        } | {
            /** @description The types of notice that the channel gets. Null for all, including those of later releases */
            notices?: components["schemas"]["NoticeType"][] | null;
            /** @enum {string} */
            type: "email";
            /** @description A mail address */
            address: string;
        } | {
            /** @description The types of notice that the channel gets. Null for all, including those of later releases */
            notices?: components["schemas"]["NoticeType"][] | null;
            /** @enum {string} */
            type: "webpush";
            subscription: components["schemas"]["WebPushSubscription"];
        } | {
            /** @description The types of notice that the channel gets. Null for all, including those of later releases */
            notices?: components["schemas"]["NoticeType"][] | null;
            /** @enum {string} */
            type: "fcm";
            token: string;
        } | {
            /** @description The types of notice that the channel gets. Null for all, including those of later releases */
            notices?: components["schemas"]["NoticeType"][] | null;
            /** @enum {string} */
            type: "apns";
            token: string;
        };
        /** @description A browser's PushSubscription, as JSON */
        WebPushSubscription: {
            /** @description Public, and HTTPS */
            endpoint: string;
            expirationTime?: number | null;
            keys: {
                p256dh: string;
                auth: string;
            };
        };
        MailRequest: {
            /** @description In lower case, with its domain in ASCII */
            address: string;
        };
        EmailCodePreview: {
            /**
             * @description Only `sign-in` gives a session that may do more than play. An invitation to an address that has an account, and a confirmation that is done, count as `match`
             * @enum {string}
             */
            purpose: "sign-in" | "confirmation" | "match" | "invitation";
            /** @description Whom it signs in. Null if it would make an account */
            player: components["schemas"]["Player"] | null;
            /** @description For that new account */
            address?: string;
            /** @description Proposed for that new account */
            name?: string;
            /** @description The `next` with which a sign-in link was asked for */
            next?: string;
        };
        ServiceMatch: {
            id: string;
            game: string;
            /** @description Plain text: never show it as HTML */
            title: string | null;
            /** @description It rises between two turns if the game has a later version with an upgrade */
            rulesVersion: number;
            /** @description With their defaults filled in */
            options: unknown | null;
            seats: number;
            bots: number;
            /** @description How many of the free seats are held for people who are invited */
            heldSeats: number;
            /** @description The least reliability, in percent, of those who may join */
            minReliability: number | null;
            /** @description The most that a move may take as JSON. It depends on `seats` */
            moveBytes: number;
            /** @enum {string} */
            botLevel: "easy" | "normal" | "hard";
            /** @description Null in a quick match or the operator's own, for a deleted account, and from the start of an anonymous match until it has finished */
            hostId: string | null;
            /** @description Null with no master, with a backend as the master, or once the master's account is deleted */
            gameMasterId: string | null;
            gameMasterName: string | null;
            /** @description When it rises, `GET …/rulings` has more */
            rulingCount: number;
            /** Format: date-time */
            createdAt: string;
            /** @enum {string} */
            visibility: "public" | "private";
            /** @enum {string} */
            resolve: "when-ready" | "at-deadline";
            /** @description Null with a schedule */
            turnSeconds: number | null;
            schedule: components["schemas"]["Schedule"] | null;
            revealSeconds: number;
            timeBank: components["schemas"]["TimeBank"] | null;
            vacations: boolean;
            /** @description A turn may last ten minutes or more, so players need not wait at their screens */
            slow: boolean;
            missedTurnLimit: number | null;
            /** @enum {string} */
            onMissedLimit: "forfeit" | "bot" | "substitute";
            allowedVotes: ("pause" | "resume" | "extend" | "draw")[];
            /** @description It turns false at the end if there is an `unratedReason` */
            rated: boolean;
            /**
             * @description Fewer than two people had a move played, and nobody resigned
             * @enum {string}
             */
            unratedReason?: "too-few-moves";
            /** @description Until it has finished, other players' ids and names are aliases */
            anonymous: boolean;
            /** @description Its seed was chosen by its player */
            practice: boolean;
            /** @description Only for its players and its master */
            inviteCode?: string;
            /** @description Only for its players and its master */
            joinUrl?: string;
            /** @description To read aloud. Only for its players and its master, while `expiresAt` is set */
            joinCode?: string;
            /** @description True if you have an invitation, or sent the code of a mailed one. Join the match, or decline */
            invited?: boolean;
            /** @enum {string} */
            status: "waiting" | "active" | "paused" | "stalled" | "finished" | "cancelled";
            /** @description Quick match cancelled this lobby, and gave you a seat in the match with this id */
            movedTo?: string;
            /**
             * @description `unattended`: it ran for too long with no move by a person. `unfilled`: it started with empty seats, which were not all taken. `ruling`: its game master aborted it
             * @enum {string}
             */
            cancelReason?: "unattended" | "unfilled" | "ruling";
            /**
             * Format: date-time
             * @description When a lobby, or a match that started with empty seats, is cancelled if it has not filled
             */
            expiresAt: string | null;
            /**
             * Format: date-time
             * @description When bots take the free seats of a quick match
             */
            botsAt: string | null;
            /** @description From 1; 0 in the lobby; the last one played once finished */
            turn: number;
            /**
             * Format: date-time
             * @description When every seat that the turn awaits has run out. Null unless active, and while `expiresAt` is set
             */
            deadline: string | null;
            /** @description Who moves is a secret, so every other seat shows as yet to move */
            secretTurn: boolean;
            /** @description Being ready does not end this turn early: `resolve` is `at-deadline`, or the turn is secret and the match has two people or more */
            runsToDeadline: boolean;
            /**
             * Format: date-time
             * @description When a pause ends by itself
             */
            pausedUntil: string | null;
            /**
             * Format: date-time
             * @description The turn has closed, and waits until then for replies to mail that came in time
             */
            heldUntil?: string;
            /** @description The players cannot end this pause by a vote */
            pausedByMaster: boolean;
            players: components["schemas"]["Seat"][];
            /** @description The game's view for this caller; null in the lobby, in a summary, and after the end if its rules are gone */
            state: unknown | null;
            lastTurn: components["schemas"]["LastTurn"] | null;
            votes: components["schemas"]["Vote"][];
            /** @description Null for a spectator. `move` and `revision` are null until you send one */
            you: {
                seat: number;
                /** @description How the others see you, while the match is anonymous. It changes at the start */
                alias?: {
                    playerId: string;
                    name: string;
                };
                move: unknown | null;
                ready: boolean;
                /** Format: int64 */
                revision: number | null;
                /**
                 * Format: date-time
                 * @description When your own time runs out. Null unless active and yours to move
                 */
                deadline: string | null;
                /** @description What you brought */
                entry?: unknown;
                grant?: unknown;
                /** @description Absent in a game that leaves the chat open to all */
                rooms?: {
                    name: string;
                    write: boolean;
                }[];
                /** @description Absent when `rooms` is */
                mayWhisper?: boolean;
            } | null;
            result: components["schemas"]["Result"] | null;
            /** @description For its players, once one of them has asked for a rematch */
            rematchId: string | null;
            /** @description The SHA-256 of the seed's bytes */
            seedCommitment: string;
            /** @description Null until the match has finished */
            seed: string | null;
            metadata: {
                [key: string]: unknown;
            } | null;
            /** @description Who has each seat, by their real ids, even in an anonymous match */
            lineup: components["schemas"]["Contestant"][];
        };
        NewServiceMatch: {
            game: string;
            /** @description Shown to everyone who can see the match */
            title?: string | null;
            /** @description By default, one for each player and bot */
            seats?: number;
            /**
             * @description Bots take the last seats
             * @default 0
             */
            bots?: number;
            /**
             * @description By default `normal`. It goes for stand-ins too
             * @enum {string}
             */
            botLevel?: "easy" | "normal" | "hard";
            /** @description The game's options: see its schemas */
            options?: unknown;
            /** @description By default, the game's */
            turnSeconds?: number;
            schedule?: components["schemas"]["Schedule"];
            /**
             * @description Added to each turn after the first
             * @default 0
             */
            revealSeconds?: number;
            timeBank?: components["schemas"]["NewTimeBank"];
            /** @description Turns wait for players who are on vacation */
            vacations?: boolean;
            /**
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "private";
            /**
             * @default when-ready
             * @enum {string}
             */
            resolve?: "when-ready" | "at-deadline";
            /**
             * @description Turns missed in a row; null for no limit
             * @default 3
             */
            missedTurnLimit?: number | null;
            /**
             * @description With "bot", one plays until the player moves again. With "substitute", the seat is offered to others
             * @default forfeit
             * @enum {string}
             */
            onMissedLimit?: "forfeit" | "bot" | "substitute";
            /** @description By default, all. Players who may vote to pause may also vote to resume */
            allowedVotes?: ("pause" | "resume" | "extend" | "draw")[] | null;
            /** @description Lets `players` be empty. You may make rulings in your matches either way */
            gameMaster?: boolean;
            /** @description Starts with the empty seats vacant. The first turn waits for them */
            startNow?: boolean;
            /**
             * @description Needs one of the game's `ratedOptions`, two players or more, and no bots
             * @default false
             */
            rated?: boolean;
            /** @description The least reliability, in percent, of those who may join */
            minReliability?: number | null;
            /** @description Other players have aliases until the match has finished */
            anonymous?: boolean;
            /** @description Makes a repeatable practice match, for exactly one human */
            seed?: string;
            /** @description In seat order, unless the match is anonymous: see `lineup` in the reply */
            players: components["schemas"]["ServicePlayer"][];
            /** @description Given back to you alone, with the match, its webhooks and its result */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        ServicePlayer: {
            playerId: string;
            /** @description What you bring, in a game that has an entry schema. Others do not see it until the match has finished */
            entry?: unknown;
            /** @description For a game with a grant schema */
            grant?: unknown;
        };
        ServiceResult: {
            matchId: string;
            game: string;
            /** @enum {string} */
            status: "finished" | "cancelled";
            /**
             * @description `unattended`: it ran for too long with no move by a person. `unfilled`: it started with empty seats, which were not all taken. `ruling`: its game master aborted it
             * @enum {string}
             */
            cancelReason?: "unattended" | "unfilled" | "ruling";
            /** Format: date-time */
            endedAt: string;
            result: components["schemas"]["Result"] | null;
            rated: boolean;
            practice: boolean;
            players: components["schemas"]["Contestant"][];
            metadata: {
                [key: string]: unknown;
            } | null;
        };
        Attention: {
            stalled: components["schemas"]["Inspection"][];
            /** @description More than 10 seconds late, the longest overdue first */
            overdue: components["schemas"]["Inspection"][];
            /** @description How many more matches are stalled or overdue */
            unlisted: number;
            /** @description The ids of those that only a later release can read */
            unreadable: string[];
            /** @description Overdue work of other kinds, such as deliveries, counted by kind */
            otherOverdue: {
                [key: string]: number;
            };
            /** @description The newest 50 that are open */
            reports: components["schemas"]["ChatReport"][];
            hasMoreReports: boolean;
            /** @description The newest 50 that are being retried, or were given up in the last day. None failed at its player's end */
            failingDeliveries: components["schemas"]["Delivery"][];
            hasMoreFailingDeliveries: boolean;
            /**
             * Format: date-time
             * @description The server's last heartbeat
             */
            serverSeenAt: string | null;
            /** @description False once it has stopped or missed a heartbeat. Every deadline then waits */
            isServerUp: boolean;
        };
        Inspection: {
            id: string;
            game: string;
            title: string | null;
            rulesVersion: number;
            /** @enum {string} */
            status: "waiting" | "active" | "paused" | "stalled" | "finished" | "cancelled" | "starting";
            turn: number;
            /** Format: date-time */
            deadline: string | null;
            /**
             * Format: date-time
             * @description When the resolver must next look at it
             */
            dueAt: string | null;
            /** @description How often in a row the rules have thrown */
            failures: number;
            /** @description The types of the tasks that are still in its outbox */
            owed: string[];
            /** @description Its players do not know who has which seat */
            anonymous: boolean;
            bots: number;
            /** @description Its `id` is null if the master is your backend */
            gameMaster: {
                id: string | null;
                name: string | null;
            } | null;
            /** @description A seat that nobody has held yet has no `id`. In a secret turn, none is `ready` */
            players: {
                id: string | null;
                name: string | null;
                seat: number;
                ready: boolean;
                vacant: boolean;
                missedTurns: number;
            }[];
        };
        ChatReport: {
            /** @description Names the message and its reports: the match's id, a dot, and the message's id */
            id: string;
            matchId: string;
            messageId: string;
            /** @description Null once it is removed, or its author has deleted their account */
            text: string | null;
            /** Format: date-time */
            removedAt: string | null;
            whisper: boolean;
            author: components["schemas"]["NamedPlayer"];
            reporter: components["schemas"]["NamedPlayer"];
            reason: string | null;
            /** Format: date-time */
            reportedAt: string;
            /** Format: date-time */
            closedAt: string | null;
        };
        NamedPlayer: {
            id: string;
            /** @description Null for a deleted account */
            name: string | null;
        };
        Delivery: {
            /** @description The logs' `deliveryId`. It is also in a mail's Message-ID and a webhook's `webhook-id` */
            id: string;
            /** @description The type of a notice, or the kind of another mail, such as `sign-in` */
            type: string;
            /** @enum {string} */
            channel?: "webhook" | "email" | "webpush" | "fcm" | "apns" | "deployment-webhook";
            matchId: string | null;
            turn: number | null;
            /**
             * @description `sent` means that the next server took it. It is `skipped` if it was no longer news or no longer wanted, and `gone` if its receiver no longer exists. A turn's mail is `seen` if its player had seen the turn, and `merged` if it went in another match's mail
             * @enum {string}
             */
            status: "sent" | "skipped" | "seen" | "merged" | "gone" | "retrying" | "failed";
            /**
             * Format: date-time
             * @description When it was last attempted
             */
            at: string;
            attempts: number;
            /** @description Why it failed */
            reason: string | null;
            /** @description With `merged`: the id of the delivery that took it along */
            mergedInto?: string;
            /** Format: date-time */
            nextAttemptAt: string | null;
        };
        DailyFigures: {
            /** Format: date */
            from: string;
            /**
             * Format: date
             * @description Today. Days are in UTC
             */
            to: string;
            /** @description By day, and then by game. There is none for a day on which a game was not played */
            items: {
                /** Format: date */
                day: string;
                game: string;
                /** @description Those that started */
                matches: number;
                /** @description The people with a move in a turn that resolved, and was not secret. An estimate from 500 up */
                players: number;
                /** @description Those that resolved */
                turns: number;
                /** @description One for each person whom a deadline found with no move */
                missedTurns: number;
            }[];
        };
        AuditEntry: {
            id: string;
            /** Format: date-time */
            at: string;
            /** @description As the caller gave it */
            by: string;
            /** @enum {string} */
            via: "admin" | "service" | "console";
            /** @description Null if none was given, or once the player has deleted their account */
            why: string | null;
            /** @description The name of its `turnseal admin` command */
            action: string;
            /** @description It changed nothing */
            isLookup: boolean;
            playerId: string | null;
            matchId: string | null;
            /** @description Its other arguments */
            details: {
                [key: string]: unknown;
            };
            /**
             * @description `unknown` while it runs, and after a crash or an outage
             * @enum {string}
             */
            outcome: "done" | "failed" | "unknown";
            /** @description The `code` with which it failed */
            error: string | null;
        };
        RulesReport: {
            /** @description How many were checked */
            matches: number;
            turns: number;
            /** @description False if a limit left out some of the recent matches */
            isComplete: boolean;
            /** @description Finished matches were not looked for, since that needs a scan of the table */
            isScanDenied: boolean;
            /** @description The first fault of each rules version */
            faults: components["schemas"]["RulesFinding"][];
            /** @description What harms no match that is not already stalled or over */
            notes: components["schemas"]["RulesFinding"][];
        };
        RulesFinding: {
            /**
             * @description `behind` stays on its version, and `unchecked` has turns of a version that is not loaded
             * @enum {string}
             */
            kind: "differs" | "sealed-move" | "view" | "upgrade" | "missing" | "behind" | "unchecked";
            matchId: string;
            game: string;
            /** @description The version whose rules are at fault, or are missing */
            rulesVersion: number;
            turn: number;
            why: string;
            /** @description As a server would log it */
            error?: {
                [key: string]: unknown;
            };
        };
        FoundPlayers: {
            items: {
                id: string;
                /** @description Null for a deleted account */
                name: string | null;
                handle: string | null;
                /**
                 * @description Anyone can add an address, so an unconfirmed one proves nothing
                 * @enum {string}
                 */
                foundBy: "id" | "handle" | "address" | "unconfirmed-address" | "external-id";
            }[];
        };
        PlayerFile: {
            id: string;
            /** @description Null for a deleted account */
            name: string | null;
            handle: string | null;
            /** Format: date-time */
            createdAt: string | null;
            ban?: components["schemas"]["Sanction"];
            mute?: components["schemas"]["Sanction"];
            /** Format: date-time */
            vacationUntil: string | null;
            reliability: components["schemas"]["Reliability"];
            /** @description The issuers of their identities. Your backend is `service` */
            providers: string[];
            /** @description Up to 50 */
            sessions: components["schemas"]["PlayerDevice"][];
            channels: {
                /** @enum {string} */
                type: "webhook" | "email" | "webpush" | "fcm" | "apns";
                /** @enum {string} */
                status: "pending" | "active" | "unsubscribed" | "gone";
                /** @description A mail address, or the host of a webhook */
                destination: string | null;
                lastFailure: {
                    /** Format: date-time */
                    at: string;
                    reason: string;
                } | null;
            }[];
            /** @description Up to 50: the open ones, and then the newest of the rest */
            matches: {
                id: string;
                game: string;
                title: string | null;
                /** @enum {string} */
                status: "waiting" | "active" | "paused" | "stalled" | "finished" | "cancelled";
                turn: number;
                /** @description The one that they have or had. Null for the game master */
                seat: number | null;
                /** Format: date-time */
                createdAt: string;
            }[];
            /** @description The latest 50 about their messages, open or closed */
            reports: components["schemas"]["ChatReport"][];
        };
        Sanction: {
            /** Format: date-time */
            since: string;
            /**
             * Format: date-time
             * @description Null if it lasts until it is lifted
             */
            until: string | null;
            /** @description Plain text: never show it as HTML */
            reason: string | null;
        };
        PlayerDevice: {
            /** @description As the player sees it in their list of sessions */
            id: string;
            /** @enum {string} */
            method: "guest" | "linkCode" | "emailCode" | "idToken" | "service";
            /** @description It came from a link in a mail, which may have been forwarded */
            playOnly: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        ReportCase: {
            /** @description Names the message and its reports: the match's id, a dot, and the message's id */
            id: string;
            matchId: string;
            author: components["schemas"]["NamedPlayer"];
            /** @description One for each player who reported the message */
            reports: components["schemas"]["ChatReport"][];
            /** @description Oldest first: the message, and those round it that a reporter could read */
            conversation: {
                /** @description Names the message and its reports: the match's id, a dot, and the message's id */
                id: string;
                /** @description Marks the message that the reports are about */
                isReported: boolean;
                /** @description Null, like the text, once the message is removed or erased */
                author: components["schemas"]["NamedPlayer"] | null;
                /** @description The recipient of a whisper */
                to: components["schemas"]["NamedPlayer"] | null;
                room: string;
                text: string | null;
                /** Format: date-time */
                sentAt: string | null;
            }[];
        };
        MoveTrace: {
            matchId: string;
            turn: number;
            seat: number;
            /** @description Who had the seat in this turn, in order */
            holders: components["schemas"]["NamedPlayer"][];
            /** @description The answer in a sentence or two, in English */
            summary: string;
            /**
             * @description `default` and `bot` say what was played in place of a move. `none` is for a seat that had nothing to decide. `secret` leaves the lists empty, unless you ask to `reveal`
             * @enum {string}
             */
            outcome: "awaited" | "sealed" | "played" | "default" | "bot" | "unplayed" | "none" | "secret";
            /** @description What was played. Null until the match has finished */
            move?: unknown;
            /** Format: date-time */
            openedAt: string;
            /**
             * Format: date-time
             * @description Null while the match is paused, and once it is cancelled
             */
            deadline: string | null;
            /** Format: date-time */
            closedAt: string | null;
            /** @enum {string} */
            closedBy?: "ready" | "deadline" | "resignation" | "draw" | "cancellation";
            /** Format: date-time */
            resolvedAt: string | null;
            /** @description What was accepted, oldest first */
            edits: {
                /** Format: date-time */
                at: string;
                /**
                 * @description Each takes the place of the one before it. A resignation or a handover drops the sealed move
                 * @enum {string}
                 */
                type: "move" | "draft" | "withdrawal" | "resignation" | "handover";
                /**
                 * @description `api` is any app, and `mail` is a reply to a mail
                 * @enum {string}
                 */
                way: "api" | "mail";
                /** @description Null if it has ended. It is also not kept once the turn resolves, if no seat sent more than one edit */
                session: components["schemas"]["PlayerDevice"] | null;
            }[];
            /** @description There were so many that the earliest may have been dropped */
            mayLackEdits: boolean;
            /** @description The latest for each way and reason. They are kept for 30 days */
            refusals: {
                /** Format: date-time */
                at: string;
                /**
                 * @description `api` is any app, and `mail` is a reply to a mail
                 * @enum {string}
                 */
                way: "api" | "mail";
                reason: string;
                explanation: string;
            }[];
            /** @description Up to 100, oldest first, and none about chat. They are kept for 30 days past the deadline */
            notices: components["schemas"]["Delivery"][];
        };
        Retried: {
            resumed: string[];
            failures: {
                id: string;
                error: string;
            }[];
        };
        Extended: {
            extended: string[];
            failures: {
                id: string;
                error: string;
            }[];
        };
        DataExport: {
            /** @enum {string} */
            format: "turnseal-export";
            formatVersion: number;
            /** Format: date-time */
            exportedAt: string;
            profile: {
                id: string;
                name: string;
                needsName: boolean;
                handle: string | null;
                /** @description Earlier names, which a match with chat rooms keeps while it runs */
                namesInMatches: {
                    matchId: string;
                    name: string;
                }[];
                timeZone: string | null;
                locale: string | null;
                /** Format: date-time */
                createdAt: string;
                /**
                 * Format: date-time
                 * @description When a session was last revoked
                 */
                signedOutAt: string | null;
                /**
                 * Format: date-time
                 * @description When you last revoked all your other sessions
                 */
                revokedAt: string | null;
                /** Format: date-time */
                lockedDownAt: string | null;
                ban?: components["schemas"]["Sanction"];
                /** @description The latest, which may have ended */
                mute?: {
                    /** Format: date-time */
                    since: string;
                    /**
                     * Format: date-time
                     * @description Null if it lasts until it is lifted
                     */
                    until: string | null;
                    /** @description Plain text: never show it as HTML */
                    reason: string | null;
                };
            };
            sessions: {
                id: string;
                /**
                 * @description How it was opened
                 * @enum {string}
                 */
                method: "guest" | "linkCode" | "emailCode" | "idToken" | "service";
                /** Format: date-time */
                createdAt: string;
                /**
                 * Format: date-time
                 * @description When it ends if it goes unused
                 */
                expiresAt: string | null;
                /** @description Whether it came from a mailed link that only plays */
                playOnly: boolean;
            }[];
            identities: components["schemas"]["Identity"][];
            vacations: {
                /** Format: date-time */
                since: string;
                /** Format: date-time */
                until: string;
            }[];
            reliability: {
                summary: components["schemas"]["Reliability"];
                matches: {
                    matchIdPrefix: string;
                    /** Format: date-time */
                    countedAt: string;
                    turns: number;
                    missed: number;
                    abandoned: boolean;
                }[];
            };
            matches: components["schemas"]["ExportedMatch"][];
            turns: components["schemas"]["ExportedTurn"][];
            refusedMoves: {
                matchId: string;
                turn: number;
                /** Format: date-time */
                at: string;
                /** @enum {string} */
                way: "api" | "mail";
                reason: string;
            }[];
            rulings: {
                matchId: string;
                id: string;
                /** @enum {string} */
                type: "pause" | "resume" | "extend" | "vacate" | "abort" | "amend";
                /** @description The turn that was open */
                turn: number;
                /** Format: date-time */
                madeAt: string;
                /** @description Plain text: never show it as HTML. It is erased with the master's account */
                note: string | null;
                /** @description With `extend` */
                seconds?: number;
                /** @description With `vacate` */
                seat?: number;
                /**
                 * @description With `amend`. Its events are among those of `turn`. It is left out if the match ends first, or the rules fail on it
                 * @enum {string}
                 */
                outcome?: "pending" | "applied" | "left-out";
                /** @description With `amend`: for the master, and for everyone once the match has finished */
                amendment?: unknown;
            }[];
            rematchOffers: {
                matchId: string;
                /** Format: date-time */
                offeredAt: string;
                /** Format: date-time */
                expiresAt: string;
            }[];
            blocks: components["schemas"]["Block"][];
            invitationsReceived: components["schemas"]["Invitation"][];
            invitationsSent: components["schemas"]["Invitation"][];
            chat: {
                matchId: string;
                id: string;
                /** @description Null for a message to all */
                to: number | null;
                /** @description `all` for the main room, and for a whisper */
                room: string;
                /** @description Plain text: never show it as HTML */
                text: string;
                /** Format: date-time */
                sentAt: string;
            }[];
            reportsMade: {
                matchId: string;
                messageId: string;
                reason: string | null;
                /** Format: date-time */
                reportedAt: string;
            }[];
            ratings: {
                game: string;
                rating: number;
                matches: number;
                /** @description The model's estimate of your skill */
                mu: number;
                /** @description The standard deviation of that estimate */
                sigma: number;
                latest: {
                    matchId: string;
                    /** @description Null if it was not recorded */
                    change: number | null;
                };
                history: {
                    /** Format: date-time */
                    at: string;
                    rating: number;
                }[];
            }[];
            earlierRatingChanges: {
                matchId: string;
                /** @description Null if it was not recorded */
                change: number | null;
            }[];
            channels: {
                id: string;
                /** @enum {string} */
                type: "webhook" | "email" | "webpush" | "fcm" | "apns";
                /**
                 * @description An address is `pending` until it is confirmed. Any channel is `gone` once it is found to be dead
                 * @enum {string}
                 */
                status: "pending" | "active" | "unsubscribed" | "gone";
                url?: string;
                address?: string;
                /** @description The types of notice that it gets. Null for all */
                notices: components["schemas"]["NoticeType"][] | null;
                /** Format: date-time */
                createdAt: string;
                /** @description Until a later delivery succeeds */
                lastFailure: {
                    /** Format: date-time */
                    at: string;
                    reason: string;
                } | null;
                /** Format: date-time */
                confirmedAt: string | null;
                /** @description Which added it */
                sessionId: string | null;
            }[];
            notices: {
                type: string;
                /** @enum {string} */
                channel?: "webhook" | "email" | "webpush" | "fcm" | "apns" | "deployment-webhook";
                matchId?: string;
                turn?: number;
                /** @enum {string} */
                status: "sent" | "skipped" | "seen" | "merged" | "gone" | "retrying" | "failed";
                /**
                 * Format: date-time
                 * @description When it was last attempted
                 */
                at: string;
            }[];
            moderation: {
                /** @enum {string} */
                action: "ban" | "unban" | "mute" | "unmute" | "reset-name" | "remove-message";
                /** Format: date-time */
                at: string;
                matchId?: string;
                /** @description As you were shown it */
                reason?: string;
                /** @description How long a ban or a mute was to last */
                seconds?: number;
                messageId?: string;
            }[];
            /** @description Null in a whole export, and on the last page */
            nextCursor: string | null;
        };
        ExportedMatch: {
            id: string;
            game: string;
            /** Format: date-time */
            createdAt: string;
            /**
             * @description With `left` and `removed`, you were only in its lobby, and there are no further fields
             * @enum {string}
             */
            role: "player" | "master" | "left" | "removed";
            title?: string | null;
            /**
             * @description As it is stored: a turn that is overdue is not resolved for an export
             * @enum {string}
             */
            status?: "waiting" | "active" | "paused" | "stalled" | "finished" | "cancelled";
            turn?: number;
            /** Format: date-time */
            endedAt?: string | null;
            seats?: number;
            /** @enum {string} */
            visibility?: "public" | "private";
            /** @description Whether you are its host */
            host?: boolean;
            /** @description Your own, in an anonymous match */
            aliases?: string[];
            seat?: {
                seat: number;
                fromTurn: number;
                /** @description Null unless you have handed the seat over */
                toTurn: number | null;
                /** @enum {string} */
                departure?: "resigned" | "forfeited";
                vacant?: boolean;
                bankSeconds?: number;
                /** @description Those that stand now */
                votes: {
                    /** @enum {string} */
                    kind: "pause" | "resume" | "extend" | "draw";
                    seconds?: number;
                }[];
            };
            entry?: unknown;
            grant?: unknown;
            /** @description What you asked of quick match, while it waits */
            search?: {
                /** Format: date-time */
                since: string;
                /** Format: date-time */
                botsAt: string | null;
                minReliability?: number;
                /** @description The highest `minReliability` that you met */
                reliability?: number;
                rating?: number;
            };
            /** @description The match to which quick match moved you */
            movedTo?: string;
            result?: components["schemas"]["Result"];
        };
        ExportedTurn: {
            matchId: string;
            turn: number;
            /**
             * Format: date-time
             * @description Null for the open turn, whose `move` is still sealed
             */
            resolvedAt: string | null;
            move?: unknown;
            /**
             * @description Who chose the move
             * @enum {string}
             */
            source?: "player" | "default" | "bot";
            /** @description Of your last edit */
            receipt?: {
                /** Format: int64 */
                revision: number;
                /** Format: date-time */
                acceptedAt: string;
                ready: boolean;
                withdrawn: boolean;
            };
            /** @description If you made several, or moved by mail. Absent in a turn in which the seat changed hands */
            edits?: {
                /** Format: date-time */
                at: string;
                /** @enum {string} */
                type: "move" | "draft" | "withdrawal" | "mail" | "resignation" | "handover";
                /** @description The start of the session's id */
                session?: string;
            }[];
        };
        BattleRoyaleOptions: {
            /**
             * @description The length of the bar
             * @default 20
             */
            endurance?: number;
            /**
             * @description Fatigue shed each round
             * @default 2
             */
            recovery?: number;
            /**
             * @description Rounds that a card lasts
             * @default 3
             */
            weaponTurns?: number;
            /**
             * @description After this many, the survivors are ranked
             * @default 100
             */
            maxRounds?: number;
            /**
             * @description The cards. Everyone starts with the sword, whatever the deck
             * @default [
             *       {
             *         "id": "dagger",
             *         "attack": 3,
             *         "attackCost": 1,
             *         "defense": 1,
             *         "defenseCost": 1,
             *         "count": 3
             *       },
             *       {
             *         "id": "spear",
             *         "attack": 5,
             *         "attackCost": 3,
             *         "defense": 2,
             *         "defenseCost": 1,
             *         "count": 3
             *       },
             *       {
             *         "id": "axe",
             *         "attack": 6,
             *         "attackCost": 4,
             *         "defense": 1,
             *         "defenseCost": 2,
             *         "count": 3
             *       },
             *       {
             *         "id": "warhammer",
             *         "attack": 8,
             *         "attackCost": 6,
             *         "defense": 2,
             *         "defenseCost": 3,
             *         "count": 2
             *       },
             *       {
             *         "id": "crossbow",
             *         "attack": 5,
             *         "attackCost": 2,
             *         "defense": 0,
             *         "defenseCost": 0,
             *         "count": 2
             *       },
             *       {
             *         "id": "shield",
             *         "attack": 2,
             *         "attackCost": 2,
             *         "defense": 6,
             *         "defenseCost": 0,
             *         "count": 2
             *       },
             *       {
             *         "id": "katana",
             *         "attack": 6,
             *         "attackCost": 3,
             *         "defense": 3,
             *         "defenseCost": 1,
             *         "count": 1
             *       }
             *     ]
             */
            deck?: {
                id: string;
                name?: string;
                attack: number;
                attackCost: number;
                defense: number;
                defenseCost: number;
                count: number;
            }[];
            /**
             * @description "family" gives the weapons names fit for ages 7 and up
             * @default classic
             * @enum {string}
             */
            theme?: "classic" | "family";
            /**
             * @description The last to fall together rank by what they had left, and then by the damage that they dealt
             * @default true
             */
            tiebreak?: boolean;
        };
        BattleRoyaleMove: {
            /** @constant */
            type: "attack";
            target: number;
        } | {
            /** @constant */
            type: "defend";
        } | {
            /** @constant */
            type: "reach";
        };
        BattleRoyaleView: {
            round: number;
            revealed: {
                id: string;
                name: string;
                attack: number;
                attackCost: number;
                defense: number;
                defenseCost: number;
            } | null;
            deckSize: number;
            players: {
                seat: number;
                alive: boolean;
                health: number;
                fatigue: number;
                weapon: {
                    id: string;
                    name: string;
                    attack: number;
                    attackCost: number;
                    defense: number;
                    defenseCost: number;
                };
                /** @description Rounds that the card still serves, this one too; null for the sword */
                turnsLeft: number | null;
            }[];
        };
        BattleRoyaleEvent: {
            /** @constant */
            type: "recover";
            seat: number;
            amount: number;
        } | {
            /** @constant */
            type: "reveal";
            weapon: {
                id: string;
                name: string;
                attack: number;
                attackCost: number;
                defense: number;
                defenseCost: number;
            };
        } | {
            /** @constant */
            type: "attack";
            seat: number;
            target: number;
            weapon: string;
            /** @description Added to the attacker's fatigue */
            cost: number;
            damage: number;
            defended: boolean;
            /** @description Added to the target's fatigue */
            defenseCost: number;
        } | {
            /** @constant */
            type: "miss";
            seat: number;
            target: number;
            weapon: string;
            cost: number;
        } | {
            /** @constant */
            type: "death";
            seat: number;
        } | {
            /** @constant */
            type: "removed";
            seat: number;
        } | {
            /** @constant */
            type: "return";
            seat: number;
            weapon: {
                id: string;
                name: string;
                attack: number;
                attackCost: number;
                defense: number;
                defenseCost: number;
            };
            /** @enum {string} */
            cause: "out" | "broke" | "replaced";
        } | {
            /** @constant */
            type: "contest";
            rolls: {
                seat: number;
                dice: number[];
            }[][];
            winner: number;
        } | {
            /** @constant */
            type: "take";
            seat: number;
            weapon: {
                id: string;
                name: string;
                attack: number;
                attackCost: number;
                defense: number;
                defenseCost: number;
            };
        } | {
            /** @constant */
            type: "untaken";
            weapon: {
                id: string;
                name: string;
                attack: number;
                attackCost: number;
                defense: number;
                defenseCost: number;
            };
        };
        TurnRoyaleOptions: {
            /** @description Cells along a side; odd. By default 11, or the next size whose outer ring seats everyone */
            size?: number;
            /**
             * @description What everyone starts with
             * @default 10
             */
            hp?: number;
            /**
             * @description Pips scattered at the start, as far as there is room
             * @default 12
             */
            startPips?: number;
            /**
             * @description Pips that spawn on safe cells as each later turn opens
             * @default 3
             */
            pipsPerTurn?: number;
            /**
             * @description Turns between shrinks
             * @default 1
             */
            shrinkEvery?: number;
            /** @description The last to fall together rank by what they had left, and then by the damage that they dealt */
            tiebreak?: boolean;
        };
        TurnRoyaleMove: {
            /** @description Two are free, and a third costs 2 HP */
            steps?: ("up" | "down" | "left" | "right")[];
            /** @description A seat, or "any" for whichever enemy is adjacent after the steps */
            attack?: number | "any";
        };
        TurnRoyaleView: {
            size: number;
            /** @description The safe cells have both x and y in this range */
            safe: {
                min: number;
                max: number;
            };
            /** @description Whoever ends this turn outside it burns */
            nextSafe: {
                min: number;
                max: number;
            };
            players: {
                seat: number;
                alive: boolean;
                x: number;
                y: number;
                hp: number;
                /** @enum {string} */
                color: "magenta" | "yellow" | "cyan";
                rightOfWay: boolean;
            }[];
            pips: {
                x: number;
                y: number;
                /** @enum {string} */
                color: "magenta" | "yellow" | "cyan";
            }[];
        };
        TurnRoyaleEvent: {
            /** @constant */
            type: "removed";
            seat: number;
        } | {
            /** @constant */
            type: "sprint";
            seat: number;
            cost: number;
            /** @description What the player is left with */
            hp: number;
        } | {
            /** @constant */
            type: "step";
            seat: number;
            /** @description Events with the same step happen at once */
            step: number;
            from: {
                x: number;
                y: number;
            };
            to: {
                x: number;
                y: number;
            };
        } | {
            /** @constant */
            type: "bounce";
            seat: number;
            /** @description Events with the same step happen at once */
            step: number;
            from: {
                x: number;
                y: number;
            };
            to: {
                x: number;
                y: number;
            };
            /** @enum {string} */
            cause: "contested" | "swap" | "occupied";
        } | {
            /** @constant */
            type: "pip";
            seat: number;
            /** @description Events with the same step happen at once */
            step: number;
            x: number;
            y: number;
            /** @enum {string} */
            color: "magenta" | "yellow" | "cyan";
            /** @description What the player is left with */
            hp: number;
        } | {
            /** @constant */
            type: "hit";
            seat: number;
            target: number;
            damage: number;
        } | {
            /** @constant */
            type: "miss";
            seat: number;
            /** @description Null when "any" found nobody */
            target: number | null;
        } | {
            /** @constant */
            type: "death";
            seat: number;
            /** @enum {string} */
            cause: "wounds" | "burn";
        } | {
            /** @constant */
            type: "shrink";
            safe: {
                min: number;
                max: number;
            };
        } | {
            /** @constant */
            type: "burn";
            seat: number;
            damage: number;
            /** @description What the player is left with */
            hp: number;
        } | {
            /** @constant */
            type: "spawn";
            x: number;
            y: number;
            /** @enum {string} */
            color: "magenta" | "yellow" | "cyan";
        };
        DiceCombatOptions: {
            /**
             * @description By default a quest for one seat, and otherwise a duel
             * @enum {string}
             */
            mode?: "quest" | "duel";
            /**
             * @description Mana, spells, and magic gear in the catalogue and the campaign
             * @default true
             */
            magic?: boolean;
            /** @description One for each seat; skips the equip turn */
            heroes?: {
                name?: string;
                /** @description 1 by default */
                level?: number;
                /** @description By default 25 for each level, and 25 more for a hero */
                health?: number;
                /** @description The longsword by default */
                weapon?: ("short-sword" | "longsword" | "greataxe" | "spear" | "flame-blade" | "storm-staff") | {
                    /** @description Power is this plus 10 times the roll */
                    damage: number;
                    /** @description The sides of its die; 6 by default */
                    die?: number;
                    /** @description Ignores armour */
                    piercing?: boolean;
                    /** @description Elemental damage added to each strike */
                    imbued?: {
                        /** @enum {string} */
                        element: "frost" | "fire" | "lightning";
                        damage: number;
                    };
                    /** @description Added to its bearer's mana roll */
                    mana?: number;
                };
                /** @description None by default */
                armour?: ("leather" | "light-leather" | "gambeson" | "runed-robe") | {
                    /** @description Armour is this plus 10 times a roll */
                    base: number;
                    /** @description Makes it magic armour, whose ward is this plus 10 times a roll */
                    ward?: number;
                    /** @description Added to its wearer's full health, unless that is stated */
                    health?: number;
                    /** @description Added to its bearer's mana roll */
                    mana?: number;
                };
            }[];
            /** @description The monsters of each of a quest's battles; by default the built-in campaign */
            encounters?: {
                name?: string;
                /** @description 1 by default */
                level?: number;
                /** @description By default 25 for each level, and 25 more for a hero */
                health?: number;
                /** @description The longsword by default */
                weapon?: ("short-sword" | "longsword" | "greataxe" | "spear" | "flame-blade" | "storm-staff") | {
                    /** @description Power is this plus 10 times the roll */
                    damage: number;
                    /** @description The sides of its die; 6 by default */
                    die?: number;
                    /** @description Ignores armour */
                    piercing?: boolean;
                    /** @description Elemental damage added to each strike */
                    imbued?: {
                        /** @enum {string} */
                        element: "frost" | "fire" | "lightning";
                        damage: number;
                    };
                    /** @description Added to its bearer's mana roll */
                    mana?: number;
                };
                /** @description None by default */
                armour?: ("leather" | "light-leather" | "gambeson" | "runed-robe") | {
                    /** @description Armour is this plus 10 times a roll */
                    base: number;
                    /** @description Makes it magic armour, whose ward is this plus 10 times a roll */
                    ward?: number;
                    /** @description Added to its wearer's full health, unless that is stated */
                    health?: number;
                    /** @description Added to its bearer's mana roll */
                    mana?: number;
                };
            }[][];
        };
        DiceCombatMove: {
            /** @constant */
            type: "strike";
            /** @description By default a random living enemy */
            target?: string;
        } | {
            /** @constant */
            type: "cast";
            /** @enum {string} */
            spell: "frost" | "fire" | "lightning";
            /** @description By default a random living enemy */
            target?: string;
        } | {
            /** @constant */
            type: "equip";
            /** @enum {string} */
            weapon: "short-sword" | "longsword" | "greataxe" | "spear" | "flame-blade" | "storm-staff";
            /** @enum {string} */
            armour: "leather" | "light-leather" | "gambeson" | "runed-robe";
        };
        DiceCombatView: {
            /** @enum {string} */
            mode: "quest" | "duel";
            magic: boolean;
            /** @enum {string} */
            phase: "equip" | "battle" | "over";
            /** @description From 1; null in a duel */
            encounter: {
                number: number;
                of: number;
            } | null;
            /** @description The heroes in seat order, then the monsters */
            fighters: ({
                id: string;
                name: string;
                alive: boolean;
                level: number;
                health: number;
                maxHealth: number;
                /** @description Points left */
                armour: number;
                /** @description As rolled for this battle, like maxWard and maxMana */
                maxArmour: number;
                ward: number;
                maxWard: number;
                mana: number;
                maxMana: number;
                gear: {
                    weapon: {
                        /** @description Power is this plus 10 times the roll */
                        damage: number;
                        /** @description The sides of its die; 6 by default */
                        die?: number;
                        /** @description Ignores armour */
                        piercing?: boolean;
                        /** @description Elemental damage added to each strike */
                        imbued?: {
                            /** @enum {string} */
                            element: "frost" | "fire" | "lightning";
                            damage: number;
                        };
                        /** @description Added to its bearer's mana roll */
                        mana?: number;
                        /** @description "custom" unless it is from the catalogue */
                        id: string;
                        name: string;
                    };
                    armour: {
                        /** @description Armour is this plus 10 times a roll */
                        base: number;
                        /** @description Makes it magic armour, whose ward is this plus 10 times a roll */
                        ward?: number;
                        /** @description Added to its wearer's full health, unless that is stated */
                        health?: number;
                        /** @description Added to its bearer's mana roll */
                        mana?: number;
                        /** @description "custom" unless it is from the catalogue */
                        id: string;
                        name: string;
                    } | null;
                };
                seat: number;
                orbs: number;
                /** @description Resigned or forfeited. Unlike the fallen, they do not return */
                removed: boolean;
            } | {
                id: string;
                name: string;
                alive: boolean;
                level: number;
                health: number;
                maxHealth: number;
                /** @description Points left */
                armour: number;
                /** @description As rolled for this battle, like maxWard and maxMana */
                maxArmour: number;
                ward: number;
                maxWard: number;
                mana: number;
                maxMana: number;
                gear: {
                    weapon: {
                        /** @description Power is this plus 10 times the roll */
                        damage: number;
                        /** @description The sides of its die; 6 by default */
                        die?: number;
                        /** @description Ignores armour */
                        piercing?: boolean;
                        /** @description Elemental damage added to each strike */
                        imbued?: {
                            /** @enum {string} */
                            element: "frost" | "fire" | "lightning";
                            damage: number;
                        };
                        /** @description Added to its bearer's mana roll */
                        mana?: number;
                        /** @description "custom" unless it is from the catalogue */
                        id: string;
                        name: string;
                    };
                    armour: {
                        /** @description Armour is this plus 10 times a roll */
                        base: number;
                        /** @description Makes it magic armour, whose ward is this plus 10 times a roll */
                        ward?: number;
                        /** @description Added to its wearer's full health, unless that is stated */
                        health?: number;
                        /** @description Added to its bearer's mana roll */
                        mana?: number;
                        /** @description "custom" unless it is from the catalogue */
                        id: string;
                        name: string;
                    } | null;
                };
            })[];
            /** @description What may be equipped; null outside the equip turn */
            catalogue: {
                weapons: {
                    /** @description Power is this plus 10 times the roll */
                    damage: number;
                    /** @description The sides of its die; 6 by default */
                    die?: number;
                    /** @description Ignores armour */
                    piercing?: boolean;
                    /** @description Elemental damage added to each strike */
                    imbued?: {
                        /** @enum {string} */
                        element: "frost" | "fire" | "lightning";
                        damage: number;
                    };
                    /** @description Added to its bearer's mana roll */
                    mana?: number;
                    /** @description "custom" unless it is from the catalogue */
                    id: string;
                    name: string;
                }[];
                armours: {
                    /** @description Armour is this plus 10 times a roll */
                    base: number;
                    /** @description Makes it magic armour, whose ward is this plus 10 times a roll */
                    ward?: number;
                    /** @description Added to its wearer's full health, unless that is stated */
                    health?: number;
                    /** @description Added to its bearer's mana roll */
                    mana?: number;
                    /** @description "custom" unless it is from the catalogue */
                    id: string;
                    name: string;
                }[];
            } | null;
            /** @description Power is damage plus one roll of the die */
            spells: {
                cost: number;
                damage: number;
                die: number;
                /** @enum {string} */
                id: "frost" | "fire" | "lightning";
            }[];
        };
        DiceCombatEvent: {
            /** @constant */
            type: "removed";
            fighter: string;
        } | {
            /** @constant */
            type: "equip";
            fighter: string;
            /** @enum {string} */
            weapon: "short-sword" | "longsword" | "greataxe" | "spear" | "flame-blade" | "storm-staff";
            /** @enum {string} */
            armour: "leather" | "light-leather" | "gambeson" | "runed-robe";
        } | {
            /** @constant */
            type: "encounter";
            number: number;
            monsters: {
                id: string;
                name: string;
                alive: boolean;
                level: number;
                health: number;
                maxHealth: number;
                /** @description Points left */
                armour: number;
                /** @description As rolled for this battle, like maxWard and maxMana */
                maxArmour: number;
                ward: number;
                maxWard: number;
                mana: number;
                maxMana: number;
                gear: {
                    weapon: {
                        /** @description Power is this plus 10 times the roll */
                        damage: number;
                        /** @description The sides of its die; 6 by default */
                        die?: number;
                        /** @description Ignores armour */
                        piercing?: boolean;
                        /** @description Elemental damage added to each strike */
                        imbued?: {
                            /** @enum {string} */
                            element: "frost" | "fire" | "lightning";
                            damage: number;
                        };
                        /** @description Added to its bearer's mana roll */
                        mana?: number;
                        /** @description "custom" unless it is from the catalogue */
                        id: string;
                        name: string;
                    };
                    armour: {
                        /** @description Armour is this plus 10 times a roll */
                        base: number;
                        /** @description Makes it magic armour, whose ward is this plus 10 times a roll */
                        ward?: number;
                        /** @description Added to its wearer's full health, unless that is stated */
                        health?: number;
                        /** @description Added to its bearer's mana roll */
                        mana?: number;
                        /** @description "custom" unless it is from the catalogue */
                        id: string;
                        name: string;
                    } | null;
                };
            }[];
        } | {
            /** @enum {string} */
            type: "armour" | "ward" | "mana";
            fighter: string;
            roll: number;
            points: number;
        } | {
            /** @constant */
            type: "order";
            fighters: string[];
        } | {
            /** @constant */
            type: "strike";
            attacker: string;
            target: string;
            power: number;
            healthLost: number;
            roll: number;
            armourLost: number;
        } | {
            /** @constant */
            type: "imbued";
            attacker: string;
            target: string;
            power: number;
            healthLost: number;
            /** @enum {string} */
            element: "frost" | "fire" | "lightning";
            wardLost: number;
        } | {
            /** @constant */
            type: "cast";
            attacker: string;
            target: string;
            power: number;
            healthLost: number;
            /** @enum {string} */
            spell: "frost" | "fire" | "lightning";
            cost: number;
            roll: number;
            wardLost: number;
        } | {
            /** @constant */
            type: "death";
            fighter: string;
            killer: string;
            /** @description What the killer gained */
            orbs: number;
        } | {
            /** @constant */
            type: "cleared";
            number: number;
        } | {
            /** @constant */
            type: "level";
            fighter: string;
            level: number;
            /** @description Left unspent */
            orbs: number;
        } | {
            /** @constant */
            type: "rest";
            fighter: string;
            /** @description Full health, now regained */
            health: number;
        };
        GetHealthReply: {
            /** @enum {string} */
            status: "ok";
        };
        CreatePlayerRequest: {
            name: string;
        };
        UpdateMeRequest: {
            name?: string;
            /** @description 3 to 20 letters, digits and underscores. Case, underscores and look-alikes such as 0 and O do not count */
            handle?: string | null;
            timeZone?: string | null;
            /** @description A BCP 47 language tag, such as de or pt-BR */
            locale?: string | null;
        };
        StartVacationRequest: {
            /** Format: date-time */
            until: string;
        };
        CreateSessionRequest: {
            /** @description From POST /v1/me/link-codes on another device */
            linkCode?: string;
            /** @description From a mailed link. It works until it expires */
            emailCode?: string;
            /** @description From one of the operator's OpenID Connect providers */
            idToken?: string;
            /** @description For the account that an idToken or an invitation makes, or for one that `needsName` */
            name?: string;
            /** @description For the account that an invitation makes */
            timeZone?: string;
            /** @description For the account that an invitation makes */
            locale?: string;
        };
        ListSessionsReply: {
            items: components["schemas"]["Session"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        LockDownRequest: {
            /** @description The ids of addresses, webhooks and identities that you know to be yours */
            keep?: string[];
        };
        AddIdentityRequest: {
            /** @description From one of the operator's OpenID Connect providers */
            idToken: string;
            /** @description For a provider that never sends `auth_time`: accept its tokens until the next lockdown. First sign the lost device out at the provider */
            waiveAuthTime?: boolean;
        };
        ListIdentitiesReply: {
            items: components["schemas"]["Identity"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        GetRatingHistoryReply: {
            items: components["schemas"]["RatingHistory"][];
        };
        ListPlayerMatchesReply: {
            items: components["schemas"]["Match"][];
        };
        ListOpponentsReply: {
            items: components["schemas"]["Opponent"][];
        };
        ListGamesReply: {
            items: components["schemas"]["Game"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        ListLobbyReply: {
            items: components["schemas"]["Match"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        JoinMatchRequest: {
            /** @description Needed for a private match in which you have no seat */
            inviteCode?: string;
            /** @description What you bring, in a game that has an entry schema. Others do not see it until the match has finished */
            entry?: unknown;
            /** @description A vacant seat, in a match that has started. By default, any */
            seat?: number | null;
        };
        KickPlayerRequest: {
            playerId: string;
        };
        ListMyMatchesReply: {
            items: components["schemas"]["Match"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
            /** @description The ids of matches that this page leaves out, since reading them failed */
            unreadable?: string[];
        };
        ListLegalMovesReply: {
            items: unknown[];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
            turn: number;
        };
        SubmitMoveRequest: {
            /** @description See the game's schemas */
            move: unknown | null;
            /**
             * @description False saves a draft: it counts at the deadline, but does not hurry the turn
             * @default true
             */
            ready?: boolean;
            /**
             * Format: int64
             * @description Raise it with each edit, so that a delayed retry cannot undo a newer one. By default, the time of arrival in milliseconds
             */
            revision?: number;
        };
        ListTurnsReply: {
            items: components["schemas"]["Turn"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        ListStoryReply: {
            items: components["schemas"]["Story"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        VoteExtendRequest: {
            seconds: number;
            /**
             * Format: date-time
             * @description The deadline to extend, so that a repeat cannot extend the next one
             */
            deadline: string;
        };
        ListRulingsReply: {
            items: components["schemas"]["Ruling"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        RematchRequest: {
            /** @description What you bring, in a game that has an entry schema. Others do not see it until the match has finished */
            entry?: unknown;
        };
        ListRematchOffersReply: {
            items: components["schemas"]["Match"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        ListBlocksReply: {
            items: components["schemas"]["Block"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        InviteByMailRequest: {
            playerId?: string;
            /** @description A mail address */
            address?: string;
            /** @description With `address`: proposed for a new account */
            name?: string;
            /** @description With `address`: for a new account */
            timeZone?: string;
            /** @description With `address`: for a new account, and for this mail unless its reader has a locale */
            locale?: string;
        };
        ListInvitationsReply: {
            items: components["schemas"]["Invitation"][];
        };
        DeclineInvitationRequest: {
            /** @description From a mailed invitation's link */
            inviteCode?: string;
        };
        ListMyInvitationsReply: {
            items: components["schemas"]["ReceivedInvitation"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        SendChatRequest: {
            text: string;
            /** @description A seat, once the match has started. By default, everyone */
            to?: number | null;
            /** @description One of `you.rooms`. By default, `all` */
            room?: string | null;
        };
        ListChatReply: {
            items: components["schemas"]["ChatMessage"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        ReportChatRequest: {
            reason?: string;
        };
        GetLeaderboardReply: {
            items: components["schemas"]["Leader"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        ListChannelsReply: {
            items: components["schemas"]["Channel"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        AdoptAddressRequest: {
            /** @description From a mailed link. It works until it expires */
            emailCode: string;
        };
        UpdateChannelRequest: {
            /** @description The types of notice that the channel gets. Null for all, including those of later releases */
            notices?: components["schemas"]["NoticeType"][] | null;
        };
        RequestEmailCodeRequest: {
            /** @description A mail address */
            address: string;
            /** @description Where in the app to go afterwards. It is not in the mail: the code's preview gives it */
            next?: string;
            /** @description Also mail a new confirmation, if a player added this address lately and it is still pending */
            resendConfirmation?: boolean;
        };
        PreviewEmailCodeRequest: {
            /** @description From a mailed link. It works until it expires */
            emailCode: string;
        };
        ServiceCreateSessionRequest: {
            /** @description Your id for them. Only a hash of it is kept */
            externalId: string;
            name: string;
        };
        ServiceListResultsReply: {
            items: components["schemas"]["ServiceResult"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        ServiceListRulingsReply: {
            items: components["schemas"]["Ruling"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        ServiceListAuditReply: {
            items: components["schemas"]["AuditEntry"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        ServiceFindPlayersRequest: {
            /** @description An id, a handle, a mail address, or your backend's id for them */
            query: string;
            /** @description For the audit log: who is doing this */
            by?: string | null;
            /** @description For the audit log. No player sees it */
            why?: string | null;
        };
        ServiceBanPlayerRequest: {
            /** @description The player is shown it. It is also the `why`, if there is no other */
            reason?: string | null;
            /** @description How long it lasts. By default, until it is lifted */
            seconds?: number | null;
            /** @description For the audit log: who is doing this */
            by?: string | null;
            /** @description For the audit log. No player sees it */
            why?: string | null;
        };
        ServiceMutePlayerRequest: {
            /** @description The player is shown it. It is also the `why`, if there is no other */
            reason?: string | null;
            /** @description How long it lasts. By default, until it is lifted */
            seconds?: number | null;
            /** @description For the audit log: who is doing this */
            by?: string | null;
            /** @description For the audit log. No player sees it */
            why?: string | null;
        };
        ServiceResetNameRequest: {
            /** @description Take their handle away too */
            handle?: boolean;
            /** @description For the audit log: who is doing this */
            by?: string | null;
            /** @description For the audit log. No player sees it */
            why?: string | null;
        };
        ServiceListReportsReply: {
            items: components["schemas"]["ChatReport"][];
            /** @description Null on the last page. An earlier page may be short, or empty */
            nextCursor: string | null;
        };
        ServiceCloseReportRequest: {
            /** @description For the audit log: who is doing this */
            by?: string | null;
            /** @description For the audit log. No player sees it */
            why?: string | null;
        };
        ServiceRemoveMessageRequest: {
            /** @description For the audit log: who is doing this */
            by?: string | null;
            /** @description For the audit log. No player sees it */
            why?: string | null;
        };
        ServiceAbortMatchRequest: {
            /** @description For the audit log: who is doing this */
            by?: string | null;
            /** @description For the audit log. No player sees it */
            why?: string | null;
        };
        ServiceRetryMatchesRequest: {
            /** @description By default, every stalled match */
            matchIds?: string[];
            /** @description For the audit log: who is doing this */
            by?: string | null;
            /** @description For the audit log. No player sees it */
            why?: string | null;
        };
        ServiceExtendMatchesRequest: {
            seconds: number;
            /** @description By default, every match that has an open turn */
            matchIds?: string[];
            /** @description For the audit log: who is doing this */
            by?: string | null;
            /** @description For the audit log. No player sees it */
            why?: string | null;
        };
    };
    responses: {
        /** @description `invalid-request` */
        "invalid-request": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `internal-error` */
        "internal-error": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unavailable`, `unknown-version` */
        "unavailable.unknown-version": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                "Retry-After": components["headers"]["Retry-After"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `rate-limited` */
        "rate-limited": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                "Retry-After": components["headers"]["Retry-After"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unauthenticated`, `account-deleted` */
        "unauthenticated.account-deleted": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `guests-off`, `banned` */
        "guests-off.banned": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `invalid-request`, `idempotency-key-reused` */
        "invalid-request.idempotency-key-reused": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-json` */
        "not-json": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too-large` */
        "too-large": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unauthenticated` */
        unauthenticated: {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `banned` */
        banned: {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `handle-taken` */
        "handle-taken": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `muted`, `banned`, `fresh-sign-in-required` */
        "muted.banned.fresh-sign-in-required": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `banned`, `fresh-sign-in-required` */
        "banned.fresh-sign-in-required": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `vacation-limit` */
        "vacation-limit": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unauthenticated`, `invalid-link-code`, `invalid-email-code`, `invalid-id-token`, `stale-sign-in`, `account-deleted` */
        "unauthenticated.invalid-link-code.invalid-email-code.invalid-id-token.stale-sign-in.account-deleted": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `oidc-off` */
        "oidc-off": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `provider-unavailable`, `unavailable`, `unknown-version` */
        "provider-unavailable.unavailable.unknown-version": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                "Retry-After": components["headers"]["Retry-After"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `fresh-sign-in-required`, `banned` */
        "fresh-sign-in-required.banned": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `invalid-id-token`, `unauthenticated` */
        "invalid-id-token.unauthenticated": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `identity-taken`, `oidc-off` */
        "identity-taken.oidc-off": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `identity-required` */
        "identity-required": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `player-not-found` */
        "player-not-found": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `game-not-found` */
        "game-not-found": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too-many-matches`, `rate-limited` */
        "too-many-matches.rate-limited": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                "Retry-After": components["headers"]["Retry-After"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `muted`, `banned` */
        "muted.banned": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `join-code-not-found` */
        "join-code-not-found": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-found` */
        "match-not-found": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `invite-required`, `kicked`, `reliability-too-low`, `banned` */
        "invite-required.kicked.reliability-too-low.banned": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `player-blocked`, `match-full`, `match-started`, `match-over`, `match-stalled`, `turn-held`, `seat-held`, `game-master` */
        "player-blocked.match-full.match-started.match-over.match-stalled.turn-held.seat-held.game-master": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-seated`, `banned` */
        "not-seated.banned": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-started`, `match-over` */
        "match-started.match-over": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `invite-required`, `kicked`, `banned` */
        "invite-required.kicked.banned": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-started` */
        "match-started": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-host`, `banned` */
        "not-host.banned": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too-few-players`, `match-over` */
        "too-few-players.match-over": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing` */
        "match-not-started.match-over.match-stalled.turn-held.not-playing": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `moves-unlisted` */
        "moves-unlisted": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`, `nothing-to-decide`, `turn-closed`, `turn-not-open`, `stale-revision` */
        "match-not-started.match-over.match-stalled.turn-held.not-playing.nothing-to-decide.turn-closed.turn-not-open.stale-revision": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `illegal-move`, `invalid-request` */
        "illegal-move.invalid-request": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-found`, `turn-not-found` */
        "match-not-found.turn-not-found": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-finished`, `reply-too-large` */
        "match-not-finished.reply-too-large": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-finished` */
        "match-not-finished": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`, `no-vote`, `vote-not-allowed`, `pause-limit` */
        "match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed.pause-limit": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`, `no-vote`, `vote-not-allowed` */
        "match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`, `no-vote`, `vote-not-allowed`, `match-paused`, `stale-deadline`, `extension-limit` */
        "match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed.match-paused.stale-deadline.extension-limit": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`, `no-vote`, `vote-not-allowed`, `no-agreed-draw`, `draw-needs-two` */
        "match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed.no-agreed-draw.draw-needs-two": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-started`, `match-over`, `match-stalled`, `turn-held`, `not-playing`, `seat-just-taken` */
        "match-not-started.match-over.match-stalled.turn-held.not-playing.seat-just-taken": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-game-master`, `muted`, `banned`, `fresh-sign-in-required` */
        "not-game-master.muted.banned.fresh-sign-in-required": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-started`, `match-over`, `match-stalled`, `turn-held`, `no-amendments`, `nothing-to-rule`, `ruling-limit` */
        "match-not-started.match-over.match-stalled.turn-held.no-amendments.nothing-to-rule.ruling-limit": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-seated`, `kicked`, `banned` */
        "not-seated.kicked.banned": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `player-blocked`, `match-not-finished`, `match-full`, `match-started`, `match-over` */
        "player-blocked.match-not-finished.match-full.match-started.match-over": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too-many-blocks` */
        "too-many-blocks": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too-many-searches` */
        "too-many-searches": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `mail-off`, `not-playing`, `player-blocked`, `already-joined`, `match-full`, `match-started`, `match-over` */
        "mail-off.not-playing.player-blocked.already-joined.match-full.match-started.match-over": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `muted`, `not-seated`, `banned`, `fresh-sign-in-required` */
        "muted.not-seated.banned.fresh-sign-in-required": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-found`, `player-not-found` */
        "match-not-found.player-not-found": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-seated`, `banned`, `fresh-sign-in-required` */
        "not-seated.banned.fresh-sign-in-required": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-seated`, `not-host`, `banned`, `fresh-sign-in-required` */
        "not-seated.not-host.banned.fresh-sign-in-required": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `already-joined` */
        "already-joined": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-seated`, `may-not-talk`, `muted`, `banned` */
        "not-seated.may-not-talk.muted.banned": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-started`, `match-over` */
        "match-not-started.match-over": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-found`, `message-not-found` */
        "match-not-found.message-not-found": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `mail-off`, `push-off`, `too-many-channels` */
        "mail-off.push-off.too-many-channels": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `invalid-email-code`, `unauthenticated` */
        "invalid-email-code.unauthenticated": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `mail-off`, `too-many-channels` */
        "mail-off.too-many-channels": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `channel-not-found` */
        "channel-not-found": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `webhook-not-found` */
        "webhook-not-found": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `mail-off` */
        "mail-off": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `invalid-email-code` */
        "invalid-email-code": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `mailbox-not-found` */
        "mailbox-not-found": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `account-deleted`, `invalid-service-key` */
        "account-deleted.invalid-service-key": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `service-off` */
        "service-off": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `invalid-service-key` */
        "invalid-service-key": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-found`, `service-off` */
        "match-not-found.service-off": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-game-master` */
        "not-game-master": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `player-not-found`, `service-off` */
        "player-not-found.service-off": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `report-not-found`, `service-off` */
        "report-not-found.service-off": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `message-not-found`, `service-off` */
        "message-not-found.service-off": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-not-started` */
        "match-not-started": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `match-over` */
        "match-over": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `reply-too-large` */
        "reply-too-large": {
            headers: {
                "Request-Id": components["headers"]["Request-Id"];
                "Server-Time": components["headers"]["Server-Time"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: {
        /** @description Names this request in the logs */
        "Request-Id": string;
        /** @description ISO 8601 with milliseconds, for devices whose clock is off */
        "Server-Time": string;
        /** @description Seconds to wait before asking again */
        "Retry-After": string;
        /** @description Depends only on what this caller sees */
        ETag: string;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetHealthReply"];
                };
            };
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getServer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Server"];
                };
            };
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    findPlayer: {
        parameters: {
            query: {
                /** @description 3 to 20 letters, digits and underscores. Case, underscores and look-alikes such as 0 and O do not count */
                handle: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            404: components["responses"]["player-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    createPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["CreatePlayerRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedIn"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated.account-deleted"];
            403: components["responses"]["guests-off.banned"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    deleteMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    updateMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "name": "Ada L.",
                 *       "handle": "ada",
                 *       "timeZone": "Europe/London",
                 *       "locale": "en-GB"
                 *     }
                 */
                "application/json": components["schemas"]["UpdateMeRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["muted.banned.fresh-sign-in-required"];
            409: components["responses"]["handle-taken"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    startVacation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "until": "2027-01-02T09:00:00Z"
                 *     }
                 */
                "application/json": components["schemas"]["StartVacationRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Vacation"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            409: components["responses"]["vacation-limit"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    endVacation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    createSession: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "linkCode": "7GK2M-Q9XWD"
                 *     }
                 */
                "application/json": components["schemas"]["CreateSessionRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedIn"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated.invalid-link-code.invalid-email-code.invalid-id-token.stale-sign-in.account-deleted"];
            403: components["responses"]["banned"];
            409: components["responses"]["oidc-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["provider-unavailable.unavailable.unknown-version"];
        };
    };
    createLinkCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LinkCode"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listSessions: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListSessionsReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    revokeOtherSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    revokeSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of a session, or `current` to sign out */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["fresh-sign-in-required.banned"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    previewLockdown: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lockdown"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    lockDown: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["LockDownRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lockdown"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listIdentities: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListIdentitiesReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    addIdentity: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "idToken": "eyJhbGciOiJSUzI1NiJ9.e30.c2ln"
                 *     }
                 */
                "application/json": components["schemas"]["AddIdentityRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Identity"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-id-token.unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            409: components["responses"]["identity-taken.oidc-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["provider-unavailable.unavailable.unknown-version"];
        };
    };
    deleteIdentity: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            409: components["responses"]["identity-required"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            404: components["responses"]["player-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getRatingHistory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetRatingHistoryReply"];
                };
            };
            404: components["responses"]["player-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listPlayerMatches: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListPlayerMatchesReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned"];
            404: components["responses"]["player-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listOpponents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListOpponentsReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getScore: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Score"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned"];
            404: components["responses"]["player-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listGames: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListGamesReply"];
                };
            };
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description A match's, which may be older. By default, the newest */
                rulesVersion?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            404: components["responses"]["game-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listLobby: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
                game?: string;
                /** @description By default `waiting`. `active` includes paused matches, and `vacant` is those of them with a seat on offer */
                status?: "waiting" | "active" | "vacant";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListLobbyReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    createMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "game": "battle-royale",
                 *       "seats": 4,
                 *       "bots": 2,
                 *       "turnSeconds": 60
                 *     }
                 */
                "application/json": components["schemas"]["NewMatch"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["muted.banned"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["too-many-matches.rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getJoinCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Case, spaces and dashes do not count */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoinCode"];
                };
            };
            404: components["responses"]["join-code-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    joinMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["JoinMatchRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["invite-required.kicked.reliability-too-low.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["player-blocked.match-full.match-started.match-over.match-stalled.turn-held.seat-held.game-master"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["too-many-matches.rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    withdrawEntry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-started.match-over"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    leaveMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["invite-required.kicked.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-started"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    kickPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "playerId": "Zq3n0cW1t8kVbJ5yHd7RxA"
                 *     }
                 */
                "application/json": components["schemas"]["KickPlayerRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-host.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-started.match-over"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    startMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-host.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["too-few-players.match-over"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    cancelMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-host.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-started"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getMatch: {
        parameters: {
            query?: {
                /** @description Needed for a private match in which you have no seat */
                inviteCode?: string;
                /** @description Seconds. A request is held for 25 at most */
                wait?: number;
                afterTurn?: number;
                /** @description True if nobody is looking, as in a hidden tab. Otherwise the player has seen the turn, and may be spared its mail. By default, true with `wait` */
                background?: boolean;
            };
            header?: {
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    ETag: components["headers"]["ETag"];
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description Nothing that you see has changed */
            304: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    ETag: components["headers"]["ETag"];
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["invite-required.kicked.banned"];
            404: components["responses"]["match-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    resign: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listMyMatches: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
                /** @description Only those that wait for your move */
                awaiting?: boolean;
                /** @description With `deadline`, your soonest comes first, and those that have none last */
                order?: "newest" | "deadline";
                /** @description `open` is any but `finished` and `cancelled` */
                status?: components["schemas"]["StatusFilter"];
                game?: string;
                /** @description The id of a player who has a seat too. An anonymous match counts once it has finished */
                opponent?: string;
                /** @description Makes `state` and `lastTurn` null */
                summary?: boolean;
            };
            header?: {
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    ETag: components["headers"]["ETag"];
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListMyMatchesReply"];
                };
            };
            /** @description Nothing that you see has changed */
            304: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    ETag: components["headers"]["ETag"];
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned"];
            404: components["responses"]["player-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listLegalMoves: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListLegalMovesReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["moves-unlisted"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    submitMove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                /** @description The turn */
                n: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "move": {
                 *         "type": "attack",
                 *         "target": 1
                 *       },
                 *       "revision": 1
                 *     }
                 */
                "application/json": components["schemas"]["SubmitMoveRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing.nothing-to-decide.turn-closed.turn-not-open.stale-revision"];
            413: components["responses"]["too-large"];
            422: components["responses"]["illegal-move.invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    withdrawMove: {
        parameters: {
            query?: {
                /** @description Raise it with each edit, so that a delayed retry cannot undo a newer one. By default, the time of arrival in milliseconds */
                revision?: number;
            };
            header?: never;
            path: {
                id: string;
                /** @description The turn */
                n: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing.nothing-to-decide.turn-closed.turn-not-open.stale-revision"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listTurns: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
                /** @description Needed for a private match in which you have no seat */
                inviteCode?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListTurnsReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["invite-required.kicked.banned"];
            404: components["responses"]["match-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getTurn: {
        parameters: {
            query?: {
                /** @description Needed for a private match in which you have no seat */
                inviteCode?: string;
            };
            header?: never;
            path: {
                id: string;
                /** @description The turn */
                n: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Turn"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["invite-required.kicked.banned"];
            404: components["responses"]["match-not-found.turn-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getReplay: {
        parameters: {
            query?: {
                /** @description Needed for a private match in which you have no seat */
                inviteCode?: string;
                fromTurn?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Replay"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["invite-required.kicked.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-finished.reply-too-large"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listStory: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
                /** @description Needed for a private match in which you have no seat */
                inviteCode?: string;
                fromTurn?: number;
                /** @description True tells a finished match as its replay shows it, with nothing hidden */
                replay?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListStoryReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["invite-required.kicked.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-finished"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getReport: {
        parameters: {
            query?: {
                /** @description Needed for a private match in which you have no seat */
                inviteCode?: string;
            };
            header?: never;
            path: {
                id: string;
                /** @description The turn */
                n: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TurnReport"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["invite-required.kicked.banned"];
            404: components["responses"]["match-not-found.turn-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getPrompt: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Prompt"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    votePause: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed.pause-limit"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    retractPause: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    voteResume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    retractResume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    voteExtend: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "seconds": 3600,
                 *       "deadline": "2027-01-02T03:04:05.678Z"
                 *     }
                 */
                "application/json": components["schemas"]["VoteExtendRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed.match-paused.stale-deadline.extension-limit"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    retractExtend: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    voteDraw: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing.no-vote.vote-not-allowed.no-agreed-draw.draw-needs-two"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    retractDraw: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    offerSeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing.seat-just-taken"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    keepSeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.not-playing"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listRulings: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
                /** @description Needed for a private match in which you have no seat */
                inviteCode?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListRulingsReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["invite-required.kicked.banned"];
            404: components["responses"]["match-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    makeRuling: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "extend",
                 *       "seconds": 86400,
                 *       "note": "A day more, for the holiday."
                 *     }
                 */
                "application/json": components["schemas"]["NewRuling"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ruling"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-game-master.muted.banned.fresh-sign-in-required"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.no-amendments.nothing-to-rule.ruling-limit"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    rematch: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["RematchRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.kicked.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["player-blocked.match-not-finished.match-full.match-started.match-over"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["too-many-matches.rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listRematchOffers: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListRematchOffersReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListBlocksReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    blockPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            404: components["responses"]["player-not-found"];
            409: components["responses"]["too-many-blocks"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    unblockPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    quickMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "game": "battle-royale",
                 *       "seats": 4,
                 *       "botsAfterSeconds": 20
                 *     }
                 */
                "application/json": components["schemas"]["QuickMatch"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned"];
            409: components["responses"]["too-many-searches"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["too-many-matches.rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listInvitations: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListInvitationsReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned.fresh-sign-in-required"];
            404: components["responses"]["match-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    inviteByMail: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "playerId": "Zq3n0cW1t8kVbJ5yHd7RxA"
                 *     }
                 */
                "application/json": components["schemas"]["InviteByMailRequest"];
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["muted.not-seated.banned.fresh-sign-in-required"];
            404: components["responses"]["match-not-found.player-not-found"];
            409: components["responses"]["mail-off.not-playing.player-blocked.already-joined.match-full.match-started.match-over"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    withdrawInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                invitationId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.not-host.banned.fresh-sign-in-required"];
            404: components["responses"]["match-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    declineInvitation: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["DeclineInvitationRequest"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["already-joined"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listMyInvitations: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListMyInvitationsReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listChat: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
                /** @description A message's id: only those sent after it */
                after?: string;
                /** @description Which come first */
                order?: "oldest" | "newest";
                /** @description With `false`, only the main room and whispers. By default, every room that you may read */
                rooms?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListChatReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    sendChat: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "Truce until turn 5?",
                 *       "to": 1
                 *     }
                 */
                "application/json": components["schemas"]["SendChatRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatMessage"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.may-not-talk.muted.banned"];
            404: components["responses"]["match-not-found"];
            409: components["responses"]["match-not-started.match-over"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    reportChat: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                messageId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "reason": "Insults"
                 *     }
                 */
                "application/json": components["schemas"]["ReportChatRequest"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["not-seated.banned"];
            404: components["responses"]["match-not-found.message-not-found"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getLeaderboard: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetLeaderboardReply"];
                };
            };
            404: components["responses"]["game-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    listChannels: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListChannelsReply"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    addChannel: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "email",
                 *       "address": "ada@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["NewChannel"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Channel"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            409: components["responses"]["mail-off.push-off.too-many-channels"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    adoptAddress: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "emailCode": "Zq3n0cW1t8kVbJ5yHd7RxApL4uE9sYw2NfK6gTz0aMhQ"
                 *     }
                 */
                "application/json": components["schemas"]["AdoptAddressRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Channel"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-email-code.unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            409: components["responses"]["mail-off.too-many-channels"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    deleteChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    updateChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "notices": [
                 *         "turn.reminder",
                 *         "match.finished"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["UpdateChannelRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Channel"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            404: components["responses"]["channel-not-found"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    rotateWebhookSecret: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Channel"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            404: components["responses"]["webhook-not-found"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    resumeWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Channel"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            404: components["responses"]["webhook-not-found"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    requestEmailCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "address": "ada@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["RequestEmailCodeRequest"];
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailRequest"];
                };
            };
            400: components["responses"]["not-json"];
            409: components["responses"]["mail-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    previewEmailCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "emailCode": "Zq3n0cW1t8kVbJ5yHd7RxApL4uE9sYw2NfK6gTz0aMhQ"
                 *     }
                 */
                "application/json": components["schemas"]["PreviewEmailCodeRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EmailCodePreview"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-email-code"];
            403: components["responses"]["banned"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    getUnsubscribePage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From the List-Unsubscribe header or the foot of a mail */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            404: components["responses"]["mailbox-not-found"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    unsubscribe: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description From the List-Unsubscribe header or the foot of a mail */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            404: components["responses"]["mailbox-not-found"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceCreateSession: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "externalId": "steam:76561197960287930",
                 *       "name": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["ServiceCreateSessionRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedIn"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["account-deleted.invalid-service-key"];
            403: components["responses"]["banned"];
            404: components["responses"]["service-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceCreateMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "game": "battle-royale",
                 *       "players": [
                 *         {
                 *           "playerId": "Zq3n0cW1t8kVbJ5yHd7RxA"
                 *         }
                 *       ],
                 *       "bots": 1,
                 *       "metadata": {
                 *         "round": 1
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["NewServiceMatch"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceMatch"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["service-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceGetMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceMatch"];
                };
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["match-not-found.service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceListResults: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceListResultsReply"];
                };
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceListRulings: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceListRulingsReply"];
                };
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["match-not-found.service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceMakeRuling: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "vacate",
                 *       "seat": 1,
                 *       "note": "This player has left the league."
                 *     }
                 */
                "application/json": components["schemas"]["NewRuling"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ruling"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-service-key"];
            403: components["responses"]["not-game-master"];
            404: components["responses"]["match-not-found.service-off"];
            409: components["responses"]["match-not-started.match-over.match-stalled.turn-held.no-amendments.nothing-to-rule.ruling-limit"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceGetAttention: {
        parameters: {
            query?: {
                /** @description The most stalled matches, and overdue ones, to list */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Attention"];
                };
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceGetFigures: {
        parameters: {
            query?: {
                days?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DailyFigures"];
                };
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceListAudit: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
                playerId?: string;
                /** @description Without `playerId`, it leaves out what was done to a message or its author */
                matchId?: string;
                /** @description Also list who looked at a player, a report or a move */
                lookups?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceListAuditReply"];
                };
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceCheckRules: {
        parameters: {
            query?: {
                /** @description How many of each match's latest turns to play again */
                turns?: number;
                /** @description The most matches to check */
                matches?: number;
                /** @description Every turn of every match. Only for `turnseal admin` */
                all?: boolean;
                /** @description Only what was played in this time */
                sinceSeconds?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesReport"];
                };
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceFindPlayers: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "query": "ada@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["ServiceFindPlayersRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FoundPlayers"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["service-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceGetPlayer: {
        parameters: {
            query?: {
                /** @description For the audit log: who is doing this */
                by?: string | null;
                /** @description For the audit log. No player sees it */
                why?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerFile"];
                };
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["player-not-found.service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceBanPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "reason": "Spam in chat",
                 *       "seconds": 604800
                 *     }
                 */
                "application/json": components["schemas"]["ServiceBanPlayerRequest"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["player-not-found.service-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceUnbanPlayer: {
        parameters: {
            query?: {
                /** @description For the audit log: who is doing this */
                by?: string | null;
                /** @description For the audit log. No player sees it */
                why?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["player-not-found.service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceMutePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "reason": "Insults",
                 *       "seconds": 86400,
                 *       "by": "Support"
                 *     }
                 */
                "application/json": components["schemas"]["ServiceMutePlayerRequest"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["player-not-found.service-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceUnmutePlayer: {
        parameters: {
            query?: {
                /** @description For the audit log: who is doing this */
                by?: string | null;
                /** @description For the audit log. No player sees it */
                why?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["player-not-found.service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceResetName: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "why": "An offensive name"
                 *     }
                 */
                "application/json": components["schemas"]["ServiceResetNameRequest"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["player-not-found.service-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceListReports: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The nextCursor of the page before */
                cursor?: string;
                status?: "open" | "closed";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceListReportsReply"];
                };
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceGetReport: {
        parameters: {
            query?: {
                /** @description For the audit log: who is doing this */
                by?: string | null;
                /** @description For the audit log. No player sees it */
                why?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportCase"];
                };
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["report-not-found.service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceCloseReport: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "why": "The author is muted for a day"
                 *     }
                 */
                "application/json": components["schemas"]["ServiceCloseReportRequest"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["report-not-found.service-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceRemoveMessage: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "why": "Insults"
                 *     }
                 */
                "application/json": components["schemas"]["ServiceRemoveMessageRequest"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["message-not-found.service-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceInspectMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Inspection"];
                };
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["match-not-found.service-off"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceTraceMove: {
        parameters: {
            query?: {
                /** @description Trace a secret turn of an unfinished match, which shows whether the seat had a move */
                reveal?: boolean;
                /** @description For the audit log: who is doing this */
                by?: string | null;
                /** @description For the audit log. No player sees it */
                why?: string | null;
            };
            header?: never;
            path: {
                id: string;
                turn: number;
                seat: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MoveTrace"];
                };
            };
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["match-not-found.service-off"];
            409: components["responses"]["match-not-started"];
            422: components["responses"]["invalid-request"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceAbortMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "why": "The tournament was called off"
                 *     }
                 */
                "application/json": components["schemas"]["ServiceAbortMatchRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceMatch"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["match-not-found.service-off"];
            409: components["responses"]["match-over"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceRetryMatches: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "matchIds": [
                 *         "Zq3n0cW1t8kVbJ5yHd7RxA"
                 *       ],
                 *       "why": "The rules are mended"
                 *     }
                 */
                "application/json": components["schemas"]["ServiceRetryMatchesRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Retried"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["service-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    serviceExtendMatches: {
        parameters: {
            query?: never;
            header?: {
                /** @description The same key and body give the same result for 24 hours. Without a token, it must be a random UUID */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "seconds": 7200,
                 *       "why": "The app was down for two hours"
                 *     }
                 */
                "application/json": components["schemas"]["ServiceExtendMatchesRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Extended"];
                };
            };
            400: components["responses"]["not-json"];
            401: components["responses"]["invalid-service-key"];
            404: components["responses"]["service-off"];
            413: components["responses"]["too-large"];
            422: components["responses"]["invalid-request.idempotency-key-reused"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    exportMe: {
        parameters: {
            query?: {
                /** @description Give only the first page. A `cursor` always gives a page */
                paged?: boolean;
                /** @description The nextCursor of the page before */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    "Request-Id": components["headers"]["Request-Id"];
                    "Server-Time": components["headers"]["Server-Time"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DataExport"];
                };
            };
            401: components["responses"]["unauthenticated"];
            403: components["responses"]["banned.fresh-sign-in-required"];
            409: components["responses"]["reply-too-large"];
            422: components["responses"]["invalid-request"];
            429: components["responses"]["rate-limited"];
            500: components["responses"]["internal-error"];
            503: components["responses"]["unavailable.unknown-version"];
        };
    };
    receiveNotification: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every attempt */
                "webhook-id": string;
                /** @description Of this attempt, in seconds since 1970 */
                "webhook-timestamp": string;
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Notification"];
            };
        };
        responses: {
            /** @description Turns the channel off */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Taken */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
export type ProblemCode =
    | "account-deleted"
    | "already-joined"
    | "banned"
    | "channel-not-found"
    | "draw-needs-two"
    | "extension-limit"
    | "fresh-sign-in-required"
    | "game-master"
    | "game-not-found"
    | "guests-off"
    | "handle-taken"
    | "idempotency-key-reused"
    | "identity-required"
    | "identity-taken"
    | "illegal-move"
    | "internal-error"
    | "invalid-email-code"
    | "invalid-id-token"
    | "invalid-link-code"
    | "invalid-request"
    | "invalid-service-key"
    | "invite-required"
    | "join-code-not-found"
    | "kicked"
    | "mail-off"
    | "mailbox-not-found"
    | "match-full"
    | "match-not-finished"
    | "match-not-found"
    | "match-not-started"
    | "match-over"
    | "match-paused"
    | "match-stalled"
    | "match-started"
    | "may-not-talk"
    | "message-not-found"
    | "moves-unlisted"
    | "muted"
    | "no-agreed-draw"
    | "no-amendments"
    | "no-vote"
    | "not-game-master"
    | "not-host"
    | "not-json"
    | "not-playing"
    | "not-seated"
    | "nothing-to-decide"
    | "nothing-to-rule"
    | "oidc-off"
    | "pause-limit"
    | "player-blocked"
    | "player-not-found"
    | "provider-unavailable"
    | "push-off"
    | "rate-limited"
    | "reliability-too-low"
    | "reply-too-large"
    | "report-not-found"
    | "ruling-limit"
    | "seat-held"
    | "seat-just-taken"
    | "service-off"
    | "stale-deadline"
    | "stale-revision"
    | "stale-sign-in"
    | "too-few-players"
    | "too-large"
    | "too-many-blocks"
    | "too-many-channels"
    | "too-many-matches"
    | "too-many-searches"
    | "turn-closed"
    | "turn-held"
    | "turn-not-found"
    | "turn-not-open"
    | "unauthenticated"
    | "unavailable"
    | "unknown-version"
    | "vacation-limit"
    | "vote-not-allowed"
    | "webhook-not-found";
