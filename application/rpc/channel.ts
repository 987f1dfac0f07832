/** An ordered, two-way link that carries plain data. Sending on a closed channel does nothing. */
export interface Channel {
  send(message: unknown): void;
  onMessage(listener: (message: unknown) => void): void;
  onClose(listener: () => void): void;
}
