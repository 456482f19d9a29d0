const qualities =
  "Bold Brisk Canny Fleet Grey Hardy Keen Lucky Merry Quiet Red Sly Stout Swift Wary Wild";
const creatures =
  "Badger Bear Boar Crane Elk Fox Gannet Hare Heron Lynx Otter Puffin Raven Seal Stag Wolf";

function pick(words: string): string | undefined {
  const choices = words.split(" ");
  return choices[Math.floor(Math.random() * choices.length)];
}

export function guestName(): string {
  return `${pick(qualities)} ${pick(creatures)}`;
}
