interface Exchange {
  /** As the server says that it runs the model, if it says. */
  windowTokens: number | undefined;
  /** Estimated, and likelier too high than too low. */
  sentTokens: number;
  /** The server's count of the request. */
  takenTokens: number;
  replyTokens: number;
}

const SMALLEST_WINDOW_TOKENS = 2_048;
/** A server that cuts a request to its window may keep a few tokens free. */
const SLACK_TOKENS = 4;
/** More than the estimate errs by, for prose in Latin letters. */
const ESTIMATE_MARGIN = 1.4;

/** The window that a request did not fit in, if the server dropped a part of it and answered all the same. */
export function windowOverrun(exchange: Exchange): number | undefined {
  const { windowTokens, sentTokens, takenTokens, replyTokens } = exchange;
  if (windowTokens) {
    const isOverrun = sentTokens > windowTokens || takenTokens + replyTokens >= windowTokens;
    return isOverrun ? windowTokens : undefined;
  }
  // A server that does not tell its window still shows it, by counting a long request at just a power of two.
  const round = 2 ** Math.ceil(Math.log2(takenTokens));
  const isCut = round - takenTokens <= SLACK_TOKENS && sentTokens > round * ESTIMATE_MARGIN;
  return isCut && round >= SMALLEST_WINDOW_TOKENS ? round : undefined;
}
