import { useRef, useState, type SyntheticEvent } from 'react';
import { problemOf, type Problem } from '../shell/api';

export interface Task {
  readonly busy: boolean;
  readonly problem: Problem | undefined;
  /** Makes a handler for a button or a form. It does nothing while an earlier press is still being answered. */
  readonly on: (work: () => Promise<void> | void) => (event: SyntheticEvent) => void;
}

export function useTask(): Task {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; problem?: Problem }>({ busy: false });
  async function run(work: () => Promise<void> | void): Promise<void> {
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, problem: problemOf(error) });
    }
    running.current = false;
  }
  return {
    busy: state.busy,
    problem: state.problem,
    on: (work) => (event) => {
      event.preventDefault();
      if (!running.current) void run(work);
    },
  };
}
