import type { ReactElement } from 'react';
import type { Problem } from './api';

export function ProblemNote({ problem }: { problem: Problem | undefined }): ReactElement | null {
  if (!problem) return null;
  return (
    <div className="note bad" role="alert">
      {problem.errors.length === 0 && <p>{problem.detail}</p>}
      {problem.errors.map(({ pointer, message }, index) => (
        <p key={index}>
          {pointer && <code>{pointer}</code>} {message}
        </p>
      ))}
    </div>
  );
}
