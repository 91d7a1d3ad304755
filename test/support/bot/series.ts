/** A numbered series of battles, each played once, by whichever test needs it first. */

/** `play(number, watch)` plays one, and `faultsOf(exchange)` judges each of its rulings. */
export function seriesOf(play, faultsOf) {
  const battles = [];

  function battle(number) {
    if (battles[number]) return battles[number];
    const [faults, resolved] = [[], []];
    play(number, (exchange) => {
      const { id, request, ruling } = exchange;
      faults.push(...faultsOf(exchange).map((fault) => `${id}, seed ${request.dice.seed}: ${fault}`));
      if (ruling.status === 'RESOLVED')
        resolved.push({ id, before: request.board, steps: ruling.steps, outcome: ruling.outcome });
    });
    return (battles[number] = { faults, resolved });
  }

  /** A change to the rules changes every battle, so a rare event may take a few more than the `usual` ones. */
  function occurs(happened, { usual, most }) {
    for (let number = 0; number < most; number++) {
      const { faults, resolved } = battle(number);
      if (number >= usual) expect(faults).toEqual([]);
      if (resolved.some(happened)) return true;
    }
    return false;
  }

  return { battle, occurs };
}

export const applied = (rule) => (ruling) => ruling.steps.some((step) => step.rule === rule);
export const rolled = (roll) => (ruling) => ruling.steps.some((step) => step.for === roll);
