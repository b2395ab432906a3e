/** Something that stops a run until a person acts. */
export class Failure extends Error {
  constructor(
    public readonly problem: string,
    public readonly remedy: string,
  ) {
    super(`${problem}. ${remedy}`);
  }
}

/** Something that may pass by itself. It becomes a failure when the run has waited long enough. */
export class NotYet extends Failure {
  /** @param atMostSeconds after which it will not pass without a person, whatever the timeout */
  constructor(
    problem: string,
    remedy: string,
    public readonly atMostSeconds = Infinity,
  ) {
    super(problem, remedy);
  }
}

/** A server that does not answer, so that other requests to it would fail too. */
export class Unavailable extends NotYet {
  /** Who it is, if that is one of several. */
  public peer?: string;
}

/** One node does not hear from another. The cause may well be a member that is down. */
export class PeerSilent extends NotYet {}

/** Resolves to the failure instead of rejecting. Anything else ends the run. */
export async function attempt<Value>(action: Promise<Value>): Promise<Value | Failure> {
  try {
    return await action;
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}
