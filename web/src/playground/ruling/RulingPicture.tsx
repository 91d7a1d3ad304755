import { useEffect, type ReactElement } from 'react';
import type { RulingResponse } from '../../../../src/engine/contract/response';
import { ProblemNote } from '../../shell/ProblemNote';
import { useLoad } from '../../shell/use-load';
import { drawnWidth, loadPicture, useMounted } from '../picture';
import { useSize } from '../use-size';
import type { Trial } from './use-attempt';

interface RulingPictureProps {
  readonly path: string;
  readonly trial: Trial;
  readonly ruling: RulingResponse;
  readonly clubKey: string | undefined;
  /** The step whose marks stand out. */
  readonly step: number | undefined;
}

export function RulingPicture({ path, trial, ruling, clubKey, step }: RulingPictureProps): ReactElement {
  const [ref, size] = useSize();
  const width = size.width && drawnWidth(size.width);
  const body = { ...trial.request, ...ruling.replay };
  const { value, problem, loading } = useLoad(
    (signal) => (width ? loadPicture(path, width, { body, key: clubKey, signal }) : undefined),
    [ruling, width],
  );
  const holder = useMounted(value);
  useEffect(() => {
    const marks = [...(value?.svg.querySelectorAll('[data-mark]') ?? [])];
    const isOfStep = (mark: Element): boolean => mark.getAttribute('data-step') === String(step);
    const hasMarks = marks.some(isOfStep);
    for (const mark of marks) mark.classList.toggle('faded', hasMarks && !isOfStep(mark));
  }, [value, step]);
  return (
    <div className="ruling-picture" ref={ref} aria-busy={loading || !width}>
      <div ref={holder} />
      <ProblemNote problem={problem} />
    </div>
  );
}
