import { z } from "zod";
import { describeIssue, PLAINLY } from "../../domain/plain-issues.ts";
import { messageOf, ok, refuse, type Result } from "../../domain/result.ts";

export type Caller = "host" | "renderer" | "agent";

interface Operation {
  /** Who may call it besides the host, which may call anything. */
  callers: readonly Caller[];
  /** It works on the text as stored, so a window saves its page first, and does not ask if it cannot. */
  needsSavedText?: true;
  input: z.ZodType;
  output: z.ZodType;
}

export type Contract = Record<string, Operation>;

export type Input<C extends Contract, N extends keyof C> = z.infer<C[N]["input"]>;
export type Output<C extends Contract, N extends keyof C> = z.infer<C[N]["output"]>;

export type Handlers<C extends Contract> = {
  [N in keyof C]: (input: Input<C, N>) => Result<Output<C, N>> | Promise<Result<Output<C, N>>>;
};

/** The handlers of the operations on one noun, such as "history". */
export type HandlersFor<C extends Contract, Noun extends string> = Pick<
  Handlers<C>,
  keyof C & `${Noun}.${string}`
>;

/** Never rejects: a refusal, a fault and a closed link all arrive as a `Result`. */
export type Call<C extends Contract> = <N extends keyof C & string>(
  name: N,
  input: Input<C, N>,
) => Promise<Result<Output<C, N>>>;

/** A thread that answers a contract. */
export interface Thread<C extends Contract> {
  call: Call<C>;
  /** Ends whatever is under way, and lets go of every file. A later call starts it again. */
  stop(): Promise<void>;
}

export type Dispatch = (name: string, input: unknown) => Promise<Result<unknown>>;

export type CallableBy<C extends Contract, Who extends Caller> = {
  [N in keyof C as Who extends C[N]["callers"][number] ? N : never]: C[N];
};

export const Nothing = z.null();

/** The commonest row: the window asks for something, and hears only whether it was done. */
export const windowCommand = <Schema extends z.ZodType>(input: Schema) =>
  ({ callers: ["renderer"], input, output: Nothing }) as const;

export const callableBy = <C extends Contract, Who extends Caller>(contract: C, caller: Who) =>
  Object.fromEntries(
    Object.entries(contract).filter(([, operation]) => operation.callers.includes(caller)),
  ) as CallableBy<C, Who>;

/** Handlers that pass every operation of a contract on to the process that implements it. */
export const forwardTo = <C extends Contract>(contract: C, call: Call<C>) =>
  Object.fromEntries(
    Object.keys(contract).map((name) => [name, (input: Input<C, string>) => call(name, input)]),
  ) as Handlers<C>;

/** Types a link whose far end is `dispatcher` over the same contract, and so has parsed each output. */
export const typed = <C extends Contract>(dispatch: Dispatch) => dispatch as Call<C>;

const unreadable = (name: string) =>
  `Scribe met data that it cannot read (in ${name}). Check my data, in Settings, may find the cause.`;

/** The one gate at every boundary: checks the caller, parses both ways and turns a throw into a fault. */
export function dispatcher<C extends Contract>(contract: C, handlers: Handlers<C>, caller: Caller): Dispatch {
  return async (name, input) => {
    const operation = Object.hasOwn(contract, name) ? contract[name] : undefined;
    if (!operation || (caller !== "host" && !operation.callers.includes(caller))) {
      return refuse("unknown-operation", `The ${caller} cannot call "${name}".`);
    }
    try {
      const parsed = operation.input.safeParse(input, PLAINLY);
      if (!parsed.success) return refuse("invalid-input", describeIssue(parsed.error));
      const result = await handlers[name as keyof C](parsed.data as Input<C, keyof C>);
      return result.ok ? ok(operation.output.parse(result.value)) : result;
    } catch (error) {
      return refuse("fault", error instanceof z.ZodError ? unreadable(name) : messageOf(error));
    }
  };
}
