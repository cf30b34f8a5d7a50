// A hand that is over, to be shown again: its end alone, or all its steps.

const ENDING = "ending"; // in sessionStorage, so that it outlasts a reload

export const keepEnding = (/** @type {Ending} */ ending) => sessionStorage.setItem(ENDING, JSON.stringify(ending));

/** @returns {Ending | null} */
export const keptEnding = () => JSON.parse(sessionStorage.getItem(ENDING) ?? "null");

export const forgetEnding = () => sessionStorage.removeItem(ENDING);

/** @returns {Past} */
export const lastHand = (/** @type {Ending} */ { table, result }) => ({
  steps: [{ table, told: [], coach: [] }],
  at: 0,
  result,
  summary: "",
});

/** @returns {Past} */
export function reviewed({ steps, result, summary, ...heading }) {
  let table = heading;
  const whole = steps.map(({ changes, told, coach }) => {
    const entries = Object.entries({ ...table, ...changes });
    table = Object.fromEntries(entries.filter(([, value]) => value !== null));
    return { table, told, coach };
  });
  return { steps: whole, at: 0, result, summary };
}
