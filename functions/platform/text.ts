/** False for text that is all blanks, controls, lone accents or characters that have no shape. */
export function showsSomething(text: string): boolean {
  return /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Mn}\u2800]/u.test(text);
}
