// Numbers and commands, as people read them.

export const figure = (amount) => Number(amount).toLocaleString("en");
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
export const series = (names) => new Intl.ListFormat("en-GB").format(names);

const SPELT_OUT = {
  BUYIN: "Buy in",
  SITOUT: "Sit out",
  SITIN: "Sit in",
  WAIT: "Wait for a seat",
  "WAIT OFF": "Stop waiting",
  "LEAVE AFTER": "Leave after hand",
  "AHEAD FOLD": "Check/fold",
  "AHEAD CHECK": "Check",
  "AHEAD CALL": "Call",
  "AHEAD NONE": "Undo choice",
};

/** "POKER RAISE TO" gives "Raise to". */
export function label({ command }) {
  const words = command.slice(command.indexOf(" ") + 1);
  return SPELT_OUT[words] ?? capital(words.toLowerCase());
}
