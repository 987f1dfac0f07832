export type Cancel = () => void;

export interface Clock {
  now(): number;
  after(delayMs: number, task: () => void): Cancel;
}

export type NewId = () => string;
