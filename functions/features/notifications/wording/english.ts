// Every word of mail, pushes and the unsubscribe pages, as ICU messages. Operators' files depend on the ids and on the
// names of the arguments, so neither may change.

/** Arguments that a message may count or format as numbers. */
export const NUMBERS = ['turn', 'count', 'limit', 'rank', 'number'] as const;

/** Arguments that a message may `select` by, with their values. Any other argument is text. */
export const CHOICES = { fate: ['forfeit', 'bot', 'substitute'] } as const;

/** What a message is given besides the arguments of its English text. */
export const SPARE_ARGUMENTS: Record<string, string[]> = {
  'push.headline': ['headline'],
  'headline.othersWon': ['count'],
};

export const ENGLISH = {
  // A headline follows the match's title in a subject, and starts the body of a push.
  'headline.yourMove': 'your move in turn {turn}',
  'headline.reminder': 'turn {turn} is waiting for you',
  'headline.extended': 'turn {turn} has more time',
  'headline.paused': 'the match is paused',
  'headline.resumed': 'the match has resumed',
  'headline.voteToPause': 'a vote to pause the match',
  'headline.voteToResume': 'a vote to resume the match',
  'headline.voteToExtend': 'a vote to extend the turn by {length}',
  'headline.voteToDraw': 'a vote to call it a draw',
  'headline.out': 'you are out',
  'headline.youWon': 'you won',
  'headline.othersWon': '{names} won',
  'headline.draw': 'the match is a draw',
  'headline.over': 'the match is over',
  'headline.cancelled': 'the match was cancelled',
  'headline.chat': 'a new message',
  'headline.rematch': 'a rematch is offered',
  'headline.invited': '{name} invites you to play',
  'headline.invitedAnonymous': 'you are invited to play',
  'headline.declined': '{name} declined the invitation',
  'headline.declinedAnonymous': 'an invitation was declined',
  'headline.yourSeatVacant': 'your seat is on offer',
  'headline.seatVacant': "{name}'s seat needs a player",
  'headline.replaced': 'a substitute has taken your seat',
  'headline.seatsFilled': 'every seat is taken',
  'headline.seatTaken': '{name} has taken a seat',
  'headline.youTookSeat': 'you have taken a seat',
  'headline.masterPaused': 'the game master paused the match',
  'headline.masterResumed': 'the game master resumed the match',
  'headline.masterExtended': 'the game master extended the turn by {length}',
  'headline.masterAmended': 'the game master made an amendment',
  'headline.masterOfferedASeat': 'the game master offered a seat to a substitute',
  'headline.masterOfferedYourSeat': 'the game master offered your seat to a substitute',
  'headline.masterOfferedTheirSeat': "the game master offered {name}'s seat to a substitute",
  'headline.replyTaken': 'your move for turn {turn} was received',
  'headline.replyRefused': 'your reply for turn {turn} was refused',

  'clock.moveBy': 'Make your move by {date}.',
  'clock.turnEndsBy': 'Turn {turn} ends by {date}.',
  'clock.waitsForPlayers': 'The clock starts once every seat is taken.',
  'clock.canMoveAlready': 'You can move already.',
  'clock.pausedByMaster': 'The match is paused until {date}. Only the game master can resume it sooner.',
  'clock.pausedByVote': 'The match resumes on {date}, or sooner by a vote.',
  'clock.canStillMove': 'You can still move.',
  'clock.matchEnded': 'The match has since ended.',

  'notice.draftIsPlayed': 'Otherwise your draft is played.',
  'notice.defaultIsPlayed': "Otherwise the game's default move is played for you.",
  'notice.tally':
    'In favour so far: {names}. It needs {count, plural, one {# vote} other {# votes}}, and lapses when this turn ends.',
  'notice.wentOut': 'You went out in turn {turn}. You will be told how the match ends.',
  'notice.forfeited':
    'You missed too many turns in a row, and forfeited in turn {turn}. You will be told how the match ends.',
  'notice.finished': 'The match ended in turn {turn}.',
  'notice.chat': 'Someone has written in the chat.',
  'notice.rematch': 'A seat is kept for you.',
  'notice.declined': 'The seat is free for someone else.',
  'notice.amendment': 'It applies after the moves of the turn in which it was made.',

  'cancelled.tooFewPlayers': 'Too few players joined in time.',
  'cancelled.beforeStart': 'It was called off before its start.',
  'cancelled.unattended': 'It ran for too long with no move by a person, and has no result.',
  'cancelled.resignation': 'A player resigned before every seat was taken.',
  'cancelled.byMaster': 'The game master ended it, with no result.',
  'cancelled.byOperator': 'The operator of this server ended it, with no result.',

  'seat.missedTurns':
    'You have missed {count, plural, one {# turn} other {# turns}}. At {limit} in a row, {fate, select, forfeit {you forfeit} bot {a bot plays for you} other {your seat is offered to a substitute}}.',
  'seat.lastChance':
    'You have missed {count, plural, one {# turn} other {# turns}}. If you miss this one, {fate, select, forfeit {you forfeit} bot {a bot plays for you} other {your seat is offered to a substitute}}.',
  'seat.botPlays': 'A bot is playing for you. Make a move to take your seat back.',
  'seat.onOffer': 'Your seat is on offer to a substitute.',
  'seat.keepByMove': 'To keep it, make a move, or open the match and take back the offer.',
  'seat.keepInApp': 'To keep it, open the match and take back the offer.',
  'seat.moveDoesNotKeep': 'In this turn, a move does not keep it.',
  'seat.turnMayEnd': 'This turn may end without you.',
  'seat.invite': 'You can invite someone to take it.',
  'seat.offerEnded': 'It is no longer on offer.',
  'seat.replaced': 'You can still watch the match. This is your last notice about it.',
  'seat.theyPlay': '{name} now plays.',
  'seat.theyReplace': '{name} now plays in place of {former}.',
  'seat.theyReplaceUnknown': '{name} now plays in place of a player who left.',
  'seat.youPlay': 'You now play.',
  'seat.youReplace': 'You now play in place of {former}.',
  'seat.youReplaceUnknown': 'You now play in place of a player who left.',

  'link.move': 'Make your move',
  'link.match': 'See the match',
  'link.vote': 'Cast your vote',
  'link.chat': 'Read the chat',
  'link.rematch': 'See the offer',
  'link.otherMatches': 'Find another match',
  'link.account': 'See your account',
  'link.unsubscribe': 'Unsubscribe',

  // A player wrote the title. It is quoted and never comes first, so that it cannot pass for the server's own words.
  'match.titled': '{game} “{title}”',
  'match.withPlayers': '{game} with {names}',
  'match.withMany': '{game} with {first}, {second} and {count} more',
  'name.player': 'Player {number}',
  'name.bot': 'Bot {number}',
  'name.substitute': 'Player {number} (substitute)',
  'name.laterSubstitute': 'Player {number} (substitute {count})',
  'name.anonymous': 'Anonymous {number}',
  'name.departed': 'A player who left',

  'length.days': '{count, plural, one {{count} day} other {{count} days}}',
  'length.hours': '{count, plural, one {{count} hour} other {{count} hours}}',
  'length.minutes': '{count, plural, one {{count} minute} other {{count} minutes}}',
  'length.seconds': '{count, plural, one {{count} second} other {{count} seconds}}',

  'text.sentences': '{first} {second}',
  'text.series': '{first}, {second}',
  'text.label': '{label}:',
  'push.headline': '{capitalizedHeadline}.',

  'mail.subject': '{match}: {headline}',
  'mail.mergedSubject': 'Your move in {count, plural, one {# match} other {# matches}}',
  'mail.mergedTakesNoReply': 'Use the links to move. A reply to this mail is not taken as a move.',
  'mail.alias': 'The others see you as {name}.',
  'mail.doNotForward': 'Whoever has the link can play as {name}, so do not forward this mail.',
  'mail.masterNote': "The game master's note",
  'mail.standings': 'Final standings',
  'mail.standing': '{rank}. {name}',
  'mail.recap': 'In turn {turn}',
  'mail.recapOfStart': 'At the start',
  'mail.recapMore': 'And {count} more.',
  'mail.chat': 'Latest chat',
  'mail.chatLine': '{name}: {text}',
  'mail.chatLinePrivate': '{name} (privately): {text}',
  'mail.chatLineInRoom': '{name} (in {room}): {text}',
  'mail.chatLinePrivateInRoom': '{name} (privately) (in {room}): {text}',

  'reply.prompt': 'Write your move for turn {turn} above this line',
  'reply.title': 'To move by mail',
  'reply.withNumber': 'Reply from {address} with just the number of your move.',
  'reply.withNotation':
    'Reply from {address} with your move as the first paragraph. If it has blank lines, close it with a line that says "{end}".',
  'reply.expectReceipt': 'Each reply gets a receipt. If none comes, your move has not been taken.',

  'receipt.taken': 'Your reply was taken as your move. Check that it was understood.',
  'receipt.refused': 'Your reply was not taken as a move.',
  'receipt.turnClosed': 'Turn {turn} has closed.',
  'receipt.nextTurn': 'To move in turn {turn}, reply to its own mail.',
  'receipt.lastOfChain': "A reply to this mail is not read. To move again, reply to the turn's own mail.",
  'receipt.youWrote': 'You wrote',
  'receipt.move': 'Your move for turn {turn}',
  'receipt.moveStands': 'Your move for turn {turn} still stands',
  'receipt.moveReplaced': 'A later move has replaced it',
  'receipt.noMove': 'You have no move standing for turn {turn}.',

  'refusal.noOrder': 'It has no move above the quoted mail.',
  'refusal.unreadable': 'Its first paragraph must be a move and nothing else, and is not.',
  'refusal.secondOrder':
    'A later line looks like an order too. Send only the move that you mean. If it has several parts, or the other text is no order, close it with a line that says "{end}".',
  'refusal.struckOut': 'Some of its text is struck out. Delete what you do not mean.',
  'refusal.tooMuchText': 'Too much text follows the move. Leave it out.',
  'refusal.tooLarge': 'It is too large. Send it without attachments or the quoted mail.',
  'refusal.illegal': 'The rules do not allow that move.',
  'refusal.late': 'It answers a mail for a turn that has closed, and is never taken for another turn.',
  'refusal.overtaken': "You have made a later move. If that is not so, check your device's clock.",
  'refusal.rateLimited':
    'You have sent too many replies. Until the next full hour (UTC), no more are read or answered.',
  'refusal.wrongMail': 'It answers a mail that asked for no move.',
  'refusal.voided': 'It answers a mail that no longer works, since you signed out everywhere or removed its address.',
  'refusal.changed': 'The way to write a move has changed since the mail that it answers.',
  'refusal.unverified': 'Your mail provider did not confirm that it came from you. If you did not send it, do nothing.',
  'refusal.noSeat': 'A substitute has taken your seat.',
  'refusal.noMove': 'You have no move to make in that turn.',
  'refusal.noForm': 'This game takes no move by mail in that turn. Open the match to move.',
  'refusal.failed': 'The game failed while reading it. Try again, or open the match to move.',

  'invitation.toPlay': '{name} invites you to play {match}',
  'invitation.toPlayAnonymous': 'You are invited to play {match}',
  'invitation.toSubstitute': '{name} invites you to take over a seat in {match}',
  'invitation.toSubstituteAnonymous': 'You are invited to take over a seat in {match}',
  'invitation.substitute':
    "The match is in turn {turn}, and needs a substitute. You would play on from another player's position, unless someone takes the seat first.",
  'invitation.rated': 'The match is rated, and a substitute cannot lose rating.',
  'invitation.master': '{name} is the game master, and does not play.',
  'invitation.seats': 'The match has {count, plural, one {# seat} other {# seats}}.',
  'invitation.turnLength': 'A turn lasts up to {length}.',
  'invitation.schedule': 'Turns end at {times} ({timeZone}).',
  'invitation.scheduleOnDays': 'Turns end on {days} at {times} ({timeZone}).',
  'invitation.joinBy': 'Join by {date}.',
  'invitation.link': 'See the match, and join',
  'invitation.doNotForward': 'Whoever has the link can play as you, so do not forward this mail.',
  'invitation.footnote': 'If you do not want to play, you need do nothing.',

  'signIn.subject': 'Your sign-in link',
  'signIn.body': 'Open this on the device where you want to play.',
  'signIn.link': 'Sign in as {name}',
  'signIn.footnote': 'It works for an hour, for anyone who has it. If you did not ask for it, you need do nothing.',

  'confirmation.subject': 'Confirm your address',
  'confirmation.body':
    'The player “{name}” asked to be told at this address when it is their turn, and to sign in by it.',
  'confirmation.link': 'Confirm the address',
  'confirmation.linkFor': 'Confirm the address for {name}',
  'confirmation.footnote':
    'The link works for a day. If that player is not you, do not open it, and you will get no turn mail.',

  'account.subject': 'Your account has changed',
  'account.body': 'The account of “{name}” changed on {date}.',
  'account.addressAdded': 'The address {address} was added. Once it is confirmed, it can sign in.',
  'account.addressConfirmed': 'The address {address} was confirmed.',
  'account.addressRemoved': 'The address {address} was removed.',
  'account.identityAdded': 'An identity for signing in with {provider} was added.',
  'account.identityRemoved': 'An identity for signing in with {provider} was removed.',
  'account.unknownProvider': 'a provider',
  'account.webhookAdded': 'A webhook was added.',
  'account.webhookRemoved': 'A webhook was removed.',
  'account.tooManyChanges':
    'More addresses, sign-ins or webhooks are being added or removed than we mail about in an hour.',
  'account.footnote':
    'If that was not you, open your account on a device that is signed in, and choose “I have lost a device”.',

  'unsubscribed.subject': 'You are unsubscribed',
  'unsubscribed.body':
    'This address gets no more invitations, and no more mail about matches. Your turns still end on time.',
  'unsubscribed.footnote':
    'If that was not you, someone used the link in a mail that you forwarded. Turn mail on again in your account.',

  'page.unsubscribeTitle': 'Unsubscribe',
  'page.unsubscribe':
    'Stop invitations and all mail about matches to this address? You keep your account and your seats.',
  'page.unsubscribeButton': 'Unsubscribe',
  'page.unsubscribedTitle': 'You are unsubscribed',
  'page.unsubscribed': 'To get mail again, turn it on in {accountLink}.',
  'page.brokenLinkTitle': 'This link is cut off',
  'page.brokenLink':
    'You are not unsubscribed yet. Copy the whole link from the mail, or remove the address in {accountLink}.',
  'page.accountLink': 'your account',
} as const;

export type MessageId = keyof typeof ENGLISH;
