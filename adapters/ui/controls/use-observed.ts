import { useSyncExternalStore } from "react";
import type { Observable } from "../../../application/async/signal.ts";

export const useObserved = <T>(observable: Observable<T>): T =>
  useSyncExternalStore(observable.subscribe, observable.get);
