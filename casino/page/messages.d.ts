// The shapes of the server's messages, for the type check. docs/clients/gmcp.md says what they mean.

type Visit = import("./static/js/visit.js").Visit;

interface Offer {
  command: string;
  cost?: number;
  min?: number;
  max?: number;
  usual?: number;
  suffix?: string;
  sizes?: Record<string, number>;
  pick?: number;
  most?: number;
  standing?: boolean;
}

interface Seat {
  name: string;
  seat: number;
  house: boolean;
  stack: number;
  bet: number;
  playing: boolean;
  away: boolean;
  paid?: number;
  folded?: boolean;
  out?: boolean;
  gone?: boolean; // the page's own: they have left since the hand ended
}

interface Table {
  table: string;
  game: string;
  title: string;
  verb: string;
  stakes: string;
  min_bet: number;
  capacity: number;
  turn_seconds: number;
  hand: number;
  stage: string;
  pot: number;
  pause: number;
  notice: string;
  champion: string;
  choices: string;
  reference: string;
  button?: string;
  dealer?: unknown;
  turn: string[];
  extras: Offer[];
  ahead: Offer[];
  seating: Offer[];
  seats: Seat[];
}

interface Turn {
  seconds: number;
  options: Offer[];
}

interface Pot {
  name: string;
  amount: number;
  winners: string[];
  reason: string;
  shown: Record<string, { cards?: string[]; best?: string[]; dice?: number[] }>;
}

interface Result {
  table: string;
  hand: number;
  net: Record<string, number>;
  winners: string[];
  pots: Pot[];
  reason: string;
}

interface Room {
  id: string;
  name: string;
  exits: Record<string, number>;
  exit_names: Record<string, string>;
}

interface Refusal {
  text: string;
  runs: Run[];
  confirm: boolean;
}

interface RulesPage {
  table: string;
  topic: string;
  lines: [style: string, words: string][][];
}

interface Field {
  label: string;
  kind: "text" | "number" | "choice" | "fixed";
  value: string;
  before: string;
  required: boolean;
  choices: [string, string][];
  help: string;
  usual: string;
  folded: boolean;
}

interface Action {
  label: string;
  command: string;
  fields: Field[];
  terms: Block[];
  opens: boolean;
  then: string;
  primary: boolean;
}

type Run = [style: string, words: string, action?: Action];
type Block = { kind: string; text?: string };

interface Panel {
  line: string;
  seconds: number;
  channel: string;
  blocks: Block[];
  heard?: number; // the page's own: when it came
}

// The page's own.

interface Stop {
  label: string;
  line?: string;
  panel?: Panel;
  action?: Action; // if it is a form
  draft?: Record<string, string>; // what its fields hold, by their place
}

interface Span {
  began: number;
  ends: number;
}

interface Ending {
  table: Table;
  result: Result;
}

interface Past {
  steps: { table: Table; told: string[]; coach: { text: string; mistake: boolean }[] }[];
  at: number;
  result: Result;
  summary: string; // the coach's; empty unless the hand is being stepped through
}
