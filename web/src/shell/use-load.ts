import { useEffect, useState, type DependencyList } from 'react';
import { problemOf, type Problem } from './api';

export interface Loaded<Value> {
  /** While `loading`, this is still the previous value, so that the page does not flicker. */
  readonly value: Value | undefined;
  readonly problem: Problem | undefined;
  readonly loading: boolean;
  readonly reload: () => void;
}

interface Settled<Value> {
  readonly inputs: DependencyList;
  readonly value?: Value;
  readonly problem?: Problem;
}

/** Runs `load` whenever `inputs` change, after `delay` ms of quiet. A late answer to earlier inputs is dropped. */
export function useLoad<Value>(
  load: (signal: AbortSignal) => Promise<Value> | undefined,
  dependencies: DependencyList,
  delay = 0,
): Loaded<Value> {
  const [round, setRound] = useState(0);
  const [settled, setSettled] = useState<Settled<Value>>();
  const inputs = [...dependencies, round];
  useEffect(() => {
    const controller = new AbortController();
    const run = async (): Promise<void> => {
      let result: Settled<Value>;
      try {
        result = { inputs, value: await load(controller.signal) };
      } catch (error) {
        result = { inputs, problem: problemOf(error) };
      }
      if (!controller.signal.aborted) setSettled(result);
    };
    const timer = setTimeout(() => void run(), delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, inputs);
  const loading = !settled || inputs.some((input, index) => !Object.is(input, settled.inputs[index]));
  return {
    value: settled?.value,
    problem: loading ? undefined : settled.problem,
    loading,
    reload: () => {
      setRound((last) => last + 1);
    },
  };
}
