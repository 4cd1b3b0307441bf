/** A message as a host received it. */
export interface IncomingMail {
  /** The whole message, with its headers. */
  raw: Uint8Array;
  /** The envelope's sender, which is empty for a bounce. */
  sender: string;
  /** The envelope's recipients. */
  recipients: string[];
  arrivedAt: number;
  /** The host's own id, if it has one that is the same each time that it hands over this message. */
  id?: string;
  /** The host has checked the From header, and found that its domain did not send the message. */
  isForged?: boolean;
}

/** A reply quotes the turn's mail, as text and as HTML, and a signature may hold a picture. */
export const MAX_REPLY_BYTES = 1024 * 1024;
