// The pages that each typesetter is given: a table of 30 rows by 10 columns on each of 100 pages.
export const PAGES = 100;
export const ROWS = 30;
export const COLUMNS = 10;

const WORDS = "Legion Cohort Siege Supply March Spears Pella Reserve Tribute River Winter".split(" ");

export function cellText(page, row, column) {
  const cell = (page * ROWS + row) * COLUMNS + column;
  return `${WORDS[cell % WORDS.length]} ${cell % 997}`;
}
