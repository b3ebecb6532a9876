/** A campaign file of each kind in which every name that a user can give comes from `name(index)`. */
export const NAMED_CAMPAIGNS: Record<string, (name: (index: number) => string) => object> = {
  nations: (name) => ({
    title: name(0),
    opponent: "leaders",
    centre: name(1),
    nations: [0, 1, 2, 3, 4].map((nation) => ({
      name: name(2 + nation),
      leader: name(7 + nation),
      cities: [0, 1, 2].map((city) => name(12 + 3 * nation + city)),
    })),
  }),
  afternoon: (name) => ({
    title: name(0),
    forces: [0, 1, 2, 3].map((force) => ({ side: name(2 + (force % 2)), name: name(4 + force) })),
    places: Array.from({ length: 13 }, (_, place) => name(8 + place)),
  }),
  decimo: (name) => ({
    title: name(0),
    years: 10,
    minTradeCentres: 2,
    tribans: Array.from({ length: 8 }, (_, triban) => ({
      name: name(2 + triban),
      race: name(10 + (triban % 2)),
      warrior: name(12 + triban),
      administrator: name(20 + triban),
      politician: name(28 + triban),
    })),
  }),
  judea: (name) => ({ title: name(0) }),
};

const HOSTILE = [
  "<script>alert(1)</script>",
  "{{braces}} **bold** [a](b)",
  "../../escape",
  "Éire",
  "Eire",
  "EIRE",
  "index",
  `"><img src=x onerror=alert(1)>`,
  "..",
  "C:\\nul & 100% #1",
  "__proto__",
  "constructor",
  "$& $1 $' </style></svg>",
];

export function hostileName(index: number): string {
  const round = Math.floor(index / HOSTILE.length);
  return `${HOSTILE[index % HOSTILE.length]}${round === 0 ? "" : ` ${round}`}`;
}

const LONG = ["Βασίλειον τῶν Μακεδόνων ", "Великое Княжество Жмудское ", "Wielkie Księstwo Łużyckie ", "ЖШЩМЮ"];

/** Eighty characters of Greek, Cyrillic or accented Latin. One in four is a single wide word. */
export function longName(index: number): string {
  return `${index}${LONG[index % LONG.length].repeat(20)}`.slice(0, 79).concat("я");
}
