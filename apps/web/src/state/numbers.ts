// Writes lists of whole numbers in a few characters that are safe in an address. Addresses hold this code, so it must
// not change.
//
// A number is stored as its difference from the number two places before it, which suits points and runs. A difference
// d becomes 2d, or -2d-1 if it is negative, and is written in base 32 with its lowest digit first. Each digit but the
// last has 32 added, and dots separate the lists.

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const base = 32;
const maxNumber = 2 ** 31 - 1;

export const damagedAddress = (): Error => new Error("it is cut off or damaged; copy the whole address again");

function encodeList(numbers: number[]): string {
  let text = "";
  numbers.forEach((number, i) => {
    const difference = number - (numbers[i - 2] ?? 0);
    let rest = difference < 0 ? -2 * difference - 1 : 2 * difference;
    for (; rest >= base; rest = Math.floor(rest / base)) text += alphabet.charAt(base + (rest % base));
    text += alphabet.charAt(rest);
  });
  return text;
}

function decodeList(text: string): number[] {
  const numbers: number[] = [];
  let [sum, weight] = [0, 1];
  for (const character of text) {
    const digit = alphabet.indexOf(character);
    if (digit < 0) throw damagedAddress();
    sum += weight * (digit % base);
    weight *= base;
    if (digit >= base) continue;
    numbers.push((numbers.at(-2) ?? 0) + (sum % 2 === 1 ? -(sum + 1) / 2 : sum / 2));
    [sum, weight] = [0, 1];
  }
  if (weight !== 1 || !numbers.every((number) => number >= 0 && number <= maxNumber)) throw damagedAddress();
  return numbers;
}

export const encodeLists = (lists: number[][]): string => lists.map(encodeList).join(".");
export const decodeLists = (text: string): number[][] => text.split(".").map(decodeList);
