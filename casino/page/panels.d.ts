// The shapes of panels, for the type check. docs/clients/panels.md says what they mean.

interface Refusal {
  runs: Run[];
}

interface Action {
  primary: boolean;
}

interface Panel {
  channel: string;
  heard?: number; // the page's own: when it came
}

interface Stop {
  draft?: Record<string, string>; // what its fields hold, by their place
}
