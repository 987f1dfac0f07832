/** Lets whatever has arrived meanwhile, such as a save, go first. */
export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));
