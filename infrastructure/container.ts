import "reflect-metadata";
import { container, instanceCachingFactory } from "tsyringe";

export type Token<T> = symbol & { readonly provides?: T };

/** Registers a factory under a typed token. It runs once, when the token is first resolved. */
export function provide<T>(name: string, factory: () => T): Token<T> {
  const token = Symbol(name);
  container.register(token, { useFactory: instanceCachingFactory(factory) });
  return token;
}

export const resolve = <T>(token: Token<T>): T => container.resolve<T>(token);
