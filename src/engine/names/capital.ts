const HAS_CAPITALS = /^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u;

/** A letter as it starts a name. Georgian's capitals are not used so, and the capital of ß is two letters. */
export function capitalOf(letter: string): string {
  const capital = letter.toUpperCase();
  return HAS_CAPITALS.test(letter) && capital.length === letter.length ? capital : letter;
}
