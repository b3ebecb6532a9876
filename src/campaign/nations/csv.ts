/** Where each column of a nations CSV goes. */
export const NATIONS_CSV = {
  key: "nations",
  columns: {
    name: ["name"],
    nation: ["name"],
    cities: ["cities"],
    army: ["army"],
    list: ["list"],
    leader: ["leader", "name"],
    character: ["leader", "character"],
    player: ["player"],
  },
} as const;
