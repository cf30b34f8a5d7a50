// A colour for each seat.

const COLOURS = ["#f6ecd4", "#f0917f", "#8fc1ee", "#f2cb5a", "#c9a2ec", "#93d8a0", "#f2a8cf", "#7fd9d6"];

export const colourOf = ({ seat }) => COLOURS[seat % COLOURS.length];
